/* Trigonometric functions. The math unit's sine is good to 10 bits only. */
#include "backend/builtins/elementary.h"

/* The bits of 2 / pi, after one word of zeros. */
static constant uint TWO_OVER_PI[] = {0, TWO_OVER_PI_WORDS};

/* An angle as rest + (step * count + phase) pi / 2, for a step of 1 or 2 and a phase of 0 or 1. */
typedef struct Reduced {
    float rest;
    uint count; /* only its lowest bit is known */
} Reduced;

HELPER uint bits_of_two_over_pi(uint position) {
    constant uint *words = TWO_OVER_PI + position / 32;
    return words[0] << position % 32 | words[1] >> 1 >> (31 - position % 32);
}

/* Payne and Hanek's method: a positive angle in quarter turns, modulo 4, with 62 bits of fraction.
 * The bits of 2 / pi before those that it takes add only whole turns. */
HELPER ulong quarter_turns(float angle) {
    uint mantissa = (as_uint(angle) & 0x7fffff) | 0x800000;
    uint position = (as_uint(angle) >> 23) - 127 + 7;
    return ((ulong)(mantissa * bits_of_two_over_pi(position)) << 32) +
           (ulong)mantissa * bits_of_two_over_pi(position + 32) +
           __cruller_umulh(mantissa, bits_of_two_over_pi(position + 64));
}

HELPER Reduced reduce_large(float angle, int step, int phase) {
    int unit = 61 + step;
    ulong turns = quarter_turns(angle) - ((ulong)phase << 62);
    ulong count = (turns + (1UL << (unit - 1))) >> unit;
    long rest = turns - (count << unit);
    /* In two parts, so that the product rounds only once. */
    float high = (int)(rest >> 40), low = (uint)(rest >> 16) & 0xffffff, lowest = (ushort)rest;
    float sum = FMA(high, 0x1p24f, low),
          error = FMA(lowest, 0x1p-16f, FMA(high, 0x1p24f, -sum) + low);
    float radians = FMA(sum, M_PI_2_F, FMA(sum, -0x1.777a5cp-25f, error * M_PI_2_F));
    /* The product makes NaN of infinity. */
    return (Reduced){FMA(angle, 0.0f, radians * 0x1p-46f), count};
}

/* Cody and Waite's method, with pi / 2 in three parts. */
HELPER Reduced reduce_small(float angle, int step, int phase) {
    float rounded =
        phase ? FMA(angle, M_2_PI_F / step, -0.5f) + ROUNDER : FMA(angle, M_2_PI_F / step, ROUNDER);
    float n = rounded - ROUNDER + (phase ? 0.5f : -0.0f);
    float rest = FMA(n, -0x1.921fb6p+0f * step, angle);
    rest = FMA(n, 0x1.ee59dap-50f * step, FMA(n, 0x1.777a5cp-25f * step, rest));
    return (Reduced){rest, as_uint(rounded)};
}

HELPER Reduced reduce(float angle, int step, int phase) {
    Reduced small = reduce_small(angle, step, phase);
    return angle > 0x1p15f ? reduce_large(angle, step, phase) : small;
}

HELPER float small_sine(float x) {
    float square = x * x;
    float tail =
        POLYNOMIAL(square, -0x1.55554ap-3f, 0x1.110e86p-7f, -0x1.9f612cp-13f, 0x1.5ce4fap-19f);
    return FMA(square * x, tail, x);
}

HELPER float sine_of(Reduced angle) {
    float sine = small_sine(angle.rest);
    /* Programs take the root of 1 - sin^2, so rounding must not pass 1. */
    return flip(ABS(sine) > 1 ? TRUNC(sine) : sine, angle.count << 31);
}

BUILTIN float sin(float x) {
    return flip(sine_of(reduce(ABS(x), 2, 0)), as_uint(x));
}

BUILTIN float cos(float x) {
    return -sine_of(reduce(ABS(x), 2, 1));
}

