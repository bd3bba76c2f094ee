/* Converts the components of pixels, a message's lanes at a time. */
#include "runtime/sim/image/format.h"

#include <math.h>
#include <string.h>

enum { RED, GREEN, BLUE, ALPHA };

/* The channels that read a component of this letter, as a bit set. */
static unsigned readers(char letter) {
    if (letter == 'l')
        return 1 << RED | 1 << GREEN | 1 << BLUE;
    if (letter == 'i')
        return 1 << RED | 1 << GREEN | 1 << BLUE | 1 << ALPHA;
    const char *colors = "rgba";
    return 1u << (strchr(colors, letter) - colors);
}

void sim_format_init(SimFormat *format, GenFormat id) {
    const GenFormatInfo *info = &gen_format_info[id];
    *format = (SimFormat){
        .info = info,
        .components = strlen(info->channels),
        .is_integer = info->kind == GEN_FORMAT_KIND_SINT || info->kind == GEN_FORMAT_KIND_UINT,
        .source = {SIM_SOURCE_ZERO, SIM_SOURCE_ZERO, SIM_SOURCE_ZERO, SIM_SOURCE_ONE}};
    format->pixel_bytes = format->components * info->bits / 8;
    for (unsigned component = 0; component < format->components; component++) {
        unsigned channels = readers(info->channels[component]);
        format->color[component] = __builtin_ctz(channels);
        for (unsigned channel = 0; channel < SIM_CHANNELS; channel++)
            if (channels >> channel & 1)
                format->source[channel] = component;
    }
}

void sim_format_select(SimFormat *format, const uint32_t selects[SIM_CHANNELS]) {
    const SimFormat plain = *format;
    for (unsigned channel = 0; channel < SIM_CHANNELS; channel++) {
        uint32_t select = selects[channel];
        if (select >= GEN_CHANNEL_SELECT_RED)
            format->source[channel] = plain.source[select - GEN_CHANNEL_SELECT_RED];
        else
            format->source[channel] =
                select == GEN_CHANNEL_SELECT_ONE ? SIM_SOURCE_ONE : SIM_SOURCE_ZERO;
    }
}

/* Inlined with a constant size, so that each copy is one load. */
static inline void gather(uint8_t *const *pixels, unsigned lanes, unsigned components, size_t size,
                          SimLanes *out) {
    static const uint8_t zeros[SIM_CHANNELS * sizeof(uint32_t)];
    for (unsigned lane = 0; lane < lanes; lane++) {
        const uint8_t *pixel = pixels[lane] ? pixels[lane] : zeros;
        for (unsigned component = 0; component < components; component++) {
            uint32_t bits = 0;
            memcpy(&bits, pixel + component * size, size);
            out[component].bits[lane] = bits;
        }
    }
}

static float half_to_float(uint16_t bits) {
    _Float16 half;
    memcpy(&half, &bits, sizeof half);
    return half;
}

static uint16_t float_to_half(float value) {
    _Float16 half = (_Float16)value;
    uint16_t bits;
    memcpy(&bits, &half, sizeof bits);
    return bits;
}

static bool is_signed(const GenFormatInfo *info) {
    return info->kind == GEN_FORMAT_KIND_SINT || info->kind == GEN_FORMAT_KIND_SNORM;
}

/* The largest integer of a component with 8 or 16 bits. */
static int32_t highest(const GenFormatInfo *info) {
    return (1 << (info->bits - is_signed(info))) - 1;
}

/* Works on all lanes, so that the loops have a fixed length and become vector code. */
static void widen(const GenFormatInfo *info, SimLanes *values) {
    if (info->kind == GEN_FORMAT_KIND_FLOAT) {
        for (unsigned lane = 0; lane < SIM_IMAGE_LANES; lane++)
            values->floats[lane] = half_to_float(values->bits[lane]);
        return;
    }
    int32_t sign = is_signed(info) ? 1 << (info->bits - 1) : 0;
    for (unsigned lane = 0; lane < SIM_IMAGE_LANES; lane++)
        values->integers[lane] = (values->integers[lane] ^ sign) - sign;
    if (info->kind == GEN_FORMAT_KIND_SINT || info->kind == GEN_FORMAT_KIND_UINT)
        return;
    float scale = (float)highest(info);
    for (unsigned lane = 0; lane < SIM_IMAGE_LANES; lane++) {
        float value = (float)values->integers[lane] / scale;
        values->floats[lane] = value < -1.0f ? -1.0f : value;
    }
}

void sim_format_read(const SimFormat *format, uint8_t *const *pixels, unsigned lanes,
                     SimLanes components[SIM_CHANNELS]) {
    if (lanes < SIM_IMAGE_LANES)
        memset(components, 0, format->components * sizeof *components);
    if (format->info->bits == 32) {
        gather(pixels, lanes, format->components, sizeof(uint32_t), components);
        return;
    }
    if (format->info->bits == 16)
        gather(pixels, lanes, format->components, sizeof(uint16_t), components);
    else
        gather(pixels, lanes, format->components, sizeof(uint8_t), components);
    for (unsigned component = 0; component < format->components; component++)
        widen(format->info, &components[component]);
}

void sim_format_return(const SimFormat *format, const SimLanes components[SIM_CHANNELS],
                       unsigned channel, unsigned lanes, uint32_t enabled, uint32_t *response) {
    const uint32_t float_one = 0x3f800000;
    unsigned source = format->source[channel];
    uint32_t all = (UINT32_C(1) << lanes) - 1;
    if (source < SIM_CHANNELS && (enabled & all) == all) {
        memcpy(response, components[source].bits, lanes * sizeof *response);
        return;
    }
    uint32_t constant = source != SIM_SOURCE_ONE ? 0 : format->is_integer ? 1 : float_one;
    for (unsigned lane = 0; lane < lanes; lane++)
        if (enabled >> lane & 1)
            response[lane] = source < SIM_CHANNELS ? components[source].bits[lane] : constant;
}

static uint32_t narrow(const GenFormatInfo *info, uint32_t bits) {
    int32_t high = highest(info), integer = (int32_t)bits;
    if (info->kind == GEN_FORMAT_KIND_UINT)
        return bits > (uint32_t)high ? (uint32_t)high : bits;
    if (info->kind == GEN_FORMAT_KIND_SINT)
        return integer > high ? high : integer < -high - 1 ? -high - 1 : integer;
    float value, low = is_signed(info) ? -1.0f : 0.0f;
    memcpy(&value, &bits, sizeof value);
    if (info->kind == GEN_FORMAT_KIND_FLOAT)
        return float_to_half(value);
    if (isnan(value))
        return 0;
    value = value > 1.0f ? 1.0f : value < low ? low : value;
    return (uint32_t)lrintf(value * (float)high);
}

static inline void scatter(const GenFormatInfo *info, unsigned component, size_t size,
                           const uint32_t *values, unsigned lanes, uint8_t *const *pixels) {
    for (unsigned lane = 0; lane < lanes; lane++) {
        if (!pixels[lane])
            continue;
        uint32_t bits = size == sizeof bits ? values[lane] : narrow(info, values[lane]);
        memcpy(pixels[lane] + component * size, &bits, size);
    }
}

void sim_format_write(const SimFormat *format, unsigned component, const uint32_t *values,
                      unsigned lanes, uint8_t *const *pixels) {
    if (format->info->bits == 32)
        scatter(format->info, component, sizeof(uint32_t), values, lanes, pixels);
    else if (format->info->bits == 16)
        scatter(format->info, component, sizeof(uint16_t), values, lanes, pixels);
    else
        scatter(format->info, component, sizeof(uint8_t), values, lanes, pixels);
}
