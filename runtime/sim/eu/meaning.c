/* The hardware computes on integers with a bit to spare for the sign. Here an instruction runs in
 * 32 bits where that gives the same result, and otherwise in 64. */
#include "runtime/sim/eu/meaning.h"

#include "runtime/sim/eu/operand.h"

static SimMeaning find(GenOpcode opcode, GenCondition condition, unsigned function, GenType type) {
    const GenLaneMeanings *meanings = &gen_meanings_of[opcode];
    SimMeaning found = {0};
    for (unsigned i = 0; i < meanings->count; i++) {
        const GenLaneMeaning *meaning = &meanings->items[i];
        if (meaning->condition == condition && meaning->function == function &&
            meaning->type == type)
            found.any = found.results[meaning->role] = meaning;
    }
    return found;
}

/* A condition that is no part of the meaning tests the result. */
static SimMeaning find_for(const GenInst *inst, GenType type) {
    unsigned function = gen_opcode_info[inst->opcode].form == GEN_FORM_MATH ? inst->function : 0;
    SimMeaning found = find(inst->opcode, inst->condition, function, type);
    return found.any ? found : find(inst->opcode, GEN_CONDITION_NONE, function, type);
}

static GenType integer_type(bool is_wide, bool is_signed) {
    return is_wide ? (is_signed ? GEN_TYPE_Q : GEN_TYPE_UQ)
                   : (is_signed ? GEN_TYPE_D : GEN_TYPE_UD);
}

SimMeaning sim_plain_meaning(GenOpcode opcode, GenCondition condition, GenType type) {
    const GenTypeInfo *info = &gen_type_info[type];
    return find(opcode, condition, 0,
                info->is_float ? type : integer_type(info->bytes > 4, info->is_signed));
}

static bool ignores_sign(const GenInst *inst) {
    SimMeaning with = find_for(inst, GEN_TYPE_D), without = find_for(inst, GEN_TYPE_UD);
    return !with.any || !without.any || with.any->usual == without.any->usual;
}

static bool may_be_negative(const GenInst *inst, const GenOperand *source) {
    const GenTypeInfo *type = &gen_type_info[sim_operand_type(source)];
    if (source->file == GEN_FILE_IMM && !gen_type_info[source->type].is_vector)
        return type->is_signed && source->imm >> (8 * type->bytes - 1) & 1;
    return type->is_signed || (source->negate && !gen_opcode_info[inst->opcode].logic);
}

static SimMeaning integer_meaning(const GenInst *inst) {
    const GenTypeInfo *dst = &gen_type_info[sim_operand_type(&inst->dst)];
    bool is_wide = false, is_signed = false, fills_dword = false;
    for (int i = 0; i < gen_source_count(inst); i++) {
        GenType type = sim_operand_type(&inst->src[i]);
        is_wide |= gen_type_info[type].bytes > 4;
        is_signed |= may_be_negative(inst, &inst->src[i]);
        fills_dword |= type == GEN_TYPE_UD;
    }
    SimMeaning narrow = find_for(inst, integer_type(false, is_signed));
    if (!narrow.any)
        narrow = find_for(inst, integer_type(false, !is_signed));
    bool is_exact = inst->saturate || inst->acc_write || inst->condition == GEN_CONDITION_OV;
    if (is_exact && !is_wide)
        is_wide = is_signed = true;
    is_wide |= !dst->is_float && dst->bytes > 4 && narrow.results[GEN_ROLE_DESTINATION];
    is_wide |= is_signed && fills_dword && (dst->is_float || !ignores_sign(inst));
    SimMeaning wide = find_for(inst, integer_type(true, is_signed));
    return is_wide && wide.any ? wide : narrow;
}

/* Mixed floats compute in the widest type; so does an opcode that has no meaning for halves. */
static SimMeaning float_meaning(const GenInst *inst) {
    GenType widest = sim_operand_type(&inst->src[0]);
    for (int i = 1; i < gen_source_count(inst); i++)
        if (gen_type_info[sim_operand_type(&inst->src[i])].bytes > gen_type_info[widest].bytes)
            widest = sim_operand_type(&inst->src[i]);
    SimMeaning found = find_for(inst, widest);
    bool widens = inst->dst.type == GEN_TYPE_F && found.results[GEN_ROLE_DESTINATION];
    return widest == GEN_TYPE_HF && (widens || !found.any) ? find_for(inst, GEN_TYPE_F) : found;
}

SimMeaning sim_meaning_of(const GenInst *inst) {
    if (inst->opcode == GEN_OPCODE_DIM)
        return find_for(inst, inst->dst.type);
    return gen_type_info[inst->src[0].type].is_float ? float_meaning(inst) : integer_meaning(inst);
}
