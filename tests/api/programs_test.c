/* Programs and kernels: binaries, separate compilation, logs and argument information. */
#include "tests/support/opencl.h"
#include "tests/support/tap.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static OpenCl cl;

static cl_program from_source(const char *source) {
    return clCreateProgramWithSource(cl.context, 1, &source, NULL, NULL);
}

/* Releases the program, and gives another made of its binary without the last `cut` bytes. */
static cl_program reload(cl_program program, size_t cut, cl_int *status) {
    size_t size;
    MUST(clGetProgramInfo(program, CL_PROGRAM_BINARY_SIZES, sizeof size, &size, NULL));
    unsigned char *bytes = malloc(size);
    MUST(clGetProgramInfo(program, CL_PROGRAM_BINARIES, sizeof bytes, &bytes, NULL));
    MUST(clReleaseProgram(program));
    size -= cut;
    program = clCreateProgramWithBinary(cl.context, 1, &cl.device, &size,
                                        (const unsigned char **)&bytes, NULL, status);
    free(bytes);
    return program;
}

static cl_int result_of(cl_kernel kernel) {
    cl_int result;
    cl_mem buffer = opencl_buffer(&cl, sizeof result, NULL);
    SET_ARGUMENT(kernel, 0, cl_mem, buffer);
    MUST(opencl_run(&cl, kernel, 1));
    opencl_read(&cl, buffer, sizeof result, &result);
    MUST(clReleaseMemObject(buffer));
    MUST(clReleaseKernel(kernel));
    return result;
}

/* Runs its kernel `k`, and releases it. */
static cl_int run_program(cl_program program) {
    cl_int status;
    cl_kernel kernel = clCreateKernel(program, "k", &status);
    MUST(status);
    MUST(clReleaseProgram(program));
    return result_of(kernel);
}

static const char *log_of(cl_program program) {
    static char log[4096];
    MUST(clGetProgramBuildInfo(program, cl.device, CL_PROGRAM_BUILD_LOG, sizeof log, log, NULL));
    return log;
}

static void test_binaries(void) {
    const char *source = "kernel void k(global int *out) { *out = N; }";
    cl_int status;
    cl_program program = reload(opencl_program(&cl, source, "-D N=42 -g"), 0, &status);
    tap_equal(clBuildProgram(program, 0, NULL, "-cl-std=CL9.9", NULL, NULL),
              CL_INVALID_BUILD_OPTIONS, "options are checked even if the binary is ready");
    tap_contains(log_of(program), "CL9.9", "and the log names the wrong one");
    MUST(clBuildProgram(program, 0, NULL, "-D N=42 -I . -w", NULL, NULL));
    tap_equal(run_program(program), 42, "a program built with -g runs from its binary");
    reload(opencl_program(&cl, source, "-D N=1"), 1, &status);
    tap_equal(status, CL_INVALID_BINARY, "a truncated binary is refused");
    tap_contains(cl.report, "invalid program binary", "with a reason for the context's callback");

    program = opencl_program(&cl, source, "-D N=1");
    MUST(clBuildProgram(program, 0, NULL, "-D N=2", NULL, NULL));
    tap_equal(run_program(program), 2, "a second build replaces the first");
}

static cl_program compile(const char *source) {
    const char *name = "sub/twice.h";
    cl_program header = from_source("int twice(int);"), program = from_source(source);
    MUST(clCompileProgram(program, 0, NULL, NULL, 1, &header, &name, NULL, NULL));
    MUST(clReleaseProgram(header));
    return program;
}

static void CL_CALLBACK note_status(cl_program program, void *status) {
    MUST(clGetProgramBuildInfo(program, cl.device, CL_PROGRAM_BUILD_STATUS, sizeof(cl_build_status),
                               status, NULL));
}

