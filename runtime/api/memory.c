/* What all memory objects share, and the creation of buffers and sub-buffers. */
#include "runtime/api/memory.h"

#include "runtime/api/allocation.h"
#include "runtime/api/external.h"
#include "runtime/api/mapping.h"

#include <stdlib.h>

enum {
    KERNEL_ACCESS = CL_MEM_READ_WRITE | CL_MEM_WRITE_ONLY | CL_MEM_READ_ONLY,
    HOST_ACCESS = CL_MEM_HOST_WRITE_ONLY | CL_MEM_HOST_READ_ONLY | CL_MEM_HOST_NO_ACCESS,
    STORAGE = CL_MEM_USE_HOST_PTR | CL_MEM_ALLOC_HOST_PTR | CL_MEM_COPY_HOST_PTR,
};

static void destroy(void *object) {
    cl_mem memory = object;
    context_remove_member(memory->context, memory);
    mappings_drop_all(memory);
    if (!memory->parent)
        gpu_release(memory->buffer);
    for (Destructor destructor; destructor_pop(&memory->destructors, &destructor);)
        destructor.of_memory(memory, destructor.user_data);
    free(memory->properties);
    object_drop(memory->parent);
    object_drop(memory->context);
}

static bool has_several_bits(cl_mem_flags flags) {
    return flags & (flags - 1);
}

cl_int memory_check_flags(cl_mem_flags flags) {
    /* It means something only to a query of formats, but programs give it to buffers too. */
    flags &= ~(cl_mem_flags)CL_MEM_KERNEL_READ_AND_WRITE;
    bool is_invalid = (flags & ~(cl_mem_flags)(KERNEL_ACCESS | HOST_ACCESS | STORAGE)) ||
                      has_several_bits(flags & KERNEL_ACCESS) ||
                      has_several_bits(flags & HOST_ACCESS) ||
                      ((flags & CL_MEM_USE_HOST_PTR) && has_several_bits(flags & STORAGE));
    return is_invalid ? CL_INVALID_VALUE : CL_SUCCESS;
}

cl_int memory_check_creation(cl_context context, cl_mem_flags flags, const void *host_pointer) {
    if (!object_is(context, OBJECT_CONTEXT))
        return CL_INVALID_CONTEXT;
    if (memory_check_flags(flags) != CL_SUCCESS)
        return CL_INVALID_VALUE;
    if (!host_pointer != !(flags & (CL_MEM_USE_HOST_PTR | CL_MEM_COPY_HOST_PTR)))
        return CL_INVALID_HOST_PTR;
    return CL_SUCCESS;
}

/* A part may allow less than its parent, but not more. */
static bool inherit_access(cl_mem_flags *flags, cl_mem_flags parents, cl_mem_flags group) {
    cl_mem_flags own = *flags & group;
    parents &= group;
    if (own == 0)
        *flags |= parents;
    return own == 0 || own == parents || own == CL_MEM_HOST_NO_ACCESS || parents == 0 ||
           parents == CL_MEM_READ_WRITE;
}

cl_int memory_inherit_flags(cl_mem parent, cl_mem_flags *flags) {
    if (memory_check_flags(*flags) != CL_SUCCESS || (*flags & STORAGE) ||
        !inherit_access(flags, parent->flags, KERNEL_ACCESS) ||
        !inherit_access(flags, parent->flags, HOST_ACCESS))
        return CL_INVALID_VALUE;
    *flags |= parent->flags & STORAGE;
    return CL_SUCCESS;
}

cl_mem memory_create(cl_context context, cl_mem_object_type type, cl_mem_flags flags, size_t size) {
    cl_mem memory = object_create(sizeof *memory, OBJECT_MEMORY, destroy);
    if (!memory)
        return NULL;
    memory->context = object_hold(context);
    memory->serial = context->memory_objects_created++;
    memory->type = type;
    memory->flags = flags ? flags : CL_MEM_READ_WRITE;
    memory->size = size;
    if (context_add_member(context, memory))
        return memory;
    object_drop(memory);
    return NULL;
}

cl_int memory_allocate(cl_mem memory, size_t size) {
    Gpu *gpu = memory->context->device->gpu;
    memory->buffer = gpu_allocate_padded(gpu, size);
    if (memory->buffer)
        return CL_SUCCESS;
    context_report(memory->context, "cannot allocate %zu bytes of GPU memory", size);
    return CL_MEM_OBJECT_ALLOCATION_FAILURE;
}

