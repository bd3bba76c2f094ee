/* Gives a formula to Z3 as arithmetic on unbounded integers, which decides products where
 * bit-vectors never end. Each value becomes a polynomial in the 16-bit digits of the inputs; what
 * is not arithmetic becomes a new unknown. */
#include <assert.h>

#include "generator/prove/polynomial.h"
#include "generator/prove/solver.h"

enum { DIGIT_BITS = 16, WIDEST = 64 };

static Integer power(unsigned exponent) {
    return (Integer)1 << exponent;
}

static Polynomial scaled(Ring *ring, Integer factor, Polynomial a) {
    return polynomial_add(ring, polynomial_constant(0), factor, a);
}

static Polynomial unknown(Ring *ring, unsigned bits) {
    Polynomial value = polynomial_constant(0);
    for (unsigned low = 0; low < bits; low += DIGIT_BITS) {
        Range digit = {0, power(bits < DIGIT_BITS ? bits : DIGIT_BITS) - 1};
        value = polynomial_add(ring, value, power(low), polynomial_unknown(ring, digit));
    }
    return value;
}

static Polynomial with_sign(Ring *ring, Polynomial a, unsigned bits) {
    assert(bits > 0);
    Polynomial value = polynomial_add(ring, a, -power(bits), polynomial_floor(ring, a, bits - 1));
    if (value.range.low < -power(bits - 1))
        value.range.low = -power(bits - 1);
    if (value.range.high >= power(bits - 1))
        value.range.high = power(bits - 1) - 1;
    return value;
}

/* 1 or 0. The difference lies within 2^bits of zero. */
static Polynomial less(Ring *ring, Polynomial a, Polynomial b, unsigned bits) {
    return scaled(ring, -1, polynomial_floor(ring, polynomial_add(ring, a, -1, b), bits));
}

static Polynomial choose(Ring *ring, Polynomial bit, Polynomial then, Polynomial otherwise) {
    Polynomial step = polynomial_multiply(ring, bit, polynomial_add(ring, then, -1, otherwise));
    Polynomial value = polynomial_add(ring, otherwise, 1, step);
    value.range.low = then.range.low < otherwise.range.low ? then.range.low : otherwise.range.low;
    value.range.high =
        then.range.high > otherwise.range.high ? then.range.high : otherwise.range.high;
    return value;
}

/* Each run of ones in the mask keeps a difference of two remainders. */
static Polynomial masked(Ring *ring, Polynomial a, Integer mask, unsigned bits) {
    Polynomial value = polynomial_constant(0);
    for (unsigned bit = 1; bit <= bits; bit++) {
        int edge = (int)(mask >> (bit - 1) & 1) - (int)(mask >> bit & 1);
        if (edge)
            value = polynomial_add(ring, value, edge, polynomial_wrap(ring, a, bit));
    }
    value.range = (Range){0, mask};
    return value;
}

static bool is_sign_mask(const Term *term) {
    return term->kind == TERM_ASHR && term_is(term->args[1], term->sort.bits - 1);
}

/* a & b, where arithmetic can say it. */
static bool common_bits(Ring *ring, const Term *term, const Polynomial *args, Polynomial *common) {
    unsigned bits = term->sort.bits;
    for (unsigned side = 0; side < 2; side++) {
        Polynomial a = args[side], b = args[!side];
        if (a.range.high < power(polynomial_zeros(b)))
            *common = polynomial_constant(0);
        else if (b.range.low == b.range.high)
            *common = masked(ring, a, b.range.low, bits);
        else if (a.range.high <= 1 && b.range.high <= 1)
            *common = polynomial_floor(ring, polynomial_add(ring, a, 1, b), 1);
        else if (is_sign_mask(term->args[side]))
            *common = polynomial_multiply(ring, polynomial_floor(ring, a, bits - 1), b);
        else
            continue;
        return true;
    }
    return false;
}

static Polynomial bitwise(Ring *ring, const Term *term, const Polynomial *args) {
    Polynomial common;
    if (!common_bits(ring, term, args, &common))
        return unknown(ring, term->sort.bits);
    if (term->kind == TERM_AND)
        return common;
    return polynomial_add(ring, polynomial_add(ring, args[0], 1, args[1]),
                          term->kind == TERM_OR ? -1 : -2, common);
}

static Polynomial shifted(Ring *ring, const Term *term, Polynomial a) {
    unsigned bits = term->sort.bits;
    if (term->args[1]->kind != TERM_CONSTANT)
        return unknown(ring, bits);
    unsigned count = term->args[1]->value < bits ? (unsigned)term->args[1]->value : bits;
    if (term->kind == TERM_SHL)
        return scaled(ring, power(count), polynomial_wrap(ring, a, bits - count));
    return polynomial_floor(ring, term->kind == TERM_ASHR ? with_sign(ring, a, bits) : a, count);
}

