/* Declares the functions of cl_intel_subgroups and of its char, short and long forms, which Clang's
 * tables lack. It comes before the source of a program that names one. */

#define __FUNCTION __attribute__((overloadable, convergent))

#define __SHUFFLES(T)                                          \
    __FUNCTION T intel_sub_group_shuffle(T, unsigned);         \
    __FUNCTION T intel_sub_group_shuffle_xor(T, unsigned);     \
    __FUNCTION T intel_sub_group_shuffle_down(T, T, unsigned); \
    __FUNCTION T intel_sub_group_shuffle_up(T, T, unsigned);
#define __BROADCAST(T) __FUNCTION T intel_sub_group_broadcast(T, unsigned);
#define __VECTORS(__each, T) \
    __each(T) __each(T##2) __each(T##3) __each(T##4) __each(T##8) __each(T##16)

#define __SCANS(T, name)                                   \
    __FUNCTION T intel_sub_group_reduce_##name(T);         \
    __FUNCTION T intel_sub_group_scan_inclusive_##name(T); \
    __FUNCTION T intel_sub_group_scan_exclusive_##name(T);

#define __IMAGE_READ(access, Rows, name) __FUNCTION Rows name(access image2d_t, int2);
#define __IMAGE_WRITE(access, Rows, name) __FUNCTION void name(access image2d_t, int2, Rows);
#ifdef __opencl_c_read_write_images
#define __EITHER(declare, access, ...) \
    declare(access, __VA_ARGS__) declare(__read_write, __VA_ARGS__)
#else
#define __EITHER(declare, ...) declare(__VA_ARGS__)
#endif
#define __BLOCK(T, Rows, suffix)                                                  \
    __FUNCTION Rows intel_sub_group_block_read##suffix(const __global T *);       \
    __FUNCTION void intel_sub_group_block_write##suffix(__global T *, Rows);      \
    __EITHER(__IMAGE_READ, __read_only, Rows, intel_sub_group_block_read##suffix) \
    __EITHER(__IMAGE_WRITE, __write_only, Rows, intel_sub_group_block_write##suffix)
#define __BLOCKS(T, suffix) \
    __BLOCK(T, T, suffix)   \
    __BLOCK(T, T##2, suffix##2) __BLOCK(T, T##4, suffix##4) __BLOCK(T, T##8, suffix##8)

#define __SMALL(T)           \
    __VECTORS(__SHUFFLES, T) \
    __VECTORS(__BROADCAST, T) __SCANS(T, add) __SCANS(T, min) __SCANS(T, max)

__SMALL(char)
__SMALL(uchar)
__SMALL(short)
__SMALL(ushort)
__VECTORS(__SHUFFLES, int)
__VECTORS(__SHUFFLES, uint)
__VECTORS(__SHUFFLES, float)
__VECTORS(__SHUFFLES, long)
__VECTORS(__SHUFFLES, ulong)
#ifdef cl_khr_fp64
__SHUFFLES(double)
#endif
#ifdef cl_khr_fp16
__SHUFFLES(half)
#endif

__BLOCKS(uint, )
__BLOCKS(uint, _ui)
__BLOCKS(ulong, _ul)
__BLOCKS(ushort, _us)
__BLOCKS(uchar, _uc)
__BLOCK(ushort, ushort16, _us16)
__BLOCK(uchar, uchar16, _uc16)

#undef __FUNCTION
#undef __SHUFFLES
#undef __BROADCAST
#undef __VECTORS
#undef __SCANS
#undef __IMAGE_READ
#undef __IMAGE_WRITE
#undef __EITHER
#undef __BLOCK
#undef __BLOCKS
#undef __SMALL
