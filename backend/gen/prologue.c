/* Sets up the thread's state, for the kernels that depend on it. */
#include "backend/gen/passes.h"
#include "generated/layouts.h"

static bool keeps_denormals(const MirInst *inst) {
    for (const MirOperand *operand = mir_results(inst); operand < mir_predicate(inst); operand++)
        if (operand->type == GEN_TYPE_DF || operand->type == GEN_TYPE_HF)
            return true;
    return false;
}

static bool uses_local_memory(const MirInst *inst) {
    return inst->kind == MIR_SEND && inst->reads == MIR_MEMORY_LOCAL;
}

static bool any_inst(const MirList *insts, bool (*test)(const MirInst *)) {
    for (unsigned i = 0; i < insts->count; i++)
        if (test(insts->items[i]))
            return true;
    return false;
}

void prologue_add(MirFunction *function) {
    const GenTarget *target = function->target;
    MirBuilder builder = {.function = function};
    MirList body = mir_take(function);
    if (any_inst(&body, keeps_denormals)) {
        uint32_t modes;
        GenControlRegister kept = {.keep_f64_denormals = true, .keep_f16_denormals = true};
        gen_control_register_pack(target, &kept, &modes);
        MirOperand control = {.file = GEN_FILE_CONTROL};
        mir_binary(&builder, GEN_OPCODE_OR, control, control, mir_immediate(GEN_TYPE_UD, modes))
            ->is_fixed = true;
    }
    if (target->has_manual_slm_index && any_inst(&body, uses_local_memory)) {
        /* The index is in the high word of r0.0, and belongs in the low word of sr0.1. */
        MirOperand state = {.file = GEN_FILE_STATE, .type = GEN_TYPE_UW, .offset = 4};
        mir_move(&builder, state, mir_view(mir_dword(function->header, 0), GEN_TYPE_UW, 2))
            ->is_fixed = true;
    }
    for (unsigned i = 0; i < body.count; i++)
        mir_append(function, body.items[i]);
}
