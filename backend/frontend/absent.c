/* Refuses the features of OpenCL C 2.0 that no device offers. Clang's 2.0 always has them. */
#include "backend/frontend/frontend.h"
#include "backend/frontend/mangling.h"

#include <string.h>

#define PIPES "pipes, which are"
#define ENQUEUE "enqueueing from the device, which is"

/* The starts of the names of built-in functions, and of the types of kernels' arguments. */
static const struct {
    const char *prefix, *feature;
} ABSENT[] = {
    {"spirv.Pipe", PIPES},
    {"spirv.ReserveId", PIPES},
    {"read_pipe", PIPES},
    {"write_pipe", PIPES},
    {"reserve_", PIPES},
    {"commit_", PIPES},
    {"work_group_reserve_", PIPES},
    {"work_group_commit_", PIPES},
    {"sub_group_reserve_", PIPES},
    {"sub_group_commit_", PIPES},
    {"get_pipe_", PIPES},
    {"is_valid_reserve_id", PIPES},
    {"spirv.Queue", ENQUEUE},
    {"spirv.DeviceEvent", ENQUEUE},
    {"enqueue_", ENQUEUE},
    {"get_default_queue", ENQUEUE},
    {"get_kernel_", ENQUEUE},
    {"ndrange_", ENQUEUE},
    {"retain_event", ENQUEUE},
    {"release_event", ENQUEUE},
    {"create_user_event", ENQUEUE},
    {"is_valid_event", ENQUEUE},
    {"set_user_event_status", ENQUEUE},
    {"capture_event_profiling_info", ENQUEUE},
};

static void check_name(Arena *arena, LLVMValueRef user, const char *name) {
    for (size_t i = 0; i < COUNT_OF(ABSENT); i++)
        if (walk_starts_with(name, ABSENT[i].prefix))
            arena_fail(arena, "'%s' uses %s not supported", calls_source_name(arena, user),
                       ABSENT[i].feature);
}

/* Clang's own built-ins have two underscores before their names, and the others are overloaded. */
static void check_callee(Arena *arena, LLVMValueRef function) {
    LLVMValueRef call = LLVMIsACallInst(LLVMGetUser(LLVMGetFirstUse(function)));
    if (!call)
        return;
    LLVMValueRef caller = LLVMGetBasicBlockParent(LLVMGetInstructionParent(call));
    Overload overload;
    if (mangling_split(walk_name(function), &overload))
        check_name(arena, caller, overload.name);
    else if (walk_starts_with(walk_name(function), "__"))
        check_name(arena, caller, walk_name(function) + strlen("__"));
}

void absent_explain(Text *log) {
    static const char *const COMPLAINTS[] = {"undeclared identifier 'enqueue_",
                                             "undeclared identifier 'get_default_queue'",
                                             "unknown type name 'queue_t'"};
    for (size_t i = 0; i < COUNT_OF(COMPLAINTS); i++) {
        if (strstr(text_string(log), COMPLAINTS[i])) {
            text_printf(log, "note: the program uses " ENQUEUE " not supported\n");
            return;
        }
    }
}

void absent_check(Unit *unit, LLVMModuleRef module) {
    FOR_EACH_FUNCTION (function, module) {
        if (LLVMIsDeclaration(function) && LLVMGetFirstUse(function))
            check_callee(unit->arena, function);
        for (unsigned i = 0; walk_is_kernel(function) && i < LLVMCountParams(function); i++) {
            LLVMTypeRef type = LLVMTypeOf(LLVMGetParam(function, i));
            if (LLVMGetTypeKind(type) == LLVMTargetExtTypeKind)
                check_name(unit->arena, function, LLVMGetTargetExtTypeName(type));
        }
    }
}
