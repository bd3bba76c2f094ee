/* Maps and unmaps. The application sees the object's own pages where that is sound and cheap, and
 * otherwise a copy, which a map reads and an unmap writes back. */
#include "runtime/api/mapping.h"

#include "runtime/api/transfer.h"

#include <stdlib.h>

struct Mapping {
    Mapping *next;
    atomic_uint holds; /* the object's, and those of the commands that map and unmap it */
    View host, device;
    size_t extent[3];
    bool is_written;
    bool is_direct;
    atomic_bool is_filled;
    void *allocation; /* of a copy that is not at the object's host pointer */
};

/* A command that moves no bytes. */
typedef struct Handover {
    Command command;
    Mapping *mapping;
} Handover;

void mapping_drop(Mapping *mapping) {
    if (!mapping || --mapping->holds > 0)
        return;
    if (mapping->is_direct)
        gpu_unmap(mapping->device.buffer);
    free(mapping->allocation);
    free(mapping);
}

bool mapping_is_filled(const Mapping *mapping) {
    return mapping->is_filled;
}

void mapping_set_filled(Mapping *mapping) {
    mapping->is_filled = true;
}

static Mapping *hold(Mapping *mapping) {
    mapping->holds++;
    return mapping;
}

cl_uint mappings_count(cl_mem memory) {
    pthread_mutex_lock(&memory->context->lock);
    cl_uint count = 0;
    for (const Mapping *mapping = memory->mappings; mapping; mapping = mapping->next)
        count++;
    pthread_mutex_unlock(&memory->context->lock);
    return count;
}

void mappings_drop_all(cl_mem memory) {
    for (Mapping *next; memory->mappings; memory->mappings = next) {
        next = memory->mappings->next;
        mapping_drop(memory->mappings);
    }
}

static void push(cl_mem memory, Mapping *mapping) {
    pthread_mutex_lock(&memory->context->lock);
    mapping->next = memory->mappings;
    memory->mappings = mapping;
    pthread_mutex_unlock(&memory->context->lock);
}

static Mapping *take(cl_mem memory, const void *pointer) {
    pthread_mutex_lock(&memory->context->lock);
    Mapping **place = &memory->mappings;
    while (*place && (*place)->host.pointer + view_offset((*place)->host) != pointer)
        place = &(*place)->next;
    Mapping *mapping = *place;
    if (mapping)
        *place = mapping->next;
    pthread_mutex_unlock(&memory->context->lock);
    return mapping;
}

static bool acquire(Command *command, GpuError *error) {
    const Mapping *mapping = ((Handover *)command)->mapping;
    return gpu_acquire(mapping->device.buffer, mapping->is_written ? GPU_WRITE : GPU_READ, error);
}

/* As a step on the CPU, this keeps later kernels behind an earlier read into the mapping. Without a
 * shared cache, a kernel on another part of the buffer may also have taken it from the CPU since
 * the map, and then i915 would not flush what the application has written. */
static bool publish(Command *command, GpuError *error) {
    GpuBuffer *buffer = ((Handover *)command)->mapping->device.buffer;
    return buffer->gpu->device->target->has_llc || gpu_acquire(buffer, GPU_WRITE, error);
}

/* The mapping goes first, because the object keeps its buffer alive. */
static void discard(Command *command) {
    Mapping *mapping = ((Handover *)command)->mapping;
    cl_mem memory = mapping->device.memory;
    mapping_drop(mapping);
    object_drop(memory);
}

static const CommandOperations acquiring = {.run = acquire, .discard = discard};
static const CommandOperations publishing = {.run = publish, .discard = discard};
static const CommandOperations forgetting = {.discard = discard};

static cl_int add_handover(const Request *request, Mapping *mapping,
                           const CommandOperations *operations) {
    Handover *handover = malloc(sizeof *handover);
    if (!handover)
        return CL_OUT_OF_HOST_MEMORY;
    *handover = (Handover){{.operations = operations}, hold(mapping)};
    object_hold(mapping->device.memory);
    return queue_add(request, &handover->command);
}

static cl_int add_transfer(const Request *request, Mapping *mapping, GpuAccess access) {
    HostTransfer *transfer;
    cl_int status =
        transfer_create(access, mapping->device, mapping->host, mapping->extent, &transfer);
    if (status != CL_SUCCESS)
        return status;
    transfer->mapping = hold(mapping);
    return queue_add(request, &transfer->command);
}

