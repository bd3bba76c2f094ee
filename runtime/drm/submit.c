/* Hands a batch and its relocations to i915. */
#include "runtime/drm/objects.h"

#include <errno.h>
#include <i915_drm.h>
#include <stdlib.h>
#include <string.h>
#include <xf86drm.h>

/* The kernel patches a dword only if its target is not where it was last time. */
static struct drm_i915_gem_relocation_entry presume(const GpuBatch *batch, uint32_t index) {
    const GpuRelocation *relocation = &batch->relocations[index];
    const GpuUse *use = &batch->uses[relocation->use];
    const drm_intel_bo *target = drm_object(use->buffer);
    uint64_t presumed = use->buffer->is_shared ? use->buffer->address : target->offset64;
    uint32_t address = presumed + relocation->delta;
    memcpy(batch->uses[0].buffer->pages + relocation->offset, &address, sizeof address);
    return (struct drm_i915_gem_relocation_entry){
        .target_handle = target->handle,
        .delta = relocation->delta,
        .offset = relocation->offset,
        .presumed_offset = presumed,
        .read_domains = I915_GEM_DOMAIN_RENDER,
        .write_domain = use->is_written ? I915_GEM_DOMAIN_RENDER : 0,
    };
}

/* libdrm lists a batch's buffers in the order of its relocations. The one for the null page lies in
 * the spare bytes at the end. */
static int submit_movable(DrmGpu *gpu, const GpuBatch *batch) {
    drm_intel_bo *own = drm_object(batch->uses[0].buffer);
    if (batch->relocation_count >= DRM_RELOCATION_LIMIT)
        return E2BIG;
    int result = drm_intel_bo_emit_reloc(own, own->size - sizeof(uint64_t), gpu->null_page, 0,
                                         I915_GEM_DOMAIN_RENDER, 0);
    for (uint32_t i = 0; result == 0 && i < batch->relocation_count; i++) {
        struct drm_i915_gem_relocation_entry entry = presume(batch, i);
        drm_intel_bo *target = drm_object(batch->uses[batch->relocations[i].use].buffer);
        result = drm_intel_bo_emit_reloc(own, entry.offset, target, entry.delta, entry.read_domains,
                                         entry.write_domain);
    }
    if (result == 0)
        result =
            drm_intel_gem_bo_context_exec(own, gpu->context, (int)batch->size, I915_EXEC_RENDER);
    drm_intel_gem_bo_clear_relocs(own, 0);
    return -result;
}

/* The null page comes first, and the batch's own buffer last. */
static int send_pinned(DrmGpu *gpu, const GpuBatch *batch, struct drm_i915_gem_exec_object2 *list,
                       struct drm_i915_gem_relocation_entry *relocations) {
    uint32_t count = batch->use_count, context = 0;
    list[0] = (struct drm_i915_gem_exec_object2){.handle = gpu->null_page->handle};
    for (uint32_t i = 0; i < count; i++) {
        const GpuUse *use = &batch->uses[i];
        list[count - i] = (struct drm_i915_gem_exec_object2){
            .handle = drm_object(use->buffer)->handle,
            .offset = use->buffer->address,
            .flags = (use->is_pinned ? EXEC_OBJECT_PINNED : 0) |
                     (use->is_written ? EXEC_OBJECT_WRITE : 0),
        };
    }
    for (uint32_t i = 0; i < batch->relocation_count; i++)
        relocations[i] = presume(batch, i);
    list[count].relocs_ptr = (uintptr_t)relocations;
    list[count].relocation_count = batch->relocation_count;
    drm_intel_gem_context_get_id(gpu->context, &context);
    struct drm_i915_gem_execbuffer2 request = {.buffers_ptr = (uintptr_t)list,
                                               .buffer_count = count + 1,
                                               .batch_len = batch->size,
                                               .flags = I915_EXEC_RENDER,
                                               .rsvd1 = context};
    if (drmIoctl(gpu->node, DRM_IOCTL_I915_GEM_EXECBUFFER2, &request) != 0)
        return errno;
    for (uint32_t i = 0; i < count; i++)
        drm_object(batch->uses[i].buffer)->offset64 = list[count - i].offset;
    return 0;
}

/* libdrm can pin an object, but then never marks it as written, and cannot set it free again. Waits
 * and the sharing of dma-bufs need both, so this one request is made here. */
static int submit_pinned(DrmGpu *gpu, const GpuBatch *batch) {
    struct drm_i915_gem_exec_object2 *list = calloc(batch->use_count + 1, sizeof *list);
    struct drm_i915_gem_relocation_entry *relocations =
        calloc(batch->relocation_count, sizeof *relocations);
    int code = list && relocations ? send_pinned(gpu, batch, list, relocations) : ENOMEM;
    free(relocations);
    free(list);
    return code;
}

int drm_submit(DrmGpu *gpu, const GpuBatch *batch) {
    bool pins = false;
    for (uint32_t i = 0; i < batch->use_count; i++)
        pins |= batch->uses[i].is_pinned;
    int code = pins && gpu->can_pin ? submit_pinned(gpu, batch) : submit_movable(gpu, batch);
    for (uint32_t i = 0; code == 0 && i < batch->use_count; i++)
        batch->uses[i].buffer->address = drm_object(batch->uses[i].buffer)->offset64;
    return code;
}
