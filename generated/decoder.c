/* From bytes to an instruction.
 * Written by `make regen` from rules/: do not edit. */
#include <string.h>

#include "generated/isa_terms.h"

static int64_t value_in_opcode_ivb(int64_t code) {
    switch (code) {
    case 0: return GEN_OPCODE_ILLEGAL;
    case 1: return GEN_OPCODE_MOV;
    case 2: return GEN_OPCODE_SEL;
    case 3: return GEN_OPCODE_MOVI;
    case 4: return GEN_OPCODE_NOT;
    case 5: return GEN_OPCODE_AND;
    case 6: return GEN_OPCODE_OR;
    case 7: return GEN_OPCODE_XOR;
    case 8: return GEN_OPCODE_SHR;
    case 9: return GEN_OPCODE_SHL;
    case 12: return GEN_OPCODE_ASR;
    case 16: return GEN_OPCODE_CMP;
    case 17: return GEN_OPCODE_CMPN;
    case 19: return GEN_OPCODE_F32TO16;
    case 20: return GEN_OPCODE_F16TO32;
    case 23: return GEN_OPCODE_BFREV;
    case 24: return GEN_OPCODE_BFE;
    case 25: return GEN_OPCODE_BFI1;
    case 26: return GEN_OPCODE_BFI2;
    case 32: return GEN_OPCODE_JMPI;
    case 33: return GEN_OPCODE_BRD;
    case 34: return GEN_OPCODE_IF;
    case 35: return GEN_OPCODE_BRC;
    case 36: return GEN_OPCODE_ELSE;
    case 37: return GEN_OPCODE_ENDIF;
    case 39: return GEN_OPCODE_WHILE;
    case 40: return GEN_OPCODE_BREAK;
    case 41: return GEN_OPCODE_CONT;
    case 42: return GEN_OPCODE_HALT;
    case 44: return GEN_OPCODE_CALL;
    case 45: return GEN_OPCODE_RET;
    case 48: return GEN_OPCODE_WAIT;
    case 49: return GEN_OPCODE_SEND;
    case 50: return GEN_OPCODE_SENDC;
    case 56: return GEN_OPCODE_MATH;
    case 64: return GEN_OPCODE_ADD;
    case 65: return GEN_OPCODE_MUL;
    case 66: return GEN_OPCODE_AVG;
    case 67: return GEN_OPCODE_FRC;
    case 68: return GEN_OPCODE_RNDU;
    case 69: return GEN_OPCODE_RNDD;
    case 70: return GEN_OPCODE_RNDE;
    case 71: return GEN_OPCODE_RNDZ;
    case 72: return GEN_OPCODE_MAC;
    case 73: return GEN_OPCODE_MACH;
    case 74: return GEN_OPCODE_LZD;
    case 75: return GEN_OPCODE_FBH;
    case 76: return GEN_OPCODE_FBL;
    case 77: return GEN_OPCODE_CBIT;
    case 78: return GEN_OPCODE_ADDC;
    case 79: return GEN_OPCODE_SUBB;
    case 80: return GEN_OPCODE_SAD2;
    case 81: return GEN_OPCODE_SADA2;
    case 84: return GEN_OPCODE_DP4;
    case 85: return GEN_OPCODE_DPH;
    case 86: return GEN_OPCODE_DP3;
    case 87: return GEN_OPCODE_DP2;
    case 89: return GEN_OPCODE_LINE;
    case 90: return GEN_OPCODE_PLN;
    case 91: return GEN_OPCODE_MAD;
    case 92: return GEN_OPCODE_LRP;
    case 126: return GEN_OPCODE_NOP;
    default: return -1;
    }
}

static int64_t value_in_condition_ivb(int64_t code) {
    switch (code) {
    case 0: return GEN_CONDITION_NONE;
    case 1: return GEN_CONDITION_EQ;
    case 2: return GEN_CONDITION_NE;
    case 3: return GEN_CONDITION_GT;
    case 4: return GEN_CONDITION_GE;
    case 5: return GEN_CONDITION_LT;
    case 6: return GEN_CONDITION_LE;
    case 8: return GEN_CONDITION_OV;
    case 9: return GEN_CONDITION_UN;
    default: return -1;
    }
}

static int64_t value_in_group_predicates_ivb(int64_t code) {
    switch (code) {
    case 0: return GEN_PREDICATE_NONE;
    case 1: return GEN_PREDICATE_NORMAL;
    case 2: return GEN_PREDICATE_X;
    case 3: return GEN_PREDICATE_Y;
    case 4: return GEN_PREDICATE_Z;
    case 5: return GEN_PREDICATE_W;
    case 6: return GEN_PREDICATE_ANY4H;
    case 7: return GEN_PREDICATE_ALL4H;
    default: return -1;
    }
}

static int64_t value_in_predicates_ivb(int64_t code) {
    switch (code) {
    case 0: return GEN_PREDICATE_NONE;
    case 1: return GEN_PREDICATE_NORMAL;
    case 2: return GEN_PREDICATE_ANYV;
    case 3: return GEN_PREDICATE_ALLV;
    case 4: return GEN_PREDICATE_ANY2H;
    case 5: return GEN_PREDICATE_ALL2H;
    case 6: return GEN_PREDICATE_ANY4H;
    case 7: return GEN_PREDICATE_ALL4H;
    case 8: return GEN_PREDICATE_ANY8H;
    case 9: return GEN_PREDICATE_ALL8H;
    case 10: return GEN_PREDICATE_ANY16H;
    case 11: return GEN_PREDICATE_ALL16H;
    case 12: return GEN_PREDICATE_ANY32H;
    case 13: return GEN_PREDICATE_ALL32H;
    default: return -1;
    }
}

static int64_t value_in_sizes_ivb(int64_t code) {
    switch (code) {
    case 0: return 1;
    case 1: return 2;
    case 2: return 4;
    case 3: return 8;
    case 4: return 16;
    case 5: return 32;
    default: return -1;
    }
}

static int64_t value_in_thread_controls_ivb(int64_t code) {
    switch (code) {
    case 0: return GEN_THREAD_CONTROL_NORMAL;
    case 1: return GEN_THREAD_CONTROL_ATOMIC;
    case 2: return GEN_THREAD_CONTROL_SWITCH;
    default: return -1;
    }
}

static const char *decode_controls_ivb(GenInst *inst, const uint32_t *native) {
    int64_t decoded;
    if (gen_opcode_info[inst->opcode].form == GEN_FORM_MATH) {
        inst->function = bits_get(native, 24, 4);
    } else if (isa_is_send(inst)) {
        inst->message.sfid = bits_get(native, 24, 4);
    } else if (isa_computes(inst)) {
        if ((decoded = value_in_condition_ivb(bits_get(native, 24, 4))) < 0)
            return "no such conditional modifier";
        inst->condition = decoded;
    }
    if (isa_is_macro(inst)) {
    } else {
        inst->align16 = bits_get(native, 8, 1);
    }
    if (inst->align16 || isa_is_macro(inst)) {
        if ((decoded = value_in_group_predicates_ivb(bits_get(native, 16, 4))) < 0)
            return "Align16 has no such predicate";
        inst->predicate = decoded;
    } else {
        if ((decoded = value_in_predicates_ivb(bits_get(native, 16, 4))) < 0)
            return "Align1 has no such predicate";
        inst->predicate = decoded;
    }
    inst->predicate_inverted = bits_get(native, 20, 1);
    if ((decoded = value_in_sizes_ivb(bits_get(native, 21, 3))) < 0)
        return "the execution size must be 1, 2, 4, 8, 16 or 32";
    inst->lanes = decoded;
    inst->first_lane = ((bits_get(native, 12, 2) << 1 | bits_get(native, 47, 1)) * 4);
    inst->no_mask = bits_get(native, 9, 1);
    inst->no_dependency_check = bits_get(native, 11, 1);
    inst->no_dependency_clear = bits_get(native, 10, 1);
    if ((decoded = value_in_thread_controls_ivb(bits_get(native, 14, 2))) < 0)
        return "the field thread_control holds a reserved code";
    inst->thread_control = decoded;
    inst->saturate = bits_get(native, 31, 1);
    if (gen_opcode_info[inst->opcode].form == GEN_FORM_BRANCH ||
            gen_opcode_info[inst->opcode].form == GEN_FORM_FORK) {
    } else {
        inst->acc_write = bits_get(native, 28, 1);
    }
    return NULL;
}

static int64_t value_in_ternary_types_ivb(int64_t code) {
    switch (code) {
    case 0: return GEN_TYPE_F;
    case 1: return GEN_TYPE_D;
    case 2: return GEN_TYPE_UD;
    case 3: return GEN_TYPE_DF;
    default: return -1;
    }
}

static const char *decode_ternary_source_t0_ivb(GenInst *inst, const uint32_t *native,
        GenOperand *s) {
    s->file = GEN_FILE_GRF;
    s->reg = bits_get(native, 76, 8);
    s->offset = (bits_get(native, 73, 3) * 4);
    s->negate = bits_get(native, 37, 1);
    s->absolute = bits_get(native, 36, 1);
    if (bits_get(native, 64, 1) == 1) {
        s->vstride = 0;
        s->width = 1;
    } else if (bits_get(native, 64, 1) == 0) {
        s->vstride = 4;
        s->width = 4;
        s->hstride = 1;
    } else {
        return "the field t0_replicate has no code for this";
    }
    if (isa_is_macro(inst)) {
        s->macro_acc = bits_get(native, 65, 4);
    } else {
        s->swizzle = bits_get(native, 65, 8);
    }
    return NULL;
}

static const char *decode_ternary_source_t1_ivb(GenInst *inst, const uint32_t *native,
        GenOperand *s) {
    s->file = GEN_FILE_GRF;
    s->reg = bits_get(native, 97, 8);
    s->offset = ((bits_get(native, 94, 2) | bits_get(native, 96, 1) << 2) * 4);
    s->negate = bits_get(native, 39, 1);
    s->absolute = bits_get(native, 38, 1);
    if (bits_get(native, 85, 1) == 1) {
        s->vstride = 0;
        s->width = 1;
    } else if (bits_get(native, 85, 1) == 0) {
        s->vstride = 4;
        s->width = 4;
        s->hstride = 1;
    } else {
        return "the field t1_replicate has no code for this";
    }
    if (isa_is_macro(inst)) {
        s->macro_acc = bits_get(native, 86, 4);
    } else {
        s->swizzle = bits_get(native, 86, 8);
    }
    return NULL;
}

static const char *decode_ternary_source_t2_ivb(GenInst *inst, const uint32_t *native,
        GenOperand *s) {
    s->file = GEN_FILE_GRF;
    s->reg = bits_get(native, 118, 8);
    s->offset = (bits_get(native, 115, 3) * 4);
    s->negate = bits_get(native, 41, 1);
    s->absolute = bits_get(native, 40, 1);
    if (bits_get(native, 106, 1) == 1) {
        s->vstride = 0;
        s->width = 1;
    } else if (bits_get(native, 106, 1) == 0) {
        s->vstride = 4;
        s->width = 4;
        s->hstride = 1;
    } else {
        return "the field t2_replicate has no code for this";
    }
    if (isa_is_macro(inst)) {
        s->macro_acc = bits_get(native, 107, 4);
    } else {
        s->swizzle = bits_get(native, 107, 8);
    }
    return NULL;
}

static const char *decode_ternary_operands_ivb(GenInst *inst, const uint32_t *native) {
    const char *fault;
    int64_t decoded;
    inst->dst.file = GEN_FILE_GRF;
    inst->dst.hstride = 1;
    inst->dst.reg = bits_get(native, 56, 8);
    inst->dst.offset = (bits_get(native, 53, 3) * 4);
    if (isa_is_macro(inst)) {
        inst->dst.macro_acc = bits_get(native, 49, 4);
    } else {
        inst->dst.channels = bits_get(native, 49, 4);
    }
    if ((decoded = value_in_ternary_types_ivb(bits_get(native, 44, 2))) < 0)
        return "three-source instructions lack this type";
    inst->dst.type = decoded;
    if ((decoded = value_in_ternary_types_ivb(bits_get(native, 42, 2))) < 0)
        return "three-source instructions lack this type";
    inst->src[0].type = decoded;
    inst->src[1].type = inst->src[0].type;
    inst->src[2].type = inst->src[0].type;
    if ((fault = decode_ternary_source_t0_ivb(inst, native, &inst->src[0])))
        return fault;
    if ((fault = decode_ternary_source_t1_ivb(inst, native, &inst->src[1])))
        return fault;
    if ((fault = decode_ternary_source_t2_ivb(inst, native, &inst->src[2])))
        return fault;
    return NULL;
}

static int64_t value_in_register_types_ivb(int64_t code) {
    switch (code) {
    case 0: return GEN_TYPE_UD;
    case 1: return GEN_TYPE_D;
    case 2: return GEN_TYPE_UW;
    case 3: return GEN_TYPE_W;
    case 4: return GEN_TYPE_UB;
    case 5: return GEN_TYPE_B;
    case 6: return GEN_TYPE_DF;
    case 7: return GEN_TYPE_F;
    default: return -1;
    }
}

static const char *decode_indirect_register_dst_ivb(const uint32_t *native, GenOperand *o) {
    int64_t decoded;
    if ((decoded = value_in_register_types_ivb(bits_get(native, 34, 3))) < 0)
        return "no register has this type on the target";
    o->type = decoded;
    if (bits_get(native, 32, 2) == 1) {
        o->file = GEN_FILE_GRF;
    } else {
        return "the field dst_file has no code for this";
    }
    o->address_subreg = bits_get(native, 58, 3);
    return NULL;
}

static int64_t value_in_architecture_files_ivb(int64_t code) {
    switch (code) {
    case 0: return GEN_FILE_NULL;
    case 1: return GEN_FILE_ADDRESS;
    case 2: return GEN_FILE_ACC;
    case 3: return GEN_FILE_FLAG;
    case 4: return GEN_FILE_CHANNEL_ENABLE;
    case 6: return GEN_FILE_STACK_POINTER;
    case 7: return GEN_FILE_STATE;
    case 8: return GEN_FILE_CONTROL;
    case 9: return GEN_FILE_NOTIFICATION;
    case 10: return GEN_FILE_IP;
    case 11: return GEN_FILE_THREAD_DEPENDENCY;
    case 12: return GEN_FILE_TIMESTAMP;
    default: return -1;
    }
}

static const char *decode_register_dst_ivb(const uint32_t *native, GenOperand *o) {
    int64_t decoded;
    if ((decoded = value_in_register_types_ivb(bits_get(native, 34, 3))) < 0)
        return "no register has this type on the target";
    o->type = decoded;
    if (bits_get(native, 32, 2) == 1) {
        o->file = GEN_FILE_GRF;
        o->reg = bits_get(native, 53, 8);
    } else if (bits_get(native, 32, 2) == 0) {
        if ((decoded = value_in_architecture_files_ivb(bits_get(native, 57, 4))) < 0)
            return "this operand cannot be in this file";
        o->file = decoded;
        o->reg = bits_get(native, 53, 4);
    } else {
        return "the field dst_file has no code for this";
    }
    return NULL;
}

static const char *decode_group_dst_ivb(const uint32_t *native, GenOperand *o) {
    const char *fault;
    o->indirect = bits_get(native, 63, 1);
    if (o->indirect) {
        if ((fault = decode_indirect_register_dst_ivb(native, o)))
            return fault;
        o->address_offset = (bits_extend(bits_get(native, 52, 6), 6) * 16);
    } else {
        if ((fault = decode_register_dst_ivb(native, o)))
            return fault;
        o->offset = (bits_get(native, 52, 1) * 16);
    }
    return NULL;
}

static const char *decode_element_dst_ivb(const uint32_t *native, GenOperand *o) {
    const char *fault;
    o->indirect = bits_get(native, 63, 1);
    if (o->indirect) {
        if ((fault = decode_indirect_register_dst_ivb(native, o)))
            return fault;
        o->address_offset = bits_extend(bits_get(native, 48, 10), 10);
    } else {
        if ((fault = decode_register_dst_ivb(native, o)))
            return fault;
        o->offset = bits_get(native, 48, 5);
    }
    return NULL;
}

static int64_t value_in_hstrides_ivb(int64_t code) {
    switch (code) {
    case 0: return 0;
    case 1: return 1;
    case 2: return 2;
    case 3: return 4;
    default: return -1;
    }
}

