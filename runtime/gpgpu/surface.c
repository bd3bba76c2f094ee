/* Lays images out in memory, and describes them and their samplers to the GPU. */
#include "runtime/gpgpu/surface.h"

#include "backend/compiler.h"

#include <string.h>

enum {
    SLICE_ROWS = GEN_SURFACE_ALIGN_Y << GEN_ALIGNMENT_OF_FOUR,
    CHEAP_PADDING = 1 << 20,
};

size_t surface_pixel_size(const Surface *surface) {
    const GenFormatInfo *format = &gen_format_info[surface->format];
    return strlen(format->channels) * format->bits / 8;
}

bool surface_has_slices(const Surface *surface) {
    return surface->shape == SURFACE_ARRAY || surface->shape == SURFACE_VOLUME;
}

size_t surface_size_limit(SurfaceShape shape, unsigned axis) {
    if (shape == SURFACE_BUFFER)
        return (size_t)1 << GEN_TYPED_BUFFER_BITS;
    return shape == SURFACE_VOLUME || axis == 2 ? GEN_MAX_SURFACE_DEPTH : GEN_MAX_SURFACE_WIDTH;
}

/* NULL if it is linear. */
static const GenTileInfo *tile_of(const Surface *surface) {
    if (surface->tiling == GPU_LINEAR)
        return NULL;
    return &gen_tile_info[surface->tiling == GPU_TILED_X ? GEN_TILE_X : GEN_TILE_Y];
}

static size_t row_size(const Surface *surface) {
    return surface->size[0] * surface_pixel_size(surface);
}

/* Gen7 derives this distance, as Gen8 does for volumes. Where the slices of a volume have a pitch,
 * it must be whole tiles. */
static size_t slice_rows(const GenTarget *target, const Surface *surface) {
    const GenTileInfo *tile = tile_of(surface);
    bool in_tiles = tile && surface->shape == SURFACE_VOLUME && target->has_stacked_volumes;
    return round_up(surface->size[1], in_tiles ? tile->height : SLICE_ROWS);
}

/* The sampler fetches whole blocks of rows, and of a linear surface a cache line beyond the last.
 */
static size_t lay_out_as(const GenTarget *target, Surface *surface, GpuTiling tiling) {
    surface->tiling = tiling;
    const GenTileInfo *tile = tile_of(surface);
    surface->row_pitch = round_up(row_size(surface), tile ? tile->width : GPU_CACHE_LINE_SIZE);
    surface->slice_pitch = surface->row_pitch * slice_rows(target, surface);
    size_t size = surface->slice_pitch * surface->size[2];
    return tile ? round_up(size, surface->row_pitch * tile->height) : size + GPU_CACHE_LINE_SIZE;
}

/* One row gains nothing from tiles, and a large thin image would be mostly padding. */
size_t surface_lay_out(const GenTarget *target, Surface *surface) {
    Surface tiled = *surface;
    size_t linear_size = lay_out_as(target, surface, GPU_LINEAR);
    size_t tiled_size = lay_out_as(target, &tiled, GPU_TILED_Y);
    if (surface->size[1] == 1 || tiled_size > linear_size + linear_size / 4 + CHEAP_PADDING)
        return linear_size;
    *surface = tiled;
    return tiled_size;
}

/* To the video engines an offset counts rows, which inside a row of tiles is no address. */
bool surface_adopt(const GenTarget *target, Surface *surface, size_t offset, size_t size) {
    const GenTileInfo *tile = tile_of(surface);
    size_t unit = tile ? tile->width : surface_pixel_size(surface);
    for (unsigned axis = 0; axis < 3; axis++)
        if (!surface->size[axis] || surface->size[axis] > surface_size_limit(surface->shape, axis))
            return false;
    if (surface->row_pitch == 0)
        surface->row_pitch = round_up(row_size(surface), unit);
    size_t pitch = surface->row_pitch, rows = slice_rows(target, surface);
    if (pitch < row_size(surface) || pitch % unit || pitch > GEN_MAX_SURFACE_PITCH ||
        offset % (tile ? pitch * tile->height : unit) ||
        (surface->size[2] > 1 && surface->slice_pitch && surface->slice_pitch != pitch * rows))
        return false;
    surface->slice_pitch = pitch * rows;
    size_t all_rows = rows * (surface->size[2] - 1) + surface->size[1];
    size_t needed = tile ? pitch * round_up(all_rows, tile->height)
                         : pitch * (all_rows - 1) + row_size(surface);
    return offset <= size && needed <= size - offset;
}

/* Tiles are made of bytes, not pixels, and the slices of a volume lie like those of an array. */
Surface surface_as_integers(const Surface *surface, size_t pixel_size) {
    static const GenFormat formats[] = {GEN_FORMAT_R8_UINT, GEN_FORMAT_R16_UINT,
                                        GEN_FORMAT_R32_UINT, GEN_FORMAT_R32G32_UINT,
                                        GEN_FORMAT_R32G32B32A32_UINT};
    Surface integers = *surface;
    integers.shape = SURFACE_ARRAY;
    integers.format = formats[__builtin_ctzl(pixel_size)];
    integers.size[0] = row_size(surface) / pixel_size;
    return integers;
}

static void describe_buffer(uint32_t elements, uint32_t element_size, GenSurfaceState *fields) {
    uint32_t last = elements - 1;
    fields->type = GEN_SURFACE_TYPE_BUFFER;
    fields->width = last % (1U << GEN_BUFFER_WIDTH_BITS) + 1;
    fields->height = (last >> GEN_BUFFER_WIDTH_BITS) % (1U << GEN_BUFFER_HEIGHT_BITS) + 1;
    fields->depth = (last >> (GEN_BUFFER_WIDTH_BITS + GEN_BUFFER_HEIGHT_BITS)) + 1;
    fields->pitch = element_size;
}

