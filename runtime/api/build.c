/* Builds, compiles and links programs. A call does all its work, with a callback or without. */
#include "backend/options.h"
#include "runtime/api/program.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef void(CL_CALLBACK *BuildCallback)(cl_program program, void *user_data);

/* What each action calls the compiler's failures. */
static const struct {
    cl_int invalid_options, failure;
} errors[] = {
    [COMPILER_BUILD] = {CL_INVALID_BUILD_OPTIONS, CL_BUILD_PROGRAM_FAILURE},
    [COMPILER_REBUILD] = {CL_INVALID_BUILD_OPTIONS, CL_BUILD_PROGRAM_FAILURE},
    [COMPILER_COMPILE] = {CL_INVALID_COMPILER_OPTIONS, CL_COMPILE_PROGRAM_FAILURE},
    [COMPILER_LINK] = {CL_INVALID_LINKER_OPTIONS, CL_LINK_PROGRAM_FAILURE},
};

cl_int binary_build(Binary *binary, cl_context context, CompilerJob *job, char **log) {
    const char *reason = NULL;
    const Compiler *compiler = compiler_open(&reason);
    if (!compiler) {
        *log = strdup(reason);
        return job->action == COMPILER_LINK ? CL_LINKER_NOT_AVAILABLE : CL_COMPILER_NOT_AVAILABLE;
    }
    job->group_threads = range_group_threads(context->device->gpu);
    job->part = context->device->target->name;
    CompilerResult result = {0};
    CompilerStatus status = compiler->run(job, &result);
    free(result.text);
    *log = result.log;
    if (status == COMPILER_OK)
        return binary_adopt(binary, context, result.binary, result.binary_size);
    free(result.binary);
    return status == COMPILER_INVALID_OPTIONS  ? errors[job->action].invalid_options
           : status == COMPILER_OUT_OF_MEMORY  ? CL_OUT_OF_HOST_MEMORY
           : status == COMPILER_INVALID_BINARY ? CL_INVALID_BINARY
                                               : errors[job->action].failure;
}

/* With a copy of the constants, which another thread may set meanwhile. */
static cl_int compile_il(cl_program program, CompilerJob *job, Binary *binary, char **log) {
    pthread_mutex_lock(&program->constants_lock);
    SpirvConstant *constants = calloc(program->constant_count + 1, sizeof *constants);
    for (size_t i = 0; constants && i < program->constant_count; i++)
        if (program->constants[i].is_set)
            constants[job->constant_count++] = program->constants[i];
    pthread_mutex_unlock(&program->constants_lock);
    if (!constants)
        return CL_OUT_OF_HOST_MEMORY;
    job->spirv = program->il;
    job->constants = constants;
    cl_int status = binary_build(binary, program->context, job, log);
    free(constants);
    return status;
}

typedef struct OptionCheck {
    Arena arena;
    const CompilerJob *job;
} OptionCheck;

static void parse_options(void *context) {
    OptionCheck *check = context;
    options_parse(&check->arena, check->job->options, check->job->action);
}

/* For a binary that is ready to run, which is no reason to load the compiler. */
static cl_int check_options(const CompilerJob *job, char **log) {
    OptionCheck check = {.job = job};
    bool are_valid = arena_run(&check.arena, parse_options, &check);
    arena_release(&check.arena);
    if (are_valid)
        return CL_SUCCESS;
    if (check.arena.out_of_memory || asprintf(log, "error: %s\n", check.arena.message) < 0) {
        *log = NULL;
        return CL_OUT_OF_HOST_MEMORY;
    }
    return errors[job->action].invalid_options;
}

/* After a failed link the application still needs the program, to read its log. */
static bool link_gives_program(cl_int status) {
    return status == CL_SUCCESS || status == CL_LINK_PROGRAM_FAILURE;
}

