/* Computes an address as an earlier one plus a constant or uniform distance, where that is cheaper
 * than its own arithmetic. The neighbours of a stencil then cost one addition each. */
#include "backend/ir/passes.h"
#include "backend/ir/sums.h"

typedef struct Sharer {
    IrFunction *function;
    IrSums sums;
    /* Earlier addresses. */
    Map by_terms, by_costly_terms, latest_by_costly_terms;
    Map paid; /* arithmetic that stays for them */
} Sharer;

/* Whether a distance made of the value costs less than the address itself. */
static bool is_cheap(const IrValue *value, const IrValue *address) {
    return !value || (value->uniform && (!address->uniform || value->depth < address->depth));
}

static bool is_cheap_term(const IrTerm *term, const IrValue *address) {
    return is_cheap(term->value, address) && is_cheap(term->scale, address);
}

static uint64_t hash_terms(const IrSum *sum, const IrValue *address, bool only_costly) {
    uint64_t hash = 0;
    for (const IrTerm *term = sum->terms; term < sum->terms + sum->count; term++)
        if (!only_costly || !is_cheap_term(term, address))
            hash =
                map_hash(map_hash(map_hash(hash, (uintptr_t)term->value), (uintptr_t)term->scale),
                         term->factor);
    return hash;
}

static unsigned term_depth(const IrTerm *term) {
    return term->scale && term->scale->depth > term->value->depth ? term->scale->depth
                                                                  : term->value->depth;
}

static bool is_worth_it(const Sharer *sharer, const IrValue *address, const IrSum *distance) {
    unsigned steps = 0;
    bool is_invariant = true;
    for (const IrTerm *term = distance->terms; term < distance->terms + distance->count; term++) {
        if (!is_cheap_term(term, address))
            return false;
        is_invariant &= term_depth(term) < address->depth;
        steps += (term > distance->terms || distance->constant) + (term->scale != NULL) +
                 (term->factor != 1);
    }
    unsigned cost = ir_cost(address) + (is_invariant ? 0 : steps * IR_COST_UNIFORM);
    return (float)cost < ir_address_cost(address, &sharer->paid) + (distance->count ? 0.0F : 0.5F);
}

static const IrSum *distance_from(Sharer *sharer, IrValue *address, IrValue *earlier) {
    if (!earlier || earlier == address || !ir_is_in_scope_at(earlier, address))
        return NULL;
    return ir_difference_of(&sharer->sums, address, earlier);
}

static IrValue *nearer(Sharer *sharer, IrValue *address, IrValue *first, IrValue *second) {
    const IrSum *from_first = distance_from(sharer, address, first);
    const IrSum *from_second = distance_from(sharer, address, second);
    return from_second && (!from_first || from_second->count < from_first->count) ? second : first;
}

static IrValue *derive(Sharer *sharer, IrValue *address, IrValue *earlier) {
    const IrSum *distance = distance_from(sharer, address, earlier);
    if (!distance || !is_worth_it(sharer, address, distance))
        return NULL;
    IrBuilder builder = ir_builder_before(sharer->function, address);
    return ir_binary(&builder, IR_ADD, earlier, ir_build_sum(&builder, distance));
}

static void mark_paid(Sharer *sharer, IrValue *value) {
    ARRAY(IrValue *) work = {0};
    ARRAY_PUSH(sharer->function->arena, &work, value);
    while (work.count) {
        value = ARRAY_POP(&work);
        if (!ir_is_linear(value) || map_get(&sharer->paid, value->id))
            continue;
        map_put(&sharer->paid, value->id, value);
        for (unsigned i = 0; i < value->arg_count; i++)
            ARRAY_PUSH(sharer->function->arena, &work, value->args[i]);
    }
}

static void offer(Map *map, uint64_t key, IrValue *address) {
    const IrValue *earlier = map_get(map, key);
    if (!earlier || earlier->depth < address->depth || !ir_is_in_scope_at(earlier, address))
        map_put(map, key, address);
}

static void share(Sharer *sharer, IrValue *address) {
    const IrSum *sum = ir_sum_of(&sharer->sums, address);
    uint64_t key = hash_terms(sum, address, false), costly_key = hash_terms(sum, address, true);
    IrValue *derived = NULL;
    if (ir_is_linear(address)) {
        derived = derive(sharer, address, map_get(&sharer->by_terms, key));
        IrValue *similar = nearer(sharer, address, map_get(&sharer->by_costly_terms, costly_key),
                                  map_get(&sharer->latest_by_costly_terms, costly_key));
        derived = derived ? derived : derive(sharer, address, similar);
    }
    offer(&sharer->by_terms, key, address);
    map_put(&sharer->latest_by_costly_terms, costly_key, address);
    if (derived) {
        ir_replace(sharer->function, address, derived);
    } else {
        mark_paid(sharer, address);
        offer(&sharer->by_costly_terms, costly_key, address);
    }
}

void ir_share_addresses(IrFunction *function) {
    Map empty = {.arena = function->arena};
    Sharer sharer = {function, {empty}, empty, empty, empty, empty};
    bool *is_address = ARENA_ARRAY(function->arena, bool, function->value_count);
    IR_FOR_EACH (value, function)
        if (ir_is_access(value))
            is_address[value->args[0]->id] = true;
    IR_FOR_EACH (value, function)
        if (is_address[value->id])
            share(&sharer, value);
    ir_refresh(function);
    ir_remove_dead_code(function);
}
