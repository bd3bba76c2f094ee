/* The device, and what it tells applications about itself. */
#include "runtime/api/device.h"

#include "runtime/api/extensions.h"
#include "runtime/api/identity.h"
#include "runtime/gpgpu/thread.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

static void destroy(void *object) {
    cl_device_id device = object;
    launcher_stop(&device->launcher);
    blit_kernels_unload(&device->blit_kernels);
    gpu_close(device->gpu);
}

/* Half of the machine's memory is offered. Two objects of the largest size leave a quarter of a
 * launch's addresses to the driver. With 32-bit pointers, programs expect all to fit at once. */
static void measure_memory(cl_device_id device) {
    cl_ulong addressable = gpu_address_space(device->target) / 4 * 3;
    cl_ulong physical = (cl_ulong)sysconf(_SC_PHYS_PAGES) / 2 * sysconf(_SC_PAGESIZE);
    cl_ulong at_once = physical < addressable ? physical : addressable;
    device->memory_size = device->target->address_bits > 32 ? physical : at_once;
    device->allocation_limit = at_once / 2;
}

static void attach(cl_device_id device, Gpu *gpu) {
    device->gpu = gpu;
    device->target = gpu->device->target;
    launcher_start(&device->launcher, gpu);
    snprintf(device->name, sizeof device->name, "Intel(R) %s (%s%s)", gpu->device->name,
             gpu->is_simulated ? "simulated " : "", gpu->device->title);
    measure_memory(device);
}

cl_device_id device_create(Gpu *gpu) {
    cl_device_id device = object_create(sizeof *device, OBJECT_DEVICE, destroy);
    if (device)
        attach(device, gpu);
    else
        gpu_close(gpu);
    return device;
}

static Gpu *open_again(const Gpu *inherited) {
    GpuError reason;
    return inherited->is_simulated ? gpu_open_twin(inherited, &reason) : gpu_open_hardware(&reason);
}

/* What the parent had on the GPU is still the parent's, so it is left alone. Its descriptor stays
 * open too: libdrm would take a new one of the same number for it. */
bool device_claim(cl_device_id device) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    if (!object_is_inherited(device))
        return true;
    pthread_mutex_lock(&lock);
    Gpu *gpu = object_is_inherited(device) ? open_again(device->gpu) : NULL;
    if (gpu) {
        memset(&device->gpu, 0, sizeof *device - offsetof(struct _cl_device_id, gpu));
        attach(device, gpu);
        object_claim(device);
    }
    pthread_mutex_unlock(&lock);
    return !object_is_inherited(device);
}

/* A root device is not counted. */
cl_int clRetainDevice(cl_device_id device) {
    return object_is(device, OBJECT_DEVICE) ? CL_SUCCESS : CL_INVALID_DEVICE;
}

cl_int clReleaseDevice(cl_device_id device) {
    return clRetainDevice(device);
}

/* The times of profiles are on the host's clock already, so the device's timer is that clock. */
cl_int clGetDeviceAndHostTimer(cl_device_id device, cl_ulong *device_time, cl_ulong *host_time) {
    if (!object_is(device, OBJECT_DEVICE))
        return CL_INVALID_DEVICE;
    if (!device_time || !host_time)
        return CL_INVALID_VALUE;
    *device_time = *host_time = thread_now();
    return CL_SUCCESS;
}

cl_int clGetHostTimer(cl_device_id device, cl_ulong *host_time) {
    return clGetDeviceAndHostTimer(device, host_time, host_time);
}

static const size_t sub_group_sizes[] = {8, 16, 32};

/* The answers that are one number. */
typedef struct Answer {
    cl_device_info name;
    size_t size;
    cl_ulong value;
} Answer;

