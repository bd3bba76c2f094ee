/* Moves blocks of lanes between a frame and the host's vector registers. */
#ifndef RUNTIME_SIM_EU_BLOCK_H
#define RUNTIME_SIM_EU_BLOCK_H

#include "runtime/sim/eu/step.h"

#define VECTOR_INLINE SIM_VECTOR_CODE static inline __attribute__((always_inline, unused))

static inline const uint8_t *source_bytes(SimFrame *frame, const SimStep *step, unsigned index) {
    unsigned offset = step->sources[index];
    return offset == SIM_IMMEDIATE ? (const uint8_t *)&step->immediate
                                   : sim_frame_at(frame, offset);
}

/* clang-format off */
// NOLINTBEGIN(bugprone-macro-parentheses): parameters are types and parts of names
#define LANE_BITS_4 {1, 2, 4, 8}
#define LANE_BITS_8 {1, 2, 4, 8, 16, 32, 64, 128}
#define REPEATED_4(x) {x, x, x, x}
#define REPEATED_8(x) {x, x, x, x, x, x, x, x}

/* Defines the type BlockN_sort. fetchN_sort reads the lanes from `first` on of a step's source,
 * and putN_sort writes those of its result that are enabled. */
#define DEFINE_BLOCK(N, sort, Type, Integer)                                                       \
    typedef Type Block##N##_##sort __attribute__((vector_size(N * sizeof(Type))));                 \
    typedef Integer Bits##N##_##sort __attribute__((vector_size(N * sizeof(Type))));               \
                                                                                                   \
    VECTOR_INLINE Block##N##_##sort fetch##N##_##sort(SimFrame *frame, const SimStep *step,        \
                                                      unsigned index, unsigned first) {            \
        if (__builtin_expect(step->strides[index] != 0, 1)) {                                      \
            Block##N##_##sort block;                                                               \
            memcpy(&block, sim_frame_at(frame, step->sources[index]) + first * sizeof(Type),       \
                   sizeof block);                                                                  \
            return block;                                                                          \
        }                                                                                          \
        Type scalar;                                                                               \
        memcpy(&scalar, source_bytes(frame, step, index), sizeof scalar);                          \
        return (Block##N##_##sort)REPEATED_##N(scalar);                                            \
    }                                                                                              \
                                                                                                   \
    VECTOR_INLINE void put##N##_##sort(SimFrame *frame, const SimStep *step, unsigned first,       \
                                       uint32_t enabled, Block##N##_##sort block) {                \
        uint8_t *to = sim_frame_at(frame, step->result) + first * sizeof(Type);                    \
        Bits##N##_##sort bits = (Bits##N##_##sort)block, old;                                      \
        Integer off = (Integer)(~enabled >> first & sim_low_bits(N));                              \
        if (__builtin_expect(off != 0, 0)) {                                                       \
            memcpy(&old, to, sizeof old);                                                          \
            bits ^= (bits ^ old) & (Bits##N##_##sort)(((Bits##N##_##sort)LANE_BITS_##N & off) != 0); \
        }                                                                                          \
        memcpy(to, &bits, sizeof bits);                                                            \
    }

/* A block of flags has an integer for each: any bit when it is read, the lowest when written. */
#define DEFINE_FLAG_BLOCK(N, sort)                                                                 \
    typedef Block##N##_##sort Block##N##_flag;                                                     \
                                                                                                   \
    VECTOR_INLINE Block##N##_flag fetch##N##_flag(SimFrame *frame, const SimStep *step,            \
                                                  unsigned index, unsigned first) {                \
        uint32_t flags = sim_load_dword(sim_frame_at(frame, step->sources[index]));                \
        return (Block##N##_flag)LANE_BITS_##N & (flags >> step->strides[index] >> first);          \
    }                                                                                              \
                                                                                                   \
    VECTOR_INLINE void put##N##_flag(SimFrame *frame, const SimStep *step, unsigned first,         \
                                     uint32_t enabled, Block##N##_flag block) {                    \
        sim_merge_flags(sim_frame_at(frame, step->result), step->result_stride,                    \
                        LOWEST_BITS_##N(block) << first, enabled & sim_low_bits(N) << first);      \
    }

#ifdef __x86_64__
#define LOWEST_BITS_4(block) (uint32_t)__builtin_ia32_movmskpd256((Block4_f64)(block << 63))
#define LOWEST_BITS_8(block) (uint32_t)__builtin_ia32_movmskps256((Block8_f32)(block << 31))
#else
#define LOWEST_BITS_4(block) (uint32_t)(block[0] | block[1] << 1 | block[2] << 2 | block[3] << 3)
#define LOWEST_BITS_8(block) \
    (LOWEST_BITS_4(block) | block[4] << 4 | block[5] << 5 | block[6] << 6 | block[7] << 7)
#endif

#define DEFINE_NARROW_BLOCKS(N)                                                                    \
    DEFINE_BLOCK(N, u8, uint8_t, uint8_t)                                                          \
    DEFINE_BLOCK(N, u16, uint16_t, uint16_t)                                                       \
    DEFINE_BLOCK(N, u32, uint32_t, uint32_t)                                                       \
    DEFINE_BLOCK(N, f32, float, uint32_t)

DEFINE_NARROW_BLOCKS(8)
DEFINE_NARROW_BLOCKS(4)
DEFINE_BLOCK(4, u64, uint64_t, uint64_t)
DEFINE_BLOCK(4, f64, double, uint64_t)
DEFINE_FLAG_BLOCK(8, u32)
DEFINE_FLAG_BLOCK(4, u64)

/* Defines a step that calls `name_block(frame, step, first, enabled)` for one or two blocks. */
#define DEFINE_VECTOR_STEP(name, N)                                                                \
    SIM_VECTOR_CODE const SimStep *name(SimFrame *frame, const SimStep *step) {                    \
        uint32_t enabled = sim_masked_lanes(frame, &step->enables);                                \
        name##_block(frame, step, 0, enabled);                                                     \
        if (__builtin_expect(enabled >> N != 0, 1))                                                \
            name##_block(frame, step, N, enabled);                                                 \
        return sim_chain(frame, step);                                                             \
    }
// NOLINTEND(bugprone-macro-parentheses)
/* clang-format on */

#endif
