/* When each register holds its place, and how many bytes are held at once. */
#ifndef BACKEND_GEN_LIVE_H
#define BACKEND_GEN_LIVE_H

#include "backend/gen/mir.h"

/* Positions in the list, both included. */
typedef struct Interval {
    unsigned start, end;
    bool is_used;
} Interval;

/* One for each register. An interval has no holes, so it holds for the lanes that wait while others
 * run another arm of an if, or more turns of a loop. */
Interval *live_intervals(const MirFunction *function);

/* The bytes that a register takes up. `width` matters only if the function has none yet. */
unsigned live_bytes(const MirFunction *function, unsigned reg, unsigned width);
/* The bytes held at each position. */
int *live_pressure(const MirFunction *function, const Interval *intervals, unsigned width);
/* The most registers held at any position. */
unsigned live_peak(const MirFunction *function, unsigned width);

#endif