static const char *decode_destination_ivb(GenInst *inst, const uint32_t *native) {
    const char *fault;
    int64_t decoded;
    if (inst->align16) {
        if ((fault = decode_group_dst_ivb(native, &inst->dst)))
            return fault;
        inst->dst.channels = bits_get(native, 48, 4);
    } else {
        if ((fault = decode_element_dst_ivb(native, &inst->dst)))
            return fault;
    }
    if ((decoded = value_in_hstrides_ivb(bits_get(native, 61, 2))) < 0)
        return "the field dst_hstride holds a reserved code";
    inst->dst.hstride = decoded;
    return NULL;
}

static int64_t value_in_immediate_types_ivb(int64_t code) {
    switch (code) {
    case 0: return GEN_TYPE_UD;
    case 1: return GEN_TYPE_D;
    case 2: return GEN_TYPE_UW;
    case 3: return GEN_TYPE_W;
    case 4: return GEN_TYPE_UV;
    case 5: return GEN_TYPE_VF;
    case 6: return GEN_TYPE_V;
    case 7: return GEN_TYPE_F;
    default: return -1;
    }
}

static const char *decode_register_src0_ivb(const uint32_t *native, GenOperand *o) {
    int64_t decoded;
    if ((decoded = value_in_register_types_ivb(bits_get(native, 39, 3))) < 0)
        return "no register has this type on the target";
    o->type = decoded;
    if (bits_get(native, 37, 2) == 1) {
        o->file = GEN_FILE_GRF;
        o->reg = bits_get(native, 69, 8);
    } else if (bits_get(native, 37, 2) == 0) {
        if ((decoded = value_in_architecture_files_ivb(bits_get(native, 73, 4))) < 0)
            return "this operand cannot be in this file";
        o->file = decoded;
        o->reg = bits_get(native, 69, 4);
    } else {
        return "the field src0_file has no code for this";
    }
    return NULL;
}

static const char *decode_packed_region_ivb(GenInst *inst, GenOperand *s) {
    if (inst->lanes == 1) {
        s->vstride = 0;
        s->width = 1;
        s->hstride = 0;
    } else {
        s->vstride = term_least(inst->lanes, 4);
        s->width = term_least(inst->lanes, 4);
        s->hstride = 1;
    }
    return NULL;
}

static const char *decode_macro_source_src0_ivb(GenInst *inst, const uint32_t *native,
        GenOperand *s) {
    const char *fault;
    if ((fault = decode_register_src0_ivb(native, s)))
        return fault;
    s->offset = (bits_get(native, 68, 1) * 16);
    s->negate = bits_get(native, 78, 1);
    s->absolute = bits_get(native, 77, 1);
    s->macro_acc = bits_get(native, 64, 4);
    if ((fault = decode_packed_region_ivb(inst, s)))
        return fault;
    return NULL;
}

static const char *decode_register_src1_ivb(const uint32_t *native, GenOperand *o) {
    int64_t decoded;
    if ((decoded = value_in_register_types_ivb(bits_get(native, 44, 3))) < 0)
        return "no register has this type on the target";
    o->type = decoded;
    if (bits_get(native, 42, 2) == 1) {
        o->file = GEN_FILE_GRF;
        o->reg = bits_get(native, 101, 8);
    } else if (bits_get(native, 42, 2) == 0) {
        if ((decoded = value_in_architecture_files_ivb(bits_get(native, 105, 4))) < 0)
            return "this operand cannot be in this file";
        o->file = decoded;
        o->reg = bits_get(native, 101, 4);
    } else {
        return "the field src1_file has no code for this";
    }
    return NULL;
}

static const char *decode_macro_source_src1_ivb(GenInst *inst, const uint32_t *native,
        GenOperand *s) {
    const char *fault;
    if ((fault = decode_register_src1_ivb(native, s)))
        return fault;
    s->offset = (bits_get(native, 100, 1) * 16);
    s->negate = bits_get(native, 110, 1);
    s->absolute = bits_get(native, 109, 1);
    s->macro_acc = bits_get(native, 96, 4);
    if ((fault = decode_packed_region_ivb(inst, s)))
        return fault;
    return NULL;
}

static const char *decode_macro_operands_ivb(GenInst *inst, const uint32_t *native) {
    const char *fault;
    if ((fault = decode_register_dst_ivb(native, &inst->dst)))
        return fault;
    inst->dst.offset = (bits_get(native, 52, 1) * 16);
    inst->dst.macro_acc = bits_get(native, 48, 4);
    inst->dst.hstride = 1;
    if ((fault = decode_macro_source_src0_ivb(inst, native, &inst->src[0])))
        return fault;
    if (isa_source_count(inst) == 2) {
        if ((fault = decode_macro_source_src1_ivb(inst, native, &inst->src[1])))
            return fault;
    }
    return NULL;
}

static const char *decode_narrow_immediate_ivb(const uint32_t *native, GenOperand *s) {
    if ((int64_t)gen_type_info[s->type].bytes == 2 && !gen_type_info[s->type].is_vector) {
        s->imm = bits_get(native, 96, 16);
    } else {
        s->imm = bits_get(native, 96, 32);
    }
    return NULL;
}

static const char *decode_indirect_register_src0_ivb(const uint32_t *native, GenOperand *o) {
    int64_t decoded;
    if ((decoded = value_in_register_types_ivb(bits_get(native, 39, 3))) < 0)
        return "no register has this type on the target";
    o->type = decoded;
    if (bits_get(native, 37, 2) == 1) {
        o->file = GEN_FILE_GRF;
    } else {
        return "the field src0_file has no code for this";
    }
    o->address_subreg = bits_get(native, 74, 3);
    return NULL;
}

static const char *decode_group_src0_ivb(const uint32_t *native, GenOperand *o) {
    const char *fault;
    o->indirect = bits_get(native, 79, 1);
    if (o->indirect) {
        if ((fault = decode_indirect_register_src0_ivb(native, o)))
            return fault;
        o->address_offset = (bits_extend(bits_get(native, 68, 6), 6) * 16);
    } else {
        if ((fault = decode_register_src0_ivb(native, o)))
            return fault;
        o->offset = (bits_get(native, 68, 1) * 16);
    }
    return NULL;
}

static int64_t value_in_vstrides_ivb(int64_t code) {
    switch (code) {
    case 0: return 0;
    case 1: return 1;
    case 2: return 2;
    case 3: return 4;
    case 4: return 8;
    case 5: return 16;
    case 6: return 32;
    default: return -1;
    }
}

static const char *decode_element_src0_ivb(const uint32_t *native, GenOperand *o) {
    const char *fault;
    o->indirect = bits_get(native, 79, 1);
    if (o->indirect) {
        if ((fault = decode_indirect_register_src0_ivb(native, o)))
            return fault;
        o->address_offset = bits_extend(bits_get(native, 64, 10), 10);
    } else {
        if ((fault = decode_register_src0_ivb(native, o)))
            return fault;
        o->offset = bits_get(native, 64, 5);
    }
    return NULL;
}

static int64_t value_in_widths_ivb(int64_t code) {
    switch (code) {
    case 0: return 1;
    case 1: return 2;
    case 2: return 4;
    case 3: return 8;
    case 4: return 16;
    default: return -1;
    }
}

static const char *decode_source_src0_ivb(GenInst *inst, const uint32_t *native, GenOperand *s) {
    const char *fault;
    int64_t decoded;
    s->negate = bits_get(native, 78, 1);
    s->absolute = bits_get(native, 77, 1);
    if (inst->align16) {
        if ((fault = decode_group_src0_ivb(native, s)))
            return fault;
        if ((decoded = value_in_vstrides_ivb(bits_get(native, 85, 4))) < 0)
            return "the field src0_vstride holds a reserved code";
        s->vstride = decoded;
        s->swizzle = (bits_get(native, 80, 4) << 4 | bits_get(native, 64, 4));
        s->width = 4;
        s->hstride = 1;
    } else {
        if ((fault = decode_element_src0_ivb(native, s)))
            return fault;
        if (bits_get(native, 85, 4) == 15) {
            s->address_per_row = true;
        } else {
            if ((decoded = value_in_vstrides_ivb(bits_get(native, 85, 4))) < 0)
                return "the field src0_vstride holds a reserved code";
            s->vstride = decoded;
        }
        if ((decoded = value_in_widths_ivb(bits_get(native, 82, 3))) < 0)
            return "the field src0_width holds a reserved code";
        s->width = decoded;
        if ((decoded = value_in_hstrides_ivb(bits_get(native, 80, 2))) < 0)
            return "the field src0_hstride holds a reserved code";
        s->hstride = decoded;
    }
    return NULL;
}

static const char *decode_indirect_register_src1_ivb(const uint32_t *native, GenOperand *o) {
    int64_t decoded;
    if ((decoded = value_in_register_types_ivb(bits_get(native, 44, 3))) < 0)
        return "no register has this type on the target";
    o->type = decoded;
    if (bits_get(native, 42, 2) == 1) {
        o->file = GEN_FILE_GRF;
    } else {
        return "the field src1_file has no code for this";
    }
    o->address_subreg = bits_get(native, 106, 3);
    return NULL;
}

static const char *decode_group_src1_ivb(const uint32_t *native, GenOperand *o) {
    const char *fault;
    o->indirect = bits_get(native, 111, 1);
    if (o->indirect) {
        if ((fault = decode_indirect_register_src1_ivb(native, o)))
            return fault;
        o->address_offset = (bits_extend(bits_get(native, 100, 6), 6) * 16);
    } else {
        if ((fault = decode_register_src1_ivb(native, o)))
            return fault;
        o->offset = (bits_get(native, 100, 1) * 16);
    }
    return NULL;
}

static const char *decode_element_src1_ivb(const uint32_t *native, GenOperand *o) {
    const char *fault;
    o->indirect = bits_get(native, 111, 1);
    if (o->indirect) {
        if ((fault = decode_indirect_register_src1_ivb(native, o)))
            return fault;
        o->address_offset = bits_extend(bits_get(native, 96, 10), 10);
    } else {
        if ((fault = decode_register_src1_ivb(native, o)))
            return fault;
        o->offset = bits_get(native, 96, 5);
    }
    return NULL;
}

static const char *decode_source_src1_ivb(GenInst *inst, const uint32_t *native, GenOperand *s) {
    const char *fault;
    int64_t decoded;
    s->negate = bits_get(native, 110, 1);
    s->absolute = bits_get(native, 109, 1);
    if (inst->align16) {
        if ((fault = decode_group_src1_ivb(native, s)))
            return fault;
        if ((decoded = value_in_vstrides_ivb(bits_get(native, 117, 4))) < 0)
            return "the field src1_vstride holds a reserved code";
        s->vstride = decoded;
        s->swizzle = (bits_get(native, 112, 4) << 4 | bits_get(native, 96, 4));
        s->width = 4;
        s->hstride = 1;
    } else {
        if ((fault = decode_element_src1_ivb(native, s)))
            return fault;
        if (bits_get(native, 117, 4) == 15) {
            s->address_per_row = true;
        } else {
            if ((decoded = value_in_vstrides_ivb(bits_get(native, 117, 4))) < 0)
                return "the field src1_vstride holds a reserved code";
            s->vstride = decoded;
        }
        if ((decoded = value_in_widths_ivb(bits_get(native, 114, 3))) < 0)
            return "the field src1_width holds a reserved code";
        s->width = decoded;
        if ((decoded = value_in_hstrides_ivb(bits_get(native, 112, 2))) < 0)
            return "the field src1_hstride holds a reserved code";
        s->hstride = decoded;
    }
    return NULL;
}

static const char *decode_sources_ivb(GenInst *inst, const uint32_t *native) {
    const char *fault;
    int64_t decoded;
    if (isa_source_count(inst) == 1) {
        if (bits_get(native, 37, 2) == 3) {
            inst->src[0].file = GEN_FILE_IMM;
            if ((decoded = value_in_immediate_types_ivb(bits_get(native, 39, 3))) < 0)
                return "no immediate has this type";
            inst->src[0].type = decoded;
            if ((fault = decode_narrow_immediate_ivb(native, &inst->src[0])))
                return fault;
        } else {
            if ((fault = decode_source_src0_ivb(inst, native, &inst->src[0])))
                return fault;
        }
    } else {
        if ((fault = decode_source_src0_ivb(inst, native, &inst->src[0])))
            return fault;
        if (bits_get(native, 42, 2) == 3) {
            inst->src[1].file = GEN_FILE_IMM;
            if ((decoded = value_in_immediate_types_ivb(bits_get(native, 44, 3))) < 0)
                return "no immediate has this type";
            inst->src[1].type = decoded;
            if ((fault = decode_narrow_immediate_ivb(native, &inst->src[1])))
                return fault;
        } else {
            if ((fault = decode_source_src1_ivb(inst, native, &inst->src[1])))
                return fault;
        }
    }
    return NULL;
}

static const char *decode_send_operands_ivb(GenInst *inst, const uint32_t *native) {
    const char *fault;
    if ((fault = decode_register_dst_ivb(native, &inst->dst)))
        return fault;
    if ((fault = decode_register_src0_ivb(native, &inst->src[0])))
        return fault;
    if (bits_get(native, 79, 1) == 0) {
        inst->src[0].indirect = false;
    } else {
        return "the field src0_indirect has no code for this";
    }
    inst->message.end_of_thread = bits_get(native, 127, 1);
    if (bits_get(native, 42, 2) == 3) {
        inst->message.descriptor_in_register = false;
        inst->message.descriptor = bits_get(native, 96, 31);
    } else if (bits_get(native, 42, 2) == 0) {
        inst->message.descriptor_in_register = true;
    } else {
        return "the field src1_file has no code for this";
    }
    return NULL;
}

static const char *decode_distance_ivb(GenInst *inst, const uint32_t *native) {
    const char *fault;
    if (bits_get(native, 42, 2) == 3) {
        inst->src[0].file = GEN_FILE_NULL;
        inst->jip = (bits_extend(bits_get(native, 96, 16), 16) * 8);
    } else {
        if ((fault = decode_element_src1_ivb(native, &inst->src[0])))
            return fault;
        inst->src[0].width = 1;
    }
    return NULL;
}

static const char *decode_branch_operands_ivb(const GenTarget *target, GenInst *inst,
        const uint32_t *native) {
    if (isa_has_uip(target, inst)) {
        inst->uip = (bits_extend(bits_get(native, 112, 16), 16) * 8);
    }
    inst->jip = (bits_extend(bits_get(native, 96, 16), 16) * 8);
    return NULL;
}

static const char *decode_flow_operands_ivb(const GenTarget *target, GenInst *inst,
        const uint32_t *native) {
    const char *fault;
    if (gen_opcode_info[inst->opcode].form == GEN_FORM_JUMP) {
        if ((fault = decode_distance_ivb(inst, native)))
            return fault;
    } else if (gen_opcode_info[inst->opcode].form == GEN_FORM_CALL) {
        if ((fault = decode_element_dst_ivb(native, &inst->dst)))
            return fault;
        inst->dst.hstride = 1;
        if ((fault = decode_distance_ivb(inst, native)))
            return fault;
    } else if (gen_opcode_info[inst->opcode].form == GEN_FORM_RETURN) {
        if ((fault = decode_element_src0_ivb(native, &inst->src[0])))
            return fault;
        inst->src[0].vstride = 2;
        inst->src[0].width = 2;
        inst->src[0].hstride = 1;
    } else if (gen_opcode_info[inst->opcode].form == GEN_FORM_WAIT) {
        if ((fault = decode_element_src0_ivb(native, &inst->src[0])))
            return fault;
        inst->src[0].width = 1;
    } else {
        if ((fault = decode_branch_operands_ivb(target, inst, native)))
            return fault;
    }
    return NULL;
}

