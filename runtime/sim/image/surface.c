/* Reads and checks surface state, and lays out the pixels of an image. */
#include "runtime/sim/image/surface.h"

static bool read_state(const SimState *state, unsigned index, GenSurfaceState *surface,
                       SimFault *fault) {
    const GenTarget *target = state->target;
    uint32_t offset, dwords[GEN_SURFACE_STATE_MAX_DWORDS];
    SimHeapId tables =
        state->heaps[SIM_HEAP_TABLE_POOL].has_base ? SIM_HEAP_TABLE_POOL : SIM_HEAP_SURFACE;
    if (!sim_heap_read(state, tables, state->binding_table + index * sizeof offset, &offset, 1,
                       "its binding table entry", fault))
        return false;
    if (offset % target->surface_state_alignment)
        return sim_fail(fault, "the offset of its state, 0x%x, is not a multiple of %u", offset,
                        target->surface_state_alignment);
    if (!sim_heap_read(state, SIM_HEAP_SURFACE, offset, dwords, gen_surface_state_dwords(target),
                       "its state", fault))
        return false;
    gen_surface_state_unpack(target, dwords, surface);
    surface->base = sim_gpu_address(surface->base);
    return surface->type == GEN_SURFACE_TYPE_NULL ||
           sim_check_mocs(target, surface->mocs, "its state", fault);
}

static bool count_elements(const GenSurfaceState *surface, unsigned bits, uint64_t *count,
                           SimFault *fault) {
    uint64_t high =
        (uint64_t)(surface->depth - 1) << GEN_BUFFER_HEIGHT_BITS | (surface->height - 1);
    *count = (high << GEN_BUFFER_WIDTH_BITS) + surface->width;
    if (surface->width > 1u << GEN_BUFFER_WIDTH_BITS || *count > UINT64_C(1) << bits)
        return sim_fail(fault, "its width, height and depth are not those of a buffer");
    return true;
}

bool sim_surface_read_buffer(const SimState *state, unsigned index, SimSpan *span,
                             SimFault *fault) {
    GenSurfaceState surface = {0};
    *span = (SimSpan){0};
    if (!read_state(state, index, &surface, fault))
        return false;
    if (surface.type == GEN_SURFACE_TYPE_NULL)
        return true;
    if (surface.type != GEN_SURFACE_TYPE_BUFFER)
        return sim_fail(fault, "it is not a buffer");
    bool raw = surface.format == GEN_RAW_FORMAT;
    uint64_t count;
    if (!count_elements(&surface, raw ? state->target->raw_buffer_bits : GEN_TYPED_BUFFER_BITS,
                        &count, fault))
        return false;
    if (raw && surface.base % sizeof(uint32_t))
        return sim_fail(fault, "a raw buffer must begin at a multiple of 4 bytes");
    span->address = surface.base;
    span->size = count * surface.pitch;
    return true;
}

static uint64_t round_up(uint64_t value, uint64_t unit) {
    return (value + unit - 1) / unit * unit;
}

static bool describe_format(const GenTarget *target, const GenSurfaceState *surface,
                            SimFormat *format, SimFault *fault) {
    GenFormat id = gen_format_by_code(surface->format);
    if (id == GEN_FORMAT_COUNT)
        return sim_fail(fault, "its format %u is not simulated", surface->format);
    sim_format_init(format, id);
    if (!target->has_channel_select)
        return true;
    const uint32_t selects[SIM_CHANNELS] = {surface->select_red, surface->select_green,
                                            surface->select_blue, surface->select_alpha};
    for (unsigned channel = 0; channel < SIM_CHANNELS; channel++)
        if (!gen_channel_select_name(selects[channel]))
            return sim_fail(fault, "its channel select %u is reserved", selects[channel]);
    sim_format_select(format, selects);
    return true;
}

static bool describe_size(const GenSurfaceState *surface, SimImage *image, SimFault *fault) {
    image->size[0] = surface->width;
    image->size[1] = surface->height;
    image->size[2] = surface->depth;
    image->dimensions = surface->type - GEN_SURFACE_TYPE_IMAGE1D + 1;
    if (surface->type == GEN_SURFACE_TYPE_IMAGE1D && surface->height > 1)
        return sim_fail(fault, "it has one dimension, but a height");
    if (surface->type == GEN_SURFACE_TYPE_IMAGE3D && surface->array)
        return sim_fail(fault, "it has three dimensions, and cannot be an array");
    if (surface->type != GEN_SURFACE_TYPE_IMAGE3D && !surface->array && surface->depth > 1)
        return sim_fail(fault, "it has a depth, but is not an array");
    return true;
}

