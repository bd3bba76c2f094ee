/* Checks an instruction against the hardware's restrictions.
 * Written by `make regen` from rules/: do not edit. */
#include "generated/isa_terms.h"

static const char *check_lane_limits(const GenTarget *target, const GenInst *inst) {
    if (isa_computes(inst)) {
        if (isa_max_lanes(target, inst) < inst->lanes)
            return "the opcode, its controls or its types allow fewer lanes";
    }
    if (inst->first_lane + inst->lanes > 32)
        return "the lanes go past the 32 of the execution mask";
    if (!inst->no_mask) {
        if (term_remainder(inst->first_lane, inst->lanes) != 0)
            return "the first lane must be a multiple of the execution size";
    }
    if ((isa_uses_flag(inst) && inst->opcode != GEN_OPCODE_SEL) ||
            inst->predicate != GEN_PREDICATE_NONE) {
        if (inst->flag % 2 * 16 + inst->first_lane + inst->lanes > 32)
            return "the lanes go past the flag register";
    }
    return NULL;
}

static const char *check_admitted_controls(const GenTarget *target, const GenInst *inst,
        const GenInst *previous) {
    if (!(gen_opcode_info[inst->opcode].saturates || !inst->saturate))
        return "the opcode cannot saturate";
    if (!(gen_opcode_info[inst->opcode].conditions || inst->condition == GEN_CONDITION_NONE))
        return "the opcode takes no conditional modifier";
    if (inst->opcode == GEN_OPCODE_CMP || inst->opcode == GEN_OPCODE_CMPN ||
            inst->opcode == GEN_OPCODE_CSEL) {
        if (inst->condition == GEN_CONDITION_NONE)
            return "a comparison needs a conditional modifier";
    }
    if (inst->opcode == GEN_OPCODE_SEL) {
        if (!(inst->predicate == GEN_PREDICATE_NONE || inst->condition == GEN_CONDITION_NONE))
            return "sel takes a predicate or a conditional modifier, not both";
        if (!(inst->predicate != GEN_PREDICATE_NONE || inst->condition != GEN_CONDITION_NONE))
            return "sel needs a predicate or a conditional modifier";
    }
    if (gen_target_in(target, 0x1ff8 /* from bdw */) && inst->opcode == GEN_OPCODE_CSEL) {
        if (inst->predicate != GEN_PREDICATE_NONE)
            return "csel takes no predicate";
    }
    if (isa_needs_switch(target, inst)) {
        if (inst->thread_control != GEN_THREAD_CONTROL_SWITCH)
            return "this use of cr0, or comparison into null, needs Switch";
    }
    if (gen_target_in(target, 0x1c00 /* from icl */)) {
        if (inst->align16)
            return "the target has no Align16";
    }
    if (gen_target_in(target, 0x1ff8 /* from bdw */) &&
            !gen_target_in(target, 0x1c00 /* from icl */) && previous->opcode == GEN_OPCODE_MATH &&
            (gen_mathfn_by_code(previous->function) == GEN_MATHFN_POW ||
            gen_mathfn_by_code(previous->function) == GEN_MATHFN_FDIV)) {
        if (isa_computes(inst) && inst->dst.file == GEN_FILE_GRF && !inst->dst.indirect &&
                isa_registers_written(inst) > 1)
            return "math.pow and math.fdiv must not be followed by a write of two registers";
    }
    return NULL;
}

static const char *check_register_bounds(const GenOperand *o) {
    if (!(o->file == GEN_FILE_GRF || o->reg < (int64_t)gen_file_info[o->file].count))
        return "there is no such register";
    if (isa_is_direct(o)) {
        if (term_remainder(o->offset, (int64_t)gen_type_info[o->type].bytes) != 0)
            return "an operand must be aligned to its type";
        if (o->offset >= (int64_t)gen_file_info[o->file].bytes)
            return "an operand starts past the end of its register";
    }
    return NULL;
}

static const char *check_source_modifiers(const GenTarget *target, const GenInst *inst,
        const GenOperand *s) {
    if (!gen_opcode_info[inst->opcode].modifiers)
        return "the opcode takes no source modifier";
    if (s->file == GEN_FILE_IMM)
        return "an immediate takes no source modifier";
    if (isa_is_division(inst))
        return "integer division takes no source modifier";
    if (target->has_logic_not && gen_opcode_info[inst->opcode].logic) {
        if (s->absolute)
            return "a logic instruction cannot take an absolute value";
    }
    return NULL;
}

static const char *check_operand_files(const GenTarget *target, const GenInst *inst) {
    const char *fault;
    if (inst->dst.file == GEN_FILE_IMM)
        return "a destination cannot be an immediate";
    if ((fault = check_register_bounds(&inst->dst)))
        return fault;
    for (int64_t n = 0, n_end = isa_source_count(inst); n < n_end; n++) {
        if (inst->src[n].file == GEN_FILE_NULL)
            return "a source cannot be null";
        if (!(gen_target_in(target, 0x1c00 /* from icl */) &&
                gen_opcode_info[inst->opcode].form == GEN_FORM_TERNARY)) {
            if (!(inst->src[n].file != GEN_FILE_IMM || n == isa_source_count(inst) - 1))
                return "only the last source can be an immediate";
            if (!(!isa_is_architectural(&inst->src[n]) || n == 0))
                return "only the first source can be an architecture register";
        }
        if (inst->src[n].file != GEN_FILE_IMM) {
            if ((fault = check_register_bounds(&inst->src[n])))
                return fault;
        }
        if (inst->src[n].negate || inst->src[n].absolute) {
            if ((fault = check_source_modifiers(target, inst, &inst->src[n])))
                return fault;
        }
    }
    return NULL;
}

static const char *check_immediate_limits(const GenTarget *target, const GenInst *inst,
        const GenOperand *s) {
    if ((int64_t)gen_type_info[s->type].bytes == 1)
        return "an immediate cannot be a byte";
    if (gen_target_in(target, gen_type_info[GEN_TYPE_DF].targets) &&
            (int64_t)gen_type_info[s->type].bytes == 8) {
        if (!(target->has_imm64 && isa_source_count(inst) == 1))
            return "a 64-bit immediate must be the only source, from Gen8";
    }
    if (gen_type_info[s->type].is_vector) {
        if (inst->dst.offset % 16 != 0)
            return "a vector immediate needs a destination aligned to 16 bytes";
        if (inst->dst.hstride * (int64_t)gen_type_info[inst->dst.type].bytes <
                (int64_t)gen_type_info[s->type].bytes)
            return "a vector immediate needs a destination stride as wide as its elements";
    }
    return NULL;
}

