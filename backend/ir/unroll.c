/* Unrolls short counted loops whose bodies are straight code.
 *
 *     if (enough turns are sure to run) loop { the body, several times }
 *     if (the last of those would not have left) the loop as it was
 *
 * The second test is the loop's own, so the count of turns need only be a lower bound. */
#include "backend/ir/known.h"
#include "backend/ir/loops.h"
#include "backend/ir/passes.h"
#include "backend/ir/sums.h"

enum {
    MAX_FACTOR = 8,
    MAX_VARYING_FACTOR = 4, /* lanes that differ in their count each add a remainder */
    MAX_VARYING_SIZE = 20,
    MAX_UNROLLED_SIZE = 256,
    MAX_SIZE_WITHOUT_LOADS = 48,
    MAX_LOADED_DWORDS = 24, /* for each lane, in the unrolled body */
    MAX_NEAR_STRIDE = 8,    /* in bytes */
    MAX_ADDED_VALUES = 4096,
};

typedef struct Unroller {
    IrFunction *function;
    IrBuilder builder;
    IrValue *loop;
    IrSums *sums;
    IrCountedLoop counted;
    unsigned size, factor;
    IrValue **copies;         /* by id within the loop: the value in the latest copy of the body */
    ARRAY(IrValue *) carried; /* the loop's phis */
    ARRAY(IrValue *) results; /* and those after it */
} Unroller;

/* Whether the next turn reads what lies beside this one's bytes, so that one message serves both.
 */
static bool reads_neighbours(const Unroller *u, IrValue *load) {
    const IrSum *address = ir_sum_of(u->sums, load->args[0]);
    uint32_t stride = 0;
    for (const IrTerm *term = address->terms; term < address->terms + address->count; term++) {
        const IrValue *step = ir_counter_step(term->value, u->loop);
        if (step && step->op == IR_CONST && !term->scale)
            stride += term->factor * step->bits;
        else if (!ir_is_invariant(term->value, u->loop) ||
                 (term->scale && !ir_is_invariant(term->scale, u->loop)))
            return false;
    }
    return stride && (stride <= MAX_NEAR_STRIDE || -stride <= MAX_NEAR_STRIDE);
}

/* Where lanes differ in their count, most loops share out a little work and turn once or twice.
 * Counting their turns pays only if it saves messages, and those are most of the work. */
static bool is_worth_counting(const Unroller *u) {
    if (u->size > MAX_VARYING_SIZE || u->counted.step->op != IR_CONST)
        return false;
    for (IrValue *value = u->loop; value != u->counted.exit; value = value->next)
        if (value->op == IR_LOAD_BYTES && reads_neighbours(u, value))
            return true;
    return false;
}

static unsigned choose_factor(Unroller *u) {
    unsigned loads = 0, varying_loads = 0;
    for (IrValue *value = ir_after_phis(u->loop); value != u->counted.exit; value = value->next) {
        if (ir_is_marker(value) || ir_orders_memory(value) ||
            (ir_is_convergent(value) && !u->loop->uniform))
            return 1;
        bool is_loaded = value->op == IR_LOAD_BYTES || value->op == IR_EXTRACT;
        loads += is_loaded;
        varying_loads += is_loaded && !value->uniform;
        u->size += ir_cost(value) > 0;
    }
    if (!u->loop->uniform && !is_worth_counting(u))
        return 1;
    unsigned factor = u->loop->uniform ? MAX_FACTOR : MAX_VARYING_FACTOR;
    while (factor > 1 && (factor * u->size > (loads ? MAX_UNROLLED_SIZE : MAX_SIZE_WITHOUT_LOADS) ||
                          factor * varying_loads > MAX_LOADED_DWORDS))
        factor /= 2;
    return factor;
}

