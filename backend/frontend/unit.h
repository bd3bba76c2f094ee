/* One thread's LLVM context, and what the front end's steps commonly do in it. Every error is a
 * failure of the arena. */
#ifndef BACKEND_FRONTEND_UNIT_H
#define BACKEND_FRONTEND_UNIT_H

#include "backend/compiler.h"
#include "backend/frontend/walk.h"
#include "backend/support/arena.h"

typedef struct Unit {
    Arena *arena;
    LLVMContextRef context; /* owns every module */
    LLVMBuilderRef builder;
    struct Pipeline *pipeline;      /* made on first use */
    char error[ARENA_MESSAGE_SIZE]; /* the last that LLVM reported */
} Unit;

/* arena_run, with `unit` open while the work lasts. LLVM's fatal errors are failures too. */
bool unit_run(Unit *unit, Arena *arena, void (*work)(void *context), void *context);

/* Reads the bodies of functions only when they are linked. The bitcode must outlive the module. */
LLVMModuleRef unit_read_lazily(Unit *unit, Bytes bitcode);
/* For bitcode that another program wrote. */
LLVMModuleRef unit_read_verified(Unit *unit, Bytes bitcode);
Bytes unit_write(Unit *unit, LLVMModuleRef module);
const char *unit_print(Unit *unit, LLVMModuleRef module);

/* Consumes `source`, of which it takes the external definitions and all that is then needed. */
void unit_link(Unit *unit, LLVMModuleRef module, LLVMModuleRef source);
/* Consumes `module`, and returns one with only its external definitions and what they need. */
LLVMModuleRef unit_extract(Unit *unit, LLVMModuleRef module);

/* Leaves only the kernels external. */
void unit_internalize(LLVMModuleRef module);

void unit_run_passes(Unit *unit, LLVMModuleRef module, const char *passes);

unsigned unit_metadata_kind(const Unit *unit, const char *name);
LLVMValueRef unit_int(const Unit *unit, unsigned value);
LLVMValueRef unit_declare(LLVMModuleRef module, const char *name, LLVMTypeRef type);
LLVMValueRef unit_call(const Unit *unit, LLVMValueRef function, LLVMValueRef *arguments);
/* Calls a function by name, declaring it to fit the arguments. */
LLVMValueRef unit_call_named(const Unit *unit, const char *name, LLVMTypeRef result,
                             LLVMValueRef *arguments, unsigned count);
/* An entry of the payload, of 32 bits. */
LLVMValueRef unit_payload(const Unit *unit, LLVMValueRef kind, unsigned index);
/* The element of a vector; a scalar stands for itself in every lane. */
LLVMValueRef unit_lane(const Unit *unit, LLVMValueRef value, unsigned lane);
/* Has the builder insert before an instruction, with its place in the source. */
void unit_build_before(const Unit *unit, LLVMValueRef instruction);
void unit_replace(LLVMValueRef instruction, LLVMValueRef replacement);

#endif
