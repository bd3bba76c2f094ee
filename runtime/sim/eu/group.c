/* Gives the threads of a work-group their turns, and says where a fault lies. Turns differ in
 * length and order from group to group, so that a missing barrier shows, but not from run to run.
 */
#include "runtime/sim/eu/group.h"

#include "generated/layouts.h"
#include "runtime/sim/eu/garbage.h"
#include "runtime/sim/eu/program.h"

#include <inttypes.h>
#include <stdlib.h>

/* Turns start short and grow, as a long kernel would lose its time in changing threads. */
enum { FIRST_TURN = 4, LONGEST_TURN = 256, ROUNDS_PER_POLL = 16 };
enum { GROUPS_PER_SPOILING = 16 };

SimGroup *sim_group_create(const GenTarget *target, uint64_t loop_limit) {
    SimGroup *group = calloc(1, sizeof *group);
    uint8_t *slm = malloc(target->local_memory_bytes);
    if (!group || !slm) {
        free(group);
        free(slm);
        return NULL;
    }
    group->target = target;
    group->loop_limit = loop_limit;
    group->space.slm = slm;
    return group;
}

void sim_group_destroy(SimGroup *group) {
    if (!group)
        return;
    free(group->space.slm);
    free(group->threads);
    free(group);
}

static bool allocate_threads(SimGroup *group, unsigned count) {
    if (count <= group->threads_allocated)
        return true;
    SimThread *threads = aligned_alloc(alignof(SimThread), count * sizeof *threads);
    if (!threads)
        return false;
    free(group->threads);
    group->threads = threads;
    group->threads_allocated = count;
    for (unsigned i = 0; i < count; i++) {
        threads[i] = (SimThread){.group = group, .index = i};
        sim_fill_with_garbage(&threads[i].frame, sizeof threads[i].frame);
        threads[i].frame.modes = (GenLaneModes){0};
        threads[i].frame.zeros = 0;
        threads[i].frame.ones = UINT64_MAX;
    }
    return true;
}

bool sim_group_bind(SimGroup *group, const SimDispatch *dispatch, const SimProgram *program,
                    unsigned nth) {
    group->thread_count = sim_group_thread_count(dispatch);
    if (!allocate_threads(group, group->thread_count))
        return false;
    group->dispatch = dispatch;
    group->program = program;
    group->first_slot = nth * group->thread_count;
    group->groups_run = 0;
    group->host_rounding = GEN_ROUNDING_NEAREST;
    group->costs = (SimCosts){0};
    sim_space_bind(&group->space, group->target, dispatch, program->options.exact_bounds);
    /* The highest ids come first: they show whether there is scratch space for every thread. */
    for (unsigned i = 0; i < group->thread_count; i++)
        group->threads[i].id = dispatch->max_threads - 1 - group->first_slot - i;
    return true;
}

static uint32_t next_random(uint32_t *seed) {
    *seed = *seed * 1664525u + 1013904223u;
    return *seed >> 16;
}

static void place_group(SimGroup *group, uint64_t number) {
    const uint32_t *origin = group->dispatch->group_origin, *end = group->dispatch->group_end;
    for (unsigned axis = 0; axis < 3; axis++) {
        group->position[axis] = origin[axis] + (uint32_t)(number % (end[axis] - origin[axis]));
        number /= end[axis] - origin[axis];
    }
    group->barrier_id = SIM_GARBAGE & group->target->barrier_id_mask;
    group->slm_index = (group->target->local_memory_bytes - group->dispatch->slm_bytes) /
                       GEN_SLM_INDEX_BYTES %
                       (group->target->local_memory_bytes / GEN_SLM_INDEX_BYTES);
    group->barrier_arrivals = 0;
    group->iterations = 0;
    group->fault_lane = SIM_NO_LANE;
}

/* Other groups find what earlier ones left, as on a GPU. */
static bool start_threads(SimGroup *group) {
    bool spoils_scratch = group->groups_run == 0 && group->dispatch->scratch_bytes;
    bool spoils_registers = group->groups_run++ % GROUPS_PER_SPOILING == 0;
    sim_fill_with_garbage(group->space.slm, group->dispatch->slm_bytes);
    for (SimThread *thread = group->threads; thread < group->threads + group->thread_count;
         thread++)
        if (!sim_thread_start(thread, spoils_registers) ||
            (spoils_scratch && !sim_space_spoil_scratch(&group->space, thread->id, &group->fault)))
            return false;
    return true;
}

static bool report(const SimThread *thread, SimFault *fault) {
    const SimGroup *group = thread->group;
    const SimInstruction *at = sim_program_instruction_of(group->program, thread->next);
    bool by_lane = group->fault_lane != SIM_NO_LANE && !at->inst.no_mask;
    uint32_t lanes = thread->frame.active ? thread->frame.active : 1;
    unsigned lane = by_lane ? at->inst.first_lane + group->fault_lane : __builtin_ctz(lanes);
    return sim_fail(fault,
                    "work-item %u of work-group (%" PRIu32 ", %" PRIu32 ", %" PRIu32
                    "): %s (thread %u, %s at offset %#" PRIx32 ")",
                    thread->index * group->dispatch->simd + lane, group->position[0],
                    group->position[1], group->position[2], group->fault.text, thread->index,
                    sim_instruction_kind_name(sim_instruction_kind(&at->inst)), at->offset);
}

static bool report_deadlock(SimGroup *group, SimFault *fault) {
    const SimThread *waiting = group->threads;
    while (waiting->state != SIM_THREAD_WAITING)
        waiting++;
    if (waiting->at_barrier)
        sim_fail(&group->fault, "only %u of %u threads reach a barrier, which would hang the GPU",
                 group->barrier_arrivals, group->thread_count);
    else
        sim_fail(&group->fault, "a wait with no barrier message before it would hang the GPU");
    return report(waiting, fault);
}

bool sim_group_run(SimGroup *group, uint64_t number, SimGroupPoll *poll, void *context,
                   SimFault *fault) {
    place_group(group, number);
    if (!start_threads(group))
        return sim_fail(fault, "%s", group->fault.text);

    uint32_t seed = (uint32_t)number, longest = FIRST_TURN;
    unsigned count = group->thread_count, unfinished = count;
    for (unsigned round = 1; unfinished; round++) {
        bool backward = next_random(&seed) >> 8 & 1, any_ran = false;
        for (unsigned i = 0; i < count; i++) {
            SimThread *thread = &group->threads[backward ? count - 1 - i : i];
            if (thread->state != SIM_THREAD_READY)
                continue;
            any_ran = true;
            sim_thread_run(thread, 1 + (int)(next_random(&seed) & (longest - 1)));
            if (thread->state == SIM_THREAD_FAULTED)
                return report(thread, fault);
            unfinished -= thread->state == SIM_THREAD_ENDED;
        }
        if (!any_ran)
            return report_deadlock(group, fault);
        if (longest < LONGEST_TURN)
            longest *= 2;
        if (round % ROUNDS_PER_POLL == 0 && !poll(context))
            return true;
    }
    return true;
}
