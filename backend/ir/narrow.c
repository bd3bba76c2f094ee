/* Does arithmetic on small numbers in 16 bits, where it issues twice as fast and takes half the
 * registers. A value is narrowed only if widening it again costs its users nothing. */
#include "backend/ir/passes.h"

/* Of a dword read as signed. Only ranges within 17 bits are tracked. */
typedef struct Range {
    int64_t low, high;
} Range;

typedef struct Fact {
    Range range;
    bool has_wide_user, is_narrowed;
    IrValue *narrow;
} Fact;

static const Range any = {INT32_MIN, INT32_MAX};

static bool fits_unsigned(Range range) {
    return range.low >= 0 && range.high <= UINT16_MAX;
}

static bool fits_signed(Range range) {
    return range.low >= INT16_MIN && range.high <= INT16_MAX;
}

static int64_t least(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static int64_t greatest(int64_t a, int64_t b) {
    return a > b ? a : b;
}

static Range range_of(const Fact *facts, const IrValue *value) {
    return value->op == IR_CONST ? (Range){ir_signed_bits(value), ir_signed_bits(value)}
                                 : facts[value->id].range;
}

static Range multiply(Range a, Range b) {
    int64_t corners[] = {a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high};
    return (Range){least(least(corners[0], corners[1]), least(corners[2], corners[3])),
                   greatest(greatest(corners[0], corners[1]), greatest(corners[2], corners[3]))};
}

static Range arithmetic_range(const Fact *facts, const IrValue *value) {
    if (value->op == IR_SEXT) {
        int64_t highest = (int64_t)(ir_mask(value->args[0]->type) / 2);
        return (Range){-highest - 1, highest};
    }
    Range a = range_of(facts, value->args[0]),
          b = range_of(facts, value->args[value->arg_count > 1]);
    bool is_count = b.low == b.high && b.low >= 0 && b.low < 16;
    switch (value->op) {
    case IR_ADD:
        return (Range){a.low + b.low, a.high + b.high};
    case IR_SUB:
        return (Range){a.low - b.high, a.high - b.low};
    case IR_MUL:
        return multiply(a, b);
    case IR_SHL:
        return is_count ? multiply(a, (Range){1 << b.low, 1 << b.low}) : any;
    case IR_ASHR:
        return is_count ? (Range){a.low >> b.low, a.high >> b.low} : any;
    case IR_ABS:
        return (Range){0, greatest(-a.low, a.high)};
    case IR_SMIN:
        return (Range){least(a.low, b.low), least(a.high, b.high)};
    case IR_SMAX:
        return (Range){greatest(a.low, b.low), greatest(a.high, b.high)};
    default:
        return any;
    }
}

static Range find_range(const Fact *facts, const IrValue *value) {
    if (value->type != IR_I32 || !ir_is_arithmetic(value))
        return any;
    Range range = arithmetic_range(facts, value);
    if (fits_signed(range) || fits_unsigned(range))
        return range;
    return ir_possible_bits(value) <= UINT16_MAX ? (Range){0, (int64_t)ir_possible_bits(value)}
                                                 : any;
}

/* Whether the op on the low words of its arguments gives the low word of its result. */
static bool works_on_words(const Fact *facts, const IrValue *value) {
    Range a = range_of(facts, value->args[0]),
          b = range_of(facts, value->args[value->arg_count > 1]);
    bool is_count = b.low >= 0 && b.high < 16;
    switch (value->op) {
    case IR_ADD:
    case IR_SUB:
    case IR_MUL:
    case IR_OR:
    case IR_XOR:
        return true;
    case IR_SHL:
        return is_count;
    case IR_LSHR:
        return is_count && fits_unsigned(a);
    case IR_ASHR:
        return is_count && fits_signed(a);
    case IR_ABS:
    case IR_SMIN:
    case IR_SMAX:
        return fits_signed(a) && fits_signed(b);
    case IR_UMIN:
    case IR_UMAX:
        return fits_unsigned(a) && fits_unsigned(b);
    default:
        return false;
    }
}

static bool reads_words_freely(const IrValue *user) {
    return user->op == IR_ADD || user->op == IR_MUL || user->op == IR_TRUNC ||
           user->op == IR_UITOFP || user->op == IR_SITOFP;
}

static void choose(Fact *facts, const IrValue *value) {
    Fact *fact = &facts[value->id];
    fact->is_narrowed = !value->uniform && !fact->has_wide_user &&
                        (fits_signed(fact->range) || fits_unsigned(fact->range)) &&
                        works_on_words(facts, value);
    for (unsigned i = 0; i < value->arg_count; i++)
        facts[value->args[i]->id].has_wide_user |= !fact->is_narrowed && !reads_words_freely(value);
}

static void narrow(IrFunction *function, Fact *facts, IrValue *value) {
    IrBuilder builder = ir_builder_before(function, value);
    Fact *fact = &facts[value->id];
    IrValue *args[2];
    for (unsigned i = 0; i < value->arg_count; i++) {
        IrValue *arg = value->args[i], *word = arg->op == IR_CONST ? NULL : facts[arg->id].narrow;
        args[i] = word ? word : ir_resize(&builder, arg, IR_I16);
    }
    fact->narrow = ir_build(&builder, value->op, IR_I16, args, value->arg_count);
    ir_replace(
        function, value,
        ir_unary(&builder, fits_unsigned(fact->range) ? IR_ZEXT : IR_SEXT, IR_I32, fact->narrow));
}

void ir_narrow_arithmetic(IrFunction *function) {
    Fact *facts = ARENA_ARRAY(function->arena, Fact, function->value_count);
    IR_FOR_EACH (value, function) {
        facts[value->id].range = find_range(facts, value);
        for (unsigned i = 0; i < value->arg_count && value->op == IR_PHI; i++)
            facts[value->args[i]->id].has_wide_user = true;
    }
    for (const IrValue *value = function->last; value; value = value->previous)
        choose(facts, value);
    IR_FOR_EACH (value, function)
        if (facts[value->id].is_narrowed)
            narrow(function, facts, value);
    ir_refresh(function);
}
