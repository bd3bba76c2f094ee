/* Turns any reducible control flow graph into nested ifs and loops, translating each block once.
 *
 * At every point of the output, each active lane is on its way to some block: an Arrival. A block
 * is placed as soon as all its forward edges have arrived, under an `if` unless every lane is bound
 * for it. Where two arms join, their arrivals are merged by phis, which carry both the values for
 * the target's own phis and the flag that says who goes there. Structured source needs no flags,
 * and those that nothing reads are removed as dead code. */
#include "backend/bridge/internal.h"

#include <llvm-c/DebugInfo.h>

enum {
    MAX_NESTING = 4096,
    MAX_ADOPTED_INSTRUCTIONS = 8,
};

typedef struct Block Block;

struct Block {
    LLVMBasicBlockRef llvm; /* NULL for the end of the kernel */
    Block *successors[2];
    unsigned successor_count, successors_visited;
    ARRAY(Block *) predecessors;
    unsigned order;       /* falls along every forward edge */
    unsigned entry_count; /* of forward edges into it */
    Block *loop;          /* the header of the loop around it; for a header, of the next one out */
    bool is_header;
    bool is_adopted;  /* by the loop that it follows */
    Block *only_exit; /* of a header: where the loop's exits lead, while they agree */
    bool has_many_exits;
};

/* Lists of arrivals are sorted by falling order of their targets. */
typedef struct Arrival {
    Block *target;
    unsigned edge_count;
    IrValue *taken;
    Scalars values; /* for the target's phis */
    struct Arrival *next;
} Arrival;

typedef struct Loop {
    Block *header;
    ARRAY(Arrival *) breaks;
} Loop;

typedef struct Structurizer {
    Bridge *bridge;
    IrBuilder *builder;
    Map blocks;
    Block end;
    ARRAY(Block *) postorder;
    unsigned depth;
} Structurizer;

/* The graph */

static Block *find_block(Structurizer *s, LLVMBasicBlockRef llvm) {
    Block *block = map_get(&s->blocks, (uintptr_t)llvm);
    if (!block) {
        block = ARENA_NEW(s->bridge->arena, Block);
        block->llvm = llvm;
        map_put(&s->blocks, (uintptr_t)llvm, block);
    }
    return block;
}

static void find_successors(Structurizer *s, Block *block) {
    LLVMValueRef terminator = LLVMGetBasicBlockTerminator(block->llvm);
    unsigned count = LLVMGetNumSuccessors(terminator);
    if (count && !LLVMIsABranchInst(terminator))
        bridge_reject(s->bridge, terminator, "this kind of jump");
    block->successors[0] = &s->end;
    for (unsigned i = 0; i < count; i++)
        block->successors[i] = find_block(s, LLVMGetSuccessor(terminator, i));
    block->successor_count = count == 2 && block->successors[0] != block->successors[1] ? 2 : 1;
}

static void order_blocks(Structurizer *s, Block *entry) {
    Arena *arena = s->bridge->arena;
    ARRAY(Block *) stack = {0};
    find_successors(s, entry);
    ARRAY_PUSH(arena, &stack, entry);
    while (stack.count) {
        Block *block = ARRAY_LAST(&stack);
        if (block->successors_visited == block->successor_count) {
            ARRAY_PUSH(arena, &s->postorder, ARRAY_POP(&stack));
            block->order = s->postorder.count;
            continue;
        }
        Block *next = block->successors[block->successor_count - ++block->successors_visited];
        ARRAY_PUSH(arena, &next->predecessors, block);
        if (next->llvm && !next->successor_count) {
            find_successors(s, next);
            ARRAY_PUSH(arena, &stack, next);
        }
    }
}

/* Claims every block from which a back edge is reached. Inner loops are already known. */
static void find_loop(Structurizer *s, Block *header) {
    Arena *arena = s->bridge->arena;
    ARRAY(Block *) work = {0};
    for (unsigned i = 0; i < header->predecessors.count; i++) {
        Block *predecessor = header->predecessors.items[i];
        if (predecessor->order > header->order)
            header->entry_count++;
        else
            ARRAY_PUSH(arena, &work, predecessor);
    }
    header->is_header = work.count > 0;
    while (work.count) {
        Block *block = ARRAY_POP(&work);
        while (block->loop)
            block = block->loop;
        if (block == header)
            continue;
        if (block->order > header->order)
            arena_fail(arena, "the control flow is irreducible");
        block->loop = header;
        for (unsigned i = 0; i < block->predecessors.count; i++)
            ARRAY_PUSH(arena, &work, block->predecessors.items[i]);
    }
}

static Block *innermost_loop(Block *block) {
    return block->is_header ? block : block->loop;
}

static bool leaves_loop(const Block *target, const Block *header) {
    return header && target != header && target->loop != header;
}

static void note_exits(Block *block) {
    Block *header = innermost_loop(block);
    for (unsigned i = 0; i < block->successor_count; i++) {
        Block *target = block->successors[i];
        if (!leaves_loop(target, header))
            continue;
        header->has_many_exits |= header->only_exit && header->only_exit != target;
        header->only_exit = target;
    }
}

