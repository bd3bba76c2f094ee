/* Shared virtual memory and unified shared memory, as their specifications have them. Intel's
 * driver passes this too. */
#include "tests/support/shared.h"
#include "tests/support/tap.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { WORDS = 1500, BYTES = WORDS * sizeof(cl_uint), NODES = 40 };
typedef enum { SVM, HOST, DEVICE, SHARED, PLAIN, KIND_COUNT } Kind;

static const char *const kind_names[] = {"SVM", "host", "device", "shared", "plain"};
static OpenCl cl;
static Usm usm;
static cl_program program;

static const char source[] =
    "typedef struct Node { global struct Node *next; int value; } Node;\n"
    "kernel void walk(global Node *node, global long *sum) {\n"
    "    for (*sum = 0; node; node = node->next) *sum += node->value++;\n"
    "}\n"
    "kernel void walk_from(ulong2 head, global long *sum) { *sum = ((Node *)&head)->next->value; "
    "}\n"
    "kernel void walk_to(ulong address, global long *sum) {\n"
    "    *sum = ((global Node *)address)->value;\n"
    "}\n"
    "kernel void link(global Node *from, global Node *to) { from->next = to + 1; }\n"
    "kernel void count(global uint *words, constant uint *step) {\n"
    "    atomic_add(&words[get_global_id(0) / 2], step ? *step : 1);\n"
    "}\n"
    "kernel void around(global uchar *to, global const uchar *from, int back) {\n"
    "    int i = 16 * get_global_id(0) - back;\n"
    "    vstore8(vload8(0, from + i) + (uchar)1, 0, to + i);\n"
    "    for (int j = 8; j < 16; j++) to[i + j] = from[i + j] + 1;\n"
    "}\n";

typedef struct Node {
    struct Node *next;
    cl_int value;
} Node;

static cl_kernel kernel_named(const char *name) {
    cl_int status;
    cl_kernel kernel = clCreateKernel(program, name, &status);
    MUST(status);
    return kernel;
}

static void *allocate(Kind kind, size_t size) {
    cl_int status = CL_SUCCESS;
    void *pointer = kind == SVM      ? clSVMAlloc(cl.context, CL_MEM_READ_WRITE, size, 0)
                    : kind == HOST   ? usm.host(cl.context, NULL, size, 0, &status)
                    : kind == DEVICE ? usm.device(cl.context, cl.device, NULL, size, 0, &status)
                    : kind == SHARED ? usm.shared(cl.context, cl.device, NULL, size, 0, &status)
                                     : malloc(size);
    MUST(pointer ? status : CL_OUT_OF_RESOURCES);
    return pointer;
}

static void release(Kind kind, void *pointer) {
    MUST(clFinish(cl.queue));
    if (kind == SVM)
        clSVMFree(cl.context, pointer);
    else if (kind == PLAIN)
        free(pointer);
    else
        MUST(usm.free(cl.context, pointer));
}

static void copy(void *to, const void *from, size_t size) {
    MUST(usm.copy(cl.queue, CL_TRUE, to, from, size, NO_EVENTS));
}

static const uint8_t *sequence(void) {
    static uint8_t bytes[BYTES];
    for (size_t i = 0; i < BYTES; i++)
        bytes[i] = i * 7 + i / 256;
    return bytes;
}

static bool holds(const void *pointer, const void *expected, size_t size) {
    uint8_t seen[BYTES];
    copy(seen, pointer, size);
    return memcmp(seen, expected, size) == 0;
}

static cl_long run_for_sum(cl_kernel kernel) {
    cl_long sum;
    cl_mem result = opencl_buffer(&cl, sizeof sum, NULL);
    SET_ARGUMENT(kernel, 1, cl_mem, result);
    MUST(opencl_run(&cl, kernel, 1));
    opencl_read(&cl, result, sizeof sum, &sum);
    MUST(clReleaseMemObject(result));
    MUST(clReleaseKernel(kernel));
    return sum;
}

/* Unified allocations are allowed by their kind, and the others by name. */
static cl_kernel kernel_reaching(const char *name, Kind kind, Node **nodes) {
    cl_kernel kernel = kernel_named(name);
    if (kind == SVM)
        MUST(clSetKernelExecInfo(kernel, CL_KERNEL_EXEC_INFO_SVM_PTRS, NODES * sizeof(void *),
                                 nodes));
    else
        MUST(clSetKernelExecInfo(kernel,
                                 CL_KERNEL_EXEC_INFO_INDIRECT_HOST_ACCESS_INTEL + kind - HOST,
                                 sizeof(cl_bool), &(cl_bool){CL_TRUE}));
    return kernel;
}

