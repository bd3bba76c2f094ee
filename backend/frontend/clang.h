/* What LLVM's C API lacks. */
#ifndef BACKEND_FRONTEND_CLANG_H
#define BACKEND_FRONTEND_CLANG_H

#include <llvm-c/Core.h>

LLVM_C_EXTERN_C_BEGIN

#include "backend/compiler.h"

typedef struct ClangJob {
    const char *const *arguments; /* of clang -cc1 */
    size_t argument_count;
    const SourceFile *files; /* laid over the file system */
    size_t file_count;
} ClangJob;

/* Returns NULL after an error. `*log` gets the diagnostics, for the caller to free. */
LLVMModuleRef clang_compile(LLVMContextRef context, const ClangJob *job, char **log);

typedef enum ClangEnding { CLANG_FINISHED, CLANG_OUT_OF_MEMORY, CLANG_FATAL_ERROR } ClangEnding;

/* Calls work(context), and returns where LLVM would have ended the process. After that, nothing
 * that LLVM was working on may be touched, not even to free it. `reason` gets the text of a fatal
 * error. */
ClangEnding clang_contain(void (*work)(void *context), void *context, char *reason,
                          size_t reason_size);

/* Fully unrolls each loop that then has at most `threshold` instructions. */
void clang_unroll_loops(LLVMValueRef function, int threshold);

/* Runs LLVM's pass of that name. */
void clang_infer_address_spaces(LLVMValueRef function, unsigned generic_space);

/* Moves an instruction and all after it to a new block, and leaves the old one without an end. */
LLVMBasicBlockRef clang_split_block(LLVMValueRef instruction);

/* Replaces an atomicrmw or a cmpxchg by a plain load and store. */
void clang_lower_atomic(LLVMValueRef atomic);

/* LLVMSetFastMathFlags only adds flags. */
void clang_replace_math_flags(LLVMValueRef instruction, LLVMFastMathFlags flags);

/* What LLVM knows of integers, or their vectors, in the module where the builder stands. */
bool clang_can_divide(LLVMBuilderRef builder, LLVMValueRef dividend, LLVMValueRef divisor,
                      bool is_signed);
unsigned clang_active_bits(LLVMBuilderRef builder, LLVMValueRef value);

LLVM_C_EXTERN_C_END

#endif
