/* For the built-ins that are compiled with the generic address space: those named generic*.cl. */
#ifndef BACKEND_BUILTINS_GENERIC_H
#define BACKEND_BUILTINS_GENERIC_H

#include "backend/builtins/builtins.h"

/* frontend/generic.c answers. */
PURE int __resource_is_in_space(const volatile void *p, uint space);

HELPER cl_mem_fence_flags fence_of(const volatile void *p) {
    return __resource_is_in_space(p, SPACE_LOCAL) ? CLK_LOCAL_MEM_FENCE : CLK_GLOBAL_MEM_FENCE;
}

#endif
