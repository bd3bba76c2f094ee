/* Shared memory where it is misused, freed early, crowded or inherited. */
#include "tests/support/shared.h"
#include "tests/support/tap.h"

#include <pthread.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MIB = 1 << 20, PAGE = 4096 };

static OpenCl cl;
static Usm usm;
static cl_int error;
static cl_program program;

static const char source[] =
    "kernel void set(global uchar *to, int value) { to[get_global_id(0)] = value; }\n"
    "kernel void gather(global int *sum, global const ulong *addresses) {\n"
    "    atomic_add(sum, *(global int *)addresses[get_global_id(0)]);\n"
    "}\n"
    "kernel void scatter(ulong address, int value) {\n"
    "    ((global uchar *)address)[get_global_id(0)] = value;\n"
    "}\n"
    "kernel void move(global uchar *to, global const uchar *from) {\n"
    "    vstore4(vload4(get_global_id(0), from), get_global_id(0), to);\n"
    "}\n"
    "kernel void sample(global int *to, read_only image1d_buffer_t from) {\n"
    "    *to += read_imageui(from, 0).x;\n"
    "}\n";

#define PROPERTIES(...) ((const cl_mem_properties_intel[]){__VA_ARGS__, 0})

static void *host_memory(size_t size) {
    void *pointer = usm.host(cl.context, NULL, size, 0, &error);
    MUST(error);
    return pointer;
}

static cl_kernel setter(cl_program from, void *pointer, cl_int value) {
    cl_kernel kernel = clCreateKernel(from, "set", NULL);
    MUST(usm.set_argument(kernel, 0, pointer));
    SET_ARGUMENT(kernel, 1, cl_int, value);
    return kernel;
}

static bool is_mapped(void *page) {
    return msync(page, PAGE, MS_ASYNC) == 0;
}

static void test_allocation_errors(void) {
    const cl_mem_properties_intel flags = CL_MEM_ALLOC_FLAGS_INTEL;
    const cl_mem_properties_intel near = CL_MEM_ALLOC_INITIAL_PLACEMENT_HOST_INTEL;
    const cl_mem_properties_intel far = CL_MEM_ALLOC_INITIAL_PLACEMENT_DEVICE_INTEL;
    cl_context context = cl.context;
    REFUSES(CL_INVALID_CONTEXT, usm.host(NULL, NULL, 4, 0, &error));
    REFUSES(CL_INVALID_DEVICE, usm.device(context, NULL, NULL, 4, 0, &error));
    REFUSES(CL_INVALID_DEVICE, usm.shared(context, (cl_device_id)context, NULL, 4, 0, &error));
    REFUSES(CL_INVALID_BUFFER_SIZE, usm.host(context, NULL, 0, 0, &error));
    REFUSES(CL_INVALID_BUFFER_SIZE, usm.host(context, NULL, SIZE_MAX, 0, &error));
    REFUSES(CL_INVALID_VALUE, usm.host(context, NULL, 4, 3, &error));
    REFUSES(CL_INVALID_VALUE, usm.host(context, NULL, 4, 256, &error));
    REFUSES(CL_INVALID_PROPERTY, usm.host(context, PROPERTIES(1, 1), 4, 0, &error));
    REFUSES(CL_INVALID_PROPERTY, usm.host(context, PROPERTIES(flags, 0, flags, 0), 4, 0, &error));
    REFUSES(CL_INVALID_PROPERTY, usm.host(context, PROPERTIES(flags, near), 4, 0, &error));
    REFUSES(CL_INVALID_PROPERTY,
            usm.shared(context, NULL, PROPERTIES(flags, near | far), 4, 0, &error));
    tap_ok(!clSVMAlloc(context, CL_MEM_SVM_FINE_GRAIN_BUFFER, 4, 0) &&
               !clSVMAlloc(context, CL_MEM_READ_ONLY | CL_MEM_WRITE_ONLY, 4, 0) &&
               !clSVMAlloc(context, 0, 0, 0) && !clSVMAlloc(context, 0, 4, 12),
           "clSVMAlloc refuses wrong flags, sizes and alignments");

    uint8_t *bytes = usm.shared(context, NULL, PROPERTIES(flags, far), 64, 128, &error);
    cl_mem_alloc_flags_intel kept;
    MUST(usm.describe(context, bytes, CL_MEM_ALLOC_FLAGS_INTEL, sizeof kept, &kept, NULL));
    tap_equal((long long)kept, (long long)far, "an allocation keeps its flags");
    GIVES(CL_INVALID_VALUE, usm.describe(context, bytes, CL_MEM_ALLOC_SIZE_INTEL, 1, &kept, NULL));
    GIVES(CL_INVALID_VALUE, usm.describe(context, bytes, CL_MEM_SIZE, sizeof kept, &kept, NULL));
    GIVES(CL_INVALID_VALUE, usm.free(context, bytes + 1));
    GIVES(CL_SUCCESS, usm.free(context, NULL));
    GIVES(CL_SUCCESS, usm.blocking_free(context, bytes));
    GIVES(CL_INVALID_VALUE, usm.free(context, bytes));
    clSVMFree(context, bytes);
    tap_contains(cl.report, "is not from clSVMAlloc", "a wrong clSVMFree is reported");
}

