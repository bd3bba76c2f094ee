/* A SPIR-V module, as the list of its instructions. */
#ifndef BACKEND_SPIRV_MODULE_H
#define BACKEND_SPIRV_MODULE_H

#include "backend/support/array.h"

#include <spirv/unified1/spirv.h>
#include <stdint.h>

enum { HEADER_VERSION = 1, HEADER_BOUND = 3, HEADER_WORDS = 5 };

typedef struct Instruction {
    SpvOp opcode;
    SpvId type, result; /* 0 if it has none */
    uint32_t *operands; /* the words after those */
    unsigned operand_count;
    uint32_t *words; /* all of them */
    unsigned word_count;
} Instruction;

typedef struct Module {
    Arena *arena;
    uint32_t *header;
    ARRAY(Instruction) instructions;
    Instruction **definitions; /* by id */
} Module;

#define EACH_INSTRUCTION(instruction, module)                                         \
    /* NOLINTNEXTLINE(bugprone-macro-parentheses): declares it. */                    \
    for (Instruction *instruction = (module)->instructions.items;                     \
         (instruction) < (module)->instructions.items + (module)->instructions.count; \
         (instruction)++)

/* Takes the words over, in either byte order. Each instruction then has the operands of its opcode.
 */
Module module_parse(Arena *arena, uint32_t *words, size_t count);
/* Fails with what the validator says against a module. */
void module_validate(Arena *arena, const uint32_t *words, size_t count);

/* Fails if nothing defines the id. */
Instruction *module_definition(const Module *module, SpvId id);
const Instruction *module_type_of(const Module *module, SpvId value);
/* The low word of an integer constant. Fails for one that is yet to be computed. */
uint32_t module_constant(const Module *module, SpvId id);
/* The string that starts at an operand. */
const char *module_string(const Instruction *instruction, unsigned operand);
unsigned module_string_words(const char *string);
/* An instruction that names no id, as the disassembler prints it. */
const char *module_print(const Module *module, const Instruction *instruction);

#endif
