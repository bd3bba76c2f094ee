/* Walks the work-groups of a dispatch on several host threads. */
#ifndef RUNTIME_SIM_EU_WALKER_H
#define RUNTIME_SIM_EU_WALKER_H

#include "runtime/sim/eu/thread.h"

enum { SIM_MAX_WORKERS = 64 };

/* What lasts from one dispatch to the next. Host threads do not, so the host may fork or unload
 * the library at any time between them. */
typedef struct {
    const GenTarget *target;
    unsigned worker_limit;
    uint64_t loop_limit;
    SimGroup *groups[SIM_MAX_WORKERS];
} SimWalker;

void sim_walker_release(SimWalker *walker);
/* Adds to `costs` if the program counts. Of several faults, reports the earliest group's. */
bool sim_walker_run(SimWalker *walker, const SimDispatch *dispatch, const SimProgram *program,
                    SimCosts *costs, SimFault *fault);

#endif
