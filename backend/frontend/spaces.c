/* Refuses an access to memory that the GPU has no way to make. Clang's attribute address_space
 * gives a program any number. */
#include "backend/frontend/frontend.h"

static void check_access(Unit *unit, LLVMValueRef function, LLVMValueRef pointer, bool writes) {
    unsigned space = walk_space(pointer);
    if (space > SPACE_GENERIC)
        arena_fail(unit->arena,
                   "'%s' uses the address space %u, which is not private, global, constant, local "
                   "or generic",
                   walk_name(function), space);
    if (writes && space == SPACE_CONSTANT)
        arena_fail(unit->arena, "'%s' writes to constant memory", walk_name(function));
}

void spaces_check(Unit *unit, LLVMModuleRef module) {
    FOR_EACH_FUNCTION (function, module) {
        FOR_EACH_INSTRUCTION (access, function) {
            if (LLVMIsALoadInst(access))
                check_access(unit, function, LLVMGetOperand(access, 0), false);
            else if (LLVMIsAStoreInst(access))
                check_access(unit, function, LLVMGetOperand(access, 1), true);
            else if (LLVMIsAAtomicRMWInst(access) || LLVMIsAAtomicCmpXchgInst(access) ||
                     LLVMIsAMemIntrinsic(access))
                check_access(unit, function, LLVMGetOperand(access, 0), true);
            if (LLVMIsAMemCpyInst(access) || LLVMIsAMemMoveInst(access))
                check_access(unit, function, LLVMGetOperand(access, 1), false);
        }
    }
}
