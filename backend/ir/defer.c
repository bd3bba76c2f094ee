/* Moves arithmetic into the one arm that uses it, so that the threads that skip the arm skip it
 * too. Ranges are often rounded up, and then many threads do nothing but fail a kernel's first
 * test. */
#include "backend/ir/passes.h"

typedef struct Demand {
    IrValue *region; /* the innermost that holds all uses so far */
    bool is_used;
} Demand;

static bool holds(const IrValue *outer, const IrValue *inner) {
    return !outer || (inner && outer->id <= inner->id && inner->id < outer->partner->id);
}

static void note_use(Demand *demand, IrValue *region) {
    if (!demand->is_used)
        *demand = (Demand){region, true};
    while (!holds(demand->region, region))
        demand->region = demand->region->region;
}

/* Two operands that wait take more room than their result. */
static bool may_wait(const IrValue *value) {
    unsigned varying = 0;
    for (unsigned i = 0; i < value->arg_count; i++)
        varying += !value->args[i]->uniform;
    return ir_is_arithmetic(value) && !ir_is_convergent(value) && value->type != IR_BOOL &&
           varying <= 1;
}

static void defer(IrFunction *function, IrValue *value, IrValue *wanted) {
    IrValue *arm = wanted;
    for (IrValue *region = wanted; region != value->region; region = region->region)
        arm = region->op == IR_LOOP ? region->region : arm;
    if (arm == value->region)
        return;
    ir_move(function, value, arm->next);
    value->region = arm;
}

void ir_defer_arithmetic(IrFunction *function) {
    Demand *demands = ARENA_ARRAY(function->arena, Demand, function->value_count);
    IR_FOR_EACH (value, function)
        for (unsigned i = 0; i < value->arg_count && ir_is_phi(value); i++)
            note_use(&demands[value->args[i]->id], value->args[i]->region);
    for (IrValue *value = function->last, *previous; value; value = previous) {
        previous = value->previous;
        if (demands[value->id].is_used && may_wait(value))
            defer(function, value, demands[value->id].region);
        for (unsigned i = 0; i < value->arg_count && !ir_is_phi(value); i++)
            note_use(&demands[value->args[i]->id], value->region);
    }
    ir_refresh(function);
}
