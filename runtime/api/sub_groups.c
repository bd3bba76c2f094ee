/* What a kernel's sub-groups are. Each is one thread, so its size is the kernel's SIMD width. */
#include "runtime/api/kernel.h"

#include <string.h>

enum { DIMENSIONS = 3 };

static bool is_local_size(size_t bytes) {
    return bytes && bytes % sizeof(size_t) == 0 && bytes <= DIMENSIONS * sizeof(size_t);
}

static size_t count_items(const void *local_size, size_t bytes) {
    size_t sizes[DIMENSIONS] = {1, 1, 1};
    memcpy(sizes, local_size, bytes);
    return sizes[0] * sizes[1] * sizes[2];
}

static size_t count_sub_groups(cl_kernel kernel, size_t items) {
    size_t width = kernel->description->simd_width;
    return items / width + (items % width != 0);
}

/* Zeros if no group that the kernel can have makes so many. */
static cl_int query_local_size(cl_kernel kernel, size_t count, Query query) {
    const uint32_t *required = kernel->description->required_group_size;
    size_t width = kernel->description->simd_width, sizes[DIMENSIONS] = {0};
    size_t bytes = query.value ? query.size : sizeof sizes;
    if (!is_local_size(bytes))
        return CL_INVALID_VALUE;
    if (!required[0] && count && count <= kernel->group_limit / width) {
        memcpy(sizes, (size_t[]){count * width, 1, 1}, sizeof sizes);
    } else if (required[0]) {
        const size_t given[] = {required[0], required[1], required[2]};
        size_t items = count_items(given, sizeof given);
        if (count_items(given, bytes) == items && count_sub_groups(kernel, items) == count)
            memcpy(sizes, given, sizeof sizes);
    }
    return query_bytes(query, sizes, bytes);
}

cl_int clGetKernelSubGroupInfo(cl_kernel kernel, cl_device_id device, cl_kernel_sub_group_info name,
                               size_t input_size, const void *input, size_t size, void *value,
                               size_t *size_ret) {
    Query query = {size, value, size_ret};
    cl_int status = kernel_check_device(kernel, device);
    if (status != CL_SUCCESS)
        return status;
    bool has_local_size = input && is_local_size(input_size);
    switch (name) {
    case CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE:
        return has_local_size ? QUERY(query, size_t, kernel->description->simd_width)
                              : CL_INVALID_VALUE;
    case CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE:
        return has_local_size
                   ? QUERY(query, size_t, count_sub_groups(kernel, count_items(input, input_size)))
                   : CL_INVALID_VALUE;
    case CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT:
        return input && input_size == sizeof(size_t)
                   ? query_local_size(kernel, count_items(input, input_size), query)
                   : CL_INVALID_VALUE;
    case CL_KERNEL_MAX_NUM_SUB_GROUPS:
        return QUERY(query, size_t, count_sub_groups(kernel, kernel->group_limit));
    case CL_KERNEL_COMPILE_NUM_SUB_GROUPS:
        return QUERY(query, size_t, 0);
    case CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL:
        return QUERY(query, size_t, kernel->description->required_sub_group_size);
    default:
        return CL_INVALID_VALUE;
    }
}