static const char *check_operand_types(const GenTarget *target, const GenInst *inst) {
    const char *fault;
    if (!target->has_int64) {
        if (!(gen_target_in(target, gen_type_info[inst->dst.type].targets) &&
                !((!gen_target_in(target, gen_type_info[inst->src[0].type].targets) &&
                isa_source_count(inst) > 0) ||
                (!gen_target_in(target, gen_type_info[inst->src[1].type].targets) &&
                isa_source_count(inst) > 1) ||
                (!gen_target_in(target, gen_type_info[inst->src[2].type].targets) &&
                isa_source_count(inst) > 2))))
            return "the target lacks this type";
    }
    for (int64_t s_index = 0, s_end = isa_source_count(inst); s_index < s_end; s_index++) {
        const GenOperand *s = &inst->src[s_index];
        if (!isa_is_in_domain(target, inst, s->type))
            return "the opcode does not take sources of this type";
        if (gen_target_in(target, gen_type_info[GEN_TYPE_DF].targets)) {
            if (((int64_t)gen_type_info[s->type].bytes == 1 &&
                    (int64_t)gen_type_info[inst->dst.type].bytes == 8 && !isa_widens_bytes(inst)) ||
                    ((int64_t)gen_type_info[s->type].bytes == 8 &&
                    (int64_t)gen_type_info[inst->dst.type].bytes == 1))
                return "there is no conversion between bytes and 64-bit types";
        }
        if (target->has_fp16 && target->has_int64) {
            if ((s->type == GEN_TYPE_HF && (int64_t)gen_type_info[inst->dst.type].bytes == 8) ||
                    ((int64_t)gen_type_info[s->type].bytes == 8 && inst->dst.type == GEN_TYPE_HF))
                return "there is no conversion between halves and 64-bit types";
        }
        if (inst->opcode != GEN_OPCODE_SMOV) {
            if (gen_type_info[s->type].is_float != gen_type_info[inst->src[0].type].is_float)
                return "the sources must be all integers or all floats";
        }
        if (gen_target_in(target, gen_type_info[GEN_TYPE_DF].targets) &&
                isa_uses(inst, GEN_TYPE_DF) &&
                !(inst->opcode == GEN_OPCODE_MOV || inst->opcode == GEN_OPCODE_SMOV ||
                inst->opcode == GEN_OPCODE_DIM)) {
            if (!(s->type == GEN_TYPE_DF &&
                    (inst->dst.type == GEN_TYPE_DF || inst->opcode == GEN_OPCODE_CMP ||
                    inst->opcode == GEN_OPCODE_CMPN)))
                return "only mov converts to or from doubles";
        }
        if (s->file == GEN_FILE_IMM) {
            if ((fault = check_immediate_limits(target, inst, s)))
                return fault;
        }
    }
    if (gen_opcode_info[inst->opcode].domain == GEN_DOMAIN_INTEGER ||
            gen_opcode_info[inst->opcode].domain == GEN_DOMAIN_DWORD ||
            gen_opcode_info[inst->opcode].domain == GEN_DOMAIN_UNSIGNED) {
        if (gen_type_info[inst->dst.type].is_float)
            return "the opcode writes only integers";
    }
    return NULL;
}

static const char *check_multiply_limits(const GenTarget *target, const GenInst *inst) {
    if (inst->src[0].file == GEN_FILE_ACC)
        return "an integer mul cannot read the accumulator";
    if (gen_target_in(target, 0x1ff8 /* from bdw */) &&
            !gen_target_in(target, 0x1fe0 /* from skl */) && !target->has_aligned_qword_regions) {
        if (!(!isa_is_dword_multiply(inst) || inst->dst.file != GEN_FILE_ACC))
            return "a product of two dwords cannot go to the accumulator";
    }
    if (gen_target_in(target, 0x1c00 /* from icl */)) {
        if (isa_is_dword_multiply(inst))
            return "mul takes at most one dword";
    }
    if (target->has_int64) {
        if (isa_execution_bytes(inst) > 4)
            return "mul takes no 64-bit integer";
        if (!((int64_t)gen_type_info[inst->dst.type].bytes < 8 || isa_is_dword_multiply(inst)))
            return "a 64-bit product needs two dwords";
    }
    if (!(isa_is_dword(inst->src[0].type) || !isa_is_dword(inst->src[1].type)))
        return "a dword that multiplies a narrower integer must be the first source";
    if (isa_execution_bytes(inst) == 4) {
        if (gen_type_info[inst->dst.type].is_float)
            return "a product of dwords cannot go to a float";
        if (!((int64_t)gen_type_info[inst->dst.type].bytes == 8 ||
                (!inst->saturate && inst->condition == GEN_CONDITION_NONE)))
            return "a product of dwords takes no saturation and no conditional modifier";
    }
    if (!gen_target_in(target, 0x1ff8 /* from bdw */) && !inst->align16 &&
            isa_is_dword(inst->src[1].type)) {
        if (inst->dst.file != GEN_FILE_ACC)
            return "mul reads only 16 bits of its second source";
    }
    return NULL;
}

static const char *check_math_limits(const GenTarget *target, const GenInst *inst) {
    if (!(inst->dst.file == GEN_FILE_GRF && !inst->dst.indirect &&
            !(((isa_is_architectural(&inst->src[0]) || inst->src[0].indirect) &&
            isa_source_count(inst) > 0) ||
            ((isa_is_architectural(&inst->src[1]) || inst->src[1].indirect) &&
            isa_source_count(inst) > 1) ||
            ((isa_is_architectural(&inst->src[2]) || inst->src[2].indirect) &&
            isa_source_count(inst) > 2))))
        return "math needs general registers, directly addressed";
    if (isa_is_division(inst)) {
        if (!(isa_is_dword(inst->dst.type) && isa_is_dword(inst->src[0].type) &&
                inst->src[1].type == inst->src[0].type))
            return "integer division takes two dwords of one type";
        if (!(target->has_paired_division ||
                gen_mathfn_by_code(inst->function) != GEN_MATHFN_INTDIVMOD))
            return "a division for both quotient and remainder can hang";
    } else if (!isa_is_macro(inst)) {
        if (target->has_fp16 && !target->has_packing_moves) {
            if (isa_uses(inst, GEN_TYPE_HF))
                return "math on halves begins with Cherryview";
        }
        if (!((inst->dst.type == GEN_TYPE_F || inst->dst.type == GEN_TYPE_HF) &&
                !((!(inst->src[0].type == GEN_TYPE_F || inst->src[0].type == GEN_TYPE_HF ||
                inst->src[0].type == GEN_TYPE_VF) && isa_source_count(inst) > 0) ||
                (!(inst->src[1].type == GEN_TYPE_F || inst->src[1].type == GEN_TYPE_HF ||
                inst->src[1].type == GEN_TYPE_VF) && isa_source_count(inst) > 1) ||
                (!(inst->src[2].type == GEN_TYPE_F || inst->src[2].type == GEN_TYPE_HF ||
                inst->src[2].type == GEN_TYPE_VF) && isa_source_count(inst) > 2))))
            return "this math function takes floats";
    }
    for (int64_t s_index = 0, s_end = isa_source_count(inst); s_index < s_end; s_index++) {
        const GenOperand *s = &inst->src[s_index];
        if (!target->has_math_immediates) {
            if (s->file == GEN_FILE_IMM)
                return "math takes no immediate";
        }
        if (s->file == GEN_FILE_GRF && !isa_is_scalar(s) && !inst->align16 &&
                !isa_mixes_floats(inst)) {
            if (!(isa_is_linear(inst, s) && isa_stride(s) == inst->dst.hstride &&
                    s->offset == inst->dst.offset))
                return "a source of math must be scalar, or lie as its destination does";
        }
    }
    return NULL;
}

