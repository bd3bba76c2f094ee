/* Creates kernels, sets their arguments and answers queries about them. */
#include "runtime/api/kernel.h"

#include "runtime/api/allocation.h"
#include "runtime/api/sampler.h"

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
    }
    return object_return(kernel, status, errcode_ret);
}

cl_int clRetainKernel(cl_kernel kernel) {
    return object_retain(kernel, OBJECT_KERNEL, CL_INVALID_KERNEL);
}

cl_int clReleaseKernel(cl_kernel kernel) {
    return object_release(kernel, OBJECT_KERNEL, CL_INVALID_KERNEL);
}

/* Arguments */

static void *handle_in(const void *value) {
    void *handle = NULL;
    if (value)
        memcpy(&handle, value, sizeof handle);
    return handle;
}

static cl_int check_image(const KernelArgument *parameter, cl_mem image) {
    if (!memory_is_image(image))
        return CL_INVALID_MEM_OBJECT;
    uint32_t access = parameter->access_qualifier;
    cl_mem_flags forbidden = (access != CL_KERNEL_ARG_ACCESS_WRITE_ONLY ? CL_MEM_WRITE_ONLY : 0) |
                             (access != CL_KERNEL_ARG_ACCESS_READ_ONLY ? CL_MEM_READ_ONLY : 0);
    return image->type != parameter->image_type || (image->flags & forbidden) ? CL_INVALID_ARG_VALUE
                                                                              : CL_SUCCESS;
}

static cl_int take_memory(cl_context context, const KernelArgument *parameter, size_t size,
                          const void *value, Argument *argument) {
    if (size != sizeof(cl_mem))
        return CL_INVALID_ARG_SIZE;
    if (!value && parameter->kind == ARGUMENT_IMAGE)
        return CL_INVALID_ARG_VALUE;
    cl_mem memory = argument->memory = handle_in(value);
    if (!memory)
        return parameter->kind == ARGUMENT_IMAGE ? CL_INVALID_MEM_OBJECT : CL_SUCCESS;
    if (!context_has_member(context, memory, OBJECT_MEMORY))
        return CL_INVALID_MEM_OBJECT;
    argument->memory_serial = memory->serial;
    if (parameter->kind == ARGUMENT_IMAGE)
        return check_image(parameter, memory);
    return memory_is_buffer(memory) ? CL_SUCCESS : CL_INVALID_MEM_OBJECT;
}

static cl_int take_sampler(cl_context context, size_t size, const void *value, Argument *argument) {
    if (size != sizeof(cl_sampler))
        return CL_INVALID_ARG_SIZE;
    cl_sampler sampler = handle_in(value);
    if (!context_has_member(context, sampler, OBJECT_SAMPLER))
        return CL_INVALID_SAMPLER;
    argument->sampler_bits = sampler->bits;
    return CL_SUCCESS;
}

static cl_int take_argument(cl_kernel kernel, const KernelArgument *parameter, size_t size,
                            const void *value, Argument *argument) {
    switch (parameter->kind) {
    case ARGUMENT_VALUE:
        if (!value)
            return CL_INVALID_ARG_VALUE;
        if (size != parameter->size)
            return CL_INVALID_ARG_SIZE;
        memcpy(kernel->values + argument->value_offset, value, size);
        return CL_SUCCESS;
    case ARGUMENT_LOCAL:
        argument->local_size = size;
        return value ? CL_INVALID_ARG_VALUE : size == 0 ? CL_INVALID_ARG_SIZE : CL_SUCCESS;
    case ARGUMENT_SAMPLER:
        return take_sampler(kernel->program->context, size, value, argument);
    default:
        return take_memory(kernel->program->context, parameter, size, value, argument);
    }
}

cl_int clSetKernelArg(cl_kernel kernel, cl_uint index, size_t size, const void *value) {
    if (!object_is(kernel, OBJECT_KERNEL))
        return CL_INVALID_KERNEL;
    if (index >= kernel->description->argument_count)
        return CL_INVALID_ARG_INDEX;
    Argument argument = {.is_set = true, .value_offset = kernel->arguments[index].value_offset};
    cl_int status =
        take_argument(kernel, &kernel->description->arguments[index], size, value, &argument);
    if (status == CL_SUCCESS)
        kernel->arguments[index] = argument;
    return status;
}

