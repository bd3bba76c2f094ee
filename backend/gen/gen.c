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
    FIRST_MARGIN = 4,
    MIN_BUDGET = 16,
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
    return function;
}

/* Returns NULL if the registers do not suffice. */
static MirFunction *try_width(const MirFunction *function, unsigned width, unsigned registers,
                              bool spills) {
    MirFunction *wide = widen_function(function, width);
    if (spills)
        spill_to_fit(wide, registers);
    gather_messages(wide);
    schedule_blocks(wide, registers);
    flags_allocate(wide);
    return allocate_registers(wide) ? wide : NULL;
}

/* Each new try leaves the allocator more room: first by scheduling less, then by spilling more. */
static MirFunction *fit_width(const MirFunction *function, unsigned width, unsigned budget,
                              unsigned peak, bool may_spill) {
    MirFunction *wide = NULL;
    for (unsigned margin = FIRST_MARGIN; !wide && peak <= budget; margin *= 4) {
        wide = try_width(function, width, margin < budget ? budget - margin : 0, false);
        if (margin + peak >= budget)
            break;
    }
    for (unsigned margin = 2 * FIRST_MARGIN; !wide && may_spill && margin < budget; margin *= 2)
        wide = try_width(function, width, budget - margin, true);
    return wide;
}

static MirFunction *fit_registers(const GenJob *job, MirFunction *function, Kernel *kernel) {
    Widths widths = allowed_widths(job);
    unsigned budget = register_budget(job->target);
    const Interval *intervals = live_intervals(function);
    for (unsigned width = widths.widest; width >= widths.narrowest; width /= 2) {
        payload_lay_out(function, width, kernel);
        unsigned peak = live_peak(function, intervals, width);
        MirFunction *wide = fit_width(function, width, budget, peak, width == widths.narrowest);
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
