/* From an instruction to its bytes.
 * Written by `make regen` from rules/: do not edit. */
#include <string.h>

#include "generated/isa_terms.h"

static const char *encode_ternary_to_align16_ivb(GenInst *inst) {
    inst->align16 = true;
    inst->dst.channels = GEN_CHANNELS_XYZW;
    for (int64_t s_index = 0, s_end = isa_source_count(inst); s_index < s_end; s_index++) {
        GenOperand *s = &inst->src[s_index];
        s->swizzle = GEN_SWIZZLE_XYZW;
        if (s->type == GEN_TYPE_DF && isa_is_scalar(s)) {
            s->swizzle = s->offset % 16 == 0 ? GEN_SWIZZLE_XYXY : GEN_SWIZZLE_ZWZW;
            s->offset = s->offset - s->offset % 16;
            s->vstride = 4;
        }
    }
    if (inst->lanes == 1) {
        inst->dst.channels = isa_lane_channels(inst,
                term_quotient(term_remainder(inst->dst.offset, isa_group_bytes(inst)),
                (int64_t)gen_type_info[inst->dst.type].bytes));
        inst->dst.offset = inst->dst.offset - term_remainder(inst->dst.offset,
                isa_group_bytes(inst));
        inst->lanes = isa_group_lanes(inst);
    }
    return NULL;
}

static const char *encode_count_halves_ivb(GenInst *inst) {
    inst->lanes = 2 * inst->lanes;
    if (!inst->align16) {
        if (inst->dst.type != GEN_TYPE_DF) {
            inst->dst.hstride = term_greatest(inst->dst.hstride / 2, 1);
        }
        for (int64_t s_index = 0, s_end = isa_source_count(inst); s_index < s_end; s_index++) {
            GenOperand *s = &inst->src[s_index];
            if (s->type == GEN_TYPE_DF) {
                s->vstride = 2 * s->vstride;
                s->width = 2 * s->width;
                s->hstride = 1;
            } else if (!isa_is_scalar(s)) {
                s->vstride = isa_stride(s);
                s->width = 2;
                s->hstride = 0;
            }
        }
    }
    return NULL;
}

static const char *encode_to_hardware_units_ivb(const GenTarget *target, GenInst *inst) {
    const char *fault;
    if (!isa_uses_flag(inst)) {
        inst->flag = 0;
    }
    if (inst->dst.file == GEN_FILE_NULL && inst->dst.hstride == 0) {
        inst->dst.hstride = 1;
    }
    if (gen_opcode_info[inst->opcode].form == GEN_FORM_JUMP) {
        inst->jip = (int64_t)inst->jip - isa_inst_size(inst);
    }
    if (gen_opcode_info[inst->opcode].form == GEN_FORM_TERNARY && !inst->align16 &&
            !isa_is_macro(inst) && !gen_target_in(target, 0x1c00 /* from icl */)) {
        if ((fault = encode_ternary_to_align16_ivb(inst)))
            return fault;
    }
    if (target->has_halved_doubles && isa_computes(inst) && isa_uses(inst, GEN_TYPE_DF)) {
        if ((fault = encode_count_halves_ivb(inst)))
            return fault;
    }
    return NULL;
}

static int64_t code_in_opcode_ivb(int64_t value) {
    switch (value) {
    case GEN_OPCODE_ILLEGAL: return 0;
    case GEN_OPCODE_MOV: return 1;
    case GEN_OPCODE_SEL: return 2;
    case GEN_OPCODE_MOVI: return 3;
    case GEN_OPCODE_NOT: return 4;
    case GEN_OPCODE_AND: return 5;
    case GEN_OPCODE_OR: return 6;
    case GEN_OPCODE_XOR: return 7;
    case GEN_OPCODE_SHR: return 8;
    case GEN_OPCODE_SHL: return 9;
    case GEN_OPCODE_ASR: return 12;
    case GEN_OPCODE_CMP: return 16;
    case GEN_OPCODE_CMPN: return 17;
    case GEN_OPCODE_F32TO16: return 19;
    case GEN_OPCODE_F16TO32: return 20;
    case GEN_OPCODE_BFREV: return 23;
    case GEN_OPCODE_BFE: return 24;
    case GEN_OPCODE_BFI1: return 25;
    case GEN_OPCODE_BFI2: return 26;
    case GEN_OPCODE_JMPI: return 32;
    case GEN_OPCODE_BRD: return 33;
    case GEN_OPCODE_IF: return 34;
    case GEN_OPCODE_BRC: return 35;
    case GEN_OPCODE_ELSE: return 36;
    case GEN_OPCODE_ENDIF: return 37;
    case GEN_OPCODE_WHILE: return 39;
    case GEN_OPCODE_BREAK: return 40;
    case GEN_OPCODE_CONT: return 41;
    case GEN_OPCODE_HALT: return 42;
    case GEN_OPCODE_CALL: return 44;
    case GEN_OPCODE_RET: return 45;
    case GEN_OPCODE_WAIT: return 48;
    case GEN_OPCODE_SEND: return 49;
    case GEN_OPCODE_SENDC: return 50;
    case GEN_OPCODE_MATH: return 56;
    case GEN_OPCODE_ADD: return 64;
    case GEN_OPCODE_MUL: return 65;
    case GEN_OPCODE_AVG: return 66;
    case GEN_OPCODE_FRC: return 67;
    case GEN_OPCODE_RNDU: return 68;
    case GEN_OPCODE_RNDD: return 69;
    case GEN_OPCODE_RNDE: return 70;
    case GEN_OPCODE_RNDZ: return 71;
    case GEN_OPCODE_MAC: return 72;
    case GEN_OPCODE_MACH: return 73;
    case GEN_OPCODE_LZD: return 74;
    case GEN_OPCODE_FBH: return 75;
    case GEN_OPCODE_FBL: return 76;
    case GEN_OPCODE_CBIT: return 77;
    case GEN_OPCODE_ADDC: return 78;
    case GEN_OPCODE_SUBB: return 79;
    case GEN_OPCODE_SAD2: return 80;
    case GEN_OPCODE_SADA2: return 81;
    case GEN_OPCODE_DP4: return 84;
    case GEN_OPCODE_DPH: return 85;
    case GEN_OPCODE_DP3: return 86;
    case GEN_OPCODE_DP2: return 87;
    case GEN_OPCODE_LINE: return 89;
    case GEN_OPCODE_PLN: return 90;
    case GEN_OPCODE_MAD: return 91;
    case GEN_OPCODE_LRP: return 92;
    case GEN_OPCODE_NOP: return 126;
    default: return -1;
    }
}

static int64_t code_in_condition_ivb(int64_t value) {
    switch (value) {
    case GEN_CONDITION_NONE: return 0;
    case GEN_CONDITION_EQ: return 1;
    case GEN_CONDITION_NE: return 2;
    case GEN_CONDITION_GT: return 3;
    case GEN_CONDITION_GE: return 4;
    case GEN_CONDITION_LT: return 5;
    case GEN_CONDITION_LE: return 6;
    case GEN_CONDITION_OV: return 8;
    case GEN_CONDITION_UN: return 9;
    default: return -1;
    }
}

static int64_t code_in_group_predicates_ivb(int64_t value) {
    switch (value) {
    case GEN_PREDICATE_NONE: return 0;
    case GEN_PREDICATE_NORMAL: return 1;
    case GEN_PREDICATE_X: return 2;
    case GEN_PREDICATE_Y: return 3;
    case GEN_PREDICATE_Z: return 4;
    case GEN_PREDICATE_W: return 5;
    case GEN_PREDICATE_ANY4H: return 6;
    case GEN_PREDICATE_ALL4H: return 7;
    default: return -1;
    }
}

static int64_t code_in_predicates_ivb(int64_t value) {
    switch (value) {
    case GEN_PREDICATE_NONE: return 0;
    case GEN_PREDICATE_NORMAL: return 1;
    case GEN_PREDICATE_ANYV: return 2;
    case GEN_PREDICATE_ALLV: return 3;
    case GEN_PREDICATE_ANY2H: return 4;
    case GEN_PREDICATE_ALL2H: return 5;
    case GEN_PREDICATE_ANY4H: return 6;
    case GEN_PREDICATE_ALL4H: return 7;
    case GEN_PREDICATE_ANY8H: return 8;
    case GEN_PREDICATE_ALL8H: return 9;
    case GEN_PREDICATE_ANY16H: return 10;
    case GEN_PREDICATE_ALL16H: return 11;
    case GEN_PREDICATE_ANY32H: return 12;
    case GEN_PREDICATE_ALL32H: return 13;
    default: return -1;
    }
}

static int64_t code_in_sizes_ivb(int64_t value) {
    switch (value) {
    case 1: return 0;
    case 2: return 1;
    case 4: return 2;
    case 8: return 3;
    case 16: return 4;
    case 32: return 5;
    default: return -1;
    }
}

static int64_t code_in_thread_controls_ivb(int64_t value) {
    switch (value) {
    case GEN_THREAD_CONTROL_NORMAL: return 0;
    case GEN_THREAD_CONTROL_ATOMIC: return 1;
    case GEN_THREAD_CONTROL_SWITCH: return 2;
    default: return -1;
    }
}

static const char *encode_controls_ivb(GenInst *inst, uint32_t *native) {
    if (gen_opcode_info[inst->opcode].form == GEN_FORM_MATH) {
        if (!bits_put(native, 24, 4, inst->function))
            return "the field function cannot hold its value";
    } else if (isa_is_send(inst)) {
        if (!bits_put(native, 24, 4, inst->message.sfid))
            return "the field sfid cannot hold its value";
    } else if (isa_computes(inst)) {
        if (!bits_put(native, 24, 4, code_in_condition_ivb(inst->condition)))
            return "no such conditional modifier";
    }
    if (isa_is_macro(inst)) {
        bits_put(native, 8, 1, true);
    } else {
        bits_put(native, 8, 1, inst->align16);
    }
    if (inst->align16 || isa_is_macro(inst)) {
        if (!bits_put(native, 16, 4, code_in_group_predicates_ivb(inst->predicate)))
            return "Align16 has no such predicate";
    } else {
        if (!bits_put(native, 16, 4, code_in_predicates_ivb(inst->predicate)))
            return "Align1 has no such predicate";
    }
    bits_put(native, 20, 1, inst->predicate_inverted);
    if (!bits_put(native, 21, 3, code_in_sizes_ivb(inst->lanes)))
        return "the execution size must be 1, 2, 4, 8, 16 or 32";
    {
        uint64_t whole = bits_divide(inst->first_lane, 4);
        if (whole >> 3)
            return "the field first_lane cannot hold its value";
        bits_put(native, 12, 2, whole >> 1);
        bits_put(native, 47, 1, whole >> 0);
    }
    bits_put(native, 9, 1, inst->no_mask);
    bits_put(native, 11, 1, inst->no_dependency_check);
    bits_put(native, 10, 1, inst->no_dependency_clear);
    if (!bits_put(native, 14, 2, code_in_thread_controls_ivb(inst->thread_control)))
        return "the field thread_control cannot hold its value";
    bits_put(native, 31, 1, inst->saturate);
    if (gen_opcode_info[inst->opcode].form == GEN_FORM_BRANCH ||
            gen_opcode_info[inst->opcode].form == GEN_FORM_FORK) {
        if (inst->branch_control)
            return "the target has no field branch_control";
    } else {
        bits_put(native, 28, 1, inst->acc_write);
    }
    return NULL;
}

static int64_t code_in_ternary_types_ivb(int64_t value) {
    switch (value) {
    case GEN_TYPE_F: return 0;
    case GEN_TYPE_D: return 1;
    case GEN_TYPE_UD: return 2;
    case GEN_TYPE_DF: return 3;
    default: return -1;
    }
}

static const char *encode_ternary_source_t0_ivb(GenInst *inst, uint32_t *native, GenOperand *s) {
    if (!bits_put(native, 76, 8, s->reg))
        return "the field t0_reg cannot hold its value";
    if (!bits_put(native, 73, 3, bits_divide(s->offset, 4)))
        return "the field t0_offset cannot hold its value";
    bits_put(native, 37, 1, s->negate);
    bits_put(native, 36, 1, s->absolute);
    if (s->vstride == 0) {
        bits_put(native, 64, 1, 1);
    } else {
        bits_put(native, 64, 1, 0);
    }
    if (isa_is_macro(inst)) {
        if (!bits_put(native, 65, 4, s->macro_acc))
            return "the field t0_macro_acc cannot hold its value";
    } else {
        if (!bits_put(native, 65, 8, s->swizzle))
            return "the field t0_swizzle cannot hold its value";
    }
    return NULL;
}

static const char *encode_ternary_source_t1_ivb(GenInst *inst, uint32_t *native, GenOperand *s) {
    if (!bits_put(native, 97, 8, s->reg))
        return "the field t1_reg cannot hold its value";
    {
        uint64_t whole = bits_divide(s->offset, 4);
        if (whole >> 3)
            return "the field t1_offset cannot hold its value";
        bits_put(native, 94, 2, whole >> 0);
        bits_put(native, 96, 1, whole >> 2);
    }
    bits_put(native, 39, 1, s->negate);
    bits_put(native, 38, 1, s->absolute);
    if (s->vstride == 0) {
        bits_put(native, 85, 1, 1);
    } else {
        bits_put(native, 85, 1, 0);
    }
    if (isa_is_macro(inst)) {
        if (!bits_put(native, 86, 4, s->macro_acc))
            return "the field t1_macro_acc cannot hold its value";
    } else {
        if (!bits_put(native, 86, 8, s->swizzle))
            return "the field t1_swizzle cannot hold its value";
    }
    return NULL;
}

static const char *encode_ternary_source_t2_ivb(GenInst *inst, uint32_t *native, GenOperand *s) {
    if (!bits_put(native, 118, 8, s->reg))
        return "the field t2_reg cannot hold its value";
    if (!bits_put(native, 115, 3, bits_divide(s->offset, 4)))
        return "the field t2_offset cannot hold its value";
    bits_put(native, 41, 1, s->negate);
    bits_put(native, 40, 1, s->absolute);
    if (s->vstride == 0) {
        bits_put(native, 106, 1, 1);
    } else {
        bits_put(native, 106, 1, 0);
    }
    if (isa_is_macro(inst)) {
        if (!bits_put(native, 107, 4, s->macro_acc))
            return "the field t2_macro_acc cannot hold its value";
    } else {
        if (!bits_put(native, 107, 8, s->swizzle))
            return "the field t2_swizzle cannot hold its value";
    }
    return NULL;
}

static const char *encode_ternary_operands_ivb(GenInst *inst, uint32_t *native) {
    const char *fault;
    if (!bits_put(native, 56, 8, inst->dst.reg))
        return "the field t_dst_reg cannot hold its value";
    if (!bits_put(native, 53, 3, bits_divide(inst->dst.offset, 4)))
        return "the field t_dst_offset cannot hold its value";
    if (isa_is_macro(inst)) {
        if (!bits_put(native, 49, 4, inst->dst.macro_acc))
            return "the field t_dst_channels cannot hold its value";
    } else {
        if (!bits_put(native, 49, 4, inst->dst.channels))
            return "the field t_dst_channels cannot hold its value";
    }
    if (!bits_put(native, 44, 2, code_in_ternary_types_ivb(inst->dst.type)))
        return "three-source instructions lack this type";
    if (!bits_put(native, 42, 2, code_in_ternary_types_ivb(inst->src[0].type)))
        return "three-source instructions lack this type";
    if ((fault = encode_ternary_source_t0_ivb(inst, native, &inst->src[0])))
        return fault;
    if ((fault = encode_ternary_source_t1_ivb(inst, native, &inst->src[1])))
        return fault;
    if ((fault = encode_ternary_source_t2_ivb(inst, native, &inst->src[2])))
        return fault;
    return NULL;
}

static int64_t code_in_register_types_ivb(int64_t value) {
    switch (value) {
    case GEN_TYPE_UD: return 0;
    case GEN_TYPE_D: return 1;
    case GEN_TYPE_UW: return 2;
    case GEN_TYPE_W: return 3;
    case GEN_TYPE_UB: return 4;
    case GEN_TYPE_B: return 5;
    case GEN_TYPE_DF: return 6;
    case GEN_TYPE_F: return 7;
    default: return -1;
    }
}

static const char *encode_indirect_register_dst_ivb(uint32_t *native, GenOperand *o) {
    if (!bits_put(native, 34, 3, code_in_register_types_ivb(o->type)))
        return "no register has this type on the target";
    if (o->file == GEN_FILE_GRF) {
        bits_put(native, 32, 2, 1);
    } else {
        return "the field dst_file has no code for this";
    }
    if (!bits_put(native, 58, 3, o->address_subreg))
        return "the field dst_subreg cannot hold its value";
    return NULL;
}

static int64_t code_in_architecture_files_ivb(int64_t value) {
    switch (value) {
    case GEN_FILE_NULL: return 0;
    case GEN_FILE_ADDRESS: return 1;
    case GEN_FILE_ACC: return 2;
    case GEN_FILE_FLAG: return 3;
    case GEN_FILE_CHANNEL_ENABLE: return 4;
    case GEN_FILE_STACK_POINTER: return 6;
    case GEN_FILE_STATE: return 7;
    case GEN_FILE_CONTROL: return 8;
    case GEN_FILE_NOTIFICATION: return 9;
    case GEN_FILE_IP: return 10;
    case GEN_FILE_THREAD_DEPENDENCY: return 11;
    case GEN_FILE_TIMESTAMP: return 12;
    default: return -1;
    }
}

static const char *encode_register_dst_ivb(uint32_t *native, GenOperand *o) {
    if (!bits_put(native, 34, 3, code_in_register_types_ivb(o->type)))
        return "no register has this type on the target";
    if (o->file == GEN_FILE_GRF) {
        bits_put(native, 32, 2, 1);
        if (!bits_put(native, 53, 8, o->reg))
            return "the field dst_reg cannot hold its value";
    } else {
        bits_put(native, 32, 2, 0);
        if (!bits_put(native, 57, 4, code_in_architecture_files_ivb(o->file)))
            return "this operand cannot be in this file";
        if (!bits_put(native, 53, 4, o->reg))
            return "the field dst_arf_reg cannot hold its value";
    }
    return NULL;
}

