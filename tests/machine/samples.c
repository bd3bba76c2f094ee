/* Draws an opcode, then operands for it until the validator accepts them. */
#include "tests/machine/samples.h"

enum { ATTEMPTS = 2000 };

uint64_t sample_bits(uint64_t *seed) {
    uint64_t mixed = *seed += 0x9e3779b97f4a7c15;
    mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9;
    mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111eb;
    return mixed ^ mixed >> 31;
}

static unsigned below(uint64_t *seed, unsigned limit) {
    return sample_bits(seed) % limit;
}

static bool one_in(uint64_t *seed, unsigned odds) {
    return below(seed, odds) == 0;
}

static GenOperand any_register(uint64_t *seed, GenType type) {
    unsigned bytes = gen_type_info[type].bytes;
    GenOperand operand = {.file = GEN_FILE_GRF, .type = type, .reg = below(seed, 128)};
    if (one_in(seed, 3))
        operand.offset = bytes * below(seed, 32 / bytes);
    if (one_in(seed, 12)) {
        const GenFile files[] = {GEN_FILE_NULL, GEN_FILE_ADDRESS, GEN_FILE_ACC,
                                 GEN_FILE_FLAG, GEN_FILE_STATE,   GEN_FILE_CONTROL};
        operand = (GenOperand){.file = files[below(seed, 6)], .type = type};
    } else if (one_in(seed, 12)) {
        operand = (GenOperand){.file = GEN_FILE_GRF,
                               .type = type,
                               .indirect = true,
                               .address_subreg = below(seed, 8),
                               .address_offset = (int16_t)((int)below(seed, 1024) - 512)};
    }
    return operand;
}

static GenOperand any_immediate(uint64_t *seed, GenType type) {
    if (one_in(seed, 6))
        type = GEN_TYPE_UV + below(seed, 3);
    unsigned bits = gen_type_info[type].is_vector ? 32 : 8 * gen_type_info[type].bytes;
    uint64_t value = one_in(seed, 2) ? sample_bits(seed) : (uint64_t)below(seed, 8000) - 4000;
    return (GenOperand){
        .file = GEN_FILE_IMM, .type = type, .imm = value << (64 - bits) >> (64 - bits)};
}

/* `fixed` regions are the only two that a three-source instruction has. */
static GenOperand any_source(uint64_t *seed, GenType type, unsigned lanes, bool fixed) {
    GenOperand source = any_register(seed, type);
    source.negate = one_in(seed, 5);
    source.absolute = one_in(seed, 8);
    source.width = 1;
    if (lanes == 1 || one_in(seed, 4))
        return source;
    source.width = fixed ? 4 : one_in(seed, 2) ? 8 : 1 << below(seed, 5);
    source.width = source.width < lanes ? source.width : lanes;
    source.hstride = fixed || !one_in(seed, 3) ? 1 : below(seed, 3);
    source.vstride = source.width * source.hstride;
    if (source.width == 1)
        source.hstride = 0;
    if (source.indirect && one_in(seed, 3)) {
        source.address_per_row = true;
        source.vstride = 0;
    }
    return source;
}

static void add_computation(uint64_t *seed, GenInst *inst) {
    const GenOpcodeInfo *info = &gen_opcode_info[inst->opcode];
    GenType type = below(seed, GEN_TYPE_UV);
    inst->saturate = one_in(seed, 6);
    inst->acc_write = one_in(seed, 10);
    if (info->form == GEN_FORM_MATH)
        inst->function = gen_mathfn_info[below(seed, GEN_MATHFN_COUNT)].code;
    else if (one_in(seed, 4))
        inst->condition = 1 + below(seed, GEN_CONDITION_LE);
    inst->dst = any_register(seed, one_in(seed, 3) ? below(seed, GEN_TYPE_UV) : type);
    inst->dst.hstride = one_in(seed, 3) ? 1 << below(seed, 3) : 1;

    bool is_macro = gen_is_macro(inst);
    bool fixed = is_macro || info->form == GEN_FORM_TERNARY;
    for (int i = 0; i < gen_source_count(inst); i++) {
        type = one_in(seed, 6) ? below(seed, GEN_TYPE_UV) : type;
        inst->src[i] = one_in(seed, 4) ? any_immediate(seed, type)
                                       : any_source(seed, type, inst->lanes, fixed);
        inst->src[i].macro_acc = is_macro ? below(seed, GEN_NO_MACRO_ACC + 1) : 0;
    }
    inst->dst.macro_acc = is_macro ? below(seed, GEN_NO_MACRO_ACC + 1) : 0;
}

