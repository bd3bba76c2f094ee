/* The functions that are the math unit and little else: native_*, half_*, and what fast-math
 * options select. */
#include "backend/builtins/builtins.h"

#define LOG2_10 3.32192809489f
#define LOG10_2 0.301029995664f

#define UNARY(name, value)        \
    BUILTIN float name(float x) { \
        return value;             \
    }
#define BINARY(name, value)                \
    BUILTIN float name(float x, float y) { \
        return value;                      \
    }
/* For these the hardware is within the 8192 ULP of half_*. */
#define NATIVE_AND_HALF(name, value) UNARY(native_##name, value) UNARY(half_##name, value)
#define NATIVE_AND_RELAXED(name, value) UNARY(native_##name, value) UNARY(__relaxed_##name, value)
#define ALL_THREE(name, value) NATIVE_AND_HALF(name, value) UNARY(__relaxed_##name, value)

NATIVE_AND_HALF(recip, __cruller_rcp(x))
NATIVE_AND_HALF(sqrt, hardware_sqrt(x))
NATIVE_AND_HALF(exp2, hardware_exp2(x))
ALL_THREE(rsqrt, __cruller_rsqrt(x))
ALL_THREE(exp, hardware_exp2(x *M_LOG2E_F))
ALL_THREE(exp10, hardware_exp2(x *LOG2_10))
BINARY(native_divide, x / y)
BINARY(half_divide, x / y)

/* The error of these is absolute, which half_* does not allow. */
NATIVE_AND_RELAXED(log2, hardware_log2(x))
NATIVE_AND_RELAXED(log, hardware_log2(x) * M_LN2_F)
NATIVE_AND_RELAXED(log10, hardware_log2(x) * LOG10_2)
NATIVE_AND_RELAXED(sin, hardware_sin(x))
NATIVE_AND_RELAXED(cos, hardware_cos(x))
NATIVE_AND_RELAXED(tan, hardware_sin(x) / hardware_cos(x))
BINARY(native_powr, __cruller_powr(x, y))
BINARY(__relaxed_powr, __cruller_powr(x, y))
UNARY(half_log2, log2(x))
UNARY(half_log, log(x))
UNARY(half_log10, log10(x))
UNARY(half_sin, sin(x))
UNARY(half_cos, cos(x))
UNARY(half_tan, tan(x))
BINARY(half_powr, powr(x, y))

HELPER float with_sign_of_power(float magnitude, float x, bool is_odd_power) {
    return is_odd_power && x < 0 ? -magnitude : magnitude;
}

BINARY(__relaxed_pow, with_sign_of_power(__cruller_powr(x, y), x, is_odd(y)))

BUILTIN float __relaxed_pown(float x, int n) {
    return with_sign_of_power(__cruller_powr(x, n), x, n & 1);
}

#define RELAXED_SINCOS(space, T)                       \
    BUILTIN T __relaxed_sincos(T x, space T *cosine) { \
        *cosine = hardware_cos(x);                     \
        return hardware_sin(x);                        \
    }
FOR_WRITABLE_SPACES(RELAXED_SINCOS, float)

BINARY(__relaxed_hypot, hardware_sqrt(FMA(x, x, y *y)))
UNARY(__relaxed_cbrt, COPYSIGN(__cruller_powr(x, 1.0f / 3), x))

#define FAST_GEOMETRY(N)                                        \
    BUILTIN float fast_length(float##N p) {                     \
        return hardware_sqrt(dot(p, p));                        \
    }                                                           \
    BUILTIN float fast_distance(float##N p, float##N q) {       \
        return fast_length(p - q);                              \
    }                                                           \
    BUILTIN float##N fast_normalize(float##N p) {               \
        float square = dot(p, p);                               \
        return p * (square == 0 ? 1 : __cruller_rsqrt(square)); \
    }

FAST_GEOMETRY()
FAST_GEOMETRY(2)
FAST_GEOMETRY(3)
FAST_GEOMETRY(4)
