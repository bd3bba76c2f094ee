/* 64-bit integer division. `multiplier` is 0 unless the divisor is a constant: see
 * frontend/expand.c. */
#include "backend/builtins/builtins.h"

/* Each round subtracts a float estimate of the quotient, which is never too large and gains 19
 * bits. */
HELPER ulong divide_by_estimates(ulong dividend, ulong divisor) {
    float reciprocal = __cruller_rcp(divisor) * (1 - 0x1p-20f);
    ulong quotient = 0;
    while (dividend >= divisor) {
        ulong part = MAX(dividend * reciprocal, 1.0f);
        quotient += part;
        dividend -= part * divisor;
    }
    return quotient;
}

ulong __expand_udiv_i64(ulong dividend, ulong divisor, ulong multiplier) {
    if (!multiplier)
        return divide_by_estimates(dividend, divisor ? divisor : 1);
    ulong high = multiply_high(multiplier, dividend);
    return (high + ((dividend - high) >> 1)) >> (63 - __builtin_clzl(divisor - 1));
}

ulong __expand_urem_i64(ulong dividend, ulong divisor, ulong multiplier) {
    return dividend - __expand_udiv_i64(dividend, divisor, multiplier) * divisor;
}

HELPER ulong negate_if(ulong x, long negative) {
    return negative < 0 ? -x : x;
}

long __expand_sdiv_i64(long dividend, long divisor, ulong multiplier) {
    ulong quotient =
        __expand_udiv_i64(negate_if(dividend, dividend), negate_if(divisor, divisor), multiplier);
    return negate_if(quotient, dividend ^ divisor);
}

long __expand_srem_i64(long dividend, long divisor, ulong multiplier) {
    return dividend - (ulong)__expand_sdiv_i64(dividend, divisor, multiplier) * divisor;
}