FOR_WRITABLE_SPACES(SINCOS, float)

/* Huge angles are reduced badly, but their sines too must lie between -1 and 1. */
HELPER float relaxed_sine(float x, int phase) {
    Reduced angle = reduce_small(x, 2, phase);
    return flip(MIN(MAX(small_sine(angle.rest), -1.0f), 1.0f), angle.count << 31);
}

BUILTIN float __relaxed_sin(float x) {
    return relaxed_sine(x, 0);
}

BUILTIN float __relaxed_cos(float x) {
    return -relaxed_sine(x, 1);
}

#define RELAXED_SINCOS(space, T)                       \
    BUILTIN T __relaxed_sincos(T x, space T *cosine) { \
        *cosine = __relaxed_cos(x);                    \
        return __relaxed_sin(x);                       \
    }
FOR_WRITABLE_SPACES(RELAXED_SINCOS, float)

/* tan x for |x| <= pi / 4, or its reciprocal. */
HELPER float small_tangent(float x, bool inverts) {
    float square = x * x;
    float tail = POLYNOMIAL(square, 0x1.5554d4p-2f, 0x1.112ff4p-3f, 0x1.b540f6p-5f, 0x1.925dc4p-6f,
                            0x1.7daa8cp-9f, 0x1.379dc0p-7f);
    float tangent = FMA(square * x, tail, x);
    return inverts ? __cruller_rcp(tangent) : tangent;
}

BUILTIN float tan(float x) {
    Reduced angle = reduce(ABS(x), 1, 0);
    return flip(small_tangent(angle.rest, angle.count & 1), as_uint(x) ^ angle.count << 31);
}

/* Doubles, in the same way. */

#define PI_2_LOW 0x1.1a62633145c07p-54
#define PI_2_LOWEST -0x1.f1976b7ed8fbcp-110

typedef struct DoubleReduced {
    double rest;
    uint count;
} DoubleReduced;

HELPER ulong long_bits_of_two_over_pi(uint position) {
    return upsample(bits_of_two_over_pi(position), bits_of_two_over_pi(position + 32));
}

/* With 64 more bits of fraction, since a double can come within 2^-62 of a multiple of pi / 2. */
HELPER ulong quarter_turns(double angle, ulong *low) {
    ulong mantissa = (as_ulong(angle) & 0xfffffffffffff) | 1UL << 52;
    uint position = (high_word(angle) >> 20) - 1023 - 22;
    ulong middle = long_bits_of_two_over_pi(position + 64), part = mantissa * middle;
    *low = part + multiply_high(mantissa, long_bits_of_two_over_pi(position + 128));
    return mantissa * long_bits_of_two_over_pi(position) + multiply_high(mantissa, middle) +
           (*low < part);
}

HELPER DoubleReduced reduce_large(double angle, int step, int phase) {
    int unit = 61 + step;
    ulong fraction, turns = quarter_turns(angle, &fraction) - ((ulong)phase << 62);
    ulong count = (turns + (1UL << (unit - 1))) >> unit;
    long rest = turns - (count << unit);
    double high = (int)(rest >> 32), low = (uint)rest, sum = FMA(high, 0x1p32, low);
    double lowest = FMA((double)(uint)fraction, 0x1p-32, (double)(uint)(fraction >> 32));
    double error = FMA(lowest, 0x1p-32, FMA(high, 0x1p32, -sum) + low);
    double radians = FMA(sum, M_PI_2, FMA(sum, PI_2_LOW, error * M_PI_2));
    return (DoubleReduced){FMA(angle, 0.0, radians * 0x1p-62), count};
}

HELPER DoubleReduced reduce(double angle, int step, int phase) {
    double rounded = phase ? FMA(angle, M_2_PI / step, -0.5) + DOUBLE_ROUNDER
                           : FMA(angle, M_2_PI / step, DOUBLE_ROUNDER);
    double n = rounded - DOUBLE_ROUNDER + (phase ? 0.5 : -0.0);
    double rest = FMA(n, -PI_2_LOW * step, FMA(n, -M_PI_2 * step, angle));
    DoubleReduced small = {FMA(n, -PI_2_LOWEST * step, rest), as_uint2(rounded).lo};
    return angle > 0x1p30 ? reduce_large(angle, step, phase) : small;
}

