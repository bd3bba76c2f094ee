/* The command that runs a kernel, with a snapshot of its arguments. */
#include "runtime/api/allocation.h"
#include "runtime/api/kernel.h"
#include "runtime/api/printf.h"
#include "runtime/api/queue.h"

#include <stdlib.h>
#include <string.h>

/* One allocation holds this and its four arrays. */
typedef struct Execution {
    Command command;
    cl_kernel kernel;
    Launch launch;
    Launch *parts;    /* that run in its place, if its groups have several sizes */
    cl_mem *held;     /* for each argument */
    Reach *reach;     /* NULL unless it follows pointers */
    cl_mem *declared; /* likewise: what it has said it uses of that */
    Extents extents;
    uint8_t *values;
    LaunchArgument arguments[];
} Execution;

static bool print_launch(const Launch *launch, GpuError *error) {
    GpuBuffer *printed = launch->printed;
    if (!printed)
        return true;
    const uint8_t *records = gpu_map(printed, error);
    if (!records || !gpu_acquire(printed, GPU_READ, error))
        return false;
    const LoadedVariables *fixed = launch_fixed_variables(launch);
    printf_flush(stdout, (Bytes){records, printed->size},
                 fixed ? fixed->description->start : launch->kernel->description->constant_data,
                 launch->strings_address);
    return true;
}

static bool print(Command *command, GpuError *error) {
    for (uint32_t i = 0; i < command->launch_count; i++)
        if (!print_launch(&command->launches[i], error))
            return false;
    return true;
}

static void discard(Command *command) {
    Execution *execution = (Execution *)command;
    for (uint32_t i = 0; i < execution->kernel->description->argument_count; i++)
        object_drop(execution->held[i]);
    reach_drop(execution->reach);
    allocations_drop(execution->declared);
    free(execution->parts);
    object_drop(execution->kernel);
}

/* The kernel may step it to anywhere in its allocation. */
static void capture_pointer(Execution *execution, uint32_t index) {
    cl_kernel kernel = execution->kernel;
    View view = allocation_view(kernel->program->context, kernel->arguments[index].pointer);
    LaunchArgument *captured = &execution->arguments[index];
    execution->held[index] = view.memory;
    captured->buffer = view.buffer;
    captured->word = view.offset;
    captured->end = view.memory ? view.memory->size : 0;
}

static void capture_argument(Execution *execution, uint32_t index) {
    const KernelArgument *parameter = &execution->kernel->description->arguments[index];
    const Argument *argument = &execution->kernel->arguments[index];
    LaunchArgument *captured = &execution->arguments[index];
    cl_mem memory = execution->held[index] = object_hold(argument->memory);
    if (parameter->kind == ARGUMENT_VALUE)
        captured->value = execution->values + argument->value_offset;
    captured->word = memory ? memory->offset : argument->sampler_bits;
    captured->start = captured->word - captured->word % SURFACE_BYTES_ALIGNMENT;
    captured->end = memory ? memory->offset + memory->size : 0;
    captured->buffer = memory ? memory->buffer : NULL;
    captured->surface = memory_is_image(memory) ? &memory->surface : NULL;
    captured->is_also_read = parameter->access_qualifier == CL_KERNEL_ARG_ACCESS_READ_WRITE;
    if (argument->pointer)
        capture_pointer(execution, index);
}

/* What it does to memory depends on the build that runs. */
static bool capture_uses(Execution *execution) {
    const Kernel *built = execution->launch.kernel->description;
    for (uint32_t i = 0; i < built->argument_count; i++)
        execution->arguments[i].access = built->arguments[i].is_only_read ? GPU_READ : GPU_WRITE;
    if (!built->follows_pointers)
        return true;
    cl_context context = execution->kernel->program->context;
    execution->declared = allocations_hold(context, &execution->kernel->indirect);
    Reach *reach = execution->reach = reach_take(context);
    execution->launch.reachable = reach ? reach->buffers : NULL;
    execution->launch.reachable_count = reach ? reach->count : 0;
    return reach && execution->declared;
}

