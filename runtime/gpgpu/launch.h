/* A launch: a kernel in GPU memory, its arguments and its range. launcher.h runs them. */
#ifndef RUNTIME_GPGPU_LAUNCH_H
#define RUNTIME_GPGPU_LAUNCH_H

#include "backend/compiler.h"
#include "runtime/gpgpu/gpu.h"
#include "runtime/gpgpu/surface.h"

/* i915 resets a GPU that stays long in one batch, so a batch has at most this many waves. A wave is
 * as many work-groups as the GPU has threads for. */
enum { LAUNCH_BATCH_WAVES = 256 };

/* A program's variables in GPU memory. */
typedef struct LoadedVariables {
    const ProgramVariables *description;
    GpuBuffer *buffer;
    bool is_placed; /* its relocations are applied; for the thread that submits batches */
} LoadedVariables;

/* A kernel in GPU memory. */
typedef struct LoadedKernel {
    const Kernel *description;
    GpuBuffer *code;
    GpuBuffer *constant_data;   /* NULL if it has none */
    LoadedVariables *variables; /* its program's; NULL if that has none */
    bool prints, tags_pointers;
    bool is_internal;          /* the driver's own */
    uint64_t wave_nanoseconds; /* in its last batch, or 0; under the launcher's lock */
} LoadedKernel;

/* Dimensions that are not in use have size 1 and offset 0. */
typedef struct Range {
    uint32_t dimensions;
    uint32_t offset[3], global[3], local[3];
} Range;

typedef struct LaunchArgument {
    const uint8_t *value;   /* of an argument passed by value */
    GpuBuffer *buffer;      /* of a pointer or an image; NULL for a null pointer */
    const Surface *surface; /* of an image */
    uint32_t word;          /* an offset into `buffer` or local memory, or a sampler's bits */
    uint32_t start, end;    /* the bytes of `buffer` that a pointer may reach */
    GpuAccess access;
    bool is_also_read; /* of an image that is written */
} LaunchArgument;

/* Its maker sets the members that come before the launcher's, and zeros the rest. */
typedef struct Launch {
    LoadedKernel *kernel;
    const LaunchArgument *arguments;
    Range range;
    uint32_t local_memory_size; /* with the arguments' */
    /* A range that ends in smaller groups takes a launch for the groups of each size. */
    const Range *whole; /* NULL if `range` is all */
    uint32_t first_group[3];
    /* The shared buffers that it may reach through pointers in memory. */
    GpuBuffer *const *reachable;
    size_t reachable_count;

    /* Only launches of one owner share a batch, because a failure takes the later ones with it. */
    uintptr_t owner;
    /* The application will hear that what came before has succeeded, even if this one hangs. */
    bool follows_watched;

    /* The launcher's, until it has ended. */
    TAILQ_ENTRY(Launch) link;
    bool is_pending; /* some of its groups are in no batch yet */
    uint32_t next_group[3];
    unsigned unfinished_batches;
    uint64_t awaited_batch; /* how many had been submitted with its latest */
    pthread_cond_t *waiter;

    /* Once it has ended. */
    bool has_failed;
    char *failure;       /* why; NULL if it only went down with an earlier launch */
    uint64_t start, end; /* as thread_now tells the time */
    GpuBuffer *printed;  /* the printf buffer; NULL if the kernel does not print */
    uint32_t strings_address;
} Launch;

/* A buffer with these bytes, and zeros after them; NULL on failure. */
GpuBuffer *launch_upload(Gpu *gpu, Bytes bytes, size_t zeros);
/* The caller releases the buffer. */
bool launch_load_variables(Gpu *gpu, const ProgramVariables *description,
                           LoadedVariables *variables);

/* The variables, if they keep pointers and so have the program's constants too; else NULL. */
static inline LoadedVariables *launch_fixed_variables(const Launch *launch) {
    LoadedVariables *variables = launch->kernel->variables;
    return variables && variables->description->keep_pointers ? variables : NULL;
}

/* Leaves nothing to unload if it fails. */
bool launch_load_kernel(Gpu *gpu, const Kernel *description, LoadedKernel *kernel);
void launch_unload_kernel(LoadedKernel *kernel);

/* The arguments of a launch that have a buffer, in the order of their buffers and their starts. */
typedef struct Extents {
    const LaunchArgument **items;
    uint32_t count;
} Extents;

/* `room` has a place for each argument. */
Extents extents_sort(const Launch *launch, const LaunchArgument **room);
/* The bytes of the buffers, each counted once. */
uint64_t extents_footprint(Extents extents);
/* Whether a pointer that the launch's kernel may write through can reach a byte of another. */
bool extents_overlap(Extents extents, const Launch *launch);

/* Frees what the launcher has left in a launch that has ended, or never began. */
void launch_release(Launch *launch);

uint32_t range_group_threads(const Gpu *gpu);
/* The most work-items that a group of this kernel can have. */
uint32_t range_group_limit(const Gpu *gpu, const Kernel *kernel);
/* Sets `local` to divisors of `global`, for groups of at most `limit` work-items. */
void range_choose_local(Range *range, const Gpu *gpu, uint32_t simd_width, uint32_t limit);

enum { RANGE_MAX_PARTS = 8 };

/* Whether some groups at its edges are smaller than `local`. */
bool range_has_edges(const Range *range);
/* Fills `parts` with copies of the launch, each for the groups of one size. Returns how many. */
unsigned range_split(const Launch *launch, Launch parts[RANGE_MAX_PARTS]);

static inline uint32_t range_group_count(const Range *range, unsigned axis) {
    return range->global[axis] / range->local[axis] +
           (range->global[axis] % range->local[axis] != 0);
}

static inline uint32_t range_group_size(const Range *range) {
    return range->local[0] * range->local[1] * range->local[2];
}

#endif