static const char *decode_operands_ivb(const GenTarget *target, GenInst *inst,
        const uint32_t *native) {
    const char *fault;
    int64_t decoded;
    if (gen_opcode_info[inst->opcode].form == GEN_FORM_TERNARY) {
        inst->flag = bits_get(native, 33, 2);
        if ((fault = decode_ternary_operands_ivb(inst, native)))
            return fault;
    } else if (!gen_target_in(target, 0x1ff8 /* from bdw */) && inst->opcode == GEN_OPCODE_DIM) {
        if ((fault = decode_destination_ivb(inst, native)))
            return fault;
        inst->src[0].file = GEN_FILE_IMM;
        if ((decoded = value_in_immediate_types_ivb(bits_get(native, 39, 3))) < 0)
            return "the field src0_type holds a reserved code";
        inst->src[0].type = decoded;
        inst->src[0].imm = (bits_get(native, 64, 32) | bits_get(native, 96, 32) << 32);
    } else {
        inst->flag = bits_get(native, 89, 2);
        if (isa_is_macro(inst)) {
            if ((fault = decode_macro_operands_ivb(inst, native)))
                return fault;
        } else if (isa_computes(inst)) {
            if ((fault = decode_destination_ivb(inst, native)))
                return fault;
            if ((fault = decode_sources_ivb(inst, native)))
                return fault;
        } else if (gen_opcode_info[inst->opcode].form == GEN_FORM_SEND) {
            if ((fault = decode_send_operands_ivb(inst, native)))
                return fault;
        } else {
            if ((fault = decode_flow_operands_ivb(target, inst, native)))
                return fault;
        }
    }
    return NULL;
}

static const char *decode_count_doubles_ivb(GenInst *inst) {
    inst->lanes = inst->lanes / 2;
    if (!inst->align16) {
        if (inst->dst.type != GEN_TYPE_DF) {
            inst->dst.hstride = 2 * inst->dst.hstride;
        }
        for (int64_t s_index = 0, s_end = isa_source_count(inst); s_index < s_end; s_index++) {
            GenOperand *s = &inst->src[s_index];
            if (s->type == GEN_TYPE_DF) {
                s->vstride = s->vstride / 2;
                s->width = s->width / 2;
            } else if (s->width > 1) {
                s->width = s->width / 2;
                s->hstride = 2 * s->hstride;
            } else {
                s->vstride = 2 * s->vstride;
            }
            if (s->width == 1) {
                s->hstride = 0;
            }
        }
    }
    return NULL;
}

static const char *decode_ternary_to_align1_ivb(GenInst *inst) {
    const char *fault;
    if ((isa_runs_one_lane(inst) || isa_runs_all_lanes(inst)) &&
            !(inst->predicate == GEN_PREDICATE_X || inst->predicate == GEN_PREDICATE_Y ||
            inst->predicate == GEN_PREDICATE_Z || inst->predicate == GEN_PREDICATE_W)) {
        if (isa_runs_one_lane(inst)) {
            inst->dst.offset = inst->dst.offset + isa_written_lane(inst) *
                    (int64_t)gen_type_info[inst->dst.type].bytes;
            inst->lanes = 1;
        }
        for (int64_t s_index = 0, s_end = isa_source_count(inst); s_index < s_end; s_index++) {
            GenOperand *s = &inst->src[s_index];
            if (!isa_is_scalar(s)) {
                if (s->swizzle == GEN_SWIZZLE_ZWZW) {
                    s->offset = s->offset + 8;
                }
                if ((fault = decode_packed_region_ivb(inst, s)))
                    return fault;
            }
            s->swizzle = 0;
        }
        inst->align16 = false;
        inst->dst.channels = 0;
    }
    return NULL;
}

static const char *decode_to_natural_units_ivb(const GenTarget *target, GenInst *inst) {
    const char *fault;
    if (target->has_halved_doubles && isa_computes(inst) && isa_uses(inst, GEN_TYPE_DF)) {
        if ((fault = decode_count_doubles_ivb(inst)))
            return fault;
    }
    if (gen_opcode_info[inst->opcode].form == GEN_FORM_TERNARY && inst->align16) {
        if ((fault = decode_ternary_to_align1_ivb(inst)))
            return fault;
    }
    if (gen_opcode_info[inst->opcode].form == GEN_FORM_JUMP && inst->src[0].file == GEN_FILE_NULL) {
        inst->jip = (int64_t)inst->jip + isa_inst_size(inst);
    }
    if (!isa_uses_flag(inst)) {
        inst->flag = 0;
    }
    return NULL;
}

static const char *decode_all_ivb(const GenTarget *target, GenInst *inst, const uint32_t *native) {
    const char *fault;
    int64_t decoded;
    if ((decoded = value_in_opcode_ivb(bits_get(native, 0, 7))) < 0)
        return "the target has no such opcode";
    inst->opcode = decoded;
    inst->breakpoint = bits_get(native, 30, 1);
    if (gen_opcode_info[inst->opcode].form != GEN_FORM_BARE) {
        if ((fault = decode_controls_ivb(inst, native)))
            return fault;
        if ((fault = decode_operands_ivb(target, inst, native)))
            return fault;
    } else {
        inst->lanes = 1;
    }
    if ((fault = decode_to_natural_units_ivb(target, inst)))
        return fault;
    return NULL;
}

static int64_t value_in_opcode_hsw(int64_t code) {
    switch (code) {
    case 0: return GEN_OPCODE_ILLEGAL;
    case 1: return GEN_OPCODE_MOV;
    case 2: return GEN_OPCODE_SEL;
    case 3: return GEN_OPCODE_MOVI;
    case 4: return GEN_OPCODE_NOT;
    case 5: return GEN_OPCODE_AND;
    case 6: return GEN_OPCODE_OR;
    case 7: return GEN_OPCODE_XOR;
    case 8: return GEN_OPCODE_SHR;
    case 9: return GEN_OPCODE_SHL;
    case 10: return GEN_OPCODE_DIM;
    case 12: return GEN_OPCODE_ASR;
    case 16: return GEN_OPCODE_CMP;
    case 17: return GEN_OPCODE_CMPN;
    case 19: return GEN_OPCODE_F32TO16;
    case 20: return GEN_OPCODE_F16TO32;
    case 23: return GEN_OPCODE_BFREV;
    case 24: return GEN_OPCODE_BFE;
    case 25: return GEN_OPCODE_BFI1;
    case 26: return GEN_OPCODE_BFI2;
    case 32: return GEN_OPCODE_JMPI;
    case 33: return GEN_OPCODE_BRD;
    case 34: return GEN_OPCODE_IF;
    case 35: return GEN_OPCODE_BRC;
    case 36: return GEN_OPCODE_ELSE;
    case 37: return GEN_OPCODE_ENDIF;
    case 39: return GEN_OPCODE_WHILE;
    case 40: return GEN_OPCODE_BREAK;
    case 41: return GEN_OPCODE_CONT;
    case 42: return GEN_OPCODE_HALT;
    case 43: return GEN_OPCODE_CALLA;
    case 44: return GEN_OPCODE_CALL;
    case 45: return GEN_OPCODE_RET;
    case 48: return GEN_OPCODE_WAIT;
    case 49: return GEN_OPCODE_SEND;
    case 50: return GEN_OPCODE_SENDC;
    case 56: return GEN_OPCODE_MATH;
    case 64: return GEN_OPCODE_ADD;
    case 65: return GEN_OPCODE_MUL;
    case 66: return GEN_OPCODE_AVG;
    case 67: return GEN_OPCODE_FRC;
    case 68: return GEN_OPCODE_RNDU;
    case 69: return GEN_OPCODE_RNDD;
    case 70: return GEN_OPCODE_RNDE;
    case 71: return GEN_OPCODE_RNDZ;
    case 72: return GEN_OPCODE_MAC;
    case 73: return GEN_OPCODE_MACH;
    case 74: return GEN_OPCODE_LZD;
    case 75: return GEN_OPCODE_FBH;
    case 76: return GEN_OPCODE_FBL;
    case 77: return GEN_OPCODE_CBIT;
    case 78: return GEN_OPCODE_ADDC;
    case 79: return GEN_OPCODE_SUBB;
    case 80: return GEN_OPCODE_SAD2;
    case 81: return GEN_OPCODE_SADA2;
    case 84: return GEN_OPCODE_DP4;
    case 85: return GEN_OPCODE_DPH;
    case 86: return GEN_OPCODE_DP3;
    case 87: return GEN_OPCODE_DP2;
    case 89: return GEN_OPCODE_LINE;
    case 90: return GEN_OPCODE_PLN;
    case 91: return GEN_OPCODE_MAD;
    case 92: return GEN_OPCODE_LRP;
    case 126: return GEN_OPCODE_NOP;
    default: return -1;
    }
}

static const char *decode_distance_hsw(GenInst *inst, const uint32_t *native) {
    const char *fault;
    if (bits_get(native, 42, 2) == 3) {
        inst->src[0].file = GEN_FILE_NULL;
        inst->jip = bits_extend(bits_get(native, 96, 32), 32);
    } else {
        if ((fault = decode_element_src1_ivb(native, &inst->src[0])))
            return fault;
        inst->src[0].width = 1;
    }
    return NULL;
}

static const char *decode_flow_operands_hsw(const GenTarget *target, GenInst *inst,
        const uint32_t *native) {
    const char *fault;
    if (gen_opcode_info[inst->opcode].form == GEN_FORM_JUMP) {
        if ((fault = decode_distance_hsw(inst, native)))
            return fault;
    } else if (gen_opcode_info[inst->opcode].form == GEN_FORM_CALL) {
        if ((fault = decode_element_dst_ivb(native, &inst->dst)))
            return fault;
        inst->dst.hstride = 1;
        if ((fault = decode_distance_hsw(inst, native)))
            return fault;
    } else if (gen_opcode_info[inst->opcode].form == GEN_FORM_RETURN) {
        if ((fault = decode_element_src0_ivb(native, &inst->src[0])))
            return fault;
        inst->src[0].vstride = 2;
        inst->src[0].width = 2;
        inst->src[0].hstride = 1;
    } else if (gen_opcode_info[inst->opcode].form == GEN_FORM_WAIT) {
        if ((fault = decode_element_src0_ivb(native, &inst->src[0])))
            return fault;
        inst->src[0].width = 1;
    } else {
        if ((fault = decode_branch_operands_ivb(target, inst, native)))
            return fault;
    }
    return NULL;
}

static const char *decode_operands_hsw(const GenTarget *target, GenInst *inst,
        const uint32_t *native) {
    const char *fault;
    int64_t decoded;
    if (gen_opcode_info[inst->opcode].form == GEN_FORM_TERNARY) {
        inst->flag = bits_get(native, 33, 2);
        if ((fault = decode_ternary_operands_ivb(inst, native)))
            return fault;
    } else if (!gen_target_in(target, 0x1ff8 /* from bdw */) && inst->opcode == GEN_OPCODE_DIM) {
        if ((fault = decode_destination_ivb(inst, native)))
            return fault;
        inst->src[0].file = GEN_FILE_IMM;
        if ((decoded = value_in_immediate_types_ivb(bits_get(native, 39, 3))) < 0)
            return "the field src0_type holds a reserved code";
        inst->src[0].type = decoded;
        inst->src[0].imm = (bits_get(native, 64, 32) | bits_get(native, 96, 32) << 32);
    } else {
        inst->flag = bits_get(native, 89, 2);
        if (isa_is_macro(inst)) {
            if ((fault = decode_macro_operands_ivb(inst, native)))
                return fault;
        } else if (isa_computes(inst)) {
            if ((fault = decode_destination_ivb(inst, native)))
                return fault;
            if ((fault = decode_sources_ivb(inst, native)))
                return fault;
        } else if (gen_opcode_info[inst->opcode].form == GEN_FORM_SEND) {
            if ((fault = decode_send_operands_ivb(inst, native)))
                return fault;
        } else {
            if ((fault = decode_flow_operands_hsw(target, inst, native)))
                return fault;
        }
    }
    return NULL;
}

static const char *decode_to_natural_units_hsw(GenInst *inst) {
    const char *fault;
    if (gen_opcode_info[inst->opcode].form == GEN_FORM_TERNARY && inst->align16) {
        if ((fault = decode_ternary_to_align1_ivb(inst)))
            return fault;
    }
    if (gen_opcode_info[inst->opcode].form == GEN_FORM_JUMP && inst->src[0].file == GEN_FILE_NULL) {
        inst->jip = (int64_t)inst->jip + isa_inst_size(inst);
    }
    if (!isa_uses_flag(inst)) {
        inst->flag = 0;
    }
    return NULL;
}

static const char *decode_all_hsw(const GenTarget *target, GenInst *inst, const uint32_t *native) {
    const char *fault;
    int64_t decoded;
    if ((decoded = value_in_opcode_hsw(bits_get(native, 0, 7))) < 0)
        return "the target has no such opcode";
    inst->opcode = decoded;
    inst->breakpoint = bits_get(native, 30, 1);
    if (gen_opcode_info[inst->opcode].form != GEN_FORM_BARE) {
        if ((fault = decode_controls_ivb(inst, native)))
            return fault;
        if ((fault = decode_operands_hsw(target, inst, native)))
            return fault;
    } else {
        inst->lanes = 1;
    }
    if ((fault = decode_to_natural_units_hsw(inst)))
        return fault;
    return NULL;
}

static int64_t value_in_opcode_bdw(int64_t code) {
    switch (code) {
    case 0: return GEN_OPCODE_ILLEGAL;
    case 1: return GEN_OPCODE_MOV;
    case 2: return GEN_OPCODE_SEL;
    case 3: return GEN_OPCODE_MOVI;
    case 4: return GEN_OPCODE_NOT;
    case 5: return GEN_OPCODE_AND;
    case 6: return GEN_OPCODE_OR;
    case 7: return GEN_OPCODE_XOR;
    case 8: return GEN_OPCODE_SHR;
    case 9: return GEN_OPCODE_SHL;
    case 10: return GEN_OPCODE_SMOV;
    case 12: return GEN_OPCODE_ASR;
    case 16: return GEN_OPCODE_CMP;
    case 17: return GEN_OPCODE_CMPN;
    case 18: return GEN_OPCODE_CSEL;
    case 23: return GEN_OPCODE_BFREV;
    case 24: return GEN_OPCODE_BFE;
    case 25: return GEN_OPCODE_BFI1;
    case 26: return GEN_OPCODE_BFI2;
    case 32: return GEN_OPCODE_JMPI;
    case 33: return GEN_OPCODE_BRD;
    case 34: return GEN_OPCODE_IF;
    case 35: return GEN_OPCODE_BRC;
    case 36: return GEN_OPCODE_ELSE;
    case 37: return GEN_OPCODE_ENDIF;
    case 39: return GEN_OPCODE_WHILE;
    case 40: return GEN_OPCODE_BREAK;
    case 41: return GEN_OPCODE_CONT;
    case 42: return GEN_OPCODE_HALT;
    case 43: return GEN_OPCODE_CALLA;
    case 44: return GEN_OPCODE_CALL;
    case 45: return GEN_OPCODE_RET;
    case 46: return GEN_OPCODE_GOTO;
    case 47: return GEN_OPCODE_JOIN;
    case 48: return GEN_OPCODE_WAIT;
    case 49: return GEN_OPCODE_SEND;
    case 50: return GEN_OPCODE_SENDC;
    case 56: return GEN_OPCODE_MATH;
    case 64: return GEN_OPCODE_ADD;
    case 65: return GEN_OPCODE_MUL;
    case 66: return GEN_OPCODE_AVG;
    case 67: return GEN_OPCODE_FRC;
    case 68: return GEN_OPCODE_RNDU;
    case 69: return GEN_OPCODE_RNDD;
    case 70: return GEN_OPCODE_RNDE;
    case 71: return GEN_OPCODE_RNDZ;
    case 72: return GEN_OPCODE_MAC;
    case 73: return GEN_OPCODE_MACH;
    case 74: return GEN_OPCODE_LZD;
    case 75: return GEN_OPCODE_FBH;
    case 76: return GEN_OPCODE_FBL;
    case 77: return GEN_OPCODE_CBIT;
    case 78: return GEN_OPCODE_ADDC;
    case 79: return GEN_OPCODE_SUBB;
    case 80: return GEN_OPCODE_SAD2;
    case 81: return GEN_OPCODE_SADA2;
    case 84: return GEN_OPCODE_DP4;
    case 85: return GEN_OPCODE_DPH;
    case 86: return GEN_OPCODE_DP3;
    case 87: return GEN_OPCODE_DP2;
    case 89: return GEN_OPCODE_LINE;
    case 90: return GEN_OPCODE_PLN;
    case 91: return GEN_OPCODE_MAD;
    case 92: return GEN_OPCODE_LRP;
    case 93: return GEN_OPCODE_MADM;
    case 126: return GEN_OPCODE_NOP;
    default: return -1;
    }
}

