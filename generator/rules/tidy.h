/* Removes the steps and temporaries that a rule's result does not need. */
#ifndef GENERATOR_RULES_TIDY_H
#define GENERATOR_RULES_TIDY_H

#include "generator/model.h"

void tidy_steps(Selection *selection);

bool operands_equal(Operand a, Operand b);
bool steps_equal(const Selection *a, const Selection *b);

#endif
