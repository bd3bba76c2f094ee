/* The queries that tell which GPU a device is. */
#ifndef RUNTIME_API_IDENTITY_H
#define RUNTIME_API_IDENTITY_H

#include "runtime/api/object.h"
#include "runtime/gpgpu/gpu.h"

/* CL_INVALID_VALUE for any other query. */
cl_int identity_query(const Gpu *gpu, cl_device_info name, Query query);

#endif
