/* Creates images and answers queries about them. */
#include "runtime/api/external.h"
#include "runtime/api/image_format.h"
#include "runtime/api/transfer.h"

#include <string.h>

static bool is_array(cl_mem_object_type type) {
    return type == CL_MEM_OBJECT_IMAGE1D_ARRAY || type == CL_MEM_OBJECT_IMAGE2D_ARRAY;
}

static bool has_height(cl_mem_object_type type) {
    return type == CL_MEM_OBJECT_IMAGE2D || type == CL_MEM_OBJECT_IMAGE2D_ARRAY ||
           type == CL_MEM_OBJECT_IMAGE3D;
}

static SurfaceShape shape_of(cl_mem_object_type type) {
    return is_array(type)                         ? SURFACE_ARRAY
           : type == CL_MEM_OBJECT_IMAGE3D        ? SURFACE_VOLUME
           : type == CL_MEM_OBJECT_IMAGE1D_BUFFER ? SURFACE_BUFFER
                                                  : SURFACE_PLANE;
}

/* Fills in the shape and the sizes. */
static cl_int take_sizes(const cl_image_desc *description, Surface *surface) {
    if (!description || !image_type_is_known(description->image_type) ||
        description->num_mip_levels || description->num_samples)
        return CL_INVALID_IMAGE_DESCRIPTOR;
    surface->shape = shape_of(description->image_type);
    size_t sizes[] = {description->image_width,
                      has_height(description->image_type) ? description->image_height : 1,
                      surface->shape == SURFACE_ARRAY    ? description->image_array_size
                      : surface->shape == SURFACE_VOLUME ? description->image_depth
                                                         : 1};
    for (unsigned axis = 0; axis < 3; axis++) {
        if (sizes[axis] == 0)
            return CL_INVALID_IMAGE_DESCRIPTOR;
        if (sizes[axis] > surface_size_limit(surface->shape, axis))
            return CL_INVALID_IMAGE_SIZE;
        surface->size[axis] = sizes[axis];
    }
    return CL_SUCCESS;
}

/* The pitches of the memory that the application gives, whether its own or a buffer. */
static cl_int take_pitches(const cl_image_desc *description, const Surface *surface, View *given) {
    size_t pixel = surface_pixel_size(surface), tight_row = surface->size[0] * pixel;
    size_t slice = surface_has_slices(surface) ? description->image_slice_pitch : 0;
    if (!given->pointer && !given->memory && (description->image_row_pitch || slice))
        return CL_INVALID_IMAGE_DESCRIPTOR;
    size_t row = description->image_row_pitch ? description->image_row_pitch : tight_row;
    if (row < tight_row || row % pixel != 0 || row > PTRDIFF_MAX / surface->size[1])
        return CL_INVALID_IMAGE_DESCRIPTOR;
    if (slice && (slice < row * surface->size[1] || slice % row != 0))
        return CL_INVALID_IMAGE_DESCRIPTOR;
    given->row_pitch = row;
    given->slice_pitch = slice ? slice : row * surface->size[1];
    return given->slice_pitch > PTRDIFF_MAX / surface->size[2] ? CL_INVALID_IMAGE_DESCRIPTOR
                                                               : CL_SUCCESS;
}

static cl_int check_parent(cl_context context, const cl_image_desc *description,
                           cl_mem_flags *flags) {
    cl_mem parent = description->buffer;
    cl_mem_object_type type = description->image_type;
    if (!parent)
        return type == CL_MEM_OBJECT_IMAGE1D_BUFFER ? CL_INVALID_IMAGE_DESCRIPTOR : CL_SUCCESS;
    if ((type != CL_MEM_OBJECT_IMAGE1D_BUFFER && type != CL_MEM_OBJECT_IMAGE2D) ||
        !context_has_member(context, parent, OBJECT_MEMORY) ||
        (!memory_is_buffer(parent) && (parent->type != type || type != CL_MEM_OBJECT_IMAGE2D ||
                                       parent->sharing == MEMORY_VIDEO)))
        return CL_INVALID_IMAGE_DESCRIPTOR;
    return memory_inherit_flags(parent, flags);
}

static cl_int place_in_buffer(cl_mem image, View given) {
    Surface *surface = &image->surface;
    if (given.memory->offset % surface_pixel_size(surface) != 0)
        return CL_INVALID_IMAGE_FORMAT_DESCRIPTOR;
    if (surface->shape == SURFACE_PLANE) {
        size_t alignment = DEVICE_IMAGE_ALIGNMENT * surface_pixel_size(surface);
        if ((given.row_pitch | given.memory->offset) % alignment != 0)
            return CL_INVALID_IMAGE_FORMAT_DESCRIPTOR;
        if (given.row_pitch > GEN_MAX_SURFACE_PITCH)
            return CL_INVALID_IMAGE_SIZE;
    }
    if (given.slice_pitch > given.memory->size)
        return CL_INVALID_IMAGE_SIZE;
    surface->row_pitch = given.row_pitch;
    surface->slice_pitch = image->size = given.slice_pitch;
    memory_share(image, given.memory, 0);
    return CL_SUCCESS;
}

