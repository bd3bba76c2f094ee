/* The attributes of functions, through which the front end steers LLVM's passes. */
#ifndef BACKEND_FRONTEND_ATTRIBUTES_H
#define BACKEND_FRONTEND_ATTRIBUTES_H

#include <llvm-c/Types.h>
#include <stdbool.h>

/* What a function does through its pointers, unless it may touch any memory. */
typedef enum Reach { REACH_NOTHING, REACH_READS, REACH_WRITES, REACH_ANYWHERE } Reach;

/* Gives all functions but kernels one calling convention, and marks them to be inlined. Of the
 * calls that Clang marks as convergent, only those that synchronise stay so. */
void attributes_normalize(LLVMModuleRef module);

/* Whether a function neither reads nor writes memory. */
bool attributes_is_pure(LLVMValueRef function);
void attributes_set_pure(LLVMValueRef function);
/* Its calls are then neither merged, moved past a branch nor made for other lanes. */
void attributes_set_convergent(LLVMValueRef function, Reach reach);

/* Keeps all passes, the inliner too, away from a function until attributes_normalize. */
void attributes_defer(LLVMValueRef function);

bool attributes_has_string(LLVMValueRef function, const char *name);
void attributes_add(LLVMValueRef function, const char *name);
/* `index` is LLVMAttributeFunctionIndex, or a parameter's number plus 1. */
LLVMAttributeRef attributes_get(LLVMValueRef function, unsigned index, const char *name);
void attributes_add_at(LLVMValueRef function, unsigned index, const char *name);
void attributes_remove(LLVMValueRef function, unsigned index, const char *name);

#endif
