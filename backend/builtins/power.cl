/* Powers and roots, from a logarithm with bits to spare. */
#include "backend/builtins/elementary.h"

#define TWO_LOG2E_HIGH 0x1.715476p+1f
#define TWO_LOG2E_LOW 0x1.4ae0c0p-25f
#define TWELFTH_LOW 0x1.5555555555555p-58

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

/* ln x to about 64 bits, as a sum of two doubles. With u = f / (1 + f / 2), the series of ln(1 + f)
 * begins u + u^3 / 12, and the rounding errors of those two terms are kept. */
HELPER double2 long_log(double x) {
    double exponent, f = split(x, &exponent), half_f = 0.5 * f;
    double inverse = reciprocal(1 + half_f), u = f * inverse, square = u * u, cube = u * square;
    double u_low = inverse * FMA(-u, half_f, f - u);
    double cube_low = FMA(u, FMA(u, u, -square), FMA(u, square, -cube));
    double head = FMA(cube, 1 / 12.0, u), low = FMA(cube, 1 / 12.0, u - head);
    low = FMA(FMA(square, 0.25, 1.0), u_low, FMA(cube_low, 1 / 12.0, low));
    low = FMA(cube, FMA(square, POLYNOMIAL(square, LONG_LOG_DOUBLE), TWELFTH_LOW), low);
    double high = FMA(exponent, DOUBLE_LN2_HIGH, head);
    low = FMA(exponent, DOUBLE_LN2_LOW, low) + (FMA(exponent, DOUBLE_LN2_HIGH, -high) + head);
    double sum = high + low;
    return (double2)(ABS(high) < INFINITY ? sum : high, high - sum + low);
}

HELPER double power(double x, double y, double y_low) {
    double2 logarithm = long_log(ABS(x));
    double high = y * logarithm.x, low = FMA(y, logarithm.y, FMA(y, logarithm.x, -high));
    low = y_low == 0 ? low : FMA(y_low, logarithm.x, low);
    double rounded = FMA(high, M_LOG2E, DOUBLE_ROUNDER), n = rounded - DOUBLE_ROUNDER;
    double mantissa = fine_small_exp(FMA(n, -DOUBLE_LN2_HIGH, high), FMA(n, -DOUBLE_LN2_LOW, low));
    return assemble_power(mantissa, as_int2(rounded).lo, high, 700);
}

#define POWERS(T)                                                                          \
    BUILTIN T pow(T x, T y) {                                                              \
        T result = power(x, y, 0);                                                         \
        if (x > 0 && result == result)                                                     \
            return result;                                                                 \
        result = is_odd(y) ? COPYSIGN(result, x) : result;                                 \
        result = x < 0 && x > -INFINITY && TRUNC(y) != y ? NAN : result;                   \
        return y == 0 || x == 1 || (x == -1 && ABS(y) == INFINITY) ? 1 : result;           \
    }                                                                                      \
    BUILTIN T powr(T x, T y) {                                                             \
        T result = power(x, y, 0);                                                         \
        return x < 0 ? NAN : result;                                                       \
    }                                                                                      \
    BUILTIN T rootn(T x, int n) {                                                          \
        T y = reciprocal((T)n), result = power(x, y, FMA(y, -(T)n, (T)1) * y);             \
        return n == 0 || (x < 0 && !(n & 1)) ? NAN : flip(result, high_word(x) & n << 31); \
    }
FOR_FLOATS(POWERS)

BUILTIN float pown(float x, int n) {
    float high = n & ~0xff, low = n & 0xff, y = high + low;
    float result = power(x, y, high - y + low);
    return n == 0 ? 1 : n & 1 ? COPYSIGN(result, x) : result;
}

BUILTIN double pown(double x, int n) {
    double result = flip(power(x, (double)n, 0), high_word(x) & n << 31);
    return n == 0 ? 1 : result;
}

/* One step of Newton's method on the math unit's power, in a form that cannot overflow. */
BUILTIN float cbrt(float x) {
    float root = __cruller_powr(x, 1.0f / 3);
    float refined = FMA(ABS(x) / (root * root) - root, 1.0f / 3, root);
    return COPYSIGN(refined == refined ? refined : root, x);
}

/* Two such steps, for a mantissa between 1 and 8. Each gains 19 bits. */
HELPER double normal_cbrt(double x) {
    uint third = (high_word(x) >> 20 & 0x7ff) * 21846 >> 16;
    double cube = with_high_word(x, (high_word(x) & ~SIGN_BIT) + ((1023 - 3 * third) << 20));
    float estimate = __cruller_powr(cube, 1.0f / 3);
    double root = estimate, step = __cruller_rcp(3 * estimate * estimate);
    for (int i = 0; i < 2; i++)
        root = FMA(FMA(-root * root, root, cube), step, root);
    return flip(with_high_word(root, high_word(root) + ((third - 1023 / 3) << 20)), high_word(x));
}

BUILTIN double cbrt(double x) {
    bool is_small = (high_word(x) & ~SIGN_BIT) < high_word(DBL_MIN);
    double root = normal_cbrt(x * (is_small ? 0x1p54 : 1)) * (is_small ? 0x1p-18 : 1);
    return x != 0 && ABS(x) < INFINITY ? root : x;
}
