/* Plans copies and fills. The kernels see whatever is linear as a buffer, and a tiled image as
 * one of integers, whose pixels are as wide as the box's position allows. */
#include "runtime/api/blit.h"

#include <string.h>

enum {
    GROUP_SIZE = 64,
    PIECES_OF_AN_ITEM = 8,
    /* Four pieces side by side fill a cache line of a buffer, and four rows one of a Y tile. */
    TILED_GROUP_WIDTH = GPU_CACHE_LINE_SIZE / BLIT_WIDEST_PIECE,
};

/* A source without a buffer stands for the pattern. */
static BlitSideKind kind_of(View view) {
    return !view.buffer ? BLIT_PATTERN : view_is_tiled(view) ? BLIT_IMAGE : BLIT_BUFFER;
}

/* The largest size of a piece that divides `bytes`. */
static size_t piece_dividing(size_t bytes) {
    return (size_t)1 << __builtin_ctzl(bytes | BLIT_WIDEST_PIECE);
}

/* The bytes from the edge of an image to the box; in a buffer a piece may start anywhere. */
static size_t left_of(View view) {
    return view_is_tiled(view) ? view.origin[0] : 0;
}

static LaunchArgument describe(View view, const size_t extent[3], size_t piece, GpuAccess access,
                               BlitSide *side, Surface *surface) {
    LaunchArgument argument = {.buffer = view.buffer, .access = access};
    if (view_is_tiled(view)) {
        *side = (BlitSide){.corner = {view.origin[0] / piece, view.origin[1], view.origin[2]}};
        *surface = surface_as_integers(&view.memory->surface, piece);
        argument.surface = surface;
        argument.word = view.offset;
    } else {
        argument.word = view_offset(view);
        argument.end = view.buffer ? view.buffer->size : 0;
        side->row_pitch = extent[1] > 1 ? view.row_pitch : 0;
        side->slice_pitch = extent[2] > 1 ? view.slice_pitch : 0;
        side->is_aligned =
            (argument.word | side->row_pitch | side->slice_pitch) % sizeof(uint32_t) == 0;
    }
    return argument;
}

/* Where a work-item has several pieces in a buffer, they lie a multiple of GROUP_SIZE apart. */
static Range choose_range(const BlitBox *box, size_t slices, bool is_tiled) {
    uint32_t width = is_tiled ? TILED_GROUP_WIDTH : GROUP_SIZE;
    while (width > 1 && width / 2 >= box->pieces)
        width /= 2;
    uint32_t height = GROUP_SIZE / width;
    for (; height > 1 && height / 2 >= box->rows; height /= 2)
        width *= width < box->pieces ? 2 : 1;
    size_t items = round_up(box->pieces, PIECES_OF_AN_ITEM) / PIECES_OF_AN_ITEM;
    return (Range){3, .global = {round_up(items, width), round_up(box->rows, height), slices},
                   .local = {width, height, 1}};
}

static void add_strip(Blit *blit, LoadedKernel *kernel, View to, View from, const size_t extent[3],
                      size_t start, size_t end) {
    if (start >= end)
        return;
    to.origin[0] += start;
    from.origin[0] += start;
    bool is_tiled = view_is_tiled(to) || view_is_tiled(from);
    size_t size = end - start;
    size_t piece = piece_dividing(is_tiled ? left_of(to) | left_of(from) | size : 0);
    BlitStrip *strip = &blit->strips[blit->count];
    BlitBox *box = &strip->box;
    *box = (BlitBox){.row_size = size,
                     .piece_size = piece,
                     .pieces = round_up(size, piece) / piece,
                     .rows = extent[1]};
    strip->arguments[0].value = (const uint8_t *)box;
    strip->arguments[1] = describe(to, extent, piece, GPU_WRITE, &box->to, &strip->to);
    if (from.buffer) {
        strip->arguments[2] = describe(from, extent, piece, GPU_READ, &box->from, &strip->from);
    } else if (is_tiled) {
        /* Bits beyond a narrow pixel would saturate it. */
        strip->arguments[2].value = memcpy(strip->pixel, blit->pattern, piece);
    } else {
        strip->arguments[2].value = blit->pattern;
        strip->arguments[3].value = blit->pattern + BLIT_PATTERN_SIZE / 2;
    }
    blit->launches[blit->count++] = (Launch){.kernel = kernel,
                                             .arguments = strip->arguments,
                                             .range = choose_range(box, extent[2], is_tiled)};
}

bool blit_copy(Blit *blit, cl_device_id device, View to, View from, const size_t extent[3]) {
    LoadedKernel *kernel =
        blit_kernels_find(&device->blit_kernels, device->gpu, kind_of(from), kind_of(to));
    if (!kernel)
        return false;
    size_t joined[] = {extent[0], extent[1], extent[2]};
    views_join_rows(&to, &from, joined);
    size_t start = 0, end = joined[0];
    if (view_is_tiled(to) || view_is_tiled(from)) {
        size_t left = left_of(view_is_tiled(to) ? to : from);
        size_t piece = piece_dividing(view_is_tiled(from) ? left - left_of(from) : 0);
        size_t edge = round_up(left, piece) - left;
        if (edge + piece <= end) {
            start = edge;
            end -= (end - edge) % piece;
        }
    }
    add_strip(blit, kernel, to, from, joined, 0, start);
    add_strip(blit, kernel, to, from, joined, start, end);
    add_strip(blit, kernel, to, from, joined, end, joined[0]);
    return true;
}

bool blit_takes_pattern(const void *pattern, size_t pattern_size, size_t start, size_t size) {
    return pattern && pattern_size > 0 && BLIT_PATTERN_SIZE % pattern_size == 0 &&
           (start | size) % pattern_size == 0;
}

bool blit_fill(Blit *blit, cl_device_id device, View to, const size_t extent[3],
               const void *pattern, size_t pattern_size) {
    for (size_t at = 0; at < sizeof blit->pattern; at += pattern_size)
        memcpy(blit->pattern + at, pattern, pattern_size);
    return blit_copy(blit, device, to, view_packed((View){0}, extent), extent);
}
