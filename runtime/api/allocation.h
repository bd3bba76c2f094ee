/* The allocations of shared virtual memory and of unified shared memory. Behind each is a buffer
 * object that the application never sees, whose host pointer is also its address on the GPU. */
#ifndef RUNTIME_API_ALLOCATION_H
#define RUNTIME_API_ALLOCATION_H

#include "runtime/api/view.h"

typedef struct Allocation {
    uint8_t *start;
    size_t size;
    cl_mem memory;
    cl_unified_shared_memory_type_intel type; /* unknown for clSVMAlloc's */
    cl_mem_alloc_flags_intel flags;
    cl_device_id device;
} Allocation;

/* The allocations that a context had at some time. It keeps their pages, even after a free. */
struct Reach {
    atomic_uint holds;
    size_t count;
    GpuBuffer *buffers[];
};

/* The unified allocations that clSetKernelExecInfo has said a kernel uses through pointers. */
typedef struct IndirectUse {
    bool of_host, of_device, of_shared; /* all of that type */
    const void **pointers;
    size_t pointer_count;
} IndirectUse;

static inline bool allocations_are_offered(cl_context context) {
    return context->device->gpu->can_share;
}

/* Takes all but the start and the memory from `allocation`, and sets those. */
cl_int allocation_create(cl_context context, Allocation *allocation, cl_uint alignment);
/* Takes an allocation of that kind from the context, and gives its hold on the memory. NULL if none
 * starts there. */
cl_mem allocation_remove(cl_context context, const void *start, bool is_unified);

/* Of the allocation that a pointer points into or just past; or zeros. The memory is not held. */
Allocation allocation_find(cl_context context, const void *pointer);
/* The same as a view that starts at the pointer and holds its memory. Without an allocation it is a
 * view of the application's memory. */
View allocation_view(cl_context context, const void *pointer);

/* Holds the memory of those allocations, for which a blocking free then waits. The list ends with
 * NULL, and is NULL if there is no memory for it. */
cl_mem *allocations_hold(cl_context context, const IndirectUse *use);
/* Accepts NULL. */
void allocations_drop(cl_mem *held);

/* NULL if there is no memory for it. */
Reach *reach_take(cl_context context);
/* Accepts NULL. */
void reach_drop(Reach *reach);

#endif
