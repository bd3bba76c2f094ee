/* Seeded random instructions. */
#ifndef TESTS_MACHINE_SAMPLES_H
#define TESTS_MACHINE_SAMPLES_H

#include "generated/isa.h"

uint64_t sample_bits(uint64_t *seed);
/* An instruction that the validator accepts, in the form that the decoder gives. None uses Align16
 * in a way that Align1 cannot say. It jumps, if at all, to itself or to the next instruction. */
GenInst sample_legal(const GenTarget *target, uint64_t *seed);

#endif
