/* A rough price of each value, for passes that must weigh one form against another. */
#include "backend/ir/passes.h"

enum { TURNS_LOG2 = 3, MAX_WEIGHED_DEPTH = 8 };

/* It occupies a pipe for twice as long as a product with a word. */
static bool is_dword_product(const IrValue *value) {
    return value->op == IR_MUL && ir_possible_bits(value->args[0]) > UINT16_MAX &&
           ir_possible_bits(value->args[1]) > UINT16_MAX;
}

static unsigned instruction_count(const IrValue *value) {
    const IrOpInfo *info = &ir_op_info[value->op];
    if (info->has_cost)
        return info->cost;
    return ir_bits(value->type) == 64 || is_dword_product(value) ? 2 : 1;
}

unsigned ir_cost(const IrValue *value) {
    bool is_short = value->uniform || (value->type == IR_BOOL && value->args[0]->type == IR_BOOL);
    return instruction_count(value) * (is_short ? IR_COST_UNIFORM : IR_COST_VARYING);
}

uint64_t ir_frequency(unsigned depth) {
    return UINT64_C(1) << TURNS_LOG2 * (depth < MAX_WEIGHED_DEPTH ? depth : MAX_WEIGHED_DEPTH);
}
