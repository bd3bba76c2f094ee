/* Where a work-item's private memory lies. If scratch memory is too small, spills go after it. */
#ifndef BACKEND_GEN_PRIVATE_H
#define BACKEND_GEN_PRIVATE_H

#include "backend/gen/mir.h"

/* These append what computes where the thread's variables begin, and where each lane's do unless
 * they are interleaved. */
MirOperand private_thread_address(const MirBuilder *builder);
MirOperand private_address(const MirBuilder *builder);

/* Makes a function keep, in `overflow`, an address after the thread's variables for each of the
 * first eight lanes, whether or not they are active. A register spills to one dword of each. */
void private_prepare_overflow(MirFunction *function);

#endif
