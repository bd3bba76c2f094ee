/* Programs from SPIR-V, and their specialisation constants. */
#include "runtime/api/program.h"

#include <stdlib.h>
#include <string.h>

/* Only a build has a log, so all but the header is checked there. */
cl_program clCreateProgramWithIL(cl_context context, const void *il, size_t size,
                                 cl_int *errcode_ret) {
    if (!object_is(context, OBJECT_CONTEXT))
        return object_return(NULL, CL_INVALID_CONTEXT, errcode_ret);
    const char *complaint =
        il ? spirv_check_header((Bytes){il, size}) : "the SPIR-V module is NULL";
    if (complaint) {
        context_report(context, "%s", complaint);
        return object_return(NULL, CL_INVALID_VALUE, errcode_ret);
    }
    cl_program program = program_create(context, ORIGIN_IL);
    void *copy = program ? malloc(size) : NULL;
    if (copy)
        program->il = (Bytes){memcpy(copy, il, size), size};
    return object_return(program, copy ? CL_SUCCESS : CL_OUT_OF_HOST_MEMORY, errcode_ret);
}

/* `*log` is for the caller to free. */
static cl_int list_constants(cl_program program, char **log) {
    const char *reason;
    const Compiler *compiler = compiler_open(&reason);
    if (!compiler)
        return CL_COMPILER_NOT_AVAILABLE;
    CompilerJob job = {COMPILER_LIST_CONSTANTS, .spirv = program->il};
    CompilerResult result;
    CompilerStatus status = compiler->run(&job, &result);
    *log = result.log;
    if (status != COMPILER_OK)
        return status == COMPILER_OUT_OF_MEMORY ? CL_OUT_OF_HOST_MEMORY : CL_INVALID_SPEC_ID;
    program->constants = (SpirvConstant *)result.binary;
    program->constant_count = result.binary_size / sizeof *program->constants;
    return CL_SUCCESS;
}

static cl_int set_constant(cl_program program, cl_uint id, size_t size, const void *value) {
    cl_int status = CL_INVALID_SPEC_ID;
    for (size_t i = 0; i < program->constant_count; i++) {
        SpirvConstant *constant = &program->constants[i];
        if (constant->id != id)
            continue;
        if (!value || size != constant->size)
            return CL_INVALID_VALUE;
        memcpy(&constant->bits, value, size);
        constant->is_set = true;
        status = CL_SUCCESS;
    }
    return status;
}

cl_int clSetProgramSpecializationConstant(cl_program program, cl_uint id, size_t size,
                                          const void *value) {
    if (!object_is(program, OBJECT_PROGRAM) || program->origin != ORIGIN_IL)
        return CL_INVALID_PROGRAM;
    char *log = NULL;
    pthread_mutex_lock(&program->constants_lock);
    cl_int status = program->constants ? CL_SUCCESS : list_constants(program, &log);
    if (status == CL_SUCCESS)
        status = set_constant(program, id, size, value);
    pthread_mutex_unlock(&program->constants_lock);
    if (log && *log)
        context_report(program->context, "%.*s", (int)strcspn(log, "\n"), log);
    free(log);
    return status;
}