/* How many turns are sure to run; NULL if the test is of no known kind. */
static IrValue *count_turns(Unroller *u) {
    IrBuilder *b = &u->builder;
    const IrCountedLoop *counted = &u->counted;
    IrOp test = counted->comparison;
    bool falls = test == IR_ICMP_EQ
                     ? counted->step->op == IR_CONST && ir_signed_bits(counted->step) < 0
                     : test == IR_ICMP_SLT || test == IR_ICMP_SLE || test == IR_ICMP_ULT ||
                           test == IR_ICMP_ULE;
    bool includes_limit =
        test == IR_ICMP_SGT || test == IR_ICMP_UGT || test == IR_ICMP_SLT || test == IR_ICMP_ULT;
    if (test == IR_ICMP_NE)
        return NULL;
    IrValue *zero = ir_constant(u->function, IR_I32, 0);
    IrValue *first = ir_binary(b, IR_ADD, counted->counter->args[0], counted->offset);
    IrValue *gap = falls ? ir_binary(b, IR_SUB, first, counted->limit)
                         : ir_binary(b, IR_SUB, counted->limit, first);
    IrValue *stride = falls ? ir_binary(b, IR_SUB, zero, counted->step) : counted->step;
    if (stride->op != IR_CONST)
        stride = ir_with_constant(b, IR_UMAX, stride, 1);
    if (test == IR_ICMP_EQ)
        return ir_with_constant(b, IR_ADD, ir_binary(b, IR_UDIV, gap, stride), 1);
    gap = ir_with_constant(b, IR_SUB, gap, !includes_limit);
    return ir_select(b, ir_compare(b, test, first, counted->limit), zero,
                     ir_with_constant(b, IR_ADD, ir_binary(b, IR_UDIV, gap, stride), 2));
}

static IrValue **copy_slot(const Unroller *u, const IrValue *value) {
    return &u->copies[value->id - u->loop->id];
}

static IrValue *copy_of(const Unroller *u, IrValue *value) {
    return ir_is_invariant(value, u->loop) ? value : *copy_slot(u, value);
}

/* Takes the values of the loop's phis for this turn, and leaves those for the next. */
static void copy_body(Unroller *u, IrValue **carried) {
    for (unsigned i = 0; i < u->carried.count; i++)
        *copy_slot(u, u->carried.items[i]) = carried[i];
    ARRAY(IrValue *) args = {0};
    for (IrValue *value = ir_after_phis(u->loop); value != u->counted.exit; value = value->next) {
        args.count = 0;
        for (unsigned i = 0; i < value->arg_count; i++)
            ARRAY_PUSH(u->function->arena, &args, copy_of(u, value->args[i]));
        *copy_slot(u, value) = ir_build_like(&u->builder, value, args.items);
    }
    for (unsigned i = 0; i < u->carried.count; i++)
        carried[i] = copy_of(u, u->carried.items[i]->args[1]);
}

/* Leaves in `state` what the phis carry into the turn after the last. */
static void build_main_loop(Unroller *u, IrValue *end, IrValue **state) {
    IrBuilder *b = &u->builder;
    IrValue **phis = ARENA_ARRAY(u->function->arena, IrValue *, u->carried.count);
    ir_build_marker(b, IR_LOOP, NULL);
    for (unsigned i = 0; i < u->carried.count; i++)
        state[i] = phis[i] = ir_build_loop_phi(b, u->carried.items[i]->args[0]);
    for (unsigned turn = 0; turn < u->factor; turn++)
        copy_body(u, state);
    IrValue *counter = NULL;
    for (unsigned i = 0; i < u->carried.count; i++) {
        IrValue *step = ir_counter_step(u->carried.items[i], u->loop);
        if (step)
            state[i] = ir_binary(b, IR_ADD, phis[i], ir_with_constant(b, IR_MUL, step, u->factor));
        phis[i]->args[1] = state[i];
        counter = u->carried.items[i] == u->counted.counter ? state[i] : counter;
    }
    ir_build_marker(b, IR_BREAK, ir_compare(b, IR_ICMP_EQ, counter, end));
    ir_build_marker(b, IR_ENDLOOP, NULL);
}

/* A result that is also carried needs no phis of its own. Returns its place in the state. */
static unsigned find_result(const Unroller *u, unsigned index) {
    for (unsigned i = 0; i < u->carried.count; i++)
        if (u->carried.items[i]->args[1] == u->results.items[index]->args[0])
            return i;
    return u->carried.count + index;
}

static void close_if(IrBuilder *builder) {
    ir_build_marker(builder, IR_ELSE, NULL);
    ir_build_marker(builder, IR_ENDIF, NULL);
}

