/* Writes the constants that a kernel's threads find in their registers. */
#include "runtime/gpgpu/batch.h"

#include <string.h>

/* A cache line of a Y tile is four rows of 16 bytes, so such a block touches two lines at most. */
enum { TILE_COLUMNS = 2, TILE_ROWS = 4 };

size_t payload_size(const GenTarget *target, const Launch *launch) {
    PayloadShape shape = payload_shape(target, launch->kernel->description);
    return round_up(shape.shared_size + (size_t)launch_group_threads(launch) * shape.thread_size,
                    target->constant_alignment);
}

/* An address is `word` bytes into `buffer`. */
static LaunchArgument value_of(const Batch *batch, const PayloadEntry *entry) {
    const Launch *launch = batch->launch;
    const Range *range = launch->whole ? launch->whole : &launch->range;
    const LoadedVariables *variables = launch->kernel->variables;
    uint32_t index = entry->index;
    switch (entry->kind) {
    case PAYLOAD_ARGUMENT:
        return launch->arguments[index];
    case PAYLOAD_WORK_DIM:
        return (LaunchArgument){.word = range->dimensions};
    case PAYLOAD_GLOBAL_SIZE:
        return (LaunchArgument){.word = range->global[index]};
    case PAYLOAD_GLOBAL_OFFSET:
        return (LaunchArgument){.word = range->offset[index]};
    case PAYLOAD_LOCAL_SIZE:
        return (LaunchArgument){.word = launch->range.local[index]};
    case PAYLOAD_ENQUEUED_SIZE:
        return (LaunchArgument){.word = range->local[index]};
    case PAYLOAD_FIRST_GROUP:
        return (LaunchArgument){.word = launch->first_group[index]};
    case PAYLOAD_GROUP_COUNT:
        return (LaunchArgument){.word = range_group_count(range, index)};
    case PAYLOAD_BUFFER_OFFSET:
        return (LaunchArgument){.word =
                                    launch->arguments[index].word - launch->arguments[index].start};
    case PAYLOAD_IMAGE_WIDTH:
        return (LaunchArgument){.word = launch->arguments[index].surface->size[0]};
    case PAYLOAD_IMAGE_HEIGHT:
        return (LaunchArgument){.word = launch->arguments[index].surface->size[1]};
    case PAYLOAD_IMAGE_DEPTH:
    case PAYLOAD_IMAGE_ARRAY_SIZE:
        return (LaunchArgument){.word = launch->arguments[index].surface->size[2]};
    case PAYLOAD_IMAGE_CHANNEL_TYPE:
        return (LaunchArgument){.word = launch->arguments[index].surface->channel_type};
    case PAYLOAD_IMAGE_CHANNEL_ORDER:
        return (LaunchArgument){.word = launch->arguments[index].surface->channel_order};
    case PAYLOAD_CONSTANT_DATA:
        return (LaunchArgument){.buffer = launch->kernel->constant_data, .access = GPU_READ};
    case PAYLOAD_VARIABLES:
        return (LaunchArgument){.buffer = variables ? variables->buffer : NULL,
                                .access = GPU_WRITE};
    case PAYLOAD_PRIVATE_MEMORY:
        return (LaunchArgument){.buffer = batch->private_memory, .access = GPU_WRITE};
    case PAYLOAD_GENERIC_WINDOWS:
        return (LaunchArgument){.buffer = batch->generic_windows, .access = GPU_READ};
    case PAYLOAD_PRINTF_BUFFER:
        return (LaunchArgument){.buffer = launch->printed, .access = GPU_WRITE};
    default: /* a literal */
        return (LaunchArgument){.word = index};
    }
}

static void put_cross_thread_block(Batch *batch, uint32_t block) {
    for (uint32_t i = 0; i < batch->kernel->payload_count; i++) {
        const PayloadEntry *entry = &batch->kernel->payload[i];
        if (entry->kind >= PAYLOAD_LOCAL_ID)
            continue;
        LaunchArgument value = value_of(batch, entry);
        const uint8_t *bytes = value.value ? value.value : (const uint8_t *)&value.word;
        memcpy((uint8_t *)stream_at(&batch->state, block) + entry->offset,
               bytes + entry->source_offset, entry->size);
        if (value.buffer)
            stream_relocate(&batch->state, block + entry->offset, 0, value.buffer, value.access);
    }
}

