/* SPIR-V moves whole arrays as values, which LLVM would take apart element by element, and its
 * types have no bound. Clang copies memory instead, and refuses a type that is too large. */
#include "backend/frontend/attributes.h"
#include "backend/frontend/frontend.h"
#include "backend/frontend/limits.h"
#include "backend/support/map.h"

#include <llvm-c/Target.h>

enum { SMALL_VALUE_ELEMENTS = 64 };

typedef struct Survey {
    Unit *unit;
    LLVMModuleRef module;
    Map counts; /* by type */
} Survey;

/* Scalars and vectors. The count stops growing just above the limit. */
static uint64_t count_elements(Survey *survey, LLVMTypeRef type) {
    LLVMTypeKind kind = LLVMGetTypeKind(type);
    if (kind != LLVMArrayTypeKind && kind != LLVMStructTypeKind)
        return 1;
    uint64_t *count = map_get(&survey->counts, (uintptr_t)type);
    if (count)
        return *count;
    count = ARENA_NEW(survey->unit->arena, uint64_t);
    map_put(&survey->counts, (uintptr_t)type, count);
    for (unsigned i = 0; kind == LLVMStructTypeKind && i < LLVMCountStructElementTypes(type); i++)
        *count += count_elements(survey, LLVMStructGetTypeAtIndex(type, i));
    if (kind == LLVMArrayTypeKind &&
        __builtin_mul_overflow(LLVMGetArrayLength2(type),
                               count_elements(survey, LLVMGetElementType(type)), count))
        *count = UINT64_MAX;
    *count = *count > LIMIT_VARIABLE_ELEMENTS ? LIMIT_VARIABLE_ELEMENTS + 1 : *count + !*count;
    return *count;
}

static void check_variable(Survey *survey, LLVMTypeRef type) {
    if (count_elements(survey, type) > LIMIT_VARIABLE_ELEMENTS || !LLVMTypeIsSized(type))
        arena_fail(survey->unit->arena,
                   "a variable has no size, or more than the limit of %d elements",
                   LIMIT_VARIABLE_ELEMENTS);
}

static void check_value(Survey *survey, LLVMValueRef value) {
    if (count_elements(survey, LLVMTypeOf(value)) > LIMIT_VALUE_ELEMENTS)
        arena_fail(survey->unit->arena, "a value has more than the limit of %d elements",
                   LIMIT_VALUE_ELEMENTS);
}

static LLVMValueRef keep_in_memory(const Survey *survey, LLVMValueRef constant) {
    LLVMValueRef variable =
        LLVMAddGlobalInAddressSpace(survey->module, LLVMTypeOf(constant), "", SPACE_CONSTANT);
    LLVMSetInitializer(variable, constant);
    LLVMSetGlobalConstant(variable, true);
    LLVMSetLinkage(variable, LLVMPrivateLinkage);
    return variable;
}

static void copy_in_memory(Survey *survey, LLVMValueRef store) {
    LLVMValueRef value = LLVMGetOperand(store, 0), to = LLVMGetOperand(store, 1);
    LLVMTypeRef type = LLVMTypeOf(value);
    bool moves =
        LLVMIsALoadInst(value) && LLVMGetNextInstruction(value) == store && !LLVMGetVolatile(value);
    if (count_elements(survey, type) <= SMALL_VALUE_ELEMENTS || LLVMGetVolatile(store) ||
        (!moves && !LLVMIsConstant(value)))
        return;
    check_variable(survey, type);
    const Unit *unit = survey->unit;
    LLVMTargetDataRef layout = LLVMGetModuleDataLayout(survey->module);
    LLVMValueRef size = LLVMConstInt(LLVMIntPtrTypeInContext(unit->context, layout),
                                     LLVMStoreSizeOfType(layout, type), false);
    unsigned alignment = LLVMGetAlignment(store);
    unit_build_before(unit, store);
    if (moves)
        LLVMBuildMemMove(unit->builder, to, alignment, LLVMGetOperand(value, 0),
                         LLVMGetAlignment(value), size);
    else if (LLVMIsNull(value))
        LLVMBuildMemSet(unit->builder, to, LLVMConstNull(LLVMInt8TypeInContext(unit->context)),
                        size, alignment);
    else
        LLVMBuildMemCpy(unit->builder, to, alignment, keep_in_memory(survey, value),
                        LLVMABIAlignmentOfType(layout, type), size);
    LLVMInstructionEraseFromParent(store);
    if (moves && !LLVMGetFirstUse(value))
        LLVMInstructionEraseFromParent(value);
}

static void check_function(Survey *survey, LLVMValueRef function) {
    for (unsigned i = 0; i < LLVMCountParams(function); i++) {
        check_value(survey, LLVMGetParam(function, i));
        LLVMAttributeRef by_value = attributes_get(function, i + 1, "byval");
        if (by_value)
            check_variable(survey, LLVMGetTypeAttributeValue(by_value));
    }
    FOR_EACH_INSTRUCTION (instruction, function) {
        if (LLVMIsAAllocaInst(instruction))
            check_variable(survey, LLVMGetAllocatedType(instruction));
        check_value(survey, instruction);
        for (int i = 0; i < LLVMGetNumOperands(instruction); i++)
            check_value(survey, LLVMGetOperand(instruction, i));
    }
}

void aggregates_bound(Unit *unit, LLVMModuleRef module) {
    Survey survey = {unit, module, {.arena = unit->arena}};
    FOR_EACH_GLOBAL (global, module)
        check_variable(&survey, LLVMGlobalGetValueType(global));
    FOR_EACH_FUNCTION (function, module) {
        FOR_EACH_INSTRUCTION (instruction, function)
            if (LLVMIsAStoreInst(instruction))
                copy_in_memory(&survey, instruction);
        check_function(&survey, function);
    }
}
