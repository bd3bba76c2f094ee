/* Strength reduction: an address that is linear in a loop's counters becomes a counter itself. */
#include "backend/ir/loops.h"
#include "backend/ir/passes.h"
#include "backend/ir/sums.h"

enum { MAX_VARYING_POINTERS = 6, MAX_COPIED_STEPS = 32 };

typedef struct Stepper {
    IrFunction *function;
    IrSums sums;
    Map none_paid;
    unsigned *pointer_counts; /* of varying ones, by a loop's id */
} Stepper;

/* Whether the value can be worked out ahead of the loop for its first turn. */
static bool has_first_value(const IrValue *value, const IrValue *loop, unsigned *budget) {
    if (ir_is_invariant(value, loop) || ir_counter_step(value, loop))
        return true;
    return ir_is_linear(value) && (*budget)-- && has_first_value(value->args[0], loop, budget) &&
           has_first_value(value->args[1], loop, budget);
}

static IrValue *first_value(IrBuilder *builder, IrValue *value, const IrValue *loop) {
    if (ir_is_invariant(value, loop))
        return value;
    if (value->op == IR_PHI)
        return value->args[0];
    IrValue *a = first_value(builder, value->args[0], loop);
    return ir_binary(builder, value->op, a, first_value(builder, value->args[1], loop));
}

/* What each turn adds to the sum; NULL if that varies. */
static IrValue *step_of(IrBuilder *builder, const IrSum *sum, const IrValue *loop) {
    IrValue *total = ir_constant(builder->function, IR_ADDRESS, 0);
    for (const IrTerm *term = sum->terms; term < sum->terms + sum->count; term++) {
        if (term->scale && !ir_is_invariant(term->scale, loop))
            return NULL;
        if (ir_is_invariant(term->value, loop))
            continue;
        IrValue *step = ir_counter_step(term->value, loop);
        if (!step)
            return NULL;
        step =
            ir_build_sum(builder, &(IrSum){&(IrTerm){step, term->scale, term->factor, NULL}, 1, 0});
        total = ir_binary(builder, IR_ADD, total, step);
    }
    return total;
}

static bool is_worth_stepping(const Stepper *stepper, const IrValue *address, const IrValue *loop) {
    /* A pointer is stepped even in the turns that skip its access. */
    unsigned cost = ir_cost(address) * (address->region == loop ? 1 : 2), budget = MAX_COPIED_STEPS;
    return ir_address_cost(address, &stepper->none_paid) > (float)cost &&
           (address->uniform || stepper->pointer_counts[loop->id] < MAX_VARYING_POINTERS) &&
           has_first_value(address, loop, &budget);
}

static void step_pointer(Stepper *stepper, IrValue *address, IrValue *loop) {
    IrFunction *function = stepper->function;
    IrBuilder ahead = ir_builder_before(function, loop);
    IrValue *step = step_of(&ahead, ir_sum_of(&stepper->sums, address), loop);
    if (!step)
        return;
    IrBuilder inside = {function, loop->next, loop, .line = address->line};
    IrValue *pointer = ir_build_loop_phi(&inside, first_value(&ahead, address, loop));
    pointer->uniform = address->uniform;
    inside.before = ir_loop_tail(loop);
    pointer->args[1] = ir_binary(&inside, IR_ADD, pointer, step);
    stepper->pointer_counts[loop->id] += !address->uniform;
    ir_replace(function, address, pointer);
}

/* One that is a fixed distance from another address follows that one for nothing. */
static bool follows_another(const IrValue *address, const IrValue *loop, const bool *is_address) {
    for (unsigned i = 0; address->op == IR_ADD && i < 2; i++) {
        const IrValue *base = address->args[i];
        if (!ir_is_invariant(base, loop) && is_address[base->id] &&
            ir_is_invariant(address->args[!i], loop))
            return true;
    }
    return false;
}

void ir_step_pointers(IrFunction *function) {
    Map empty = {.arena = function->arena};
    unsigned count = function->value_count;
    Stepper stepper = {function, {empty}, empty, ARENA_ARRAY(function->arena, unsigned, count)};
    bool *is_address = ARENA_ARRAY(function->arena, bool, count);
    IR_FOR_EACH (value, function)
        if (ir_is_access(value))
            is_address[value->args[0]->id] = true;
    IR_FOR_EACH (value, function) {
        if (value->id >= count || !is_address[value->id] || !value->depth)
            continue;
        IrValue *loop = ir_loop_around(value);
        if (!follows_another(value, loop, is_address) && is_worth_stepping(&stepper, value, loop))
            step_pointer(&stepper, value, loop);
    }
    ir_refresh(function);
}
