/* No message changes 64 bits of local memory at once. Such an atomic operation becomes a load and a
 * store under a lock in local memory, as in Intel's compiler. Its address picks one of several. */
#include "backend/frontend/attributes.h"
#include "backend/frontend/clang.h"
#include "backend/frontend/frontend.h"
#include "backend/ir/ir.h"

enum { LOCK_COUNT = 16, CELL_BITS = 64 };

static bool needs_lock(LLVMValueRef atomic) {
    if (!LLVMIsAAtomicRMWInst(atomic) && !LLVMIsAAtomicCmpXchgInst(atomic))
        return false;
    LLVMTypeRef type = LLVMTypeOf(LLVMGetOperand(atomic, 1));
    return walk_space(LLVMGetOperand(atomic, 0)) == SPACE_LOCAL &&
           LLVMGetTypeKind(type) == LLVMIntegerTypeKind && LLVMGetIntTypeWidth(type) == CELL_BITS;
}

static void synchronize(const Unit *unit, const char *op, unsigned fences) {
    LLVMValueRef argument = unit_int(unit, fences);
    LLVMValueRef call =
        unit_call_named(unit, op, LLVMVoidTypeInContext(unit->context), &argument, 1);
    attributes_add(walk_callee(call), "convergent");
}

/* Local memory begins with whatever the last group left, so the kernel first opens the locks. */
static LLVMValueRef make_locks(const Unit *unit, LLVMValueRef function) {
    LLVMTypeRef type = LLVMVectorType(LLVMInt32TypeInContext(unit->context), LOCK_COUNT);
    LLVMValueRef locks =
        LLVMAddGlobalInAddressSpace(LLVMGetGlobalParent(function), type, "locks", SPACE_LOCAL);
    LLVMSetInitializer(locks, LLVMGetUndef(type));
    LLVMSetLinkage(locks, LLVMInternalLinkage);
    LLVMSetAlignment(locks, sizeof(uint32_t));
    unit_build_before(unit, walk_first_instruction(function));
    LLVMSetAlignment(LLVMBuildStore(unit->builder, LLVMConstNull(type), locks), sizeof(uint32_t));
    synchronize(unit, "__cruller_barrier", IR_FENCE_LOCAL);
    return locks;
}

static LLVMValueRef lock_of(const Unit *unit, LLVMValueRef locks, LLVMValueRef cell) {
    LLVMBuilderRef builder = unit->builder;
    LLVMTypeRef word = LLVMInt32TypeInContext(unit->context);
    LLVMValueRef address = LLVMBuildPtrToInt(builder, cell, word, "");
    LLVMValueRef number = LLVMBuildLShr(builder, address, unit_int(unit, 3), "");
    LLVMValueRef index = LLVMBuildAnd(builder, number, unit_int(unit, LOCK_COUNT - 1), "");
    return LLVMBuildInBoundsGEP2(builder, word, locks, &index, 1, "");
}

static LLVMValueRef swap(const Unit *unit, LLVMValueRef lock, unsigned value) {
    return LLVMBuildAtomicRMW(unit->builder, LLVMAtomicRMWBinOpXchg, lock, unit_int(unit, value),
                              LLVMAtomicOrderingSequentiallyConsistent, false);
}

/* The lanes of a thread run in step, so the one that has the lock must give it back within the
 * same turn of the loop. The convergent call where the lanes meet keeps LLVM from changing that. */
static void put_under_lock(const Unit *unit, LLVMValueRef atomic, LLVMValueRef locks) {
    LLVMBuilderRef builder = unit->builder;
    unit_build_before(unit, atomic);
    LLVMValueRef lock = lock_of(unit, locks, LLVMGetOperand(atomic, 0));
    LLVMBasicBlockRef before = LLVMGetInstructionParent(atomic), locked = clang_split_block(atomic);
    LLVMBasicBlockRef after = clang_split_block(LLVMGetNextInstruction(atomic));
    LLVMBasicBlockRef attempt = LLVMInsertBasicBlockInContext(unit->context, locked, "");
    LLVMBasicBlockRef meeting = LLVMInsertBasicBlockInContext(unit->context, after, "");
    LLVMPositionBuilderAtEnd(builder, before);
    LLVMBuildBr(builder, attempt);

    LLVMPositionBuilderAtEnd(builder, attempt);
    LLVMValueRef has_lock = LLVMBuildIsNull(builder, swap(unit, lock, 1), "");
    LLVMBuildCondBr(builder, has_lock, locked, meeting);

    LLVMPositionBuilderBefore(builder, atomic);
    synchronize(unit, "__cruller_fence", IR_FENCE_LOCAL);
    LLVMPositionBuilderAtEnd(builder, locked);
    synchronize(unit, "__cruller_fence", IR_FENCE_LOCAL);
    swap(unit, lock, 0);
    LLVMBuildBr(builder, meeting);

    LLVMPositionBuilderAtEnd(builder, meeting);
    LLVMValueRef result = LLVMBuildPhi(builder, LLVMTypeOf(atomic), "");
    LLVMReplaceAllUsesWith(atomic, result);
    LLVMAddIncoming(result, (LLVMValueRef[]){LLVMConstNull(LLVMTypeOf(atomic)), atomic},
                    (LLVMBasicBlockRef[]){attempt, locked}, 2);
    synchronize(unit, "__cruller_fence", 0);
    LLVMBuildCondBr(builder, has_lock, after, attempt);
    clang_lower_atomic(atomic);
}

void locks_guard_atomics(Unit *unit, LLVMValueRef function) {
    ARRAY(LLVMValueRef) atomics = {0};
    FOR_EACH_INSTRUCTION (instruction, function)
        if (needs_lock(instruction))
            ARRAY_PUSH(unit->arena, &atomics, instruction);
    LLVMValueRef locks = atomics.count ? make_locks(unit, function) : NULL;
    while (atomics.count)
        put_under_lock(unit, ARRAY_POP(&atomics), locks);
}
