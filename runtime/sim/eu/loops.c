/* Makes two loops from each generated function of one lane. They only move values: all that an
 * instruction computes is in the function. */
#include "runtime/sim/eu/loops.h"

#include "generated/lane_functions.h"

#define INLINE static inline __attribute__((always_inline, unused))
#define VECTOR_INLINE SIM_VECTOR_CODE INLINE

typedef struct {
    const uint8_t *bytes;
    size_t stride;
} Source;

INLINE Source source_of(SimFrame *frame, const SimStep *step, unsigned index) {
    unsigned offset = step->sources[index];
    return (Source){offset == SIM_IMMEDIATE ? (const uint8_t *)&step->immediate
                                            : sim_frame_at(frame, offset),
                    step->strides[index]};
}

// NOLINTBEGIN(bugprone-macro-parentheses): parameters are types and parts of names
#define VECTOR_OF(Type) Type __attribute__((vector_size(SIM_BLOCK_LANES * sizeof(Type))))
#define LANE_BITS {1, 2, 4, 8, 16, 32, 64, 128}

/* For each sort, load and store move one lane, and fetch and put a block. */
#define DEFINE_LANE(sort, Type)                                                       \
    INLINE Type load_##sort(Source source, unsigned lane) {                           \
        Type value;                                                                   \
        memcpy(&value, source.bytes + lane * source.stride, sizeof value);            \
        return value;                                                                 \
    }                                                                                 \
    INLINE void store_##sort(uint8_t *to, size_t stride, unsigned lane, Type value) { \
        memcpy(to + lane * stride, &value, sizeof value);                             \
    }

#define DEFINE_BLOCK(sort, Type, Bits)                                                             \
    DEFINE_LANE(sort, Type)                                                                        \
    typedef union {                                                                                \
        Type lanes[SIM_BLOCK_LANES];                                                               \
        VECTOR_OF(Type) vector;                                                                    \
        VECTOR_OF(Bits) bits;                                                                      \
    } Block_##sort;                                                                                \
    VECTOR_INLINE void fetch_##sort(Block_##sort *block, Source source, unsigned first,            \
                                    bool takes_strides) {                                          \
        if (source.stride == sizeof(Type)) {                                                       \
            memcpy(&block->vector, source.bytes + first * sizeof(Type), sizeof *block);            \
        } else if (!takes_strides || source.stride == 0) {                                         \
            Type x = load_##sort(source, 0);                                                       \
            block->vector = (VECTOR_OF(Type)){x, x, x, x, x, x, x, x};                             \
        } else {                                                                                   \
            source.bytes += first * source.stride;                                                 \
            block->vector = (VECTOR_OF(Type)){load_##sort(source, 0), load_##sort(source, 1),      \
                                              load_##sort(source, 2), load_##sort(source, 3),      \
                                              load_##sort(source, 4), load_##sort(source, 5),      \
                                              load_##sort(source, 6), load_##sort(source, 7)};     \
        }                                                                                          \
    }                                                                                              \
    VECTOR_INLINE void put_##sort(uint8_t *to, size_t stride, unsigned first, uint8_t enabled,     \
                                  Block_##sort *block, bool takes_strides) {                       \
        to += first * stride;                                                                      \
        if (takes_strides && stride != sizeof(Type)) {                                             \
            SIM_EACH_LANE(lane, enabled)                                                           \
            store_##sort(to, stride, lane, block->lanes[lane]);                                    \
            return;                                                                                \
        }                                                                                          \
        VECTOR_OF(Bits) bits = block->bits, old;                                                   \
        if (enabled != UINT8_MAX) {                                                                \
            VECTOR_OF(Bits) kept = (VECTOR_OF(Bits))(((VECTOR_OF(Bits))LANE_BITS & enabled) == 0); \
            memcpy(&old, to, sizeof old);                                                          \
            bits = (bits & ~kept) | (old & kept);                                                  \
        }                                                                                          \
        memcpy(to, &bits, sizeof bits);                                                            \
    }

DEFINE_BLOCK(u8, uint8_t, uint8_t)
DEFINE_BLOCK(u16, uint16_t, uint16_t)
DEFINE_BLOCK(u32, uint32_t, uint32_t)
DEFINE_BLOCK(u64, uint64_t, uint64_t)
DEFINE_BLOCK(f32, float, uint32_t)
DEFINE_BLOCK(f64, double, uint64_t)
DEFINE_LANE(f16, _Float16)

/* A block of flags has a dword for each, which is 0 or not. */
typedef Block_u32 Block_flag;

INLINE bool load_flag(Source source, unsigned lane) {
    return sim_load_dword(source.bytes) >> source.stride >> lane & 1;
}

