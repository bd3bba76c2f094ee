/* Checks that every kernel of a linked program can be inlined into one function. */
#include "backend/frontend/frontend.h"
#include "backend/frontend/limits.h"
#include "backend/frontend/mangling.h"
#include "backend/support/map.h"

#include <llvm-c/Target.h>
#include <string.h>

typedef struct Visit {
    bool is_done;
    uint64_t inlined_size; /* stops growing just above the limit */
} Visit;

const char *calls_source_name(Arena *arena, LLVMValueRef function) {
    /* From LLVM 21 on, a kernel's body is a function of its own. */
    static const char BODY_PREFIX[] = "__clang_ocl_kern_imp_";
    if (walk_starts_with(walk_name(function), BODY_PREFIX))
        return walk_name(function) + strlen(BODY_PREFIX);
    Overload overload;
    return mangling_split(walk_name(function), &overload)
               ? arena_string(arena, overload.name, strlen(overload.name))
               : walk_name(function);
}

/* Later steps give these their meaning. */
static bool is_intrinsic(LLVMValueRef function) {
    const char *name = walk_name(function);
    return LLVMGetIntrinsicID(function) || walk_starts_with(name, "__cruller_") ||
           strstr(name, "__resource_") || walk_starts_with(name, SAMPLER_INITIALIZER);
}

static uint64_t inlined_size(Map *visits, LLVMValueRef function);

static uint64_t size_of_call(Map *visits, LLVMValueRef caller, LLVMValueRef call) {
    Arena *arena = visits->arena;
    LLVMValueRef callee = walk_callee(call);
    if (!callee)
        arena_fail(arena, "'%s' has inline assembly or an indirect call, which are not supported",
                   calls_source_name(arena, caller));
    if (LLVMGetCalledFunctionType(call) != LLVMGlobalGetValueType(callee))
        arena_fail(arena, "'%s' calls '%s' with types other than those of its definition",
                   calls_source_name(arena, caller), calls_source_name(arena, callee));
    if (!LLVMIsDeclaration(callee))
        return inlined_size(visits, callee);
    if (!is_intrinsic(callee))
        arena_fail(arena, "'%s' calls the undefined function '%s'",
                   calls_source_name(arena, caller), calls_source_name(arena, callee));
    return 1;
}

static uint64_t inlined_size(Map *visits, LLVMValueRef function) {
    Visit *visit = map_get(visits, (uintptr_t)function);
    if (visit && !visit->is_done)
        arena_fail(visits->arena, "'%s' is recursive, which OpenCL C does not allow",
                   calls_source_name(visits->arena, function));
    if (visit)
        return visit->inlined_size;
    visit = ARENA_NEW(visits->arena, Visit);
    map_put(visits, (uintptr_t)function, visit);
    uint64_t size = 0;
    FOR_EACH_INSTRUCTION (instruction, function)
        size += LLVMIsACallInst(instruction) ? size_of_call(visits, function, instruction) : 1;
    visit->inlined_size = size > LIMIT_INLINED_INSTRUCTIONS ? LIMIT_INLINED_INSTRUCTIONS + 1 : size;
    visit->is_done = true;
    return visit->inlined_size;
}

static void check_variables(Arena *arena, LLVMModuleRef module) {
    FOR_EACH_GLOBAL (global, module) {
        if (LLVMIsDeclaration(global) && LLVMGetFirstUse(global))
            arena_fail(arena, "the variable '%s' is used but not defined", walk_name(global));
        if (LLVMIsGlobalConstant(global) && !LLVMIsDeclaration(global) &&
            LLVMABISizeOfType(LLVMGetModuleDataLayout(module), LLVMGlobalGetValueType(global)) >
                LIMIT_CONSTANT_BYTES)
            arena_fail(arena, "the constant '%s' is larger than the limit of %d MiB",
                       walk_name(global), LIMIT_CONSTANT_BYTES >> 20);
    }
}

void calls_check(Unit *unit, LLVMModuleRef module) {
    Map visits = {.arena = unit->arena};
    check_variables(unit->arena, module);
    FOR_EACH_FUNCTION (function, module)
        if (walk_is_kernel(function) &&
            inlined_size(&visits, function) > LIMIT_INLINED_INSTRUCTIONS)
            arena_fail(unit->arena,
                       "with its calls inlined, kernel '%s' is larger than the limit of %d "
                       "instructions",
                       walk_name(function), LIMIT_INLINED_INSTRUCTIONS);
}
