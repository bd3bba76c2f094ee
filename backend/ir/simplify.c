/* Constant folding and local identities. LLVM has simplified the source already, so these are the
 * ones that lowering and the other passes bring to light. */
#include "backend/ir/simplify.h"

enum { FLOAT_ONE = 0x3f800000 };

static IrValue *constant_like(IrBuilder *b, const IrValue *value, uint64_t bits) {
    return ir_constant(b->function, value->type, bits);
}

static IrValue *fold(IrBuilder *b, const IrValue *value) {
    IrType types[IR_MAX_PURE_ARGS];
    uint64_t bits[IR_MAX_PURE_ARGS], result;
    for (unsigned i = 0; i < value->arg_count; i++) {
        if (value->args[i]->op != IR_CONST)
            return NULL;
        types[i] = value->args[i]->type;
        bits[i] = value->args[i]->bits;
    }
    return ir_fold(value->op, value->type, types, bits, &result) ? constant_like(b, value, result)
                                                                 : NULL;
}

static void put_constant_right(IrValue *value) {
    if (value->arg_count != 2 || value->args[0]->op != IR_CONST)
        return;
    IrOp swapped = ir_op_info[value->op].commutes ? value->op : ir_op_swapped(value->op);
    if (swapped == IR_OP_COUNT)
        return;
    IrValue *constant = value->args[0];
    value->op = swapped;
    value->args[0] = value->args[1];
    value->args[1] = constant;
}

/* (x op c) op d, for an associative op. */
static IrValue *join_constants(IrBuilder *b, IrOp op, IrValue *x, IrValue *y) {
    if (y->op != IR_CONST || !ir_has_constant(x, op))
        return NULL;
    return ir_binary(b, op, x->args[0], ir_binary(b, op, x->args[1], y));
}

static IrValue *simplify_sub(IrBuilder *b, IrValue *x, IrValue *y) {
    if (x == y)
        return constant_like(b, x, 0);
    if (x->op == IR_ADD && (x->args[0] == y || x->args[1] == y))
        return x->args[x->args[0] == y];
    return y->op == IR_CONST ? ir_with_constant(b, IR_ADD, x, -y->bits) : NULL;
}

static IrValue *simplify_mul(IrBuilder *b, IrValue *x, IrValue *y) {
    if (y->op != IR_CONST)
        return NULL;
    if (__builtin_popcountll(y->bits) == 1)
        return ir_with_constant(b, IR_SHL, x, __builtin_ctzll(y->bits));
    if (ir_is_constant(y, -1))
        return ir_binary(b, IR_SUB, constant_like(b, x, 0), x);
    if (ir_has_constant(x, IR_SHL) && x->args[1]->bits < ir_bits(x->type))
        return ir_with_constant(b, IR_MUL, x->args[0], y->bits << x->args[1]->bits);
    return join_constants(b, IR_MUL, x, y);
}

static bool are_opposite(const IrValue *x, const IrValue *y) {
    return (x->op == IR_NOT && x->args[0] == y) || (y->op == IR_NOT && y->args[0] == x) ||
           (ir_op_inverse(x->op) == y->op && x->args[0] == y->args[0] && x->args[1] == y->args[1]);
}

static IrValue *simplify_and(IrBuilder *b, IrValue *x, IrValue *y) {
    if (x == y || (y->op == IR_CONST && !(ir_possible_bits(x) & ~y->bits)))
        return x;
    if (are_opposite(x, y))
        return constant_like(b, x, 0);
    return join_constants(b, IR_AND, x, y);
}

/* A value that is `(source >> shift) & mask`, or shifted left if `shift` is negative. */
typedef struct Slice {
    IrValue *source;
    int shift;
    uint64_t mask;
} Slice;

