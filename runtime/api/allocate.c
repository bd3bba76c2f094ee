/* The calls that make, describe and free shared allocations, of OpenCL 2.0 and of
 * cl_intel_unified_shared_memory. A freed one lasts until the commands that use it have ended. */
#include "runtime/api/allocation.h"
#include "runtime/api/queue.h"

#include <semaphore.h>

/* Shared virtual memory */

void *clSVMAlloc(cl_context context, cl_svm_mem_flags flags, size_t size, cl_uint alignment) {
    if (!object_is(context, OBJECT_CONTEXT))
        return NULL;
    if (flags != 0 && flags != CL_MEM_READ_WRITE && flags != CL_MEM_READ_ONLY &&
        flags != CL_MEM_WRITE_ONLY) {
        context_report(context,
                       "clSVMAlloc: the flags 0x%llx are not those of a coarse-grained "
                       "buffer",
                       (unsigned long long)flags);
        return NULL;
    }
    Allocation allocation = {.size = size, .type = CL_MEM_TYPE_UNKNOWN_INTEL};
    return allocation_create(context, &allocation, alignment) == CL_SUCCESS ? allocation.start
                                                                            : NULL;
}

void clSVMFree(cl_context context, void *pointer) {
    if (!object_is(context, OBJECT_CONTEXT) || !pointer)
        return;
    cl_mem memory = allocation_remove(context, pointer, false);
    if (!memory)
        context_report(context, "clSVMFree: %p is not from clSVMAlloc in this context", pointer);
    object_drop(memory);
}

/* Unified shared memory */

static bool take_properties(const cl_mem_properties_intel *list, Allocation *allocation) {
    const cl_mem_alloc_flags_intel placements =
        CL_MEM_ALLOC_INITIAL_PLACEMENT_DEVICE_INTEL | CL_MEM_ALLOC_INITIAL_PLACEMENT_HOST_INTEL;
    if (!list || !list[0])
        return true;
    if (list[0] != CL_MEM_ALLOC_FLAGS_INTEL || list[2] != 0)
        return false;
    cl_mem_alloc_flags_intel flags = allocation->flags = list[1];
    cl_mem_alloc_flags_intel known =
        CL_MEM_ALLOC_WRITE_COMBINED_INTEL |
        (allocation->type == CL_MEM_TYPE_SHARED_INTEL ? placements : 0);
    return !(flags & ~known) && (flags & placements) != placements;
}

static void *allocate(cl_context context, Allocation allocation,
                      const cl_mem_properties_intel *properties, cl_uint alignment,
                      cl_int *errcode_ret) {
    bool names_device = allocation.device || allocation.type == CL_MEM_TYPE_DEVICE_INTEL;
    cl_int status = !object_is(context, OBJECT_CONTEXT)                    ? CL_INVALID_CONTEXT
                    : names_device && allocation.device != context->device ? CL_INVALID_DEVICE
                    : !take_properties(properties, &allocation)
                        ? CL_INVALID_PROPERTY
                        : allocation_create(context, &allocation, alignment);
    if (errcode_ret)
        *errcode_ret = status;
    return status == CL_SUCCESS ? allocation.start : NULL;
}

void *clHostMemAllocINTEL(cl_context context, const cl_mem_properties_intel *properties,
                          size_t size, cl_uint alignment, cl_int *errcode_ret) {
    Allocation allocation = {.size = size, .type = CL_MEM_TYPE_HOST_INTEL};
    return allocate(context, allocation, properties, alignment, errcode_ret);
}

void *clDeviceMemAllocINTEL(cl_context context, cl_device_id device,
                            const cl_mem_properties_intel *properties, size_t size,
                            cl_uint alignment, cl_int *errcode_ret) {
    Allocation allocation = {.size = size, .type = CL_MEM_TYPE_DEVICE_INTEL, .device = device};
    return allocate(context, allocation, properties, alignment, errcode_ret);
}

void *clSharedMemAllocINTEL(cl_context context, cl_device_id device,
                            const cl_mem_properties_intel *properties, size_t size,
                            cl_uint alignment, cl_int *errcode_ret) {
    Allocation allocation = {.size = size, .type = CL_MEM_TYPE_SHARED_INTEL, .device = device};
    return allocate(context, allocation, properties, alignment, errcode_ret);
}

/* A thread that waits for the last command to let go of an allocation. */
typedef struct Vigil {
    pthread_t waiter;
    sem_t is_free;
    cl_event last; /* of that command, which is about to end; or NULL */
} Vigil;

static void CL_CALLBACK end_vigil(cl_mem memory, void *argument) {
    (void)memory;
    Vigil *vigil = argument;
    if (!pthread_equal(vigil->waiter, pthread_self()))
        vigil->last = object_hold(worker_ending_event());
    sem_post(&vigil->is_free);
}

static cl_int drop_and_wait(cl_mem memory) {
    Vigil vigil = {.waiter = pthread_self()};
    sem_init(&vigil.is_free, 0, 0);
    cl_int status = clSetMemObjectDestructorCallback(memory, end_vigil, &vigil);
    object_drop(memory);
    while (status == CL_SUCCESS && sem_wait(&vigil.is_free) != 0)
        continue;
    sem_destroy(&vigil.is_free);
    if (vigil.last) {
        pthread_mutex_lock(&vigil.last->context->lock);
        event_await(vigil.last);
        pthread_mutex_unlock(&vigil.last->context->lock);
        object_drop(vigil.last);
    }
    return status;
}

static cl_int free_unified(cl_context context, void *pointer, bool is_blocking) {
    if (!object_is(context, OBJECT_CONTEXT))
        return CL_INVALID_CONTEXT;
    if (!pointer)
        return CL_SUCCESS;
    cl_mem memory = allocation_remove(context, pointer, true);
    if (!memory)
        return CL_INVALID_VALUE;
    if (is_blocking)
        return drop_and_wait(memory);
    object_drop(memory);
    return CL_SUCCESS;
}

cl_int clMemFreeINTEL(cl_context context, void *pointer) {
    return free_unified(context, pointer, false);
}

cl_int clMemBlockingFreeINTEL(cl_context context, void *pointer) {
    return free_unified(context, pointer, true);
}

cl_int clGetMemAllocInfoINTEL(cl_context context, const void *pointer, cl_mem_info_intel name,
                              size_t size, void *value, size_t *size_ret) {
    Query query = {size, value, size_ret};
    if (!object_is(context, OBJECT_CONTEXT))
        return CL_INVALID_CONTEXT;
    Allocation found = allocation_find(context, pointer);
    if (!found.memory || found.type == CL_MEM_TYPE_UNKNOWN_INTEL ||
        pointer == found.start + found.size)
        found = (Allocation){.type = CL_MEM_TYPE_UNKNOWN_INTEL};
    switch (name) {
    case CL_MEM_ALLOC_TYPE_INTEL:
        return QUERY(query, cl_unified_shared_memory_type_intel, found.type);
    case CL_MEM_ALLOC_BASE_PTR_INTEL:
        return QUERY(query, void *, found.start);
    case CL_MEM_ALLOC_SIZE_INTEL:
        return QUERY(query, size_t, found.size);
    case CL_MEM_ALLOC_DEVICE_INTEL:
        return QUERY(query, cl_device_id, found.device);
    case CL_MEM_ALLOC_FLAGS_INTEL:
        return QUERY(query, cl_mem_alloc_flags_intel, found.flags);
    default:
        return CL_INVALID_VALUE;
    }
}