static const char *encode_group_dst_ivb(uint32_t *native, GenOperand *o) {
    const char *fault;
    bits_put(native, 63, 1, o->indirect);
    if (o->indirect) {
        if ((fault = encode_indirect_register_dst_ivb(native, o)))
            return fault;
        if (!bits_put(native, 52, 6, bits_wrap(bits_divide(o->address_offset, 16), 6)))
            return "the field dst_group_bias cannot hold its value";
    } else {
        if ((fault = encode_register_dst_ivb(native, o)))
            return fault;
        if (!bits_put(native, 52, 1, bits_divide(o->offset, 16)))
            return "the field dst_half cannot hold its value";
    }
    return NULL;
}

static const char *encode_element_dst_ivb(uint32_t *native, GenOperand *o) {
    const char *fault;
    bits_put(native, 63, 1, o->indirect);
    if (o->indirect) {
        if ((fault = encode_indirect_register_dst_ivb(native, o)))
            return fault;
        if (!bits_put(native, 48, 10, bits_wrap(o->address_offset, 10)))
            return "the field dst_bias cannot hold its value";
    } else {
        if ((fault = encode_register_dst_ivb(native, o)))
            return fault;
        if (!bits_put(native, 48, 5, o->offset))
            return "the field dst_offset cannot hold its value";
    }
    return NULL;
}

static int64_t code_in_hstrides_ivb(int64_t value) {
    switch (value) {
    case 0: return 0;
    case 1: return 1;
    case 2: return 2;
    case 4: return 3;
    default: return -1;
    }
}

static const char *encode_destination_ivb(GenInst *inst, uint32_t *native) {
    const char *fault;
    if (inst->align16) {
        if ((fault = encode_group_dst_ivb(native, &inst->dst)))
            return fault;
        if (!bits_put(native, 48, 4, inst->dst.channels))
            return "the field dst_channels cannot hold its value";
    } else {
        if ((fault = encode_element_dst_ivb(native, &inst->dst)))
            return fault;
    }
    if (!bits_put(native, 61, 2, code_in_hstrides_ivb(inst->dst.hstride)))
        return "the field dst_hstride cannot hold its value";
    return NULL;
}

static int64_t code_in_immediate_types_ivb(int64_t value) {
    switch (value) {
    case GEN_TYPE_UD: return 0;
    case GEN_TYPE_D: return 1;
    case GEN_TYPE_UW: return 2;
    case GEN_TYPE_W: return 3;
    case GEN_TYPE_UV: return 4;
    case GEN_TYPE_VF: return 5;
    case GEN_TYPE_V: return 6;
    case GEN_TYPE_F: return 7;
    default: return -1;
    }
}

static const char *encode_register_src0_ivb(uint32_t *native, GenOperand *o) {
    if (!bits_put(native, 39, 3, code_in_register_types_ivb(o->type)))
        return "no register has this type on the target";
    if (o->file == GEN_FILE_GRF) {
        bits_put(native, 37, 2, 1);
        if (!bits_put(native, 69, 8, o->reg))
            return "the field src0_reg cannot hold its value";
    } else {
        bits_put(native, 37, 2, 0);
        if (!bits_put(native, 73, 4, code_in_architecture_files_ivb(o->file)))
            return "this operand cannot be in this file";
        if (!bits_put(native, 69, 4, o->reg))
            return "the field src0_arf_reg cannot hold its value";
    }
    return NULL;
}

static int64_t code_in_vstrides_ivb(int64_t value) {
    switch (value) {
    case 0: return 0;
    case 1: return 1;
    case 2: return 2;
    case 4: return 3;
    case 8: return 4;
    case 16: return 5;
    case 32: return 6;
    default: return -1;
    }
}

static const char *encode_macro_source_src0_ivb(uint32_t *native, GenOperand *s) {
    const char *fault;
    if ((fault = encode_register_src0_ivb(native, s)))
        return fault;
    if (!bits_put(native, 68, 1, bits_divide(s->offset, 16)))
        return "the field src0_half cannot hold its value";
    bits_put(native, 78, 1, s->negate);
    bits_put(native, 77, 1, s->absolute);
    if (!bits_put(native, 64, 4, s->macro_acc))
        return "the field src0_macro_acc cannot hold its value";
    if (!bits_put(native, 85, 4, code_in_vstrides_ivb(term_quotient(16,
            (int64_t)gen_type_info[s->type].bytes))))
        return "the field src0_vstride cannot hold its value";
    return NULL;
}

static const char *encode_register_src1_ivb(uint32_t *native, GenOperand *o) {
    if (!bits_put(native, 44, 3, code_in_register_types_ivb(o->type)))
        return "no register has this type on the target";
    if (o->file == GEN_FILE_GRF) {
        bits_put(native, 42, 2, 1);
        if (!bits_put(native, 101, 8, o->reg))
            return "the field src1_reg cannot hold its value";
    } else {
        bits_put(native, 42, 2, 0);
        if (!bits_put(native, 105, 4, code_in_architecture_files_ivb(o->file)))
            return "this operand cannot be in this file";
        if (!bits_put(native, 101, 4, o->reg))
            return "the field src1_arf_reg cannot hold its value";
    }
    return NULL;
}

static const char *encode_macro_source_src1_ivb(uint32_t *native, GenOperand *s) {
    const char *fault;
    if ((fault = encode_register_src1_ivb(native, s)))
        return fault;
    if (!bits_put(native, 100, 1, bits_divide(s->offset, 16)))
        return "the field src1_half cannot hold its value";
    bits_put(native, 110, 1, s->negate);
    bits_put(native, 109, 1, s->absolute);
    if (!bits_put(native, 96, 4, s->macro_acc))
        return "the field src1_macro_acc cannot hold its value";
    if (!bits_put(native, 117, 4, code_in_vstrides_ivb(term_quotient(16,
            (int64_t)gen_type_info[s->type].bytes))))
        return "the field src1_vstride cannot hold its value";
    return NULL;
}

static const char *encode_macro_operands_ivb(GenInst *inst, uint32_t *native) {
    const char *fault;
    if ((fault = encode_register_dst_ivb(native, &inst->dst)))
        return fault;
    if (!bits_put(native, 52, 1, bits_divide(inst->dst.offset, 16)))
        return "the field dst_half cannot hold its value";
    if (!bits_put(native, 48, 4, inst->dst.macro_acc))
        return "the field dst_macro_acc cannot hold its value";
    if ((fault = encode_macro_source_src0_ivb(native, &inst->src[0])))
        return fault;
    if (isa_source_count(inst) == 2) {
        if ((fault = encode_macro_source_src1_ivb(native, &inst->src[1])))
            return fault;
    }
    return NULL;
}

static const char *encode_narrow_immediate_ivb(uint32_t *native, GenOperand *s) {
    if ((int64_t)gen_type_info[s->type].bytes == 2 && !gen_type_info[s->type].is_vector) {
        if (!bits_put(native, 96, 16, s->imm))
            return "the field imm_low cannot hold its value";
        if (!bits_put(native, 112, 16, s->imm))
            return "the field imm_high cannot hold its value";
    } else {
        if (!bits_put(native, 96, 32, s->imm))
            return "the field imm32 cannot hold its value";
    }
    return NULL;
}

static const char *encode_indirect_register_src0_ivb(uint32_t *native, GenOperand *o) {
    if (!bits_put(native, 39, 3, code_in_register_types_ivb(o->type)))
        return "no register has this type on the target";
    if (o->file == GEN_FILE_GRF) {
        bits_put(native, 37, 2, 1);
    } else {
        return "the field src0_file has no code for this";
    }
    if (!bits_put(native, 74, 3, o->address_subreg))
        return "the field src0_subreg cannot hold its value";
    return NULL;
}

static const char *encode_group_src0_ivb(uint32_t *native, GenOperand *o) {
    const char *fault;
    bits_put(native, 79, 1, o->indirect);
    if (o->indirect) {
        if ((fault = encode_indirect_register_src0_ivb(native, o)))
            return fault;
        if (!bits_put(native, 68, 6, bits_wrap(bits_divide(o->address_offset, 16), 6)))
            return "the field src0_group_bias cannot hold its value";
    } else {
        if ((fault = encode_register_src0_ivb(native, o)))
            return fault;
        if (!bits_put(native, 68, 1, bits_divide(o->offset, 16)))
            return "the field src0_half cannot hold its value";
    }
    return NULL;
}

static const char *encode_element_src0_ivb(uint32_t *native, GenOperand *o) {
    const char *fault;
    bits_put(native, 79, 1, o->indirect);
    if (o->indirect) {
        if ((fault = encode_indirect_register_src0_ivb(native, o)))
            return fault;
        if (!bits_put(native, 64, 10, bits_wrap(o->address_offset, 10)))
            return "the field src0_bias cannot hold its value";
    } else {
        if ((fault = encode_register_src0_ivb(native, o)))
            return fault;
        if (!bits_put(native, 64, 5, o->offset))
            return "the field src0_offset cannot hold its value";
    }
    return NULL;
}

static int64_t code_in_widths_ivb(int64_t value) {
    switch (value) {
    case 1: return 0;
    case 2: return 1;
    case 4: return 2;
    case 8: return 3;
    case 16: return 4;
    default: return -1;
    }
}

static const char *encode_source_src0_ivb(GenInst *inst, uint32_t *native, GenOperand *s) {
    const char *fault;
    bits_put(native, 78, 1, s->negate);
    bits_put(native, 77, 1, s->absolute);
    if (inst->align16) {
        if ((fault = encode_group_src0_ivb(native, s)))
            return fault;
        if (!bits_put(native, 85, 4, code_in_vstrides_ivb(s->vstride)))
            return "the field src0_vstride cannot hold its value";
        {
            uint64_t whole = s->swizzle;
            if (whole >> 8)
                return "the field src0_swizzle cannot hold its value";
            bits_put(native, 80, 4, whole >> 4);
            bits_put(native, 64, 4, whole >> 0);
        }
    } else {
        if ((fault = encode_element_src0_ivb(native, s)))
            return fault;
        if (s->address_per_row == true) {
            bits_put(native, 85, 4, 15);
        } else {
            if (!bits_put(native, 85, 4, code_in_vstrides_ivb(s->vstride)))
                return "the field src0_vstride cannot hold its value";
        }
        if (!bits_put(native, 82, 3, code_in_widths_ivb(s->width)))
            return "the field src0_width cannot hold its value";
        if (!bits_put(native, 80, 2, code_in_hstrides_ivb(s->hstride)))
            return "the field src0_hstride cannot hold its value";
    }
    return NULL;
}

static const char *encode_indirect_register_src1_ivb(uint32_t *native, GenOperand *o) {
    if (!bits_put(native, 44, 3, code_in_register_types_ivb(o->type)))
        return "no register has this type on the target";
    if (o->file == GEN_FILE_GRF) {
        bits_put(native, 42, 2, 1);
    } else {
        return "the field src1_file has no code for this";
    }
    if (!bits_put(native, 106, 3, o->address_subreg))
        return "the field src1_subreg cannot hold its value";
    return NULL;
}

static const char *encode_group_src1_ivb(uint32_t *native, GenOperand *o) {
    const char *fault;
    bits_put(native, 111, 1, o->indirect);
    if (o->indirect) {
        if ((fault = encode_indirect_register_src1_ivb(native, o)))
            return fault;
        if (!bits_put(native, 100, 6, bits_wrap(bits_divide(o->address_offset, 16), 6)))
            return "the field src1_group_bias cannot hold its value";
    } else {
        if ((fault = encode_register_src1_ivb(native, o)))
            return fault;
        if (!bits_put(native, 100, 1, bits_divide(o->offset, 16)))
            return "the field src1_half cannot hold its value";
    }
    return NULL;
}

static const char *encode_element_src1_ivb(uint32_t *native, GenOperand *o) {
    const char *fault;
    bits_put(native, 111, 1, o->indirect);
    if (o->indirect) {
        if ((fault = encode_indirect_register_src1_ivb(native, o)))
            return fault;
        if (!bits_put(native, 96, 10, bits_wrap(o->address_offset, 10)))
            return "the field src1_bias cannot hold its value";
    } else {
        if ((fault = encode_register_src1_ivb(native, o)))
            return fault;
        if (!bits_put(native, 96, 5, o->offset))
            return "the field src1_offset cannot hold its value";
    }
    return NULL;
}

static const char *encode_source_src1_ivb(GenInst *inst, uint32_t *native, GenOperand *s) {
    const char *fault;
    bits_put(native, 110, 1, s->negate);
    bits_put(native, 109, 1, s->absolute);
    if (inst->align16) {
        if ((fault = encode_group_src1_ivb(native, s)))
            return fault;
        if (!bits_put(native, 117, 4, code_in_vstrides_ivb(s->vstride)))
            return "the field src1_vstride cannot hold its value";
        {
            uint64_t whole = s->swizzle;
            if (whole >> 8)
                return "the field src1_swizzle cannot hold its value";
            bits_put(native, 112, 4, whole >> 4);
            bits_put(native, 96, 4, whole >> 0);
        }
    } else {
        if ((fault = encode_element_src1_ivb(native, s)))
            return fault;
        if (s->address_per_row == true) {
            bits_put(native, 117, 4, 15);
        } else {
            if (!bits_put(native, 117, 4, code_in_vstrides_ivb(s->vstride)))
                return "the field src1_vstride cannot hold its value";
        }
        if (!bits_put(native, 114, 3, code_in_widths_ivb(s->width)))
            return "the field src1_width cannot hold its value";
        if (!bits_put(native, 112, 2, code_in_hstrides_ivb(s->hstride)))
            return "the field src1_hstride cannot hold its value";
    }
    return NULL;
}

static const char *encode_sources_ivb(GenInst *inst, uint32_t *native) {
    const char *fault;
    if (isa_source_count(inst) == 1) {
        if (inst->src[0].file == GEN_FILE_IMM) {
            bits_put(native, 37, 2, 3);
            if (!bits_put(native, 39, 3, code_in_immediate_types_ivb(inst->src[0].type)))
                return "no immediate has this type";
            if ((fault = encode_narrow_immediate_ivb(native, &inst->src[0])))
                return fault;
        } else {
            if ((fault = encode_source_src0_ivb(inst, native, &inst->src[0])))
                return fault;
        }
    } else {
        if ((fault = encode_source_src0_ivb(inst, native, &inst->src[0])))
            return fault;
        if (inst->src[1].file == GEN_FILE_IMM) {
            bits_put(native, 42, 2, 3);
            if (!bits_put(native, 44, 3, code_in_immediate_types_ivb(inst->src[1].type)))
                return "no immediate has this type";
            if ((fault = encode_narrow_immediate_ivb(native, &inst->src[1])))
                return fault;
        } else {
            if ((fault = encode_source_src1_ivb(inst, native, &inst->src[1])))
                return fault;
        }
    }
    return NULL;
}

static const char *encode_send_operands_ivb(GenInst *inst, uint32_t *native) {
    const char *fault;
    if ((fault = encode_register_dst_ivb(native, &inst->dst)))
        return fault;
    if (!bits_put(native, 61, 2, code_in_hstrides_ivb(1)))
        return "the field dst_hstride cannot hold its value";
    if ((fault = encode_register_src0_ivb(native, &inst->src[0])))
        return fault;
    if (inst->src[0].indirect == false) {
        bits_put(native, 79, 1, 0);
    } else {
        return "the field src0_indirect has no code for this";
    }
    if (inst->message.extended_function)
        return "the target has no field extended_function";
    bits_put(native, 127, 1, inst->message.end_of_thread);
    if (inst->message.descriptor_in_register == false) {
        bits_put(native, 42, 2, 3);
        if (!bits_put(native, 96, 31, inst->message.descriptor))
            return "the field descriptor cannot hold its value";
    } else if (inst->message.descriptor_in_register == true) {
        bits_put(native, 42, 2, 0);
        if (!bits_put(native, 105, 4, code_in_architecture_files_ivb(GEN_FILE_ADDRESS)))
            return "the field src1_arf cannot hold its value";
    } else {
        return "the field src1_file has no code for this";
    }
    return NULL;
}

static const char *encode_distance_ivb(GenInst *inst, uint32_t *native) {
    const char *fault;
    if (inst->src[0].file == GEN_FILE_NULL) {
        bits_put(native, 42, 2, 3);
        if (!bits_put(native, 44, 3, code_in_immediate_types_ivb(GEN_TYPE_D)))
            return "the field src1_type cannot hold its value";
        if (!bits_put(native, 96, 16, bits_wrap(bits_divide(inst->jip, 8), 16)))
            return "the jump is too long";
    } else {
        if ((fault = encode_element_src1_ivb(native, &inst->src[0])))
            return fault;
    }
    return NULL;
}

static const char *encode_pair_region_ivb(uint32_t *native) {
    if (!bits_put(native, 85, 4, code_in_vstrides_ivb(2)))
        return "the field src0_vstride cannot hold its value";
    if (!bits_put(native, 82, 3, code_in_widths_ivb(2)))
        return "the field src0_width cannot hold its value";
    if (!bits_put(native, 80, 2, code_in_hstrides_ivb(1)))
        return "the field src0_hstride cannot hold its value";
    return NULL;
}

static const char *encode_immediate_slot_src1_ivb(uint32_t *native, GenType t) {
    if (!bits_put(native, 42, 2, 3))
        return "the field src1_file cannot hold its value";
    if (!bits_put(native, 44, 3, code_in_immediate_types_ivb(t)))
        return "the field src1_type cannot hold its value";
    return NULL;
}

static const char *encode_branch_operands_ivb(const GenTarget *target, GenInst *inst,
        uint32_t *native) {
    const char *fault;
    if (!bits_put(native, 34, 3, code_in_register_types_ivb(GEN_TYPE_D)))
        return "the field dst_type cannot hold its value";
    if (!bits_put(native, 39, 3, code_in_register_types_ivb(GEN_TYPE_D)))
        return "the field src0_type cannot hold its value";
    if ((fault = encode_immediate_slot_src1_ivb(native,
            (inst->opcode == GEN_OPCODE_BREAK || inst->opcode == GEN_OPCODE_CONT ||
            inst->opcode == GEN_OPCODE_HALT) ? GEN_TYPE_D : GEN_TYPE_W)))
        return fault;
    if (isa_has_uip(target, inst)) {
        if (!bits_put(native, 112, 16, bits_wrap(bits_divide(inst->uip, 8), 16)))
            return "the field uip cannot hold its value";
    }
    if (!bits_put(native, 96, 16, bits_wrap(bits_divide(inst->jip, 8), 16)))
        return "the jump is too long";
    return NULL;
}

