/* Writes commands or state into a GPU buffer. A failure sticks, so writers check once at the end.
 */
#ifndef RUNTIME_GPGPU_STREAM_H
#define RUNTIME_GPGPU_STREAM_H

#include "generated/layouts.h"
#include "runtime/gpgpu/gpu.h"

typedef struct Stream {
    const GenTarget *target;
    GpuBuffer *buffer;
    uint32_t size; /* in bytes, so far */
    const char *failure;
} Stream;

/* `capacity` must be enough for all that will be written. False if memory is short. */
bool stream_open(Stream *stream, Gpu *gpu, size_t capacity);
/* These return the offset at which what they add begins. Reserved bytes are zero. */
uint32_t stream_reserve(Stream *stream, uint32_t size, uint32_t alignment);
uint32_t stream_advance(Stream *stream, unsigned dwords);

/* Adds the address of `target` to a dword of the structure that begins at `offset`. */
void stream_relocate(Stream *stream, uint32_t offset, unsigned dword, GpuBuffer *target,
                     GpuAccess access);

static inline uint32_t *stream_at(const Stream *stream, uint32_t offset) {
    return (uint32_t *)(stream->buffer->data + offset);
}

/* Appends a layout of the rule files, and gives its offset. */
#define STREAM_PUT(stream, layout, fields) \
    stream_advance(                        \
        stream, gen_##layout##_pack((stream)->target, fields, stream_at(stream, (stream)->size)))
#define STREAM_PUT_BARE(stream, layout) \
    stream_advance(stream, gen_##layout##_pack((stream)->target, stream_at(stream, (stream)->size)))

#endif