static const char *decode_controls_bdw(GenInst *inst, const uint32_t *native) {
    int64_t decoded;
    if (gen_opcode_info[inst->opcode].form == GEN_FORM_MATH) {
        inst->function = bits_get(native, 24, 4);
    } else if (isa_is_send(inst)) {
        inst->message.sfid = bits_get(native, 24, 4);
    } else if (isa_computes(inst)) {
        if ((decoded = value_in_condition_ivb(bits_get(native, 24, 4))) < 0)
            return "no such conditional modifier";
        inst->condition = decoded;
    }
    if (isa_is_macro(inst)) {
    } else {
        inst->align16 = bits_get(native, 8, 1);
    }
    if (inst->align16 || isa_is_macro(inst)) {
        if ((decoded = value_in_group_predicates_ivb(bits_get(native, 16, 4))) < 0)
            return "Align16 has no such predicate";
        inst->predicate = decoded;
    } else {
        if ((decoded = value_in_predicates_ivb(bits_get(native, 16, 4))) < 0)
            return "Align1 has no such predicate";
        inst->predicate = decoded;
    }
    inst->predicate_inverted = bits_get(native, 20, 1);
    if ((decoded = value_in_sizes_ivb(bits_get(native, 21, 3))) < 0)
        return "the execution size must be 1, 2, 4, 8, 16 or 32";
    inst->lanes = decoded;
    inst->first_lane = (bits_get(native, 11, 3) * 4);
    inst->no_mask = bits_get(native, 34, 1);
    inst->no_dependency_check = bits_get(native, 10, 1);
    inst->no_dependency_clear = bits_get(native, 9, 1);
    if ((decoded = value_in_thread_controls_ivb(bits_get(native, 14, 2))) < 0)
        return "the field thread_control holds a reserved code";
    inst->thread_control = decoded;
    inst->saturate = bits_get(native, 31, 1);
    if (gen_opcode_info[inst->opcode].form == GEN_FORM_BRANCH ||
            gen_opcode_info[inst->opcode].form == GEN_FORM_FORK) {
        inst->branch_control = bits_get(native, 28, 1);
    } else {
        inst->acc_write = bits_get(native, 28, 1);
    }
    return NULL;
}

static int64_t value_in_ternary_types_bdw(int64_t code) {
    switch (code) {
    case 0: return GEN_TYPE_F;
    case 1: return GEN_TYPE_D;
    case 2: return GEN_TYPE_UD;
    case 3: return GEN_TYPE_DF;
    case 4: return GEN_TYPE_HF;
    default: return -1;
    }
}

static const char *decode_ternary_source_t0_bdw(GenInst *inst, const uint32_t *native,
        GenOperand *s) {
    s->file = GEN_FILE_GRF;
    s->reg = bits_get(native, 76, 8);
    s->offset = (bits_get(native, 73, 3) * 4);
    s->negate = bits_get(native, 38, 1);
    s->absolute = bits_get(native, 37, 1);
    if (bits_get(native, 64, 1) == 1) {
        s->vstride = 0;
        s->width = 1;
    } else if (bits_get(native, 64, 1) == 0) {
        s->vstride = 4;
        s->width = 4;
        s->hstride = 1;
    } else {
        return "the field t0_replicate has no code for this";
    }
    if (isa_is_macro(inst)) {
        s->macro_acc = bits_get(native, 65, 4);
    } else {
        s->swizzle = bits_get(native, 65, 8);
    }
    return NULL;
}

static const char *decode_ternary_source_t1_bdw(GenInst *inst, const uint32_t *native,
        GenOperand *s) {
    s->file = GEN_FILE_GRF;
    s->reg = bits_get(native, 97, 8);
    s->offset = ((bits_get(native, 94, 2) | bits_get(native, 96, 1) << 2) * 4);
    s->negate = bits_get(native, 40, 1);
    s->absolute = bits_get(native, 39, 1);
    if (bits_get(native, 85, 1) == 1) {
        s->vstride = 0;
        s->width = 1;
    } else if (bits_get(native, 85, 1) == 0) {
        s->vstride = 4;
        s->width = 4;
        s->hstride = 1;
    } else {
        return "the field t1_replicate has no code for this";
    }
    if (isa_is_macro(inst)) {
        s->macro_acc = bits_get(native, 86, 4);
    } else {
        s->swizzle = bits_get(native, 86, 8);
    }
    return NULL;
}

static const char *decode_ternary_source_t2_bdw(GenInst *inst, const uint32_t *native,
        GenOperand *s) {
    s->file = GEN_FILE_GRF;
    s->reg = bits_get(native, 118, 8);
    s->offset = (bits_get(native, 115, 3) * 4);
    s->negate = bits_get(native, 42, 1);
    s->absolute = bits_get(native, 41, 1);
    if (bits_get(native, 106, 1) == 1) {
        s->vstride = 0;
        s->width = 1;
    } else if (bits_get(native, 106, 1) == 0) {
        s->vstride = 4;
        s->width = 4;
        s->hstride = 1;
    } else {
        return "the field t2_replicate has no code for this";
    }
    if (isa_is_macro(inst)) {
        s->macro_acc = bits_get(native, 107, 4);
    } else {
        s->swizzle = bits_get(native, 107, 8);
    }
    return NULL;
}

static const char *decode_ternary_operands_bdw(GenInst *inst, const uint32_t *native) {
    const char *fault;
    int64_t decoded;
    inst->dst.file = GEN_FILE_GRF;
    inst->dst.hstride = 1;
    inst->dst.reg = bits_get(native, 56, 8);
    inst->dst.offset = (bits_get(native, 53, 3) * 4);
    if (isa_is_macro(inst)) {
        inst->dst.macro_acc = bits_get(native, 49, 4);
    } else {
        inst->dst.channels = bits_get(native, 49, 4);
    }
    if ((decoded = value_in_ternary_types_bdw(bits_get(native, 46, 3))) < 0)
        return "three-source instructions lack this type";
    inst->dst.type = decoded;
    if ((decoded = value_in_ternary_types_bdw(bits_get(native, 43, 3))) < 0)
        return "three-source instructions lack this type";
    inst->src[0].type = decoded;
    inst->src[1].type = inst->src[0].type;
    inst->src[2].type = inst->src[0].type;
    if ((fault = decode_ternary_source_t0_bdw(inst, native, &inst->src[0])))
        return fault;
    if ((fault = decode_ternary_source_t1_bdw(inst, native, &inst->src[1])))
        return fault;
    if ((fault = decode_ternary_source_t2_bdw(inst, native, &inst->src[2])))
        return fault;
    return NULL;
}

static int64_t value_in_register_types_bdw(int64_t code) {
    switch (code) {
    case 0: return GEN_TYPE_UD;
    case 1: return GEN_TYPE_D;
    case 2: return GEN_TYPE_UW;
    case 3: return GEN_TYPE_W;
    case 4: return GEN_TYPE_UB;
    case 5: return GEN_TYPE_B;
    case 6: return GEN_TYPE_DF;
    case 7: return GEN_TYPE_F;
    case 8: return GEN_TYPE_UQ;
    case 9: return GEN_TYPE_Q;
    case 10: return GEN_TYPE_HF;
    default: return -1;
    }
}

static int64_t value_in_architecture_files_bdw(int64_t code) {
    switch (code) {
    case 0: return GEN_FILE_NULL;
    case 1: return GEN_FILE_ADDRESS;
    case 2: return GEN_FILE_ACC;
    case 3: return GEN_FILE_FLAG;
    case 4: return GEN_FILE_CHANNEL_ENABLE;
    case 6: return GEN_FILE_STACK_POINTER;
    case 7: return GEN_FILE_STATE;
    case 8: return GEN_FILE_CONTROL;
    case 9: return GEN_FILE_NOTIFICATION;
    case 10: return GEN_FILE_IP;
    case 11: return GEN_FILE_THREAD_DEPENDENCY;
    case 12: return GEN_FILE_TIMESTAMP;
    case 5: return GEN_FILE_MESSAGE_CONTROL;
    case 13: return GEN_FILE_FLOW_CONTROL;
    case 15: return GEN_FILE_DEBUG;
    default: return -1;
    }
}

static const char *decode_register_dst_bdw(const uint32_t *native, GenOperand *o) {
    int64_t decoded;
    if ((decoded = value_in_register_types_bdw(bits_get(native, 37, 4))) < 0)
        return "no register has this type on the target";
    o->type = decoded;
    if (bits_get(native, 35, 2) == 1) {
        o->file = GEN_FILE_GRF;
        o->reg = bits_get(native, 53, 8);
    } else if (bits_get(native, 35, 2) == 0) {
        if ((decoded = value_in_architecture_files_bdw(bits_get(native, 57, 4))) < 0)
            return "this operand cannot be in this file";
        o->file = decoded;
        o->reg = bits_get(native, 53, 4);
    } else {
        return "the field dst_file has no code for this";
    }
    return NULL;
}

static const char *decode_register_src0_bdw(const uint32_t *native, GenOperand *o) {
    int64_t decoded;
    if ((decoded = value_in_register_types_bdw(bits_get(native, 43, 4))) < 0)
        return "no register has this type on the target";
    o->type = decoded;
    if (bits_get(native, 41, 2) == 1) {
        o->file = GEN_FILE_GRF;
        o->reg = bits_get(native, 69, 8);
    } else if (bits_get(native, 41, 2) == 0) {
        if ((decoded = value_in_architecture_files_bdw(bits_get(native, 73, 4))) < 0)
            return "this operand cannot be in this file";
        o->file = decoded;
        o->reg = bits_get(native, 69, 4);
    } else {
        return "the field src0_file has no code for this";
    }
    return NULL;
}

static const char *decode_macro_source_src0_bdw(GenInst *inst, const uint32_t *native,
        GenOperand *s) {
    const char *fault;
    if ((fault = decode_register_src0_bdw(native, s)))
        return fault;
    s->offset = (bits_get(native, 68, 1) * 16);
    s->negate = bits_get(native, 78, 1);
    s->absolute = bits_get(native, 77, 1);
    s->macro_acc = bits_get(native, 64, 4);
    if ((fault = decode_packed_region_ivb(inst, s)))
        return fault;
    return NULL;
}

static const char *decode_register_src1_bdw(const uint32_t *native, GenOperand *o) {
    int64_t decoded;
    if ((decoded = value_in_register_types_bdw(bits_get(native, 91, 4))) < 0)
        return "no register has this type on the target";
    o->type = decoded;
    if (bits_get(native, 89, 2) == 1) {
        o->file = GEN_FILE_GRF;
        o->reg = bits_get(native, 101, 8);
    } else if (bits_get(native, 89, 2) == 0) {
        if ((decoded = value_in_architecture_files_bdw(bits_get(native, 105, 4))) < 0)
            return "this operand cannot be in this file";
        o->file = decoded;
        o->reg = bits_get(native, 101, 4);
    } else {
        return "the field src1_file has no code for this";
    }
    return NULL;
}

static const char *decode_macro_source_src1_bdw(GenInst *inst, const uint32_t *native,
        GenOperand *s) {
    const char *fault;
    if ((fault = decode_register_src1_bdw(native, s)))
        return fault;
    s->offset = (bits_get(native, 100, 1) * 16);
    s->negate = bits_get(native, 110, 1);
    s->absolute = bits_get(native, 109, 1);
    s->macro_acc = bits_get(native, 96, 4);
    if ((fault = decode_packed_region_ivb(inst, s)))
        return fault;
    return NULL;
}

static const char *decode_macro_operands_bdw(GenInst *inst, const uint32_t *native) {
    const char *fault;
    if ((fault = decode_register_dst_bdw(native, &inst->dst)))
        return fault;
    inst->dst.offset = (bits_get(native, 52, 1) * 16);
    inst->dst.macro_acc = bits_get(native, 48, 4);
    inst->dst.hstride = 1;
    if ((fault = decode_macro_source_src0_bdw(inst, native, &inst->src[0])))
        return fault;
    if (isa_source_count(inst) == 2) {
        if ((fault = decode_macro_source_src1_bdw(inst, native, &inst->src[1])))
            return fault;
    }
    return NULL;
}

static const char *decode_indirect_register_dst_bdw(const uint32_t *native, GenOperand *o) {
    int64_t decoded;
    if ((decoded = value_in_register_types_bdw(bits_get(native, 37, 4))) < 0)
        return "no register has this type on the target";
    o->type = decoded;
    if (bits_get(native, 35, 2) == 1) {
        o->file = GEN_FILE_GRF;
    } else {
        return "the field dst_file has no code for this";
    }
    o->address_subreg = bits_get(native, 57, 4);
    return NULL;
}

static const char *decode_group_dst_bdw(const uint32_t *native, GenOperand *o) {
    const char *fault;
    o->indirect = bits_get(native, 63, 1);
    if (o->indirect) {
        if ((fault = decode_indirect_register_dst_bdw(native, o)))
            return fault;
        o->address_offset = (bits_extend(bits_get(native, 47, 1) << 5 | bits_get(native, 52, 5),
                6) * 16);
    } else {
        if ((fault = decode_register_dst_bdw(native, o)))
            return fault;
        o->offset = (bits_get(native, 52, 1) * 16);
    }
    return NULL;
}

static const char *decode_element_dst_bdw(const uint32_t *native, GenOperand *o) {
    const char *fault;
    o->indirect = bits_get(native, 63, 1);
    if (o->indirect) {
        if ((fault = decode_indirect_register_dst_bdw(native, o)))
            return fault;
        o->address_offset = bits_extend(bits_get(native, 47, 1) << 9 | bits_get(native, 48, 9), 10);
    } else {
        if ((fault = decode_register_dst_bdw(native, o)))
            return fault;
        o->offset = bits_get(native, 48, 5);
    }
    return NULL;
}

static const char *decode_destination_bdw(GenInst *inst, const uint32_t *native) {
    const char *fault;
    int64_t decoded;
    if (inst->align16) {
        if ((fault = decode_group_dst_bdw(native, &inst->dst)))
            return fault;
        inst->dst.channels = bits_get(native, 48, 4);
    } else {
        if ((fault = decode_element_dst_bdw(native, &inst->dst)))
            return fault;
    }
    if ((decoded = value_in_hstrides_ivb(bits_get(native, 61, 2))) < 0)
        return "the field dst_hstride holds a reserved code";
    inst->dst.hstride = decoded;
    return NULL;
}

static int64_t value_in_immediate_types_bdw(int64_t code) {
    switch (code) {
    case 0: return GEN_TYPE_UD;
    case 1: return GEN_TYPE_D;
    case 2: return GEN_TYPE_UW;
    case 3: return GEN_TYPE_W;
    case 4: return GEN_TYPE_UV;
    case 5: return GEN_TYPE_VF;
    case 6: return GEN_TYPE_V;
    case 7: return GEN_TYPE_F;
    case 8: return GEN_TYPE_UQ;
    case 9: return GEN_TYPE_Q;
    case 10: return GEN_TYPE_DF;
    case 11: return GEN_TYPE_HF;
    default: return -1;
    }
}

static const char *decode_indirect_register_src0_bdw(const uint32_t *native, GenOperand *o) {
    int64_t decoded;
    if ((decoded = value_in_register_types_bdw(bits_get(native, 43, 4))) < 0)
        return "no register has this type on the target";
    o->type = decoded;
    if (bits_get(native, 41, 2) == 1) {
        o->file = GEN_FILE_GRF;
    } else {
        return "the field src0_file has no code for this";
    }
    o->address_subreg = bits_get(native, 73, 4);
    return NULL;
}

static const char *decode_group_src0_bdw(const uint32_t *native, GenOperand *o) {
    const char *fault;
    o->indirect = bits_get(native, 79, 1);
    if (o->indirect) {
        if ((fault = decode_indirect_register_src0_bdw(native, o)))
            return fault;
        o->address_offset = (bits_extend(bits_get(native, 95, 1) << 5 | bits_get(native, 68, 5),
                6) * 16);
    } else {
        if ((fault = decode_register_src0_bdw(native, o)))
            return fault;
        o->offset = (bits_get(native, 68, 1) * 16);
    }
    return NULL;
}

static const char *decode_element_src0_bdw(const uint32_t *native, GenOperand *o) {
    const char *fault;
    o->indirect = bits_get(native, 79, 1);
    if (o->indirect) {
        if ((fault = decode_indirect_register_src0_bdw(native, o)))
            return fault;
        o->address_offset = bits_extend(bits_get(native, 95, 1) << 9 | bits_get(native, 64, 9), 10);
    } else {
        if ((fault = decode_register_src0_bdw(native, o)))
            return fault;
        o->offset = bits_get(native, 64, 5);
    }
    return NULL;
}

