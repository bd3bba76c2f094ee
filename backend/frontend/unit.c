/* One thread's LLVM context, and what the front end's steps commonly do in it. */
#include "backend/frontend/unit.h"

#include "backend/frontend/attributes.h"
#include "backend/frontend/clang.h"
#include "backend/frontend/pipeline.h"

#include <llvm-c/Analysis.h>
#include <llvm-c/BitReader.h>
#include <llvm-c/BitWriter.h>
#include <llvm-c/DebugInfo.h>
#include <llvm-c/Linker.h>
#include <stdio.h>
#include <string.h>

/* Without a handler LLVM prints its diagnostics, and exits after an error. */
static void keep_error(LLVMDiagnosticInfoRef diagnostic, void *context) {
    Unit *unit = context;
    if (LLVMGetDiagInfoSeverity(diagnostic) != LLVMDSError)
        return;
    char *description = LLVMGetDiagInfoDescription(diagnostic);
    snprintf(unit->error, sizeof unit->error, "%s", description);
    LLVMDisposeMessage(description);
}

typedef struct Session {
    Unit *unit;
    void (*work)(void *context);
    void *context;
    ClangEnding ending;
} Session;

static void open_and_work(void *context) {
    Session *session = context;
    Unit *unit = session->unit;
    unit->context = LLVMContextCreate();
    unit->builder = LLVMCreateBuilderInContext(unit->context);
    LLVMContextSetDiagnosticHandler(unit->context, keep_error, unit);
    LLVMContextSetDiscardValueNames(unit->context, true);
    session->work(session->context);
}

static void contain(void *context) {
    Session *session = context;
    Unit *unit = session->unit;
    session->ending = clang_contain(open_and_work, session, unit->error, sizeof unit->error);
    if (session->ending == CLANG_OUT_OF_MEMORY)
        arena_fail(unit->arena, "out of memory");
    if (session->ending == CLANG_FATAL_ERROR)
        arena_fail(unit->arena, "LLVM gave up: %s", unit->error);
}

bool unit_run(Unit *unit, Arena *arena, void (*work)(void *context), void *context) {
    Session session = {unit, work, context, CLANG_FINISHED};
    *unit = (Unit){.arena = arena};
    bool succeeded = arena_run(arena, contain, &session);
    arena->out_of_memory |= session.ending == CLANG_OUT_OF_MEMORY;
    if (session.ending == CLANG_FINISHED) {
        pipeline_dispose(unit->pipeline);
        LLVMDisposeBuilder(unit->builder);
        LLVMContextDispose(unit->context);
    }
    return succeeded;
}

LLVMModuleRef unit_read_lazily(Unit *unit, Bytes bitcode) {
    LLVMMemoryBufferRef buffer =
        LLVMCreateMemoryBufferWithMemoryRange((const char *)bitcode.data, bitcode.size, "", false);
    LLVMModuleRef module;
    if (LLVMGetBitcodeModuleInContext2(unit->context, buffer, &module)) {
        LLVMDisposeMemoryBuffer(buffer);
        arena_fail(unit->arena, "cannot read the program's bitcode: %s", unit->error);
    }
    return module;
}

LLVMModuleRef unit_read_verified(Unit *unit, Bytes bitcode) {
    LLVMMemoryBufferRef buffer =
        LLVMCreateMemoryBufferWithMemoryRange((const char *)bitcode.data, bitcode.size, "", false);
    LLVMModuleRef module;
    bool failed = LLVMParseBitcodeInContext2(unit->context, buffer, &module);
    LLVMDisposeMemoryBuffer(buffer);
    if (!failed) {
        char *message;
        failed = LLVMVerifyModule(module, LLVMReturnStatusAction, &message);
        snprintf(unit->error, sizeof unit->error, "%.*s", (int)strcspn(message, "\n"), message);
        LLVMDisposeMessage(message);
    }
    if (failed)
        arena_fail(unit->arena, "the module is not valid: %s", unit->error);
    return module;
}

typedef struct Copy {
    Arena *arena;
    const char *data;
    size_t size;
} Copy;

static void copy_into_arena(void *context) {
    Copy *copy = context;
    copy->data = arena_string(copy->arena, copy->data, copy->size);
}

/* Moves a buffer into the arena, and frees it even if that fails. */
static Bytes adopt(Unit *unit, LLVMMemoryBufferRef buffer) {
    Copy copy = {unit->arena, LLVMGetBufferStart(buffer), LLVMGetBufferSize(buffer)};
    bool copied = arena_run(unit->arena, copy_into_arena, &copy);
    LLVMDisposeMemoryBuffer(buffer);
    if (!copied)
        arena_fail(unit->arena, "out of memory");
    return (Bytes){(const uint8_t *)copy.data, copy.size};
}

