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

static inline SimQuad load_pixel(const uint8_t *pixel, size_t size) {
    SimQuad dwords = {0};
    uint64_t low = 0;
    if (pixel && size == sizeof dwords)
        memcpy(&dwords, pixel, size);
    else if (pixel)
        memcpy(&low, pixel, size);
    return size == sizeof dwords ? dwords : (SimQuad){(uint32_t)low, (uint32_t)(low >> 32)};
}

/* Turns four pixels of four dwords into four dwords of four lanes, or back. */
static inline void transpose(SimQuad rows[4]) {
    SimQuad low01 = __builtin_shufflevector(rows[0], rows[1], 0, 4, 1, 5);
    SimQuad low23 = __builtin_shufflevector(rows[2], rows[3], 0, 4, 1, 5);
    SimQuad high01 = __builtin_shufflevector(rows[0], rows[1], 2, 6, 3, 7);
    SimQuad high23 = __builtin_shufflevector(rows[2], rows[3], 2, 6, 3, 7);
    rows[0] = __builtin_shufflevector(low01, low23, 0, 1, 4, 5);
    rows[1] = __builtin_shufflevector(low01, low23, 2, 3, 6, 7);
    rows[2] = __builtin_shufflevector(high01, high23, 0, 1, 4, 5);
    rows[3] = __builtin_shufflevector(high01, high23, 2, 3, 6, 7);
}

/* Moves whole pixels between memory and their dwords. It is inlined with constant `size` and
 * `writes`, so that each copy is one instruction. */
static inline __attribute__((always_inline)) void
move_sized(uint8_t *const *pixels, unsigned lanes, size_t size, bool writes, SimChannel *dwords) {
    for (unsigned quad = 0; quad < lanes / 4; quad++, pixels += 4) {
        SimQuad rows[4] = {0};
        if (writes) {
#pragma GCC unroll 4
            for (unsigned i = 0; 4 * i < size; i++)
                rows[i] = dwords[i].quads[quad];
            transpose(rows);
#pragma GCC unroll 4
            for (unsigned i = 0; i < 4; i++)
                if (pixels[i])
                    memcpy(pixels[i], &rows[i], size);
            continue;
        }
#pragma GCC unroll 4
        for (unsigned i = 0; i < 4; i++)
            rows[i] = load_pixel(pixels[i], size);
        transpose(rows);
#pragma GCC unroll 4
        for (unsigned i = 0; 4 * i < size; i++)
            dwords[i].quads[quad] = rows[i];
    }
}

static inline __attribute__((always_inline)) void move_pixels(const SimFormat *format,
                                                              uint8_t *const *pixels,
                                                              unsigned lanes, bool writes,
                                                              SimChannel *dwords) {
    switch (format->pixel_bytes) {
    case 1:
        move_sized(pixels, lanes, 1, writes, dwords);
        break;
    case 2:
        move_sized(pixels, lanes, 2, writes, dwords);
        break;
    case 4:
        move_sized(pixels, lanes, 4, writes, dwords);
        break;
    case 8:
        move_sized(pixels, lanes, 8, writes, dwords);
        break;
    default:
        move_sized(pixels, lanes, 16, writes, dwords);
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
static void widen(const GenFormatInfo *info, SimChannel *values) {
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

static void remove_gamma(SimChannel *values) {
    for (unsigned lane = 0; lane < SIM_IMAGE_LANES; lane++) {
        double value = values->floats[lane];
        values->floats[lane] =
            (float)(value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4));
    }
}

void sim_format_read(const SimFormat *format, uint8_t *const *pixels, unsigned lanes,
                     SimChannel components[SIM_CHANNELS]) {
    unsigned bits = format->info->bits;
    if (bits == 32) {
        if (lanes < SIM_IMAGE_LANES)
            memset(components, 0, format->components * sizeof *components);
        move_pixels(format, pixels, lanes, false, components);
        return;
    }
    SimChannel dwords[SIM_CHANNELS];
    memset(dwords, 0, 2 * sizeof *dwords);
    move_pixels(format, pixels, lanes, false, dwords);
    for (unsigned component = 0; component < format->components; component++) {
        unsigned first_bit = component * bits;
        for (unsigned quad = 0; quad < SIM_IMAGE_LANES / 4; quad++)
            components[component].quads[quad] =
                dwords[first_bit / 32].quads[quad] >> first_bit % 32 & ((1u << bits) - 1);
        widen(format->info, &components[component]);
        if (format->info->kind == GEN_FORMAT_KIND_SRGB && format->color[component] != ALPHA)
            remove_gamma(&components[component]);
    }
}

void sim_format_return(const SimFormat *format, const SimChannel components[SIM_CHANNELS],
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
    /* Adding this leaves no bits for a fraction, which rounds to even without a call. */
    const float whole = 0x1.8p23f;
    return (uint32_t)(int32_t)(value * (float)high + whole - whole);
}

void sim_format_write(const SimFormat *format, const uint32_t *const components[SIM_CHANNELS],
                      unsigned lanes, uint8_t *const *pixels) {
    const GenFormatInfo info = *format->info;
    SimChannel dwords[SIM_CHANNELS];
    for (unsigned component = 0; component < format->components; component++) {
        const uint32_t *values = components[component];
        unsigned first_bit = component * info.bits;
        uint32_t *packed = dwords[first_bit / 32].bits;
        if (info.bits == 32) {
            memcpy(packed, values, lanes * sizeof *values);
            continue;
        }
        for (unsigned lane = 0; lane < lanes; lane++)
            packed[lane] = (first_bit % 32 ? packed[lane] : 0) |
                           (narrow(&info, values[lane]) & ((1u << info.bits) - 1))
                               << first_bit % 32;
    }
    move_pixels(format, pixels, lanes, true, dwords);
}
