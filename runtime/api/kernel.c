/* Creates kernels and answers queries about them. */
#include "runtime/api/kernel.h"

#include <stdlib.h>
#include <string.h>

/* Keeps the program's executable as it is, until `unpin`. NULL if it has none. */
static const Program *pin(cl_program program) {
    pthread_mutex_lock(&program->lock);
    const Program *executable = program_executable(program);
    program->kernel_objects += executable != NULL;
    pthread_mutex_unlock(&program->lock);
    return executable;
}

static void unpin(cl_program program) {
    pthread_mutex_lock(&program->lock);
    program->kernel_objects--;
    pthread_mutex_unlock(&program->lock);
}

static void destroy(void *object) {
    cl_kernel kernel = object;
    free(kernel->arguments);
    free(kernel->values);
    free((void *)kernel->indirect.pointers);
    unpin(kernel->program);
    object_drop(kernel->program);
}

static bool allocate_arguments(cl_kernel kernel) {
    const Kernel *description = kernel->description;
    kernel->arguments = calloc((size_t)description->argument_count + 1, sizeof(Argument));
    if (!kernel->arguments)
        return false;
    for (uint32_t i = 0; i < description->argument_count; i++) {
        kernel->arguments[i].value_offset = kernel->values_size;
        if (description->arguments[i].kind == ARGUMENT_VALUE)
            kernel->values_size += description->arguments[i].size;
    }
    kernel->values = calloc(kernel->values_size + 1, 1);
    return kernel->values;
}

/* The program is pinned. Gives a kernel, or NULL, that the caller must pass to object_return. */
static cl_int create(cl_program program, const Kernel *description, cl_kernel *created) {
    Gpu *gpu = program->context->device->gpu;
    cl_kernel kernel = *created = object_create(sizeof *kernel, OBJECT_KERNEL, destroy);
    if (!kernel)
        return CL_OUT_OF_HOST_MEMORY;
    pin(program);
    kernel->program = object_hold(program);
    kernel->description = description;
    kernel->group_limit = range_group_limit(gpu, description);
    if (!allocate_arguments(kernel))
        return CL_OUT_OF_HOST_MEMORY;
    kernel->loaded = program_load_kernel(program, description);
    return kernel->loaded ? CL_SUCCESS : CL_OUT_OF_RESOURCES;
}

cl_kernel clCreateKernel(cl_program program, const char *name, cl_int *errcode_ret) {
    if (!object_is(program, OBJECT_PROGRAM))
        return object_return(NULL, CL_INVALID_PROGRAM, errcode_ret);
    const Program *executable = pin(program);
    if (!executable)
        return object_return(NULL, CL_INVALID_PROGRAM_EXECUTABLE, errcode_ret);
    cl_kernel kernel = NULL;
    cl_int status = name ? CL_INVALID_KERNEL_NAME : CL_INVALID_VALUE;
    for (uint32_t i = 0; status == CL_INVALID_KERNEL_NAME && i < executable->kernel_count; i++)
        if (strcmp(executable->kernels[i].name, name) == 0)
            status = create(program, &executable->kernels[i], &kernel);
    unpin(program);
    return object_return(kernel, status, errcode_ret);
}

static cl_int create_all(cl_program program, const Program *executable, cl_kernel *kernels) {
    cl_int status = CL_SUCCESS;
    uint32_t count = 0;
    for (; count < executable->kernel_count && status == CL_SUCCESS; count++)
        status = create(program, &executable->kernels[count], &kernels[count]);
    for (uint32_t i = 0; i < count; i++)
        kernels[i] = object_return(kernels[i], status, NULL);
    return status;
}

cl_int clCreateKernelsInProgram(cl_program program, cl_uint num_kernels, cl_kernel *kernels,
                                cl_uint *num_kernels_ret) {
    if (!object_is(program, OBJECT_PROGRAM))
        return CL_INVALID_PROGRAM;
    const Program *executable = pin(program);
    if (!executable)
        return CL_INVALID_PROGRAM_EXECUTABLE;
    cl_int status = !kernels ? CL_SUCCESS
                    : num_kernels < executable->kernel_count
                        ? CL_INVALID_VALUE
                        : create_all(program, executable, kernels);
    if (status == CL_SUCCESS && num_kernels_ret)
        *num_kernels_ret = executable->kernel_count;
    unpin(program);
    return status;
}

cl_kernel clCloneKernel(cl_kernel original, cl_int *errcode_ret) {
    if (!object_is(original, OBJECT_KERNEL))
        return object_return(NULL, CL_INVALID_KERNEL, errcode_ret);
    cl_kernel kernel = NULL;
    cl_int status = create(original->program, original->description, &kernel);
    if (status == CL_SUCCESS) {
        memcpy(kernel->arguments, original->arguments,
               original->description->argument_count * sizeof(Argument));
        memcpy(kernel->values, original->values, original->values_size);
        kernel->indirect = original->indirect;
        kernel->indirect.pointers = NULL;
        status = kernel_list_pointers(kernel, (const void *)original->indirect.pointers,
                                      original->indirect.pointer_count);
    }
    return object_return(kernel, status, errcode_ret);
}

cl_int clRetainKernel(cl_kernel kernel) {
    return object_retain(kernel, OBJECT_KERNEL, CL_INVALID_KERNEL);
}

