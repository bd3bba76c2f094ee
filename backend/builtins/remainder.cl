/* fmod, remainder and remquo, which are exact. libclc's go wrong on denormals of both precisions,
 * and for floats take a step for each bit of the quotient. */
#include "backend/builtins/builtins.h"

HELPER float rough_reciprocal(float x) {
    return __cruller_rcp(x);
}

/* Good to 44 bits. */
HELPER double rough_reciprocal(double x) {
    double estimate = __cruller_rcp(x);
    return FMA(FMA(-x, estimate, 1.0), estimate, estimate);
}

HELPER double fraction_of(double x, int *exponent) {
    return frexp(x, exponent);
}

HELPER float scale(float x, int exponent) {
    return x * power_of_two(exponent);
}

HELPER double scale(double x, int exponent) {
    return scale_in_halves(x, exponent);
}

/* The specification asks for this many low bits of the quotient. */
enum { QUOTIENT_BITS = 7 };

/* Long division of the mantissas, up to `step` bits at a time. A digit may be one too large, which
 * leaves a negative rest. Every rest is a multiple of the divisor's last place and smaller than the
 * divisor, so none is rounded. */
#define DIVIDE(T, Bits, step, rounder)                                                          \
    HELPER T divide(T x, T y, bool to_nearest, int *low_bits) {                                 \
        int x_exponent, y_exponent;                                                             \
        T rest = fraction_of(ABS(x), &x_exponent), divisor = fraction_of(ABS(y), &y_exponent);  \
        T reciprocal = rough_reciprocal(divisor);                                               \
        int distance = x_exponent - y_exponent;                                                 \
        uint quotient = 0;                                                                      \
        for (int left = distance; left >= 0; left = left > step ? left - step : -1) {           \
            rest = scale(rest, MIN(left, step));                                                \
            T digit = FMA(rest, reciprocal, rounder);                                           \
            rest = FMA(rounder - digit, divisor, rest);                                         \
            quotient = (quotient << MIN(left, (int)QUOTIENT_BITS)) + (uint)as_##Bits(digit);    \
        }                                                                                       \
        quotient -= rest < 0;                                                                   \
        rest = distance < 0 ? rest * (T)0.5 : rest < 0 ? rest + divisor : rest;                 \
        bool is_over = to_nearest && (quotient & 1 ? 2 * rest >= divisor : 2 * rest > divisor); \
        T result = scale(2 * (is_over ? rest - divisor : rest), y_exponent - 1);                \
        bool is_undefined = !(ABS(x) < INFINITY && ABS(y) > 0);                                 \
        bool is_kept = distance < -1 || ABS(y) == INFINITY;                                     \
        quotient = is_undefined || is_kept ? 0 : (quotient + is_over) % (1 << QUOTIENT_BITS);   \
        *low_bits = (x < 0) != (y < 0) ? -quotient : quotient;                                  \
        return is_undefined ? NAN                                                               \
               : x == 0     ? COPYSIGN((T)0, x)                                                 \
               : is_kept    ? x                                                                 \
               : x < 0      ? -result                                                           \
                            : result;                                                                \
    }
DIVIDE(float, uint, 18, ROUNDER)
DIVIDE(double, ulong, 40, 0x1.8p52)

#define REMQUO(space, T)                              \
    BUILTIN T remquo(T x, T y, space int *quotient) { \
        int low_bits;                                 \
        T result = divide(x, y, true, &low_bits);     \
        *quotient = low_bits;                         \
        return result;                                \
    }
#define REMAINDERS(T)                                              \
    BUILTIN T fmod(T x, T y) {                                     \
        int unused;                                                \
        return ABS(x) < ABS(y) ? x : divide(x, y, false, &unused); \
    }                                                              \
    BUILTIN T remainder(T x, T y) {                                \
        int unused;                                                \
        return divide(x, y, true, &unused);                        \
    }                                                              \
    FOR_WRITABLE_SPACES(REMQUO, T)
FOR_FLOATS(REMAINDERS)
