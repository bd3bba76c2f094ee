/* Hyperbolic functions and their inverses. */
#include "backend/builtins/elementary.h"

/* With |x| = n ln 2 + r, the addition theorems need no division: sinh(n ln 2) and cosh(n ln 2) are
 * sums of powers of two. Those are halved, lest they overflow before the result does, which it has
 * at `highest`. */
#define SINH_AND_COSH(T, highest)                                                     \
    HELPER T hyperbolic(T x, bool is_cosine) {                                        \
        int n;                                                                        \
        T r = reduce_by_ln2(ABS(x) > highest ? highest : ABS(x), &n), square = r * r; \
        T sine = FMA(square * r, FITTED(SINH, square), r);                            \
        T cosine_less_one = square * FITTED(COSH, square);                            \
        T up = two_to(n - 2U, x), down = two_to(-2U - MIN(n, 64), x);                 \
        T like = is_cosine ? up + down : up - down;                                   \
        T unlike = is_cosine ? up - down : up + down;                                 \
        return 2 * (like + FMA(unlike, sine, like * cosine_less_one));                \
    }                                                                                 \
    BUILTIN T cosh(T x) {                                                             \
        return hyperbolic(x, true);                                                   \
    }                                                                                 \
    BUILTIN T sinh(T x) {                                                             \
        T result = flip(hyperbolic(x, false), high_word(x));                          \
        return ABS(x) < 0x1p-60f ? x : result;                                        \
    }
SINH_AND_COSH(float, 89.5f)
SINH_AND_COSH(double, 710.5)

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

BUILTIN double tanh(double x) {
    double grown = scaled_expm1(2 * ABS(x), 0), quotient = grown * reciprocal(grown + 2);
    return flip(ABS(x) > 19 ? 1 : quotient, high_word(x));
}

/* Each is log1p of a sum in which nothing cancels. Beyond `large` the first two are ln 2x. */
#define INVERSES(T, large)                                                                   \
    HELPER T log_of_sum(T x, T less_one) {                                                   \
        return log1p(x > large ? x : less_one) + (x > large ? (T)M_LN2 : 0);                 \
    }                                                                                        \
    BUILTIN T asinh(T x) {                                                                   \
        T share = ABS(x) * reciprocal(1 + root(FMA(x, x, (T)1)));                            \
        return flip(log_of_sum(ABS(x), FMA(ABS(x), share, ABS(x))), high_word(x));           \
    }                                                                                        \
    BUILTIN T acosh(T x) {                                                                   \
        T above = x - 1;                                                                     \
        return log_of_sum(x, x < 1 ? NAN : above + root(FMA(above, above, 2 * above)));      \
    }                                                                                        \
    BUILTIN T atanh(T x) {                                                                   \
        T rest = 1 - ABS(x), ratio = 2 * ABS(x) * reciprocal(rest);                          \
        return flip(log1p(rest > 0 ? ratio : rest == 0 ? INFINITY : NAN) / 2, high_word(x)); \
    }
INVERSES(float, 0x1p30f)
INVERSES(double, 0x1p60)
