/* The files that are embedded in the compiler's library. */
#ifndef BACKEND_FRONTEND_EMBEDDED_H
#define BACKEND_FRONTEND_EMBEDDED_H

#include "backend/compiler.h"

Bytes embedded_builtins(void);
Bytes embedded_expansions(void);
Bytes embedded_opencl_header(void);
Bytes embedded_group_builtins(void);
Bytes embedded_intel_header(void);

#endif
