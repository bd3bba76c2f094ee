/* An OpenCL layer that copies the simulator's statistics for each kernel that an application
 * launches to the file BENCH_DISPATCHES, under the kernel's name. That leaves out the kernels with
 * which a driver copies memory. */
#include "tests/bench/layer.h"

#include <stdlib.h>

enum { NAME_SIZE = 256 };

cl_int layer_launch(const Launch *launch) {
    char name[NAME_SIZE] = "";
    driver->clGetKernelInfo(launch->kernel, CL_KERNEL_FUNCTION_NAME, sizeof name, name, NULL);
    const char *path = getenv("BENCH_DISPATCHES");
    FILE *dispatches = path ? fopen(path, "a") : NULL;
    cl_int status = layer_measure(launch, dispatches, name);
    if (dispatches) {
        fprintf(dispatches, "%s {\"launches\": 1}\n", name);
        fclose(dispatches);
    }
    return status;
}

void layer_intercept(cl_icd_dispatch *layer) {
    (void)layer;
}
