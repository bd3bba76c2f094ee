/* From instructions of the machine IR to those of the hardware, and what the target says of them.
 */
#ifndef BACKEND_GEN_HARDWARE_H
#define BACKEND_GEN_HARDWARE_H

#include "backend/gen/mir.h"

/* For an instruction whose registers and flags have been allocated. A marker yields its lanes and
 * its predicate. */
GenInst hardware_inst(const MirFunction *function, const MirInst *inst);

/* The most lanes with which the target accepts an ALU instruction, wherever its registers will be;
 * 0 if it never does. The passes know no restriction themselves: they ask this. */
unsigned hardware_lanes(const MirFunction *function, const MirInst *inst);
/* Whether a changed instruction will take no more issue cycles than the old, and need no repair. */
bool hardware_is_no_worse(const MirFunction *function, const MirInst *changed, const MirInst *old);

#endif
