/* Maps coordinates to texels in fixed point, as the sampler does, and blends them. */
#include "runtime/sim/image/filter.h"

#include <math.h>
#include <string.h>

enum { TEXEL = 1 << GEN_SAMPLER_FRACTION_BITS };

static bool uses_border(const SimSampler *sampler, unsigned dimensions) {
    for (unsigned axis = 0; axis < dimensions; axis++)
        if (sampler->wrap[axis] == GEN_WRAP_BORDER)
            return true;
    return false;
}

static bool read_border(const SimState *state, uint32_t offset, SimSampler *sampler,
                        SimFault *fault) {
    const GenTarget *target = state->target;
    uint32_t dwords[GEN_BORDER_COLOR_MAX_DWORDS];
    if (!sim_heap_read(state, SIM_HEAP_DYNAMIC, offset, dwords, gen_border_color_dwords(target),
                       "the border colour", fault))
        return false;
    GenBorderColor color;
    gen_border_color_unpack(target, dwords, &color);
    const uint32_t border[] = {color.red, color.green, color.blue, color.alpha};
    memcpy(sampler->border, border, sizeof border);
    return true;
}

bool sim_sampler_read(const SimState *state, uint32_t table, unsigned index, SimSampler *sampler,
                      SimFault *fault) {
    uint32_t dwords[GEN_SAMPLER_STATE_MAX_DWORDS];
    if (!sim_heap_read(state, SIM_HEAP_DYNAMIC, table + index * sizeof dwords, dwords,
                       GEN_SAMPLER_STATE_MAX_DWORDS, "the sampler state", fault))
        return false;
    GenSamplerState fields;
    gen_sampler_state_unpack(state->target, dwords, &fields);
    if (fields.disabled)
        return sim_fail(fault, "the sampler is disabled");
    if (!gen_filter_name(fields.mag_filter) || fields.min_filter != fields.mag_filter)
        return sim_fail(fault, "the sampler's filters %u and %u are not simulated",
                        fields.min_filter, fields.mag_filter);
    *sampler = (SimSampler){.linear = fields.mag_filter == GEN_FILTER_LINEAR,
                            .normalized = !fields.unnormalized,
                            .wrap = {fields.wrap_u, fields.wrap_v, fields.wrap_r},
                            .rounds = {fields.round_u, fields.round_v, fields.round_r}};
    return !uses_border(sampler, 3) || read_border(state, fields.border_color, sampler, fault);
}

bool sim_sampler_check(const GenTarget *target, const SimSampler *sampler, const SimImage *image,
                       SimFault *fault) {
    if (image->type == GEN_SURFACE_TYPE_BUFFER)
        return sim_fail(fault, "a buffer can be read with ld, but not sampled");
    for (unsigned axis = 0; axis < image->dimensions; axis++) {
        GenWrap wrap = sampler->wrap[axis];
        if (wrap == GEN_WRAP_CUBE || wrap > GEN_WRAP_MIRROR_ONCE)
            return sim_fail(fault, "the sampler's address mode %u is not simulated", wrap);
        if (!sampler->normalized && wrap != GEN_WRAP_CLAMP && wrap != GEN_WRAP_BORDER)
            return sim_fail(fault, "coordinates that are not normalized cannot repeat or mirror");
    }
    if (!image->format.is_integer || image->type == GEN_SURFACE_TYPE_NULL)
        return true;
    if (sampler->linear)
        return sim_fail(fault, "the integer format %s cannot be filtered",
                        image->format.info->name);
    if (!target->has_integer_border && uses_border(sampler, image->dimensions))
        return sim_fail(fault, "on %s an integer format has no reliable border colour",
                        target->title);
    return true;
}

/* Where the lanes fall along one axis: two texels, and the weight of the second. */
typedef struct Axis {
    SimChannel texels[2];
    SimChannel weight;
} Axis;

/* With a border, the texel stays outside. */
static inline int32_t wrap_texel(GenWrap wrap, int32_t texel, int32_t size) {
    if (wrap == GEN_WRAP_BORDER || (texel >= 0 && texel < size))
        return texel;
    if (wrap == GEN_WRAP_CLAMP)
        return texel < 0 ? 0 : size - 1;
    if (wrap == GEN_WRAP_REPEAT)
        return (texel % size + size) % size;
    int32_t reflected = texel < 0 ? -1 - texel : texel;
    if (wrap == GEN_WRAP_MIRROR_ONCE)
        return reflected < size ? reflected : size - 1;
    reflected %= 2 * size;
    return reflected < size ? reflected : 2 * size - 1 - reflected;
}

static inline int64_t round_down(double value) {
    int64_t whole = (int64_t)value;
    return whole - (value < (double)whole);
}

