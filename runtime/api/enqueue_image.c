/* The commands on images: each checks its arguments and becomes a transfer. */
#include "runtime/api/image_format.h"
#include "runtime/api/mapping.h"
#include "runtime/api/transfer.h"

/* A region of an image. */
typedef struct Box {
    View view;
    size_t extent[3];
} Box;

static cl_int find_box(const Request *request, cl_mem image, const size_t *origin,
                       const size_t *region, Box *box) {
    cl_int status = transfer_check(request, image, memory_is_image);
    if (status != CL_SUCCESS)
        return status;
    if (!origin || !region)
        return CL_INVALID_VALUE;
    const Surface *surface = &image->surface;
    box->view = view_of(image);
    for (unsigned axis = 0; axis < 3; axis++) {
        /* The second coordinate of a 1D array is its slice. */
        unsigned given = image->type == CL_MEM_OBJECT_IMAGE1D_ARRAY && axis > 0 ? 3 - axis : axis;
        size_t size = surface->size[axis], unit = axis == 0 ? surface_pixel_size(surface) : 1;
        if (region[given] == 0 || origin[given] > size || region[given] > size - origin[given])
            return CL_INVALID_VALUE;
        box->view.origin[axis] = origin[given] * unit;
        box->extent[axis] = region[given] * unit;
    }
    return CL_SUCCESS;
}

static cl_int access_image(const Request *request, GpuAccess access, cl_mem image,
                           const size_t *origin, const size_t *region, View host) {
    Box box;
    cl_int status = find_box(request, image, origin, region, &box);
    if (status != CL_SUCCESS)
        return status;
    if (host.row_pitch == 0)
        host.row_pitch = box.extent[0];
    if (host.slice_pitch == 0 || !surface_has_slices(&image->surface))
        host.slice_pitch = host.row_pitch * box.extent[1];
    if (!host.pointer || host.row_pitch < box.extent[0] ||
        host.slice_pitch / box.extent[1] < host.row_pitch ||
        host.slice_pitch > PTRDIFF_MAX / box.extent[2])
        return CL_INVALID_VALUE;
    return transfer_with_host(request, access, box.view, host, box.extent);
}

cl_int clEnqueueReadImage(cl_command_queue queue, cl_mem image, cl_bool is_blocking,
                          const size_t *origin, const size_t *region, size_t row_pitch,
                          size_t slice_pitch, void *pointer, cl_uint wait_count,
                          const cl_event *wait_list, cl_event *event) {
    Request request = {queue, CL_COMMAND_READ_IMAGE, is_blocking, wait_count, wait_list, event};
    View host = {.pointer = pointer, .row_pitch = row_pitch, .slice_pitch = slice_pitch};
    return access_image(&request, GPU_READ, image, origin, region, host);
}

cl_int clEnqueueWriteImage(cl_command_queue queue, cl_mem image, cl_bool is_blocking,
                           const size_t *origin, const size_t *region, size_t row_pitch,
                           size_t slice_pitch, const void *pointer, cl_uint wait_count,
                           const cl_event *wait_list, cl_event *event) {
    Request request = {queue, CL_COMMAND_WRITE_IMAGE, is_blocking, wait_count, wait_list, event};
    View host = {.pointer = (uint8_t *)pointer, .row_pitch = row_pitch, .slice_pitch = slice_pitch};
    return access_image(&request, GPU_WRITE, image, origin, region, host);
}

/* Shows the slices of a 1D array as rows, which is how a region counts them. It is never tiled. */
static void unfold_1d_array(cl_mem image, Box *box) {
    if (image->type == CL_MEM_OBJECT_IMAGE1D_ARRAY) {
        box->view.row_pitch = box->view.slice_pitch;
        box->view.origin[1] = box->view.origin[2];
        box->view.origin[2] = 0;
        box->extent[1] = box->extent[2];
        box->extent[2] = 1;
    }
}

