/* From a function with no width to one whose registers are allocated. */
#ifndef BACKEND_GEN_FIT_H
#define BACKEND_GEN_FIT_H

#include "backend/gen/mir.h"

/* `group_size` is what the source requires, or zeros. Sets the kernel's width, payload and spills.
 */
MirFunction *fit_function(MirFunction *function, const IrFunction *source, Kernel *kernel);

#endif
