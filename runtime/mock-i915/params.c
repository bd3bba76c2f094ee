/* The ioctls that describe the driver and the device. */
#include "generated/layouts.h"
#include "runtime/device_limits.h"
#include "runtime/mock-i915/mock.h"

#include <stdlib.h>
#include <string.h>

static void copy_text(char *buffer, __kernel_size_t *length, const char *text) {
    size_t size = strlen(text);
    if (buffer)
        memcpy(buffer, text, size < *length ? size : *length);
    *length = size;
}

int ioctl_version(Client *client, void *argument) {
    (void)client;
    struct drm_version *version = argument;
    version->version_major = 1;
    version->version_minor = 6;
    version->version_patchlevel = 0;
    copy_text(version->name, &version->name_len, "i915");
    copy_text(version->date, &version->date_len, "20201103");
    copy_text(version->desc, &version->desc_len, "Intel Graphics");
    return 0;
}

int ioctl_get_cap(Client *client, void *argument) {
    (void)client;
    struct drm_get_cap *cap = argument;
    if (cap->capability == DRM_CAP_PRIME)
        cap->value = DRM_PRIME_CAP_IMPORT | DRM_PRIME_CAP_EXPORT;
    else
        cap->value =
            cap->capability == DRM_CAP_SYNCOBJ || cap->capability == DRM_CAP_TIMESTAMP_MONOTONIC;
    return 0;
}

static bool shares_address_space(void) {
    return !mock_device()->target->has_own_address_space;
}

uint64_t mock_address_space(void) {
    return UINT64_C(1) << mock_device()->target->gpu_address_bits;
}

/* A test can pose as an older kernel, which a driver should refuse. */
static int parser_version(void) {
    const char *version = getenv("MOCK_I915_PARSER");
    return version ? (int)strtol(version, NULL, 10) : 10;
}

/* On Gen11 it depends on the board. A test can pose as another, though the counter keeps its rate.
 */
static int timestamp_hz(const GenTarget *target) {
    const char *rate = getenv("MOCK_I915_TIMESTAMP_HZ");
    return rate ? (int)strtol(rate, NULL, 10) : (int)target->timestamp_hz;
}

static unsigned subslice_slots(const GenDevice *device) {
    unsigned slots = device->target->scratch_subslices_per_slice;
    return slots ? slots : device->subslices / device->slices;
}

/* The subslices that are fused off are the lowest, so that thread ids reach as far as they can. */
static int subslice_mask(const GenDevice *device) {
    unsigned present = device->subslices / device->slices;
    return ((1 << present) - 1) << (subslice_slots(device) - present);
}

/* The value, or a negative errno. */
static int parameter(const GenDevice *device, int name) {
    const GenTarget *target = device->target;
    bool has_topology = !shares_address_space();
    switch (name) {
    case I915_PARAM_CHIPSET_ID:
        return (int)device->pci_id;
    case I915_PARAM_REVISION:
        return MOCK_REVISION;
    case I915_PARAM_HAS_LLC:
        return target->has_llc;
    case I915_PARAM_HAS_ALIASING_PPGTT:
        return shares_address_space() ? I915_GEM_PPGTT_ALIASING : I915_GEM_PPGTT_FULL;
    case I915_PARAM_CMD_PARSER_VERSION:
        return target->has_command_parser ? parser_version() : 0;
    case I915_PARAM_CS_TIMESTAMP_FREQUENCY:
        return timestamp_hz(target);
    case I915_PARAM_SUBSLICE_TOTAL:
        return has_topology ? (int)device->subslices : -ENODEV;
    case I915_PARAM_EU_TOTAL:
        return has_topology ? (int)count_units(device) : -ENODEV;
    case I915_PARAM_SLICE_MASK:
        return has_topology ? (1 << device->slices) - 1 : -ENODEV;
    case I915_PARAM_SUBSLICE_MASK:
        return has_topology ? subslice_mask(device) : -ENODEV;
    case I915_PARAM_NUM_FENCES_AVAIL:
        return 32;
    case I915_PARAM_MMAP_GTT_VERSION:
        return 4;
    case I915_PARAM_HAS_GEM:
    case I915_PARAM_HAS_EXECBUF2:
    case I915_PARAM_HAS_RELAXED_FENCING:
    case I915_PARAM_HAS_RELAXED_DELTA:
    case I915_PARAM_HAS_WAIT_TIMEOUT:
    case I915_PARAM_HAS_GEN7_SOL_RESET:
    case I915_PARAM_HAS_EXEC_NO_RELOC:
    case I915_PARAM_HAS_EXEC_HANDLE_LUT:
    case I915_PARAM_HAS_EXEC_SOFTPIN:
    case I915_PARAM_HAS_EXEC_ASYNC:
    case I915_PARAM_HAS_EXEC_CAPTURE:
    case I915_PARAM_HAS_EXEC_BATCH_FIRST:
    case I915_PARAM_HAS_EXEC_FENCE_ARRAY:
    case I915_PARAM_HAS_USERPTR_PROBE:
    case I915_PARAM_HAS_CONTEXT_ISOLATION:
    case I915_PARAM_HAS_GPU_RESET:
    case I915_PARAM_MMAP_VERSION:
        return 1;
    case I915_PARAM_HAS_BSD: /* only the render engine is simulated, and it never preempts */
    case I915_PARAM_HAS_BSD2:
    case I915_PARAM_HAS_BLT:
    case I915_PARAM_HAS_VEBOX:
    case I915_PARAM_HAS_SCHEDULER:
    case I915_PARAM_HAS_POOLED_EU:
    case I915_PARAM_MIN_EU_IN_POOL:
    case I915_PARAM_HAS_EXEC_FENCE:
        return 0;
    default:
        return mock_refuse(EINVAL, "parameter %d is not mocked", name);
    }
}