/* On success this thread alone may change the program, until it calls `end`. */
static cl_int begin(cl_program program, const char *options) {
    char *copy = strdup(options ? options : "");
    if (!copy)
        return CL_OUT_OF_HOST_MEMORY;
    pthread_mutex_lock(&program->lock);
    bool is_free = program->status != CL_BUILD_IN_PROGRESS && program->kernel_objects == 0;
    if (is_free) {
        program->status = CL_BUILD_IN_PROGRESS;
        free(program->options);
        program->options = copy;
    } else {
        free(copy);
    }
    pthread_mutex_unlock(&program->lock);
    return is_free ? CL_SUCCESS : CL_INVALID_OPERATION;
}

/* A binary that the application gave stays unless there is a new one. */
static void end(cl_program program, cl_int status, Binary binary, char *log) {
    pthread_mutex_lock(&program->lock);
    if (binary.bytes || program->origin != ORIGIN_BINARY) {
        binary_free(&program->binary);
        program->binary = binary;
    }
    /* Even a binary that needed no work starts with fresh variables. */
    gpu_release(program->binary.variables.buffer);
    program->binary.variables.buffer = NULL;
    free(program->log);
    program->log = log;
    program->status = status == CL_SUCCESS ? CL_BUILD_SUCCESS : CL_BUILD_ERROR;
    pthread_mutex_unlock(&program->lock);
}

static cl_int produce(cl_program program, CompilerJob job, BuildCallback notify, void *user_data) {
    cl_int status = begin(program, job.options);
    if (status != CL_SUCCESS)
        return status;
    Bytes given = {program->binary.bytes, program->binary.size};
    bool is_ready = false;
    if (job.action == COMPILER_REBUILD) {
        const Program *contents = program->binary.contents;
        is_ready = contents->kind == PROGRAM_EXECUTABLE && !contents->needs_rebuild;
        job.binaries = &given;
        job.binary_count = 1;
    } else if (program->source) {
        job.source = (SourceFile){.text = program->source, .size = strlen(program->source)};
    }
    Binary binary = {0};
    char *log = NULL;
    status = is_ready                       ? check_options(&job, &log)
             : program->origin == ORIGIN_IL ? compile_il(program, &job, &binary, &log)
                                            : binary_build(&binary, program->context, &job, &log);
    if (status == errors[job.action].failure && log)
        context_log("a build failed:\n", log);
    end(program, status, binary, log);
    if (notify && (job.action != COMPILER_LINK || link_gives_program(status)))
        notify(program, user_data);
    return status;
}

static cl_int check_call(cl_context context, cl_uint num_devices, const cl_device_id *devices,
                         BuildCallback notify, const void *user_data) {
    return !notify && user_data ? CL_INVALID_VALUE
                                : context_check_devices(context, num_devices, devices);
}

cl_int clBuildProgram(cl_program program, cl_uint num_devices, const cl_device_id *devices,
                      const char *options, BuildCallback notify, void *user_data) {
    if (!object_is(program, OBJECT_PROGRAM))
        return CL_INVALID_PROGRAM;
    cl_int status = check_call(program->context, num_devices, devices, notify, user_data);
    if (status != CL_SUCCESS)
        return status;
    if (program->origin == ORIGIN_LINK)
        return CL_INVALID_OPERATION;
    CompilerJob job = {program->origin == ORIGIN_BINARY ? COMPILER_REBUILD : COMPILER_BUILD,
                       .options = options};
    return produce(program, job, notify, user_data);
}

static cl_int describe_headers(cl_uint count, const cl_program *programs, const char **names,
                               SourceFile *headers) {
    for (cl_uint i = 0; i < count; i++) {
        if (!object_is(programs[i], OBJECT_PROGRAM))
            return CL_INVALID_PROGRAM;
        if (!names[i])
            return CL_INVALID_VALUE;
        if (!programs[i]->source)
            return CL_INVALID_OPERATION;
        headers[i] = (SourceFile){names[i], programs[i]->source, strlen(programs[i]->source)};
    }
    return CL_SUCCESS;
}

