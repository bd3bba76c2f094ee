/* Builds the steps that read an instruction's sources and write its destination. */
#ifndef RUNTIME_SIM_EU_OPERAND_H
#define RUNTIME_SIM_EU_OPERAND_H

#include "runtime/sim/eu/value.h"

/* As its lanes see it: a packed vector's element, or the accumulator's full width. */
GenType sim_operand_type(const GenOperand *operand);
/* Without its modifiers. */
SimValue sim_read_source(const SimLanes *lanes, const GenOperand *source);
/* Where the result must go. sim_finish_destination follows once it is there. */
SimValue sim_begin_destination(const SimLanes *lanes);
void sim_finish_destination(const SimLanes *lanes, SimValue place);
/* The accumulator as an instruction that executes in `type` implies it. */
SimValue sim_implied_accumulator(const SimLanes *lanes, GenType type);

#endif
