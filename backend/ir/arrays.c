/* Chooses the private arrays that stay in registers. Where an index is only known at run time, the
 * smallest pick their element by selects, which are made here. elements.c indexes the others. */
#include "backend/ir/passes.h"
#include "backend/ir/sums.h"

enum {
    DWORD = 4,
    MAX_SLOTS = IR_MAX_ARRAY_DWORDS,
    STORE_COST = 4 * IR_COST_VARYING,
    LOAD_COST = STORE_COST + 5 * IR_COST_VARYING, /* with a share of its wait */
    LINE_COST = 4 * IR_COST_VARYING,              /* of the port, for each line more */
    MESSAGE_LANES = 16,
    MIN_INDEXED_SLOTS = 4,
    NARROWING_SHARE = 8, /* an array of MAX_SLOTS halves the width, which costs a part in so many */
};

typedef struct Array {
    IrVariable variable;
    int64_t selects_save, indexing_saves;
    bool is_refused, is_promoted;
    unsigned first_slot;
} Array;

/* What each slot holds at one point of the kernel. */
typedef struct State {
    IrValue *slots[MAX_SLOTS];
} State;

/* An if or loop that is open. */
typedef struct Frame {
    State entry;        /* before the if; at the top of the loop */
    ARRAY(State) exits; /* after the first arm; at each break */
    uint32_t stored_slots;
} Frame;

typedef struct Promoter {
    IrFunction *function;
    IrSums sums;
    IrValue *base;
    Map arrays; /* by alias class */
    unsigned slot_count;
    Frame **frames; /* by the id of an if or loop */
    State state;
    const IrValue *last_load; /* if nothing has changed the state since */
} Promoter;

/* The elements that an access may mean: every `stride`th from `first` on. */
typedef struct Reach {
    IrSum offset; /* in bytes, from the start of the array */
    unsigned first, stride, count;
} Reach;

static bool find_reach(Promoter *p, const Array *array, IrValue *access, Reach *reach) {
    const IrSum *offset = ir_difference_of(&p->sums, access->args[0], p->base);
    if (!offset)
        return false;
    uint32_t steps = MAX_SLOTS * DWORD;
    for (unsigned i = 0; i < offset->count; i++)
        steps |= offset->terms[i].factor;
    reach->offset = *offset;
    reach->offset.constant -= array->variable.offset;
    reach->stride = steps % DWORD ? 1 : (steps & -steps) / DWORD;
    reach->first = reach->offset.constant / DWORD % reach->stride;
    reach->count =
        (array->variable.size / DWORD + reach->stride - 1 - reach->first) / reach->stride;
    return reach->count > 0;
}

static Array *array_of(const Promoter *p, const IrValue *value) {
    return ir_is_private_access(value) ? map_get(&p->arrays, value->alias_class) : NULL;
}

static bool lanes_differ(const IrSum *offset) {
    for (const IrTerm *term = offset->terms; term < offset->terms + offset->count; term++)
        if (ir_term_varies(term))
            return true;
    return false;
}

static void weigh_access(Promoter *p, Array *array, IrValue *access) {
    bool stores = access->op == IR_STORE_BYTES;
    Reach reach;
    if (!(stores || access->op == IR_LOAD_BYTES) || access->is_volatile ||
        !(access->flags & IR_FLAG_ALIGNED) || (stores ? access->args[1] : access)->type != IR_I32 ||
        !find_reach(p, array, access, &reach)) {
        array->is_refused = true;
        return;
    }
    /* A select for each element, and for a store a test too. */
    int64_t selects = reach.count > 1 ? (stores ? 2 : 1) * reach.count * IR_COST_VARYING : 0;
    int64_t message = stores ? STORE_COST : LOAD_COST;
    bool varies = lanes_differ(&reach.offset);
    if (varies)
        message += LINE_COST * (reach.count * MESSAGE_LANES / (reach.count + MESSAGE_LANES));
    int64_t indexing = reach.count == 1 ? IR_COST_VARYING
                       : !varies        ? 2 * (IR_COST_VARYING + IR_COST_UNIFORM)
                       : stores         ? 14 * IR_COST_VARYING
                                        : 6 * IR_COST_VARYING;
    array->selects_save += (message - selects) * (int64_t)ir_frequency(access->depth);
    array->indexing_saves += (message - indexing) * (int64_t)ir_frequency(access->depth);
}

