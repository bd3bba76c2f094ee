/* Writes a walker's state. That of a batch is both its surface heap and its dynamic heap. */
#include "runtime/gpgpu/batch.h"

enum {
    FIXED_STATE_SIZE = 384,     /* for the descriptor, and alignment */
    SAMPLERS_STATE_SIZE = 2048, /* with their border colour, and alignment */
    SURFACE_STATE_SIZE = GEN_SURFACE_STATE_MAX_DWORDS * sizeof(uint32_t),
};

typedef struct Bindings {
    uint32_t slots, surfaces;
    bool has_images;
} Bindings;

static Bindings count_bindings(const GenTarget *target, const Kernel *kernel) {
    Bindings count = {0};
    if (!target->has_stateless_gathers)
        count = (Bindings){KERNEL_FLAT_SLOT + 1, 1};
    for (uint32_t i = 0; i < kernel->argument_count; i++) {
        const KernelArgument *argument = &kernel->arguments[i];
        if (argument->kind != ARGUMENT_IMAGE && !kernel_binds_buffer(argument))
            continue;
        count.slots = argument->slot < count.slots ? count.slots : argument->slot + 1;
        count.surfaces++;
        count.has_images |= argument->kind == ARGUMENT_IMAGE;
    }
    return count;
}

size_t state_capacity(const GenTarget *target, const Launch *launch) {
    Bindings count = count_bindings(target, launch->kernel->description);
    return FIXED_STATE_SIZE + payload_size(target, launch) + count.slots * sizeof(uint32_t) +
           (size_t)count.surfaces * SURFACE_STATE_SIZE +
           (count.has_images ? SAMPLERS_STATE_SIZE : 0);
}

static uint32_t put_bindings(Batch *batch, uint32_t slots) {
    const Kernel *kernel = batch->kernel;
    Stream *state = &batch->state;
    uint32_t table = stream_reserve(state, slots * sizeof(uint32_t), GEN_BINDING_TABLE_ALIGNMENT);
    for (uint32_t i = 0; i < kernel->argument_count; i++) {
        const LaunchArgument *given = &batch->launch->arguments[i];
        uint32_t slot = kernel->arguments[i].slot;
        if (given->surface)
            stream_at(state, table)[slot] =
                surface_put(state, given->surface, given->buffer, given->word, given->access);
        else if (kernel_binds_buffer(&kernel->arguments[i]))
            stream_at(state, table)[slot] =
                surface_put_bytes(state, given->buffer, given->start, given->end, given->access);
    }
    if (!batch->target->has_stateless_gathers)
        stream_at(state, table)[KERNEL_FLAT_SLOT] = surface_put_flat(state);
    return table;
}

static uint32_t put_samplers(Batch *batch) {
    const Kernel *kernel = batch->kernel;
    uint32_t samplers[KERNEL_MAX_SAMPLERS] = {0};
    for (uint32_t i = 0; i < kernel->sampler_count; i++)
        samplers[kernel->samplers[i].slot] = kernel->samplers[i].bits;
    for (uint32_t i = 0; i < kernel->argument_count; i++)
        if (kernel->arguments[i].kind == ARGUMENT_SAMPLER)
            samplers[kernel->arguments[i].slot] = batch->launch->arguments[i].word;
    unsigned count = KERNEL_MAX_SAMPLERS;
    while (count > 0 && samplers[count - 1] == 0)
        count--;
    /* An invalid literal may be all zeros, and still be used. */
    return surface_put_samplers(&batch->state, samplers,
                                count > kernel->sampler_count ? count : kernel->sampler_count);
}

/* The size is a power of two on every part. */
static uint32_t encode_slm_size(const GenTarget *target, uint32_t size) {
    uint32_t doublings = 0;
    if (size == 0)
        return 0;
    while (target->slm_unit << doublings < size)
        doublings++;
    return target->has_log_slm_size ? doublings + 1 : 1U << doublings;
}

void state_put(Batch *batch) {
    const GenTarget *target = batch->target;
    PayloadShape shape = payload_shape(target, batch->kernel);
    GenInterfaceDescriptor descriptor = {
        .thread_registers = shape.thread_size / target->register_bytes,
        .cross_thread_registers = shape.shared_size / target->register_bytes,
        .threads = batch->threads,
        .slm_size = encode_slm_size(target, batch->launch->local_memory_size),
        .barrier = batch->kernel->uses_barrier,
    };
    Bindings count = count_bindings(target, batch->kernel);
    if (count.slots > 0)
        descriptor.binding_table = put_bindings(batch, count.slots);
    if (count.has_images)
        descriptor.samplers = put_samplers(batch);
    payload_put(batch);
    stream_reserve(&batch->state, 0, target->constant_alignment);
    batch->descriptor_offset = STREAM_PUT(&batch->state, interface_descriptor, &descriptor);
    stream_relocate(&batch->state, batch->descriptor_offset,
                    gen_interface_descriptor_kernel_dword(target), batch->launch->kernel->code,
                    GPU_READ);
    stream_reserve(&batch->state, 0, target->constant_alignment);
}
