/* Arithmetic on polynomials, and the identities that keep their quotients in one form. */
#include "generator/prove/polynomial.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_SHIFT = 100, MAX_MONOMIALS = 4096 };

static Integer sum(Ring *ring, Integer a, Integer b) {
    ring->overflowed |= __builtin_add_overflow(a, b, &a);
    return a;
}

static Integer product(Ring *ring, Integer a, Integer b) {
    ring->overflowed |= __builtin_mul_overflow(a, b, &a);
    return a;
}

static Range range_sum(Ring *ring, Range a, Range b) {
    return (Range){sum(ring, a.low, b.low), sum(ring, a.high, b.high)};
}

static Range range_product(Ring *ring, Range a, Range b) {
    Integer corners[] = {product(ring, a.low, b.low), product(ring, a.low, b.high),
                         product(ring, a.high, b.low), product(ring, a.high, b.high)};
    Range range = {corners[0], corners[0]};
    for (unsigned i = 1; i < COUNT(corners); i++) {
        range.low = corners[i] < range.low ? corners[i] : range.low;
        range.high = corners[i] > range.high ? corners[i] : range.high;
    }
    return range;
}

Range ring_range_of(Ring *ring, const Monomial *monomial) {
    Range range = {monomial->coefficient, monomial->coefficient};
    for (unsigned i = 0; i < MAX_DEGREE && monomial->atoms[i]; i++)
        range = range_product(ring, range, ring->atoms.items[monomial->atoms[i] - 1].range);
    return range;
}

static Polynomial within(Polynomial a, Range known) {
    a.range.low = known.low > a.range.low ? known.low : a.range.low;
    a.range.high = known.high < a.range.high ? known.high : a.range.high;
    return a;
}

static int compare_atoms(const void *a, const void *b) {
    return memcmp(a, b, sizeof(unsigned[MAX_DEGREE]));
}

/* Gathers like monomials, and works out the range. */
static Polynomial gathered(Ring *ring, Polynomial loose) {
    Polynomial result = {0};
    Monomial *items = loose.monomials.items;
    unsigned count = loose.monomials.count;
    ring->overflowed |= count > MAX_MONOMIALS;
    if (!count || ring->overflowed)
        return result;
    qsort(items, count, sizeof *items, compare_atoms);
    for (unsigned i = 0; i < count; i++) {
        if (i + 1 < count && !compare_atoms(&items[i], &items[i + 1])) {
            items[i + 1].coefficient = sum(ring, items[i].coefficient, items[i + 1].coefficient);
        } else if (items[i].coefficient) {
            PUSH(result.monomials, items[i]);
            result.range = range_sum(ring, result.range, ring_range_of(ring, &items[i]));
        }
    }
    return result;
}

static void append(Polynomial *loose, const Monomial *like, Integer coefficient) {
    Monomial monomial = *like;
    monomial.coefficient = coefficient;
    PUSH(loose->monomials, monomial);
}

Polynomial polynomial_constant(Integer value) {
    Polynomial result = {.range = {value, value}};
    if (value)
        PUSH(result.monomials, (Monomial){.coefficient = value});
    return result;
}

static Polynomial of_atom(const Ring *ring, unsigned atom) {
    Polynomial result = {.range = ring->atoms.items[atom - 1].range};
    PUSH(result.monomials, (Monomial){{atom}, 1});
    return result;
}

Polynomial polynomial_unknown(Ring *ring, Range range) {
    PUSH(ring->atoms, (Atom){.range = range});
    return of_atom(ring, ring->atoms.count);
}

Polynomial polynomial_add(Ring *ring, Polynomial a, Integer factor, Polynomial b) {
    Polynomial loose = {0};
    EACH (monomial, a.monomials)
        append(&loose, monomial, monomial->coefficient);
    EACH (monomial, b.monomials)
        append(&loose, monomial, product(ring, factor, monomial->coefficient));
    return within(gathered(ring, loose),
                  range_sum(ring, a.range, range_product(ring, (Range){factor, factor}, b.range)));
}

