/* The tables that `via` names: between the values of a member and the codes in a field. */
#ifndef GENERATOR_MACHINE_CODES_H
#define GENERATOR_MACHINE_CODES_H

#include "generator/machine/procedure.h"

/* Defines the C function that maps `value` to its code on the walk's target, or the code
 * to its value, and returns its name. It returns -1 for what it does not know. */
const char *codes_function(Walk *walk, const Expr *name, const Formula *value, bool to_code);

#endif
