/* Turns memcpy, memmove and memset into calls of loops, which are made to fit their address spaces
 * and alignment. */
#include "backend/frontend/attributes.h"
#include "backend/frontend/frontend.h"

#include <llvm-c/DebugInfo.h>
#include <string.h>

static uint64_t alignment_of(LLVMValueRef call, unsigned operand) {
    unsigned kind = LLVMGetEnumAttributeKindForName("align", strlen("align"));
    LLVMAttributeRef alignment = LLVMGetCallSiteEnumAttribute(call, operand + 1, kind);
    return alignment ? LLVMGetEnumAttributeValue(alignment) : 1;
}

/* The bytes that one round of the loop moves: 16, 4 or 1. */
static unsigned step_size(LLVMValueRef call) {
    LLVMValueRef size = LLVMGetOperand(call, 2);
    if (!LLVMIsAConstantInt(size) || alignment_of(call, 0) < 4 ||
        (!LLVMIsAMemSetInst(call) && alignment_of(call, 1) < 4))
        return 1;
    uint64_t bytes = LLVMConstIntGetZExtValue(size);
    return bytes % 16 == 0 ? 16 : bytes % 4 == 0 ? 4 : 1;
}

static LLVMValueRef offset_by(const Unit *unit, LLVMValueRef pointer, LLVMValueRef offset) {
    return LLVMBuildGEP2(unit->builder, LLVMInt8TypeInContext(unit->context), pointer, &offset, 1,
                         "");
}

/* A move to a higher address runs from the end. */
static LLVMValueRef directed_offset(const Unit *unit, LLVMValueRef loop, LLVMValueRef done,
                                    LLVMValueRef done_after) {
    LLVMBuilderRef builder = unit->builder;
    LLVMValueRef to = LLVMGetParam(loop, 0), from = LLVMGetParam(loop, 1);
    if (LLVMTypeOf(to) != LLVMTypeOf(from))
        return done;
    return LLVMBuildSelect(builder, LLVMBuildICmp(builder, LLVMIntUGT, to, from, ""),
                           LLVMBuildSub(builder, LLVMGetParam(loop, 2), done_after, ""), done, "");
}

/* One step is the same intrinsic on a size that the bridge takes. */
static void build_step(Unit *unit, LLVMValueRef call, LLVMValueRef loop, LLVMValueRef offset,
                       LLVMValueRef step) {
    LLVMValueRef piece = LLVMInstructionClone(call), source = LLVMGetParam(loop, 1);
    LLVMSetOperand(piece, 0, offset_by(unit, LLVMGetParam(loop, 0), offset));
    LLVMSetOperand(piece, 1, LLVMIsAMemSetInst(call) ? source : offset_by(unit, source, offset));
    LLVMSetOperand(piece, 2, step);
    LLVMInsertIntoBuilder(unit->builder, piece);
    LLVMInstructionSetDebugLoc(piece, NULL);
    unsigned reach = LLVMGetEnumAttributeKindForName("dereferenceable", strlen("dereferenceable"));
    for (unsigned operand = 0; operand < (LLVMIsAMemSetInst(call) ? 1U : 2U); operand++) {
        LLVMSetInstrParamAlignment(piece, operand + 1, step_size(call) == 1 ? 1 : 4);
        LLVMRemoveCallSiteEnumAttribute(piece, operand + 1, reach);
    }
}

static void build_loop(Unit *unit, LLVMValueRef call, LLVMValueRef loop) {
    LLVMBuilderRef builder = unit->builder;
    LLVMBasicBlockRef entry = LLVMAppendBasicBlockInContext(unit->context, loop, ""),
                      body = LLVMAppendBasicBlockInContext(unit->context, loop, ""),
                      end = LLVMAppendBasicBlockInContext(unit->context, loop, "");
    LLVMValueRef size = LLVMGetParam(loop, 2), zero = LLVMConstNull(LLVMTypeOf(size));
    LLVMValueRef step = LLVMConstInt(LLVMTypeOf(size), step_size(call), false);
    LLVMSetCurrentDebugLocation2(builder, NULL);
    LLVMPositionBuilderAtEnd(builder, entry);
    LLVMBuildCondBr(builder, LLVMBuildIsNull(builder, size, ""), end, body);

    LLVMPositionBuilderAtEnd(builder, body);
    LLVMValueRef done = LLVMBuildPhi(builder, LLVMTypeOf(size), "");
    LLVMValueRef done_after = LLVMBuildAdd(builder, done, step, "");
    LLVMAddIncoming(done, (LLVMValueRef[]){zero, done_after}, (LLVMBasicBlockRef[]){entry, body},
                    2);
    build_step(unit, call, loop,
               LLVMIsAMemMoveInst(call) ? directed_offset(unit, loop, done, done_after) : done,
               step);
    LLVMBuildCondBr(builder, LLVMBuildICmp(builder, LLVMIntULT, done_after, size, ""), body, end);

    LLVMPositionBuilderAtEnd(builder, end);
    LLVMBuildRetVoid(builder);
}

void memory_expand(Unit *unit, LLVMValueRef call) {
    LLVMValueRef operands[3];
    LLVMTypeRef types[COUNT_OF(operands)];
    for (unsigned i = 0; i < COUNT_OF(operands); i++) {
        operands[i] = LLVMGetOperand(call, i);
        types[i] = LLVMTypeOf(operands[i]);
    }
    LLVMValueRef loop =
        LLVMAddFunction(LLVMGetGlobalParent(walk_callee(call)), "memory.loop",
                        LLVMFunctionType(LLVMTypeOf(call), types, COUNT_OF(types), false));
    LLVMSetLinkage(loop, LLVMInternalLinkage);
    attributes_add(loop, "alwaysinline");
    build_loop(unit, call, loop);
    unit_build_before(unit, call);
    unit_call(unit, loop, operands);
    LLVMInstructionEraseFromParent(call);
}