static Slice find_slice(IrValue *value) {
    Slice slice = {value, 0, ir_mask(value->type)};
    for (;; slice.source = slice.source->args[0]) {
        const IrValue *step = slice.source;
        uint64_t kept;
        if (step->op == IR_ZEXT || step->op == IR_TRUNC) {
            kept = ir_mask(step->type) & ir_mask(step->args[0]->type);
        } else if (ir_has_constant(step, IR_AND)) {
            kept = step->args[1]->bits;
        } else if (ir_has_constant(step, IR_SHL) && step->args[1]->bits < ir_bits(step->type)) {
            kept = ir_mask(step->type) & ir_mask(step->type) << step->args[1]->bits;
        } else if (ir_has_constant(step, IR_LSHR) && step->args[1]->bits < ir_bits(step->type)) {
            kept = ir_mask(step->type) >> step->args[1]->bits;
        } else {
            return slice;
        }
        if (slice.shift <= -64 || slice.shift >= 64)
            return slice;
        slice.mask &= slice.shift >= 0 ? kept >> slice.shift : kept << -slice.shift;
        if (step->op == IR_SHL || step->op == IR_LSHR)
            slice.shift += (step->op == IR_SHL ? -1 : 1) * (int)step->args[1]->bits;
    }
}

/* Bytes that were taken from a word and are put back side by side. */
static IrValue *join_slices(IrBuilder *b, IrValue *x, IrValue *y) {
    Slice left = find_slice(x), right = find_slice(y);
    if (left.source != right.source || left.shift != right.shift || left.shift < 0 ||
        left.shift >= (int)ir_bits(left.source->type))
        return NULL;
    IrValue *shifted = ir_with_constant(b, IR_LSHR, left.source, left.shift);
    return ir_with_constant(b, IR_AND, ir_resize(b, shifted, x->type), left.mask | right.mask);
}

/* The i32 that a value holds in its high half, if its low half is zero. */
static IrValue *only_high_half(IrBuilder *b, IrValue *value) {
    if (value->op == IR_PACK && ir_is_constant(value->args[0], 0))
        return value->args[1];
    if (value->type == IR_I64 && value->op == IR_SHL && ir_is_constant(value->args[1], 32))
        return ir_resize(b, value->args[0], IR_I32);
    return NULL;
}

static IrValue *join_halves(IrBuilder *b, IrValue *low, IrValue *high) {
    high = ir_possible_bits(low) <= UINT32_MAX ? only_high_half(b, high) : NULL;
    return high ? ir_concat(b, ir_resize(b, low, IR_I32), high) : NULL;
}

static IrValue *simplify_or(IrBuilder *b, IrValue *x, IrValue *y) {
    if (x == y || ir_is_constant(y, 0))
        return x;
    if (y->op == IR_CONST && !(ir_possible_bits(x) & ~y->bits))
        return y;
    if (are_opposite(x, y))
        return constant_like(b, x, -1);
    IrValue *joined = join_constants(b, IR_OR, x, y);
    joined = joined ? joined : join_halves(b, x, y);
    joined = joined ? joined : join_halves(b, y, x);
    return joined ? joined : join_slices(b, x, y);
}

static IrValue *simplify_add(IrBuilder *b, IrValue *x, IrValue *y) {
    if (ir_is_constant(y, 0))
        return x;
    if (y->op == IR_SUB && y->args[1] == x)
        return y->args[0];
    if (y->op == IR_SUB && ir_is_constant(y->args[0], 0))
        return ir_binary(b, IR_SUB, x, y->args[1]);
    IrValue *joined = join_constants(b, IR_ADD, x, y);
    return joined || ir_possible_bits(x) & ir_possible_bits(y) ? joined : join_slices(b, x, y);
}

static IrValue *simplify_xor(IrBuilder *b, IrValue *x, IrValue *y) {
    if (ir_is_constant(y, 0))
        return x;
    if (x == y)
        return constant_like(b, x, 0);
    return ir_is_constant(y, -1) ? ir_not(b, x) : join_constants(b, IR_XOR, x, y);
}

static IrValue *simplify_not(IrBuilder *b, IrValue *x) {
    if (x->op == IR_NOT)
        return x->args[0];
    /* Half of the float predicates cost an extra instruction, so those are left to the selector. */
    if (ir_op_inverse(x->op) != IR_OP_COUNT && !ir_type_info[x->args[0]->type].is_float)
        return ir_compare(b, ir_op_inverse(x->op), x->args[0], x->args[1]);
    return NULL;
}

