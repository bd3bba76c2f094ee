/* Polynomials over the integers, closed under rounding down a division by a power of two. Their
 * unknowns are atoms. The form is near enough to canonical that a product and the sum of its
 * partial products, carries and all, usually come out the same. */
#ifndef GENERATOR_PROVE_POLYNOMIAL_H
#define GENERATOR_PROVE_POLYNOMIAL_H

#include <stdbool.h>

#include "dsl/memory.h"

__extension__ typedef __int128 Integer;

enum { MAX_DEGREE = 4 };

typedef struct {
    unsigned atoms[MAX_DEGREE]; /* numbered from 1, highest first; 0 fills the rest */
    Integer coefficient;
} Monomial;

typedef struct {
    Integer low, high;
} Range;

typedef struct {
    LIST(Monomial) monomials; /* sorted by their atoms; no coefficient is 0 */
    Range range;
} Polynomial;

/* With a divisor, the quotient rounded down, or any value in its range if the divisor is 0.
 * Without, an unknown. */
typedef struct {
    Polynomial dividend, divisor;
    Range range;
} Atom;

typedef struct {
    LIST(Atom) atoms;
    bool overflowed; /* a number or degree was too large, and all results since are void */
} Ring;

Polynomial polynomial_constant(Integer value);
Polynomial polynomial_unknown(Ring *ring, Range range);
/* a + factor * b */
Polynomial polynomial_add(Ring *ring, Polynomial a, Integer factor, Polynomial b);
Polynomial polynomial_multiply(Ring *ring, Polynomial a, Polynomial b);
/* Something that equals the product modulo 2^bits, where the product itself may be too large. */
Polynomial polynomial_multiply_wrapping(Ring *ring, Polynomial a, Polynomial b, unsigned bits);
/* a / 2^shift, rounded down. */
Polynomial polynomial_floor(Ring *ring, Polynomial a, unsigned shift);
/* a modulo 2^bits, from 0 up. */
Polynomial polynomial_wrap(Ring *ring, Polynomial a, unsigned bits);
/* Neither may be negative. */
Polynomial polynomial_divide(Ring *ring, Polynomial a, Polynomial b);
/* The exponent of a power of two that always divides it. */
unsigned polynomial_zeros(Polynomial a);

Range ring_range_of(Ring *ring, const Monomial *monomial);

#endif
