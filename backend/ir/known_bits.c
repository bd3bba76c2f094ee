/* Which bits of an integer are surely zero: the low ones tell alignment, the high ones range. */
#include "backend/ir/simplify.h"

static uint64_t up_to(uint64_t limit) {
    return limit ? UINT64_MAX >> __builtin_clzll(limit) : 0;
}

static unsigned smaller(unsigned a, unsigned b) {
    return a < b ? a : b;
}

static uint64_t possible_sum(const IrValue *a, const IrValue *b) {
    uint64_t left = ir_possible_bits(a), right = ir_possible_bits(b), limit;
    if (!(left & right))
        return left | right;
    uint64_t range = __builtin_add_overflow(left, right, &limit) ? UINT64_MAX : up_to(limit);
    return range & ~ir_low_mask(__builtin_ctzll(left | right));
}

static uint64_t possible_product(const IrValue *a, const IrValue *b) {
    uint64_t limit;
    bool overflows = __builtin_mul_overflow(ir_possible_bits(a), ir_possible_bits(b), &limit);
    return (overflows ? UINT64_MAX : up_to(limit)) &
           ~ir_low_mask(ir_trailing_zeros(a) + ir_trailing_zeros(b));
}

static bool may_be_negative(const IrValue *value) {
    return ir_possible_bits(value) >> (ir_bits(value->type) - 1);
}

static uint64_t possible_shift(const IrValue *value) {
    const IrValue *a = value->args[0], *count = value->args[1];
    bool is_exact = count->op == IR_CONST && count->bits < ir_bits(value->type);
    if (value->op == IR_SHL)
        return is_exact ? ir_possible_bits(a) << count->bits : ~ir_low_mask(ir_trailing_zeros(a));
    if (value->op == IR_ASHR && may_be_negative(a))
        return UINT64_MAX;
    return is_exact ? ir_possible_bits(a) >> count->bits : up_to(ir_possible_bits(a));
}

/* A counter keeps the alignment that its start and its step share. */
static uint64_t possible_phi(const IrValue *phi) {
    uint64_t possible = 0;
    for (unsigned i = 0; i < phi->arg_count; i++) {
        const IrValue *arg = phi->args[i];
        if (arg->op == IR_ADD && arg->args[0] == phi)
            possible |= ~ir_low_mask(
                smaller(ir_trailing_zeros(arg->args[1]), ir_trailing_zeros(phi->args[0])));
        else
            possible |= ir_possible_bits(arg);
    }
    return possible;
}

static uint64_t possible_bits(const IrValue *value) {
    const IrValue *a = value->args[0], *b = value->args[value->arg_count > 1];
    switch (value->op) {
    case IR_PHI:
        return possible_phi(value);
    case IR_ADD:
        return possible_sum(a, b);
    case IR_SUB:
        return ~ir_low_mask(smaller(ir_trailing_zeros(a), ir_trailing_zeros(b)));
    case IR_MUL:
        return possible_product(a, b);
    case IR_UMULH:
        return up_to(ir_possible_bits(a) * ir_possible_bits(b) >> 32);
    case IR_UDIV:
        return up_to(ir_possible_bits(a));
    case IR_UREM:
    case IR_UMIN:
        return up_to(ir_possible_bits(a)) & up_to(ir_possible_bits(b));
    case IR_AND:
        return ir_possible_bits(a) & ir_possible_bits(b);
    case IR_SMAX:
        if (may_be_negative(a) != may_be_negative(b))
            return ir_mask(value->type) >> 1;
        return ir_possible_bits(a) | ir_possible_bits(b);
    case IR_SMIN:
        if (!may_be_negative(a) && !may_be_negative(b))
            return up_to(ir_possible_bits(a)) & up_to(ir_possible_bits(b));
        return ir_possible_bits(a) | ir_possible_bits(b);
    case IR_OR:
    case IR_XOR:
    case IR_UMAX:
        return ir_possible_bits(a) | ir_possible_bits(b);
    case IR_SELECT:
        return ir_possible_bits(b) | ir_possible_bits(value->args[2]);
    case IR_SHL:
    case IR_LSHR:
    case IR_ASHR:
        return possible_shift(value);
    case IR_CTLZ:
    case IR_CTTZ:
    case IR_CTPOP:
        return up_to(ir_bits(value->type));
    case IR_ZEXT:
    case IR_TRUNC:
        return ir_possible_bits(a);
    case IR_SEXT:
        return ir_possible_bits(a) | (may_be_negative(a) ? ~ir_mask(a->type) : 0);
    case IR_PACK:
    case IR_CONCAT:
        return ir_possible_bits(a) | ir_possible_bits(b) * (ir_mask(a->type) + 1);
    case IR_HIGH:
        return ir_possible_bits(a) >> 32;
    default:
        return UINT64_MAX;
    }
}

uint64_t ir_find_known_zeros(const IrValue *value) {
    return ir_type_info[value->type].is_float ? 0 : ~possible_bits(value) & ir_mask(value->type);
}
