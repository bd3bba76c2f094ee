/* For each operation NAME and each type, over the active lanes:
 *
 *     join_NAME(a, b)        two values
 *     reduce_NAME(x)         all lanes
 *     cluster_NAME(x, size)  the lane's own cluster
 *     inclusive_NAME(x)      the lanes up to this one
 *     exclusive_NAME(x)      those before it */
#ifndef BACKEND_BUILTINS_GROUPS_COMBINE_H
#define BACKEND_BUILTINS_GROUPS_COMBINE_H

#include "backend/builtins/groups/groups.h"

#define JOINS(T) \
    JOIN(T, add, a + b) JOIN(T, mul, a *b) JOIN(T, min, MIN(a, b)) JOIN(T, max, MAX(a, b))
#define JOIN(T, name, value)         \
    HELPER T join_##name(T a, T b) { \
        return value;                \
    }
#define BIT_JOINS(T) JOIN(T, and, a &b) JOIN(T, or, a | b) JOIN(T, xor, a ^ b)
FOR_LANE_TYPES(JOINS)
FOR_INTEGERS(BIT_JOINS)

/* Defines the four from what `apply(operation, x, ...)` makes of one of them on other types. */
#define DERIVED(T, name, apply)                    \
    HELPER T reduce_##name(T x) {                  \
        return apply(T, reduce_##name, );          \
    }                                              \
    HELPER T cluster_##name(T x, uint size) {      \
        return apply(T, cluster_##name, AND_SIZE); \
    }                                              \
    HELPER T inclusive_##name(T x) {               \
        return apply(T, inclusive_##name, );       \
    }                                              \
    HELPER T exclusive_##name(T x) {               \
        return apply(T, exclusive_##name, );       \
    }
#define AND_SIZE , size

/* By a row of the table `combiner`. */

#define NATIVE(T, name, row)                           \
    T __cruller_reduce_##row##_##T(T x);               \
    T __cruller_cluster_##row##_##T(T x, uint size);   \
    T __cruller_scan_##row##_##T(T x, uint before);    \
    HELPER T reduce_##name(T x) {                      \
        return __cruller_reduce_##row##_##T(x);        \
    }                                                  \
    HELPER T cluster_##name(T x, uint size) {          \
        return __cruller_cluster_##row##_##T(x, size); \
    }                                                  \
    HELPER T inclusive_##name(T x) {                   \
        return __cruller_scan_##row##_##T(x, 0);       \
    }                                                  \
    HELPER T exclusive_##name(T x) {                   \
        return __cruller_scan_##row##_##T(x, 1);       \
    }
#define NATIVE_INTEGER(T, sign) \
    NATIVE(T, add, add)         \
    NATIVE(T, min, sign##min)   \
    NATIVE(T, max, sign##max) NATIVE(T, and, bit_and) NATIVE(T, or, bit_or) NATIVE(T, xor, bit_xor)
#define NATIVE_FLOAT(T) \
    NATIVE(T, add, fadd) NATIVE(T, mul, fmul) NATIVE(T, min, fmin) NATIVE(T, max, fmax)

NATIVE_INTEGER(short, s)
NATIVE_INTEGER(ushort, u)
NATIVE_INTEGER(int, s)
NATIVE_INTEGER(uint, u)
NATIVE_FLOAT(float)

/* Not every target that has halves computes with them. */

#define IN_FLOAT(T, operation, ...) operation((float)x __VA_ARGS__)

DERIVED(half, add, IN_FLOAT)
DERIVED(half, mul, IN_FLOAT)
DERIVED(half, min, IN_FLOAT)
DERIVED(half, max, IN_FLOAT)

/* A byte as the high half of a word, where its neutral values are the word's. */

#define WORD_char short
#define WORD_uchar ushort
#define IN_WORD(T, operation, ...) operation((WORD_##T)(x * 256) __VA_ARGS__) >> 8
#define BYTES(T)             \
    DERIVED(T, add, IN_WORD) \
    DERIVED(T, min, IN_WORD) \
    DERIVED(T, max, IN_WORD) \
    DERIVED(T, and, IN_WORD) DERIVED(T, or, IN_WORD) DERIVED(T, xor, IN_WORD)

BYTES(char)
BYTES(uchar)

/* 64 bits in parts. Those of a sum leave room for the carries of 32 lanes. */

#define PART(operation, bits, ...) ((ulong)operation((uint)(bits)__VA_ARGS__))
#define BY_HALVES(T, operation, ...) \
    PART(operation, x, __VA_ARGS__) | PART(operation, x >> 32, __VA_ARGS__) << 32
#define WITH_CARRIES(T, operation, ...)                          \
    PART(operation, x & 0xffff, __VA_ARGS__) +                   \
        (PART(operation, x >> 16 & 0xffff, __VA_ARGS__) << 16) + \
        (PART(operation, x >> 32, __VA_ARGS__) << 32)
#define LONGS(T)                  \
    DERIVED(T, add, WITH_CARRIES) \
    DERIVED(T, and, BY_HALVES) DERIVED(T, or, BY_HALVES) DERIVED(T, xor, BY_HALVES)

LONGS(long)
LONGS(ulong)

/* All else by Wyllie's pointer jumping, which reads only active lanes: each links to the one before
 * it among its `peers`, and every step doubles the reach of the links. */

HELPER uint cluster_peers(uint size) {
    return __cruller_active_lanes() & low_bits(MIN(size, 32U)) << (LANE & -size);
}

#define LINKED(T, name, neutral)                                                      \
    SHARED T scan_##name(T x, uint peers, uint reach) {                               \
        int link = highest_bit(peers & lanes_below());                                \
        for (uint step = 1; step < reach; step *= 2) {                                \
            T joined = join_##name(from_lane(x, link), x);                            \
            int next = from_lane(link, link);                                         \
            x = link < 0 ? x : joined;                                                \
            link = link < 0 ? link : next;                                            \
        }                                                                             \
        return x;                                                                     \
    }                                                                                 \
    HELPER T inclusive_##name(T x) {                                                  \
        return scan_##name(x, __cruller_active_lanes(), lane_count());                \
    }                                                                                 \
    HELPER T reduce_##name(T x) {                                                     \
        return from_lane(inclusive_##name(x), highest_bit(__cruller_active_lanes())); \
    }                                                                                 \
    HELPER T cluster_##name(T x, uint size) {                                         \
        uint peers = cluster_peers(size);                                             \
        return from_lane(scan_##name(x, peers, size), highest_bit(peers));            \
    }                                                                                 \
    HELPER T exclusive_##name(T x) {                                                  \
        int link = highest_bit(__cruller_active_lanes() & lanes_below());             \
        T before = from_lane(inclusive_##name(x), link);                              \
        return link < 0 ? neutral : before;                                           \
    }
#define PRODUCT(T) LINKED(T, mul, 1)

FOR_INTEGERS(PRODUCT)
PRODUCT(double)
LINKED(long, min, LONG_MAX)
LINKED(long, max, LONG_MIN)
LINKED(ulong, min, ULONG_MAX)
LINKED(ulong, max, 0)
LINKED(double, add, 0)
LINKED(double, min, INFINITY)
LINKED(double, max, -INFINITY)

#endif
