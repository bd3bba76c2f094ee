/* Rounding half away from zero, which Gen has no instruction for. */
#include "backend/builtins/builtins.h"

/* Adding the number just below a half carries exactly when the fraction is a half or more. */
half __expand_round_f16(half x) {
    return TRUNC(x + COPYSIGN(0x1.ffcp-2h, x));
}

float __expand_round_f32(float x) {
    return TRUNC(x + COPYSIGN(0x1.fffffep-2f, x));
}

double __expand_round_f64(double x) {
    return TRUNC(x + COPYSIGN(0x1.fffffffffffffp-2, x));
}
