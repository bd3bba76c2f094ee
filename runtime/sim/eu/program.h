/* A kernel, decoded, checked and turned into steps. Constant once it is made. */
#ifndef RUNTIME_SIM_EU_PROGRAM_H
#define RUNTIME_SIM_EU_PROGRAM_H

#include "runtime/sim/eu/step.h"

typedef struct {
    bool counts;           /* keep statistics */
    bool worst_error;      /* of math */
    bool exact_bounds;     /* forgive no read past a mapping */
    bool portable;         /* do without the host's vector instructions */
    const char *corrupted; /* an instruction or a message, or NULL */
} SimOptions;

typedef struct SimInstruction {
    GenInst inst;
    const char *refusal; /* why it cannot be decoded or followed, or NULL */
    uint32_t offset;
    uint32_t first_step;
    bool is_target;
    bool resumes_lanes; /* some may be parked here */
    const SimStep *entry;
    const struct SimInstruction *jip, *uip, *parking;
} SimInstruction;

typedef struct SimDetail SimDetail;

typedef struct SimProgram {
    SimOptions options;
    uint8_t *code;
    size_t size;
    bool is_cut_short;            /* by a bad instruction or the end of memory */
    SimInstruction *instructions; /* and one more, which stands for running past the end */
    size_t instruction_count;
    SimStep *steps;
    size_t step_count;
    SimDetail *details;
} SimProgram;

/* `size` bytes at `code` may be read; the kernel ends where its control flow does. A bad
 * instruction is a fault only when it runs, so NULL means that memory ran out. */
SimProgram *sim_program_create(const GenTarget *target, const SimOptions *options,
                               const uint8_t *code, size_t size);
void sim_program_destroy(SimProgram *program);
/* False for a NULL program. */
bool sim_program_matches(const SimProgram *program, const uint8_t *code, size_t size);

/* NULL if no instruction starts there. */
const SimInstruction *sim_program_instruction_at(const SimProgram *program, int64_t offset);
const SimInstruction *sim_program_instruction_of(const SimProgram *program, const SimStep *step);

/* The simulator's own copy of the name of an instruction or a message, or NULL. */
const char *sim_corruptible_name(const char *name);

#endif
