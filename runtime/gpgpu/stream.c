/* Writes commands or state into a GPU buffer. */
#include "runtime/gpgpu/stream.h"

#include <string.h>

bool stream_open(Stream *stream, Gpu *gpu, size_t capacity) {
    *stream =
        (Stream){.target = gpu->device->target, .buffer = gpu->operations->allocate(gpu, capacity)};
    return stream->buffer;
}

uint32_t stream_reserve(Stream *stream, uint32_t size, uint32_t alignment) {
    uint32_t start = round_up(stream->size, alignment);
    memset(stream->buffer->data + stream->size, 0, start + size - stream->size);
    stream->size = start + size;
    return start;
}

uint32_t stream_advance(Stream *stream, unsigned dwords) {
    uint32_t start = stream->size;
    stream->size += dwords * sizeof(uint32_t);
    if (dwords == 0)
        stream->failure = "it exceeds what the GPU's commands can describe";
    return start;
}

void stream_relocate(Stream *stream, uint32_t offset, unsigned dword, GpuBuffer *target,
                     GpuAccess access) {
    const GpuOperations *operations = stream->buffer->gpu->operations;
    if (!stream->failure &&
        !operations->relocate(stream->buffer, offset + dword * sizeof(uint32_t), target, access))
        stream->failure = "there is no room for its relocations";
}
