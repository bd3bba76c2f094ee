/* Shows that each rule means what its pattern means. */
#ifndef GENERATOR_PROVE_PROVE_H
#define GENERATOR_PROVE_PROVE_H

#include "generator/model.h"

/* Reports each wrong or undecided rule and `commutes` clause and then ends the program, or prints
 * how many rules have each status. What is decided is remembered in `cache_directory`, if given. */
void prove_model(const Model *model, const char *cache_directory);

/* Writes generated/reference.md: the ops, the instructions and each rule's status. */
void emit_reference(const Model *model);

#endif
