/* The limits that follow from a device's shape and its target's facts together. The driver keeps
 * them, and the simulator demands that of any driver. */
#ifndef RUNTIME_DEVICE_LIMITS_H
#define RUNTIME_DEVICE_LIMITS_H

#include "generated/layouts.h"
#include "generated/targets.h"

static inline uint32_t count_curbe_registers(const GenDevice *device) {
    return device->small_curbe ? device->small_curbe : device->target->max_curbe_registers;
}

static inline bool setting_applies(const GenDevice *device, const GenRegisterSettingInfo *setting) {
    return gen_target_in(device->target, setting->targets) &&
           (!setting->l3_kib || setting->l3_kib == device->l3_kib);
}

/* With no unit fused off. */
static inline uint32_t count_units(const GenDevice *device) {
    return device->subslices * device->eus_per_subslice;
}

static inline uint32_t count_threads(const GenDevice *device) {
    return count_units(device) * device->threads_per_eu;
}

/* The limit in MEDIA_VFE_STATE that keeps so many execution units busy. */
static inline uint32_t count_front_end_threads(const GenDevice *device, uint32_t units) {
    return units * (device->threads_per_eu + device->target->spare_ids_per_unit);
}

/* Thread ids index scratch space. Sparse ones leave gaps for units that a device may not have.
 * Dense ones stay below `max_threads`, the limit in MEDIA_VFE_STATE. */
static inline uint32_t count_thread_ids(const GenDevice *device, uint32_t max_threads) {
    uint32_t subslices = device->target->scratch_subslices_per_slice * device->slices;
    uint32_t ids = device->target->scratch_ids_per_subslice;
    if (!subslices && !ids)
        return max_threads;
    return (subslices ? subslices : device->subslices) *
           (ids ? ids : device->eus_per_subslice * device->threads_per_eu);
}

#endif
