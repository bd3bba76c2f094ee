/* The functions that ask which space a generic pointer has. */
#include "backend/builtins/generic.h"

#define TO_SPACE(space, number)                                             \
    space void *to_space_##space(void *p) __asm("__to_" #space);            \
    space void *to_space_##space(void *p) {                                 \
        return __resource_is_in_space(p, number) ? (space void *)p : NULL;  \
    }

TO_SPACE(global, SPACE_GLOBAL)
TO_SPACE(local, SPACE_LOCAL)
TO_SPACE(private, SPACE_PRIVATE)

BUILTIN cl_mem_fence_flags get_fence(void *p) {
    return fence_of(p);
}

BUILTIN cl_mem_fence_flags get_fence(const void *p) {
    return fence_of(p);
}