static cl_int place_in_image(cl_mem image, const cl_image_desc *description) {
    cl_mem original = description->mem_object;
    Surface *surface = &image->surface;
    if (!image_format_can_show(surface, &original->surface))
        return CL_INVALID_IMAGE_FORMAT_DESCRIPTOR;
    if (memcmp(surface->size, original->surface.size, sizeof surface->size) != 0 ||
        (description->image_row_pitch && description->image_row_pitch != original->host_row_pitch))
        return CL_INVALID_IMAGE_DESCRIPTOR;
    surface->tiling = original->surface.tiling;
    surface->row_pitch = original->surface.row_pitch;
    surface->slice_pitch = original->surface.slice_pitch;
    image->host_row_pitch = original->host_row_pitch;
    image->host_slice_pitch = original->host_slice_pitch;
    image->size = original->size;
    memory_share(image, original, 0);
    return CL_SUCCESS;
}

static cl_int give_storage(cl_mem image, View given) {
    Surface *surface = &image->surface;
    size_t extent[] = {surface->size[0] * surface_pixel_size(surface), surface->size[1],
                       surface->size[2]};
    if ((cl_ulong)extent[0] * extent[1] * extent[2] > image->context->device->allocation_limit)
        return CL_INVALID_IMAGE_SIZE;
    image->size = given.slice_pitch * extent[2];
    cl_int status =
        memory_allocate(image, surface_lay_out(image->context->device->target, surface));
    if (status == CL_SUCCESS && given.pointer)
        status = transfer_initialise(view_of(image), given, extent);
    if (image->flags & CL_MEM_USE_HOST_PTR)
        image->host_pointer = given.pointer;
    return status;
}

/* It is linear, unless its exporter has told i915 of a tiling. */
static cl_int place_in_dma_buf(cl_mem image, const cl_image_desc *description, int dma_buf) {
    if (description->buffer)
        return CL_INVALID_IMAGE_DESCRIPTOR;
    if (!external_import(image, dma_buf))
        return CL_INVALID_PROPERTY;
    Surface *surface = &image->surface;
    surface->tiling = has_height(image->type) ? image->buffer->tiling : GPU_LINEAR;
    surface->row_pitch = description->image_row_pitch;
    surface->slice_pitch = description->image_slice_pitch;
    const GenTarget *target = image->context->device->target;
    if (!surface_adopt(target, surface, 0, SIZE_MAX))
        return CL_INVALID_IMAGE_DESCRIPTOR;
    if (!surface_adopt(target, surface, 0, image->buffer->size))
        return CL_INVALID_IMAGE_SIZE;
    image->host_row_pitch = surface->row_pitch;
    image->host_slice_pitch =
        surface_has_slices(surface) ? surface->slice_pitch : surface->row_pitch * surface->size[1];
    image->size = image->host_slice_pitch * surface->size[2];
    return CL_SUCCESS;
}

static cl_int place(cl_mem image, const cl_image_desc *description, void *host_pointer) {
    if (memory_is_image(description->mem_object))
        return place_in_image(image, description);
    View given = {.memory = description->buffer, .pointer = host_pointer};
    cl_int status = take_pitches(description, &image->surface, &given);
    if (status != CL_SUCCESS)
        return status;
    image->host_row_pitch = given.row_pitch;
    image->host_slice_pitch = given.slice_pitch;
    return given.memory ? place_in_buffer(image, given) : give_storage(image, given);
}

static cl_int check_image(cl_context context, cl_mem_flags *flags, const cl_image_format *format,
                          const cl_image_desc *description, const void *host_pointer,
                          Surface *surface) {
    cl_int status = memory_check_creation(context, *flags, host_pointer);
    if (status == CL_INVALID_HOST_PTR && !host_pointer && description && description->buffer)
        status = CL_INVALID_VALUE; /* it is the flag that is wrong */
    if (status == CL_SUCCESS)
        status = take_sizes(description, surface);
    if (status == CL_SUCCESS)
        status = check_parent(context, description, flags);
    if (status == CL_SUCCESS)
        status = image_format_find(format, description->image_type, *flags, &surface->format);
    if (status != CL_SUCCESS)
        return status;
    surface->channel_order = format->image_channel_order;
    surface->channel_type = format->image_channel_data_type;
    return CL_SUCCESS;
}

