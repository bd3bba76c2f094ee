/* What the derivation of folds shares: moves.c finds what holds of operands whatever reads them,
 * traits.c what holds of each instruction, and joins.c what holds of atomic operations. */
#ifndef GENERATOR_FOLDS_CONJECTURE_H
#define GENERATOR_FOLDS_CONJECTURE_H

#include "generator/folds/folds.h"

typedef struct {
    Model *model;
    Evaluator evaluator;
    Folds *folds;
    LIST(uint8_t) verdicts; /* by the id of a term */
} Deriver;

/* Whether two terms have the same bits for the values that it tries. If so, that becomes a lemma
 * about `subject`, which says what the claim is for: "it can commute". */
bool conjecture_same(Deriver *deriver, const Operation *subject, const char *claim, const Term *a,
                     const Term *b);

void moves_derive(Deriver *deriver);
void traits_derive(Deriver *deriver);
void joins_derive(Deriver *deriver);

#endif
