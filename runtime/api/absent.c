/* The entry points of optional features that the device lacks. Each checks the object that it is
 * called on, and gives the error that OpenCL 3.0 names for such a device. */
#include "runtime/api/queue.h"

/* Almost no parameter has a meaning here. */
#pragma GCC diagnostic ignored "-Wunused-parameter"

static cl_int refuse(const void *object, ObjectKind kind, cl_int invalid) {
    return object_is(object, kind) ? CL_INVALID_OPERATION : invalid;
}

static cl_int refuse_queue(cl_command_queue queue) {
    return refuse(queue, OBJECT_QUEUE, CL_INVALID_COMMAND_QUEUE);
}

static void *refuse_creation(cl_context context, cl_int *errcode_ret) {
    return object_return(NULL, refuse(context, OBJECT_CONTEXT, CL_INVALID_CONTEXT), errcode_ret);
}

/* Sub-devices and built-in kernels */

cl_int clCreateSubDevices(cl_device_id device, const cl_device_partition_property *properties,
                          cl_uint num_devices, cl_device_id *devices, cl_uint *num_devices_ret) {
    return object_is(device, OBJECT_DEVICE) ? CL_INVALID_VALUE : CL_INVALID_DEVICE;
}

cl_int clCreateSubDevicesEXT(cl_device_id device,
                             const cl_device_partition_property_ext *properties,
                             cl_uint num_devices, cl_device_id *devices, cl_uint *num_devices_ret) {
    return clCreateSubDevices(device, NULL, num_devices, devices, num_devices_ret);
}

cl_program clCreateProgramWithBuiltInKernels(cl_context context, cl_uint num_devices,
                                             const cl_device_id *devices, const char *names,
                                             cl_int *errcode_ret) {
    cl_int status = object_is(context, OBJECT_CONTEXT)
                        ? context_check_devices(context, num_devices, devices)
                        : CL_INVALID_CONTEXT;
    return object_return(NULL, status == CL_SUCCESS ? CL_INVALID_VALUE : status, errcode_ret);
}

/* Queues */

cl_int clSetCommandQueueProperty(cl_command_queue queue, cl_command_queue_properties properties,
                                 cl_bool enable, cl_command_queue_properties *old_properties) {
    return refuse_queue(queue);
}

cl_int clSetDefaultDeviceCommandQueue(cl_context context, cl_device_id device,
                                      cl_command_queue queue) {
    return refuse(context, OBJECT_CONTEXT, CL_INVALID_CONTEXT);
}

cl_int clEnqueueNativeKernel(cl_command_queue queue, void(CL_CALLBACK *function)(void *),
                             void *arguments, size_t size, cl_uint num_objects,
                             const cl_mem *objects, const void **locations, cl_uint wait_count,
                             const cl_event *wait_list, cl_event *event) {
    return refuse_queue(queue);
}

/* Program-scope destructors */

cl_int clSetProgramReleaseCallback(cl_program program,
                                   void(CL_CALLBACK *notify)(cl_program, void *), void *user_data) {
    return refuse(program, OBJECT_PROGRAM, CL_INVALID_PROGRAM);
}

/* Pipes */

cl_mem clCreatePipe(cl_context context, cl_mem_flags flags, cl_uint packet_size, cl_uint packets,
                    const cl_pipe_properties *properties, cl_int *errcode_ret) {
    return refuse_creation(context, errcode_ret);
}

/* No object is a pipe. */
cl_int clGetPipeInfo(cl_mem pipe, cl_pipe_info name, size_t size, void *value, size_t *size_ret) {
    return CL_INVALID_MEM_OBJECT;
}

/* Sharing with OpenGL and EGL. The ICD loader exports these to all, and calls them without looking.
 * No context here was made from an OpenGL one. */

cl_mem clCreateFromGLBuffer(cl_context context, cl_mem_flags flags, cl_GLuint name,
                            cl_int *errcode_ret) {
    return object_return(NULL, CL_INVALID_CONTEXT, errcode_ret);
}

cl_mem clCreateFromGLTexture(cl_context context, cl_mem_flags flags, cl_GLenum target,
                             cl_GLint level, cl_GLuint name, cl_int *errcode_ret) {
    return object_return(NULL, CL_INVALID_CONTEXT, errcode_ret);
}

cl_int clGetGLObjectInfo(cl_mem memory, cl_gl_object_type *type, cl_GLuint *name) {
    return CL_INVALID_GL_OBJECT;
}

cl_int clGetGLTextureInfo(cl_mem memory, cl_gl_texture_info name, size_t size, void *value,
                          size_t *size_ret) {
    return CL_INVALID_GL_OBJECT;
}

cl_int clEnqueueAcquireGLObjects(cl_command_queue queue, cl_uint count, const cl_mem *objects,
                                 cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
    return CL_INVALID_CONTEXT;
}

cl_int clGetGLContextInfoKHR(const cl_context_properties *properties, cl_gl_context_info name,
                             size_t size, void *value, size_t *size_ret) {
    return CL_INVALID_OPERATION;
}

cl_event clCreateEventFromGLsyncKHR(cl_context context, cl_GLsync sync, cl_int *errcode_ret) {
    return object_return(NULL, CL_INVALID_CONTEXT, errcode_ret);
}

cl_event clCreateEventFromEGLSyncKHR(cl_context context, CLeglSyncKHR sync, CLeglDisplayKHR display,
                                     cl_int *errcode_ret) {
    return refuse_creation(context, errcode_ret);
}

cl_mem clCreateFromEGLImageKHR(cl_context context, CLeglDisplayKHR display, CLeglImageKHR image,
                               cl_mem_flags flags, const cl_egl_image_properties_khr *properties,
                               cl_int *errcode_ret) {
    return refuse_creation(context, errcode_ret);
}

cl_int clEnqueueAcquireEGLObjectsKHR(cl_command_queue queue, cl_uint count, const cl_mem *objects,
                                     cl_uint wait_count, const cl_event *wait_list,
                                     cl_event *event) {
    return refuse_queue(queue);
}
