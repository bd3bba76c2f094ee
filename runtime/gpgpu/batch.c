/* Gathers walkers in a batch, finds the memory that they need, and hands the batch to the GPU. */
#include "runtime/gpgpu/batch.h"

#include "runtime/device_limits.h"

#include <string.h>

enum {
    /* Only a batch's first walker may take more than these. */
    COMMANDS_SIZE = 16 << 10,
    STATE_SIZE = 64 << 10, /* which is as far as a descriptor can point to a binding table */
    ADDRESS_SHARE = 4,     /* of the address space, a part in this many */

    SPARE_SIZE = GPU_PAGE_SIZE,
};

static size_t larger(size_t left, size_t right) {
    return left > right ? left : right;
}

static bool provide(Gpu *gpu, GpuBuffer **buffer, size_t size) {
    if (!*buffer || (*buffer)->size < size) {
        gpu_release(*buffer);
        *buffer = gpu_allocate_coherent(gpu, size);
    }
    return *buffer;
}

void batch_release(BatchBuffers *buffers) {
    gpu_release(buffers->commands);
    gpu_release(buffers->report);
    *buffers = (BatchBuffers){0};
}

static size_t added_footprint(const Batch *batch, const GpuBuffer *buffer) {
    return buffer && !draft_find(&batch->draft, buffer) ? buffer->size : 0;
}

bool batch_has_room(const Batch *batch, const Launch *launch) {
    const Kernel *kernel = launch->kernel->description;
    uint64_t footprint = batch->draft.footprint;
    for (uint32_t i = 0; i < kernel->argument_count; i++)
        footprint += added_footprint(batch, launch->arguments[i].buffer);
    for (size_t i = 0; i < launch->reachable_count; i++)
        footprint += added_footprint(batch, launch->reachable[i]);
    /* The variables of two programs may have come to want the same place. */
    const LoadedVariables *fixed = launch_fixed_variables(launch);
    if (fixed && !fixed->buffer->is_shared && !draft_find(&batch->draft, fixed->buffer))
        return false;
    return batch->walker_count < BATCH_MAX_WALKERS &&
           footprint <= gpu_address_space(batch->target) / ADDRESS_SHARE &&
           batch->commands.size + commands_capacity(launch) <= COMMANDS_SIZE &&
           batch->state.size + state_capacity(batch->target, launch) <= STATE_SIZE;
}

static bool open_batch(Batch *batch) {
    BatchBuffers *buffers = batch->buffers;
    size_t commands_size =
        round_up(larger(commands_capacity(batch->launch), COMMANDS_SIZE), GPU_PAGE_SIZE);
    size_t size = commands_size + larger(state_capacity(batch->target, batch->launch), STATE_SIZE);
    batch->commands = (Stream){batch->target, &batch->draft, .start = 0};
    batch->state = (Stream){batch->target, &batch->draft, .start = commands_size};
    batch->pipeline = (Pipeline){0};
    return provide(batch->gpu, &buffers->commands, size + SPARE_SIZE) &&
           provide(batch->gpu, &buffers->report, sizeof(BatchReport)) &&
           draft_open(&batch->draft, buffers->commands, size);
}

static bool grow(Gpu *gpu, GpuBuffer **area, uint64_t thread_size, const char *purpose,
                 GpuError *error) {
    const GenDevice *device = gpu->device; /* fused-off units may keep their ids */
    uint64_t size = thread_size * count_thread_ids(device, count_threads(device));
    if (size <= (*area ? (*area)->size : 0))
        return true;
    gpu_release(*area);
    *area = size <= INT32_MAX ? gpu_allocate(gpu, size) : NULL;
    return *area ||
           gpu_fail(error, "cannot allocate %llu bytes for %s", (unsigned long long)size, purpose);
}

static bool provide_work_areas(Batch *batch, GpuError *error) {
    const GenTarget *target = batch->target;
    const Kernel *kernel = batch->kernel;
    if (kernel->scratch_size > target->max_scratch_bytes)
        return gpu_fail(error, "it spills %u bytes, but a thread has room for %u",
                        kernel->scratch_size, target->max_scratch_bytes);
    bool needs_windows = batch->launch->kernel->tags_pointers;
    if (needs_windows && !batch->generic_windows)
        batch->generic_windows = gpu_allocate(batch->gpu, GENERIC_WINDOWS_SIZE);
    if (needs_windows && !batch->generic_windows)
        return gpu_fail(error, "cannot allocate GPU addresses for its generic pointers");
    uint32_t scratch = kernel->scratch_size > 0 ? target->min_scratch_bytes : 0;
    for (batch->scratch_code = 0; scratch < kernel->scratch_size; batch->scratch_code++)
        scratch += target->has_linear_scratch_size ? target->min_scratch_bytes : scratch;
    return grow(batch->gpu, &batch->scratch, scratch, "spilled registers", error) &&
           grow(batch->gpu, &batch->private_memory,
                (uint64_t)kernel->private_size * kernel->simd_width, "private memory", error);
}

