/* The steps that run a generated function of one lane over many. They obey no predicate. */
#ifndef RUNTIME_SIM_EU_LOOPS_H
#define RUNTIME_SIM_EU_LOOPS_H

#include "runtime/sim/eu/step.h"

typedef struct {
    /* One enabled lane after another, with any strides. */
    SimStepRun *serial;
    /* One or two blocks of lanes, if the host has vectors; NULL if they would not help. The result
     * is packed, and each source packed or scalar. */
    SimStepRun *vector;
    unsigned block_lanes;
} SimLoops;

extern const SimLoops sim_loops[GEN_LANE_FUNCTION_COUNT];

/* Vector steps like those, for blocks of 8 lanes that each lie within a larger, packed element. The
 * step's immediate has a bit for each bit that they take there. Apart, each is a dword. */
SimStepRun sim_extract_unsigned, sim_extract_signed, sim_deposit_in_dwords;
SimStepRun sim_extract_from_qwords, sim_deposit_in_qwords;

#endif
