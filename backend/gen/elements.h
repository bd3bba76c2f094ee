/* Arrays in registers. An array is one register of the machine IR, with a register of the hardware
 * for each element of eight lanes, and a spare one. A pseudo-instruction starts it. From then on it
 * counts as private memory: a MIR_ELEMENT has it as its first source, whether it reads or writes.
 *
 * The second source is a byte in the array. An immediate or a shared register gives that of the
 * first lane, and a register with lanes that of each. A write has its data as the third. */
#ifndef BACKEND_GEN_ELEMENTS_H
#define BACKEND_GEN_ELEMENTS_H

#include "backend/gen/mir.h"

enum { ELEMENT_ARRAY, ELEMENT_PLACE, ELEMENT_DATA };
enum { ELEMENT_MAX_INSTRUCTIONS = 2 + IR_ARRAY_LANES };

static inline unsigned element_instruction_count(const MirInst *access) {
    MirOperand place = mir_sources(access)[ELEMENT_PLACE];
    if (!place.stride)
        return place.file == GEN_FILE_IMM ? 1 : 2;
    return access->writes ? ELEMENT_MAX_INSTRUCTIONS : 3;
}

/* Writes the instructions of an access whose registers have addresses. */
void element_instructions(const MirFunction *function, const MirInst *access, GenInst *insts);

#endif
