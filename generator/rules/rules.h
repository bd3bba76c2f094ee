/* Elaborates each rule for every type and target where it applies. */
#ifndef GENERATOR_RULES_RULES_H
#define GENERATOR_RULES_RULES_H

#include "generator/model.h"

void rules_elaborate(Model *model);

/* "ivb, byt, hsw" */
const char *targets_describe(TargetSet targets);

#endif