static cl_int check_sharing(cl_kernel kernel) {
    if (!object_is(kernel, OBJECT_KERNEL))
        return CL_INVALID_KERNEL;
    return allocations_are_offered(kernel->program->context) ? CL_SUCCESS : CL_INVALID_OPERATION;
}

static bool is_shared_or_null(cl_kernel kernel, const void *pointer) {
    return !pointer || allocation_find(kernel->program->context, pointer).memory;
}

cl_int clSetKernelArgSVMPointer(cl_kernel kernel, cl_uint index, const void *pointer) {
    cl_int status = check_sharing(kernel);
    if (status != CL_SUCCESS)
        return status;
    if (index >= kernel->description->argument_count)
        return CL_INVALID_ARG_INDEX;
    if (!kernel_takes_buffer(&kernel->description->arguments[index]) ||
        !is_shared_or_null(kernel, pointer))
        return CL_INVALID_ARG_VALUE;
    kernel->arguments[index] = (Argument){.is_set = true, .pointer = pointer};
    return CL_SUCCESS;
}

static cl_int check_pointers(cl_kernel kernel, size_t size, const uint8_t *list) {
    if (size % sizeof(void *) != 0 || (size > 0 && !list))
        return CL_INVALID_VALUE;
    for (size_t at = 0; at < size; at += sizeof(void *))
        if (!is_shared_or_null(kernel, handle_in(list + at)))
            return CL_INVALID_VALUE;
    return CL_SUCCESS;
}

/* Nothing is kept: a kernel that follows pointers can reach every allocation, as programs that were
 * written for other drivers assume, and no other kernel needs to. */
cl_int clSetKernelExecInfo(cl_kernel kernel, cl_kernel_exec_info name, size_t size,
                           const void *value) {
    cl_int status = check_sharing(kernel);
    if (status != CL_SUCCESS)
        return status;
    bool is_flag = value && size == sizeof(cl_bool);
    switch (name) {
    case CL_KERNEL_EXEC_INFO_SVM_PTRS:
    case CL_KERNEL_EXEC_INFO_USM_PTRS_INTEL:
        return check_pointers(kernel, size, value);
    case CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM:
        return !is_flag                  ? CL_INVALID_VALUE
               : *(const cl_bool *)value ? CL_INVALID_OPERATION
                                         : CL_SUCCESS;
    case CL_KERNEL_EXEC_INFO_INDIRECT_HOST_ACCESS_INTEL:
    case CL_KERNEL_EXEC_INFO_INDIRECT_DEVICE_ACCESS_INTEL:
    case CL_KERNEL_EXEC_INFO_INDIRECT_SHARED_ACCESS_INTEL:
        return is_flag ? CL_SUCCESS : CL_INVALID_VALUE;
    default:
        return CL_INVALID_VALUE;
    }
}

cl_ulong kernel_lay_out_local_memory(cl_kernel kernel, const Kernel *description,
                                     LaunchArgument *placed) {
    cl_ulong total = description->local_size;
    for (uint32_t i = 0; i < description->argument_count; i++) {
        size_t size = kernel->arguments[i].local_size;
        if (size == 0)
            continue;
        /* Kernels cast such pointers, so each suits a vector of four words at least. */
        cl_ulong alignment = description->arguments[i].alignment;
        alignment = alignment > sizeof(cl_uint4) ? alignment : sizeof(cl_uint4);
        total = (total + alignment - 1) / alignment * alignment;
        if (placed)
            placed[i].word = total;
        total += size < CL_UINT_MAX ? size : CL_UINT_MAX;
    }
    return total;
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

cl_int clGetKernelWorkGroupInfo(cl_kernel kernel, cl_device_id device,
                                cl_kernel_work_group_info name, size_t size, void *value,
                                size_t *size_ret) {
    Query query = {size, value, size_ret};
    if (!object_is(kernel, OBJECT_KERNEL))
        return CL_INVALID_KERNEL;
    if (device && device != kernel->program->context->device)
        return CL_INVALID_DEVICE;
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
