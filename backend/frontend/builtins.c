/* Links a program with the built-in functions. The library has only the scalar form of a function
 * that works element by element; its vector forms are made here, when a program calls them.
 *
 * A prefix marks another version of the function NAME:
 *     __lane_NAME              what an element of a vector gets, if not the same as a scalar
 *     __relaxed_NAME           for calls that fast-math options cover
 *     __rounded_NAME           for -cl-fp32-correctly-rounded-divide-sqrt
 *     __trusting_NAME          on parts with trusted_math, where Intel's driver has the same code
 *     __trusting_relaxed_NAME  the same, for calls that fast-math options cover */
#include "backend/frontend/attributes.h"
#include "backend/frontend/embedded.h"
#include "backend/frontend/frontend.h"
#include "backend/frontend/mangling.h"

#include <stdio.h>
#include <string.h>

typedef struct Linker {
    Unit *unit;
    const GenTarget *target;
    LLVMModuleRef module;
    Library *library;
} Linker;

static LLVMValueRef find_scalar(const Linker *linker, const char *prefix,
                                const Overload *overload) {
    char name[MANGLING_NAME_SIZE];
    Overload scalar = mangling_scalar(overload);
    mangling_join(prefix, &scalar, name);
    return library_find(linker->library, name);
}

static void choose_version(const Linker *linker, LLVMValueRef call, const char *prefix) {
    LLVMValueRef callee = walk_callee(call);
    Overload overload;
    if (!callee || !LLVMIsDeclaration(callee) || !mangling_split(walk_name(callee), &overload) ||
        !find_scalar(linker, prefix, &overload))
        return;
    char name[MANGLING_NAME_SIZE];
    mangling_join(prefix, &overload, name);
    LLVMSetOperand(call, LLVMGetNumOperands(call) - 1,
                   unit_declare(linker->module, name, LLVMGlobalGetValueType(callee)));
}

static void round_division(const Linker *linker, LLVMValueRef division) {
    LLVMTypeRef type = LLVMTypeOf(division);
    if (LLVMGetTypeKind(walk_element_type(type)) != LLVMFloatTypeKind)
        return;
    Overload overload = {"divide", "ff"};
    if (walk_is_vector(type))
        snprintf(overload.parameters, sizeof overload.parameters, "Dv%u_fS_",
                 LLVMGetVectorSize(type));
    char name[MANGLING_NAME_SIZE];
    mangling_join("__rounded_", &overload, name);
    LLVMValueRef operands[] = {LLVMGetOperand(division, 0), LLVMGetOperand(division, 1)};
    unit_build_before(linker->unit, division);
    unit_replace(division, unit_call_named(linker->unit, name, type, operands, 2));
}

/* The first version that exists wins, since it has no versions itself. */
static void choose_versions(const Linker *linker, LLVMValueRef function) {
    bool rounds = attributes_has_string(function, ROUNDED_MATH_ATTRIBUTE);
    bool trusts = linker->target->has_trusted_math;
    FOR_EACH_INSTRUCTION (instruction, function) {
        if (!LLVMCanValueUseFastMathFlags(instruction))
            continue;
        bool relaxes = LLVMGetFastMathFlags(instruction) & LLVMFastMathApproxFunc;
        if (trusts && relaxes)
            choose_version(linker, instruction, "__trusting_relaxed_");
        if (trusts)
            choose_version(linker, instruction, "__trusting_");
        if (relaxes)
            choose_version(linker, instruction, "__relaxed_");
        else if (rounds && LLVMGetInstructionOpcode(instruction) == LLVMFDiv)
            round_division(linker, instruction);
        else if (rounds)
            choose_version(linker, instruction, "__rounded_");
    }
}

/* A pointer is to a vector of the type of the scalar function's second result: see `pointee`. */
static LLVMValueRef lane_argument(const Unit *unit, LLVMValueRef parameter, LLVMTypeRef pointee,
                                  unsigned lane) {
    if (!walk_is_pointer(parameter))
        return unit_lane(unit, parameter, lane);
    LLVMValueRef index = unit_int(unit, lane);
    return LLVMBuildInBoundsGEP2(unit->builder, pointee, parameter, &index, 1, "");
}

