/* Runs work-groups, one after another, on the calling host thread. */
#ifndef RUNTIME_SIM_EU_GROUP_H
#define RUNTIME_SIM_EU_GROUP_H

#include "runtime/sim/eu/thread.h"

/* Called now and then while a group runs; returning false abandons the group. */
typedef bool SimGroupPoll(void *context);

/* NULL if memory runs out. */
SimGroup *sim_group_create(const GenTarget *target, uint64_t loop_limit);
void sim_group_destroy(SimGroup *group);

/* Readies `group` for a dispatch, as the nth of those that run at once. False if memory runs out.
 */
bool sim_group_bind(SimGroup *group, const SimDispatch *dispatch, const SimProgram *program,
                    unsigned nth);
/* Runs the work-group with this number, counting x fastest. False, with a fault, if it fails. */
bool sim_group_run(SimGroup *group, uint64_t number, SimGroupPoll *poll, void *context,
                   SimFault *fault);

static inline unsigned sim_group_thread_count(const SimDispatch *dispatch) {
    return dispatch->threads[0] * dispatch->threads[1] * dispatch->threads[2];
}

#endif