static const char *decode_source_src0_bdw(GenInst *inst, const uint32_t *native, GenOperand *s) {
    const char *fault;
    int64_t decoded;
    s->negate = bits_get(native, 78, 1);
    s->absolute = bits_get(native, 77, 1);
    if (inst->align16) {
        if ((fault = decode_group_src0_bdw(native, s)))
            return fault;
        if ((decoded = value_in_vstrides_ivb(bits_get(native, 85, 4))) < 0)
            return "the field src0_vstride holds a reserved code";
        s->vstride = decoded;
        s->swizzle = (bits_get(native, 80, 4) << 4 | bits_get(native, 64, 4));
        s->width = 4;
        s->hstride = 1;
    } else {
        if ((fault = decode_element_src0_bdw(native, s)))
            return fault;
        if (bits_get(native, 85, 4) == 15) {
            s->address_per_row = true;
        } else {
            if ((decoded = value_in_vstrides_ivb(bits_get(native, 85, 4))) < 0)
                return "the field src0_vstride holds a reserved code";
            s->vstride = decoded;
        }
        if ((decoded = value_in_widths_ivb(bits_get(native, 82, 3))) < 0)
            return "the field src0_width holds a reserved code";
        s->width = decoded;
        if ((decoded = value_in_hstrides_ivb(bits_get(native, 80, 2))) < 0)
            return "the field src0_hstride holds a reserved code";
        s->hstride = decoded;
    }
    return NULL;
}

static const char *decode_indirect_register_src1_bdw(const uint32_t *native, GenOperand *o) {
    int64_t decoded;
    if ((decoded = value_in_register_types_bdw(bits_get(native, 91, 4))) < 0)
        return "no register has this type on the target";
    o->type = decoded;
    if (bits_get(native, 89, 2) == 1) {
        o->file = GEN_FILE_GRF;
    } else {
        return "the field src1_file has no code for this";
    }
    o->address_subreg = bits_get(native, 105, 4);
    return NULL;
}

static const char *decode_group_src1_bdw(const uint32_t *native, GenOperand *o) {
    const char *fault;
    o->indirect = bits_get(native, 111, 1);
    if (o->indirect) {
        if ((fault = decode_indirect_register_src1_bdw(native, o)))
            return fault;
        o->address_offset = (bits_extend(bits_get(native, 121, 1) << 5 | bits_get(native, 100, 5),
                6) * 16);
    } else {
        if ((fault = decode_register_src1_bdw(native, o)))
            return fault;
        o->offset = (bits_get(native, 100, 1) * 16);
    }
    return NULL;
}

static const char *decode_element_src1_bdw(const uint32_t *native, GenOperand *o) {
    const char *fault;
    o->indirect = bits_get(native, 111, 1);
    if (o->indirect) {
        if ((fault = decode_indirect_register_src1_bdw(native, o)))
            return fault;
        o->address_offset = bits_extend(bits_get(native, 121, 1) << 9 | bits_get(native, 96, 9),
                10);
    } else {
        if ((fault = decode_register_src1_bdw(native, o)))
            return fault;
        o->offset = bits_get(native, 96, 5);
    }
    return NULL;
}

static const char *decode_source_src1_bdw(GenInst *inst, const uint32_t *native, GenOperand *s) {
    const char *fault;
    int64_t decoded;
    s->negate = bits_get(native, 110, 1);
    s->absolute = bits_get(native, 109, 1);
    if (inst->align16) {
        if ((fault = decode_group_src1_bdw(native, s)))
            return fault;
        if ((decoded = value_in_vstrides_ivb(bits_get(native, 117, 4))) < 0)
            return "the field src1_vstride holds a reserved code";
        s->vstride = decoded;
        s->swizzle = (bits_get(native, 112, 4) << 4 | bits_get(native, 96, 4));
        s->width = 4;
        s->hstride = 1;
    } else {
        if ((fault = decode_element_src1_bdw(native, s)))
            return fault;
        if (bits_get(native, 117, 4) == 15) {
            s->address_per_row = true;
        } else {
            if ((decoded = value_in_vstrides_ivb(bits_get(native, 117, 4))) < 0)
                return "the field src1_vstride holds a reserved code";
            s->vstride = decoded;
        }
        if ((decoded = value_in_widths_ivb(bits_get(native, 114, 3))) < 0)
            return "the field src1_width holds a reserved code";
        s->width = decoded;
        if ((decoded = value_in_hstrides_ivb(bits_get(native, 112, 2))) < 0)
            return "the field src1_hstride holds a reserved code";
        s->hstride = decoded;
    }
    return NULL;
}

static const char *decode_sources_bdw(const GenTarget *target, GenInst *inst,
        const uint32_t *native) {
    const char *fault;
    int64_t decoded;
    if (isa_source_count(inst) == 1) {
        if (bits_get(native, 41, 2) == 3) {
            inst->src[0].file = GEN_FILE_IMM;
            if ((decoded = value_in_immediate_types_bdw(bits_get(native, 43, 4))) < 0)
                return "no immediate has this type";
            inst->src[0].type = decoded;
            if (target->has_imm64 && (int64_t)gen_type_info[inst->src[0].type].bytes == 8) {
                inst->src[0].imm = (bits_get(native, 64, 32) | bits_get(native, 96, 32) << 32);
            } else {
                if ((fault = decode_narrow_immediate_ivb(native, &inst->src[0])))
                    return fault;
            }
        } else {
            if ((fault = decode_source_src0_bdw(inst, native, &inst->src[0])))
                return fault;
        }
    } else {
        if ((fault = decode_source_src0_bdw(inst, native, &inst->src[0])))
            return fault;
        if (bits_get(native, 89, 2) == 3) {
            inst->src[1].file = GEN_FILE_IMM;
            if ((decoded = value_in_immediate_types_bdw(bits_get(native, 91, 4))) < 0)
                return "no immediate has this type";
            inst->src[1].type = decoded;
            if ((fault = decode_narrow_immediate_ivb(native, &inst->src[1])))
                return fault;
        } else {
            if ((fault = decode_source_src1_bdw(inst, native, &inst->src[1])))
                return fault;
        }
    }
    return NULL;
}

static const char *decode_send_operands_bdw(GenInst *inst, const uint32_t *native) {
    const char *fault;
    if ((fault = decode_register_dst_bdw(native, &inst->dst)))
        return fault;
    if ((fault = decode_register_src0_bdw(native, &inst->src[0])))
        return fault;
    if (bits_get(native, 79, 1) == 0) {
        inst->src[0].indirect = false;
    } else {
        return "the field src0_indirect has no code for this";
    }
    inst->message.end_of_thread = bits_get(native, 127, 1);
    if (bits_get(native, 89, 2) == 3) {
        inst->message.descriptor_in_register = false;
        inst->message.descriptor = bits_get(native, 96, 31);
    } else if (bits_get(native, 89, 2) == 0) {
        inst->message.descriptor_in_register = true;
    } else {
        return "the field src1_file has no code for this";
    }
    return NULL;
}

static const char *decode_distance_bdw(GenInst *inst, const uint32_t *native) {
    const char *fault;
    if (bits_get(native, 89, 2) == 3) {
        inst->src[0].file = GEN_FILE_NULL;
        inst->jip = bits_extend(bits_get(native, 96, 32), 32);
    } else {
        if ((fault = decode_element_src1_bdw(native, &inst->src[0])))
            return fault;
        inst->src[0].width = 1;
    }
    return NULL;
}

static const char *decode_branch_operands_bdw(const GenTarget *target, GenInst *inst,
        const uint32_t *native) {
    if (inst->opcode == GEN_OPCODE_BRD || inst->opcode == GEN_OPCODE_BRC) {
    }
    if (isa_has_uip(target, inst)) {
        inst->uip = bits_extend(bits_get(native, 64, 32), 32);
    } else if (inst->opcode == GEN_OPCODE_BRD) {
    } else {
    }
    inst->jip = bits_extend(bits_get(native, 96, 32), 32);
    return NULL;
}

static const char *decode_flow_operands_bdw(const GenTarget *target, GenInst *inst,
        const uint32_t *native) {
    const char *fault;
    if (gen_opcode_info[inst->opcode].form == GEN_FORM_JUMP) {
        if ((fault = decode_distance_bdw(inst, native)))
            return fault;
    } else if (gen_opcode_info[inst->opcode].form == GEN_FORM_CALL) {
        if ((fault = decode_element_dst_bdw(native, &inst->dst)))
            return fault;
        inst->dst.hstride = 1;
        if ((fault = decode_distance_bdw(inst, native)))
            return fault;
    } else if (gen_opcode_info[inst->opcode].form == GEN_FORM_RETURN) {
        if ((fault = decode_element_src0_bdw(native, &inst->src[0])))
            return fault;
        inst->src[0].vstride = 2;
        inst->src[0].width = 2;
        inst->src[0].hstride = 1;
    } else if (gen_opcode_info[inst->opcode].form == GEN_FORM_WAIT) {
        if ((fault = decode_element_src0_bdw(native, &inst->src[0])))
            return fault;
        inst->src[0].width = 1;
    } else {
        if ((fault = decode_branch_operands_bdw(target, inst, native)))
            return fault;
    }
    return NULL;
}

static const char *decode_operands_bdw(const GenTarget *target, GenInst *inst,
        const uint32_t *native) {
    const char *fault;
    if (gen_opcode_info[inst->opcode].form == GEN_FORM_TERNARY) {
        inst->flag = bits_get(native, 32, 2);
        if ((fault = decode_ternary_operands_bdw(inst, native)))
            return fault;
    } else {
        inst->flag = bits_get(native, 32, 2);
        if (isa_is_macro(inst)) {
            if ((fault = decode_macro_operands_bdw(inst, native)))
                return fault;
        } else if (isa_computes(inst)) {
            if ((fault = decode_destination_bdw(inst, native)))
                return fault;
            if ((fault = decode_sources_bdw(target, inst, native)))
                return fault;
        } else if (gen_opcode_info[inst->opcode].form == GEN_FORM_SEND) {
            if ((fault = decode_send_operands_bdw(inst, native)))
                return fault;
        } else {
            if ((fault = decode_flow_operands_bdw(target, inst, native)))
                return fault;
        }
    }
    return NULL;
}

static const char *decode_all_bdw(const GenTarget *target, GenInst *inst, const uint32_t *native) {
    const char *fault;
    int64_t decoded;
    if ((decoded = value_in_opcode_bdw(bits_get(native, 0, 7))) < 0)
        return "the target has no such opcode";
    inst->opcode = decoded;
    inst->breakpoint = bits_get(native, 30, 1);
    if (gen_opcode_info[inst->opcode].form != GEN_FORM_BARE) {
        if ((fault = decode_controls_bdw(inst, native)))
            return fault;
        if ((fault = decode_operands_bdw(target, inst, native)))
            return fault;
    } else {
        inst->lanes = 1;
    }
    if ((fault = decode_to_natural_units_hsw(inst)))
        return fault;
    return NULL;
}

static int64_t value_in_single_types_chv(int64_t code) {
    switch (code) {
    case 0: return GEN_TYPE_F;
    case 1: return GEN_TYPE_HF;
    default: return -1;
    }
}

static const char *decode_ternary_source_t0_chv(GenInst *inst, const uint32_t *native,
        GenOperand *s) {
    s->file = GEN_FILE_GRF;
    s->reg = bits_get(native, 76, 8);
    s->offset = ((bits_get(native, 73, 3) << 1 | bits_get(native, 84, 1)) * 2);
    s->negate = bits_get(native, 38, 1);
    s->absolute = bits_get(native, 37, 1);
    if (bits_get(native, 64, 1) == 1) {
        s->vstride = 0;
        s->width = 1;
    } else if (bits_get(native, 64, 1) == 0) {
        s->vstride = 4;
        s->width = 4;
        s->hstride = 1;
    } else {
        return "the field t0_replicate has no code for this";
    }
    if (isa_is_macro(inst)) {
        s->macro_acc = bits_get(native, 65, 4);
    } else {
        s->swizzle = bits_get(native, 65, 8);
    }
    return NULL;
}

static const char *decode_ternary_source_t1_chv(GenInst *inst, const uint32_t *native,
        GenOperand *s) {
    s->file = GEN_FILE_GRF;
    s->reg = bits_get(native, 97, 8);
    s->offset = ((bits_get(native, 94, 2) << 1 | bits_get(native, 96, 1) << 3 |
            bits_get(native, 105, 1)) * 2);
    s->negate = bits_get(native, 40, 1);
    s->absolute = bits_get(native, 39, 1);
    if (bits_get(native, 85, 1) == 1) {
        s->vstride = 0;
        s->width = 1;
    } else if (bits_get(native, 85, 1) == 0) {
        s->vstride = 4;
        s->width = 4;
        s->hstride = 1;
    } else {
        return "the field t1_replicate has no code for this";
    }
    if (isa_is_macro(inst)) {
        s->macro_acc = bits_get(native, 86, 4);
    } else {
        s->swizzle = bits_get(native, 86, 8);
    }
    return NULL;
}

static const char *decode_ternary_source_t2_chv(GenInst *inst, const uint32_t *native,
        GenOperand *s) {
    s->file = GEN_FILE_GRF;
    s->reg = bits_get(native, 118, 8);
    s->offset = ((bits_get(native, 115, 3) << 1 | bits_get(native, 126, 1)) * 2);
    s->negate = bits_get(native, 42, 1);
    s->absolute = bits_get(native, 41, 1);
    if (bits_get(native, 106, 1) == 1) {
        s->vstride = 0;
        s->width = 1;
    } else if (bits_get(native, 106, 1) == 0) {
        s->vstride = 4;
        s->width = 4;
        s->hstride = 1;
    } else {
        return "the field t2_replicate has no code for this";
    }
    if (isa_is_macro(inst)) {
        s->macro_acc = bits_get(native, 107, 4);
    } else {
        s->swizzle = bits_get(native, 107, 8);
    }
    return NULL;
}

static const char *decode_ternary_operands_chv(const GenTarget *target, GenInst *inst,
        const uint32_t *native) {
    const char *fault;
    int64_t decoded;
    inst->dst.file = GEN_FILE_GRF;
    inst->dst.hstride = 1;
    inst->dst.reg = bits_get(native, 56, 8);
    inst->dst.offset = (bits_get(native, 53, 3) * 4);
    if (isa_is_macro(inst)) {
        inst->dst.macro_acc = bits_get(native, 49, 4);
    } else {
        inst->dst.channels = bits_get(native, 49, 4);
    }
    if ((decoded = value_in_ternary_types_bdw(bits_get(native, 46, 3))) < 0)
        return "three-source instructions lack this type";
    inst->dst.type = decoded;
    if ((decoded = value_in_ternary_types_bdw(bits_get(native, 43, 3))) < 0)
        return "three-source instructions lack this type";
    inst->src[0].type = decoded;
    if (target->has_mixed_floats && (inst->src[0].type == GEN_TYPE_F ||
            inst->src[0].type == GEN_TYPE_HF)) {
        if ((decoded = value_in_single_types_chv(bits_get(native, 36, 1))) < 0)
            return "the field t1_half holds a reserved code";
        inst->src[1].type = decoded;
        if ((decoded = value_in_single_types_chv(bits_get(native, 35, 1))) < 0)
            return "the field t2_half holds a reserved code";
        inst->src[2].type = decoded;
    } else {
        inst->src[1].type = inst->src[0].type;
        inst->src[2].type = inst->src[0].type;
    }
    if ((fault = decode_ternary_source_t0_chv(inst, native, &inst->src[0])))
        return fault;
    if ((fault = decode_ternary_source_t1_chv(inst, native, &inst->src[1])))
        return fault;
    if ((fault = decode_ternary_source_t2_chv(inst, native, &inst->src[2])))
        return fault;
    return NULL;
}

static const char *decode_operands_chv(const GenTarget *target, GenInst *inst,
        const uint32_t *native) {
    const char *fault;
    if (gen_opcode_info[inst->opcode].form == GEN_FORM_TERNARY) {
        inst->flag = bits_get(native, 32, 2);
        if ((fault = decode_ternary_operands_chv(target, inst, native)))
            return fault;
    } else {
        inst->flag = bits_get(native, 32, 2);
        if (isa_is_macro(inst)) {
            if ((fault = decode_macro_operands_bdw(inst, native)))
                return fault;
        } else if (isa_computes(inst)) {
            if ((fault = decode_destination_bdw(inst, native)))
                return fault;
            if ((fault = decode_sources_bdw(target, inst, native)))
                return fault;
        } else if (gen_opcode_info[inst->opcode].form == GEN_FORM_SEND) {
            if ((fault = decode_send_operands_bdw(inst, native)))
                return fault;
        } else {
            if ((fault = decode_flow_operands_bdw(target, inst, native)))
                return fault;
        }
    }
    return NULL;
}