static const char *check_shift_limits(const GenInst *inst) {
    if (inst->opcode == GEN_OPCODE_SHR) {
        if (!(!gen_type_info[inst->src[0].type].is_signed ||
                (int64_t)gen_type_info[inst->src[0].type].bytes >=
                (int64_t)gen_type_info[inst->dst.type].bytes))
            return "shr has no defined width for a signed source that is narrower than its result";
    }
    if (inst->opcode == GEN_OPCODE_ASR) {
        if (inst->src[0].type == GEN_TYPE_UD || inst->src[0].type == GEN_TYPE_UQ)
            return "asr needs a sign to extend";
    }
    return NULL;
}

static const char *check_macro_limits(const GenTarget *target, const GenInst *inst) {
    if (!gen_target_in(target, 0x1ff8 /* from bdw */)) {
        if (true)
            return "math.invm and math.rsqtm begin with Gen8";
    } else if (gen_target_in(target, 0x1c00 /* from icl */)) {
        if (true)
            return "math.invm and math.rsqtm end with Gen9";
    } else {
        if (!((inst->dst.type == GEN_TYPE_F || inst->dst.type == GEN_TYPE_DF) &&
                !((inst->src[0].type != inst->dst.type && isa_source_count(inst) > 0) ||
                (inst->src[1].type != inst->dst.type && isa_source_count(inst) > 1) ||
                (inst->src[2].type != inst->dst.type && isa_source_count(inst) > 2))))
            return "a step of exact division takes floats or doubles, all of one type";
        if (!(inst->dst.hstride == 1 && inst->dst.offset == 0 &&
                inst->dst.macro_acc <= GEN_NO_MACRO_ACC &&
                !((!isa_fills_register(inst, &inst->src[0]) && isa_source_count(inst) > 0) ||
                (!isa_fills_register(inst, &inst->src[1]) && isa_source_count(inst) > 1) ||
                (!isa_fills_register(inst, &inst->src[2]) && isa_source_count(inst) > 2))))
            return "a step of exact division takes whole registers, each with mme0 to mme7 or none";
    }
    return NULL;
}

static const char *check_opcode_limits(const GenTarget *target, const GenInst *inst) {
    const char *fault;
    if (inst->opcode == GEN_OPCODE_MUL && !gen_type_info[inst->src[0].type].is_float) {
        if ((fault = check_multiply_limits(target, inst)))
            return fault;
    }
    if (inst->opcode == GEN_OPCODE_MATH) {
        if ((fault = check_math_limits(target, inst)))
            return fault;
    }
    if (isa_is_shift(inst)) {
        if ((fault = check_shift_limits(inst)))
            return fault;
    }
    if (target->has_rotations && isa_is_rotation(inst)) {
        if (!(inst->dst.type == inst->src[0].type &&
                inst->dst.type == ((inst->opcode == GEN_OPCODE_ROR ||
                inst->opcode == GEN_OPCODE_ROL) ? GEN_TYPE_UD : GEN_TYPE_UW)))
            return "a rotation reads and writes one type, ud or uw";
    }
    if (target->has_low_mach && (inst->opcode == GEN_OPCODE_MACH ||
            inst->opcode == GEN_OPCODE_MACL)) {
        if (inst->acc_write != (inst->opcode == GEN_OPCODE_MACH))
            return "AccWrEn chooses the half that mach gives";
    }
    if (inst->opcode == GEN_OPCODE_CBIT) {
        if (gen_type_info[inst->src[0].type].is_signed)
            return "cbit takes an unsigned source";
    }
    if (inst->opcode == GEN_OPCODE_FBL) {
        if (!(inst->src[0].type == GEN_TYPE_UD || inst->src[0].file == GEN_FILE_FLAG ||
                (inst->src[0].type == GEN_TYPE_UW && inst->lanes == 1)))
            return "fbl takes the type ud, or a mask of lanes";
    }
    if (!target->has_fp16 && inst->opcode == GEN_OPCODE_F32TO16 && !inst->align16) {
        if (inst->dst.type != GEN_TYPE_W)
            return "f32to16 writes the type w";
    }
    if (isa_is_macro(inst)) {
        if ((fault = check_macro_limits(target, inst)))
            return fault;
    }
    if (target->has_fp16 && (inst->opcode == GEN_OPCODE_FRC || inst->opcode == GEN_OPCODE_RNDU ||
            inst->opcode == GEN_OPCODE_RNDD || inst->opcode == GEN_OPCODE_RNDE ||
            inst->opcode == GEN_OPCODE_RNDZ)) {
        if (isa_uses(inst, GEN_TYPE_HF))
            return "no instruction rounds a half to an integer";
    }
    if (inst->opcode == GEN_OPCODE_ADDC || inst->opcode == GEN_OPCODE_SUBB ||
            inst->opcode == GEN_OPCODE_MACH || inst->opcode == GEN_OPCODE_MACL) {
        if (inst->dst.file == GEN_FILE_ACC)
            return "the accumulator is already the implicit destination";
    }
    if (inst->opcode == GEN_OPCODE_ADDC || inst->opcode == GEN_OPCODE_SUBB) {
        if (!inst->acc_write)
            return "addc and subb need AccWrEn";
    }
    if (inst->opcode == GEN_OPCODE_CMP || inst->opcode == GEN_OPCODE_CMPN) {
        if (inst->dst.file == GEN_FILE_ACC)
            return "a comparison cannot write the accumulator";
    }
    if (inst->opcode == GEN_OPCODE_DIM && gen_target_in(target, 0x1ffc /* from hsw */) &&
            !gen_target_in(target, 0x1ff8 /* from bdw */)) {
        if (!(inst->dst.type == GEN_TYPE_DF && inst->src[0].file == GEN_FILE_IMM &&
                inst->src[0].type == GEN_TYPE_F && !isa_uses_flag(inst)))
            return "dim moves the 64 bits of an immediate of type f to doubles, with no flag";
    }
    if (!gen_target_in(target, 0x1ffc /* from hsw */) && inst->opcode == GEN_OPCODE_MACH) {
        if (inst->first_lane % 16 != 0)
            return "mach in the second quarter would use an accumulator it lacks";
    }
    return NULL;
}

static const char *check_align1_limits(const GenInst *inst) {
    for (int64_t n = 0, n_end = isa_source_count(inst); n < n_end; n++) {
        if (!(n == 0 || (int64_t)gen_type_info[inst->src[n].type].bytes > 1 ||
                inst->src[n].file == GEN_FILE_IMM))
            return "only the first source can be a byte";
    }
    if (!(!inst->src[0].address_per_row || inst->condition == GEN_CONDITION_NONE))
        return "a source with an address for each row allows no conditional modifier";
    return NULL;
}

static const char *check_destination_bounds(const GenInst *inst) {
    if (isa_registers_written(inst) > 2)
        return "a destination cannot span more than two registers";
    if (inst->dst.file == GEN_FILE_GRF) {
        if (inst->dst.reg + isa_registers_written(inst) > GEN_REGISTERS)
            return "a destination runs past the last register";
    }
    return NULL;
}

