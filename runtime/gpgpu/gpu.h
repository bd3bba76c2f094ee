/* The GPU and its memory, whether libdrm_intel or the simulator stands behind them.
 *
 * A buffer is only memory. It gets a GPU address when a batch names it, and a place in the process
 * when it is mapped. Any thread may call these functions. */
#ifndef RUNTIME_GPGPU_GPU_H
#define RUNTIME_GPGPU_GPU_H

#include "generated/targets.h"

#include <pthread.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/queue.h>

enum { GPU_VENDOR_ID = 0x8086, GPU_PAGE_SIZE = 4096, GPU_CACHE_LINE_SIZE = 64 };

/* Real programs read four bytes where fewer are left, and a surface drops such an element whole. */
enum { GPU_PADDING = 3 };

typedef struct Gpu Gpu;
typedef struct GpuOperations GpuOperations;

typedef struct GpuError {
    char text[768];
} GpuError;

typedef enum { GPU_READ, GPU_WRITE } GpuAccess;
typedef enum { GPU_LINEAR, GPU_TILED_X, GPU_TILED_Y } GpuTiling;

typedef enum {
    GPU_BUFFER_OWN,
    GPU_BUFFER_COHERENT, /* the CPU and the GPU see each other's writes; the CPU reads it slowly */
    GPU_BUFFER_WRAPPED,
    GPU_BUFFER_IMPORTED,
} GpuBufferKind;

typedef struct GpuBuffer {
    Gpu *gpu;
    GpuBufferKind kind;
    size_t size;
    size_t padding;   /* bytes after those that are its own too */
    GpuTiling tiling; /* what the exporter of an imported buffer told i915 */
    bool is_shared;   /* its `pages` stay mapped, and are its address in every batch */

    /* For the one thread that submits batches. */
    uint64_t address; /* in the last batch that named it */
    uint32_t use;     /* its place among the uses of the last batch that named it */

    /* Under the GPU's lock. */
    unsigned references, map_count;
    uint8_t *pages; /* NULL while it has no mapping */
    TAILQ_ENTRY(GpuBuffer) idle_link;
    LIST_ENTRY(GpuBuffer) import_link;
    uint64_t identity[2]; /* of an imported buffer's memory */
} GpuBuffer;

typedef struct PciAddress {
    uint16_t domain;
    uint8_t bus, device, function;
} PciAddress;

struct Gpu {
    const GpuOperations *operations;
    const GenDevice *device;
    char location[32]; /* the render node */
    PciAddress pci_address;
    bool is_simulated;
    bool can_share;
    uint32_t revision; /* the stepping, as PCI gives it */
    uint32_t eu_count;
    uint32_t megahertz;
    uint32_t timestamp_hz;

    pthread_mutex_t lock;
    TAILQ_HEAD(, GpuBuffer) idle_mappings; /* kept in case they are wanted again, oldest first */
    unsigned idle_mapping_count;
    LIST_HEAD(, GpuBuffer) imports;
    uint64_t *shared_pages; /* a bit for each page that is taken; NULL until one is */
};

/* These return NULL, and say why, if there is no such GPU or it is unusable. */
Gpu *gpu_open_hardware(GpuError *error);
Gpu *gpu_open_simulator(const char *part, GpuError *error);
/* Simulates the same device as another. */
Gpu *gpu_open_twin(const Gpu *original, GpuError *error);
void gpu_close(Gpu *gpu);

/* Each of these gives a buffer with one reference, or NULL. A new buffer reads as zeros. */
GpuBuffer *gpu_allocate(Gpu *gpu, size_t size);
/* It has GPU_PADDING. */
GpuBuffer *gpu_allocate_padded(Gpu *gpu, size_t size);
/* Its `pages` stay mapped, and need no gpu_acquire. */
GpuBuffer *gpu_allocate_coherent(Gpu *gpu, size_t size);
/* Shares whole pages of the process, if this GPU is as fast on them as on its own memory. */
GpuBuffer *gpu_wrap(Gpu *gpu, void *pages, size_t size);
/* Shares a dma-buf, whose descriptor stays the caller's. The same memory gives the same buffer.
 * i915 orders batches that name it with the work of its other users. */
GpuBuffer *gpu_import(Gpu *gpu, int descriptor, GpuError *error);
/* Memory whose pointers mean the same to the CPU and to kernels, if the GPU `can_share`. Both see
 * the same bytes whenever no batch uses it. Unless it is for the CPU, the CPU may be slow on it. */
GpuBuffer *gpu_share(Gpu *gpu, size_t size, bool is_for_cpu, GpuError *error);

GpuBuffer *gpu_hold(GpuBuffer *buffer);
/* Does nothing with NULL. Batches that were executed before may still be using it. */
void gpu_release(GpuBuffer *buffer);

/* These wait for the batches that are in their way, and touch only the range. They need no mapping,
 * and move bytes as they lie, whatever the tiling. */
bool gpu_read(GpuBuffer *buffer, size_t offset, size_t size, void *to, GpuError *error);
bool gpu_write(GpuBuffer *buffer, size_t offset, size_t size, const void *from, GpuError *error);

/* Gives the page-aligned start of all its bytes, or NULL, and does not wait. The pointer is the
 * same, and valid, until each gpu_map has had its gpu_unmap or the buffer is freed. */
uint8_t *gpu_map(GpuBuffer *buffer, GpuError *error);
void gpu_unmap(GpuBuffer *buffer);
/* Waits for the batches that are in the way, and makes the mapping coherent until the next batch.
 * Where the GPU does not share the CPU's cache, that flushes the whole buffer. */
bool gpu_acquire(GpuBuffer *buffer, GpuAccess access, GpuError *error);

/* Writes the text and returns false. */
bool gpu_fail(GpuError *error, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* The bytes that both the GPU and a kernel's pointers can reach, in one batch. */
uint64_t gpu_address_space(const GenTarget *target);

static inline uint32_t gpu_thread_count(const Gpu *gpu) {
    return gpu->eu_count * gpu->device->threads_per_eu;
}

static inline size_t round_up(size_t value, size_t unit) {
    return (value + unit - 1) / unit * unit;
}

#endif