static const char *encode_flow_operands_ivb(const GenTarget *target, GenInst *inst,
        uint32_t *native) {
    const char *fault;
    if (!bits_put(native, 61, 2, code_in_hstrides_ivb(1)))
        return "the field dst_hstride cannot hold its value";
    if (gen_opcode_info[inst->opcode].form == GEN_FORM_JUMP) {
        if (!bits_put(native, 57, 4, code_in_architecture_files_ivb(GEN_FILE_IP)))
            return "the field dst_arf cannot hold its value";
        if (!bits_put(native, 73, 4, code_in_architecture_files_ivb(GEN_FILE_IP)))
            return "the field src0_arf cannot hold its value";
        if ((fault = encode_distance_ivb(inst, native)))
            return fault;
    } else if (gen_opcode_info[inst->opcode].form == GEN_FORM_CALL) {
        if ((fault = encode_element_dst_ivb(native, &inst->dst)))
            return fault;
        if ((fault = encode_pair_region_ivb(native)))
            return fault;
        if ((fault = encode_distance_ivb(inst, native)))
            return fault;
    } else if (gen_opcode_info[inst->opcode].form == GEN_FORM_RETURN) {
        if ((fault = encode_element_src0_ivb(native, &inst->src[0])))
            return fault;
        if ((fault = encode_pair_region_ivb(native)))
            return fault;
    } else if (gen_opcode_info[inst->opcode].form == GEN_FORM_WAIT) {
        if ((fault = encode_element_src0_ivb(native, &inst->src[0])))
            return fault;
        if (!bits_put(native, 57, 4, code_in_architecture_files_ivb(GEN_FILE_NOTIFICATION)))
            return "the field dst_arf cannot hold its value";
        if (!bits_put(native, 53, 4, inst->src[0].reg))
            return "the field dst_arf_reg cannot hold its value";
        if (!bits_put(native, 48, 5, inst->src[0].offset))
            return "the field dst_offset cannot hold its value";
        if (!bits_put(native, 34, 3, code_in_register_types_ivb(inst->src[0].type)))
            return "the field dst_type cannot hold its value";
    } else {
        if ((fault = encode_branch_operands_ivb(target, inst, native)))
            return fault;
    }
    return NULL;
}

static const char *encode_operands_ivb(const GenTarget *target, GenInst *inst, uint32_t *native) {
    const char *fault;
    if (gen_opcode_info[inst->opcode].form == GEN_FORM_TERNARY) {
        if (!bits_put(native, 33, 2, inst->flag))
            return "the field t_flag cannot hold its value";
        if ((fault = encode_ternary_operands_ivb(inst, native)))
            return fault;
    } else if (!gen_target_in(target, 0x1ff8 /* from bdw */) && inst->opcode == GEN_OPCODE_DIM) {
        if ((fault = encode_destination_ivb(inst, native)))
            return fault;
        if (!bits_put(native, 37, 2, 3))
            return "the field src0_file cannot hold its value";
        if (!bits_put(native, 39, 3, code_in_immediate_types_ivb(inst->src[0].type)))
            return "the field src0_type cannot hold its value";
        {
            uint64_t whole = inst->src[0].imm;
            bits_put(native, 64, 32, whole >> 0);
            bits_put(native, 96, 32, whole >> 32);
        }
    } else {
        if (!bits_put(native, 89, 2, inst->flag))
            return "the field flag cannot hold its value";
        if (isa_is_macro(inst)) {
            if ((fault = encode_macro_operands_ivb(inst, native)))
                return fault;
        } else if (isa_computes(inst)) {
            if ((fault = encode_destination_ivb(inst, native)))
                return fault;
            if ((fault = encode_sources_ivb(inst, native)))
                return fault;
        } else if (gen_opcode_info[inst->opcode].form == GEN_FORM_SEND) {
            if ((fault = encode_send_operands_ivb(inst, native)))
                return fault;
        } else {
            if ((fault = encode_flow_operands_ivb(target, inst, native)))
                return fault;
        }
    }
    return NULL;
}

static const char *encode_all_ivb(const GenTarget *target, GenInst *inst, uint32_t *native) {
    const char *fault;
    if ((fault = encode_to_hardware_units_ivb(target, inst)))
        return fault;
    if (!bits_put(native, 0, 7, code_in_opcode_ivb(inst->opcode)))
        return "the target has no such opcode";
    bits_put(native, 30, 1, inst->breakpoint);
    if (gen_opcode_info[inst->opcode].form != GEN_FORM_BARE) {
        if ((fault = encode_controls_ivb(inst, native)))
            return fault;
        if ((fault = encode_operands_ivb(target, inst, native)))
            return fault;
    } else {
    }
    return NULL;
}

static const char *encode_to_hardware_units_hsw(const GenTarget *target, GenInst *inst) {
    const char *fault;
    if (!isa_uses_flag(inst)) {
        inst->flag = 0;
    }
    if (inst->dst.file == GEN_FILE_NULL && inst->dst.hstride == 0) {
        inst->dst.hstride = 1;
    }
    if (gen_opcode_info[inst->opcode].form == GEN_FORM_JUMP) {
        inst->jip = (int64_t)inst->jip - isa_inst_size(inst);
    }
    if (gen_opcode_info[inst->opcode].form == GEN_FORM_TERNARY && !inst->align16 &&
            !isa_is_macro(inst) && !gen_target_in(target, 0x1c00 /* from icl */)) {
        if ((fault = encode_ternary_to_align16_ivb(inst)))
            return fault;
    }
    return NULL;
}

static int64_t code_in_opcode_hsw(int64_t value) {
    switch (value) {
    case GEN_OPCODE_ILLEGAL: return 0;
    case GEN_OPCODE_MOV: return 1;
    case GEN_OPCODE_SEL: return 2;
    case GEN_OPCODE_MOVI: return 3;
    case GEN_OPCODE_NOT: return 4;
    case GEN_OPCODE_AND: return 5;
    case GEN_OPCODE_OR: return 6;
    case GEN_OPCODE_XOR: return 7;
    case GEN_OPCODE_SHR: return 8;
    case GEN_OPCODE_SHL: return 9;
    case GEN_OPCODE_DIM: return 10;
    case GEN_OPCODE_ASR: return 12;
    case GEN_OPCODE_CMP: return 16;
    case GEN_OPCODE_CMPN: return 17;
    case GEN_OPCODE_F32TO16: return 19;
    case GEN_OPCODE_F16TO32: return 20;
    case GEN_OPCODE_BFREV: return 23;
    case GEN_OPCODE_BFE: return 24;
    case GEN_OPCODE_BFI1: return 25;
    case GEN_OPCODE_BFI2: return 26;
    case GEN_OPCODE_JMPI: return 32;
    case GEN_OPCODE_BRD: return 33;
    case GEN_OPCODE_IF: return 34;
    case GEN_OPCODE_BRC: return 35;
    case GEN_OPCODE_ELSE: return 36;
    case GEN_OPCODE_ENDIF: return 37;
    case GEN_OPCODE_WHILE: return 39;
    case GEN_OPCODE_BREAK: return 40;
    case GEN_OPCODE_CONT: return 41;
    case GEN_OPCODE_HALT: return 42;
    case GEN_OPCODE_CALLA: return 43;
    case GEN_OPCODE_CALL: return 44;
    case GEN_OPCODE_RET: return 45;
    case GEN_OPCODE_WAIT: return 48;
    case GEN_OPCODE_SEND: return 49;
    case GEN_OPCODE_SENDC: return 50;
    case GEN_OPCODE_MATH: return 56;
    case GEN_OPCODE_ADD: return 64;
    case GEN_OPCODE_MUL: return 65;
    case GEN_OPCODE_AVG: return 66;
    case GEN_OPCODE_FRC: return 67;
    case GEN_OPCODE_RNDU: return 68;
    case GEN_OPCODE_RNDD: return 69;
    case GEN_OPCODE_RNDE: return 70;
    case GEN_OPCODE_RNDZ: return 71;
    case GEN_OPCODE_MAC: return 72;
    case GEN_OPCODE_MACH: return 73;
    case GEN_OPCODE_LZD: return 74;
    case GEN_OPCODE_FBH: return 75;
    case GEN_OPCODE_FBL: return 76;
    case GEN_OPCODE_CBIT: return 77;
    case GEN_OPCODE_ADDC: return 78;
    case GEN_OPCODE_SUBB: return 79;
    case GEN_OPCODE_SAD2: return 80;
    case GEN_OPCODE_SADA2: return 81;
    case GEN_OPCODE_DP4: return 84;
    case GEN_OPCODE_DPH: return 85;
    case GEN_OPCODE_DP3: return 86;
    case GEN_OPCODE_DP2: return 87;
    case GEN_OPCODE_LINE: return 89;
    case GEN_OPCODE_PLN: return 90;
    case GEN_OPCODE_MAD: return 91;
    case GEN_OPCODE_LRP: return 92;
    case GEN_OPCODE_NOP: return 126;
    default: return -1;
    }
}

static const char *encode_distance_hsw(GenInst *inst, uint32_t *native) {
    const char *fault;
    if (inst->src[0].file == GEN_FILE_NULL) {
        bits_put(native, 42, 2, 3);
        if (!bits_put(native, 44, 3, code_in_immediate_types_ivb(GEN_TYPE_D)))
            return "the field src1_type cannot hold its value";
        if (!bits_put(native, 96, 32, bits_wrap(inst->jip, 32)))
            return "the jump is too long";
    } else {
        if ((fault = encode_element_src1_ivb(native, &inst->src[0])))
            return fault;
    }
    return NULL;
}

static const char *encode_flow_operands_hsw(const GenTarget *target, GenInst *inst,
        uint32_t *native) {
    const char *fault;
    if (!bits_put(native, 61, 2, code_in_hstrides_ivb(1)))
        return "the field dst_hstride cannot hold its value";
    if (gen_opcode_info[inst->opcode].form == GEN_FORM_JUMP) {
        if (!bits_put(native, 57, 4, code_in_architecture_files_ivb(GEN_FILE_IP)))
            return "the field dst_arf cannot hold its value";
        if (!bits_put(native, 73, 4, code_in_architecture_files_ivb(GEN_FILE_IP)))
            return "the field src0_arf cannot hold its value";
        if ((fault = encode_distance_hsw(inst, native)))
            return fault;
    } else if (gen_opcode_info[inst->opcode].form == GEN_FORM_CALL) {
        if ((fault = encode_element_dst_ivb(native, &inst->dst)))
            return fault;
        if ((fault = encode_pair_region_ivb(native)))
            return fault;
        if ((fault = encode_distance_hsw(inst, native)))
            return fault;
    } else if (gen_opcode_info[inst->opcode].form == GEN_FORM_RETURN) {
        if ((fault = encode_element_src0_ivb(native, &inst->src[0])))
            return fault;
        if ((fault = encode_pair_region_ivb(native)))
            return fault;
    } else if (gen_opcode_info[inst->opcode].form == GEN_FORM_WAIT) {
        if ((fault = encode_element_src0_ivb(native, &inst->src[0])))
            return fault;
        if (!bits_put(native, 57, 4, code_in_architecture_files_ivb(GEN_FILE_NOTIFICATION)))
            return "the field dst_arf cannot hold its value";
        if (!bits_put(native, 53, 4, inst->src[0].reg))
            return "the field dst_arf_reg cannot hold its value";
        if (!bits_put(native, 48, 5, inst->src[0].offset))
            return "the field dst_offset cannot hold its value";
        if (!bits_put(native, 34, 3, code_in_register_types_ivb(inst->src[0].type)))
            return "the field dst_type cannot hold its value";
    } else {
        if ((fault = encode_branch_operands_ivb(target, inst, native)))
            return fault;
    }
    return NULL;
}

static const char *encode_operands_hsw(const GenTarget *target, GenInst *inst, uint32_t *native) {
    const char *fault;
    if (gen_opcode_info[inst->opcode].form == GEN_FORM_TERNARY) {
        if (!bits_put(native, 33, 2, inst->flag))
            return "the field t_flag cannot hold its value";
        if ((fault = encode_ternary_operands_ivb(inst, native)))
            return fault;
    } else if (!gen_target_in(target, 0x1ff8 /* from bdw */) && inst->opcode == GEN_OPCODE_DIM) {
        if ((fault = encode_destination_ivb(inst, native)))
            return fault;
        if (!bits_put(native, 37, 2, 3))
            return "the field src0_file cannot hold its value";
        if (!bits_put(native, 39, 3, code_in_immediate_types_ivb(inst->src[0].type)))
            return "the field src0_type cannot hold its value";
        {
            uint64_t whole = inst->src[0].imm;
            bits_put(native, 64, 32, whole >> 0);
            bits_put(native, 96, 32, whole >> 32);
        }
    } else {
        if (!bits_put(native, 89, 2, inst->flag))
            return "the field flag cannot hold its value";
        if (isa_is_macro(inst)) {
            if ((fault = encode_macro_operands_ivb(inst, native)))
                return fault;
        } else if (isa_computes(inst)) {
            if ((fault = encode_destination_ivb(inst, native)))
                return fault;
            if ((fault = encode_sources_ivb(inst, native)))
                return fault;
        } else if (gen_opcode_info[inst->opcode].form == GEN_FORM_SEND) {
            if ((fault = encode_send_operands_ivb(inst, native)))
                return fault;
        } else {
            if ((fault = encode_flow_operands_hsw(target, inst, native)))
                return fault;
        }
    }
    return NULL;
}

static const char *encode_all_hsw(const GenTarget *target, GenInst *inst, uint32_t *native) {
    const char *fault;
    if ((fault = encode_to_hardware_units_hsw(target, inst)))
        return fault;
    if (!bits_put(native, 0, 7, code_in_opcode_hsw(inst->opcode)))
        return "the target has no such opcode";
    bits_put(native, 30, 1, inst->breakpoint);
    if (gen_opcode_info[inst->opcode].form != GEN_FORM_BARE) {
        if ((fault = encode_controls_ivb(inst, native)))
            return fault;
        if ((fault = encode_operands_hsw(target, inst, native)))
            return fault;
    } else {
    }
    return NULL;
}

static int64_t code_in_opcode_bdw(int64_t value) {
    switch (value) {
    case GEN_OPCODE_ILLEGAL: return 0;
    case GEN_OPCODE_MOV: return 1;
    case GEN_OPCODE_SEL: return 2;
    case GEN_OPCODE_MOVI: return 3;
    case GEN_OPCODE_NOT: return 4;
    case GEN_OPCODE_AND: return 5;
    case GEN_OPCODE_OR: return 6;
    case GEN_OPCODE_XOR: return 7;
    case GEN_OPCODE_SHR: return 8;
    case GEN_OPCODE_SHL: return 9;
    case GEN_OPCODE_SMOV: return 10;
    case GEN_OPCODE_ASR: return 12;
    case GEN_OPCODE_CMP: return 16;
    case GEN_OPCODE_CMPN: return 17;
    case GEN_OPCODE_CSEL: return 18;
    case GEN_OPCODE_BFREV: return 23;
    case GEN_OPCODE_BFE: return 24;
    case GEN_OPCODE_BFI1: return 25;
    case GEN_OPCODE_BFI2: return 26;
    case GEN_OPCODE_JMPI: return 32;
    case GEN_OPCODE_BRD: return 33;
    case GEN_OPCODE_IF: return 34;
    case GEN_OPCODE_BRC: return 35;
    case GEN_OPCODE_ELSE: return 36;
    case GEN_OPCODE_ENDIF: return 37;
    case GEN_OPCODE_WHILE: return 39;
    case GEN_OPCODE_BREAK: return 40;
    case GEN_OPCODE_CONT: return 41;
    case GEN_OPCODE_HALT: return 42;
    case GEN_OPCODE_CALLA: return 43;
    case GEN_OPCODE_CALL: return 44;
    case GEN_OPCODE_RET: return 45;
    case GEN_OPCODE_GOTO: return 46;
    case GEN_OPCODE_JOIN: return 47;
    case GEN_OPCODE_WAIT: return 48;
    case GEN_OPCODE_SEND: return 49;
    case GEN_OPCODE_SENDC: return 50;
    case GEN_OPCODE_MATH: return 56;
    case GEN_OPCODE_ADD: return 64;
    case GEN_OPCODE_MUL: return 65;
    case GEN_OPCODE_AVG: return 66;
    case GEN_OPCODE_FRC: return 67;
    case GEN_OPCODE_RNDU: return 68;
    case GEN_OPCODE_RNDD: return 69;
    case GEN_OPCODE_RNDE: return 70;
    case GEN_OPCODE_RNDZ: return 71;
    case GEN_OPCODE_MAC: return 72;
    case GEN_OPCODE_MACH: return 73;
    case GEN_OPCODE_LZD: return 74;
    case GEN_OPCODE_FBH: return 75;
    case GEN_OPCODE_FBL: return 76;
    case GEN_OPCODE_CBIT: return 77;
    case GEN_OPCODE_ADDC: return 78;
    case GEN_OPCODE_SUBB: return 79;
    case GEN_OPCODE_SAD2: return 80;
    case GEN_OPCODE_SADA2: return 81;
    case GEN_OPCODE_DP4: return 84;
    case GEN_OPCODE_DPH: return 85;
    case GEN_OPCODE_DP3: return 86;
    case GEN_OPCODE_DP2: return 87;
    case GEN_OPCODE_LINE: return 89;
    case GEN_OPCODE_PLN: return 90;
    case GEN_OPCODE_MAD: return 91;
    case GEN_OPCODE_LRP: return 92;
    case GEN_OPCODE_MADM: return 93;
    case GEN_OPCODE_NOP: return 126;
    default: return -1;
    }
}

