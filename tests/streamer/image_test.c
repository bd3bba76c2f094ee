/* Sends messages straight to the sampler and the typed data port: their results, their rules, and
 * random surface state, which must never lead outside the image's memory. */
#include "runtime/sim/image/cache.h"
#include "tests/support/tap.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum { LANES = 8, PAGE = 4096, PIXELS_ADDRESS = 0x10000, PIXEL_BYTES = 8 * PAGE };
enum { SURFACE_OFFSET = 64, SAMPLER_OFFSET = 256, BORDER_OFFSET = 512 };

typedef union Value {
    float real;
    int32_t integer;
    uint32_t bits;
} Value;

static SimState state;
static uint32_t heap[PAGE / 4];
static uint8_t *pixels; /* between two pages that fault */
static GenSurfaceState surface;
static GenSamplerState sampler;
static SimFault fault;
static Value response[4][LANES];

/* A linear image of 4 x 2 floats, 10 * y + x, sampled unnormalized with a border of 100. */
static void start(const char *part, GenFormat format) {
    state.target = gen_target_by_part(part);
    sim_cache_end_dispatch(state.cache);
    sim_cache_invalidate_textures(state.cache);
    surface = (GenSurfaceState){.type = GEN_SURFACE_TYPE_IMAGE2D,
                                .format = gen_format_info[format].code,
                                .base = PIXELS_ADDRESS,
                                .width = 4,
                                .height = 2,
                                .depth = 1,
                                .pitch = 64,
                                .align_x = 1,
                                .align_y = 1,
                                .select_red = GEN_CHANNEL_SELECT_RED,
                                .select_green = GEN_CHANNEL_SELECT_GREEN,
                                .select_blue = GEN_CHANNEL_SELECT_BLUE,
                                .select_alpha = GEN_CHANNEL_SELECT_ALPHA};
    sampler = (GenSamplerState){.unnormalized = true,
                                .wrap_u = GEN_WRAP_CLAMP,
                                .wrap_v = GEN_WRAP_CLAMP,
                                .wrap_r = GEN_WRAP_CLAMP,
                                .border_color = BORDER_OFFSET};
    for (unsigned y = 0; y < PIXEL_BYTES / 64; y++)
        for (unsigned x = 0; x < 16; x++)
            ((float *)pixels)[16 * y + x] = (float)(10 * y + x);
    heap[BORDER_OFFSET / 4] = ((Value){.real = 100}).bits;
}

static void bind(void) {
    sim_cache_end_dispatch(state.cache);
    heap[0] = SURFACE_OFFSET;
    gen_surface_state_pack(state.target, &surface, &heap[SURFACE_OFFSET / 4]);
    gen_sampler_state_pack(state.target, &sampler, &heap[SAMPLER_OFFSET / 4]);
}

/* Lane 0 alone is enabled, and has the values; a header, if any, enables every lane. */
static bool send(const uint32_t dwords[2], bool header, const Value *values, unsigned count,
                 unsigned response_registers) {
    uint32_t payload[16][LANES] = {{[7] = header ? 0xffff : 0}};
    for (unsigned i = 0; i < count; i++)
        payload[header + i][0] = values[i].bits;
    SimMessage message = {.descriptor = dwords[0],
                          .function = dwords[1],
                          .lanes = LANES,
                          .enabled = 1,
                          .payload = payload[0],
                          .payload_registers = header + count,
                          .response = &response[0][0].bits,
                          .response_registers = response_registers,
                          .fresh = &(SimFreshPixels){0}};
    fault.text[0] = '\0';
    memset(response, 0xee, sizeof response);
    return (dwords[1] == GEN_SHARED_FUNCTION_SAMPLER ? sim_sampler_message
                                                     : sim_typed_message)(&state, &message, &fault);
}

static bool ask_sampler(GenSamplerOperation operation, const Value *values, unsigned count,
                        unsigned response_registers) {
    uint32_t dwords[2];
    gen_sampler_message_pack(
        state.target,
        &(GenSamplerMessage){.operation = gen_sampler_operation_info[operation].code,
                             .lanes = GEN_SAMPLER_LANES_SIMD8},
        dwords);
    return send(dwords, false, values, count, response_registers);
}

/* These return the red channel, or NaN on a fault. */
static float sample(float u, float v, float r) {
    bind();
    const Value values[] = {{u}, {v}, {r}};
    return ask_sampler(GEN_SAMPLER_OPERATION_SAMPLE, values, 3, 4) ? response[0][0].real : NAN;
}

static float load(int32_t first, int32_t second, int32_t third, int32_t fourth) {
    bind();
    const Value values[] = {
        {.integer = first}, {.integer = second}, {.integer = third}, {.integer = fourth}};
    return ask_sampler(GEN_SAMPLER_OPERATION_LD, values, 4, 4) ? response[0][0].real : NAN;
}