cl_int clReleaseKernel(cl_kernel kernel) {
    return object_release(kernel, OBJECT_KERNEL, CL_INVALID_KERNEL);
}

/* Queries */

cl_int clGetKernelInfo(cl_kernel kernel, cl_kernel_info name, size_t size, void *value,
                       size_t *size_ret) {
    Query query = {size, value, size_ret};
    if (!object_is(kernel, OBJECT_KERNEL))
        return CL_INVALID_KERNEL;
    switch (name) {
    case CL_KERNEL_FUNCTION_NAME:
        return query_string(query, kernel->description->name);
    case CL_KERNEL_NUM_ARGS:
        return QUERY(query, cl_uint, kernel->description->argument_count);
    case CL_KERNEL_REFERENCE_COUNT:
        return QUERY(query, cl_uint, kernel->object.retains);
    case CL_KERNEL_CONTEXT:
        return QUERY(query, cl_context, kernel->program->context);
    case CL_KERNEL_PROGRAM:
        return QUERY(query, cl_program, kernel->program);
    case CL_KERNEL_ATTRIBUTES:
        return query_string(
            query, kernel->program->origin == ORIGIN_IL ? "" : kernel->description->attributes);
    default:
        return CL_INVALID_VALUE;
    }
}

cl_int clGetKernelArgInfo(cl_kernel kernel, cl_uint index, cl_kernel_arg_info name, size_t size,
                          void *value, size_t *size_ret) {
    static const cl_kernel_arg_address_qualifier spaces[ARGUMENT_KIND_COUNT] = {
        [ARGUMENT_VALUE] = CL_KERNEL_ARG_ADDRESS_PRIVATE,
        [ARGUMENT_GLOBAL] = CL_KERNEL_ARG_ADDRESS_GLOBAL,
        [ARGUMENT_CONSTANT] = CL_KERNEL_ARG_ADDRESS_CONSTANT,
        [ARGUMENT_LOCAL] = CL_KERNEL_ARG_ADDRESS_LOCAL,
        [ARGUMENT_IMAGE] = CL_KERNEL_ARG_ADDRESS_GLOBAL,
        [ARGUMENT_SAMPLER] = CL_KERNEL_ARG_ADDRESS_PRIVATE,
    };
    Query query = {size, value, size_ret};
    if (!object_is(kernel, OBJECT_KERNEL))
        return CL_INVALID_KERNEL;
    if (index >= kernel->description->argument_count)
        return CL_INVALID_ARG_INDEX;
    if (!kernel->description->has_argument_info)
        return CL_KERNEL_ARG_INFO_NOT_AVAILABLE;
    const KernelArgument *parameter = &kernel->description->arguments[index];
    switch (name) {
    case CL_KERNEL_ARG_ADDRESS_QUALIFIER:
        return QUERY(query, cl_kernel_arg_address_qualifier, spaces[parameter->kind]);
    case CL_KERNEL_ARG_ACCESS_QUALIFIER:
        return QUERY(query, cl_kernel_arg_access_qualifier, parameter->access_qualifier);
    case CL_KERNEL_ARG_TYPE_QUALIFIER:
        return QUERY(query, cl_kernel_arg_type_qualifier, parameter->type_qualifier);
    case CL_KERNEL_ARG_TYPE_NAME:
        return query_string(query, parameter->type_name);
    case CL_KERNEL_ARG_NAME:
        return query_string(query, parameter->name);
    default:
        return CL_INVALID_VALUE;
    }
}

cl_int kernel_check_device(cl_kernel kernel, cl_device_id device) {
    if (!object_is(kernel, OBJECT_KERNEL))
        return CL_INVALID_KERNEL;
    return device && device != kernel->program->context->device ? CL_INVALID_DEVICE : CL_SUCCESS;
}

cl_int clGetKernelWorkGroupInfo(cl_kernel kernel, cl_device_id device,
                                cl_kernel_work_group_info name, size_t size, void *value,
                                size_t *size_ret) {
    Query query = {size, value, size_ret};
    cl_int status = kernel_check_device(kernel, device);
    if (status != CL_SUCCESS)
        return status;
    const Kernel *description = kernel->description;
    const uint32_t *required = description->required_group_size;
    switch (name) {
    case CL_KERNEL_WORK_GROUP_SIZE:
        return QUERY(query, size_t, kernel->group_limit);
    case CL_KERNEL_COMPILE_WORK_GROUP_SIZE:
        return query_bytes(query, (size_t[]){required[0], required[1], required[2]},
                           3 * sizeof(size_t));
    case CL_KERNEL_LOCAL_MEM_SIZE:
        return QUERY(query, cl_ulong,
                     kernel_lay_out_local_memory(kernel, kernel->description, NULL));
    case CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE:
        return QUERY(query, size_t, description->simd_width);
    case CL_KERNEL_SPILL_MEM_SIZE_INTEL:
        return QUERY(query, cl_ulong, description->spill_size);
    case CL_KERNEL_PRIVATE_MEM_SIZE:
        return QUERY(query, cl_ulong,
                     description->private_size +
                         description->scratch_size / description->simd_width);
    default:
        return CL_INVALID_VALUE;
    }
}
