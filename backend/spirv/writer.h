/* Writes a module, to which types and constants can be added from within a function. */
#ifndef BACKEND_SPIRV_WRITER_H
#define BACKEND_SPIRV_WRITER_H

#include "backend/spirv/module.h"

typedef ARRAY(uint32_t) WordList;

typedef struct Writer {
    const Module *module;
    WordList globals, functions;
    bool is_in_functions;
    SpvId next_id;
    SpvId library; /* the import of OpenCL.std */
    unsigned pointer_bits;
    SpvId block;                 /* the label of the one being written */
    ARRAY(Instruction) declared; /* the types and constants that `writer_declare` can find */
} Writer;

#define WORDS(...) (const uint32_t[]){__VA_ARGS__}, COUNT_OF(((const uint32_t[]){__VA_ARGS__}))

/* `type` and `result` are 0 where the opcode has none. Returns `result`. */
SpvId writer_put(Writer *writer, SpvOp opcode, SpvId type, SpvId result, const uint32_t *operands,
                 size_t count);
/* An instruction of an id, unless that is 0, and a string. */
void writer_put_string(Writer *writer, SpvOp opcode, SpvId id, const char *text);
void writer_copy(Writer *writer, const Instruction *instruction);
/* As writer_put, with a new id. */
SpvId writer_value(Writer *writer, SpvOp opcode, SpvId type, const uint32_t *operands,
                   size_t count);
/* A type or a constant: the module's own if it has that one. */
SpvId writer_declare(Writer *writer, SpvOp opcode, SpvId type, const uint32_t *operands,
                     size_t count);
WordList writer_finish(Writer *writer);

#endif
