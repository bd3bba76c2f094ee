/* Builds the steps that move and convert the values of some lanes of an instruction. */
#ifndef RUNTIME_SIM_EU_VALUE_H
#define RUNTIME_SIM_EU_VALUE_H

#include "runtime/sim/eu/builder.h"

/* The lanes that the steps run on: all of the instruction in hand, or one half. */
typedef struct {
    SimBuilder *builder;
    const GenInst *inst;
    unsigned first, count;
    SimEnables enables; /* without regard to the predicate */
} SimLanes;

/* A value for each lane, somewhere in a frame. */
typedef struct {
    GenType type;
    uint16_t offset;
    uint8_t stride; /* as a step has it */
    uint64_t immediate;
} SimValue;

GenType sim_unsigned_type(unsigned bytes);
SimValue sim_temporary(const SimLanes *lanes, GenType type);
/* The same in every lane: no bit set, or all. */
SimValue sim_constant(GenType type, bool ones);

/* These put their result `into` a place, or if that is NULL wherever is cheapest. */
SimValue sim_apply(const SimLanes *lanes, GenLaneFunction function, GenType type,
                   const SimValue *inputs, unsigned count, const SimValue *into);
SimValue sim_convert(const SimLanes *lanes, SimValue value, GenType type, bool saturates,
                     const SimValue *into);
/* Whether converting changes no bit. */
bool sim_converts_freely(GenType from, GenType to, bool saturates);
/* A copy with wrong bits. */
SimValue sim_spoil(const SimLanes *lanes, SimValue value);

#endif
