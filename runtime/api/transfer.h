/* The commands that move bytes, whether of buffers or of images. The request has been checked. */
#ifndef RUNTIME_API_TRANSFER_H
#define RUNTIME_API_TRANSFER_H

#include "runtime/api/memory.h"
#include "runtime/api/queue.h"

enum { TRANSFER_PATTERN_LIMIT = 128 };

/* Checks a request on a memory object that must pass `is_right_kind`. */
cl_int transfer_check(const Request *request, cl_mem memory, bool (*is_right_kind)(cl_mem));

/* Between the application's memory and a memory object, in the direction of `access`. */
cl_int transfer_with_host(const Request *request, GpuAccess access, View device, View host,
                          const size_t extent[3]);
/* Between two memory objects. */
cl_int transfer_copy(const Request *request, View to, View from, const size_t extent[3]);
cl_int transfer_fill(const Request *request, View to, const size_t extent[3], const void *pattern,
                     size_t pattern_size);
/* `host` shows the same bytes as `device` to the application. */
cl_int transfer_map(const Request *request, cl_map_flags flags, View device, View host,
                    const size_t extent[3]);

#endif
