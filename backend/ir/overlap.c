#include "backend/ir/overlap.h"

enum { DWORD = 4 };

bool ir_is_plain_access(const IrValue *value) {
    return value->op == IR_LOAD_BYTES || value->op == IR_STORE_BYTES || value->op == IR_LOAD ||
           value->op == IR_STORE;
}

static unsigned size_of(const IrValue *access) {
    if (access->op == IR_LOAD || access->op == IR_STORE)
        return DWORD * (access->op == IR_LOAD ? access->bits : access->arg_count - 1);
    return ir_bits(access->op == IR_STORE_BYTES ? access->args[1]->type : access->type) / 8;
}

IrExtent ir_extent_of(IrSums *sums, IrValue *access) {
    return (IrExtent){access, ir_sum_of(sums, access->args[0]), size_of(access)};
}

bool ir_share_base(const IrExtent *a, const IrExtent *b) {
    return ir_share_surface(a->access, b->access) &&
           ir_sums_differ_by_constant(a->address, b->address);
}

int64_t ir_distance(const IrExtent *from, const IrExtent *to) {
    return (int32_t)(to->address->constant - from->address->constant);
}

bool ir_may_overlap(const IrExtent *a, const IrExtent *b) {
    const IrValue *x = a->access, *y = b->access;
    if (x->space != y->space ||
        (x->alias_class && y->alias_class && x->alias_class != y->alias_class))
        return false;
    return !ir_share_base(a, b) || (ir_distance(a, b) < a->size && ir_distance(b, a) < b->size);
}