Bytes unit_write(Unit *unit, LLVMModuleRef module) {
    return adopt(unit, LLVMWriteBitcodeToMemoryBuffer(module));
}

const char *unit_print(Unit *unit, LLVMModuleRef module) {
    char *text = LLVMPrintModuleToString(module);
    LLVMMemoryBufferRef buffer = LLVMCreateMemoryBufferWithMemoryRangeCopy(text, strlen(text), "");
    LLVMDisposeMessage(text);
    return (const char *)adopt(unit, buffer).data;
}

void unit_link(Unit *unit, LLVMModuleRef module, LLVMModuleRef source) {
    if (LLVMLinkModules2(module, source))
        arena_fail(unit->arena, "%s", unit->error);
}

LLVMModuleRef unit_extract(Unit *unit, LLVMModuleRef module) {
    LLVMModuleRef extract = LLVMModuleCreateWithNameInContext("program", unit->context);
    unit_link(unit, extract, module);
    return extract;
}

void unit_internalize(LLVMModuleRef module) {
    FOR_EACH_FUNCTION (function, module)
        if (!LLVMIsDeclaration(function) && !walk_is_kernel(function))
            LLVMSetLinkage(function, LLVMInternalLinkage);
    FOR_EACH_GLOBAL (global, module)
        if (LLVMGetLinkage(global) != LLVMAppendingLinkage && !LLVMIsDeclaration(global))
            LLVMSetLinkage(global, LLVMInternalLinkage);
}

void unit_run_passes(Unit *unit, LLVMModuleRef module, const char *passes) {
    if (!unit->pipeline)
        unit->pipeline = pipeline_create();
    LLVMErrorRef error = pipeline_run(unit->pipeline, module, passes);
    if (!error)
        return;
    char *message = LLVMGetErrorMessage(error);
    snprintf(unit->error, sizeof unit->error, "%s", message);
    LLVMDisposeErrorMessage(message);
    arena_fail(unit->arena, "LLVM refuses the pass list: %s", unit->error);
}

unsigned unit_metadata_kind(const Unit *unit, const char *name) {
    return LLVMGetMDKindIDInContext(unit->context, name, strlen(name));
}

LLVMValueRef unit_int(const Unit *unit, unsigned value) {
    return LLVMConstInt(LLVMInt32TypeInContext(unit->context), value, false);
}

LLVMValueRef unit_declare(LLVMModuleRef module, const char *name, LLVMTypeRef type) {
    LLVMValueRef function = LLVMGetNamedFunction(module, name);
    return function ? function : LLVMAddFunction(module, name, type);
}

LLVMValueRef unit_call(const Unit *unit, LLVMValueRef function, LLVMValueRef *arguments) {
    return LLVMBuildCall2(unit->builder, LLVMGlobalGetValueType(function), function, arguments,
                          LLVMCountParams(function), "");
}

LLVMValueRef unit_call_named(const Unit *unit, const char *name, LLVMTypeRef result,
                             LLVMValueRef *arguments, unsigned count) {
    LLVMTypeRef *types = ARENA_ARRAY(unit->arena, LLVMTypeRef, count);
    for (unsigned i = 0; i < count; i++)
        types[i] = LLVMTypeOf(arguments[i]);
    LLVMModuleRef module =
        LLVMGetGlobalParent(LLVMGetBasicBlockParent(LLVMGetInsertBlock(unit->builder)));
    LLVMTypeRef type = LLVMFunctionType(result, types, count, false);
    LLVMValueRef function = unit_declare(module, name, type);
    if (LLVMGlobalGetValueType(function) != type)
        arena_fail(unit->arena, "the name '%s' is reserved", name);
    return unit_call(unit, function, arguments);
}

LLVMValueRef unit_payload(const Unit *unit, LLVMValueRef kind, unsigned index) {
    LLVMValueRef value =
        unit_call_named(unit, "__cruller_payload", LLVMInt32TypeInContext(unit->context),
                        (LLVMValueRef[]){kind, unit_int(unit, index)}, 2);
    attributes_set_pure(walk_callee(value));
    return value;
}

LLVMValueRef unit_lane(const Unit *unit, LLVMValueRef value, unsigned lane) {
    return walk_is_vector(LLVMTypeOf(value))
               ? LLVMBuildExtractElement(unit->builder, value, unit_int(unit, lane), "")
               : value;
}

void unit_build_before(const Unit *unit, LLVMValueRef instruction) {
    LLVMPositionBuilderBefore(unit->builder, instruction);
    LLVMSetCurrentDebugLocation2(unit->builder, LLVMInstructionGetDebugLoc(instruction));
}

void unit_replace(LLVMValueRef instruction, LLVMValueRef replacement) {
    LLVMReplaceAllUsesWith(instruction, replacement);
    LLVMInstructionEraseFromParent(instruction);
}
