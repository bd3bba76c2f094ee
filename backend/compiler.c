/* Runs a job of the compiler: source or binaries to one LLVM module, that to kernels, and all of it
 * to a program binary. */
#include "backend/compiler.h"

#include "backend/binary.h"
#include "backend/frontend/frontend.h"
#include "backend/frontend/reader.h"
#include "backend/inspection.h"
#include "backend/ir/inquiry.h"
#include "backend/kernels.h"
#include "backend/support/pool.h"
#include "backend/thread.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Several times what the source may need within the limits of frontend/limits.h. */
enum { STACK_MEBIBYTES = 256 };

typedef struct Build {
    const CompilerJob *job;
    CompilerResult *result;
    CompilerStatus status; /* what a failure would mean at this point */
    Arena arena;
    Unit unit;
    Text log;
    const GenTarget *target;
    Options options;
    KernelBatch kernels;
} Build;

static LLVMModuleRef read_binary(Build *build, Bytes binary) {
    Program program;
    build->status = COMPILER_INVALID_BINARY;
    binary_read(&build->arena, binary, &program);
    if (strcmp(program.code_tag, build->target->code_tag) != 0)
        arena_fail(&build->arena, "the program binary is for %s, not for %s", program.code_tag,
                   build->target->code_tag);
    LLVMModuleRef module = unit_read_lazily(&build->unit, program.bitcode);
    build->status = COMPILER_FAILED;
    return module;
}

static LLVMModuleRef link_binaries(Build *build) {
    LLVMModuleRef module = LLVMModuleCreateWithNameInContext("program", build->unit.context);
    for (size_t i = 0; i < build->job->binary_count; i++) {
        LLVMModuleRef part = read_binary(build, build->job->binaries[i]);
        if (i && pointers_bits(part) != pointers_bits(module))
            arena_fail(&build->arena,
                       "programs with pointers of 32 and of 64 bits cannot be linked; compile each "
                       "with -m32, or each with -m64");
        unit_link(&build->unit, module, part);
    }
    return module;
}

/* Drops all that no kernel reaches, and shrinks the rest without folding anything. */
static void keep_kernels(Unit *unit, LLVMModuleRef module) {
    unit_internalize(module);
    unit_run_passes(unit, module, "globaldce,function(sroa)");
}

static bool is_wanted(const Build *build, LLVMValueRef function) {
    const char *only = build->job->only_kernel;
    return walk_is_kernel(function) && (!only || strcmp(walk_name(function), only) == 0);
}

static void list_kernels(Build *build, LLVMModuleRef module) {
    ARRAY(KernelTask) tasks = {0};
    FOR_EACH_FUNCTION (function, module)
        if (is_wanted(build, function))
            ARRAY_PUSH(&build->arena, &tasks, {.name = walk_name(function)});
    if (build->job->only_kernel && !tasks.count)
        arena_fail(&build->arena, "the program has no kernel called '%s'", build->job->only_kernel);
    build->kernels = (KernelBatch){build->job, build->target, unit_write(&build->unit, module),
                                   tasks.items, tasks.count};
}

/* Returns false if a kernel failed, which the log then tells. */
static bool collect_kernels(Build *build, Program *program, Text *listing) {
    Kernel *kernels = ARENA_ARRAY(&build->arena, Kernel, build->kernels.task_count);
    for (unsigned i = 0; i < build->kernels.task_count; i++) {
        const KernelTask *task = &build->kernels.tasks[i];
        text_append(task->compiled ? listing : &build->log, task->passes, task->passes_size);
        if (task->compiled) {
            kernels[program->kernel_count++] = task->kernel;
            text_append(listing, task->listing, strlen(task->listing));
            continue;
        }
        text_printf(&build->log, "error: kernel '%s': %s\n", task->name, task->arena.message);
        if (task->arena.out_of_memory)
            build->status = COMPILER_OUT_OF_MEMORY;
    }
    program->kernels = kernels;
    return program->kernel_count == build->kernels.task_count;
}

