/* Where a work-item's private memory lies. If scratch memory is too small, spills go after it. */
#ifndef BACKEND_GEN_PRIVATE_H
#define BACKEND_GEN_PRIVATE_H

#include "backend/gen/mir.h"

/* Appends what computes each lane's address. */
MirOperand private_address(const MirBuilder *builder);

/* Makes a function keep, in `overflow`, the addresses at which the first eight lanes' private
 * memory ends, whether or not those lanes are active. A register spills to one dword of each. */
void private_prepare_overflow(MirFunction *function);

#endif