/* Selects leave the allocator free to move and to spill each element. */
static bool is_better_indexed(const Array *array, int64_t kernel_cost) {
    unsigned slots = array->variable.size / DWORD;
    int64_t saving = array->indexing_saves - kernel_cost * slots / MAX_SLOTS / NARROWING_SHARE;
    return slots >= MIN_INDEXED_SLOTS && saving > 0 && saving > array->selects_save;
}

/* An access whose array is unknown could mean any, so then none is chosen. */
static void choose_arrays(Promoter *p) {
    IrFunction *function = p->function;
    Array *arrays = ARENA_ARRAY(function->arena, Array, function->private_variables.count);
    for (unsigned i = 0; i < function->private_variables.count; i++) {
        arrays[i].variable = function->private_variables.items[i];
        map_put(&p->arrays, arrays[i].variable.alias_class, &arrays[i]);
    }
    int64_t cost = 0;
    IR_FOR_EACH (value, function) {
        cost += (int64_t)(ir_cost(value) * ir_frequency(value->depth));
        p->base = value->op == IR_PRIVATE_BASE ? value : p->base;
        if (ir_is_private_access(value) && !value->alias_class)
            return;
        Array *array = array_of(p, value);
        if (array)
            weigh_access(p, array, value);
    }
    for (unsigned i = 0, free = MAX_SLOTS; i < function->private_variables.count; i++) {
        Array *array = &arrays[i];
        unsigned slots = array->variable.size / DWORD;
        if (array->is_refused || slots > free)
            continue;
        bool is_indexed = function->may_index_arrays && is_better_indexed(array, cost);
        function->private_variables.items[i].is_indexed = is_indexed;
        array->is_promoted = !is_indexed && array->selects_save > 0;
        array->first_slot = p->slot_count;
        p->slot_count += array->is_promoted ? slots : 0;
        free -= array->is_promoted || is_indexed ? slots : 0;
    }
}

static void note_stored_slots(Promoter *p) {
    IR_FOR_EACH (value, p->function) {
        const Array *array = array_of(p, value);
        uint32_t stored = 0;
        if (value->op == IR_IF || value->op == IR_LOOP)
            p->frames[value->id] = ARENA_NEW(p->function->arena, Frame);
        else if (value->op == IR_ENDLOOP)
            stored = p->frames[value->partner->id]->stored_slots;
        else if (array && array->is_promoted && value->op == IR_STORE_BYTES)
            stored = ir_low_mask(array->variable.size / DWORD) << array->first_slot;
        if (stored && value->depth)
            p->frames[ir_loop_around(value)->id]->stored_slots |= stored;
    }
}

/* Each bit of the index halves the candidates, so a load needs only a test for each bit. */
static IrValue *pick(IrBuilder *b, IrValue *const *slots, const Reach *reach, IrValue *offset) {
    IrValue *candidates[MAX_SLOTS] = {0};
    for (unsigned i = 0; i < reach->count; i++)
        candidates[i] = slots[reach->first + i * reach->stride];
    for (unsigned step = 1; step < reach->count; step *= 2) {
        IrValue *bit = ir_with_constant(b, IR_AND, offset, step * reach->stride * DWORD);
        IrValue *is_set = ir_compare_constant(b, IR_ICMP_NE, bit, 0);
        for (unsigned i = 0; i + step < reach->count; i += 2 * step)
            candidates[i] = ir_select(b, is_set, candidates[i + step], candidates[i]);
    }
    return candidates[0];
}

/* Counting needs no load: each element goes up by one if it is the one that is meant. */
static bool counts(const Promoter *p, const IrValue *store) {
    const IrValue *sum = store->args[1];
    return sum->op == IR_ADD && sum->args[0] == p->last_load && ir_is_constant(sum->args[1], 1) &&
           p->last_load->args[0] == store->args[0];
}