HELPER double small_sine(double x) {
    double square = x * x;
    return FMA(square * x, POLYNOMIAL(square, SIN_DOUBLE), x);
}

HELPER float at_most_one(float x) {
    return x > 1 ? 1 : x;
}

HELPER double at_most_one(double x) {
    return x > 1 ? 1 : x;
}

HELPER double sine_of(DoubleReduced angle, uint sign) {
    return flip(at_most_one(small_sine(ABS(angle.rest))),
                high_word(angle.rest) ^ angle.count << 31 ^ sign);
}

BUILTIN double sin(double x) {
    return sine_of(reduce(ABS(x), 2, 0), high_word(x));
}

BUILTIN double cos(double x) {
    return sine_of(reduce(ABS(x), 2, 1), SIGN_BIT);
}

FOR_WRITABLE_SPACES(SINCOS, double)

HELPER double small_tangent(double x, bool inverts) {
    double square = x * x, sine = small_sine(x);
    double cosine = FMA(square, POLYNOMIAL(square, COS_DOUBLE), 1.0);
    return (inverts ? cosine : sine) * reciprocal(inverts ? sine : cosine);
}

BUILTIN double tan(double x) {
    DoubleReduced angle = reduce(ABS(x), 1, 0);
    return flip(small_tangent(angle.rest, angle.count & 1), high_word(x) ^ angle.count << 31);
}

/* Angles in half turns, which are reduced exactly. */

/* Returns |x| less the nearest integer. The top bit of `parity` says whether that is odd. */
HELPER float less_half_turns(float x, uint *parity) {
    float whole = RINT(ABS(x));
    *parity = (uint)MIN(whole, 0x1p24f) << 31;
    return ABS(x) - whole;
}

HELPER double less_half_turns(double x, uint *parity) {
    double size = MIN(ABS(x), 0x1p53), room = size < 0x1p52 ? 0x1p52 : 0, rounded = size + room;
    *parity = as_uint2(rounded).lo << 31;
    return FMA(ABS(x), 0.0, size - (rounded - room));
}

HELPER float times_pi(float x) {
    return FMA(x, M_PI_F, x * -0x1.777a5cp-24f);
}

HELPER double times_pi(double x) {
    return FMA(x, M_PI, x * (2 * PI_2_LOW));
}

/* Adding 0 makes a zero positive. */
#define IN_HALF_TURNS(T)                                                                \
    HELPER T half_turn_sine(T rest, uint sign) {                                        \
        return flip(at_most_one(small_sine(times_pi(rest))), sign) + 0;                 \
    }                                                                                   \
    BUILTIN T sinpi(T x) {                                                              \
        uint parity;                                                                    \
        T rest = less_half_turns(x, &parity);                                           \
        return flip(half_turn_sine(ABS(rest), high_word(rest) ^ parity), high_word(x)); \
    }                                                                                   \
    BUILTIN T cospi(T x) {                                                              \
        uint parity;                                                                    \
        T rest = less_half_turns(x, &parity);                                           \
        return half_turn_sine(0.5f - ABS(rest), parity);                                \
    }                                                                                   \
    BUILTIN T tanpi(T x) {                                                              \
        uint parity;                                                                    \
        T rest = less_half_turns(x, &parity), other = 0.5f - ABS(rest);                 \
        T size = small_tangent(times_pi(MIN(ABS(rest), other)), other < ABS(rest));     \
        return flip(other == 0       ? INFINITY                                         \
                    : other == 0.25f ? 1                                                \
                                     : size,                                            \
                    (rest == 0 ? parity : high_word(rest)) ^ high_word(x));             \
    }
FOR_FLOATS(IN_HALF_TURNS)
