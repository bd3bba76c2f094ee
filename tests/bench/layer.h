/* What the benchmark's OpenCL layers share. The application must launch from one thread at a time.
 */
#ifndef TESTS_BENCH_LAYER_H
#define TESTS_BENCH_LAYER_H

#include <CL/cl_layer.h>
#include <stdio.h>

typedef struct Launch {
    cl_command_queue queue;
    cl_kernel kernel;
    cl_uint dimensions;
    const size_t *offset, *global_size, *local_size;
    cl_uint wait_count;
    const cl_event *wait_list;
    cl_event *event;
} Launch;

extern const cl_icd_dispatch *driver;

/* Runs a launch by itself, and copies the simulator's statistics of it to `file`, if that is not
 * NULL, with `label` before each line. */
cl_int layer_measure(const Launch *launch, FILE *file, const char *label);

/* Each layer defines these. */
cl_int layer_launch(const Launch *launch);
void layer_intercept(cl_icd_dispatch *layer);

#endif
