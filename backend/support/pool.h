/* Memory for the compiler's own threads, on which LLVM makes and frees small objects by the
 * million. It takes no lock for most of them, and lies in huge pages where Linux has those. Other
 * threads, large blocks and what no longer fits get malloc's. */
#ifndef BACKEND_SUPPORT_POOL_H
#define BACKEND_SUPPORT_POOL_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The pool never shrinks, so this is the most that it keeps from the host between builds. */
enum { POOL_BYTES = 32 << 20 };

/* A thread draws on the pool between these two. Its blocks stay valid afterwards. */
void pool_enter(void);
void pool_leave(void);

/* As malloc, calloc and free. Any thread may free any block, and one of malloc's too. */
void *pool_allocate(size_t size);
void *pool_allocate_zeroed(size_t size);
void pool_free(void *memory);

#ifdef __cplusplus
}
#endif

#endif
