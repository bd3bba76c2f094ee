/* Exponentials, logarithms and powers, without tables or branches. The math unit's
 * logarithm is too coarse for them, but gives the results for 0, infinity and NaN. */
#include "backend/builtins/builtins.h"

#define LN2_HIGH 0x1.62e430p-1f
#define LN2_LOW -0x1.05c610p-29f
#define LN10_HIGH 0x1.26bb1cp+1f
#define LN10_LOW -0x1.12aabap-25f
#define LOG10_2_HIGH 0x1.344136p-2f
#define LOG10_2_LOW -0x1.ec10c0p-27f
#define TWO_LOG2E_HIGH 0x1.715476p+1f
#define TWO_LOG2E_LOW 0x1.4ae0c0p-25f

/* e^x - 1 for |x| <= ln 2 / 2. */
HELPER float small_expm1(float x) {
    float tail = POLYNOMIAL(x, 0x1.fffffcp-2f, 0x1.555492p-3f, 0x1.5558aep-5f, 0x1.12397ep-7f,
                            0x1.6a4e90p-10f);
    return FMA(x * x, tail, x);
}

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

/* By Taylor's series. Beyond 1100 either way, the scaling alone gives 0 or infinity. */
BUILTIN double exp(double x) {
    x = ABS(x) > 1100 ? COPYSIGN(1100.0, x) : x;
    double rounded = FMA(x, M_LOG2E, 0x1.8p52), n = rounded - 0x1.8p52;
    double rest = FMA(n, -0x1.abc9e3b39803fp-56, FMA(n, -M_LN2, x));
    double mantissa =
        POLYNOMIAL(rest, 1, 1, 1 / 2., 1 / 6., 1 / 24., 1 / 120., 1 / 720., 1 / 5040., 1 / 40320.,
                   1 / 362880., 1 / 3628800., 1 / 39916800., 1 / 479001600., 1 / 6227020800.);
    return scale_in_halves(mantissa, as_int2(rounded).lo);
}

BUILTIN float exp10(float x) {
    float rounded = FMA(x, 1 / LOG10_2_HIGH, ROUNDER), n = rounded - ROUNDER;
    float rest = FMA(n, -LOG10_2_LOW, FMA(n, -LOG10_2_HIGH, x));
    float mantissa = 1 + small_expm1(FMA(rest, LN10_HIGH, rest * LN10_LOW));
    return assemble_power(mantissa, rounded, x, -0x1.2f7030p+5f, 0x1.344134p+5f);
}

BUILTIN float exp2(float x) {
    return hardware_exp2(x);
}

BUILTIN float tanh(float x) {
    /* (e^2x - 1) / (e^2x + 1), which has reached 1 by 2x = 20. */
    float twice = MIN(2 * ABS(x), 20.0f);
    float rounded = FMA(twice, M_LOG2E_F, ROUNDER), n = rounded - ROUNDER;
    float scale = as_float(as_uint(1.0f) + (as_uint(rounded) << 23));
    float sum = FMA(scale, small_expm1(FMA(n, -LN2_LOW, FMA(n, -LN2_HIGH, twice))), scale + 1);
    float large = COPYSIGN(FMA(__cruller_rcp(sum), -2.0f, 1.0f), x), square = x * x;
    float small = x * POLYNOMIAL(square, 1, -0x1.55553ep-2f, 0x1.1109bep-3f, -0x1.b89abap-5f,
                                 0x1.54c3c2p-6f, -0x1.828776p-8f);
    return ABS(x) >= 0.6f ? large : small;
}

/* Writes a positive x as 2^exponent (1 + f), with 1 + f between the roots of 1/2 and 2. */
HELPER float split(float x, float *exponent) {
    int whole = (as_int(x) - as_int(M_SQRT1_2_F)) & 0xff800000;
    *exponent = whole >> 23;
    return as_float(as_int(x) - whole) - 1;
}

/* ln(1 + f) = f + f^2 log_tail(f). */
HELPER float log_tail(float f) {
    return POLYNOMIAL(f, -0x1.fffffap-2f, 0x1.5556f2p-2f, -0x1.0004acp-2f, 0x1.98d312p-3f,
                      -0x1.535ad8p-3f, 0x1.3180e8p-3f, -0x1.251228p-3f, 0x1.65fa94p-4f);
}

HELPER float if_ordinary(float x, float logarithm) {
    float rough = hardware_log2(x);
    return ABS(rough) < INFINITY ? logarithm : rough;
}