static bool describe_tiling(const GenSurfaceState *surface, SimImage *image, SimFault *fault) {
    if (surface->tiling == GEN_TILING_LINEAR)
        return true;
    GenTile tile = gen_tile_by_code(surface->tiling);
    if (tile == GEN_TILE_COUNT)
        return sim_fail(fault, "its tiling %u is not simulated", surface->tiling);
    image->tile = &gen_tile_info[tile];
    if (surface->base % (image->tile->width * image->tile->height) ||
        surface->pitch % image->tile->width)
        return sim_fail(fault, "its base and pitch are not whole tiles");
    return true;
}

/* Before slices had a pitch of their own, an array left room for the second level and the padding
 * of all smaller ones. */
static uint32_t derived_slice_rows(const GenSurfaceState *surface, uint32_t alignment) {
    enum { PADDED_LEVELS = 12 };
    uint32_t rows = round_up(surface->height, alignment);
    if (!surface->array || surface->array_of_first_levels)
        return rows;
    uint32_t second_level = surface->height > 1 ? surface->height / 2 : 1;
    return rows + round_up(second_level, alignment) + PADDED_LEVELS * alignment;
}

static bool describe_slices(const GenTarget *target, const GenSurfaceState *surface,
                            SimImage *image, SimFault *fault) {
    uint32_t align_y = GEN_SURFACE_ALIGN_Y << surface->align_y;
    bool packed = target->has_packed_1d_arrays && surface->type == GEN_SURFACE_TYPE_IMAGE1D;
    bool stated = surface->type == GEN_SURFACE_TYPE_IMAGE3D ? target->has_stacked_volumes
                                                            : target->has_slice_pitch;
    if (target->has_slice_pitch && !packed && (!surface->align_x || !surface->align_y))
        return sim_fail(fault, "its alignment code 0 is reserved on %s", target->title);
    if (packed)
        image->slice_columns = surface->slice_pitch;
    else
        image->slice_rows = stated ? surface->slice_pitch : derived_slice_rows(surface, align_y);
    if (surface->depth > 1 &&
        (packed ? image->slice_columns < surface->width : image->slice_rows < surface->height))
        return sim_fail(fault, "its slices overlap");
    if (surface->depth > 1 && image->slice_rows % align_y)
        return sim_fail(fault, "its slice pitch is not a multiple of its vertical alignment");
    image->first_column = surface->x_offset + (uint64_t)surface->first_slice * image->slice_columns;
    image->first_row = surface->y_offset + (uint64_t)surface->first_slice * image->slice_rows;
    return true;
}

static bool describe_picture(const GenTarget *target, const GenSurfaceState *surface,
                             SimImage *image, SimFault *fault) {
    if (surface->log_samples || surface->auxiliary || surface->first_level)
        return sim_fail(fault, "multisampling, compression and mipmaps are not simulated");
    image->has_levels = surface->last_level > 0;
    image->is_array = surface->array;
    image->pixel_pitch = image->format.pixel_bytes;
    image->row_pitch = surface->pitch;
    if (!describe_size(surface, image, fault) || !describe_tiling(surface, image, fault) ||
        !describe_slices(target, surface, image, fault))
        return false;
    bool has_rows = image->tile || surface->height > 1 || (surface->depth > 1 && image->slice_rows);
    if (has_rows && surface->width * image->pixel_pitch > surface->pitch)
        return sim_fail(fault, "its rows are longer than its pitch");
    return true;
}

static bool describe_typed_buffer(const GenSurfaceState *surface, SimImage *image,
                                  SimFault *fault) {
    uint64_t count;
    if (!count_elements(surface, GEN_TYPED_BUFFER_BITS, &count, fault))
        return false;
    /* Mesa reads vectors at any byte, with a pitch of 1. Those that overhang count as outside. */
    uint64_t overhanging = (image->format.pixel_bytes - 1) / surface->pitch;
    if (count <= overhanging)
        return sim_fail(fault, "it is smaller than one element");
    image->dimensions = 1;
    image->size[0] = (uint32_t)(count - overhanging);
    image->size[1] = image->size[2] = 1;
    image->pixel_pitch = surface->pitch;
    return true;
}