static Execution *capture(cl_kernel kernel, const Range *range) {
    static const CommandOperations operations = {.conclude = print, .discard = discard};
    uint32_t count = kernel->description->argument_count;
    Execution *execution =
        calloc(1, sizeof *execution + kernel->values_size +
                      count * (sizeof(LaunchArgument) + sizeof(cl_mem) + sizeof(LaunchArgument *)));
    if (!execution)
        return NULL;
    execution->command =
        (Command){&operations, kernel->description->name, &execution->launch, .launch_count = 1};
    execution->kernel = object_hold(kernel);
    execution->held = (cl_mem *)(execution->arguments + count);
    const LaunchArgument **sorted = (const LaunchArgument **)(execution->held + count);
    execution->values = memcpy((void *)(sorted + count), kernel->values, kernel->values_size);
    for (uint32_t i = 0; i < count; i++)
        capture_argument(execution, i);
    execution->launch = (Launch){
        .kernel = kernel->loaded,
        .arguments = execution->arguments,
        .range = *range,
    };
    execution->extents = extents_sort(&execution->launch, sorted);
    return execution;
}

static cl_int place_local_memory(Execution *execution) {
    const Kernel *description = execution->launch.kernel->description;
    cl_context context = execution->kernel->program->context;
    cl_ulong needed =
        kernel_lay_out_local_memory(execution->kernel, description, execution->arguments);
    uint32_t available = context->device->target->local_memory_bytes;
    execution->launch.local_memory_size = needed;
    if (needed <= available)
        return CL_SUCCESS;
    context_report(context, "kernel %s: needs %llu bytes of local memory, but a group has %u",
                   description->name, (unsigned long long)needed, available);
    return CL_OUT_OF_RESOURCES;
}

static cl_int split(Execution *execution) {
    execution->parts = malloc(RANGE_MAX_PARTS * sizeof *execution->parts);
    if (!execution->parts)
        return CL_OUT_OF_HOST_MEMORY;
    execution->command.launches = execution->parts;
    execution->command.launch_count = range_split(&execution->launch, execution->parts);
    return CL_SUCCESS;
}

static cl_int prepare(Execution *execution) {
    cl_kernel kernel = execution->kernel;
    cl_context context = kernel->program->context;
    uint64_t size = extents_footprint(execution->extents);
    uint64_t space = gpu_address_space(context->device->target);
    if (size >= space) {
        context_report(context,
                       "kernel %s: its arguments lie in %llu MiB of memory, but one launch can "
                       "reach less than %llu MiB",
                       kernel->description->name, (unsigned long long)(size >> 20),
                       (unsigned long long)(space >> 20));
        return CL_MEM_OBJECT_ALLOCATION_FAILURE;
    }
    Launch *launch = &execution->launch;
    if (!program_fit_launch(kernel->program, launch, execution->extents))
        return CL_OUT_OF_RESOURCES;
    if (!capture_uses(execution))
        return CL_OUT_OF_HOST_MEMORY;
    cl_int status = place_local_memory(execution);
    return status == CL_SUCCESS && range_has_edges(&launch->range) ? split(execution) : status;
}

static cl_int submit(const Request *request, Execution *execution) {
    cl_int status = execution ? prepare(execution) : CL_OUT_OF_HOST_MEMORY;
    if (status == CL_SUCCESS)
        return queue_add(request, &execution->command);
    if (execution)
        worker_discard(&execution->command);
    free(execution);
    return status;
}

static bool is_released(cl_context context, const Argument *argument) {
    if (argument->pointer)
        return !allocation_find(context, argument->pointer).memory;
    return argument->memory && (!context_has_member(context, argument->memory, OBJECT_MEMORY) ||
                                argument->memory->serial != argument->memory_serial);
}

static cl_int check_arguments(cl_kernel kernel) {
    cl_context context = kernel->program->context;
    for (uint32_t i = 0; i < kernel->description->argument_count; i++) {
        const Argument *argument = &kernel->arguments[i];
        if (!argument->is_set)
            return CL_INVALID_KERNEL_ARGS;
        if (is_released(context, argument)) {
            context_report(context, "kernel %s: argument %u has been released",
                           kernel->description->name, i);
            return CL_INVALID_KERNEL_ARGS;
        }
        cl_int status = argument->memory ? memory_check_acquired(argument->memory) : CL_SUCCESS;
        if (status != CL_SUCCESS)
            return status;
    }
    return CL_SUCCESS;
}

