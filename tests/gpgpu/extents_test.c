/* The sorted arguments of random launches give what a comparison of all pairs does. */
#include "runtime/gpgpu/launch.h"
#include "tests/support/tap.h"

enum { LAUNCHES = 20000, ARGUMENTS = 6, BUFFERS = 3 };

static KernelArgument parameters[ARGUMENTS];
static LaunchArgument arguments[ARGUMENTS];
static GpuBuffer buffers[BUFFERS] = {{.size = 1}, {.size = 2 << 12}, {.size = (3 << 12) + 1}};

static unsigned draw(unsigned limit) {
    static uint32_t state = 1;
    state = state * 1664525 + 1013904223;
    return (state >> 16) % limit;
}

/* Returns the footprint. */
static uint64_t draw_arguments(void) {
    static const ArgumentKind kinds[] = {ARGUMENT_GLOBAL, ARGUMENT_GLOBAL, ARGUMENT_CONSTANT,
                                         ARGUMENT_IMAGE};
    uint64_t pages = 0; /* the buffers have 1, 2 and 4 */
    for (unsigned i = 0; i < ARGUMENTS; i++) {
        parameters[i].kind = kinds[draw(4)];
        parameters[i].is_only_read = draw(2);
        unsigned buffer = draw(BUFFERS + 1), start = draw(8);
        arguments[i] = (LaunchArgument){0};
        if (buffer == BUFFERS)
            continue;
        arguments[i] = (LaunchArgument){
            .buffer = &buffers[buffer], .start = start, .end = start + 1 + draw(6)};
        pages |= 1U << buffer;
    }
    return pages * GPU_PAGE_SIZE;
}

static bool any_pair_overlaps(void) {
    for (unsigned i = 0; i < ARGUMENTS; i++)
        for (unsigned j = 0; j < ARGUMENTS; j++)
            if (i != j && parameters[i].kind == ARGUMENT_GLOBAL && !parameters[i].is_only_read &&
                parameters[j].kind != ARGUMENT_IMAGE &&
                arguments[i].buffer == arguments[j].buffer &&
                arguments[i].start < arguments[j].end && arguments[j].start < arguments[i].end)
                return true;
    return false;
}

int main(void) {
    Kernel description = {.argument_count = ARGUMENTS, .arguments = parameters};
    Launch launch = {&(LoadedKernel){&description}, arguments};
    unsigned wrong_footprints = 0, wrong_overlaps = 0, overlaps = 0;
    for (unsigned i = 0; i < LAUNCHES; i++) {
        uint64_t footprint = draw_arguments();
        const LaunchArgument *room[ARGUMENTS];
        Extents extents = extents_sort(&launch, room);
        wrong_footprints += extents_footprint(extents) != footprint;
        wrong_overlaps += extents_overlap(extents, &launch) != any_pair_overlaps();
        overlaps += any_pair_overlaps();
    }
    tap_equal(wrong_footprints, 0, "each buffer counts once, in whole pages");
    tap_equal(wrong_overlaps, 0, "a written pointer overlaps just where it meets another");
    tap_ok(overlaps > LAUNCHES / 4 && overlaps < LAUNCHES * 3 / 4, "both answers are common");
    return tap_done();
}
