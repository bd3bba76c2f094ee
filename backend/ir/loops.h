/* What the loop passes need to know of a loop's counters and its end. */
#ifndef BACKEND_IR_LOOPS_H
#define BACKEND_IR_LOOPS_H

#include "backend/ir/build.h"

/* A loop that ends with its only break, which is taken when `counter + offset` compares to `limit`.
 */
typedef struct IrCountedLoop {
    IrValue *exit;
    IrValue *counter, *step, *offset; /* a phi of the loop; what each turn adds to it */
    IrOp comparison;
    IrValue *limit;
} IrCountedLoop;

/* For a value that is in scope within the loop. */
static inline bool ir_is_invariant(const IrValue *value, const IrValue *loop) {
    return value->depth <= loop->depth;
}

/* What each turn adds to a value if it is a 32-bit counter of the loop; else NULL. */
IrValue *ir_counter_step(const IrValue *value, const IrValue *loop);
bool ir_find_counted_loop(IrFunction *function, const IrValue *loop, IrCountedLoop *counted);
/* Where to put what prepares the next turn. */
IrValue *ir_loop_tail(const IrValue *loop);

#endif
