/* Counts what threads execute, and models what that costs. */
#ifndef RUNTIME_SIM_EU_TIMING_H
#define RUNTIME_SIM_EU_TIMING_H

#include "generated/layouts.h"
#include "runtime/sim/eu/step.h"

/* An instruction's kind is its opcode, or for `math` its function. */
enum { SIM_MATH_FUNCTIONS = 16, SIM_INSTRUCTION_KINDS = GEN_OPCODE_COUNT + SIM_MATH_FUNCTIONS };

/* The form of a message is a sum of these. */
enum {
    SIM_FORM_STATELESS = 1,
    SIM_FORM_LOCAL = 2,
    SIM_FORM_HEADER = 4,
    SIM_FORM_WIDE = 8, /* its send has more than eight lanes */
    SIM_FORMS = 16,
};

typedef struct {
    uint64_t instructions, sends, cycles, stalls;
    uint64_t pipes, first_pipe, port, sampler; /* the clocks for which each is busy */
    bool instruction_kinds[SIM_INSTRUCTION_KINDS];
    uint16_t message_forms[GEN_MESSAGE_KIND_COUNT]; /* a bit for each */
} SimCosts;

/* The time of a dispatch, in clocks of one execution unit: the largest of four sums. */
typedef struct {
    uint64_t clocks, alu, port, sampler, latency;
} SimTime;

/* The time of one thread, were it alone. */
typedef struct {
    uint64_t now;
    /* When each general register, then each architecture register, has been written. */
    uint64_t ready[GEN_REGISTERS + 2 * GEN_FILE_COUNT];
} SimClock;

void sim_costs_add(SimCosts *total, const SimCosts *part);
SimTime sim_time_of(const SimCosts *costs, const SimDispatch *dispatch);

unsigned sim_instruction_kind(const GenInst *inst);
/* "add", "math.inv" */
const char *sim_instruction_kind_name(unsigned kind);

#endif
