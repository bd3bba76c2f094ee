/* Creates programs and answers queries about them. */
#include "runtime/api/program.h"

#include <stdlib.h>
#include <string.h>

void binary_free(Binary *binary) {
    for (uint32_t i = 0; binary->loaded && i < binary->contents->kernel_count; i++)
        launch_unload_kernel(&binary->loaded[i]);
    free(binary->loaded);
    for (uint32_t i = 0; binary->variants && i < binary->contents->kernel_count * VARIANT_COUNT;
         i++)
        binary_free(&binary->variants[i]);
    free(binary->variants);
    gpu_release(binary->variables.buffer);
    if (binary->contents)
        program_free(binary->contents);
    free(binary->bytes);
    *binary = (Binary){0};
}

cl_int binary_adopt(Binary *binary, cl_context context, uint8_t *bytes, size_t size) {
    const GenTarget *target = context->device->target;
    const char *reason = NULL;
    *binary = (Binary){bytes, size};
    CompilerStatus status = program_parse((Bytes){bytes, size}, &binary->contents, &reason);
    if (status == COMPILER_OK && strcmp(binary->contents->code_tag, target->code_tag) == 0)
        return CL_SUCCESS;
    if (status == COMPILER_OK)
        context_report(context, "the program binary holds code for %s, but %s runs code for %s",
                       binary->contents->code_tag, target->title, target->code_tag);
    else if (status == COMPILER_INVALID_BINARY)
        context_report(context, "invalid program binary: %s", reason);
    binary_free(binary);
    return status == COMPILER_OUT_OF_MEMORY ? CL_OUT_OF_HOST_MEMORY : CL_INVALID_BINARY;
}

static void destroy(void *object) {
    cl_program program = object;
    binary_free(&program->binary);
    free(program->source);
    free((void *)program->il.data);
    free(program->constants);
    pthread_mutex_destroy(&program->constants_lock);
    free(program->options);
    free(program->log);
    pthread_mutex_destroy(&program->lock);
    object_drop(program->context);
}

cl_program program_create(cl_context context, ProgramOrigin origin) {
    cl_program program = object_create(sizeof *program, OBJECT_PROGRAM, destroy);
    if (!program)
        return NULL;
    program->context = object_hold(context);
    program->origin = origin;
    program->status = CL_BUILD_NONE;
    pthread_mutex_init(&program->constants_lock, NULL);
    pthread_mutex_init(&program->lock, NULL);
    return program;
}

const Program *program_executable(cl_program program) {
    const Program *contents = program->binary.contents;
    bool is_built = program->status == CL_BUILD_SUCCESS && contents->kind == PROGRAM_EXECUTABLE;
    return is_built ? contents : NULL;
}

/* Applications often count the terminator into a length. */
static size_t piece_length(const char **pieces, const size_t *lengths, cl_uint index) {
    return lengths && lengths[index] ? strnlen(pieces[index], lengths[index])
                                     : strlen(pieces[index]);
}

static cl_int join_source(cl_program program, cl_uint count, const char **pieces,
                          const size_t *lengths) {
    if (count == 0 || !pieces)
        return CL_INVALID_VALUE;
    size_t total = 0;
    for (cl_uint i = 0; i < count; i++) {
        if (!pieces[i])
            return CL_INVALID_VALUE;
        total += piece_length(pieces, lengths, i);
    }
    char *end = program->source = malloc(total + 1);
    if (!end)
        return CL_OUT_OF_HOST_MEMORY;
    for (cl_uint i = 0; i < count; i++)
        end = mempcpy(end, pieces[i], piece_length(pieces, lengths, i));
    *end = '\0';
    return CL_SUCCESS;
}

cl_program clCreateProgramWithSource(cl_context context, cl_uint count, const char **strings,
                                     const size_t *lengths, cl_int *errcode_ret) {
    if (!object_is(context, OBJECT_CONTEXT))
        return object_return(NULL, CL_INVALID_CONTEXT, errcode_ret);
    cl_program program = program_create(context, ORIGIN_SOURCE);
    cl_int status = program ? join_source(program, count, strings, lengths) : CL_OUT_OF_HOST_MEMORY;
    return object_return(program, status, errcode_ret);
}

static cl_int load_binary(cl_program program, const unsigned char *bytes, size_t size) {
    if (!bytes || size == 0)
        return CL_INVALID_VALUE;
    uint8_t *copy = malloc(size);
    if (!copy)
        return CL_OUT_OF_HOST_MEMORY;
    binary_free(&program->binary);
    return binary_adopt(&program->binary, program->context, memcpy(copy, bytes, size), size);
}

cl_program clCreateProgramWithBinary(cl_context context, cl_uint num_devices,
                                     const cl_device_id *devices, const size_t *lengths,
                                     const unsigned char **binaries, cl_int *binary_status,
                                     cl_int *errcode_ret) {
    cl_int status = !object_is(context, OBJECT_CONTEXT) ? CL_INVALID_CONTEXT
                    : num_devices == 0 || !lengths || !binaries
                        ? CL_INVALID_VALUE
                        : context_check_devices(context, num_devices, devices);
    if (status != CL_SUCCESS)
        return object_return(NULL, status, errcode_ret);
    cl_program program = program_create(context, ORIGIN_BINARY);
    if (!program)
        return object_return(NULL, CL_OUT_OF_HOST_MEMORY, errcode_ret);
    for (cl_uint i = 0; i < num_devices; i++) {
        cl_int loaded = load_binary(program, binaries[i], lengths[i]);
        if (binary_status)
            binary_status[i] = loaded;
        if (status == CL_SUCCESS)
            status = loaded;
    }
    return object_return(program, status, errcode_ret);
}

