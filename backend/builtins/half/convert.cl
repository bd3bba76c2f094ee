/* Conversions to and from halves. */
#include "backend/builtins/builtins.h"

#define FOR_MODES(define, ...)                                                       \
    define(, __VA_ARGS__) define(_rte, __VA_ARGS__) define(_rtz, __VA_ARGS__) \
        define(_rtp, __VA_ARGS__) define(_rtn, __VA_ARGS__)

/* An integer that a float must round is far beyond the halves, in whichever direction. */
#define TO_HALF(mode, T, Wide)                  \
    BUILTIN half convert_half##mode(T x) {      \
        half result;                            \
        vstore_half##mode((Wide)x, 0, &result); \
        return result;                          \
    }
#define TO_INTEGER(mode, T)                        \
    PURE BUILTIN T convert_##T##_sat##mode(float x); \
    BUILTIN T convert_##T##_sat##mode(half x) {    \
        return convert_##T##_sat##mode((float)x);  \
    }                                              \
    BUILTIN T convert_##T##mode(half x) {          \
        return convert_##T##_sat##mode((float)x);  \
    }
#define TO_FLOAT(mode, T)                 \
    BUILTIN T convert_##T##mode(half x) { \
        return x;                         \
    }
#define WITH_INTEGER(T) FOR_MODES(TO_HALF, T, float) FOR_MODES(TO_INTEGER, T)
#define WITH_FLOAT(T) FOR_MODES(TO_HALF, T, T) FOR_MODES(TO_FLOAT, T)

FOR_INTEGERS(WITH_INTEGER)
FOR_FLOATS(WITH_FLOAT)
FOR_MODES(TO_FLOAT, half)