static void test_list(Kind kind) {
    Node *nodes[NODES], last;
    for (int i = 0; i < NODES; i++) {
        nodes[i] = allocate(kind, 2 * sizeof(Node));
        copy(nodes[i], &(Node){i > 0 ? nodes[i - 1] : NULL, i + 1}, sizeof(Node));
    }
    cl_kernel kernel = kernel_reaching("walk", kind, nodes);
    MUST(usm.set_argument(kernel, 0, nodes[NODES - 1]));
    cl_long sum = run_for_sum(kernel);
    copy(&last, nodes[0], sizeof last);
    tap_ok(sum == NODES * (NODES + 1) / 2 && last.value == 2,
           "%s: a kernel walks and changes a list that the host has linked", kind_names[kind]);

    kernel = kernel_reaching("walk_from", kind, nodes);
    MUST(clSetKernelArg(kernel, 0, sizeof(Node), &(Node){nodes[5], 0}));
    tap_equal(run_for_sum(kernel), 7, "it follows a pointer in a struct");
    kernel = kernel_reaching("walk_to", kind, nodes);
    SET_ARGUMENT(kernel, 0, cl_ulong, (uintptr_t)nodes[9]);
    tap_equal(run_for_sum(kernel), 11, "and one that comes as a number");

    kernel = kernel_named("link");
    MUST(clSetKernelArgSVMPointer(kernel, 0, nodes[0]));
    MUST(clSetKernelArgSVMPointer(kernel, 1, nodes[3]));
    MUST(opencl_run(&cl, kernel, 1));
    copy(&last, nodes[0], sizeof last);
    tap_ok(last.next == nodes[3] + 1, "a pointer that it stores is the host's");
    MUST(clReleaseKernel(kernel));
    for (int i = 0; i < NODES; i++)
        release(kind, nodes[i]);
}

static void test_direct_access(Kind kind) {
    cl_uint *words = allocate(kind, BYTES), *step = allocate(kind, 2 * sizeof *step);
    copy(step, (cl_uint[]){0, 5}, 2 * sizeof *step);
    cl_kernel kernel = kernel_named("count");
    MUST(usm.set_argument(kernel, 0, words));
    bool is_right = true;
    for (cl_uint round = 0; round < 2; round++) {
        if (kind == SVM)
            MUST(clEnqueueSVMMap(cl.queue, CL_TRUE, CL_MAP_WRITE, words, BYTES, NO_EVENTS));
        for (cl_uint i = 0; i < WORDS; i++)
            words[i] = i + round;
        if (kind == SVM)
            MUST(clEnqueueSVMUnmap(cl.queue, words, NO_EVENTS));
        MUST(usm.set_argument(kernel, 1, round ? step + 1 : NULL));
        MUST(opencl_run(&cl, kernel, (size_t)2 * WORDS));
        if (kind == SVM)
            MUST(clEnqueueSVMMap(cl.queue, CL_TRUE, CL_MAP_READ, words, BYTES, NO_EVENTS));
        for (cl_uint i = 0; i < WORDS; i++)
            is_right &= words[i] == i + (round ? 11 : 2);
        if (kind == SVM)
            MUST(clEnqueueSVMUnmap(cl.queue, words, NO_EVENTS));
    }
    tap_ok(is_right, "%s: the host and a kernel take turns on it", kind_names[kind]);
    MUST(clReleaseKernel(kernel));
    release(kind, words);
    release(kind, step);
}

