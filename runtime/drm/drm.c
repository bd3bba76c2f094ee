/* Buffer objects, relocations and execution through libdrm_intel. */
#include "runtime/drm/drm.h"

#include <errno.h>
#include <i915_drm.h>
#include <intel_bufmgr.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <xf86drm.h>

/* libdrm asserts on more relocations than an eighth of the batch size that it is told, less two, or
 * than a buffer has dwords. */
enum { NOMINAL_BATCH_SIZE = 1 << 20, RELOCATION_LIMIT = NOMINAL_BATCH_SIZE / 8 - 2 };

typedef struct DrmGpu {
    Gpu gpu;
    int node;
    drm_intel_bufmgr *manager;
    drm_intel_context *context;
    /* Each batch names this page first, so it takes address 0 and no buffer equals NULL. */
    drm_intel_bo *null_page;
} DrmGpu;

typedef struct DrmBuffer {
    GpuBuffer buffer;
    drm_intel_bo *object;
} DrmBuffer;

static drm_intel_bo *object_of(const GpuBuffer *buffer) {
    return ((const DrmBuffer *)buffer)->object;
}

/* The ioctl waits, and flushes the CPU's caches on parts that do not share them. drm_intel_bo_map
 * would send it too, but hides its errors and skips it for user pointers. */
static bool acquire(GpuBuffer *buffer, GpuAccess access, GpuError *error) {
    struct drm_i915_gem_set_domain request = {
        .handle = object_of(buffer)->handle,
        .read_domains = I915_GEM_DOMAIN_CPU,
        .write_domain = access == GPU_WRITE ? I915_GEM_DOMAIN_CPU : 0,
    };
    return drmIoctl(((DrmGpu *)buffer->gpu)->node, DRM_IOCTL_I915_GEM_SET_DOMAIN, &request) == 0 ||
           gpu_fail(error, "cannot wait for the GPU: %m");
}

static void release(GpuBuffer *buffer) {
    drm_intel_bo_unreference(object_of(buffer));
    free(buffer);
}

/* Acquiring also shows whether the kernel can use the pages behind a user pointer. */
static GpuBuffer *adopt(Gpu *gpu, drm_intel_bo *object, size_t size) {
    DrmBuffer *buffer = object ? malloc(sizeof *buffer) : NULL;
    if (!buffer) {
        drm_intel_bo_unreference(object);
        return NULL;
    }
    *buffer = (DrmBuffer){{gpu, drm_intel_gem_bo_map__cpu(object), size}, object};
    GpuError error;
    if (buffer->buffer.data && acquire(&buffer->buffer, GPU_WRITE, &error))
        return &buffer->buffer;
    release(&buffer->buffer);
    return NULL;
}

static GpuBuffer *allocate(Gpu *gpu, size_t size) {
    drm_intel_bufmgr *manager = ((DrmGpu *)gpu)->manager;
    return adopt(gpu, drm_intel_bo_alloc(manager, "buffer", size, GPU_PAGE_SIZE), size);
}

/* Without a shared cache the GPU would snoop every access, which is slower than a copy. */
static GpuBuffer *wrap(Gpu *gpu, void *pages, size_t size) {
    drm_intel_bufmgr *manager = ((DrmGpu *)gpu)->manager;
    if (!gpu->device->target->has_llc)
        return NULL;
    return adopt(gpu,
                 drm_intel_bo_alloc_userptr(manager, "host", pages, I915_TILING_NONE, 0, size, 0),
                 size);
}

/* The kernel patches the dword only if the target is not where it was last time. */
static bool point_at(GpuBuffer *buffer, uint32_t offset, drm_intel_bo *target, GpuAccess access) {
    drm_intel_bo *source = object_of(buffer);
    size_t count = drm_intel_gem_bo_get_reloc_count(source);
    if (count >= RELOCATION_LIMIT || count >= source->size / sizeof(uint32_t))
        return false;
    uint32_t *dword = (uint32_t *)(buffer->data + offset), delta = *dword;
    *dword += (uint32_t)target->offset64;
    return drm_intel_bo_emit_reloc(source, offset, target, delta, I915_GEM_DOMAIN_RENDER,
                                   access == GPU_WRITE ? I915_GEM_DOMAIN_RENDER : 0) == 0;
}

