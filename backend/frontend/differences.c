/* Clang subtracts a generic pointer and a named one without converting either. In local and private
 * memory they count from different places, so the named one is made generic here. This comes before
 * any pass, which could give that shape to a program's own arithmetic on integers. */
#include "backend/frontend/frontend.h"

static LLVMValueRef pointer_of(LLVMValueRef difference, unsigned side) {
    LLVMValueRef integer = LLVMGetOperand(difference, side);
    return walk_has_opcode(integer, LLVMPtrToInt) ? LLVMGetOperand(integer, 0) : NULL;
}

static bool needs_cast(LLVMValueRef difference, unsigned side) {
    LLVMValueRef own = pointer_of(difference, side), other = pointer_of(difference, !side);
    return own && other && generic_is_pointer(other) && walk_is_pointer(own) &&
           (walk_space(own) == SPACE_LOCAL || walk_space(own) == SPACE_PRIVATE);
}

/* The value itself, or a constant within it; NULL if there is none. */
static LLVMValueRef find_mixed_difference(LLVMValueRef value) {
    if (walk_has_opcode(value, LLVMSub) && (needs_cast(value, 0) || needs_cast(value, 1)))
        return value;
    LLVMValueRef found = NULL;
    for (int i = 0; !found && i < LLVMGetNumOperands(value); i++)
        if (LLVMIsAConstantExpr(LLVMGetOperand(value, i)))
            found = find_mixed_difference(LLVMGetOperand(value, i));
    return found;
}

static void convert_named_side(Unit *unit, LLVMValueRef difference) {
    unsigned side = needs_cast(difference, 1);
    LLVMValueRef sides[] = {LLVMGetOperand(difference, 0), LLVMGetOperand(difference, 1)};
    LLVMValueRef generic = generic_cast(unit, pointer_of(difference, side), SPACE_GENERIC);
    sides[side] = LLVMBuildPtrToInt(unit->builder, generic, LLVMTypeOf(difference), "");
    if (LLVMIsAInstruction(difference))
        LLVMSetOperand(difference, side, sides[side]);
    else
        LLVMReplaceAllUsesWith(difference, LLVMBuildSub(unit->builder, sides[0], sides[1], ""));
}

void differences_match_spaces(Unit *unit, LLVMModuleRef module) {
    FOR_EACH_FUNCTION (function, module) {
        FOR_EACH_INSTRUCTION (instruction, function) {
            for (LLVMValueRef mixed; (mixed = find_mixed_difference(instruction));) {
                unit_build_before(unit, instruction);
                convert_named_side(unit, mixed);
            }
        }
    }
}
