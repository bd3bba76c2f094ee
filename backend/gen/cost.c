/* Estimates what an instruction costs, as the simulator's statistics count it. */
#include "backend/gen/cost.h"

#include "backend/gen/message.h"

enum {
    MIN_ISSUE = 2,
    BYTES_PER_CYCLE = 16,
    MATH_FACTOR = 4,
    ISSUE_PER_MESSAGE_REGISTER = 2,
    ALU_LATENCY = 8,
    MATH_LATENCY = 20,
    SEND_LATENCY = 200,
};

static bool is_math(const MirInst *inst) {
    return gen_opcode_info[inst->opcode].form == GEN_FORM_MATH;
}

unsigned cost_issue(const MirFunction *function, const MirInst *inst) {
    if (inst->kind == MIR_SEND)
        return ISSUE_PER_MESSAGE_REGISTER *
               message_registers(function, inst, mir_results(inst), mir_predicate(inst));
    if (inst->kind != MIR_ALU)
        return 0;
    unsigned cycles = inst->lanes * mir_widest_bytes(inst) / BYTES_PER_CYCLE;
    return (cycles < MIN_ISSUE ? MIN_ISSUE : cycles) * (is_math(inst) ? MATH_FACTOR : 1);
}

unsigned cost_latency(const MirInst *inst) {
    if (inst->kind == MIR_SEND)
        return inst->result_count ? SEND_LATENCY : 0;
    if (inst->kind != MIR_ALU)
        return 0;
    return is_math(inst) ? MATH_LATENCY : ALU_LATENCY;
}
