/* Packs and unpacks the strided operands that compilers favour: bytes and words that each lie in a
 * dword, and the halves of qwords. Reading and writing whole vectors keeps the host from stalling
 * on a wide load after narrow stores. */
#include "runtime/sim/eu/block.h"
#include "runtime/sim/eu/loops.h"

typedef int32_t SignedBlock __attribute__((vector_size(sizeof(Block8_u32))));

VECTOR_INLINE void sim_extract_unsigned_block(SimFrame *frame, const SimStep *step, unsigned first,
                                              uint32_t enabled) {
    uint32_t field = (uint32_t)step->immediate;
    Block8_u32 dwords = fetch8_u32(frame, step, 0, first);
    put8_u32(frame, step, first, enabled, (dwords & field) >> __builtin_ctz(field));
}
DEFINE_VECTOR_STEP(sim_extract_unsigned, 8)

VECTOR_INLINE void sim_extract_signed_block(SimFrame *frame, const SimStep *step, unsigned first,
                                            uint32_t enabled) {
    int above = __builtin_clz((uint32_t)step->immediate);
    int below = __builtin_ctz((uint32_t)step->immediate);
    SignedBlock topmost = (SignedBlock)(fetch8_u32(frame, step, 0, first) << above);
    put8_u32(frame, step, first, enabled, (Block8_u32)(topmost >> (above + below)));
}
DEFINE_VECTOR_STEP(sim_extract_signed, 8)

VECTOR_INLINE void sim_deposit_in_dwords_block(SimFrame *frame, const SimStep *step, unsigned first,
                                               uint32_t enabled) {
    uint32_t field = (uint32_t)step->immediate;
    Block8_u32 parts = fetch8_u32(frame, step, 0, first) << __builtin_ctz(field), old;
    memcpy(&old, sim_frame_at(frame, step->result) + first * sizeof field, sizeof old);
    put8_u32(frame, step, first, enabled, (old & ~field) | (parts & field));
}
DEFINE_VECTOR_STEP(sim_deposit_in_dwords, 8)

VECTOR_INLINE void sim_extract_from_qwords_block(SimFrame *frame, const SimStep *step,
                                                 unsigned first, uint32_t enabled) {
    int below = __builtin_ctzll(step->immediate);
    Block8_u32 low = (Block8_u32)(fetch4_u64(frame, step, 0, first) >> below);
    Block8_u32 high = (Block8_u32)(fetch4_u64(frame, step, 0, first + 4) >> below);
    put8_u32(frame, step, first, enabled,
             __builtin_shufflevector(low, high, 0, 2, 4, 6, 8, 10, 12, 14));
}
DEFINE_VECTOR_STEP(sim_extract_from_qwords, 8)

VECTOR_INLINE void deposit_four(SimFrame *frame, const SimStep *step, unsigned first,
                                uint32_t enabled, Block8_u32 doubled) {
    uint64_t field = step->immediate;
    Block4_u64 old;
    memcpy(&old, sim_frame_at(frame, step->result) + first * sizeof field, sizeof old);
    put4_u64(frame, step, first, enabled, (old & ~field) | ((Block4_u64)doubled & field));
}

VECTOR_INLINE void sim_deposit_in_qwords_block(SimFrame *frame, const SimStep *step, unsigned first,
                                               uint32_t enabled) {
    Block8_u32 parts = fetch8_u32(frame, step, 0, first);
    deposit_four(frame, step, first, enabled,
                 __builtin_shufflevector(parts, parts, 0, 0, 1, 1, 2, 2, 3, 3));
    deposit_four(frame, step, first + 4, enabled,
                 __builtin_shufflevector(parts, parts, 4, 4, 5, 5, 6, 6, 7, 7));
}
DEFINE_VECTOR_STEP(sim_deposit_in_qwords, 8)
