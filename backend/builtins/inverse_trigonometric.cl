/* Inverse trigonometric functions. */
#include "backend/builtins/elementary.h"

/* For x in [0, 1]. */
HELPER float small_atan(float x) {
    float square = x * x;
    float tail =
        POLYNOMIAL(square, -0x1.5554dcp-2f, 0x1.9978eep-3f, -0x1.230ab2p-3f, 0x1.b4dffep-4f,
                   -0x1.355464p-4f, 0x1.61f8bcp-5f, -0x1.0c262ap-6f, 0x1.7ec704p-9f);
    return FMA(square * x, tail, x);
}

BUILTIN float atan(float x) {
    bool is_steep = ABS(x) > 1;
    float angle = small_atan(is_steep ? __cruller_rcp(ABS(x)) : ABS(x));
    return COPYSIGN(is_steep ? M_PI_2_F - angle : angle, x);
}

HELPER float angle_of(float y, float x, bool refines_slope) {
    bool is_steep = ABS(y) > ABS(x);
    float small = is_steep ? ABS(x) : ABS(y), large = is_steep ? ABS(y) : ABS(x);
    float slope = small / large;
    if (refines_slope && large < INFINITY)
        slope += FMA(-slope, large, small) / large;
    float angle = small_atan(small == large ? (large == 0 ? 0 : 1) : slope);
    angle = is_steep ? M_PI_2_F - angle : angle;
    return COPYSIGN(as_int(x) < 0 ? M_PI_F - angle : angle, y);
}

BUILTIN float atan2(float y, float x) {
    return angle_of(y, x, false);
}

BUILTIN float atan2pi(float y, float x) {
    return over_pi(angle_of(y, x, true));
}

HELPER double small_atan(double x) {
    double square = x * x;
    return FMA(square * x, POLYNOMIAL(square, ATAN_DOUBLE), x);
}

BUILTIN double atan(double x) {
    bool is_steep = ABS(x) > 1;
    double inverse = reciprocal(MIN(ABS(x), 0x1p100));
    double angle = small_atan(is_steep ? inverse : ABS(x));
    return flip(is_steep ? M_PI_2 - angle : angle, high_word(x));
}

BUILTIN double atan2(double y, double x) {
    bool is_steep = ABS(y) > ABS(x);
    double small = is_steep ? ABS(x) : ABS(y), large = is_steep ? ABS(y) : ABS(x);
    double slope = small * reciprocal(large);
    if (!(large > 0x1p-100 && large < 0x1p100))
        slope = large == 0 && small == 0 ? 0 : small / large;
    double angle = small_atan(small == large && large != 0 ? 1 : slope);
    angle = is_steep ? M_PI_2 - angle : angle;
    return flip(high_word(x) & SIGN_BIT ? M_PI - angle : angle, high_word(y));
}

HELPER double over_pi(double x) {
    return x * M_1_PI;
}

BUILTIN double atan2pi(double y, double x) {
    return over_pi(atan2(y, x));
}

/* Above 1/2, acos x = 2 asin sqrt((1 - x) / 2). */
#define ARCS(T)                                                                            \
    HELPER T small_asin(T x) {                                                             \
        T rest = FMA(ABS(x), (T) - 0.5, (T)0.5), rooted = root(rest);                      \
        T square = ABS(x) > 0.5f ? rest : x * x, sine = ABS(x) > 0.5f ? rooted : ABS(x);   \
        return FMA(square * sine, FITTED(ASIN, square), sine);                             \
    }                                                                                      \
    BUILTIN T asin(T x) {                                                                  \
        T angle = small_asin(x);                                                           \
        return flip(ABS(x) > 0.5f ? FMA(angle, (T) - 2, (T)M_PI_2) : angle, high_word(x)); \
    }                                                                                      \
    BUILTIN T acos(T x) {                                                                  \
        T angle = flip(small_asin(x), high_word(x));                                       \
        return ABS(x) > 0.5f ? FMA(angle, (T)2, x < 0 ? (T)M_PI : 0) : (T)M_PI_2 - angle;  \
    }
FOR_FLOATS(ARCS)

#define OVER_PI(T, name)         \
    BUILTIN T name##pi(T x) {    \
        return over_pi(name(x)); \
    }
#define IN_HALF_TURNS(T) OVER_PI(T, acos) OVER_PI(T, asin) OVER_PI(T, atan)
FOR_FLOATS(IN_HALF_TURNS)
