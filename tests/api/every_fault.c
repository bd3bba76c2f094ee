/* Makes each call to i915 that a varied program causes fail in turn. It runs on the mock, from
 * mock_test.py. */
#include "tests/support/mock.h"
#include "tests/support/opencl.h"
#include "tests/support/tap.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PAGE = 4096, WORDS = PAGE / 4, MAPPED = 1 << 20, FIRST_BATCHES = 8 };
enum { MOST_THREADS_A_UNIT = 8, BATCH_WAVES = 256, WRONG = 1 };

static const char SOURCE[] =
    "constant int table[] = {1, 2};\n"
    "kernel void k(global int *to, global int *from, int step) {\n"
    "    if (get_global_id(0) == get_global_size(0) - 1) *to += *from * table[step];\n"
    "    if (step > 1) printf(\"never\");\n"
    "}";

static OpenCl cl;
static unsigned char *binary;
static size_t binary_size, long_range;

typedef struct Run {
    cl_program program;
    cl_kernel kernel;
    cl_mem buffers[3], image;
} Run;

#define TRY(call)                 \
    do {                          \
        cl_int result = (call);   \
        if (result != CL_SUCCESS) \
            return result;        \
    } while (0)
#define CREATE(object, call) TRY(((object) = (call), status))

static cl_int create(Run *run) {
    static _Alignas(PAGE) cl_int host[WORDS];
    host[0] = 5;
    cl_int status;
    CREATE(run->program, clCreateProgramWithBinary(cl.context, 1, &cl.device, &binary_size,
                                                   (const unsigned char **)&binary, NULL, &status));
    TRY(clBuildProgram(run->program, 0, NULL, NULL, NULL, NULL));
    CREATE(run->kernel, clCreateKernel(run->program, "k", &status));
    CREATE(run->buffers[0], clCreateBuffer(cl.context, CL_MEM_COPY_HOST_PTR, PAGE, host, &status));
    CREATE(run->buffers[1], clCreateBuffer(cl.context, CL_MEM_USE_HOST_PTR, PAGE, host, &status));
    CREATE(run->buffers[2], clCreateBuffer(cl.context, 0, MAPPED, NULL, &status));
    SET_ARGUMENT(run->kernel, 0, cl_mem, run->buffers[0]);
    SET_ARGUMENT(run->kernel, 1, cl_mem, run->buffers[1]);
    SET_ARGUMENT(run->kernel, 2, cl_int, 1);
    return CL_SUCCESS;
}

static cl_int compute(const Run *run) {
    static const cl_int three = 3;
    cl_command_queue queue = cl.queue;
    cl_int status, word, *mapped;
    TRY(clEnqueueTask(queue, run->kernel, NO_EVENTS));
    TRY(clEnqueueWriteBuffer(queue, run->buffers[1], CL_FALSE, 0, sizeof three, &three, NO_EVENTS));
    TRY(clEnqueueNDRangeKernel(queue, run->kernel, 1, NULL, &long_range, &(size_t){1}, NO_EVENTS));
    TRY(clEnqueueFillBuffer(queue, run->buffers[2], &three, sizeof three, 0, 8, NO_EVENTS));
    TRY(clEnqueueCopyBuffer(queue, run->buffers[0], run->buffers[2], 0, 0, 4, NO_EVENTS));
    TRY(clEnqueueReadBuffer(queue, run->buffers[0], CL_TRUE, 0, sizeof word, &word, NO_EVENTS));
    CREATE(mapped, clEnqueueMapBuffer(queue, run->buffers[2], CL_TRUE, CL_MAP_READ | CL_MAP_WRITE,
                                      0, MAPPED, NO_EVENTS, &status));
    bool is_right = word == 5 + 2 * 5 + 2 * 3 && mapped[0] == word && mapped[1] == 3;
    TRY(clEnqueueUnmapMemObject(queue, run->buffers[2], mapped, NO_EVENTS));
    return is_right ? clFinish(queue) : WRONG;
}

