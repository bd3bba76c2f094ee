/* What the parts of widening share. widen.c splits plain instructions; shuffles.c, combine.c and
 * blocks.c expand those that work across lanes, with the help of regions.c. Nothing legalises what
 * they make. */
#ifndef BACKEND_GEN_WIDENER_H
#define BACKEND_GEN_WIDENER_H

#include "backend/gen/mir.h"

typedef struct Slices {
    unsigned first; /* of the new registers */
    unsigned lanes; /* in each */
} Slices;

typedef struct Widener {
    const MirFunction *narrow;
    MirFunction *wide;
    Slices *slices; /* by old register */
} Widener;

/* Where an operand of the old function has this lane. */
MirOperand widen_operand(const Widener *w, MirOperand operand, unsigned lane);

void widen_shuffle(const Widener *w, const MirInst *shuffle);
void widen_combination(const Widener *w, const MirInst *combination);
void widen_block(const Widener *w, const MirInst *inst);
/* How many lanes of its operands a block would have in each slice, to move them in place. */
unsigned widen_block_lanes(const MirFunction *function, const MirInst *block);

#endif