static const char *check_narrowing(const GenInst *inst) {
    if ((int64_t)gen_type_info[inst->dst.type].bytes < isa_execution_bytes(inst)) {
        if (inst->lanes > 1 || (inst->dst.file == GEN_FILE_GRF && !inst->dst.indirect)) {
            if (((int64_t)gen_type_info[inst->dst.type].bytes == 1 ? 1 :
                    0) < term_remainder(inst->dst.offset, isa_execution_bytes(inst)))
                return "a narrower destination must be aligned to the execution type";
        }
        if (!(inst->lanes == 1 ||
                inst->dst.hstride * (int64_t)gen_type_info[inst->dst.type].bytes ==
                isa_execution_bytes(inst) ||
                ((int64_t)gen_type_info[inst->dst.type].bytes == 1 && inst->dst.hstride == 4)))
            return "a narrower destination needs a stride as wide as the execution type";
    }
    return NULL;
}

static const char *check_destination_region(const GenTarget *target, const GenInst *inst) {
    const char *fault;
    if (inst->dst.hstride == 0)
        return "a destination needs a stride";
    if (!inst->dst.indirect) {
        if ((fault = check_destination_bounds(inst)))
            return fault;
    }
    if (inst->lanes > 1 && (int64_t)gen_type_info[inst->dst.type].bytes == 1 &&
            inst->dst.hstride == 1) {
        if (!isa_is_raw_move(inst))
            return "only a plain move can write packed bytes";
    } else if (!isa_is_raw_move(inst) && !(target->has_packing_moves && isa_mixes_floats(inst))) {
        if ((fault = check_narrowing(inst)))
            return fault;
    }
    if (inst->lanes > 1 && target->has_fp16 && isa_uses(inst, GEN_TYPE_HF) &&
            gen_type_info[inst->dst.type].is_float != gen_type_info[inst->src[0].type].is_float) {
        if (!(inst->dst.hstride * (int64_t)gen_type_info[inst->dst.type].bytes == 4 &&
                inst->dst.offset % 4 == 0))
            return "a conversion between integers and halves must write aligned dwords";
    }
    if ((!gen_target_in(target, 0x1fe0 /* from skl */) || inst->opcode == GEN_OPCODE_MATH) &&
            !inst->dst.indirect && isa_registers_written(inst) == 2) {
        if (!isa_splits_evenly_at(inst, GEN_REGISTER_BYTES))
            return "a destination in two registers must have half of its lanes in each";
        if (!gen_target_in(target, 0x1ff8 /* from bdw */) && !inst->no_mask) {
            if (inst->lanes != (isa_widest_bytes(inst) == 8 ? 8 : 16))
                return
                        "the second register of this destination would obey the wrong lanes of the mask";
        }
    }
    return NULL;
}

static const char *check_source_bounds(const GenInst *inst, const GenOperand *s) {
    if (isa_registers_read(inst, s) > 2)
        return "a source cannot span more than two registers";
    if (s->file == GEN_FILE_GRF) {
        if (s->reg + isa_registers_read(inst, s) > GEN_REGISTERS)
            return "a source runs past the last register";
    }
    return NULL;
}

static const char *check_rows(const GenInst *inst, const GenOperand *s) {
    for (int64_t row = 0, row_end = term_quotient(inst->lanes, s->width); row < row_end; row++) {
        int64_t start = s->offset + row * s->vstride * (int64_t)gen_type_info[s->type].bytes;
        if (start % GEN_REGISTER_BYTES + (s->width - 1) * s->hstride *
                (int64_t)gen_type_info[s->type].bytes >= GEN_REGISTER_BYTES)
            return "a row of a region cannot cross into the next register";
    }
    return NULL;
}

static const char *check_register_pairs(const GenTarget *target, const GenInst *inst,
        const GenOperand *s) {
    if (isa_registers_written(inst) == 1 && isa_registers_read(inst, s) == 2) {
        if (!(inst->dst.offset >= 16 || isa_written_at(inst, inst->lanes - 1) < 16 ||
                isa_splits_evenly_at(inst, 16)))
            return "from two registers, a destination must lie in one oword or evenly in both";
    }
    if (target->has_paired_sources && isa_registers_written(inst) == 2) {
        if (isa_registers_read(inst, s) == 2) {
            int64_t second = isa_read_at(s, inst->lanes / 2);
            if (!(isa_read_at(s, inst->lanes / 2 - 1) < GEN_REGISTER_BYTES &&
                    second >= GEN_REGISTER_BYTES &&
                    (isa_source_count(inst) == 1 || second == s->offset + GEN_REGISTER_BYTES)))
                return
                        "each register of a destination must come from the same place in one of the source";
        } else {
            if (!((isa_is_scalar(s) && !(target->has_halved_doubles && s->type == GEN_TYPE_DF)) ||
                    (isa_is_packed(inst, s) && (s->type == GEN_TYPE_W || s->type == GEN_TYPE_UW) &&
                    inst->dst.hstride == 1 && (int64_t)gen_type_info[inst->dst.type].bytes == 4)))
                return
                        "a destination in two registers needs a source in two, a scalar or packed words";
        }
    }
    return NULL;
}

static const char *check_source_region(const GenTarget *target, const GenInst *inst,
        const GenOperand *s) {
    const char *fault;
    if (inst->lanes < s->width)
        return "a region cannot be wider than the execution size";
    if (s->width == 1) {
        if (s->hstride != 0)
            return "a region of width 1 needs a horizontal stride of 0";
        if (!(inst->lanes > 1 || s->vstride == 0 ||
                (gen_target_in(target, 0x1ff8 /* from bdw */) && s->vstride == 1)))
            return "the region of a single lane must be <0;1,0>";
    } else {
        if (isa_is_scalar(s))
            return "a region with no strides needs a width of 1";
        if (s->width == inst->lanes && s->hstride != 0) {
            if (s->vstride != s->width * s->hstride)
                return "a region of one row needs a vertical stride of its width times its stride";
        }
    }
    if (!s->indirect) {
        if ((fault = check_source_bounds(inst, s)))
            return fault;
        if (s->width > 1) {
            if ((fault = check_rows(inst, s)))
                return fault;
        }
        if (!gen_target_in(target, 0x1fe0 /* from skl */) && isa_is_direct(&inst->dst)) {
            if ((fault = check_register_pairs(target, inst, s)))
                return fault;
        }
    }
    return NULL;
}

static const char *check_ternary_region(const GenInst *inst, const GenOperand *s, bool last) {
    if (last) {
        if (!(isa_is_linear(inst, s) && s->offset == inst->dst.offset &&
                isa_stride(s) * (int64_t)gen_type_info[s->type].bytes == inst->dst.hstride *
                (int64_t)gen_type_info[inst->dst.type].bytes))
            return "the last of three sources must be scalar, or lie as its destination does";
    } else {
        if (!(s->width > 1 && s->vstride == s->width * term_greatest(s->hstride, 1) &&
                (s->hstride != 0 || s->width <= 8)))
            return "among three sources, each row must reach to the start of the next";
    }
    return NULL;
}

