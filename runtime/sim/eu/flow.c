/* Control flow. Each lane has its own instruction pointer, and runs only while that equals the
 * thread's: a lane that a branch turns off is parked at the instruction where it goes on. */
#include "runtime/sim/eu/builder.h"
#include "runtime/sim/eu/thread.h"

#include <inttypes.h>

/* The index of the lanes parked at an offset, or `parked_count` if there are none. */
static unsigned find_parked(const SimThread *thread, uint32_t offset) {
    unsigned i = 0;
    while (i < thread->parked_count && thread->parked[i].offset != offset)
        i++;
    return i;
}

static void park(SimThread *thread, uint32_t lanes, const SimInstruction *place) {
    if (!lanes)
        return;
    thread->frame.active &= ~lanes;
    unsigned i = find_parked(thread, place->offset);
    if (i == thread->parked_count)
        thread->parked[thread->parked_count++] = (SimParked){.offset = place->offset};
    thread->parked[i].lanes |= lanes;
}

static void resume(SimThread *thread, uint32_t offset) {
    for (unsigned i = thread->parked_count; i-- > 0;) {
        if (thread->parked[i].offset == offset) {
            thread->frame.active |= thread->parked[i].lanes;
            thread->parked[i] = thread->parked[--thread->parked_count];
            return;
        }
    }
}

static const SimStep *run_resumption(SimFrame *frame, const SimStep *step) {
    resume(sim_thread_of(frame), (uint32_t)step->immediate);
    return step + 1;
}

static const SimStep *report_endless_loop(SimThread *thread, const SimStep *step) {
    sim_fail(&thread->group->fault,
             "a loop seems endless: the work-group has made %" PRIu64
             " iterations, which CRULLER_SIM_LOOP_LIMIT can raise",
             thread->group->loop_limit);
    return sim_thread_fault(thread, step);
}

static const SimStep *jump(SimThread *thread, const SimStep *step, const SimInstruction *target) {
    if (target->entry > step)
        return target->entry;
    if (++thread->group->iterations > thread->group->loop_limit)
        return report_endless_loop(thread, step);
    return sim_thread_spend_turn(thread, target->entry);
}

/* Goes on with the lanes that are left or are parked just ahead; with none, jumps. */
static const SimStep *go_on_or_skip(SimThread *thread, const SimStep *step) {
    const SimInstruction *branch = step->detail;
    if (branch[1].resumes_lanes)
        resume(thread, branch[1].offset);
    return thread->frame.active ? step + 1 : jump(thread, step, branch->jip);
}

/* A branch of one lane, and Ivy Bridge's call of two, speak for the whole thread. */
static uint32_t taken_lanes(SimFrame *frame, const SimStep *step) {
    uint32_t bits = sim_predicate_bits(frame, &step->enables);
    if (step->lane_count <= 2)
        return bits & 1 ? frame->active : 0;
    return bits << step->enables.mask_shift & frame->active;
}

/* A forward goto, like an if, keeps the lanes whose predicate holds. */
static const SimStep *run_if(SimFrame *frame, const SimStep *step) {
    const SimInstruction *branch = step->detail;
    park(sim_thread_of(frame), frame->active & ~taken_lanes(frame, step), branch->parking);
    return go_on_or_skip(sim_thread_of(frame), step);
}

static const SimStep *run_else(SimFrame *frame, const SimStep *step) {
    const SimInstruction *branch = step->detail;
    park(sim_thread_of(frame), frame->active, branch->parking);
    return go_on_or_skip(sim_thread_of(frame), step);
}

static bool has_parked_lanes(const SimThread *thread, const SimInstruction *place) {
    return find_parked(thread, place->offset) < thread->parked_count;
}

/* Jumping past its endif does harm only if that has to jump on for lack of lanes. */
static const SimStep *run_hasty_else(SimFrame *frame, const SimStep *step) {
    SimThread *thread = sim_thread_of(frame);
    const SimInstruction *branch = step->detail;
    if (frame->active || has_parked_lanes(thread, branch + 1) ||
        has_parked_lanes(thread, branch->jip))
        return run_else(frame, step);
    sim_fail(&thread->group->fault,
             "an else with no branch control may jump past its endif with no lane left");
    return sim_thread_fault(thread, step);
}

static const SimStep *run_leave(SimFrame *frame, const SimStep *step) {
    const SimInstruction *branch = step->detail;
    park(sim_thread_of(frame), taken_lanes(frame, step), branch->parking);
    return go_on_or_skip(sim_thread_of(frame), step);
}

