/* Makes two steps from each generated function of one lane. They only move values: all that an
 * instruction computes is in the function. */
#include "runtime/sim/eu/loops.h"

#include "generated/lane_functions.h"
#include "runtime/sim/eu/block.h"

#define INLINE static inline __attribute__((always_inline, unused))

/* clang-format off */
// NOLINTBEGIN(bugprone-macro-parentheses): parameters are types and parts of names

/* A static analyser would take minutes over all functions, and find the same in each. */
#ifdef __clang_analyzer__
#undef GEN_EACH_LANE_FUNCTION
#define GEN_EACH_LANE_FUNCTION(X)                                                                  \
    X(math_sin_f, 1, 1, f32, f32, none, none)                                                      \
    X(written_ud_uq, 4, 1, u64, u32, none, none)                                                   \
    X(cmp_lt_f, 8, 2, flag, f32, f32, none)                                                        \
    X(sel_f, 8, 3, f32, flag, f32, f32)
#endif

/* load_sort reads one lane of a step's source, and store_sort writes one of its result. */
#define DEFINE_LANE(sort, Type)                                                                    \
    INLINE Type load_##sort(SimFrame *frame, const SimStep *step, unsigned index, size_t lane) {   \
        Type value;                                                                                \
        memcpy(&value, source_bytes(frame, step, index) + lane * step->strides[index],             \
               sizeof value);                                                                      \
        return value;                                                                              \
    }                                                                                              \
    INLINE void store_##sort(SimFrame *frame, const SimStep *step, size_t lane, Type value) {      \
        memcpy(sim_frame_at(frame, step->result) + lane * step->result_stride, &value,             \
               sizeof value);                                                                      \
    }

DEFINE_LANE(u8, uint8_t)
DEFINE_LANE(u16, uint16_t)
DEFINE_LANE(u32, uint32_t)
DEFINE_LANE(u64, uint64_t)
DEFINE_LANE(f16, _Float16)
DEFINE_LANE(f32, float)
DEFINE_LANE(f64, double)

INLINE bool load_flag(SimFrame *frame, const SimStep *step, unsigned index, size_t lane) {
    return sim_load_dword(source_bytes(frame, step, index)) >> step->strides[index] >> lane & 1;
}

INLINE void store_flag(SimFrame *frame, const SimStep *step, size_t lane, bool value) {
    sim_merge_flags(sim_frame_at(frame, step->result), step->result_stride,
                    (uint32_t)value << lane, UINT32_C(1) << lane);
}

/* Each applies X to the index and the sort of every input. */
#define INPUTS_1(X, N, a, b, c) X(N, 0, a)
#define INPUTS_2(X, N, a, b, c) X(N, 0, a) X(N, 1, b)
#define INPUTS_3(X, N, a, b, c) X(N, 0, a) X(N, 1, b) X(N, 2, c)

#define PASS_LOADED(N, index, sort) , load_##sort(frame, step, index, lane)
#define DEFINE_SERIAL(name, count, result, a, b, c)                                                \
    static const SimStep *serial_##name(SimFrame *frame, const SimStep *step) {                    \
        SIM_EACH_LANE (lane, sim_masked_lanes(frame, &step->enables))                              \
            store_##result(frame, step, lane,                                                      \
                           gen_lane_##name(frame->modes INPUTS_##count(PASS_LOADED, 1, a, b, c))); \
        return sim_chain(frame, step);                                                             \
    }

/* The compiler turns the loop over an array back into vector instructions. */
#define AS_ARRAY(N, sort)                                                                          \
    union {                                                                                        \
        Block##N##_##sort block;                                                                   \
        __typeof__((Block##N##_##sort){0}[0]) lanes[N];                                            \
    }
#define FETCH(N, index, sort) \
    AS_ARRAY(N, sort) input##index = {fetch##N##_##sort(frame, step, index, first)};
#define PASS_FETCHED(N, index, sort) , input##index.lanes[lane]
#define DEFINE_VECTOR(name, N, count, result, a, b, c)                                             \
    VECTOR_INLINE void vector_##name##_block(SimFrame *frame, const SimStep *step, unsigned first, \
                                             uint32_t enabled) {                                   \
        GenLaneModes modes = frame->modes;                                                         \
        INPUTS_##count(FETCH, N, a, b, c)                                                          \
        AS_ARRAY(N, result) output;                                                                \
        _Pragma("GCC unroll 1") for (unsigned lane = 0; lane < N; lane++)                          \
            output.lanes[lane] = gen_lane_##name(modes INPUTS_##count(PASS_FETCHED, N, a, b, c));  \
        put##N##_##result(frame, step, first, enabled, output.block);                              \
    }                                                                                              \
    static DEFINE_VECTOR_STEP(vector_##name, N)

#define DEFINE_FOR_1(name, ...)
#define DEFINE_FOR_4(name, ...) DEFINE_VECTOR(name, 4, __VA_ARGS__)
#define DEFINE_FOR_8(name, ...) DEFINE_VECTOR(name, 8, __VA_ARGS__)
#define DEFINE_LOOPS(name, N, ...) DEFINE_SERIAL(name, __VA_ARGS__) DEFINE_FOR_##N(name, __VA_ARGS__)
GEN_EACH_LANE_FUNCTION(DEFINE_LOOPS)

#define VECTOR_FOR_1(name) NULL
#define VECTOR_FOR_4(name) vector_##name
#define VECTOR_FOR_8(name) vector_##name
#define LIST_LOOPS(name, N, ...) {serial_##name, VECTOR_FOR_##N(name), N},
const SimLoops sim_loops[GEN_LANE_FUNCTION_COUNT] = {GEN_EACH_LANE_FUNCTION(LIST_LOOPS)};
// NOLINTEND(bugprone-macro-parentheses)
/* clang-format on */

bool sim_host_has_vectors(void) {
#ifdef __x86_64__
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") &&
           __builtin_cpu_supports("bmi2");
#else
    return true;
#endif
}