static const char *check_ternary_align1_limits(const GenTarget *target, const GenInst *inst) {
    const char *fault;
    if (!((inst->dst.file == GEN_FILE_GRF || inst->dst.file == GEN_FILE_ACC) &&
            !inst->dst.indirect && !((inst->src[0].indirect && isa_source_count(inst) > 0) ||
            (inst->src[1].indirect && isa_source_count(inst) > 1) ||
            (inst->src[2].indirect && isa_source_count(inst) > 2)) &&
            !isa_is_architectural(&inst->src[0]) &&
            (inst->src[1].file == GEN_FILE_GRF || inst->src[1].file == GEN_FILE_ACC) &&
            !isa_is_architectural(&inst->src[2])))
        return
                "three sources are directly addressed; only the second is no immediate, and can be acc";
    if (!(inst->src[0].file != GEN_FILE_IMM || inst->src[2].file != GEN_FILE_IMM))
        return "only one of three sources can be an immediate";
    if (inst->dst.offset % 8 != 0)
        return "a three-source destination must be aligned to 8 bytes";
    if ((fault = check_destination_region(target, inst)))
        return fault;
    for (int64_t n = 0, n_end = isa_source_count(inst); n < n_end; n++) {
        if (inst->src[n].file == GEN_FILE_IMM) {
            if (!(inst->src[n].type == GEN_TYPE_W || inst->src[n].type == GEN_TYPE_UW ||
                    inst->src[n].type == GEN_TYPE_HF))
                return "an immediate among three sources has 16 bits";
        } else {
            if ((fault = check_source_region(target, inst, &inst->src[n])))
                return fault;
            if (!isa_is_scalar(&inst->src[n])) {
                if ((fault = check_ternary_region(inst, &inst->src[n], n == 2)))
                    return fault;
            }
        }
    }
    if (inst->opcode == GEN_OPCODE_MAD && !gen_type_info[inst->dst.type].is_float) {
        if ((int64_t)gen_type_info[inst->src[2].type].bytes >= 4)
            return "the last factor of an integer mad cannot be a dword";
        if (!(!inst->saturate && !(isa_is_dword(inst->src[1].type) &&
                (inst->src[1].negate || inst->src[1].absolute))))
            return "an integer mad neither saturates nor modifies a factor that is a dword";
    }
    return NULL;
}

static const char *check_ternary_limits(const GenTarget *target, const GenInst *inst) {
    const char *fault;
    if (!(inst->dst.file == GEN_FILE_GRF && !inst->dst.indirect &&
            !(((inst->src[0].file != GEN_FILE_GRF || inst->src[0].indirect) &&
            isa_source_count(inst) > 0) ||
            ((inst->src[1].file != GEN_FILE_GRF || inst->src[1].indirect) &&
            isa_source_count(inst) > 1) ||
            ((inst->src[2].file != GEN_FILE_GRF || inst->src[2].indirect) &&
            isa_source_count(inst) > 2))))
        return "a three-source instruction needs general registers, directly addressed";
    if (inst->dst.hstride != 1)
        return "a three-source instruction needs a packed destination";
    if (!(target->has_mixed_floats && isa_mixes_floats(inst))) {
        if ((inst->src[1].type != inst->src[0].type && isa_source_count(inst) > 1) ||
                (inst->src[2].type != inst->src[0].type && isa_source_count(inst) > 2))
            return "the three sources must have one type";
    }
    if (inst->lanes > 1) {
        if (inst->dst.offset % 16 != 0)
            return "a three-source destination must be aligned to 16 bytes";
    } else if (term_remainder(inst->dst.offset, isa_group_bytes(inst)) != 0) {
        if (!(inst->no_mask && !isa_uses_flag(inst)))
            return
                    "one lane of a three-source instruction must be aligned to obey a mask or use a flag";
    }
    if ((fault = check_destination_bounds(inst)))
        return fault;
    for (int64_t s_index = 0, s_end = isa_source_count(inst); s_index < s_end; s_index++) {
        const GenOperand *s = &inst->src[s_index];
        if (isa_is_scalar(s)) {
            if (!(s->type != GEN_TYPE_DF || inst->lanes == 1))
                return "a double cannot be replicated";
            if (target->has_fp16 && !target->has_mixed_floats) {
                if (!(s->type != GEN_TYPE_HF || inst->lanes == 1))
                    return "halves are replicated only in pairs";
            }
        } else {
            if (target->has_fp16 && !gen_target_in(target, 0x1fe0 /* from skl */)) {
                if (!(s->type != GEN_TYPE_HF || s->offset == 0))
                    return "three-source halves must start their register";
            }
            if (!(inst->lanes > 1 && isa_is_packed(inst, s) && s->offset % 16 == 0))
                return "a three-source operand must be scalar, or packed and aligned to 16 bytes";
            if ((fault = check_source_bounds(inst, s)))
                return fault;
        }
    }
    return NULL;
}

static const char *check_align16_regions(const GenTarget *target, const GenInst *inst) {
    const char *fault;
    if (!(inst->dst.hstride == 1 || inst->dst.file == GEN_FILE_NULL))
        return "an Align16 destination must be packed";
    if (isa_is_direct(&inst->dst)) {
        if ((fault = check_destination_bounds(inst)))
            return fault;
    }
    for (int64_t s_index = 0, s_end = isa_source_count(inst); s_index < s_end; s_index++) {
        const GenOperand *s = &inst->src[s_index];
        if (s->file != GEN_FILE_IMM) {
            if (!(s->vstride == 0 || s->vstride == 4 ||
                    (gen_target_in(target, 0x1ffc /* from hsw */) && s->vstride == 2)))
                return "an Align16 source has a vertical stride of 0 or 4, or from Haswell 2";
        }
        if (isa_is_direct(s)) {
            if ((fault = check_source_bounds(inst, s)))
                return fault;
        }
    }
    return NULL;
}

static const char *check_qword_regions(const GenInst *inst) {
    if (!(!inst->dst.indirect && !((inst->src[0].indirect && isa_source_count(inst) > 0) ||
            (inst->src[1].indirect && isa_source_count(inst) > 1) ||
            (inst->src[2].indirect && isa_source_count(inst) > 2))))
        return "a 64-bit operation or dword multiply cannot be indirect";
    if (!(!isa_is_architectural(&inst->dst) &&
            !((isa_is_architectural(&inst->src[0]) && isa_source_count(inst) > 0) ||
            (isa_is_architectural(&inst->src[1]) && isa_source_count(inst) > 1) ||
            (isa_is_architectural(&inst->src[2]) && isa_source_count(inst) > 2)) &&
            !inst->acc_write && inst->opcode != GEN_OPCODE_MAC))
        return "a 64-bit operation or dword multiply cannot use an architecture register";
    for (int64_t s_index = 0, s_end = isa_source_count(inst); s_index < s_end; s_index++) {
        const GenOperand *s = &inst->src[s_index];
        if (s->file != GEN_FILE_IMM && !isa_is_scalar(s)) {
            int64_t step = isa_stride(s) * (int64_t)gen_type_info[s->type].bytes;
            if (!(isa_is_linear(inst, s) && step % 8 == 0 &&
                    step == inst->dst.hstride * (int64_t)gen_type_info[inst->dst.type].bytes))
                return "a 64-bit operation or dword multiply needs equal strides of whole qwords";
            if (s->offset != inst->dst.offset)
                return "a 64-bit operation or dword multiply needs its operands at equal offsets";
        }
    }
    return NULL;
}

