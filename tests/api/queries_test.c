/* The queries by which programs pick a path: timers, the suggested local size and identifiers. */
#include "tests/support/opencl.h"
#include "tests/support/tap.h"

#include <CL/cl_ext.h>
#include <string.h>

static OpenCl cl;

#define BODY "(global uint *sizes) { for (int i = 0; i < 3; i++) sizes[i] = get_local_size(i); }\n"
static const char source[] =
    "kernel void any" BODY "__attribute__((reqd_work_group_size(4, 2, 1))) kernel void fixed" BODY;

static void check_suggestion(cl_kernel kernel, cl_uint dimensions, const size_t *global) {
    clGetKernelSuggestedLocalWorkSizeKHR_fn suggest;
    FIND_FUNCTION(&cl, suggest, "clGetKernelSuggestedLocalWorkSizeKHR");
    cl_mem buffer = opencl_buffer(&cl, 3 * sizeof(cl_uint), NULL);
    SET_ARGUMENT(kernel, 0, cl_mem, buffer);
    size_t local[] = {1, 1, 1};
    cl_uint seen[3];
    MUST(suggest(cl.queue, kernel, dimensions, NULL, global, local));
    MUST(clEnqueueNDRangeKernel(cl.queue, kernel, dimensions, NULL, global, NULL, 0, NULL, NULL));
    opencl_read(&cl, buffer, sizeof seen, seen);
    tap_ok(seen[0] == local[0] && seen[1] == local[1] && seen[2] == local[2],
           "a launch takes the suggested %zu x %zu x %zu", local[0], local[1], local[2]);
    tap_equal(suggest(cl.queue, kernel, dimensions, NULL, global, NULL), CL_INVALID_VALUE,
              "a suggestion needs a place");
    tap_equal(suggest(cl.queue, kernel, 1, NULL, &(size_t){0}, local), CL_INVALID_GLOBAL_WORK_SIZE,
              "an empty range has none");
    MUST(clReleaseMemObject(buffer));
}

static void suggestions(void) {
    cl_kernel any = opencl_kernel(&cl, source, "any"), fixed = opencl_kernel(&cl, source, "fixed");
    check_suggestion(any, 1, (size_t[]){3000});
    check_suggestion(any, 3, (size_t[]){14, 9, 10});
    check_suggestion(fixed, 2, (size_t[]){64, 6});
    MUST(clReleaseKernel(any));
    MUST(clReleaseKernel(fixed));
}

static void timers(void) {
    clCreateCommandQueueWithPropertiesKHR_fn create;
    FIND_FUNCTION(&cl, create, "clCreateCommandQueueWithPropertiesKHR");
    cl_int status;
    const cl_queue_properties_khr profiled[] = {CL_QUEUE_PROPERTIES, CL_QUEUE_PROFILING_ENABLE, 0};
    cl_command_queue queue = create(cl.context, cl.device, profiled, &status);
    MUST(status);
    cl_mem buffer = opencl_buffer(&cl, 1 << 16, NULL);
    cl_ulong times[6], host[3];
    cl_event event;
    MUST(clGetDeviceAndHostTimer(cl.device, &times[0], &host[0]));
    MUST(clEnqueueFillBuffer(queue, buffer, "x", 1, 0, 1 << 16, 0, NULL, &event));
    MUST(clGetHostTimer(cl.device, &host[1]));
    MUST(clFinish(queue));
    MUST(clGetDeviceAndHostTimer(cl.device, &times[5], &host[2]));
    bool is_ordered = host[0] <= host[1] && host[1] <= host[2];
    for (unsigned i = 0; i < 4; i++)
        MUST(clGetEventProfilingInfo(event, CL_PROFILING_COMMAND_QUEUED + i, sizeof *times,
                                     &times[i + 1], NULL));
    for (unsigned i = 0; i < 5; i++)
        is_ordered &= times[i] <= times[i + 1];
    tap_ok(is_ordered && times[0] < times[5], "a profile lies between two readings of the timer");
    MUST(clReleaseEvent(event));
    MUST(clReleaseMemObject(buffer));
    MUST(clReleaseCommandQueue(queue));
}

static void identifiers(void) {
    cl_ushort uuid[CL_UUID_SIZE_KHR / 2];
    cl_uint id;
    MUST(clGetDeviceInfo(cl.device, CL_DEVICE_UUID_KHR, sizeof uuid, uuid, NULL));
    MUST(clGetDeviceInfo(cl.device, CL_DEVICE_ID_INTEL, sizeof id, &id, NULL));
    tap_ok(uuid[0] == 0x8086 && uuid[1] == id && uuid[3] == 0 && uuid[4] == 0x0200,
           "the device's UUID holds its ids and its address");
    char driver[CL_UUID_SIZE_KHR + 1] = "", version[128];
    MUST(clGetDeviceInfo(cl.device, CL_DRIVER_UUID_KHR, CL_UUID_SIZE_KHR, driver, NULL));
    MUST(clGetDeviceInfo(cl.device, CL_DRIVER_VERSION, sizeof version, version, NULL));
    tap_ok(strlen(driver) > 8 && strstr(version, driver), "the driver's UUID names its build");
}

int main(void) {
    opencl_open(&cl);
    suggestions();
    timers();
    identifiers();
    opencl_close(&cl);
    return tap_done();
}