static const char *decode_all_chv(const GenTarget *target, GenInst *inst, const uint32_t *native) {
    const char *fault;
    int64_t decoded;
    if ((decoded = value_in_opcode_bdw(bits_get(native, 0, 7))) < 0)
        return "the target has no such opcode";
    inst->opcode = decoded;
    inst->breakpoint = bits_get(native, 30, 1);
    if (gen_opcode_info[inst->opcode].form != GEN_FORM_BARE) {
        if ((fault = decode_controls_bdw(inst, native)))
            return fault;
        if ((fault = decode_operands_chv(target, inst, native)))
            return fault;
    } else {
        inst->lanes = 1;
    }
    if ((fault = decode_to_natural_units_hsw(inst)))
        return fault;
    return NULL;
}

static int64_t value_in_opcode_skl(int64_t code) {
    switch (code) {
    case 0: return GEN_OPCODE_ILLEGAL;
    case 1: return GEN_OPCODE_MOV;
    case 2: return GEN_OPCODE_SEL;
    case 3: return GEN_OPCODE_MOVI;
    case 4: return GEN_OPCODE_NOT;
    case 5: return GEN_OPCODE_AND;
    case 6: return GEN_OPCODE_OR;
    case 7: return GEN_OPCODE_XOR;
    case 8: return GEN_OPCODE_SHR;
    case 9: return GEN_OPCODE_SHL;
    case 10: return GEN_OPCODE_SMOV;
    case 12: return GEN_OPCODE_ASR;
    case 16: return GEN_OPCODE_CMP;
    case 17: return GEN_OPCODE_CMPN;
    case 18: return GEN_OPCODE_CSEL;
    case 23: return GEN_OPCODE_BFREV;
    case 24: return GEN_OPCODE_BFE;
    case 25: return GEN_OPCODE_BFI1;
    case 26: return GEN_OPCODE_BFI2;
    case 32: return GEN_OPCODE_JMPI;
    case 33: return GEN_OPCODE_BRD;
    case 34: return GEN_OPCODE_IF;
    case 35: return GEN_OPCODE_BRC;
    case 36: return GEN_OPCODE_ELSE;
    case 37: return GEN_OPCODE_ENDIF;
    case 39: return GEN_OPCODE_WHILE;
    case 40: return GEN_OPCODE_BREAK;
    case 41: return GEN_OPCODE_CONT;
    case 42: return GEN_OPCODE_HALT;
    case 43: return GEN_OPCODE_CALLA;
    case 44: return GEN_OPCODE_CALL;
    case 45: return GEN_OPCODE_RET;
    case 46: return GEN_OPCODE_GOTO;
    case 47: return GEN_OPCODE_JOIN;
    case 48: return GEN_OPCODE_WAIT;
    case 49: return GEN_OPCODE_SEND;
    case 50: return GEN_OPCODE_SENDC;
    case 51: return GEN_OPCODE_SENDS;
    case 52: return GEN_OPCODE_SENDSC;
    case 56: return GEN_OPCODE_MATH;
    case 64: return GEN_OPCODE_ADD;
    case 65: return GEN_OPCODE_MUL;
    case 66: return GEN_OPCODE_AVG;
    case 67: return GEN_OPCODE_FRC;
    case 68: return GEN_OPCODE_RNDU;
    case 69: return GEN_OPCODE_RNDD;
    case 70: return GEN_OPCODE_RNDE;
    case 71: return GEN_OPCODE_RNDZ;
    case 72: return GEN_OPCODE_MAC;
    case 73: return GEN_OPCODE_MACH;
    case 74: return GEN_OPCODE_LZD;
    case 75: return GEN_OPCODE_FBH;
    case 76: return GEN_OPCODE_FBL;
    case 77: return GEN_OPCODE_CBIT;
    case 78: return GEN_OPCODE_ADDC;
    case 79: return GEN_OPCODE_SUBB;
    case 80: return GEN_OPCODE_SAD2;
    case 81: return GEN_OPCODE_SADA2;
    case 84: return GEN_OPCODE_DP4;
    case 85: return GEN_OPCODE_DPH;
    case 86: return GEN_OPCODE_DP3;
    case 87: return GEN_OPCODE_DP2;
    case 89: return GEN_OPCODE_LINE;
    case 90: return GEN_OPCODE_PLN;
    case 91: return GEN_OPCODE_MAD;
    case 92: return GEN_OPCODE_LRP;
    case 93: return GEN_OPCODE_MADM;
    case 126: return GEN_OPCODE_NOP;
    default: return -1;
    }
}

static const char *decode_send_operands_skl(GenInst *inst, const uint32_t *native) {
    const char *fault;
    if ((fault = decode_register_dst_bdw(native, &inst->dst)))
        return fault;
    if ((fault = decode_register_src0_bdw(native, &inst->src[0])))
        return fault;
    if (bits_get(native, 79, 1) == 0) {
        inst->src[0].indirect = false;
    } else {
        return "the field src0_indirect has no code for this";
    }
    inst->message.extended_function = (bits_get(native, 91, 4) << 12 |
            bits_get(native, 85, 4) << 8 | bits_get(native, 80, 4) << 4 | bits_get(native, 64, 4));
    inst->message.end_of_thread = bits_get(native, 127, 1);
    if (bits_get(native, 89, 2) == 3) {
        inst->message.descriptor_in_register = false;
        inst->message.descriptor = bits_get(native, 96, 31);
    } else if (bits_get(native, 89, 2) == 0) {
        inst->message.descriptor_in_register = true;
    } else {
        return "the field src1_file has no code for this";
    }
    return NULL;
}

static int64_t value_in_message_files_skl(int64_t code) {
    switch (code) {
    case 0: return GEN_FILE_NULL;
    case 1: return GEN_FILE_GRF;
    default: return -1;
    }
}

static const char *decode_split_send_operands_skl(GenInst *inst, const uint32_t *native) {
    int64_t decoded;
    if ((decoded = value_in_message_files_skl(bits_get(native, 35, 1))) < 0)
        return "the field s_dst_in_grf holds a reserved code";
    inst->dst.file = decoded;
    if ((decoded = value_in_register_types_bdw(bits_get(native, 37, 4))) < 0)
        return "the field dst_type holds a reserved code";
    inst->dst.type = decoded;
    inst->dst.reg = bits_get(native, 53, 8);
    inst->src[0].file = GEN_FILE_GRF;
    inst->src[0].reg = bits_get(native, 69, 8);
    if (bits_get(native, 79, 1) == 0) {
        inst->src[0].indirect = false;
    } else {
        return "the field src0_indirect has no code for this";
    }
    if ((decoded = value_in_message_files_skl(bits_get(native, 36, 1))) < 0)
        return "the field s_src1_in_grf holds a reserved code";
    inst->src[1].file = decoded;
    inst->src[1].reg = bits_get(native, 44, 8);
    inst->message.end_of_thread = bits_get(native, 127, 1);
    inst->message.descriptor_in_register = bits_get(native, 77, 1);
    if (!inst->message.descriptor_in_register) {
        inst->message.descriptor = bits_get(native, 96, 31);
    }
    inst->message.extended_in_register = bits_get(native, 61, 1);
    if (inst->message.extended_in_register) {
        inst->message.extended_subreg = bits_get(native, 80, 3);
    } else {
        inst->message.extended_function = bits_get(native, 80, 16);
        inst->message.src1_length = bits_get(native, 64, 4);
    }
    return NULL;
}

static const char *decode_operands_skl(const GenTarget *target, GenInst *inst,
        const uint32_t *native) {
    const char *fault;
    if (gen_opcode_info[inst->opcode].form == GEN_FORM_TERNARY) {
        inst->flag = bits_get(native, 32, 2);
        if ((fault = decode_ternary_operands_chv(target, inst, native)))
            return fault;
    } else {
        inst->flag = bits_get(native, 32, 2);
        if (isa_is_macro(inst)) {
            if ((fault = decode_macro_operands_bdw(inst, native)))
                return fault;
        } else if (isa_computes(inst)) {
            if ((fault = decode_destination_bdw(inst, native)))
                return fault;
            if ((fault = decode_sources_bdw(target, inst, native)))
                return fault;
        } else if (gen_opcode_info[inst->opcode].form == GEN_FORM_SEND) {
            if ((fault = decode_send_operands_skl(inst, native)))
                return fault;
        } else if (target->has_sends && gen_opcode_info[inst->opcode].form == GEN_FORM_SPLIT_SEND) {
            if ((fault = decode_split_send_operands_skl(inst, native)))
                return fault;
        } else {
            if ((fault = decode_flow_operands_bdw(target, inst, native)))
                return fault;
        }
    }
    return NULL;
}

static const char *decode_all_skl(const GenTarget *target, GenInst *inst, const uint32_t *native) {
    const char *fault;
    int64_t decoded;
    if ((decoded = value_in_opcode_skl(bits_get(native, 0, 7))) < 0)
        return "the target has no such opcode";
    inst->opcode = decoded;
    inst->breakpoint = bits_get(native, 30, 1);
    if (gen_opcode_info[inst->opcode].form != GEN_FORM_BARE) {
        if ((fault = decode_controls_bdw(inst, native)))
            return fault;
        if ((fault = decode_operands_skl(target, inst, native)))
            return fault;
    } else {
        inst->lanes = 1;
    }
    if ((fault = decode_to_natural_units_hsw(inst)))
        return fault;
    return NULL;
}

static int64_t value_in_opcode_icl(int64_t code) {
    switch (code) {
    case 0: return GEN_OPCODE_ILLEGAL;
    case 1: return GEN_OPCODE_MOV;
    case 2: return GEN_OPCODE_SEL;
    case 4: return GEN_OPCODE_NOT;
    case 5: return GEN_OPCODE_AND;
    case 6: return GEN_OPCODE_OR;
    case 7: return GEN_OPCODE_XOR;
    case 8: return GEN_OPCODE_SHR;
    case 9: return GEN_OPCODE_SHL;
    case 10: return GEN_OPCODE_SMOV;
    case 12: return GEN_OPCODE_ASR;
    case 14: return GEN_OPCODE_ROR;
    case 15: return GEN_OPCODE_ROL;
    case 16: return GEN_OPCODE_CMP;
    case 17: return GEN_OPCODE_CMPN;
    case 18: return GEN_OPCODE_CSEL;
    case 23: return GEN_OPCODE_BFREV;
    case 24: return GEN_OPCODE_BFE;
    case 25: return GEN_OPCODE_BFI1;
    case 26: return GEN_OPCODE_BFI2;
    case 32: return GEN_OPCODE_JMPI;
    case 33: return GEN_OPCODE_BRD;
    case 34: return GEN_OPCODE_IF;
    case 35: return GEN_OPCODE_BRC;
    case 36: return GEN_OPCODE_ELSE;
    case 37: return GEN_OPCODE_ENDIF;
    case 39: return GEN_OPCODE_WHILE;
    case 40: return GEN_OPCODE_BREAK;
    case 41: return GEN_OPCODE_CONT;
    case 42: return GEN_OPCODE_HALT;
    case 43: return GEN_OPCODE_CALLA;
    case 44: return GEN_OPCODE_CALL;
    case 45: return GEN_OPCODE_RET;
    case 46: return GEN_OPCODE_GOTO;
    case 47: return GEN_OPCODE_JOIN;
    case 48: return GEN_OPCODE_WAIT;
    case 49: return GEN_OPCODE_SEND;
    case 50: return GEN_OPCODE_SENDC;
    case 51: return GEN_OPCODE_SENDS;
    case 52: return GEN_OPCODE_SENDSC;
    case 56: return GEN_OPCODE_MATH;
    case 64: return GEN_OPCODE_ADD;
    case 65: return GEN_OPCODE_MUL;
    case 66: return GEN_OPCODE_AVG;
    case 67: return GEN_OPCODE_FRC;
    case 68: return GEN_OPCODE_RNDU;
    case 69: return GEN_OPCODE_RNDD;
    case 70: return GEN_OPCODE_RNDE;
    case 71: return GEN_OPCODE_RNDZ;
    case 72: return GEN_OPCODE_MAC;
    case 73: return GEN_OPCODE_MACH;
    case 74: return GEN_OPCODE_LZD;
    case 75: return GEN_OPCODE_FBH;
    case 76: return GEN_OPCODE_FBL;
    case 77: return GEN_OPCODE_CBIT;
    case 78: return GEN_OPCODE_ADDC;
    case 79: return GEN_OPCODE_SUBB;
    case 91: return GEN_OPCODE_MAD;
    case 126: return GEN_OPCODE_NOP;
    case 142: return GEN_OPCODE_RORW;
    case 143: return GEN_OPCODE_ROLW;
    case 201: return GEN_OPCODE_MACL;
    default: return -1;
    }
}

static int64_t value_in_thread_controls_icl(int64_t code) {
    switch (code) {
    case 0: return GEN_THREAD_CONTROL_NORMAL;
    case 1: return GEN_THREAD_CONTROL_ATOMIC;
    case 2: return GEN_THREAD_CONTROL_SWITCH;
    case 3: return GEN_THREAD_CONTROL_NO_PREEMPTION;
    default: return -1;
    }
}

static const char *decode_controls_icl(GenInst *inst, const uint32_t *native) {
    int64_t decoded;
    if (gen_opcode_info[inst->opcode].form == GEN_FORM_MATH) {
        inst->function = bits_get(native, 24, 4);
    } else if (isa_is_send(inst)) {
        inst->message.sfid = bits_get(native, 24, 4);
    } else if (isa_computes(inst)) {
        if ((decoded = value_in_condition_ivb(bits_get(native, 24, 4))) < 0)
            return "no such conditional modifier";
        inst->condition = decoded;
    }
    if (isa_is_macro(inst)) {
    } else {
        inst->align16 = bits_get(native, 8, 1);
    }
    if (inst->align16 || isa_is_macro(inst)) {
        if ((decoded = value_in_group_predicates_ivb(bits_get(native, 16, 4))) < 0)
            return "Align16 has no such predicate";
        inst->predicate = decoded;
    } else {
        if ((decoded = value_in_predicates_ivb(bits_get(native, 16, 4))) < 0)
            return "Align1 has no such predicate";
        inst->predicate = decoded;
    }
    inst->predicate_inverted = bits_get(native, 20, 1);
    if ((decoded = value_in_sizes_ivb(bits_get(native, 21, 3))) < 0)
        return "the execution size must be 1, 2, 4, 8, 16 or 32";
    inst->lanes = decoded;
    inst->first_lane = (bits_get(native, 11, 3) * 4);
    inst->no_mask = bits_get(native, 34, 1);
    inst->no_dependency_check = bits_get(native, 10, 1);
    inst->no_dependency_clear = bits_get(native, 9, 1);
    if ((decoded = value_in_thread_controls_icl(bits_get(native, 14, 2))) < 0)
        return "the field thread_control holds a reserved code";
    inst->thread_control = decoded;
    inst->saturate = bits_get(native, 31, 1);
    if (gen_opcode_info[inst->opcode].form == GEN_FORM_BRANCH ||
            gen_opcode_info[inst->opcode].form == GEN_FORM_FORK) {
        inst->branch_control = bits_get(native, 28, 1);
    } else {
        inst->acc_write = bits_get(native, 28, 1);
    }
    return NULL;
}

static int64_t value_in_ternary_dst_strides_icl(int64_t code) {
    switch (code) {
    case 0: return 1;
    case 1: return 2;
    default: return -1;
    }
}

static int64_t value_in_ternary_types_icl(int64_t code) {
    switch (code) {
    case 0: return GEN_TYPE_UD;
    case 1: return GEN_TYPE_D;
    case 2: return GEN_TYPE_UW;
    case 3: return GEN_TYPE_W;
    case 8: return GEN_TYPE_HF;
    case 9: return GEN_TYPE_F;
    default: return -1;
    }
}

static int64_t value_in_ternary_floats_icl(int64_t code) {
    switch (code) {
    case 0: return GEN_TYPE_HF;
    case 1: return GEN_TYPE_F;
    default: return -1;
    }
}

