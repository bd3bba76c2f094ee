/* cl_khr_extended_bit_ops. */
#include "backend/builtins/builtins.h"

PURE uint __cruller_field_mask(uint offset, uint width);
PURE uint __cruller_unsigned_field(uint x, uint offset, uint width);
PURE int __cruller_signed_field(uint x, uint offset, uint width);
PURE uint __cruller_with_field(uint x, uint mask, uint field);

#define IS_WHOLE(T) (sizeof(T) == sizeof(uint) && width == 32)

#define NARROW(T, Signed)                                                          \
    BUILTIN T bitfield_insert(T x, T field, uint offset, uint width) {             \
        uint mask = IS_WHOLE(T) ? UINT_MAX : __cruller_field_mask(offset, width);  \
        return __cruller_with_field(x, mask, field);                               \
    }                                                                              \
    BUILTIN Signed bitfield_extract_signed(T x, uint offset, uint width) {         \
        return IS_WHOLE(T) ? x : __cruller_signed_field(x, offset, width);         \
    }                                                                              \
    BUILTIN u##Signed bitfield_extract_unsigned(T x, uint offset, uint width) {    \
        return IS_WHOLE(T) ? x : __cruller_unsigned_field(x, offset, width);       \
    }

/* A shift takes its count modulo 64. */
#define WIDE(T, Signed)                                                              \
    BUILTIN T bitfield_insert(T x, T field, uint offset, uint width) {       \
        ulong mask = width ? ULONG_MAX >> -width << offset : 0;              \
        return x ^ ((x ^ (ulong)field << offset) & mask);                    \
    }                                                                        \
    BUILTIN long bitfield_extract_signed(T x, uint offset, uint width) {     \
        return width ? (long)((ulong)x << -(offset + width)) >> -width : 0;  \
    }                                                                        \
    BUILTIN ulong bitfield_extract_unsigned(T x, uint offset, uint width) {  \
        return width ? (ulong)x << -(offset + width) >> -width : 0;          \
    }

/* The mirror image of a byte or a word lies at the top of its dword's. */
#define REVERSE(T, bits) \
    BUILTIN T bit_reverse(T x) { \
        return __builtin_bitreverse##bits(x) >> (bits - 8 * sizeof(T)); \
    }
#define BOTH_SIGNS(T, bits, FIELDS) FIELDS(T, T) FIELDS(u##T, T) REVERSE(T, bits) REVERSE(u##T, bits)

BOTH_SIGNS(char, 32, NARROW)
BOTH_SIGNS(short, 32, NARROW)
BOTH_SIGNS(int, 32, NARROW)
BOTH_SIGNS(long, 64, WIDE)