static bool is_short_and_plain(const Block *block) {
    unsigned count = 0;
    for (LLVMValueRef inst = LLVMGetFirstInstruction(block->llvm); inst;
         inst = LLVMGetNextInstruction(inst)) {
        count += !LLVMIsAPHINode(inst);
        if (count > MAX_ADOPTED_INSTRUCTIONS ||
            (LLVMIsACallInst(inst) && !LLVMIsAIntrinsicInst(inst)))
            return false;
    }
    return true;
}

/* Moves the code before a `break` back into its loop, which saves a flag that would tell the exits
 * apart. Its values stay loop-closed because the block dominates no other. */
static void adopt_exit_block(Block *block) {
    if (block->predecessors.count != 1 || block->successor_count != 1 ||
        block->successors[0]->entry_count < 2)
        return;
    Block *header = innermost_loop(block->predecessors.items[0]);
    if (leaves_loop(block, header) && header->has_many_exits && is_short_and_plain(block)) {
        block->loop = header;
        block->is_adopted = true;
    }
}

/* Arrivals */

static Arrival *new_arrival(Structurizer *s, Block *target, unsigned value_count) {
    Arrival *arrival = ARENA_NEW(s->bridge->arena, Arrival);
    arrival->target = target;
    arrival->values = bridge_new_scalars(s->bridge, value_count);
    return arrival;
}

static LLVMValueRef as_phi(LLVMValueRef instruction) {
    return instruction ? LLVMIsAPHINode(instruction) : NULL;
}

static LLVMValueRef first_phi(const Block *block) {
    return block->llvm ? as_phi(LLVMGetFirstInstruction(block->llvm)) : NULL;
}

static Arrival *follow_edge(Structurizer *s, const Block *from, Block *to, IrValue *taken) {
    ARRAY(IrValue *) values = {0};
    for (LLVMValueRef phi = first_phi(to); phi; phi = as_phi(LLVMGetNextInstruction(phi))) {
        unsigned edge = 0;
        while (LLVMGetIncomingBlock(phi, edge) != from->llvm)
            edge++;
        Scalars scalars = bridge_input(s->bridge, phi, LLVMGetIncomingValue(phi, edge));
        for (unsigned i = 0; i < scalars.count; i++)
            ARRAY_PUSH(s->bridge->arena, &values, scalars.items[i]);
    }
    Arrival *arrival = ARENA_NEW(s->bridge->arena, Arrival);
    *arrival = (Arrival){to, 1, taken, {values.items, values.count}, NULL};
    return arrival;
}

static void insert_arrival(Arrival **list, Arrival *arrival) {
    while (*list && (*list)->target->order > arrival->target->order)
        list = &(*list)->next;
    arrival->next = *list;
    *list = arrival;
}

static Arrival *remove_arrival(Arrival **link) {
    Arrival *arrival = *link;
    *link = arrival->next;
    arrival->next = NULL;
    return arrival;
}

/* Joins the arrivals for `target` from the front of `count` lists, one for each way in. */
static Arrival *merge_target(Structurizer *s, Arrival **lists, unsigned count,
                             const Arrival *model) {
    IrFunction *function = s->bridge->function;
    Arrival *merged = new_arrival(s, model->target, model->values.count);
    IrValue **args = ARENA_ARRAY(s->bridge->arena, IrValue *, count);
    for (unsigned v = 0; v < model->values.count; v++) {
        IrValue *undef = ir_undef(function, model->values.items[v]->type);
        for (unsigned i = 0; i < count; i++)
            args[i] =
                lists[i] && lists[i]->target == model->target ? lists[i]->values.items[v] : undef;
        merged->values.items[v] = ir_build_phi(s->builder, args, count);
    }
    for (unsigned i = 0; i < count; i++) {
        args[i] = ir_constant(function, IR_BOOL, false);
        if (lists[i] && lists[i]->target == model->target) {
            args[i] = lists[i]->taken;
            merged->edge_count += lists[i]->edge_count;
            lists[i] = lists[i]->next;
        }
    }
    merged->taken = ir_build_phi(s->builder, args, count);
    return merged;
}

static Arrival *merge_arrivals(Structurizer *s, Arrival **lists, unsigned count) {
    Arrival *merged = NULL;
    for (Arrival **end = &merged;; end = &(*end)->next) {
        const Arrival *first = NULL;
        for (unsigned i = 0; i < count; i++)
            if (lists[i] && (!first || lists[i]->target->order > first->target->order))
                first = lists[i];
        if (!first)
            return merged;
        *end = merge_target(s, lists, count, first);
    }
}

/* Placing blocks */

static Arrival *place_arrivals(Structurizer *s, Arrival *list, Loop *loop);

static void note_line(Structurizer *s, LLVMValueRef instruction) {
    unsigned line = LLVMGetDebugLocLine(instruction);
    if (line)
        s->builder->line = line;
}