static void name_variables(Batch *batch) {
    const LoadedVariables *variables = batch->launch->kernel->variables;
    const LoadedVariables *fixed = launch_fixed_variables(batch->launch);
    batch->patches_variables =
        fixed && !fixed->is_placed && !draft_find(&batch->draft, fixed->buffer);
    if (variables)
        draft_name(&batch->draft, variables->buffer, GPU_WRITE);
    GpuUse *use = fixed ? draft_find(&batch->draft, fixed->buffer) : NULL;
    if (use)
        use->is_pinned |= fixed->is_placed;
}

/* A kernel may store a pointer and follow it later, so after a launch's first batch its buffers
 * stay where they are. */
static void write_walker(Batch *batch) {
    const uint32_t *start = batch->groups.start;
    const GpuBuffer *constant_data = batch->launch->kernel->constant_data;
    Draft *draft = &batch->draft;
    batch->patches_constants =
        batch->kernel->relocation_count > 0 && !draft_find(draft, constant_data);
    draft->pins = start[0] > 0 || start[1] > 0 || start[2] > 0;
    name_variables(batch);
    for (size_t i = 0; i < batch->launch->reachable_count; i++)
        draft_name(draft, batch->launch->reachable[i], GPU_WRITE);
    state_put(batch);
    commands_put_walker(batch);
    GpuUse *report = draft_find(draft, batch->buffers->report);
    if (report)
        report->is_pinned = false;
    if (draft->footprint > gpu_address_space(batch->target))
        draft->failure = "its buffers do not fit into the GPU's address space";
}

static bool try_walker(Batch *batch, GpuError *error) {
    GpuBatch *listed = &batch->draft.batch;
    uint32_t commands_size = batch->commands.size, relocation_count = listed->relocation_count;
    uint32_t use_count = listed->use_count;
    Pipeline pipeline = batch->pipeline;
    write_walker(batch);
    const char *failure = batch->draft.failure;
    if (!failure)
        return true;
    batch->commands.size = commands_size;
    batch->pipeline = pipeline;
    listed->relocation_count = relocation_count;
    draft_keep_uses(&batch->draft, use_count);
    return gpu_fail(error, "cannot be launched: %s", failure);
}

bool batch_add(Batch *batch, Launch *launch, GroupBox groups, GpuError *error) {
    batch->launch = launch;
    batch->kernel = launch->kernel->description;
    batch->groups = groups;
    batch->threads = launch_group_threads(launch);
    if (!payload_can_be_loaded(batch->target, batch->kernel))
        return gpu_fail(error, "its arguments are too large for %s", batch->target->title);
    if (launch->kernel->prints && !launch->printed)
        launch->printed = gpu_allocate(batch->gpu, PRINTF_BUFFER_SIZE);
    if ((launch->kernel->prints && !launch->printed) ||
        (batch->walker_count == 0 && !open_batch(batch)))
        return gpu_fail(error, "cannot allocate GPU memory for its batch");
    if (!provide_work_areas(batch, error) || !try_walker(batch, error))
        return false;
    batch->launches[batch->walker_count++] = launch;
    return true;
}

bool batch_execute(Batch *batch, GpuError *error) {
    commands_put_end(batch);
    uint8_t *pages = batch->buffers->commands->pages;
    memcpy(pages, stream_at(&batch->commands, 0), batch->commands.size);
    memcpy(pages + batch->state.start, stream_at(&batch->state, 0), batch->state.size);
    BatchReport *report = (BatchReport *)batch->buffers->report->pages;
    for (unsigned i = 0; i <= batch->walker_count; i++)
        report->marks[i] = UNFINISHED;
    batch->draft.batch.size = batch->commands.size;
    if (batch->draft.failure)
        return gpu_fail(error, "cannot be launched: %s", batch->draft.failure);
    return batch->gpu->operations->execute(&batch->draft.batch, error);
}

void batch_clear(Batch *batch) {
    draft_clear(&batch->draft);
    batch->walker_count = 0;
}

void batch_free(Batch *batch) {
    draft_free(&batch->draft);
    gpu_release(batch->scratch);
    gpu_release(batch->private_memory);
    gpu_release(batch->generic_windows);
}
