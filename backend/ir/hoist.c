/* Moves arithmetic out of the loops that do not change it. */
#include "backend/ir/passes.h"

/* What an if may skip is only worth computing ahead if it takes next to no room. Flags are few. */
static bool may_leave(const IrValue *value, const IrValue *region) {
    return value->type != IR_BOOL && (region->op == IR_LOOP || value->uniform);
}

static bool uses_values_of(const IrValue *value, const IrValue *region) {
    for (unsigned i = 0; i < value->arg_count; i++)
        if (value->args[i]->region == region)
            return true;
    return false;
}

static void hoist(IrFunction *function, IrValue *value) {
    IrValue *outermost = NULL;
    for (IrValue *region = value->region;
         region && ir_depth_within(region) > 0 && may_leave(value, region) &&
         !uses_values_of(value, region);
         region = region->region)
        outermost = region->op == IR_LOOP ? region : outermost;
    if (outermost) {
        ir_move(function, value, outermost);
        value->region = outermost->region;
    }
}

void ir_hoist_invariants(IrFunction *function) {
    for (IrValue *value = function->first, *next; value; value = next) {
        next = value->next;
        if (ir_is_arithmetic(value))
            hoist(function, value);
    }
    ir_refresh(function);
}