static const SimStep *run_join(SimFrame *frame, const SimStep *step) {
    return frame->active ? step + 1 : go_on_or_skip(sim_thread_of(frame), step);
}

/* The thread follows if any lane goes. */
static const SimStep *follow(SimThread *thread, const SimStep *step, const SimInstruction *target) {
    const SimInstruction *branch = step->detail;
    uint32_t taken = taken_lanes(&thread->frame, step);
    if (!taken)
        return step + 1;
    park(thread, thread->frame.active & ~taken, branch->parking);
    return jump(thread, step, target);
}

static const SimStep *run_while(SimFrame *frame, const SimStep *step) {
    return follow(sim_thread_of(frame), step, ((const SimInstruction *)step->detail)->jip);
}

static const SimStep *run_goto_back(SimFrame *frame, const SimStep *step) {
    if (!frame->active)
        return go_on_or_skip(sim_thread_of(frame), step);
    return follow(sim_thread_of(frame), step, ((const SimInstruction *)step->detail)->uip);
}

static const SimInstruction *find_target(SimThread *thread, int64_t offset) {
    const SimInstruction *target = sim_program_instruction_at(thread->group->program, offset);
    if (!target)
        sim_fail(&thread->group->fault,
                 "the jump leads to offset %" PRId64 ", where the kernel has no instruction",
                 offset);
    return target;
}

static const SimInstruction *find_address(SimThread *thread, uint32_t address) {
    return find_target(thread, (int64_t)address - sim_kernel_start(thread));
}

/* Of jmpi, call and calla. */
static const SimInstruction *stated_target(SimThread *thread, const SimStep *step) {
    const SimInstruction *branch = step->detail;
    if (branch->jip)
        return branch->jip;
    int32_t stated = branch->inst.src[0].file == GEN_FILE_NULL
                         ? branch->inst.jip
                         : (int32_t)sim_load_dword(sim_frame_at(&thread->frame, step->sources[0]));
    if (branch->inst.opcode == GEN_OPCODE_CALLA)
        return find_address(thread, (uint32_t)stated);
    if (branch->inst.opcode == GEN_OPCODE_CALL)
        return find_target(thread, (int64_t)branch->offset + stated);
    return find_target(thread, branch[1].offset +
                                   (int64_t)stated * thread->group->target->jump_index_bytes);
}

static const SimStep *run_jump(SimFrame *frame, const SimStep *step) {
    SimThread *thread = sim_thread_of(frame);
    if (!(sim_predicate_bits(frame, &step->enables) & 1))
        return step + 1;
    const SimInstruction *target = stated_target(thread, step);
    return target ? jump(thread, step, target) : sim_thread_fault(thread, step);
}

static const SimStep *run_computed_jump(SimFrame *frame, const SimStep *step) {
    SimThread *thread = sim_thread_of(frame);
    if (!sim_enabled_lanes(frame, &step->enables))
        return step + 1;
    const SimInstruction *target = find_address(thread, sim_load_dword(frame->arf[GEN_FILE_IP][0]));
    return target ? jump(thread, step, target) : sim_thread_fault(thread, step);
}

static const SimStep *run_call(SimFrame *frame, const SimStep *step) {
    SimThread *thread = sim_thread_of(frame);
    const SimInstruction *call = step->detail;
    if (!sim_enabled_lanes(frame, &step->enables) && !taken_lanes(frame, step))
        return step + 1;
    const SimInstruction *target = stated_target(thread, step);
    if (!target)
        return sim_thread_fault(thread, step);
    uint32_t saved[] = {sim_kernel_start(thread) + call[1].offset, thread->call_mask};
    memcpy(sim_frame_at(frame, step->result), saved, sizeof saved);
    thread->call_mask = taken_lanes(frame, step);
    park(thread, frame->active & ~thread->call_mask, call->parking);
    return jump(thread, step, target);
}

static const SimStep *run_return(SimFrame *frame, const SimStep *step) {
    SimThread *thread = sim_thread_of(frame);
    uint32_t saved[2], taken = taken_lanes(frame, step);
    memcpy(saved, sim_frame_at(frame, step->sources[0]), sizeof saved);
    const SimInstruction *target = find_address(thread, saved[0]);
    if (!target)
        return sim_thread_fault(thread, step);
    thread->call_mask &= ~taken;
    if (thread->call_mask || !sim_predicate_bits(frame, &step->enables)) {
        park(thread, taken, target);
        return step + 1;
    }
    thread->call_mask = saved[1];
    return jump(thread, step, target);
}

