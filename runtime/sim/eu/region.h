/* Where the lanes of an operand lie. */
#ifndef RUNTIME_SIM_EU_REGION_H
#define RUNTIME_SIM_EU_REGION_H

#include "runtime/sim/eu/step.h"

/* In bytes from the operand's first element, or where each row has an address, from the row's. */
unsigned sim_region_offset(const GenInst *inst, const GenOperand *operand, unsigned lane);
/* Up to the end of the farthest element. */
unsigned sim_region_extent(const GenInst *inst, const GenOperand *operand);
/* What sim_region_offset counts from for an indirect operand, in the general register file. */
unsigned sim_indirect_start(const SimFrame *frame, const GenOperand *operand, unsigned lane);
/* A bit for each lane that the channels of an Align16 destination let through. */
uint32_t sim_channel_lanes(const GenInst *inst);

#endif
