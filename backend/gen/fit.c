/* Chooses the SIMD width, the widest whose values fit in the registers, and makes them fit. The
 * pressure is known before widening, so a width that cannot fit costs no work. */
#include "backend/gen/fit.h"

#include "backend/gen/cost.h"
#include "backend/gen/live.h"
#include "backend/gen/passes.h"
#include "backend/gen/payload.h"
#include "backend/gen/private.h"
#include "backend/payload_shape.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    /* Registers are lost between values of unlike sizes, and to the copies of messages. */
    MARGIN = 8,
    MIN_BUDGET = 24,
    FEW_THREADS = 4,
    PAGE_BYTES = 4096,
};

static const double WORTH_NARROWING = 0.9;

typedef struct Widths {
    unsigned narrowest, widest;
    bool prefers_widest; /* even where half of it would be faster */
} Widths;

static unsigned read_setting(const char *name) {
    const char *text = getenv(name);
    return text ? strtoul(text, NULL, 10) : 0;
}

/* A binary runs on every device with its code tag. */
static unsigned least_group_threads(const GenTarget *target) {
    unsigned least = target->max_group_threads;
    for (const GenDevice *device = gen_devices; device < gen_devices + gen_device_count; device++) {
        unsigned threads = device->eus_per_subslice * device->threads_per_eu;
        if (threads < least && !strcmp(device->target->code_tag, target->code_tag))
            least = threads;
    }
    return least;
}

/* Whether a group's last thread would be at most half full, and a large share of the group. */
static bool wastes_lanes(uint64_t group, unsigned width) {
    return group % width && group % width <= width / 2 && group < FEW_THREADS * width;
}

/* A group must fit in the threads of one subslice: a required one on every device of the code tag,
 * and one of the usual limit on the job's own device, if it names one. */
static Widths allowed_widths(const MirFunction *function, const IrFunction *source) {
    if (source->required_width)
        return (Widths){source->required_width, source->required_width};
    const unsigned *group_size = source->group_size;
    uint64_t required = (uint64_t)group_size[0] * group_size[1] * group_size[2];
    uint64_t threads = least_group_threads(function->target), largest = required;
    Widths widths = {MIR_MIN_WIDTH, MIR_MAX_WIDTH, source->expected_width != 0};
    if (!required && source->group_threads) {
        threads = source->group_threads;
        largest = KERNEL_MIN_GROUP_LIMIT;
    }
    while (widths.narrowest < MIR_MAX_WIDTH && widths.narrowest * threads < largest)
        widths.narrowest *= 2;
    while (widths.widest > widths.narrowest && wastes_lanes(required, widths.widest))
        widths.widest /= 2;

    if (widths.widest > MIR_SLICE_LANES && widths.narrowest <= MIR_SLICE_LANES &&
        (source->expected_width ? source->expected_width <= MIR_SLICE_LANES
                                : cost_is_very_divergent(function)))
        widths.widest = MIR_SLICE_LANES;

    unsigned forced = read_setting("CRULLER_SIMD");
    if (forced && forced != 8 && forced != 16 && forced != 32)
        arena_fail(function->arena, "CRULLER_SIMD must be 8, 16 or 32");
    return forced >= widths.narrowest ? (Widths){forced, forced} : widths;
}

static unsigned register_budget(void) {
    unsigned forced = read_setting("CRULLER_REGISTERS");
    if (!forced || forced > GEN_REGISTERS)
        return GEN_REGISTERS;
    return forced < MIN_BUDGET ? MIN_BUDGET : forced;
}

/* One way to make a kernel fit. */
typedef struct Attempt {
    unsigned registers; /* that scheduling may fill; 0 to use as few as it can */
    bool gathers_loosely;
    unsigned spills_to; /* registers; 0 for no spills */
} Attempt;

