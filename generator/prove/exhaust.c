/* Runs a formula on all its inputs. Billions of them take machine code, so it is printed as C and
 * given to the host's compiler. */
#include <inttypes.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "generator/prove/formula.h"

enum { MAX_INTERPRETED_BITS = 20, BLOCK_BITS = 12 };

/* The variables lie side by side in `index`, the first one lowest. */
static Witness witness_at(const Formula *formula, uint64_t index) {
    Witness witness = {0};
    for (unsigned i = 0; i < formula->variables.count; i++) {
        Sort sort = formula->variables.items[i]->sort;
        witness.values[i] = index & term_ones(sort);
        index >>= sort.bits;
    }
    return witness;
}

static Answer interpret(const Formula *formula, uint64_t first, unsigned bits, Witness *witness) {
    for (uint64_t index = first; index < first + (UINT64_C(1) << bits); index++) {
        *witness = witness_at(formula, index);
        if (formula_run(formula, witness))
            return ANSWER_FOUND;
    }
    return ANSWER_NEVER;
}

static const Term *in_terms_of_index(const Formula *formula) {
    Sort word = {SORT_INTEGER, 32};
    const Term *term = formula->term, *rest = term_variable(word, "(first + step)");
    EACH (variable, formula->variables) {
        Sort sort = (*variable)->sort;
        Sort raw = {sort.kind == SORT_BOOL ? SORT_BOOL : SORT_INTEGER, sort.bits};
        const Term *bits = term_make(TERM_TRUNC, raw, rest, NULL, NULL);
        term =
            term_substitute(term, *variable, term_make(TERM_REINTERPRET, sort, bits, NULL, NULL));
        rest = term_make(TERM_LSHR, word, rest, term_constant(word, sort.bits), NULL);
    }
    return term;
}

/* The program writes to its argument the first block in which the formula holds, if any. */
static bool write_program(const char *path, const Formula *formula) {
    FILE *out = fopen(path, "w");
    if (!out)
        return false;
    term_print_support(out);
    fprintf(out,
            "#include <stdio.h>\n"
            "int main(int count, char **arguments) {\n"
            "FILE *out = fopen(arguments[1], \"w\");\n"
            "for (uint32_t block = 0; block < 1u << %u; block++) {\n"
            "uint32_t first = block << %d, found = 0;\n"
            "for (uint32_t step = 0; step < 1u << %d; step++) {\n",
            formula_input_bits(formula) - BLOCK_BITS, BLOCK_BITS, BLOCK_BITS);
    const char *result;
    term_print_c(out, "", (const Term *[]){in_terms_of_index(formula)}, 1, &result);
    fprintf(out,
            "found |= %s;\n}\n"
            "if (found) { fwrite(&first, sizeof first, 1, out); break; }\n}\n"
            "return fclose(out) != 0;\n}\n",
            result);
    return fclose(out) == 0;
}

static bool run(char *const *command) {
    pid_t child;
    int status;
    return !posix_spawnp(&child, command[0], NULL, NULL, command, environ) &&
           waitpid(child, &status, 0) == child && status == 0;
}

static Answer read_outcome(const char *path, const Formula *formula, Witness *witness) {
    FILE *file = fopen(path, "rb");
    if (!file)
        return ANSWER_UNKNOWN;
    uint32_t first;
    bool found = fread(&first, sizeof first, 1, file) == 1;
    fclose(file);
    if (!found)
        return ANSWER_NEVER;
    bool confirmed = interpret(formula, first, BLOCK_BITS, witness) == ANSWER_FOUND;
    return confirmed ? ANSWER_FOUND : ANSWER_UNKNOWN;
}

static Answer compile_and_run(const Formula *formula, Witness *witness) {
    const char *temporary = getenv("TMPDIR");
    char *directory = mkdtemp(format("%s/rulec-XXXXXX", temporary ? temporary : "/tmp"));
    if (!directory)
        return ANSWER_UNKNOWN;
    char *source = format("%s/all.c", directory), *program = format("%s/all", directory);
    char *outcome = format("%s/outcome", directory);
    Answer answer = ANSWER_UNKNOWN;
    if (write_program(source, formula) &&
        run((char *[]){"cc", "-O3", "-march=native", "-ffp-contract=off", "-fno-trapping-math",
                       "-fno-math-errno", source, "-o", program, "-lm", NULL}) &&
        run((char *[]){program, outcome, NULL}))
        answer = read_outcome(outcome, formula, witness);
    remove(source);
    remove(program);
    remove(outcome);
    remove(directory);
    return answer;
}

Answer formula_exhaust(const Formula *formula, Witness *witness) {
    unsigned bits = formula_input_bits(formula);
    if (bits <= MAX_INTERPRETED_BITS)
        return interpret(formula, 0, bits, witness);
    return bits <= MAX_EXHAUSTIVE_BITS ? compile_and_run(formula, witness) : ANSWER_UNKNOWN;
}