/* Only the last parameter is ever a pointer: to ints, or to what the function returns. */
static LLVMTypeRef pointee(const Unit *unit, const Overload *overload, LLVMTypeRef result) {
    Overload scalar = mangling_scalar(overload);
    return scalar.parameters[strlen(scalar.parameters) - 1] == 'i'
               ? LLVMInt32TypeInContext(unit->context)
               : LLVMGetElementType(result);
}

/* Whether calling `scalar` for each lane makes `function`: a program may declare anything. */
static bool is_vector_form(LLVMValueRef function, LLVMValueRef scalar) {
    LLVMTypeRef result = LLVMGetReturnType(LLVMGlobalGetValueType(function));
    if (!walk_is_vector(result) || LLVMCountParams(function) != LLVMCountParams(scalar) ||
        LLVMGetElementType(result) != LLVMGetReturnType(LLVMGlobalGetValueType(scalar)))
        return false;
    for (unsigned i = 0; i < LLVMCountParams(function); i++)
        if (walk_element_type(LLVMTypeOf(LLVMGetParam(function, i))) !=
            LLVMTypeOf(LLVMGetParam(scalar, i)))
            return false;
    return true;
}

static void define_by_lanes(const Linker *linker, LLVMValueRef function, const Overload *overload) {
    Unit *unit = linker->unit;
    LLVMValueRef found = find_scalar(linker, "__lane_", overload);
    found = found ? found : find_scalar(linker, "", overload);
    if (!found || !is_vector_form(function, found))
        return;
    LLVMValueRef scalar =
        unit_declare(linker->module, walk_name(found), LLVMGlobalGetValueType(found));
    LLVMTypeRef type = LLVMGetReturnType(LLVMGlobalGetValueType(function));
    LLVMTypeRef pointee_type = pointee(unit, overload, type);
    LLVMValueRef *arguments = ARENA_ARRAY(unit->arena, LLVMValueRef, LLVMCountParams(function));

    LLVMPositionBuilderAtEnd(unit->builder,
                             LLVMAppendBasicBlockInContext(unit->context, function, ""));
    LLVMSetCurrentDebugLocation2(unit->builder, NULL);
    LLVMValueRef result = LLVMGetPoison(type);
    for (unsigned lane = 0; lane < LLVMGetVectorSize(type); lane++) {
        for (unsigned i = 0; i < LLVMCountParams(function); i++)
            arguments[i] = lane_argument(unit, LLVMGetParam(function, i), pointee_type, lane);
        result = LLVMBuildInsertElement(unit->builder, result, unit_call(unit, scalar, arguments),
                                        unit_int(unit, lane), "");
    }
    LLVMBuildRet(unit->builder, result);
    LLVMSetLinkage(function, LLVMInternalLinkage);
}

static bool is_missing(const Linker *linker, LLVMValueRef function) {
    return LLVMIsDeclaration(function) && LLVMGetFirstUse(function) &&
           !library_find(linker->library, walk_name(function));
}

static void link_library(const Linker *linker) {
    FOR_EACH_FUNCTION (function, linker->module) {
        Overload overload;
        if (is_missing(linker, function) && mangling_split(walk_name(function), &overload))
            define_by_lanes(linker, function, &overload);
    }
    pointers_fit_builtins(linker->unit, linker->module, linker->library);
    attributes_normalize(linker->module);
    library_link(linker->library, linker->module);
}

static bool misses_groups(const Linker *linker) {
    FOR_EACH_FUNCTION (function, linker->module)
        if (strstr(walk_name(function), "_group") && is_missing(linker, function))
            return true;
    return false;
}

void builtins_link(Unit *unit, const GenTarget *target, LLVMModuleRef module) {
    Linker linker = {unit, target, module, &(Library){unit, embedded_builtins()}};
    overloads_redirect(unit, module, linker.library);
    /* Few programs need to read the library of the functions of groups. */
    if (misses_groups(&linker))
        link_library(&(Linker){unit, target, module, &(Library){unit, embedded_group_builtins()}});
    FOR_EACH_FUNCTION (function, module)
        choose_versions(&linker, function);
    link_library(&linker);
}
