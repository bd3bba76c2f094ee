/* Has SPIRV-Tools validate a module and split it into instructions. */
#include "backend/spirv/module.h"

#include <byteswap.h>
#include <spirv-tools/libspirv.h>
#include <string.h>

/* OpenCL's own environments end at SPIR-V 1.2, so features.c checks what they would add. */
static const spv_target_env ENVIRONMENT = SPV_ENV_UNIVERSAL_1_6;

typedef struct Splitter {
    Module *module;
    uint32_t *next;
} Splitter;

static spv_result_t add_instruction(void *context, const spv_parsed_instruction_t *parsed) {
    Splitter *splitter = context;
    unsigned first = 1 + (parsed->type_id != 0) + (parsed->result_id != 0);
    splitter->module->instructions.items[splitter->module->instructions.count++] =
        (Instruction){.opcode = parsed->opcode,
                      .type = parsed->type_id,
                      .result = parsed->result_id,
                      .operands = splitter->next + first,
                      .operand_count = parsed->num_words - first,
                      .words = splitter->next,
                      .word_count = parsed->num_words};
    splitter->next += parsed->num_words;
    return SPV_SUCCESS;
}

static void check(Arena *arena, spv_result_t result, const spv_diagnostic *diagnostic) {
    if (result != SPV_SUCCESS)
        arena_fail(arena, "the SPIR-V module is not valid: %s",
                   *diagnostic ? (*diagnostic)->error : "the validator gives no reason");
}

static void index_definitions(Module *module) {
    enum { MAX_BOUND = 0x3fffff }; /* among the specification's universal limits */
    uint32_t bound = module->header[HEADER_BOUND];
    if (bound > MAX_BOUND)
        arena_fail(module->arena, "the SPIR-V module is not valid: it has more than %d ids",
                   MAX_BOUND);
    module->definitions = ARENA_ARRAY(module->arena, Instruction *, bound);
    EACH_INSTRUCTION(instruction, module) {
        if (instruction->result >= bound)
            arena_fail(module->arena,
                       "the SPIR-V module is not valid: the id %u is beyond its bound",
                       instruction->result);
        if (instruction->result)
            module->definitions[instruction->result] = instruction;
    }
}

Module module_parse(Arena *arena, uint32_t *words, size_t count) {
    if (count && words[0] == bswap_32(SpvMagicNumber))
        for (size_t i = 0; i < count; i++)
            words[i] = bswap_32(words[i]);
    Module module = {arena, words};
    module.instructions.items = ARENA_ARRAY(arena, Instruction, count);
    Splitter splitter = {&module, words + HEADER_WORDS};
    spv_diagnostic diagnostic = NULL;
    check(arena,
          spvBinaryParse(spvContextCreate(ENVIRONMENT), &splitter, words, count, NULL,
                         add_instruction, &diagnostic),
          &diagnostic);
    index_definitions(&module);
    return module;
}

void module_validate(Arena *arena, const uint32_t *words, size_t count) {
    spv_diagnostic diagnostic = NULL;
    check(arena, spvValidateBinary(spvContextCreate(ENVIRONMENT), words, count, &diagnostic),
          &diagnostic);
}

Instruction *module_definition(const Module *module, SpvId id) {
    if (id >= module->header[HEADER_BOUND] || !module->definitions[id])
        arena_fail(module->arena, "the SPIR-V module is not valid: nothing defines the id %u", id);
    return module->definitions[id];
}

const Instruction *module_type_of(const Module *module, SpvId value) {
    return module_definition(module, module_definition(module, value)->type);
}

uint32_t module_constant(const Module *module, SpvId id) {
    const Instruction *constant = module_definition(module, id);
    if (constant->opcode != SpvOpConstant && constant->opcode != SpvOpSpecConstant)
        arena_fail(module->arena,
                   "the SPIR-V module computes the size with the id %u, where only a plain or a "
                   "specialisation constant is supported",
                   id);
    return constant->operands[0];
}

const char *module_string(const Instruction *instruction, unsigned operand) {
    return (const char *)&instruction->operands[operand];
}

unsigned module_string_words(const char *string) {
    return strlen(string) / sizeof(uint32_t) + 1;
}

const char *module_print(const Module *module, const Instruction *instruction) {
    size_t count = HEADER_WORDS + instruction->word_count;
    uint32_t *words = ARENA_ARRAY(module->arena, uint32_t, count);
    memcpy(words, module->header, HEADER_WORDS * sizeof *words);
    memcpy(words + HEADER_WORDS, instruction->words, instruction->word_count * sizeof *words);
    spv_text text;
    spv_diagnostic diagnostic = NULL;
    check(module->arena,
          spvBinaryToText(spvContextCreate(ENVIRONMENT), words, count,
                          SPV_BINARY_TO_TEXT_OPTION_NO_HEADER, &text, &diagnostic),
          &diagnostic);
    return arena_string(module->arena, text->str, strcspn(text->str, "\n"));
}
