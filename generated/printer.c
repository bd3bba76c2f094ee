/* Instructions as text.
 * Written by `make regen` from rules/: do not edit. */
#include <stdarg.h>
#include <stdlib.h>

#include "generated/isa_terms.h"

typedef struct {
    FILE *out; /* NULL while labels are being found */
    bool *labels; /* by byte offset, or NULL */
    size_t label_count;
    int column;
    unsigned joined;
} Line;

__attribute__((format(printf, 2, 3)))
static void put(Line *line, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    if (line->out)
        line->column += vfprintf(line->out, pattern, arguments);
    va_end(arguments);
}

static inline void go_to_column(Line *line, int column) {
    put(line, "%*s", column > line->column ? column - line->column : 1, "");
}

static inline long long note_label(Line *line, int64_t offset) {
    if (offset >= 0 && (uint64_t)offset < line->label_count)
        line->labels[offset] = true;
    return offset;
}

static void print_flag_name(const GenInst *inst, Line *line) {
    put(line, "f%lld.%lld", (long long)(inst->flag / 2), (long long)(inst->flag % 2));
}

static void print_execution_mask(const GenInst *inst, Line *line) {
    if (inst->predicate != GEN_PREDICATE_NONE) {
        put(line, "(%s%s", inst->no_mask ? "W&" : "", inst->predicate_inverted ? "~" : "");
        print_flag_name(inst, line);
        if (inst->predicate != GEN_PREDICATE_NORMAL) {
            put(line, ".%s", gen_predicate_name(inst->predicate));
        }
        put(line, ")");
    } else if (inst->no_mask) {
        put(line, "(W)");
    }
}

static void print_register_name(Line *line, const GenOperand *o) {
    put(line, "%s", gen_file_info[o->file].prefix);
    if (gen_file_info[o->file].numbered) {
        put(line, "%lld", (long long)(o->reg));
    }
}

static void print_element_name(const GenInst *inst, Line *line, const GenOperand *o) {
    if (o->indirect) {
        put(line, "r[a0.%lld", (long long)(o->address_subreg));
        if (o->address_offset != 0) {
            put(line, ",%lld", (long long)(o->address_offset));
        }
        put(line, "]");
    } else {
        print_register_name(line, o);
        if (isa_is_macro(inst) && o->macro_acc == GEN_NO_MACRO_ACC) {
            put(line, ".nomme");
        } else if (isa_is_macro(inst)) {
            put(line, ".mme%lld", (long long)(o->macro_acc));
        } else if (gen_file_info[o->file].indexed) {
            put(line, ".%lld", (long long)(term_quotient(o->offset,
                    (int64_t)gen_type_info[o->type].bytes)));
        }
    }
}

static void print_destination_text(const GenInst *inst, Line *line) {
    if (inst->saturate) {
        put(line, "(sat)");
    }
    print_element_name(inst, line, &inst->dst);
    if (!isa_is_macro(inst)) {
        put(line, "<%lld>", (long long)(term_greatest(inst->dst.hstride, 1)));
    }
    if (inst->align16) {
        put(line, ".");
        for (int64_t n = 0, n_end = 4; n < n_end; n++) {
            if (((int64_t)term_ashr_u64(inst->dst.channels, n) & 1) == 1) {
                put(line, "%s", isa_channel_name(n));
            }
        }
    }
    put(line, ":%s", gen_type_info[inst->dst.type].name);
}

static void print_immediate_text(Line *line, const GenOperand *s) {
    if (s->type == GEN_TYPE_W) {
        put(line, "%lld", (long long)(((int64_t)s->imm & 0x7fff) - ((int64_t)s->imm & 0x8000)));
    } else if (s->type == GEN_TYPE_D) {
        put(line, "%lld", (long long)(((int64_t)s->imm & 0x7fffffff) - ((int64_t)s->imm &
                (int64_t)0x80000000)));
    } else {
        put(line, "0x%llX", (unsigned long long)((int64_t)s->imm));
    }
}