static IrValue *simplify_shift(IrBuilder *b, IrOp op, IrValue *x, IrValue *count) {
    unsigned width = ir_bits(x->type);
    if (op == IR_ASHR && !(ir_possible_bits(x) >> (width - 1)))
        return ir_binary(b, IR_LSHR, x, count);
    if (count->op != IR_CONST)
        return NULL;
    if (count->bits == 0)
        return x;
    if (count->bits >= width)
        return constant_like(b, x, 0);
    if (ir_has_constant(x, op) && x->args[1]->bits + count->bits < width)
        return ir_with_constant(b, op, x->args[0], x->args[1]->bits + count->bits);
    if (op == IR_SHL && ir_has_constant(x, IR_MUL))
        return ir_with_constant(b, IR_MUL, x->args[0], x->args[1]->bits << count->bits);
    if (op == IR_LSHR && x->op == IR_CONCAT && count->bits >= width / 2)
        return ir_resize(b, ir_with_constant(b, IR_LSHR, x->args[1], count->bits - width / 2),
                         x->type);
    if (op == IR_LSHR && x->op == IR_ZEXT && x->args[0]->type == IR_I16 && count->bits == 8) {
        IrValue *shifted = ir_with_constant(b, IR_LSHR, x->args[0], count->bits);
        return ir_resize(b, shifted, x->type);
    }
    if (op == IR_LSHR && width == 64 && count->bits >= 32) {
        IrValue *high = ir_unary(b, IR_HIGH, IR_I32, x);
        return ir_resize(b, ir_with_constant(b, IR_LSHR, high, count->bits - 32), IR_I64);
    }
    return NULL;
}

static IrValue *simplify_select(IrBuilder *b, IrValue *condition, IrValue *x, IrValue *y) {
    if (condition->op == IR_CONST || x == y)
        return ir_is_constant(condition, 0) ? y : x;
    if (condition->op == IR_NOT)
        return ir_select(b, condition->args[0], y, x);
    if (x->op == IR_SELECT && x->args[0] == condition)
        return ir_select(b, condition, x->args[1], y);
    if (y->op == IR_SELECT && y->args[0] == condition)
        return ir_select(b, condition, x, y->args[2]);
    if (x->type != IR_BOOL)
        return NULL;
    if (x->op == IR_CONST)
        return x->bits ? ir_binary(b, IR_OR, condition, y)
                       : ir_binary(b, IR_AND, ir_not(b, condition), y);
    if (y->op == IR_CONST)
        return y->bits ? ir_binary(b, IR_OR, ir_not(b, condition), x)
                       : ir_binary(b, IR_AND, condition, x);
    return NULL;
}

static bool is_extension(const IrValue *value) {
    return value->op == IR_ZEXT || value->op == IR_SEXT;
}

static bool is_widened_bool(const IrValue *value) {
    return is_extension(value) && value->args[0]->type == IR_BOOL;
}

/* OpenCL C's comparisons give integers, which are then combined and tested again. */
static IrValue *simplify_widened_bools(IrBuilder *b, const IrValue *value, IrValue *x, IrValue *y) {
    bool is_logic = value->op == IR_AND || value->op == IR_OR || value->op == IR_XOR;
    if (is_logic && y->op == x->op && is_widened_bool(y))
        return ir_unary(b, x->op, value->type, ir_binary(b, value->op, x->args[0], y->args[0]));
    if (value->op == IR_NOT && x->op == IR_SEXT)
        return ir_unary(b, IR_SEXT, value->type, ir_not(b, x->args[0]));
    if (value->type != IR_BOOL || y->op != IR_CONST)
        return NULL;
    IrValue *if_true = ir_compare(b, value->op, constant_like(b, x, x->op == IR_SEXT ? -1 : 1), y);
    return ir_select(b, x->args[0], if_true, ir_compare(b, value->op, constant_like(b, x, 0), y));
}

