/* Gives each element of a small private array of bytes or words a dword of its own, in a new
 * variable, so that the array can stay in registers. Pointers keep their values. */
#include "backend/ir/overlap.h"
#include "backend/ir/passes.h"

enum {
    DWORD = 4,
    MAX_PRIVATE_SIZE = 1024, /* of a kernel whose memory may grow */
};

typedef struct Spread {
    IrVariable *variable;
    unsigned unit; /* the bytes of an element; 0 if the array must stay as it is */
    unsigned old_offset;
} Spread;

typedef struct Spreader {
    IrFunction *function;
    IrSums sums;
    IrValue *base;
    Map spreads; /* by alias class */
} Spreader;

static const IrSum *find_offset(Spreader *s, IrValue *access) {
    return ir_difference_of(&s->sums, access->args[0], s->base);
}

/* The most bytes into which every access to the array can be cut alike. */
static unsigned find_unit(Spreader *s, const Spread *spread, IrValue *access) {
    const IrSum *offset = find_offset(s, access);
    if (!offset || !ir_is_plain_access(access) || access->is_volatile)
        return 0;
    unsigned steps = spread->unit | ir_extent_of(&s->sums, access).size;
    if (!(access->flags & IR_FLAG_ALIGNED))
        steps |= (offset->constant - spread->old_offset) | ir_term_alignment(offset, DWORD);
    return steps & -steps;
}

static IrValue *add_access(IrBuilder *b, const IrValue *old, IrValue *address, IrValue *data) {
    IrValue *access =
        ir_add(b, old->op, data ? IR_VOID : IR_I32, (IrValue *[]){address, data}, old->arg_count);
    ir_copy_place(access, old);
    access->flags = IR_FLAG_ALIGNED;
    return access;
}

static IrValue *load_elements(IrBuilder *b, const IrValue *old, IrValue *address, unsigned unit,
                              unsigned size) {
    if (size == unit)
        return ir_resize(b, add_access(b, old, address, NULL), ir_integer_type(8 * unit));
    IrValue *low = load_elements(b, old, address, unit, size / 2);
    address = ir_with_constant(b, IR_ADD, address, size / 2 / unit * DWORD);
    return ir_concat(b, low, load_elements(b, old, address, unit, size / 2));
}

static void spread_access(Spreader *s, const Spread *spread, IrValue *access) {
    IrBuilder b = ir_builder_before(s->function, access);
    unsigned size = ir_extent_of(&s->sums, access).size, unit = spread->unit;
    IrValue *offset = ir_build_sum(&b, find_offset(s, access)), *loaded = NULL;
    offset = ir_with_constant(&b, IR_SUB, offset, spread->old_offset);
    offset = ir_with_constant(&b, IR_MUL, offset, DWORD / unit);
    IrValue *address = ir_binary(&b, IR_ADD, s->base,
                                 ir_with_constant(&b, IR_ADD, offset, spread->variable->offset));
    if (access->op == IR_LOAD_BYTES)
        loaded = load_elements(&b, access, address, unit, size);
    for (unsigned done = 0; !loaded && done < size; done += unit) {
        IrValue *rest = ir_with_constant(&b, IR_LSHR, access->args[1], 8 * done);
        add_access(&b, access, ir_with_constant(&b, IR_ADD, address, done / unit * DWORD),
                   ir_resize(&b, rest, IR_I32));
    }
    ir_replace(s->function, access, loaded);
}

/* False if an access may be to any array. */
static bool find_units(Spreader *s) {
    IR_FOR_EACH (value, s->function) {
        s->base = value->op == IR_PRIVATE_BASE ? value : s->base;
        if (!ir_is_private_access(value))
            continue;
        Spread *spread = map_get(&s->spreads, value->alias_class);
        if (!value->alias_class || !spread)
            return false;
        if (spread->unit)
            spread->unit = find_unit(s, spread, value);
    }
    return true;
}

static bool move_variables(IrFunction *function, Spread *spreads) {
    unsigned added = 0, size = function->private_size;
    for (Spread *spread = spreads; spread < spreads + function->private_variables.count; spread++) {
        unsigned bytes = spread->unit % DWORD ? spread->variable->size / spread->unit * DWORD : 0;
        if (!bytes || added + bytes > IR_MAX_ARRAY_DWORDS * DWORD) {
            spread->unit = 0;
            continue;
        }
        spread->variable->offset = size + added;
        spread->variable->size = bytes;
        added += bytes;
    }
    /* The size is a multiple of the alignment of every variable, and must stay so. */
    function->private_size += added + (-added & ((size & -size) - 1));
    return added > 0;
}

void ir_spread_arrays(IrFunction *function) {
    unsigned count = function->private_variables.count;
    if (!count || function->private_size > MAX_PRIVATE_SIZE)
        return;
    Map empty = {.arena = function->arena};
    Spreader s = {function, {empty}, .spreads = empty};
    Spread *spreads = ARENA_ARRAY(function->arena, Spread, count);
    for (unsigned i = 0; i < count; i++) {
        IrVariable *variable = &function->private_variables.items[i];
        spreads[i] = (Spread){variable, DWORD, variable->offset};
        map_put(&s.spreads, variable->alias_class, &spreads[i]);
    }
    if (!find_units(&s) || !move_variables(function, spreads))
        return;
    IR_FOR_EACH (value, function) {
        ir_resolve_args(function, value);
        const Spread *spread =
            ir_is_private_access(value) ? map_get(&s.spreads, value->alias_class) : NULL;
        if (spread && spread->unit)
            spread_access(&s, spread, value);
    }
    ir_refresh(function);
    ir_clean(function);
    ir_find_uniform_values(function);
}
