/* Buffer arguments may be one and the same, so a load must wait for each store before it, and a sum
 * in memory is stored in every turn. They hardly ever are. Where that matters, a kernel is built
 * for buffers that lie apart, and the runtime builds it again for a launch in which they do not. */
#include "backend/bridge/bridge.h"
#include "backend/frontend/attributes.h"
#include "backend/frontend/frontend.h"
#include "backend/frontend/reach.h"
#include "backend/frontend/writes.h"
#include "backend/support/map.h"

/* The place of each instruction in the function, counted from 1. */
static Map number_instructions(Arena *arena, LLVMValueRef function) {
    Map places = {.arena = arena};
    FOR_EACH_INSTRUCTION (instruction, function)
        map_put(&places, (uintptr_t)instruction, (void *)((uintptr_t)places.count + 1));
    return places;
}

static uintptr_t place_of(const Map *places, LLVMValueRef instruction) {
    return (uintptr_t)map_get(places, (uintptr_t)instruction);
}

/* For each place, where the outermost loop around it begins; or the place itself. */
static uintptr_t *find_loops(Arena *arena, const Map *places, LLVMValueRef function) {
    uintptr_t *starts = ARENA_ARRAY(arena, uintptr_t, places->count + 1), start = UINTPTR_MAX;
    for (LLVMBasicBlockRef block = LLVMGetLastBasicBlock(function); block;
         block = LLVMGetPreviousBasicBlock(block)) {
        LLVMValueRef branch = LLVMGetBasicBlockTerminator(block);
        for (unsigned i = 0; i < LLVMGetNumSuccessors(branch); i++) {
            uintptr_t target =
                place_of(places, LLVMGetFirstInstruction(LLVMGetSuccessor(branch, i)));
            start = target < start ? target : start;
        }
        uintptr_t first = place_of(places, LLVMGetFirstInstruction(block));
        for (uintptr_t place = place_of(places, branch); place >= first; place--)
            starts[place] = start < place ? start : place;
    }
    return starts;
}

typedef struct Span {
    uintptr_t first_store, last_load; /* UINTPTR_MAX and 0 if there is none */
    bool stores_in_loop;
} Span;

static Span span_of(Arena *arena, const Map *places, const uintptr_t *loops,
                    LLVMValueRef parameter) {
    Span span = {.first_store = UINTPTR_MAX};
    PointerUsers users = writes_find_users(arena, parameter);
    for (unsigned i = 0; i < users.count; i++) {
        uintptr_t place = place_of(places, users.items[i]);
        if (LLVMIsALoadInst(users.items[i]) && place > span.last_load)
            span.last_load = place;
        if (!LLVMIsAStoreInst(users.items[i]))
            continue;
        uintptr_t earliest = loops[place];
        span.stores_in_loop |= earliest < place;
        span.first_store = earliest < span.first_store ? earliest : span.first_store;
    }
    return span;
}

/* Whether LLVM takes it to change all memory, as it does a barrier or an atomic operation. */
static bool hides_loads(LLVMValueRef instruction) {
    LLVMValueRef callee = walk_callee(instruction);
    IrOp op = callee ? bridge_named_op(walk_name(callee)) : IR_OP_COUNT;
    return op != IR_OP_COUNT ? ir_op_info[op].effect == IR_EFFECT_WRITES
                             : LLVMIsAAtomicRMWInst(instruction) || LLVMIsAFenceInst(instruction) ||
                                   LLVMIsAAtomicCmpXchgInst(instruction);
}

/* The earliest place that can follow one; UINTPTR_MAX if there is none. */
static uintptr_t find_hider(const Map *places, const uintptr_t *loops, LLVMValueRef function) {
    FOR_EACH_INSTRUCTION (instruction, function)
        if (hides_loads(instruction))
            return loops[place_of(places, instruction)];
    return UINTPTR_MAX;
}

