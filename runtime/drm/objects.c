/* Buffer objects through libdrm_intel. Its cache of freed objects stays off: they would hold old
 * bytes, and after a fork two processes would each take the same one. */
#include "runtime/drm/objects.h"

#include <errno.h>
#include <i915_drm.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <xf86drm.h>

static GpuBuffer *adopt(Gpu *gpu, drm_intel_bo *object, size_t size) {
    DrmBuffer *buffer = object ? malloc(sizeof *buffer) : NULL;
    if (buffer)
        *buffer = (DrmBuffer){{gpu, .size = size}, object};
    else
        drm_intel_bo_unreference(object);
    return (GpuBuffer *)buffer;
}

GpuBuffer *drm_allocate(Gpu *gpu, size_t size) {
    drm_intel_bufmgr *manager = ((DrmGpu *)gpu)->manager;
    return adopt(gpu, drm_intel_bo_alloc(manager, "buffer", round_up(size, GPU_PAGE_SIZE), 0),
                 size);
}

GpuBuffer *drm_wrap(Gpu *gpu, void *pages, size_t size) {
    drm_intel_bufmgr *manager = ((DrmGpu *)gpu)->manager;
    return adopt(gpu,
                 drm_intel_bo_alloc_userptr(manager, "host", pages, I915_TILING_NONE, 0, size, 0),
                 size);
}

/* i915 chooses where it maps an object, but the mapping can be moved. */
GpuBuffer *drm_allocate_at(Gpu *gpu, void *pages, size_t size) {
    GpuBuffer *buffer = drm_allocate(gpu, size);
    if (!buffer)
        return NULL;
    GpuError error;
    buffer->kind = GPU_BUFFER_COHERENT;
    buffer->pages = drm_map(buffer, &error);
    if (buffer->pages &&
        mremap(buffer->pages, size, size, MREMAP_MAYMOVE | MREMAP_FIXED, pages) == pages)
        return buffer;
    if (buffer->pages)
        drm_unmap(buffer);
    drm_destroy(buffer);
    return NULL;
}

GpuBuffer *drm_import(Gpu *gpu, int descriptor, GpuError *error) {
    drm_intel_bo *object =
        drm_intel_bo_gem_create_from_prime(((DrmGpu *)gpu)->manager, descriptor, 0);
    GpuBuffer *buffer = object ? adopt(gpu, object, object->size) : NULL;
    if (!buffer) {
        gpu_fail(error, "cannot import the dma-buf: %m");
        return NULL;
    }
    uint32_t tiling, swizzling;
    drm_intel_bo_get_tiling(object, &tiling, &swizzling);
    buffer->tiling = tiling == I915_TILING_X   ? GPU_TILED_X
                     : tiling == I915_TILING_Y ? GPU_TILED_Y
                                               : GPU_LINEAR;
    buffer->identity[0] = object->handle;
    return buffer;
}

void drm_destroy(GpuBuffer *buffer) {
    drm_intel_bo_unreference(drm_object(buffer));
    free(buffer);
}

bool drm_read(GpuBuffer *buffer, size_t offset, size_t size, void *to, GpuError *error) {
    errno = -drm_intel_bo_get_subdata(drm_object(buffer), offset, size, to);
    return errno == 0 || gpu_fail(error, "cannot read GPU memory: %m");
}

bool drm_write(GpuBuffer *buffer, size_t offset, size_t size, const void *from, GpuError *error) {
    errno = -drm_intel_bo_subdata(drm_object(buffer), offset, size, from);
    return errno == 0 || gpu_fail(error, "cannot write GPU memory: %m");
}

static bool bypasses_cache(const GpuBuffer *buffer) {
    return buffer->kind == GPU_BUFFER_COHERENT && !buffer->gpu->device->target->has_llc;
}

/* libdrm's ways to map either wait for the GPU or cannot be undone. */
uint8_t *drm_map(GpuBuffer *buffer, GpuError *error) {
    struct drm_i915_gem_mmap request = {
        .handle = drm_object(buffer)->handle,
        .size = drm_object(buffer)->size,
        .flags = bypasses_cache(buffer) ? I915_MMAP_WC : 0,
    };
    if (drmIoctl(((DrmGpu *)buffer->gpu)->node, DRM_IOCTL_I915_GEM_MMAP, &request) == 0)
        return (uint8_t *)(uintptr_t)request.addr_ptr; /* NOLINT(performance-no-int-to-ptr) */
    gpu_fail(error, "cannot map GPU memory: %m");
    return NULL;
}

void drm_unmap(GpuBuffer *buffer) {
    munmap(buffer->pages, drm_object(buffer)->size);
}

/* The ioctl waits, and flushes the CPU's caches on parts that do not share them. drm_intel_bo_map
 * would send it too, but hides its errors and skips it for user pointers. */
bool drm_acquire(GpuBuffer *buffer, GpuAccess access, GpuError *error) {
    uint32_t domain = bypasses_cache(buffer) ? I915_GEM_DOMAIN_GTT : I915_GEM_DOMAIN_CPU;
    struct drm_i915_gem_set_domain request = {
        .handle = drm_object(buffer)->handle,
        .read_domains = domain,
        .write_domain = access == GPU_WRITE ? domain : 0,
    };
    return drmIoctl(((DrmGpu *)buffer->gpu)->node, DRM_IOCTL_I915_GEM_SET_DOMAIN, &request) == 0 ||
           gpu_fail(error, "cannot wait for the GPU: %m");
}