/* Lanes beyond the group's end are disabled, but get ids in range all the same. */
static void put_local_ids(Batch *batch, const PayloadEntry *entry, uint32_t first,
                          uint32_t stride) {
    const uint32_t *local = batch->launch->range.local;
    uint32_t run = 1; /* lanes in a row that share an id */
    for (uint32_t axis = 0; axis < entry->index; axis++)
        run *= local[axis];
    uint32_t id = 0, repeats = 0;
    for (uint32_t thread = 0; thread < batch->threads; thread++) {
        uint16_t *ids =
            (uint16_t *)stream_at(&batch->state, first + thread * stride + entry->offset);
        for (uint32_t lane = 0; lane < batch->kernel->simd_width; lane++) {
            ids[lane] = id;
            if (++repeats == run) {
                repeats = 0;
                id = id + 1 == local[entry->index] ? 0 : id + 1;
            }
        }
    }
}

/* An image of one row is never tiled, and is not what a range of several rows covers. */
static bool walks_in_tiles(const Batch *batch) {
    const Launch *launch = batch->launch;
    bool walks = batch->kernel->prefers_tiles && launch->range.local[0] % TILE_COLUMNS == 0 &&
                 launch->range.local[1] % TILE_ROWS == 0;
    for (uint32_t i = 0; walks && i < batch->kernel->argument_count; i++) {
        const LaunchArgument *argument = &launch->arguments[i];
        walks = !argument->surface || argument->access == GPU_READ ||
                argument->surface->tiling == GPU_TILED_Y || argument->surface->size[1] == 1;
    }
    return walks;
}

/* The same, where each message's eight lanes take a block, and the blocks run along a strip. */
static void put_tiled_ids(Batch *batch, const PayloadEntry *entry, uint32_t first,
                          uint32_t stride) {
    const uint32_t *local = batch->launch->range.local;
    uint32_t width = batch->kernel->simd_width, block = TILE_COLUMNS * TILE_ROWS;
    for (uint32_t item = 0; item < batch->threads * width; item++) {
        uint32_t column = item / block * TILE_COLUMNS + item % TILE_COLUMNS;
        uint32_t row = column / local[0] * TILE_ROWS + item % block / TILE_COLUMNS;
        uint32_t ids[] = {column, row, row / local[1]};
        uint16_t *lanes =
            (uint16_t *)stream_at(&batch->state, first + item / width * stride + entry->offset);
        lanes[item % width] = ids[entry->index] % local[entry->index];
    }
}

static void put_sub_groups(Batch *batch, const PayloadEntry *entry, uint32_t first,
                           uint32_t stride) {
    const uint32_t *local = batch->launch->range.local;
    uint32_t width = batch->kernel->simd_width, left = local[0] * local[1] * local[2];
    for (uint32_t thread = 0; thread < batch->threads; thread++, left -= width) {
        uint32_t word = entry->kind == PAYLOAD_SUB_GROUP_ID ? thread : left < width ? left : width;
        memcpy((uint8_t *)stream_at(&batch->state, first + thread * stride) + entry->offset, &word,
               sizeof word);
    }
}

void payload_put(Batch *batch) {
    const Kernel *kernel = batch->kernel;
    uint32_t stride = payload_shape(batch->target, kernel).thread_size;
    batch->payload_size = payload_size(batch->target, batch->launch);
    batch->payload_offset =
        stream_reserve(&batch->state, batch->payload_size, batch->target->constant_alignment);

    bool in_tiles = walks_in_tiles(batch);
    uint32_t copies = batch->target->has_cross_thread_data ? 1 : batch->threads;
    for (uint32_t copy = 0; copy < copies; copy++)
        put_cross_thread_block(batch, batch->payload_offset + copy * stride);
    for (uint32_t i = 0; i < kernel->payload_count; i++)
        if (kernel->payload[i].kind >= PAYLOAD_LOCAL_ID)
            (kernel->payload[i].kind > PAYLOAD_LOCAL_ID ? put_sub_groups
             : in_tiles                                 ? put_tiled_ids
                                                        : put_local_ids)(batch, &kernel->payload[i],
                                         batch->payload_offset + kernel->cross_thread_size, stride);
}
