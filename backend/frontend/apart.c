/* Buffer arguments may be one and the same, so a load must wait for each store before it, and a sum
 * in memory is stored in every turn. They hardly ever are. Where that matters, a kernel is built
 * for buffers that lie apart, and the runtime builds it again for a launch in which they do not. */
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

/* The earliest place that can follow this one, by the jumps back over it. */
static uintptr_t earliest_after(const Map *places, LLVMValueRef function, uintptr_t place) {
    for (LLVMBasicBlockRef block = LLVMGetFirstBasicBlock(function); block;
         block = LLVMGetNextBasicBlock(block)) {
        LLVMValueRef branch = LLVMGetBasicBlockTerminator(block);
        for (unsigned i = 0; place <= place_of(places, branch) && i < LLVMGetNumSuccessors(branch);
             i++) {
            uintptr_t target =
                place_of(places, LLVMGetFirstInstruction(LLVMGetSuccessor(branch, i)));
            place = target < place ? target : place;
        }
    }
    return place;
}

typedef struct Span {
    uintptr_t first_store, last_load; /* UINTPTR_MAX and 0 if there is none */
} Span;

static Span span_of(Arena *arena, const Map *places, LLVMValueRef function, unsigned index) {
    Span span = {UINTPTR_MAX, 0};
    PointerUsers users = writes_find_users(arena, LLVMGetParam(function, index));
    for (unsigned i = 0; i < users.count; i++) {
        uintptr_t place = place_of(places, users.items[i]);
        if (LLVMIsALoadInst(users.items[i]) && place > span.last_load)
            span.last_load = place;
        if (LLVMIsAStoreInst(users.items[i]) && place < span.first_store)
            span.first_store = place;
    }
    if (span.first_store != UINTPTR_MAX)
        span.first_store = earliest_after(places, function, span.first_store);
    return span;
}

static bool loads_after_store(Arena *arena, LLVMValueRef function, const Kernel *kernel) {
    Map places = number_instructions(arena, function);
    Span all = {UINTPTR_MAX, 0};
    for (unsigned i = 0; i < kernel->argument_count; i++) {
        if (kernel->arguments[i].kind != ARGUMENT_GLOBAL)
            continue;
        Span own = span_of(arena, &places, function, i);
        if (own.first_store <= all.last_load || all.first_store <= own.last_load)
            return true;
        all.first_store = own.first_store < all.first_store ? own.first_store : all.first_store;
        all.last_load = own.last_load > all.last_load ? own.last_load : all.last_load;
    }
    return false;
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

void apart_assume(Unit *unit, LLVMValueRef function, Kernel *kernel) {
    kernel->needs_buffers_apart = kernel->needs_buffers_apart &&
                                  loads_after_store(unit->arena, function, kernel) &&
                                  !reach_follows_pointers(function);
    if (!kernel->needs_buffers_apart)
        return;
    writes_find_read_only(unit, function, kernel);
    if (has_signals(function))
        return;
    for (unsigned i = 0; i < kernel->argument_count; i++)
        if (kernel->arguments[i].kind == ARGUMENT_GLOBAL)
            attributes_add_at(function, i + 1, "noalias");
}