int ioctl_getparam(Client *client, void *argument) {
    (void)client;
    const struct drm_i915_getparam *query = argument;
    int value = parameter(mock_device(), query->param);
    if (value < 0)
        return value;
    if (!query->value)
        return -EFAULT;
    *query->value = value;
    return 0;
}

/* Returns the answer's length, or a negative errno. One byte holds each mask. */
static int query_topology(const GenDevice *device, const struct drm_i915_query_item *item) {
    if (shares_address_space())
        return -ENODEV;
    unsigned subslices = subslice_slots(device);
    struct drm_i915_query_topology_info *info = (void *)(uintptr_t)item->data_ptr;
    int length = (int)(sizeof *info + 1 + device->slices * (1 + subslices));
    if (item->length == 0)
        return length;
    if (item->length < length || item->flags)
        return -EINVAL;
    *info = (struct drm_i915_query_topology_info){.max_slices = device->slices,
                                                  .max_subslices = subslices,
                                                  .max_eus_per_subslice = device->eus_per_subslice,
                                                  .subslice_offset = 1,
                                                  .subslice_stride = 1,
                                                  .eu_offset = 1 + device->slices,
                                                  .eu_stride = 1};
    info->data[0] = (1 << device->slices) - 1;
    memset(info->data + info->subslice_offset, subslice_mask(device), device->slices);
    for (unsigned i = 0; i < device->slices * subslices; i++)
        info->data[info->eu_offset + i] =
            subslice_mask(device) >> i % subslices & 1 ? (1 << device->eus_per_subslice) - 1 : 0;
    return length;
}

/* Intel's VA-API driver does not start on Ice Lake without this. */
static int query_engines(const struct drm_i915_query_item *item) {
    struct drm_i915_query_engine_info *info = (void *)(uintptr_t)item->data_ptr;
    int length = sizeof *info + sizeof *info->engines;
    if (item->length == 0)
        return length;
    if (item->length < length || item->flags)
        return -EINVAL;
    info->num_engines = 1;
    info->engines[0] = (struct drm_i915_engine_info){.engine = {I915_ENGINE_CLASS_RENDER, 0}};
    return length;
}

int ioctl_query(Client *client, void *argument) {
    (void)client;
    const struct drm_i915_query *query = argument;
    if (query->flags)
        return mock_refuse(EINVAL, "a query has flags");
    struct drm_i915_query_item *items = (void *)(uintptr_t)query->items_ptr;
    for (uint32_t i = 0; i < query->num_items; i++)
        items[i].length = items[i].query_id == DRM_I915_QUERY_TOPOLOGY_INFO
                              ? query_topology(mock_device(), &items[i])
                          : items[i].query_id == DRM_I915_QUERY_ENGINE_INFO
                              ? query_engines(&items[i])
                              : -EINVAL;
    return 0;
}

int ioctl_get_aperture(Client *client, void *argument) {
    (void)client;
    struct drm_i915_gem_get_aperture *aperture = argument;
    aperture->aper_size = shares_address_space() ? mock_address_space() : UINT64_C(1) << 32;
    aperture->aper_available_size = aperture->aper_size;
    return 0;
}

int ioctl_reg_read(Client *client, void *argument) {
    (void)client;
    struct drm_i915_reg_read *read = argument;
    if ((read->offset & ~(uint64_t)I915_REG_READ_8B_WA) !=
        gen_register_info[GEN_REGISTER_TIMESTAMP].code)
        return mock_refuse(EINVAL, "register 0x%llx may not be read", read->offset);
    read->val = sim_timestamp(mock_device()->target);
    return 0;
}