static void test_inner_pointers(Kind kind) {
    uint8_t *to = allocate(kind, BYTES), *from = allocate(kind, BYTES), expected[BYTES];
    const uint8_t *bytes = sequence();
    for (size_t i = 0; i < BYTES; i++)
        expected[i] = bytes[i] + 1;
    copy(from, bytes, BYTES);
    cl_kernel kernel = kernel_named("around");
    static const int places[] = {0, 1, 4098, BYTES - 1};
    for (size_t i = 0; i < sizeof places / sizeof *places; i++) {
        MUST(usm.set(cl.queue, to, 0, BYTES, NO_EVENTS));
        MUST(usm.set_argument(kernel, 0, to + places[i]));
        MUST(usm.set_argument(kernel, 1, from + places[i]));
        SET_ARGUMENT(kernel, 2, cl_int, places[i]);
        MUST(opencl_run(&cl, kernel, BYTES / 16));
        tap_ok(holds(to, expected, BYTES), "%s: a pointer to byte %d reaches all of its allocation",
               kind_names[kind], places[i]);
    }
    MUST(clReleaseKernel(kernel));
    release(kind, to);
    release(kind, from);
}

static void test_copies(Kind source_kind) {
    uint8_t *from = allocate(source_kind, BYTES), expected[BYTES];
    copy(from, sequence(), BYTES);
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        uint8_t *to = allocate(kind, BYTES);
        copy(to, memset(expected, 9, BYTES), BYTES);
        MUST(usm.copy(cl.queue, CL_FALSE, to + 3, from + 70, 5001, NO_EVENTS));
        memcpy(expected + 3, sequence() + 70, 5001);
        tap_ok(holds(to, expected, BYTES), "a copy from %s to %s memory", kind_names[source_kind],
               kind_names[kind]);
        release(kind, to);
    }
    release(source_kind, from);
}

static void test_fills(Kind kind) {
    uint8_t *bytes = allocate(kind, BYTES), expected[BYTES] = {0};
    copy(bytes, expected, BYTES);
    bool is_right = true;
    for (size_t size = 128; size > 0; size /= 2) {
        MUST(usm.fill(cl.queue, bytes + 3 * size, sequence() + size, size, 37 * size, NO_EVENTS));
        for (size_t i = 3; i < 40; i++)
            memcpy(expected + i * size, sequence() + size, size);
        is_right &= holds(bytes, expected, BYTES);
    }
    tap_ok(is_right, "%s: fills with patterns of every size", kind_names[kind]);
    release(kind, bytes);
}

static void test_as_host_pointer(Kind kind) {
    uint8_t *from = allocate(kind, BYTES), *to = allocate(kind, BYTES);
    cl_mem buffer = opencl_buffer(&cl, BYTES, NULL);
    copy(from, sequence(), BYTES);
    MUST(clEnqueueWriteBuffer(cl.queue, buffer, CL_FALSE, 0, BYTES, from, NO_EVENTS));
    MUST(clEnqueueReadBuffer(cl.queue, buffer, CL_FALSE, 0, BYTES, to, NO_EVENTS));
    tap_ok(holds(to, sequence(), BYTES), "%s: it serves to write and read a buffer",
           kind_names[kind]);
    MUST(clReleaseMemObject(buffer));
    release(kind, from);
    release(kind, to);
}

static void test_buffer_over_it(void) {
    uint8_t *bytes = allocate(SVM, BYTES), expected[BYTES];
    copy(bytes, memcpy(expected, sequence(), BYTES), BYTES);
    cl_int status;
    cl_mem buffer = clCreateBuffer(cl.context, CL_MEM_USE_HOST_PTR, 1024, bytes, &status);
    MUST(status);
    cl_mem part = clCreateSubBuffer(buffer, 0, CL_BUFFER_CREATE_TYPE_REGION,
                                    &(cl_buffer_region){384, 128}, &status);
    MUST(status);
    cl_bool is_svm;
    size_t offset;
    MUST(clGetMemObjectInfo(part, CL_MEM_USES_SVM_POINTER, sizeof is_svm, &is_svm, NULL));
    MUST(clGetMemObjectInfo(part, CL_MEM_OFFSET, sizeof offset, &offset, NULL));
    tap_ok(is_svm && offset == 384, "a sub-buffer over shared memory says so, and where it lies");
    MUST(clEnqueueFillBuffer(cl.queue, part, "x", 1, 0, 128, NO_EVENTS));
    memset(expected + 384, 'x', 128);
    tap_ok(holds(bytes, expected, BYTES), "it is that memory, and no copy");
    void *mapped = clEnqueueMapBuffer(cl.queue, part, CL_TRUE, CL_MAP_READ, 8, 8, NO_EVENTS, NULL);
    tap_ok(mapped == bytes + 392, "and is mapped there");
    MUST(clEnqueueUnmapMemObject(cl.queue, part, mapped, NO_EVENTS));
    MUST(clReleaseMemObject(part));
    MUST(clReleaseMemObject(buffer));
    release(SVM, bytes);
}

