/* Expands additions, and multiplications by constants and by one other value, into sums. */
#include "backend/ir/sums.h"

#include "backend/ir/passes.h"

enum { MAX_DEPTH = 24, MAX_COSTED_DEPTH = 5 };

static const IrSum zero;

static uint64_t term_order(const IrTerm *term) {
    return (uint64_t)term->value->id << 32 | (term->scale ? term->scale->id + 1 : 0);
}

static const IrSum *new_sum(IrSums *sums, const IrTerm *terms, unsigned count, uint32_t constant) {
    Arena *arena = sums->by_value.arena;
    IrSum *sum = ARENA_NEW(arena, IrSum);
    *sum = (IrSum){arena_copy(arena, terms, count * sizeof *terms), count, constant};
    return sum;
}

/* a + factor * b; NULL if it has too many terms. */
static const IrSum *add_scaled(IrSums *sums, const IrSum *a, const IrSum *b, uint32_t factor) {
    IrTerm terms[2 * IR_MAX_TERMS];
    unsigned count = 0;
    for (unsigned i = 0, j = 0; i < a->count || j < b->count;) {
        uint64_t left = i < a->count ? term_order(&a->terms[i]) : UINT64_MAX;
        uint64_t right = j < b->count ? term_order(&b->terms[j]) : UINT64_MAX;
        IrTerm term = left <= right ? a->terms[i] : b->terms[j];
        term.factor = left <= right ? a->terms[i++].factor : 0;
        term.factor += right <= left ? factor * b->terms[j++].factor : 0;
        if (term.factor)
            terms[count++] = term;
    }
    return count > IR_MAX_TERMS ? NULL
                                : new_sum(sums, terms, count, a->constant + factor * b->constant);
}

static const IrSum *one_term(IrSums *sums, IrTerm term) {
    return new_sum(sums, &term, 1, 0);
}

static const IrSum *scale_sum(IrSums *sums, const IrSum *sum, IrValue *scale) {
    const IrSum *scaled =
        add_scaled(sums, &zero, one_term(sums, (IrTerm){scale, .factor = 1}), sum->constant);
    for (const IrTerm *term = sum->terms; scaled && term < sum->terms + sum->count; term++) {
        IrValue *value = term->scale ? term->product : term->value;
        if (!value)
            return NULL;
        scaled = add_scaled(sums, scaled, one_term(sums, (IrTerm){value, scale, .factor = 1}),
                            term->factor);
    }
    return scaled;
}

static const IrSum *sum_at_depth(IrSums *sums, IrValue *value, unsigned depth);

/* The factor that is known earlier, or is uniform, is the scale. */
static const IrSum *expand_product(IrSums *sums, IrValue *product, unsigned depth) {
    IrValue *a = product->args[0], *b = product->args[1];
    if (b->op == IR_CONST)
        return add_scaled(sums, &zero, sum_at_depth(sums, a, depth), b->bits);
    bool a_scales = a->depth == b->depth && a->uniform != b->uniform ? a->uniform : a->id < b->id;
    IrValue *scale = a_scales ? a : b, *scaled = a_scales ? b : a;
    if (!ir_is_linear(scaled))
        return one_term(sums, (IrTerm){scaled, scale, 1, product});
    return scale_sum(sums, sum_at_depth(sums, scaled, depth), scale);
}

bool ir_is_linear(const IrValue *value) {
    if (value->op == IR_OR)
        return !(ir_possible_bits(value->args[0]) & ir_possible_bits(value->args[1]));
    return value->op == IR_ADD || value->op == IR_SUB || value->op == IR_MUL ||
           (ir_has_constant(value, IR_SHL) && value->args[1]->bits < ir_bits(value->type));
}

static const IrSum *expand(IrSums *sums, IrValue *value, unsigned depth) {
    if (value->op == IR_CONST)
        return new_sum(sums, NULL, 0, value->bits);
    if (!ir_is_linear(value) || depth > MAX_DEPTH)
        return NULL;
    IrValue *a = value->args[0], *b = value->args[1];
    if (value->op == IR_MUL)
        return expand_product(sums, value, depth);
    if (value->op == IR_SHL)
        return add_scaled(sums, &zero, sum_at_depth(sums, a, depth), UINT32_C(1) << b->bits);
    return add_scaled(sums, sum_at_depth(sums, a, depth), sum_at_depth(sums, b, depth),
                      value->op == IR_SUB ? -1 : 1);
}

static const IrSum *sum_at_depth(IrSums *sums, IrValue *value, unsigned depth) {
    const IrSum *sum = map_get(&sums->by_value, (uintptr_t)value);
    if (sum)
        return sum;
    sum = expand(sums, value, depth + 1);
    sum = sum ? sum : one_term(sums, (IrTerm){value, .factor = 1});
    map_put(&sums->by_value, (uintptr_t)value, (void *)sum);
    return sum;
}

const IrSum *ir_sum_of(IrSums *sums, IrValue *value) {
    return sum_at_depth(sums, value, 0);
}

const IrSum *ir_difference_of(IrSums *sums, IrValue *a, IrValue *b) {
    return add_scaled(sums, ir_sum_of(sums, a), ir_sum_of(sums, b), -1);
}

bool ir_sums_differ_by_constant(const IrSum *a, const IrSum *b) {
    if (a->count != b->count)
        return false;
    for (unsigned i = 0; i < a->count; i++)
        if (term_order(&a->terms[i]) != term_order(&b->terms[i]) ||
            a->terms[i].factor != b->terms[i].factor)
            return false;
    return true;
}

unsigned ir_term_alignment(const IrSum *sum, unsigned most) {
    unsigned zeros = __builtin_ctz(most);
    for (const IrTerm *term = sum->terms; term < sum->terms + sum->count; term++) {
        unsigned own = __builtin_ctz(term->factor) + ir_trailing_zeros(term->value);
        if (term->value->op != IR_PRIVATE_BASE && own < zeros)
            zeros = own;
    }
    return 1U << zeros;
}

IrValue *ir_build_sum(IrBuilder *builder, const IrSum *sum) {
    IrValue *total = ir_constant(builder->function, IR_ADDRESS, 0);
    for (unsigned i = 0; i < sum->count; i++) {
        const IrTerm *term = &sum->terms[i];
        bool subtracts = (int32_t)term->factor < 0;
        IrValue *value =
            term->scale ? ir_binary(builder, IR_MUL, term->value, term->scale) : term->value;
        value = ir_with_constant(builder, IR_MUL, value, subtracts ? -term->factor : term->factor);
        total = ir_binary(builder, subtracts ? IR_SUB : IR_ADD, total, value);
    }
    return ir_with_constant(builder, IR_ADD, total, sum->constant);
}

static float shared_cost(const IrValue *value, unsigned loop_depth, const Map *paid,
                         unsigned steps) {
    if (!steps || !ir_is_linear(value) || value->depth < loop_depth || map_get(paid, value->id))
        return 0;
    float cost = (float)ir_cost(value);
    for (unsigned i = 0; i < value->arg_count; i++) {
        const IrValue *arg = value->args[i];
        cost += shared_cost(arg, loop_depth, paid, steps - 1) /
                (float)(arg->use_count + !arg->use_count);
    }
    return cost;
}

float ir_address_cost(const IrValue *address, const Map *paid) {
    return shared_cost(address, address->depth, paid, MAX_COSTED_DEPTH);
}
