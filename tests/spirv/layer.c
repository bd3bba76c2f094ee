/* An OpenCL layer that makes any application run from SPIR-V. It has the program that
 * SPIRV_PRODUCER names compile each source, and answers for that source with the module. */
#include <CL/cl_layer.h>
#include <pthread.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define EXPORTED __attribute__((visibility("default")))

/* Neither is ever released, so no later program has the same address. */
typedef struct StandIn {
    cl_program source, module;
    struct StandIn *next;
} StandIn;

static const cl_icd_dispatch *driver;
static cl_icd_dispatch layer;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static StandIn *stand_ins;

static cl_program stand_in(cl_program program) {
    pthread_mutex_lock(&lock);
    const StandIn *found = stand_ins;
    while (found && found->source != program)
        found = found->next;
    pthread_mutex_unlock(&lock);
    return found ? found->module : program;
}

static void remember(cl_program source, cl_program module) {
    StandIn *added = malloc(sizeof *added);
    driver->clRetainProgram(source);
    pthread_mutex_lock(&lock);
    *added = (StandIn){source, module, stand_ins};
    stand_ins = added;
    pthread_mutex_unlock(&lock);
}

/* The producer replaces the source in the file by its module, or by nothing. */
static cl_program produce(cl_program program, size_t source_size, const char *options) {
    char path[] = "/tmp/cruller-spirv-XXXXXX", *data = malloc(source_size);
    int file = mkstemp(path);
    driver->clGetProgramInfo(program, CL_PROGRAM_SOURCE, source_size, data, NULL);
    char *arguments[] = {getenv("SPIRV_PRODUCER"), path, (char *)(options ? options : ""), NULL};
    pid_t child;
    if (file < 0 || !arguments[0] || write(file, data, source_size - 1) < 0 ||
        posix_spawn(&child, arguments[0], NULL, NULL, arguments, environ) != 0)
        abort();
    waitpid(child, NULL, 0);
    free(data);

    struct stat status;
    fstat(file, &status);
    data = malloc(status.st_size + 1);
    cl_context context;
    driver->clGetProgramInfo(program, CL_PROGRAM_CONTEXT, sizeof(cl_context), &context, NULL);
    cl_program module =
        driver->clCreateProgramWithIL(context, data, pread(file, data, status.st_size, 0), NULL);
    free(data);
    close(file);
    unlink(path);
    return module;
}

static cl_int build(cl_program program, cl_uint count, const cl_device_id *devices,
                    const char *options, void(CL_CALLBACK *notify)(cl_program, void *),
                    void *user_data) {
    size_t source_size = 0;
    driver->clGetProgramInfo(program, CL_PROGRAM_SOURCE, 0, NULL, &source_size);
    if (source_size > 1) {
        cl_program module = produce(program, source_size, options);
        if (!module)
            return CL_BUILD_PROGRAM_FAILURE;
        remember(program, module);
    }
    return driver->clBuildProgram(stand_in(program), count, devices, options, notify, user_data);
}

static cl_int get_info(cl_program program, cl_program_info name, size_t size, void *value,
                       size_t *size_ret) {
    return driver->clGetProgramInfo(stand_in(program), name, size, value, size_ret);
}

static cl_int get_build_info(cl_program program, cl_device_id device, cl_program_build_info name,
                             size_t size, void *value, size_t *size_ret) {
    return driver->clGetProgramBuildInfo(stand_in(program), device, name, size, value, size_ret);
}

static cl_kernel create_kernel(cl_program program, const char *name, cl_int *status) {
    return driver->clCreateKernel(stand_in(program), name, status);
}

static cl_int create_kernels(cl_program program, cl_uint room, cl_kernel *kernels, cl_uint *count) {
    return driver->clCreateKernelsInProgram(stand_in(program), room, kernels, count);
}

EXPORTED cl_int clGetLayerInfo(cl_layer_info name, size_t size, void *value, size_t *size_ret) {
    if (name != CL_LAYER_API_VERSION || (value && size < sizeof(cl_layer_api_version)))
        return CL_INVALID_VALUE;
    if (value)
        *(cl_layer_api_version *)value = CL_LAYER_API_VERSION_100;
    if (size_ret)
        *size_ret = sizeof(cl_layer_api_version);
    return CL_SUCCESS;
}

EXPORTED cl_int clInitLayer(cl_uint num_entries, const cl_icd_dispatch *target_dispatch,
                            cl_uint *num_entries_ret, const cl_icd_dispatch **layer_dispatch_ret) {
    (void)num_entries;
    driver = target_dispatch;
    layer = (cl_icd_dispatch){.clBuildProgram = build,
                              .clGetProgramInfo = get_info,
                              .clGetProgramBuildInfo = get_build_info,
                              .clCreateKernel = create_kernel,
                              .clCreateKernelsInProgram = create_kernels};
    *num_entries_ret = sizeof layer / sizeof(void *);
    *layer_dispatch_ret = &layer;
    return CL_SUCCESS;
}