static cl_int take_global(Range *range, cl_uint dimensions, const size_t *offset,
                          const size_t *global) {
    if (dimensions < 1 || dimensions > 3)
        return CL_INVALID_WORK_DIMENSION;
    static const size_t nothing[3]; /* since OpenCL 2.1 no sizes are an empty range */
    global = global ? global : nothing;
    *range = (Range){dimensions, .global = {1, 1, 1}, .local = {1, 1, 1}};
    for (cl_uint i = 0; i < dimensions; i++) {
        if (global[i] > UINT32_MAX)
            return CL_INVALID_GLOBAL_WORK_SIZE;
        if (offset && offset[i] > UINT32_MAX - global[i])
            return CL_INVALID_GLOBAL_OFFSET;
        range->global[i] = global[i];
        range->offset[i] = offset ? offset[i] : 0;
    }
    return CL_SUCCESS;
}

/* One dimension may hold a whole group, so a size too large for it is too large for the group. */
static cl_int take_local(Range *range, cl_kernel kernel, const size_t *local) {
    const uint32_t *required = kernel->description->required_group_size;
    if (!local && required[0] == 0) {
        range_choose_local(range, kernel->program->context->device->gpu,
                           kernel->description->simd_width, kernel->group_limit);
        return CL_SUCCESS;
    }
    for (cl_uint i = 0; i < range->dimensions; i++) {
        size_t size = local ? local[i] : required[i];
        if (size == 0 || size > kernel->group_limit)
            return CL_INVALID_WORK_GROUP_SIZE;
        range->local[i] = size;
    }
    if (range_group_size(range) > kernel->group_limit ||
        (range_has_edges(range) && !kernel->description->allows_edge_groups) ||
        (required[0] && memcmp(required, range->local, sizeof range->local) != 0))
        return CL_INVALID_WORK_GROUP_SIZE;
    return CL_SUCCESS;
}

/* Checks all but the local size. */
static cl_int take_launch(const Request *request, cl_kernel kernel, cl_uint dimensions,
                          const size_t *offset, const size_t *global, Range *range) {
    cl_int status = queue_check(request);
    if (status != CL_SUCCESS)
        return status;
    if (!object_is(kernel, OBJECT_KERNEL))
        return CL_INVALID_KERNEL;
    if (kernel->program->context != request->queue->context)
        return CL_INVALID_CONTEXT;
    status = take_global(range, dimensions, offset, global);
    return status == CL_SUCCESS ? check_arguments(kernel) : status;
}

static bool is_empty(const Range *range) {
    return range->global[0] == 0 || range->global[1] == 0 || range->global[2] == 0;
}

static cl_int enqueue(const Request *request, cl_kernel kernel, cl_uint dimensions,
                      const size_t *offset, const size_t *global, const size_t *local) {
    Range range;
    cl_int status = take_launch(request, kernel, dimensions, offset, global, &range);
    if (status != CL_SUCCESS)
        return status;
    if (is_empty(&range))
        return queue_add_marker(request);
    status = take_local(&range, kernel, local);
    return status == CL_SUCCESS ? submit(request, capture(kernel, &range)) : status;
}

cl_int clEnqueueNDRangeKernel(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions,
                              const size_t *offset, const size_t *global, const size_t *local,
                              cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
    Request request = {queue, CL_COMMAND_NDRANGE_KERNEL, CL_FALSE, wait_count, wait_list, event};
    return enqueue(&request, kernel, dimensions, offset, global, local);
}

cl_int clEnqueueTask(cl_command_queue queue, cl_kernel kernel, cl_uint wait_count,
                     const cl_event *wait_list, cl_event *event) {
    static const size_t one = 1;
    Request request = {queue, CL_COMMAND_TASK, CL_FALSE, wait_count, wait_list, event};
    return enqueue(&request, kernel, 1, NULL, &one, &one);
}

cl_int clGetKernelSuggestedLocalWorkSizeKHR(cl_command_queue queue, cl_kernel kernel,
                                            cl_uint dimensions, const size_t *offset,
                                            const size_t *global, size_t *local) {
    Range range;
    cl_int status =
        take_launch(&(Request){.queue = queue}, kernel, dimensions, offset, global, &range);
    if (status != CL_SUCCESS)
        return status;
    if (is_empty(&range))
        return CL_INVALID_GLOBAL_WORK_SIZE;
    status = local ? take_local(&range, kernel, NULL) : CL_INVALID_VALUE;
    for (cl_uint i = 0; status == CL_SUCCESS && i < dimensions; i++)
        local[i] = range.local[i];
    return status;
}