typedef enum { NOWHERE, AT_NEXT, AT_JIP, AT_UIP, AFTER_UIP } Parking;

typedef struct {
    SimStepRun *run;
    Parking parking;
} Behaviour;

static Behaviour behaviour_of(const GenInst *inst) {
    static const Behaviour behaviours[GEN_OPCODE_COUNT] = {
        [GEN_OPCODE_IF] = {run_if, AT_JIP},        [GEN_OPCODE_ELSE] = {run_else, AT_JIP},
        [GEN_OPCODE_ENDIF] = {run_join, NOWHERE},  [GEN_OPCODE_JOIN] = {run_join, NOWHERE},
        [GEN_OPCODE_WHILE] = {run_while, AT_NEXT}, [GEN_OPCODE_BREAK] = {run_leave, AFTER_UIP},
        [GEN_OPCODE_CONT] = {run_leave, AT_UIP},   [GEN_OPCODE_HALT] = {run_leave, AT_UIP},
        [GEN_OPCODE_GOTO] = {run_if, AT_UIP},      [GEN_OPCODE_BRC] = {run_leave, AT_UIP},
        [GEN_OPCODE_BRD] = {run_while, AT_NEXT},   [GEN_OPCODE_JMPI] = {run_jump, NOWHERE},
        [GEN_OPCODE_CALL] = {run_call, AT_NEXT},   [GEN_OPCODE_CALLA] = {run_call, AT_NEXT},
        [GEN_OPCODE_RET] = {run_return, NOWHERE},
    };
    if (inst->opcode == GEN_OPCODE_GOTO && inst->uip <= 0)
        return (Behaviour){run_goto_back, AT_NEXT};
    if (inst->opcode == GEN_OPCODE_ELSE && inst->branch_control)
        return (Behaviour){run_else, AT_UIP};
    return behaviours[inst->opcode];
}

const SimInstruction *sim_parking_place(const SimInstruction *branch) {
    switch (behaviour_of(&branch->inst).parking) {
    case AT_NEXT:
        return branch + 1;
    case AT_JIP:
        return branch->jip;
    case AT_UIP:
        return branch->uip;
    case AFTER_UIP:
        return branch->uip + 1;
    default:
        return NULL;
    }
}

/* Of the one or two dwords that a jump, call or return keeps in a register. */
static uint16_t register_offset(SimBuilder *builder, const GenOperand *operand) {
    if (operand->file == GEN_FILE_NULL)
        return SIM_FRAME_OFFSET(temporaries);
    if (operand->file != GEN_FILE_GRF || operand->indirect || operand->reg >= GEN_REGISTERS) {
        sim_refuse(builder, "a jump keeps its address in a direct general register");
        return SIM_FRAME_OFFSET(temporaries);
    }
    return SIM_FRAME_OFFSET(grf) + operand->reg * SIM_REGISTER_BYTES + operand->offset;
}

void sim_build_flow(SimBuilder *builder) {
    const SimInstruction *branch = builder->instruction;
    const GenInst *inst = &branch->inst;
    SimStep step = {.run = behaviour_of(inst).run, .detail = branch, .lane_count = inst->lanes};
    if (step.run == run_join && branch->jip == branch + 1)
        return;
    if (step.run == run_if && inst->opcode == GEN_OPCODE_GOTO && builder->target->has_leaving_goto)
        step.run = run_leave;
    if (step.run == run_else && builder->target->has_hasty_else && !inst->branch_control)
        step.run = run_hasty_else;
    if (inst->opcode == GEN_OPCODE_BREAK && branch->uip->inst.opcode != GEN_OPCODE_WHILE)
        sim_refuse(builder, "the UIP of a break must name the while of its loop");
    step.enables = sim_add_enables(builder);
    step.enables.mask_shift = inst->first_lane;
    step.result = register_offset(builder, &inst->dst);
    step.sources[0] = register_offset(builder, &inst->src[0]);
    sim_add_step(builder, step);
}

void sim_build_resumption(SimBuilder *builder) {
    sim_add_step(builder,
                 (SimStep){.run = run_resumption, .immediate = builder->instruction->offset});
}

void sim_build_computed_jump(SimBuilder *builder) {
    sim_add_step(builder, (SimStep){.run = run_computed_jump, .enables = sim_add_enables(builder)});
}
