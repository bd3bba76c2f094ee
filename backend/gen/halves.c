/* Splits 64-bit registers that are only copied or used by halves into two of 32 bits. Their halves
 * are then packed, and copies to and from them can go. Without 64-bit integers, those that stay
 * whole hold doubles, and are copied as such. */
#include "backend/gen/passes.h"

typedef struct Pair {
    unsigned parent; /* registers that are copied to each other are split together or not at all */
    bool is_whole;
    unsigned halves[2];
} Pair;

static bool is_pair(const MirFunction *function, MirOperand operand) {
    if (operand.file != GEN_FILE_GRF)
        return false;
    const MirRegister *reg = mir_register(function, operand);
    return !reg->is_payload && (reg->element == 8 || reg->size == 8);
}

static Pair *find_group(Pair *pairs, unsigned reg) {
    while (pairs[reg].parent != reg)
        reg = pairs[reg].parent = pairs[pairs[reg].parent].parent;
    return &pairs[reg];
}

static bool is_wide_copy(const MirInst *inst) {
    return mir_is_copy(inst) && mir_bytes(*mir_results(inst)) == 8;
}

static void survey(const MirFunction *function, const MirInst *inst, Pair *pairs) {
    if (is_wide_copy(inst)) {
        if (is_pair(function, *mir_sources(inst))) {
            Pair *to = find_group(pairs, mir_results(inst)->reg);
            Pair *from = find_group(pairs, mir_sources(inst)->reg);
            from->is_whole |= to->is_whole;
            to->parent = from->parent;
        }
    } else if (inst->kind == MIR_SEND || inst->kind == MIR_BLOCK ||
               (inst->kind == MIR_ALU && mir_widest_bytes(inst) == 8)) {
        MIR_FOR_OPERANDS (operand, inst) {
            if (mir_bytes(*operand) == 8 || mir_is_write(inst, operand))
                find_group(pairs, operand->reg)->is_whole = true;
        }
    }
}

static bool is_split(const MirFunction *function, Pair *pairs, MirOperand operand) {
    return is_pair(function, operand) && !find_group(pairs, operand.reg)->is_whole;
}

static void append_renamed(MirFunction *function, MirInst *inst, Pair *pairs) {
    MIR_FOR_OPERANDS (operand, inst) {
        if (!is_split(function, pairs, *operand))
            continue;
        unsigned *half = &pairs[operand->reg].halves[operand->offset / 4];
        if (!*half) {
            MirRegister whole = *mir_register(function, *operand);
            *half = mir_new_value(function, GEN_TYPE_UD, !whole.element).reg;
            function->registers.items[*half].is_variable = whole.is_variable;
        }
        operand->reg = *half;
        operand->offset %= 4;
        operand->stride /= 2;
    }
    mir_append(function, inst);
}

static void append_by_halves(MirFunction *function, const MirInst *inst, Pair *pairs) {
    for (unsigned offset = 0; offset < 8; offset += 4) {
        MirInst *half = mir_clone(function, inst);
        for (MirOperand *operand = mir_results(half); operand < mir_predicate(half); operand++)
            *operand = mir_view(*operand, GEN_TYPE_UD, offset);
        append_renamed(function, half, pairs);
    }
}

static void append_whole(MirFunction *function, MirInst *inst, Pair *pairs) {
    if (is_wide_copy(inst) && !function->target->has_int64)
        mir_results(inst)->type = mir_sources(inst)->type = GEN_TYPE_DF;
    append_renamed(function, inst, pairs);
}

void halves_separate(MirFunction *function) {
    Pair *pairs = ARENA_ARRAY(function->arena, Pair, function->registers.count);
    for (unsigned reg = 0; reg < function->registers.count; reg++)
        pairs[reg].parent = reg;
    MirList insts = mir_take(function);
    for (unsigned i = 0; i < insts.count; i++)
        survey(function, insts.items[i], pairs);
    for (unsigned i = 0; i < insts.count; i++) {
        MirInst *inst = insts.items[i];
        if (inst->result_count && mir_bytes(*mir_results(inst)) == 8 &&
            is_split(function, pairs, *mir_results(inst)))
            append_by_halves(function, inst, pairs);
        else
            append_whole(function, inst, pairs);
    }
}