static cl_int place_directly(Mapping *mapping) {
    GpuError error;
    mapping->host = mapping->device;
    mapping->host.memory = NULL;
    mapping->host.pointer = gpu_map(mapping->device.buffer, &error);
    mapping->is_direct = mapping->host.pointer;
    if (mapping->is_direct)
        return CL_SUCCESS;
    context_report(mapping->device.memory->context, "%s", error.text);
    return CL_MAP_FAILURE;
}

/* Decides where the application sees the box. A copy is aligned as the box itself would be. */
static cl_int place(Mapping *mapping) {
    View device = mapping->device;
    cl_mem memory = device.memory;
    size_t size = mapping->extent[0] * mapping->extent[1] * mapping->extent[2];
    if (device.buffer->kind == GPU_BUFFER_WRAPPED || device.buffer->is_shared)
        return place_directly(mapping);
    if (memory->host_pointer) {
        mapping->host = (View){.pointer = memory->host_pointer,
                               .origin = {device.origin[0], device.origin[1], device.origin[2]},
                               .row_pitch = memory->host_row_pitch,
                               .slice_pitch = memory->host_slice_pitch};
        return CL_SUCCESS;
    }
    if (view_is_open_to_cpu(device) && !view_is_dear_to_map(device, size))
        return place_directly(mapping);
    size_t skipped = view_offset(device) % DEVICE_BUFFER_ALIGNMENT;
    mapping->allocation =
        aligned_alloc(DEVICE_BUFFER_ALIGNMENT, round_up(skipped + size, DEVICE_BUFFER_ALIGNMENT));
    mapping->host =
        view_packed((View){.pointer = mapping->allocation, .offset = skipped}, mapping->extent);
    return mapping->allocation ? CL_SUCCESS : CL_OUT_OF_HOST_MEMORY;
}

bool mapping_takes_flags(cl_map_flags flags) {
    return flags == CL_MAP_WRITE_INVALIDATE_REGION || !(flags & ~(CL_MAP_READ | CL_MAP_WRITE));
}

static cl_int check_flags(cl_mem memory, cl_map_flags flags) {
    const cl_map_flags writes = CL_MAP_WRITE | CL_MAP_WRITE_INVALIDATE_REGION;
    if (!mapping_takes_flags(flags))
        return CL_INVALID_VALUE;
    if (((flags & CL_MAP_READ) && !memory_allows_host(memory, GPU_READ)) ||
        ((flags & writes) && !memory_allows_host(memory, GPU_WRITE)))
        return CL_INVALID_OPERATION;
    return CL_SUCCESS;
}

/* Even a box that is to be overwritten is read: a copy would otherwise bring the heap's old bytes
 * into the object, where the object's own pages would keep what the application leaves alone. */
cl_int mapping_enqueue(const Request *request, cl_map_flags flags, View device,
                       const size_t extent[3], View *host) {
    cl_int status = check_flags(device.memory, flags);
    if (status != CL_SUCCESS)
        return status;
    Mapping *mapping = malloc(sizeof *mapping);
    if (!mapping)
        return CL_OUT_OF_HOST_MEMORY;
    *mapping = (Mapping){.holds = 1,
                         .device = device,
                         .extent = {extent[0], extent[1], extent[2]},
                         .is_written = flags != CL_MAP_READ};
    status = place(mapping);
    if (status == CL_SUCCESS)
        status = mapping->is_direct ? add_handover(request, mapping, &acquiring)
                                    : add_transfer(request, mapping, GPU_READ);
    *host = mapping->host;
    if (status == CL_SUCCESS)
        push(device.memory, mapping);
    else
        mapping_drop(mapping);
    return status; /* NOLINT(clang-analyzer-unix.Malloc): the last hold frees it */
}

cl_int clEnqueueUnmapMemObject(cl_command_queue queue, cl_mem memory, void *pointer,
                               cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
    Request request = {queue, CL_COMMAND_UNMAP_MEM_OBJECT, CL_FALSE, wait_count, wait_list, event};
    cl_int status = transfer_check(&request, memory, memory_is_valid);
    if (status != CL_SUCCESS)
        return status;
    Mapping *mapping = take(memory, pointer);
    if (!mapping)
        return CL_INVALID_VALUE;
    status = !mapping->is_written ? add_handover(&request, mapping, &forgetting)
             : mapping->is_direct ? add_handover(&request, mapping, &publishing)
                                  : add_transfer(&request, mapping, GPU_WRITE);
    if (status == CL_SUCCESS)
        mapping_drop(mapping);
    else
        push(memory, mapping);
    return status;
}
