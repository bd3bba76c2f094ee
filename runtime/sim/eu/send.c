/* The steps of send and wait. */
#include "runtime/sim/eu/builder.h"
#include "runtime/sim/port/plan.h"

static void join_parts(SimFrame *frame, const SimPlan *plan) {
    uint8_t *joined = (uint8_t *)frame->temporaries;
    for (unsigned i = 0; i < 2; i++) {
        size_t size = (size_t)plan->parts[i].registers * SIM_REGISTER_BYTES;
        memcpy(joined, sim_frame_at(frame, plan->parts[i].at), size);
        joined += size;
    }
}

static const SimStep *deliver(SimFrame *frame, const SimStep *step, const SimPlan *plan) {
    SimThread *thread = sim_thread_of(frame);
    if (plan->joins_parts)
        join_parts(frame, plan);
    if (sim_misses_slm(thread, plan)) {
        sim_fail(&thread->group->fault,
                 "local memory is used before its index is copied from r0.0 to sr0.1");
        return sim_thread_fault(thread, step);
    }
    if (!plan->serve(thread, plan, sim_enabled_lanes(frame, &step->enables)))
        return sim_thread_fault(thread, step);
    return thread->state == SIM_THREAD_ENDED ? NULL : sim_thread_spend_turn(thread, step + 1);
}

const SimStep *sim_run_planned(SimFrame *frame, const SimStep *step) {
    return deliver(frame, step, step->detail);
}

static void flip_run(SimFrame *frame, uint16_t at, unsigned registers) {
    for (unsigned i = 0; i < registers * SIM_REGISTER_BYTES; i += sizeof(uint32_t))
        sim_frame_at(frame, at)[i] ^= 1;
}

/* Spoils what a message returns, or else the last register that it sends. */
static const SimStep *deliver_corrupted(SimFrame *frame, const SimStep *step, const SimPlan *plan) {
    SimRun last = plan->parts[plan->parts[1].registers != 0];
    uint16_t sent = last.at + (last.registers - 1) * SIM_REGISTER_BYTES;
    unsigned spoiled = plan->writes && !plan->response.registers;
    flip_run(frame, sent, spoiled);
    const SimStep *next = deliver(frame, step, plan);
    flip_run(frame, sent, spoiled);
    flip_run(frame, plan->response.at, plan->response.registers);
    return next;
}

static bool is_corrupted(const SimOptions *options, const SimPlan *plan) {
    return sim_is_corrupted(options, gen_message_kind_name(plan->kind)) ||
           sim_is_corrupted(options, gen_opcode_info[plan->inst->opcode].name);
}

/* For descriptors in registers, and for whatever is wrong or is to be made so. */
static const SimStep *run_unplanned(SimFrame *frame, const SimStep *step) {
    SimGroup *group = sim_thread_of(frame)->group;
    const SimOptions *options = &group->program->options;
    SimDescriptors descriptors = sim_descriptors(group->target, step->detail, frame);
    SimPlan plan;
    if (!sim_plan_message(group->target, step->detail, &descriptors, &plan, &group->fault))
        return sim_thread_fault(sim_thread_of(frame), step);
    if (options->counts)
        sim_plan_metering(&plan);
    return is_corrupted(options, &plan) ? deliver_corrupted(frame, step, &plan)
                                        : deliver(frame, step, &plan);
}

static bool plan_ahead(const SimBuilder *builder, SimPlan *plan) {
    const GenInst *inst = &builder->instruction->inst;
    const SimOptions *options = &builder->program->options;
    if (inst->message.descriptor_in_register || inst->message.extended_in_register)
        return false;
    SimDescriptors descriptors = sim_descriptors(builder->target, inst, NULL);
    SimFault fault;
    return sim_plan_message(builder->target, inst, &descriptors, plan, &fault) &&
           !is_corrupted(options, plan);
}

void sim_build_send(SimBuilder *builder) {
    const GenInst *inst = &builder->instruction->inst;
    SimStep step = {.run = run_unplanned, .detail = inst, .enables = sim_add_enables(builder)};
    SimPlan plan;
    if (plan_ahead(builder, &plan)) {
        plan.window = builder->sends++ % SIM_WINDOWS;
        if (builder->program->options.counts)
            sim_plan_metering(&plan);
        SimStepRun *shortcut = builder->program->options.portable ? NULL : sim_shortcut_for(&plan);
        step.run = shortcut ? shortcut : sim_run_planned;
        step.detail = sim_keep(builder, &plan, sizeof plan);
    }
    sim_add_step(builder, step);
}

static const SimStep *run_wait(SimFrame *frame, const SimStep *step) {
    SimThread *thread = sim_thread_of(frame);
    if (thread->notifications) {
        thread->notifications--;
        return step + 1;
    }
    thread->state = SIM_THREAD_WAITING;
    thread->next = step;
    return NULL;
}

void sim_build_wait(SimBuilder *builder) {
    const GenOperand *source = &builder->instruction->inst.src[0];
    if (source->file != GEN_FILE_NOTIFICATION || source->reg || source->offset)
        sim_refuse(builder, "only n0.0 is ever notified");
    sim_add_step(builder, (SimStep){.run = run_wait});
}
