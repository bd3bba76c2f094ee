/* The ops that say `combines`: which op joins the values of their lanes, and what stands in for a
 * lane that is not active. */
#ifndef GENERATOR_EFFECTS_COMBINATIONS_H
#define GENERATOR_EFFECTS_COMBINATIONS_H

#include "generator/model.h"

typedef struct {
    const Operation *op;
    const Type *type;
    const Operation *joiner;
    uint64_t neutral;
} Combination;
typedef LIST(Combination) CombinationList;

/* Adds one for each instance of the op, and poses that neither the neutral value nor, for integers,
 * the order of the lanes shows in the result. */
void combinations_elaborate(Model *model, CombinationList *combinations, const Operation *op);

#endif
