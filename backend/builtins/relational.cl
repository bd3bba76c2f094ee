/* In a vector, true is all ones and only the top bit of a mask counts. The scalar forms are
 * libclc's. */
#include "backend/builtins/builtins.h"

#define TEST(name)                         \
    BUILTIN int __lane_##name(float x) {   \
        return -name(x);                   \
    }                                      \
    BUILTIN long __lane_##name(double x) { \
        return -name(x);                   \
    }
#define COMPARISON(name)                             \
    BUILTIN int __lane_##name(float x, float y) {    \
        return -name(x, y);                          \
    }                                                \
    BUILTIN long __lane_##name(double x, double y) { \
        return -name(x, y);                          \
    }

TEST(isfinite)
TEST(isinf)
TEST(isnan)
TEST(isnormal)
TEST(signbit)
COMPARISON(isequal)
COMPARISON(isnotequal)
COMPARISON(isgreater)
COMPARISON(isgreaterequal)
COMPARISON(isless)
COMPARISON(islessequal)
COMPARISON(islessgreater)
COMPARISON(isordered)
COMPARISON(isunordered)

#define SELECT(T, Mask)                               \
    BUILTIN T __lane_select(T x, T y, Mask mask) {    \
        return mask < 0 ? y : x;                      \
    }                                                 \
    BUILTIN T __lane_select(T x, T y, u##Mask mask) { \
        return (Mask)mask < 0 ? y : x;                \
    }

SELECT(char, char)
SELECT(uchar, char)
SELECT(short, short)
SELECT(ushort, short)
SELECT(int, int)
SELECT(uint, int)
SELECT(float, int)
SELECT(long, long)
SELECT(ulong, long)
SELECT(double, long)
