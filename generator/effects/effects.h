/* The rules of the ops that no instruction computes lane by lane. */
#ifndef GENERATOR_EFFECTS_EFFECTS_H
#define GENERATOR_EFFECTS_EFFECTS_H

#include "generator/effects/combinations.h"
#include "generator/effects/lanes.h"
#include "generator/effects/sends.h"

typedef struct {
    MessageList messages;
    SendList sends;
    SelectionList expansions; /* of ops on lanes */
    CombinationList combinations;
} Effects;

/* Ends the program if a rule is wrong, or if an effect lacks one. Adds lemmas to the model. */
const Effects *effects_elaborate(Model *model);

#endif
