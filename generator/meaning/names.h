/* Finds undeclared names where evaluation never looks: in a def or a cell that nothing uses, and
 * in a branch that no type or target takes. */
#ifndef GENERATOR_MEANING_NAMES_H
#define GENERATOR_MEANING_NAMES_H

#include "generator/model.h"

/* Ends the program at the first. */
void names_check(const Model *model);

#endif