static void test_command_errors(void) {
    uint8_t *bytes = host_memory(64), plain[64];
    cl_command_queue queue = cl.queue;
    GIVES(CL_INVALID_COMMAND_QUEUE, usm.copy(NULL, CL_TRUE, bytes, plain, 4, NO_EVENTS));
    GIVES(CL_INVALID_EVENT_WAIT_LIST, usm.copy(queue, CL_TRUE, bytes, plain, 4, 1, NULL, NULL));
    GIVES(CL_INVALID_VALUE, usm.copy(queue, CL_TRUE, NULL, plain, 4, NO_EVENTS));
    GIVES(CL_INVALID_VALUE, usm.copy(queue, CL_TRUE, bytes + 1, plain, 64, NO_EVENTS));
    GIVES(CL_INVALID_VALUE, usm.copy(queue, CL_TRUE, plain, bytes + 1, SIZE_MAX, NO_EVENTS));
    GIVES(CL_MEM_COPY_OVERLAP, usm.copy(queue, CL_TRUE, bytes + 7, bytes, 8, NO_EVENTS));
    GIVES(CL_MEM_COPY_OVERLAP, usm.copy(queue, CL_TRUE, plain, plain + 7, 8, NO_EVENTS));
    GIVES(CL_SUCCESS, usm.copy(queue, CL_TRUE, bytes + 64, bytes, 0, NO_EVENTS));
    GIVES(CL_INVALID_VALUE, usm.fill(queue, bytes + 2, plain, 4, 4, NO_EVENTS));
    GIVES(CL_INVALID_VALUE, usm.fill(queue, bytes, plain, 3, 6, NO_EVENTS));
    GIVES(CL_INVALID_VALUE, usm.fill(queue, bytes, plain, 4, 6, NO_EVENTS));
    GIVES(CL_INVALID_VALUE, usm.fill(queue, bytes, plain, 4, 68, NO_EVENTS));
    GIVES(CL_INVALID_VALUE, usm.migrate(queue, bytes, 64, 4, NO_EVENTS));
    GIVES(CL_INVALID_VALUE, usm.advise(queue, bytes, 64, 1, NO_EVENTS));
    GIVES(CL_INVALID_VALUE, clEnqueueSVMMap(queue, CL_TRUE, CL_MAP_READ, bytes, 65, NO_EVENTS));
    GIVES(CL_INVALID_VALUE, clEnqueueSVMMap(queue, CL_TRUE, 8, bytes, 64, NO_EVENTS));
    GIVES(CL_INVALID_VALUE, clEnqueueSVMUnmap(queue, plain, NO_EVENTS));
    GIVES(CL_INVALID_VALUE, clEnqueueSVMFree(queue, 1, NULL, NULL, NULL, NO_EVENTS));
    REFUSES(CL_INVALID_BUFFER_SIZE,
            clCreateBuffer(cl.context, CL_MEM_USE_HOST_PTR, 64, bytes + 1, &error));
    MUST(usm.set(queue, plain, 5, sizeof plain, NO_EVENTS));
    MUST(clFinish(queue));
    tap_ok(plain[0] == 5 && plain[63] == 5, "plain memory can be filled too");

    cl_kernel kernel = setter(program, bytes + 64, 1);
    void *stranger = plain;
    GIVES(CL_INVALID_ARG_INDEX, usm.set_argument(kernel, 2, bytes));
    GIVES(CL_INVALID_ARG_VALUE, usm.set_argument(kernel, 1, bytes));
    GIVES(CL_INVALID_ARG_VALUE, usm.set_argument(kernel, 0, plain));
    GIVES(CL_INVALID_VALUE, clSetKernelExecInfo(kernel, CL_KERNEL_EXEC_INFO_USM_PTRS_INTEL,
                                                sizeof stranger, &stranger));
    GIVES(CL_INVALID_VALUE, clSetKernelExecInfo(kernel, CL_KERNEL_EXEC_INFO_SVM_PTRS, 4, &bytes));
    GIVES(CL_INVALID_OPERATION,
          clSetKernelExecInfo(kernel, CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM, sizeof(cl_bool),
                              &(cl_bool){CL_TRUE}));
    MUST(usm.free(cl.context, bytes));
    tap_equal(opencl_run(&cl, kernel, 1), CL_INVALID_KERNEL_ARGS, "a freed argument is refused");
    MUST(clReleaseKernel(kernel));
}

