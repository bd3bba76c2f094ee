/* Puts a program's variables into GPU memory. A pointer among them must serve later launches too.
 * Where the process has its own addresses they get one for good. Elsewhere their first batch stores
 * the pointers that they start with, and every later one asks for the same place. */
#include "runtime/gpgpu/launch.h"

#include <string.h>

static GpuBuffer *share(Gpu *gpu, const ProgramVariables *description) {
    GpuError error;
    GpuBuffer *buffer = gpu_share(gpu, description->size, false, &error);
    if (!buffer || description->start.size == 0)
        return buffer;
    memcpy(buffer->pages, description->start.data, description->start.size);
    for (uint32_t i = 0; i < description->relocation_count; i++) {
        uint32_t pointer, offset = description->relocations[i];
        memcpy(&pointer, description->start.data + offset, sizeof pointer);
        pointer += buffer->address;
        memcpy(buffer->pages + offset, &pointer, sizeof pointer);
    }
    return buffer;
}

bool launch_load_variables(Gpu *gpu, const ProgramVariables *description,
                           LoadedVariables *variables) {
    GpuBuffer *buffer = gpu->can_share ? share(gpu, description)
                                       : launch_upload(gpu, description->start,
                                                       description->size - description->start.size);
    *variables = (LoadedVariables){description, buffer, .is_placed = gpu->can_share};
    return buffer;
}
