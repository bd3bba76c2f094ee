/* The passes of ir_optimize. Each takes a refreshed function and leaves it refreshed. */
#ifndef BACKEND_IR_PASSES_H
#define BACKEND_IR_PASSES_H

#include "backend/ir/build.h"

/* Folds, simplifies and shares values, then removes dead code. */
void ir_clean(IrFunction *function);
void ir_remove_dead_code(IrFunction *function);
void ir_halve_sizes(IrFunction *function);
void ir_find_uniform_values(IrFunction *function);

/* The rest need uniformity to be known. */

/* Makes arrays of dwords of the small private arrays of bytes and words. */
void ir_spread_arrays(IrFunction *function);
/* Keeps small private arrays in registers. */
void ir_promote_arrays(IrFunction *function);
/* Removes branches that are constant or cheaper as selects. */
void ir_flatten_branches(IrFunction *function);
/* Makes one update of those that all lanes send to one address. */
void ir_join_atomics(IrFunction *function);
/* Ends a counted loop on equality where that is the same. */
void ir_simplify_exit_tests(IrFunction *function);
/* Repeats the bodies of short loops, so that their loads can be merged and overlapped. */
void ir_unroll_loops(IrFunction *function);
/* Removes the loads and stores whose effect is known already. */
void ir_forward_stores(IrFunction *function);
/* Indexes the arrays that are too large for selects in registers. */
void ir_index_arrays(IrFunction *function);
/* Lays the lanes' private memory out cell by cell, unless its addresses are seen. */
void ir_interleave_private_memory(IrFunction *function);
/* Turns the bridge's single accesses into messages. */
void ir_merge_accesses(IrFunction *function);
/* Computes an address from an earlier one where that is cheaper. */
void ir_share_addresses(IrFunction *function);
/* Regroups sums and products so that uniform and loop-invariant terms meet first. */
void ir_reassociate(IrFunction *function);
void ir_share_reciprocals(IrFunction *function);
void ir_hoist_invariants(IrFunction *function);
/* Gives an address that advances with a loop a phi of its own. */
void ir_step_pointers(IrFunction *function);
void ir_narrow_arithmetic(IrFunction *function);
/* Shares the mask of the active lanes, and makes the places of blocks uniform. */
void ir_follow_active_lanes(IrFunction *function);
/* Computes a value only in the arm that needs it. */
void ir_defer_arithmetic(IrFunction *function);
/* Makes a counter that only ends its loop count down to zero, which needs no comparison. */
void ir_finish_loops(IrFunction *function);
/* Puts values in the forms that select best. No other pass may follow. */
void ir_prepare_selection(IrFunction *function);
/* Sets IR_FLAG_FLUSHABLE, which holds only until a use changes. */
void ir_mark_flushable(IrFunction *function);

/* Roughly the cycles that a value takes to issue; a varying dword add takes IR_COST_VARYING at
 * the width that most kernels get. */
enum { IR_COST_UNIFORM = 2, IR_COST_VARYING = 8 };
unsigned ir_cost(const IrValue *value);
/* A guess at how often code runs within so many loops. */
uint64_t ir_frequency(unsigned depth);

#endif
