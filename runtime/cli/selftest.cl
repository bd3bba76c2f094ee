/* The kernels of `cruller selftest`, easiest first. Together they use every instruction and message
 * that the compiler emits. Each runs as two groups of N work-items.
 *
 * An input holds random bits, or moderate numbers if its type is float or double. An output named
 * `roughly` holds floats that the hardware only approximates. An image named `raw` has pixels of
 * 4 bytes. */
#define N 64
#define LANE get_local_id(0)

#define TEST(name, Input, Output, output, expression)                    \
    kernel void name(global const Input *in, global Output *output) {    \
        Input a = in[LANE], b = in[LANE + N], c = in[LANE + 2 * N];      \
        output[LANE] = expression;                                       \
    }
#define EXACT(name, Input, Output, expression) TEST(name, Input, Output, out, expression)
#define ROUGH(name, expression) TEST(name, float, float, roughly, expression)

kernel void nothing(global uint *out) {
}

kernel void store(global uint *out) {
    out[0] = 7;
}

EXACT(copy, uint, uint, a)
EXACT(add, uint, uint, a + b)
EXACT(and, uint, uint, a & b)
EXACT(or, uint, uint, a | b)
EXACT(xor, uint, uint, a ^ b)
EXACT(not, uint, uint, ~a)
EXACT(shift_left, uint, uint, a << b)
EXACT(shift_right, uint, uint, a >> b)
EXACT(shift_signed, int, int, a >> b)
EXACT(rotate_left, uint, uint, rotate(a, b))
EXACT(rotate_right, uint, uint, __builtin_rotateright32(a, b))
EXACT(rotate_word_left, ushort, ushort, rotate(a, b))
EXACT(rotate_word_right, ushort, ushort, __builtin_rotateright16(a, b))
EXACT(minimum, int, int, min(a, b))
EXACT(compare, int, int, a < b ? c : a)
EXACT(multiply, uint, uint, a * b)
EXACT(multiply_high, uint, uint, mul_hi(a, b))
EXACT(signed_multiply_high, int, int, mul_hi(a, b))
EXACT(saturate, int, int, add_sat(a, b))
EXACT(leading_zeros, uint, uint, clz(a))
EXACT(trailing_zeros, uint, uint, popcount(~a & (a - 1)))
EXACT(population, uint, uint, popcount(a))
EXACT(reverse, uint, uint, bit_reverse(a))
EXACT(extract, uint, uint, bitfield_extract_unsigned(a, b & 15, c & 15))
EXACT(extract_signed, int, int, bitfield_extract_signed(a, b & 15, c & 15))
EXACT(insert_at, uint, uint, bitfield_insert(a, b, 5, 11))
EXACT(insert, uint, uint, bitfield_insert(a, b, c & 15, c >> 28))
EXACT(dot_product, uint, int, dot_4x8packed_su_int(a, b))
EXACT(quotient, uint, uint, a / (ushort)(b | 1))
EXACT(modulo, uint, uint, a % (ushort)(b | 1))
EXACT(quotient_and_modulo, int, int2, (int2)(a / (ushort)(b | 1), a % (ushort)(b | 1)))

EXACT(float_add, float, float, a + b)
EXACT(float_multiply, float, float, a * b)
EXACT(float_multiply_add, float, float, mad(a, b, c))
EXACT(float_compare, float, float, a < b ? -c : fabs(a))
EXACT(round_down, float, float, floor(a))
EXACT(round_up, float, float, ceil(a))
EXACT(round_to_zero, float, float, trunc(a))
EXACT(round_to_even, float, float, rint(a))
EXACT(to_float, int, float, a)
EXACT(from_float, float, int, a)

ROUGH(reciprocal, native_recip(a))
ROUGH(logarithm, native_log2(fabs(a)))
ROUGH(exponential, native_exp2(a))
ROUGH(square_root, native_sqrt(fabs(a)))
ROUGH(reciprocal_root, native_rsqrt(fabs(a)))
ROUGH(sine, native_sin(a))
ROUGH(cosine, native_cos(a))
ROUGH(division, native_divide(a, b))
ROUGH(power, native_powr(fabs(a), b))

