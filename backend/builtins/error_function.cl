/* erf and erfc, each by one formula, so that no lane waits for another's interval. */
#include "backend/builtins/elementary.h"

/* From `highest` on the result rounds to 1. */
#define ERF(T, highest)                                               \
    BUILTIN T erf(T x) {                                              \
        T size = scaled_expm1(ABS(x) * FITTED(ERF, ABS(x)), 0);       \
        return flip(ABS(x) >= highest ? 1 : ABS(size), high_word(x)); \
    }
ERF(float, 3.92f)
ERF(double, 5.93)

/* e^-(x^2), without the error of the square. */
HELPER float gauss(float x) {
    float square = x * x, power = square * -M_LOG2E_F, rough = hardware_exp2(power);
    float rest = FMA(power, -LN2_LOW, FMA(power, -LN2_HIGH, -square)) + FMA(-x, x, square);
    return FMA(rough, rest, rough);
}

HELPER double gauss(double x) {
    double square = x * x;
    return long_exp(-square, FMA(-x, x, square));
}

/* After Shepherd and Laframboise (1981): e^(x^2) erfc x, times a linear factor, is smooth in
 * x / (x + centre). At `highest` the result is 0. */
#define ERFC(T, centre, highest)                                                           \
    BUILTIN T erfc(T x) {                                                                  \
        T size = ABS(x) > highest ? highest : ABS(x), inverse = reciprocal(size + centre); \
        T tail = FITTED(ERFC, FMA(size, inverse, (T) - 0.5)) * inverse * gauss(size);      \
        return x == 0 ? 1 : x < 0 ? 2 - tail : tail;                                       \
    }
ERFC(float, 2, 10)
ERFC(double, 4, 28)
