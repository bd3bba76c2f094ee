/* Keeps the shared allocations of a context, and finds the one that a pointer points into. */
#include "runtime/api/allocation.h"

#include <search.h>
#include <stdlib.h>

/* No two allocations touch, so each can own the address after its end. */
static int compare_ranges(const void *left, const void *right) {
    const Allocation *first = left, *second = right;
    return ((uintptr_t)first->start > (uintptr_t)second->start + second->size) -
           ((uintptr_t)second->start > (uintptr_t)first->start + first->size);
}

/* The caller holds the context's lock. */
static Allocation *look_up(cl_context context, const void *pointer) {
    Allocation **node =
        tfind(&(Allocation){.start = (uint8_t *)pointer}, &context->allocations, compare_ranges);
    return node ? *node : NULL;
}

static void forget_reach_and_unlock(cl_context context) {
    Reach *stale = context->reach;
    context->reach = NULL;
    pthread_mutex_unlock(&context->lock);
    reach_drop(stale);
}

static bool add(cl_context context, const Allocation *allocation) {
    Allocation *kept = malloc(sizeof *kept);
    if (!kept)
        return false;
    *kept = *allocation;
    pthread_mutex_lock(&context->lock);
    bool is_added = tsearch(kept, &context->allocations, compare_ranges);
    context->allocation_count += is_added;
    forget_reach_and_unlock(context);
    if (!is_added)
        free(kept);
    return is_added;
}

static cl_int give_storage(cl_context context, Allocation *allocation) {
    cl_mem memory = allocation->memory;
    GpuError error;
    memory->buffer = gpu_share(context->device->gpu, allocation->size,
                               allocation->type != CL_MEM_TYPE_DEVICE_INTEL, &error);
    if (!memory->buffer) {
        context_report(context, "cannot allocate %zu bytes of shared memory: %s", allocation->size,
                       error.text);
        return CL_OUT_OF_RESOURCES;
    }
    allocation->start = memory->host_pointer = memory->buffer->pages;
    return add(context, allocation) ? CL_SUCCESS : CL_OUT_OF_HOST_MEMORY;
}

cl_int allocation_create(cl_context context, Allocation *allocation, cl_uint alignment) {
    if (!allocations_are_offered(context))
        return CL_INVALID_OPERATION;
    if (alignment != 0 && DEVICE_BUFFER_ALIGNMENT % alignment != 0)
        return CL_INVALID_VALUE;
    if (allocation->size == 0 || allocation->size > context->device->allocation_limit)
        return CL_INVALID_BUFFER_SIZE;
    allocation->memory = memory_create(context, CL_MEM_OBJECT_BUFFER, 0, allocation->size);
    cl_int status = allocation->memory ? give_storage(context, allocation) : CL_OUT_OF_HOST_MEMORY;
    if (status != CL_SUCCESS)
        object_drop(allocation->memory);
    return status;
}

cl_mem allocation_remove(cl_context context, const void *start, bool is_unified) {
    cl_mem memory = NULL;
    pthread_mutex_lock(&context->lock);
    Allocation *found = look_up(context, start);
    if (found && found->start == start &&
        (found->type != CL_MEM_TYPE_UNKNOWN_INTEL) == is_unified) {
        memory = found->memory;
        tdelete(found, &context->allocations, compare_ranges);
        context->allocation_count--;
        free(found);
    }
    forget_reach_and_unlock(context);
    return memory;
}

Allocation allocation_find(cl_context context, const void *pointer) {
    pthread_mutex_lock(&context->lock);
    const Allocation *found = look_up(context, pointer);
    Allocation copy = found ? *found : (Allocation){0};
    pthread_mutex_unlock(&context->lock);
    return copy;
}

View allocation_view(cl_context context, const void *pointer) {
    pthread_mutex_lock(&context->lock);
    const Allocation *found = look_up(context, pointer);
    cl_mem memory = found ? object_hold(found->memory) : NULL;
    pthread_mutex_unlock(&context->lock);
    if (!memory)
        return (View){.pointer = (uint8_t *)pointer};
    View view = view_of(memory);
    view.offset = (const uint8_t *)pointer - memory->host_pointer;
    return view;
}

/* A walk visits a node up to three times. This gives its allocation once, and else NULL. */
static const Allocation *visited(const void *node, VISIT visit) {
    return visit == postorder || visit == leaf ? *(Allocation *const *)node : NULL;
}

typedef struct Holder {
    const IndirectUse *use;
    cl_mem *next;
} Holder;

static void hold_by_type(const void *node, VISIT visit, void *argument) {
    Holder *holder = argument;
    const Allocation *allocation = visited(node, visit);
    if (allocation && ((allocation->type == CL_MEM_TYPE_HOST_INTEL && holder->use->of_host) ||
                       (allocation->type == CL_MEM_TYPE_DEVICE_INTEL && holder->use->of_device) ||
                       (allocation->type == CL_MEM_TYPE_SHARED_INTEL && holder->use->of_shared)))
        *holder->next++ = object_hold(allocation->memory);
}

cl_mem *allocations_hold(cl_context context, const IndirectUse *use) {
    bool has_types = use->of_host || use->of_device || use->of_shared;
    pthread_mutex_lock(&context->lock);
    size_t most = use->pointer_count + (has_types ? context->allocation_count : 0);
    cl_mem *held = calloc(most + 1, sizeof(cl_mem));
    Holder holder = {use, held};
    if (held && has_types)
        twalk_r(context->allocations, hold_by_type, &holder);
    for (size_t i = 0; held && i < use->pointer_count; i++) {
        const Allocation *found = look_up(context, use->pointers[i]);
        if (found)
            *holder.next++ = object_hold(found->memory);
    }
    pthread_mutex_unlock(&context->lock);
    return held;
}

void allocations_drop(cl_mem *held) {
    for (size_t i = 0; held && held[i]; i++)
        object_drop(held[i]);
    free(held);
}

static void add_to_reach(const void *node, VISIT visit, void *argument) {
    Reach *reach = argument;
    const Allocation *allocation = visited(node, visit);
    if (allocation)
        reach->buffers[reach->count++] = gpu_hold(allocation->memory->buffer);
}

static Reach *create_reach(cl_context context) {
    Reach *reach = calloc(1, sizeof *reach + context->allocation_count * sizeof(GpuBuffer *));
    if (reach)
        twalk_r(context->allocations, add_to_reach, reach);
    return reach;
}

/* Launches share one until an allocation comes or goes. The context keeps no empty one, so that it
 * has none left when it ends. */
Reach *reach_take(cl_context context) {
    pthread_mutex_lock(&context->lock);
    Reach *reach = context->reach ? context->reach : create_reach(context);
    if (reach)
        reach->holds++;
    if (reach && reach->count > 0 && !context->reach) {
        reach->holds++;
        context->reach = reach;
    }
    pthread_mutex_unlock(&context->lock);
    return reach;
}

void reach_drop(Reach *reach) {
    if (!reach || --reach->holds > 0)
        return;
    for (size_t i = 0; i < reach->count; i++)
        gpu_release(reach->buffers[i]);
    free(reach);
}
