/* The integer functions for which Gen has an instruction, and those that libclc lacks or gets
 * wrong. */
#include "backend/builtins/builtins.h"

#define BITS(T) (8 * (int)sizeof(T))

#define COMMON(T, Unsigned)                               \
    BUILTIN T clz(T x) {                                  \
        return __builtin_clzg((Unsigned)x, BITS(T));      \
    }                                                     \
    BUILTIN T ctz(T x) {                                  \
        return __builtin_ctzg((Unsigned)x, BITS(T));      \
    }                                                     \
    BUILTIN Unsigned abs(T x) { \
        return x < 0 ? -(Unsigned)x : x; \
    } \
    BUILTIN Unsigned abs_diff(T x, T y) {                 \
        return (Unsigned)MAX(x, y) - (Unsigned)MIN(x, y); \
    }                                                     \
    BUILTIN T clamp(T x, T low, T high) {                 \
        return MIN((T)MAX(x, low), high);                 \
    }
#define BOTH_SIGNS(T) COMMON(T, u##T) COMMON(u##T, u##T)

BOTH_SIGNS(char)
BOTH_SIGNS(short)
BOTH_SIGNS(int)
BOTH_SIGNS(long)

#define ROTATE(T, bits) \
    BUILTIN T rotate(T x, T count) { \
        return __builtin_rotateleft##bits(x, count); \
    }
ROTATE(short, 16)
ROTATE(ushort, 16)
ROTATE(int, 32)
ROTATE(uint, 32)

#define BY_WIDENING(T)                       \
    BUILTIN T mul_hi(T x, T y) {             \
        return (uint)x * (uint)y >> BITS(T); \
    }                                        \
    BUILTIN T hadd(T x, T y) {               \
        return (x + y) >> 1;                 \
    }                                        \
    BUILTIN T rhadd(T x, T y) {              \
        return (x + y + 1) >> 1;             \
    }
FOR_SMALL_INTEGERS(BY_WIDENING)

#define HALVING(T)                       \
    BUILTIN T hadd(T x, T y) {           \
        return (x & y) + ((x ^ y) >> 1); \
    }                                    \
    BUILTIN T rhadd(T x, T y) {          \
        return (x | y) - ((x ^ y) >> 1); \
    }
HALVING(int)
HALVING(uint)
HALVING(long)
HALVING(ulong)

BUILTIN int mul_hi(int x, int y) {
    return __cruller_smulh(x, y);
}

BUILTIN uint mul_hi(uint x, uint y) {
    return __cruller_umulh(x, y);
}

BUILTIN ulong mul_hi(ulong x, ulong y) {
    return multiply_high(x, y);
}

BUILTIN long mul_hi(long x, long y) {
    return multiply_high(x, y) - (x >> 63 & y) - (y >> 63 & x);
}

#define SUB_SAT(T)                                  \
    BUILTIN T sub_sat(T x, T y) {                   \
        return __builtin_elementwise_sub_sat(x, y); \
    }
SUB_SAT(int)
SUB_SAT(long)

/* libclc's overflows an int, which LLVM may assume does not happen. */
BUILTIN int mad_sat(int x, int y, int z) {
    return MIN(MAX((long)x * y + z, (long)INT_MIN), (long)INT_MAX);
}

/* The 128-bit sum fits if its upper half only repeats the sign of the lower. */
BUILTIN long mad_sat(long x, long y, long z) {
    ulong low = (ulong)x * y + z;
    long high = mul_hi(x, y) + (z >> 63) + (low < (ulong)z);
    return high == (long)low >> 63 ? low : high < 0 ? LONG_MIN : LONG_MAX;
}

#define MAD_HI(T)                       \
    BUILTIN T mad_hi(T x, T y, T z) {   \
        return (ulong)mul_hi(x, y) + z; \
    }
FOR_INTEGERS(MAD_HI)

/* The result is ours to choose for operands of more than 24 bits, so nothing is masked. */
#define MUL24(T)                      \
    BUILTIN T mul24(T x, T y) {       \
        return (uint)x * (uint)y;     \
    }                                 \
    BUILTIN T mad24(T x, T y, T z) {  \
        return (uint)x * (uint)y + z; \
    }
MUL24(int)
MUL24(uint)
