/* Turns one instruction after another into steps. */
#ifndef RUNTIME_SIM_EU_BUILDER_H
#define RUNTIME_SIM_EU_BUILDER_H

#include "runtime/sim/eu/program.h"

typedef struct {
    const GenTarget *target;
    SimProgram *program;
    const SimInstruction *instruction; /* the one in hand */
    const char *refusal;               /* of that instruction, whose steps are then dropped */
    unsigned temporaries;              /* that it uses */
    unsigned sends;
    size_t step_capacity;
    SimFrame *folding_frame; /* where steps run on constants */
    bool out_of_memory;
} SimBuilder;

/* Does nothing but return. */
SimStepRun sim_end_chain;
void sim_add_step(SimBuilder *builder, SimStep step);
/* A copy that lives as long as the program, or NULL once memory has run out. */
const void *sim_keep(SimBuilder *builder, const void *detail, size_t size);
void sim_release_details(SimProgram *program);
/* Makes the instruction in hand a fault. The first reason stands. */
void sim_refuse(SimBuilder *builder, const char *reason);
/* The offset of room for one value of each lane. */
uint16_t sim_add_temporary(SimBuilder *builder);
bool sim_is_corrupted(const SimOptions *options, const char *name);

/* The word that holds an instruction's flags, and the position of its first lane there. */
uint16_t sim_flag_offset(const GenInst *inst);
uint8_t sim_flag_shift(const GenInst *inst);
/* The lanes that the instruction in hand runs on. May add a step that combines flags. */
SimEnables sim_add_enables(SimBuilder *builder);

/* One for each form of instruction. */
void sim_build_arithmetic(SimBuilder *builder);
void sim_build_send(SimBuilder *builder);
void sim_build_wait(SimBuilder *builder);
void sim_build_flow(SimBuilder *builder);
/* What may come before any. */
void sim_build_resumption(SimBuilder *builder);
void sim_build_counting(SimBuilder *builder);
/* What follows a write to the ip register. */
void sim_build_computed_jump(SimBuilder *builder);

/* Where the lanes that a branch turns off wait, or NULL. Its targets are resolved. */
const SimInstruction *sim_parking_place(const SimInstruction *branch);

#endif
