/* The table of the machine passes. gen.c and fit.c decide which run. */
#include "backend/gen/passes.h"

#include "backend/gen/listing.h"
#include "backend/inspection.h"

static void finish(MirFunction *function) {
    sparse_add_copy(function);
    flags_read_at_end(function);
}

static const struct {
    CompilerPass about;
    MirPhase leaves;
    void (*run)(MirFunction *function); /* NULL if it takes more than the function */
} passes[MIR_PASS_COUNT] = {
    [MIR_PASS_SELECT] = {{"select", "instantiates rules, and lowers control flow"}},
    [MIR_PASS_DEAD_CODE] = {{"dead-code", "removes what nothing reads"}, .run = dead_code_remove},
    [MIR_PASS_HALVES] = {{"halves", "splits 64-bit registers that are used by halves"},
                         .run = halves_separate},
    [MIR_PASS_PROPAGATE] = {{"propagate", "folds moves into their readers"},
                            .run = propagate_copies},
    [MIR_PASS_ARMS] = {{"arms", "puts the long arm of an if first"}, .run = arms_reorder},
    [MIR_PASS_SINK_FLAGS] = {{"sink-flags", "moves comparisons to their uses"}, .run = sink_flags},
    [MIR_PASS_FUSE] = {{"fuse", "folds moves, saturation and comparisons into their makers"},
                       .run = fuse_results},
    [MIR_PASS_PROLOGUE] = {{"prologue", "sets up the thread"}, .run = prologue_add},
    [MIR_PASS_CONVERSIONS] = {{"conversions", "keeps values from the dwords that are spoiled"},
                              .run = conversions_isolate},
    [MIR_PASS_LEGALIZE] = {{"legalize", "repairs what the target refuses"},
                           MIR_LEGAL,
                           legalize_function},
    [MIR_PASS_COALESCE] = {{"coalesce", "removes the copies of phis"}, MIR_LEGAL, coalesce_copies},
    [MIR_PASS_REPEATS] = {{"repeats", "removes moves of what a variable holds"},
                          MIR_LEGAL,
                          repeats_remove},
    [MIR_PASS_SINK] = {{"sink", "moves values to their uses, if registers are short"},
                       MIR_LEGAL,
                       sink_values},
    [MIR_PASS_RELOAD] = {{"reload", "reads constants again, if registers are short"},
                         MIR_LEGAL,
                         reload_constants},
    [MIR_PASS_WIDEN] = {{"widen", "copies the kernel for a SIMD width that is tried"}, MIR_WIDENED},
    [MIR_PASS_BROADCASTS] = {{"broadcasts", "reads constant lanes as regions"},
                             MIR_WIDENED,
                             broadcasts_fold},
    [MIR_PASS_SPARSE] = {{"sparse", "tests for threads whose upper lanes are off"}, MIR_WIDENED},
    [MIR_PASS_SPILL] = {{"spill", "moves values to memory, if they do not fit"}, MIR_WIDENED},
    [MIR_PASS_GATHER] = {{"gather", "puts the registers of messages side by side"}, MIR_WIDENED},
    [MIR_PASS_SCHEDULE] = {{"schedule", "orders each block to hide latency"}, MIR_WIDENED},
    [MIR_PASS_FLAGS] = {{"flags", "assigns the flag registers"},
                        MIR_FLAGS_ASSIGNED,
                        flags_allocate},
    [MIR_PASS_ALLOCATE] = {{"allocate", "assigns the general registers"}, MIR_ALLOCATED},
    [MIR_PASS_FINISH] = {{"finish", "copies the code for those threads"}, MIR_FINISHED, finish},
};

static const CompilerPass *describe(unsigned index) {
    return index < MIR_PASS_COUNT ? &passes[index].about : NULL;
}

static void print(const void *function, Text *text) {
    listing_selection(function, text);
}

static void verify(const void *function) {
    verify_function(function);
}

const Stage machine_stage = {describe, print, verify};

void passes_finish(MirFunction *function, MirPass pass) {
    function->phase = passes[pass].leaves;
    inspection_after(function->inspection, &machine_stage, &passes[pass].about, function);
}

void passes_run(MirFunction *function, MirPass pass) {
    passes[pass].run(function);
    passes_finish(function, pass);
}