EXACT(bytes, uchar, uchar, a + b)
EXACT(words, short, short, a * b)
EXACT(vectors, uint4, uint4, a + b.wzyx)
EXACT(uniform_load, uint, uint, a + in[0] + in[1] + in[2] + in[3])
EXACT(long_add, ulong, ulong, a + b)
EXACT(long_subtract, ulong, ulong, a - b)
EXACT(long_multiply, ulong, ulong, a * b)
EXACT(long_shift, long, long, a >> b)
EXACT(long_not, ulong, ulong, ~a)
EXACT(long_minimum, long, long, min(a, b))

#ifdef cl_khr_fp64
EXACT(double_multiply_add, double, double, fma(a, b, c))
EXACT(double_division, double, double, a / b)
EXACT(double_to_float, double, float, a)
EXACT(double_denormals, double, double, a * 0x1p-1060 + b * 0x1p-1060)
#endif

kernel void to_half(global const float *in, global half *out) {
    vstore_half(in[LANE], LANE, out);
}

kernel void from_half(global const ushort *in, global float *out) {
    ushort finite = in[LANE] & 0xbfff;
    out[LANE] = vload_half(0, (private half *)&finite);
}

#ifdef cl_khr_fp16
/* Finite, and in one of sixteen a denormal. */
#define HALF(bits) as_half((ushort)((bits) & 0xbfff))
EXACT(half_add, ushort, half, HALF(a) + HALF(b))
EXACT(half_multiply, ushort, half, HALF(a) * HALF(b) * 0.75h)
EXACT(half_multiply_add, ushort, half, fma(HALF(a), HALF(b), -HALF(c)))
EXACT(half_uniform_multiply_add, ushort, half,
      fma(HALF(a), HALF(in[1]), fma(HALF(in[2]), HALF(in[3]), 0.5h)))
EXACT(half_compare, ushort, half, HALF(a) < HALF(b) ? fabs(HALF(c)) : fmax(HALF(a), HALF(c)))
EXACT(half_saturate, ushort, half, clamp(HALF(a) + HALF(b), 0.0h, 1.0h))
EXACT(half_among_floats, ushort, float, HALF(a) * (float)b + HALF(c) * 3.0f)
EXACT(integer_to_half, short, half, a)
EXACT(half_to_integer, ushort, int, HALF(a) * 1000)
#endif

kernel void group_ids(global uint *out) {
    out[get_global_id(0)] = get_group_id(0);
}

constant uint primes[] = {2, 3, 5, 7, 11, 13, 17, 19};
EXACT(constant_memory, uint, uint, primes[a & 7])

kernel void branches(global const uint *in, global uint *out) {
    if (in[LANE] & 1)
        out[LANE] = in[LANE + N];
    else
        out[LANE + N] = in[in[LANE] & 62] + 1;
}

kernel void uniform_loop(global const uint *in, global uint *out) {
    uint sum = 0;
    for (uint i = 0; i < (in[0] & 7) + 2; i++)
        sum += in[LANE + i];
    out[LANE] = sum;
}

kernel void divergent_loop(global const uint *in, global uint *out) {
    uint sum = 0;
    for (uint i = 0; i < (in[LANE] & 15); i++) {
        if (in[i] == in[LANE])
            break;
        sum += in[LANE + i];
    }
    out[LANE] = sum;
}

kernel void private_memory(global const uint *in, global uint *out) {
    volatile uint table[64];
    for (uint i = 0; i < 64; i++)
        table[i] = in[LANE + i];
    out[LANE] = table[in[LANE] & 63];
}

/* The array stays in registers, and is indexed alike in all lanes, and then differently. */
kernel void indexed_registers(global const uint *in, global uint *out) {
    uint table[24] = {0};
    for (uint i = 0; i < get_local_size(0); i++) {
        table[i % 24] += in[LANE + i];
        if (in[LANE] >> i % 32 & 1)
            table[in[LANE + i] % 24] ^= i;
        table[(i + 5) % 24] -= table[(i + 9) % 24] * table[(i + 17) % 24];
    }
    out[LANE] = table[in[LANE] % 24];
}

