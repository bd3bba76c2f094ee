#include "tests/support/opencl.h"

#include <stdio.h>
#include <stdlib.h>

void opencl_must(cl_int status, const char *call, const char *file, int line) {
    if (status == CL_SUCCESS)
        return;
    printf("Bail out! %s:%d: %s is %d\n", file, line, call, status);
    exit(EXIT_FAILURE);
}

static void CL_CALLBACK keep_report(const char *text, const void *private_info, size_t size,
                                    void *user_data) {
    (void)private_info, (void)size;
    OpenCl *cl = user_data;
    snprintf(cl->report, sizeof cl->report, "%s", text);
}

static void choose_driver(void) {
    const char *build = getenv("BUILD");
    char path[4096];
    snprintf(path, sizeof path, "%s/cruller.icd", build ? build : "build");
    setenv("OCL_ICD_VENDORS", path, !getenv("MOCK_I915"));
    if (!getenv("MOCK_I915"))
        setenv("CRULLER_SIM", "skl", 0);
}

void opencl_open(OpenCl *cl) {
    *cl = (OpenCl){0};
    choose_driver();
    cl_int status;
    MUST(clGetPlatformIDs(1, &cl->platform, NULL));
    MUST(clGetDeviceIDs(cl->platform, CL_DEVICE_TYPE_GPU, 1, &cl->device, NULL));
    cl->context = clCreateContext(NULL, 1, &cl->device, keep_report, cl, &status);
    MUST(status);
    cl->queue = clCreateCommandQueue(cl->context, cl->device, CL_QUEUE_PROFILING_ENABLE, &status);
    MUST(status);
}

void opencl_close(OpenCl *cl) {
    MUST(clFinish(cl->queue));
    MUST(clReleaseCommandQueue(cl->queue));
    MUST(clReleaseContext(cl->context));
}

cl_program opencl_program(const OpenCl *cl, const char *source, const char *options) {
    cl_int status;
    cl_program program = clCreateProgramWithSource(cl->context, 1, &source, NULL, &status);
    MUST(status);
    status = clBuildProgram(program, 0, NULL, options, NULL, NULL);
    if (status != CL_SUCCESS) {
        char log[1 << 14] = "";
        clGetProgramBuildInfo(program, cl->device, CL_PROGRAM_BUILD_LOG, sizeof log, log, NULL);
        fputs(log, stderr);
    }
    MUST(status);
    return program;
}

cl_kernel opencl_kernel(const OpenCl *cl, const char *source, const char *name) {
    cl_int status;
    cl_program program = opencl_program(cl, source, NULL);
    cl_kernel kernel = clCreateKernel(program, name, &status);
    MUST(status);
    MUST(clReleaseProgram(program));
    return kernel;
}

cl_mem opencl_buffer(const OpenCl *cl, size_t size, const void *contents) {
    cl_int status;
    void *zeros = contents ? NULL : calloc(1, size);
    cl_mem buffer = clCreateBuffer(cl->context, CL_MEM_COPY_HOST_PTR, size,
                                   contents ? (void *)contents : zeros, &status);
    free(zeros);
    MUST(status);
    return buffer;
}

void opencl_read(const OpenCl *cl, cl_mem buffer, size_t size, void *contents) {
    cl_int status =
        clEnqueueReadBuffer(cl->queue, buffer, CL_TRUE, 0, size, contents, 0, NULL, NULL);
    if (status != CL_SUCCESS)
        fprintf(stderr, "# %s\n", cl->report);
    MUST(status);
}

cl_int opencl_status(cl_event event) {
    cl_int status;
    MUST(clGetEventInfo(event, CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof status, &status, NULL));
    return status;
}

cl_int opencl_run(const OpenCl *cl, cl_kernel kernel, size_t items) {
    cl_event event;
    cl_int status =
        clEnqueueNDRangeKernel(cl->queue, kernel, 1, NULL, &items, NULL, 0, NULL, &event);
    if (status != CL_SUCCESS)
        return status;
    clWaitForEvents(1, &event);
    status = opencl_status(event);
    MUST(clReleaseEvent(event));
    return status;
}