static inline uint64_t pixel_offset(const SimImage *image, uint64_t x, uint64_t y, uint64_t z) {
    uint64_t byte = (image->first_column + x + z * image->slice_columns) * image->pixel_pitch;
    uint64_t row = image->first_row + y + z * image->slice_rows;
    const GenTileInfo *tile = image->tile;
    if (!tile)
        return row * image->row_pitch + byte;
    uint64_t row_in_tile = row & (tile->height - 1), byte_in_column = byte & (tile->column - 1);
    return (row - row_in_tile) * image->row_pitch + (byte - byte_in_column) * tile->height +
           row_in_tile * tile->column + byte_in_column;
}

/* Offsets grow with each coordinate, so the last pixel ends the image. */
static bool find_pixels(const SimState *state, uint64_t base, SimImage *image, SimFault *fault) {
    const uint32_t *size = image->size;
    image->span.address = base;
    image->span.size =
        pixel_offset(image, size[0] - 1, size[1] - 1, size[2] - 1) + image->format.pixel_bytes;
    image->span.bytes = sim_memory_bytes(&state->memory, base, image->span.size, SIM_READ_ONLY,
                                         "its memory", fault);
    if (!image->span.bytes)
        return false;
    image->span.read_only = sim_memory_find(&state->memory, base)->read_only;
    return true;
}

bool sim_surface_read_image(const SimState *state, unsigned index, SimImage *image,
                            SimFault *fault) {
    GenSurfaceState surface = {0};
    if (!read_state(state, index, &surface, fault))
        return false;
    *image = (SimImage){.type = surface.type};
    if (surface.type == GEN_SURFACE_TYPE_NULL) {
        sim_format_init(&image->format, GEN_FORMAT_R32G32B32A32_UINT);
        return true;
    }
    if (surface.type == GEN_SURFACE_TYPE_CUBE || !gen_surface_type_name(surface.type))
        return sim_fail(fault, "its type %u is not simulated", surface.type);
    return describe_format(state->target, &surface, &image->format, fault) &&
           (surface.type == GEN_SURFACE_TYPE_BUFFER
                ? describe_typed_buffer(&surface, image, fault)
                : describe_picture(state->target, &surface, image, fault)) &&
           find_pixels(state, surface.base, image, fault);
}

void sim_image_axes(const SimImage *image, const int32_t *const parameters[3],
                    const int32_t *coordinates[3]) {
    static const SimChannel zeros;
    for (unsigned axis = 0; axis < 3; axis++)
        coordinates[axis] = axis < image->dimensions ? parameters[axis] : NULL;
    if (image->is_array)
        coordinates[2] = parameters[image->dimensions];
    for (unsigned axis = 0; axis < 3; axis++)
        if (!coordinates[axis])
            coordinates[axis] = zeros.integers;
}

/* Inlined twice, so that a linear image pays nothing for tiles. */
static inline __attribute__((always_inline)) void locate(const SimImage *restrict image, bool tiled,
                                                         const int32_t *const coordinates[3],
                                                         unsigned lanes, uint32_t enabled,
                                                         uint8_t **restrict pixels) {
    const int32_t *xs = coordinates[0], *ys = coordinates[1], *zs = coordinates[2];
    uint8_t *bytes = image->span.bytes;
    uint64_t origin = pixel_offset(image, 0, 0, 0);
    uint64_t slice = (uint64_t)image->slice_rows * image->row_pitch +
                     (uint64_t)image->slice_columns * image->pixel_pitch;
    for (unsigned lane = 0; lane < lanes; lane++, enabled >>= 1) {
        uint64_t x = (uint32_t)xs[lane], y = (uint32_t)ys[lane], z = (uint32_t)zs[lane];
        if (!(enabled & 1) || x >= image->size[0] || y >= image->size[1] || z >= image->size[2])
            pixels[lane] = NULL;
        else if (tiled)
            pixels[lane] = bytes + pixel_offset(image, x, y, z);
        else
            pixels[lane] =
                bytes + origin + x * image->pixel_pitch + y * image->row_pitch + z * slice;
    }
}

void sim_image_locate(const SimImage *image, const int32_t *const coordinates[3], unsigned lanes,
                      uint32_t enabled, uint8_t **pixels) {
    if (image->tile)
        locate(image, true, coordinates, lanes, enabled, pixels);
    else
        locate(image, false, coordinates, lanes, enabled, pixels);
}
