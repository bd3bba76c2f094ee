/* What registers and memories hold before they are written. */
#ifndef RUNTIME_SIM_EU_GARBAGE_H
#define RUNTIME_SIM_EU_GARBAGE_H

#include <stddef.h>
#include <stdint.h>

/* A large number as an integer or a float, and unaligned as an address. */
#define SIM_GARBAGE UINT32_C(0xdbadc0d5)

/* `size` is a multiple of 4. */
void sim_fill_with_garbage(void *bytes, size_t size);

#endif
