/* The width of a module's pointers. No address lies above 4 GiB, so with either width an index has
 * 32 bits, and so has size_t in the library of built-ins. */
#include "backend/frontend/frontend.h"
#include "backend/frontend/mangling.h"

#include <llvm-c/Target.h>
#include <stdio.h>
#include <string.h>

/* All their parameters of the type ulong are sizes. */
static const char *const TAKE_SIZES[] = {"vload", "vstore", "async_work_group", "prefetch"};

unsigned pointers_bits(LLVMModuleRef module) {
    return 8 * LLVMPointerSize(LLVMGetModuleDataLayout(module));
}

/* A mask must be as wide as an index, so it cannot stay when that changes. */
static void subtract_masked_bits(Unit *unit, LLVMValueRef call) {
    LLVMBuilderRef builder = unit->builder;
    LLVMValueRef pointer = LLVMGetOperand(call, 0), mask = LLVMGetOperand(call, 1);
    unit_build_before(unit, call);
    LLVMValueRef bits = LLVMBuildPtrToInt(builder, pointer, LLVMTypeOf(mask), "");
    LLVMValueRef offset = LLVMBuildSub(builder, LLVMBuildAnd(builder, bits, mask, ""), bits, "");
    unit_replace(call, LLVMBuildGEP2(builder, LLVMInt8TypeInContext(unit->context), pointer,
                                     &offset, 1, ""));
}

void pointers_narrow_indices(Unit *unit, LLVMModuleRef module) {
    FOR_EACH_FUNCTION (function, module)
        while (walk_starts_with(walk_name(function), "llvm.ptrmask.") &&
               LLVMGetIntrinsicID(function) && LLVMGetFirstUse(function))
            subtract_masked_bits(unit, LLVMGetUser(LLVMGetFirstUse(function)));
    Text layout = {.arena = unit->arena};
    text_printf(&layout, "%s%s", LLVMGetDataLayoutStr(module),
                pointers_bits(module) == 64 ? "-p:64:64:64:32" : "");
    LLVMSetDataLayout(module, text_string(&layout));
}

static void choose_library_name(const char *declared, char name[MANGLING_NAME_SIZE]) {
    Overload overload;
    snprintf(name, MANGLING_NAME_SIZE, "%s", declared);
    if (!mangling_split(declared, &overload))
        return;
    char *mark = strstr(overload.parameters, HANDLES_AS_POINTERS);
    if (mark)
        *mark = '\0';
    for (size_t i = 0; i < COUNT_OF(TAKE_SIZES); i++)
        if (walk_starts_with(overload.name, TAKE_SIZES[i]))
            mangling_replace_parameters(&overload, 'm', 'j');
    mangling_join("", &overload, name);
}

static bool is_convertible(LLVMTypeRef from, LLVMTypeRef to) {
    return from == to || handles_convertible(from, to) ||
           (LLVMGetTypeKind(from) == LLVMIntegerTypeKind &&
            LLVMGetTypeKind(to) == LLVMIntegerTypeKind);
}

static LLVMTypeRef result_type(LLVMValueRef function) {
    return LLVMGetReturnType(LLVMGlobalGetValueType(function));
}

/* A program may declare anything. */
static bool needs_conversions(LLVMValueRef declared, LLVMValueRef builtin) {
    bool fits = (LLVMGlobalGetValueType(declared) != LLVMGlobalGetValueType(builtin) ||
                 strstr(walk_name(declared), HANDLES_AS_POINTERS)) &&
                LLVMCountParams(declared) == LLVMCountParams(builtin) &&
                is_convertible(result_type(builtin), result_type(declared));
    for (unsigned i = 0; fits && i < LLVMCountParams(declared); i++)
        fits = is_convertible(LLVMTypeOf(LLVMGetParam(declared, i)),
                              LLVMTypeOf(LLVMGetParam(builtin, i)));
    return fits;
}

static LLVMValueRef convert(Unit *unit, LLVMValueRef value, LLVMTypeRef type) {
    if (handles_convertible(LLVMTypeOf(value), type))
        return handles_convert(unit, value, type);
    return LLVMTypeOf(value) == type ? value
                                     : LLVMBuildIntCast2(unit->builder, value, type, false, "");
}

static void define_by_builtin(Unit *unit, LLVMValueRef function, LLVMValueRef builtin) {
    /* One that differs only in its result has the built-in's own name. */
    LLVMSetValueName2(function, "sized", strlen("sized"));
    LLVMSetLinkage(function, LLVMInternalLinkage);
    LLVMValueRef callee = unit_declare(LLVMGetGlobalParent(function), walk_name(builtin),
                                       LLVMGlobalGetValueType(builtin));
    LLVMPositionBuilderAtEnd(unit->builder,
                             LLVMAppendBasicBlockInContext(unit->context, function, ""));
    LLVMSetCurrentDebugLocation2(unit->builder, NULL);
    LLVMValueRef *arguments = ARENA_ARRAY(unit->arena, LLVMValueRef, LLVMCountParams(function));
    for (unsigned i = 0; i < LLVMCountParams(function); i++)
        arguments[i] =
            convert(unit, LLVMGetParam(function, i), LLVMTypeOf(LLVMGetParam(callee, i)));
    LLVMValueRef result = unit_call(unit, callee, arguments);
    if (LLVMGetTypeKind(result_type(function)) == LLVMVoidTypeKind)
        LLVMBuildRetVoid(unit->builder);
    else
        LLVMBuildRet(unit->builder, convert(unit, result, result_type(function)));
}

void pointers_fit_builtins(Unit *unit, LLVMModuleRef module, Library *library) {
    FOR_EACH_FUNCTION (function, module) {
        char name[MANGLING_NAME_SIZE];
        if (!LLVMIsDeclaration(function) || !LLVMGetFirstUse(function))
            continue;
        choose_library_name(walk_name(function), name);
        LLVMValueRef builtin = library_find(library, name);
        if (builtin && needs_conversions(function, builtin))
            define_by_builtin(unit, function, builtin);
    }
}