/* Gives the kernel's event. */
static cl_event launch_behind(cl_event gate, void *pointer) {
    cl_event event;
    cl_kernel kernel = setter(program, pointer, 7);
    MUST(
        clEnqueueNDRangeKernel(cl.queue, kernel, 1, NULL, &(size_t){PAGE}, NULL, 1, &gate, &event));
    MUST(clReleaseKernel(kernel));
    return event;
}

/* The allocation is forgotten before its free begins to wait. */
typedef struct Gate {
    cl_event event;
    void *pointer;
} Gate;

static void *open_once_forgotten(void *argument) {
    const Gate *gate = argument;
    for (size_t size = 1; size > 0; sched_yield())
        MUST(usm.describe(cl.context, gate->pointer, CL_MEM_ALLOC_SIZE_INTEL, sizeof size, &size,
                          NULL));
    MUST(clSetUserEventStatus(gate->event, CL_COMPLETE));
    return NULL;
}

static void test_early_frees(void) {
    for (int is_blocking = 0; is_blocking < 2; is_blocking++) {
        Gate gate = {clCreateUserEvent(cl.context, NULL), host_memory(PAGE)};
        cl_event event = launch_behind(gate.event, gate.pointer);
        pthread_t opener;
        MUST(pthread_create(&opener, NULL, open_once_forgotten, &gate));
        MUST((is_blocking ? usm.blocking_free : usm.free)(cl.context, gate.pointer));
        if (!is_blocking)
            MUST(clWaitForEvents(1, &event));
        tap_ok(opencl_status(event) == CL_COMPLETE && !is_mapped(gate.pointer), "%s",
               is_blocking ? "a blocking free waits for the kernel that uses the memory"
                           : "memory that is freed early lasts just as long as its kernel");
        pthread_join(opener, NULL);
        MUST(clReleaseEvent(event));
        MUST(clReleaseEvent(gate.event));
    }
    cl_event gate = clCreateUserEvent(cl.context, NULL);
    uint8_t *used = host_memory(PAGE);
    void *unused = host_memory(PAGE), *later = clSVMAlloc(cl.context, 0, PAGE, 0);
    MUST(clReleaseEvent(launch_behind(gate, used)));
    MUST(clEnqueueSVMFree(cl.queue, 1, &later, NULL, NULL, NO_EVENTS));
    MUST(usm.blocking_free(cl.context, unused));
    tap_ok(used[0] == 0 && !is_mapped(unused), "it waits for no other kernel");
    tap_ok(is_mapped(later), "an enqueued free waits its turn");
    MUST(clSetUserEventStatus(gate, CL_COMPLETE));
    MUST(clFinish(cl.queue));
    tap_ok(used[0] == 7 && !is_mapped(later), "and then frees");
    MUST(clReleaseEvent(gate));
    MUST(usm.free(cl.context, used));
}