static void print_region_text(const GenTarget *target, const GenInst *inst, Line *line,
        const GenOperand *s, bool last) {
    if (inst->align16) {
        put(line, "<%lld>.", (long long)(s->vstride));
        for (int64_t n = 0, n_end = 4; n < n_end; n++) {
            put(line, "%s", isa_channel_name((int64_t)term_ashr_u64(s->swizzle, (2 * n)) & 3));
        }
    } else if (gen_opcode_info[inst->opcode].form == GEN_FORM_TERNARY &&
            gen_target_in(target, 0x1c00 /* from icl */)) {
        if (last) {
            put(line, "<%lld>", (long long)(isa_stride(s)));
        } else {
            put(line, "<%lld;%lld>", (long long)(isa_ternary_vstride(s)), (long long)(s->hstride));
        }
    } else if (gen_opcode_info[inst->opcode].form == GEN_FORM_TERNARY && last) {
        put(line, "%s", isa_is_scalar(s) ? "<0>" : "<1>");
    } else if (gen_opcode_info[inst->opcode].form == GEN_FORM_TERNARY) {
        put(line, "%s", isa_is_scalar(s) ? "<0;0>" : "<2;1>");
    } else if (s->address_per_row) {
        put(line, "<%lld,%lld>", (long long)(s->width), (long long)(s->hstride));
    } else {
        put(line, "<%lld;%lld,%lld>", (long long)(s->vstride), (long long)(s->width),
                (long long)(s->hstride));
    }
}

static void print_source_text(const GenTarget *target, const GenInst *inst, Line *line,
        const GenOperand *s, bool last) {
    if (s->file == GEN_FILE_IMM) {
        print_immediate_text(line, s);
    } else {
        if (s->negate) {
            put(line, "%s", gen_opcode_info[inst->opcode].logic && target->has_logic_not ? "~" :
                    "-");
        }
        if (s->absolute) {
            put(line, "(abs)");
        }
        print_element_name(inst, line, s);
        if (!isa_is_macro(inst)) {
            print_region_text(target, inst, line, s, last);
        }
    }
    put(line, ":%s", gen_type_info[s->type].name);
}

static void print_message_text(const GenInst *inst, Line *line) {
    print_register_name(line, &inst->dst);
    put(line, ":%s", gen_type_info[inst->dst.type].name);
    go_to_column(line, 58);
    print_register_name(line, &inst->src[0]);
    if (gen_opcode_info[inst->opcode].form == GEN_FORM_SEND) {
        put(line, ":%s", gen_type_info[inst->src[0].type].name);
    } else {
        put(line, " ");
        print_register_name(line, &inst->src[1]);
    }
    go_to_column(line, 78);
    if (inst->message.extended_in_register) {
        put(line, "a0.%lld", (long long)(inst->message.extended_subreg));
    } else {
        put(line, "0x%llX",
                (unsigned long long)((((int64_t)term_shl_u64(inst->message.extended_function, 16) |
                (int64_t)term_shl_u64(inst->message.src1_length, 6)) |
                (inst->message.end_of_thread ? 32 : 0)) | inst->message.sfid));
    }
    if (inst->message.descriptor_in_register) {
        put(line, " a0.0");
    } else {
        put(line, " 0x%llX", (unsigned long long)((int64_t)inst->message.descriptor));
    }
}

static void print_distance_text(const GenInst *inst, int64_t pc, Line *line) {
    if (inst->src[0].file != GEN_FILE_NULL) {
        print_element_name(inst, line, &inst->src[0]);
    } else {
        put(line, "L%lld", note_label(line, inst->opcode == GEN_OPCODE_CALLA ? (int64_t)inst->jip :
                pc + (int64_t)inst->jip));
    }
}

static void print_operand_list(const GenTarget *target, const GenInst *inst, int64_t pc,
        Line *line) {
    if (isa_computes(inst)) {
        print_destination_text(inst, line);
        for (int64_t n = 0, n_end = isa_source_count(inst); n < n_end; n++) {
            go_to_column(line, 58 + 20 * n);
            print_source_text(target, inst, line, &inst->src[n], n == 2);
        }
    } else if (isa_is_send(inst)) {
        print_message_text(inst, line);
    } else if (gen_opcode_info[inst->opcode].form == GEN_FORM_WAIT) {
        print_source_text(target, inst, line, &inst->src[0], false);
    } else if (gen_opcode_info[inst->opcode].form == GEN_FORM_RETURN) {
        print_element_name(inst, line, &inst->src[0]);
    } else if (gen_opcode_info[inst->opcode].form == GEN_FORM_CALL) {
        print_element_name(inst, line, &inst->dst);
        put(line, " ");
        print_distance_text(inst, pc, line);
    } else {
        print_distance_text(inst, pc, line);
        if (isa_has_uip(target, inst)) {
            put(line, " L%lld", note_label(line, pc + (int64_t)inst->uip));
        }
    }
}