static void replace_access(Promoter *p, IrBuilder *b, const Array *array, IrValue *access) {
    Reach reach;
    if (!find_reach(p, array, access, &reach))
        return;
    IrValue **slots = &p->state.slots[array->first_slot];
    IrValue *offset = ir_build_sum(b, &reach.offset);
    if (access->op == IR_LOAD_BYTES) {
        ir_replace(p->function, access, pick(b, slots, &reach, offset));
        p->last_load = access;
        return;
    }
    for (unsigned i = 0, element = reach.first; i < reach.count; i++, element += reach.stride) {
        IrValue *hit = reach.count == 1
                           ? ir_constant(p->function, IR_BOOL, true)
                           : ir_compare_constant(b, IR_ICMP_EQ, offset, element * DWORD);
        slots[element] = counts(p, access)
                             ? ir_binary(b, IR_ADD, slots[element], ir_resize(b, hit, IR_I32))
                             : ir_select(b, hit, access->args[1], slots[element]);
    }
    p->last_load = NULL;
    ir_replace(p->function, access, NULL);
}

static void join_exits(Promoter *p, IrBuilder *b, const Frame *frame) {
    IrValue **args = ARENA_ARRAY(p->function->arena, IrValue *, frame->exits.count);
    for (unsigned slot = 0; slot < p->slot_count; slot++) {
        for (unsigned i = 0; i < frame->exits.count; i++)
            args[i] = frame->exits.items[i].slots[slot];
        p->state.slots[slot] = frame->exits.count ? ir_build_phi(b, args, frame->exits.count)
                                                  : ir_undef(p->function, IR_I32);
    }
}

static void pass_marker(Promoter *p, IrBuilder *b, IrValue *marker) {
    const IrValue *opener = marker->op == IR_IF || marker->op == IR_LOOP ? marker
                            : marker->op == IR_ELSE                      ? marker->partner->partner
                                                                         : marker->partner;
    Frame *frame = p->frames[opener->id];
    ir_pass_marker(b, marker);
    b->before = marker->next;
    p->last_load = NULL;
    for (unsigned slot = 0; slot < p->slot_count; slot++) {
        if (marker->op == IR_LOOP && frame->stored_slots >> slot & 1)
            p->state.slots[slot] = ir_build_loop_phi(b, p->state.slots[slot]);
        if (marker->op == IR_ENDLOOP && frame->stored_slots >> slot & 1)
            frame->entry.slots[slot]->args[1] = p->state.slots[slot];
    }
    if (marker == opener)
        frame->entry = p->state;
    else if (marker->op != IR_ENDLOOP)
        ARRAY_PUSH(p->function->arena, &frame->exits, p->state);
    if (marker->op == IR_ELSE)
        p->state = frame->entry;
    else if (ir_closes_region(marker))
        join_exits(p, b, frame);
}

void ir_promote_arrays(IrFunction *function) {
    if (!function->private_variables.count)
        return;
    Map empty = {.arena = function->arena};
    Promoter p = {function, {empty}, .arrays = empty};
    choose_arrays(&p);
    if (!p.slot_count)
        return;
    p.frames = ARENA_ARRAY(function->arena, Frame *, function->value_count);
    note_stored_slots(&p);
    for (unsigned slot = 0; slot < p.slot_count; slot++)
        p.state.slots[slot] = ir_undef(function, IR_I32);
    IrBuilder builder = {.function = function};
    for (IrValue *value = function->first, *next; value; value = next) {
        const Array *array = array_of(&p, value);
        next = value->next;
        builder.before = value;
        builder.line = value->line;
        if (ir_is_marker(value))
            pass_marker(&p, &builder, value);
        else if (array && array->is_promoted)
            replace_access(&p, &builder, array, value);
    }
    ir_refresh(function);
    ir_clean(function);
    ir_find_uniform_values(function);
}