/* A clone of `scatter` that has declared this, behind the gate. Gives its event. */
static cl_event scatter_behind(Gate gate, cl_kernel_exec_info name, size_t size,
                               const void *value) {
    cl_kernel original = clCreateKernel(program, "scatter", NULL);
    SET_ARGUMENT(original, 0, cl_ulong, (uintptr_t)gate.pointer);
    SET_ARGUMENT(original, 1, cl_int, 7);
    MUST(clSetKernelExecInfo(original, name, size, value));
    cl_kernel kernel = clCloneKernel(original, NULL);
    MUST(clReleaseKernel(original));
    cl_event event;
    MUST(clEnqueueTask(cl.queue, kernel, 1, &gate.event, &event));
    MUST(clReleaseKernel(kernel));
    return event;
}

/* Only this thread opens the gate after the first free, so that would hang if it waited. */
static void test_frees_beside_pointers(void) {
    for (int is_listed = 0; is_listed < 2; is_listed++) {
        Gate gate = {clCreateUserEvent(cl.context, NULL), host_memory(PAGE)};
        void *other =
            is_listed ? host_memory(PAGE) : usm.device(cl.context, cl.device, NULL, PAGE, 0, NULL);
        cl_event event = is_listed
                             ? scatter_behind(gate, CL_KERNEL_EXEC_INFO_USM_PTRS_INTEL,
                                              sizeof(void *), (const void *)&gate.pointer)
                             : scatter_behind(gate, CL_KERNEL_EXEC_INFO_INDIRECT_HOST_ACCESS_INTEL,
                                              sizeof(cl_bool), &(cl_bool){CL_TRUE});
        const char *way = is_listed ? "list" : "type";
        MUST(usm.blocking_free(cl.context, other));
        tap_ok(is_mapped(other),
               "a blocking free outside a kernel's %s returns, and leaves it the pages", way);
        pthread_t opener;
        MUST(pthread_create(&opener, NULL, open_once_forgotten, &gate));
        MUST(usm.blocking_free(cl.context, gate.pointer));
        tap_ok(opencl_status(event) == CL_COMPLETE && !is_mapped(gate.pointer) && !is_mapped(other),
               "one within its %s waits for it", way);
        pthread_join(opener, NULL);
        MUST(clReleaseEvent(event));
        MUST(clReleaseEvent(gate.event));
    }
}

/* Nothing is declared to the driver, and the launch takes several batches. */
static void test_many(void) {
    enum { COUNT = 500, ITEMS = 50000 };
    cl_int *words[COUNT], sum = 0, expected = 0;
    static cl_ulong addresses[ITEMS];
    for (int i = 0; i < COUNT; i++) {
        words[i] = host_memory(sizeof **words);
        sum |= *words[i];
        *words[i] = i;
    }
    tap_equal(sum, 0, "new allocations read as zeros");
    for (int i = 0; i < ITEMS; i++) {
        addresses[i] = (uintptr_t)words[i % COUNT];
        expected += i % COUNT;
    }
    cl_mem total = opencl_buffer(&cl, sizeof sum, NULL);
    cl_mem table = opencl_buffer(&cl, sizeof addresses, addresses);
    cl_kernel kernel = clCreateKernel(program, "gather", NULL);
    SET_ARGUMENT(kernel, 0, cl_mem, total);
    SET_ARGUMENT(kernel, 1, cl_mem, table);
    MUST(clEnqueueNDRangeKernel(cl.queue, kernel, 1, NULL, &(size_t){ITEMS}, &(size_t){1},
                                NO_EVENTS));
    opencl_read(&cl, total, sizeof sum, &sum);
    tap_equal(sum, expected, "a long launch reaches every allocation, beside its buffers");
    for (int i = 0; i < COUNT; i++)
        MUST(usm.free(cl.context, words[i]));
    tap_ok(!is_mapped(words[0]), "and keeps none of them");
    MUST(clReleaseKernel(kernel));
    MUST(clReleaseMemObject(total));
    MUST(clReleaseMemObject(table));
}