/* Returns the edges that leave the block. */
static Arrival *translate_block(Structurizer *s, Block *block, IrValue **phi_values) {
    Bridge *bridge = s->bridge;
    LLVMValueRef terminator = LLVMGetBasicBlockTerminator(block->llvm);
    for (LLVMValueRef inst = LLVMGetFirstInstruction(block->llvm); inst != terminator;
         inst = LLVMGetNextInstruction(inst)) {
        Scalars scalars = {phi_values, 0};
        if (LLVMIsAPHINode(inst)) {
            scalars.count = bridge_shape(bridge, LLVMTypeOf(inst))->count;
            phi_values += scalars.count;
        } else {
            note_line(s, inst);
            scalars = bridge_translate_operation(bridge, inst, LLVMGetInstructionOpcode(inst));
        }
        bridge_bind(bridge, inst, scalars);
    }
    note_line(s, terminator);
    if (block->successor_count == 1)
        return follow_edge(s, block, block->successors[0],
                           ir_constant(bridge->function, IR_BOOL, true));
    IrValue *condition = bridge_scalars(bridge, LLVMGetCondition(terminator)).items[0];
    Arrival *list = follow_edge(s, block, block->successors[0], condition);
    insert_arrival(&list,
                   follow_edge(s, block, block->successors[1], ir_not(s->builder, condition)));
    return list;
}

static Arrival *place_loop(Structurizer *s, const Arrival *entry) {
    Loop loop = {.header = entry->target};
    Scalars phis = bridge_new_scalars(s->bridge, entry->values.count);
    ir_build_marker(s->builder, IR_LOOP, NULL);
    for (unsigned i = 0; i < phis.count; i++)
        phis.items[i] = ir_build_loop_phi(s->builder, entry->values.items[i]);
    Arrival *again = place_arrivals(s, translate_block(s, loop.header, phis.items), &loop);
    for (unsigned i = 0; again && i < phis.count; i++)
        phis.items[i]->args[1] = again->values.items[i];
    ir_build_marker(s->builder, IR_ENDLOOP, NULL);
    return merge_arrivals(s, loop.breaks.items, loop.breaks.count);
}

/* Needs no flag when every lane is bound for the same block. */
static void settle(Structurizer *s, Arrival *list) {
    if (list && !list->next)
        list->taken = ir_constant(s->bridge->function, IR_BOOL, true);
}

static Arrival *place_breaks(Structurizer *s, Arrival *list, Loop *loop) {
    settle(s, list);
    for (Arrival **link = &list; *link;) {
        if (!leaves_loop((*link)->target, loop->header)) {
            link = &(*link)->next;
            continue;
        }
        Arrival *leaving = remove_arrival(link);
        ir_build_marker(s->builder, IR_BREAK, leaving->taken);
        ARRAY_PUSH(s->bridge->arena, &loop->breaks, leaving);
        settle(s, leaving);
        settle(s, list);
    }
    return list;
}

/* A block that ends in a break goes first, so that the others need not nest in an else. */
static Arrival *take_ready(Arrival **list, const Loop *loop) {
    Arrival **best = NULL;
    for (Arrival **link = list; *link; link = &(*link)->next) {
        const Block *target = (*link)->target;
        bool ready = target != loop->header && (*link)->edge_count == target->entry_count;
        if (ready && (!best || target->is_adopted))
            best = link;
    }
    return best ? remove_arrival(best) : NULL;
}

static Arrival *place_if(Structurizer *s, Arrival *chosen, Arrival *others, Loop *loop) {
    ir_build_marker(s->builder, IR_IF, chosen->taken);
    Arrival *arms[2] = {place_arrivals(s, chosen, loop), NULL};
    ir_build_marker(s->builder, IR_ELSE, NULL);
    if (arms[0])
        arms[1] = place_arrivals(s, others, loop);
    ir_build_marker(s->builder, IR_ENDIF, NULL);
    return arms[0] ? merge_arrivals(s, arms, 2) : others;
}

/* Places all that it can, and returns the arrivals that must wait for other edges. */
static Arrival *place_arrivals(Structurizer *s, Arrival *list, Loop *loop) {
    if (++s->depth > MAX_NESTING)
        arena_fail(s->bridge->arena, "control flow is nested more than %d deep", MAX_NESTING);
    for (;;) {
        list = place_breaks(s, list, loop);
        Arrival *ready = take_ready(&list, loop);
        if (!ready)
            break;
        if (list)
            list = place_if(s, ready, list, loop);
        else if (ready->target->is_header)
            list = place_loop(s, ready);
        else
            list = translate_block(s, ready->target, ready->values.items);
    }
    s->depth--;
    return list;
}

void bridge_translate_body(Bridge *bridge) {
    Structurizer s = {bridge, &bridge->builder, .blocks = {.arena = bridge->arena}};
    Block *entry = find_block(&s, LLVMGetEntryBasicBlock(bridge->kernel));
    order_blocks(&s, entry);
    for (unsigned i = 0; i < s.postorder.count; i++)
        find_loop(&s, s.postorder.items[i]);
    for (unsigned i = 0; i < s.postorder.count; i++)
        note_exits(s.postorder.items[i]);
    for (unsigned i = 0; i < s.postorder.count; i++)
        adopt_exit_block(s.postorder.items[i]);
    place_arrivals(&s, new_arrival(&s, entry, 0), &(Loop){0});
}
