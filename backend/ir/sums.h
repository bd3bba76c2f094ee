/* Addresses as sums of terms, which shows how two of them differ and how one changes in a loop. */
#ifndef BACKEND_IR_SUMS_H
#define BACKEND_IR_SUMS_H

#include "backend/ir/build.h"

enum { IR_MAX_TERMS = 12 };

/* value * scale * factor, modulo 2^32 */
typedef struct IrTerm {
    IrValue *value;
    IrValue *scale; /* NULL for 1 */
    uint32_t factor;
    IrValue *product; /* value * scale, where the function has that already; or NULL */
} IrTerm;

static inline bool ir_term_varies(const IrTerm *term) {
    return !term->value->uniform || (term->scale && !term->scale->uniform);
}

/* Terms are sorted by id, so equal sums look alike. */
typedef struct IrSum {
    IrTerm *terms;
    unsigned count;
    uint32_t constant;
} IrSum;

/* Remembers the sums that it has worked out. Ids must not change while it is in use. */
typedef struct IrSums {
    Map by_value;
} IrSums;

const IrSum *ir_sum_of(IrSums *sums, IrValue *value);
/* a - b; NULL if it has too many terms. */
const IrSum *ir_difference_of(IrSums *sums, IrValue *a, IrValue *b);
bool ir_sums_differ_by_constant(const IrSum *a, const IrSum *b);
/* The largest power of two, up to `most`, that divides all terms but the start of private memory.
 */
unsigned ir_term_alignment(const IrSum *sum, unsigned most);
IrValue *ir_build_sum(IrBuilder *builder, const IrSum *sum);

/* Whether sums are expanded through the value. */
bool ir_is_linear(const IrValue *value);
/* What it costs to compute an address within its innermost loop, where a step with several users
 * costs each a share. Steps that are `paid`, by id, cost nothing. */
float ir_address_cost(const IrValue *address, const Map *paid);

#endif
