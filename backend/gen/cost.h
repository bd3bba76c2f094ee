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

/* For each lane of a widened function. */
typedef struct Estimate {
    double issue, stalls;
} Estimate;

Estimate cost_estimate(const MirFunction *function);
/* Whether most of the work is in divergent loops within divergent loops, where few lanes are active
 * for long. */
bool cost_is_very_divergent(const MirFunction *function);

#endif