static void multiply_by_atom(Ring *ring, Monomial *monomial, unsigned atom) {
    Range range = ring->atoms.items[atom - 1].range;
    for (unsigned i = 0; i < MAX_DEGREE; i++)
        if (monomial->atoms[i] == atom && range.low >= 0 && range.high <= 1)
            return; /* a bit is its own square */
    for (unsigned i = 0; i < MAX_DEGREE; i++) {
        unsigned other = monomial->atoms[i];
        monomial->atoms[i] = atom > other ? atom : other;
        atom = atom > other ? other : atom;
    }
    ring->overflowed |= atom != 0;
}

static Monomial monomial_product(Ring *ring, const Monomial *a, const Monomial *b) {
    Monomial both = *a;
    for (unsigned i = 0; i < MAX_DEGREE && b->atoms[i]; i++)
        multiply_by_atom(ring, &both, b->atoms[i]);
    both.coefficient = product(ring, a->coefficient, b->coefficient);
    return both;
}

Polynomial polynomial_multiply(Ring *ring, Polynomial a, Polynomial b) {
    Polynomial loose = {0};
    EACH (left, a.monomials)
        EACH (right, b.monomials)
            PUSH(loose.monomials, monomial_product(ring, left, right));
    return within(gathered(ring, loose), range_product(ring, a.range, b.range));
}

static bool equal(Polynomial a, Polynomial b) {
    if (a.monomials.count != b.monomials.count)
        return false;
    for (unsigned i = 0; i < a.monomials.count; i++)
        if (compare_atoms(&a.monomials.items[i], &b.monomials.items[i]) ||
            a.monomials.items[i].coefficient != b.monomials.items[i].coefficient)
            return false;
    return true;
}

static Polynomial quotient(Ring *ring, Polynomial dividend, Polynomial divisor, Range range) {
    for (unsigned i = 0; i < ring->atoms.count; i++)
        if (equal(ring->atoms.items[i].dividend, dividend) &&
            equal(ring->atoms.items[i].divisor, divisor))
            return of_atom(ring, i + 1);
    PUSH(ring->atoms, (Atom){dividend, divisor, range});
    return of_atom(ring, ring->atoms.count);
}

Polynomial polynomial_divide(Ring *ring, Polynomial a, Polynomial b) {
    if (!b.monomials.count || !a.monomials.count)
        return polynomial_constant(0);
    return quotient(ring, a, b, (Range){0, a.range.high / (b.range.low > 0 ? b.range.low : 1)});
}

static unsigned zeros_of(Integer value) {
    unsigned zeros = 0;
    while (zeros < MAX_SHIFT && !(value >> zeros & 1))
        zeros++;
    return zeros;
}

unsigned polynomial_zeros(Polynomial a) {
    Integer all = 0;
    EACH (monomial, a.monomials)
        all |= monomial->coefficient;
    return zeros_of(all);
}

static Integer nearest_residue(Integer value, unsigned bits) {
    Integer unit = (Integer)1 << bits, rest = value & (unit - 1);
    return rest > unit / 2 ? rest - unit : rest;
}

/* a = 2^shift * high + low. If `nearest`, each coefficient of `low` is as small as it can be;
 * otherwise each monomial goes whole to one side. */
static Polynomial split(Ring *ring, Polynomial a, unsigned shift, bool nearest, Polynomial *low) {
    Polynomial high = {0};
    *low = (Polynomial){0};
    EACH (monomial, a.monomials) {
        Integer rest = nearest_residue(monomial->coefficient, shift);
        if (!nearest && rest)
            rest = monomial->coefficient;
        append(low, monomial, rest);
        append(&high, monomial, sum(ring, monomial->coefficient, -rest) >> shift);
    }
    *low = gathered(ring, *low);
    return gathered(ring, high);
}

