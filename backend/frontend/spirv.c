/* Makes the translator's version of a SPIR-V module into what Clang would have made of its source,
 * build options included. */
#include "backend/frontend/attributes.h"
#include "backend/frontend/clang.h"
#include "backend/frontend/frontend.h"
#include "backend/frontend/mangling.h"
#include "backend/frontend/reader.h"

#include <stdio.h>
#include <string.h>

static const char *list_features(Arena *arena, const GenTarget *target) {
    Text text = {.arena = arena};
    for (const LanguageFeature *feature = language_features; feature->name; feature++)
        if (!feature->needs_fp64 || target->has_fp64)
            text_printf(&text, " %s ", feature->name);
    return text_string(&text);
}

static void rename_function(LLVMValueRef function, const char *name) {
    LLVMSetValueName2(function, name, strlen(name));
}

/* The translator passes images, samplers and events as pointers. Under Clang's name, such a
 * declaration would clash with that of an object that came from source. */
static void mark_handle_functions(Arena *arena, LLVMModuleRef module) {
    FOR_EACH_FUNCTION (function, module) {
        Overload overload;
        const char *name = walk_name(function);
        bool has_handle = mangling_split(name, &overload) && strstr(overload.parameters, "ocl_");
        if (!LLVMIsDeclaration(function) || (!has_handle && strcmp(name, SAMPLER_INITIALIZER) != 0))
            continue;
        Text marked = {.arena = arena};
        text_printf(&marked, "%s" HANDLES_AS_POINTERS, name);
        rename_function(function, text_string(&marked));
    }
}

static void add_string_attribute(LLVMValueRef function, const char *name, const char *value) {
    LLVMAddAttributeAtIndex(function, LLVMAttributeFunctionIndex,
                            LLVMCreateStringAttribute(LLVMGetTypeContext(LLVMTypeOf(function)),
                                                      name, strlen(name), value, strlen(value)));
}

static void apply_options(LLVMValueRef function, const Options *options) {
    static const char *const ATTRIBUTES[] = {ARGUMENT_INFO_ATTRIBUTE, ROUNDED_MATH_ATTRIBUTE};
    add_string_attribute(function, "denormal-fp-math-f32", "preserve-sign,preserve-sign");
    if (options_have(options, UNIFORM_GROUPS_ARGUMENT))
        add_string_attribute(function, "uniform-work-group-size", "true");
    for (size_t i = 0; i < COUNT_OF(ATTRIBUTES); i++)
        if (options_have(options, ATTRIBUTES[i]))
            add_string_attribute(function, ATTRIBUTES[i], "");
}

static LLVMFastMathFlags permitted_math(const Options *options) {
    if (options_have(options, UNSAFE_MATH_ARGUMENT))
        return LLVMFastMathAll;
    return (options_have(options, CONTRACT_ARGUMENT) ? LLVMFastMathAllowContract : 0) |
           (options_have(options, NO_SIGNED_ZEROS_ARGUMENT) ? LLVMFastMathNoSignedZeros : 0);
}

static void call_fmod(Unit *unit, LLVMValueRef remainder) {
    LLVMTypeRef type = LLVMTypeOf(remainder);
    LLVMTypeKind kind = LLVMGetTypeKind(walk_element_type(type));
    const char *letter = kind == LLVMHalfTypeKind ? "Dh" : kind == LLVMFloatTypeKind ? "f" : "d";
    char name[MANGLING_NAME_SIZE];
    if (walk_is_vector(type))
        snprintf(name, sizeof name, "_Z4fmodDv%u_%sS_", LLVMGetVectorSize(type), letter);
    else
        snprintf(name, sizeof name, "_Z4fmod%s%s", letter, letter);
    LLVMValueRef operands[] = {LLVMGetOperand(remainder, 0), LLVMGetOperand(remainder, 1)};
    unit_build_before(unit, remainder);
    unit_replace(remainder, unit_call_named(unit, name, type, operands, COUNT_OF(operands)));
}

