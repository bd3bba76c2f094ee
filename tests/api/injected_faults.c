/* What the application sees when i915 fails. It runs on the mock, from mock_test.py. */
#include "tests/support/opencl.h"
#include "tests/support/tap.h"

#include <stdlib.h>

enum { ITEMS = 16 };

static OpenCl cl;
static cl_kernel kernel;

static void inject(const char *fault) {
    MUST(clFinish(cl.queue));
    setenv("MOCK_I915_FAULT", fault, 1);
    cl.report[0] = '\0';
}

/* Returns the first error, or 1 for a wrong result. */
static cl_int count_to_one(size_t buffer_size) {
    cl_int status, words[ITEMS] = {0};
    cl_mem buffer = clCreateBuffer(cl.context, 0, buffer_size, NULL, &status);
    if (!buffer)
        return status;
    SET_ARGUMENT(kernel, 0, cl_mem, buffer);
    status = clEnqueueWriteBuffer(cl.queue, buffer, CL_TRUE, 0, sizeof words, words, 0, NULL, NULL);
    if (status == CL_SUCCESS)
        status = opencl_run(&cl, kernel, ITEMS);
    if (status == CL_SUCCESS)
        status =
            clEnqueueReadBuffer(cl.queue, buffer, CL_TRUE, 0, sizeof words, words, 0, NULL, NULL);
    MUST(clReleaseMemObject(buffer));
    return status == CL_SUCCESS ? words[ITEMS - 1] != 1 : status;
}

static void check(const char *fault, cl_int expected, const char *report) {
    inject(fault);
    tap_equal(count_to_one(1 << 16), expected, "%s gives the status %d", fault, expected);
    tap_contains(cl.report, report, "%s is reported as \"%s\"", fault, report);
    inject("");
    tap_equal(count_to_one(1 << 12), CL_SUCCESS, "after %s the device works again", fault);
}

static void check_ban(void) {
    inject("hang");
    int failures = 0;
    for (int i = 0; i < 8; i++)
        failures += count_to_one(1 << 12) == CL_OUT_OF_RESOURCES;
    tap_equal(failures, 8, "each of many hangs is an error");
    inject("");
    tap_equal(count_to_one(1 << 12), CL_SUCCESS, "and they do not get the driver banned");
}

int main(void) {
    opencl_open(&cl);
    kernel = opencl_kernel(&cl, "kernel void k(global int *p) { p[get_global_id(0)]++; }", "k");
    check("enomem:create", CL_MEM_OBJECT_ALLOCATION_FAILURE, "cannot allocate");
    check("enomem:execbuffer", CL_OUT_OF_RESOURCES, "kernel k: i915 refused the batch");
    check("eio:execbuffer", CL_OUT_OF_RESOURCES, "the GPU has hung");
    check("eio:wait", CL_OUT_OF_RESOURCES, "cannot wait for the GPU");
    check("hang", CL_OUT_OF_RESOURCES, "kernel k: the GPU hung");
    inject("eintr");
    tap_equal(count_to_one(1 << 12), CL_SUCCESS, "interrupted calls are repeated");
    check_ban();
    MUST(clReleaseKernel(kernel));
    opencl_close(&cl);
    return tap_done();
}
