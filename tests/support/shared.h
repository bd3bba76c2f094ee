/* The functions of cl_intel_unified_shared_memory, which the ICD loader does not export. */
#ifndef TESTS_SUPPORT_SHARED_H
#define TESTS_SUPPORT_SHARED_H

#include "tests/support/opencl.h"

#include <CL/cl_ext.h>

typedef struct Usm {
    clHostMemAllocINTEL_fn host;
    clDeviceMemAllocINTEL_fn device;
    clSharedMemAllocINTEL_fn shared;
    clMemFreeINTEL_fn free;
    clMemBlockingFreeINTEL_fn blocking_free;
    clGetMemAllocInfoINTEL_fn describe;
    clSetKernelArgMemPointerINTEL_fn set_argument;
    clEnqueueMemFillINTEL_fn fill;
    clEnqueueMemsetINTEL_fn set;
    clEnqueueMemcpyINTEL_fn copy;
    clEnqueueMigrateMemINTEL_fn migrate;
    clEnqueueMemAdviseINTEL_fn advise;
} Usm;

static inline Usm usm_find(const OpenCl *cl) {
    Usm usm;
    FIND_FUNCTION(cl, usm.host, "clHostMemAllocINTEL");
    FIND_FUNCTION(cl, usm.device, "clDeviceMemAllocINTEL");
    FIND_FUNCTION(cl, usm.shared, "clSharedMemAllocINTEL");
    FIND_FUNCTION(cl, usm.free, "clMemFreeINTEL");
    FIND_FUNCTION(cl, usm.blocking_free, "clMemBlockingFreeINTEL");
    FIND_FUNCTION(cl, usm.describe, "clGetMemAllocInfoINTEL");
    FIND_FUNCTION(cl, usm.set_argument, "clSetKernelArgMemPointerINTEL");
    FIND_FUNCTION(cl, usm.fill, "clEnqueueMemFillINTEL");
    FIND_FUNCTION(cl, usm.set, "clEnqueueMemsetINTEL");
    FIND_FUNCTION(cl, usm.copy, "clEnqueueMemcpyINTEL");
    FIND_FUNCTION(cl, usm.migrate, "clEnqueueMigrateMemINTEL");
    FIND_FUNCTION(cl, usm.advise, "clEnqueueMemAdviseINTEL");
    return usm;
}

#endif