cl_int clEnqueueCopyImage(cl_command_queue queue, cl_mem source, cl_mem destination,
                          const size_t *source_origin, const size_t *destination_origin,
                          const size_t *region, cl_uint wait_count, const cl_event *wait_list,
                          cl_event *event) {
    Request request = {queue, CL_COMMAND_COPY_IMAGE, CL_FALSE, wait_count, wait_list, event};
    Box from, to;
    cl_int status = find_box(&request, source, source_origin, region, &from);
    if (status == CL_SUCCESS)
        status = find_box(&request, destination, destination_origin, region, &to);
    if (status != CL_SUCCESS)
        return status;
    if (source->surface.format != destination->surface.format ||
        source->surface.channel_order != destination->surface.channel_order)
        return CL_IMAGE_FORMAT_MISMATCH;
    unfold_1d_array(source, &from);
    unfold_1d_array(destination, &to);
    return transfer_copy(&request, to.view, from.view, to.extent);
}

static cl_int copy_with_buffer(const Request *request, GpuAccess access, cl_mem image,
                               const size_t *origin, const size_t *region, cl_mem buffer,
                               size_t offset) {
    Box box;
    cl_int status = transfer_check(request, buffer, memory_is_buffer);
    if (status == CL_SUCCESS)
        status = find_box(request, image, origin, region, &box);
    if (status != CL_SUCCESS)
        return status;
    if (image->parent == buffer && image->type == CL_MEM_OBJECT_IMAGE1D_BUFFER)
        return CL_INVALID_MEM_OBJECT;
    View packed = view_packed(view_of(buffer), box.extent);
    if (!memory_holds(buffer, offset, packed.slice_pitch * box.extent[2]))
        return CL_INVALID_VALUE;
    packed.origin[0] = offset;
    return access == GPU_READ ? transfer_copy(request, packed, box.view, box.extent)
                              : transfer_copy(request, box.view, packed, box.extent);
}

cl_int clEnqueueCopyImageToBuffer(cl_command_queue queue, cl_mem image, cl_mem buffer,
                                  const size_t *origin, const size_t *region, size_t offset,
                                  cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
    Request request = {queue, CL_COMMAND_COPY_IMAGE_TO_BUFFER, CL_FALSE, wait_count, wait_list,
                       event};
    return copy_with_buffer(&request, GPU_READ, image, origin, region, buffer, offset);
}

cl_int clEnqueueCopyBufferToImage(cl_command_queue queue, cl_mem buffer, cl_mem image,
                                  size_t offset, const size_t *origin, const size_t *region,
                                  cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
    Request request = {queue, CL_COMMAND_COPY_BUFFER_TO_IMAGE, CL_FALSE, wait_count, wait_list,
                       event};
    return copy_with_buffer(&request, GPU_WRITE, image, origin, region, buffer, offset);
}

cl_int clEnqueueFillImage(cl_command_queue queue, cl_mem image, const void *colour,
                          const size_t *origin, const size_t *region, cl_uint wait_count,
                          const cl_event *wait_list, cl_event *event) {
    Request request = {queue, CL_COMMAND_FILL_IMAGE, CL_FALSE, wait_count, wait_list, event};
    Box box;
    cl_int status = find_box(&request, image, origin, region, &box);
    if (status != CL_SUCCESS)
        return status;
    if (!colour)
        return CL_INVALID_VALUE;
    uint8_t pixel[IMAGE_PIXEL_LIMIT];
    image_format_pack(image->surface.format, colour, pixel);
    return transfer_fill(&request, box.view, box.extent, pixel,
                         surface_pixel_size(&image->surface));
}

void *clEnqueueMapImage(cl_command_queue queue, cl_mem image, cl_bool is_blocking,
                        cl_map_flags flags, const size_t *origin, const size_t *region,
                        size_t *row_pitch, size_t *slice_pitch, cl_uint wait_count,
                        const cl_event *wait_list, cl_event *event, cl_int *errcode_ret) {
    Request request = {queue, CL_COMMAND_MAP_IMAGE, is_blocking, wait_count, wait_list, event};
    Box box;
    cl_int status = find_box(&request, image, origin, region, &box);
    if (status == CL_SUCCESS &&
        (!row_pitch || (!slice_pitch && surface_has_slices(&image->surface))))
        status = CL_INVALID_VALUE;
    View host = {0};
    if (status == CL_SUCCESS)
        status = mapping_enqueue(&request, flags, box.view, box.extent, &host);
    if (status == CL_SUCCESS) {
        *row_pitch = host.row_pitch;
        if (slice_pitch)
            *slice_pitch = surface_has_slices(&image->surface) ? host.slice_pitch : 0;
    }
    if (errcode_ret)
        *errcode_ret = status;
    return status == CL_SUCCESS ? host.pointer + view_offset(host) : NULL;
}
