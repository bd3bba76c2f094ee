/* What all implementations of the GPU interface share. */
#include "runtime/device_limits.h"
#include "runtime/gpgpu/operations.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    NOMINAL_MEGAHERTZ = 1000,
    INTEGRATED_PCI_DEVICE = 2, /* on bus 0, unless a virtual machine has moved it */
};

void gpu_start(Gpu *gpu, const GpuOperations *operations, const GenDevice *device) {
    *gpu = (Gpu){operations,
                 device,
                 .pci_address.device = INTEGRATED_PCI_DEVICE,
                 .can_share = device->target->has_own_address_space,
                 .revision = UINT8_MAX,
                 .eu_count = count_units(device),
                 .megahertz = NOMINAL_MEGAHERTZ,
                 .timestamp_hz = device->target->timestamp_hz,
                 .lock = PTHREAD_MUTEX_INITIALIZER};
    TAILQ_INIT(&gpu->idle_mappings);
}

void gpu_close(Gpu *gpu) {
    free(gpu->shared_pages);
    gpu->operations->close(gpu);
}

bool gpu_fail(GpuError *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->text, sizeof error->text, format, arguments);
    va_end(arguments);
    return false;
}

uint64_t gpu_address_space(const GenTarget *target) {
    /* A kernel uses only the low half of a pointer. */
    return (uint64_t)1 << (target->gpu_address_bits < 32 ? target->gpu_address_bits : 32);
}