static void test_texture_cache(void) {
    uint8_t *pixels = host_memory(PAGE);
    cl_int *sum = host_memory(sizeof *sum);
    cl_mem buffer = clCreateBuffer(cl.context, CL_MEM_USE_HOST_PTR, PAGE, pixels, NULL);
    cl_image_desc shape = {CL_MEM_OBJECT_IMAGE1D_BUFFER, PAGE, .buffer = buffer};
    cl_mem image = clCreateImage(cl.context, 0, &(cl_image_format){CL_R, CL_UNSIGNED_INT8}, &shape,
                                 NULL, NULL);
    cl_kernel scatter = clCreateKernel(program, "scatter", NULL);
    cl_kernel sample = clCreateKernel(program, "sample", NULL);
    SET_ARGUMENT(scatter, 0, cl_ulong, (uintptr_t)pixels);
    MUST(usm.set_argument(sample, 0, sum));
    SET_ARGUMENT(sample, 1, cl_mem, image);
    for (cl_int round = 0; round < 3; round++) { /* only kernels that have run share a batch */
        cl_event gate = clCreateUserEvent(cl.context, NULL);
        SET_ARGUMENT(scatter, 1, cl_int, round + 1);
        MUST(clEnqueueTask(cl.queue, scatter, 1, &gate, NULL));
        MUST(clEnqueueTask(cl.queue, sample, NO_EVENTS));
        MUST(clSetUserEventStatus(gate, CL_COMPLETE));
        MUST(clFinish(cl.queue));
        MUST(clReleaseEvent(gate));
    }
    tap_equal(*sum, 6, "an image over shared memory shows what was written through a pointer");
    MUST(clReleaseKernel(scatter));
    MUST(clReleaseKernel(sample));
    MUST(clReleaseMemObject(image));
    MUST(clReleaseMemObject(buffer));
    MUST(usm.free(cl.context, pixels));
    MUST(usm.free(cl.context, sum));
}

static void test_odd_pointers(void) {
    char *text = host_memory(32);
    memcpy(text, "..............abcdefgh", 23);
    cl_kernel kernel = clCreateKernel(program, "move", NULL);
    MUST(usm.set_argument(kernel, 0, text + 1));
    MUST(usm.set_argument(kernel, 1, text + 14));
    MUST(opencl_run(&cl, kernel, 2));
    tap_contains(text, ".abcdefgh.....abcdefgh", "vectors of bytes move between odd addresses");
    MUST(clReleaseKernel(kernel));
    MUST(usm.free(cl.context, text));
}

static void test_odd_buffer(void) {
    uint8_t *bytes = host_memory(16);
    cl_mem buffer = clCreateBuffer(cl.context, CL_MEM_USE_HOST_PTR, 6, bytes + 3, NULL);
    cl_kernel kernel = setter(program, NULL, 9);
    SET_ARGUMENT(kernel, 0, cl_mem, buffer);
    MUST(opencl_run(&cl, kernel, 6));
    tap_ok(memcmp(bytes, (uint8_t[16]){0, 0, 0, 9, 9, 9, 9, 9, 9}, 16) == 0,
           "a buffer may start at any byte of an allocation");
    cl_image_desc shape = {CL_MEM_OBJECT_IMAGE1D_BUFFER, 1, .buffer = buffer};
    REFUSES(CL_INVALID_IMAGE_FORMAT_DESCRIPTOR,
            clCreateImage(cl.context, 0, &(cl_image_format){CL_R, CL_FLOAT}, &shape, NULL, &error));
    MUST(clReleaseKernel(kernel));
    MUST(clReleaseMemObject(buffer));
    MUST(usm.free(cl.context, bytes));
}

