/* A rough price of each value, for passes that must weigh one form against another. */
#include "backend/ir/passes.h"

enum { MATH_FACTOR = 4, TURNS_LOG2 = 3, MAX_WEIGHED_DEPTH = 8 };

static unsigned instruction_count(const IrValue *value) {
    switch (value->op) {
    case IR_TRUNC:
    case IR_HIGH:
    case IR_BITCAST:
    case IR_FNEG:
    case IR_FABS:
        return 0;
    case IR_UDIV:
    case IR_UREM:
    case IR_SDIV:
    case IR_SREM:
    case IR_RCP:
    case IR_FDIV:
    case IR_SQRT:
    case IR_RSQRT:
    case IR_LOG2:
    case IR_EXP2:
    case IR_SIN:
    case IR_COS:
    case IR_POWR:
        return MATH_FACTOR;
    case IR_UMULH:
    case IR_SMULH:
        return 2;
    default:
        return ir_bits(value->type) == 64 ? 2 : 1;
    }
}

unsigned ir_cost(const IrValue *value) {
    bool is_short = value->uniform || (value->type == IR_BOOL && value->args[0]->type == IR_BOOL);
    return instruction_count(value) * (is_short ? IR_COST_UNIFORM : IR_COST_VARYING);
}

uint64_t ir_frequency(unsigned depth) {
    return UINT64_C(1) << TURNS_LOG2 * (depth < MAX_WEIGHED_DEPTH ? depth : MAX_WEIGHED_DEPTH);
}