static uint64_t ask(const void *pointer, cl_mem_info_intel name) {
    uint64_t answer = 0;
    MUST(usm.describe(cl.context, pointer, name, sizeof answer, &answer, NULL));
    return answer;
}

static void test_description(Kind kind) {
    uint8_t *bytes = allocate(kind, BYTES), *inner = bytes + BYTES - 1;
    bool is_known = kind != PLAIN, has_device = kind == DEVICE || kind == SHARED;
    tap_ok(ask(inner, CL_MEM_ALLOC_TYPE_INTEL) ==
                   CL_MEM_TYPE_UNKNOWN_INTEL + (is_known ? kind : 0) &&
               ask(inner, CL_MEM_ALLOC_BASE_PTR_INTEL) == (is_known ? (uintptr_t)bytes : 0) &&
               ask(inner, CL_MEM_ALLOC_SIZE_INTEL) == (is_known ? BYTES : 0) &&
               ask(inner, CL_MEM_ALLOC_DEVICE_INTEL) == (has_device ? (uintptr_t)cl.device : 0) &&
               ask(inner, CL_MEM_ALLOC_FLAGS_INTEL) == 0 &&
               ask(inner + 1, CL_MEM_ALLOC_SIZE_INTEL) == 0,
           "%s: a pointer tells its allocation", kind_names[kind]);
    release(kind, bytes);
}

static void check_type(cl_event event, cl_command_type expected) {
    cl_command_type type;
    MUST(clWaitForEvents(1, &event));
    MUST(clGetEventInfo(event, CL_EVENT_COMMAND_TYPE, sizeof type, &type, NULL));
    tap_equal(type, expected, "an event has the type 0x%x", expected);
    MUST(clReleaseEvent(event));
}

static void CL_CALLBACK free_and_count(cl_command_queue queue, cl_uint count, void *pointers[],
                                       void *total) {
    (void)queue;
    for (cl_uint i = 0; i < count; i++)
        clSVMFree(cl.context, pointers[i]);
    *(cl_uint *)total += count;
}

static void test_events(void) {
    uint8_t *bytes = allocate(SHARED, 64);
    void *pointers[] = {allocate(SVM, 64), allocate(SVM, 64)};
    cl_event event;
    MUST(usm.fill(cl.queue, bytes, "x", 1, 64, 0, NULL, &event));
    check_type(event, CL_COMMAND_MEMFILL_INTEL);
    MUST(usm.copy(cl.queue, CL_FALSE, bytes, bytes + 32, 32, 0, NULL, &event));
    check_type(event, CL_COMMAND_MEMCPY_INTEL);
    MUST(usm.migrate(cl.queue, bytes, 64, CL_MIGRATE_MEM_OBJECT_HOST, 0, NULL, &event));
    check_type(event, CL_COMMAND_MIGRATEMEM_INTEL);
    MUST(usm.advise(cl.queue, bytes, 64, 0, 0, NULL, &event));
    check_type(event, CL_COMMAND_MEMADVISE_INTEL);
    MUST(clEnqueueSVMMigrateMem(cl.queue, 2, (const void **)pointers, NULL, 0, 0, NULL, &event));
    check_type(event, CL_COMMAND_SVM_MIGRATE_MEM);
    cl_uint freed = 0;
    MUST(clEnqueueSVMFree(cl.queue, 2, pointers, free_and_count, &freed, 0, NULL, &event));
    check_type(event, CL_COMMAND_SVM_FREE);
    release(SHARED, bytes);
    tap_equal(freed, 2, "an enqueued free calls its function");
}

int main(void) {
    opencl_open(&cl);
    usm = usm_find(&cl);
    program = opencl_program(&cl, source, NULL);
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        test_copies(kind);
        if (kind != SVM)
            test_description(kind);
        if (kind == PLAIN)
            continue;
        test_list(kind);
        test_inner_pointers(kind);
        test_fills(kind);
        test_as_host_pointer(kind);
        if (kind != DEVICE)
            test_direct_access(kind);
    }
    test_buffer_over_it();
    test_events();
    MUST(clReleaseProgram(program));
    opencl_close(&cl);
    return tap_done();
}
