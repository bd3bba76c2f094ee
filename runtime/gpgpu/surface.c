/* Lays images out in memory, and describes them and their samplers to the GPU. */
#include "runtime/gpgpu/surface.h"

#include "backend/compiler.h"

#include <string.h>

enum {
    SLICE_ROWS = GEN_SURFACE_ALIGN_Y << GEN_ALIGNMENT_OF_FOUR,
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

/* The sampler fetches whole blocks of rows, and a cache line beyond the last. */
size_t surface_lay_out(Surface *surface) {
    surface->row_pitch =
        round_up(surface->size[0] * surface_pixel_size(surface), GPU_CACHE_LINE_SIZE);
    surface->slice_pitch = surface->row_pitch * round_up(surface->size[1], SLICE_ROWS);
    return surface->slice_pitch * surface->size[2] + GPU_CACHE_LINE_SIZE;
}

static void describe_buffer(const Surface *surface, GenSurfaceState *fields) {
    uint32_t last = surface->size[0] - 1;
    fields->type = GEN_SURFACE_TYPE_BUFFER;
    fields->width = last % (1U << GEN_BUFFER_WIDTH_BITS) + 1;
    fields->height = (last >> GEN_BUFFER_WIDTH_BITS) % (1U << GEN_BUFFER_HEIGHT_BITS) + 1;
    fields->depth = (last >> (GEN_BUFFER_WIDTH_BITS + GEN_BUFFER_HEIGHT_BITS)) + 1;
    fields->pitch = surface_pixel_size(surface);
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
    if (surface_has_slices(surface))
        fields->slice_pitch = surface->slice_pitch / surface->row_pitch;
}

uint32_t surface_put(Stream *state, const Surface *surface, GpuBuffer *buffer, uint32_t offset,
                     GpuAccess access) {
    const GenTarget *target = state->target;
    GenSurfaceState fields = {
        .format = gen_format_info[surface->format].code,
        .base = offset,
        .mocs = target->mocs,
        .align_x = GEN_ALIGNMENT_OF_FOUR,
        .align_y = GEN_ALIGNMENT_OF_FOUR,
        .select_red = GEN_CHANNEL_SELECT_RED,
        .select_green = GEN_CHANNEL_SELECT_GREEN,
        .select_blue = GEN_CHANNEL_SELECT_BLUE,
        .select_alpha = GEN_CHANNEL_SELECT_ALPHA,
    };
    if (surface->shape == SURFACE_BUFFER)
        describe_buffer(surface, &fields);
    else
        describe_image(surface, &fields);
    stream_reserve(state, 0, target->surface_state_alignment);
    uint32_t start = STREAM_PUT(state, surface_state, &fields);
    stream_relocate(state, start, gen_surface_state_base_dword(target), buffer, access);
    return start;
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
