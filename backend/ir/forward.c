/* Gives a load the value that was last stored to its bytes or loaded from them, and removes a store
 * that another replaces unseen, or that nothing reads. LLVM has done so already, but not across the
 * turns that have been unrolled since, nor where only sums show that two addresses differ. */
#include "backend/ir/overlap.h"
#include "backend/ir/passes.h"

enum {
    MAX_KNOWN = 64,
    MAX_DISTANCE = 160, /* in values: one that is kept for longer costs more room than a load */
};

typedef struct Content {
    IrExtent extent;
    IrValue *value;
    bool is_unseen; /* a store that nothing has read, in the block in hand */
} Content;

typedef struct Forwarder {
    IrFunction *function;
    IrSums sums;
    Content known[MAX_KNOWN];
    unsigned count, evictions;
    bool has_changed;
} Forwarder;

static bool is_same_place(const IrExtent *a, const IrExtent *b) {
    return a->size == b->size && ir_share_base(a, b) && ir_distance(a, b) == 0;
}

static void remember(Forwarder *f, Content content) {
    f->known[f->count < MAX_KNOWN ? f->count++ : f->evictions++ % MAX_KNOWN] = content;
}

static void visit_load(Forwarder *f, IrValue *load) {
    IrExtent extent = ir_extent_of(&f->sums, load);
    for (const Content *old = f->known; old < f->known + f->count; old++) {
        /* Lanes that store different values to one place all read back the same. */
        if (is_same_place(&old->extent, &extent) && old->value->type == load->type &&
            (old->value->uniform || !load->uniform) &&
            load->id - old->extent.access->id <= MAX_DISTANCE) {
            ir_replace(f->function, load, old->value);
            f->has_changed = true;
            return;
        }
    }
    for (Content *old = f->known; old < f->known + f->count; old++)
        old->is_unseen = old->is_unseen && !ir_may_overlap(&old->extent, &extent);
    remember(f, (Content){extent, load, false});
}

static void visit_store(Forwarder *f, IrValue *store) {
    IrExtent extent = ir_extent_of(&f->sums, store);
    for (unsigned i = f->count; i-- > 0;) {
        const Content *old = &f->known[i];
        if (!ir_may_overlap(&old->extent, &extent))
            continue;
        if (old->is_unseen && is_same_place(&old->extent, &extent)) {
            ir_remove(f->function, old->extent.access);
            f->has_changed = true;
        }
        f->known[i] = f->known[--f->count];
    }
    remember(f, (Content){extent, store->args[1], true});
}

/* What an arm has learnt ends with it. A loop's later turns may change anything. */
static void visit_marker(Forwarder *f, const IrValue *marker) {
    for (unsigned i = f->count; i-- > 0;) {
        f->known[i].is_unseen = false;
        if (marker->op == IR_LOOP || !ir_is_in_scope_at(f->known[i].extent.access, marker->next))
            f->known[i] = f->known[--f->count];
    }
}

static bool is_own_memory(const IrValue *value) {
    return ir_is_access(value) &&
           (value->space == IR_SPACE_LOCAL || value->space == IR_SPACE_PRIVATE);
}

/* Only the kernel can see its local and private variables. */
static void remove_unread_stores(Forwarder *f) {
    Map read = {.arena = f->function->arena};
    bool any_is_read[IR_SPACE_COUNT] = {0};
    IR_FOR_EACH (value, f->function) {
        if (!is_own_memory(value) || (value->op == IR_STORE_BYTES && !value->is_volatile))
            continue;
        any_is_read[value->space] |= !value->alias_class;
        map_put(&read, value->alias_class, value);
    }
    IR_FOR_EACH (value, f->function) {
        if (!is_own_memory(value) || !value->alias_class || any_is_read[value->space] ||
            map_get(&read, value->alias_class))
            continue;
        ir_remove(f->function, value);
        f->has_changed = true;
    }
}

void ir_forward_stores(IrFunction *function) {
    Forwarder f = {function, .sums = {{.arena = function->arena}}};
    IR_FOR_EACH (value, function) {
        ir_resolve_args(function, value);
        if (ir_is_marker(value) && value->next)
            visit_marker(&f, value);
        else if (value->op == IR_LOAD_BYTES && !value->is_volatile)
            visit_load(&f, value);
        else if (value->op == IR_STORE_BYTES && !value->is_volatile)
            visit_store(&f, value);
        else if (ir_orders_memory(value) || ir_is_access(value))
            f.count = 0;
    }
    remove_unread_stores(&f);
    if (!f.has_changed)
        return;
    ir_refresh(function);
    ir_clean(function);
    ir_find_uniform_values(function);
}