static IrValue *simplify_equality(IrBuilder *b, IrOp op, IrValue *x, IrValue *y) {
    if (x == y)
        return ir_constant(b->function, IR_BOOL, op == IR_ICMP_EQ);
    if (y->op != IR_CONST)
        return NULL;
    if (y->bits & x->known_zeros)
        return ir_constant(b->function, IR_BOOL, op != IR_ICMP_EQ);
    if (ir_has_constant(x, IR_SHL) && x->args[1]->bits < ir_bits(x->type) &&
        ir_possible_bits(x->args[0]) <= ir_mask(x->type) >> x->args[1]->bits)
        return ir_compare_constant(b, op, x->args[0], y->bits >> x->args[1]->bits);
    return NULL;
}

static bool splits_freely(const IrValue *value) {
    return value->op == IR_CONST || value->op == IR_PACK || is_extension(value);
}

static bool keeps_low_bits(const IrValue *value) {
    IrOp op = value->op;
    return op == IR_ADD || op == IR_SUB || op == IR_MUL || op == IR_AND || op == IR_OR ||
           op == IR_XOR || (ir_has_constant(value, IR_SHL) && value->args[1]->bits < 32);
}

static IrValue *simplify_trunc(IrBuilder *b, IrType type, IrValue *x) {
    if (x->op == IR_TRUNC || x->op == IR_PACK || x->op == IR_CONCAT || x->op == IR_ZEXT)
        return ir_resize(b, x->args[0], type);
    if (x->op == IR_SEXT)
        return ir_bits(x->args[0]->type) < ir_bits(type) ? ir_unary(b, IR_SEXT, type, x->args[0])
                                                         : ir_resize(b, x->args[0], type);
    if (x->type == IR_I64 && type == IR_I32 && keeps_low_bits(x) && splits_freely(x->args[0]) &&
        splits_freely(x->args[1]))
        return ir_binary(b, x->op, ir_resize(b, x->args[0], type), ir_resize(b, x->args[1], type));
    return NULL;
}

static IrValue *simplify_extension(IrBuilder *b, IrOp op, IrType type, IrValue *x) {
    if (x->op == IR_ZEXT || x->op == op)
        return ir_unary(b, x->op, type, x->args[0]);
    if (op == IR_SEXT && !(ir_possible_bits(x) >> (ir_bits(x->type) - 1)))
        return ir_resize(b, x, type);
    if (op == IR_ZEXT && x->op == IR_TRUNC && ir_possible_bits(x->args[0]) <= ir_mask(x->type))
        return ir_resize(b, x->args[0], type);
    return NULL;
}

static IrValue *simplify_high(IrBuilder *b, IrValue *x) {
    if (x->op == IR_SEXT && x->args[0]->type == IR_I32)
        return ir_with_constant(b, IR_ASHR, x->args[0], 31);
    if (x->op == IR_MUL && x->use_count <= 1 && x->args[0]->op == x->args[1]->op &&
        is_extension(x->args[0]) && x->args[0]->args[0]->type == IR_I32 &&
        x->args[1]->args[0]->type == IR_I32)
        return ir_binary(b, x->args[0]->op == IR_ZEXT ? IR_UMULH : IR_SMULH, x->args[0]->args[0],
                         x->args[1]->args[0]);
    return x->op == IR_PACK ? x->args[1] : only_high_half(b, x);
}

static IrValue *simplify_pack(IrBuilder *b, IrValue *low, IrValue *high) {
    if (low->op == IR_TRUNC && high->op == IR_HIGH && low->args[0] == high->args[0])
        return low->args[0];
    return ir_is_constant(high, 0) ? ir_resize(b, low, IR_I64) : NULL;
}

/* Neighbouring parts of one value are a wider part of it. */
static IrValue *simplify_concat(IrBuilder *b, IrType type, IrValue *low, IrValue *high) {
    Slice first = find_slice(low), second = find_slice(high);
    if (first.source == second.source && first.shift >= 0 &&
        second.shift == first.shift + (int)ir_bits(low->type) &&
        (first.mask & second.mask) == ir_mask(low->type))
        return ir_resize(b, ir_with_constant(b, IR_LSHR, first.source, first.shift), type);
    return ir_is_constant(high, 0) ? ir_resize(b, low, type) : NULL;
}