static bool write_pixel(GenTypedWrite write, int32_t x, const Value color[4]) {
    bind();
    uint32_t dwords[2];
    write.low_slots = !write.high_slots;
    gen_typed_write_pack(state.target, &write, dwords);
    const Value values[] = {{.integer = x}, {0}, color[0], color[1], color[2], color[3]};
    return send(dwords, write.header, values, 6 - __builtin_popcount(write.skipped_channels), 0);
}

static void is(float got, float expected, const char *name) {
    tap_ok(got == expected, "%s: %g%s", name, got, fault.text);
}

static void refused(const char *text) {
    tap_contains(fault.text, text, "%s refuses: %s", state.target->name, text);
}

static void test_load(void) {
    start("bdw", GEN_FORMAT_R32_FLOAT);
    is(load(3, 0, 1, 0), 13, "before Gen9 ld takes u, level, v");
    tap_ok(response[1][0].bits == 0 && response[3][0].real == 1, "missing channels are 0 and 1");
    tap_equal(response[0][1].bits, 0xeeeeeeee, "a lane that is off keeps its register");
    start("skl", GEN_FORMAT_R32_FLOAT);
    is(load(3, 1, 0, 0), 13, "from Gen9 on ld takes u, v, level");
    is(load(4, 1, 0, 0) + load(-1, 1, 0, 0) + load(1, 2, 0, 0) + load(1, 1, 1, 0), 0,
       "ld reads 0 outside");
    surface.select_red = GEN_CHANNEL_SELECT_ZERO;
    is(load(3, 1, 0, 0), 0, "a channel that is not selected reads 0");

    start("skl", GEN_FORMAT_B8G8R8A8_UNORM);
    *(uint32_t *)pixels = 0x66ff3300;
    is(load(0, 0, 0, 0), 1, "BGRA keeps red third");
    is(response[1][0].real, 0.2f, "a normalized byte is divided by 255");
    start("skl", GEN_FORMAT_R8G8B8A8_SRGB);
    *(uint32_t *)pixels = 0x8c7f0aac;
    tap_ok(fabsf(load(0, 0, 0, 0) - 0.412543f) < 1e-6f &&
               fabsf(response[1][0].real - 0.00303527f) < 1e-8f,
           "sRGB colours become linear");
    is(response[3][0].real, 140 / 255.0f, "but not their alpha");
    start("skl", GEN_FORMAT_R8_SNORM);
    pixels[0] = 0x80;
    is(load(0, 0, 0, 0), -1, "the least signed byte is -1");
    start("skl", GEN_FORMAT_I16_FLOAT);
    *(uint16_t *)pixels = 0xc100;
    is(load(0, 0, 0, 0) + response[3][0].real, -5, "an intensity is in all four channels");
}

static void test_layouts(void) {
    static const struct {
        const char *part, *name;
        GenSurfaceType type;
        bool array, first_levels;
        float expected;
    } slices[] = {
        {"ivb", "an array leaves room for all levels", GEN_SURFACE_TYPE_IMAGE2D, true, false, 560},
        {"ivb", "or for the first alone", GEN_SURFACE_TYPE_IMAGE2D, true, true, 40},
        {"bdw", "an array has a slice pitch", GEN_SURFACE_TYPE_IMAGE2D, true, false, 320},
        {"bdw", "a volume ignores it", GEN_SURFACE_TYPE_IMAGE3D, false, false, 40},
        {"skl", "a volume obeys it", GEN_SURFACE_TYPE_IMAGE3D, false, false, 320},
        {"bdw", "that of a 1D array is in rows", GEN_SURFACE_TYPE_IMAGE1D, true, false, 320},
        {"skl", "that of a 1D array is in pixels", GEN_SURFACE_TYPE_IMAGE1D, true, false, 20}};
    for (size_t i = 0; i < sizeof slices / sizeof *slices; i++) {
        start(slices[i].part, GEN_FORMAT_R32_FLOAT);
        surface.type = slices[i].type;
        surface.array = slices[i].array;
        surface.array_of_first_levels = slices[i].first_levels;
        surface.height = 1;
        surface.depth = 2;
        surface.slice_pitch = 32;
        is(sample(0, 1, 1), slices[i].expected, slices[i].name);
    }
    start("skl", GEN_FORMAT_R32_FLOAT);
    surface.width = 128;
    surface.pitch = 512;
    surface.tiling = GEN_TILING_Y;
    is(load(5, 1, 0, 0), ((float *)pixels)[(512 + 16 + 4) / 4], "a Y tile has columns of 16 bytes");
    surface.tiling = GEN_TILING_X;
    is(load(5, 1, 0, 0), ((float *)pixels)[(512 + 20) / 4], "an X tile has rows of 512 bytes");
}

