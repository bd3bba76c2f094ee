/* Helps the allocator to keep the last two sources of three-source instructions in different banks
 * of the register file, where they are read at once. */
#ifndef BACKEND_GEN_BANKS_H
#define BACKEND_GEN_BANKS_H

#include "backend/gen/occupancy.h"

typedef struct Rival Rival;

typedef struct Banks {
    Rival **rivals;    /* by register */
    unsigned *placed;  /* by register: its first hardware register plus 1, or 0 */
    unsigned count;    /* of registers */
    RegisterSet *sets; /* by hardware register: those that conflict with it, once that is asked */
} Banks;

Banks banks_find_rivals(const MirFunction *function);
void banks_clear(Banks *banks);
/* Narrows the places of something in which `reg` lies `shift` registers from the start, but never
 * to none. */
RegisterSet banks_prefer(Banks *banks, unsigned reg, unsigned shift, RegisterSet places);

#endif
