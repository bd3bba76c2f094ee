/* Replaces each operation for which the IR has no op by a call of the function in
 * builtins/expansions that is named after it and its type, such as __expand_sqrt_f64. */
#include "backend/bridge/bridge.h"
#include "backend/frontend/embedded.h"
#include "backend/frontend/frontend.h"

#include <stdio.h>
#include <string.h>

enum { NAME_SIZE = 128, MAX_OPERANDS = 3 };

static const char *type_name(LLVMTypeRef type) {
    switch (LLVMGetTypeKind(type)) {
    case LLVMHalfTypeKind:
        return "f16";
    case LLVMFloatTypeKind:
        return "f32";
    case LLVMDoubleTypeKind:
        return "f64";
    case LLVMIntegerTypeKind:
        return LLVMGetIntTypeWidth(type) == 64 ? "i64" : "other";
    default:
        return "other";
    }
}

static LLVMValueRef call_for_lane(Unit *unit, LLVMValueRef instruction, const char *name,
                                  unsigned lane) {
    LLVMValueRef operands[MAX_OPERANDS];
    LLVMOpcode opcode = division_opcode(instruction);
    unsigned count = LLVMGetNumOperands(instruction) - (LLVMIsACallInst(instruction) != NULL);
    for (unsigned i = 0; i < count; i++)
        operands[i] = unit_lane(unit, LLVMGetOperand(instruction, i), lane);
    if (opcode != LLVMCall && count == 2) {
        operands[2] =
            unit_int(unit, LLVMIsAConstantInt(operands[1]) || LLVMIsAConstantFP(operands[1]));
        count++;
    }
    return unit_call_named(unit, name, walk_element_type(LLVMTypeOf(instruction)), operands, count);
}

static void expand_by_lanes(Unit *unit, LLVMValueRef instruction, const char *name) {
    LLVMTypeRef type = LLVMTypeOf(instruction);
    unit_build_before(unit, instruction);
    if (!walk_is_vector(type)) {
        unit_replace(instruction, call_for_lane(unit, instruction, name, 0));
        return;
    }
    LLVMValueRef result = LLVMGetPoison(type);
    for (unsigned lane = 0; lane < LLVMGetVectorSize(type); lane++)
        result = LLVMBuildInsertElement(unit->builder, result,
                                        call_for_lane(unit, instruction, name, lane),
                                        unit_int(unit, lane), "");
    unit_replace(instruction, result);
}

/* The name of an intrinsic that the bridge lacks, without "llvm."; else NULL. */
static const char *missing_intrinsic(LLVMValueRef call) {
    LLVMValueRef callee = walk_callee(call);
    unsigned id = callee ? LLVMGetIntrinsicID(callee) : 0;
    if (!id || LLVMGetNumArgOperands(call) > MAX_OPERANDS)
        return NULL;
    size_t length;
    const char *name = LLVMIntrinsicGetName(id, &length);
    return bridge_has_intrinsic(name, call) ? NULL : name + strlen("llvm.");
}

static const char *missing_operation(LLVMValueRef instruction, LLVMTypeRef scalar) {
    bool is_long = strcmp(type_name(scalar), "i64") == 0;
    switch (division_opcode(instruction)) {
    case LLVMUDiv:
        return is_long ? "udiv" : NULL;
    case LLVMSDiv:
        return is_long ? "sdiv" : NULL;
    case LLVMURem:
        return is_long ? "urem" : NULL;
    case LLVMSRem:
        return is_long ? "srem" : NULL;
    case LLVMFDiv:
        return LLVMGetTypeKind(scalar) == LLVMDoubleTypeKind ? "fdiv" : NULL;
    case LLVMCall:
        return missing_intrinsic(instruction);
    default:
        return NULL;
    }
}

/* The bridge copies and fills a small constant size itself. Anything else becomes a loop. */
static bool is_long_memory_operation(LLVMValueRef instruction) {
    enum { BRIDGE_SIZE_LIMIT = 256 };
    if (!LLVMIsAMemIntrinsic(instruction))
        return false;
    LLVMValueRef size = LLVMGetOperand(instruction, 2);
    return !LLVMIsAConstantInt(size) || LLVMConstIntGetZExtValue(size) > BRIDGE_SIZE_LIMIT;
}

typedef struct Expander {
    Unit *unit;
    Library library;
    bool expanded;
} Expander;

/* What the library lacks too is left for the bridge to report. */
static void expand_instruction(Expander *expander, LLVMValueRef instruction) {
    if (!LLVMIsABinaryOperator(instruction) && !LLVMIsACallInst(instruction))
        return;
    LLVMTypeRef scalar = walk_element_type(LLVMTypeOf(LLVMGetOperand(instruction, 0)));
    const char *operation = missing_operation(instruction, scalar);
    if (!operation)
        return;
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "__expand_%s_%s", operation, type_name(scalar));
    if (library_find(&expander->library, name)) {
        expand_by_lanes(expander->unit, instruction, name);
        expander->expanded = true;
    }
}

bool expand_operations(Unit *unit, LLVMValueRef function) {
    Expander expander = {unit, {unit, embedded_expansions()}};
    ARRAY(LLVMValueRef) memory_operations = {0};
    FOR_EACH_INSTRUCTION (instruction, function) {
        if (is_long_memory_operation(instruction))
            ARRAY_PUSH(unit->arena, &memory_operations, instruction);
        else
            expand_instruction(&expander, instruction);
    }
    for (unsigned i = 0; i < memory_operations.count; i++)
        memory_expand(unit, memory_operations.items[i]);
    if (expander.expanded)
        library_link(&expander.library, LLVMGetGlobalParent(function));
    return expander.expanded || memory_operations.count;
}
