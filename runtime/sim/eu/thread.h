/* Hardware threads, and the work-group that they run in on one host thread. */
#ifndef RUNTIME_SIM_EU_THREAD_H
#define RUNTIME_SIM_EU_THREAD_H

#include "runtime/sim/eu/step.h"
#include "runtime/sim/eu/timing.h"
#include "runtime/sim/port/space.h"

typedef struct SimProgram SimProgram;
typedef struct SimGroup SimGroup;

enum { SIM_NO_LANE = -1 };

typedef enum {
    SIM_THREAD_READY,
    SIM_THREAD_WAITING, /* for a notification */
    SIM_THREAD_ENDED,
    SIM_THREAD_FAULTED,
} SimThreadState;

/* Lanes that are off until the thread reaches an offset in the kernel. */
typedef struct {
    uint32_t offset;
    uint32_t lanes;
} SimParked;

typedef struct SimThread {
    SimFrame frame; /* first, so that a step finds its thread */
    SimGroup *group;
    const SimStep *next;
    SimThreadState state;
    int turn;       /* messages and loop iterations left before another thread runs */
    unsigned index; /* within the group */
    unsigned id;    /* among all threads that run at once */
    uint32_t dispatch_mask;
    uint32_t call_mask;
    unsigned rounding; /* as cr0 holds it */
    unsigned notifications;
    bool at_barrier;
    bool lacks_slm_index;
    SimFreshPixels fresh_pixels;
    unsigned parked_count;
    SimParked parked[SIM_MAX_LANES];
    SimClock clock;
} SimThread;

struct SimGroup {
    const GenTarget *target;
    const SimDispatch *dispatch;
    const SimProgram *program;
    uint32_t position[3];
    SimThread *threads;
    unsigned thread_count, threads_allocated;
    unsigned first_slot; /* of its threads among all that run at once */
    uint64_t groups_run; /* of this dispatch */
    uint32_t barrier_id; /* where r0.2 has it */
    unsigned barrier_arrivals;
    unsigned fences;
    unsigned slm_index;
    uint64_t loop_limit, iterations;
    unsigned host_rounding;
    SimCosts costs;
    SimTraffic *traffic; /* of the message that is being served, if it is metered */
    SimSpace space;
    SimFault fault; /* without its place */
    int fault_lane; /* within the faulting instruction, or SIM_NO_LANE */
};

static inline SimThread *sim_thread_of(SimFrame *frame) {
    return (SimThread *)frame;
}

/* Addresses in registers count from the instruction base address. */
static inline uint32_t sim_kernel_start(const SimThread *thread) {
    const SimDispatch *dispatch = thread->group->dispatch;
    return (uint32_t)(dispatch->kernel_address - dispatch->instruction_base);
}

/* Stops the thread at `step`, for the fault that its group holds. Returns NULL, as a step does. */
static inline const SimStep *sim_thread_fault(SimThread *thread, const SimStep *step) {
    thread->state = SIM_THREAD_FAULTED;
    thread->next = step;
    return NULL;
}

/* Goes on at `next`, now or on the thread's next turn. */
static inline const SimStep *sim_thread_spend_turn(SimThread *thread, const SimStep *next) {
    if (--thread->turn > 0)
        return next;
    thread->next = next;
    return NULL;
}

/* Gives a thread its payload and masks. Its other registers hold fresh garbage, or else what the
 * last thread left. */
bool sim_thread_start(SimThread *thread, bool spoils);
/* Runs a ready thread until it stops or its turn is over. */
void sim_thread_run(SimThread *thread, int turn);
/* Takes the modes of arithmetic from cr0, or returns false with a fault. */
bool sim_thread_load_control(SimThread *thread);
/* Notes what has been written to sr0. */
void sim_thread_load_state(SimThread *thread);

#endif