/* libdrm lists a batch's buffers in the order of its relocations. The one for the null page lies in
 * the last bytes, which every buffer has to spare. */
static bool relocate(GpuBuffer *buffer, uint32_t offset, GpuBuffer *target, GpuAccess access) {
    drm_intel_bo *source = object_of(buffer);
    if (drm_intel_gem_bo_get_reloc_count(source) == 0) {
        uint32_t spare = source->size - sizeof(uint64_t);
        memset(buffer->data + spare, 0, sizeof(uint64_t));
        if (!point_at(buffer, spare, ((DrmGpu *)buffer->gpu)->null_page, GPU_READ))
            return false;
    }
    return point_at(buffer, offset, object_of(target), access);
}

/* The kernel bans a context that hangs the GPU too often. Batches depend on nothing in it. */
static void replace_context(DrmGpu *gpu) {
    drm_intel_context *fresh = drm_intel_gem_context_create(gpu->manager);
    if (fresh) {
        drm_intel_gem_context_destroy(gpu->context);
        gpu->context = fresh;
    }
}

static bool execute(GpuBuffer *commands, uint32_t size, GpuError *error) {
    DrmGpu *gpu = (DrmGpu *)commands->gpu;
    int code = -drm_intel_gem_bo_context_exec(object_of(commands), gpu->context, (int)size,
                                              I915_EXEC_RENDER);
    if (code == EIO)
        replace_context(gpu);
    errno = code;
    return code == 0 || gpu_fail(error, "i915 refused the batch: %m%s",
                                 code == EIO ? " (the GPU has hung)" : "");
}

static bool is_busy(GpuBuffer *buffer) {
    return drm_intel_bo_busy(object_of(buffer));
}

static void recover(Gpu *reset, GpuError *error) {
    DrmGpu *gpu = (DrmGpu *)reset;
    uint32_t guilty = 0;
    drm_intel_get_reset_stats(gpu->context, NULL, &guilty, NULL);
    gpu_fail(error, "%s",
             guilty > 0 ? "the GPU hung or ran too long, and was reset"
                        : "lost when the GPU was reset");
    replace_context(gpu);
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
    gpu->manager = drm_intel_bufmgr_gem_init(gpu->node, NOMINAL_BATCH_SIZE);
    if (!gpu->manager)
        return gpu_fail(error, "has PCI id 0x%04x, which libdrm_intel does not accept",
                        gpu->gpu.device->pci_id);
    drm_intel_bufmgr_gem_enable_reuse(gpu->manager);
    gpu->context = drm_intel_gem_context_create(gpu->manager);
    if (!gpu->context)
        return gpu_fail(error, "gives no hardware context: %m");
    gpu->null_page = drm_intel_bo_alloc(gpu->manager, "null", GPU_PAGE_SIZE, GPU_PAGE_SIZE);
    return gpu->null_page || gpu_fail(error, "gives no memory: %m");
}

Gpu *drm_gpu_create(int node, const GenDevice *device, GpuError *error) {
    static const GpuOperations operations = {allocate, wrap,    release, relocate, execute,
                                             is_busy,  acquire, recover, close_gpu};
    DrmGpu *gpu = malloc(sizeof *gpu);
    if (!gpu) {
        gpu_fail(error, "cannot be used: out of memory");
        return NULL;
    }
    *gpu = (DrmGpu){gpu_describe(&operations, device), .node = node};
    if (connect_gpu(gpu, error))
        return &gpu->gpu;
    free_gpu(gpu);
    return NULL;
}
