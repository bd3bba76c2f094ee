/* Runs the passes, and chooses the SIMD width: the widest whose values fit in the registers.
 * Selection and optimisation happen once; only the passes after widening are ever repeated. */
#include "backend/gen/gen.h"

#include "backend/gen/listing.h"
#include "backend/gen/live.h"
#include "backend/gen/passes.h"
#include "backend/gen/payload.h"
#include "generated/layouts.h"

#include <stdlib.h>
#include <string.h>

enum {
    /* Registers are lost between values of unlike sizes, and to the copies of messages. */
    MARGIN = 8,
    MIN_BUDGET = 24,
};

typedef struct Widths {
    unsigned narrowest, widest;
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

/* A group must fit in the threads of one subslice, and lanes beyond a small group would idle. */
static Widths allowed_widths(const GenJob *job) {
    const unsigned *size = job->function->group_size;
    uint64_t required = (uint64_t)size[0] * size[1] * size[2];
    uint64_t largest = required > KERNEL_MIN_GROUP_LIMIT ? required : KERNEL_MIN_GROUP_LIMIT;
    Widths widths = {MIR_MIN_WIDTH, MIR_MAX_WIDTH};
    while (widths.narrowest < MIR_MAX_WIDTH &&
           (uint64_t)widths.narrowest * least_group_threads(job->target) < largest)
        widths.narrowest *= 2;
    while (widths.widest > widths.narrowest && required &&
           required % widths.widest - 1 < widths.widest / 2 && required < 4 * widths.widest)
        widths.widest /= 2;

    unsigned forced = read_setting("CRULLER_SIMD");
    if (forced && forced != 8 && forced != 16 && forced != 32)
        arena_fail(job->function->arena, "CRULLER_SIMD must be 8, 16 or 32");
    if (forced >= widths.narrowest)
        widths = (Widths){forced, forced};
    return widths;
}

static unsigned register_budget(const GenTarget *target) {
    unsigned forced = read_setting("CRULLER_REGISTERS");
    if (!forced || forced > target->registers)
        return target->registers;
    return forced < MIN_BUDGET ? MIN_BUDGET : forced;
}

static MirFunction *select_and_optimize(const GenJob *job, const Kernel *kernel) {
    MirFunction *function = select_function(job->target, job->function, kernel);
    dead_code_remove(function);
    halves_separate(function);
    propagate_copies(function);
    dead_code_remove(function);
    fuse_results(function);
    prologue_add(function);
    if (job->output == COMPILER_OUTPUT_SELECTION)
        listing_selection(function, job->listing);
    legalize_function(function);
    coalesce_copies(function);
    repeats_remove(function);
    return function;
}

/* One way to make a kernel fit. */
typedef struct Attempt {
    unsigned registers; /* that scheduling may fill; 0 to use as few as it can */
    bool gathers_loosely;
    unsigned spills_to; /* registers; 0 for no spills */
} Attempt;

/* Returns NULL if the registers do not suffice. */
static MirFunction *try_attempt(const MirFunction *function, unsigned width, Attempt attempt) {
    MirFunction *wide = widen_function(function, width);
    if (attempt.spills_to)
        spill_to_fit(wide, attempt.spills_to);
    gather_messages(wide, attempt.gathers_loosely);
    schedule_blocks(wide, attempt.registers);
    flags_allocate(wide);
    return allocate_registers(wide) ? wide : NULL;
}

/* Each attempt leaves the allocator more room than the one before, and makes slower code. */
static MirFunction *fit_width(const MirFunction *function, unsigned width, unsigned budget,
                              bool may_spill) {
    unsigned peak = live_peak(function, live_intervals(function), width), full = budget - MARGIN;
    ARRAY(Attempt) attempts = {0};
    if (peak <= full)
        ARRAY_PUSH(function->arena, &attempts, (Attempt){.registers = full});
    if (peak + MARGIN <= full)
        ARRAY_PUSH(function->arena, &attempts, (Attempt){.registers = (peak + full) / 2});
    if (peak <= budget) {
        ARRAY_PUSH(function->arena, &attempts, (Attempt){0});
        ARRAY_PUSH(function->arena, &attempts, (Attempt){.gathers_loosely = true});
    }
    if (may_spill)
        ARRAY_PUSH(function->arena, &attempts,
                   (Attempt){.registers = full, .spills_to = full - MARGIN});
    for (unsigned margin = 2 * MARGIN; may_spill && margin < budget; margin *= 2)
        ARRAY_PUSH(function->arena, &attempts,
                   (Attempt){.gathers_loosely = true, .spills_to = budget - margin});

    MirFunction *wide = NULL;
    for (unsigned i = 0; i < attempts.count && !wide; i++)
        wide = try_attempt(function, width, attempts.items[i]);
    return wide;
}

static bool is_crowded(const MirFunction *function, unsigned width, unsigned budget) {
    return live_peak(function, live_intervals(function), width) + MARGIN > budget;
}

static MirFunction *fit_registers(const GenJob *job, MirFunction *function, Kernel *kernel) {
    Widths widths = allowed_widths(job);
    unsigned budget = register_budget(job->target);
    if (is_crowded(function, widths.widest, budget))
        sink_values(function);
    for (unsigned width = widths.widest; width >= widths.narrowest; width /= 2) {
        bool is_last = width == widths.narrowest;
        if (is_last && is_crowded(function, width, budget)) {
            reload_constants(function);
            sink_values(function);
        }
        payload_lay_out(function, width, kernel);
        MirFunction *wide = fit_width(function, width, budget, is_last);
        if (wide)
            return wide;
    }
    arena_fail(function->arena, "it needs more registers than spilling can free");
}

static void check_scratch(const MirFunction *wide) {
    const GenTarget *target = wide->target;
    uint32_t dwords[GEN_SCRATCH_READ_MAX_DWORDS];
    GenScratchRead last = {.registers = 1, .offset = wide->scratch_size};
    if (wide->scratch_size > target->max_scratch_bytes ||
        !gen_scratch_read_pack(target, &last, dwords))
        arena_fail(wide->arena, "each thread would spill %u bytes, which is too much for %s",
                   wide->scratch_size, target->title);
}

static bool uses_barrier(const IrFunction *function) {
    IR_FOR_EACH (value, function) {
        if (value->op == IR_BARRIER)
            return true;
    }
    return false;
}

void gen_compile(const GenJob *job, Kernel *kernel) {
    if (job->output >= COMPILER_OUTPUT_SELECTION)
        text_printf(job->listing, "// kernel %s\n", job->function->name);
    MirFunction *function = select_and_optimize(job, kernel);
    const char *rule_log = getenv("CRULLER_RULE_LOG");
    if (rule_log)
        listing_log_rules(function, rule_log);

    const MirFunction *wide = fit_registers(job, function, kernel);
    check_scratch(wide);
    MachineCode code = emit_function(wide);
    kernel->code = code.bytes;
    kernel->simd_width = wide->width;
    kernel->scratch_size = wide->scratch_size;
    kernel->uses_barrier = uses_barrier(job->function);
    kernel->instruction_count = code.insts.count;
    kernel->send_count = code.send_count;

    if (job->output == COMPILER_OUTPUT_ASSEMBLY)
        listing_assembly(job->target, &code, job->listing);
    if (job->output == COMPILER_OUTPUT_EXPLANATION)
        listing_explanation(function, &code, job->source, job->listing);
}
