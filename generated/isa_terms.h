/* What the encoder, decoder, printer and validator share.
 * Written by `make regen` from rules/: do not edit. */
#ifndef GENERATED_ISA_TERMS_H
#define GENERATED_ISA_TERMS_H

#include "generated/bits.h"
#include "generated/isa.h"
#include "generated/term_support.h"

const char *gen_compress(const GenTarget *target, const uint32_t *native, uint32_t *compact);
const char *gen_expand(const GenTarget *target, uint32_t *native, const uint32_t *compact);

static inline bool isa_adds_offset(const GenTarget *target, const GenInst *inst, GenType t) {
    return gen_target_in(target, 0x1c00 /* from icl */) && inst->opcode == GEN_OPCODE_ADDC &&
            t == GEN_TYPE_W;
}

static inline int64_t isa_bank(const GenOperand *s) {
    return s->reg / (GEN_REGISTERS / 2) * 2 + s->reg % 2;
}

static inline const char *isa_channel_name(int64_t n) {
    return n == 0 ? "x" : n == 1 ? "y" : n == 2 ? "z" : "w";
}

static inline bool isa_computes(const GenInst *inst) {
    return gen_opcode_info[inst->opcode].form == GEN_FORM_BASIC ||
            gen_opcode_info[inst->opcode].form == GEN_FORM_MATH ||
            gen_opcode_info[inst->opcode].form == GEN_FORM_TERNARY;
}

static inline bool isa_compactable(const GenTarget *target, const GenInst *inst) {
    return isa_computes(inst) && inst->opcode != GEN_OPCODE_DIM &&
            ((gen_target_in(target, 0x1ff8 /* from bdw */) &&
            !gen_target_in(target, 0x1c00 /* from icl */)) ||
            gen_opcode_info[inst->opcode].form != GEN_FORM_TERNARY);
}

static inline bool isa_complements(const GenTarget *target, const GenInst *inst) {
    return target->has_logic_not && gen_opcode_info[inst->opcode].logic;
}

static inline bool isa_discards_dwords(const GenInst *inst) {
    return inst->dst.file == GEN_FILE_NULL && inst->dst.type == GEN_TYPE_D;
}

static inline int64_t isa_eights(const GenInst *inst) {
    return (inst->lanes + 7) / 8;
}

static inline int64_t isa_source_count(const GenInst *inst) {
    return gen_opcode_info[inst->opcode].form == GEN_FORM_MATH ?
            (int64_t)gen_mathfn_info[gen_mathfn_by_code(inst->function)].sources :
            (gen_opcode_info[inst->opcode].form == GEN_FORM_JUMP ||
            gen_opcode_info[inst->opcode].form == GEN_FORM_CALL) &&
            inst->src[0].file != GEN_FILE_NULL ? 1 : (int64_t)gen_opcode_info[inst->opcode].sources;
}

static inline int64_t isa_source_bytes(const GenInst *inst, int64_t n) {
    return n < isa_source_count(inst) ? (int64_t)gen_type_info[inst->src[n].type].bytes : 0;
}

static inline int64_t isa_execution_bytes(const GenInst *inst) {
    return term_greatest(term_greatest(isa_source_bytes(inst, 0), isa_source_bytes(inst, 1)),
            term_greatest(isa_source_bytes(inst, 2), 2));
}

static inline bool isa_is_linear(const GenInst *inst, const GenOperand *s) {
    return s->width == 1 || s->width == inst->lanes || s->vstride == s->width * s->hstride;
}

static inline int64_t isa_stride(const GenOperand *s) {
    return s->width == 1 ? s->vstride : s->hstride;
}

static inline bool isa_is_packed(const GenInst *inst, const GenOperand *s) {
    return isa_is_linear(inst, s) && isa_stride(s) == 1;
}

static inline bool isa_fills_register(const GenInst *inst, const GenOperand *s) {
    return s->file == GEN_FILE_GRF && s->offset == 0 && s->macro_acc <= GEN_NO_MACRO_ACC &&
            (isa_is_packed(inst, s) || (inst->lanes == 1 && inst->opcode == GEN_OPCODE_MATH));
}

static inline int64_t isa_group_lanes(const GenInst *inst) {
    return inst->dst.type == GEN_TYPE_DF ? 2 : 4;
}

static inline int64_t isa_group_bytes(const GenInst *inst) {
    return isa_group_lanes(inst) * (int64_t)gen_type_info[inst->dst.type].bytes;
}

