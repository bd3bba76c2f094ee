/* What libclc gets wrong, mostly the sign of a zero, or a denormal that compares equal to zero
 * but is then returned as it is. A declaration of libclc_NAME gets its NAME. */
#include "backend/builtins/builtins.h"

#define CORRECT(T, name, condition, value) \
    PURE BUILTIN T libclc_##name(T x);     \
    BUILTIN T name(T x) {                  \
        T result = libclc_##name(x);       \
        return condition ? value : result; \
    }

#define FRACT(space, T, below_one)                              \
    BUILTIN T fract(T x, space T *whole) {                      \
        T rest = x - (*whole = FLOOR(x));                       \
        return x == 0 || ABS(x) == INFINITY ? COPYSIGN((T)0, x) \
               : rest > below_one           ? below_one         \
                                            : rest;                       \
    }
FOR_WRITABLE_SPACES(FRACT, float, 0x1.fffffep-1f)
FOR_WRITABLE_SPACES(FRACT, double, 0x1.fffffffffffffp-1)

#define FDIM(T)                    \
    BUILTIN T fdim(T x, T y) {     \
        return x <= y ? 0 : x - y; \
    }
FOR_FLOATS(FDIM)

#define SIGN(T)                                       \
    BUILTIN T sign(T x) {                             \
        return x != x ? 0 : COPYSIGN((T)(x != 0), x); \
    }
FOR_FLOATS(SIGN)

#define FREXP(space, T)                         \
    BUILTIN T frexp(T x, space int *exponent) { \
        int found;                              \
        T fraction = fraction_of(x, &found);    \
        *exponent = found;                      \
        return fraction;                        \
    }
FOR_WRITABLE_SPACES(FREXP, float)

#define NORMALIZE_SCALAR(T)                           \
    BUILTIN T normalize(T x) {                        \
        return x != x ? x : COPYSIGN((T)(x != 0), x); \
    }
FOR_FLOATS(NORMALIZE_SCALAR)
CORRECT(float2, normalize, all(x == 0), COPYSIGN((float2)0, x))
CORRECT(float3, normalize, all(x == 0), COPYSIGN((float3)0, x))
CORRECT(float4, normalize, all(x == 0), COPYSIGN((float4)0, x))

/* The code need not show in the result, and in Intel's driver it does not. */
BUILTIN float nan(uint code) {
    return NAN;
}

BUILTIN double nan(ulong code) {
    return NAN;
}

/* In integers, whose comparisons flush nothing. The rank of either zero is 0. */
#define NEXTAFTER(T, Bits, sign_bit)                                                  \
    HELPER Bits rank(T x) {                                                           \
        return as_##Bits(x) < 0 ? sign_bit - as_##Bits(x) : as_##Bits(x);             \
    }                                                                                 \
    BUILTIN T nextafter(T x, T y) {                                                   \
        Bits from = rank(x), to = rank(y), step = (from < to) == (from > 0) ? 1 : -1; \
        return x != x || y != y ? x + y                                               \
               : from == to     ? y                                                   \
               : from == 0      ? as_##T((as_##Bits(y) & sign_bit) | 1)               \
                                : as_##T(as_##Bits(x) + step);                             \
    }
NEXTAFTER(float, int, INT_MIN)
NEXTAFTER(double, long, LONG_MIN)

/* Steps down leave room for the mantissa, so that only the last can round. */
BUILTIN double ldexp(double x, int exponent) {
    for (int step = 0; step < 2; step++) {
        int part = exponent > 1023 ? 1023 : exponent < -1022 ? -1022 + 53 : 0;
        x *= double_power_of_two(part);
        exponent -= part;
    }
    return x * double_power_of_two(MIN(MAX(exponent, -1022), 1023));
}
