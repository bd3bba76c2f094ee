/* The platform, and the search for the device that it offers. */
#include "runtime/api/device.h"
#include "runtime/api/extensions.h"
#include "runtime/gpgpu/thread.h"

#include <stdlib.h>
#include <string.h>

struct _cl_platform_id {
    Object object;
};

static struct _cl_platform_id the_platform = {{.dispatch = &icd_dispatch, .kind = OBJECT_PLATFORM}};
static cl_device_id the_device;

cl_platform_id platform_get(void) {
    return &the_platform;
}

bool platform_is(cl_platform_id platform) {
    return !platform || platform == &the_platform;
}

const char *platform_simulated_part(void) {
    const char *part = getenv("CRULLER_SIM");
    return part && *part ? part : NULL;
}

/* The reason for finding none is not for the host to hear: `cruller devices` gives it. */
static void find_device(void) {
    GpuError reason;
    const char *part = platform_simulated_part();
    Gpu *gpu = part ? gpu_open_simulator(part, &reason) : gpu_open_hardware(&reason);
    if (gpu)
        the_device = device_create(gpu);
}

cl_int clGetPlatformIDs(cl_uint num_entries, cl_platform_id *platforms, cl_uint *num_platforms) {
    if (platforms ? num_entries == 0 : !num_platforms)
        return CL_INVALID_VALUE;
    if (platforms)
        platforms[0] = &the_platform;
    if (num_platforms)
        *num_platforms = 1;
    return CL_SUCCESS;
}

/* Exported, because some loaders ask for the platform's suffix before they use its table. */
__attribute__((visibility("default"))) cl_int clGetPlatformInfo(cl_platform_id platform,
                                                                cl_platform_info name, size_t size,
                                                                void *value, size_t *size_ret) {
    cl_name_version extensions[FEATURE_LIMIT] = {{CL_MAKE_VERSION(1, 0, 0), "cl_khr_icd"}};
    size_t count = 1 + api_extension_count;
    memcpy(extensions + 1, api_extensions, api_extension_count * sizeof *extensions);
    Query query = {size, value, size_ret};
    if (!platform_is(platform))
        return CL_INVALID_PLATFORM;
    switch (name) {
    case CL_PLATFORM_PROFILE:
        return query_string(query, "FULL_PROFILE");
    case CL_PLATFORM_VERSION:
        return query_string(query, OPENCL_VERSION);
    case CL_PLATFORM_NUMERIC_VERSION:
        return QUERY(query, cl_version, CL_MAKE_VERSION(3, 0, 0));
    case CL_PLATFORM_NAME:
    case CL_PLATFORM_VENDOR:
        return query_string(query, "Cruller");
    case CL_PLATFORM_EXTENSIONS:
        return extensions_query_names(query, extensions, count);
    case CL_PLATFORM_EXTENSIONS_WITH_VERSION:
        return query_bytes(query, extensions, count * sizeof *extensions);
    case CL_PLATFORM_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR:
        return QUERY(query, cl_uint, CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR);
    case CL_PLATFORM_HOST_TIMER_RESOLUTION:
        return QUERY(query, cl_ulong, thread_clock_resolution());
    case CL_PLATFORM_ICD_SUFFIX_KHR:
        return query_string(query, "CRULLER");
    default:
        return CL_INVALID_VALUE;
    }
}

cl_int clGetDeviceIDs(cl_platform_id platform, cl_device_type type, cl_uint num_entries,
                      cl_device_id *devices, cl_uint *num_devices) {
    static pthread_once_t search = PTHREAD_ONCE_INIT;
    const cl_device_type ours = CL_DEVICE_TYPE_DEFAULT | CL_DEVICE_TYPE_GPU;
    const cl_device_type known =
        ours | CL_DEVICE_TYPE_CPU | CL_DEVICE_TYPE_ACCELERATOR | CL_DEVICE_TYPE_CUSTOM;
    if (!platform_is(platform))
        return CL_INVALID_PLATFORM;
    if (type != CL_DEVICE_TYPE_ALL && (type == 0 || (type & ~known)))
        return CL_INVALID_DEVICE_TYPE;
    if (devices ? num_entries == 0 : !num_devices)
        return CL_INVALID_VALUE;

    pthread_once(&search, find_device);
    bool is_found = the_device && (type & ours);
    if (num_devices)
        *num_devices = is_found;
    if (devices && is_found)
        devices[0] = the_device;
    return is_found ? CL_SUCCESS : CL_DEVICE_NOT_FOUND;
}

/* Unloading is a hint, and LLVM cannot be unloaded safely. */
cl_int clUnloadCompiler(void) {
    return CL_SUCCESS;
}

cl_int clUnloadPlatformCompiler(cl_platform_id platform) {
    return platform == &the_platform ? CL_SUCCESS : CL_INVALID_PLATFORM;
}