/* The sampler loses the tiniest negative coordinates, which drivers work around. NaN is 0. */
static inline int64_t to_fixed(float coordinate, double scale, bool rounds) {
    const double limit = 0x1p36;
    if (isnan(coordinate) || (coordinate < 0 && coordinate > -0x1p-20f))
        return 0;
    double position = coordinate * scale + (rounds ? 0.5 : 0);
    return round_down(position > limit ? limit : position < -limit ? -limit : position);
}

static void map_axis(const SimSampler *sampler, unsigned index, int32_t size, int32_t offset,
                     const SimChannel *coordinates, unsigned lanes, Axis *axis) {
    const GenWrap wrap = sampler->wrap[index];
    const bool rounds = sampler->rounds[index], linear = sampler->linear;
    const double scale = (sampler->normalized ? size : 1) * (double)TEXEL;
    for (unsigned lane = 0; lane < lanes; lane++) {
        int64_t fixed = to_fixed(coordinates->floats[lane], scale, rounds) - linear * TEXEL / 2;
        int32_t texel = (int32_t)(fixed >> GEN_SAMPLER_FRACTION_BITS) + offset;
        axis->texels[0].integers[lane] = wrap_texel(wrap, texel, size);
        if (linear) {
            axis->texels[1].integers[lane] = wrap_texel(wrap, texel + 1, size);
            axis->weight.floats[lane] = (float)(fixed & (TEXEL - 1)) / TEXEL;
        }
    }
}

static void map_array_index(uint32_t slices, const SimChannel *indices, unsigned lanes,
                            Axis *axis) {
    for (unsigned lane = 0; lane < lanes; lane++) {
        float index = indices->floats[lane], last = (float)(slices - 1);
        axis->texels[0].integers[lane] = index > 0 ? (int32_t)lrintf(fminf(index, last)) : 0;
    }
}

/* Bit n of `corner` picks the second texel along axis n. */
static void read_corner(const SimSampler *sampler, const SimImage *image, const Axis axes[3],
                        unsigned corner, unsigned lanes, uint32_t enabled, SimChannel *components) {
    const int32_t *texels[3];
    for (unsigned axis = 0; axis < 3; axis++)
        texels[axis] = axes[axis].texels[corner >> axis & 1].integers;
    uint8_t *pixels[SIM_IMAGE_LANES];
    sim_image_locate(image, texels, lanes, enabled, pixels);
    const SimFormat *format = &image->format;
    sim_format_read(format, pixels, lanes, components);
    if (!uses_border(sampler, image->dimensions))
        return;
    for (unsigned lane = 0; lane < lanes; lane++)
        for (unsigned component = 0; !pixels[lane] && component < format->components; component++)
            components[component].bits[lane] = sampler->border[format->color[component]];
}

/* A texel with no weight has no effect, even if it is infinite. */
static void add_corner(const SimImage *image, const Axis axes[3], unsigned corner,
                       const SimChannel *restrict texels, SimChannel *restrict sums) {
    float weights[SIM_IMAGE_LANES];
    for (unsigned lane = 0; lane < SIM_IMAGE_LANES; lane++)
        weights[lane] = 1;
    for (unsigned axis = 0; axis < image->dimensions; axis++) {
        float first = corner >> axis & 1 ? 0 : 1;
        for (unsigned lane = 0; lane < SIM_IMAGE_LANES; lane++)
            weights[lane] *= fabsf(first - axes[axis].weight.floats[lane]);
    }
    for (unsigned component = 0; component < image->format.components; component++) {
        SimChannel counted;
        for (unsigned lane = 0; lane < SIM_IMAGE_LANES; lane++)
            counted.bits[lane] = texels[component].bits[lane] & -(uint32_t)(weights[lane] != 0);
        for (unsigned lane = 0; lane < SIM_IMAGE_LANES; lane++)
            sums[component].floats[lane] += weights[lane] * counted.floats[lane];
    }
}

void sim_sampler_filter(const SimSampler *sampler, const SimImage *image,
                        const SimChannel coordinates[3], const int32_t offsets[3], unsigned lanes,
                        uint32_t enabled, SimChannel components[SIM_CHANNELS]) {
    Axis axes[3] = {0};
    for (unsigned axis = 0; axis < image->dimensions; axis++)
        map_axis(sampler, axis, (int32_t)image->size[axis], offsets[axis], &coordinates[axis],
                 lanes, &axes[axis]);
    if (image->is_array)
        map_array_index(image->size[2], &coordinates[image->dimensions], lanes, &axes[2]);
    if (!sampler->linear) {
        read_corner(sampler, image, axes, 0, lanes, enabled, components);
        return;
    }
    memset(components, 0, SIM_CHANNELS * sizeof *components);
    for (unsigned corner = 0; corner < 1u << image->dimensions; corner++) {
        SimChannel texels[SIM_CHANNELS];
        read_corner(sampler, image, axes, corner, lanes, enabled, texels);
        add_corner(image, axes, corner, texels, components);
    }
}
