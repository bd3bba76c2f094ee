/* Sets a kernel's arguments, and what it says of the memory that it reaches in other ways. */
#include "runtime/api/kernel.h"

#include "runtime/api/sampler.h"

#include <stdlib.h>
#include <string.h>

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

cl_int kernel_list_pointers(cl_kernel kernel, const void *pointers, size_t count) {
    void *copy = calloc(count + 1, sizeof(void *));
    if (!copy)
        return CL_OUT_OF_HOST_MEMORY;
    free((void *)kernel->indirect.pointers);
    kernel->indirect.pointers = count > 0 ? memcpy(copy, pointers, count * sizeof(void *)) : copy;
    kernel->indirect.pointer_count = count;
    return CL_SUCCESS;
}

static cl_int take_flag(size_t size, const void *value, bool *flag) {
    if (!value || size != sizeof(cl_bool))
        return CL_INVALID_VALUE;
    *flag = *(const cl_bool *)value;
    return CL_SUCCESS;
}

/* A kernel that follows pointers can reach every allocation, as programs that were written for
 * other drivers assume. What it declares only decides which blocking frees wait for it. */
cl_int clSetKernelExecInfo(cl_kernel kernel, cl_kernel_exec_info name, size_t size,
                           const void *value) {
    cl_int status = check_sharing(kernel);
    if (status != CL_SUCCESS)
        return status;
    bool uses_system_memory = false;
    switch (name) {
    case CL_KERNEL_EXEC_INFO_SVM_PTRS:
        return check_pointers(kernel, size, value);
    case CL_KERNEL_EXEC_INFO_USM_PTRS_INTEL:
        status = check_pointers(kernel, size, value);
        return status == CL_SUCCESS ? kernel_list_pointers(kernel, value, size / sizeof(void *))
                                    : status;
    case CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM:
        status = take_flag(size, value, &uses_system_memory);
        return uses_system_memory ? CL_INVALID_OPERATION : status;
    case CL_KERNEL_EXEC_INFO_INDIRECT_HOST_ACCESS_INTEL:
        return take_flag(size, value, &kernel->indirect.of_host);
    case CL_KERNEL_EXEC_INFO_INDIRECT_DEVICE_ACCESS_INTEL:
        return take_flag(size, value, &kernel->indirect.of_device);
    case CL_KERNEL_EXEC_INFO_INDIRECT_SHARED_ACCESS_INTEL:
        return take_flag(size, value, &kernel->indirect.of_shared);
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