static void describe_image(const Surface *surface, GenSurfaceState *fields) {
    fields->type =
        surface->shape == SURFACE_VOLUME ? GEN_SURFACE_TYPE_IMAGE3D : GEN_SURFACE_TYPE_IMAGE2D;
    fields->array = fields->array_of_first_levels = surface->shape == SURFACE_ARRAY;
    fields->width = surface->size[0];
    fields->height = surface->size[1];
    fields->depth = surface->size[2];
    fields->view_extent = surface->size[2] - 1;
    fields->pitch = surface->row_pitch;
    fields->tiling = tile_of(surface) ? tile_of(surface)->code : GEN_TILING_LINEAR;
    if (surface_has_slices(surface))
        fields->slice_pitch = surface->slice_pitch / surface->row_pitch;
}

static GenSurfaceState plain_state(const GenTarget *target, uint32_t format) {
    return (GenSurfaceState){
        .format = format,
        .mocs = target->mocs,
        .align_x = GEN_ALIGNMENT_OF_FOUR,
        .align_y = GEN_ALIGNMENT_OF_FOUR,
        .select_red = GEN_CHANNEL_SELECT_RED,
        .select_green = GEN_CHANNEL_SELECT_GREEN,
        .select_blue = GEN_CHANNEL_SELECT_BLUE,
        .select_alpha = GEN_CHANNEL_SELECT_ALPHA,
    };
}

static uint32_t put_state(Stream *state, const GenSurfaceState *fields) {
    stream_reserve(state, 0, state->target->surface_state_alignment);
    return STREAM_PUT(state, surface_state, fields);
}

uint32_t surface_put(Stream *state, const Surface *surface, GpuBuffer *buffer, uint32_t offset,
                     GpuAccess access) {
    GenSurfaceState fields = plain_state(state->target, gen_format_info[surface->format].code);
    fields.base = offset;
    /* For some formats without alpha, the sampler of Gen8 would take it from the border colour. */
    if (access == GPU_READ && !strpbrk(gen_format_info[surface->format].channels, "ai"))
        fields.select_alpha = GEN_CHANNEL_SELECT_ONE;
    if (surface->shape == SURFACE_BUFFER)
        describe_buffer(surface->size[0], surface_pixel_size(surface), &fields);
    else
        describe_image(surface, &fields);
    uint32_t start = put_state(state, &fields);
    stream_relocate(state, start, gen_surface_state_base_dword(state->target), buffer, access);
    return start;
}

uint32_t surface_put_bytes(Stream *state, GpuBuffer *buffer, uint32_t start, uint32_t end,
                           GpuAccess access) {
    GenSurfaceState fields = plain_state(state->target, GEN_RAW_FORMAT);
    describe_buffer(1, 1, &fields);
    if (!buffer || end <= start) {
        fields.type = GEN_SURFACE_TYPE_NULL;
        return put_state(state, &fields);
    }
    size_t padded_end = end == buffer->size ? end + buffer->padding : end;
    size_t size = round_up(padded_end, sizeof(uint32_t)) - start;
    describe_buffer(size, 1, &fields);
    fields.base = start;
    uint32_t place = put_state(state, &fields);
    stream_relocate(state, place, gen_surface_state_base_dword(state->target), buffer, access);
    return place;
}

uint32_t surface_put_flat(Stream *state) {
    GenSurfaceState fields = plain_state(state->target, GEN_RAW_FORMAT);
    describe_buffer(UINT32_C(1) << state->target->raw_buffer_bits, 1, &fields);
    return put_state(state, &fields);
}

/* OpenCL leaves repeating undefined for unnormalized coordinates, and the GPU forbids it. */
static GenWrap wrap_of(uint32_t bits) {
    uint32_t addressing = bits & SAMPLER_ADDRESS_MASK;
    if (addressing == SAMPLER_ADDRESS_CLAMP)
        return GEN_WRAP_BORDER;
    if (addressing == SAMPLER_ADDRESS_REPEAT && (bits & SAMPLER_NORMALIZED))
        return GEN_WRAP_REPEAT;
    if (addressing == SAMPLER_ADDRESS_MIRRORED_REPEAT && (bits & SAMPLER_NORMALIZED))
        return GEN_WRAP_MIRROR;
    return GEN_WRAP_CLAMP;
}

uint32_t surface_put_samplers(Stream *state, const uint32_t *samplers, unsigned count) {
    const GenTarget *target = state->target;
    /* Transparent black is all zeros, as floats and as integers. */
    uint32_t border = stream_reserve(state, gen_border_color_dwords(target) * sizeof(uint32_t),
                                     target->border_color_alignment);
    uint32_t table = stream_reserve(state, 0, GEN_SAMPLER_TABLE_ALIGNMENT);
    for (unsigned i = 0; i < count; i++) {
        bool is_linear = samplers[i] & SAMPLER_FILTER_LINEAR;
        GenSamplerState fields = {
            .lod_preclamp = true,
            .border_color = border,
            .unnormalized = !(samplers[i] & SAMPLER_NORMALIZED),
        };
        fields.min_filter = fields.mag_filter = is_linear ? GEN_FILTER_LINEAR : GEN_FILTER_NEAREST;
        fields.wrap_u = fields.wrap_v = fields.wrap_r = wrap_of(samplers[i]);
        fields.round_u = fields.round_v = fields.round_r = is_linear ? GEN_SAMPLER_ROUNDING : 0;
        STREAM_PUT(state, sampler_state, &fields);
    }
    return table;
}