static const char *check_halved_regions(const GenInst *inst) {
    if (!(inst->dst.type != GEN_TYPE_DF || inst->dst.hstride == 1))
        return "a destination of doubles must be packed";
    if (!((int64_t)gen_type_info[inst->dst.type].bytes >= 4 &&
            !(((int64_t)gen_type_info[inst->src[0].type].bytes < 4 && isa_source_count(inst) > 0) ||
            ((int64_t)gen_type_info[inst->src[1].type].bytes < 4 && isa_source_count(inst) > 1) ||
            ((int64_t)gen_type_info[inst->src[2].type].bytes < 4 && isa_source_count(inst) > 2))))
        return "halves of doubles convert only to and from 32 bits";
    for (int64_t s_index = 0, s_end = isa_source_count(inst); s_index < s_end; s_index++) {
        const GenOperand *s = &inst->src[s_index];
        if (s->file != GEN_FILE_IMM) {
            if (!(s->type == GEN_TYPE_DF ? s->hstride <= 1 : isa_is_linear(inst, s)))
                return "this region has no equivalent in halves of doubles";
        }
    }
    return NULL;
}

static const char *check_align1_regions(const GenTarget *target, const GenInst *inst) {
    const char *fault;
    if (inst->dst.file != GEN_FILE_NULL) {
        if ((fault = check_destination_region(target, inst)))
            return fault;
    }
    for (int64_t n = 0, n_end = isa_source_count(inst); n < n_end; n++) {
        if (inst->src[n].address_per_row) {
            if (!(n == 0 && inst->src[n].indirect))
                return "only an indirect first source can have an address for each row";
        } else if (inst->src[n].file != GEN_FILE_IMM) {
            if ((fault = check_source_region(target, inst, &inst->src[n])))
                return fault;
        }
    }
    if (target->has_aligned_qword_regions &&
            (isa_widest_bytes(inst) == 8 || isa_is_dword_multiply(inst))) {
        if ((fault = check_qword_regions(inst)))
            return fault;
    }
    if (target->has_halved_doubles && isa_uses(inst, GEN_TYPE_DF)) {
        if ((fault = check_halved_regions(inst)))
            return fault;
    }
    return NULL;
}

static const char *check_mixed_float_limits(const GenTarget *target, const GenInst *inst) {
    if (target->has_fp16 && !target->has_mixed_floats) {
        if (inst->opcode != GEN_OPCODE_MOV)
            return "only mov mixes halves and floats";
    }
    if (target->has_mixed_floats) {
        if (!(inst->opcode != GEN_OPCODE_SEL || inst->dst.type != GEN_TYPE_HF))
            return "sel cannot make halves of floats";
        if (inst->opcode == GEN_OPCODE_MATH && !inst->align16) {
            if ((inst->src[0].type == GEN_TYPE_HF && inst->src[0].hstride < 2 &&
                    isa_source_count(inst) > 0) ||
                    (inst->src[1].type == GEN_TYPE_HF && inst->src[1].hstride < 2 &&
                    isa_source_count(inst) > 1) ||
                    (inst->src[2].type == GEN_TYPE_HF && inst->src[2].hstride < 2 &&
                    isa_source_count(inst) > 2))
                return "math that mixes halves and floats reads only spaced halves";
        }
    }
    if (target->has_packing_moves) {
        if ((inst->src[0].indirect && isa_source_count(inst) > 0) ||
                (inst->src[1].indirect && isa_source_count(inst) > 1) ||
                (inst->src[2].indirect && isa_source_count(inst) > 2))
            return "mixed halves and floats cannot be indirect";
        if (inst->dst.type == GEN_TYPE_HF && inst->dst.hstride == 1 && inst->lanes > 1) {
            if (!(inst->lanes <= 8 && inst->dst.offset % 16 == 0))
                return "packed halves computed from floats must fill at most one aligned oword";
        }
    }
    return NULL;
}

static const char *check_message_limits(const GenTarget *target, const GenInst *inst) {
    if (!(inst->src[0].file == GEN_FILE_GRF && !inst->src[0].indirect && inst->src[0].offset == 0))
        return "a payload must start at a general register";
    if (!((inst->dst.file == GEN_FILE_GRF || inst->dst.file == GEN_FILE_NULL) &&
            !inst->dst.indirect && inst->dst.offset == 0))
        return "a response must start at a general register";
    if (isa_payload_length(inst) <= 0)
        return "a message needs a payload";
    if (inst->src[0].reg + isa_payload_length(inst) > GEN_REGISTERS)
        return "the payload runs past the last register";
    if (isa_response_length(inst) > GEN_MAX_RESPONSE_REGISTERS)
        return "the response is too long";
    if (inst->dst.file == GEN_FILE_GRF) {
        if (inst->dst.reg + isa_response_length(inst) > GEN_REGISTERS)
            return "the response runs past the last register";
        if (gen_target_in(target, 0x1ff8 /* from bdw */) &&
                inst->dst.reg + isa_response_length(inst) == GEN_REGISTERS &&
                isa_response_length(inst) > 0) {
            if (inst->dst.reg < inst->src[0].reg + isa_payload_length(inst))
                return "a response that overlaps its payload cannot reach the last register";
        }
    }
    if (inst->message.end_of_thread) {
        if (!(inst->src[0].reg >= GEN_END_OF_THREAD_REGISTER &&
                (inst->src[1].file == GEN_FILE_NULL ||
                inst->src[1].reg >= GEN_END_OF_THREAD_REGISTER)))
            return "the message that ends a thread must come from the last 16 registers";
        if (isa_response_length(inst) != 0)
            return "the message that ends a thread takes no response";
    }
    if (target->has_sends && gen_opcode_info[inst->opcode].form == GEN_FORM_SPLIT_SEND &&
            inst->src[1].file == GEN_FILE_GRF) {
        if (inst->src[1].reg + inst->message.src1_length > GEN_REGISTERS)
            return "the second payload runs past the last register";
        if (!(inst->src[1].reg >= inst->src[0].reg + isa_payload_length(inst) ||
                inst->src[0].reg >= inst->src[1].reg + inst->message.src1_length))
            return "the two payloads overlap";
    }
    return NULL;
}

static const char *check_flow_limits(const GenInst *inst) {
    if (!((int64_t)inst->jip % GEN_COMPACT_BYTES == 0 &&
            (int64_t)inst->uip % GEN_COMPACT_BYTES == 0))
        return "a jump must land on the start of an instruction";
    if (inst->opcode == GEN_OPCODE_ELSE || inst->opcode == GEN_OPCODE_ENDIF) {
        if (inst->predicate != GEN_PREDICATE_NONE)
            return "else and endif take no predicate";
    }
    if (gen_opcode_info[inst->opcode].form == GEN_FORM_JUMP) {
        if (inst->lanes != 1)
            return "jmpi has one lane";
    }
    if (gen_opcode_info[inst->opcode].form == GEN_FORM_WAIT) {
        if (inst->src[0].file != GEN_FILE_NOTIFICATION)
            return "wait needs a notification register";
    }
    return NULL;
}

