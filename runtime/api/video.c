/* cl_intel_va_api_media_sharing: each plane of a VA-API surface is an image in its dma-buf. */
#include "runtime/api/external.h"
#include "runtime/api/image_format.h"
#include "runtime/api/libva.h"

#include <drm_fourcc.h>
#include <unistd.h>

/* Luma, and then both chroma channels at half the width and height. */
enum { PLANES = 2 };

cl_int clGetDeviceIDsFromVA_APIMediaAdapterINTEL(cl_platform_id platform,
                                                 cl_va_api_device_source_intel source,
                                                 void *display, cl_va_api_device_set_intel set,
                                                 cl_uint num_entries, cl_device_id *devices,
                                                 cl_uint *num_devices) {
    if (!platform_is(platform))
        return CL_INVALID_PLATFORM;
    if (source != CL_VA_API_DISPLAY_INTEL ||
        (set != CL_PREFERRED_DEVICES_FOR_VA_API_INTEL && set != CL_ALL_DEVICES_FOR_VA_API_INTEL) ||
        (devices ? num_entries == 0 : !num_devices))
        return CL_INVALID_VALUE;
    cl_device_id device;
    bool is_found = clGetDeviceIDs(platform, CL_DEVICE_TYPE_GPU, 1, &device, NULL) == CL_SUCCESS &&
                    libva_display_is_on(display, device->gpu);
    if (num_devices)
        *num_devices = is_found;
    if (devices && is_found)
        devices[0] = device;
    return is_found ? CL_SUCCESS : CL_DEVICE_NOT_FOUND;
}

/* 0 for a format that cannot be shared. */
static cl_channel_type channel_type_of(uint32_t fourcc) {
    return fourcc == VA_FOURCC_NV12 ? CL_UNORM_INT8 : fourcc == VA_FOURCC_P010 ? CL_UNORM_INT16 : 0;
}

static cl_int refuse_format(cl_context context, uint32_t fourcc) {
    context_report(context, "a VA-API surface has the format %.4s, not NV12 or P010",
                   (const char *)&fourcc);
    return CL_INVALID_IMAGE_FORMAT_DESCRIPTOR;
}

static bool take_tiling(uint64_t modifier, Surface *surface) {
    surface->tiling = modifier == I915_FORMAT_MOD_X_TILED   ? GPU_TILED_X
                      : modifier == I915_FORMAT_MOD_Y_TILED ? GPU_TILED_Y
                                                            : GPU_LINEAR;
    return surface->tiling != GPU_LINEAR || modifier == DRM_FORMAT_MOD_LINEAR;
}

static cl_int place_plane(cl_mem image, const VADRMPRIMESurfaceDescriptor *exported,
                          cl_uint plane) {
    cl_context context = image->context;
    cl_image_format format = {plane == 0 ? CL_R : CL_RG, channel_type_of(exported->fourcc)};
    if (!format.image_channel_data_type || exported->num_layers != PLANES)
        return refuse_format(context, exported->fourcc);
    if (plane >= PLANES)
        return CL_INVALID_VALUE;
    uint32_t object = exported->layers[plane].object_index[0];
    if (!external_import(image, exported->objects[object].fd))
        return CL_OUT_OF_RESOURCES;
    Surface *surface = &image->surface;
    *surface = (Surface){
        .shape = SURFACE_PLANE,
        .channel_order = format.image_channel_order,
        .channel_type = format.image_channel_data_type,
        .size = {(exported->width + plane) >> plane, (exported->height + plane) >> plane, 1},
        .row_pitch = exported->layers[plane].pitch[0]};
    image->offset = exported->layers[plane].offset[0];
    if (image_format_find(&format, image->type, image->flags, &surface->format) != CL_SUCCESS ||
        !take_tiling(exported->objects[object].drm_format_modifier, surface) ||
        !surface_adopt(context->device->target, surface, image->offset, image->buffer->size)) {
        context_report(context, "a VA-API surface has a layout that kernels cannot use");
        return CL_INVALID_IMAGE_FORMAT_DESCRIPTOR;
    }
    image->host_row_pitch = surface->row_pitch;
    image->host_slice_pitch = image->size = surface->row_pitch * surface->size[1];
    return CL_SUCCESS;
}

/* i965 gives one answer for no surface and for a format that it cannot export. */
static cl_int export_surface(cl_context context, VASurfaceID surface,
                             VADRMPRIMESurfaceDescriptor *exported) {
    VADisplay display = context->video_display;
    VAStatus answer = libva_export(display, surface, exported);
    if (answer == VA_STATUS_SUCCESS)
        return CL_SUCCESS;
    uint32_t fourcc = libva_find_fourcc(display, surface);
    if (fourcc && !channel_type_of(fourcc))
        return refuse_format(context, fourcc);
    context_report(context, "VA-API cannot export surface %u: status 0x%x", surface, answer);
    return fourcc ? CL_OUT_OF_RESOURCES : CL_INVALID_VA_API_MEDIA_SURFACE_INTEL;
}