void memory_share(cl_mem memory, cl_mem parent, size_t offset) {
    memory->parent = object_hold(parent);
    memory->buffer = parent->buffer;
    memory->offset = parent->offset + offset;
    memory->host_pointer = parent->host_pointer ? parent->host_pointer + offset : NULL;
}

bool memory_is_valid(cl_mem memory) {
    return object_is(memory, OBJECT_MEMORY);
}

bool memory_is_buffer(cl_mem memory) {
    return object_is(memory, OBJECT_MEMORY) && memory->type == CL_MEM_OBJECT_BUFFER;
}

bool memory_is_image(cl_mem memory) {
    return object_is(memory, OBJECT_MEMORY) && memory->type != CL_MEM_OBJECT_BUFFER;
}

bool memory_allows_host(cl_mem memory, GpuAccess access) {
    cl_mem_flags other = access == GPU_READ ? CL_MEM_HOST_WRITE_ONLY : CL_MEM_HOST_READ_ONLY;
    return !(memory->flags & (other | CL_MEM_HOST_NO_ACCESS));
}

bool memory_holds(cl_mem memory, size_t offset, size_t size) {
    return size > 0 && offset <= memory->size && size <= memory->size - offset;
}

cl_int memory_check_acquired(cl_mem memory) {
    return memory->sharing == MEMORY_VIDEO && !memory->video.is_acquired
               ? CL_VA_API_MEDIA_SURFACE_NOT_ACQUIRED_INTEL
               : CL_SUCCESS;
}

/* Takes the view's hold over. */
static cl_int place_in_allocation(cl_mem memory, View view) {
    bool fits = memory_holds(view.memory, view.offset, memory->size);
    if (fits) {
        memory->buffer = gpu_hold(view.buffer);
        memory->offset = view.offset;
    }
    object_drop(view.memory);
    return fits ? CL_SUCCESS : CL_INVALID_BUFFER_SIZE;
}

/* Only whole pages are wrapped, or kernels could reach the application's other data. */
static cl_int give_storage(cl_mem memory, void *host_pointer) {
    Gpu *gpu = memory->context->device->gpu;
    if (memory->flags & CL_MEM_USE_HOST_PTR) {
        memory->host_pointer = host_pointer;
        View shared = allocation_view(memory->context, host_pointer);
        if (shared.memory)
            return place_in_allocation(memory, shared);
        if (((uintptr_t)host_pointer | memory->size) % GPU_PAGE_SIZE == 0)
            memory->buffer = gpu_wrap(gpu, host_pointer, memory->size);
        if (memory->buffer)
            return CL_SUCCESS;
    }
    cl_int status = memory_allocate(memory, memory->size);
    GpuError error;
    if (status != CL_SUCCESS || !host_pointer ||
        gpu_write(memory->buffer, 0, memory->size, host_pointer, &error))
        return status;
    context_report(memory->context, "%s", error.text);
    return CL_MEM_OBJECT_ALLOCATION_FAILURE;
}

static cl_int place_in_dma_buf(cl_mem memory, int dma_buf) {
    if (!external_import(memory, dma_buf))
        return CL_INVALID_PROPERTY;
    return memory->size <= memory->buffer->size ? CL_SUCCESS : CL_INVALID_BUFFER_SIZE;
}

cl_mem clCreateBufferWithProperties(cl_context context, const cl_mem_properties *list,
                                    cl_mem_flags flags, size_t size, void *host_pointer,
                                    cl_int *errcode_ret) {
    MemoryProperties properties;
    cl_int status = external_parse(context, list, flags, host_pointer, &properties);
    if (status == CL_SUCCESS)
        status = memory_check_creation(context, flags, host_pointer);
    if (status == CL_SUCCESS && (size == 0 || size > context->device->allocation_limit))
        status = CL_INVALID_BUFFER_SIZE;
    if (status != CL_SUCCESS)
        return object_return(NULL, status, errcode_ret);
    cl_mem memory = memory_create(context, CL_MEM_OBJECT_BUFFER, flags, size);
    if (!memory)
        return object_return(NULL, CL_OUT_OF_HOST_MEMORY, errcode_ret);
    status = properties.dma_buf < 0 ? give_storage(memory, host_pointer)
                                    : place_in_dma_buf(memory, properties.dma_buf);
    return external_return(memory, status, &properties, errcode_ret);
}

