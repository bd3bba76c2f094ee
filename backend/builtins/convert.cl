/* The conversions that Gen does better than libclc, or that libclc gets wrong. */
#include "backend/builtins/builtins.h"

/* Saturation is part of Gen's move. */
#define CONVERT(T, suffix, round)                   \
    BUILTIN T convert_##T##_sat##suffix(float x) {  \
        return saturate_to_##T(round(x));           \
    }
#define CONVERSIONS(T)                        \
    CONVERT(T, , )                            \
    CONVERT(T, _rtz, )                        \
    CONVERT(T, _rte, RINT)                    \
    CONVERT(T, _rtn, FLOOR)                   \
    CONVERT(T, _rtp, __builtin_elementwise_ceil)

FOR_SMALL_INTEGERS(CONVERSIONS)
CONVERSIONS(int)
CONVERSIONS(uint)

/* Cutting off the bits that do not fit rounds toward zero, and the next number is one unit more. */
#define ROUND_MAGNITUDE(F, Bits, digits, Unsigned)                                    \
    HELPER F round_to_##F(Unsigned magnitude, bool away_from_zero) {                  \
        Unsigned lost = (Unsigned)-1 >> digits >> __builtin_clzg(magnitude | 1);      \
        F toward_zero = magnitude & ~lost;                                            \
        return as_##F(as_##Bits(toward_zero) + (away_from_zero && magnitude & lost)); \
    }
#define DIRECTED(F, T, suffix, positive_grows, negative_grows)                                 \
    BUILTIN F convert_##F##suffix(u##T x) {                                                    \
        return round_to_##F(x, positive_grows);                                                \
    }                                                                                          \
    BUILTIN F convert_##F##suffix(T x) {                                                       \
        F magnitude = round_to_##F(x < 0 ? -(u##T)x : x, x < 0 ? negative_grows : positive_grows); \
        return x < 0 ? -magnitude : magnitude;                                                 \
    }
#define TO_FLOAT(F, Bits, digits, T)          \
    ROUND_MAGNITUDE(F, Bits, digits, u##T)    \
    DIRECTED(F, T, _rtz, false, false)        \
    DIRECTED(F, T, _rtp, true, false)         \
    DIRECTED(F, T, _rtn, false, true)

TO_FLOAT(float, uint, FLT_MANT_DIG, int)
TO_FLOAT(float, uint, FLT_MANT_DIG, long)
TO_FLOAT(double, ulong, DBL_MANT_DIG, long)
