/* Turns calls of the overloads that the library leaves out into calls of those that it has: it has
 * C11's atomic functions only for generic pointers, and all others only for the named spaces. */
#include "backend/frontend/frontend.h"
#include "backend/frontend/mangling.h"

#include <stdio.h>
#include <string.h>

enum { MEMORY_ORDER_SEQ_CST = 5, MAX_ATOMIC_PARAMETERS = 5 };

static const struct {
    const char *prefix;
    SpaceSet spaces;
} TAKE_POINTERS[] = {
    {"vload", SPACES_ALL},  {"vstore", SPACES_ALL},   {"fract", SPACES_ALL},
    {"frexp", SPACES_ALL},  {"lgamma_r", SPACES_ALL}, {"modf", SPACES_ALL},
    {"remquo", SPACES_ALL}, {"sincos", SPACES_ALL},   {"atom", SPACES_GLOBAL | SPACES_LOCAL},
};

/* atomic_load_explicit on an atomic_int, with any orders and scope, is __c11_load_i. */
static LLVMValueRef find_atomic(Library *library, const Overload *overload) {
    static const char PREFIX[] = "atomic_", QUALIFIER[] = "U7_Atomic";
    const char *type = strstr(overload->parameters, QUALIFIER);
    if (!type || !walk_starts_with(overload->name, PREFIX))
        return NULL;
    type += strlen(QUALIFIER);
    const char *operation = overload->name + strlen(PREFIX);
    const char *end = strstr(operation, "_explicit");
    char name[MANGLING_NAME_SIZE];
    snprintf(name, sizeof name, "__c11_%.*s_%.*s",
             (int)(end ? (size_t)(end - operation) : strlen(operation)), operation,
             *type == 'D' ? 2 : 1, type);
    return library_find(library, name);
}

/* The library takes no scope, since the widest costs no more. A program may declare anything, and
 * a call that does not fit is left to be reported. */
static void call_atomic(const Unit *unit, LLVMValueRef call, LLVMValueRef atomic) {
    LLVMTypeRef type = LLVMGlobalGetValueType(atomic);
    LLVMValueRef arguments[MAX_ATOMIC_PARAMETERS];
    unsigned count = LLVMCountParams(atomic);
    bool fits = LLVMTypeOf(call) == LLVMGetReturnType(type);
    unit_build_before(unit, call);
    for (unsigned i = 0; fits && i < count; i++) {
        arguments[i] = i < LLVMGetNumArgOperands(call) ? LLVMGetOperand(call, i)
                                                       : unit_int(unit, MEMORY_ORDER_SEQ_CST);
        if (walk_is_pointer(arguments[i]))
            arguments[i] = generic_cast(unit, arguments[i], SPACE_GENERIC);
        fits = LLVMTypeOf(arguments[i]) == LLVMTypeOf(LLVMGetParam(atomic, i));
    }
    if (fits)
        unit_replace(call,
                     unit_call_named(unit, walk_name(atomic), LLVMTypeOf(call), arguments, count));
}

static void call_named_spaces(const Unit *unit, LLVMValueRef call, SpaceSet spaces) {
    for (unsigned i = 0; i < LLVMGetNumArgOperands(call); i++) {
        LLVMValueRef pointer = LLVMGetOperand(call, i);
        if (generic_is_pointer(pointer)) {
            SpaceSet known = generic_cast_from(pointer) & spaces;
            generic_dispatch(unit, call, i, known ? known : spaces);
            return;
        }
    }
}

static SpaceSet spaces_of_overloads(const Overload *overload) {
    if (strstr(overload->parameters, GENERIC_MANGLING) && !strstr(overload->parameters, "_Atomic"))
        for (size_t i = 0; i < COUNT_OF(TAKE_POINTERS); i++)
            if (walk_starts_with(overload->name, TAKE_POINTERS[i].prefix))
                return TAKE_POINTERS[i].spaces;
    return 0;
}

void overloads_redirect(Unit *unit, LLVMModuleRef module, Library *library) {
    FOR_EACH_FUNCTION (function, module) {
        Overload overload;
        if (!LLVMIsDeclaration(function) || !mangling_split(walk_name(function), &overload))
            continue;
        LLVMValueRef atomic = find_atomic(library, &overload);
        SpaceSet spaces = spaces_of_overloads(&overload);
        LLVMUseRef next = atomic || spaces ? LLVMGetFirstUse(function) : NULL;
        while (next) {
            LLVMValueRef call = LLVMGetUser(next);
            next = LLVMGetNextUse(next);
            if (walk_callee(call) == function && atomic)
                call_atomic(unit, call, atomic);
            else if (walk_callee(call) == function)
                call_named_spaces(unit, call, spaces);
        }
    }
}