cl_mem clCreateImageWithProperties(cl_context context, const cl_mem_properties *list,
                                   cl_mem_flags flags, const cl_image_format *format,
                                   const cl_image_desc *description, void *host_pointer,
                                   cl_int *errcode_ret) {
    MemoryProperties properties;
    Surface surface = {0};
    cl_int status = external_parse(context, list, flags, host_pointer, &properties);
    if (status == CL_SUCCESS)
        status = check_image(context, &flags, format, description, host_pointer, &surface);
    if (status != CL_SUCCESS)
        return object_return(NULL, status, errcode_ret);
    cl_mem image = memory_create(context, description->image_type, flags, 0);
    if (!image)
        return object_return(NULL, CL_OUT_OF_HOST_MEMORY, errcode_ret);
    image->surface = surface;
    status = properties.dma_buf < 0 ? place(image, description, host_pointer)
                                    : place_in_dma_buf(image, description, properties.dma_buf);
    return external_return(image, status, &properties, errcode_ret);
}

cl_mem clCreateImage(cl_context context, cl_mem_flags flags, const cl_image_format *format,
                     const cl_image_desc *description, void *host_pointer, cl_int *errcode_ret) {
    return clCreateImageWithProperties(context, NULL, flags, format, description, host_pointer,
                                       errcode_ret);
}

/* OpenCL 1.1 has no descriptor to blame. */
static cl_mem create_as_in_1_1(cl_context context, cl_mem_flags flags,
                               const cl_image_format *format, cl_image_desc description,
                               void *host_pointer, cl_int *errcode_ret) {
    cl_mem image = clCreateImage(context, flags, format, &description, host_pointer, errcode_ret);
    if (errcode_ret && *errcode_ret == CL_INVALID_IMAGE_DESCRIPTOR)
        *errcode_ret = CL_INVALID_IMAGE_SIZE;
    return image;
}

cl_mem clCreateImage2D(cl_context context, cl_mem_flags flags, const cl_image_format *format,
                       size_t width, size_t height, size_t row_pitch, void *host_pointer,
                       cl_int *errcode_ret) {
    cl_image_desc description = {CL_MEM_OBJECT_IMAGE2D, width, height,
                                 .image_row_pitch = row_pitch};
    return create_as_in_1_1(context, flags, format, description, host_pointer, errcode_ret);
}

cl_mem clCreateImage3D(cl_context context, cl_mem_flags flags, const cl_image_format *format,
                       size_t width, size_t height, size_t depth, size_t row_pitch,
                       size_t slice_pitch, void *host_pointer, cl_int *errcode_ret) {
    cl_image_desc description = {CL_MEM_OBJECT_IMAGE3D,
                                 width,
                                 height,
                                 depth > 1 ? depth : 0,
                                 .image_row_pitch = row_pitch,
                                 .image_slice_pitch = slice_pitch};
    return create_as_in_1_1(context, flags, format, description, host_pointer, errcode_ret);
}

cl_int clGetImageInfo(cl_mem image, cl_image_info name, size_t size, void *value,
                      size_t *size_ret) {
    Query query = {size, value, size_ret};
    if (!memory_is_image(image))
        return CL_INVALID_MEM_OBJECT;
    const Surface *surface = &image->surface;
    cl_image_format format = {surface->channel_order, surface->channel_type};
    switch (name) {
    case CL_IMAGE_FORMAT:
        return query_bytes(query, &format, sizeof format);
    case CL_IMAGE_ELEMENT_SIZE:
        return QUERY(query, size_t, surface_pixel_size(surface));
    case CL_IMAGE_ROW_PITCH:
        return QUERY(query, size_t, image->host_row_pitch);
    case CL_IMAGE_SLICE_PITCH:
        return QUERY(query, size_t, surface_has_slices(surface) ? image->host_slice_pitch : 0);
    case CL_IMAGE_WIDTH:
        return QUERY(query, size_t, surface->size[0]);
    case CL_IMAGE_HEIGHT:
        return QUERY(query, size_t, has_height(image->type) ? surface->size[1] : 0);
    case CL_IMAGE_DEPTH:
        return QUERY(query, size_t, surface->shape == SURFACE_VOLUME ? surface->size[2] : 0);
    case CL_IMAGE_ARRAY_SIZE:
        return QUERY(query, size_t, surface->shape == SURFACE_ARRAY ? surface->size[2] : 0);
    case CL_IMAGE_BUFFER:
        return QUERY(query, cl_mem, memory_is_buffer(image->parent) ? image->parent : NULL);
    case CL_IMAGE_VA_API_PLANE_INTEL:
        return image->sharing == MEMORY_VIDEO ? QUERY(query, cl_uint, image->video.plane)
                                              : CL_INVALID_VA_API_MEDIA_SURFACE_INTEL;
    case CL_IMAGE_NUM_MIP_LEVELS:
    case CL_IMAGE_NUM_SAMPLES:
        return QUERY(query, cl_uint, 0);
    default:
        return CL_INVALID_VALUE;
    }
}