/* A conversion extends its source for nothing. Those from 64 bits are long sequences on most parts.
 */
static IrValue *simplify_to_float(IrBuilder *b, IrValue *value) {
    IrValue *x = value->args[0];
    if (is_extension(x) && !is_widened_bool(x) && (x->op == IR_ZEXT || value->op == IR_SITOFP))
        return ir_unary(b, x->op == IR_ZEXT ? IR_UITOFP : IR_SITOFP, value->type, x->args[0]);
    if (x->type == IR_I64 && ir_possible_bits(x) <= UINT32_MAX)
        return ir_unary(b, IR_UITOFP, value->type, ir_resize(b, x, IR_I32));
    return NULL;
}

/* The other operand, if `value` is `op` of it and the constant. */
static IrValue *beside_constant(const IrValue *value, IrOp op, uint64_t bits) {
    for (unsigned i = 0; value->op == op && value->type == IR_F32 && i < 2; i++)
        if (ir_is_constant(value->args[i], bits))
            return value->args[!i];
    return NULL;
}

static IrValue *simplify_fmin(IrBuilder *b, const IrValue *value) {
    IrValue *raised = beside_constant(value, IR_FMIN, FLOAT_ONE);
    IrValue *x = raised ? beside_constant(raised, IR_FMAX, 0) : NULL;
    return x ? ir_unary(b, IR_SATURATE, IR_F32, x) : NULL;
}

static IrValue *apply_identities(IrBuilder *b, IrValue *value) {
    IrValue *x = value->args[0], *y = value->args[value->arg_count > 1];
    IrValue *simpler = is_widened_bool(x) ? simplify_widened_bools(b, value, x, y) : NULL;
    if (simpler)
        return simpler;
    switch (value->op) {
    case IR_ADD:
        return simplify_add(b, x, y);
    case IR_SUB:
        return simplify_sub(b, x, y);
    case IR_MUL:
        return simplify_mul(b, x, y);
    case IR_UDIV:
    case IR_UREM:
    case IR_SDIV:
    case IR_SREM:
        return ir_simplify_division(b, value);
    case IR_AND:
        return simplify_and(b, x, y);
    case IR_OR:
        return simplify_or(b, x, y);
    case IR_XOR:
        return simplify_xor(b, x, y);
    case IR_NOT:
        return simplify_not(b, x);
    case IR_SHL:
    case IR_LSHR:
    case IR_ASHR:
        return simplify_shift(b, value->op, x, y);
    case IR_SELECT:
        return simplify_select(b, x, y, value->args[2]);
    case IR_ICMP_EQ:
    case IR_ICMP_NE:
        return simplify_equality(b, value->op, x, y);
    case IR_TRUNC:
        return simplify_trunc(b, value->type, x);
    case IR_ZEXT:
    case IR_SEXT:
        return simplify_extension(b, value->op, value->type, x);
    case IR_HIGH:
        return simplify_high(b, x);
    case IR_PACK:
        return simplify_pack(b, x, y);
    case IR_CONCAT:
        return simplify_concat(b, value->type, x, y);
    case IR_UITOFP:
    case IR_SITOFP:
        return simplify_to_float(b, value);
    case IR_FMIN:
        return simplify_fmin(b, value);
    case IR_BITCAST:
        return x->op == IR_BITCAST ? ir_bitcast(b, x->args[0], value->type) : NULL;
    default:
        return NULL;
    }
}

IrValue *ir_simplify(IrBuilder *builder, IrValue *value) {
    IrValue *folded = fold(builder, value);
    if (folded)
        return folded;
    put_constant_right(value);
    value->known_zeros = ir_find_known_zeros(value);
    if (!ir_possible_bits(value))
        return constant_like(builder, value, 0);
    return apply_identities(builder, value);
}