/* The work-item function, such as get_global_id, whose three answers a vector holds; or NULL. */
static LLVMValueRef work_item_function(LLVMValueRef vector) {
    LLVMValueRef function = NULL;
    for (unsigned dimension = 3; dimension--; vector = LLVMGetOperand(vector, 0)) {
        if (!LLVMIsAInsertElementInst(vector))
            return NULL;
        LLVMValueRef answer = LLVMGetOperand(vector, 1), lane = LLVMGetOperand(vector, 2);
        LLVMValueRef callee = walk_callee(answer);
        if (!callee || (function && callee != function) || LLVMGetNumArgOperands(answer) != 1 ||
            LLVMGetOperand(answer, 0) != lane || !LLVMIsAConstantInt(lane) ||
            LLVMConstIntGetZExtValue(lane) != dimension)
            return NULL;
        function = callee;
    }
    Overload overload;
    bool is_builtin = LLVMIsDeclaration(function) &&
                      mangling_split(walk_name(function), &overload) &&
                      walk_starts_with(overload.name, "get_");
    return is_builtin ? function : NULL;
}

/* OpenCL C defines such a function for any dimension, but compilers just index the vector. */
static void ask_for_dimension(const Unit *unit, LLVMValueRef extraction) {
    LLVMValueRef function = work_item_function(LLVMGetOperand(extraction, 0));
    LLVMValueRef dimension = LLVMGetOperand(extraction, 1);
    if (!function || LLVMTypeOf(dimension) != LLVMTypeOf(LLVMGetParam(function, 0)))
        return;
    unit_build_before(unit, extraction);
    unit_replace(extraction, unit_call(unit, function, &dimension));
}

/* Only a variable of the first block can come to live in registers. */
static void move_to_entry(const Unit *unit, LLVMValueRef function, LLVMValueRef variable) {
    if (LLVMGetInstructionParent(variable) == LLVMGetEntryBasicBlock(function))
        return;
    LLVMInstructionRemoveFromParent(variable);
    unit_build_before(unit, walk_first_instruction(function));
    LLVMInsertIntoBuilder(unit->builder, variable);
}

static void adapt_instruction(Unit *unit, LLVMValueRef function, LLVMValueRef instruction,
                              LLVMFastMathFlags permitted) {
    /* As for source, math is never taken to be finite: see options.c. */
    if (LLVMCanValueUseFastMathFlags(instruction))
        clang_replace_math_flags(instruction, (LLVMGetFastMathFlags(instruction) | permitted) &
                                                  ~(LLVMFastMathNoNaNs | LLVMFastMathNoInfs));
    if (LLVMGetInstructionOpcode(instruction) == LLVMFRem)
        call_fmod(unit, instruction);
    else if (LLVMIsAExtractElementInst(instruction))
        ask_for_dimension(unit, instruction);
    else if (LLVMIsAAllocaInst(instruction) && LLVMIsConstant(LLVMGetOperand(instruction, 0)))
        move_to_entry(unit, function, instruction);
}

/* A private pointer can only stand for a struct that the host passes by value. */
static void check_parameters(Arena *arena, LLVMValueRef kernel) {
    for (unsigned i = 0; i < LLVMCountParams(kernel); i++) {
        LLVMValueRef parameter = LLVMGetParam(kernel, i);
        bool is_private = walk_is_pointer(parameter) && walk_space(parameter) == SPACE_PRIVATE;
        if (is_private != (attributes_get(kernel, i + 1, "byval") != NULL))
            arena_fail(arena, "the host cannot give parameter %u of kernel '%s'", i,
                       walk_name(kernel));
    }
}

/* LLVM's linker would drop it unless an earlier object asks for it. */
static void keep_for_later_objects(LLVMValueRef global) {
    if (LLVMGetLinkage(global) == LLVMLinkOnceODRLinkage)
        LLVMSetLinkage(global, LLVMWeakODRLinkage);
}

LLVMModuleRef spirv_import(Unit *unit, const GenTarget *target, const CompilerJob *job,
                           const Options *options) {
    Bytes bitcode = reader_translate(unit->arena, job, list_features(unit->arena, target));
    LLVMModuleRef module = unit_read_verified(unit, bitcode);
    aggregates_bound(unit, module);
    mark_handle_functions(unit->arena, module);
    FOR_EACH_GLOBAL (global, module) {
        keep_for_later_objects(global);
        if (walk_space(global) == SPACE_CONSTANT)
            LLVMSetGlobalConstant(global, true);
    }
    LLVMFastMathFlags permitted = permitted_math(options);
    FOR_EACH_FUNCTION (function, module) {
        keep_for_later_objects(function);
        if (walk_is_kernel(function))
            check_parameters(unit->arena, function);
        if (!LLVMIsDeclaration(function))
            apply_options(function, options);
        FOR_EACH_INSTRUCTION (instruction, function)
            adapt_instruction(unit, function, instruction, permitted);
    }
    return module;
}