static inline GenOpcode isa_hardware_opcode(const GenTarget *target, const GenInst *inst) {
    return gen_opcode_by_code(target,
            (int64_t)gen_opcode_info[inst->opcode].code % GEN_OPCODE_CODES);
}

static inline bool isa_has_bank_conflict(const GenInst *inst) {
    return gen_opcode_info[inst->opcode].form == GEN_FORM_TERNARY &&
            inst->src[1].file == GEN_FILE_GRF && inst->src[2].file == GEN_FILE_GRF &&
            isa_bank(&inst->src[1]) == isa_bank(&inst->src[2]) &&
            inst->src[1].reg != inst->src[2].reg &&
            !(inst->src[0].file == GEN_FILE_GRF &&
            (inst->src[0].reg == inst->src[1].reg || inst->src[0].reg == inst->src[2].reg));
}

static inline bool isa_has_uip(const GenTarget *target, const GenInst *inst) {
    return gen_opcode_info[inst->opcode].form == GEN_FORM_FORK &&
            (gen_target_in(target, 0x1ff8 /* from bdw */) || inst->opcode != GEN_OPCODE_ELSE);
}

static inline int64_t isa_inst_size(const GenInst *inst) {
    return inst->compacted ? GEN_COMPACT_BYTES : GEN_INST_BYTES;
}

static inline bool isa_is_architectural(const GenOperand *o) {
    return !(o->file == GEN_FILE_NULL || o->file == GEN_FILE_GRF || o->file == GEN_FILE_IMM);
}

static inline bool isa_is_direct(const GenOperand *o) {
    return o->file != GEN_FILE_NULL && o->file != GEN_FILE_IMM && !o->indirect;
}

static inline bool isa_is_division(const GenInst *inst) {
    return inst->opcode == GEN_OPCODE_MATH &&
            (gen_mathfn_by_code(inst->function) == GEN_MATHFN_INTDIVMOD ||
            gen_mathfn_by_code(inst->function) == GEN_MATHFN_INTDIV ||
            gen_mathfn_by_code(inst->function) == GEN_MATHFN_INTMOD);
}

static inline bool isa_is_dword(GenType t) {
    return t == GEN_TYPE_D || t == GEN_TYPE_UD;
}

static inline bool isa_is_dword_multiply(const GenInst *inst) {
    return inst->opcode == GEN_OPCODE_MUL && isa_is_dword(inst->src[0].type) &&
            isa_is_dword(inst->src[1].type);
}

static inline bool isa_is_in_domain(const GenTarget *target, const GenInst *inst, GenType t) {
    return gen_opcode_info[inst->opcode].domain == GEN_DOMAIN_INTEGER ? !gen_type_info[t].is_float :
            gen_opcode_info[inst->opcode].domain == GEN_DOMAIN_SMALL ? !gen_type_info[t].is_float &&
            (int64_t)gen_type_info[t].bytes <= 4 :
            gen_opcode_info[inst->opcode].domain == GEN_DOMAIN_DWORD ? isa_is_dword(t) :
            gen_opcode_info[inst->opcode].domain == GEN_DOMAIN_UNSIGNED ?
            ((!gen_type_info[t].is_signed && (int64_t)gen_type_info[t].bytes <= 4) ||
            isa_adds_offset(target, inst, t)) :
            (gen_opcode_info[inst->opcode].domain == GEN_DOMAIN_FLOAT ||
            (inst->opcode == GEN_OPCODE_MAD && !target->has_integer_mad)) ?
            gen_type_info[t].is_float : gen_opcode_info[inst->opcode].domain != GEN_DOMAIN_SINGLE ||
            (gen_type_info[t].is_float && (int64_t)gen_type_info[t].bytes <= 4);
}

static inline bool isa_is_macro(const GenInst *inst) {
    return inst->opcode == GEN_OPCODE_MADM ||
            (inst->opcode == GEN_OPCODE_MATH &&
            (gen_mathfn_by_code(inst->function) == GEN_MATHFN_INVM ||
            gen_mathfn_by_code(inst->function) == GEN_MATHFN_RSQTM));
}