static void test_filters(void) {
    start("skl", GEN_FORMAT_R32_FLOAT);
    is(sample(2.999f, 1.5f, 0), 12, "the nearest texel is the one that holds the point");
    is(sample(INFINITY, -1e30f, 0), 3, "far coordinates clamp");
    is(sample(NAN, 1, 0), 10, "NaN is 0");
    sampler.round_u = 3;
    is(sample(2.999f, 1.5f, 0), 13, "rounding reaches the next texel");
    sampler.round_u = 0;
    sampler.wrap_u = GEN_WRAP_BORDER;
    is(sample(-0.01f, 1, 0), 100, "the border lies outside");
    is(sample(-0x1p-24f, 1, 0), 10, "but the tiniest negative coordinate is lost");
    sampler.min_filter = sampler.mag_filter = GEN_FILTER_LINEAR;
    is(sample(1.75f, 1, 0), 6.25f, "a linear filter blends four texels");
    is(sample(0.501f, 0.5f, 0), 0, "its weights have eight bits");
    is(sample(4, 0.5f, 0), 51.5f, "it blends with the border");
    ((float *)pixels)[2] = INFINITY;
    is(sample(1.5f, 0.5f, 0), 1, "a texel with no weight has no effect");

    start("skl", GEN_FORMAT_R32_FLOAT);
    sampler.unnormalized = false;
    sampler.wrap_u = GEN_WRAP_REPEAT;
    is(sample(-0.125f, 0, 0), 3, "repeat");
    sampler.wrap_u = GEN_WRAP_MIRROR;
    is(sample(1.375f, 0, 0), 2, "mirror");
}