static const char *encode_controls_bdw(GenInst *inst, uint32_t *native) {
    if (gen_opcode_info[inst->opcode].form == GEN_FORM_MATH) {
        if (!bits_put(native, 24, 4, inst->function))
            return "the field function cannot hold its value";
    } else if (isa_is_send(inst)) {
        if (!bits_put(native, 24, 4, inst->message.sfid))
            return "the field sfid cannot hold its value";
    } else if (isa_computes(inst)) {
        if (!bits_put(native, 24, 4, code_in_condition_ivb(inst->condition)))
            return "no such conditional modifier";
    }
    if (isa_is_macro(inst)) {
        bits_put(native, 8, 1, true);
    } else {
        bits_put(native, 8, 1, inst->align16);
    }
    if (inst->align16 || isa_is_macro(inst)) {
        if (!bits_put(native, 16, 4, code_in_group_predicates_ivb(inst->predicate)))
            return "Align16 has no such predicate";
    } else {
        if (!bits_put(native, 16, 4, code_in_predicates_ivb(inst->predicate)))
            return "Align1 has no such predicate";
    }
    bits_put(native, 20, 1, inst->predicate_inverted);
    if (!bits_put(native, 21, 3, code_in_sizes_ivb(inst->lanes)))
        return "the execution size must be 1, 2, 4, 8, 16 or 32";
    if (!bits_put(native, 11, 3, bits_divide(inst->first_lane, 4)))
        return "the field first_lane cannot hold its value";
    bits_put(native, 34, 1, inst->no_mask);
    bits_put(native, 10, 1, inst->no_dependency_check);
    bits_put(native, 9, 1, inst->no_dependency_clear);
    if (!bits_put(native, 14, 2, code_in_thread_controls_ivb(inst->thread_control)))
        return "the field thread_control cannot hold its value";
    bits_put(native, 31, 1, inst->saturate);
    if (gen_opcode_info[inst->opcode].form == GEN_FORM_BRANCH ||
            gen_opcode_info[inst->opcode].form == GEN_FORM_FORK) {
        bits_put(native, 28, 1, inst->branch_control);
    } else {
        bits_put(native, 28, 1, inst->acc_write);
    }
    return NULL;
}

static int64_t code_in_ternary_types_bdw(int64_t value) {
    switch (value) {
    case GEN_TYPE_F: return 0;
    case GEN_TYPE_D: return 1;
    case GEN_TYPE_UD: return 2;
    case GEN_TYPE_DF: return 3;
    case GEN_TYPE_HF: return 4;
    default: return -1;
    }
}

static const char *encode_ternary_source_t0_bdw(GenInst *inst, uint32_t *native, GenOperand *s) {
    if (!bits_put(native, 76, 8, s->reg))
        return "the field t0_reg cannot hold its value";
    if (!bits_put(native, 73, 3, bits_divide(s->offset, 4)))
        return "the field t0_offset cannot hold its value";
    bits_put(native, 38, 1, s->negate);
    bits_put(native, 37, 1, s->absolute);
    if (s->vstride == 0) {
        bits_put(native, 64, 1, 1);
    } else {
        bits_put(native, 64, 1, 0);
    }
    if (isa_is_macro(inst)) {
        if (!bits_put(native, 65, 4, s->macro_acc))
            return "the field t0_macro_acc cannot hold its value";
    } else {
        if (!bits_put(native, 65, 8, s->swizzle))
            return "the field t0_swizzle cannot hold its value";
    }
    return NULL;
}

static const char *encode_ternary_source_t1_bdw(GenInst *inst, uint32_t *native, GenOperand *s) {
    if (!bits_put(native, 97, 8, s->reg))
        return "the field t1_reg cannot hold its value";
    {
        uint64_t whole = bits_divide(s->offset, 4);
        if (whole >> 3)
            return "the field t1_offset cannot hold its value";
        bits_put(native, 94, 2, whole >> 0);
        bits_put(native, 96, 1, whole >> 2);
    }
    bits_put(native, 40, 1, s->negate);
    bits_put(native, 39, 1, s->absolute);
    if (s->vstride == 0) {
        bits_put(native, 85, 1, 1);
    } else {
        bits_put(native, 85, 1, 0);
    }
    if (isa_is_macro(inst)) {
        if (!bits_put(native, 86, 4, s->macro_acc))
            return "the field t1_macro_acc cannot hold its value";
    } else {
        if (!bits_put(native, 86, 8, s->swizzle))
            return "the field t1_swizzle cannot hold its value";
    }
    return NULL;
}

static const char *encode_ternary_source_t2_bdw(GenInst *inst, uint32_t *native, GenOperand *s) {
    if (!bits_put(native, 118, 8, s->reg))
        return "the field t2_reg cannot hold its value";
    if (!bits_put(native, 115, 3, bits_divide(s->offset, 4)))
        return "the field t2_offset cannot hold its value";
    bits_put(native, 42, 1, s->negate);
    bits_put(native, 41, 1, s->absolute);
    if (s->vstride == 0) {
        bits_put(native, 106, 1, 1);
    } else {
        bits_put(native, 106, 1, 0);
    }
    if (isa_is_macro(inst)) {
        if (!bits_put(native, 107, 4, s->macro_acc))
            return "the field t2_macro_acc cannot hold its value";
    } else {
        if (!bits_put(native, 107, 8, s->swizzle))
            return "the field t2_swizzle cannot hold its value";
    }
    return NULL;
}

static const char *encode_ternary_operands_bdw(GenInst *inst, uint32_t *native) {
    const char *fault;
    if (!bits_put(native, 56, 8, inst->dst.reg))
        return "the field t_dst_reg cannot hold its value";
    if (!bits_put(native, 53, 3, bits_divide(inst->dst.offset, 4)))
        return "the field t_dst_offset cannot hold its value";
    if (isa_is_macro(inst)) {
        if (!bits_put(native, 49, 4, inst->dst.macro_acc))
            return "the field t_dst_channels cannot hold its value";
    } else {
        if (!bits_put(native, 49, 4, inst->dst.channels))
            return "the field t_dst_channels cannot hold its value";
    }
    if (!bits_put(native, 46, 3, code_in_ternary_types_bdw(inst->dst.type)))
        return "three-source instructions lack this type";
    if (!bits_put(native, 43, 3, code_in_ternary_types_bdw(inst->src[0].type)))
        return "three-source instructions lack this type";
    if ((fault = encode_ternary_source_t0_bdw(inst, native, &inst->src[0])))
        return fault;
    if ((fault = encode_ternary_source_t1_bdw(inst, native, &inst->src[1])))
        return fault;
    if ((fault = encode_ternary_source_t2_bdw(inst, native, &inst->src[2])))
        return fault;
    return NULL;
}

static int64_t code_in_register_types_bdw(int64_t value) {
    switch (value) {
    case GEN_TYPE_UD: return 0;
    case GEN_TYPE_D: return 1;
    case GEN_TYPE_UW: return 2;
    case GEN_TYPE_W: return 3;
    case GEN_TYPE_UB: return 4;
    case GEN_TYPE_B: return 5;
    case GEN_TYPE_DF: return 6;
    case GEN_TYPE_F: return 7;
    case GEN_TYPE_UQ: return 8;
    case GEN_TYPE_Q: return 9;
    case GEN_TYPE_HF: return 10;
    default: return -1;
    }
}

static int64_t code_in_architecture_files_bdw(int64_t value) {
    switch (value) {
    case GEN_FILE_NULL: return 0;
    case GEN_FILE_ADDRESS: return 1;
    case GEN_FILE_ACC: return 2;
    case GEN_FILE_FLAG: return 3;
    case GEN_FILE_CHANNEL_ENABLE: return 4;
    case GEN_FILE_STACK_POINTER: return 6;
    case GEN_FILE_STATE: return 7;
    case GEN_FILE_CONTROL: return 8;
    case GEN_FILE_NOTIFICATION: return 9;
    case GEN_FILE_IP: return 10;
    case GEN_FILE_THREAD_DEPENDENCY: return 11;
    case GEN_FILE_TIMESTAMP: return 12;
    case GEN_FILE_MESSAGE_CONTROL: return 5;
    case GEN_FILE_FLOW_CONTROL: return 13;
    case GEN_FILE_DEBUG: return 15;
    default: return -1;
    }
}

static const char *encode_register_dst_bdw(uint32_t *native, GenOperand *o) {
    if (!bits_put(native, 37, 4, code_in_register_types_bdw(o->type)))
        return "no register has this type on the target";
    if (o->file == GEN_FILE_GRF) {
        bits_put(native, 35, 2, 1);
        if (!bits_put(native, 53, 8, o->reg))
            return "the field dst_reg cannot hold its value";
    } else {
        bits_put(native, 35, 2, 0);
        if (!bits_put(native, 57, 4, code_in_architecture_files_bdw(o->file)))
            return "this operand cannot be in this file";
        if (!bits_put(native, 53, 4, o->reg))
            return "the field dst_arf_reg cannot hold its value";
    }
    return NULL;
}

static const char *encode_register_src0_bdw(uint32_t *native, GenOperand *o) {
    if (!bits_put(native, 43, 4, code_in_register_types_bdw(o->type)))
        return "no register has this type on the target";
    if (o->file == GEN_FILE_GRF) {
        bits_put(native, 41, 2, 1);
        if (!bits_put(native, 69, 8, o->reg))
            return "the field src0_reg cannot hold its value";
    } else {
        bits_put(native, 41, 2, 0);
        if (!bits_put(native, 73, 4, code_in_architecture_files_bdw(o->file)))
            return "this operand cannot be in this file";
        if (!bits_put(native, 69, 4, o->reg))
            return "the field src0_arf_reg cannot hold its value";
    }
    return NULL;
}

static const char *encode_macro_source_src0_bdw(uint32_t *native, GenOperand *s) {
    const char *fault;
    if ((fault = encode_register_src0_bdw(native, s)))
        return fault;
    if (!bits_put(native, 68, 1, bits_divide(s->offset, 16)))
        return "the field src0_half cannot hold its value";
    bits_put(native, 78, 1, s->negate);
    bits_put(native, 77, 1, s->absolute);
    if (!bits_put(native, 64, 4, s->macro_acc))
        return "the field src0_macro_acc cannot hold its value";
    if (!bits_put(native, 85, 4, code_in_vstrides_ivb(term_quotient(16,
            (int64_t)gen_type_info[s->type].bytes))))
        return "the field src0_vstride cannot hold its value";
    return NULL;
}

static const char *encode_register_src1_bdw(uint32_t *native, GenOperand *o) {
    if (!bits_put(native, 91, 4, code_in_register_types_bdw(o->type)))
        return "no register has this type on the target";
    if (o->file == GEN_FILE_GRF) {
        bits_put(native, 89, 2, 1);
        if (!bits_put(native, 101, 8, o->reg))
            return "the field src1_reg cannot hold its value";
    } else {
        bits_put(native, 89, 2, 0);
        if (!bits_put(native, 105, 4, code_in_architecture_files_bdw(o->file)))
            return "this operand cannot be in this file";
        if (!bits_put(native, 101, 4, o->reg))
            return "the field src1_arf_reg cannot hold its value";
    }
    return NULL;
}

static const char *encode_macro_source_src1_bdw(uint32_t *native, GenOperand *s) {
    const char *fault;
    if ((fault = encode_register_src1_bdw(native, s)))
        return fault;
    if (!bits_put(native, 100, 1, bits_divide(s->offset, 16)))
        return "the field src1_half cannot hold its value";
    bits_put(native, 110, 1, s->negate);
    bits_put(native, 109, 1, s->absolute);
    if (!bits_put(native, 96, 4, s->macro_acc))
        return "the field src1_macro_acc cannot hold its value";
    if (!bits_put(native, 117, 4, code_in_vstrides_ivb(term_quotient(16,
            (int64_t)gen_type_info[s->type].bytes))))
        return "the field src1_vstride cannot hold its value";
    return NULL;
}

static const char *encode_macro_operands_bdw(GenInst *inst, uint32_t *native) {
    const char *fault;
    if ((fault = encode_register_dst_bdw(native, &inst->dst)))
        return fault;
    if (!bits_put(native, 52, 1, bits_divide(inst->dst.offset, 16)))
        return "the field dst_half cannot hold its value";
    if (!bits_put(native, 48, 4, inst->dst.macro_acc))
        return "the field dst_macro_acc cannot hold its value";
    if ((fault = encode_macro_source_src0_bdw(native, &inst->src[0])))
        return fault;
    if (isa_source_count(inst) == 2) {
        if ((fault = encode_macro_source_src1_bdw(native, &inst->src[1])))
            return fault;
    }
    return NULL;
}

static const char *encode_indirect_register_dst_bdw(uint32_t *native, GenOperand *o) {
    if (!bits_put(native, 37, 4, code_in_register_types_bdw(o->type)))
        return "no register has this type on the target";
    if (o->file == GEN_FILE_GRF) {
        bits_put(native, 35, 2, 1);
    } else {
        return "the field dst_file has no code for this";
    }
    if (!bits_put(native, 57, 4, o->address_subreg))
        return "the field dst_subreg cannot hold its value";
    return NULL;
}

static const char *encode_group_dst_bdw(uint32_t *native, GenOperand *o) {
    const char *fault;
    bits_put(native, 63, 1, o->indirect);
    if (o->indirect) {
        if ((fault = encode_indirect_register_dst_bdw(native, o)))
            return fault;
        {
            uint64_t whole = bits_wrap(bits_divide(o->address_offset, 16), 6);
            if (whole >> 6)
                return "the field dst_group_bias cannot hold its value";
            bits_put(native, 47, 1, whole >> 5);
            bits_put(native, 52, 5, whole >> 0);
        }
    } else {
        if ((fault = encode_register_dst_bdw(native, o)))
            return fault;
        if (!bits_put(native, 52, 1, bits_divide(o->offset, 16)))
            return "the field dst_half cannot hold its value";
    }
    return NULL;
}

static const char *encode_element_dst_bdw(uint32_t *native, GenOperand *o) {
    const char *fault;
    bits_put(native, 63, 1, o->indirect);
    if (o->indirect) {
        if ((fault = encode_indirect_register_dst_bdw(native, o)))
            return fault;
        {
            uint64_t whole = bits_wrap(o->address_offset, 10);
            if (whole >> 10)
                return "the field dst_bias cannot hold its value";
            bits_put(native, 47, 1, whole >> 9);
            bits_put(native, 48, 9, whole >> 0);
        }
    } else {
        if ((fault = encode_register_dst_bdw(native, o)))
            return fault;
        if (!bits_put(native, 48, 5, o->offset))
            return "the field dst_offset cannot hold its value";
    }
    return NULL;
}

static const char *encode_destination_bdw(GenInst *inst, uint32_t *native) {
    const char *fault;
    if (inst->align16) {
        if ((fault = encode_group_dst_bdw(native, &inst->dst)))
            return fault;
        if (!bits_put(native, 48, 4, inst->dst.channels))
            return "the field dst_channels cannot hold its value";
    } else {
        if ((fault = encode_element_dst_bdw(native, &inst->dst)))
            return fault;
    }
    if (!bits_put(native, 61, 2, code_in_hstrides_ivb(inst->dst.hstride)))
        return "the field dst_hstride cannot hold its value";
    return NULL;
}

static int64_t code_in_immediate_types_bdw(int64_t value) {
    switch (value) {
    case GEN_TYPE_UD: return 0;
    case GEN_TYPE_D: return 1;
    case GEN_TYPE_UW: return 2;
    case GEN_TYPE_W: return 3;
    case GEN_TYPE_UV: return 4;
    case GEN_TYPE_VF: return 5;
    case GEN_TYPE_V: return 6;
    case GEN_TYPE_F: return 7;
    case GEN_TYPE_UQ: return 8;
    case GEN_TYPE_Q: return 9;
    case GEN_TYPE_DF: return 10;
    case GEN_TYPE_HF: return 11;
    default: return -1;
    }
}

static const char *encode_indirect_register_src0_bdw(uint32_t *native, GenOperand *o) {
    if (!bits_put(native, 43, 4, code_in_register_types_bdw(o->type)))
        return "no register has this type on the target";
    if (o->file == GEN_FILE_GRF) {
        bits_put(native, 41, 2, 1);
    } else {
        return "the field src0_file has no code for this";
    }
    if (!bits_put(native, 73, 4, o->address_subreg))
        return "the field src0_subreg cannot hold its value";
    return NULL;
}

static const char *encode_group_src0_bdw(uint32_t *native, GenOperand *o) {
    const char *fault;
    bits_put(native, 79, 1, o->indirect);
    if (o->indirect) {
        if ((fault = encode_indirect_register_src0_bdw(native, o)))
            return fault;
        {
            uint64_t whole = bits_wrap(bits_divide(o->address_offset, 16), 6);
            if (whole >> 6)
                return "the field src0_group_bias cannot hold its value";
            bits_put(native, 95, 1, whole >> 5);
            bits_put(native, 68, 5, whole >> 0);
        }
    } else {
        if ((fault = encode_register_src0_bdw(native, o)))
            return fault;
        if (!bits_put(native, 68, 1, bits_divide(o->offset, 16)))
            return "the field src0_half cannot hold its value";
    }
    return NULL;
}

static const char *encode_element_src0_bdw(uint32_t *native, GenOperand *o) {
    const char *fault;
    bits_put(native, 79, 1, o->indirect);
    if (o->indirect) {
        if ((fault = encode_indirect_register_src0_bdw(native, o)))
            return fault;
        {
            uint64_t whole = bits_wrap(o->address_offset, 10);
            if (whole >> 10)
                return "the field src0_bias cannot hold its value";
            bits_put(native, 95, 1, whole >> 9);
            bits_put(native, 64, 9, whole >> 0);
        }
    } else {
        if ((fault = encode_register_src0_bdw(native, o)))
            return fault;
        if (!bits_put(native, 64, 5, o->offset))
            return "the field src0_offset cannot hold its value";
    }
    return NULL;
}

