/* Serves the messages that order and end threads: fences, barriers and the end of a thread. */
#include "runtime/sim/port/plan.h"

#include <inttypes.h>

bool sim_serve_fence(SimThread *thread, const SimPlan *plan, uint32_t enabled) {
    (void)enabled;
    if (thread->fresh_pixels.state == SIM_PIXELS_WRITTEN) {
        GenMemoryFence fence;
        gen_memory_fence_unpack(thread->group->target,
                                (uint32_t[]){plan->descriptor, plan->inst->message.sfid}, &fence);
        if (fence.flushes_data)
            thread->fresh_pixels.state = SIM_PIXELS_FENCED;
    }
    /* Nothing is cached, so only the host can reorder accesses. Unlike a bare fence, a locked
     * instruction is understood by thread sanitizers. */
    __atomic_fetch_add(&thread->group->fences, 1, __ATOMIC_SEQ_CST);
    return true;
}

static GenThreadHeader read_header(SimThread *thread, const SimPlan *plan) {
    uint32_t dwords[GEN_THREAD_HEADER_MAX_DWORDS];
    GenThreadHeader header;
    memcpy(dwords, sim_frame_at(&thread->frame, plan->parts[0].at), sizeof dwords);
    gen_thread_header_unpack(thread->group->target, dwords, &header);
    return header;
}

static void release_barrier(SimGroup *group) {
    group->barrier_arrivals = 0;
    for (unsigned i = 0; i < group->thread_count; i++) {
        SimThread *thread = &group->threads[i];
        thread->at_barrier = false;
        thread->notifications++;
        if (thread->state == SIM_THREAD_WAITING)
            thread->state = SIM_THREAD_READY;
    }
}

bool sim_serve_barrier(SimThread *thread, const SimPlan *plan, uint32_t enabled) {
    SimGroup *group = thread->group;
    uint32_t id = read_header(thread, plan).barrier & group->target->barrier_id_mask;
    uint32_t absent = thread->dispatch_mask & ~thread->frame.active;
    if (!enabled)
        return true;
    if (!group->dispatch->barrier_enabled)
        return sim_fail(&group->fault, "the interface descriptor enables no barrier");
    if (id != group->barrier_id)
        return sim_fail(&group->fault, "the barrier's id is %#" PRIx32 ", but r0.2 gave %#" PRIx32,
                        id, group->barrier_id);
    if (thread->at_barrier)
        return sim_fail(&group->fault,
                        "a second barrier message comes before the wait for the first");
    if (absent && thread->frame.active)
        return sim_fail(&group->fault, "work-item %u does not reach this barrier",
                        thread->index * group->dispatch->simd + __builtin_ctz(absent));
    thread->at_barrier = true;
    if (++group->barrier_arrivals == group->thread_count)
        release_barrier(group);
    return true;
}

bool sim_serve_end_of_thread(SimThread *thread, const SimPlan *plan, uint32_t enabled) {
    (void)enabled;
    if (read_header(thread, plan).thread_id != thread->id)
        return sim_fail(&thread->group->fault,
                        "the payload that ends a thread must be a copy of r0");
    thread->state = SIM_THREAD_ENDED;
    return true;
}
