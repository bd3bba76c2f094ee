/* Images, samplers and events have types of their own in the built-ins, and are pointers in a
 * module that came from SPIR-V. */
#include "backend/frontend/attributes.h"
#include "backend/frontend/frontend.h"

#include <string.h>

#define CONVERSION "__resource_from_pointer."

static bool is_handle(LLVMTypeRef type) {
    return LLVMGetTypeKind(type) == LLVMTargetExtTypeKind;
}

/* An event holds nothing, since a copy is complete after the barrier that waits for it. */
static bool is_event(LLVMTypeRef type) {
    return is_handle(type) && strcmp(LLVMGetTargetExtTypeName(type), "spirv.Event") == 0;
}

bool handles_convertible(LLVMTypeRef from, LLVMTypeRef to) {
    return (LLVMGetTypeKind(from) == LLVMPointerTypeKind && is_handle(to)) ||
           (is_event(from) && LLVMGetTypeKind(to) == LLVMPointerTypeKind);
}

LLVMValueRef handles_convert(Unit *unit, LLVMValueRef value, LLVMTypeRef type) {
    if (is_event(type) || is_event(LLVMTypeOf(value)))
        return LLVMConstNull(type);
    Text name = {.arena = unit->arena};
    text_printf(&name, CONVERSION "%u.%s", walk_space(value), LLVMGetTargetExtTypeName(type));
    for (unsigned i = 0; i < LLVMGetTargetExtTypeNumIntParams(type); i++)
        text_printf(&name, ".%u", LLVMGetTargetExtTypeIntParam(type, i));
    LLVMValueRef handle = unit_call_named(unit, text_string(&name), type, &value, 1);
    attributes_set_pure(walk_callee(handle));
    return handle;
}

LLVMValueRef handles_origin(LLVMValueRef handle) {
    LLVMValueRef callee = walk_callee(handle);
    return callee && walk_starts_with(walk_name(callee), CONVERSION) ? LLVMGetOperand(handle, 0)
                                                                     : handle;
}
