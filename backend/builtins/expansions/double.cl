/* Correctly rounded division and square root of doubles. The math unit gives a float's worth of
 * bits, and fused steps of Newton's method the rest. */
#include "backend/builtins/builtins.h"

enum { BIAS = 1023, MIN_EXPONENT = -1022, DENORMAL_SHIFT = 54 };

/* Returns the magnitude of a finite number other than 0, scaled into [1, 2). */
HELPER double split(double x, int *exponent) {
    bool is_denormal = ABS(x) < DBL_MIN;
    uint2 bits = as_uint2(x * double_power_of_two(is_denormal ? DENORMAL_SHIFT : 0));
    *exponent = (int)(bits.hi >> 20 & 0x7ff) - BIAS - (is_denormal ? DENORMAL_SHIFT : 0);
    return as_double((uint2)(bits.lo, (bits.hi & 0xfffff) | BIAS << 20));
}

HELPER bool is_ordinary(double x) {
    return ABS(x) < INFINITY && x != 0;
}

/* Scaling a quotient into the denormals rounds it again. That is wrong only if the first rounding
 * made a tie, which the remainder then breaks. */
HELPER double scale_to_denormal(double quotient, double remainder, int exponent) {
    double raised = quotient * double_power_of_two(MAX(exponent, -1100) - MIN_EXPONENT);
    double result = raised * DBL_MIN;
    double error = FMA(result, -0x1p1022, raised);
    bool was_tie = ABS(error) == 0x1p-53 && remainder != 0 && (remainder > 0) == (error > 0);
    return was_tie ? result + COPYSIGN(0x1p-1074, error) : result;
}

/* Whether x is within 2^120 of 1 either way, so that it needs no scaling. */
HELPER bool is_moderate(uint high_word) {
    return high_word - ((BIAS - 120) << 20) < 240 << 20;
}

HELPER double newton_reciprocal(double x) {
    double reciprocal = __cruller_rcp(x), error = FMA(-x, reciprocal, 1.0);
    reciprocal = FMA(FMA(error, error, error), reciprocal, reciprocal);
    return FMA(FMA(-x, reciprocal, 1.0), reciprocal, reciprocal);
}

HELPER double divide_with(double dividend, double divisor, double reciprocal) {
    double quotient = dividend * reciprocal;
    return FMA(FMA(-divisor, quotient, dividend), reciprocal, quotient);
}

/* That of a constant is folded when this is inlined. */
HELPER double rounded_reciprocal(double x, int is_constant) {
    return is_constant ? 1 / x : newton_reciprocal(x);
}

HELPER double divide_scaled(double x, double y, int is_constant) {
    int x_exponent, y_exponent;
    double dividend = split(x, &x_exponent), divisor = split(y, &y_exponent);
    double quotient = divide_with(dividend, divisor, rounded_reciprocal(divisor, is_constant));
    /* The one reciprocal that Newton's method rounds the wrong way. */
    if (divisor == 0x1.fffffffffffffp0)
        quotient = divide_with(dividend, divisor, 0x1.0000000000001p-1);
    int exponent = MIN(x_exponent - y_exponent, BIAS + 2);
    double result = exponent > MIN_EXPONENT
                        ? scale_in_halves(quotient, exponent)
                        : scale_to_denormal(quotient, FMA(-divisor, quotient, dividend), exponent);
    if (!is_ordinary(x) || !is_ordinary(y))
        result = x * (y == 0 ? INFINITY : ABS(y) == INFINITY ? 0 : y != y ? y : 1);
    return COPYSIGN(result, as_double(as_ulong(x) ^ as_ulong(y)));
}

/* Markstein's method, which is right if the reciprocal is correctly rounded. */
double __expand_fdiv_f64(double x, double y, int is_constant) {
    bool is_plain = is_moderate(as_uint2(y).hi & INT_MAX) && as_uint2(y).lo != UINT_MAX;
    double quotient = divide_with(x, y, rounded_reciprocal(y, is_constant));
    if (is_plain && is_moderate(as_uint2(x).hi & INT_MAX))
        return quotient;
    return is_plain && x == 0 ? x * y : divide_scaled(x, y, is_constant);
}

HELPER double newton_root(double square) {
    float estimate = __cruller_rsqrt(square);
    double root = square * estimate, half_reciprocal = 0.5f * estimate;
    for (int step = 0; step < 2; step++) {
        double error = FMA(-root, half_reciprocal, 0.5);
        half_reciprocal = FMA(half_reciprocal, error, half_reciprocal);
        root = step ? FMA(FMA(-root, root, square), half_reciprocal, root) : FMA(root, error, root);
    }
    return FMA(FMA(-root, root, square), half_reciprocal, root);
}

HELPER double root_scaled(double x) {
    int exponent;
    double square = split(x, &exponent);
    square *= double_power_of_two(exponent & 1);
    /* Just below a power of four the root lies too near a tie for Newton's method. */
    double root = square == 0x1.fffffffffffffp1 ? 0x1.fffffffffffffp0 : newton_root(square);
    return x < 0 ? NAN : is_ordinary(x) ? root * double_power_of_two(exponent >> 1) : x;
}

double __expand_sqrt_f64(double x) {
    double root = newton_root(x);
    if (is_moderate(as_uint2(x).hi) && as_uint2(x).lo != UINT_MAX)
        return root;
    return x == 0 ? x : root_scaled(x);
}
