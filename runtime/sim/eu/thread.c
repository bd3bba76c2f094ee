/* Starts a hardware thread as the dispatcher does, and runs its steps. */
#include "runtime/sim/eu/thread.h"

#include "generated/layouts.h"
#include "runtime/sim/eu/garbage.h"
#include "runtime/sim/eu/program.h"

#include <fenv.h>

static uint32_t dispatch_mask(const SimDispatch *dispatch, unsigned index) {
    uint32_t mask = sim_low_bits(dispatch->simd);
    if (index % dispatch->threads[0] == dispatch->threads[0] - 1)
        mask &= dispatch->right_mask;
    if (index / dispatch->threads[0] % dispatch->threads[1] == dispatch->threads[1] - 1)
        mask &= dispatch->bottom_mask;
    return mask;
}

static void spoil_registers(SimFrame *frame) {
    sim_fill_with_garbage(frame->grf, sizeof frame->grf);
    sim_fill_with_garbage(frame->arf, sizeof frame->arf);
}

static bool load_header(SimThread *thread) {
    SimGroup *group = thread->group;
    const SimDispatch *dispatch = group->dispatch;
    GenThreadHeader header = {
        .slm_index = group->slm_index,
        .group_x = group->position[0],
        .group_y = group->position[1],
        .group_z = group->position[2],
        .barrier = group->barrier_id,
        .scratch_size = dispatch->scratch_size_code,
        .sampler_state = dispatch->sampler_state_offset,
        .binding_table = dispatch->binding_table_offset,
        .thread_id = thread->id,
        .scratch_base = sim_scratch_base(dispatch, thread->id),
    };
    uint32_t dwords[GEN_THREAD_HEADER_MAX_DWORDS];
    if (!gen_thread_header_pack(group->target, &header, dwords))
        return sim_fail(&group->fault, "the state of the dispatch does not fit a thread's r0");
    memcpy(thread->frame.grf, dwords, sizeof dwords);
    return true;
}

static void load_payload(SimThread *thread) {
    const SimDispatch *dispatch = thread->group->dispatch;
    uint8_t *next = thread->frame.grf + SIM_REGISTER_BYTES;
    for (unsigned i = 0; i < sizeof dispatch->payload / sizeof *dispatch->payload; i++) {
        const SimPayloadPart *part = &dispatch->payload[i];
        size_t size = (size_t)part->registers * SIM_REGISTER_BYTES;
        if (size)
            memcpy(next, part->bytes + (part->per_thread ? thread->index * size : 0), size);
        next += size;
    }
}

static void load_state_registers(SimThread *thread) {
    const SimGroup *group = thread->group;
    unsigned slot = group->first_slot + thread->index, unit = slot / GEN_LEAST_THREADS_PER_UNIT;
    GenStateRegister state = {
        .thread_slot = slot % GEN_LEAST_THREADS_PER_UNIT,
        .unit = unit % GEN_LEAST_UNITS_PER_SUBSLICE,
        .subslice = unit / GEN_LEAST_UNITS_PER_SUBSLICE,
        .slm_index = group->slm_index ^ 1,
        .dispatch_mask = thread->dispatch_mask,
        .vector_mask = thread->dispatch_mask,
    };
    GenControlRegister control = {
        .alternate_mode = group->dispatch->alternate_float_mode,
        .single_program_flow = group->dispatch->single_program_flow,
        .rounding = group->dispatch->rounding_mode,
        .keep_f16_denormals = true,
        .keep_f32_denormals = group->dispatch->keep_f32_denormals,
        /* No manual says how a thread starts, so a kernel that needs them must ask. */
        .keep_f64_denormals = false,
    };
    uint32_t dwords[SIM_REGISTER_BYTES / sizeof(uint32_t)] = {0};
    gen_control_register_pack(group->target, &control, dwords);
    memcpy(thread->frame.arf[GEN_FILE_CONTROL][0], dwords, sizeof dwords);
    gen_state_register_pack(group->target, &state, dwords);
    memcpy(thread->frame.arf[GEN_FILE_STATE][0], dwords, sizeof dwords);
}

bool sim_thread_start(SimThread *thread, bool spoils) {
    const SimProgram *program = thread->group->program;
    thread->dispatch_mask = dispatch_mask(thread->group->dispatch, thread->index);
    thread->frame.active = thread->call_mask = thread->dispatch_mask;
    thread->next = program->steps;
    thread->state = SIM_THREAD_READY;
    thread->notifications = thread->parked_count = 0;
    thread->at_barrier = false;
    thread->fresh_pixels.state = SIM_PIXELS_KNOWN;
    if (program->options.counts)
        thread->clock = (SimClock){0};
    thread->lacks_slm_index = thread->group->target->has_manual_slm_index;
    if (spoils)
        spoil_registers(&thread->frame);
    load_payload(thread);
    load_state_registers(thread);
    return load_header(thread) && sim_thread_load_control(thread);
}

static void round_as_thread(const SimThread *thread) {
    static const int host_modes[] = {[GEN_ROUNDING_NEAREST] = FE_TONEAREST,
                                     [GEN_ROUNDING_UP] = FE_UPWARD,
                                     [GEN_ROUNDING_DOWN] = FE_DOWNWARD,
                                     [GEN_ROUNDING_ZERO] = FE_TOWARDZERO};
    if (thread->group->host_rounding == thread->rounding)
        return;
    thread->group->host_rounding = thread->rounding;
    fesetround(host_modes[thread->rounding]);
}

bool sim_thread_load_control(SimThread *thread) {
    uint32_t dword = sim_load_dword(thread->frame.arf[GEN_FILE_CONTROL][0]);
    GenControlRegister control;
    gen_control_register_unpack(thread->group->target, &dword, &control);
    if (control.alternate_mode)
        return sim_fail(&thread->group->fault, "the alternative float mode is not simulated");
    thread->frame.modes.flush_f16 = control.keep_f16_denormals ? 0 : -1;
    thread->frame.modes.flush_f32 = control.keep_f32_denormals ? 0 : -1;
    thread->frame.modes.flush_f64 = control.keep_f64_denormals ? 0 : -1;
    thread->rounding = control.rounding;
    round_as_thread(thread);
    return true;
}

void sim_thread_load_state(SimThread *thread) {
    const SimGroup *group = thread->group;
    uint32_t dwords[GEN_STATE_REGISTER_MAX_DWORDS];
    GenStateRegister state;
    memcpy(dwords, thread->frame.arf[GEN_FILE_STATE][0], sizeof dwords);
    gen_state_register_unpack(group->target, dwords, &state);
    thread->lacks_slm_index =
        group->target->has_manual_slm_index && state.slm_index != group->slm_index;
}

void sim_thread_run(SimThread *thread, int turn) {
    round_as_thread(thread);
    thread->turn = turn;
    for (const SimStep *step = thread->next; step;)
        step = step->run(&thread->frame, step);
}
