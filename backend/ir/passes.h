/* The passes of ir_optimize. Each takes a refreshed function and leaves it refreshed. */
#ifndef BACKEND_IR_PASSES_H
#define BACKEND_IR_PASSES_H

#include "backend/ir/build.h"

/* Folds, simplifies and shares values, then removes dead code. */
void ir_clean(IrFunction *function);
void ir_remove_dead_code(IrFunction *function);
void ir_find_uniform_values(IrFunction *function);

/* The rest need uniformity to be known. */

/* Removes branches that are constant or cheaper as selects. */
void ir_flatten_branches(IrFunction *function);
/* Turns the bridge's single accesses into messages. */
void ir_merge_accesses(IrFunction *function);
/* Puts values in the forms that select best. No other pass may follow. */
void ir_prepare_selection(IrFunction *function);

/* Roughly the cycles that a value takes to issue; a varying dword add takes IR_COST_VARYING. */
enum { IR_COST_UNIFORM = 2, IR_COST_VARYING = 4 };
unsigned ir_cost(const IrValue *value);

#endif
