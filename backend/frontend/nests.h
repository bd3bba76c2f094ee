/* Nests of loops that gain more from unrolling than LLVM sees. */
#ifndef BACKEND_FRONTEND_NESTS_H
#define BACKEND_FRONTEND_NESTS_H

#include <llvm-c/Types.h>
#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Asks LLVM to unroll an outer loop that gives the inner ones constant counts, and an inner loop
 * that does much the same in each turn of the outer. Returns whether it found one. */
bool nests_mark_for_unrolling(LLVMValueRef function);

#ifdef __cplusplus
}
#endif

#endif
