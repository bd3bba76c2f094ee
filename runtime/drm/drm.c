/* A GPU behind libdrm_intel: its hardware context, and the life of a batch in it. */
#include "runtime/drm/drm.h"

#include "runtime/drm/objects.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

/* The kernel bans a context that hangs the GPU too often. Batches depend on nothing in it. */
static void replace_context(DrmGpu *gpu) {
    drm_intel_context *fresh = drm_intel_gem_context_create(gpu->manager);
    if (fresh) {
        drm_intel_gem_context_destroy(gpu->context);
        gpu->context = fresh;
    }
}

static bool execute(const GpuBatch *batch, GpuError *error) {
    DrmGpu *gpu = (DrmGpu *)batch->uses[0].buffer->gpu;
    pthread_mutex_lock(&gpu->context_lock);
    int code = drm_submit(gpu, batch);
    if (code == EIO)
        replace_context(gpu);
    pthread_mutex_unlock(&gpu->context_lock);
    errno = code;
    return code == 0 || gpu_fail(error, "i915 refused the batch: %m%s",
                                 code == EIO ? " (the GPU has hung)" : "");
}

static bool wait_for(GpuBuffer *batch, bool *is_faulty, GpuError *error) {
    *is_faulty = false; /* asking would take another call */
    errno = -drm_intel_gem_bo_wait(drm_object(batch), -1);
    return errno == 0 || gpu_fail(error, "cannot wait for the GPU: %m");
}

static void recover(GpuBuffer *batch, GpuError *error) {
    DrmGpu *gpu = (DrmGpu *)batch->gpu;
    uint32_t guilty = 0;
    pthread_mutex_lock(&gpu->context_lock);
    drm_intel_get_reset_stats(gpu->context, NULL, &guilty, NULL);
    replace_context(gpu);
    pthread_mutex_unlock(&gpu->context_lock);
    gpu_fail(error, "%s",
             guilty > 0 ? "the GPU hung or ran too long, and was reset"
                        : "lost when the GPU was reset");
}

static void free_gpu(DrmGpu *gpu) {
    drm_intel_bo_unreference(gpu->null_page);
    drm_intel_gem_context_destroy(gpu->context);
    if (gpu->manager)
        drm_intel_bufmgr_destroy(gpu->manager);
    free(gpu);
}

static void close_gpu(Gpu *gpu) {
    int node = ((DrmGpu *)gpu)->node;
    free_gpu((DrmGpu *)gpu);
    close(node);
}

static bool connect_gpu(DrmGpu *gpu, GpuError *error) {
    gpu->manager = drm_intel_bufmgr_gem_init(gpu->node, DRM_NOMINAL_BATCH_SIZE);
    if (!gpu->manager)
        return gpu_fail(error, "has PCI id 0x%04x, which libdrm_intel does not accept",
                        gpu->gpu.device->pci_id);
    gpu->context = drm_intel_gem_context_create(gpu->manager);
    if (!gpu->context)
        return gpu_fail(error, "gives no hardware context: %m");
    gpu->null_page = drm_intel_bo_alloc(gpu->manager, "null", GPU_PAGE_SIZE, 0);
    return gpu->null_page || gpu_fail(error, "gives no memory: %m");
}

Gpu *drm_gpu_create(int node, const GenDevice *device, bool can_pin, GpuError *error) {
    static const GpuOperations operations = {
        drm_allocate, drm_wrap,  drm_allocate_at, drm_import, drm_destroy, drm_read, drm_write,
        drm_map,      drm_unmap, drm_acquire,     execute,    wait_for,    recover,  close_gpu};
    DrmGpu *gpu = malloc(sizeof *gpu);
    if (!gpu) {
        gpu_fail(error, "cannot be used: out of memory");
        return NULL;
    }
    *gpu = (DrmGpu){.node = node, .can_pin = can_pin, .context_lock = PTHREAD_MUTEX_INITIALIZER};
    gpu_start(&gpu->gpu, &operations, device);
    gpu->gpu.can_share &= can_pin;
    if (connect_gpu(gpu, error))
        return &gpu->gpu;
    free_gpu(gpu);
    return NULL;
}