cl_mem clCreateBuffer(cl_context context, cl_mem_flags flags, size_t size, void *host_pointer,
                      cl_int *errcode_ret) {
    return clCreateBufferWithProperties(context, NULL, flags, size, host_pointer, errcode_ret);
}

static cl_int check_sub_buffer(cl_mem parent, cl_mem_flags *flags, cl_buffer_create_type type,
                               const cl_buffer_region *region) {
    if (!memory_is_buffer(parent) || parent->parent)
        return CL_INVALID_MEM_OBJECT;
    if (type != CL_BUFFER_CREATE_TYPE_REGION || !region)
        return CL_INVALID_VALUE;
    if (region->size == 0)
        return CL_INVALID_BUFFER_SIZE;
    if (!memory_holds(parent, region->origin, region->size))
        return CL_INVALID_VALUE;
    if (region->origin % DEVICE_BUFFER_ALIGNMENT != 0)
        return CL_MISALIGNED_SUB_BUFFER_OFFSET;
    return memory_inherit_flags(parent, flags);
}

cl_mem clCreateSubBuffer(cl_mem parent, cl_mem_flags flags, cl_buffer_create_type type,
                         const void *info, cl_int *errcode_ret) {
    const cl_buffer_region *region = info;
    cl_int status = check_sub_buffer(parent, &flags, type, region);
    if (status != CL_SUCCESS)
        return object_return(NULL, status, errcode_ret);
    cl_mem memory = memory_create(parent->context, CL_MEM_OBJECT_BUFFER, flags, region->size);
    if (memory)
        memory_share(memory, parent, region->origin);
    return object_return(memory, memory ? CL_SUCCESS : CL_OUT_OF_HOST_MEMORY, errcode_ret);
}

cl_int clRetainMemObject(cl_mem memory) {
    return object_retain(memory, OBJECT_MEMORY, CL_INVALID_MEM_OBJECT);
}

cl_int clReleaseMemObject(cl_mem memory) {
    return object_release(memory, OBJECT_MEMORY, CL_INVALID_MEM_OBJECT);
}

cl_int clSetMemObjectDestructorCallback(cl_mem memory, void(CL_CALLBACK *notify)(cl_mem, void *),
                                        void *user_data) {
    if (!object_is(memory, OBJECT_MEMORY))
        return CL_INVALID_MEM_OBJECT;
    if (!notify)
        return CL_INVALID_VALUE;
    return destructor_push(&memory->destructors,
                           (Destructor){.of_memory = notify, .user_data = user_data});
}

cl_int clGetMemObjectInfo(cl_mem memory, cl_mem_info name, size_t size, void *value,
                          size_t *size_ret) {
    Query query = {size, value, size_ret};
    if (!object_is(memory, OBJECT_MEMORY))
        return CL_INVALID_MEM_OBJECT;
    switch (name) {
    case CL_MEM_TYPE:
        return QUERY(query, cl_mem_object_type, memory->type);
    case CL_MEM_FLAGS:
        return QUERY(query, cl_mem_flags, memory->flags);
    case CL_MEM_SIZE:
        return QUERY(query, size_t, memory->size);
    case CL_MEM_HOST_PTR:
        return QUERY(query, void *, memory->host_pointer);
    case CL_MEM_MAP_COUNT:
        return QUERY(query, cl_uint, mappings_count(memory));
    case CL_MEM_REFERENCE_COUNT:
        return QUERY(query, cl_uint, memory->object.retains);
    case CL_MEM_CONTEXT:
        return QUERY(query, cl_context, memory->context);
    case CL_MEM_ASSOCIATED_MEMOBJECT:
        return QUERY(query, cl_mem, memory->parent);
    case CL_MEM_OFFSET:
        return QUERY(query, size_t,
                     memory_is_buffer(memory) && memory->parent
                         ? memory->offset - memory->parent->offset
                         : 0);
    case CL_MEM_USES_SVM_POINTER:
        return QUERY(query, cl_bool, memory->buffer->is_shared);
    case CL_MEM_PROPERTIES:
        return query_bytes(query, memory->properties, memory->properties_size);
    case CL_MEM_VA_API_MEDIA_SURFACE_INTEL:
        return memory->sharing == MEMORY_VIDEO ? QUERY(query, VASurfaceID *, memory->video.given)
                                               : CL_INVALID_VA_API_MEDIA_SURFACE_INTEL;
    default:
        return CL_INVALID_VALUE;
    }
}
