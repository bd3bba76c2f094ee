/* The attributes of functions, through which the front end steers LLVM's passes. */
#include "backend/frontend/attributes.h"

#include "backend/frontend/walk.h"

#include <string.h>

static unsigned kind_of(const char *name) {
    return LLVMGetEnumAttributeKindForName(name, strlen(name));
}

bool attributes_has_string(LLVMValueRef function, const char *name) {
    return LLVMGetStringAttributeAtIndex(function, LLVMAttributeFunctionIndex, name, strlen(name));
}

void attributes_add_at(LLVMValueRef function, unsigned index, const char *name) {
    LLVMContextRef context = LLVMGetTypeContext(LLVMTypeOf(function));
    LLVMAddAttributeAtIndex(function, index, LLVMCreateEnumAttribute(context, kind_of(name), 0));
}

void attributes_add(LLVMValueRef function, const char *name) {
    attributes_add_at(function, LLVMAttributeFunctionIndex, name);
}

LLVMAttributeRef attributes_get(LLVMValueRef function, unsigned index, const char *name) {
    return LLVMGetEnumAttributeAtIndex(function, index, kind_of(name));
}

void attributes_remove(LLVMValueRef function, unsigned index, const char *name) {
    LLVMRemoveEnumAttributeAtIndex(function, index, kind_of(name));
}

bool attributes_is_pure(LLVMValueRef function) {
    LLVMAttributeRef memory = attributes_get(function, LLVMAttributeFunctionIndex, "memory");
    return memory && LLVMGetEnumAttributeValue(memory) == 0;
}

void attributes_set_pure(LLVMValueRef function) {
    attributes_remove(function, LLVMAttributeFunctionIndex, "convergent");
    attributes_add(function, "memory"); /* with the value 0, which means none */
    attributes_add(function, "nounwind");
    attributes_add(function, "willreturn");
    if (LLVMIsDeclaration(function))
        attributes_add(function, "speculatable");
}

/* LLVM shares and hoists a convergent call that touches no memory, where one dominates another. */
void attributes_set_convergent(LLVMValueRef function, Reach reach) {
    /* As the attribute encodes them. Memory that no pointer reaches is always read and written. */
    enum { READ = 1, WRITTEN = 2, ELSEWHERE = (READ | WRITTEN) << 2 };
    unsigned arguments = reach == REACH_WRITES ? READ | WRITTEN : reach == REACH_READS ? READ : 0;
    LLVMContextRef context = LLVMGetTypeContext(LLVMTypeOf(function));
    attributes_remove(function, LLVMAttributeFunctionIndex, "speculatable");
    attributes_remove(function, LLVMAttributeFunctionIndex, "memory");
    attributes_add(function, "convergent");
    attributes_add(function, "nomerge");
    if (reach != REACH_ANYWHERE)
        LLVMAddAttributeAtIndex(
            function, LLVMAttributeFunctionIndex,
            LLVMCreateEnumAttribute(context, kind_of("memory"), ELSEWHERE | arguments));
    for (LLVMUseRef use = LLVMGetFirstUse(function); use; use = LLVMGetNextUse(use))
        if (LLVMIsACallInst(LLVMGetUser(use)))
            LLVMRemoveCallSiteEnumAttribute(LLVMGetUser(use), LLVMAttributeFunctionIndex,
                                            kind_of("memory"));
}

void attributes_defer(LLVMValueRef function) {
    attributes_remove(function, LLVMAttributeFunctionIndex, "alwaysinline");
    attributes_add(function, "noinline");
    attributes_add(function, "optnone");
}

/* A call is still convergent if its callee is. */
static void normalize_calls(LLVMValueRef function) {
    unsigned convergent = kind_of("convergent"), no_inline = kind_of("noinline");
    FOR_EACH_INSTRUCTION (instruction, function) {
        if (!LLVMIsACallInst(instruction))
            continue;
        LLVMValueRef callee = walk_callee(instruction);
        if (!callee || !walk_is_kernel(callee))
            LLVMSetInstructionCallConv(instruction, LLVMCCallConv);
        LLVMRemoveCallSiteEnumAttribute(instruction, LLVMAttributeFunctionIndex, convergent);
        LLVMRemoveCallSiteEnumAttribute(instruction, LLVMAttributeFunctionIndex, no_inline);
    }
}

void attributes_normalize(LLVMModuleRef module) {
    FOR_EACH_FUNCTION (function, module) {
        if (LLVMGetIntrinsicID(function))
            continue;
        normalize_calls(function);
        if (!walk_is_kernel(function))
            LLVMSetFunctionCallConv(function, LLVMCCallConv);
        if (attributes_is_pure(function))
            attributes_set_pure(function);
        if (!LLVMIsDeclaration(function)) {
            attributes_remove(function, LLVMAttributeFunctionIndex, "optnone");
            attributes_remove(function, LLVMAttributeFunctionIndex, "noinline");
            attributes_add(function, "alwaysinline");
        }
    }
}
