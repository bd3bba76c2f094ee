/* The commands that take pointers, of OpenCL 2.0 and of cl_intel_unified_shared_memory. The CPU and
 * the GPU agree on shared memory whenever no kernel runs, so a map or a migration only keeps order.
 */
#include "runtime/api/allocation.h"
#include "runtime/api/mapping.h"
#include "runtime/api/transfer.h"

#include <stdlib.h>
#include <string.h>

static cl_int check(const Request *request) {
    cl_int status = queue_check(request);
    return status == CL_SUCCESS && !allocations_are_offered(request->queue->context)
               ? CL_INVALID_OPERATION
               : status;
}

static bool overruns(View view, size_t size) {
    return view.memory && size > view.memory->size - view.offset;
}

static bool is_allocated(const Request *request, const void *pointer, size_t size) {
    View view = allocation_view(request->queue->context, pointer);
    bool is_within = view.memory && !overruns(view, size);
    object_drop(view.memory);
    return is_within;
}

/* Copies and fills */

/* Repeats `from` over the application's own memory. */
typedef struct HostCopy {
    Command command;
    uint8_t *to;
    const uint8_t *from;
    size_t size, from_size;
    uint8_t pattern[BLIT_PATTERN_SIZE];
} HostCopy;

static bool copy_on_host(Command *command, GpuError *error) {
    (void)error;
    const HostCopy *copy = (HostCopy *)command;
    for (size_t at = 0; at < copy->size; at += copy->from_size)
        memcpy(copy->to + at, copy->from, copy->from_size);
    return true;
}

static HostCopy *create_host_copy(uint8_t *to, const uint8_t *from, size_t size) {
    static const CommandOperations operations = {.run = copy_on_host};
    HostCopy *copy = malloc(sizeof *copy);
    if (copy)
        *copy = (HostCopy){{.operations = &operations}, to, from, size, .from_size = size};
    return copy;
}

static cl_int copy_views(const Request *request, View to, View from, size_t size) {
    const size_t extent[] = {size, 1, 1};
    if (overruns(to, size) || overruns(from, size))
        return CL_INVALID_VALUE;
    if (size == 0)
        return queue_add_marker(request);
    if (to.memory && from.memory)
        return transfer_copy(request, to, from, extent);
    if (to.memory)
        return transfer_with_host(request, GPU_WRITE, to, from, extent);
    if (from.memory)
        return transfer_with_host(request, GPU_READ, from, to, extent);
    uintptr_t distance = (uintptr_t)to.pointer - (uintptr_t)from.pointer;
    if (distance < size || -distance < size)
        return CL_MEM_COPY_OVERLAP;
    return queue_add(request, (Command *)create_host_copy(to.pointer, from.pointer, size));
}

static cl_int copy(const Request *request, void *destination, const void *source, size_t size) {
    cl_int status = check(request);
    if (status != CL_SUCCESS)
        return status;
    if (!destination || !source)
        return CL_INVALID_VALUE;
    View to = allocation_view(request->queue->context, destination);
    View from = allocation_view(request->queue->context, source);
    status = copy_views(request, to, from, size);
    object_drop(to.memory);
    object_drop(from.memory);
    return status;
}

cl_int clEnqueueSVMMemcpy(cl_command_queue queue, cl_bool is_blocking, void *to, const void *from,
                          size_t size, cl_uint wait_count, const cl_event *wait_list,
                          cl_event *event) {
    Request request = {queue, CL_COMMAND_SVM_MEMCPY, is_blocking, wait_count, wait_list, event};
    return copy(&request, to, from, size);
}

cl_int clEnqueueMemcpyINTEL(cl_command_queue queue, cl_bool is_blocking, void *to, const void *from,
                            size_t size, cl_uint wait_count, const cl_event *wait_list,
                            cl_event *event) {
    Request request = {queue, CL_COMMAND_MEMCPY_INTEL, is_blocking, wait_count, wait_list, event};
    return copy(&request, to, from, size);
}

static cl_int fill_view(const Request *request, View to, const void *pattern, size_t pattern_size,
                        size_t size) {
    if (overruns(to, size))
        return CL_INVALID_VALUE;
    if (size == 0)
        return queue_add_marker(request);
    if (to.memory)
        return transfer_fill(request, to, (size_t[]){size, 1, 1}, pattern, pattern_size);
    HostCopy *copy = create_host_copy(to.pointer, NULL, size);
    if (copy) {
        copy->from = memcpy(copy->pattern, pattern, pattern_size);
        copy->from_size = pattern_size;
    }
    return queue_add(request, (Command *)copy);
}

static cl_int fill(const Request *request, void *pointer, const void *pattern, size_t pattern_size,
                   size_t size) {
    cl_int status = check(request);
    if (status != CL_SUCCESS)
        return status;
    if (!pointer || !blit_takes_pattern(pattern, pattern_size, (uintptr_t)pointer, size))
        return CL_INVALID_VALUE;
    View to = allocation_view(request->queue->context, pointer);
    status = fill_view(request, to, pattern, pattern_size, size);
    object_drop(to.memory);
    return status;
}

cl_int clEnqueueSVMMemFill(cl_command_queue queue, void *pointer, const void *pattern,
                           size_t pattern_size, size_t size, cl_uint wait_count,
                           const cl_event *wait_list, cl_event *event) {
    Request request = {queue, CL_COMMAND_SVM_MEMFILL, CL_FALSE, wait_count, wait_list, event};
    return fill(&request, pointer, pattern, pattern_size, size);
}

