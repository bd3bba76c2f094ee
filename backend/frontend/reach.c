/* Looks for a pointer that comes from memory or from a number. A launch of such a kernel must have
 * every shared allocation in the GPU's address space. */
#include "backend/frontend/reach.h"

#include "backend/frontend/frontend.h"
#include "backend/frontend/walk.h"

static bool holds_far_pointer(LLVMTypeRef type) {
    switch (LLVMGetTypeKind(type)) {
    case LLVMPointerTypeKind:
        return LLVMGetPointerAddressSpace(type) != SPACE_PRIVATE &&
               LLVMGetPointerAddressSpace(type) != SPACE_LOCAL;
    case LLVMVectorTypeKind:
    case LLVMArrayTypeKind:
        return holds_far_pointer(LLVMGetElementType(type));
    case LLVMStructTypeKind:
        for (unsigned i = 0; i < LLVMCountStructElementTypes(type); i++)
            if (holds_far_pointer(LLVMStructGetTypeAtIndex(type, i)))
                return true;
        return false;
    default:
        return false;
    }
}

/* Of an instruction or a constant expression. An offset from null is a number too. */
static bool conjures_pointer(LLVMValueRef value) {
    LLVMOpcode opcode =
        LLVMIsAInstruction(value) ? LLVMGetInstructionOpcode(value) : LLVMGetConstOpcode(value);
    bool is_source = opcode == LLVMLoad || opcode == LLVMIntToPtr || opcode == LLVMAtomicRMW ||
                     opcode == LLVMAtomicCmpXchg ||
                     (opcode == LLVMGetElementPtr && LLVMIsNull(LLVMGetOperand(value, 0)));
    if (is_source && holds_far_pointer(LLVMTypeOf(value)))
        return true;
    for (int i = 0; i < LLVMGetNumOperands(value); i++)
        if (LLVMIsAConstantExpr(LLVMGetOperand(value, i)) &&
            conjures_pointer(LLVMGetOperand(value, i)))
            return true;
    return false;
}

bool reach_follows_pointers(LLVMValueRef function) {
    FOR_EACH_INSTRUCTION (instruction, function) {
        if (conjures_pointer(instruction))
            return true;
    }
    return false;
}