/* It is tiled, so each step has a staging buffer. */
static cl_int use_image(Run *run) {
    static const cl_image_format format = {CL_R, CL_SIGNED_INT32};
    static const size_t origin[3], whole[] = {2, 2, 1}, corner[] = {1, 1, 1};
    cl_int status, pixels[] = {1, 2, 3, 4}, *mapped;
    cl_command_queue queue = cl.queue;
    CREATE(run->image,
           clCreateImage2D(cl.context, CL_MEM_COPY_HOST_PTR, &format, 2, 2, 0, pixels, &status));
    CREATE(mapped, clEnqueueMapImage(queue, run->image, CL_TRUE, CL_MAP_WRITE, origin, corner,
                                     &(size_t){0}, NULL, NO_EVENTS, &status));
    *mapped += 4;
    TRY(clEnqueueUnmapMemObject(queue, run->image, mapped, NO_EVENTS));
    cl_int read[4];
    TRY(clEnqueueReadImage(queue, run->image, CL_TRUE, origin, whole, 0, 0, read, NO_EVENTS));
    return read[0] == 5 && read[3] == 4 ? CL_SUCCESS : WRONG;
}

/* Returns the first error, or WRONG. */
static cl_int attempt(const char *fault) {
    setenv("MOCK_I915_FAULT", fault, 1);
    Run run = {0};
    cl_int status = create(&run);
    status = status == CL_SUCCESS ? compute(&run) : status;
    status = status == CL_SUCCESS ? use_image(&run) : status;
    clFinish(cl.queue);
    clReleaseMemObject(run.image);
    for (int i = 0; i < 3; i++)
        clReleaseMemObject(run.buffers[i]);
    clReleaseKernel(run.kernel);
    clReleaseProgram(run.program);
    return status;
}

/* After enough batches that all their buffers exist. */
static int64_t count_settled_objects(void) {
    for (int i = 0; i < FIRST_BATCHES / 2; i++)
        MUST(attempt(""));
    return mocked_count("objects");
}

/* Of a call that the program causes at all, some failure must reach it. */
static void sweep(const char *kind, const char *call, bool must_show) {
    int64_t objects = count_settled_objects(), before = mocked_count(call);
    MUST(attempt(""));
    int64_t calls = mocked_count(call) - before, errors = 0, wrong = 0;
    for (int64_t nth = 1; nth <= calls; nth++) {
        char fault[64];
        snprintf(fault, sizeof fault, "%s:%s:%d", kind, call, (int)nth);
        cl_int status = attempt(fault);
        errors += status < 0;
        wrong += status == WRONG;
    }
    tap_ok(wrong == 0 && (errors > 0) == (must_show && calls > 0),
           "%s at each of %d calls of %s gives %s", kind, (int)calls, call,
           must_show ? "an error or the right result" : "the right result");
    if (strcmp(call, "close") != 0) /* nothing else can free an object */
        tap_equal(count_settled_objects(), objects, "and leaves no object behind");
}

/* These come only after a hang, and a variable names one fault. Three hangs ban a context. */
static void test_hangs(void) {
    int64_t objects = count_settled_objects();
    int errors = 0;
    for (int nth = 1; nth <= 3; nth++) {
        char fault[64];
        snprintf(fault, sizeof fault, "hang:execbuffer:%d", nth);
        errors += attempt(fault) == CL_OUT_OF_RESOURCES;
    }
    tap_equal(errors, 3, "a hang in any batch, a pinned one too, is an error");
    tap_equal(count_settled_objects(), objects, "and leaves no object behind");
}

static void make_binary(void) {
    cl_program program = opencl_program(&cl, SOURCE, NULL);
    MUST(
        clGetProgramInfo(program, CL_PROGRAM_BINARY_SIZES, sizeof binary_size, &binary_size, NULL));
    binary = malloc(binary_size);
    MUST(clGetProgramInfo(program, CL_PROGRAM_BINARIES, sizeof binary, &binary, NULL));
    MUST(clReleaseProgram(program));
}

int main(void) {
    opencl_open(&cl);
    make_binary();
    cl_uint units;
    MUST(clGetDeviceInfo(cl.device, CL_DEVICE_MAX_COMPUTE_UNITS, sizeof units, &units, NULL));
    long_range = (size_t)units * MOST_THREADS_A_UNIT * BATCH_WAVES + 1;

    static const char *const calls[] = {"create", "mmap",       "set_domain", "pread",
                                        "pwrite", "execbuffer", "wait"};
    for (size_t i = 0; i < sizeof calls / sizeof *calls; i++)
        sweep(i % 2 ? "eio" : "enomem", calls[i], true);
    sweep("enomem", "userptr", false);
    test_hangs();
    for (int i = 0; i < 4; i++)
        tap_ok(attempt(i % 2 ? "eio" : "enomem") < 0 && attempt("") == CL_SUCCESS,
               "when all calls fail there is an error, and afterwards the device works");
    sweep("eio", "close", false);
    free(binary);
    opencl_close(&cl);
    return tap_done();
}
