/* Logarithms. */
#include "backend/builtins/elementary.h"

/* ln(1 + f) = f + f^2 log_tail(f). */
HELPER float log_tail(float f) {
    return POLYNOMIAL(f, -0x1.fffffap-2f, 0x1.5556f2p-2f, -0x1.0004acp-2f, 0x1.98d312p-3f,
                      -0x1.535ad8p-3f, 0x1.3180e8p-3f, -0x1.251228p-3f, 0x1.65fa94p-4f);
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

/* ln(1 + f) - f + more. The series is in s = f / (2 + f), and since 2 s = f - s f, the error of
 * that quotient reaches only the smaller terms. */
HELPER double log_beyond(double f, double more) {
    double s = f * reciprocal(2 + f), square = s * s;
    return FMA(-s, FMA(-square, POLYNOMIAL(square, LOG_DOUBLE), f), more);
}

HELPER float log_beyond(float f, float more) {
    return FMA(f * f, POLYNOMIAL(f, LOG1P_FLOAT), more);
}

BUILTIN double log(double x) {
    double exponent, f = split(x, &exponent);
    return FMA(exponent, M_LN2, log_beyond(f, f));
}

BUILTIN double log2(double x) {
    double exponent, f = split(x, &exponent);
    return FMA(log_beyond(f, f), M_LOG2E, exponent);
}

BUILTIN double log10(double x) {
    double exponent, f = split(x, &exponent);
    return FMA(exponent, DOUBLE_LOG10_2_HIGH, FMA(f, M_LOG10E, log_beyond(f, -0.0) * M_LOG10E));
}

/* The rounded sum 1 + x gives only the exponent, unless the 1 is too small to matter. */
#define LOG1P(T, ln2_high, ln2_low)                                                 \
    HELPER T log_of_sum(T x) {                                                      \
        T exponent, f = split(1 + x, &exponent), scale = two_to(-(int)exponent, x); \
        if (ABS(exponent) < 60)                                                     \
            f = FMA(x, scale, scale - 1);                                           \
        return FMA(exponent, ln2_high, f) + log_beyond(f, exponent * ln2_low);      \
    }
LOG1P(float, 0x1.62e4p-1f, 0x1.7f7d1cp-20f)
LOG1P(double, DOUBLE_LN2_HIGH, DOUBLE_LN2_LOW)

BUILTIN float log1p(float x) {
    return x == 0 ? x : if_ordinary(1 + x, log_of_sum(x));
}

BUILTIN double log1p(double x) {
    return x == 0 ? x : log_of_sum(x);
}

/* A denormal float counts as zero. */
BUILTIN int ilogb(float x) {
    return x == 0 ? FP_ILOGB0 : ABS(x) < INFINITY ? (as_int(x) >> 23 & 0xff) - 127 : INT_MAX;
}

BUILTIN float logb(float x) {
    return x == 0 ? -INFINITY : ABS(x) < INFINITY ? (as_int(x) >> 23 & 0xff) - 127 : ABS(x);
}

HELPER int biased_exponent(double x) {
    return high_word(x) >> 20 & 0x7ff;
}

HELPER bool is_normal(double x) {
    return biased_exponent(x) - 1U < 0x7fe;
}

HELPER int denormal_exponent(double x) {
    return biased_exponent(x * 0x1p54) - 1023 - 54;
}

BUILTIN int ilogb(double x) {
    if (is_normal(x))
        return biased_exponent(x) - 1023;
    return x == 0 ? FP_ILOGB0 : ABS(x) < INFINITY ? denormal_exponent(x) : INT_MAX;
}

BUILTIN double logb(double x) {
    if (is_normal(x))
        return biased_exponent(x) - 1023;
    return x == 0 ? -INFINITY : ABS(x) < INFINITY ? denormal_exponent(x) : ABS(x);
}