typedef struct Gain {
    bool loads_after_store; /* of another buffer */
    bool has_hidden_loads;  /* of a buffer that it does not store to */
    bool stores_in_loop;
} Gain;

static Gain find_gain(Arena *arena, LLVMValueRef function, const Kernel *kernel) {
    Map places = number_instructions(arena, function);
    const uintptr_t *loops = find_loops(arena, &places, function);
    uintptr_t hider = find_hider(&places, loops, function);
    Span all = {.first_store = UINTPTR_MAX};
    Gain gain = {0};
    for (unsigned i = 0; i < kernel->argument_count; i++) {
        if (kernel->arguments[i].kind != ARGUMENT_GLOBAL)
            continue;
        Span own = span_of(arena, &places, loops, LLVMGetParam(function, i));
        gain.loads_after_store |=
            own.first_store <= all.last_load || all.first_store <= own.last_load;
        gain.has_hidden_loads |= own.first_store == UINTPTR_MAX && hider <= own.last_load;
        gain.stores_in_loop |= own.stores_in_loop;
        all.first_store = own.first_store < all.first_store ? own.first_store : all.first_store;
        all.last_load = own.last_load > all.last_load ? own.last_load : all.last_load;
    }
    return gain;
}

/* Work-items may then pass data through memory, which LLVM's `noalias` rules out. */
static bool has_signals(LLVMValueRef function) {
    FOR_EACH_INSTRUCTION (instruction, function) {
        bool is_access = LLVMIsALoadInst(instruction) || LLVMIsAStoreInst(instruction);
        LLVMValueRef callee = walk_callee(instruction);
        if (is_access ? LLVMGetVolatile(instruction) || LLVMGetOrdering(instruction)
                      : LLVMIsAAtomicRMWInst(instruction) || LLVMIsAFenceInst(instruction) ||
                            LLVMIsAAtomicCmpXchgInst(instruction) ||
                            (callee && walk_starts_with(walk_name(callee), "__cruller_update")))
            return true;
    }
    return false;
}

static bool comes_only_from(LLVMValueRef pointer, LLVMValueRef parameter) {
    while (LLVMIsAGetElementPtrInst(pointer))
        pointer = LLVMGetOperand(pointer, 0);
    return pointer == parameter;
}

static void mark_unchanging(Unit *unit, LLVMValueRef parameter) {
    PointerUsers users = writes_find_users(unit->arena, parameter);
    for (unsigned i = 0; i < users.count; i++) {
        LLVMValueRef load = LLVMIsALoadInst(users.items[i]);
        if (load && !LLVMGetVolatile(load) && !LLVMGetOrdering(load) &&
            comes_only_from(LLVMGetOperand(load, 0), parameter))
            aliasing_mark_invariant(unit, load);
    }
}

/* LLVM is told only for the sake of loops. In straight code it would keep every loaded value to its
 * last use, whatever room that takes. */
void apart_assume(Unit *unit, LLVMValueRef function, Kernel *kernel) {
    Gain gain = find_gain(unit->arena, function, kernel);
    kernel->needs_buffers_apart = kernel->needs_buffers_apart &&
                                  (gain.loads_after_store || gain.has_hidden_loads) &&
                                  !reach_follows_pointers(function);
    if (!kernel->needs_buffers_apart)
        return;
    writes_find_read_only(unit, function, kernel);
    for (unsigned i = 0; gain.has_hidden_loads && i < kernel->argument_count; i++)
        if (kernel->arguments[i].kind == ARGUMENT_GLOBAL && kernel->arguments[i].is_only_read)
            mark_unchanging(unit, LLVMGetParam(function, i));
    if (!gain.stores_in_loop || has_signals(function))
        return;
    for (unsigned i = 0; i < kernel->argument_count; i++)
        if (kernel->arguments[i].kind == ARGUMENT_GLOBAL)
            attributes_add_at(function, i + 1, "noalias");
}
