/* Memory stays flat. The arguments, if any, are the numbers of launches and of builds. */
#include "tests/support/opencl.h"
#include "tests/support/tap.h"

#include <malloc.h>
#include <stdlib.h>

/* Caches and the allocator's own lists may take this much; a leak of a byte a launch takes more. */
enum { SLACK = 64 << 10, WARM_UP = 20 };
/* The buffers of batches are made at their first use, and then serve in turn. */
enum { FIRST_BATCHES = 8 };

static const char SOURCE[] = "kernel void k(global uint *count) { ++*count; }";
static OpenCl cl;
static cl_kernel kernel;
static size_t peak;

static size_t heap_in_use(void) {
    struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

/* Each waits for the one before, and nothing waits for the queue until the end. */
static void launch_chain(unsigned count) {
    cl_event last = NULL;
    for (unsigned i = 0; i < count; i++) {
        cl_event next;
        MUST(clEnqueueTask(cl.queue, kernel, last != NULL, last ? &last : NULL, &next));
        if (last)
            MUST(clReleaseEvent(last));
        last = next;
        if (i % 1024 == 0 && heap_in_use() > peak)
            peak = heap_in_use();
    }
    MUST(clFinish(cl.queue));
    MUST(clReleaseEvent(last));
}

static void build(unsigned count) {
    for (unsigned i = 0; i < count; i++)
        MUST(clReleaseKernel(opencl_kernel(&cl, SOURCE, "k")));
}

static void use_contexts(unsigned count) {
    for (unsigned i = 0; i < count; i++) {
        OpenCl other;
        opencl_open(&other);
        cl_uint value;
        cl_mem buffer = opencl_buffer(&other, 1 << 16, NULL);
        opencl_read(&other, buffer, sizeof value, &value);
        MUST(clReleaseMemObject(buffer));
        opencl_close(&other);
    }
}

static void check_flat(void (*action)(unsigned), unsigned count, const char *name) {
    action(WARM_UP);
    size_t before = heap_in_use();
    action(count);
    size_t after = heap_in_use();
    tap_equal(after > before + SLACK ? after - before : 0, 0, "%u %s leave memory flat", count,
              name);
}

int main(int argc, char **argv) {
    unsigned launches = argc > 2 ? strtoul(argv[1], NULL, 10) : 100000;
    unsigned builds = argc > 2 ? strtoul(argv[2], NULL, 10) : 1000;
    setenv("CRULLER_MALLOC", "1", true); /* else a leak could hide in the compiler's pool */
    opencl_open(&cl);
    kernel = opencl_kernel(&cl, SOURCE, "k");
    cl_uint count;
    cl_mem counter = opencl_buffer(&cl, sizeof count, NULL);
    SET_ARGUMENT(kernel, 0, cl_mem, counter);

    for (unsigned i = 0; i < FIRST_BATCHES; i++)
        launch_chain(1);
    check_flat(launch_chain, launches, "chained launches");
    tap_ok(peak < heap_in_use() + (4 << 20), "the queue stays short meanwhile");
    opencl_read(&cl, counter, sizeof count, &count);
    tap_equal(count, FIRST_BATCHES + WARM_UP + launches, "all of them ran");
    check_flat(build, builds, "builds");
    check_flat(use_contexts, builds, "contexts with their queues and buffers");

    MUST(clReleaseMemObject(counter));
    MUST(clReleaseKernel(kernel));
    opencl_close(&cl);
    return tap_done();
}
