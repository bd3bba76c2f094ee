/* Nests of loops in which an inner count depends on an outer counter. */
#ifndef BACKEND_FRONTEND_NESTS_H
#define BACKEND_FRONTEND_NESTS_H

#include <llvm-c/Types.h>
#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Asks LLVM to unroll the outer loop of each such nest whose counts are all constants, if the whole
 * then has at most `budget` instructions. Returns whether it found one. */
bool nests_mark_triangles(LLVMValueRef function, unsigned budget);

#ifdef __cplusplus
}
#endif

#endif
