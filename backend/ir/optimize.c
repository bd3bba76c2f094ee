/* The order of the passes. None takes more than n log n steps. */
#include "backend/ir/passes.h"

void ir_optimize(IrFunction *function) {
    ir_clean(function);
    ir_find_uniform_values(function);
    ir_promote_arrays(function);
    ir_flatten_branches(function);
    ir_share_reciprocals(function);
    ir_hoist_invariants(function);
    ir_simplify_exit_tests(function);
    ir_unroll_loops(function);

    ir_merge_accesses(function);
    ir_clean(function);
    ir_share_addresses(function);
    ir_hoist_invariants(function);
    ir_reassociate(function);
    ir_hoist_invariants(function);
    ir_step_pointers(function);
    ir_hoist_invariants(function);
    ir_narrow_arithmetic(function);
    ir_clean(function);
    ir_finish_loops(function);

    ir_prepare_selection(function);
    ir_remove_dead_code(function);
    ir_find_uniform_values(function);
    ir_verify(function);
}
