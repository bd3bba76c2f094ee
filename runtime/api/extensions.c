/* Lists the extensions of the API and their functions. */
#include "runtime/api/extensions.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const cl_name_version api_extensions[] = {
    {CL_MAKE_VERSION(1, 0, 1), "cl_khr_external_memory"},
    {CL_MAKE_VERSION(1, 0, 0), "cl_khr_external_memory_dma_buf"},
    {CL_MAKE_VERSION(1, 0, 0), "cl_intel_va_api_media_sharing"},
    {CL_MAKE_VERSION(1, 0, 0), "cl_intel_device_attribute_query"},
    {CL_MAKE_VERSION(1, 0, 0), "cl_khr_create_command_queue"},
    {CL_MAKE_VERSION(1, 0, 0), "cl_khr_device_uuid"},
    {CL_MAKE_VERSION(1, 0, 0), "cl_khr_pci_bus_info"},
    {CL_MAKE_VERSION(1, 0, 0), "cl_khr_suggested_local_work_size"},
};

const size_t api_extension_count = COUNT_OF(api_extensions);

#define FUNCTION(name) {#name, (void *)(name)}

void *extensions_find_function(const char *name) {
    static const struct {
        const char *name;
        void *function;
    } functions[] = {
        {"clGetKernelSubGroupInfoKHR", (void *)clGetKernelSubGroupInfo},
        FUNCTION(clEnqueueAcquireExternalMemObjectsKHR),
        FUNCTION(clEnqueueReleaseExternalMemObjectsKHR),
        FUNCTION(clGetDeviceIDsFromVA_APIMediaAdapterINTEL),
        FUNCTION(clCreateFromVA_APIMediaSurfaceINTEL),
        FUNCTION(clEnqueueAcquireVA_APIMediaSurfacesINTEL),
        FUNCTION(clEnqueueReleaseVA_APIMediaSurfacesINTEL),
        FUNCTION(clHostMemAllocINTEL),
        FUNCTION(clDeviceMemAllocINTEL),
        FUNCTION(clSharedMemAllocINTEL),
        FUNCTION(clMemFreeINTEL),
        FUNCTION(clMemBlockingFreeINTEL),
        FUNCTION(clGetMemAllocInfoINTEL),
        FUNCTION(clEnqueueMemFillINTEL),
        FUNCTION(clEnqueueMemcpyINTEL),
        FUNCTION(clEnqueueMigrateMemINTEL),
        FUNCTION(clEnqueueMemAdviseINTEL),
        FUNCTION(clEnqueueMemsetINTEL),
        {"clSetKernelArgMemPointerINTEL", (void *)clSetKernelArgSVMPointer},
        FUNCTION(clGetKernelSuggestedLocalWorkSizeKHR),
        {"clCreateProgramWithILKHR", (void *)clCreateProgramWithIL},
        {"clCreateCommandQueueWithPropertiesKHR", (void *)clCreateCommandQueueWithProperties},
    };
    for (size_t i = 0; i < COUNT_OF(functions); i++)
        if (strcmp(name, functions[i].name) == 0)
            return functions[i].function;
    return NULL;
}

cl_int extensions_query_names(Query query, const cl_name_version *list, size_t count) {
    char *names = calloc(count + 1, sizeof list->name), *end = names;
    if (!names)
        return CL_OUT_OF_HOST_MEMORY;
    for (size_t i = 0; i < count; i++)
        end += sprintf(end, "%s%s", i ? " " : "", list[i].name);
    cl_int status = query_string(query, names);
    free(names);
    return status;
}
