/* The gamma function and its logarithm. libclc's tgamma is exp(lgamma(x)), which is hundreds of ULP
 * off. */
#include "backend/builtins/elementary.h"

/* The Taylor series of 1 / gamma(1 + f), after its first term, for |f| <= 1/2. */
#define SERIES                                                                                \
    0x1.2788cfc6fb619p-1, -0x1.4fcf4026afa2ep-1, -0x1.5815e8fa27048p-5, 0x1.5512320b43fbep-3, \
        -0x1.59af103c34092p-5, -0x1.3b4af28483e21p-7, 0x1.d919c527f60b2p-8,                   \
        -0x1.317112ce3a2a8p-10, -0x1.c364fe6f1563dp-13, 0x1.0c8a78cd9f9d2p-13,                \
        -0x1.51ce8af47eabep-16, -0x1.4fad41fc34fbbp-20, 0x1.302509dbc0de3p-20,                \
        -0x1.b9986666c225dp-23, 0x1.a44b7ba22d629p-28, 0x1.57bc3fc384334p-28,                 \
        -0x1.44b4cedca388fp-30, 0x1.cae7675c18607p-34, 0x1.11d065bfaf067p-37,                 \
        -0x1.0423bac8ca3fbp-38

/* With x = n + f, gamma(x) is gamma(1 + f) times the factors f + 1 to f + n - 1, or over the
 * factors f + n to f. Each is exact, and the product keeps its rounding errors in `low`. Beyond
 * `limit` the result is 0 or infinity; until then `scale` keeps a long product finite. */
#define TGAMMA(T, limit, scale)                                                      \
    BUILTIN T tgamma(T x) {                                                          \
        T n = RINT(x), f = x - n;                                                    \
        T last = n > 0 ? MIN(n - 1, (T)limit) : MAX(n, (T) - limit);                 \
        T scaled = ABS(n) > 20 ? scale : 1, high = scaled, low = 0;                  \
        for (T k = n > 0 ? 1 : last; k <= (n > 0 ? last : 0); k++) {                 \
            T product = high * (f + k);                                              \
            low = FMA(low, f + k, FMA(high, f + k, -product));                       \
            high = product;                                                          \
        }                                                                            \
        T reciprocal = POLYNOMIAL(f, 1, SERIES);                                     \
        T result = n > 0 ? (high + low) / reciprocal * (ABS(n) > 20 ? 1 / scale : 1) \
                         : 1 / ((high + low) * reciprocal) * scaled;                 \
        return x == 0            ? 1 / x                                             \
               : x > limit       ? INFINITY                                          \
               : x < 0 && x == n ? NAN                                               \
               : x < -limit      ? (is_odd(FLOOR(x)) ? -(T)0 : 0)                    \
                                 : result;                                                \
    }

TGAMMA(float, 48, 0x1p-100f)
TGAMMA(double, 190, 0x1p-300)

#define HALF_LN_2PI 0.918938533204672742

/* Below 5 the zeros at 1 and 2 are factors; from there on it is Stirling's series. A negative x is
 * reflected, which is inexact near the zeros there. The specification sets no bound. */
#define LGAMMA(T)                                                                               \
    HELPER T positive_lgamma(T x) {                                                             \
        T logarithm = log(x);                                                                   \
        if (x < 1)                                                                              \
            return FMA(x * (x - 1), FITTED(SMALL_LGAMMA, x - 0.5f), -logarithm);                \
        T inverse = reciprocal(x < 5 ? x + 2 : MIN(x, (T)0x1p100));                             \
        if (x < 5)                                                                              \
            return FMA((x - 1) * (x - 2), FITTED(MIDDLE_LGAMMA, (x - 2) * inverse), (T)0);      \
        T tail = FMA(inverse, FITTED(LARGE_LGAMMA, inverse * inverse), (T)(HALF_LN_2PI - 0.5)); \
        return FMA(x - 0.5f, logarithm - 1, tail);                                              \
    }                                                                                           \
    HELPER T signed_lgamma(T x, int *sign) {                                                    \
        T result = positive_lgamma(ABS(x));                                                     \
        *sign = 1;                                                                              \
        if (!(x <= 0))                                                                          \
            return result;                                                                      \
        T sine = sinpi(x);                                                                      \
        *sign = (sine > 0) - (sine < 0);                                                        \
        T reflected = -log(ABS(sine * x) * (T)M_1_PI) - result;                                 \
        return *sign == 0 ? INFINITY : x > -0x1p-60f ? result : reflected;                      \
    }                                                                                           \
    BUILTIN T lgamma(T x) {                                                                     \
        int sign;                                                                               \
        return signed_lgamma(x, &sign);                                                         \
    }                                                                                           \
    FOR_WRITABLE_SPACES(LGAMMA_R, T)
#define LGAMMA_R(space, T)                     \
    BUILTIN T lgamma_r(T x, space int *sign) { \
        int found;                             \
        T result = signed_lgamma(x, &found);   \
        *sign = found;                         \
        return result;                         \
    }
FOR_FLOATS(LGAMMA)