/* Returns NULL if the registers do not suffice. */
static MirFunction *try_attempt(const MirFunction *function, unsigned width, Attempt attempt) {
    ArenaMark mark = arena_mark(function->arena);
    MirFunction *wide = widen_function(function, width);
    passes_finish(wide, MIR_PASS_WIDEN);
    passes_run(wide, MIR_PASS_BROADCASTS);
    if (width > MIR_SLICE_LANES) {
        sparse_add_test(wide, function->group_size && function->group_size % width == 0);
        passes_finish(wide, MIR_PASS_SPARSE);
    }
    if (attempt.spills_to) {
        spill_to_fit(wide, attempt.spills_to);
        passes_finish(wide, MIR_PASS_SPILL);
    }
    gather_messages(wide, attempt.gathers_loosely);
    passes_finish(wide, MIR_PASS_GATHER);
    schedule_blocks(wide, attempt.registers);
    passes_finish(wide, MIR_PASS_SCHEDULE);
    passes_run(wide, MIR_PASS_FLAGS);
    if (allocate_registers(wide)) {
        passes_finish(wide, MIR_PASS_ALLOCATE);
        return wide;
    }
    arena_rewind(function->arena, mark);
    return NULL;
}

/* Each attempt leaves the allocator more room than the one before, and makes slower code. */
static MirFunction *fit_width(const MirFunction *function, unsigned width, unsigned budget,
                              bool may_spill) {
    unsigned peak = live_peak(function, width), full = budget - MARGIN;
    ARRAY(Attempt) attempts = {0};
    if (peak <= full)
        ARRAY_PUSH(function->arena, &attempts, (Attempt){.registers = full});
    for (unsigned slack = peak < full ? (full - peak) / 2 : 0; slack >= MARGIN / 2; slack /= 2)
        ARRAY_PUSH(function->arena, &attempts, (Attempt){.registers = peak + slack});
    if (peak <= budget) {
        /* The places that are not crowded can still be scheduled. */
        if (peak + MARGIN > full)
            ARRAY_PUSH(function->arena, &attempts, (Attempt){.registers = full - 2 * MARGIN});
        ARRAY_PUSH(function->arena, &attempts, (Attempt){0});
        ARRAY_PUSH(function->arena, &attempts, (Attempt){.gathers_loosely = true});
    }
    if (may_spill)
        ARRAY_PUSH(function->arena, &attempts,
                   (Attempt){.registers = full - MARGIN / 2,
                             .gathers_loosely = true,
                             .spills_to = full - MARGIN});
    for (unsigned margin = 2 * MARGIN; may_spill && margin < budget; margin *= 2)
        ARRAY_PUSH(function->arena, &attempts,
                   (Attempt){.gathers_loosely = true, .spills_to = budget - margin});

    MirFunction *wide = NULL;
    for (unsigned i = 0; i < attempts.count && !wide; i++)
        wide = try_attempt(function, width, attempts.items[i]);
    return wide;
}

static bool is_crowded(const MirFunction *function, unsigned width, unsigned budget) {
    return live_peak(function, width) + MARGIN > budget;
}

/* The threads on one execution unit. Unless the source says, groups are taken to be the largest. */
static double resident_threads(const GenTarget *target, const Kernel *kernel, unsigned width) {
    const uint32_t *size = kernel->required_group_size;
    double group = size[0] ? (double)size[0] * size[1] * size[2] : KERNEL_MIN_GROUP_LIMIT;
    unsigned taken = target->slm_unit;
    while (taken < kernel->local_size)
        taken *= 2;
    double housed = ceil(group / width) * target->local_memory_bytes / taken / GEN_SUBSLICE_UNITS;
    return kernel->local_size ? fmin(housed, GEN_RESIDENT_THREADS) : GEN_RESIDENT_THREADS;
}

/* Half the width may wait much less, where the registers are too full to send messages early, or
 * where local memory leaves room for too few threads. */