static int64_t value_in_ternary_integers_icl(int64_t code) {
    switch (code) {
    case 0: return GEN_TYPE_UD;
    case 1: return GEN_TYPE_D;
    case 2: return GEN_TYPE_UW;
    case 3: return GEN_TYPE_W;
    case 4: return GEN_TYPE_UB;
    case 5: return GEN_TYPE_B;
    default: return -1;
    }
}

static const char *decode_ternary_type_t0_icl(GenInst *inst, const uint32_t *native,
        GenOperand *s) {
    int64_t decoded;
    if (gen_type_info[inst->dst.type].is_float) {
        if ((decoded = value_in_ternary_floats_icl(bits_get(native, 64, 3))) < 0)
            return "this source must be a float";
        s->type = decoded;
    } else {
        if ((decoded = value_in_ternary_integers_icl(bits_get(native, 64, 3))) < 0)
            return "this source must be an integer";
        s->type = decoded;
    }
    return NULL;
}

static const char *decode_ternary_type_t1_icl(GenInst *inst, const uint32_t *native,
        GenOperand *s) {
    int64_t decoded;
    if (gen_type_info[inst->dst.type].is_float) {
        if ((decoded = value_in_ternary_floats_icl(bits_get(native, 85, 3))) < 0)
            return "this source must be a float";
        s->type = decoded;
    } else {
        if ((decoded = value_in_ternary_integers_icl(bits_get(native, 85, 3))) < 0)
            return "this source must be an integer";
        s->type = decoded;
    }
    return NULL;
}

static const char *decode_ternary_type_t2_icl(GenInst *inst, const uint32_t *native,
        GenOperand *s) {
    int64_t decoded;
    if (gen_type_info[inst->dst.type].is_float) {
        if ((decoded = value_in_ternary_floats_icl(bits_get(native, 106, 3))) < 0)
            return "this source must be a float";
        s->type = decoded;
    } else {
        if ((decoded = value_in_ternary_integers_icl(bits_get(native, 106, 3))) < 0)
            return "this source must be an integer";
        s->type = decoded;
    }
    return NULL;
}

static const char *decode_ternary_element_t0_icl(const uint32_t *native, GenOperand *s) {
    int64_t decoded;
    s->offset = bits_get(native, 71, 5);
    s->negate = bits_get(native, 38, 1);
    s->absolute = bits_get(native, 37, 1);
    if ((decoded = value_in_hstrides_ivb(bits_get(native, 69, 2))) < 0)
        return "the field t0_hstride holds a reserved code";
    s->hstride = decoded;
    return NULL;
}

static int64_t value_in_ternary_vstrides_icl(int64_t code) {
    switch (code) {
    case 0: return 0;
    case 1: return 2;
    case 2: return 4;
    case 3: return 8;
    default: return -1;
    }
}

static const char *decode_ternary_rows_t0_icl(GenInst *inst, const uint32_t *native,
        GenOperand *s) {
    const char *fault;
    int64_t decoded;
    if ((fault = decode_ternary_element_t0_icl(native, s)))
        return fault;
    if ((decoded = value_in_ternary_vstrides_icl(bits_get(native, 67, 2))) < 0)
        return "the field t0_vstride holds a reserved code";
    s->vstride = decoded;
    if (s->vstride < s->hstride) {
        s->width = inst->lanes;
    } else {
        s->width = term_least(term_greatest(term_quotient(s->vstride, term_greatest(s->hstride, 1)),
                1), inst->lanes);
        if (s->width == inst->lanes) {
            s->vstride = s->width * s->hstride;
        }
    }
    if (s->width == 1 || isa_is_scalar(s)) {
        s->vstride = 0;
        s->width = 1;
        s->hstride = 0;
    }
    return NULL;
}

static const char *decode_ternary_element_t1_icl(const uint32_t *native, GenOperand *s) {
    int64_t decoded;
    s->offset = (bits_get(native, 92, 4) | bits_get(native, 96, 1) << 4);
    s->negate = bits_get(native, 40, 1);
    s->absolute = bits_get(native, 39, 1);
    if ((decoded = value_in_hstrides_ivb(bits_get(native, 90, 2))) < 0)
        return "the field t1_hstride holds a reserved code";
    s->hstride = decoded;
    return NULL;
}

static const char *decode_ternary_rows_t1_icl(GenInst *inst, const uint32_t *native,
        GenOperand *s) {
    const char *fault;
    int64_t decoded;
    if ((fault = decode_ternary_element_t1_icl(native, s)))
        return fault;
    if ((decoded = value_in_ternary_vstrides_icl(bits_get(native, 88, 2))) < 0)
        return "the field t1_vstride holds a reserved code";
    s->vstride = decoded;
    if (s->vstride < s->hstride) {
        s->width = inst->lanes;
    } else {
        s->width = term_least(term_greatest(term_quotient(s->vstride, term_greatest(s->hstride, 1)),
                1), inst->lanes);
        if (s->width == inst->lanes) {
            s->vstride = s->width * s->hstride;
        }
    }
    if (s->width == 1 || isa_is_scalar(s)) {
        s->vstride = 0;
        s->width = 1;
        s->hstride = 0;
    }
    return NULL;
}

static const char *decode_ternary_element_t2_icl(const uint32_t *native, GenOperand *s) {
    int64_t decoded;
    s->offset = bits_get(native, 113, 5);
    s->negate = bits_get(native, 42, 1);
    s->absolute = bits_get(native, 41, 1);
    if ((decoded = value_in_hstrides_ivb(bits_get(native, 111, 2))) < 0)
        return "the field t2_hstride holds a reserved code";
    s->hstride = decoded;
    return NULL;
}

static const char *decode_ternary_last_icl(GenInst *inst, const uint32_t *native, GenOperand *s) {
    const char *fault;
    s->reg = bits_get(native, 118, 8);
    if ((fault = decode_ternary_element_t2_icl(native, s)))
        return fault;
    s->vstride = inst->lanes == 1 ? 0 : s->hstride;
    s->width = 1;
    s->hstride = 0;
    return NULL;
}

static const char *decode_ternary_align1_operands_icl(GenInst *inst, const uint32_t *native) {
    const char *fault;
    int64_t decoded;
    if (bits_get(native, 36, 1) == 0) {
        inst->dst.file = GEN_FILE_GRF;
        inst->dst.reg = bits_get(native, 56, 8);
    } else if (bits_get(native, 36, 1) == 1) {
        if ((decoded = value_in_architecture_files_bdw(bits_get(native, 60, 4))) < 0)
            return "the field t_dst_arf holds a reserved code";
        inst->dst.file = decoded;
        inst->dst.reg = bits_get(native, 56, 4);
    } else {
        return "the field t_dst_file has no code for this";
    }
    inst->dst.offset = (bits_get(native, 54, 2) * 8);
    if ((decoded = value_in_ternary_dst_strides_icl(bits_get(native, 49, 1))) < 0)
        return "the field t_dst_hstride holds a reserved code";
    inst->dst.hstride = decoded;
    if ((decoded = value_in_ternary_types_icl((bits_get(native, 35, 1) << 3 |
            bits_get(native, 46, 3)))) < 0)
        return "three-source instructions lack this type";
    inst->dst.type = decoded;
    if ((fault = decode_ternary_type_t0_icl(inst, native, &inst->src[0])))
        return fault;
    if ((fault = decode_ternary_type_t1_icl(inst, native, &inst->src[1])))
        return fault;
    if ((fault = decode_ternary_type_t2_icl(inst, native, &inst->src[2])))
        return fault;
    if (bits_get(native, 43, 1) == 0) {
        inst->src[0].file = GEN_FILE_GRF;
        inst->src[0].reg = bits_get(native, 76, 8);
        if ((fault = decode_ternary_rows_t0_icl(inst, native, &inst->src[0])))
            return fault;
    } else if (bits_get(native, 43, 1) == 1) {
        inst->src[0].file = GEN_FILE_IMM;
        inst->src[0].imm = bits_get(native, 67, 16);
    } else {
        return "the field t0_file has no code for this";
    }
    if (bits_get(native, 44, 1) == 0) {
        inst->src[1].file = GEN_FILE_GRF;
        inst->src[1].reg = bits_get(native, 97, 8);
    } else if (bits_get(native, 44, 1) == 1) {
        if ((decoded = value_in_architecture_files_bdw(bits_get(native, 101, 4))) < 0)
            return "the field t1_arf holds a reserved code";
        inst->src[1].file = decoded;
        inst->src[1].reg = bits_get(native, 97, 4);
    } else {
        return "the field t1_file has no code for this";
    }
    if ((fault = decode_ternary_rows_t1_icl(inst, native, &inst->src[1])))
        return fault;
    if (bits_get(native, 45, 1) == 0) {
        inst->src[2].file = GEN_FILE_GRF;
        if ((fault = decode_ternary_last_icl(inst, native, &inst->src[2])))
            return fault;
    } else if (bits_get(native, 45, 1) == 1) {
        inst->src[2].file = GEN_FILE_IMM;
        inst->src[2].imm = bits_get(native, 109, 16);
    } else {
        return "the field t2_file has no code for this";
    }
    return NULL;
}

static int64_t value_in_register_types_icl(int64_t code) {
    switch (code) {
    case 0: return GEN_TYPE_UD;
    case 1: return GEN_TYPE_D;
    case 2: return GEN_TYPE_UW;
    case 3: return GEN_TYPE_W;
    case 4: return GEN_TYPE_UB;
    case 5: return GEN_TYPE_B;
    case 6: return GEN_TYPE_UQ;
    case 7: return GEN_TYPE_Q;
    case 8: return GEN_TYPE_HF;
    case 9: return GEN_TYPE_F;
    case 10: return GEN_TYPE_DF;
    default: return -1;
    }
}

static const char *decode_register_dst_icl(const uint32_t *native, GenOperand *o) {
    int64_t decoded;
    if ((decoded = value_in_register_types_icl(bits_get(native, 37, 4))) < 0)
        return "no register has this type on the target";
    o->type = decoded;
    if (bits_get(native, 35, 2) == 1) {
        o->file = GEN_FILE_GRF;
        o->reg = bits_get(native, 53, 8);
    } else if (bits_get(native, 35, 2) == 0) {
        if ((decoded = value_in_architecture_files_bdw(bits_get(native, 57, 4))) < 0)
            return "this operand cannot be in this file";
        o->file = decoded;
        o->reg = bits_get(native, 53, 4);
    } else {
        return "the field dst_file has no code for this";
    }
    return NULL;
}

static const char *decode_register_src0_icl(const uint32_t *native, GenOperand *o) {
    int64_t decoded;
    if ((decoded = value_in_register_types_icl(bits_get(native, 43, 4))) < 0)
        return "no register has this type on the target";
    o->type = decoded;
    if (bits_get(native, 41, 2) == 1) {
        o->file = GEN_FILE_GRF;
        o->reg = bits_get(native, 69, 8);
    } else if (bits_get(native, 41, 2) == 0) {
        if ((decoded = value_in_architecture_files_bdw(bits_get(native, 73, 4))) < 0)
            return "this operand cannot be in this file";
        o->file = decoded;
        o->reg = bits_get(native, 69, 4);
    } else {
        return "the field src0_file has no code for this";
    }
    return NULL;
}

static const char *decode_macro_source_src0_icl(GenInst *inst, const uint32_t *native,
        GenOperand *s) {
    const char *fault;
    if ((fault = decode_register_src0_icl(native, s)))
        return fault;
    s->offset = (bits_get(native, 68, 1) * 16);
    s->negate = bits_get(native, 78, 1);
    s->absolute = bits_get(native, 77, 1);
    s->macro_acc = bits_get(native, 64, 4);
    if ((fault = decode_packed_region_ivb(inst, s)))
        return fault;
    return NULL;
}

static const char *decode_register_src1_icl(const uint32_t *native, GenOperand *o) {
    int64_t decoded;
    if ((decoded = value_in_register_types_icl(bits_get(native, 91, 4))) < 0)
        return "no register has this type on the target";
    o->type = decoded;
    if (bits_get(native, 89, 2) == 1) {
        o->file = GEN_FILE_GRF;
        o->reg = bits_get(native, 101, 8);
    } else if (bits_get(native, 89, 2) == 0) {
        if ((decoded = value_in_architecture_files_bdw(bits_get(native, 105, 4))) < 0)
            return "this operand cannot be in this file";
        o->file = decoded;
        o->reg = bits_get(native, 101, 4);
    } else {
        return "the field src1_file has no code for this";
    }
    return NULL;
}

static const char *decode_macro_source_src1_icl(GenInst *inst, const uint32_t *native,
        GenOperand *s) {
    const char *fault;
    if ((fault = decode_register_src1_icl(native, s)))
        return fault;
    s->offset = (bits_get(native, 100, 1) * 16);
    s->negate = bits_get(native, 110, 1);
    s->absolute = bits_get(native, 109, 1);
    s->macro_acc = bits_get(native, 96, 4);
    if ((fault = decode_packed_region_ivb(inst, s)))
        return fault;
    return NULL;
}

static const char *decode_macro_operands_icl(GenInst *inst, const uint32_t *native) {
    const char *fault;
    if ((fault = decode_register_dst_icl(native, &inst->dst)))
        return fault;
    inst->dst.offset = (bits_get(native, 52, 1) * 16);
    inst->dst.macro_acc = bits_get(native, 48, 4);
    inst->dst.hstride = 1;
    if ((fault = decode_macro_source_src0_icl(inst, native, &inst->src[0])))
        return fault;
    if (isa_source_count(inst) == 2) {
        if ((fault = decode_macro_source_src1_icl(inst, native, &inst->src[1])))
            return fault;
    }
    return NULL;
}

static const char *decode_indirect_register_dst_icl(const uint32_t *native, GenOperand *o) {
    int64_t decoded;
    if ((decoded = value_in_register_types_icl(bits_get(native, 37, 4))) < 0)
        return "no register has this type on the target";
    o->type = decoded;
    if (bits_get(native, 35, 2) == 1) {
        o->file = GEN_FILE_GRF;
    } else {
        return "the field dst_file has no code for this";
    }
    o->address_subreg = bits_get(native, 57, 4);
    return NULL;
}

static const char *decode_group_dst_icl(const uint32_t *native, GenOperand *o) {
    const char *fault;
    o->indirect = bits_get(native, 63, 1);
    if (o->indirect) {
        if ((fault = decode_indirect_register_dst_icl(native, o)))
            return fault;
        o->address_offset = (bits_extend(bits_get(native, 47, 1) << 5 | bits_get(native, 52, 5),
                6) * 16);
    } else {
        if ((fault = decode_register_dst_icl(native, o)))
            return fault;
        o->offset = (bits_get(native, 52, 1) * 16);
    }
    return NULL;
}

static const char *decode_element_dst_icl(const uint32_t *native, GenOperand *o) {
    const char *fault;
    o->indirect = bits_get(native, 63, 1);
    if (o->indirect) {
        if ((fault = decode_indirect_register_dst_icl(native, o)))
            return fault;
        o->address_offset = bits_extend(bits_get(native, 47, 1) << 9 | bits_get(native, 48, 9), 10);
    } else {
        if ((fault = decode_register_dst_icl(native, o)))
            return fault;
        o->offset = bits_get(native, 48, 5);
    }
    return NULL;
}

static const char *decode_destination_icl(GenInst *inst, const uint32_t *native) {
    const char *fault;
    int64_t decoded;
    if (inst->align16) {
        if ((fault = decode_group_dst_icl(native, &inst->dst)))
            return fault;
        inst->dst.channels = bits_get(native, 48, 4);
    } else {
        if ((fault = decode_element_dst_icl(native, &inst->dst)))
            return fault;
    }
    if ((decoded = value_in_hstrides_ivb(bits_get(native, 61, 2))) < 0)
        return "the field dst_hstride holds a reserved code";
    inst->dst.hstride = decoded;
    return NULL;
}

static int64_t value_in_immediate_types_icl(int64_t code) {
    switch (code) {
    case 0: return GEN_TYPE_UD;
    case 1: return GEN_TYPE_D;
    case 2: return GEN_TYPE_UW;
    case 3: return GEN_TYPE_W;
    case 4: return GEN_TYPE_UV;
    case 5: return GEN_TYPE_V;
    case 6: return GEN_TYPE_UQ;
    case 7: return GEN_TYPE_Q;
    case 8: return GEN_TYPE_HF;
    case 9: return GEN_TYPE_F;
    case 10: return GEN_TYPE_DF;
    case 11: return GEN_TYPE_VF;
    default: return -1;
    }
}

