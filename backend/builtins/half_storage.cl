/* vload_half and vstore_half, in all widths and rounding modes. */
#include "backend/builtins/builtins.h"

HELPER float widen(ushort bits) {
    return as_half(bits);
}

/* Rounds to odd, after which rounding to half gives what it would have given at once. */
SHARED float narrow(double x) {
    float nearest = x;
    uint toward_zero = as_uint(nearest) - (ABS((double)nearest) > ABS(x));
    /* A float would flush what is too small, and so lose that it is not zero. */
    if (ABS(x) < FLT_MIN && x != 0)
        return COPYSIGN(FLT_MIN, nearest);
    return nearest == x || x != x ? nearest : as_float(toward_zero | 1);
}

HELPER float narrow(float x) {
    return x;
}

HELPER ushort round_rte(float x) {
    return as_ushort((half)x);
}

/* The bits of a half count up with its magnitude, so its neighbours are one more and one less. */
HELPER ushort round_directed(float x, bool away_from_zero) {
    ushort nearest = round_rte(x);
    float magnitude = ABS(widen(nearest));
    return away_from_zero ? nearest + (magnitude < ABS(x)) : nearest - (magnitude > ABS(x));
}

SHARED ushort round_rtz(float x) {
    return round_directed(x, false);
}

SHARED ushort round_rtp(float x) {
    return round_directed(x, x > 0);
}

SHARED ushort round_rtn(float x) {
    return round_directed(x, x < 0);
}

#define SCALAR_LOAD(space, name)                             \
    BUILTIN float name(size_t offset, const space half *p) { \
        return widen(((const space ushort *)p)[offset]);     \
    }
#define VECTOR_LOADS(space, N)                                                        \
    BUILTIN float##N vload_half##N(size_t offset, const space half *p) {              \
        ushort##N bits = vload##N(offset, (const space ushort *)p);                   \
        return __builtin_convertvector(as_half##N(bits), float##N);                   \
    }                                                                                 \
    BUILTIN float##N vloada_half##N(size_t offset, const space half *p) {             \
        return __builtin_convertvector(((const space half##N *)p)[offset], float##N); \
    }
#define LOADS_OF_WIDTH(N, unused) FOR_SPACES(VECTOR_LOADS, N)

FOR_SPACES(SCALAR_LOAD, vload_half)
FOR_SPACES(SCALAR_LOAD, vloada_half)
FOR_WIDTHS(LOADS_OF_WIDTH, )

#define ROUND_VECTOR(N, T, mode)                  \
    SHARED ushort##N round_vector##mode(T##N x) { \
        ushort##N bits;                           \
        for (int i = 0; i < N; i++)               \
            bits[i] = round##mode(narrow(x[i]));  \
        return bits;                              \
    }
#define SCALAR_STORE(space, T, name, mode)                    \
    BUILTIN void name(T x, size_t offset, space half *p) {    \
        ((space ushort *)p)[offset] = round##mode(narrow(x)); \
    }
#define VECTOR_STORES(space, N, T, suffix, mode)                                 \
    BUILTIN void vstore_half##N##suffix(T##N x, size_t offset, space half *p) {  \
        vstore##N(round_vector##mode(x), offset, (space ushort *)p);             \
    }                                                                            \
    BUILTIN void vstorea_half##N##suffix(T##N x, size_t offset, space half *p) { \
        space ushort##N *slot = (space ushort##N *)p + offset;                   \
        if (N == 3)                                                              \
            vstore##N(round_vector##mode(x), 0, (space ushort *)slot);           \
        else                                                                     \
            *slot = round_vector##mode(x);                                       \
    }
#define STORES_OF_WIDTH(N, ...) FOR_WRITABLE_SPACES(VECTOR_STORES, N, __VA_ARGS__)
#define STORES(T, suffix, mode)                                      \
    FOR_WRITABLE_SPACES(SCALAR_STORE, T, vstore_half##suffix, mode)  \
    FOR_WRITABLE_SPACES(SCALAR_STORE, T, vstorea_half##suffix, mode) \
    FOR_WIDTHS(STORES_OF_WIDTH, T, suffix, mode)
#define STORES_IN_MODE(T, mode) FOR_WIDTHS(ROUND_VECTOR, T, mode) STORES(T, mode, mode)
#define ALL_STORES(T)       \
    STORES_IN_MODE(T, _rte) \
    STORES_IN_MODE(T, _rtz) STORES_IN_MODE(T, _rtp) STORES_IN_MODE(T, _rtn) STORES(T, , _rte)

FOR_FLOATS(ALL_STORES)