/* A pointer that has been in memory is flat. */
#define FLAT(name, Type)                                        \
    kernel void name(global const Type *in, global Type *out) { \
        global const Type *volatile from = in;                  \
        global Type *volatile to = out;                         \
        to[LANE] = from[LANE];                                  \
    }
FLAT(flat_dwords, uint)
FLAT(flat_bytes, uchar)

kernel void local_memory(global const uint *in, global uint *out) {
    volatile local uint table[N];
    table[LANE] = in[get_global_id(0)];
    out[get_global_id(0)] = table[LANE];
}

kernel void local_bytes(global const uchar *in, global uchar *out) {
    volatile local uchar table[N];
    table[LANE] = in[get_global_id(0)];
    out[get_global_id(0)] = table[LANE];
}

kernel void fence(global const uint *in, global uint *out) {
    out[LANE] = in[LANE];
    mem_fence(CLK_GLOBAL_MEM_FENCE);
    out[LANE + N] = in[LANE + N];
}

kernel void barriers(global const uint *in, global uint *out) {
    local uint table[N];
    table[LANE] = in[get_global_id(0)];
    barrier(CLK_LOCAL_MEM_FENCE);
    out[get_global_id(0)] = table[N - 1 - LANE];
}

kernel void global_atomics(global const uint *in, global uint *out) {
    atomic_add(&out[LANE & 3], in[LANE]);
    atomic_max(&out[4], in[LANE]);
    atomic_cmpxchg(&out[N + get_global_id(0)], 0, in[LANE]);
}

/* Each operation of the message, on a cell of the work-item's own. */
#define UPDATES(name, T)                                                             \
    kernel void name(global const u##T *in, global u##T *out) {                      \
        global u##T *cell = out + get_global_id(0), *old = cell + 2 * N;             \
        u##T a = in[LANE], b = in[LANE + N], c = in[LANE + 2 * N];                   \
        u##T sum = atom_xchg(cell, a);                                               \
        sum = 3 * sum + atom_and(cell, b);                                           \
        sum = 3 * sum + atom_or(cell, c);                                            \
        sum = 3 * sum + atom_xor(cell, a);                                           \
        sum = 3 * sum + atom_inc(cell);                                              \
        sum = 3 * sum + atom_sub(cell, b);                                           \
        sum = 3 * sum + atom_dec(cell);                                              \
        sum = 3 * sum + atom_min(cell, c);                                           \
        sum = 3 * sum + atom_max((global T *)cell, (T)a);                            \
        sum = 3 * sum + atom_min((global T *)cell, (T)b);                            \
        *old = 3 * sum + atom_max(cell, c);                                          \
    }
UPDATES(atomic_operations, int)

kernel void local_atomics(global const uint *in, global uint *out) {
    local uint sums[N];
    sums[LANE] = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    atomic_add(&sums[in[LANE] & 7], in[LANE]);
    barrier(CLK_LOCAL_MEM_FENCE);
    out[LANE] = sums[LANE];
}

#ifdef cl_khr_int64_base_atomics
kernel void long_atomics(global const ulong *in, global ulong *out) {
    atom_add(&out[LANE & 3], in[LANE]);
    atom_cmpxchg(&out[N + get_global_id(0)], 0, in[LANE]);
}

UPDATES(long_operations, long)

kernel void locked_atomics(global const ulong *in, global ulong *out) {
    local ulong sums[N];
    sums[LANE] = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    atom_add(&sums[in[LANE] & 7], in[LANE]);
    barrier(CLK_LOCAL_MEM_FENCE);
    out[LANE] = sums[LANE];
}
#endif

/* Sub-groups, of which some lanes are off. */
#define SUB_GROUP __attribute__((intel_reqd_sub_group_size(16)))
#define ACROSS(name, T, expression)                                       \
    SUB_GROUP kernel void name(global const T *in, global T *out) {       \
        T a = in[LANE];                                                   \
        uint b = in[LANE + N], peer = b & 8 | 1;                          \
        if (LANE % 8 != 4)                                                \
            out[LANE] = expression;                                       \
    }

