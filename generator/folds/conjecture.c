#include "generator/folds/conjecture.h"

#include "generator/prove/formula.h"

enum { SAMPLES_PER_VARIABLE = 400 };
enum { VERDICT_NONE, VERDICT_HOLDS, VERDICT_FAILS };

static void pose(Model *model, const Operation *subject, const char *claim, const Formula *fails) {
    Lemma lemma = {subject->decl->name->span, format("`%s` can %s", subject->name, claim),
                   format("`%s` seems to %s, but not for all values", subject->name, claim),
                   .fails = fails->term};
    EACH (variable, fails->variables)
        PUSH(lemma.inputs, (NamedTerm){(*variable)->name, .term = *variable});
    PUSH(model->lemmas, lemma);
}

bool conjecture_same(Deriver *deriver, const Operation *subject, const char *claim, const Term *a,
                     const Term *b) {
    if (a == b)
        return true;
    const Term *differ = term_not(term_same_bits(a, b));
    while (deriver->verdicts.count <= differ->id)
        PUSH(deriver->verdicts, VERDICT_NONE);
    uint8_t *verdict = &deriver->verdicts.items[differ->id];
    if (*verdict == VERDICT_NONE) {
        Formula fails = formula_of(differ);
        bool is_refuted =
            formula_sample(&fails, 1 + SAMPLES_PER_VARIABLE * fails.variables.count, &(Witness){0});
        *verdict = is_refuted ? VERDICT_FAILS : VERDICT_HOLDS;
        if (!is_refuted)
            pose(deriver->model, subject, claim, &fails);
    }
    return *verdict == VERDICT_HOLDS;
}

const Folds *folds_derive(Model *model) {
    Deriver deriver = {model, {model}, allocate(sizeof(Folds))};
    moves_derive(&deriver);
    traits_derive(&deriver);
    joins_derive(&deriver);
    return deriver.folds;
}
