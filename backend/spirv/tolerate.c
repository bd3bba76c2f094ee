/* Khronos's translator writes some things that the validator refuses, and other drivers take. The
 * validator gets a copy of the module in which they are put right. */
#include "backend/spirv/steps.h"

enum { FIRST_VERSION_LISTING_ALL_VARIABLES = 0x10400 };

static bool is_fixed_late(const Instruction *part) {
    return part->opcode == SpvOpVariable || part->opcode == SpvOpSpecConstantOp ||
           part->opcode == SpvOpSpecConstantComposite;
}

/* The address of a variable in an initial value. A null of its type stands in. */
static void put_composite(Writer *writer, const Instruction *composite) {
    const Module *module = writer->module;
    Instruction copy = *composite;
    copy.operands = ARENA_ARRAY(module->arena, uint32_t, copy.operand_count);
    for (unsigned i = 0; i < copy.operand_count; i++) {
        const Instruction *part = module_definition(module, composite->operands[i]);
        copy.operands[i] = is_fixed_late(part) && part < composite
                               ? writer_declare(writer, SpvOpConstantNull, part->type, NULL, 0)
                               : part->result;
    }
    writer_copy(writer, &copy);
}

/* Its list lacks the variables that only other variables lead to. Nothing here reads that list. */
static void put_entry_point(Writer *writer, const Instruction *entry, const WordList *variables) {
    Arena *arena = writer->module->arena;
    WordList operands = {0};
    unsigned kept = 2 + module_string_words(module_string(entry, 2));
    for (unsigned i = 0; i < kept + variables->count; i++)
        ARRAY_PUSH(arena, &operands, i < kept ? entry->operands[i] : variables->items[i - kept]);
    writer_put(writer, SpvOpEntryPoint, 0, 0, operands.items, operands.count);
}

WordList tolerate_translator(const Module *module) {
    enum { MAX_LISTED = 1024 }; /* since each entry point then lists them all */
    Writer writer = {module, .next_id = module->header[HEADER_BOUND]};
    WordList variables = {0};
    EACH_INSTRUCTION(instruction, module)
    if (instruction->opcode == SpvOpVariable && instruction->operands[0] != SpvStorageClassFunction)
        ARRAY_PUSH(module->arena, &variables, instruction->result);
    bool has_extension = false;
    bool lists_all = module->header[HEADER_VERSION] >= FIRST_VERSION_LISTING_ALL_VARIABLES &&
                     variables.count <= MAX_LISTED;
    EACH_INSTRUCTION(instruction, module) {
        if (instruction->opcode != SpvOpCapability && !has_extension) {
            /* With fast math it declares the capability alone. */
            writer_put_string(&writer, SpvOpExtension, 0, "SPV_INTEL_fp_fast_math_mode");
            has_extension = true;
        }
        if (instruction->opcode == SpvOpConstantComposite ||
            instruction->opcode == SpvOpSpecConstantComposite)
            put_composite(&writer, instruction);
        else if (instruction->opcode == SpvOpEntryPoint && lists_all)
            put_entry_point(&writer, instruction, &variables);
        else
            writer_copy(&writer, instruction);
    }
    return writer_finish(&writer);
}
