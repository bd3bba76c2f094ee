/* Saturating conversions from float, which are one move on Gen. The others are libclc's. */
#include "backend/builtins/builtins.h"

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