static cl_int share_plane(cl_mem image, VASurfaceID *surface, cl_uint plane) {
    VADRMPRIMESurfaceDescriptor exported = {0};
    cl_int status = export_surface(image->context, *surface, &exported);
    if (status != CL_SUCCESS)
        return status;
    status = place_plane(image, &exported, plane);
    for (uint32_t i = 0; i < exported.num_objects; i++)
        close(exported.objects[i].fd);
    image->sharing = MEMORY_VIDEO;
    image->video.given = surface;
    image->video.surface = *surface;
    image->video.plane = plane;
    return status;
}

/* The extension forbids a second image of one plane. Intel's driver allows it, and ffmpeg makes one
 * whenever it maps a frame twice. */
cl_mem clCreateFromVA_APIMediaSurfaceINTEL(cl_context context, cl_mem_flags flags,
                                           VASurfaceID *surface, cl_uint plane,
                                           cl_int *errcode_ret) {
    if (!object_is(context, OBJECT_CONTEXT))
        return object_return(NULL, CL_INVALID_CONTEXT, errcode_ret);
    if (flags != CL_MEM_READ_ONLY && flags != CL_MEM_WRITE_ONLY && flags != CL_MEM_READ_WRITE)
        return object_return(NULL, CL_INVALID_VALUE, errcode_ret);
    if (!surface || !context->video_display)
        return object_return(NULL, CL_INVALID_VA_API_MEDIA_SURFACE_INTEL, errcode_ret);
    cl_mem image = memory_create(context, CL_MEM_OBJECT_IMAGE2D, flags, 0);
    cl_int status = image ? share_plane(image, surface, plane) : CL_OUT_OF_HOST_MEMORY;
    return object_return(image, status, errcode_ret);
}

static void set_acquired(cl_uint count, const cl_mem *images, bool is_acquired) {
    for (cl_uint i = 0; i < count; i++)
        images[i]->video.is_acquired = is_acquired;
}

/* Changes all of the images, or none. */
static cl_int change_hands(const Request *request, cl_uint count, const cl_mem *images,
                           bool acquires) {
    if (object_is(request->queue, OBJECT_QUEUE) && !request->queue->context->video_display)
        return CL_INVALID_CONTEXT;
    cl_int status = external_check(request, MEMORY_VIDEO, count, images);
    if (status != CL_SUCCESS)
        return status;
    for (cl_uint i = 0; i < count; i++) {
        if (atomic_exchange(&images[i]->video.is_acquired, acquires) == acquires) {
            set_acquired(i, images, !acquires);
            return acquires ? CL_VA_API_MEDIA_SURFACE_ALREADY_ACQUIRED_INTEL
                            : CL_VA_API_MEDIA_SURFACE_NOT_ACQUIRED_INTEL;
        }
    }
    return CL_SUCCESS;
}

/* A frame that was decoded with errors is finished too, and still worth showing. */
static cl_int wait_for_video(cl_context context, cl_uint count, const cl_mem *images) {
    for (cl_uint i = 0; i < count; i++) {
        VASurfaceID surface = images[i]->video.surface;
        if ((i == 0 || surface != images[i - 1]->video.surface) &&
            libva_wait(context->video_display, surface) == VA_STATUS_ERROR_INVALID_SURFACE)
            return CL_INVALID_VA_API_MEDIA_SURFACE_INTEL;
    }
    return CL_SUCCESS;
}

cl_int clEnqueueAcquireVA_APIMediaSurfacesINTEL(cl_command_queue queue, cl_uint count,
                                                const cl_mem *images, cl_uint wait_count,
                                                const cl_event *wait_list, cl_event *event) {
    Request request = {queue,     CL_COMMAND_ACQUIRE_VA_API_MEDIA_SURFACES_INTEL,
                       CL_FALSE,  wait_count,
                       wait_list, event};
    cl_int status = change_hands(&request, count, images, true);
    if (status != CL_SUCCESS)
        return status;
    if (!queue->context->is_user_synchronised)
        status = wait_for_video(queue->context, count, images);
    if (status == CL_SUCCESS)
        status = queue_add_marker(&request);
    if (status != CL_SUCCESS)
        set_acquired(count, images, false);
    return status;
}

/* Nothing can hold a later call of VA-API back, so this waits for all that the queue has. */
cl_int clEnqueueReleaseVA_APIMediaSurfacesINTEL(cl_command_queue queue, cl_uint count,
                                                const cl_mem *images, cl_uint wait_count,
                                                const cl_event *wait_list, cl_event *event) {
    Request request = {queue,     CL_COMMAND_RELEASE_VA_API_MEDIA_SURFACES_INTEL,
                       CL_FALSE,  wait_count,
                       wait_list, event};
    cl_int status = change_hands(&request, count, images, false);
    if (status != CL_SUCCESS)
        return status;
    request.is_blocking = count > 0 && !queue->context->is_user_synchronised;
    if (request.is_blocking && (queue->properties & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE))
        status = clEnqueueBarrierWithWaitList(queue, 0, NULL, NULL);
    return status == CL_SUCCESS ? queue_add_marker(&request) : status;
}
