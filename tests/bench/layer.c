#include "tests/bench/layer.h"

#include <stdlib.h>
#include <string.h>

#define EXPORT __attribute__((visibility("default")))

enum { LINE_SIZE = 512 };

const cl_icd_dispatch *driver;
static cl_icd_dispatch layer;

cl_int layer_measure(const Launch *launch, FILE *file, const char *label) {
    driver->clFinish(launch->queue);
    const char *path = getenv("CRULLER_SIM_STATS");
    FILE *statistics = path && file ? fopen(path, "a+") : NULL;
    if (statistics)
        fseek(statistics, 0, SEEK_END);
    cl_int status = driver->clEnqueueNDRangeKernel(
        launch->queue, launch->kernel, launch->dimensions, launch->offset, launch->global_size,
        launch->local_size, launch->wait_count, launch->wait_list, launch->event);
    driver->clFinish(launch->queue);
    if (statistics) {
        for (char line[LINE_SIZE]; fgets(line, sizeof line, statistics);)
            fprintf(file, "%s %s", label, line);
        fclose(statistics);
    }
    return status;
}

static cl_int launch(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions,
                     const size_t *offset, const size_t *global_size, const size_t *local_size,
                     cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
    return layer_launch(&(Launch){queue, kernel, dimensions, offset, global_size, local_size,
                                  wait_count, wait_list, event});
}

EXPORT cl_int clGetLayerInfo(cl_layer_info param_name, size_t param_value_size, void *param_value,
                             size_t *param_value_size_ret) {
    cl_layer_api_version version = CL_LAYER_API_VERSION_100;
    if (param_name != CL_LAYER_API_VERSION || (param_value && param_value_size < sizeof version))
        return CL_INVALID_VALUE;
    if (param_value)
        memcpy(param_value, &version, sizeof version);
    if (param_value_size_ret)
        *param_value_size_ret = sizeof version;
    return CL_SUCCESS;
}

EXPORT cl_int clInitLayer(cl_uint num_entries, const cl_icd_dispatch *target_dispatch,
                          cl_uint *num_entries_ret, const cl_icd_dispatch **layer_dispatch_ret) {
    cl_uint known = sizeof layer / sizeof layer.clFinish;
    driver = target_dispatch;
    layer.clEnqueueNDRangeKernel = launch;
    layer_intercept(&layer);
    *num_entries_ret = num_entries < known ? num_entries : known;
    *layer_dispatch_ret = &layer;
    return CL_SUCCESS;
}
