/* Math and common functions that a few of Gen's instructions do better than libclc. */
#include "backend/builtins/builtins.h"

BUILTIN float sqrt(float x) {
    return hardware_sqrt(x);
}

/* The math unit is good to 3 ULP and 2 are allowed, so one step of Newton's method follows. For 0
 * and infinity the error is NaN, which the minimum turns into a harmless 1. */
BUILTIN float rsqrt(float x) {
    float estimate = __cruller_rsqrt(x);
    float error = MIN(FMA(-x * estimate, estimate, 1.0f), 1.0f);
    return FMA(0.5f * estimate, error, estimate);
}

BUILTIN float ldexp(float x, int exponent) {
    int total = MIN(MAX(exponent, -3 * 126), 3 * 126), third = total / 3;
    return x * power_of_two(third) * power_of_two((total - third) >> 1) *
           power_of_two((total - third + 1) >> 1);
}

BUILTIN float hypot(float x, float y) {
    float large = MAX(ABS(x), ABS(y));
    float down = large > 0x1p60f ? 0x1p-70f : large < 0x1p-30f ? 0x1p90f : 1;
    float up = large > 0x1p60f ? 0x1p70f : large < 0x1p-30f ? 0x1p-90f : 1;
    x *= down;
    y *= down;
    return large == INFINITY ? large : hardware_sqrt(FMA(x, x, y * y)) * up;
}

#define COMMON(T)                         \
    BUILTIN T clamp(T x, T low, T high) { \
        return MIN(MAX(x, low), high);    \
    }                                     \
    BUILTIN T min(T x, T y) {             \
        return MIN(x, y);                 \
    }                                     \
    BUILTIN T max(T x, T y) {             \
        return MAX(x, y);                 \
    }
FOR_FLOATS(COMMON)

/* For -cl-fp32-correctly-rounded-divide-sqrt. The operands are scaled to near 1, so that no
 * remainder is flushed. */

HELPER int exponent_of(float x) {
    return (as_int(x) >> 23 & 0xff) - 127;
}

HELPER float mantissa_of(float x) {
    return as_float((as_uint(x) & 0x807fffff) | as_uint(1.0f));
}

HELPER bool is_ordinary(float x) {
    return ABS(x) < INFINITY && x != 0;
}

/* Of a quotient and its two neighbours, the nearest has the smallest remainder. */
BUILTIN float __rounded_divide(float x, float y) {
    float dividend = mantissa_of(x), divisor = mantissa_of(y), quotient = dividend / divisor;
    quotient += FMA(-quotient, divisor, dividend) / divisor;
    float best = quotient;
    for (int step = -1; step <= 1; step += 2) {
        float neighbour = as_float(as_int(quotient) + step);
        if (ABS(FMA(-neighbour, divisor, dividend)) < ABS(FMA(-best, divisor, dividend)))
            best = neighbour;
    }
    return is_ordinary(x) && is_ordinary(y) ? ldexp(best, exponent_of(x) - exponent_of(y)) : x / y;
}

/* Tuckerman's test: r is the nearest root if r (r - ulp) < x <= r (r + ulp). */
BUILTIN float __rounded_sqrt(float x) {
    float square = mantissa_of(x) * power_of_two(exponent_of(x) & 1), root = hardware_sqrt(square);
    root += FMA(-root, root, square) / (2 * root);
    float below = as_float(as_int(root) - 1), above = as_float(as_int(root) + 1);
    root = FMA(-root, below, square) <= 0 ? below : FMA(-root, above, square) > 0 ? above : root;
    return is_ordinary(x) ? root * power_of_two(exponent_of(x) >> 1) : hardware_sqrt(x);
}
