/* The order in which the selector tries rules, and the checks that it is complete and clear. */
#ifndef GENERATOR_RULES_RANKING_H
#define GENERATOR_RULES_RANKING_H

#include "generator/model.h"

/* A selection, with the arguments of ops that commute in one of their orders. */
typedef struct {
    const Selection *selection;
    const Pattern *pattern;
    TargetSet targets; /* without those where a better rule always matches first */
    unsigned position; /* in the rule files */
} Candidate;
typedef LIST(Candidate) CandidateList;

/* For each op in the model's order, its candidates, best first. Ends the program if an op lacks
 * a rule, a rule can never be chosen, or two rules tie. */
CandidateList *rank_rules(const Model *model);

#endif