static Polynomial negated_if(Ring *ring, Polynomial bit, Polynomial a) {
    return choose(ring, bit, scaled(ring, -1, a), a);
}

static Polynomial divided(Ring *ring, const Term *term, const Polynomial *args) {
    unsigned bits = term->sort.bits;
    Polynomial zero = polynomial_constant(0), signs[2] = {zero, zero}, sizes[2];
    for (unsigned i = 0; i < 2; i++) {
        sizes[i] = args[i];
        if (term->kind != TERM_SDIV && term->kind != TERM_SREM)
            continue;
        signs[i] = polynomial_floor(ring, args[i], bits - 1);
        sizes[i] = negated_if(ring, signs[i], with_sign(ring, args[i], bits));
        sizes[i].range.low = sizes[i].range.low < 0 ? 0 : sizes[i].range.low;
    }
    Polynomial whole = polynomial_divide(ring, sizes[0], sizes[1]);
    if (term->kind == TERM_UREM || term->kind == TERM_SREM) {
        Polynomial taken = polynomial_multiply(ring, whole, sizes[1]);
        return negated_if(ring, signs[0], polynomial_add(ring, sizes[0], -1, taken));
    }
    whole = choose(ring, less(ring, zero, sizes[1], bits), whole, polynomial_constant(-1));
    return negated_if(ring, signs[0], negated_if(ring, signs[1], whole));
}

/* A value that equals the term's modulo 2 to its width. */
static Polynomial congruent(Ring *ring, const Term *term, const Polynomial *args) {
    Polynomial a = args[0], b = args[1];
    unsigned from = term->arg_count ? term->args[0]->sort.bits : 0;
    switch (term->kind) {
    case TERM_CONSTANT:
        return polynomial_constant((Integer)term->value);
    case TERM_IF:
        return choose(ring, a, b, args[2]);
    case TERM_NOT:
        return polynomial_add(ring, polynomial_constant(power(from) - 1), -1, a);
    case TERM_AND:
    case TERM_OR:
    case TERM_XOR:
        return bitwise(ring, term, args);
    case TERM_EQ:
        return less(ring, polynomial_wrap(ring, polynomial_add(ring, a, -1, b), from),
                    polynomial_constant(1), from);
    case TERM_ULT:
        return less(ring, a, b, from);
    case TERM_SLT:
        return less(ring, with_sign(ring, a, from), with_sign(ring, b, from), from);
    case TERM_ADD:
    case TERM_SUB:
        return polynomial_add(ring, a, term->kind == TERM_ADD ? 1 : -1, b);
    case TERM_MUL:
        return polynomial_multiply_wrapping(ring, a, b, from);
    case TERM_UDIV:
    case TERM_SDIV:
    case TERM_UREM:
    case TERM_SREM:
        return divided(ring, term, args);
    case TERM_SHL:
    case TERM_LSHR:
    case TERM_ASHR:
        return shifted(ring, term, a);
    case TERM_ZEXT:
    case TERM_TRUNC:
    case TERM_REINTERPRET:
        return a;
    case TERM_SEXT:
        return with_sign(ring, a, from);
    default:
        return unknown(ring, term->sort.bits);
    }
}

/* To Z3 */

typedef struct {
    Solver solver;
    Ring *ring;
    Z3_ast *atoms; /* NULL until one is needed */
} Encoder;

static Z3_ast encode(Encoder *e, Polynomial polynomial);

static Z3_ast number(const Encoder *e, Integer value) {
    Z3_context z3 = e->solver.context;
    Z3_ast size =
        solver_number(&e->solver, value < 0 ? -(Bits)value : (Bits)value, Z3_mk_int_sort(z3));
    return value < 0 ? Z3_mk_unary_minus(z3, size) : size;
}

static void bound(Encoder *e, Z3_ast value, Range range) {
    PUSH(e->solver.facts, Z3_mk_ge(e->solver.context, value, number(e, range.low)));
    PUSH(e->solver.facts, Z3_mk_le(e->solver.context, value, number(e, range.high)));
}

