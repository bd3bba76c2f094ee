/* Finds the counters of loops, and makes those that only count end at zero. */
#include "backend/ir/loops.h"

#include "backend/ir/passes.h"

/* The invariant that `sum` adds to `base`, or NULL. */
static IrValue *addend(const IrValue *sum, const IrValue *base, const IrValue *loop) {
    if (sum->op != IR_ADD || (sum->args[0] != base && sum->args[1] != base))
        return NULL;
    IrValue *other = sum->args[sum->args[0] == base];
    return ir_is_invariant(other, loop) ? other : NULL;
}

IrValue *ir_counter_step(const IrValue *value, const IrValue *loop) {
    if (value->op != IR_PHI || value->partner != loop || value->type != IR_I32 ||
        value->args[0]->op == IR_UNDEF)
        return NULL;
    return addend(value->args[1], value, loop);
}

static bool find_counter(IrFunction *function, IrValue *tested, const IrValue *loop,
                         IrCountedLoop *counted) {
    counted->counter = tested;
    counted->offset = ir_constant(function, IR_I32, 0);
    if (tested->op == IR_ADD) {
        counted->counter = tested->args[ir_is_invariant(tested->args[0], loop)];
        counted->offset = addend(tested, counted->counter, loop);
    }
    counted->step = ir_counter_step(counted->counter, loop);
    return counted->step && counted->offset;
}

bool ir_find_counted_loop(IrFunction *function, const IrValue *loop, IrCountedLoop *counted) {
    IrValue *exit = loop->partner->previous;
    if (loop->bits != 1 || exit->op != IR_BREAK || ir_op_swapped(exit->args[0]->op) == IR_OP_COUNT)
        return false;
    const IrValue *test = exit->args[0];
    bool swaps = ir_is_invariant(test->args[0], loop);
    counted->exit = exit;
    counted->comparison = swaps ? ir_op_swapped(test->op) : test->op;
    counted->limit = test->args[!swaps];
    return ir_is_invariant(counted->limit, loop) &&
           find_counter(function, test->args[swaps], loop, counted);
}

IrValue *ir_loop_tail(const IrValue *loop) {
    IrValue *tail = loop->partner;
    if (tail->previous->op != IR_BREAK)
        return tail;
    tail = tail->previous;
    return tail->previous == tail->args[0] && tail->previous->op != IR_PHI ? tail->previous : tail;
}

static void count_down(IrFunction *function, IrValue *loop, const IrCountedLoop *counted) {
    IrValue *counter = counted->counter, *next = counter->args[1], *test = counted->exit->args[0];
    if (counted->comparison != IR_ICMP_EQ || counted->offset != counted->step ||
        counter->use_count != 1 || next->use_count != 2 || test->use_count != 1 ||
        counter->uniform != test->uniform)
        return;
    IrBuilder builder = ir_builder_before(function, loop);
    counter->args[0] = ir_binary(&builder, IR_SUB, counter->args[0], counted->limit);
    counter->known_zeros = next->known_zeros = 0;
    ir_move(function, next, counted->exit);
    next->region = loop;
    builder = ir_builder_before(function, counted->exit);
    counted->exit->args[0] = ir_compare_constant(&builder, IR_ICMP_EQ, next, 0);
}

void ir_count_down(IrFunction *function) {
    IrCountedLoop counted;
    IR_FOR_EACH (value, function)
        if (value->op == IR_LOOP && ir_find_counted_loop(function, value, &counted))
            count_down(function, value, &counted);
    ir_refresh(function);
    ir_remove_dead_code(function);
}
