/* Reads of other lanes. A MIR_SHUFFLE has a value as its first source. Its second is one of:
 *
 *     an immediate, if it runs once     the lane
 *     an immediate, on all lanes        an index into MirFunction.patterns
 *     a register                        for each lane, how many bytes into the value its result
 * lies
 *
 * Widening makes moves from regions of the first two. The offsets of the third wrap at the width,
 * so that none leaves the value. */
#ifndef BACKEND_GEN_SHUFFLES_H
#define BACKEND_GEN_SHUFFLES_H

#include "backend/gen/mir.h"

enum { SHUFFLE_INSTRUCTIONS = 3 };

static inline bool shuffle_is_indirect(const MirInst *inst) {
    return inst->kind == MIR_SHUFFLE && mir_sources(inst)[1].file != GEN_FILE_IMM;
}

/* Writes the instructions of an indirect one whose registers have addresses. */
void shuffle_instructions(const MirFunction *function, const MirInst *shuffle, GenInst *insts);

#endif
