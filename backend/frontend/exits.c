/* Keeps a sub-group function that stands before a `break` or a `return` inside its loop.
 *
 * Such code cannot reach the next turn, so in the graph it comes after the loop, where lanes that
 * left in different turns would meet in it. Clang still lays it out between the loop's own blocks.
 * A way back to the loop's head, which no lane takes, makes it part of the loop for good. */
#include "backend/frontend/clang.h"
#include "backend/frontend/frontend.h"
#include "backend/support/array.h"
#include "backend/support/map.h"

#include <string.h>

typedef struct Block {
    LLVMBasicBlockRef llvm;
    unsigned place;        /* in the function */
    unsigned first_source; /* the first place that jumps here; likewise the last */
    unsigned last_source;
    const struct Block *repeats; /* the head of the last loop that it was found to lead back to */
} Block;

typedef struct Layout {
    ARRAY(Block) blocks;
    Map by_llvm;
} Layout;

static Block *successor(const Layout *layout, const Block *block, unsigned index) {
    LLVMValueRef jump = LLVMGetBasicBlockTerminator(block->llvm);
    return index < LLVMGetNumSuccessors(jump)
               ? map_get(&layout->by_llvm, (uintptr_t)LLVMGetSuccessor(jump, index))
               : NULL;
}

static Layout read_layout(Arena *arena, LLVMValueRef function) {
    Layout layout = {.by_llvm = {.arena = arena}};
    for (LLVMBasicBlockRef llvm = LLVMGetFirstBasicBlock(function); llvm;
         llvm = LLVMGetNextBasicBlock(llvm)) {
        Block block = {llvm, layout.blocks.count, .first_source = UINT32_MAX};
        ARRAY_PUSH(arena, &layout.blocks, block);
    }
    Block *end = layout.blocks.items + layout.blocks.count;
    for (Block *block = layout.blocks.items; block < end; block++)
        map_put(&layout.by_llvm, (uintptr_t)block->llvm, block);
    for (Block *block = layout.blocks.items, *next; block < end; block++) {
        for (unsigned i = 0; (next = successor(&layout, block, i)); i++) {
            next->first_source =
                next->first_source < block->place ? next->first_source : block->place;
            next->last_source = block->place;
        }
    }
    return layout;
}

/* A function of the program may call one. */
static bool may_see_lanes(const Block *block) {
    for (LLVMValueRef instruction = LLVMGetFirstInstruction(block->llvm); instruction;
         instruction = LLVMGetNextInstruction(instruction)) {
        LLVMValueRef callee = walk_callee(instruction);
        if (callee && (!LLVMIsDeclaration(callee) || (strstr(walk_name(callee), "sub_group_") &&
                                                      !strstr(walk_name(callee), "get_"))))
            return true;
    }
    return false;
}

/* Marks the blocks up to `last` from which the head can be reached again. */
static void find_repeating(const Layout *layout, Block *head, Block *last) {
    head->repeats = head;
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (Block *block = last, *next; block > head; block--) {
            for (unsigned i = 0; block->repeats != head && (next = successor(layout, block, i));
                 i++) {
                has_changed |= next->repeats == head;
                block->repeats = next->repeats == head ? head : block->repeats;
            }
        }
    }
}

static void add_way_back(Unit *unit, const Block *block, const Block *head, const Block *exit) {
    LLVMValueRef jump = LLVMGetBasicBlockTerminator(block->llvm);
    LLVMTypeRef truth = LLVMInt1TypeInContext(unit->context);
    unit_build_before(unit, jump);
    LLVMValueRef never = unit_call_named(unit, "__cruller_any_lane", truth,
                                         (LLVMValueRef[]){LLVMConstNull(truth)}, 1);
    LLVMBuildCondBr(unit->builder, never, head->llvm, exit->llvm);
    LLVMInstructionEraseFromParent(jump);
    for (LLVMValueRef phi = LLVMGetFirstInstruction(head->llvm); LLVMIsAPHINode(phi);
         phi = LLVMGetNextInstruction(phi))
        LLVMAddIncoming(phi, &phi, (LLVMBasicBlockRef[]){block->llvm}, 1);
}

/* A loop that can be entered past its head is left as it is. */
static void hold_exits(Unit *unit, const Layout *layout, Block *head) {
    Block *last = &layout->blocks.items[head->last_source];
    bool is_plain = true, is_needed = false;
    find_repeating(layout, head, last);
    for (const Block *block = head + 1; block <= last; block++) {
        is_plain &= block->first_source >= head->place && block->last_source <= last->place;
        is_needed |= block->repeats != head && may_see_lanes(block);
    }
    for (const Block *block = head + 1; is_plain && is_needed && block <= last; block++) {
        const Block *exit = successor(layout, block, 0);
        if (block->repeats != head && exit && !successor(layout, block, 1) &&
            LLVMIsABranchInst(LLVMGetBasicBlockTerminator(block->llvm)) &&
            (exit > last || exit < head))
            add_way_back(unit, block, head, exit);
    }
}

/* Clang leaves a function's only `return` where it stands, which may be within a loop. */
static void return_from_end(Unit *unit, LLVMValueRef function) {
    LLVMBasicBlockRef last = LLVMGetLastBasicBlock(function);
    for (LLVMBasicBlockRef block = LLVMGetFirstBasicBlock(function); block != last;
         block = LLVMGetNextBasicBlock(block)) {
        LLVMValueRef end = LLVMGetBasicBlockTerminator(block);
        if (!LLVMIsAReturnInst(end))
            continue;
        unit_build_before(unit, end);
        LLVMBasicBlockRef exit = clang_split_block(end);
        LLVMMoveBasicBlockAfter(exit, last);
        LLVMPositionBuilderAtEnd(unit->builder, block);
        LLVMBuildBr(unit->builder, exit);
    }
}

void exits_hold_in_loops(Unit *unit, LLVMModuleRef module) {
    bool has_sub_groups = false;
    FOR_EACH_FUNCTION (function, module)
        has_sub_groups |= LLVMIsDeclaration(function) && strstr(walk_name(function), "sub_group_");
    FOR_EACH_FUNCTION (function, module) {
        if (!has_sub_groups || LLVMIsDeclaration(function))
            continue;
        return_from_end(unit, function);
        Layout layout = read_layout(unit->arena, function);
        for (unsigned place = layout.blocks.count; place-- > 0;) /* inner loops first */
            if (layout.blocks.items[place].last_source > place)
                hold_exits(unit, &layout, &layout.blocks.items[place]);
    }
}