static Z3_ast encode_atom(Encoder *e, unsigned index) {
    Z3_context z3 = e->solver.context;
    if (e->atoms[index])
        return e->atoms[index];
    const Atom *atom = &e->ring->atoms.items[index];
    Z3_ast value = e->atoms[index] = Z3_mk_fresh_const(z3, "n", Z3_mk_int_sort(z3));
    bound(e, value, atom->range);
    if (!atom->divisor.monomials.count)
        return value;
    Z3_ast dividend = encode(e, atom->dividend), divisor = encode(e, atom->divisor);
    Z3_ast taken = Z3_mk_mul(z3, 2, (Z3_ast[]){divisor, value});
    Z3_ast rest = Z3_mk_sub(z3, 2, (Z3_ast[]){dividend, taken});
    Z3_ast fits[] = {Z3_mk_ge(z3, rest, number(e, 0)), Z3_mk_lt(z3, rest, divisor)};
    PUSH(e->solver.facts,
         Z3_mk_implies(z3, Z3_mk_gt(z3, divisor, number(e, 0)), Z3_mk_and(z3, 2, fits)));
    return value;
}

static Z3_ast encode_monomial(Encoder *e, Monomial monomial) {
    Z3_context z3 = e->solver.context;
    Z3_ast value = number(e, 1), zero = number(e, 0), coefficient = number(e, monomial.coefficient);
    /* Bits come last, as choices, to keep what can be linear so. */
    for (int bits_now = 0; bits_now < 2; bits_now++) {
        for (unsigned i = 0; i < MAX_DEGREE && monomial.atoms[i]; i++) {
            Range range = e->ring->atoms.items[monomial.atoms[i] - 1].range;
            Z3_ast atom = encode_atom(e, monomial.atoms[i] - 1);
            bool is_bit = monomial.atoms[1] && range.low >= 0 && range.high <= 1;
            if (is_bit == bits_now)
                value = is_bit ? Z3_mk_ite(z3, Z3_mk_gt(z3, atom, zero), value, zero)
                               : Z3_mk_mul(z3, 2, (Z3_ast[]){value, atom});
        }
    }
    monomial.coefficient = 1;
    bound(e, value, ring_range_of(e->ring, &monomial));
    return Z3_mk_mul(z3, 2, (Z3_ast[]){coefficient, value});
}

static Z3_ast encode(Encoder *e, Polynomial polynomial) {
    Z3_ast total = number(e, 0);
    EACH (monomial, polynomial.monomials)
        total = Z3_mk_add(e->solver.context, 2, (Z3_ast[]){total, encode_monomial(e, *monomial)});
    return total;
}

/* The logic on top of the formula stays logic. */
static Z3_ast encode_truth(Encoder *e, const Formula *formula, const Polynomial *values,
                           unsigned part) {
    Z3_context z3 = e->solver.context;
    const Term *term = formula->parts.items[part];
    const unsigned *at = formula->args[part];
    if (term->kind == TERM_NOT)
        return Z3_mk_not(z3, encode_truth(e, formula, values, at[0]));
    if (term->kind == TERM_AND || term->kind == TERM_OR) {
        Z3_ast both[] = {encode_truth(e, formula, values, at[0]),
                         encode_truth(e, formula, values, at[1])};
        return (term->kind == TERM_AND ? Z3_mk_and : Z3_mk_or)(z3, 2, both);
    }
    if (term->kind == TERM_EQ)
        return Z3_mk_eq(z3, encode(e, values[at[0]]), encode(e, values[at[1]]));
    return Z3_mk_gt(z3, encode(e, values[part]), number(e, 0));
}

Answer formula_solve_integers(const Formula *formula, unsigned effort, Witness *witness) {
    Ring ring = {0};
    unsigned last = formula->parts.count - 1;
    Polynomial *values = allocate(formula->parts.count * sizeof *values);
    for (unsigned i = 0; i <= last; i++) {
        const Term *part = formula->parts.items[i];
        const unsigned *at = formula->args[i];
        if (part->sort.bits > WIDEST)
            return ANSWER_UNKNOWN;
        Polynomial args[] = {values[at[0]], values[at[1]], values[at[2]]};
        values[i] = polynomial_wrap(&ring, congruent(&ring, part, args), part->sort.bits);
        if (ring.overflowed)
            return ANSWER_UNKNOWN;
    }
    if (values[last].range.high == 0)
        return ANSWER_NEVER;

    Encoder e = {solver_open(), &ring, allocate(ring.atoms.count * sizeof(Z3_ast))};
    Z3_ast truth = encode_truth(&e, formula, values, last);
    PUSH(e.solver.facts, truth);
    for (unsigned i = 0; i < formula->variables.count; i++)
        e.solver.variables[i] =
            encode(&e, values[term_position(formula->parts, formula->variables.items[i])]);
    Answer answer = solver_decide(&e.solver, "smt", effort, formula, witness);
    return ring.overflowed ? ANSWER_UNKNOWN : answer;
}
