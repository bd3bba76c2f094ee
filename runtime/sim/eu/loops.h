/* The steps that run a generated function of one lane over many. */
#ifndef RUNTIME_SIM_EU_LOOPS_H
#define RUNTIME_SIM_EU_LOOPS_H

#include "runtime/sim/eu/step.h"

enum { SIM_BLOCK_LANES = 8 };

typedef struct {
    /* One enabled lane after another, with any strides. */
    SimStepRun *serial;
    /* Whole blocks of lanes, if the host has vectors; NULL if they would not help. */
    SimStepRun *vector;
    /* Otherwise `vector` needs each operand packed, or a scalar source. */
    bool takes_strides;
} SimLoops;

extern const SimLoops sim_loops[GEN_LANE_FUNCTION_COUNT];

#endif
