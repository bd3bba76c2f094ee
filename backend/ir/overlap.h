/* Which bytes an access touches, and whether two can touch the same. Only a work-item's own
 * accesses count: those of two work-items have no order unless something that orders memory
 * stands between them. */
#ifndef BACKEND_IR_OVERLAP_H
#define BACKEND_IR_OVERLAP_H

#include "backend/ir/sums.h"

typedef struct IrExtent {
    IrValue *access;
    const IrSum *address;
    unsigned size;
} IrExtent;

/* Whether it loads or stores adjacent bytes and does nothing else. Only these have an extent. */
bool ir_is_plain_access(const IrValue *value);
IrExtent ir_extent_of(IrSums *sums, IrValue *access);

/* Whether their addresses differ by a constant, which is then their distance. */
bool ir_share_base(const IrExtent *a, const IrExtent *b);
int64_t ir_distance(const IrExtent *from, const IrExtent *to);
bool ir_may_overlap(const IrExtent *a, const IrExtent *b);

#endif
