/* Math functions of halves. A float holds any half as a normal number with 13 bits to spare, so most
 * are the float function, and some need only the math unit. */
#include "backend/builtins/builtins.h"

#define LOG2_10 3.32192809489f
#define LOG10_2 0.301029995664f

/* In `value`, x and y are floats. */
#define UNARY(name, value)        \
    BUILTIN half name(half arg) { \
        float x = arg;            \
        return value;             \
    }
#define BINARY(name, Second, Wide, value)          \
    BUILTIN half name(half first, Second second) { \
        float x = first;                           \
        Wide y = second;                           \
        return value;                              \
    }
#define BY_FLOAT(name) PURE BUILTIN float name(float x); UNARY(name, name(x))
#define BY_FLOATS(name) PURE BUILTIN float name(float x, float y); BINARY(name, half, float, name(x, y))
#define BY_FLOAT_AND_INT(name) PURE BUILTIN float name(float x, int y); BINARY(name, int, int, name(x, y))

BY_FLOAT(acos)
BY_FLOAT(acosh)
BY_FLOAT(acospi)
BY_FLOAT(asin)
BY_FLOAT(asinh)
BY_FLOAT(asinpi)
BY_FLOAT(atan)
BY_FLOAT(atanh)
BY_FLOAT(atanpi)
BY_FLOAT(cospi)
BY_FLOAT(erf)
BY_FLOAT(erfc)
BY_FLOAT(lgamma)
BY_FLOAT(log1p)
BY_FLOAT(logb)
BY_FLOAT(round)
BY_FLOAT(sinpi)
BY_FLOAT(tanpi)
BY_FLOAT(tgamma)
BY_FLOATS(atan2)
BY_FLOATS(atan2pi)
BY_FLOATS(fmod)
BY_FLOATS(pow)
BY_FLOATS(powr)
BY_FLOATS(remainder)
BY_FLOAT_AND_INT(pown)
BY_FLOAT_AND_INT(rootn)

PURE BUILTIN int ilogb(float x);
BUILTIN int ilogb(half x) {
    return ilogb((float)x);
}

/* The math unit */

HELPER float natural_power(float x) {
    return hardware_exp2(M_LOG2E_F * x);
}

/* Below this, a difference of powers would lose more than the first terms of a series do. */
#define SMALL 0x1p-6f

UNARY(sqrt, hardware_sqrt(x))
UNARY(rsqrt, __cruller_rsqrt(x))
UNARY(cbrt, COPYSIGN(__cruller_powr(x, 1.0f / 3), x))
UNARY(exp, natural_power(x))
UNARY(exp2, hardware_exp2(x))
UNARY(exp10, hardware_exp2(LOG2_10 *x))
UNARY(expm1, ABS(x) < SMALL ? x * FMA(x, 0.5f, 1.0f) : natural_power(x) - 1)
UNARY(log, hardware_log2(x) * M_LN2_F)
UNARY(log2, hardware_log2(x))
UNARY(log10, hardware_log2(x) * LOG10_2)
UNARY(cosh, 0.5f * (natural_power(x) + natural_power(-x)))
UNARY(sinh, ABS(x) < SMALL ? x : 0.5f * (natural_power(x) - natural_power(-x)))
UNARY(tanh, ABS(x) < SMALL ? x : FMA(__cruller_rcp(natural_power(2 * x) + 1), -2.0f, 1.0f))
BINARY(hypot, half, float,
       MAX(ABS(x), ABS(y)) == INFINITY ? INFINITY : hardware_sqrt(FMA(x, x, y *y)))

/* Trigonometry */

/* sin(x + phase pi), for a phase of 0 or 1/2. No half is so large, or so near a multiple of pi, that
 * two parts of pi would not do. The series is Taylor's. */
