/* Exponentials. */
#include "backend/builtins/elementary.h"

#define LN10_HIGH 0x1.26bb1cp+1f
#define LN10_LOW -0x1.12aabap-25f
#define DOUBLE_LN10_LOW -0x1.f48ad494ea3e9p-53

/* 2^n mantissa, where `rounded` is ROUNDER + n, if x lies between the limits of normal results. */
HELPER float assemble_power(float mantissa, float rounded, float x, float lowest, float highest) {
    float result = as_float(as_uint(mantissa) + (as_uint(rounded) << 23));
    return x < lowest ? 0 : x <= highest ? result : x * INFINITY;
}

BUILTIN float exp(float x) {
    float rounded = FMA(x, M_LOG2E_F, ROUNDER), n = rounded - ROUNDER;
    float rest = FMA(n, -LN2_LOW, FMA(n, -LN2_HIGH, x));
    float mantissa = POLYNOMIAL(rest, 1, 0x1.fffff6p-1f, 0x1.fffdc4p-2f, 0x1.555a82p-3f,
                                0x1.573acep-5f, 0x1.0f9ee4p-7f);
    return assemble_power(mantissa, rounded, x, -0x1.5d589ep+6f, 0x1.62e42ep+6f);
}

BUILTIN double exp(double x) {
    return long_exp(x, -0.0);
}

BUILTIN float exp10(float x) {
    float rounded = FMA(x, 1 / LOG10_2_HIGH, ROUNDER), n = rounded - ROUNDER;
    float rest = FMA(n, -LOG10_2_LOW, FMA(n, -LOG10_2_HIGH, x));
    float mantissa = 1 + small_expm1(FMA(rest, LN10_HIGH, rest * LN10_LOW));
    return assemble_power(mantissa, rounded, x, -0x1.2f7030p+5f, 0x1.344134p+5f);
}

BUILTIN double exp10(double x) {
    double rounded = FMA(x, 1 / DOUBLE_LOG10_2_HIGH, DOUBLE_ROUNDER), n = rounded - DOUBLE_ROUNDER;
    double rest = FMA(n, -DOUBLE_LOG10_2_HIGH, x), natural = rest * M_LN10;
    double low = FMA(n, -DOUBLE_LOG10_2_LOW * M_LN10, FMA(rest, M_LN10, -natural));
    double mantissa = fine_small_exp(natural, FMA(rest, DOUBLE_LN10_LOW, low));
    return assemble_power(mantissa, as_int2(rounded).lo, x, 300);
}

BUILTIN float exp2(float x) {
    return hardware_exp2(x);
}

BUILTIN double exp2(double x) {
    double rounded = x + DOUBLE_ROUNDER, n = rounded - DOUBLE_ROUNDER;
    return assemble_power(1 + small_expm1((x - n) * M_LN2), as_int2(rounded).lo, x, 1000);
}

/* At `highest` the result has overflowed, but not yet its half. */
#define EXPM1(T, highest)                                             \
    BUILTIN T expm1(T x) {                                            \
        T limited = x < -40 ? -40 : x > highest ? highest : x;        \
        return ABS(x) < 0x1p-60f ? x : 2 * scaled_expm1(limited, -1); \
    }
EXPM1(float, 89)
EXPM1(double, 710)