BUILTIN float log(float x) {
    float exponent, f = split(x, &exponent);
    return if_ordinary(x, FMA(exponent, LN2_HIGH, FMA(f * f, log_tail(f), f)));
}

BUILTIN float log2(float x) {
    float exponent, f = split(x, &exponent);
    return if_ordinary(x, FMA(FMA(f * f, log_tail(f), f), M_LOG2E_F, exponent));
}

BUILTIN float log10(float x) {
    float exponent, f = split(x, &exponent);
    float low = FMA(f * f * log_tail(f), M_LOG10E_F, exponent * LOG10_2_LOW);
    return if_ordinary(x, FMA(exponent, LOG10_2_HIGH, FMA(f, M_LOG10E_F, low)));
}

/* log2 x to about 30 bits, as a sum of two floats. With s = f / (2 + f), ln(1 + f) = 2 atanh s. */
HELPER float2 long_log2(float x) {
    float exponent, f = split(x, &exponent);
    float reciprocal = __cruller_rcp(2 + f), s = f * reciprocal, square = s * s;
    float s_low = reciprocal * FMA(-s, f, FMA(s, -2.0f, f));
    float tail =
        square * POLYNOMIAL(square, 0x1.ec709ep-1f, 0x1.2776e0p-1f, 0x1.a5d042p-2f, 0x1.58910cp-2f);
    float high = FMA(s, TWO_LOG2E_HIGH, exponent);
    float low = FMA(s, TWO_LOG2E_HIGH, exponent - high);
    low = FMA(s_low, FMA(tail, 3.0f, TWO_LOG2E_HIGH), FMA(s, TWO_LOG2E_LOW, low));
    low = FMA(s, tail, low);
    float sum = high + low;
    return (float2)(if_ordinary(x, sum), high - sum + low);
}

/* |x| to the power y + y_low. It is NaN for 0 or infinity to the 0th, and for 1 to infinity. */
HELPER float power(float x, float y, float y_low) {
    float2 logarithm = long_log2(ABS(x));
    float high = y * logarithm.x;
    float low = FMA(y_low, logarithm.x, FMA(y, logarithm.y, FMA(y, logarithm.x, -high)));
    /* Half of a large result, lest it overflow before `low` has corrected it. */
    float shift = high > 64 ? 1 : high < -64 ? -1 : 0;
    float scale = high > 64 ? 2 : high < -64 ? 0.5f : 1;
    float correction = ABS(high) < 256 ? FMA(low, M_LN2_F, 1.0f) : 1;
    return hardware_exp2(high - shift) * correction * scale;
}

BUILTIN float pow(float x, float y) {
    float result = power(x, y, 0);
    result = is_odd(y) ? COPYSIGN(result, x) : result;
    result = x < 0 && x > -INFINITY && TRUNC(y) != y ? NAN : result;
    return y == 0 || x == 1 || (x == -1 && ABS(y) == INFINITY) ? 1 : result;
}

BUILTIN float powr(float x, float y) {
    return x < 0 ? NAN : power(x, y, 0);
}

BUILTIN float pown(float x, int n) {
    float high = n & ~0xff, low = n & 0xff, y = high + low;
    float result = power(x, y, high - y + low);
    return n == 0 ? 1 : n & 1 ? COPYSIGN(result, x) : result;
}

BUILTIN float rootn(float x, int n) {
    float y = __cruller_rcp(n);
    float result = power(x, y, FMA(y, -(float)n, 1.0f) * y);
    return n == 0 || (x < 0 && !(n & 1)) ? NAN : n & 1 ? COPYSIGN(result, x) : result;
}

/* e^(a^2) erfc(a) (1 + 2a) stays near 1, and is smooth in (a - 2) / (a + 2). libclc's version is
 * up to 50 ULP off. */
BUILTIN float erfc(float x) {
    float a = ABS(x) > 10 ? 10 : ABS(x), t = (a - 2) * __cruller_rcp(a + 2);
    float scaled = POLYNOMIAL(t, 0x1.46e80ep+0f, -0x1.7bf604p-4f, -0x1.54080ap-3f, 0x1.4ffbdcp-3f,
                              -0x1.bc1150p-5f, -0x1.080b44p-7f, 0x1.1b1faap-7f, 0x1.587b16p-10f,
                              -0x1.448812p-10f, -0x1.a83aa4p-12f);
    float square = a * a, gauss = exp(-square);
    float tail = scaled * __cruller_rcp(FMA(a, 2.0f, 1.0f)) * FMA(gauss, FMA(-a, a, square), gauss);
    return x < 0 ? 2 - tail : tail;
}
