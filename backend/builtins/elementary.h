/* What the math functions share. Those of doubles use no tables, which would cost a gather, and
 * test the high word where they can, since an instruction on dwords takes half the time. */
#ifndef BACKEND_BUILTINS_ELEMENTARY_H
#define BACKEND_BUILTINS_ELEMENTARY_H

#include "backend/builtins/builtins.h"
#include "backend/builtins/coefficients.h"

/* Of two expressions, the one for the type of x. */
#define BY_TYPE(x, of_float, of_double) __builtin_choose_expr(sizeof(x) == 4, of_float, of_double)
/* A polynomial of coefficients.h. */
#define FITTED(name, x) \
    BY_TYPE(x, POLYNOMIAL((float)(x), name##_FLOAT), POLYNOMIAL((double)(x), name##_DOUBLE))

#define DOUBLE_ROUNDER 0x1.8p52
#define SIGN_BIT 0x80000000U

/* The dword that has the sign and the exponent. */
HELPER uint high_word(float x) {
    return as_uint(x);
}

HELPER uint high_word(double x) {
    return as_uint2(x).hi;
}

HELPER double with_high_word(double x, uint high) {
    return as_double((uint2)(as_uint2(x).lo, high));
}

/* `sign` is in the top bit. */
HELPER float flip(float x, uint sign) {
    return as_float(as_uint(x) ^ (sign & SIGN_BIT));
}

HELPER double flip(double x, uint sign) {
    return with_high_word(x, high_word(x) ^ (sign & SIGN_BIT));
}

HELPER bool is_positive_normal(double x) {
    return high_word(x) - high_word(DBL_MIN) < high_word((double)INFINITY) - high_word(DBL_MIN);
}

/* A reciprocal and a root are good to 1 ULP. Those of doubles take only what a float could hold,
 * and give up rounding correctly to do without scaling and branches. */

HELPER float reciprocal(float x) {
    return __cruller_rcp(x);
}

/* For neither 0 nor infinity. */
HELPER double reciprocal(double x) {
    double estimate = __cruller_rcp(x), error = FMA(-x, estimate, 1.0);
    return FMA(FMA(error, error, error), estimate, estimate);
}

HELPER float root(float x) {
    return hardware_sqrt(x);
}

/* Not for infinity. The small term keeps the estimate for 0 finite. */
HELPER double root(double x) {
    float estimate = __cruller_rsqrt((float)x + 0x1p-120f);
    double rough = x * estimate, half_estimate = 0.5f * estimate;
    double better = FMA(rough, FMA(-rough, half_estimate, 0.5), rough);
    return FMA(FMA(-better, better, x), half_estimate, better);
}

/* Exponentials */

#define LN2_HIGH 0x1.62e430p-1f
#define LN2_LOW -0x1.05c610p-29f
/* The high part times any exponent is exact. */
#define DOUBLE_LN2_HIGH 0x1.62e42fefa38p-1
#define DOUBLE_LN2_LOW 0x1.ef35793c7673p-45

#define LOG10_2_HIGH 0x1.344136p-2f
#define LOG10_2_LOW -0x1.ec10c0p-27f
#define DOUBLE_LOG10_2_HIGH 0x1.34413509f79ffp-2
#define DOUBLE_LOG10_2_LOW -0x1.9dc1da994fd21p-59

/* Returns x - n ln 2 for the nearest n, as Cody and Waite do it. n has at most 12 bits. */
HELPER float reduce_by_ln2(float x, int *n) {
    float rounded = FMA(x, M_LOG2E_F, ROUNDER), whole = rounded - ROUNDER;
    *n = as_uint(rounded) - as_uint(ROUNDER);
    return FMA(whole, -LN2_LOW, FMA(whole, -LN2_HIGH, x));
}

HELPER double reduce_by_ln2(double x, int *n) {
    double rounded = FMA(x, M_LOG2E, DOUBLE_ROUNDER), whole = rounded - DOUBLE_ROUNDER;
    *n = as_int2(rounded).lo;
    return FMA(whole, -DOUBLE_LN2_LOW, FMA(whole, -DOUBLE_LN2_HIGH, x));
}

/* 2^n in the type of `like`. Any n gives some number. */
HELPER float two_to(uint n, float like) {
    return as_float((n << 23) + as_uint(1.0f));
}

HELPER double two_to(uint n, double like) {
    return with_high_word(0.0, (n << 20) + high_word(1.0));
}

/* small_expm1 is e^x - 1 for |x| <= ln 2 / 2. scaled_expm1 is (e^x - 1) 2^shift, where e^x 2^shift
 * is a normal number. */
#define EXPM1_HELPERS(T)                                    \
    HELPER T small_expm1(T x) {                             \
        return FMA(x * x, FITTED(EXP, x), x);               \
    }                                                       \
    HELPER T scaled_expm1(T x, int shift) {                 \
        int n;                                              \
        T small = small_expm1(reduce_by_ln2(x, &n));        \
        T scale = two_to((uint)n + shift, x);               \
        return FMA(scale, small, scale - two_to(shift, x)); \
    }
FOR_FLOATS(EXPM1_HELPERS)

/* 2^n mantissa, which is the exponential of x. It is normal while |x| is below `limit`. */
HELPER double assemble_power(double mantissa, int n, double x, double limit) {
    if (ABS(x) < limit)
        return with_high_word(mantissa, high_word(mantissa) + ((uint)n << 20));
    return ABS(x) < 1.5 * limit ? scale_in_halves(mantissa, n) : x < 0 ? 0 : x * INFINITY;
}

/* e^(x + low), for a `low` that is about the rounding error of x. */
HELPER double long_exp(double x, double low) {
    int n;
    double mantissa = 1 + small_expm1(reduce_by_ln2(x, &n) + low);
    return assemble_power(mantissa, n, x, 700);
}

/* The same for a small x. Only its last sum rounds much, so a power that a double holds is exact.
 */
HELPER double fine_small_exp(double x, double low) {
    double whole = x + low, head = 1 + whole;
    return head + FMA(whole * whole, POLYNOMIAL(whole, EXP_DOUBLE), (1 - head + x) + low);
}

/* Logarithms */

/* Writes a positive x as 2^exponent (1 + f), with 1 + f between the roots of 1/2 and 2. */
HELPER float split(float x, float *exponent) {
    int whole = (as_int(x) - as_int(M_SQRT1_2_F)) & 0xff800000;
    *exponent = whole >> 23;
    return as_float(as_int(x) - whole) - 1;
}

/* The math unit's logarithm is too coarse, but gives the results for 0, infinity and NaN. */
HELPER float if_ordinary(float x, float logarithm) {
    float rough = hardware_log2(x);
    return ABS(rough) < INFINITY ? logarithm : rough;
}

/* Where the logarithm of a double is not finite, it is the exponent. */
HELPER double split(double x, double *exponent) {
    float offset = 0;
    if (!is_positive_normal(x)) {
        offset = x == 0 ? -INFINITY : x < 0 ? NAN : x < INFINITY ? -54 : (float)x;
        x *= 0x1p54;
    }
    int whole = (high_word(x) - high_word(M_SQRT1_2)) & 0xfff00000;
    *exponent = (whole >> 20) + offset;
    return with_high_word(x, high_word(x) - whole) - 1;
}

#endif
