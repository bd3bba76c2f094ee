/* Division by a constant as a multiplication by its scaled reciprocal. */
#include "backend/ir/simplify.h"

/* floor(x * multiplier / 2^shift) is x / divisor. */
typedef struct Reciprocal {
    uint64_t multiplier;
    unsigned shift;
} Reciprocal;

/* Finds the smallest shift from `shift` on that is exact for all x up to `limit`. Rounding the
 * multiplier up adds error / 2^shift to x / divisor for each unit of x, which must total less than
 * 1 / divisor. */
static Reciprocal find_reciprocal(uint32_t divisor, uint32_t limit, unsigned shift) {
    for (;; shift++) {
        uint64_t multiplier = ir_low_mask(shift) / divisor + 1;
        uint64_t error = multiplier * divisor - 1 - ir_low_mask(shift);
        if (error * limit <= ir_low_mask(shift))
            return (Reciprocal){multiplier, shift};
    }
}

static IrValue *unsigned_quotient(IrBuilder *b, IrValue *x, uint32_t divisor) {
    unsigned twos = __builtin_ctz(divisor);
    uint32_t limit = ir_possible_bits(x);
    if (divisor >> twos == 1)
        return ir_with_constant(b, IR_LSHR, x, twos);
    Reciprocal r = find_reciprocal(divisor, limit, 0);
    if (r.shift < 32 && r.multiplier * limit <= UINT32_MAX)
        return ir_with_constant(b, IR_LSHR, ir_with_constant(b, IR_MUL, x, r.multiplier), r.shift);
    r = find_reciprocal(divisor, limit, 32);
    if (r.multiplier > UINT32_MAX && twos)
        return unsigned_quotient(b, ir_with_constant(b, IR_LSHR, x, twos), divisor >> twos);
    IrValue *high = ir_with_constant(b, IR_UMULH, x, r.multiplier);
    if (r.multiplier <= UINT32_MAX)
        return ir_with_constant(b, IR_LSHR, high, r.shift - 32);
    /* The multiplier's 33rd bit adds x; halving first keeps the sum in range. */
    IrValue *half = ir_with_constant(b, IR_LSHR, ir_binary(b, IR_SUB, x, high), 1);
    return ir_with_constant(b, IR_LSHR, ir_binary(b, IR_ADD, half, high), r.shift - 33);
}

static IrValue *signed_quotient(IrBuilder *b, IrValue *x, uint32_t divisor) {
    unsigned twos = __builtin_ctz(divisor);
    if (divisor == 1 || ir_possible_bits(x) <= INT32_MAX)
        return unsigned_quotient(b, x, divisor);
    if (divisor >> twos == 1) {
        IrValue *sign = twos == 1 ? x : ir_with_constant(b, IR_ASHR, x, 31);
        IrValue *bias = ir_with_constant(b, IR_LSHR, sign, 32 - twos);
        return ir_with_constant(b, IR_ASHR, ir_binary(b, IR_ADD, x, bias), twos);
    }
    Reciprocal r = find_reciprocal(divisor, UINT32_C(1) << 31, 32);
    IrValue *high = ir_with_constant(b, IR_SMULH, x, r.multiplier);
    if (r.multiplier > INT32_MAX)
        high = ir_binary(b, IR_ADD, high, x);
    IrValue *floor = ir_with_constant(b, IR_ASHR, high, r.shift - 32);
    return ir_binary(b, IR_ADD, floor, ir_with_constant(b, IR_LSHR, x, 31));
}

IrValue *ir_simplify_division(IrBuilder *b, IrValue *value) {
    IrValue *x = value->args[0], *divisor = value->args[1];
    if (divisor->op != IR_CONST || !divisor->bits)
        return NULL;
    bool is_signed = value->op == IR_SDIV || value->op == IR_SREM;
    bool is_negative = is_signed && ir_signed_bits(divisor) < 0;
    uint32_t magnitude = is_negative ? (uint64_t)-ir_signed_bits(divisor) : divisor->bits;
    if (value->type != IR_I32)
        x = ir_unary(b, is_signed ? IR_SEXT : IR_ZEXT, IR_I32, x);
    IrValue *result = (is_signed ? signed_quotient : unsigned_quotient)(b, x, magnitude);
    if (value->op == IR_UREM || value->op == IR_SREM) {
        bool is_mask =
            !(magnitude & (magnitude - 1)) && (!is_signed || ir_possible_bits(x) <= INT32_MAX);
        result = is_mask ? ir_with_constant(b, IR_AND, x, magnitude - 1)
                         : ir_binary(b, IR_SUB, x, ir_with_constant(b, IR_MUL, result, magnitude));
    } else if (is_negative) {
        result = ir_binary(b, IR_SUB, ir_constant(b->function, IR_I32, 0), result);
    }
    return ir_resize(b, result, value->type);
}