static const char *decode_indirect_register_src0_icl(const uint32_t *native, GenOperand *o) {
    int64_t decoded;
    if ((decoded = value_in_register_types_icl(bits_get(native, 43, 4))) < 0)
        return "no register has this type on the target";
    o->type = decoded;
    if (bits_get(native, 41, 2) == 1) {
        o->file = GEN_FILE_GRF;
    } else {
        return "the field src0_file has no code for this";
    }
    o->address_subreg = bits_get(native, 73, 4);
    return NULL;
}

static const char *decode_group_src0_icl(const uint32_t *native, GenOperand *o) {
    const char *fault;
    o->indirect = bits_get(native, 79, 1);
    if (o->indirect) {
        if ((fault = decode_indirect_register_src0_icl(native, o)))
            return fault;
        o->address_offset = (bits_extend(bits_get(native, 95, 1) << 5 | bits_get(native, 68, 5),
                6) * 16);
    } else {
        if ((fault = decode_register_src0_icl(native, o)))
            return fault;
        o->offset = (bits_get(native, 68, 1) * 16);
    }
    return NULL;
}

static const char *decode_element_src0_icl(const uint32_t *native, GenOperand *o) {
    const char *fault;
    o->indirect = bits_get(native, 79, 1);
    if (o->indirect) {
        if ((fault = decode_indirect_register_src0_icl(native, o)))
            return fault;
        o->address_offset = bits_extend(bits_get(native, 95, 1) << 9 | bits_get(native, 64, 9), 10);
    } else {
        if ((fault = decode_register_src0_icl(native, o)))
            return fault;
        o->offset = bits_get(native, 64, 5);
    }
    return NULL;
}

static const char *decode_source_src0_icl(GenInst *inst, const uint32_t *native, GenOperand *s) {
    const char *fault;
    int64_t decoded;
    s->negate = bits_get(native, 78, 1);
    s->absolute = bits_get(native, 77, 1);
    if (inst->align16) {
        if ((fault = decode_group_src0_icl(native, s)))
            return fault;
        if ((decoded = value_in_vstrides_ivb(bits_get(native, 85, 4))) < 0)
            return "the field src0_vstride holds a reserved code";
        s->vstride = decoded;
        s->swizzle = (bits_get(native, 80, 4) << 4 | bits_get(native, 64, 4));
        s->width = 4;
        s->hstride = 1;
    } else {
        if ((fault = decode_element_src0_icl(native, s)))
            return fault;
        if (bits_get(native, 85, 4) == 15) {
            s->address_per_row = true;
        } else {
            if ((decoded = value_in_vstrides_ivb(bits_get(native, 85, 4))) < 0)
                return "the field src0_vstride holds a reserved code";
            s->vstride = decoded;
        }
        if ((decoded = value_in_widths_ivb(bits_get(native, 82, 3))) < 0)
            return "the field src0_width holds a reserved code";
        s->width = decoded;
        if ((decoded = value_in_hstrides_ivb(bits_get(native, 80, 2))) < 0)
            return "the field src0_hstride holds a reserved code";
        s->hstride = decoded;
    }
    return NULL;
}

static const char *decode_indirect_register_src1_icl(const uint32_t *native, GenOperand *o) {
    int64_t decoded;
    if ((decoded = value_in_register_types_icl(bits_get(native, 91, 4))) < 0)
        return "no register has this type on the target";
    o->type = decoded;
    if (bits_get(native, 89, 2) == 1) {
        o->file = GEN_FILE_GRF;
    } else {
        return "the field src1_file has no code for this";
    }
    o->address_subreg = bits_get(native, 105, 4);
    return NULL;
}

static const char *decode_group_src1_icl(const uint32_t *native, GenOperand *o) {
    const char *fault;
    o->indirect = bits_get(native, 111, 1);
    if (o->indirect) {
        if ((fault = decode_indirect_register_src1_icl(native, o)))
            return fault;
        o->address_offset = (bits_extend(bits_get(native, 121, 1) << 5 | bits_get(native, 100, 5),
                6) * 16);
    } else {
        if ((fault = decode_register_src1_icl(native, o)))
            return fault;
        o->offset = (bits_get(native, 100, 1) * 16);
    }
    return NULL;
}

static const char *decode_element_src1_icl(const uint32_t *native, GenOperand *o) {
    const char *fault;
    o->indirect = bits_get(native, 111, 1);
    if (o->indirect) {
        if ((fault = decode_indirect_register_src1_icl(native, o)))
            return fault;
        o->address_offset = bits_extend(bits_get(native, 121, 1) << 9 | bits_get(native, 96, 9),
                10);
    } else {
        if ((fault = decode_register_src1_icl(native, o)))
            return fault;
        o->offset = bits_get(native, 96, 5);
    }
    return NULL;
}

static const char *decode_source_src1_icl(GenInst *inst, const uint32_t *native, GenOperand *s) {
    const char *fault;
    int64_t decoded;
    s->negate = bits_get(native, 110, 1);
    s->absolute = bits_get(native, 109, 1);
    if (inst->align16) {
        if ((fault = decode_group_src1_icl(native, s)))
            return fault;
        if ((decoded = value_in_vstrides_ivb(bits_get(native, 117, 4))) < 0)
            return "the field src1_vstride holds a reserved code";
        s->vstride = decoded;
        s->swizzle = (bits_get(native, 112, 4) << 4 | bits_get(native, 96, 4));
        s->width = 4;
        s->hstride = 1;
    } else {
        if ((fault = decode_element_src1_icl(native, s)))
            return fault;
        if (bits_get(native, 117, 4) == 15) {
            s->address_per_row = true;
        } else {
            if ((decoded = value_in_vstrides_ivb(bits_get(native, 117, 4))) < 0)
                return "the field src1_vstride holds a reserved code";
            s->vstride = decoded;
        }
        if ((decoded = value_in_widths_ivb(bits_get(native, 114, 3))) < 0)
            return "the field src1_width holds a reserved code";
        s->width = decoded;
        if ((decoded = value_in_hstrides_ivb(bits_get(native, 112, 2))) < 0)
            return "the field src1_hstride holds a reserved code";
        s->hstride = decoded;
    }
    return NULL;
}

static const char *decode_sources_icl(GenInst *inst, const uint32_t *native) {
    const char *fault;
    int64_t decoded;
    if (isa_source_count(inst) == 1) {
        if (bits_get(native, 41, 2) == 3) {
            inst->src[0].file = GEN_FILE_IMM;
            if ((decoded = value_in_immediate_types_icl(bits_get(native, 43, 4))) < 0)
                return "no immediate has this type";
            inst->src[0].type = decoded;
            if ((fault = decode_narrow_immediate_ivb(native, &inst->src[0])))
                return fault;
        } else {
            if ((fault = decode_source_src0_icl(inst, native, &inst->src[0])))
                return fault;
        }
    } else {
        if ((fault = decode_source_src0_icl(inst, native, &inst->src[0])))
            return fault;
        if (bits_get(native, 89, 2) == 3) {
            inst->src[1].file = GEN_FILE_IMM;
            if ((decoded = value_in_immediate_types_icl(bits_get(native, 91, 4))) < 0)
                return "no immediate has this type";
            inst->src[1].type = decoded;
            if ((fault = decode_narrow_immediate_ivb(native, &inst->src[1])))
                return fault;
        } else {
            if ((fault = decode_source_src1_icl(inst, native, &inst->src[1])))
                return fault;
        }
    }
    return NULL;
}

static const char *decode_send_operands_icl(GenInst *inst, const uint32_t *native) {
    const char *fault;
    if ((fault = decode_register_dst_icl(native, &inst->dst)))
        return fault;
    if ((fault = decode_register_src0_icl(native, &inst->src[0])))
        return fault;
    if (bits_get(native, 79, 1) == 0) {
        inst->src[0].indirect = false;
    } else {
        return "the field src0_indirect has no code for this";
    }
    inst->message.extended_function = (bits_get(native, 91, 4) << 12 |
            bits_get(native, 85, 4) << 8 | bits_get(native, 80, 4) << 4 | bits_get(native, 64, 4));
    inst->message.end_of_thread = bits_get(native, 127, 1);
    if (bits_get(native, 89, 2) == 3) {
        inst->message.descriptor_in_register = false;
        inst->message.descriptor = bits_get(native, 96, 31);
    } else if (bits_get(native, 89, 2) == 0) {
        inst->message.descriptor_in_register = true;
    } else {
        return "the field src1_file has no code for this";
    }
    return NULL;
}

static const char *decode_split_send_operands_icl(GenInst *inst, const uint32_t *native) {
    int64_t decoded;
    if ((decoded = value_in_message_files_skl(bits_get(native, 35, 1))) < 0)
        return "the field s_dst_in_grf holds a reserved code";
    inst->dst.file = decoded;
    if ((decoded = value_in_register_types_icl(bits_get(native, 37, 4))) < 0)
        return "the field dst_type holds a reserved code";
    inst->dst.type = decoded;
    inst->dst.reg = bits_get(native, 53, 8);
    inst->src[0].file = GEN_FILE_GRF;
    inst->src[0].reg = bits_get(native, 69, 8);
    if (bits_get(native, 79, 1) == 0) {
        inst->src[0].indirect = false;
    } else {
        return "the field src0_indirect has no code for this";
    }
    if ((decoded = value_in_message_files_skl(bits_get(native, 36, 1))) < 0)
        return "the field s_src1_in_grf holds a reserved code";
    inst->src[1].file = decoded;
    inst->src[1].reg = bits_get(native, 44, 8);
    inst->message.end_of_thread = bits_get(native, 127, 1);
    inst->message.descriptor_in_register = bits_get(native, 77, 1);
    if (!inst->message.descriptor_in_register) {
        inst->message.descriptor = bits_get(native, 96, 31);
    }
    inst->message.extended_in_register = bits_get(native, 61, 1);
    if (inst->message.extended_in_register) {
        inst->message.extended_subreg = bits_get(native, 80, 3);
    } else {
        inst->message.extended_function = bits_get(native, 80, 16);
        inst->message.src1_length = bits_get(native, 64, 4);
    }
    return NULL;
}

static const char *decode_distance_icl(GenInst *inst, const uint32_t *native) {
    const char *fault;
    if (bits_get(native, 89, 2) == 3) {
        inst->src[0].file = GEN_FILE_NULL;
        inst->jip = bits_extend(bits_get(native, 96, 32), 32);
    } else {
        if ((fault = decode_element_src1_icl(native, &inst->src[0])))
            return fault;
        inst->src[0].width = 1;
    }
    return NULL;
}

static const char *decode_flow_operands_icl(const GenTarget *target, GenInst *inst,
        const uint32_t *native) {
    const char *fault;
    if (gen_opcode_info[inst->opcode].form == GEN_FORM_JUMP) {
        if ((fault = decode_distance_icl(inst, native)))
            return fault;
    } else if (gen_opcode_info[inst->opcode].form == GEN_FORM_CALL) {
        if ((fault = decode_element_dst_icl(native, &inst->dst)))
            return fault;
        inst->dst.hstride = 1;
        if ((fault = decode_distance_icl(inst, native)))
            return fault;
    } else if (gen_opcode_info[inst->opcode].form == GEN_FORM_RETURN) {
        if ((fault = decode_element_src0_icl(native, &inst->src[0])))
            return fault;
        inst->src[0].vstride = 2;
        inst->src[0].width = 2;
        inst->src[0].hstride = 1;
    } else if (gen_opcode_info[inst->opcode].form == GEN_FORM_WAIT) {
        if ((fault = decode_element_src0_icl(native, &inst->src[0])))
            return fault;
        inst->src[0].width = 1;
    } else {
        if ((fault = decode_branch_operands_bdw(target, inst, native)))
            return fault;
    }
    return NULL;
}

static const char *decode_operands_icl(const GenTarget *target, GenInst *inst,
        const uint32_t *native) {
    const char *fault;
    if (gen_opcode_info[inst->opcode].form == GEN_FORM_TERNARY) {
        inst->flag = bits_get(native, 32, 2);
        if ((fault = decode_ternary_align1_operands_icl(inst, native)))
            return fault;
    } else {
        inst->flag = bits_get(native, 32, 2);
        if (isa_is_macro(inst)) {
            if ((fault = decode_macro_operands_icl(inst, native)))
                return fault;
        } else if (isa_computes(inst)) {
            if ((fault = decode_destination_icl(inst, native)))
                return fault;
            if ((fault = decode_sources_icl(inst, native)))
                return fault;
        } else if (gen_opcode_info[inst->opcode].form == GEN_FORM_SEND) {
            if ((fault = decode_send_operands_icl(inst, native)))
                return fault;
        } else if (target->has_sends && gen_opcode_info[inst->opcode].form == GEN_FORM_SPLIT_SEND) {
            if ((fault = decode_split_send_operands_icl(inst, native)))
                return fault;
        } else {
            if ((fault = decode_flow_operands_icl(target, inst, native)))
                return fault;
        }
    }
    return NULL;
}

static const char *decode_to_natural_units_icl(const GenTarget *target, GenInst *inst) {
    const char *fault;
    if (target->has_low_mach && inst->opcode == GEN_OPCODE_MACH && !inst->acc_write) {
        inst->opcode = GEN_OPCODE_MACL;
    }
    if (target->has_rotations && (inst->opcode == GEN_OPCODE_ROR ||
            inst->opcode == GEN_OPCODE_ROL) &&
            (int64_t)gen_type_info[inst->src[0].type].bytes == 2) {
        inst->opcode = inst->opcode == GEN_OPCODE_ROR ? GEN_OPCODE_RORW : GEN_OPCODE_ROLW;
    }
    if (gen_opcode_info[inst->opcode].form == GEN_FORM_TERNARY && inst->align16) {
        if ((fault = decode_ternary_to_align1_ivb(inst)))
            return fault;
    }
    if (gen_opcode_info[inst->opcode].form == GEN_FORM_JUMP && inst->src[0].file == GEN_FILE_NULL) {
        inst->jip = (int64_t)inst->jip + isa_inst_size(inst);
    }
    if (!isa_uses_flag(inst)) {
        inst->flag = 0;
    }
    return NULL;
}

static const char *decode_all_icl(const GenTarget *target, GenInst *inst, const uint32_t *native) {
    const char *fault;
    int64_t decoded;
    if ((decoded = value_in_opcode_icl(bits_get(native, 0, 7))) < 0)
        return "the target has no such opcode";
    inst->opcode = decoded;
    inst->breakpoint = bits_get(native, 30, 1);
    if (gen_opcode_info[inst->opcode].form != GEN_FORM_BARE) {
        if ((fault = decode_controls_icl(inst, native)))
            return fault;
        if ((fault = decode_operands_icl(target, inst, native)))
            return fault;
    } else {
        inst->lanes = 1;
    }
    if ((fault = decode_to_natural_units_icl(target, inst)))
        return fault;
    return NULL;
}

static const char *decode(const GenTarget *target, GenInst *inst, const uint32_t *native) {
    if (gen_target_in(target, 0x3 /* ivb, byt */)) {
        return decode_all_ivb(target, inst, native);
    }
    if (gen_target_in(target, 0x4 /* hsw */)) {
        return decode_all_hsw(target, inst, native);
    }
    if (gen_target_in(target, 0x8 /* bdw */)) {
        return decode_all_bdw(target, inst, native);
    }
    if (gen_target_in(target, 0x10 /* chv */)) {
        return decode_all_chv(target, inst, native);
    }
    if (gen_target_in(target, 0x3e0 /* skl, bxt, kbl, glk, cfl */)) {
        return decode_all_skl(target, inst, native);
    }
    return decode_all_icl(target, inst, native);
}

const char *gen_decode(const GenTarget *target, const uint8_t *code, size_t size, GenInst *inst) {
    uint32_t compact[GEN_COMPACT_BYTES / 4] = {0};
    uint32_t native[GEN_INST_BYTES / 4] = {0};
    memset(inst, 0, sizeof *inst);
    if (size >= sizeof compact)
        memcpy(compact, code, sizeof compact);
    inst->compacted = bits_get(compact, 29, 1);
    if (!inst->compacted && size < sizeof native)
        return "the code ends within an instruction";
    if (!inst->compacted)
        memcpy(native, code, sizeof native);
    const char *fault = inst->compacted ? gen_expand(target, native, compact) : NULL;
    return fault ? fault : decode(target, inst, native);
}