static const char *check_all(const GenTarget *target, const GenInst *inst,
        const GenInst *previous) {
    const char *fault;
    if (inst->opcode == GEN_OPCODE_ILLEGAL)
        return "the opcode is `illegal`";
    if (!gen_target_in(target, gen_opcode_info[inst->opcode].targets))
        return "the target lacks this opcode";
    if (inst->opcode == GEN_OPCODE_MATH) {
        if (isa_source_count(inst) <= 0)
            return "math has no such function";
    }
    if (gen_opcode_info[inst->opcode].form != GEN_FORM_BARE) {
        if ((fault = check_lane_limits(target, inst)))
            return fault;
        if ((fault = check_admitted_controls(target, inst, previous)))
            return fault;
    }
    if (isa_computes(inst)) {
        if ((fault = check_operand_files(target, inst)))
            return fault;
        if ((fault = check_operand_types(target, inst)))
            return fault;
        if ((fault = check_opcode_limits(target, inst)))
            return fault;
        if (gen_target_in(target, 0x1c00 /* from icl */)) {
            if ((fault = check_align1_limits(inst)))
                return fault;
        }
        if (gen_opcode_info[inst->opcode].form == GEN_FORM_TERNARY) {
            if (gen_target_in(target, 0x1c00 /* from icl */)) {
                if ((fault = check_ternary_align1_limits(target, inst)))
                    return fault;
            } else {
                if ((fault = check_ternary_limits(target, inst)))
                    return fault;
            }
        } else if (!gen_target_in(target, 0x1c00 /* from icl */) && inst->align16) {
            if ((fault = check_align16_regions(target, inst)))
                return fault;
        } else {
            if ((fault = check_align1_regions(target, inst)))
                return fault;
        }
        if (isa_mixes_floats(inst)) {
            if ((fault = check_mixed_float_limits(target, inst)))
                return fault;
        }
    } else if (isa_is_send(inst)) {
        if ((fault = check_message_limits(target, inst)))
            return fault;
    } else if (gen_opcode_info[inst->opcode].form != GEN_FORM_BARE) {
        if ((fault = check_flow_limits(inst)))
            return fault;
    }
    return NULL;
}

const char *gen_validate(const GenTarget *target, const GenInst *inst, const GenInst *previous) {
    static const GenInst none;
    if (!previous)
        previous = &none;
    uint8_t code[GEN_INST_BYTES];
    const char *fault = check_all(target, inst, previous);
    if (fault || !inst->compacted)
        return fault ? fault : gen_encode(target, inst, code);
    GenInst full = *inst;
    full.compacted = false;
    return gen_encode(target, &full, code);
}