HELPER float sine(float x, float phase) {
    float rounded = FMA(x, M_1_PI_F, phase) + ROUNDER, turns = rounded - ROUNDER - phase;
    float rest = FMA(turns, 0x1.777a5cp-24f, FMA(turns, -M_PI_F, x));
    float size = rest * POLYNOMIAL(rest * rest, 1, -1.0f / 6, 1.0f / 120, -1.0f / 5040);
    return as_float(as_uint(size) ^ as_uint(rounded) << 31);
}

HELPER float odd_sine(float x) {
    return x == 0 ? x : sine(x, 0);
}

UNARY(sin, odd_sine(x))
UNARY(cos, sine(x, 0.5f))
UNARY(tan, odd_sine(x) / sine(x, 0.5f))
FOR_WRITABLE_SPACES(SINCOS, half)

/* Exact functions */

#define EXACT(name, value)      \
    BUILTIN half name(half x) { \
        return value;           \
    }
#define EXACT_BINARY(name, value)       \
    BUILTIN half name(half x, half y) { \
        return value;                   \
    }

EXACT(ceil, __builtin_elementwise_ceil(x))
EXACT(fabs, ABS(x))
EXACT(floor, FLOOR(x))
EXACT(rint, RINT(x))
EXACT(trunc, TRUNC(x))
EXACT_BINARY(copysign, COPYSIGN(x, y))
EXACT_BINARY(fdim, x <= y ? 0 : x - y)
EXACT_BINARY(fmax, MAX(x, y))
EXACT_BINARY(fmin, MIN(x, y))
EXACT_BINARY(maxmag, ABS(x) > ABS(y) ? x : ABS(y) > ABS(x) ? y : MAX(x, y))
EXACT_BINARY(minmag, ABS(x) < ABS(y) ? x : ABS(y) < ABS(x) ? y : MIN(x, y))

/* A longer step leaves the halves from anywhere. */
BINARY(ldexp, int, int, x *power_of_two(MIN(MAX(y, -64), 64)))

BUILTIN half fma(half x, half y, half z) {
    return FMA(x, y, z);
}

BUILTIN half mad(half x, half y, half z) {
#pragma clang fp contract(on)
    return x * y + z;
}

BUILTIN half nan(ushort code) {
    return as_half((ushort)(code | 0x7e00));
}

/* The bits of a half count up with its magnitude. */
BUILTIN half nextafter(half x, half y) {
    ushort least = (as_ushort(y) & 0x8000) | 1, next = as_ushort(x) + ((x < y) == (x > 0) ? 1 : -1);
    return x != x || y != y ? x + y : x == y ? y : as_half((ushort)(x == 0 ? least : next));
}

/* Two results */

BUILTIN float lgamma_r(float x, private int *sign);
BUILTIN float remquo(float x, float y, private int *quotient);

#define TWO_RESULTS(space, unused)                                     \
    BUILTIN half fract(half x, space half *whole) {                    \
        half rest = x - (*whole = FLOOR(x));                           \
        return x == 0 || ABS(x) == INFINITY ? COPYSIGN(0.0h, x)        \
               : rest == 1                  ? 0x1.ffcp-1h              \
                                            : rest;                    \
    }                                                                  \
    BUILTIN half modf(half x, space half *whole) {                     \
        half rest = x - (*whole = TRUNC(x));                           \
        return COPYSIGN(ABS(x) == INFINITY ? 0.0h : rest, x);          \
    }                                                                  \
    WITH_INT(frexp, (half x, space int *second), fraction_of((float)x, &found)) \
    WITH_INT(lgamma_r, (half x, space int *second), lgamma_r((float)x, &found)) \
    WITH_INT(remquo, (half x, half y, space int *second), remquo((float)x, (float)y, &found))
#define WITH_INT(name, parameters, call) \
    BUILTIN half name parameters {       \
        int found;                       \
        half first = call;               \
        *second = found;                 \
        return first;                    \
    }
FOR_WRITABLE_SPACES(TWO_RESULTS, )