/* Puts the old loop under an if. Its result phis move out and join it with the main loop's. */
static void guard_remainder(Unroller *u, IrValue *needed, IrValue **state) {
    IrBuilder *b = &u->builder;
    ir_build_marker(b, IR_IF, needed);
    b->before = u->loop->partner->next;
    IrValue **own = ARENA_ARRAY(u->function->arena, IrValue *, u->results.count);
    for (unsigned i = 0; i < u->results.count; i++)
        own[i] = ir_add(b, IR_PHI, u->results.items[i]->type, u->results.items[i]->args, 1);
    close_if(b);
    for (unsigned i = 0; i < u->results.count; i++) {
        IrValue *args[] = {own[i], state[find_result(u, i)]};
        u->results.items[i]->args = arena_copy(u->function->arena, args, sizeof args);
        u->results.items[i]->arg_count = COUNT_OF(args);
        ir_forget_known(u->results.items[i]);
    }
}

static void unroll(Unroller *u, IrValue *turns) {
    IrBuilder *b = &u->builder;
    Arena *arena = u->function->arena;
    const IrCountedLoop *counted = &u->counted;
    for (IrValue *phi = u->loop->next; ir_is_phi(phi); phi = phi->next)
        ARRAY_PUSH(arena, &u->carried, phi);
    for (IrValue *phi = u->loop->partner->next; ir_is_phi(phi); phi = phi->next)
        ARRAY_PUSH(arena, &u->results, phi);
    u->copies = ARENA_ARRAY(arena, IrValue *, u->loop->partner->id - u->loop->id);
    unsigned state_count = u->carried.count + u->results.count;
    IrValue **state = ARENA_ARRAY(arena, IrValue *, state_count);

    turns = ir_with_constant(b, IR_AND, turns, -(uint64_t)u->factor);
    IrValue *end =
        ir_binary(b, IR_ADD, counted->counter->args[0], ir_binary(b, IR_MUL, turns, counted->step));
    IrValue *runs = ir_compare_constant(b, IR_ICMP_NE, turns, 0);
    ir_build_marker(b, IR_IF, runs);
    build_main_loop(u, end, state);
    for (unsigned i = 0; i < u->results.count; i++)
        state[u->carried.count + i] = copy_of(u, u->results.items[i]->args[0]);
    for (unsigned i = 0; i < state_count; i++)
        state[i] = ir_build_phi(b, &state[i], 1);
    close_if(b);
    for (unsigned i = 0; i < state_count; i++) {
        IrValue *phi = i < u->carried.count ? u->carried.items[i] : NULL;
        IrValue *skipped = phi ? phi->args[0] : ir_undef(u->function, state[i]->type);
        state[i] =
            phi == counted->counter ? end : ir_build_phi(b, (IrValue *[]){state[i], skipped}, 2);
        if (phi)
            phi->args[0] = state[i];
    }

    IrValue *last = ir_binary(b, IR_ADD, end, ir_binary(b, IR_SUB, counted->offset, counted->step));
    IrValue *left = ir_compare(b, counted->comparison, last, counted->limit);
    guard_remainder(u, ir_not(b, ir_binary(b, IR_AND, runs, left)), state);
}

/* Returns how many values it added. */
static unsigned try_loop(IrFunction *function, IrValue *loop) {
    Unroller u = {function, ir_builder_before(function, loop), .loop = loop,
                  .sums = &(IrSums){{.arena = function->arena}}};
    if (!ir_find_counted_loop(function, loop, &u.counted))
        return 0;
    u.factor = choose_factor(&u);
    IrValue *turns = u.factor > 1 ? count_turns(&u) : NULL;
    if (!turns)
        return 0;
    while (turns->op == IR_CONST && u.factor > 1 && turns->bits % u.factor > turns->bits / 4)
        u.factor /= 2;
    if (u.factor == 1)
        return 0;
    unroll(&u, turns);
    return u.factor * u.size;
}

void ir_unroll_loops(IrFunction *function) {
    unsigned added = 0;
    IR_FOR_EACH (value, function)
        if (value->op == IR_LOOP && added < MAX_ADDED_VALUES)
            added += try_loop(function, value);
    ir_refresh(function);
    if (!added)
        return;
    ir_clean(function);
    ir_find_uniform_values(function);
    ir_flatten_branches(function);
}
