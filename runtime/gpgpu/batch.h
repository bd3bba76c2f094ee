/* The steps that turn a launch into state and commands. */
#ifndef RUNTIME_GPGPU_BATCH_H
#define RUNTIME_GPGPU_BATCH_H

#include "runtime/gpgpu/launch.h"

/* The start of the state buffer, where the GPU and the relocations leave word for the CPU. */
typedef struct BatchReport {
    uint64_t start, end; /* timestamps; `end` stays UNFINISHED unless the whole kernel ran */
    uint64_t constant_data_address;
} BatchReport;

#define UNFINISHED UINT64_MAX

typedef struct Batch {
    const Launch *launch;
    const Kernel *kernel;
    const GenTarget *target;
    uint32_t threads;      /* in a group */
    uint32_t scratch_code; /* the size for each thread, as the target encodes it */
    Stream state, commands;
    /* In the state. */
    uint32_t descriptor_offset, payload_offset, payload_size;
} Batch;

/* In bytes: the constants that a group's threads share, and those that each has after them. */
typedef struct PayloadShape {
    uint32_t shared_size, thread_size;
} PayloadShape;

PayloadShape payload_shape(const GenTarget *target, const Kernel *kernel);
size_t payload_size(const Batch *batch);
void payload_put(Batch *batch);

size_t state_capacity(const Batch *batch);
void state_put(Batch *batch);

size_t commands_capacity(const Batch *batch);
/* The state is complete. */
void commands_put(Batch *batch);

#endif