Polynomial polynomial_multiply_wrapping(Ring *ring, Polynomial a, Polynomial b, unsigned bits) {
    Integer highest;
    if (!__builtin_mul_overflow(a.range.high, b.range.high, &highest) && highest >> bits == 0)
        return polynomial_multiply(ring, a, b);
    Polynomial left, right, loose = {0};
    split(ring, a, bits, true, &left);
    split(ring, b, bits, true, &right);
    EACH (one, left.monomials) {
        EACH (other, right.monomials) {
            Monomial both = monomial_product(ring, one, other);
            append(&loose, &both, nearest_residue(both.coefficient, bits));
        }
    }
    return gathered(ring, loose);
}

/* The shift, if the monomial is one quotient by a power of two, and otherwise 0. */
static unsigned inner_shift(const Ring *ring, const Monomial *monomial) {
    if (monomial->coefficient != 1 || !monomial->atoms[0] || monomial->atoms[1])
        return 0;
    Polynomial divisor = ring->atoms.items[monomial->atoms[0] - 1].divisor;
    unsigned shift = polynomial_zeros(divisor);
    return equal(divisor, polynomial_constant((Integer)1 << shift)) ? shift : 0;
}

/* No coefficient of `a` is a multiple of 2^shift. */
static Polynomial floor_of_residue(Ring *ring, Polynomial a, unsigned shift) {
    Range range = {a.range.low >> shift, a.range.high >> shift};
    if (range.low == range.high || ring->overflowed)
        return polynomial_constant(range.low);

    /* What takes only two values is a step from one to the other. */
    Monomial last = a.monomials.items[a.monomials.count - 1], bit = last;
    bit.coefficient = 1;
    Range two = ring_range_of(ring, &bit);
    bool has_constant = !a.monomials.items[0].atoms[0];
    if (a.monomials.count == 1u + has_constant && two.low == 0 && two.high == 1) {
        Integer constant = has_constant ? a.monomials.items[0].coefficient : 0;
        Polynomial step = polynomial_constant(constant >> shift);
        append(&step, &bit, ((constant + last.coefficient) >> shift) - (constant >> shift));
        return gathered(ring, step);
    }

    /* Low digits that cannot carry do not matter. */
    for (unsigned digits = shift - 1; digits > 0; digits--) {
        Polynomial low, high = split(ring, a, digits, false, &low);
        if (low.range.low >= 0 && low.range.high >> digits == 0)
            return polynomial_floor(ring, high, shift - digits);
    }

    /* (rest + floor(p / 2^n)) / 2^shift rounds as (2^n rest + p) / 2^(n + shift) does. */
    EACH (monomial, a.monomials) {
        unsigned inner = inner_shift(ring, monomial), atom = monomial->atoms[0];
        if (!inner || inner + shift > 64)
            continue;
        Polynomial rest = polynomial_add(ring, a, -1, of_atom(ring, atom));
        Polynomial dividend = ring->atoms.items[atom - 1].dividend;
        return polynomial_floor(ring, polynomial_add(ring, dividend, (Integer)1 << inner, rest),
                                inner + shift);
    }
    return quotient(ring, a, polynomial_constant((Integer)1 << shift), range);
}

Polynomial polynomial_floor(Ring *ring, Polynomial a, unsigned shift) {
    ring->overflowed |= shift > MAX_SHIFT;
    if (ring->overflowed || !shift)
        return a;
    Range range = {a.range.low >> shift, a.range.high >> shift};
    if (range.low == range.high)
        return polynomial_constant(range.low);
    Polynomial low, high = split(ring, a, shift, true, &low);
    return within(polynomial_add(ring, high, 1, floor_of_residue(ring, low, shift)), range);
}

Polynomial polynomial_wrap(Ring *ring, Polynomial a, unsigned bits) {
    Polynomial excess = polynomial_floor(ring, a, bits);
    if (ring->overflowed)
        return a;
    Integer unit = (Integer)1 << bits;
    return within(polynomial_add(ring, a, -unit, excess), (Range){0, unit - 1});
}
