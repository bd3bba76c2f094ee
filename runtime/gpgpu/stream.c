/* Writes commands or state into the draft of a batch, and lists the buffers that they name. */
#include "runtime/gpgpu/stream.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 512 };

/* Gives the array with room for one more item, or NULL. */
static void *make_room(void *items, uint32_t count, uint32_t *capacity, size_t item_size) {
    if (count < *capacity)
        return items;
    uint32_t larger = count ? 2 * count : FIRST_CAPACITY;
    items = reallocarray(items, larger, item_size);
    if (items)
        *capacity = larger;
    return items;
}

GpuUse *draft_find(const Draft *draft, const GpuBuffer *buffer) {
    const GpuBatch *batch = &draft->batch;
    bool is_listed = buffer->use < batch->use_count && batch->uses[buffer->use].buffer == buffer;
    return is_listed ? &batch->uses[buffer->use] : NULL;
}

static GpuUse *add_use(Draft *draft, GpuBuffer *buffer) {
    GpuBatch *batch = &draft->batch;
    GpuUse *uses = make_room(batch->uses, batch->use_count, &draft->use_capacity, sizeof *uses);
    if (!uses)
        return NULL;
    batch->uses = uses;
    buffer->use = batch->use_count++;
    uses[buffer->use] = (GpuUse){gpu_hold(buffer), .is_pinned = draft->pins || buffer->is_shared};
    draft->footprint += round_up(buffer->size, GPU_PAGE_SIZE);
    return &uses[buffer->use];
}

bool draft_open(Draft *draft, GpuBuffer *own, size_t size) {
    if (draft->size < size) {
        free(draft->bytes);
        draft->bytes = malloc(size);
        draft->size = draft->bytes ? size : 0;
    }
    return draft->bytes && add_use(draft, own);
}

void draft_name(Draft *draft, GpuBuffer *buffer, GpuAccess access) {
    GpuUse *use = draft_find(draft, buffer);
    use = use ? use : add_use(draft, buffer);
    if (use)
        use->is_written |= access == GPU_WRITE;
    else
        draft->failure = "there is no memory for the list of its buffers";
}

void draft_keep_uses(Draft *draft, uint32_t count) {
    GpuBatch *batch = &draft->batch;
    while (batch->use_count > count) {
        GpuBuffer *buffer = batch->uses[--batch->use_count].buffer;
        draft->footprint -= round_up(buffer->size, GPU_PAGE_SIZE);
        gpu_release(buffer);
    }
    draft->failure = NULL;
}

void draft_clear(Draft *draft) {
    draft_keep_uses(draft, 0);
    draft->batch.relocation_count = 0;
    draft->pins = false;
}

void draft_free(Draft *draft) {
    free(draft->bytes);
    free(draft->batch.uses);
    free(draft->batch.relocations);
}

uint32_t stream_reserve(Stream *stream, uint32_t size, uint32_t alignment) {
    uint32_t start = round_up(stream->size, alignment);
    memset(stream_at(stream, stream->size), 0, start + size - stream->size);
    stream->size = start + size;
    return start;
}

uint32_t stream_advance(Stream *stream, unsigned dwords) {
    uint32_t start = stream->size;
    stream->size += dwords * sizeof(uint32_t);
    if (dwords == 0)
        stream->draft->failure = "it exceeds what the GPU's commands can describe";
    return start;
}

void stream_relocate(Stream *stream, uint32_t offset, unsigned dword, GpuBuffer *target,
                     GpuAccess access) {
    Draft *draft = stream->draft;
    GpuBatch *batch = &draft->batch;
    if (!draft->failure)
        draft_name(draft, target, access);
    if (draft->failure)
        return;
    GpuRelocation *relocations = make_room(batch->relocations, batch->relocation_count,
                                           &draft->relocation_capacity, sizeof *relocations);
    if (!relocations) {
        draft->failure = "there is no memory for its relocations";
        return;
    }
    offset += dword * sizeof(uint32_t);
    batch->relocations = relocations;
    relocations[batch->relocation_count++] =
        (GpuRelocation){stream->start + offset, *stream_at(stream, offset), target->use};
}
