/* The commands that move bytes, whether of buffers or of images. The request has been checked. */
#ifndef RUNTIME_API_TRANSFER_H
#define RUNTIME_API_TRANSFER_H

#include "runtime/api/blit.h"
#include "runtime/api/queue.h"

#define TRANSFER_MIGRATION_FLAGS \
    (CL_MIGRATE_MEM_OBJECT_HOST | CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED)

/* A command between a memory object and the application's memory. */
typedef struct HostTransfer {
    Command command;
    cl_mem memory;
    cl_mem allocation; /* the shared one that `host` lies in, or NULL */
    GpuAccess access;
    View host, near; /* `near` is the memory object, or a staging buffer that kernels copy */
    size_t extent[3];
    Mapping *mapping; /* that it keeps alive, or NULL */
    Blit blit[];      /* one, with a staging buffer */
} HostTransfer;

/* Checks a request on a memory object that must pass `is_right_kind`. */
cl_int transfer_check(const Request *request, cl_mem memory, bool (*is_right_kind)(cl_mem));

/* Between the application's memory and a memory object, in the direction of `access`. */
cl_int transfer_with_host(const Request *request, GpuAccess access, View device, View host,
                          const size_t extent[3]);
/* The same, unchecked and not yet in a queue. */
cl_int transfer_create(GpuAccess access, View device, View host, const size_t extent[3],
                       HostTransfer **created);
/* Gives a new object its bytes, and waits for that. */
cl_int transfer_initialise(View device, View host, const size_t extent[3]);

/* Between two memory objects. */
cl_int transfer_copy(const Request *request, View to, View from, const size_t extent[3]);
cl_int transfer_fill(const Request *request, View to, const size_t extent[3], const void *pattern,
                     size_t pattern_size);

#endif