static inline bool isa_is_raw_move(const GenInst *inst) {
    return inst->opcode == GEN_OPCODE_MOV && !inst->saturate && !inst->src[0].negate &&
            !inst->src[0].absolute && !gen_type_info[inst->src[0].type].is_vector &&
            (int64_t)gen_type_info[inst->src[0].type].bytes ==
            (int64_t)gen_type_info[inst->dst.type].bytes &&
            gen_type_info[inst->src[0].type].is_float == gen_type_info[inst->dst.type].is_float;
}

static inline bool isa_is_rotation(const GenInst *inst) {
    return inst->opcode == GEN_OPCODE_ROR || inst->opcode == GEN_OPCODE_ROL ||
            inst->opcode == GEN_OPCODE_RORW || inst->opcode == GEN_OPCODE_ROLW;
}

static inline bool isa_is_scalar(const GenOperand *s) {
    return s->vstride == 0 && s->hstride == 0 && !s->address_per_row;
}

static inline bool isa_is_send(const GenInst *inst) {
    return gen_opcode_info[inst->opcode].form == GEN_FORM_SEND ||
            gen_opcode_info[inst->opcode].form == GEN_FORM_SPLIT_SEND;
}

static inline bool isa_is_shift(const GenInst *inst) {
    return inst->opcode == GEN_OPCODE_SHL || inst->opcode == GEN_OPCODE_SHR ||
            inst->opcode == GEN_OPCODE_ASR;
}

static inline int64_t isa_lane_channels(const GenInst *inst, int64_t lane) {
    return inst->dst.type == GEN_TYPE_DF ? (int64_t)term_shl_u64(3, (2 * lane)) :
            (int64_t)term_shl_u64(1, lane);
}

static inline int64_t isa_widest_bytes(const GenInst *inst) {
    return term_greatest(isa_execution_bytes(inst), (int64_t)gen_type_info[inst->dst.type].bytes);
}

static inline bool isa_uses(const GenInst *inst, GenType t) {
    return inst->dst.type == t || (inst->src[0].type == t && isa_source_count(inst) > 0) ||
            (inst->src[1].type == t && isa_source_count(inst) > 1) ||
            (inst->src[2].type == t && isa_source_count(inst) > 2);
}

static inline bool isa_mixes_floats(const GenInst *inst) {
    return isa_uses(inst, GEN_TYPE_HF) && isa_uses(inst, GEN_TYPE_F);
}

static inline int64_t isa_max_lanes(const GenTarget *target, const GenInst *inst) {
    return term_least(term_quotient((2 * GEN_REGISTER_BYTES), isa_widest_bytes(inst)),
            isa_computes(inst) ? (target->has_halved_doubles && isa_uses(inst, GEN_TYPE_DF) &&
            !inst->no_mask ? 4 : inst->opcode == GEN_OPCODE_MATH ?
            (isa_uses(inst, GEN_TYPE_HF) ? 8 :
            (int64_t)gen_mathfn_info[gen_mathfn_by_code(inst->function)].lanes) :
            !gen_target_in(target, 0x1ffc /* from hsw */) &&
            (gen_opcode_info[inst->opcode].form == GEN_FORM_TERNARY || inst->align16) ?
            term_quotient(GEN_REGISTER_BYTES, isa_widest_bytes(inst)) :
            !gen_target_in(target, 0x1ffc /* from hsw */) &&
            (inst->opcode == GEN_OPCODE_CMP || inst->opcode == GEN_OPCODE_CMPN) &&
            isa_widest_bytes(inst) == 4 && !isa_discards_dwords(inst) ? 8 :
            target->has_narrow_bit_insert &&
            (inst->opcode == GEN_OPCODE_BFI1 || inst->opcode == GEN_OPCODE_BFI2) ? 8 :
            isa_mixes_floats(inst) && inst->opcode != GEN_OPCODE_MOV &&
            inst->dst.type == GEN_TYPE_F ? 8 :
            (inst->opcode == GEN_OPCODE_ADDC || inst->opcode == GEN_OPCODE_SUBB ||
            inst->opcode == GEN_OPCODE_MACH || inst->opcode == GEN_OPCODE_MACL) ? 8 :
            inst->condition != GEN_CONDITION_NONE &&
            (!gen_target_in(target, 0x1ff8 /* from bdw */) ||
            gen_opcode_info[inst->opcode].form == GEN_FORM_TERNARY) ? 16 :
            !gen_target_in(target, 0x1ff8 /* from bdw */) &&
            (!inst->no_mask || inst->opcode == GEN_OPCODE_SEL) ? 16 : 32) : 32);
}

