/* Local identities, which the builder applies to each arithmetic value. */
#ifndef BACKEND_IR_SIMPLIFY_H
#define BACKEND_IR_SIMPLIFY_H

#include "backend/ir/build.h"

/* Returns a simpler equivalent, or NULL. In place, it moves a constant to the right and sets
 * known_zeros. */
IrValue *ir_simplify(IrBuilder *builder, IrValue *value);

/* The bits of a value that are 0 whatever the inputs, judging by its arguments. */
uint64_t ir_find_known_zeros(const IrValue *value);

/* A division or remainder without the math unit, or NULL. */
IrValue *ir_simplify_division(IrBuilder *builder, IrValue *value);

#endif