#define UINT(name, value) {CL_DEVICE_##name, sizeof(cl_uint), value}
#define ULONG(name, value) {CL_DEVICE_##name, sizeof(cl_ulong), value}
#define SIZE(name, value) {CL_DEVICE_##name, sizeof(size_t), value}
#define VECTOR(type, width) \
    UINT(PREFERRED_VECTOR_WIDTH_##type, width), UINT(NATIVE_VECTOR_WIDTH_##type, width)

static cl_int query_number(cl_device_id device, cl_device_info name, Query query) {
    const GenTarget *target = device->target;
    const cl_device_fp_config floats = CL_FP_INF_NAN | CL_FP_ROUND_TO_NEAREST | CL_FP_FMA;
    const cl_device_fp_config complete =
        floats | CL_FP_DENORM | CL_FP_ROUND_TO_ZERO | CL_FP_ROUND_TO_INF;
    const cl_device_atomic_capabilities atomics =
        CL_DEVICE_ATOMIC_ORDER_RELAXED | CL_DEVICE_ATOMIC_ORDER_ACQ_REL |
        CL_DEVICE_ATOMIC_ORDER_SEQ_CST | CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP |
        CL_DEVICE_ATOMIC_SCOPE_DEVICE | CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES;
    /* Without a cross-thread block, arguments share a thread's few constants with its ids. */
    const size_t parameter_size =
        KERNEL_MAX_ARGUMENT_SIZE / (target->has_cross_thread_data ? 1 : 2);
    /* i915 keeps the L3 cache from snooping, so nothing is shared while a kernel runs. */
    const bool can_share = device->gpu->can_share;
    const cl_bitfield unified_access = can_share ? CL_UNIFIED_SHARED_MEMORY_ACCESS_INTEL |
                                                       CL_UNIFIED_SHARED_MEMORY_ATOMIC_ACCESS_INTEL
                                                 : 0;
    const Answer answers[] = {
        ULONG(TYPE, CL_DEVICE_TYPE_GPU),
        UINT(VENDOR_ID, GPU_VENDOR_ID),
        UINT(NUMERIC_VERSION, CL_MAKE_VERSION(3, 0, 0)),
        UINT(AVAILABLE, CL_TRUE),
        UINT(COMPILER_AVAILABLE, CL_TRUE),
        UINT(LINKER_AVAILABLE, CL_TRUE),
        UINT(REFERENCE_COUNT, 1),

        UINT(MAX_COMPUTE_UNITS, device->gpu->eu_count),
        UINT(MAX_CLOCK_FREQUENCY, device->gpu->megahertz),
        UINT(MAX_WORK_ITEM_DIMENSIONS, 3),
        UINT(NON_UNIFORM_WORK_GROUP_SUPPORT, CL_TRUE),
        SIZE(MAX_WORK_GROUP_SIZE, KERNEL_MIN_GROUP_LIMIT),
        SIZE(PREFERRED_WORK_GROUP_SIZE_MULTIPLE, 32),
        UINT(MAX_NUM_SUB_GROUPS, KERNEL_MIN_GROUP_LIMIT / sub_group_sizes[0]),
        UINT(SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS, CL_TRUE),
        UINT(WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT, CL_TRUE),
        SIZE(MAX_PARAMETER_SIZE, parameter_size),
        SIZE(PRINTF_BUFFER_SIZE, PRINTF_BUFFER_SIZE),
        SIZE(PROFILING_TIMER_RESOLUTION, 1000000000 / device->gpu->timestamp_hz),
        ULONG(EXECUTION_CAPABILITIES, CL_EXEC_KERNEL),
        ULONG(QUEUE_ON_HOST_PROPERTIES, DEVICE_QUEUE_PROPERTIES),
        UINT(PREFERRED_INTEROP_USER_SYNC, CL_TRUE),

        /* Lanes are work-items, so vectors of integers help only to move more in one message. */
        VECTOR(CHAR, 16),
        VECTOR(SHORT, 8),
        VECTOR(INT, 4),
        VECTOR(LONG, 1),
        VECTOR(HALF, target->has_fp16 ? 2 : 0),
        VECTOR(FLOAT, 1),
        VECTOR(DOUBLE, target->has_fp64),
        ULONG(INTEGER_DOT_PRODUCT_CAPABILITIES_KHR,
              CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_KHR |
                  CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED_KHR),
        ULONG(SINGLE_FP_CONFIG, floats | CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT),
        ULONG(DOUBLE_FP_CONFIG, target->has_fp64 ? complete : 0),
        ULONG(HALF_FP_CONFIG, target->has_fp16 ? complete : 0),

        UINT(ADDRESS_BITS, target->address_bits),
        UINT(ENDIAN_LITTLE, CL_TRUE),
        UINT(HOST_UNIFIED_MEMORY, CL_TRUE),
        UINT(ERROR_CORRECTION_SUPPORT, CL_FALSE),
        ULONG(GLOBAL_MEM_SIZE, device->memory_size),
        ULONG(MAX_MEM_ALLOC_SIZE, device->allocation_limit),
        UINT(MEM_BASE_ADDR_ALIGN, DEVICE_BUFFER_ALIGNMENT * 8),
        UINT(MIN_DATA_TYPE_ALIGN_SIZE, DEVICE_BUFFER_ALIGNMENT),
        UINT(GLOBAL_MEM_CACHE_TYPE, CL_READ_WRITE_CACHE),
        UINT(GLOBAL_MEM_CACHELINE_SIZE, GPU_CACHE_LINE_SIZE),
        ULONG(GLOBAL_MEM_CACHE_SIZE, (cl_ulong)device->gpu->device->l3_kib << 10),
        ULONG(MAX_CONSTANT_BUFFER_SIZE, device->allocation_limit),
        UINT(MAX_CONSTANT_ARGS, parameter_size / sizeof(cl_mem)),
        UINT(LOCAL_MEM_TYPE, CL_LOCAL),
        ULONG(LOCAL_MEM_SIZE, target->local_memory_bytes),
        ULONG(ATOMIC_MEMORY_CAPABILITIES, atomics),
        ULONG(ATOMIC_FENCE_CAPABILITIES, atomics | CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM),
        {DEVICE_SINGLE_FP_ATOMICS, sizeof(cl_bitfield), ALL_FP_ATOMICS},
        {DEVICE_DOUBLE_FP_ATOMICS, sizeof(cl_bitfield),
         target->has_fp64 && target->has_a64 ? ALL_FP_ATOMICS : 0},
        {DEVICE_HALF_FP_ATOMICS, sizeof(cl_bitfield), target->has_fp16 ? ALL_FP_ATOMICS : 0},
        UINT(GENERIC_ADDRESS_SPACE_SUPPORT, CL_TRUE),
        SIZE(MAX_GLOBAL_VARIABLE_SIZE, PROGRAM_MAX_VARIABLE_SIZE),
        SIZE(GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE, PROGRAM_MAX_VARIABLES_SIZE),

        ULONG(SVM_CAPABILITIES, can_share ? CL_DEVICE_SVM_COARSE_GRAIN_BUFFER : 0),
        ULONG(HOST_MEM_CAPABILITIES_INTEL, unified_access),
        ULONG(DEVICE_MEM_CAPABILITIES_INTEL, unified_access),
        ULONG(SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL, unified_access),
        ULONG(CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL, 0),
        ULONG(SHARED_SYSTEM_MEM_CAPABILITIES_INTEL, 0),

        UINT(IMAGE_SUPPORT, CL_TRUE),
        UINT(MAX_READ_IMAGE_ARGS, KERNEL_MAX_READ_IMAGES),
        UINT(MAX_WRITE_IMAGE_ARGS, KERNEL_MAX_WRITE_IMAGES),
        UINT(MAX_READ_WRITE_IMAGE_ARGS, target->has_image_fence ? KERNEL_MAX_WRITE_IMAGES : 0),
        UINT(MAX_SAMPLERS, KERNEL_MAX_SAMPLERS),
        SIZE(IMAGE2D_MAX_WIDTH, GEN_MAX_SURFACE_WIDTH),
        SIZE(IMAGE2D_MAX_HEIGHT, GEN_MAX_SURFACE_WIDTH),
        SIZE(IMAGE3D_MAX_WIDTH, GEN_MAX_SURFACE_DEPTH),
        SIZE(IMAGE3D_MAX_HEIGHT, GEN_MAX_SURFACE_DEPTH),
        SIZE(IMAGE3D_MAX_DEPTH, GEN_MAX_SURFACE_DEPTH),
        SIZE(IMAGE_MAX_ARRAY_SIZE, GEN_MAX_SURFACE_DEPTH),
        SIZE(IMAGE_MAX_BUFFER_SIZE, 1 << GEN_TYPED_BUFFER_BITS),
        UINT(IMAGE_PITCH_ALIGNMENT, DEVICE_IMAGE_ALIGNMENT),
        UINT(IMAGE_BASE_ADDRESS_ALIGNMENT, DEVICE_IMAGE_ALIGNMENT),

        /* The optional features that the device lacks. */
        UINT(PARTITION_MAX_SUB_DEVICES, 0),
        ULONG(PARTITION_AFFINITY_DOMAIN, 0),
        ULONG(DEVICE_ENQUEUE_CAPABILITIES, 0),
        ULONG(QUEUE_ON_DEVICE_PROPERTIES, 0),
        UINT(QUEUE_ON_DEVICE_PREFERRED_SIZE, 0),
        UINT(QUEUE_ON_DEVICE_MAX_SIZE, 0),
        UINT(MAX_ON_DEVICE_QUEUES, 0),
        UINT(MAX_ON_DEVICE_EVENTS, 0),
        UINT(PREFERRED_PLATFORM_ATOMIC_ALIGNMENT, 0),
        UINT(PREFERRED_GLOBAL_ATOMIC_ALIGNMENT, 0),
        UINT(PREFERRED_LOCAL_ATOMIC_ALIGNMENT, 0),
        UINT(PIPE_SUPPORT, CL_FALSE),
        UINT(MAX_PIPE_ARGS, 0),
        UINT(PIPE_MAX_ACTIVE_RESERVATIONS, 0),
        UINT(PIPE_MAX_PACKET_SIZE, 0),
    };
    for (size_t i = 0; i < COUNT_OF(answers); i++)
        if (answers[i].name == name) /* the host is little-endian */
            return query_bytes(query, &answers[i].value, answers[i].size);
    return identity_query(device->gpu, name, query);
}

/* The extensions, or else the optional features of OpenCL C 3.0. Returns their number. */
static size_t list_features(cl_device_id device, bool extensions, cl_name_version *list) {
    size_t count = 0;
    for (const LanguageFeature *feature = language_features; feature->name; feature++) {
        bool is_offered = language_is_offered(feature, device->target);
        if (is_offered && feature->is_extension == extensions && count < FEATURE_LIMIT) {
            unsigned major = feature->major_version ? feature->major_version : extensions ? 1 : 3;
            list[count] = (cl_name_version){.version = CL_MAKE_VERSION(major, 0, 0)};
            snprintf(list[count++].name, CL_NAME_VERSION_MAX_NAME_SIZE, "%s", feature->name);
        }
    }
    for (size_t i = 0; extensions && i < api_extension_count && count < FEATURE_LIMIT; i++)
        list[count++] = api_extensions[i];
    if (extensions && device->gpu->can_share && count < FEATURE_LIMIT)
        list[count++] =
            (cl_name_version){CL_MAKE_VERSION(1, 0, 0), "cl_intel_unified_shared_memory"};
    return count;
}

static cl_int query_features(cl_device_id device, bool extensions, Query query) {
    cl_name_version list[FEATURE_LIMIT];
    return query_bytes(query, list, list_features(device, extensions, list) * sizeof *list);
}

static cl_int query_extension_names(cl_device_id device, Query query) {
    cl_name_version list[FEATURE_LIMIT];
    return extensions_query_names(query, list, list_features(device, true, list));
}

static cl_int query_ils(bool with_versions, Query query) {
    cl_name_version list[SPIRV_NEWEST_MINOR_VERSION + 1] = {0};
    for (unsigned minor = 0; minor < COUNT_OF(list); minor++) {
        list[minor].version = CL_MAKE_VERSION(1, minor, 0);
        if (with_versions)
            strcpy(list[minor].name, "SPIR-V");
        else
            snprintf(list[minor].name, sizeof list->name, "SPIR-V_1.%u", minor);
    }
    return with_versions ? query_bytes(query, list, sizeof list)
                         : extensions_query_names(query, list, COUNT_OF(list));
}

/* Applications cache program binaries under this. */
static cl_int query_driver_version(Query query) {
    char version[128];
    snprintf(version, sizeof version, "%s+%s", CRULLER_VERSION, compiler_build_id);
    return query_string(query, version);
}

cl_int clGetDeviceInfo(cl_device_id device, cl_device_info name, size_t size, void *value,
                       size_t *size_ret) {
    static const size_t item_sizes[] = {KERNEL_MIN_GROUP_LIMIT, KERNEL_MIN_GROUP_LIMIT,
                                        KERNEL_MIN_GROUP_LIMIT};
    static const cl_name_version languages[] = {{CL_MAKE_VERSION(1, 0, 0), "OpenCL C"},
                                                {CL_MAKE_VERSION(1, 1, 0), "OpenCL C"},
                                                {CL_MAKE_VERSION(1, 2, 0), "OpenCL C"},
                                                {CL_MAKE_VERSION(3, 0, 0), "OpenCL C"}};
    /* A dot product is no faster than its products and sums written out. */
    static const cl_device_integer_dot_product_acceleration_properties_khr unaccelerated;
    Query query = {size, value, size_ret};
    if (!object_is(device, OBJECT_DEVICE))
        return CL_INVALID_DEVICE;
    switch (name) {
    case CL_DEVICE_NAME:
        return query_string(query, device->name);
    case CL_DEVICE_VENDOR:
        return query_string(query, "Intel(R) Corporation");
    case CL_DEVICE_PROFILE:
        return query_string(query, "FULL_PROFILE");
    case CL_DEVICE_VERSION:
        return query_string(query, OPENCL_VERSION);
    case CL_DRIVER_VERSION:
        return query_driver_version(query);
    case CL_DEVICE_OPENCL_C_VERSION:
        return query_string(query, "OpenCL C 1.2 Cruller");
    case CL_DEVICE_OPENCL_C_ALL_VERSIONS:
        return query_bytes(query, languages, sizeof languages);
    case CL_DEVICE_SUB_GROUP_SIZES_INTEL:
        return query_bytes(query, sub_group_sizes, sizeof sub_group_sizes);
    case CL_DEVICE_OPENCL_C_FEATURES:
        return query_features(device, false, query);
    case CL_DEVICE_EXTENSIONS_WITH_VERSION:
        return query_features(device, true, query);
    case CL_DEVICE_EXTENSIONS:
        return query_extension_names(device, query);
    case CL_DEVICE_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR:
    case DEVICE_LINEAR_IMAGE_HANDLE_TYPES:
        return QUERY(query, cl_uint, CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR);
    case CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED:
        return query_string(query, "v0000-01-01-00");
    case CL_DEVICE_IL_VERSION:
    case CL_DEVICE_ILS_WITH_VERSION:
        return query_ils(name == CL_DEVICE_ILS_WITH_VERSION, query);
    case CL_DEVICE_BUILT_IN_KERNELS:
        return query_string(query, "");
    case CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION:
    case CL_DEVICE_PARTITION_TYPE:
        return query_bytes(query, NULL, 0);
    case CL_DEVICE_PARTITION_PROPERTIES:
        return QUERY(query, cl_device_partition_property, 0);
    case CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR:
    case CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED_KHR:
        return query_bytes(query, &unaccelerated, sizeof unaccelerated);
    case CL_DEVICE_PLATFORM:
        return QUERY(query, cl_platform_id, platform_get());
    case CL_DEVICE_PARENT_DEVICE:
        return QUERY(query, cl_device_id, NULL);
    case CL_DEVICE_MAX_WORK_ITEM_SIZES:
        return query_bytes(query, item_sizes, sizeof item_sizes);
    default:
        return query_number(device, name, query);
    }
}