static void add_message(const GenTarget *target, uint64_t *seed, GenInst *inst) {
    GenMessage *message = &inst->message;
    message->sfid = GEN_SHARED_FUNCTION_DATA_PORT0;
    message->end_of_thread = one_in(seed, 4);
    message->descriptor_in_register = one_in(seed, 8);
    message->descriptor = message->descriptor_in_register ? 0 : below(seed, 1 << 29);
    message->extended_function = target->has_sends && one_in(seed, 2) ? sample_bits(seed) : 0;
    if (!one_in(seed, 3))
        inst->dst =
            (GenOperand){.file = GEN_FILE_GRF, .type = GEN_TYPE_UW, .reg = below(seed, 128)};
    inst->src[0] = (GenOperand){.file = GEN_FILE_GRF, .reg = below(seed, 128)};
    if (gen_opcode_info[inst->opcode].form == GEN_FORM_SPLIT_SEND && !one_in(seed, 4)) {
        inst->src[1] = (GenOperand){.file = GEN_FILE_GRF, .reg = below(seed, 128)};
        message->src1_length = 1 + below(seed, 8);
    }
}

static void add_flow(const GenTarget *target, uint64_t *seed, GenInst *inst) {
    GenForm form = gen_opcode_info[inst->opcode].form;
    GenOperand link = {
        .file = GEN_FILE_GRF, .type = GEN_TYPE_D, .reg = below(seed, 128), .hstride = 1};
    if (form == GEN_FORM_RETURN) {
        link.vstride = link.width = 2;
        inst->src[0] = link;
    } else if (form == GEN_FORM_WAIT) {
        inst->src[0] = (GenOperand){.file = GEN_FILE_NOTIFICATION, .width = 1};
        inst->lanes = 1;
    } else if (inst->opcode != GEN_OPCODE_CALLA) {
        inst->jip = GEN_INST_BYTES * (int)below(seed, 2);
        inst->uip = gen_has_uip(target, inst) ? GEN_INST_BYTES * (int)below(seed, 2) : 0;
    }
    if (form == GEN_FORM_CALL)
        inst->dst = link;
    if (form == GEN_FORM_JUMP || form == GEN_FORM_WAIT) {
        inst->no_mask = true;
        inst->first_lane = 0;
    }
}

static GenInst any_inst(const GenTarget *target, uint64_t *seed, GenOpcode opcode) {
    GenForm form = gen_opcode_info[opcode].form;
    GenInst inst = {.opcode = opcode, .lanes = 1};
    if (form == GEN_FORM_BARE)
        return inst;
    inst.lanes = 1 << (one_in(seed, 2) ? 3 + below(seed, 2) : below(seed, 6));
    inst.first_lane = one_in(seed, 3) ? 8 * below(seed, 4) : 0;
    inst.no_mask = one_in(seed, 3);
    if (form != GEN_FORM_WAIT && one_in(seed, 4)) {
        inst.predicate =
            one_in(seed, 2) ? GEN_PREDICATE_NORMAL : 1 + below(seed, GEN_PREDICATE_ALL32H);
        inst.predicate_inverted = one_in(seed, 2);
    }
    if (form == GEN_FORM_BASIC || form == GEN_FORM_MATH || form == GEN_FORM_TERNARY)
        add_computation(seed, &inst);
    else if (form == GEN_FORM_SEND || form == GEN_FORM_SPLIT_SEND)
        add_message(target, seed, &inst);
    else
        add_flow(target, seed, &inst);
    if (inst.predicate || inst.condition)
        inst.flag = below(seed, 4);
    inst.thread_control = gen_needed_thread_control(target, &inst);
    inst.compacted = one_in(seed, 2) && gen_can_compact(target, &inst);
    return inst;
}

GenInst sample_legal(const GenTarget *target, uint64_t *seed) {
    for (;;) {
        GenOpcode opcode = below(seed, GEN_OPCODE_COUNT);
        for (unsigned i = 0; i < ATTEMPTS && gen_target_in(target, gen_opcode_info[opcode].targets);
             i++) {
            GenInst inst = any_inst(target, seed, opcode);
            if (!gen_validate(target, &inst, NULL))
                return inst;
        }
    }
}