cl_int clCompileProgram(cl_program program, cl_uint num_devices, const cl_device_id *devices,
                        const char *options, cl_uint num_headers, const cl_program *header_programs,
                        const char **header_names, BuildCallback notify, void *user_data) {
    if (!object_is(program, OBJECT_PROGRAM))
        return CL_INVALID_PROGRAM;
    cl_int status = check_call(program->context, num_devices, devices, notify, user_data);
    if (status != CL_SUCCESS)
        return status;
    if (!header_programs != (num_headers == 0) || !header_names != (num_headers == 0))
        return CL_INVALID_VALUE;
    if (program->origin == ORIGIN_IL)
        return produce(program, (CompilerJob){COMPILER_COMPILE, .options = options}, notify,
                       user_data);
    if (!program->source)
        return CL_INVALID_OPERATION;
    SourceFile *headers = calloc((size_t)num_headers + 1, sizeof *headers);
    status = headers ? describe_headers(num_headers, header_programs, header_names, headers)
                     : CL_OUT_OF_HOST_MEMORY;
    CompilerJob job = {COMPILER_COMPILE, .options = options, .headers = headers,
                       .header_count = num_headers};
    if (status == CL_SUCCESS)
        status = produce(program, job, notify, user_data);
    free(headers);
    return status;
}

/* A copy, since another thread may compile the input again meanwhile. */
static cl_int copy_linkable(cl_context context, cl_program input, Bytes *copy) {
    if (!object_is(input, OBJECT_PROGRAM) || input->context != context)
        return CL_INVALID_PROGRAM;
    pthread_mutex_lock(&input->lock);
    const Binary *binary = &input->binary;
    cl_int status = CL_INVALID_OPERATION;
    if (input->status != CL_BUILD_IN_PROGRESS && binary->contents &&
        binary->contents->kind != PROGRAM_EXECUTABLE) {
        void *bytes = malloc(binary->size);
        if (bytes)
            *copy = (Bytes){memcpy(bytes, binary->bytes, binary->size), binary->size};
        status = bytes ? CL_SUCCESS : CL_OUT_OF_HOST_MEMORY;
    }
    pthread_mutex_unlock(&input->lock);
    return status;
}

static cl_int link_into(cl_program program, const char *options, cl_uint count,
                        const cl_program *inputs, BuildCallback notify, void *user_data) {
    Bytes *binaries = calloc(count, sizeof *binaries);
    if (!binaries)
        return CL_OUT_OF_HOST_MEMORY;
    cl_int status = CL_SUCCESS;
    for (cl_uint i = 0; i < count && status == CL_SUCCESS; i++)
        status = copy_linkable(program->context, inputs[i], &binaries[i]);
    CompilerJob job = {COMPILER_LINK, .options = options, .binaries = binaries,
                       .binary_count = count};
    if (status == CL_SUCCESS)
        status = produce(program, job, notify, user_data);
    for (cl_uint i = 0; i < count; i++)
        free((void *)binaries[i].data);
    free(binaries);
    return status;
}

cl_program clLinkProgram(cl_context context, cl_uint num_devices, const cl_device_id *devices,
                         const char *options, cl_uint num_inputs, const cl_program *inputs,
                         BuildCallback notify, void *user_data, cl_int *errcode_ret) {
    cl_int status = !object_is(context, OBJECT_CONTEXT) ? CL_INVALID_CONTEXT
                    : num_inputs == 0 || !inputs
                        ? CL_INVALID_VALUE
                        : check_call(context, num_devices, devices, notify, user_data);
    if (status != CL_SUCCESS)
        return object_return(NULL, status, errcode_ret);
    cl_program program = program_create(context, ORIGIN_LINK);
    status = program ? link_into(program, options, num_inputs, inputs, notify, user_data)
                     : CL_OUT_OF_HOST_MEMORY;
    /* The log goes with the program, so the cause needs another way out. */
    if (status == CL_INVALID_LINKER_OPTIONS && program->log)
        context_report(context, "%.*s", (int)strcspn(program->log, "\n"), program->log);
    if (!link_gives_program(status))
        return object_return(program, status, errcode_ret);
    object_return(NULL, status, errcode_ret);
    return program;
}
