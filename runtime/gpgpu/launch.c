/* Finds the memory that a launch needs, submits its batch, and reads what the GPU reports. */
#include "runtime/gpgpu/batch.h"

#include <string.h>

void launcher_start(Launcher *launcher, Gpu *gpu) {
    *launcher = (Launcher){.gpu = gpu};
    pthread_mutex_init(&launcher->lock, NULL);
}

void launcher_stop(Launcher *launcher) {
    gpu_release(launcher->scratch);
    gpu_release(launcher->private_memory);
    pthread_mutex_destroy(&launcher->lock);
}

static GpuBuffer *upload(Gpu *gpu, Bytes bytes, size_t zeros) {
    GpuBuffer *buffer = gpu->operations->allocate(gpu, bytes.size + zeros);
    if (buffer)
        memset(bytes.size ? mempcpy(buffer->data, bytes.data, bytes.size) : buffer->data, 0, zeros);
    return buffer;
}

bool launch_load_kernel(Gpu *gpu, const Kernel *description, LoadedKernel *kernel) {
    bool has_constants = description->constant_data.size > 0;
    *kernel = (LoadedKernel){
        .description = description,
        .code = upload(gpu, description->code, gpu->device->target->code_padding_bytes),
        .constant_data = has_constants ? upload(gpu, description->constant_data, 0) : NULL,
    };
    return kernel->code && (kernel->constant_data || !has_constants);
}

void launch_unload_kernel(LoadedKernel *kernel) {
    gpu_release(kernel->code);
    gpu_release(kernel->constant_data);
}

/* Thread ids index the work areas, and leave gaps for units that a device may not have. */
static uint32_t count_thread_ids(const GenDevice *device) {
    const GenTarget *target = device->target;
    uint32_t subslices = target->scratch_subslices_per_slice * device->slices;
    uint32_t ids = target->scratch_ids_per_subslice;
    return (subslices ? subslices : device->subslices) *
           (ids ? ids : device->eus_per_subslice * device->threads_per_eu);
}

static bool grow(Gpu *gpu, GpuBuffer **area, uint64_t thread_size, const char *purpose,
                 GpuError *error) {
    uint64_t size = thread_size * count_thread_ids(gpu->device);
    if (size <= (*area ? (*area)->size : 0))
        return true;
    gpu_release(*area);
    *area = size <= INT32_MAX ? gpu->operations->allocate(gpu, size) : NULL;
    return *area ||
           gpu_fail(error, "cannot allocate %llu bytes for %s", (unsigned long long)size, purpose);
}

static bool provide_work_areas(Batch *batch, GpuError *error) {
    const GenTarget *target = batch->target;
    const Kernel *kernel = batch->kernel;
    Launcher *launcher = batch->launch->launcher;
    if (kernel->scratch_size > target->max_scratch_bytes)
        return gpu_fail(error, "it spills %u bytes, but a thread has room for %u",
                        kernel->scratch_size, target->max_scratch_bytes);
    uint32_t scratch = kernel->scratch_size > 0 ? target->min_scratch_bytes : 0;
    for (; scratch < kernel->scratch_size; batch->scratch_code++)
        scratch += target->has_linear_scratch_size ? target->min_scratch_bytes : scratch;
    return grow(launcher->gpu, &launcher->scratch, scratch, "spilled registers", error) &&
           grow(launcher->gpu, &launcher->private_memory,
                (uint64_t)kernel->private_size * kernel->simd_width, "private memory", error);
}

static bool prints(const Kernel *kernel) {
    for (uint32_t i = 0; i < kernel->payload_count; i++)
        if (kernel->payload[i].kind == PAYLOAD_PRINTF_BUFFER)
            return true;
    return false;
}

static bool allocate_buffers(Launch *launch, Batch *batch) {
    Gpu *gpu = launch->launcher->gpu;
    if (prints(batch->kernel)) {
        launch->printed = upload(gpu, (Bytes){0}, PRINTF_BUFFER_SIZE);
        if (!launch->printed)
            return false;
    }
    bool is_allocated = stream_open(&batch->state, gpu, state_capacity(batch)) &&
                        stream_open(&batch->commands, gpu, commands_capacity(batch));
    launch->state = batch->state.buffer;
    launch->commands = batch->commands.buffer;
    return is_allocated;
}

static bool write_and_execute(Batch *batch, GpuError *error) {
    state_put(batch);
    commands_put(batch);
    const char *failure = batch->state.failure ? batch->state.failure : batch->commands.failure;
    if (failure)
        return gpu_fail(error, "cannot be launched: %s", failure);
    GpuBuffer *commands = batch->commands.buffer;
    return commands->gpu->operations->execute(commands, batch->commands.size, error);
}

bool launch_submit(Launch *launch, GpuError *error) {
    Launcher *launcher = launch->launcher;
    const Kernel *kernel = launch->kernel->description;
    Batch batch = {
        .launch = launch,
        .kernel = kernel,
        .target = launcher->gpu->device->target,
        .threads = (range_group_size(&launch->range) + kernel->simd_width - 1) / kernel->simd_width,
    };
    uint32_t thread_size = payload_shape(batch.target, kernel).thread_size;
    if (thread_size > batch.target->max_thread_constants * batch.target->register_bytes)
        return gpu_fail(error, "its arguments are too large for %s", batch.target->title);
    if (!allocate_buffers(launch, &batch))
        return gpu_fail(error, "cannot allocate GPU memory for its batch");
    pthread_mutex_lock(&launcher->lock);
    bool is_submitted = provide_work_areas(&batch, error) && write_and_execute(&batch, error);
    pthread_mutex_unlock(&launcher->lock);
    return is_submitted;
}

bool launch_is_running(const Launch *launch) {
    return launch->launcher->gpu->operations->is_busy(launch->state);
}

static uint64_t elapsed_nanoseconds(const BatchReport *report, const GenTarget *target) {
    uint64_t ticks = (report->end - report->start) % ((uint64_t)1 << GEN_TIMESTAMP_BITS);
    return (uint64_t)((double)ticks * 1e9 / target->timestamp_hz);
}

bool launch_wait(Launch *launch, GpuError *error) {
    Launcher *launcher = launch->launcher;
    Gpu *gpu = launcher->gpu;
    if (!gpu->operations->acquire(launch->state, GPU_READ, error))
        return false;
    const BatchReport *report = (const BatchReport *)launch->state->data;
    if (report->end == UNFINISHED) {
        pthread_mutex_lock(&launcher->lock);
        gpu->operations->recover(gpu, error);
        pthread_mutex_unlock(&launcher->lock);
        return false;
    }
    launch->nanoseconds = elapsed_nanoseconds(report, gpu->device->target);
    launch->constant_data_address = report->constant_data_address;
    return !launch->printed || gpu->operations->acquire(launch->printed, GPU_READ, error);
}

void launch_release(Launch *launch) {
    gpu_release(launch->commands);
    gpu_release(launch->state);
    gpu_release(launch->printed);
}
