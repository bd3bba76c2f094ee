/* Values that tend to show a fault. */
#ifndef GENERATOR_PROVE_SAMPLE_H
#define GENERATOR_PROVE_SAMPLE_H

#include "generator/prove/formula.h"

/* The `index`-th choice of values for the formula's variables: first edge values in all pairs,
 * then random ones that lean to edges, to the formula's constants and to each other. */
Witness sample_witness(const Formula *formula, unsigned index);

#endif
