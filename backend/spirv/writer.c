/* Writes a module, to which types and constants can be added from within a function. */
#include "backend/spirv/writer.h"

#include <string.h>

enum { MAX_WORDS = 16 << 20 };

static void append(Arena *arena, WordList *list, const uint32_t *words, size_t count) {
    if (list->count + count > MAX_WORDS)
        arena_fail(arena, "the SPIR-V module grows too large once its instructions are expanded");
    for (size_t i = 0; i < count; i++)
        ARRAY_PUSH(arena, list, words[i]);
}

static void append_instruction(Arena *arena, WordList *list, const Instruction *instruction) {
    uint32_t count = 1 + !!instruction->type + !!instruction->result + instruction->operand_count;
    if (count > UINT16_MAX)
        arena_fail(arena, "an instruction of the SPIR-V module is too long");
    ARRAY_PUSH(arena, list, count << SpvWordCountShift | instruction->opcode);
    append(arena, list, &instruction->type, !!instruction->type);
    append(arena, list, &instruction->result, !!instruction->result);
    append(arena, list, instruction->operands, instruction->operand_count);
}

void writer_copy(Writer *writer, const Instruction *instruction) {
    Arena *arena = writer->module->arena;
    writer->is_in_functions |= instruction->opcode == SpvOpFunction;
    if (instruction->opcode == SpvOpLabel)
        writer->block = instruction->result;
    /* A module may not have one of these twice. */
    if (instruction->opcode >= SpvOpTypeBool && instruction->opcode <= SpvOpTypeVector)
        ARRAY_PUSH(arena, &writer->declared, *instruction);
    append_instruction(arena, writer->is_in_functions ? &writer->functions : &writer->globals,
                       instruction);
}

SpvId writer_put(Writer *writer, SpvOp opcode, SpvId type, SpvId result, const uint32_t *operands,
                 size_t count) {
    writer_copy(writer, &(Instruction){opcode, type, result, (uint32_t *)operands, count});
    return result;
}

void writer_put_string(Writer *writer, SpvOp opcode, SpvId id, const char *text) {
    unsigned count = module_string_words(text);
    uint32_t *operands = ARENA_ARRAY(writer->module->arena, uint32_t, count);
    memcpy(operands, text, strlen(text) + 1);
    writer_put(writer, opcode, 0, id, operands, count);
}

SpvId writer_value(Writer *writer, SpvOp opcode, SpvId type, const uint32_t *operands,
                   size_t count) {
    return writer_put(writer, opcode, type, writer->next_id++, operands, count);
}

SpvId writer_declare(Writer *writer, SpvOp opcode, SpvId type, const uint32_t *operands,
                     size_t count) {
    Arena *arena = writer->module->arena;
    size_t size = count * sizeof *operands;
    for (unsigned i = 0; i < writer->declared.count; i++) {
        const Instruction *known = &writer->declared.items[i];
        if (known->opcode == opcode && known->type == type && known->operand_count == count &&
            (!count || memcmp(known->operands, operands, size) == 0))
            return known->result;
    }
    Instruction added = {opcode, type, writer->next_id++,
                         count ? arena_copy(arena, operands, size) : NULL, count};
    ARRAY_PUSH(arena, &writer->declared, added);
    append_instruction(arena, &writer->globals, &added);
    return added.result;
}

WordList writer_finish(Writer *writer) {
    Arena *arena = writer->module->arena;
    WordList all = {0};
    append(arena, &all, writer->module->header, HEADER_WORDS);
    all.items[HEADER_BOUND] = writer->next_id;
    append(arena, &all, writer->globals.items, writer->globals.count);
    append(arena, &all, writer->functions.items, writer->functions.count);
    return all;
}
