/* Estimates what an instruction costs, as the simulator's statistics count it. */
#include "backend/gen/cost.h"

#include "backend/gen/message.h"

static bool is_math(const MirInst *inst) {
    return gen_opcode_info[inst->opcode].form == GEN_FORM_MATH;
}

unsigned cost_issue(const MirFunction *function, const MirInst *inst) {
    if (inst->kind == MIR_SEND)
        return GEN_MESSAGE_CYCLES_PER_REGISTER *
               message_registers(function, inst, mir_results(inst), mir_predicate(inst));
    if (inst->kind != MIR_ALU)
        return 0;
    unsigned cycles = inst->lanes * mir_widest_bytes(inst) / GEN_ISSUE_BYTES_PER_CYCLE;
    return (cycles < GEN_LEAST_ISSUE_CYCLES ? GEN_LEAST_ISSUE_CYCLES : cycles) *
           (is_math(inst) ? GEN_MATH_ISSUE_FACTOR : 1);
}

unsigned cost_latency(const MirInst *inst) {
    if (inst->kind == MIR_SEND)
        return inst->result_count ? GEN_SEND_LATENCY : 0;
    if (inst->kind != MIR_ALU)
        return 0;
    return is_math(inst) ? GEN_MATH_LATENCY : GEN_ALU_LATENCY;
}
