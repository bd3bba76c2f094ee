/* Steps: what an instruction becomes when a kernel is prepared. A step names its operands by their
 * offsets in a thread's frame, so that all threads share one list of steps. */
#ifndef RUNTIME_SIM_EU_STEP_H
#define RUNTIME_SIM_EU_STEP_H

#include "generated/isa.h"
#include "generated/lanes.h"
#include "runtime/sim/dispatch.h"

#include <stdalign.h>
#include <string.h>

enum {
    SIM_MAX_LANES = 32,
    SIM_GRF_BYTES = GEN_REGISTERS * SIM_REGISTER_BYTES,
    SIM_VALUE_BYTES = SIM_MAX_LANES * sizeof(uint64_t),
    SIM_TEMPORARIES = 20,
    SIM_LONGEST_CHAIN = 64,
    /* As an offset: the step's own immediate. The modes lie there, and are never an operand. */
    SIM_IMMEDIATE = 0,
};

/* All that the lanes of a thread read and write. */
typedef struct SimFrame {
    GenLaneModes modes;
    uint64_t zeros, ones;
    uint32_t active;    /* the lanes that are at the current instruction */
    uint32_t enabled;   /* those that its predicate leaves */
    uint32_t predicate; /* flags combined across lanes */
    alignas(64) uint8_t grf[SIM_GRF_BYTES];
    uint8_t arf[GEN_FILE_COUNT][2][SIM_REGISTER_BYTES];
    uint64_t integer_accumulator[2 * SIM_MAX_LANES]; /* wider than the types that name it */
    uint8_t temporaries[SIM_TEMPORARIES][SIM_VALUE_BYTES];
} SimFrame;

#define SIM_FRAME_OFFSET(member) ((uint16_t)offsetof(SimFrame, member))

/* Marks a function that only runs if sim_host_has_vectors(). */
#ifdef __x86_64__
#define SIM_VECTOR_CODE __attribute__((target("avx2,fma,bmi,bmi2")))
#else
#define SIM_VECTOR_CODE
#endif
bool sim_host_has_vectors(void);

typedef struct SimStep SimStep;
/* Returns the step to run next, or NULL if the thread has stopped. */
typedef const SimStep *SimStepRun(SimFrame *frame, const SimStep *step);

/* Lane n is enabled if its bit is set in `lanes`, in the word at `mask`, and in the word at
 * `predicate` once that is inverted. */
typedef struct {
    uint32_t lanes, invert;
    uint16_t mask, predicate;
    uint8_t mask_shift, predicate_shift;
} SimEnables;

struct SimStep {
    SimStepRun *run;
    union {
        uint64_t immediate;
        const void *detail;
    };
    SimEnables enables;
    uint16_t result, sources[GEN_LANE_MAX_INPUTS];
    /* In bytes from lane to lane; for a flag, the position of lane 0's bit. */
    uint8_t result_stride, strides[GEN_LANE_MAX_INPUTS];
    uint8_t lane_count;
};

/* Runs the next step as a tail call, which hosts predict better than one loop's call of them all.
 * Where the compiler makes it a real call, SIM_LONGEST_CHAIN bounds the stack. */
static inline const SimStep *sim_chain(SimFrame *frame, const SimStep *step) {
    return step[1].run(frame, step + 1);
}

static inline uint8_t *sim_frame_at(SimFrame *frame, unsigned offset) {
    return (uint8_t *)frame + offset;
}

static inline uint32_t sim_load_dword(const void *from) {
    uint32_t dword;
    memcpy(&dword, from, sizeof dword);
    return dword;
}

static inline void sim_store_dword(void *to, uint32_t dword) {
    memcpy(to, &dword, sizeof dword);
}

static inline uint32_t sim_low_bits(unsigned count) {
    return (uint32_t)((UINT64_C(1) << count) - 1);
}

static inline uint32_t sim_predicate_bits(SimFrame *frame, const SimEnables *enables) {
    uint32_t flags = sim_load_dword(sim_frame_at(frame, enables->predicate));
    return (flags >> enables->predicate_shift ^ enables->invert) & enables->lanes;
}

static inline uint32_t sim_masked_lanes(SimFrame *frame, const SimEnables *enables) {
    return sim_load_dword(sim_frame_at(frame, enables->mask)) >> enables->mask_shift &
           enables->lanes;
}

static inline uint32_t sim_enabled_lanes(SimFrame *frame, const SimEnables *enables) {
    return sim_masked_lanes(frame, enables) & sim_predicate_bits(frame, enables);
}

/* The same for `count` lanes from `first` on. */
static inline SimEnables sim_some_lanes(SimEnables enables, unsigned first, unsigned count) {
    enables.lanes = enables.lanes >> first & sim_low_bits(count);
    enables.mask_shift = (enables.mask_shift + first) % SIM_MAX_LANES;
    enables.predicate_shift = (enables.predicate_shift + first) % SIM_MAX_LANES;
    return enables;
}

static inline void sim_merge_flags(uint8_t *word, size_t shift, uint32_t flags, uint32_t enabled) {
    uint32_t old = sim_load_dword(word);
    sim_store_dword(word, old ^ ((old ^ flags << shift) & enabled << shift));
}

/* Declares `lane` as the position of each set bit in turn. */
// NOLINTBEGIN(bugprone-macro-parentheses): `lane` is a declarator
#define SIM_EACH_LANE(lane, bits)                                                  \
    for (uint32_t rest_ = (bits), lane; rest_ && (lane = __builtin_ctz(rest_), 1); \
         rest_ &= rest_ - 1)
// NOLINTEND(bugprone-macro-parentheses)

#endif
