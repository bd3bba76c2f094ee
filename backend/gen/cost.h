/* The cost model that the scheduler works to, in cycles. */
#ifndef BACKEND_GEN_COST_H
#define BACKEND_GEN_COST_H

#include "backend/gen/mir.h"

/* How long an instruction of a widened function takes to issue. */
unsigned cost_issue(const MirFunction *function, const MirInst *inst);
/* How long after it starts its results can be read. */
unsigned cost_latency(const MirInst *inst);

#endif
