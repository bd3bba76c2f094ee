/* Where the source allows it, divides by multiplying with a reciprocal that several divisions,
 * lanes or turns of a loop can share. */
#include "backend/ir/passes.h"

static bool may_multiply(const IrValue *value) {
    return value->op == IR_FDIV && value->flags & IR_FLAG_RECIPROCAL;
}

void ir_share_reciprocals(IrFunction *function) {
    unsigned *divisions = ARENA_ARRAY(function->arena, unsigned, function->value_count);
    IR_FOR_EACH (value, function)
        if (may_multiply(value))
            divisions[value->args[1]->id]++;
    IR_FOR_EACH (value, function) {
        if (!may_multiply(value))
            continue;
        IrValue *divisor = value->args[1];
        if (divisions[divisor->id] == 1 && divisor->uniform == value->uniform &&
            divisor->depth == value->depth)
            continue;
        IrBuilder builder = ir_builder_before(function, value);
        builder.flags = value->flags;
        IrValue *reciprocal = ir_unary(&builder, IR_RCP, value->type, divisor);
        ir_replace(function, value, ir_binary(&builder, IR_FMUL, value->args[0], reciprocal));
    }
    ir_refresh(function);
}
