/* The commands that move bytes. Copies and fills are kernels. The CPU does reads and writes,
 * through a staging buffer where it may not touch the object itself. */
#include "runtime/api/transfer.h"

#include "runtime/api/allocation.h"
#include "runtime/api/mapping.h"

#include <stdlib.h>

/* A larger read waits its turn, or a queue of them could fill all their staging buffers at once. */
enum { EAGER_READ_LIMIT = 256 * 1024 };

static cl_int report_no_memory(cl_context context) {
    context_report(context, "cannot allocate GPU memory for a copy or a fill");
    return CL_MEM_OBJECT_ALLOCATION_FAILURE;
}

static void take_launches(Command *command, Blit *blit) {
    command->launches = blit->launches;
    command->launch_count = blit->count;
}

cl_int transfer_check(const Request *request, cl_mem memory, bool (*is_right_kind)(cl_mem)) {
    if (!object_is(request->queue, OBJECT_QUEUE))
        return CL_INVALID_COMMAND_QUEUE;
    if (!is_right_kind(memory))
        return CL_INVALID_MEM_OBJECT;
    if (memory->context != request->queue->context)
        return CL_INVALID_CONTEXT;
    cl_int status = queue_check(request);
    return status == CL_SUCCESS ? memory_check_acquired(memory) : status;
}

/* Reads and writes */

static bool access_near(Command *command, GpuError *error) {
    const HostTransfer *transfer = (HostTransfer *)command;
    Mapping *mapping = transfer->mapping;
    if (mapping && transfer->access == GPU_WRITE && !mapping_is_filled(mapping)) {
        command->launch_count = 0; /* there is nothing to write back */
        return true;
    }
    if (!view_access(transfer->near, transfer->access, transfer->host, transfer->extent, error))
        return false;
    if (mapping)
        mapping_set_filled(mapping);
    return true;
}

static void discard_host_transfer(Command *command) {
    HostTransfer *transfer = (HostTransfer *)command;
    if (!transfer->near.memory)
        gpu_release(transfer->near.buffer);
    mapping_drop(transfer->mapping);
    object_drop(transfer->allocation);
    object_drop(transfer->memory);
}

static void free_host_transfer(HostTransfer *transfer) {
    discard_host_transfer(&transfer->command);
    free(transfer);
}

static bool wait_turn(Command *command, GpuError *error) {
    (void)command, (void)error;
    return true;
}

static bool stage(HostTransfer *transfer, View object) {
    static const CommandOperations eager_read = {NULL, access_near, discard_host_transfer};
    static const CommandOperations large_read = {wait_turn, access_near, discard_host_transfer};
    cl_device_id device = transfer->memory->context->device;
    const size_t *extent = transfer->extent;
    GpuBuffer *staging = gpu_allocate(device->gpu, extent[0] * extent[1] * extent[2]);
    View near = transfer->near = view_packed((View){.buffer = staging}, extent);
    bool is_read = transfer->access == GPU_READ;
    if (!staging || !blit_copy(transfer->blit, device, is_read ? near : object,
                               is_read ? object : near, extent))
        return false;
    take_launches(&transfer->command, transfer->blit);
    if (is_read)
        transfer->command.operations = staging->size > EAGER_READ_LIMIT ? &large_read : &eager_read;
    return true;
}

cl_int transfer_create(GpuAccess access, View device, View host, const size_t extent[3],
                       HostTransfer **created) {
    static const CommandOperations operations = {.run = access_near,
                                                 .discard = discard_host_transfer};
    bool is_staged = !view_is_open_to_cpu(device) && extent[0] > 0;
    HostTransfer *transfer = calloc(1, sizeof *transfer + (is_staged ? sizeof(Blit) : 0));
    if (!transfer)
        return CL_OUT_OF_HOST_MEMORY;
    *transfer = (HostTransfer){.command.operations = &operations,
                               .memory = object_hold(device.memory),
                               .access = access,
                               .host = host,
                               .near = device,
                               .extent = {extent[0], extent[1], extent[2]}};
    if (is_staged && !stage(transfer, device)) {
        free_host_transfer(transfer);
        return report_no_memory(device.memory->context);
    }
    *created = transfer;
    return CL_SUCCESS;
}