static bool make_executable(Build *build, LLVMModuleRef module, Program *program, Text *listing) {
    Unit *unit = &build->unit;
    keep_kernels(unit, module);
    variables_gather(unit, module);
    /* What is stored calls only OpenCL C's own functions, so any later release can build it. */
    program->bitcode = unit_write(unit, module);
    absent_check(unit, module);
    spaces_check(unit, module);
    exits_hold_in_loops(unit, module);
    unspecified_define_program(unit, module);
    unit_run_passes(unit, module, "function(simplifycfg)");
    printf_lower(unit, module);
    builtins_link(unit, build->target, module);
    unspecified_saturate_conversions(unit, module);
    unit_internalize(module);
    calls_check(unit, module);
    program->variables = variables_detach(unit, build->target, module);
    list_kernels(build, module);
    kernels_compile(&build->kernels);
    return collect_kernels(build, program, listing);
}

static void *hand_over(Build *build, const void *data, size_t size) {
    void *copy = malloc(size ? size : 1);
    if (!copy) {
        build->status = COMPILER_OUT_OF_MEMORY;
        arena_fail(&build->arena, "out of memory");
    }
    return memcpy(copy, data, size);
}

static ProgramKind program_kind(const Build *build) {
    return build->job->action == COMPILER_COMPILE ? PROGRAM_OBJECT
           : build->options.creates_library       ? PROGRAM_LIBRARY
                                                  : PROGRAM_EXECUTABLE;
}

static void list_constants(void *context) {
    Build *build = context;
    build->status = COMPILER_FAILED;
    Bytes constants = reader_list_constants(&build->arena, build->job);
    build->result->binary = hand_over(build, constants.data, constants.size);
    build->result->binary_size = constants.size;
    build->status = COMPILER_OK;
}

/* NULL after an error, which is then in the log. */
static LLVMModuleRef read_input(Build *build) {
    const CompilerJob *job = build->job;
    if (job->action != COMPILER_BUILD && job->action != COMPILER_COMPILE)
        return link_binaries(build);
    return job->spirv.data
               ? spirv_import(&build->unit, build->target, job, &build->options)
               : source_compile(&build->unit, build->target, job, &build->options, &build->log);
}

static void run_steps(void *context) {
    Build *build = context;
    const CompilerJob *job = build->job;
    build->status = COMPILER_INVALID_OPTIONS;
    build->target = gen_target_by_part(job->part);
    if (!build->target)
        arena_fail(&build->arena, "'%s' is not a supported part", job->part);
    build->options = options_parse(&build->arena, job->options, job->action);
    inspection_check_names(&build->arena, job->print_after);
    if (job->why)
        ir_inquiry_open(&build->arena, job->why);

    build->status = COMPILER_FAILED;
    LLVMModuleRef module = read_input(build);
    if (!module)
        return;
    Program program = {.kind = program_kind(build), .code_tag = build->target->code_tag};
    Text listing = {.arena = &build->arena};
    if (program.kind != PROGRAM_EXECUTABLE)
        program.bitcode = unit_write(&build->unit, module);
    else if (!make_executable(build, module, &program, &listing))
        return;

    Bytes binary = binary_write(&build->arena, &program);
    build->result->text = hand_over(build, text_string(&listing), listing.length + 1);
    build->result->binary = hand_over(build, binary.data, binary.size);
    build->result->binary_size = binary.size;
    build->status = COMPILER_OK;
}

static void *run_build(void *context) {
    Build *build = context;
    pool_enter();
    build->log.arena = &build->arena;
    bool ran = build->job->action == COMPILER_LIST_CONSTANTS
                   ? arena_run(&build->arena, list_constants, build)
                   : unit_run(&build->unit, &build->arena, run_steps, build);
    if (!ran && build->arena.out_of_memory)
        build->status = COMPILER_OUT_OF_MEMORY;
    const char *log = text_string(&build->log);
    if (ran)
        build->result->log = strdup(log);
    else if (asprintf(&build->result->log, "%serror: %s\n", log, build->arena.message) < 0)
        build->result->log = NULL;
    for (unsigned i = 0; i < build->kernels.task_count; i++) {
        arena_release(&build->kernels.tasks[i].arena);
        free(build->kernels.tasks[i].passes);
    }
    arena_release(&build->arena);
    pool_leave();
    return NULL;
}

static CompilerStatus run(const CompilerJob *job, CompilerResult *result) {
    Build build = {.job = job, .result = result, .status = COMPILER_OUT_OF_MEMORY};
    pthread_t thread;
    *result = (CompilerResult){0};
    if (thread_start(&thread, STACK_MEBIBYTES, run_build, &build))
        pthread_join(thread, NULL);
    return build.status;
}

__attribute__((visibility("default")))
const Compiler cruller_compiler = {compiler_build_id, run, inspection_pass};