ACROSS(ballot, uint, sub_group_ballot(a & 1).x)
ACROSS(constant_lane, uint, a + sub_group_shuffle(a, 11))
ACROSS(uniform_lane, uint, sub_group_broadcast_first(a))
ACROSS(any_lane, uint, sub_group_shuffle(a, peer))
ACROSS(lane_regions, uint, sub_group_rotate(a, 8))
ACROSS(reduce, int, sub_group_reduce_max(a))
ACROSS(scan, uint, sub_group_scan_exclusive_add(a))
ACROSS(scan_words, ushort, sub_group_scan_inclusive_add(a))

SUB_GROUP kernel void block_read(global const uint *in, global uint4 *out) {
    uint4 rows = intel_sub_group_block_read4(in + 1 + get_sub_group_id());
    out[LANE] = rows + intel_sub_group_block_read_uc((global const uchar *)in);
}

SUB_GROUP kernel void block_write(global const uint4 *in, global uint *out) {
    intel_sub_group_block_write4(out + 80 * get_sub_group_id(), in[LANE]);
    intel_sub_group_block_write_uc((global uchar *)(out + 80 * get_sub_group_id() + 64), in[LANE].x);
}

/* More values are live at once than there are registers, at any width. */
kernel void spills(global const uint *in, global uint *out) {
    uint values[140];
#pragma unroll
    for (int i = 0; i < 140; i++)
        values[i] = ((volatile global const uint *)in)[LANE + i];
#pragma unroll
    for (int i = 0; i < 140; i++)
        ((volatile global uint *)out)[LANE + N * (i % 16)] = values[139 - i];
}

/* A long of eight lanes fills two registers. */
kernel void long_spills(global const uint *in, global ulong *out) {
    ulong values[70], sum = LANE;
#pragma unroll
    for (int i = 0; i < 70; i++)
        values[i] = sum += (sum << 9) + ((volatile global const uint *)in)[LANE + i];
#pragma unroll
    for (int i = 0; i < 70; i++)
        sum += (sum << 3) + values[69 - i];
    out[LANE] = sum;
}

kernel void image_load(read_only image2d_t in, global float4 *out) {
    out[LANE] = read_imagef(in, (int2)(LANE & 7, LANE >> 3));
}

kernel void image_sample(read_only image2d_t in, global float4 *roughly) {
    const sampler_t smooth = CLK_NORMALIZED_COORDS_TRUE | CLK_ADDRESS_CLAMP | CLK_FILTER_LINEAR;
    roughly[LANE] = read_imagef(in, smooth, (float2)(LANE & 7, LANE >> 3) * 0.15625f);
}

kernel void image_write(global const float4 *in, write_only image2d_t out) {
    write_imagef(out, (int2)(LANE & 7, LANE >> 3), in[LANE]);
}

/* The first block overhangs the image. */
SUB_GROUP kernel void image_block_read(read_only image2d_t raw, global uint2 *out) {
    out[LANE] = intel_sub_group_block_read2(raw, (int2)(40, 3) * (int)get_sub_group_id() - (int2)(4, 1));
}

SUB_GROUP kernel void image_block_write(global const uint2 *in, write_only image2d_t raw) {
    intel_sub_group_block_write2(raw, (int2)(40, 3) * (int)get_sub_group_id(), in[LANE]);
}

#ifdef __opencl_c_read_write_images
/* The first read leaves the old pixel in the sampler's cache. */
kernel void image_fence(global const float4 *in, read_write image2d_t out) {
    int2 at = (int2)(LANE & 7, LANE >> 3);
    write_imagef(out, at, read_imagef(out, at) + in[LANE]);
    atomic_work_item_fence(CLK_IMAGE_MEM_FENCE, memory_order_acq_rel, memory_scope_work_item);
    write_imagef(out, at + (int2)(8, 0), read_imagef(out, at));
}
#endif
