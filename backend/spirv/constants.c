/* Lists and sets specialisation constants. */
#include "backend/spirv/steps.h"

#include <string.h>

/* The constant to which an instruction gives a SpecId, or NULL. */
static Instruction *decorated_constant(const Module *module, const Instruction *decoration) {
    return decoration->opcode == SpvOpDecorate && decoration->operands[1] == SpvDecorationSpecId
               ? module_definition(module, decoration->operands[0])
               : NULL;
}

static SpirvConstant describe(const Module *module, const Instruction *constant, uint32_t id) {
    const Instruction *type = module_definition(module, constant->type);
    if (type->opcode == SpvOpTypeBool)
        return (SpirvConstant){id, .size = 1, .kind = SPIRV_BOOLEAN};
    uint32_t bits = type->operands[0];
    if (bits != 16 && bits != 32 && bits != 64 && (bits != 8 || type->opcode != SpvOpTypeInt))
        arena_fail(module->arena, "the specialisation constant %u has %u bits", id, bits);
    return (SpirvConstant){id, .size = bits / 8,
                           .kind = type->opcode == SpvOpTypeFloat ? SPIRV_FLOAT : SPIRV_INTEGER};
}

void constants_list(const Module *module, FILE *out) {
    EACH_INSTRUCTION(decoration, module) {
        const Instruction *constant = decorated_constant(module, decoration);
        if (!constant)
            continue;
        SpirvConstant description = describe(module, constant, decoration->operands[2]);
        fwrite(&description, sizeof description, 1, out);
    }
}

static void set_default(Instruction *constant, uint64_t bits) {
    if (constant->opcode == SpvOpSpecConstant)
        memcpy(constant->operands, &bits,
               constant->operand_count > 1 ? sizeof bits : sizeof *constant->operands);
    else
        constant->opcode = bits ? SpvOpSpecConstantTrue : SpvOpSpecConstantFalse;
}

void constants_specialize(const Module *module, const SpirvConstant *given, size_t count) {
    EACH_INSTRUCTION(decoration, module) {
        Instruction *constant = decorated_constant(module, decoration);
        for (size_t i = 0; constant && i < count; i++)
            if (given[i].is_set && given[i].id == decoration->operands[2])
                set_default(constant, given[i].bits);
    }
}
