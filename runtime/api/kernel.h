/* Kernels and their arguments. */
#ifndef RUNTIME_API_KERNEL_H
#define RUNTIME_API_KERNEL_H

#include "runtime/api/allocation.h"
#include "runtime/api/program.h"

typedef struct Argument {
    bool is_set;
    cl_mem memory; /* not held: the application must keep it until it has enqueued */
    uint64_t memory_serial;
    const void *pointer; /* into a shared allocation, which each launch looks up anew */
    size_t local_size;
    uint32_t sampler_bits;
    size_t value_offset; /* in the kernel's `values` */
} Argument;

struct _cl_kernel {
    Object object;
    cl_program program;
    const Kernel *description;
    LoadedKernel *loaded; /* its program's */
    uint32_t group_limit;
    Argument *arguments;
    uint8_t *values; /* of the arguments that are passed by value */
    size_t values_size;
    IndirectUse indirect;
};

/* Checks the first two parameters of a query, where NULL stands for the one device. */
cl_int kernel_check_device(cl_kernel kernel, cl_device_id device);

/* Replaces the pointers of `indirect` with a copy of these. */
cl_int kernel_list_pointers(cl_kernel kernel, const void *pointers, size_t count);

/* Returns the bytes of local memory that a group needs with this build of the kernel. Unless
 * `placed` is NULL, it receives the offset of each local argument. */
cl_ulong kernel_lay_out_local_memory(cl_kernel kernel, const Kernel *description,
                                     LaunchArgument *placed);

#endif
