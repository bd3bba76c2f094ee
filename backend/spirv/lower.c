/* Brings a module of any version down to what the translator for LLVM 15 reads. Hints and debugging
 * information that it would stop at are left out. */
#include "backend/spirv/steps.h"
#include "backend/support/text.h"

#include <string.h>

enum { NEWEST_TRANSLATED_VERSION = 0x10400 };

static const char LIBRARY[] = "OpenCL.std";

static bool is_hint(uint32_t decoration) {
    return decoration == SpvDecorationUniform || decoration == SpvDecorationUserSemantic ||
           decoration == SpvDecorationMaxByteOffset || decoration == SpvDecorationNonWritable;
}

/* Whether an import is of instructions that do nothing. Fails unless it is that or OpenCL's. */
static bool only_annotates(const Module *module, const Instruction *import) {
    static const char PREFIX[] = "NonSemantic.";
    const char *name = module_string(import, 0);
    if (strncmp(name, PREFIX, strlen(PREFIX)) == 0 || strstr(name, "DebugInfo"))
        return true;
    if (strcmp(name, LIBRARY) != 0)
        arena_fail(module->arena, "the SPIR-V module imports %s, which is not supported", name);
    return false;
}

static bool is_left_out(const Module *module, const Instruction *instruction) {
    switch (instruction->opcode) {
    case SpvOpNop:
    case SpvOpLifetimeStart:
    case SpvOpLifetimeStop:
    case SpvOpLine:
    case SpvOpNoLine:
    case SpvOpSource:
    case SpvOpSourceContinued:
    case SpvOpSourceExtension:
    case SpvOpModuleProcessed:
    case SpvOpExtension:
    case SpvOpDecorateId:
    case SpvOpDecorateString:
    case SpvOpMemberDecorateString:
        return true;
    case SpvOpCapability:
        return instruction->operands[0] == SpvCapabilityUniformDecoration;
    case SpvOpDecorate:
        return is_hint(instruction->operands[1]);
    case SpvOpMemberDecorate:
        return is_hint(instruction->operands[2]);
    case SpvOpExtInstImport:
        return only_annotates(module, instruction);
    case SpvOpExtInst:
        return only_annotates(module, module_definition(module, instruction->operands[0]));
    case SpvOpName:
        return is_left_out(module, module_definition(module, instruction->operands[0]));
    default:
        return false;
    }
}

/* The translator would give a kernel the name that is only for debugging, and make one function of
 * two that share it. By "spirv." it knows its own stand-ins for LLVM's intrinsics. */
static void put_name(Writer *writer, const Instruction *name, const bool *is_entry_point) {
    static const char STAND_IN[] = "spirv.";
    SpvId id = name->operands[0];
    const Instruction *named = module_definition(writer->module, id);
    const char *text = module_string(name, 1);
    if (named->opcode == SpvOpFunction && strncmp(text, STAND_IN, strlen(STAND_IN)) != 0) {
        Text unique = {.arena = writer->module->arena};
        text_printf(&unique, "%s.%u", text, id);
        if (!is_entry_point[id])
            writer_put_string(writer, SpvOpName, id, text_string(&unique));
    } else if (named->opcode == SpvOpFunction || named->opcode == SpvOpFunctionParameter ||
               named->opcode == SpvOpVariable || named->opcode == SpvOpTypeStruct ||
               named->opcode == SpvOpTypeOpaque) {
        writer_copy(writer, name);
    }
}

static void put_mode_by_ids(Writer *writer, const Instruction *mode) {
    const uint32_t *operands = mode->operands;
    if (operands[1] == SpvExecutionModeLocalSizeId)
        writer_put(writer, SpvOpExecutionMode, 0, 0,
                   WORDS(operands[0], SpvExecutionModeLocalSize,
                         module_constant(writer->module, operands[2]),
                         module_constant(writer->module, operands[3]),
                         module_constant(writer->module, operands[4])));
}

/* The translator has no null of a scalar type. */
static void put_null(Writer *writer, const Instruction *null) {
    const Instruction *type = module_definition(writer->module, null->type);
    if (type->opcode == SpvOpTypeBool)
        writer_put(writer, SpvOpConstantFalse, null->type, null->result, NULL, 0);
    else if (type->opcode == SpvOpTypeInt || type->opcode == SpvOpTypeFloat)
        writer_put(writer, SpvOpConstant, null->type, null->result, (uint32_t[]){0, 0},
                   type->operands[0] > 32 ? 2 : 1);
    else
        writer_copy(writer, null);
}

static void drop_image_hints(Instruction *instruction) {
    unsigned mask = instruction->opcode == SpvOpImageWrite ? 3 : 2;
    bool has_mask = instruction->opcode == SpvOpImageWrite ||
                    instruction->opcode == SpvOpImageRead ||
                    instruction->opcode == SpvOpImageSampleExplicitLod;
    if (has_mask && mask < instruction->operand_count)
        instruction->operands[mask] &= ~SpvImageOperandsNontemporalMask;
}

static void put_models(Writer *writer, const Instruction *models) {
    writer->pointer_bits = models->operands[0] == SpvAddressingModelPhysical64 ? 64 : 32;
    writer->library = writer->next_id++;
    writer_put_string(writer, SpvOpExtInstImport, writer->library, LIBRARY);
    writer_copy(writer, models);
}

WordList lower_module(const Module *module) {
    Writer writer = {module, .next_id = module->header[HEADER_BOUND]};
    bool *is_entry_point = ARENA_ARRAY(module->arena, bool, writer.next_id);
    EACH_INSTRUCTION(instruction, module) {
        if (instruction->opcode == SpvOpEntryPoint)
            is_entry_point[instruction->operands[1]] = true;
        drop_image_hints(instruction);
        if (is_left_out(module, instruction))
            continue;
        if (instruction->opcode == SpvOpMemoryModel)
            put_models(&writer, instruction);
        else if (instruction->opcode == SpvOpName)
            put_name(&writer, instruction, is_entry_point);
        else if (instruction->opcode == SpvOpExecutionModeId)
            put_mode_by_ids(&writer, instruction);
        else if (instruction->opcode == SpvOpConstantNull)
            put_null(&writer, instruction);
        else if (!writer.is_in_functions || !expand_instruction(&writer, instruction))
            writer_copy(&writer, instruction);
    }
    WordList words = writer_finish(&writer);
    if (words.items[HEADER_VERSION] > NEWEST_TRANSLATED_VERSION)
        words.items[HEADER_VERSION] = NEWEST_TRANSLATED_VERSION;
    return words;
}
