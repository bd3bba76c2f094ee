/* Memory objects: buffers, sub-buffers and images. */
#ifndef RUNTIME_API_MEMORY_H
#define RUNTIME_API_MEMORY_H

#include "runtime/api/context.h"
#include "runtime/api/extensions.h"

typedef struct Mapping Mapping;

typedef enum { MEMORY_OWN, MEMORY_DMA_BUF, MEMORY_VIDEO } MemorySharing;

/* The plane of a VA-API surface that an image shares. */
typedef struct VideoPlane {
    VASurfaceID surface, *given;
    cl_uint plane;
    atomic_bool is_acquired;
} VideoPlane;

struct _cl_mem {
    Object object;
    cl_context context;
    uint64_t serial; /* tells it from an earlier object at the same address */
    cl_mem_object_type type;
    cl_mem_flags flags;
    size_t size;
    cl_mem parent;                 /* the object that a sub-buffer or an image lies in */
    cl_mem_properties *properties; /* as given */
    size_t properties_size;
    _Atomic(Destructor *) destructors;

    GpuBuffer *buffer;
    size_t offset; /* in `buffer` */
    /* With CL_MEM_USE_HOST_PTR. Unless `buffer` wraps this memory, it holds a copy, and the two
     * meet when a region is mapped or unmapped. */
    uint8_t *host_pointer;
    size_t host_row_pitch, host_slice_pitch;

    Surface surface; /* of an image */
    MemorySharing sharing;
    VideoPlane video;

    /* Under the context's lock. */
    Mapping *mappings;
};

cl_int memory_check_flags(cl_mem_flags flags);
/* Checks the context, the flags and that a host pointer comes exactly when they ask for one. */
cl_int memory_check_creation(cl_context context, cl_mem_flags flags, const void *host_pointer);
/* Checks the flags of an object within `parent`, and adds those that it inherits. */
cl_int memory_inherit_flags(cl_mem parent, cl_mem_flags *flags);

/* An object without storage, or NULL. */
cl_mem memory_create(cl_context context, cl_mem_object_type type, cl_mem_flags flags, size_t size);
cl_int memory_allocate(cl_mem memory, size_t size);
void memory_share(cl_mem memory, cl_mem parent, size_t offset);

bool memory_is_valid(cl_mem memory);
bool memory_is_buffer(cl_mem memory);
bool memory_is_image(cl_mem memory);
bool memory_allows_host(cl_mem memory, GpuAccess access);
/* Whether [offset, offset + size) is a part of it that is not empty. */
bool memory_holds(cl_mem memory, size_t offset, size_t size);
/* Commands may use a video surface only while it is acquired. */
cl_int memory_check_acquired(cl_mem memory);

#endif
