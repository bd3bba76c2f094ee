/* The steps that turn launches into the state and the commands of a batch. */
#ifndef RUNTIME_GPGPU_BATCH_H
#define RUNTIME_GPGPU_BATCH_H

#include "backend/payload_shape.h"
#include "runtime/gpgpu/launch.h"

enum { BATCH_MAX_WALKERS = 32 };

/* The GPU leaves timestamps here: before the first walker, and after each. */
typedef struct BatchReport {
    uint64_t marks[BATCH_MAX_WALKERS + 1];
} BatchReport;

/* A mark that the GPU has not reached. */
#define UNFINISHED UINT64_MAX

/* Both are coherent, and serve one batch after another. */
typedef struct BatchBuffers {
    GpuBuffer *commands; /* and the state after them */
    GpuBuffer *report;
} BatchBuffers;

/* A box of work-groups: part of a row, whole rows of one layer, or whole layers. Gen7's walker can
 * do no other, because after the end of a row or a layer it goes on at 0, not at its start. */
typedef struct GroupBox {
    uint32_t start[3], end[3];
    uint32_t count;
} GroupBox;

/* The largest box from `next` on with at most `limit` groups. Moves `next` past it. */
GroupBox range_take_box(const Range *range, uint32_t next[3], uint32_t limit);

/* What the commands so far have programmed, and left in the caches. */
typedef struct Pipeline {
    bool is_dirty; /* a walker has run since the last flush */
    bool has_slm;
    uint32_t preemption_mode;
    uint32_t curbe_registers; /* 0 if the front end must be set up anew */
    const GpuBuffer *scratch;
    uint32_t scratch_code;
    unsigned textures_since; /* the first walker after the last invalidation of textures */
} Pipeline;

/* One is written at a time. */
typedef struct Batch {
    Gpu *gpu;
    const GenTarget *target;
    /* Walkers run one at a time, so these work areas serve them all. */
    GpuBuffer *scratch, *private_memory, *generic_windows;

    BatchBuffers *buffers;
    Draft draft;
    Stream commands, state;
    Pipeline pipeline;
    const Launch *launches[BATCH_MAX_WALKERS];
    unsigned walker_count;

    /* The walker that is being added. */
    const Launch *launch;
    const Kernel *kernel;
    GroupBox groups;
    uint32_t threads;      /* in a group */
    uint32_t scratch_code; /* the size for each thread, as the target encodes it */
    /* The pointers in its constant data, and those that its variables start with. */
    bool patches_constants, patches_variables;
    /* In the state. */
    uint32_t descriptor_offset, payload_offset, payload_size;
} Batch;

void batch_release(BatchBuffers *buffers);

/* Whether a batch that has a walker has room for one of this launch. */
bool batch_has_room(const Batch *batch, const Launch *launch);
/* The first walker opens the batch, in `batch->buffers`. After a failure the batch is as it was,
 * but takes no more. */
bool batch_add(Batch *batch, Launch *launch, GroupBox groups, GpuError *error);
bool batch_execute(Batch *batch, GpuError *error);
/* Makes it ready for the next, whether or not it was executed. */
void batch_clear(Batch *batch);
void batch_free(Batch *batch);

static inline uint32_t launch_group_threads(const Launch *launch) {
    uint32_t width = launch->kernel->description->simd_width;
    return (range_group_size(&launch->range) + width - 1) / width;
}

size_t payload_size(const GenTarget *target, const Launch *launch);
void payload_put(Batch *batch);

size_t state_capacity(const GenTarget *target, const Launch *launch);
void state_put(Batch *batch);

/* Whether the walker that is being added could read from the texture cache what it should not. */
bool textures_are_stale(const Batch *batch);
bool textures_are_read(const Launch *launch);

/* For one walker, and the start and the end of a batch. */
size_t commands_capacity(const Launch *launch);
/* The walker's state is complete. */
void commands_put_walker(Batch *batch);
void commands_put_end(Batch *batch);

#endif