cl_int clEnqueueMemFillINTEL(cl_command_queue queue, void *pointer, const void *pattern,
                             size_t pattern_size, size_t size, cl_uint wait_count,
                             const cl_event *wait_list, cl_event *event) {
    Request request = {queue, CL_COMMAND_MEMFILL_INTEL, CL_FALSE, wait_count, wait_list, event};
    return fill(&request, pointer, pattern, pattern_size, size);
}

/* The extension has dropped this, but programs still demand it. */
cl_int clEnqueueMemsetINTEL(cl_command_queue queue, void *pointer, cl_int value, size_t size,
                            cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
    return clEnqueueMemFillINTEL(queue, pointer, &(uint8_t){value}, 1, size, wait_count, wait_list,
                                 event);
}

/* Frees */

typedef void(CL_CALLBACK *FreeFunction)(cl_command_queue, cl_uint, void *[], void *);

typedef struct Freeing {
    Command command;
    FreeFunction function;
    void *user_data;
    cl_uint count;
    void *pointers[];
} Freeing;

static bool free_pointers(Command *command, GpuError *error) {
    (void)error;
    Freeing *freeing = (Freeing *)command;
    cl_command_queue queue = command->event->queue;
    if (freeing->function)
        freeing->function(queue, freeing->count, freeing->pointers, freeing->user_data);
    for (cl_uint i = 0; !freeing->function && i < freeing->count; i++)
        clSVMFree(queue->context, freeing->pointers[i]);
    return true;
}

cl_int clEnqueueSVMFree(cl_command_queue queue, cl_uint count, void *pointers[],
                        FreeFunction function, void *user_data, cl_uint wait_count,
                        const cl_event *wait_list, cl_event *event) {
    static const CommandOperations operations = {.run = free_pointers};
    Request request = {queue, CL_COMMAND_SVM_FREE, CL_FALSE, wait_count, wait_list, event};
    cl_int status = check(&request);
    if (status != CL_SUCCESS)
        return status;
    if (!pointers != (count == 0))
        return CL_INVALID_VALUE;
    Freeing *freeing = malloc(sizeof *freeing + count * sizeof *pointers);
    if (freeing)
        *freeing = (Freeing){{.operations = &operations}, function, user_data, count};
    for (cl_uint i = 0; freeing && i < count; i++)
        freeing->pointers[i] = pointers[i];
    return queue_add(&request, (Command *)freeing);
}

/* The commands that move nothing */

static cl_int mark_if(const Request *request, bool is_valid) {
    return is_valid ? queue_add_marker(request) : CL_INVALID_VALUE;
}

cl_int clEnqueueSVMMap(cl_command_queue queue, cl_bool is_blocking, cl_map_flags flags,
                       void *pointer, size_t size, cl_uint wait_count, const cl_event *wait_list,
                       cl_event *event) {
    Request request = {queue, CL_COMMAND_SVM_MAP, is_blocking, wait_count, wait_list, event};
    cl_int status = check(&request);
    if (status != CL_SUCCESS)
        return status;
    return mark_if(&request,
                   mapping_takes_flags(flags) && size > 0 && is_allocated(&request, pointer, size));
}

cl_int clEnqueueSVMUnmap(cl_command_queue queue, void *pointer, cl_uint wait_count,
                         const cl_event *wait_list, cl_event *event) {
    Request request = {queue, CL_COMMAND_SVM_UNMAP, CL_FALSE, wait_count, wait_list, event};
    cl_int status = check(&request);
    return status == CL_SUCCESS ? mark_if(&request, is_allocated(&request, pointer, 1)) : status;
}

cl_int clEnqueueSVMMigrateMem(cl_command_queue queue, cl_uint count, const void **pointers,
                              const size_t *sizes, cl_mem_migration_flags flags, cl_uint wait_count,
                              const cl_event *wait_list, cl_event *event) {
    Request request = {queue, CL_COMMAND_SVM_MIGRATE_MEM, CL_FALSE, wait_count, wait_list, event};
    cl_int status = check(&request);
    if (status != CL_SUCCESS)
        return status;
    bool is_valid = count > 0 && pointers && !(flags & ~TRANSFER_MIGRATION_FLAGS);
    for (cl_uint i = 0; is_valid && i < count; i++)
        is_valid = is_allocated(&request, pointers[i], sizes && sizes[i] ? sizes[i] : 1);
    return mark_if(&request, is_valid);
}

/* These two are hints, and their specification rules out no range. */
cl_int clEnqueueMigrateMemINTEL(cl_command_queue queue, const void *pointer, size_t size,
                                cl_mem_migration_flags flags, cl_uint wait_count,
                                const cl_event *wait_list, cl_event *event) {
    (void)pointer, (void)size;
    Request request = {queue, CL_COMMAND_MIGRATEMEM_INTEL, CL_FALSE, wait_count, wait_list, event};
    cl_int status = check(&request);
    return status == CL_SUCCESS ? mark_if(&request, !(flags & ~TRANSFER_MIGRATION_FLAGS)) : status;
}

/* No advice is defined but none. */
cl_int clEnqueueMemAdviseINTEL(cl_command_queue queue, const void *pointer, size_t size,
                               cl_mem_advice_intel advice, cl_uint wait_count,
                               const cl_event *wait_list, cl_event *event) {
    (void)pointer, (void)size;
    Request request = {queue, CL_COMMAND_MEMADVISE_INTEL, CL_FALSE, wait_count, wait_list, event};
    cl_int status = check(&request);
    return status == CL_SUCCESS ? mark_if(&request, advice == 0) : status;
}
