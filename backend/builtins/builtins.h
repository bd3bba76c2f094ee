/* What the built-ins are written in: the IR's ops, and macros that repeat a definition.
 *
 * Only scalar forms are defined of functions that work element by element. frontend/builtins.c
 * makes the vector forms, and explains prefixes such as __lane_ and __relaxed_.
 *
 * A file that defines one overload of a name sees none of Clang's other overloads of it. */
#ifndef BACKEND_BUILTINS_BUILTINS_H
#define BACKEND_BUILTINS_BUILTINS_H

#include "backend/payload.h"

#pragma OPENCL EXTENSION cl_khr_fp16 : enable
/* Clang knows of no atomic instructions for SPIR, but emits them all the same. */
#pragma clang diagnostic ignored "-Watomic-alignment"

#define BUILTIN __attribute__((overloadable))
#define PURE __attribute__((const))
#define HELPER static inline __attribute__((overloadable, always_inline, unused))
/* One copy, which the library does not inline. Kernels do. */
#define SHARED static __attribute__((overloadable, noinline))

/* A call of __cruller_NAME is the op NAME of rules/ir/ops.rules or rules/ir/effects.rules. */
PURE uint __cruller_payload(uint kind, uint index);
PURE uint __cruller_group_id(uint dimension);
void __cruller_barrier(uint fences);
void __cruller_fence(uint fences);
PURE float __cruller_rcp(float x);
PURE float __cruller_rsqrt(float x);
PURE float __cruller_powr(float x, float y);
PURE uint __cruller_umulh(uint a, uint b);
PURE int __cruller_smulh(int a, int b);

/* One instruction each. The math unit's are as accurate as rules/isa/math.rules says. */
#define hardware_exp2 __builtin_elementwise_exp2
#define hardware_log2 __builtin_elementwise_log2
#define hardware_sin __builtin_elementwise_sin
#define hardware_cos __builtin_elementwise_cos
#define hardware_sqrt __builtin_elementwise_sqrt
#define FMA __builtin_elementwise_fma
#define ABS __builtin_elementwise_abs
#define MIN __builtin_elementwise_min
#define MAX __builtin_elementwise_max
#define FLOOR __builtin_elementwise_floor
#define TRUNC __builtin_elementwise_trunc
#define RINT __builtin_elementwise_rint
#define COPYSIGN __builtin_elementwise_copysign
PURE char saturate_to_char(float x) __asm("llvm.fptosi.sat.i8.f32");
PURE uchar saturate_to_uchar(float x) __asm("llvm.fptoui.sat.i8.f32");
PURE short saturate_to_short(float x) __asm("llvm.fptosi.sat.i16.f32");
PURE ushort saturate_to_ushort(float x) __asm("llvm.fptoui.sat.i16.f32");
PURE int saturate_to_int(float x) __asm("llvm.fptosi.sat.i32.f32");
PURE uint saturate_to_uint(float x) __asm("llvm.fptoui.sat.i32.f32");

/* c0 + c1 x + c2 x^2 + ... Unless a comment says otherwise, the coefficients are minimax fits of
 * relative error. */
#define POLYNOMIAL(x, ...)                             \
    ({                                                 \
        const __typeof__(x) terms[] = {__VA_ARGS__};   \
        int degree = sizeof terms / sizeof *terms - 1; \
        __typeof__(x) sum = terms[degree];             \
        while (degree--)                               \
            sum = FMA(sum, x, terms[degree]);          \
        sum;                                           \
    })

/* Adding this to a float below 2^22 rounds it to an integer, which then stands in its low bits. */
#define ROUNDER 0x1.8p23f

HELPER bool is_odd(float x) {
    return ABS(FMA(RINT(0.5f * x), -2.0f, x)) == 1;
}

HELPER bool is_odd(double x) {
    return ABS(FMA(RINT(0.5 * x), -2.0, x)) == 1;
}

HELPER float power_of_two(int exponent) {
    return as_float((exponent + 127) << 23);
}

HELPER double double_power_of_two(int exponent) {
    return as_double((uint2)(0, (exponent + 1023) << 20));
}

/* x 2^exponent, for an exponent of up to twice what a double holds. */
HELPER double scale_in_halves(double x, int exponent) {
    return x * double_power_of_two(exponent >> 1) * double_power_of_two(exponent - (exponent >> 1));
}

/* As frexp, where a denormal counts as zero. */
HELPER float fraction_of(float x, int *exponent) {
    bool is_ordinary = x != 0 && ABS(x) < INFINITY;
    *exponent = is_ordinary ? (as_int(x) >> 23 & 0xff) - 126 : 0;
    return is_ordinary ? as_float((as_uint(x) & 0x807fffff) | as_uint(0.5f))
           : x == 0    ? COPYSIGN(0.0f, x)
                       : x;
}

HELPER float over_pi(float x) {
    return FMA(x, M_1_PI_F, x * 0x1.b93910p-27f);
}

#define SINCOS(space, T)                      \
    BUILTIN T sincos(T x, space T *cosine) {  \
        [[clang::noinline]] *cosine = cos(x); \
        [[clang::noinline]] return sin(x);    \
    }

HELPER ulong multiply_high(ulong x, ulong y) {
    ulong x_low = (uint)x, x_high = x >> 32, y_low = (uint)y, y_high = y >> 32;
    ulong first = x_high * y_low + __cruller_umulh(x, y);
    ulong second = x_low * y_high + (uint)first;
    return x_high * y_high + (first >> 32) + (second >> 32);
}

#define FOR_SMALL_INTEGERS(define) define(char) define(uchar) define(short) define(ushort)
#define FOR_INTEGERS(define) \
    FOR_SMALL_INTEGERS(define) define(int) define(uint) define(long) define(ulong)
#define FOR_FLOATS(define) define(float) define(double)
#define FOR_NUMBERS(define) FOR_INTEGERS(define) FOR_FLOATS(define)

/* These pass the width or the address space, and then their other arguments. */
#define FOR_WIDTHS(define, ...)                                                                 \
    define(2, __VA_ARGS__) define(3, __VA_ARGS__) define(4, __VA_ARGS__) define(8, __VA_ARGS__) \
        define(16, __VA_ARGS__)
#define FOR_SHARED_SPACES(define, ...) define(global, __VA_ARGS__) define(local, __VA_ARGS__)
#define FOR_WRITABLE_SPACES(define, ...) \
    FOR_SHARED_SPACES(define, __VA_ARGS__) define(private, __VA_ARGS__)
#define FOR_SPACES(define, ...) \
    FOR_WRITABLE_SPACES(define, __VA_ARGS__) define(constant, __VA_ARGS__)

#endif
