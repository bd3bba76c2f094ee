/* Ways through an LLVM module, and small questions about what is found there. */
#ifndef BACKEND_FRONTEND_WALK_H
#define BACKEND_FRONTEND_WALK_H

#include <llvm-c/Core.h>
#include <stdbool.h>

/* NOLINTBEGIN(bugprone-macro-parentheses): the first argument is a name to declare. */
#define FOR_EACH_FUNCTION(function, module)                              \
    for (LLVMValueRef function = LLVMGetFirstFunction(module); function; \
         function = LLVMGetNextFunction(function))
#define FOR_EACH_GLOBAL(global, module)                            \
    for (LLVMValueRef global = LLVMGetFirstGlobal(module); global; \
         global = LLVMGetNextGlobal(global))
/* The body may erase the instruction, and is not shown what it inserts next to it. */
#define FOR_EACH_INSTRUCTION(instruction, function)                              \
    for (LLVMValueRef instruction = walk_first_instruction(function), following; \
         instruction && (following = walk_next_instruction(instruction), true);  \
         instruction = following)
/* NOLINTEND(bugprone-macro-parentheses) */

LLVMValueRef walk_first_instruction(LLVMValueRef function);
LLVMValueRef walk_next_instruction(LLVMValueRef instruction);
unsigned walk_count_instructions(LLVMValueRef function);

const char *walk_name(LLVMValueRef value);
bool walk_starts_with(const char *text, const char *prefix);
/* NULL unless the value is a direct call. */
LLVMValueRef walk_callee(LLVMValueRef value);
/* The type itself, unless it is a vector. */
LLVMTypeRef walk_element_type(LLVMTypeRef type);
bool walk_is_vector(LLVMTypeRef type);
bool walk_is_pointer(LLVMValueRef value);
/* A pointer's address space, one of SPACE_*. */
unsigned walk_space(LLVMValueRef pointer);
/* Whether the result points into the same object as an operand. */
bool walk_derives_pointer(LLVMValueRef user);
bool walk_is_kernel(LLVMValueRef function);

/* Of an instruction or a constant expression. */
bool walk_has_opcode(LLVMValueRef value, LLVMOpcode opcode);

#endif
