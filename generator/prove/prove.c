/* Turns rules and `commutes` clauses into questions, and their answers into errors. */
#include "generator/prove/prove.h"

#include <string.h>

#include "generator/prove/claim.h"
#include "generator/prove/explain.h"

typedef struct {
    const Selection *selection;
    const Question *applies;
    const Question *fails; /* NULL if the rule is assumed */
} Obligation;

typedef struct {
    const Rule *rule;
    Plan plan;
    LIST(Obligation) obligations;
} RuleProof;

typedef struct {
    const Operation *op;
    const Instance *instance;
    const Statement *clause;
    const Term *swapped;
    const Question *fails;
} Commutation;
typedef LIST(Commutation) CommutationList;

static RuleProof pose_rule(const Rule *rule, QuestionList *questions) {
    RuleProof proof = {rule, claim_plan(rule->decl), {0}};
    EACH (selection, rule->selections) {
        Obligation obligation = {.selection = *selection};
        obligation.applies =
            question_ask(questions, claim_applies(*selection), METHOD_ANY, ANSWER_FOUND);
        if (proof.plan.status != STATUS_ASSUMED)
            obligation.fails =
                question_ask(questions, claim_fails(*selection), proof.plan.method, ANSWER_NEVER);
        PUSH(proof.obligations, obligation);
    }
    return proof;
}

static void pose_commutation(const Operation *op, QuestionList *questions, CommutationList *all) {
    const Statement *clause = statement_find(op->decl->clauses, "commutes");
    if (!clause)
        return;
    EACH (instance, op->instances) {
        const NamedTerm *inputs = instance->inputs.items;
        if (instance->inputs.count < 2 || inputs[0].type != inputs[1].type ||
            !instance->results.count)
            fail_at(clause->span,
                    "only an op with a meaning and two operands of one type commutes");
        const Term **terms = allocate(instance->inputs.count * sizeof *terms);
        for (unsigned i = 0; i < instance->inputs.count; i++)
            terms[i] = inputs[i < 2 ? 1 - i : i].term;
        const Term *swapped = model_apply(op, instance, terms);
        const Term *fails =
            term_and(instance->needs, claim_differs(instance->results.items[0].term, swapped));
        PUSH(*all, (Commutation){op, instance, clause, swapped,
                                 question_ask(questions, fails, METHOD_ANY, ANSWER_NEVER)});
    }
}

static bool judge_commutation(const Commutation *claim, bool all_tried) {
    const char *type = claim->instance->inputs.items[0].type->ir_name;
    if (claim->fails->answer == ANSWER_FOUND) {
        report_error(claim->clause->span, "%s does not commute for %s", claim->op->name, type);
        explain_commutation(claim->op, claim->instance, claim->swapped, claim->fails);
    } else if (claim->fails->answer == ANSWER_UNKNOWN && all_tried) {
        report_error(claim->clause->span, "cannot prove that %s commutes for %s", claim->op->name,
                     type);
    }
    return claim->fails->answer != ANSWER_FOUND;
}

static void report_wrong(const RuleProof *proof, const Obligation *first) {
    const Selection *selection = first->selection;
    TargetSet targets = 0;
    EACH (other, proof->obligations)
        if (other->fails && other->fails->answer == ANSWER_FOUND &&
            !strcmp(other->selection->title, selection->title))
            targets |= other->selection->targets;
    report_error(selection->blame, "%s is selected wrongly on %s", selection->title,
                 explain_targets(targets));
    explain_selection(selection, first->fails);
}

static void report_undecided(const RuleProof *proof, const Obligation *obligation) {
    const Selection *selection = obligation->selection;
    unsigned bits = formula_input_bits(&obligation->fails->formula);
    report_error(selection->blame, "cannot prove %s on %s", selection->title,
                 explain_targets(selection->targets));
    if (proof->plan.method == METHOD_EXHAUSTION && bits > MAX_EXHAUSTIVE_BITS)
        fprintf(stderr, "  note: its inputs have %u bits; at most %d can be exhausted\n", bits,
                MAX_EXHAUSTIVE_BITS);
    else if (proof->plan.method == METHOD_EXHAUSTION)
        fputs("  note: running all inputs needs `cc` and a temporary directory\n", stderr);
    else
        fprintf(stderr,
                "  note: no counterexample was found either. `by bits` and `by integers` try "
                "harder%s; failing that, write `tested \"why\"`\n",
                bits <= MAX_EXHAUSTIVE_BITS ? ", and `by exhaustion` runs all inputs" : "");
}

/* Running an approximation shows nothing of its error, so only a solver may accept one. */
static bool adds_approximation(const RuleProof *proof, const Selection *selection) {
    return claim_approximates(selection->computed) &&
           (proof->plan.status == STATUS_EXHAUSTIVE || !claim_approximates(selection->expected));
}

/* Reports the rule's first fault only: its other types tend to share it. */
static void judge_rule(const RuleProof *proof, bool all_tried) {
    EACH (obligation, proof->obligations) {
        const Selection *selection = obligation->selection;
        Answer applies = obligation->applies->answer;
        Answer fails = obligation->fails ? obligation->fails->answer : ANSWER_NEVER;
        const Decl *decl = proof->rule->decl;
        if (applies == ANSWER_NEVER || (applies == ANSWER_UNKNOWN && all_tried))
            report_error((decl->guard ? decl->guard : decl->pattern)->span,
                         applies == ANSWER_NEVER ? "no values let this rule select %s"
                                                 : "cannot find values that let this select %s",
                         selection->title);
        else if (fails == ANSWER_FOUND)
            report_wrong(proof, obligation);
        else if (obligation->fails && adds_approximation(proof, selection))
            report_error(selection->blame, "this only approximates %s", selection->title);
        else if (fails == ANSWER_UNKNOWN && all_tried)
            report_undecided(proof, obligation);
        else
            continue;
        return;
    }
}

static void print_summary(const Model *model) {
    unsigned counts[STATUS_COUNT] = {0};
    DeclList written = claim_written_rules(model);
    EACH (rule, written)
        counts[claim_plan(*rule).status]++;
    for (unsigned status = 0; status < STATUS_COUNT; status++)
        printf("%s %u %s", status ? "," : "rules:", counts[status], STATUS_NAMES[status]);
    putchar('\n');
}

void prove_model(const Model *model, const char *cache_directory) {
    QuestionList questions = {0};
    CommutationList commutations = {0};
    LIST(RuleProof) proofs = {0};
    EACH (op, model->ops)
        pose_commutation(*op, &questions, &commutations);
    EACH (rule, model->rules)
        PUSH(proofs, pose_rule(*rule, &questions));

    bool all_tried = question_answer_all(questions, cache_directory);

    const Operation *refuted = NULL;
    EACH (claim, commutations)
        if (claim->op != refuted && !judge_commutation(claim, all_tried))
            refuted = claim->op;
    EACH (proof, proofs)
        judge_rule(proof, all_tried);
    stop_on_errors();
    print_summary(model);
}
