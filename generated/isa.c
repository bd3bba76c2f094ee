/* What others may ask about an instruction.
 * Written by `make regen` from rules/: do not edit. */
#include "generated/isa_terms.h"

bool gen_strays_from_accumulator(const GenTarget *target, const GenInst *inst) {
    return isa_uses_accumulator(inst) &&
            (inst->lanes > 8 || inst->dst.offset != 0 || inst->dst.hstride != 1 ||
            isa_widest_bytes(inst) != 4 || (int64_t)gen_type_info[inst->dst.type].bytes != 4 ||
            (!gen_target_in(target, 0x1ffc /* from hsw */) && inst->acc_write &&
            inst->first_lane != 0) || ((target->has_aligned_qword_regions ||
            gen_target_in(target, 0x1c00 /* from icl */)) &&
            (inst->opcode == GEN_OPCODE_MACH || inst->opcode == GEN_OPCODE_MACL) &&
            ((inst->src[0].file == GEN_FILE_GRF && !isa_is_scalar(&inst->src[0]) &&
            (!isa_is_packed(inst, &inst->src[0]) || inst->src[0].offset != 0) &&
            isa_source_count(inst) > 0) ||
            (inst->src[1].file == GEN_FILE_GRF && !isa_is_scalar(&inst->src[1]) &&
            (!isa_is_packed(inst, &inst->src[1]) || inst->src[1].offset != 0) &&
            isa_source_count(inst) > 1) ||
            (inst->src[2].file == GEN_FILE_GRF && !isa_is_scalar(&inst->src[2]) &&
            (!isa_is_packed(inst, &inst->src[2]) || inst->src[2].offset != 0) &&
            isa_source_count(inst) > 2))));
}

bool gen_complements(const GenTarget *target, const GenInst *inst) {
    return target->has_logic_not && gen_opcode_info[inst->opcode].logic;
}

bool gen_reads_low_word(const GenTarget *target, const GenInst *inst) {
    return target->has_short_multiplier && inst->opcode == GEN_OPCODE_MUL &&
            isa_is_dword(inst->src[1].type);
}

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
            (gen_target_in(target, 0x1ff8 /* from bdw */) || inst->opcode != GEN_OPCODE_ELSE);
}

bool gen_spoils_upper_dword(const GenInst *inst) {
    return isa_computes(inst) && inst->dst.file == GEN_FILE_GRF && !inst->dst.indirect &&
            isa_execution_bytes(inst) == 8 && (int64_t)gen_type_info[inst->dst.type].bytes < 8 &&
            inst->opcode == GEN_OPCODE_MOV &&
            (gen_type_info[inst->src[0].type].is_float || gen_type_info[inst->dst.type].is_float);
}

bool gen_needs_first_half(const GenTarget *target, const GenInst *inst) {
    return target->has_paired_sources && isa_computes(inst) && isa_source_count(inst) == 2 &&
            (!inst->no_mask || inst->predicate != GEN_PREDICATE_NONE) &&
            isa_is_direct(&inst->dst) && isa_registers_written(inst) == 2 &&
            isa_is_direct(&inst->src[1]) && isa_registers_read(inst, &inst->src[1]) == 1 &&
            !isa_is_scalar(&inst->src[1]);
}

GenThreadControl gen_needed_thread_control(const GenTarget *target, const GenInst *inst) {
    return (isa_needs_switch(target, inst) || inst->dst.file == GEN_FILE_STATE ||
            inst->dst.file == GEN_FILE_NOTIFICATION) ? GEN_THREAD_CONTROL_SWITCH :
            GEN_THREAD_CONTROL_NORMAL;
}

bool gen_scans_narrow_mask(const GenInst *inst) {
    return inst->opcode == GEN_OPCODE_FBL && inst->src[0].type != GEN_TYPE_UD;
}

bool gen_has_bank_conflict(const GenInst *inst) {
    return gen_opcode_info[inst->opcode].form == GEN_FORM_TERNARY &&
            inst->src[1].file == GEN_FILE_GRF && inst->src[2].file == GEN_FILE_GRF &&
            isa_bank(&inst->src[1]) == isa_bank(&inst->src[2]) &&
            inst->src[1].reg != inst->src[2].reg &&
            !(inst->src[0].file == GEN_FILE_GRF &&
            (inst->src[0].reg == inst->src[1].reg || inst->src[0].reg == inst->src[2].reg));
}

bool gen_needs_first_pipe(const GenInst *inst) {
    return inst->opcode == GEN_OPCODE_MATH || isa_uses(inst, GEN_TYPE_DF);
}

int32_t gen_pipe_clocks(const GenInst *inst) {
    return (isa_has_bank_conflict(inst) ? isa_eights(inst) : 0) + (isa_is_division(inst) ?
            GEN_DIVISION_CLOCKS * isa_eights(inst) : inst->opcode == GEN_OPCODE_MATH &&
            (gen_mathfn_by_code(inst->function) == GEN_MATHFN_POW ||
            gen_mathfn_by_code(inst->function) == GEN_MATHFN_FDIV) ?
            term_greatest(GEN_LEAST_ISSUE_CYCLES, inst->lanes) : isa_needs_first_pipe(inst) ?
            term_greatest(GEN_LEAST_ISSUE_CYCLES, inst->lanes / GEN_PIPE_LANES_PER_CLOCK) :
            isa_is_dword_multiply(inst) ? 2 * isa_plain_cycles(inst) : isa_plain_cycles(inst));
}