cl_int transfer_with_host(const Request *request, GpuAccess access, View device, View host,
                          const size_t extent[3]) {
    if (!memory_allows_host(device.memory, access))
        return CL_INVALID_OPERATION;
    HostTransfer *transfer;
    cl_int status = transfer_create(access, device, host, extent, &transfer);
    if (status != CL_SUCCESS)
        return status;
    transfer->allocation = allocation_view(device.memory->context, host.pointer).memory;
    return queue_add(request, &transfer->command);
}

cl_int transfer_initialise(View device, View host, const size_t extent[3]) {
    cl_context context = device.memory->context;
    HostTransfer *transfer;
    cl_int status = transfer_create(GPU_WRITE, device, host, extent, &transfer);
    if (status != CL_SUCCESS)
        return status;
    Command *command = &transfer->command;
    GpuError error;
    if (!access_near(command, &error) ||
        (command->launch_count > 0 && !launcher_run(&context->device->launcher, command->launches,
                                                    command->launch_count, &error))) {
        context_report(context, "cannot fill a new image: %s", error.text);
        status = CL_OUT_OF_RESOURCES;
    }
    free_host_transfer(transfer);
    return status;
}

/* Copies and fills */

typedef struct DeviceTransfer {
    Command command;
    cl_mem to, from;
    Blit blit;
} DeviceTransfer;

static void discard_device_transfer(Command *command) {
    object_drop(((DeviceTransfer *)command)->to);
    object_drop(((DeviceTransfer *)command)->from);
}

/* Takes the transfer over, whether or not its launches could be planned. */
static cl_int add_device_transfer(const Request *request, DeviceTransfer *transfer, bool is_planned,
                                  cl_mem to, cl_mem from) {
    static const CommandOperations operations = {.discard = discard_device_transfer};
    if (!is_planned) {
        free(transfer);
        return report_no_memory(to->context);
    }
    transfer->command.operations = &operations;
    take_launches(&transfer->command, &transfer->blit);
    transfer->to = object_hold(to);
    transfer->from = object_hold(from);
    return queue_add(request, &transfer->command);
}

cl_int transfer_copy(const Request *request, View to, View from, const size_t extent[3]) {
    if (views_overlap(to, from, extent))
        return CL_MEM_COPY_OVERLAP;
    DeviceTransfer *transfer = calloc(1, sizeof *transfer);
    if (!transfer)
        return CL_OUT_OF_HOST_MEMORY;
    bool is_planned = blit_copy(&transfer->blit, to.memory->context->device, to, from, extent);
    return add_device_transfer(request, transfer, is_planned, to.memory, from.memory);
}

cl_int transfer_fill(const Request *request, View to, const size_t extent[3], const void *pattern,
                     size_t pattern_size) {
    DeviceTransfer *transfer = calloc(1, sizeof *transfer);
    if (!transfer)
        return CL_OUT_OF_HOST_MEMORY;
    bool is_planned =
        blit_fill(&transfer->blit, to.memory->context->device, to, extent, pattern, pattern_size);
    return add_device_transfer(request, transfer, is_planned, to.memory, NULL);
}

/* There is only one memory to migrate to. */
cl_int clEnqueueMigrateMemObjects(cl_command_queue queue, cl_uint count, const cl_mem *objects,
                                  cl_mem_migration_flags flags, cl_uint wait_count,
                                  const cl_event *wait_list, cl_event *event) {
    Request request = {queue, CL_COMMAND_MIGRATE_MEM_OBJECTS, CL_FALSE, wait_count, wait_list,
                       event};
    cl_int status = queue_check(&request);
    if (status != CL_SUCCESS)
        return status;
    if (count == 0 || !objects || (flags & ~TRANSFER_MIGRATION_FLAGS))
        return CL_INVALID_VALUE;
    for (cl_uint i = 0; i < count && status == CL_SUCCESS; i++)
        status = transfer_check(&request, objects[i], memory_is_valid);
    return status == CL_SUCCESS ? queue_add_marker(&request) : status;
}