static inline bool isa_needs_switch(const GenTarget *target, const GenInst *inst) {
    return (isa_computes(inst) && (inst->dst.file == GEN_FILE_CONTROL ||
            (inst->src[0].file == GEN_FILE_CONTROL && isa_source_count(inst) > 0) ||
            (inst->src[1].file == GEN_FILE_CONTROL && isa_source_count(inst) > 1) ||
            (inst->src[2].file == GEN_FILE_CONTROL && isa_source_count(inst) > 2))) ||
            (!gen_target_in(target, 0x1ff8 /* from bdw */) &&
            (inst->opcode == GEN_OPCODE_CMP || inst->opcode == GEN_OPCODE_CMPN) &&
            inst->dst.file == GEN_FILE_NULL);
}

static inline GenThreadControl isa_needed_thread_control(const GenTarget *target,
        const GenInst *inst) {
    return (isa_needs_switch(target, inst) || inst->dst.file == GEN_FILE_STATE ||
            inst->dst.file == GEN_FILE_NOTIFICATION) ? GEN_THREAD_CONTROL_SWITCH :
            GEN_THREAD_CONTROL_NORMAL;
}

static inline int64_t isa_written_at(const GenInst *inst, int64_t lane) {
    return inst->dst.offset + lane * inst->dst.hstride *
            (int64_t)gen_type_info[inst->dst.type].bytes;
}

static inline int64_t isa_registers_written(const GenInst *inst) {
    return isa_written_at(inst, inst->lanes - 1) / GEN_REGISTER_BYTES + 1;
}

static inline int64_t isa_read_at(const GenOperand *s, int64_t lane) {
    return s->offset + (term_quotient(lane, s->width) * s->vstride + term_remainder(lane,
            s->width) * s->hstride) * (int64_t)gen_type_info[s->type].bytes;
}

static inline int64_t isa_registers_read(const GenInst *inst, const GenOperand *s) {
    return isa_read_at(s, inst->lanes - 1) / GEN_REGISTER_BYTES + 1;
}

static inline bool isa_needs_first_half(const GenTarget *target, const GenInst *inst) {
    return target->has_paired_sources && isa_computes(inst) && isa_source_count(inst) == 2 &&
            (!inst->no_mask || inst->predicate != GEN_PREDICATE_NONE) &&
            isa_is_direct(&inst->dst) && isa_registers_written(inst) == 2 &&
            isa_is_direct(&inst->src[1]) && isa_registers_read(inst, &inst->src[1]) == 1 &&
            !isa_is_scalar(&inst->src[1]);
}

static inline bool isa_needs_first_pipe(const GenInst *inst) {
    return inst->opcode == GEN_OPCODE_MATH || isa_uses(inst, GEN_TYPE_DF);
}

static inline int64_t isa_payload_length(const GenInst *inst) {
    return inst->message.descriptor_in_register ? 1 : ((int64_t)inst->message.descriptor >> 25) &
            15;
}

static inline bool isa_picks_double(const GenOperand *s) {
    return s->type == GEN_TYPE_DF &&
            (s->swizzle == GEN_SWIZZLE_XYXY || s->swizzle == GEN_SWIZZLE_ZWZW);
}

static inline int64_t isa_plain_cycles(const GenInst *inst) {
    return term_greatest(GEN_LEAST_ISSUE_CYCLES,
            inst->lanes * isa_widest_bytes(inst) / GEN_ISSUE_BYTES_PER_CYCLE);
}

static inline int64_t isa_pipe_clocks(const GenInst *inst) {
    return (isa_has_bank_conflict(inst) ? isa_eights(inst) : 0) + (isa_is_division(inst) ?
            GEN_DIVISION_CLOCKS * isa_eights(inst) : inst->opcode == GEN_OPCODE_MATH &&
            (gen_mathfn_by_code(inst->function) == GEN_MATHFN_POW ||
            gen_mathfn_by_code(inst->function) == GEN_MATHFN_FDIV) ?
            term_greatest(GEN_LEAST_ISSUE_CYCLES, inst->lanes) : isa_needs_first_pipe(inst) ?
            term_greatest(GEN_LEAST_ISSUE_CYCLES, inst->lanes / GEN_PIPE_LANES_PER_CLOCK) :
            isa_is_dword_multiply(inst) ? 2 * isa_plain_cycles(inst) : isa_plain_cycles(inst));
}

