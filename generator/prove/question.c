/* Chooses how to answer a question, and shares the open ones among worker processes. */
#include "generator/prove/question.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "generator/prove/cache.h"

enum { QUICK_SAMPLES = 1500, THOROUGH_SAMPLES = 1000000 };

/* In Z3's resource units. On bits it spends a few million in a second, on products far fewer. */
enum { BRIEF_EFFORT = 100000, MODERATE_EFFORT = 40000000, GREAT_EFFORT = 400000000 };

Question *question_ask(QuestionList *questions, const Term *term, Method method, Answer hoped) {
    EACH (asked, *questions)
        if ((*asked)->formula.term == term && (*asked)->method == method &&
            (*asked)->hoped == hoped)
            return *asked;
    Question *question = NEW(Question, formula_of(term), .method = method, .hoped = hoped);
    PUSH(*questions, question);
    return question;
}

static bool multiplies(const Formula *formula) {
    for (TermKind kind = TERM_MUL; kind <= TERM_SREM; kind++)
        if (formula_has(formula, kind))
            return true;
    return false;
}

static Answer solve(const Formula *formula, Method method, Witness *witness) {
    if (method == METHOD_INTEGERS)
        return formula_solve_integers(formula, 100 * BRIEF_EFFORT, witness);
    unsigned effort = method == METHOD_ANY ? MODERATE_EFFORT : GREAT_EFFORT;
    Answer answer = ANSWER_UNKNOWN;
    if (method == METHOD_ANY && multiplies(formula))
        answer = formula_solve_integers(formula, BRIEF_EFFORT, witness);
    for (Opacity opacity = 0; opacity <= OPAQUE_NOTHING && !answer; opacity++)
        answer = formula_solve_bits(formula, opacity,
                                    opacity == OPAQUE_NOTHING ? effort : effort / 4, witness);
    return answer;
}

static void glance(Question *question) {
    if (term_is(question->formula.term, false))
        question->answer = ANSWER_NEVER;
    else if (formula_sample(&question->formula, QUICK_SAMPLES, &question->witness))
        question->answer = ANSWER_FOUND;
}

static void decide(Question *question) {
    const Formula *formula = &question->formula;
    Witness *witness = &question->witness;
    if (question->method == METHOD_SAMPLING)
        question->answer =
            formula_sample(formula, THOROUGH_SAMPLES, witness) ? ANSWER_FOUND : ANSWER_NEVER;
    else if (question->method == METHOD_EXHAUSTION)
        question->answer = formula_exhaust(formula, witness);
    else
        question->answer = solve(formula, question->method, witness);
}

void question_answer(Question *question) {
    glance(question);
    if (question->answer == ANSWER_UNKNOWN)
        decide(question);
}

/* Memory that the workers share. A question that no worker finishes stays unknown. */
typedef struct {
    atomic_uint next;
    Question questions[];
} Board;

static void work(Board *board, unsigned count) {
    for (unsigned i; (i = atomic_fetch_add(&board->next, 1)) < count;)
        decide(&board->questions[i]);
}

/* Processes, not threads: terms are not made under a lock, and Z3 allocates under one. */
static void answer_in_parallel(QuestionList open) {
    size_t size = sizeof(Board) + open.count * sizeof(Question);
    Board *shared = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    Board *board = shared == MAP_FAILED ? allocate(size) : shared;
    for (unsigned i = 0; i < open.count; i++)
        board->questions[i] = *open.items[i];

    long workers = board == shared ? sysconf(_SC_NPROCESSORS_ONLN) : 1;
    for (long started = 1; started < workers && started < open.count; started++) {
        if (fork() == 0) {
            work(board, open.count);
            _exit(EXIT_SUCCESS);
        }
    }
    work(board, open.count);
    while (wait(NULL) > 0)
        continue;

    for (unsigned i = 0; i < open.count; i++)
        *open.items[i] = board->questions[i];
    if (board == shared)
        munmap(shared, size);
}

static Bits key_of(const Question *question) {
    const char *salt = format("%s %d %d", cache_version(), question->method, question->hoped);
    return formula_digest(&question->formula, salt);
}

bool question_answer_all(QuestionList questions, const char *cache_directory) {
    KeyList known = cache_read(cache_directory), learnt = {0};
    QuestionList unknown = {0}, hard = {0};
    bool hopeful = true;
    EACH (each, questions) {
        Question *question = *each;
        if (cache_holds(known, key_of(question))) {
            question->answer = question->hoped;
            continue;
        }
        PUSH(unknown, question);
        glance(question);
        if (question->answer == ANSWER_UNKNOWN)
            PUSH(hard, question);
        else
            hopeful &= question->answer == question->hoped;
    }
    if (hopeful)
        answer_in_parallel(hard);
    EACH (question, unknown)
        if ((*question)->answer == (*question)->hoped)
            PUSH(learnt, key_of(*question));
    cache_add(cache_directory, learnt);
    return hopeful;
}
