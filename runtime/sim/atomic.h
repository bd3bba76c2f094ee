/* The data port's atomic operations, which untyped and typed messages share. */
#ifndef RUNTIME_SIM_ATOMIC_H
#define RUNTIME_SIM_ATOMIC_H

#include <stdint.h>

/* How many data operands the integer operation of this code takes, or -1 if there is none. */
int sim_atomic_operands(unsigned code);
/* Applies it to an aligned cell, atomically, and returns what the message returns. */
uint32_t sim_atomic_apply(unsigned code, uint32_t *cell, uint32_t first, uint32_t second);

#endif
