/* Instructions as short text, legal or not: the opcode, the lanes, the operands, then options.
 *
 *   add 8 r2<1>:f -r4.16<4;4,1>:f #0x3f800000:f sat lt first=8
 *
 * An offset counts bytes, and a region left out is packed. `+` takes the absolute value, `#` begins
 * an immediate, and `@` is an indirect register, with `@@` an address for each row. */
#ifndef TESTS_MACHINE_NOTATION_H
#define TESTS_MACHINE_NOTATION_H

#include "generated/isa.h"

/* The option `after=N` makes `previous` the math function N. */
bool notation_parse(const char *text, GenInst *inst, GenInst *previous);

#endif
