/* What libdrm_intel and the simulator each provide, below gpu.h and the launcher. */
#ifndef RUNTIME_GPGPU_OPERATIONS_H
#define RUNTIME_GPGPU_OPERATIONS_H

#include "runtime/gpgpu/gpu.h"

/* A buffer that a batch names. */
typedef struct GpuUse {
    GpuBuffer *buffer;
    bool is_written;
    bool is_pinned; /* it must lie at the buffer's `address` */
} GpuUse;

/* The dword at `offset` in the batch's buffer is to hold the address of a use, plus `delta`. Where
 * the GPU's addresses are wide, the dword after it is overwritten too. */
typedef struct GpuRelocation {
    uint32_t offset, delta, use;
} GpuRelocation;

/* The first use is the batch's own buffer. That is coherent, begins with `size` bytes of commands,
 * and leaves its last eight bytes unused. */
typedef struct GpuBatch {
    uint32_t size;
    GpuUse *uses;
    GpuRelocation *relocations;
    uint32_t use_count, relocation_count;
} GpuBatch;

struct GpuOperations {
    /* These return NULL on failure. `import` sets the size, the tiling and the identity. */
    GpuBuffer *(*allocate)(Gpu *gpu, size_t size);
    GpuBuffer *(*wrap)(Gpu *gpu, void *pages, size_t size);
    /* Puts a coherent mapping of new memory in the place of these pages. */
    GpuBuffer *(*allocate_at)(Gpu *gpu, void *pages, size_t size);
    GpuBuffer *(*import)(Gpu *gpu, int descriptor, GpuError *error);
    void (*destroy)(GpuBuffer *buffer);

    /* Only `acquire` is asked of a wrapped buffer. */
    bool (*read)(GpuBuffer *buffer, size_t offset, size_t size, void *to, GpuError *error);
    bool (*write)(GpuBuffer *buffer, size_t offset, size_t size, const void *from, GpuError *error);
    uint8_t *(*map)(GpuBuffer *buffer, GpuError *error);
    void (*unmap)(GpuBuffer *buffer);
    bool (*acquire)(GpuBuffer *buffer, GpuAccess access, GpuError *error);

    /* Queues a batch, and sets the address of each buffer that it uses. Batches run in order, one
     * after the other. Only one thread calls this. */
    bool (*execute)(const GpuBatch *batch, GpuError *error);
    /* Both take a batch's own buffer. The first sets `is_faulty` if it knows of a fault, which may
     * lie after the batch's last mark. The second says why the batch failed, and prepares for the
     * next one. */
    bool (*wait)(GpuBuffer *batch, bool *is_faulty, GpuError *error);
    void (*recover)(GpuBuffer *batch, GpuError *error);

    void (*close)(Gpu *gpu);
};

/* Describes a GPU that has all the units of its model, at a nominal clock and of the last
 * stepping. */
void gpu_start(Gpu *gpu, const GpuOperations *operations, const GenDevice *device);

/* Zeroed pages of the process, at addresses that kernels can reach; or NULL. */
uint8_t *shared_pages_take(Gpu *gpu, size_t size);
void shared_pages_return(Gpu *gpu, uint8_t *pages, size_t size);

#endif
