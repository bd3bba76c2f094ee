/* Instructions of a widened function whose sources lie in other lanes than their results. */
#ifndef BACKEND_GEN_REGIONS_H
#define BACKEND_GEN_REGIONS_H

#include "backend/gen/mir.h"

/* Appends an ALU instruction, in as many pieces as the target needs. */
void regions_append(MirFunction *wide, MirInst *inst);
/* The same for a move of `lanes` without the mask. */
void regions_move(const MirBuilder *builder, unsigned lanes, MirOperand to, MirOperand from);

/* Appends copies of `model` that run without the mask, and together on each lane that `pattern`
 * names. Its last source is read in the lane that the pattern gives. Each operand's register holds
 * all lanes. */
void regions_apply(MirFunction *wide, const MirInst *model, const LanePattern *pattern);
/* How many copies that takes at least. */
unsigned regions_count(const LanePattern *pattern, unsigned width);

#endif