#define REFUSED(part, format, text, ...) \
    (start(part, GEN_FORMAT_##format), __VA_ARGS__, sample(0, 0, 0), refused(text))

static void test_sampler_rules(void) {
    REFUSED("skl", R32_FLOAT, "cannot repeat or mirror", sampler.wrap_v = GEN_WRAP_REPEAT);
    REFUSED("skl", R32_FLOAT, "is disabled", sampler.disabled = true);
    REFUSED("skl", R32_UINT, "cannot be filtered", sampler.min_filter = sampler.mag_filter = 1);
    REFUSED("hsw", R32_UINT, "no reliable border", sampler.wrap_u = GEN_WRAP_BORDER);
    REFUSED("skl", R32_FLOAT, "but not sampled", surface.type = GEN_SURFACE_TYPE_BUFFER);
    REFUSED("skl", R32_FLOAT, "format 511", surface.format = GEN_RAW_FORMAT);
    REFUSED("skl", R32_FLOAT, "is outside GPU memory", surface.height = 513);
    REFUSED("skl", R32_FLOAT, "longer than its pitch", surface.width = 17);
    REFUSED("skl", R32_FLOAT, "not whole tiles", surface.tiling = GEN_TILING_Y);
    REFUSED("skl", R32_FLOAT, "but a height", surface.type = GEN_SURFACE_TYPE_IMAGE1D);
    REFUSED("skl", R32_FLOAT, "not an array", surface.depth = 2);
    REFUSED("skl", R32_FLOAT, "slices overlap", surface.array = true, surface.depth = 2);
    REFUSED("bdw", R32_FLOAT, "alignment code 0", surface.align_y = 0);
    REFUSED("hsw", R32_FLOAT, "channel select 2", surface.select_blue = 2);

    const Value zeros[12] = {0};
    start("bdw", GEN_FORMAT_R32_FLOAT);
    bind();
    ask_sampler(GEN_SAMPLER_OPERATION_LD_LZ, zeros, 2, 4);
    refused("no message of type 26");
    ask_sampler(GEN_SAMPLER_OPERATION_LD, zeros, 2, 1);
    refused("has 4 registers, not 1");
    ask_sampler(GEN_SAMPLER_OPERATION_LD, zeros, 12, 4);
    refused("12 registers are not a payload");
    start("skl", GEN_FORMAT_R32_FLOAT);
    bind();
    tap_ok(ask_sampler(GEN_SAMPLER_OPERATION_RESINFO, zeros, 1, 2) && response[0][0].bits == 4 &&
               response[1][0].bits == 2 && response[2][0].bits == 0xeeeeeeee,
           "Gen9 returns as many channels as fit");
}

static void test_typed(void) {
    const GenTypedWrite write = {.header = true};
    const Value reals[] = {{2}, {0.5f}, {-1}, {NAN}};
    const Value integers[] = {{.integer = 300}, {.integer = -300}, {.integer = -2}, {.integer = 5}};
    static const struct {
        GenFormat format;
        bool integer;
        uint32_t expected;
    } writes[] = {{GEN_FORMAT_R8G8B8A8_UNORM, false, 0x000080ff},
                  {GEN_FORMAT_B8G8R8A8_UNORM, false, 0x00ff8000},
                  {GEN_FORMAT_R8G8B8A8_SNORM, false, 0x0081407f},
                  {GEN_FORMAT_R16G16_FLOAT, false, 0x38004000},
                  {GEN_FORMAT_R8G8B8A8_SINT, true, 0x05fe807f},
                  {GEN_FORMAT_R8G8B8A8_UINT, true, 0x05ffffff}};
    for (size_t i = 0; i < sizeof writes / sizeof *writes; i++) {
        start("ivb", writes[i].format);
        write_pixel(write, 1, writes[i].integer ? integers : reals);
        tap_equal(((uint32_t *)pixels)[1], writes[i].expected, "a write converts to %s",
                  gen_format_info[writes[i].format].name);
    }
    start("skl", GEN_FORMAT_R32_FLOAT);
    tap_ok(write_pixel(write, 4, reals) && ((float *)pixels)[4] == 4, "a write outside is dropped");
    load(0, 0, 0, 0);
    refused("an earlier walker wrote it");
    surface.base += 2;
    write_pixel(write, 0, reals);
    refused("whole pixels");
    start("bdw", GEN_FORMAT_R16G16_FLOAT);
    write_pixel((GenTypedWrite){0}, 0, reals);
    refused("needs a header");
    write_pixel((GenTypedWrite){.header = true, .skipped_channels = 0xe}, 0, reals);
    refused("leaves out a channel");
    start("skl", GEN_FORMAT_L8_UNORM);
    write_pixel(write, 0, reals);
    refused("cannot convert l8_unorm");
}

static void test_random_state(void) {
    enum { ROUNDS = 100000 };
    unsigned short seed[3] = {4, 5, 6};
    unsigned served = 0;
    start("skl", GEN_FORMAT_R32_FLOAT);
    for (unsigned round = 0; round < ROUNDS; round++) {
        state.target = &gen_targets[nrand48(seed) % GEN_TARGET_COUNT];
        surface.format = gen_format_info[nrand48(seed) % GEN_FORMAT_COUNT].code;
        surface.pitch = 64 << nrand48(seed) % 4;
        surface.array = nrand48(seed) % 2;
        surface.slice_pitch = 4;
        bind();
        sim_cache_invalidate_textures(state.cache);
        for (unsigned flips = nrand48(seed) % 5; flips > 0; flips--) {
            heap[SURFACE_OFFSET / 4 + nrand48(seed) % 9] ^= 1u << nrand48(seed) % 32;
            heap[SAMPLER_OFFSET / 4 + nrand48(seed) % 4] ^= 1u << nrand48(seed) % 32;
        }
        Value values[8];
        for (unsigned i = 0; i < 8; i++)
            values[i].integer = (int32_t)jrand48(seed) >> nrand48(seed) % 32;
        uint32_t write[2];
        gen_typed_write_pack(state.target, &(GenTypedWrite){.header = true, .low_slots = true},
                             write);
        served += ask_sampler(nrand48(seed) % GEN_SAMPLER_OPERATION_COUNT, values, 4, 4);
        served += send(write, true, values, 7, 0);
    }
    tap_ok(served > 0 && served < 2 * ROUNDS, "%u messages on random state are served", served);
}

int main(void) {
    uint8_t *pages =
        mmap(NULL, PIXEL_BYTES + 2 * PAGE, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    pixels = pages + PAGE;
    state = (SimState){.cache = sim_cache_create(), .samplers = SAMPLER_OFFSET};
    state.heaps[SIM_HEAP_SURFACE] = state.heaps[SIM_HEAP_DYNAMIC] =
        (SimHeap){.limit = PAGE, .has_base = true, .has_limit = true};
    if (pages == MAP_FAILED || mprotect(pixels, PIXEL_BYTES, PROT_READ | PROT_WRITE) != 0 ||
        !state.cache ||
        !sim_memory_map(&state.memory, &(SimSpan){.size = PAGE, .bytes = (uint8_t *)heap},
                        &fault) ||
        !sim_memory_map(&state.memory,
                        &(SimSpan){.address = PIXELS_ADDRESS, .size = PIXEL_BYTES, .bytes = pixels},
                        &fault))
        return 1;
    test_load();
    test_layouts();
    test_filters();
    test_sampler_rules();
    test_typed();
    test_random_state();
    sim_cache_destroy(state.cache);
    sim_memory_free(&state.memory);
    return tap_done();
}
