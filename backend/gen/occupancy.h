/* Which hardware registers are taken at which positions. Each operation takes logarithmic time. */
#ifndef BACKEND_GEN_OCCUPANCY_H
#define BACKEND_GEN_OCCUPANCY_H

#include "backend/gen/live.h"

/* A bit for each register. */
typedef unsigned __int128 RegisterSet;
_Static_assert(8 * sizeof(RegisterSet) == GEN_REGISTERS, "a set holds the whole register file");

/* A binary tree over the positions. */
typedef struct Occupancy {
    unsigned leaves;
    RegisterSet *throughout, *anywhere; /* by node */
} Occupancy;

Occupancy occupancy_new(Arena *arena, unsigned positions);
void occupancy_clear(Occupancy *occupancy);
void occupancy_take(Occupancy *occupancy, Interval interval, RegisterSet registers);
/* Those that are taken anywhere in the interval. */
RegisterSet occupancy_taken(const Occupancy *occupancy, Interval interval);

#endif