static void test_linking(void) {
    cl_int status;
    cl_program helper = compile("int twice(int n) { return 2 * n; }");
    cl_program parts[] = {
        compile("#include \"sub/twice.h\"\nkernel void k(global int *out) { *out = twice(21); }"),
        reload(clLinkProgram(cl.context, 0, NULL, "-create-library", 1, &helper, NULL, NULL, NULL),
               0, NULL),
    };
    tap_equal(run_program(clLinkProgram(cl.context, 0, NULL, NULL, 2, parts, NULL, NULL, NULL)), 42,
              "an object with a header links with a reloaded library");
    cl_program failed = clLinkProgram(cl.context, 0, NULL, NULL, 1, parts, NULL, NULL, &status);
    tap_equal(status, CL_LINK_PROGRAM_FAILURE, "without the library the link fails");
    tap_contains(log_of(failed), "twice", "and its log names the function");
    MUST(clReleaseProgram(failed));
    cl_build_status seen = CL_BUILD_NONE;
    failed = clLinkProgram(cl.context, 0, NULL, "-D N", 2, parts, note_status, &seen, &status);
    tap_ok(!failed && status == CL_INVALID_LINKER_OPTIONS && seen == CL_BUILD_NONE,
           "a link with a wrong option gives no program, to its callback either");
    tap_contains(cl.report, "'-D'", "and the context's callback hears which");
    MUST(clReleaseProgram(helper));
    MUST(clReleaseProgram(parts[0]));
    MUST(clReleaseProgram(parts[1]));
}

static void test_unsupported_source(void) {
    cl_program program =
        from_source("int f(global int *p) { return *p ? f(p + 1) * f(p + 2) : 3; }\n"
                    "kernel void k(global int *out) { *out = f(out); }");
    cl_build_status status = CL_BUILD_NONE;
    tap_equal(clBuildProgram(program, 0, NULL, NULL, note_status, &status),
              CL_BUILD_PROGRAM_FAILURE, "source that cannot be compiled is a build error");
    tap_equal(status, CL_BUILD_ERROR, "which the callback sees");
    tap_contains(log_of(program), "recurs", "and the log explains");
    MUST(clReleaseProgram(program));
}

/* The compiler keeps the options that it parsed last. */
static void test_repeated_options(void) {
    const char *source = "#warning here\nkernel void k(global int *out) { *out = N; }";
    static const struct {
        const char *options;
        cl_int result;
        bool warns;
    } BUILDS[] = {{"-DN=1", 1, true},     {"-DN=1", 1, true},     {"-DN=2", 2, true},
                  {"-DN=2 -w", 2, false}, {"-DN=2 -w", 2, false}, {"-DN=1", 1, true}};
    for (size_t i = 0; i < sizeof BUILDS / sizeof *BUILDS; i++) {
        cl_program program = opencl_program(&cl, source, BUILDS[i].options);
        bool warns = strstr(log_of(program), "<source>:1:2: warning: here");
        tap_ok(run_program(program) == BUILDS[i].result && warns == BUILDS[i].warns,
               "build %zu in a row obeys %s", i + 1, BUILDS[i].options);
    }
}

static void test_source_pieces(void) {
    const char *pieces[] = {"kernel void k(global int *out) { *out = 1", "23456", "; }"};
    const size_t lengths[] = {0, 2, sizeof "; }"};
    cl_program program = clCreateProgramWithSource(cl.context, 3, pieces, lengths, NULL);
    MUST(clBuildProgram(program, 0, NULL, "-Werror", NULL, NULL));
    tap_equal(run_program(program), 123, "source comes in pieces, with lengths or terminators");
}

static void test_kernels(void) {
    cl_program program = opencl_program(
        &cl, "kernel void k(global int *out, int n, constant float4 *restrict c) { *out = n; }",
        "-cl-kernel-arg-info");
    cl_kernel kernel = clCreateKernel(program, "k", NULL);
    char type[32], name[32];
    cl_kernel_arg_type_qualifier qualifier;
    MUST(clGetKernelArgInfo(kernel, 2, CL_KERNEL_ARG_TYPE_NAME, sizeof type, type, NULL));
    MUST(clGetKernelArgInfo(kernel, 2, CL_KERNEL_ARG_NAME, sizeof name, name, NULL));
    MUST(clGetKernelArgInfo(kernel, 2, CL_KERNEL_ARG_TYPE_QUALIFIER, sizeof qualifier, &qualifier,
                            NULL));
    tap_ok(strcmp(type, "float4*") == 0 && strcmp(name, "c") == 0 &&
               qualifier == (CL_KERNEL_ARG_TYPE_CONST | CL_KERNEL_ARG_TYPE_RESTRICT),
           "an argument has its type, name and qualifiers");

    SET_ARGUMENT(kernel, 1, cl_int, 5);
    SET_ARGUMENT(kernel, 2, cl_mem, NULL);
    cl_kernel clone = clCloneKernel(kernel, NULL);
    SET_ARGUMENT(kernel, 1, cl_int, 6);
    tap_equal(result_of(clone) * 10 + result_of(kernel), 56, "a clone has arguments of its own");
    MUST(clReleaseProgram(program));
}

