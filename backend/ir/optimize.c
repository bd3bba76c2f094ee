/* The passes and their order. None takes more than n log n steps. */
#include "backend/ir/inquiry.h"
#include "backend/ir/passes.h"

typedef enum PassId {
    BRIDGE,
    CLEAN,
    SIZES,
    UNIFORMITY,
    SPREAD,
    ARRAYS,
    BRANCHES,
    ATOMICS,
    RECIPROCALS,
    HOIST,
    EXIT_TESTS,
    UNROLL,
    FORWARD,
    ELEMENTS,
    INTERLEAVE,
    MERGE,
    ADDRESSES,
    REASSOCIATE,
    POINTERS,
    NARROW,
    LANES,
    DEFER,
    COUNTERS,
    PREPARE,
    DEAD_VALUES,
    FLUSHING,
    PASS_COUNT
} PassId;

static const struct {
    CompilerPass about;
    void (*run)(IrFunction *function);
} passes[PASS_COUNT] = {
    [BRIDGE] = {{"bridge", "translates LLVM's IR into Cruller's"}, ir_refresh},
    [CLEAN] = {{"clean", "folds, rewrites and shares values"}, ir_clean},
    [SIZES] = {{"sizes", "does arithmetic on sizes in 32 bits"}, ir_halve_sizes},
    [UNIFORMITY] = {{"uniformity", "finds what is the same in all lanes"}, ir_find_uniform_values},
    [SPREAD] = {{"spread", "widens the elements of small private arrays"}, ir_spread_arrays},
    [ARRAYS] = {{"arrays", "keeps small private arrays in registers"}, ir_promote_arrays},
    [BRANCHES] = {{"flatten", "turns short branches into selects"}, ir_flatten_branches},
    [ATOMICS] = {{"atomics", "joins the updates of one address"}, ir_join_atomics},
    [RECIPROCALS] = {{"reciprocals", "shares reciprocals among divisions"}, ir_share_reciprocals},
    [HOIST] = {{"hoist", "moves arithmetic out of loops"}, ir_hoist_invariants},
    [EXIT_TESTS] = {{"exit-tests", "ends counted loops on equality"}, ir_simplify_exit_tests},
    [UNROLL] = {{"unroll", "repeats the bodies of short loops"}, ir_unroll_loops},
    [FORWARD] = {{"forward", "gives loads what was last stored"}, ir_forward_stores},
    [ELEMENTS] = {{"elements", "indexes arrays in registers"}, ir_index_arrays},
    [INTERLEAVE] = {{"interleave", "interleaves the lanes of private memory"},
                    ir_interleave_private_memory},
    [MERGE] = {{"merge", "joins neighbouring accesses"}, ir_merge_accesses},
    [ADDRESSES] = {{"addresses", "computes addresses from earlier ones"}, ir_share_addresses},
    [REASSOCIATE] = {{"reassociate", "combines uniform and invariant terms"}, ir_reassociate},
    [POINTERS] = {{"pointers", "steps pointers through loops"}, ir_step_pointers},
    [NARROW] = {{"narrow", "does small arithmetic in 16 bits"}, ir_narrow_arithmetic},
    [LANES] = {{"lanes", "uses what is known of the active lanes"}, ir_follow_active_lanes},
    [DEFER] = {{"defer", "moves arithmetic into the arm that uses it"}, ir_defer_arithmetic},
    [COUNTERS] = {{"counters", "counts loops down to zero"}, ir_finish_loops},
    [PREPARE] = {{"prepare", "puts values in the forms that select best"}, ir_prepare_selection},
    [DEAD_VALUES] = {{"dead-values", "removes what no effect needs"}, ir_remove_dead_code},
    [FLUSHING] = {{"flushing", "finds where a denormal may be flushed"}, ir_mark_flushable},
};

static const PassId order[] = {
    BRIDGE,      CLEAN,     SIZES,      UNIFORMITY,  SPREAD,  ARRAYS,      BRANCHES,   ATOMICS,
    RECIPROCALS, HOIST,     EXIT_TESTS, UNROLL,      FORWARD, ELEMENTS,    INTERLEAVE, MERGE,
    CLEAN,       ADDRESSES, HOIST,      REASSOCIATE, HOIST,   POINTERS,    HOIST,      NARROW,
    LANES,       CLEAN,     DEFER,      COUNTERS,    PREPARE, DEAD_VALUES, UNIFORMITY, FLUSHING,
};

static const CompilerPass *describe(unsigned index) {
    return index < PASS_COUNT ? &passes[index].about : NULL;
}

static void print(const void *function, Text *text) {
    ir_print(function, text);
}

static void verify(const void *function) {
    ir_verify(function);
}

const Stage ir_stage = {describe, print, verify};

void ir_optimize(IrFunction *function, const Inspection *inspection) {
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        passes[order[i]].run(function);
        ir_inquiry_after_pass(function, passes[order[i]].about.name);
        inspection_after(inspection, &ir_stage, &passes[order[i]].about, function);
    }
    ir_verify(function);
}