static void test_neighbours(void) {
    uint8_t *first = host_memory(PAGE);
    MUST(usm.free(cl.context, first));
    uint8_t *own = mmap(first, PAGE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    *own = 42;
    uint8_t *second = host_memory(PAGE);
    tap_ok(own == first && second != own && *own == 42,
           "the process's own low mappings are spared");
    MUST(usm.free(cl.context, second));
    munmap(own, PAGE);
}

/* The simulator touches no page that a kernel does not, but i915 takes them all. */
static void test_exhaustion(void) {
    enum { SIZE = 127 * MIB, LIMIT = 40 };
    uint8_t *blocks[LIMIT];
    int count = 0;
    while (count < LIMIT && (blocks[count] = usm.host(cl.context, NULL, SIZE, 0, &error)))
        count++;
    tap_ok(count > 8, "more than 1 GiB can be shared");
    tap_ok(error == CL_OUT_OF_RESOURCES && strstr(cl.report, "low 4 GiB"),
           "the end is a clear error");
    if (count < 2)
        return;
    cl_kernel kernel = clCreateKernel(program, "scatter", NULL);
    SET_ARGUMENT(kernel, 0, cl_ulong, (uintptr_t)blocks[count - 1]);
    SET_ARGUMENT(kernel, 1, cl_int, 3);
    tap_ok(opencl_run(&cl, kernel, 1) == CL_COMPLETE && blocks[count - 1][0] == 3,
           "a kernel still runs among it all");
    MUST(clReleaseKernel(kernel));
    MUST(usm.free(cl.context, blocks[1]));
    blocks[1] = usm.host(cl.context, NULL, SIZE, 0, &error);
    tap_equal(error, CL_SUCCESS, "freed addresses serve again");
    while (count > 0)
        MUST(usm.free(cl.context, blocks[--count]));
}

static int act_as_child(uint8_t *inherited) {
    int wrong = *inherited != 1 || usm.free(cl.context, inherited) != CL_INVALID_CONTEXT;
    *inherited = 2;
    opencl_open(&cl);
    uint8_t *own = host_memory(PAGE);
    MUST(opencl_run(&cl, setter(opencl_program(&cl, source, NULL), own, 3), 1));
    return wrong | (*own != 3 || *inherited != 2) << 1;
}

static void test_fork(void) {
    uint8_t *bytes = host_memory(PAGE);
    bytes[0] = bytes[1] = 1;
    int status = -1;
    fflush(stdout);
    pid_t child = fork();
    if (child == 0)
        _exit(act_as_child(bytes));
    waitpid(child, &status, 0);
    tap_equal(status, 0, "a child of fork has a copy of shared memory, and can share its own");
    cl_kernel kernel = setter(program, bytes + 1, 4);
    MUST(opencl_run(&cl, kernel, 1));
    tap_ok(bytes[0] == 1 && bytes[1] == 4, "the parent's stays whole, and shared");
    MUST(clReleaseKernel(kernel));
    MUST(usm.free(cl.context, bytes));
}

static void test_absence(void) {
    char names[4096], plain[8];
    MUST(clGetDeviceInfo(cl.device, CL_DEVICE_EXTENSIONS, sizeof names, names, NULL));
    tap_ok(!strstr(names, "unified_shared") && !clSVMAlloc(cl.context, 0, 4, 0),
           "where processes share the GPU's addresses, memory is not shared");
    cl_kernel kernel = clCreateKernel(program, "set", NULL);
    REFUSES(CL_INVALID_OPERATION, usm.host(cl.context, NULL, 4, 0, &error));
    GIVES(CL_INVALID_OPERATION, clSetKernelArgSVMPointer(kernel, 0, NULL));
    GIVES(CL_INVALID_OPERATION,
          clEnqueueSVMMemcpy(cl.queue, CL_TRUE, plain, plain + 4, 4, NO_EVENTS));
    MUST(clReleaseKernel(kernel));
}

int main(void) {
    opencl_open(&cl);
    usm = usm_find(&cl);
    program = opencl_program(&cl, source, NULL);
    cl_device_svm_capabilities offered;
    MUST(clGetDeviceInfo(cl.device, CL_DEVICE_SVM_CAPABILITIES, sizeof offered, &offered, NULL));
    if (offered) {
        test_allocation_errors();
        test_command_errors();
        test_early_frees();
        test_frees_beside_pointers();
        test_many();
        test_texture_cache();
        test_odd_pointers();
        test_odd_buffer();
        test_neighbours();
        if (!getenv("MOCK_I915"))
            test_exhaustion();
        test_fork();
    } else {
        test_absence();
    }
    MUST(clReleaseProgram(program));
    opencl_close(&cl);
    return tap_done();
}
