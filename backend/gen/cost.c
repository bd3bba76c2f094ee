/* Estimates what code costs, as the simulator's statistics count it. */
#include "backend/gen/cost.h"

#include "backend/gen/elements.h"
#include "backend/gen/hardware.h"
#include "backend/gen/message.h"
#include "backend/gen/shuffles.h"

#include <math.h>

enum { TURNS_LOG2 = 3, MAX_COUNTED_DEPTH = 6 };

static bool is_math(const MirInst *inst) {
    return gen_opcode_info[inst->opcode].form == GEN_FORM_MATH;
}

unsigned cost_issue(const MirFunction *function, const MirInst *inst) {
    if (inst->kind == MIR_SEND)
        return GEN_MESSAGE_CYCLES_PER_REGISTER *
               message_registers(function, inst, mir_results(inst), mir_predicate(inst));
    if (inst->kind == MIR_SHUFFLE)
        return SHUFFLE_INSTRUCTIONS * GEN_LEAST_ISSUE_CYCLES;
    if (inst->kind == MIR_ELEMENT)
        return element_instruction_count(inst) * GEN_LEAST_ISSUE_CYCLES;
    if (inst->kind != MIR_ALU)
        return 0;
    unsigned cycles = inst->lanes * mir_widest_bytes(inst) / GEN_ISSUE_BYTES_PER_CYCLE;
    return (cycles < GEN_LEAST_ISSUE_CYCLES ? GEN_LEAST_ISSUE_CYCLES : cycles) *
           (is_math(inst) ? GEN_MATH_ISSUE_FACTOR : 1);
}

unsigned cost_latency(const MirInst *inst) {
    if (inst->kind == MIR_SEND)
        return inst->result_count ? GEN_SEND_LATENCY : 0;
    if (inst->kind != MIR_ALU && inst->kind != MIR_SHUFFLE && inst->kind != MIR_ELEMENT)
        return 0;
    return is_math(inst) ? GEN_MATH_LATENCY : GEN_ALU_LATENCY;
}

double cost_frequency(unsigned loop_depth) {
    return 1U << TURNS_LOG2 * (loop_depth < MAX_COUNTED_DEPTH ? loop_depth : MAX_COUNTED_DEPTH);
}

typedef struct Load {
    double pipes, first_pipe, port, sampler;
} Load;

static void add_load(Load *load, const MirFunction *function, const MirInst *inst, double times) {
    if (inst->kind == MIR_ALU) {
        GenInst encoded = hardware_inst(function, inst);
        load->pipes += times * gen_pipe_clocks(&encoded);
        load->first_pipe += times * gen_pipe_clocks(&encoded) * gen_needs_first_pipe(&encoded);
    }
    if (inst->kind != MIR_SEND)
        return;
    const MirMessage *message = &inst->message;
    unsigned bytes = inst->lanes * message->element_bytes * (message->sent + inst->result_count);
    if (gen_message_shape(function->target, message->kind)->server == GEN_MESSAGE_SERVER_SAMPLER)
        load->sampler += times * GEN_SAMPLER_CLOCKS_PER_LANE * inst->lanes;
    else if (inst->extent)
        load->port += times * GEN_SUBSLICE_UNITS * ceil((double)bytes / GEN_LINE_BYTES);
}

Estimate cost_estimate(const MirFunction *function, double threads) {
    unsigned *ready = ARENA_ARRAY(function->arena, unsigned, function->registers.count);
    Load load = {0};
    double alone = 0;
    for (unsigned i = 0, now = 0, accumulated = 0, depth = 0; i < function->insts.count; i++) {
        const MirInst *inst = function->insts.items[i];
        depth += mir_loop_step(inst);
        unsigned start = now, issue = cost_issue(function, inst);
        if (mir_uses_accumulator(inst) && accumulated > start)
            start = accumulated;
        MIR_FOR_READS (source, inst) {
            start = ready[source->reg] > start ? ready[source->reg] : start;
        }
        MIR_FOR_WRITES (result, inst) {
            ready[result->reg] = start + cost_latency(inst);
        }
        if (inst->writes & MIR_ACCUMULATOR)
            accumulated = start + cost_latency(inst);
        double times = cost_frequency(depth) / function->width;
        add_load(&load, function, inst, times);
        alone += times * (start + issue - now);
        now = start + issue;
    }
    double alu = fmax(load.pipes / GEN_ARITHMETIC_PIPES, load.first_pipe);
    return (Estimate){fmax(alu, fmax(load.port, load.sampler)), alone / threads};
}

bool cost_is_very_divergent(const MirFunction *function) {
    double balance = 0;
    for (unsigned i = 0, depth = 0, divergent_depth = 0; i < function->insts.count; i++) {
        const MirInst *inst = function->insts.items[i];
        depth += mir_loop_step(inst);
        divergent_depth += inst->no_mask ? 0 : mir_loop_step(inst);
        balance += cost_frequency(depth) * (divergent_depth > 1 ? 1 : -1);
    }
    return balance > 0;
}
