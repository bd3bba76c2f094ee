/* Eight threads build and launch at once, in one context. */
#include "tests/support/opencl.h"
#include "tests/support/tap.h"

#include <pthread.h>
#include <stdio.h>

enum { THREADS = 8, BUILDS = 3, LAUNCHES = 20, ITEMS = 96 };

static OpenCl cl;

typedef struct Job {
    pthread_t thread;
    cl_uint step;
    unsigned wrong;
} Job;

/* The volatile array makes all threads' kernels share the device's private memory. */
static const char SOURCE[] = "kernel void k(global uint *sums) {\n"
                             "    volatile uint own[STEP + 1];\n"
                             "    own[get_global_id(0) & 1] = STEP * get_global_id(0);\n"
                             "    sums[get_global_id(0)] += own[get_global_id(0) & 1];\n"
                             "}";

static void build_and_launch(cl_command_queue queue, cl_uint step, cl_mem sums) {
    char options[32];
    snprintf(options, sizeof options, "-D STEP=%u", step);
    cl_program program = opencl_program(&cl, SOURCE, options);
    cl_kernel kernel = clCreateKernel(program, "k", NULL);
    SET_ARGUMENT(kernel, 0, cl_mem, sums);
    for (int i = 0; i < LAUNCHES; i++)
        MUST(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &(size_t){ITEMS}, NULL, 0, NULL, NULL));
    MUST(clReleaseKernel(kernel));
    MUST(clReleaseProgram(program));
}

/* Half of the threads share a queue. */
static void *work(void *argument) {
    Job *job = argument;
    cl_command_queue own = clCreateCommandQueue(cl.context, cl.device, 0, NULL);
    cl_command_queue queue = job->step % 2 ? own : cl.queue;
    cl_uint results[ITEMS];
    cl_mem sums = opencl_buffer(&cl, sizeof results, NULL);
    for (int i = 0; i < BUILDS; i++)
        build_and_launch(queue, job->step, sums);
    MUST(clEnqueueReadBuffer(queue, sums, CL_TRUE, 0, sizeof results, results, 0, NULL, NULL));
    for (cl_uint i = 0; i < ITEMS; i++)
        job->wrong += results[i] != BUILDS * LAUNCHES * job->step * i;
    MUST(clReleaseMemObject(sums));
    MUST(clReleaseCommandQueue(own));
    return NULL;
}

int main(void) {
    opencl_open(&cl);
    Job jobs[THREADS];
    for (cl_uint i = 0; i < THREADS; i++) {
        jobs[i] = (Job){.step = i + 1};
        MUST(pthread_create(&jobs[i].thread, NULL, work, &jobs[i]));
    }
    for (unsigned i = 0; i < THREADS; i++) {
        MUST(pthread_join(jobs[i].thread, NULL));
        tap_equal(jobs[i].wrong, 0, "thread %u has the right sums", i);
    }
    opencl_close(&cl);
    return tap_done();
}