static inline bool isa_reads_low_word(const GenTarget *target, const GenInst *inst) {
    return target->has_short_multiplier && inst->opcode == GEN_OPCODE_MUL &&
            isa_is_dword(inst->src[1].type);
}

static inline int64_t isa_response_length(const GenInst *inst) {
    return inst->message.descriptor_in_register ? 0 : ((int64_t)inst->message.descriptor >> 20) &
            31;
}

static inline bool isa_runs_all_lanes(const GenInst *inst) {
    return inst->dst.channels == GEN_CHANNELS_XYZW &&
            !((!isa_is_scalar(&inst->src[0]) && inst->src[0].swizzle != GEN_SWIZZLE_XYZW &&
            isa_source_count(inst) > 0) ||
            (!isa_is_scalar(&inst->src[1]) && inst->src[1].swizzle != GEN_SWIZZLE_XYZW &&
            isa_source_count(inst) > 1) ||
            (!isa_is_scalar(&inst->src[2]) && inst->src[2].swizzle != GEN_SWIZZLE_XYZW &&
            isa_source_count(inst) > 2));
}

static inline int64_t isa_written_lane(const GenInst *inst) {
    return inst->dst.channels == isa_lane_channels(inst, 0) ? 0 :
            inst->dst.channels == isa_lane_channels(inst, 1) ? 1 :
            inst->dst.channels == isa_lane_channels(inst, 2) ? 2 : 3;
}

static inline bool isa_uses_flag(const GenInst *inst) {
    return inst->predicate != GEN_PREDICATE_NONE || inst->condition != GEN_CONDITION_NONE ||
            (inst->opcode == GEN_OPCODE_MATH && isa_is_macro(inst));
}

static inline bool isa_runs_one_lane(const GenInst *inst) {
    return inst->lanes == isa_group_lanes(inst) &&
            inst->dst.channels == isa_lane_channels(inst, isa_written_lane(inst)) &&
            !((!(isa_is_scalar(&inst->src[0]) || isa_picks_double(&inst->src[0])) &&
            isa_source_count(inst) > 0) ||
            (!(isa_is_scalar(&inst->src[1]) || isa_picks_double(&inst->src[1])) &&
            isa_source_count(inst) > 1) ||
            (!(isa_is_scalar(&inst->src[2]) || isa_picks_double(&inst->src[2])) &&
            isa_source_count(inst) > 2)) &&
            (isa_written_lane(inst) == 0 || (inst->no_mask && !isa_uses_flag(inst)));
}

static inline bool isa_scans_narrow_mask(const GenInst *inst) {
    return inst->opcode == GEN_OPCODE_FBL && inst->src[0].type != GEN_TYPE_UD;
}

static inline bool isa_splits_evenly_at(const GenInst *inst, int64_t byte) {
    return isa_written_at(inst, inst->lanes / 2 - 1) < byte &&
            isa_written_at(inst, inst->lanes / 2) >= byte;
}

static inline bool isa_spoils_upper_dword(const GenInst *inst) {
    return isa_computes(inst) && inst->dst.file == GEN_FILE_GRF && !inst->dst.indirect &&
            isa_execution_bytes(inst) == 8 && (int64_t)gen_type_info[inst->dst.type].bytes < 8 &&
            inst->opcode == GEN_OPCODE_MOV &&
            (gen_type_info[inst->src[0].type].is_float || gen_type_info[inst->dst.type].is_float);
}

static inline bool isa_uses_accumulator(const GenInst *inst) {
    return isa_computes(inst) && (inst->acc_write || inst->opcode == GEN_OPCODE_MACL ||
            inst->dst.file == GEN_FILE_ACC ||
            (inst->src[0].file == GEN_FILE_ACC && isa_source_count(inst) > 0) ||
            (inst->src[1].file == GEN_FILE_ACC && isa_source_count(inst) > 1) ||
            (inst->src[2].file == GEN_FILE_ACC && isa_source_count(inst) > 2));
}

static inline bool isa_strays_from_accumulator(const GenTarget *target, const GenInst *inst) {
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

static inline int64_t isa_ternary_vstride(const GenOperand *s) {
    return term_least(s->vstride, 8);
}

static inline bool isa_widens_bytes(const GenInst *inst) {
    return gen_opcode_info[inst->opcode].logic || isa_is_shift(inst) ||
            inst->opcode == GEN_OPCODE_CMP || inst->opcode == GEN_OPCODE_SEL;
}

#endif