static void print_options(const GenInst *inst, Line *line) {
    line->joined = 0;
    if (inst->acc_write) {
        put(line, "%s%s", line->joined++ ? "," : " {", isa_is_send(inst) ? "NoSrcDepSet" :
                "AccWrEn");
    }
    if (inst->align16) {
        put(line, "%sAlign16", line->joined++ ? "," : " {");
    }
    if (inst->thread_control == GEN_THREAD_CONTROL_ATOMIC) {
        put(line, "%sAtomic", line->joined++ ? "," : " {");
    }
    if (inst->breakpoint) {
        put(line, "%sBreakpoint", line->joined++ ? "," : " {");
    }
    if (inst->compacted) {
        put(line, "%sCompacted", line->joined++ ? "," : " {");
    }
    if (inst->message.end_of_thread) {
        put(line, "%sEOT", line->joined++ ? "," : " {");
    }
    if (inst->no_dependency_check) {
        put(line, "%sNoDDChk", line->joined++ ? "," : " {");
    }
    if (inst->no_dependency_clear) {
        put(line, "%sNoDDClr", line->joined++ ? "," : " {");
    }
    if (inst->thread_control == GEN_THREAD_CONTROL_NO_PREEMPTION) {
        put(line, "%sNoPreempt", line->joined++ ? "," : " {");
    }
    if (inst->thread_control == GEN_THREAD_CONTROL_SWITCH) {
        put(line, "%sSwitch", line->joined++ ? "," : " {");
    }
    if (line->joined)
        put(line, "%s", "}");
}

static void print_all(const GenTarget *target, const GenInst *inst, int64_t pc, Line *line) {
    print_execution_mask(inst, line);
    go_to_column(line, 14);
    put(line, "%s", gen_opcode_info[(int64_t)gen_opcode_info[inst->opcode].code < GEN_OPCODE_CODES ?
            inst->opcode : isa_hardware_opcode(target, inst)].name);
    if (inst->opcode == GEN_OPCODE_MATH) {
        put(line, ".%s", gen_mathfn_info[gen_mathfn_by_code(inst->function)].assembly);
    }
    if (inst->branch_control && (inst->opcode == GEN_OPCODE_IF || inst->opcode == GEN_OPCODE_ELSE ||
            inst->opcode == GEN_OPCODE_GOTO)) {
        put(line, ".b");
    }
    if (!(gen_opcode_info[inst->opcode].form == GEN_FORM_BARE ||
            gen_opcode_info[inst->opcode].form == GEN_FORM_JUMP ||
            gen_opcode_info[inst->opcode].form == GEN_FORM_WAIT)) {
        put(line, " (%lld|M%lld)", (long long)(inst->lanes), (long long)(inst->first_lane));
    }
    if (inst->condition != GEN_CONDITION_NONE) {
        put(line, " (%s)", gen_condition_name(inst->condition));
        print_flag_name(inst, line);
    } else if (inst->opcode == GEN_OPCODE_MATH && isa_is_macro(inst)) {
        put(line, " (eo)");
        print_flag_name(inst, line);
    }
    if (gen_opcode_info[inst->opcode].form != GEN_FORM_BARE) {
        go_to_column(line, 40);
        print_operand_list(target, inst, pc, line);
    }
    print_options(inst, line);
}

static void print_line(const GenTarget *target, const GenInst *inst, int64_t pc, Line *line) {
    (void)target;
    (void)pc;
    line->column = 0;
    print_all(target, inst, pc, line);
}

void gen_print(const GenTarget *target, const GenInst *inst, uint32_t pc, FILE *out) {
    print_line(target, inst, pc, &(Line){.out = out});
}

static const char *list(const GenTarget *target, const uint8_t *code, size_t size, Line *line) {
    GenInst decoded;
    const GenInst *inst = &decoded;
    for (size_t pc = 0; pc <= size; pc += isa_inst_size(inst)) {
        if (line->labels[pc])
            put(line, "L%zu:\n", pc);
        if (pc == size)
            break;
        const char *fault = gen_decode(target, code + pc, size - pc, &decoded);
        if (fault)
            return fault;
        print_line(target, inst, pc, line);
        put(line, "\n");
    }
    return NULL;
}

const char *gen_print_program(const GenTarget *target, const uint8_t *code, size_t size,
        FILE *out) {
    Line line = {.labels = calloc(size + 1, sizeof(bool)), .label_count = size + 1};
    if (!line.labels)
        return "out of memory";
    list(target, code, size, &line);
    line.out = out;
    const char *fault = list(target, code, size, &line);
    free(line.labels);
    return fault;
}