const GenRestriction gen_restrictions[] = {
    {"the opcode is `illegal`", 0x1fff /* all */},
    {"the target lacks this opcode", 0x1fff /* all */},
    {"math has no such function", 0x1fff /* all */},
    {"the opcode, its controls or its types allow fewer lanes", 0x1fff /* all */},
    {"the lanes go past the 32 of the execution mask", 0x1fff /* all */},
    {"the first lane must be a multiple of the execution size", 0x1fff /* all */},
    {"the lanes go past the flag register", 0x1fff /* all */},
    {"the opcode cannot saturate", 0x1fff /* all */},
    {"the opcode takes no conditional modifier", 0x1fff /* all */},
    {"a comparison needs a conditional modifier", 0x1fff /* all */},
    {"sel takes a predicate or a conditional modifier, not both", 0x1fff /* all */},
    {"sel needs a predicate or a conditional modifier", 0x1fff /* all */},
    {"csel takes no predicate", 0x1ff8 /* bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */},
    {"this use of cr0, or comparison into null, needs Switch", 0x1fff /* all */},
    {"the target has no Align16", 0x1c00 /* icl, ehl, jsl */},
    {"math.pow and math.fdiv must not be followed by a write of two registers",
            0x3f8 /* bdw, chv, skl, bxt, kbl, glk, cfl */},
    {"a destination cannot be an immediate", 0x1fff /* all */},
    {"there is no such register", 0x1fff /* all */},
    {"an operand must be aligned to its type", 0x1fff /* all */},
    {"an operand starts past the end of its register", 0x1fff /* all */},
    {"a source cannot be null", 0x1fff /* all */},
    {"only the last source can be an immediate", 0x1fff /* all */},
    {"only the first source can be an architecture register", 0x1fff /* all */},
    {"the opcode takes no source modifier", 0x1fff /* all */},
    {"an immediate takes no source modifier", 0x1fff /* all */},
    {"integer division takes no source modifier", 0x1fff /* all */},
    {"a logic instruction cannot take an absolute value",
            0x1ff8 /* bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */},
    {"the target lacks this type", 0x1c07 /* ivb, byt, hsw, icl, ehl, jsl */},
    {"the opcode does not take sources of this type", 0x1fff /* all */},
    {"there is no conversion between bytes and 64-bit types",
            0x3ff /* ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl */},
    {"there is no conversion between halves and 64-bit types",
            0x3f8 /* bdw, chv, skl, bxt, kbl, glk, cfl */},
    {"the sources must be all integers or all floats", 0x1fff /* all */},
    {"only mov converts to or from doubles",
            0x3ff /* ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl */},
    {"an immediate cannot be a byte", 0x1fff /* all */},
    {"a 64-bit immediate must be the only source, from Gen8",
            0x3ff /* ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl */},
    {"a vector immediate needs a destination aligned to 16 bytes", 0x1fff /* all */},
    {"a vector immediate needs a destination stride as wide as its elements", 0x1fff /* all */},
    {"the opcode writes only integers", 0x1fff /* all */},
    {"an integer mul cannot read the accumulator", 0x1fff /* all */},
    {"a product of two dwords cannot go to the accumulator", 0x8 /* bdw */},
    {"mul takes at most one dword", 0x1c00 /* icl, ehl, jsl */},
    {"mul takes no 64-bit integer", 0x3f8 /* bdw, chv, skl, bxt, kbl, glk, cfl */},
    {"a 64-bit product needs two dwords", 0x3f8 /* bdw, chv, skl, bxt, kbl, glk, cfl */},
    {"a dword that multiplies a narrower integer must be the first source", 0x1fff /* all */},
    {"a product of dwords cannot go to a float", 0x1fff /* all */},
    {"a product of dwords takes no saturation and no conditional modifier", 0x1fff /* all */},
    {"mul reads only 16 bits of its second source", 0x7 /* ivb, byt, hsw */},
    {"math needs general registers, directly addressed", 0x1fff /* all */},
    {"integer division takes two dwords of one type", 0x1fff /* all */},
    {"a division for both quotient and remainder can hang",
            0x1ff8 /* bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */},
    {"math on halves begins with Cherryview", 0x8 /* bdw */},
    {"this math function takes floats", 0x1fff /* all */},
    {"math takes no immediate", 0x7 /* ivb, byt, hsw */},
    {"a source of math must be scalar, or lie as its destination does", 0x1fff /* all */},
    {"shr has no defined width for a signed source that is narrower than its result",
            0x1fff /* all */},
    {"asr needs a sign to extend", 0x1fff /* all */},
    {"a rotation reads and writes one type, ud or uw", 0x1c00 /* icl, ehl, jsl */},
    {"AccWrEn chooses the half that mach gives", 0x1c00 /* icl, ehl, jsl */},
    {"cbit takes an unsigned source", 0x1fff /* all */},
    {"fbl takes the type ud, or a mask of lanes", 0x1fff /* all */},
    {"f32to16 writes the type w", 0x7 /* ivb, byt, hsw */},
    {"math.invm and math.rsqtm begin with Gen8", 0x7 /* ivb, byt, hsw */},
    {"math.invm and math.rsqtm end with Gen9", 0x1c00 /* icl, ehl, jsl */},
    {"a step of exact division takes floats or doubles, all of one type",
            0x3f8 /* bdw, chv, skl, bxt, kbl, glk, cfl */},
    {"a step of exact division takes whole registers, each with mme0 to mme7 or none",
            0x3f8 /* bdw, chv, skl, bxt, kbl, glk, cfl */},
    {"no instruction rounds a half to an integer",
            0x1ff8 /* bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */},
    {"the accumulator is already the implicit destination", 0x1fff /* all */},
    {"addc and subb need AccWrEn", 0x1fff /* all */},
    {"a comparison cannot write the accumulator", 0x1fff /* all */},
    {"dim moves the 64 bits of an immediate of type f to doubles, with no flag", 0x4 /* hsw */},
    {"mach in the second quarter would use an accumulator it lacks", 0x3 /* ivb, byt */},
    {"only the first source can be a byte", 0x1c00 /* icl, ehl, jsl */},
    {"a source with an address for each row allows no conditional modifier",
            0x1c00 /* icl, ehl, jsl */},
    {"three sources are directly addressed; only the second is no immediate, and can be acc",
            0x1c00 /* icl, ehl, jsl */},
    {"only one of three sources can be an immediate", 0x1c00 /* icl, ehl, jsl */},
    {"a three-source destination must be aligned to 8 bytes", 0x1c00 /* icl, ehl, jsl */},
    {"a destination needs a stride", 0x1fff /* all */},
    {"a destination cannot span more than two registers", 0x1fff /* all */},
    {"a destination runs past the last register", 0x1fff /* all */},
    {"only a plain move can write packed bytes", 0x1fff /* all */},
    {"a narrower destination must be aligned to the execution type", 0x1fff /* all */},
    {"a narrower destination needs a stride as wide as the execution type", 0x1fff /* all */},
    {"a conversion between integers and halves must write aligned dwords",
            0x1ff8 /* bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */},
    {"a destination in two registers must have half of its lanes in each", 0x1fff /* all */},
    {"the second register of this destination would obey the wrong lanes of the mask",
            0x7 /* ivb, byt, hsw */},
    {"an immediate among three sources has 16 bits", 0x1c00 /* icl, ehl, jsl */},
    {"a region cannot be wider than the execution size", 0x1fff /* all */},
    {"a region of width 1 needs a horizontal stride of 0", 0x1fff /* all */},
    {"the region of a single lane must be <0;1,0>", 0x1fff /* all */},
    {"a region with no strides needs a width of 1", 0x1fff /* all */},
    {"a region of one row needs a vertical stride of its width times its stride", 0x1fff /* all */},
    {"a source cannot span more than two registers", 0x1fff /* all */},
    {"a source runs past the last register", 0x1fff /* all */},
    {"a row of a region cannot cross into the next register", 0x1fff /* all */},
    {"from two registers, a destination must lie in one oword or evenly in both",
            0x1f /* ivb, byt, hsw, bdw, chv */},
    {"each register of a destination must come from the same place in one of the source",
            0x7 /* ivb, byt, hsw */},
    {"a destination in two registers needs a source in two, a scalar or packed words",
            0x7 /* ivb, byt, hsw */},
    {"the last of three sources must be scalar, or lie as its destination does",
            0x1c00 /* icl, ehl, jsl */},
    {"among three sources, each row must reach to the start of the next",
            0x1c00 /* icl, ehl, jsl */},
    {"the last factor of an integer mad cannot be a dword", 0x1c00 /* icl, ehl, jsl */},
    {"an integer mad neither saturates nor modifies a factor that is a dword",
            0x1c00 /* icl, ehl, jsl */},
    {"a three-source instruction needs general registers, directly addressed",
            0x3ff /* ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl */},
    {"a three-source instruction needs a packed destination",
            0x3ff /* ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl */},
    {"the three sources must have one type",
            0x3ff /* ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl */},
    {"a three-source destination must be aligned to 16 bytes",
            0x3ff /* ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl */},
    {"one lane of a three-source instruction must be aligned to obey a mask or use a flag",
            0x3ff /* ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl */},
    {"a double cannot be replicated", 0x3ff /* ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl */},
    {"halves are replicated only in pairs", 0x8 /* bdw */},
    {"three-source halves must start their register", 0x18 /* bdw, chv */},
    {"a three-source operand must be scalar, or packed and aligned to 16 bytes",
            0x3ff /* ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl */},
    {"an Align16 destination must be packed",
            0x3ff /* ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl */},
    {"an Align16 source has a vertical stride of 0 or 4, or from Haswell 2",
            0x3ff /* ivb, byt, hsw, bdw, chv, skl, bxt, kbl, glk, cfl */},
    {"only an indirect first source can have an address for each row", 0x1fff /* all */},
    {"a 64-bit operation or dword multiply cannot be indirect", 0x150 /* chv, bxt, glk */},
    {"a 64-bit operation or dword multiply cannot use an architecture register",
            0x150 /* chv, bxt, glk */},
    {"a 64-bit operation or dword multiply needs equal strides of whole qwords",
            0x150 /* chv, bxt, glk */},
    {"a 64-bit operation or dword multiply needs its operands at equal offsets",
            0x150 /* chv, bxt, glk */},
    {"a destination of doubles must be packed", 0x3 /* ivb, byt */},
    {"halves of doubles convert only to and from 32 bits", 0x3 /* ivb, byt */},
    {"this region has no equivalent in halves of doubles", 0x3 /* ivb, byt */},
    {"only mov mixes halves and floats", 0x1c08 /* bdw, icl, ehl, jsl */},
    {"sel cannot make halves of floats", 0x3f0 /* chv, skl, bxt, kbl, glk, cfl */},
    {"math that mixes halves and floats reads only spaced halves",
            0x3f0 /* chv, skl, bxt, kbl, glk, cfl */},
    {"mixed halves and floats cannot be indirect",
            0x1ff0 /* chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */},
    {"packed halves computed from floats must fill at most one aligned oword",
            0x1ff0 /* chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */},
    {"a payload must start at a general register", 0x1fff /* all */},
    {"a response must start at a general register", 0x1fff /* all */},
    {"a message needs a payload", 0x1fff /* all */},
    {"the payload runs past the last register", 0x1fff /* all */},
    {"the response is too long", 0x1fff /* all */},
    {"the response runs past the last register", 0x1fff /* all */},
    {"a response that overlaps its payload cannot reach the last register",
            0x1ff8 /* bdw, chv, skl, bxt, kbl, glk, cfl, icl, ehl, jsl */},
    {"the message that ends a thread must come from the last 16 registers", 0x1fff /* all */},
    {"the message that ends a thread takes no response", 0x1fff /* all */},
    {"the second payload runs past the last register",
            0x1fe0 /* skl, bxt, kbl, glk, cfl, icl, ehl, jsl */},
    {"the two payloads overlap", 0x1fe0 /* skl, bxt, kbl, glk, cfl, icl, ehl, jsl */},
    {"a jump must land on the start of an instruction", 0x1fff /* all */},
    {"else and endif take no predicate", 0x1fff /* all */},
    {"jmpi has one lane", 0x1fff /* all */},
    {"wait needs a notification register", 0x1fff /* all */},
    {NULL, 0},
};