static const char *encode_source_src0_bdw(GenInst *inst, uint32_t *native, GenOperand *s) {
    const char *fault;
    bits_put(native, 78, 1, s->negate);
    bits_put(native, 77, 1, s->absolute);
    if (inst->align16) {
        if ((fault = encode_group_src0_bdw(native, s)))
            return fault;
        if (!bits_put(native, 85, 4, code_in_vstrides_ivb(s->vstride)))
            return "the field src0_vstride cannot hold its value";
        {
            uint64_t whole = s->swizzle;
            if (whole >> 8)
                return "the field src0_swizzle cannot hold its value";
            bits_put(native, 80, 4, whole >> 4);
            bits_put(native, 64, 4, whole >> 0);
        }
    } else {
        if ((fault = encode_element_src0_bdw(native, s)))
            return fault;
        if (s->address_per_row == true) {
            bits_put(native, 85, 4, 15);
        } else {
            if (!bits_put(native, 85, 4, code_in_vstrides_ivb(s->vstride)))
                return "the field src0_vstride cannot hold its value";
        }
        if (!bits_put(native, 82, 3, code_in_widths_ivb(s->width)))
            return "the field src0_width cannot hold its value";
        if (!bits_put(native, 80, 2, code_in_hstrides_ivb(s->hstride)))
            return "the field src0_hstride cannot hold its value";
    }
    return NULL;
}

static const char *encode_indirect_register_src1_bdw(uint32_t *native, GenOperand *o) {
    if (!bits_put(native, 91, 4, code_in_register_types_bdw(o->type)))
        return "no register has this type on the target";
    if (o->file == GEN_FILE_GRF) {
        bits_put(native, 89, 2, 1);
    } else {
        return "the field src1_file has no code for this";
    }
    if (!bits_put(native, 105, 4, o->address_subreg))
        return "the field src1_subreg cannot hold its value";
    return NULL;
}

static const char *encode_group_src1_bdw(uint32_t *native, GenOperand *o) {
    const char *fault;
    bits_put(native, 111, 1, o->indirect);
    if (o->indirect) {
        if ((fault = encode_indirect_register_src1_bdw(native, o)))
            return fault;
        {
            uint64_t whole = bits_wrap(bits_divide(o->address_offset, 16), 6);
            if (whole >> 6)
                return "the field src1_group_bias cannot hold its value";
            bits_put(native, 121, 1, whole >> 5);
            bits_put(native, 100, 5, whole >> 0);
        }
    } else {
        if ((fault = encode_register_src1_bdw(native, o)))
            return fault;
        if (!bits_put(native, 100, 1, bits_divide(o->offset, 16)))
            return "the field src1_half cannot hold its value";
    }
    return NULL;
}

static const char *encode_element_src1_bdw(uint32_t *native, GenOperand *o) {
    const char *fault;
    bits_put(native, 111, 1, o->indirect);
    if (o->indirect) {
        if ((fault = encode_indirect_register_src1_bdw(native, o)))
            return fault;
        {
            uint64_t whole = bits_wrap(o->address_offset, 10);
            if (whole >> 10)
                return "the field src1_bias cannot hold its value";
            bits_put(native, 121, 1, whole >> 9);
            bits_put(native, 96, 9, whole >> 0);
        }
    } else {
        if ((fault = encode_register_src1_bdw(native, o)))
            return fault;
        if (!bits_put(native, 96, 5, o->offset))
            return "the field src1_offset cannot hold its value";
    }
    return NULL;
}

static const char *encode_source_src1_bdw(GenInst *inst, uint32_t *native, GenOperand *s) {
    const char *fault;
    bits_put(native, 110, 1, s->negate);
    bits_put(native, 109, 1, s->absolute);
    if (inst->align16) {
        if ((fault = encode_group_src1_bdw(native, s)))
            return fault;
        if (!bits_put(native, 117, 4, code_in_vstrides_ivb(s->vstride)))
            return "the field src1_vstride cannot hold its value";
        {
            uint64_t whole = s->swizzle;
            if (whole >> 8)
                return "the field src1_swizzle cannot hold its value";
            bits_put(native, 112, 4, whole >> 4);
            bits_put(native, 96, 4, whole >> 0);
        }
    } else {
        if ((fault = encode_element_src1_bdw(native, s)))
            return fault;
        if (s->address_per_row == true) {
            bits_put(native, 117, 4, 15);
        } else {
            if (!bits_put(native, 117, 4, code_in_vstrides_ivb(s->vstride)))
                return "the field src1_vstride cannot hold its value";
        }
        if (!bits_put(native, 114, 3, code_in_widths_ivb(s->width)))
            return "the field src1_width cannot hold its value";
        if (!bits_put(native, 112, 2, code_in_hstrides_ivb(s->hstride)))
            return "the field src1_hstride cannot hold its value";
    }
    return NULL;
}

static const char *encode_sources_bdw(const GenTarget *target, GenInst *inst, uint32_t *native) {
    const char *fault;
    if (isa_source_count(inst) == 1) {
        if (inst->src[0].file == GEN_FILE_IMM) {
            bits_put(native, 41, 2, 3);
            if (!bits_put(native, 43, 4, code_in_immediate_types_bdw(inst->src[0].type)))
                return "no immediate has this type";
            if (target->has_imm64 && (int64_t)gen_type_info[inst->src[0].type].bytes == 8) {
                {
                    uint64_t whole = inst->src[0].imm;
                    bits_put(native, 64, 32, whole >> 0);
                    bits_put(native, 96, 32, whole >> 32);
                }
            } else {
                if ((fault = encode_narrow_immediate_ivb(native, &inst->src[0])))
                    return fault;
            }
        } else {
            if ((fault = encode_source_src0_bdw(inst, native, &inst->src[0])))
                return fault;
        }
    } else {
        if ((fault = encode_source_src0_bdw(inst, native, &inst->src[0])))
            return fault;
        if (inst->src[1].file == GEN_FILE_IMM) {
            bits_put(native, 89, 2, 3);
            if (!bits_put(native, 91, 4, code_in_immediate_types_bdw(inst->src[1].type)))
                return "no immediate has this type";
            if ((fault = encode_narrow_immediate_ivb(native, &inst->src[1])))
                return fault;
        } else {
            if ((fault = encode_source_src1_bdw(inst, native, &inst->src[1])))
                return fault;
        }
    }
    return NULL;
}

static const char *encode_send_operands_bdw(GenInst *inst, uint32_t *native) {
    const char *fault;
    if ((fault = encode_register_dst_bdw(native, &inst->dst)))
        return fault;
    if (!bits_put(native, 61, 2, code_in_hstrides_ivb(1)))
        return "the field dst_hstride cannot hold its value";
    if ((fault = encode_register_src0_bdw(native, &inst->src[0])))
        return fault;
    if (inst->src[0].indirect == false) {
        bits_put(native, 79, 1, 0);
    } else {
        return "the field src0_indirect has no code for this";
    }
    if (inst->message.extended_function)
        return "the target has no field extended_function";
    bits_put(native, 127, 1, inst->message.end_of_thread);
    if (inst->message.descriptor_in_register == false) {
        bits_put(native, 89, 2, 3);
        if (!bits_put(native, 96, 31, inst->message.descriptor))
            return "the field descriptor cannot hold its value";
    } else if (inst->message.descriptor_in_register == true) {
        bits_put(native, 89, 2, 0);
        if (!bits_put(native, 105, 4, code_in_architecture_files_bdw(GEN_FILE_ADDRESS)))
            return "the field src1_arf cannot hold its value";
    } else {
        return "the field src1_file has no code for this";
    }
    return NULL;
}

static const char *encode_distance_bdw(GenInst *inst, uint32_t *native) {
    const char *fault;
    if (inst->src[0].file == GEN_FILE_NULL) {
        bits_put(native, 89, 2, 3);
        if (!bits_put(native, 91, 4, code_in_immediate_types_bdw(GEN_TYPE_D)))
            return "the field src1_type cannot hold its value";
        if (!bits_put(native, 96, 32, bits_wrap(inst->jip, 32)))
            return "the jump is too long";
    } else {
        if ((fault = encode_element_src1_bdw(native, &inst->src[0])))
            return fault;
    }
    return NULL;
}

static const char *encode_immediate_slot_src0_bdw(uint32_t *native, GenType t) {
    if (!bits_put(native, 41, 2, 3))
        return "the field src0_file cannot hold its value";
    if (!bits_put(native, 43, 4, code_in_immediate_types_bdw(t)))
        return "the field src0_type cannot hold its value";
    return NULL;
}

static const char *encode_immediate_slot_src1_bdw(uint32_t *native, GenType t) {
    if (!bits_put(native, 89, 2, 3))
        return "the field src1_file cannot hold its value";
    if (!bits_put(native, 91, 4, code_in_immediate_types_bdw(t)))
        return "the field src1_type cannot hold its value";
    return NULL;
}

static const char *encode_branch_operands_bdw(const GenTarget *target, GenInst *inst,
        uint32_t *native) {
    const char *fault;
    if (inst->opcode == GEN_OPCODE_BRD || inst->opcode == GEN_OPCODE_BRC) {
        if (!bits_put(native, 57, 4, code_in_architecture_files_bdw(GEN_FILE_IP)))
            return "the field dst_arf cannot hold its value";
        if (!bits_put(native, 37, 4, code_in_register_types_bdw(GEN_TYPE_D)))
            return "the field dst_type cannot hold its value";
    }
    if (isa_has_uip(target, inst)) {
        if ((fault = encode_immediate_slot_src0_bdw(native, GEN_TYPE_D)))
            return fault;
        if (!bits_put(native, 64, 32, bits_wrap(inst->uip, 32)))
            return "the field uip cannot hold its value";
    } else if (inst->opcode == GEN_OPCODE_BRD) {
        if ((fault = encode_immediate_slot_src0_bdw(native, GEN_TYPE_D)))
            return fault;
    } else {
        if ((fault = encode_immediate_slot_src1_bdw(native, GEN_TYPE_D)))
            return fault;
    }
    if (!bits_put(native, 96, 32, bits_wrap(inst->jip, 32)))
        return "the jump is too long";
    return NULL;
}

static const char *encode_flow_operands_bdw(const GenTarget *target, GenInst *inst,
        uint32_t *native) {
    const char *fault;
    if (!bits_put(native, 61, 2, code_in_hstrides_ivb(1)))
        return "the field dst_hstride cannot hold its value";
    if (gen_opcode_info[inst->opcode].form == GEN_FORM_JUMP) {
        if (!bits_put(native, 57, 4, code_in_architecture_files_bdw(GEN_FILE_IP)))
            return "the field dst_arf cannot hold its value";
        if (!bits_put(native, 73, 4, code_in_architecture_files_bdw(GEN_FILE_IP)))
            return "the field src0_arf cannot hold its value";
        if ((fault = encode_distance_bdw(inst, native)))
            return fault;
    } else if (gen_opcode_info[inst->opcode].form == GEN_FORM_CALL) {
        if ((fault = encode_element_dst_bdw(native, &inst->dst)))
            return fault;
        if ((fault = encode_pair_region_ivb(native)))
            return fault;
        if ((fault = encode_distance_bdw(inst, native)))
            return fault;
    } else if (gen_opcode_info[inst->opcode].form == GEN_FORM_RETURN) {
        if ((fault = encode_element_src0_bdw(native, &inst->src[0])))
            return fault;
        if ((fault = encode_pair_region_ivb(native)))
            return fault;
    } else if (gen_opcode_info[inst->opcode].form == GEN_FORM_WAIT) {
        if ((fault = encode_element_src0_bdw(native, &inst->src[0])))
            return fault;
        if (!bits_put(native, 57, 4, code_in_architecture_files_bdw(GEN_FILE_NOTIFICATION)))
            return "the field dst_arf cannot hold its value";
        if (!bits_put(native, 53, 4, inst->src[0].reg))
            return "the field dst_arf_reg cannot hold its value";
        if (!bits_put(native, 48, 5, inst->src[0].offset))
            return "the field dst_offset cannot hold its value";
        if (!bits_put(native, 37, 4, code_in_register_types_bdw(inst->src[0].type)))
            return "the field dst_type cannot hold its value";
    } else {
        if ((fault = encode_branch_operands_bdw(target, inst, native)))
            return fault;
    }
    return NULL;
}

static const char *encode_operands_bdw(const GenTarget *target, GenInst *inst, uint32_t *native) {
    const char *fault;
    if (gen_opcode_info[inst->opcode].form == GEN_FORM_TERNARY) {
        if (!bits_put(native, 32, 2, inst->flag))
            return "the field t_flag cannot hold its value";
        if ((fault = encode_ternary_operands_bdw(inst, native)))
            return fault;
    } else {
        if (!bits_put(native, 32, 2, inst->flag))
            return "the field flag cannot hold its value";
        if (isa_is_macro(inst)) {
            if ((fault = encode_macro_operands_bdw(inst, native)))
                return fault;
        } else if (isa_computes(inst)) {
            if ((fault = encode_destination_bdw(inst, native)))
                return fault;
            if ((fault = encode_sources_bdw(target, inst, native)))
                return fault;
        } else if (gen_opcode_info[inst->opcode].form == GEN_FORM_SEND) {
            if ((fault = encode_send_operands_bdw(inst, native)))
                return fault;
        } else {
            if ((fault = encode_flow_operands_bdw(target, inst, native)))
                return fault;
        }
    }
    return NULL;
}

static const char *encode_all_bdw(const GenTarget *target, GenInst *inst, uint32_t *native) {
    const char *fault;
    if ((fault = encode_to_hardware_units_hsw(target, inst)))
        return fault;
    if (!bits_put(native, 0, 7, code_in_opcode_bdw(inst->opcode)))
        return "the target has no such opcode";
    bits_put(native, 30, 1, inst->breakpoint);
    if (gen_opcode_info[inst->opcode].form != GEN_FORM_BARE) {
        if ((fault = encode_controls_bdw(inst, native)))
            return fault;
        if ((fault = encode_operands_bdw(target, inst, native)))
            return fault;
    } else {
    }
    return NULL;
}

static int64_t code_in_single_types_chv(int64_t value) {
    switch (value) {
    case GEN_TYPE_F: return 0;
    case GEN_TYPE_HF: return 1;
    default: return -1;
    }
}

static const char *encode_ternary_source_t0_chv(GenInst *inst, uint32_t *native, GenOperand *s) {
    if (!bits_put(native, 76, 8, s->reg))
        return "the field t0_reg cannot hold its value";
    {
        uint64_t whole = bits_divide(s->offset, 2);
        if (whole >> 4)
            return "the field t0_offset cannot hold its value";
        bits_put(native, 73, 3, whole >> 1);
        bits_put(native, 84, 1, whole >> 0);
    }
    bits_put(native, 38, 1, s->negate);
    bits_put(native, 37, 1, s->absolute);
    if (s->vstride == 0) {
        bits_put(native, 64, 1, 1);
    } else {
        bits_put(native, 64, 1, 0);
    }
    if (isa_is_macro(inst)) {
        if (!bits_put(native, 65, 4, s->macro_acc))
            return "the field t0_macro_acc cannot hold its value";
    } else {
        if (!bits_put(native, 65, 8, s->swizzle))
            return "the field t0_swizzle cannot hold its value";
    }
    return NULL;
}

static const char *encode_ternary_source_t1_chv(GenInst *inst, uint32_t *native, GenOperand *s) {
    if (!bits_put(native, 97, 8, s->reg))
        return "the field t1_reg cannot hold its value";
    {
        uint64_t whole = bits_divide(s->offset, 2);
        if (whole >> 4)
            return "the field t1_offset cannot hold its value";
        bits_put(native, 94, 2, whole >> 1);
        bits_put(native, 96, 1, whole >> 3);
        bits_put(native, 105, 1, whole >> 0);
    }
    bits_put(native, 40, 1, s->negate);
    bits_put(native, 39, 1, s->absolute);
    if (s->vstride == 0) {
        bits_put(native, 85, 1, 1);
    } else {
        bits_put(native, 85, 1, 0);
    }
    if (isa_is_macro(inst)) {
        if (!bits_put(native, 86, 4, s->macro_acc))
            return "the field t1_macro_acc cannot hold its value";
    } else {
        if (!bits_put(native, 86, 8, s->swizzle))
            return "the field t1_swizzle cannot hold its value";
    }
    return NULL;
}

static const char *encode_ternary_source_t2_chv(GenInst *inst, uint32_t *native, GenOperand *s) {
    if (!bits_put(native, 118, 8, s->reg))
        return "the field t2_reg cannot hold its value";
    {
        uint64_t whole = bits_divide(s->offset, 2);
        if (whole >> 4)
            return "the field t2_offset cannot hold its value";
        bits_put(native, 115, 3, whole >> 1);
        bits_put(native, 126, 1, whole >> 0);
    }
    bits_put(native, 42, 1, s->negate);
    bits_put(native, 41, 1, s->absolute);
    if (s->vstride == 0) {
        bits_put(native, 106, 1, 1);
    } else {
        bits_put(native, 106, 1, 0);
    }
    if (isa_is_macro(inst)) {
        if (!bits_put(native, 107, 4, s->macro_acc))
            return "the field t2_macro_acc cannot hold its value";
    } else {
        if (!bits_put(native, 107, 8, s->swizzle))
            return "the field t2_swizzle cannot hold its value";
    }
    return NULL;
}

static const char *encode_ternary_operands_chv(const GenTarget *target, GenInst *inst,
        uint32_t *native) {
    const char *fault;
    if (!bits_put(native, 56, 8, inst->dst.reg))
        return "the field t_dst_reg cannot hold its value";
    if (!bits_put(native, 53, 3, bits_divide(inst->dst.offset, 4)))
        return "the field t_dst_offset cannot hold its value";
    if (isa_is_macro(inst)) {
        if (!bits_put(native, 49, 4, inst->dst.macro_acc))
            return "the field t_dst_channels cannot hold its value";
    } else {
        if (!bits_put(native, 49, 4, inst->dst.channels))
            return "the field t_dst_channels cannot hold its value";
    }
    if (!bits_put(native, 46, 3, code_in_ternary_types_bdw(inst->dst.type)))
        return "three-source instructions lack this type";
    if (!bits_put(native, 43, 3, code_in_ternary_types_bdw(inst->src[0].type)))
        return "three-source instructions lack this type";
    if (target->has_mixed_floats && (inst->src[0].type == GEN_TYPE_F ||
            inst->src[0].type == GEN_TYPE_HF)) {
        if (!bits_put(native, 36, 1, code_in_single_types_chv(inst->src[1].type)))
            return "the field t1_half cannot hold its value";
        if (!bits_put(native, 35, 1, code_in_single_types_chv(inst->src[2].type)))
            return "the field t2_half cannot hold its value";
    } else {
    }
    if ((fault = encode_ternary_source_t0_chv(inst, native, &inst->src[0])))
        return fault;
    if ((fault = encode_ternary_source_t1_chv(inst, native, &inst->src[1])))
        return fault;
    if ((fault = encode_ternary_source_t2_chv(inst, native, &inst->src[2])))
        return fault;
    return NULL;
}

