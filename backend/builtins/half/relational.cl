/* Relational functions of halves. In a vector, true is all ones and only the top bit of a mask
 * counts. */
#include "backend/builtins/builtins.h"

#define RELATION(name, parameters, condition) \
    BUILTIN int name parameters {             \
        return condition;                     \
    }                                         \
    BUILTIN short __lane_##name parameters {  \
        return -(condition);                  \
    }
#define TEST(name, condition) RELATION(name, (half x), condition)
#define COMPARISON(name, condition) RELATION(name, (half x, half y), condition)

TEST(isfinite, ABS(x) < INFINITY)
TEST(isinf, ABS(x) == INFINITY)
TEST(isnan, x != x)
TEST(isnormal, __builtin_isnormal(x))
TEST(signbit, as_short(x) < 0)
COMPARISON(isequal, x == y)
COMPARISON(isnotequal, x != y)
COMPARISON(isgreater, x > y)
COMPARISON(isgreaterequal, x >= y)
COMPARISON(isless, x < y)
COMPARISON(islessequal, x <= y)
COMPARISON(islessgreater, x < y || x > y)
COMPARISON(isordered, x == x && y == y)
COMPARISON(isunordered, x != x || y != y)

#define SELECT(Mask)                                        \
    BUILTIN half select(half x, half y, Mask mask) {        \
        return mask ? y : x;                                \
    }                                                       \
    BUILTIN half __lane_select(half x, half y, Mask mask) { \
        return (short)mask < 0 ? y : x;                     \
    }
SELECT(short)
SELECT(ushort)

BUILTIN half bitselect(half x, half y, half mask) {
    return as_half((ushort)((as_ushort(x) & ~as_ushort(mask)) | (as_ushort(y) & as_ushort(mask))));
}
