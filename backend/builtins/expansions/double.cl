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

double __expand_fdiv_f64(double x, double y) {
    int x_exponent, y_exponent;
    double dividend = split(x, &x_exponent), divisor = split(y, &y_exponent);
    double reciprocal = __cruller_rcp(divisor);
    for (int step = 0; step < 3; step++)
        reciprocal = FMA(FMA(-divisor, reciprocal, 1.0), reciprocal, reciprocal);
    /* The one reciprocal that Newton's method rounds the wrong way. */
    reciprocal = divisor == 0x1.fffffffffffffp0 ? 0x1.0000000000001p-1 : reciprocal;
    double quotient = dividend * reciprocal;
    quotient = FMA(FMA(-divisor, quotient, dividend), reciprocal, quotient);

    int exponent = MIN(x_exponent - y_exponent, BIAS + 2);
    double result = quotient * double_power_of_two(exponent >> 1) * double_power_of_two(exponent - (exponent >> 1));
    if (exponent <= MIN_EXPONENT)
        result = scale_to_denormal(quotient, FMA(-divisor, quotient, dividend), exponent);
    if (!is_ordinary(x) || !is_ordinary(y))
        result = x * (y == 0 ? INFINITY : ABS(y) == INFINITY ? 0 : y != y ? y : 1);
    return COPYSIGN(result, as_double(as_ulong(x) ^ as_ulong(y)));
}

double __expand_sqrt_f64(double x) {
    int exponent;
    double square = split(x, &exponent);
    square *= double_power_of_two(exponent & 1);
    double estimate = __cruller_rsqrt(square);
    double root = square * estimate, half_reciprocal = 0.5 * estimate;
    for (int step = 0; step < 2; step++) {
        double error = FMA(-root, half_reciprocal, 0.5);
        root = FMA(root, error, root);
        half_reciprocal = FMA(half_reciprocal, error, half_reciprocal);
    }
    for (int step = 0; step < 2; step++)
        root = FMA(FMA(-root, root, square), half_reciprocal, root);
    /* Just below a power of four the root lies too near a tie for that. */
    root = square == 0x1.fffffffffffffp1 ? 0x1.fffffffffffffp0 : root;
    return x < 0 ? NAN : is_ordinary(x) ? root * double_power_of_two(exponent >> 1) : x;
}
