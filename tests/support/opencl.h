/* Runs kernels on the driver in the build directory, through the ICD loader. Link with -lOpenCL.
 *
 * The part is the one that CRULLER_SIM or MOCK_I915 names, or else skl. On the mock,
 * OCL_ICD_VENDORS may name another driver. A call that should not fail
 * and does ends the test. */
#ifndef TESTS_SUPPORT_OPENCL_H
#define TESTS_SUPPORT_OPENCL_H

#define CL_USE_DEPRECATED_OPENCL_1_1_APIS
#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#include <CL/cl.h>

typedef struct OpenCl {
    cl_platform_id platform;
    cl_device_id device;
    cl_context context;
    cl_command_queue queue; /* in order, with profiling */
    char report[1024];      /* what the context's callback heard last */
} OpenCl;

void opencl_open(OpenCl *cl);
void opencl_close(OpenCl *cl);

#define MUST(status) opencl_must(status, #status, __FILE__, __LINE__)
void opencl_must(cl_int status, const char *call, const char *file, int line);

cl_program opencl_program(const OpenCl *cl, const char *source, const char *options);
cl_kernel opencl_kernel(const OpenCl *cl, const char *source, const char *name);
/* `contents` may be NULL, for zeros. */
cl_mem opencl_buffer(const OpenCl *cl, size_t size, const void *contents);
void opencl_read(const OpenCl *cl, cl_mem buffer, size_t size, void *contents);

/* Checks for tap.h. */
#define GIVES(expected, call) tap_equal(call, expected, "%s: %s", #expected, #call)
/* For a call that returns an object, and takes `&error`. */
#define REFUSES(expected, call) \
    tap_equal((call) ? CL_SUCCESS : error, expected, "%s: %s", #expected, #call)
#define NO_EVENTS 0, NULL, NULL

#define FIND_FUNCTION(cl, pointer, name) \
    (*(void **)&(pointer) = clGetExtensionFunctionAddressForPlatform((cl)->platform, name))

#define SET_ARGUMENT(kernel, index, Type, value) \
    MUST(clSetKernelArg(kernel, index, sizeof(Type), &(Type){value}))

/* Runs a range of one dimension to its end, and returns the event's status or the launch's error.
 */
cl_int opencl_run(const OpenCl *cl, cl_kernel kernel, size_t items);
cl_int opencl_status(cl_event event);

#endif