static MirFunction *faster_width(MirFunction *function, MirFunction *wide, unsigned budget,
                                 Kernel *kernel) {
    double threads = resident_threads(function->target, kernel, wide->width);
    if (threads == GEN_RESIDENT_THREADS && !is_crowded(wide, wide->width, budget - 2 * MARGIN))
        return wide;
    Estimate cost = cost_estimate(wide, threads);
    if (cost.busiest > cost.latency * WORTH_NARROWING)
        return wide;
    threads = resident_threads(function->target, kernel, wide->width / 2);
    payload_lay_out(function, wide->width / 2, kernel);
    MirFunction *narrow = fit_width(function, wide->width / 2, budget, false);
    Estimate rival = narrow ? cost_estimate(narrow, threads) : cost;
    if (fmax(rival.busiest, rival.latency) < cost.latency * WORTH_NARROWING)
        return narrow;
    payload_lay_out(function, wide->width, kernel);
    return wide;
}

static MirFunction *fit_registers(MirFunction *function, Widths widths, Kernel *kernel) {
    unsigned budget = register_budget();
    if (is_crowded(function, widths.widest, budget))
        passes_run(function, MIR_PASS_SINK);
    for (unsigned width = widths.widest; width >= widths.narrowest; width /= 2) {
        bool is_last = width == widths.narrowest;
        if (is_last && is_crowded(function, width, budget)) {
            passes_run(function, MIR_PASS_RELOAD);
            passes_run(function, MIR_PASS_SINK);
        }
        payload_lay_out(function, width, kernel);
        if (!is_last && !payload_can_be_loaded(function->target, kernel))
            continue;
        MirFunction *wide = fit_width(function, width, budget, is_last);
        if (wide)
            return is_last || widths.prefers_widest ? wide
                                                    : faster_width(function, wide, budget, kernel);
    }
    arena_fail(function->arena, "it needs more registers than spilling can free");
}

static bool fits_scratch(const MirFunction *wide) {
    uint32_t dwords[GEN_SCRATCH_READ_MAX_DWORDS];
    GenScratchRead end = {.registers = 1, .offset = wide->spill_registers * GEN_REGISTER_BYTES};
    return end.offset <= wide->target->max_scratch_bytes &&
           gen_scratch_read_pack(wide->target, &end, dwords);
}

/* A spilled register takes a dword from each lane's private memory, whose size must stay a
 * multiple of whatever alignment its variables have. */
static MirFunction *spill_privately(MirFunction *function, Widths widths, Kernel *kernel) {
    private_prepare_overflow(function);
    passes_run(function, MIR_PASS_LEGALIZE);
    MirFunction *wide = fit_registers(function, widths, kernel);
    unsigned alignment =
        kernel->private_size ? 1U << __builtin_ctz(kernel->private_size | PAGE_BYTES) : 4;
    kernel->private_size += mir_round_up(4 * wide->spill_registers, alignment);
    if (kernel->private_size > KERNEL_MAX_PRIVATE_SIZE)
        arena_fail(function->arena,
                   "with its spills it needs %u bytes of private memory, and the limit is %d",
                   kernel->private_size, KERNEL_MAX_PRIVATE_SIZE);
    function->late.private_size = kernel->private_size;
    payload_lay_out(function, wide->width, kernel);
    return wide;
}

MirFunction *fit_function(MirFunction *function, const IrFunction *source, Kernel *kernel) {
    Widths widths = kernel->simd_width ? (Widths){kernel->simd_width, kernel->simd_width}
                                       : allowed_widths(function, source);
    function->group_size = source->group_size[0] * source->group_size[1] * source->group_size[2];
    MirFunction *wide = fit_registers(function, widths, kernel);
    if (fits_scratch(wide))
        kernel->scratch_size = wide->spill_registers * GEN_REGISTER_BYTES;
    else
        wide = spill_privately(function, widths, kernel);
    kernel->spill_size = wide->spill_registers * GEN_REGISTER_BYTES;
    kernel->simd_width = wide->width;
    passes_run(wide, MIR_PASS_FINISH);
    return wide;
}
