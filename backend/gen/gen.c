/* Runs the passes, and chooses the SIMD width: the widest whose values fit in the registers.
 * Selection and optimisation happen once; only the passes after widening are ever repeated. */
#include "backend/gen/gen.h"

#include "backend/gen/listing.h"
#include "backend/gen/live.h"
#include "backend/gen/passes.h"
#include "backend/gen/payload.h"
#include "backend/gen/private.h"

#include <stdlib.h>
#include <string.h>

enum {
    /* Registers are lost between values of unlike sizes, and to the copies of messages. */
    MARGIN = 8,
    MIN_BUDGET = 24,
    PAGE_BYTES = 4096,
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

static unsigned register_budget(void) {
    unsigned forced = read_setting("CRULLER_REGISTERS");
    if (!forced || forced > GEN_REGISTERS)
        return GEN_REGISTERS;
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
    unsigned budget = register_budget();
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

static bool fits_scratch(const MirFunction *wide) {
    uint32_t dwords[GEN_SCRATCH_READ_MAX_DWORDS];
    GenScratchRead end = {.registers = 1, .offset = wide->spill_registers * GEN_REGISTER_BYTES};
    return end.offset <= wide->target->max_scratch_bytes &&
           gen_scratch_read_pack(wide->target, &end, dwords);
}

/* A spilled register takes a dword from each lane's private memory, whose size must stay a
 * multiple of whatever alignment its variables have. */
static MirFunction *spill_privately(const GenJob *job, MirFunction *function, Kernel *kernel) {
    private_prepare_overflow(function);
    legalize_function(function);
    MirFunction *wide = fit_registers(job, function, kernel);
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
    if (fits_scratch(wide))
        kernel->scratch_size = wide->spill_registers * GEN_REGISTER_BYTES;
    else
        wide = spill_privately(job, function, kernel);
    MachineCode code = emit_function(wide);
    kernel->code = code.bytes;
    kernel->simd_width = wide->width;
    kernel->spill_size = wide->spill_registers * GEN_REGISTER_BYTES;

    kernel->uses_barrier = uses_barrier(job->function);
    kernel->instruction_count = code.insts.count;
    kernel->send_count = code.send_count;

    if (job->output == COMPILER_OUTPUT_ASSEMBLY)
        listing_assembly(job->target, &code, job->listing);
    if (job->output == COMPILER_OUTPUT_EXPLANATION)
        listing_explanation(function, &code, job->source, job->listing);
}
