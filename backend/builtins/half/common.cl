/* Common and geometric functions of halves. Those whose steps could overflow take them in floats. */
#include "backend/builtins/builtins.h"

BUILTIN half clamp(half x, half low, half high) {
    return MIN(MAX(x, low), high);
}

BUILTIN half min(half x, half y) {
    return MIN(x, y);
}

BUILTIN half max(half x, half y) {
    return MAX(x, y);
}

BUILTIN half degrees(half radians) {
    return radians * (180 / M_PI_F);
}

BUILTIN half radians(half degrees) {
    return degrees * (M_PI_F / 180);
}

BUILTIN half mix(half x, half y, half share) {
    return FMA((float)y - x, (float)share, (float)x);
}

BUILTIN half step(half edge, half x) {
    return x < edge ? 0.0h : 1.0h;
}

BUILTIN half smoothstep(half low, half high, half x) {
    float t = MIN(MAX(((float)x - low) / ((float)high - low), 0.0f), 1.0f);
    return t * t * FMA(t, -2.0f, 3.0f);
}

BUILTIN half sign(half x) {
    return x > 0 ? 1.0h : x < 0 ? -1.0h : x == 0 ? x : 0.0h;
}

/* Geometry */

BUILTIN half dot(half p, half q) {
    return p * q;
}

BUILTIN half length(half p) {
    return ABS(p);
}

BUILTIN half distance(half p, half q) {
    return ABS(p - q);
}

BUILTIN half normalize(half p) {
    return p != p ? p : sign(p);
}

#define WIDE(N, p) __builtin_convertvector(p, float##N)

/* Infinite elements outweigh all others, and count alike. */
#define GEOMETRY(N)                                                                    \
    HELPER float square(float##N p) {                                                  \
        float sum = p[0] * p[0];                                                       \
        for (int i = 1; i < N; i++)                                                    \
            sum = FMA(p[i], p[i], sum);                                                \
        return sum;                                                                    \
    }                                                                                  \
    BUILTIN half dot(half##N p, half##N q) {                                           \
        half sum = p[0] * q[0];                                                        \
        for (int i = 1; i < N; i++)                                                    \
            sum = mad(p[i], q[i], sum);                                                \
        return sum;                                                                    \
    }                                                                                  \
    BUILTIN half length(half##N p) {                                                   \
        return hardware_sqrt(square(WIDE(N, p)));                                      \
    }                                                                                  \
    BUILTIN half distance(half##N p, half##N q) {                                      \
        return hardware_sqrt(square(WIDE(N, p) - WIDE(N, q)));                         \
    }                                                                                  \
    BUILTIN half##N normalize(half##N p) {                                             \
        float##N wide = WIDE(N, p);                                                    \
        if (square(wide) == INFINITY)                                                  \
            wide = COPYSIGN(ABS(wide) == INFINITY ? 1.0f : (float##N)0, wide);         \
        float sum = square(wide);                                                      \
        return __builtin_convertvector(wide * (sum == 0 ? 1 : __cruller_rsqrt(sum)), half##N); \
    }
GEOMETRY(2)
GEOMETRY(3)
GEOMETRY(4)

BUILTIN half3 cross(half3 p, half3 q) {
    float3 a = WIDE(3, p), b = WIDE(3, q);
    return __builtin_convertvector(FMA(a.yzx, b.zxy, -a.zxy * b.yzx), half3);
}

BUILTIN half4 cross(half4 p, half4 q) {
    return (half4)(cross(p.xyz, q.xyz), 0.0h);
}
