/* Ways through an LLVM module, and small questions about what is found there. */
#include "backend/frontend/walk.h"

#include <string.h>

static LLVMValueRef first_of_block(LLVMBasicBlockRef block) {
    return block ? LLVMGetFirstInstruction(block) : NULL;
}

LLVMValueRef walk_first_instruction(LLVMValueRef function) {
    return first_of_block(LLVMGetFirstBasicBlock(function));
}

LLVMValueRef walk_next_instruction(LLVMValueRef instruction) {
    LLVMValueRef next = LLVMGetNextInstruction(instruction);
    return next ? next
                : first_of_block(LLVMGetNextBasicBlock(LLVMGetInstructionParent(instruction)));
}

unsigned walk_count_instructions(LLVMValueRef function) {
    unsigned count = 0;
    FOR_EACH_INSTRUCTION (instruction, function)
        count++;
    return count;
}

const char *walk_name(LLVMValueRef value) {
    size_t length;
    return LLVMGetValueName2(value, &length);
}

bool walk_starts_with(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

LLVMValueRef walk_callee(LLVMValueRef value) {
    return LLVMIsACallInst(value) ? LLVMIsAFunction(LLVMGetCalledValue(value)) : NULL;
}

bool walk_is_vector(LLVMTypeRef type) {
    return LLVMGetTypeKind(type) == LLVMVectorTypeKind;
}

LLVMTypeRef walk_element_type(LLVMTypeRef type) {
    return walk_is_vector(type) ? LLVMGetElementType(type) : type;
}

bool walk_is_pointer(LLVMValueRef value) {
    return LLVMGetTypeKind(LLVMTypeOf(value)) == LLVMPointerTypeKind;
}

unsigned walk_space(LLVMValueRef pointer) {
    return LLVMGetPointerAddressSpace(LLVMTypeOf(pointer));
}

bool walk_derives_pointer(LLVMValueRef user) {
    return LLVMIsAGetElementPtrInst(user) || LLVMIsAPHINode(user) || LLVMIsASelectInst(user) ||
           LLVMIsAFreezeInst(user);
}

bool walk_is_kernel(LLVMValueRef function) {
    return LLVMGetFunctionCallConv(function) == LLVMSPIRKERNELCallConv &&
           !LLVMIsDeclaration(function);
}

bool walk_has_opcode(LLVMValueRef value, LLVMOpcode opcode) {
    return LLVMIsAInstruction(value)
               ? LLVMGetInstructionOpcode(value) == opcode
               : LLVMIsAConstantExpr(value) && LLVMGetConstOpcode(value) == opcode;
}
