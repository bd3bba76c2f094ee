/* What the files over libdrm_intel share. The functions are those of GpuOperations. */
#ifndef RUNTIME_DRM_OBJECTS_H
#define RUNTIME_DRM_OBJECTS_H

#include "runtime/gpgpu/operations.h"

#include <intel_bufmgr.h>

typedef struct DrmGpu {
    Gpu gpu;
    int node;
    bool can_pin; /* since Linux 4.5 */
    drm_intel_bufmgr *manager;
    /* Each batch names this page first, so it takes address 0 and no buffer equals NULL. */
    drm_intel_bo *null_page;
    pthread_mutex_t context_lock;
    drm_intel_context *context;
} DrmGpu;

typedef struct DrmBuffer {
    GpuBuffer buffer;
    drm_intel_bo *object;
} DrmBuffer;

static inline drm_intel_bo *drm_object(const GpuBuffer *buffer) {
    return ((const DrmBuffer *)buffer)->object;
}

GpuBuffer *drm_allocate(Gpu *gpu, size_t size);
GpuBuffer *drm_wrap(Gpu *gpu, void *pages, size_t size);
GpuBuffer *drm_allocate_at(Gpu *gpu, void *pages, size_t size);
GpuBuffer *drm_import(Gpu *gpu, int descriptor, GpuError *error);
void drm_destroy(GpuBuffer *buffer);
bool drm_read(GpuBuffer *buffer, size_t offset, size_t size, void *to, GpuError *error);
bool drm_write(GpuBuffer *buffer, size_t offset, size_t size, const void *from, GpuError *error);
uint8_t *drm_map(GpuBuffer *buffer, GpuError *error);
void drm_unmap(GpuBuffer *buffer);
bool drm_acquire(GpuBuffer *buffer, GpuAccess access, GpuError *error);

/* libdrm asserts on more relocations than an eighth of the batch size that it is told, less two. */
enum { DRM_NOMINAL_BATCH_SIZE = 1 << 20, DRM_RELOCATION_LIMIT = DRM_NOMINAL_BATCH_SIZE / 8 - 2 };

/* Returns 0 or an errno. The caller holds the context's lock. */
int drm_submit(DrmGpu *gpu, const GpuBatch *batch);

#endif