INLINE void store_flag(uint8_t *to, size_t shift, unsigned lane, bool value) {
    sim_merge_flags(to, shift, (uint32_t)value << lane, UINT32_C(1) << lane);
}

VECTOR_INLINE void fetch_flag(Block_flag *block, Source source, unsigned first,
                              bool takes_strides) {
    (void)takes_strides;
    block->vector =
        (VECTOR_OF(uint32_t))LANE_BITS & sim_load_dword(source.bytes) >> source.stride >> first;
}

VECTOR_INLINE void put_flag(uint8_t *to, size_t shift, unsigned first, uint8_t enabled,
                            Block_flag *block, bool takes_strides) {
    (void)takes_strides;
#ifdef __x86_64__
    uint32_t flags = __builtin_ia32_movmskps256((VECTOR_OF(float))(block->vector << 31));
#else
    uint32_t flags = 0;
    for (unsigned i = 0; i < SIM_BLOCK_LANES; i++)
        flags |= block->lanes[i] << i;
#endif
    sim_merge_flags(to, shift, flags << first, (uint32_t)enabled << first);
}

/* Each applies X to the index and the sort of every input. */
#define INPUTS_1(X, a, b, c) X(0, a)
#define INPUTS_2(X, a, b, c) X(0, a) X(1, b)
#define INPUTS_3(X, a, b, c) X(0, a) X(1, b) X(2, c)
#define FIND_SOURCE(index, sort) Source source##index = source_of(frame, step, index);
#define PASS_LOADED(index, sort) , load_##sort(source##index, lane)
#define FETCH_BLOCK(index, sort) \
    Block_##sort block##index;   \
    fetch_##sort(&block##index, source##index, first, takes_strides);
#define PASS_FETCHED(index, sort) , block##index.lanes[lane]

#define BEGIN_LOOP(count, a, b, c)                               \
    GenLaneModes modes = frame->modes;                           \
    uint32_t enabled = sim_enabled_lanes(frame, &step->enables); \
    uint8_t *to = sim_frame_at(frame, step->result);             \
    size_t stride = step->result_stride;                         \
    INPUTS_##count(FIND_SOURCE, a, b, c)

#define DEFINE_SERIAL(name, count, result, a, b, c)                                  \
    static const SimStep *serial_##name(SimFrame *frame, const SimStep *step) {      \
        BEGIN_LOOP(count, a, b, c)                                                   \
        SIM_EACH_LANE(lane, enabled)                                                 \
        store_##result(to, stride, lane,                                             \
                       gen_lane_##name(modes INPUTS_##count(PASS_LOADED, a, b, c))); \
        return step + 1;                                                             \
    }

#define DEFINE_VECTOR(name, strided, count, result, a, b, c)                                       \
    SIM_VECTOR_CODE static const SimStep *vector_##name(SimFrame *frame, const SimStep *step) {    \
        const bool takes_strides = strided;                                                        \
        BEGIN_LOOP(count, a, b, c)                                                                 \
        for (unsigned first = 0; enabled; first += SIM_BLOCK_LANES, enabled >>= SIM_BLOCK_LANES) { \
            Block_##result block;                                                                  \
            INPUTS_##count(FETCH_BLOCK, a, b, c) for (unsigned lane = 0; lane < SIM_BLOCK_LANES;   \
                                                      lane++) block.lanes[lane] =                  \
                gen_lane_##name(modes INPUTS_##count(PASS_FETCHED, a, b, c));                      \
            put_##result(to, stride, first, (uint8_t)enabled, &block, takes_strides);              \
        }                                                                                          \
        return step + 1;                                                                           \
    }

#define DEFINE_IF_SERIAL(name, ...)
#define DEFINE_IF_PACKED(name, ...) DEFINE_VECTOR(name, false, __VA_ARGS__)
#define DEFINE_IF_STRIDED(name, ...) DEFINE_VECTOR(name, true, __VA_ARGS__)
#define DEFINE_LOOPS(name, shape, ...) \
    DEFINE_SERIAL(name, __VA_ARGS__) DEFINE_IF_##shape(name, __VA_ARGS__)
GEN_EACH_LANE_FUNCTION(DEFINE_LOOPS)

#define LIST_SERIAL(name) {serial_##name, NULL, true},
#define LIST_PACKED(name) {serial_##name, vector_##name, false},
#define LIST_STRIDED(name) {serial_##name, vector_##name, true},
#define LIST_LOOPS(name, shape, ...) LIST_##shape(name)
const SimLoops sim_loops[GEN_LANE_FUNCTION_COUNT] = {GEN_EACH_LANE_FUNCTION(LIST_LOOPS)};
// NOLINTEND(bugprone-macro-parentheses)

bool sim_host_has_vectors(void) {
#ifdef __x86_64__
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") &&
           __builtin_cpu_supports("bmi2");
#else
    return true;
#endif
}