static void test_pointers_in_constants(void) {
    const char *source =
        "constant int low[] = {1, 2}, high[] = {30, 40};\n"
        "constant struct { constant int *row; int extra; } table[] = {{low, 500}, {high + 1, "
        "600}};\n"
        "kernel void k(global int *out) {\n"
        "    int i = *out;\n"
        "    *out = *table[i].row + table[i].extra + *table[i + 1].row + table[i + 1].extra;\n"
        "}";
    tap_equal(run_program(opencl_program(&cl, source, NULL)), 1141,
              "pointers in constant data are relocated, and their neighbours are kept");
}

static void test_largest_arguments(void) {
    size_t limit;
    MUST(clGetDeviceInfo(cl.device, CL_DEVICE_MAX_PARAMETER_SIZE, sizeof limit, &limit, NULL));
    size_t count = (limit - sizeof(cl_mem)) / sizeof(cl_int);
    char options[32];
    snprintf(options, sizeof options, "-D N=%zu", count);
    cl_program program = opencl_program(&cl,
                                        "typedef struct { int words[N]; } Block;\n"
                                        "kernel void k(global int *out, Block block) {\n"
                                        "    _Pragma(\"unroll\")\n"
                                        "    for (int i = 0; i < N; i++) *out += block.words[i];\n"
                                        "}",
                                        options);
    cl_kernel kernel = clCreateKernel(program, "k", NULL);
    cl_int *words = malloc(limit);
    for (size_t i = 0; i < count; i++)
        words[i] = (cl_int)i;
    MUST(clSetKernelArg(kernel, 1, count * sizeof *words, words));
    tap_equal(result_of(kernel), count * (count - 1) / 2,
              "arguments may be as large as advertised");
    free(words);
    MUST(clReleaseProgram(program));
}

static size_t group_limit_of(cl_kernel kernel) {
    size_t limit;
    MUST(clGetKernelWorkGroupInfo(kernel, NULL, CL_KERNEL_WORK_GROUP_SIZE, sizeof limit, &limit,
                                  NULL));
    return limit;
}

/* The narrowest threads and the most local memory ask the most of a subslice. */
static void test_largest_group(void) {
    static const char source[] =
        "kernel void k(global int *out, local int *all, int words) {\n"
        "    all[words - 1 - get_local_id(0)] = 1;\n"
        "    barrier(CLK_LOCAL_MEM_FENCE);\n"
        "    atomic_add(out, all[words - get_local_size(0) + get_local_id(0)]);\n"
        "}";
    size_t items;
    cl_ulong bytes;
    MUST(clGetDeviceInfo(cl.device, CL_DEVICE_MAX_WORK_GROUP_SIZE, sizeof items, &items, NULL));
    MUST(clGetDeviceInfo(cl.device, CL_DEVICE_LOCAL_MEM_SIZE, sizeof bytes, &bytes, NULL));
    setenv("CRULLER_SIMD", "8", true);
    cl_kernel kernel = opencl_kernel(&cl, source, "k");
    unsetenv("CRULLER_SIMD");
    tap_equal(group_limit_of(kernel), items, "a narrow kernel allows the device's largest group");
    cl_int count;
    cl_mem buffer = opencl_buffer(&cl, sizeof count, NULL);
    SET_ARGUMENT(kernel, 0, cl_mem, buffer);
    MUST(clSetKernelArg(kernel, 1, bytes, NULL));
    SET_ARGUMENT(kernel, 2, cl_int, bytes / sizeof(cl_int));
    MUST(clEnqueueNDRangeKernel(cl.queue, kernel, 1, NULL, &items, &items, 0, NULL, NULL));
    opencl_read(&cl, buffer, sizeof count, &count);
    tap_equal(count, items, "which runs with a barrier and all the local memory");
    MUST(clReleaseMemObject(buffer));
    MUST(clReleaseKernel(kernel));

    kernel = opencl_kernel(&cl, "kernel __attribute__((reqd_work_group_size(4, 3, 2))) void k() {}",
                           "k");
    tap_equal(group_limit_of(kernel), 24, "a kernel that requires a size allows no more");
    MUST(clReleaseKernel(kernel));
}

int main(void) {
    opencl_open(&cl);
    test_binaries();
    test_linking();
    test_unsupported_source();
    test_repeated_options();
    test_source_pieces();
    test_kernels();
    test_largest_arguments();
    test_largest_group();
    test_pointers_in_constants();
    opencl_close(&cl);
    return tap_done();
}