static const char *encode_operands_chv(const GenTarget *target, GenInst *inst, uint32_t *native) {
    const char *fault;
    if (gen_opcode_info[inst->opcode].form == GEN_FORM_TERNARY) {
        if (!bits_put(native, 32, 2, inst->flag))
            return "the field t_flag cannot hold its value";
        if ((fault = encode_ternary_operands_chv(target, inst, native)))
            return fault;
    } else {
        if (!bits_put(native, 32, 2, inst->flag))
            return "the field flag cannot hold its value";
        if (isa_is_macro(inst)) {
            if ((fault = encode_macro_operands_bdw(inst, native)))
                return fault;
        } else if (isa_computes(inst)) {
            if ((fault = encode_destination_bdw(inst, native)))
                return fault;
            if ((fault = encode_sources_bdw(target, inst, native)))
                return fault;
        } else if (gen_opcode_info[inst->opcode].form == GEN_FORM_SEND) {
            if ((fault = encode_send_operands_bdw(inst, native)))
                return fault;
        } else {
            if ((fault = encode_flow_operands_bdw(target, inst, native)))
                return fault;
        }
    }
    return NULL;
}

static const char *encode_all_chv(const GenTarget *target, GenInst *inst, uint32_t *native) {
    const char *fault;
    if ((fault = encode_to_hardware_units_hsw(target, inst)))
        return fault;
    if (!bits_put(native, 0, 7, code_in_opcode_bdw(inst->opcode)))
        return "the target has no such opcode";
    bits_put(native, 30, 1, inst->breakpoint);
    if (gen_opcode_info[inst->opcode].form != GEN_FORM_BARE) {
        if ((fault = encode_controls_bdw(inst, native)))
            return fault;
        if ((fault = encode_operands_chv(target, inst, native)))
            return fault;
    } else {
    }
    return NULL;
}

static int64_t code_in_opcode_skl(int64_t value) {
    switch (value) {
    case GEN_OPCODE_ILLEGAL: return 0;
    case GEN_OPCODE_MOV: return 1;
    case GEN_OPCODE_SEL: return 2;
    case GEN_OPCODE_MOVI: return 3;
    case GEN_OPCODE_NOT: return 4;
    case GEN_OPCODE_AND: return 5;
    case GEN_OPCODE_OR: return 6;
    case GEN_OPCODE_XOR: return 7;
    case GEN_OPCODE_SHR: return 8;
    case GEN_OPCODE_SHL: return 9;
    case GEN_OPCODE_SMOV: return 10;
    case GEN_OPCODE_ASR: return 12;
    case GEN_OPCODE_CMP: return 16;
    case GEN_OPCODE_CMPN: return 17;
    case GEN_OPCODE_CSEL: return 18;
    case GEN_OPCODE_BFREV: return 23;
    case GEN_OPCODE_BFE: return 24;
    case GEN_OPCODE_BFI1: return 25;
    case GEN_OPCODE_BFI2: return 26;
    case GEN_OPCODE_JMPI: return 32;
    case GEN_OPCODE_BRD: return 33;
    case GEN_OPCODE_IF: return 34;
    case GEN_OPCODE_BRC: return 35;
    case GEN_OPCODE_ELSE: return 36;
    case GEN_OPCODE_ENDIF: return 37;
    case GEN_OPCODE_WHILE: return 39;
    case GEN_OPCODE_BREAK: return 40;
    case GEN_OPCODE_CONT: return 41;
    case GEN_OPCODE_HALT: return 42;
    case GEN_OPCODE_CALLA: return 43;
    case GEN_OPCODE_CALL: return 44;
    case GEN_OPCODE_RET: return 45;
    case GEN_OPCODE_GOTO: return 46;
    case GEN_OPCODE_JOIN: return 47;
    case GEN_OPCODE_WAIT: return 48;
    case GEN_OPCODE_SEND: return 49;
    case GEN_OPCODE_SENDC: return 50;
    case GEN_OPCODE_SENDS: return 51;
    case GEN_OPCODE_SENDSC: return 52;
    case GEN_OPCODE_MATH: return 56;
    case GEN_OPCODE_ADD: return 64;
    case GEN_OPCODE_MUL: return 65;
    case GEN_OPCODE_AVG: return 66;
    case GEN_OPCODE_FRC: return 67;
    case GEN_OPCODE_RNDU: return 68;
    case GEN_OPCODE_RNDD: return 69;
    case GEN_OPCODE_RNDE: return 70;
    case GEN_OPCODE_RNDZ: return 71;
    case GEN_OPCODE_MAC: return 72;
    case GEN_OPCODE_MACH: return 73;
    case GEN_OPCODE_LZD: return 74;
    case GEN_OPCODE_FBH: return 75;
    case GEN_OPCODE_FBL: return 76;
    case GEN_OPCODE_CBIT: return 77;
    case GEN_OPCODE_ADDC: return 78;
    case GEN_OPCODE_SUBB: return 79;
    case GEN_OPCODE_SAD2: return 80;
    case GEN_OPCODE_SADA2: return 81;
    case GEN_OPCODE_DP4: return 84;
    case GEN_OPCODE_DPH: return 85;
    case GEN_OPCODE_DP3: return 86;
    case GEN_OPCODE_DP2: return 87;
    case GEN_OPCODE_LINE: return 89;
    case GEN_OPCODE_PLN: return 90;
    case GEN_OPCODE_MAD: return 91;
    case GEN_OPCODE_LRP: return 92;
    case GEN_OPCODE_MADM: return 93;
    case GEN_OPCODE_NOP: return 126;
    default: return -1;
    }
}

static const char *encode_send_operands_skl(GenInst *inst, uint32_t *native) {
    const char *fault;
    if ((fault = encode_register_dst_bdw(native, &inst->dst)))
        return fault;
    if (!bits_put(native, 61, 2, code_in_hstrides_ivb(1)))
        return "the field dst_hstride cannot hold its value";
    if ((fault = encode_register_src0_bdw(native, &inst->src[0])))
        return fault;
    if (inst->src[0].indirect == false) {
        bits_put(native, 79, 1, 0);
    } else {
        return "the field src0_indirect has no code for this";
    }
    {
        uint64_t whole = inst->message.extended_function;
        if (whole >> 16)
            return "the field extended_function cannot hold its value";
        bits_put(native, 91, 4, whole >> 12);
        bits_put(native, 85, 4, whole >> 8);
        bits_put(native, 80, 4, whole >> 4);
        bits_put(native, 64, 4, whole >> 0);
    }
    bits_put(native, 127, 1, inst->message.end_of_thread);
    if (inst->message.descriptor_in_register == false) {
        bits_put(native, 89, 2, 3);
        if (!bits_put(native, 96, 31, inst->message.descriptor))
            return "the field descriptor cannot hold its value";
    } else if (inst->message.descriptor_in_register == true) {
        bits_put(native, 89, 2, 0);
        if (!bits_put(native, 105, 4, code_in_architecture_files_bdw(GEN_FILE_ADDRESS)))
            return "the field src1_arf cannot hold its value";
    } else {
        return "the field src1_file has no code for this";
    }
    return NULL;
}

static int64_t code_in_message_files_skl(int64_t value) {
    switch (value) {
    case GEN_FILE_NULL: return 0;
    case GEN_FILE_GRF: return 1;
    default: return -1;
    }
}

static const char *encode_split_send_operands_skl(GenInst *inst, uint32_t *native) {
    if (!bits_put(native, 35, 1, code_in_message_files_skl(inst->dst.file)))
        return "the field s_dst_in_grf cannot hold its value";
    if (!bits_put(native, 37, 4, code_in_register_types_bdw(inst->dst.type)))
        return "the field dst_type cannot hold its value";
    if (!bits_put(native, 53, 8, inst->dst.reg))
        return "the field dst_reg cannot hold its value";
    if (!bits_put(native, 69, 8, inst->src[0].reg))
        return "the field src0_reg cannot hold its value";
    if (inst->src[0].indirect == false) {
        bits_put(native, 79, 1, 0);
    } else {
        return "the field src0_indirect has no code for this";
    }
    if (!bits_put(native, 36, 1, code_in_message_files_skl(inst->src[1].file)))
        return "the field s_src1_in_grf cannot hold its value";
    if (!bits_put(native, 44, 8, inst->src[1].reg))
        return "the field s_src1_reg cannot hold its value";
    bits_put(native, 127, 1, inst->message.end_of_thread);
    bits_put(native, 77, 1, inst->message.descriptor_in_register);
    if (!inst->message.descriptor_in_register) {
        if (!bits_put(native, 96, 31, inst->message.descriptor))
            return "the field descriptor cannot hold its value";
    }
    bits_put(native, 61, 1, inst->message.extended_in_register);
    if (inst->message.extended_in_register) {
        if (!bits_put(native, 80, 3, inst->message.extended_subreg))
            return "the field s_extended_subreg cannot hold its value";
    } else {
        if (!bits_put(native, 80, 16, inst->message.extended_function))
            return "the field s_extended_function cannot hold its value";
        if (!bits_put(native, 64, 4, inst->message.src1_length))
            return "the field s_src1_length cannot hold its value";
    }
    return NULL;
}

static const char *encode_operands_skl(const GenTarget *target, GenInst *inst, uint32_t *native) {
    const char *fault;
    if (gen_opcode_info[inst->opcode].form == GEN_FORM_TERNARY) {
        if (!bits_put(native, 32, 2, inst->flag))
            return "the field t_flag cannot hold its value";
        if ((fault = encode_ternary_operands_chv(target, inst, native)))
            return fault;
    } else {
        if (!bits_put(native, 32, 2, inst->flag))
            return "the field flag cannot hold its value";
        if (isa_is_macro(inst)) {
            if ((fault = encode_macro_operands_bdw(inst, native)))
                return fault;
        } else if (isa_computes(inst)) {
            if ((fault = encode_destination_bdw(inst, native)))
                return fault;
            if ((fault = encode_sources_bdw(target, inst, native)))
                return fault;
        } else if (gen_opcode_info[inst->opcode].form == GEN_FORM_SEND) {
            if ((fault = encode_send_operands_skl(inst, native)))
                return fault;
        } else if (target->has_sends && gen_opcode_info[inst->opcode].form == GEN_FORM_SPLIT_SEND) {
            if ((fault = encode_split_send_operands_skl(inst, native)))
                return fault;
        } else {
            if ((fault = encode_flow_operands_bdw(target, inst, native)))
                return fault;
        }
    }
    return NULL;
}

static const char *encode_all_skl(const GenTarget *target, GenInst *inst, uint32_t *native) {
    const char *fault;
    if ((fault = encode_to_hardware_units_hsw(target, inst)))
        return fault;
    if (!bits_put(native, 0, 7, code_in_opcode_skl(inst->opcode)))
        return "the target has no such opcode";
    bits_put(native, 30, 1, inst->breakpoint);
    if (gen_opcode_info[inst->opcode].form != GEN_FORM_BARE) {
        if ((fault = encode_controls_bdw(inst, native)))
            return fault;
        if ((fault = encode_operands_skl(target, inst, native)))
            return fault;
    } else {
    }
    return NULL;
}

static const char *encode_to_hardware_units_icl(const GenTarget *target, GenInst *inst) {
    if (!isa_uses_flag(inst)) {
        inst->flag = 0;
    }
    if (inst->dst.file == GEN_FILE_NULL && inst->dst.hstride == 0) {
        inst->dst.hstride = 1;
    }
    if (gen_opcode_info[inst->opcode].form == GEN_FORM_JUMP) {
        inst->jip = (int64_t)inst->jip - isa_inst_size(inst);
    }
    inst->opcode = isa_hardware_opcode(target, inst);
    return NULL;
}

static int64_t code_in_opcode_icl(int64_t value) {
    switch (value) {
    case GEN_OPCODE_ILLEGAL: return 0;
    case GEN_OPCODE_MOV: return 1;
    case GEN_OPCODE_SEL: return 2;
    case GEN_OPCODE_NOT: return 4;
    case GEN_OPCODE_AND: return 5;
    case GEN_OPCODE_OR: return 6;
    case GEN_OPCODE_XOR: return 7;
    case GEN_OPCODE_SHR: return 8;
    case GEN_OPCODE_SHL: return 9;
    case GEN_OPCODE_SMOV: return 10;
    case GEN_OPCODE_ASR: return 12;
    case GEN_OPCODE_ROR: return 14;
    case GEN_OPCODE_ROL: return 15;
    case GEN_OPCODE_CMP: return 16;
    case GEN_OPCODE_CMPN: return 17;
    case GEN_OPCODE_CSEL: return 18;
    case GEN_OPCODE_BFREV: return 23;
    case GEN_OPCODE_BFE: return 24;
    case GEN_OPCODE_BFI1: return 25;
    case GEN_OPCODE_BFI2: return 26;
    case GEN_OPCODE_JMPI: return 32;
    case GEN_OPCODE_BRD: return 33;
    case GEN_OPCODE_IF: return 34;
    case GEN_OPCODE_BRC: return 35;
    case GEN_OPCODE_ELSE: return 36;
    case GEN_OPCODE_ENDIF: return 37;
    case GEN_OPCODE_WHILE: return 39;
    case GEN_OPCODE_BREAK: return 40;
    case GEN_OPCODE_CONT: return 41;
    case GEN_OPCODE_HALT: return 42;
    case GEN_OPCODE_CALLA: return 43;
    case GEN_OPCODE_CALL: return 44;
    case GEN_OPCODE_RET: return 45;
    case GEN_OPCODE_GOTO: return 46;
    case GEN_OPCODE_JOIN: return 47;
    case GEN_OPCODE_WAIT: return 48;
    case GEN_OPCODE_SEND: return 49;
    case GEN_OPCODE_SENDC: return 50;
    case GEN_OPCODE_SENDS: return 51;
    case GEN_OPCODE_SENDSC: return 52;
    case GEN_OPCODE_MATH: return 56;
    case GEN_OPCODE_ADD: return 64;
    case GEN_OPCODE_MUL: return 65;
    case GEN_OPCODE_AVG: return 66;
    case GEN_OPCODE_FRC: return 67;
    case GEN_OPCODE_RNDU: return 68;
    case GEN_OPCODE_RNDD: return 69;
    case GEN_OPCODE_RNDE: return 70;
    case GEN_OPCODE_RNDZ: return 71;
    case GEN_OPCODE_MAC: return 72;
    case GEN_OPCODE_MACH: return 73;
    case GEN_OPCODE_LZD: return 74;
    case GEN_OPCODE_FBH: return 75;
    case GEN_OPCODE_FBL: return 76;
    case GEN_OPCODE_CBIT: return 77;
    case GEN_OPCODE_ADDC: return 78;
    case GEN_OPCODE_SUBB: return 79;
    case GEN_OPCODE_MAD: return 91;
    case GEN_OPCODE_NOP: return 126;
    case GEN_OPCODE_RORW: return 142;
    case GEN_OPCODE_ROLW: return 143;
    case GEN_OPCODE_MACL: return 201;
    default: return -1;
    }
}

static int64_t code_in_thread_controls_icl(int64_t value) {
    switch (value) {
    case GEN_THREAD_CONTROL_NORMAL: return 0;
    case GEN_THREAD_CONTROL_ATOMIC: return 1;
    case GEN_THREAD_CONTROL_SWITCH: return 2;
    case GEN_THREAD_CONTROL_NO_PREEMPTION: return 3;
    default: return -1;
    }
}

static const char *encode_controls_icl(GenInst *inst, uint32_t *native) {
    if (gen_opcode_info[inst->opcode].form == GEN_FORM_MATH) {
        if (!bits_put(native, 24, 4, inst->function))
            return "the field function cannot hold its value";
    } else if (isa_is_send(inst)) {
        if (!bits_put(native, 24, 4, inst->message.sfid))
            return "the field sfid cannot hold its value";
    } else if (isa_computes(inst)) {
        if (!bits_put(native, 24, 4, code_in_condition_ivb(inst->condition)))
            return "no such conditional modifier";
    }
    if (isa_is_macro(inst)) {
        bits_put(native, 8, 1, true);
    } else {
        bits_put(native, 8, 1, inst->align16);
    }
    if (inst->align16 || isa_is_macro(inst)) {
        if (!bits_put(native, 16, 4, code_in_group_predicates_ivb(inst->predicate)))
            return "Align16 has no such predicate";
    } else {
        if (!bits_put(native, 16, 4, code_in_predicates_ivb(inst->predicate)))
            return "Align1 has no such predicate";
    }
    bits_put(native, 20, 1, inst->predicate_inverted);
    if (!bits_put(native, 21, 3, code_in_sizes_ivb(inst->lanes)))
        return "the execution size must be 1, 2, 4, 8, 16 or 32";
    if (!bits_put(native, 11, 3, bits_divide(inst->first_lane, 4)))
        return "the field first_lane cannot hold its value";
    bits_put(native, 34, 1, inst->no_mask);
    bits_put(native, 10, 1, inst->no_dependency_check);
    bits_put(native, 9, 1, inst->no_dependency_clear);
    if (!bits_put(native, 14, 2, code_in_thread_controls_icl(inst->thread_control)))
        return "the field thread_control cannot hold its value";
    bits_put(native, 31, 1, inst->saturate);
    if (gen_opcode_info[inst->opcode].form == GEN_FORM_BRANCH ||
            gen_opcode_info[inst->opcode].form == GEN_FORM_FORK) {
        bits_put(native, 28, 1, inst->branch_control);
    } else {
        bits_put(native, 28, 1, inst->acc_write);
    }
    return NULL;
}

static int64_t code_in_ternary_dst_strides_icl(int64_t value) {
    switch (value) {
    case 1: return 0;
    case 2: return 1;
    default: return -1;
    }
}

