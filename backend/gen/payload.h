/* The values that a thread finds in its registers when it starts. */
#ifndef BACKEND_GEN_PAYLOAD_H
#define BACKEND_GEN_PAYLOAD_H

#include "backend/gen/mir.h"

MirOperand payload_value(MirFunction *function, PayloadEntry entry, GenType type);
MirOperand payload_local_id(MirFunction *function, unsigned dimension);
/* These are words. */
MirOperand payload_lane_index(MirFunction *function);
MirOperand payload_width(MirFunction *function);
/* A shared register of constant words. */
MirOperand payload_table(MirFunction *function, const uint16_t *words, unsigned count);
/* A register that holds an immediate, with the same modifiers. Costs no instruction, as long as
 * the payload has room; after that it appends a move. */
MirOperand payload_literal(const MirBuilder *builder, MirOperand immediate);

/* Places what the function uses, and describes it in `kernel`. */
void payload_lay_out(MirFunction *function, unsigned width, Kernel *kernel);

#endif
