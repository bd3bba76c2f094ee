/* The cost model that the scheduler works to, in cycles. */
#ifndef BACKEND_GEN_COST_H
#define BACKEND_GEN_COST_H

#include "backend/gen/mir.h"

/* How long an instruction of a widened function takes to issue. */
unsigned cost_issue(const MirFunction *function, const MirInst *inst);
/* How long after it starts its results can be read. */
unsigned cost_latency(const MirInst *inst);

/* How often code at this depth of loops is taken to run. */
double cost_frequency(unsigned loop_depth);

/* The sums of the simulator's `clocks`, for each lane. Every message is taken to touch no more
 * lines than it fills. */
typedef struct Estimate {
    double busiest; /* of the pipes, the port and the sampler */
    double latency;
} Estimate;

/* For an allocated function, of which an execution unit runs `threads` at once. */
Estimate cost_estimate(const MirFunction *function, double threads);
/* Whether most of the work is in divergent loops within divergent loops, where few lanes are active
 * for long. */
bool cost_is_very_divergent(const MirFunction *function);

#endif