static int64_t code_in_ternary_types_icl(int64_t value) {
    switch (value) {
    case GEN_TYPE_UD: return 0;
    case GEN_TYPE_D: return 1;
    case GEN_TYPE_UW: return 2;
    case GEN_TYPE_W: return 3;
    case GEN_TYPE_HF: return 8;
    case GEN_TYPE_F: return 9;
    default: return -1;
    }
}

static int64_t code_in_ternary_floats_icl(int64_t value) {
    switch (value) {
    case GEN_TYPE_HF: return 0;
    case GEN_TYPE_F: return 1;
    default: return -1;
    }
}

static int64_t code_in_ternary_integers_icl(int64_t value) {
    switch (value) {
    case GEN_TYPE_UD: return 0;
    case GEN_TYPE_D: return 1;
    case GEN_TYPE_UW: return 2;
    case GEN_TYPE_W: return 3;
    case GEN_TYPE_UB: return 4;
    case GEN_TYPE_B: return 5;
    default: return -1;
    }
}

static const char *encode_ternary_type_t0_icl(GenInst *inst, uint32_t *native, GenOperand *s) {
    if (gen_type_info[inst->dst.type].is_float) {
        if (!bits_put(native, 64, 3, code_in_ternary_floats_icl(s->type)))
            return "this source must be a float";
    } else {
        if (!bits_put(native, 64, 3, code_in_ternary_integers_icl(s->type)))
            return "this source must be an integer";
    }
    return NULL;
}

static const char *encode_ternary_type_t1_icl(GenInst *inst, uint32_t *native, GenOperand *s) {
    if (gen_type_info[inst->dst.type].is_float) {
        if (!bits_put(native, 85, 3, code_in_ternary_floats_icl(s->type)))
            return "this source must be a float";
    } else {
        if (!bits_put(native, 85, 3, code_in_ternary_integers_icl(s->type)))
            return "this source must be an integer";
    }
    return NULL;
}

static const char *encode_ternary_type_t2_icl(GenInst *inst, uint32_t *native, GenOperand *s) {
    if (gen_type_info[inst->dst.type].is_float) {
        if (!bits_put(native, 106, 3, code_in_ternary_floats_icl(s->type)))
            return "this source must be a float";
    } else {
        if (!bits_put(native, 106, 3, code_in_ternary_integers_icl(s->type)))
            return "this source must be an integer";
    }
    return NULL;
}

static const char *encode_ternary_element_t0_icl(uint32_t *native, GenOperand *s) {
    if (!bits_put(native, 71, 5, s->offset))
        return "the field t0_offset cannot hold its value";
    bits_put(native, 38, 1, s->negate);
    bits_put(native, 37, 1, s->absolute);
    if (!bits_put(native, 69, 2, code_in_hstrides_ivb(s->hstride)))
        return "the field t0_hstride cannot hold its value";
    return NULL;
}

static int64_t code_in_ternary_vstrides_icl(int64_t value) {
    switch (value) {
    case 0: return 0;
    case 2: return 1;
    case 4: return 2;
    case 8: return 3;
    default: return -1;
    }
}

static const char *encode_ternary_rows_t0_icl(uint32_t *native, GenOperand *s) {
    const char *fault;
    s->vstride = isa_ternary_vstride(s);
    if ((fault = encode_ternary_element_t0_icl(native, s)))
        return fault;
    if (!bits_put(native, 67, 2, code_in_ternary_vstrides_icl(s->vstride)))
        return "the field t0_vstride cannot hold its value";
    return NULL;
}

static const char *encode_ternary_element_t1_icl(uint32_t *native, GenOperand *s) {
    {
        uint64_t whole = s->offset;
        if (whole >> 5)
            return "the field t1_offset cannot hold its value";
        bits_put(native, 92, 4, whole >> 0);
        bits_put(native, 96, 1, whole >> 4);
    }
    bits_put(native, 40, 1, s->negate);
    bits_put(native, 39, 1, s->absolute);
    if (!bits_put(native, 90, 2, code_in_hstrides_ivb(s->hstride)))
        return "the field t1_hstride cannot hold its value";
    return NULL;
}

static const char *encode_ternary_rows_t1_icl(uint32_t *native, GenOperand *s) {
    const char *fault;
    s->vstride = isa_ternary_vstride(s);
    if ((fault = encode_ternary_element_t1_icl(native, s)))
        return fault;
    if (!bits_put(native, 88, 2, code_in_ternary_vstrides_icl(s->vstride)))
        return "the field t1_vstride cannot hold its value";
    return NULL;
}

static const char *encode_ternary_element_t2_icl(uint32_t *native, GenOperand *s) {
    if (!bits_put(native, 113, 5, s->offset))
        return "the field t2_offset cannot hold its value";
    bits_put(native, 42, 1, s->negate);
    bits_put(native, 41, 1, s->absolute);
    if (!bits_put(native, 111, 2, code_in_hstrides_ivb(s->hstride)))
        return "the field t2_hstride cannot hold its value";
    return NULL;
}

static const char *encode_ternary_last_icl(uint32_t *native, GenOperand *s) {
    const char *fault;
    s->hstride = isa_stride(s);
    if (!bits_put(native, 118, 8, s->reg))
        return "the field t2_reg cannot hold its value";
    if ((fault = encode_ternary_element_t2_icl(native, s)))
        return fault;
    return NULL;
}

static const char *encode_ternary_align1_operands_icl(GenInst *inst, uint32_t *native) {
    const char *fault;
    if (inst->dst.file == GEN_FILE_GRF) {
        bits_put(native, 36, 1, 0);
        if (!bits_put(native, 56, 8, inst->dst.reg))
            return "the field t_dst_reg cannot hold its value";
    } else {
        bits_put(native, 36, 1, 1);
        if (!bits_put(native, 60, 4, code_in_architecture_files_bdw(inst->dst.file)))
            return "the field t_dst_arf cannot hold its value";
        if (!bits_put(native, 56, 4, inst->dst.reg))
            return "the field t_dst_arf_reg cannot hold its value";
    }
    if (!bits_put(native, 54, 2, bits_divide(inst->dst.offset, 8)))
        return "the field t_dst_offset cannot hold its value";
    if (!bits_put(native, 49, 1, code_in_ternary_dst_strides_icl(inst->dst.hstride)))
        return "the field t_dst_hstride cannot hold its value";
    {
        uint64_t whole = code_in_ternary_types_icl(inst->dst.type);
        if (whole >> 4)
            return "three-source instructions lack this type";
        bits_put(native, 35, 1, whole >> 3);
        bits_put(native, 46, 3, whole >> 0);
    }
    if ((fault = encode_ternary_type_t0_icl(inst, native, &inst->src[0])))
        return fault;
    if ((fault = encode_ternary_type_t1_icl(inst, native, &inst->src[1])))
        return fault;
    if ((fault = encode_ternary_type_t2_icl(inst, native, &inst->src[2])))
        return fault;
    if (inst->src[0].file == GEN_FILE_GRF) {
        bits_put(native, 43, 1, 0);
        if (!bits_put(native, 76, 8, inst->src[0].reg))
            return "the field t0_reg cannot hold its value";
        if ((fault = encode_ternary_rows_t0_icl(native, &inst->src[0])))
            return fault;
    } else if (inst->src[0].file == GEN_FILE_IMM) {
        bits_put(native, 43, 1, 1);
        if (!bits_put(native, 67, 16, inst->src[0].imm))
            return "the field t0_imm cannot hold its value";
    } else {
        return "the field t0_file has no code for this";
    }
    if (inst->src[1].file == GEN_FILE_GRF) {
        bits_put(native, 44, 1, 0);
        if (!bits_put(native, 97, 8, inst->src[1].reg))
            return "the field t1_reg cannot hold its value";
    } else {
        bits_put(native, 44, 1, 1);
        if (!bits_put(native, 101, 4, code_in_architecture_files_bdw(inst->src[1].file)))
            return "the field t1_arf cannot hold its value";
        if (!bits_put(native, 97, 4, inst->src[1].reg))
            return "the field t1_arf_reg cannot hold its value";
    }
    if ((fault = encode_ternary_rows_t1_icl(native, &inst->src[1])))
        return fault;
    if (inst->src[2].file == GEN_FILE_GRF) {
        bits_put(native, 45, 1, 0);
        if ((fault = encode_ternary_last_icl(native, &inst->src[2])))
            return fault;
    } else if (inst->src[2].file == GEN_FILE_IMM) {
        bits_put(native, 45, 1, 1);
        if (!bits_put(native, 109, 16, inst->src[2].imm))
            return "the field t2_imm cannot hold its value";
    } else {
        return "the field t2_file has no code for this";
    }
    return NULL;
}

static int64_t code_in_register_types_icl(int64_t value) {
    switch (value) {
    case GEN_TYPE_UD: return 0;
    case GEN_TYPE_D: return 1;
    case GEN_TYPE_UW: return 2;
    case GEN_TYPE_W: return 3;
    case GEN_TYPE_UB: return 4;
    case GEN_TYPE_B: return 5;
    case GEN_TYPE_UQ: return 6;
    case GEN_TYPE_Q: return 7;
    case GEN_TYPE_HF: return 8;
    case GEN_TYPE_F: return 9;
    case GEN_TYPE_DF: return 10;
    default: return -1;
    }
}

static const char *encode_register_dst_icl(uint32_t *native, GenOperand *o) {
    if (!bits_put(native, 37, 4, code_in_register_types_icl(o->type)))
        return "no register has this type on the target";
    if (o->file == GEN_FILE_GRF) {
        bits_put(native, 35, 2, 1);
        if (!bits_put(native, 53, 8, o->reg))
            return "the field dst_reg cannot hold its value";
    } else {
        bits_put(native, 35, 2, 0);
        if (!bits_put(native, 57, 4, code_in_architecture_files_bdw(o->file)))
            return "this operand cannot be in this file";
        if (!bits_put(native, 53, 4, o->reg))
            return "the field dst_arf_reg cannot hold its value";
    }
    return NULL;
}

static const char *encode_register_src0_icl(uint32_t *native, GenOperand *o) {
    if (!bits_put(native, 43, 4, code_in_register_types_icl(o->type)))
        return "no register has this type on the target";
    if (o->file == GEN_FILE_GRF) {
        bits_put(native, 41, 2, 1);
        if (!bits_put(native, 69, 8, o->reg))
            return "the field src0_reg cannot hold its value";
    } else {
        bits_put(native, 41, 2, 0);
        if (!bits_put(native, 73, 4, code_in_architecture_files_bdw(o->file)))
            return "this operand cannot be in this file";
        if (!bits_put(native, 69, 4, o->reg))
            return "the field src0_arf_reg cannot hold its value";
    }
    return NULL;
}

static const char *encode_macro_source_src0_icl(uint32_t *native, GenOperand *s) {
    const char *fault;
    if ((fault = encode_register_src0_icl(native, s)))
        return fault;
    if (!bits_put(native, 68, 1, bits_divide(s->offset, 16)))
        return "the field src0_half cannot hold its value";
    bits_put(native, 78, 1, s->negate);
    bits_put(native, 77, 1, s->absolute);
    if (!bits_put(native, 64, 4, s->macro_acc))
        return "the field src0_macro_acc cannot hold its value";
    if (!bits_put(native, 85, 4, code_in_vstrides_ivb(term_quotient(16,
            (int64_t)gen_type_info[s->type].bytes))))
        return "the field src0_vstride cannot hold its value";
    return NULL;
}

static const char *encode_register_src1_icl(uint32_t *native, GenOperand *o) {
    if (!bits_put(native, 91, 4, code_in_register_types_icl(o->type)))
        return "no register has this type on the target";
    if (o->file == GEN_FILE_GRF) {
        bits_put(native, 89, 2, 1);
        if (!bits_put(native, 101, 8, o->reg))
            return "the field src1_reg cannot hold its value";
    } else {
        bits_put(native, 89, 2, 0);
        if (!bits_put(native, 105, 4, code_in_architecture_files_bdw(o->file)))
            return "this operand cannot be in this file";
        if (!bits_put(native, 101, 4, o->reg))
            return "the field src1_arf_reg cannot hold its value";
    }
    return NULL;
}

static const char *encode_macro_source_src1_icl(uint32_t *native, GenOperand *s) {
    const char *fault;
    if ((fault = encode_register_src1_icl(native, s)))
        return fault;
    if (!bits_put(native, 100, 1, bits_divide(s->offset, 16)))
        return "the field src1_half cannot hold its value";
    bits_put(native, 110, 1, s->negate);
    bits_put(native, 109, 1, s->absolute);
    if (!bits_put(native, 96, 4, s->macro_acc))
        return "the field src1_macro_acc cannot hold its value";
    if (!bits_put(native, 117, 4, code_in_vstrides_ivb(term_quotient(16,
            (int64_t)gen_type_info[s->type].bytes))))
        return "the field src1_vstride cannot hold its value";
    return NULL;
}

static const char *encode_macro_operands_icl(GenInst *inst, uint32_t *native) {
    const char *fault;
    if ((fault = encode_register_dst_icl(native, &inst->dst)))
        return fault;
    if (!bits_put(native, 52, 1, bits_divide(inst->dst.offset, 16)))
        return "the field dst_half cannot hold its value";
    if (!bits_put(native, 48, 4, inst->dst.macro_acc))
        return "the field dst_macro_acc cannot hold its value";
    if ((fault = encode_macro_source_src0_icl(native, &inst->src[0])))
        return fault;
    if (isa_source_count(inst) == 2) {
        if ((fault = encode_macro_source_src1_icl(native, &inst->src[1])))
            return fault;
    }
    return NULL;
}

static const char *encode_indirect_register_dst_icl(uint32_t *native, GenOperand *o) {
    if (!bits_put(native, 37, 4, code_in_register_types_icl(o->type)))
        return "no register has this type on the target";
    if (o->file == GEN_FILE_GRF) {
        bits_put(native, 35, 2, 1);
    } else {
        return "the field dst_file has no code for this";
    }
    if (!bits_put(native, 57, 4, o->address_subreg))
        return "the field dst_subreg cannot hold its value";
    return NULL;
}

static const char *encode_group_dst_icl(uint32_t *native, GenOperand *o) {
    const char *fault;
    bits_put(native, 63, 1, o->indirect);
    if (o->indirect) {
        if ((fault = encode_indirect_register_dst_icl(native, o)))
            return fault;
        {
            uint64_t whole = bits_wrap(bits_divide(o->address_offset, 16), 6);
            if (whole >> 6)
                return "the field dst_group_bias cannot hold its value";
            bits_put(native, 47, 1, whole >> 5);
            bits_put(native, 52, 5, whole >> 0);
        }
    } else {
        if ((fault = encode_register_dst_icl(native, o)))
            return fault;
        if (!bits_put(native, 52, 1, bits_divide(o->offset, 16)))
            return "the field dst_half cannot hold its value";
    }
    return NULL;
}

static const char *encode_element_dst_icl(uint32_t *native, GenOperand *o) {
    const char *fault;
    bits_put(native, 63, 1, o->indirect);
    if (o->indirect) {
        if ((fault = encode_indirect_register_dst_icl(native, o)))
            return fault;
        {
            uint64_t whole = bits_wrap(o->address_offset, 10);
            if (whole >> 10)
                return "the field dst_bias cannot hold its value";
            bits_put(native, 47, 1, whole >> 9);
            bits_put(native, 48, 9, whole >> 0);
        }
    } else {
        if ((fault = encode_register_dst_icl(native, o)))
            return fault;
        if (!bits_put(native, 48, 5, o->offset))
            return "the field dst_offset cannot hold its value";
    }
    return NULL;
}

static const char *encode_destination_icl(GenInst *inst, uint32_t *native) {
    const char *fault;
    if (inst->align16) {
        if ((fault = encode_group_dst_icl(native, &inst->dst)))
            return fault;
        if (!bits_put(native, 48, 4, inst->dst.channels))
            return "the field dst_channels cannot hold its value";
    } else {
        if ((fault = encode_element_dst_icl(native, &inst->dst)))
            return fault;
    }
    if (!bits_put(native, 61, 2, code_in_hstrides_ivb(inst->dst.hstride)))
        return "the field dst_hstride cannot hold its value";
    return NULL;
}

static int64_t code_in_immediate_types_icl(int64_t value) {
    switch (value) {
    case GEN_TYPE_UD: return 0;
    case GEN_TYPE_D: return 1;
    case GEN_TYPE_UW: return 2;
    case GEN_TYPE_W: return 3;
    case GEN_TYPE_UV: return 4;
    case GEN_TYPE_V: return 5;
    case GEN_TYPE_UQ: return 6;
    case GEN_TYPE_Q: return 7;
    case GEN_TYPE_HF: return 8;
    case GEN_TYPE_F: return 9;
    case GEN_TYPE_DF: return 10;
    case GEN_TYPE_VF: return 11;
    default: return -1;
    }
}

static const char *encode_indirect_register_src0_icl(uint32_t *native, GenOperand *o) {
    if (!bits_put(native, 43, 4, code_in_register_types_icl(o->type)))
        return "no register has this type on the target";
    if (o->file == GEN_FILE_GRF) {
        bits_put(native, 41, 2, 1);
    } else {
        return "the field src0_file has no code for this";
    }
    if (!bits_put(native, 73, 4, o->address_subreg))
        return "the field src0_subreg cannot hold its value";
    return NULL;
}

static const char *encode_group_src0_icl(uint32_t *native, GenOperand *o) {
    const char *fault;
    bits_put(native, 79, 1, o->indirect);
    if (o->indirect) {
        if ((fault = encode_indirect_register_src0_icl(native, o)))
            return fault;
        {
            uint64_t whole = bits_wrap(bits_divide(o->address_offset, 16), 6);
            if (whole >> 6)
                return "the field src0_group_bias cannot hold its value";
            bits_put(native, 95, 1, whole >> 5);
            bits_put(native, 68, 5, whole >> 0);
        }
    } else {
        if ((fault = encode_register_src0_icl(native, o)))
            return fault;
        if (!bits_put(native, 68, 1, bits_divide(o->offset, 16)))
            return "the field src0_half cannot hold its value";
    }
    return NULL;
}

