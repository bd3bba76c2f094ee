/* What others may ask about an instruction.
 * Written by `make regen` from rules/: do not edit. */
#include "generated/isa_terms.h"

int32_t gen_inst_bytes(const GenInst *inst) {
    return inst->compacted ? GEN_COMPACT_BYTES : GEN_INST_BYTES;
}

int32_t gen_source_count(const GenInst *inst) {
    return gen_opcode_info[inst->opcode].form == GEN_FORM_MATH ?
            (int64_t)gen_mathfn_info[gen_mathfn_by_code(inst->function)].sources :
            (gen_opcode_info[inst->opcode].form == GEN_FORM_JUMP ||
            gen_opcode_info[inst->opcode].form == GEN_FORM_CALL) &&
            inst->src[0].file != GEN_FILE_NULL ? 1 : (int64_t)gen_opcode_info[inst->opcode].sources;
}

bool gen_is_macro(const GenInst *inst) {
    return inst->opcode == GEN_OPCODE_MADM ||
            (inst->opcode == GEN_OPCODE_MATH &&
            (gen_mathfn_by_code(inst->function) == GEN_MATHFN_INVM ||
            gen_mathfn_by_code(inst->function) == GEN_MATHFN_RSQTM));
}

bool gen_has_uip(const GenTarget *target, const GenInst *inst) {
    return gen_opcode_info[inst->opcode].form == GEN_FORM_FORK &&
            (gen_target_in(target, 0x3f8 /* from bdw */) || inst->opcode != GEN_OPCODE_ELSE);
}

int32_t gen_max_lanes(const GenTarget *target, const GenInst *inst) {
    return term_min(bits_quotient(2 * 32, term_widest_bytes(inst)), !term_computes(inst) ? 32 :
            target->has_halved_doubles && term_uses(inst, GEN_TYPE_DF) && !inst->no_mask ? 4 :
            inst->opcode == GEN_OPCODE_MATH ?
            (term_uses(inst, GEN_TYPE_HF) ? 8 :
            (int64_t)gen_mathfn_info[gen_mathfn_by_code(inst->function)].lanes) :
            !gen_target_in(target, 0x3fc /* from hsw */) &&
            (gen_opcode_info[inst->opcode].form == GEN_FORM_TERNARY || inst->align16) ?
            (bits_quotient(32, term_widest_bytes(inst))) :
            !gen_target_in(target, 0x3fc /* from hsw */) &&
            (inst->opcode == GEN_OPCODE_CMP || inst->opcode == GEN_OPCODE_CMPN) &&
            inst->dst.file != GEN_FILE_NULL && term_widest_bytes(inst) == 4 ? 8 :
            target->has_narrow_bit_insert &&
            (inst->opcode == GEN_OPCODE_BFI1 || inst->opcode == GEN_OPCODE_BFI2) ? 8 :
            (inst->opcode == GEN_OPCODE_ADDC || inst->opcode == GEN_OPCODE_SUBB ||
            inst->opcode == GEN_OPCODE_MACH) ? 8 : inst->condition != GEN_CONDITION_NONE &&
            (!gen_target_in(target, 0x3f8 /* from bdw */) ||
            gen_opcode_info[inst->opcode].form == GEN_FORM_TERNARY) ? 16 :
            !gen_target_in(target, 0x3f8 /* from bdw */) &&
            (!inst->no_mask || inst->opcode == GEN_OPCODE_SEL) ? 16 : 32);
}

GenThreadControl gen_needed_thread_control(const GenTarget *target, const GenInst *inst) {
    return (term_needs_switch(target, inst) || inst->dst.file == GEN_FILE_STATE) ?
            GEN_THREAD_CONTROL_SWITCH : GEN_THREAD_CONTROL_NORMAL;
}
