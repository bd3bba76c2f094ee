/* The last step: an allocated function becomes machine code. */
#ifndef BACKEND_GEN_EMIT_H
#define BACKEND_GEN_EMIT_H

#include "backend/gen/mir.h"

typedef struct EmittedInst {
    unsigned offset;
    MirOrigin origin;
} EmittedInst;

typedef struct MachineCode {
    Bytes bytes;
    ARRAY(EmittedInst) insts;
    unsigned send_count;
} MachineCode;

/* Fails if the validator refuses an instruction. */
MachineCode emit_function(const MirFunction *function);

#endif