static const char *encode_element_src0_icl(uint32_t *native, GenOperand *o) {
    const char *fault;
    bits_put(native, 79, 1, o->indirect);
    if (o->indirect) {
        if ((fault = encode_indirect_register_src0_icl(native, o)))
            return fault;
        {
            uint64_t whole = bits_wrap(o->address_offset, 10);
            if (whole >> 10)
                return "the field src0_bias cannot hold its value";
            bits_put(native, 95, 1, whole >> 9);
            bits_put(native, 64, 9, whole >> 0);
        }
    } else {
        if ((fault = encode_register_src0_icl(native, o)))
            return fault;
        if (!bits_put(native, 64, 5, o->offset))
            return "the field src0_offset cannot hold its value";
    }
    return NULL;
}

static const char *encode_source_src0_icl(GenInst *inst, uint32_t *native, GenOperand *s) {
    const char *fault;
    bits_put(native, 78, 1, s->negate);
    bits_put(native, 77, 1, s->absolute);
    if (inst->align16) {
        if ((fault = encode_group_src0_icl(native, s)))
            return fault;
        if (!bits_put(native, 85, 4, code_in_vstrides_ivb(s->vstride)))
            return "the field src0_vstride cannot hold its value";
        {
            uint64_t whole = s->swizzle;
            if (whole >> 8)
                return "the field src0_swizzle cannot hold its value";
            bits_put(native, 80, 4, whole >> 4);
            bits_put(native, 64, 4, whole >> 0);
        }
    } else {
        if ((fault = encode_element_src0_icl(native, s)))
            return fault;
        if (s->address_per_row == true) {
            bits_put(native, 85, 4, 15);
        } else {
            if (!bits_put(native, 85, 4, code_in_vstrides_ivb(s->vstride)))
                return "the field src0_vstride cannot hold its value";
        }
        if (!bits_put(native, 82, 3, code_in_widths_ivb(s->width)))
            return "the field src0_width cannot hold its value";
        if (!bits_put(native, 80, 2, code_in_hstrides_ivb(s->hstride)))
            return "the field src0_hstride cannot hold its value";
    }
    return NULL;
}

static const char *encode_indirect_register_src1_icl(uint32_t *native, GenOperand *o) {
    if (!bits_put(native, 91, 4, code_in_register_types_icl(o->type)))
        return "no register has this type on the target";
    if (o->file == GEN_FILE_GRF) {
        bits_put(native, 89, 2, 1);
    } else {
        return "the field src1_file has no code for this";
    }
    if (!bits_put(native, 105, 4, o->address_subreg))
        return "the field src1_subreg cannot hold its value";
    return NULL;
}

static const char *encode_group_src1_icl(uint32_t *native, GenOperand *o) {
    const char *fault;
    bits_put(native, 111, 1, o->indirect);
    if (o->indirect) {
        if ((fault = encode_indirect_register_src1_icl(native, o)))
            return fault;
        {
            uint64_t whole = bits_wrap(bits_divide(o->address_offset, 16), 6);
            if (whole >> 6)
                return "the field src1_group_bias cannot hold its value";
            bits_put(native, 121, 1, whole >> 5);
            bits_put(native, 100, 5, whole >> 0);
        }
    } else {
        if ((fault = encode_register_src1_icl(native, o)))
            return fault;
        if (!bits_put(native, 100, 1, bits_divide(o->offset, 16)))
            return "the field src1_half cannot hold its value";
    }
    return NULL;
}

static const char *encode_element_src1_icl(uint32_t *native, GenOperand *o) {
    const char *fault;
    bits_put(native, 111, 1, o->indirect);
    if (o->indirect) {
        if ((fault = encode_indirect_register_src1_icl(native, o)))
            return fault;
        {
            uint64_t whole = bits_wrap(o->address_offset, 10);
            if (whole >> 10)
                return "the field src1_bias cannot hold its value";
            bits_put(native, 121, 1, whole >> 9);
            bits_put(native, 96, 9, whole >> 0);
        }
    } else {
        if ((fault = encode_register_src1_icl(native, o)))
            return fault;
        if (!bits_put(native, 96, 5, o->offset))
            return "the field src1_offset cannot hold its value";
    }
    return NULL;
}

static const char *encode_source_src1_icl(GenInst *inst, uint32_t *native, GenOperand *s) {
    const char *fault;
    bits_put(native, 110, 1, s->negate);
    bits_put(native, 109, 1, s->absolute);
    if (inst->align16) {
        if ((fault = encode_group_src1_icl(native, s)))
            return fault;
        if (!bits_put(native, 117, 4, code_in_vstrides_ivb(s->vstride)))
            return "the field src1_vstride cannot hold its value";
        {
            uint64_t whole = s->swizzle;
            if (whole >> 8)
                return "the field src1_swizzle cannot hold its value";
            bits_put(native, 112, 4, whole >> 4);
            bits_put(native, 96, 4, whole >> 0);
        }
    } else {
        if ((fault = encode_element_src1_icl(native, s)))
            return fault;
        if (s->address_per_row == true) {
            bits_put(native, 117, 4, 15);
        } else {
            if (!bits_put(native, 117, 4, code_in_vstrides_ivb(s->vstride)))
                return "the field src1_vstride cannot hold its value";
        }
        if (!bits_put(native, 114, 3, code_in_widths_ivb(s->width)))
            return "the field src1_width cannot hold its value";
        if (!bits_put(native, 112, 2, code_in_hstrides_ivb(s->hstride)))
            return "the field src1_hstride cannot hold its value";
    }
    return NULL;
}

static const char *encode_sources_icl(GenInst *inst, uint32_t *native) {
    const char *fault;
    if (isa_source_count(inst) == 1) {
        if (inst->src[0].file == GEN_FILE_IMM) {
            bits_put(native, 41, 2, 3);
            if (!bits_put(native, 43, 4, code_in_immediate_types_icl(inst->src[0].type)))
                return "no immediate has this type";
            if ((fault = encode_narrow_immediate_ivb(native, &inst->src[0])))
                return fault;
        } else {
            if ((fault = encode_source_src0_icl(inst, native, &inst->src[0])))
                return fault;
        }
    } else {
        if ((fault = encode_source_src0_icl(inst, native, &inst->src[0])))
            return fault;
        if (inst->src[1].file == GEN_FILE_IMM) {
            bits_put(native, 89, 2, 3);
            if (!bits_put(native, 91, 4, code_in_immediate_types_icl(inst->src[1].type)))
                return "no immediate has this type";
            if ((fault = encode_narrow_immediate_ivb(native, &inst->src[1])))
                return fault;
        } else {
            if ((fault = encode_source_src1_icl(inst, native, &inst->src[1])))
                return fault;
        }
    }
    return NULL;
}

static const char *encode_send_operands_icl(GenInst *inst, uint32_t *native) {
    const char *fault;
    if ((fault = encode_register_dst_icl(native, &inst->dst)))
        return fault;
    if (!bits_put(native, 61, 2, code_in_hstrides_ivb(1)))
        return "the field dst_hstride cannot hold its value";
    if ((fault = encode_register_src0_icl(native, &inst->src[0])))
        return fault;
    if (inst->src[0].indirect == false) {
        bits_put(native, 79, 1, 0);
    } else {
        return "the field src0_indirect has no code for this";
    }
    {
        uint64_t whole = inst->message.extended_function;
        if (whole >> 16)
            return "the field extended_function cannot hold its value";
        bits_put(native, 91, 4, whole >> 12);
        bits_put(native, 85, 4, whole >> 8);
        bits_put(native, 80, 4, whole >> 4);
        bits_put(native, 64, 4, whole >> 0);
    }
    bits_put(native, 127, 1, inst->message.end_of_thread);
    if (inst->message.descriptor_in_register == false) {
        bits_put(native, 89, 2, 3);
        if (!bits_put(native, 96, 31, inst->message.descriptor))
            return "the field descriptor cannot hold its value";
    } else if (inst->message.descriptor_in_register == true) {
        bits_put(native, 89, 2, 0);
        if (!bits_put(native, 105, 4, code_in_architecture_files_bdw(GEN_FILE_ADDRESS)))
            return "the field src1_arf cannot hold its value";
    } else {
        return "the field src1_file has no code for this";
    }
    return NULL;
}

static const char *encode_split_send_operands_icl(GenInst *inst, uint32_t *native) {
    if (!bits_put(native, 35, 1, code_in_message_files_skl(inst->dst.file)))
        return "the field s_dst_in_grf cannot hold its value";
    if (!bits_put(native, 37, 4, code_in_register_types_icl(inst->dst.type)))
        return "the field dst_type cannot hold its value";
    if (!bits_put(native, 53, 8, inst->dst.reg))
        return "the field dst_reg cannot hold its value";
    if (!bits_put(native, 69, 8, inst->src[0].reg))
        return "the field src0_reg cannot hold its value";
    if (inst->src[0].indirect == false) {
        bits_put(native, 79, 1, 0);
    } else {
        return "the field src0_indirect has no code for this";
    }
    if (!bits_put(native, 36, 1, code_in_message_files_skl(inst->src[1].file)))
        return "the field s_src1_in_grf cannot hold its value";
    if (!bits_put(native, 44, 8, inst->src[1].reg))
        return "the field s_src1_reg cannot hold its value";
    bits_put(native, 127, 1, inst->message.end_of_thread);
    bits_put(native, 77, 1, inst->message.descriptor_in_register);
    if (!inst->message.descriptor_in_register) {
        if (!bits_put(native, 96, 31, inst->message.descriptor))
            return "the field descriptor cannot hold its value";
    }
    bits_put(native, 61, 1, inst->message.extended_in_register);
    if (inst->message.extended_in_register) {
        if (!bits_put(native, 80, 3, inst->message.extended_subreg))
            return "the field s_extended_subreg cannot hold its value";
    } else {
        if (!bits_put(native, 80, 16, inst->message.extended_function))
            return "the field s_extended_function cannot hold its value";
        if (!bits_put(native, 64, 4, inst->message.src1_length))
            return "the field s_src1_length cannot hold its value";
    }
    return NULL;
}

static const char *encode_distance_icl(GenInst *inst, uint32_t *native) {
    const char *fault;
    if (inst->src[0].file == GEN_FILE_NULL) {
        bits_put(native, 89, 2, 3);
        if (!bits_put(native, 91, 4, code_in_immediate_types_icl(GEN_TYPE_D)))
            return "the field src1_type cannot hold its value";
        if (!bits_put(native, 96, 32, bits_wrap(inst->jip, 32)))
            return "the jump is too long";
    } else {
        if ((fault = encode_element_src1_icl(native, &inst->src[0])))
            return fault;
    }
    return NULL;
}

static const char *encode_immediate_slot_src0_icl(uint32_t *native, GenType t) {
    if (!bits_put(native, 41, 2, 3))
        return "the field src0_file cannot hold its value";
    if (!bits_put(native, 43, 4, code_in_immediate_types_icl(t)))
        return "the field src0_type cannot hold its value";
    return NULL;
}

static const char *encode_immediate_slot_src1_icl(uint32_t *native, GenType t) {
    if (!bits_put(native, 89, 2, 3))
        return "the field src1_file cannot hold its value";
    if (!bits_put(native, 91, 4, code_in_immediate_types_icl(t)))
        return "the field src1_type cannot hold its value";
    return NULL;
}

static const char *encode_branch_operands_icl(const GenTarget *target, GenInst *inst,
        uint32_t *native) {
    const char *fault;
    if (inst->opcode == GEN_OPCODE_BRD || inst->opcode == GEN_OPCODE_BRC) {
        if (!bits_put(native, 57, 4, code_in_architecture_files_bdw(GEN_FILE_IP)))
            return "the field dst_arf cannot hold its value";
        if (!bits_put(native, 37, 4, code_in_register_types_icl(GEN_TYPE_D)))
            return "the field dst_type cannot hold its value";
    }
    if (isa_has_uip(target, inst)) {
        if ((fault = encode_immediate_slot_src0_icl(native, GEN_TYPE_D)))
            return fault;
        if (!bits_put(native, 64, 32, bits_wrap(inst->uip, 32)))
            return "the field uip cannot hold its value";
    } else if (inst->opcode == GEN_OPCODE_BRD) {
        if ((fault = encode_immediate_slot_src0_icl(native, GEN_TYPE_D)))
            return fault;
    } else {
        if ((fault = encode_immediate_slot_src1_icl(native, GEN_TYPE_D)))
            return fault;
    }
    if (!bits_put(native, 96, 32, bits_wrap(inst->jip, 32)))
        return "the jump is too long";
    return NULL;
}

static const char *encode_flow_operands_icl(const GenTarget *target, GenInst *inst,
        uint32_t *native) {
    const char *fault;
    if (!bits_put(native, 61, 2, code_in_hstrides_ivb(1)))
        return "the field dst_hstride cannot hold its value";
    if (gen_opcode_info[inst->opcode].form == GEN_FORM_JUMP) {
        if (!bits_put(native, 57, 4, code_in_architecture_files_bdw(GEN_FILE_IP)))
            return "the field dst_arf cannot hold its value";
        if (!bits_put(native, 73, 4, code_in_architecture_files_bdw(GEN_FILE_IP)))
            return "the field src0_arf cannot hold its value";
        if ((fault = encode_distance_icl(inst, native)))
            return fault;
    } else if (gen_opcode_info[inst->opcode].form == GEN_FORM_CALL) {
        if ((fault = encode_element_dst_icl(native, &inst->dst)))
            return fault;
        if ((fault = encode_pair_region_ivb(native)))
            return fault;
        if ((fault = encode_distance_icl(inst, native)))
            return fault;
    } else if (gen_opcode_info[inst->opcode].form == GEN_FORM_RETURN) {
        if ((fault = encode_element_src0_icl(native, &inst->src[0])))
            return fault;
        if ((fault = encode_pair_region_ivb(native)))
            return fault;
    } else if (gen_opcode_info[inst->opcode].form == GEN_FORM_WAIT) {
        if ((fault = encode_element_src0_icl(native, &inst->src[0])))
            return fault;
        if (!bits_put(native, 57, 4, code_in_architecture_files_bdw(GEN_FILE_NOTIFICATION)))
            return "the field dst_arf cannot hold its value";
        if (!bits_put(native, 53, 4, inst->src[0].reg))
            return "the field dst_arf_reg cannot hold its value";
        if (!bits_put(native, 48, 5, inst->src[0].offset))
            return "the field dst_offset cannot hold its value";
        if (!bits_put(native, 37, 4, code_in_register_types_icl(inst->src[0].type)))
            return "the field dst_type cannot hold its value";
    } else {
        if ((fault = encode_branch_operands_icl(target, inst, native)))
            return fault;
    }
    return NULL;
}

static const char *encode_operands_icl(const GenTarget *target, GenInst *inst, uint32_t *native) {
    const char *fault;
    if (gen_opcode_info[inst->opcode].form == GEN_FORM_TERNARY) {
        if (!bits_put(native, 32, 2, inst->flag))
            return "the field t_flag cannot hold its value";
        if ((fault = encode_ternary_align1_operands_icl(inst, native)))
            return fault;
    } else {
        if (!bits_put(native, 32, 2, inst->flag))
            return "the field flag cannot hold its value";
        if (isa_is_macro(inst)) {
            if ((fault = encode_macro_operands_icl(inst, native)))
                return fault;
        } else if (isa_computes(inst)) {
            if ((fault = encode_destination_icl(inst, native)))
                return fault;
            if ((fault = encode_sources_icl(inst, native)))
                return fault;
        } else if (gen_opcode_info[inst->opcode].form == GEN_FORM_SEND) {
            if ((fault = encode_send_operands_icl(inst, native)))
                return fault;
        } else if (target->has_sends && gen_opcode_info[inst->opcode].form == GEN_FORM_SPLIT_SEND) {
            if ((fault = encode_split_send_operands_icl(inst, native)))
                return fault;
        } else {
            if ((fault = encode_flow_operands_icl(target, inst, native)))
                return fault;
        }
    }
    return NULL;
}

static const char *encode_all_icl(const GenTarget *target, GenInst *inst, uint32_t *native) {
    const char *fault;
    if ((fault = encode_to_hardware_units_icl(target, inst)))
        return fault;
    if (!bits_put(native, 0, 7, code_in_opcode_icl(inst->opcode)))
        return "the target has no such opcode";
    bits_put(native, 30, 1, inst->breakpoint);
    if (gen_opcode_info[inst->opcode].form != GEN_FORM_BARE) {
        if ((fault = encode_controls_icl(inst, native)))
            return fault;
        if ((fault = encode_operands_icl(target, inst, native)))
            return fault;
    } else {
    }
    return NULL;
}

static const char *encode(const GenTarget *target, GenInst *inst, uint32_t *native) {
    if (gen_target_in(target, 0x3 /* ivb, byt */)) {
        return encode_all_ivb(target, inst, native);
    }
    if (gen_target_in(target, 0x4 /* hsw */)) {
        return encode_all_hsw(target, inst, native);
    }
    if (gen_target_in(target, 0x8 /* bdw */)) {
        return encode_all_bdw(target, inst, native);
    }
    if (gen_target_in(target, 0x10 /* chv */)) {
        return encode_all_chv(target, inst, native);
    }
    if (gen_target_in(target, 0x3e0 /* skl, bxt, kbl, glk, cfl */)) {
        return encode_all_skl(target, inst, native);
    }
    return encode_all_icl(target, inst, native);
}

const char *gen_encode(const GenTarget *target, const GenInst *inst, uint8_t *code) {
    GenInst prepared = *inst;
    uint32_t native[GEN_INST_BYTES / 4] = {0};
    const char *fault = encode(target, &prepared, native);
    if (fault)
        return fault;
    if (!inst->compacted) {
        memcpy(code, native, sizeof native);
        return NULL;
    }
    uint32_t compact[GEN_COMPACT_BYTES / 4] = {0};
    uint32_t expanded[GEN_INST_BYTES / 4] = {0};
    if (!isa_compactable(target, inst) || gen_compress(target, native, compact) ||
            gen_expand(target, expanded, compact) || memcmp(expanded, native, sizeof native))
        return "the instruction has no compact form";
    memcpy(code, compact, sizeof compact);
    return NULL;
}

bool gen_can_compact(const GenTarget *target, const GenInst *inst) {
    GenInst small = *inst;
    small.compacted = true;
    uint8_t code[GEN_INST_BYTES];
    return !gen_encode(target, &small, code);
}