cl_int clRetainProgram(cl_program program) {
    return object_retain(program, OBJECT_PROGRAM, CL_INVALID_PROGRAM);
}

cl_int clReleaseProgram(cl_program program) {
    return object_release(program, OBJECT_PROGRAM, CL_INVALID_PROGRAM);
}

/* The value is an array of pointers that the application has set, one for each device. */
static cl_int query_binary(const Binary *binary, Query query) {
    unsigned char **destinations = query.value;
    if (destinations && query.size < sizeof *destinations)
        return CL_INVALID_VALUE;
    if (destinations && destinations[0] && binary->bytes)
        memcpy(destinations[0], binary->bytes, binary->size);
    if (query.size_ret)
        *query.size_ret = sizeof *destinations;
    return CL_SUCCESS;
}

static cl_int query_kernel_names(const Program *executable, Query query) {
    size_t size = 1;
    for (uint32_t i = 0; i < executable->kernel_count; i++)
        size += strlen(executable->kernels[i].name) + 1;
    char *names = calloc(1, size), *end = names;
    if (!names)
        return CL_OUT_OF_HOST_MEMORY;
    for (uint32_t i = 0; i < executable->kernel_count; i++)
        end = stpcpy(stpcpy(end, i ? ";" : ""), executable->kernels[i].name);
    cl_int status = query_string(query, names);
    free(names);
    return status;
}

static cl_int query_program(cl_program program, cl_program_info name, Query query) {
    const Program *executable = program_executable(program);
    switch (name) {
    case CL_PROGRAM_REFERENCE_COUNT:
        return QUERY(query, cl_uint, program->object.retains);
    case CL_PROGRAM_CONTEXT:
        return QUERY(query, cl_context, program->context);
    case CL_PROGRAM_NUM_DEVICES:
        return QUERY(query, cl_uint, 1);
    case CL_PROGRAM_DEVICES:
        return QUERY(query, cl_device_id, program->context->device);
    case CL_PROGRAM_SOURCE:
        return query_string(query, program->source);
    case CL_PROGRAM_IL:
        return query_bytes(query, program->il.data, program->il.size);
    case CL_PROGRAM_BINARY_SIZES:
        return QUERY(query, size_t, program->binary.size);
    case CL_PROGRAM_BINARIES:
        return query_binary(&program->binary, query);
    case CL_PROGRAM_NUM_KERNELS:
        return executable ? QUERY(query, size_t, executable->kernel_count)
                          : CL_INVALID_PROGRAM_EXECUTABLE;
    case CL_PROGRAM_KERNEL_NAMES:
        return executable ? query_kernel_names(executable, query) : CL_INVALID_PROGRAM_EXECUTABLE;
    case CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT:
    case CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT:
        return QUERY(query, cl_bool, CL_FALSE);
    default:
        return CL_INVALID_VALUE;
    }
}

cl_int clGetProgramInfo(cl_program program, cl_program_info name, size_t size, void *value,
                        size_t *size_ret) {
    if (!object_is(program, OBJECT_PROGRAM))
        return CL_INVALID_PROGRAM;
    pthread_mutex_lock(&program->lock);
    cl_int status = query_program(program, name, (Query){size, value, size_ret});
    pthread_mutex_unlock(&program->lock);
    return status;
}

static cl_int query_build(cl_program program, cl_program_build_info name, Query query) {
    static const cl_program_binary_type types[PROGRAM_KIND_COUNT] = {
        [PROGRAM_OBJECT] = CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT,
        [PROGRAM_LIBRARY] = CL_PROGRAM_BINARY_TYPE_LIBRARY,
        [PROGRAM_EXECUTABLE] = CL_PROGRAM_BINARY_TYPE_EXECUTABLE,
    };
    const Program *contents = program->binary.contents;
    switch (name) {
    case CL_PROGRAM_BUILD_STATUS:
        return QUERY(query, cl_build_status, program->status);
    case CL_PROGRAM_BUILD_OPTIONS:
        return query_string(query, program->options);
    case CL_PROGRAM_BUILD_LOG:
        return query_string(query, program->log);
    case CL_PROGRAM_BINARY_TYPE:
        return QUERY(query, cl_program_binary_type,
                     contents ? types[contents->kind] : CL_PROGRAM_BINARY_TYPE_NONE);
    case CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE:
        return QUERY(query, size_t, contents ? contents->variables.size : 0);
    default:
        return CL_INVALID_VALUE;
    }
}

cl_int clGetProgramBuildInfo(cl_program program, cl_device_id device, cl_program_build_info name,
                             size_t size, void *value, size_t *size_ret) {
    if (!object_is(program, OBJECT_PROGRAM))
        return CL_INVALID_PROGRAM;
    if (device != program->context->device)
        return CL_INVALID_DEVICE;
    pthread_mutex_lock(&program->lock);
    cl_int status = query_build(program, name, (Query){size, value, size_ret});
    pthread_mutex_unlock(&program->lock);
    return status;
}
