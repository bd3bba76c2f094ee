/* Puts kernels into GPU memory. */
#include "runtime/gpgpu/launch.h"

#include <stdlib.h>

GpuBuffer *launch_upload(Gpu *gpu, Bytes bytes, size_t zeros) {
    GpuBuffer *buffer = gpu_allocate(gpu, bytes.size + zeros);
    GpuError error;
    if (!buffer || bytes.size == 0 || gpu_write(buffer, 0, bytes.size, bytes.data, &error))
        return buffer;
    gpu_release(buffer);
    return NULL;
}

static bool asks_for(const Kernel *kernel, PayloadKind kind) {
    for (uint32_t i = 0; i < kernel->payload_count; i++)
        if (kernel->payload[i].kind == kind)
            return true;
    return false;
}

bool launch_load_kernel(Gpu *gpu, const Kernel *description, LoadedKernel *kernel) {
    bool has_constants = description->constant_data.size > 0;
    *kernel = (LoadedKernel){
        .description = description,
        .code = launch_upload(gpu, description->code, gpu->device->target->code_padding_bytes),
        .constant_data = has_constants ? launch_upload(gpu, description->constant_data, 0) : NULL,
        .prints = asks_for(description, PAYLOAD_PRINTF_BUFFER),
        .tags_pointers = asks_for(description, PAYLOAD_GENERIC_WINDOWS),
    };
    if (kernel->code && (kernel->constant_data || !has_constants))
        return true;
    launch_unload_kernel(kernel);
    return false;
}

void launch_unload_kernel(LoadedKernel *kernel) {
    gpu_release(kernel->code);
    gpu_release(kernel->constant_data);
    *kernel = (LoadedKernel){0};
}

void launch_release(Launch *launch) {
    gpu_release(launch->printed);
    free(launch->failure);
}
