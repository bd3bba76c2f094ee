/* Writes commands or state into the draft of a batch. A failure sticks, so writers check once at
 * the end. */
#ifndef RUNTIME_GPGPU_STREAM_H
#define RUNTIME_GPGPU_STREAM_H

#include "generated/layouts.h"
#include "runtime/gpgpu/operations.h"

/* A batch in the process's own memory, which is quicker to work on than a coherent buffer. It holds
 * the buffers that it uses. */
typedef struct Draft {
    uint8_t *bytes;
    size_t size;
    GpuBatch batch;
    uint32_t use_capacity, relocation_capacity;
    uint64_t footprint; /* the addresses that its buffers take */
    bool pins;          /* the buffers that are named from now on must stay where they are */
    const char *failure;
} Draft;

/* A part of a draft. There must be room for all that is written. */
typedef struct Stream {
    const GenTarget *target;
    Draft *draft;
    uint32_t start; /* in the draft */
    uint32_t size;  /* in bytes, so far */
} Stream;

/* Makes room for `size` bytes in an empty draft, and makes `own` its first use. */
bool draft_open(Draft *draft, GpuBuffer *own, size_t size);
/* NULL unless the draft names this buffer. */
GpuUse *draft_find(const Draft *draft, const GpuBuffer *buffer);
/* Lists a buffer. Only a shared one can do without a relocation. */
void draft_name(Draft *draft, GpuBuffer *buffer, GpuAccess access);
/* Forgets the failure, and all uses after the first `count`. */
void draft_keep_uses(Draft *draft, uint32_t count);
/* Makes it empty, but keeps its memory. */
void draft_clear(Draft *draft);
void draft_free(Draft *draft);

/* These return the offset at which what they add begins. Reserved bytes are zero. */
uint32_t stream_reserve(Stream *stream, uint32_t size, uint32_t alignment);
uint32_t stream_advance(Stream *stream, unsigned dwords);

/* Adds the address of `target` to a dword of the structure that begins at `offset`. */
void stream_relocate(Stream *stream, uint32_t offset, unsigned dword, GpuBuffer *target,
                     GpuAccess access);

static inline uint32_t *stream_at(const Stream *stream, uint32_t offset) {
    return (uint32_t *)(stream->draft->bytes + stream->start + offset);
}

/* Appends a layout of the rule files, and gives its offset. */
#define STREAM_PUT(stream, layout, fields) \
    stream_advance(                        \
        stream, gen_##layout##_pack((stream)->target, fields, stream_at(stream, (stream)->size)))
#define STREAM_PUT_BARE(stream, layout) \
    stream_advance(stream, gen_##layout##_pack((stream)->target, stream_at(stream, (stream)->size)))

#endif
