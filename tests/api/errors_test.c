/* Misuse of the API, and the error code that the specification names for it. */
#include "tests/support/opencl.h"
#include "tests/support/tap.h"

#include <CL/cl_icd.h>
#include <stddef.h>
#include <stdint.h>

static OpenCl cl;
static cl_int error;
static char host[4096];

#define SIZES(...) ((const size_t[]){__VA_ARGS__})

static cl_mem part_of(cl_mem parent, cl_mem_flags flags, size_t origin, size_t size) {
    return clCreateSubBuffer(parent, flags, CL_BUFFER_CREATE_TYPE_REGION,
                             &(cl_buffer_region){origin, size}, &error);
}

static void test_buffers(void) {
    cl_mem buffer =
        clCreateBuffer(cl.context, CL_MEM_READ_ONLY | CL_MEM_HOST_READ_ONLY, 1024, NULL, NULL);
    cl_mem part = part_of(buffer, 0, 128, 128);
    REFUSES(CL_MISALIGNED_SUB_BUFFER_OFFSET, part_of(buffer, 0, 64, 64));
    REFUSES(CL_INVALID_VALUE, part_of(buffer, 0, 1024 - 128, 129));
    REFUSES(CL_INVALID_VALUE, part_of(buffer, 0, 128, SIZE_MAX));
    REFUSES(CL_INVALID_BUFFER_SIZE, part_of(buffer, 0, 0, 0));
    REFUSES(CL_INVALID_VALUE, part_of(buffer, CL_MEM_READ_WRITE, 0, 4));
    REFUSES(CL_INVALID_VALUE, part_of(buffer, CL_MEM_HOST_WRITE_ONLY, 0, 4));
    REFUSES(CL_INVALID_VALUE, part_of(buffer, CL_MEM_ALLOC_HOST_PTR, 0, 4));
    REFUSES(CL_INVALID_MEM_OBJECT, part_of(part, 0, 0, 4));
    REFUSES(CL_INVALID_PROPERTY,
            clCreateBufferWithProperties(cl.context, (cl_mem_properties[]){1, 1, 0}, 0, 4, NULL,
                                         &error));

    GIVES(CL_INVALID_OPERATION,
          clEnqueueWriteBuffer(cl.queue, part, CL_TRUE, 0, 4, host, NO_EVENTS));
    GIVES(CL_INVALID_VALUE, clEnqueueReadBuffer(cl.queue, part, CL_TRUE, 126, 4, host, NO_EVENTS));
    GIVES(CL_INVALID_VALUE,
          clEnqueueReadBuffer(cl.queue, part, CL_TRUE, SIZE_MAX, 2, host, NO_EVENTS));
    GIVES(CL_MEM_COPY_OVERLAP, clEnqueueCopyBuffer(cl.queue, buffer, part, 120, 0, 9, NO_EVENTS));
    GIVES(CL_INVALID_VALUE,
          clEnqueueReadBufferRect(cl.queue, buffer, CL_TRUE, SIZES(0, SIZE_MAX / 2 + 1, 0),
                                  SIZES(0, 0, 0), SIZES(2, 1, 1), 0, 0, 0, 0, host, NO_EVENTS));
    GIVES(CL_INVALID_VALUE,
          clEnqueueReadBufferRect(cl.queue, buffer, CL_TRUE, SIZES(0, 0, 0), SIZES(0, 0, 0),
                                  SIZES(8, 2, 1), 4, 0, 0, 0, host, NO_EVENTS));
    REFUSES(CL_INVALID_OPERATION,
            clEnqueueMapBuffer(cl.queue, part, CL_TRUE, CL_MAP_WRITE, 0, 4, NO_EVENTS, &error));
    REFUSES(CL_INVALID_VALUE, clEnqueueMapBuffer(cl.queue, part, CL_TRUE,
                                                 CL_MAP_READ | CL_MAP_WRITE_INVALIDATE_REGION, 0, 4,
                                                 NO_EVENTS, &error));
    MUST(clReleaseMemObject(buffer));
    GIVES(CL_INVALID_MEM_OBJECT, clReleaseMemObject(buffer)); /* its part keeps it alive */
    MUST(clReleaseMemObject(part));
}

static cl_mem image(cl_channel_order order, cl_channel_type type, cl_image_desc description) {
    return clCreateImage(cl.context, 0, &(cl_image_format){order, type}, &description, NULL,
                         &error);
}

static void test_images(void) {
    const cl_image_desc square = {CL_MEM_OBJECT_IMAGE2D, .image_width = 8, .image_height = 8};
    cl_mem buffer = opencl_buffer(&cl, 256, NULL);
    cl_image_desc wide = square, empty = square, pitched = square, shared = square;
    wide.image_width = 16385;
    empty.image_height = 0;
    pitched.image_row_pitch = 64;
    shared.buffer = buffer;
    REFUSES(CL_INVALID_IMAGE_FORMAT_DESCRIPTOR, image(CL_RGB, CL_FLOAT, square));
    REFUSES(CL_INVALID_IMAGE_FORMAT_DESCRIPTOR, image(CL_RGBA, 0, square));
    REFUSES(CL_IMAGE_FORMAT_NOT_SUPPORTED, image(CL_RGB, CL_UNORM_SHORT_565, square));
    REFUSES(CL_INVALID_IMAGE_SIZE, image(CL_R, CL_FLOAT, wide));
    REFUSES(CL_INVALID_IMAGE_DESCRIPTOR, image(CL_R, CL_FLOAT, empty));
    REFUSES(CL_INVALID_IMAGE_DESCRIPTOR, image(CL_R, CL_FLOAT, pitched));
    REFUSES(CL_INVALID_VALUE,
            clCreateImage(cl.context, CL_MEM_USE_HOST_PTR, &(cl_image_format){CL_R, CL_FLOAT},
                          &shared, NULL, &error));
    REFUSES(CL_INVALID_IMAGE_SIZE, image(CL_RG, CL_FLOAT, shared));
    shared.image_width = 7;
    REFUSES(CL_INVALID_IMAGE_FORMAT_DESCRIPTOR, image(CL_R, CL_FLOAT, shared));

    cl_mem floats = image(CL_R, CL_FLOAT, square), integers = image(CL_R, CL_SIGNED_INT32, square);
    const size_t *zero = SIZES(0, 0, 0), *four = SIZES(4, 4, 1);
    GIVES(CL_IMAGE_FORMAT_MISMATCH,
          clEnqueueCopyImage(cl.queue, floats, integers, zero, zero, four, NO_EVENTS));
    GIVES(CL_MEM_COPY_OVERLAP,
          clEnqueueCopyImage(cl.queue, floats, floats, zero, SIZES(3, 3, 0), four, NO_EVENTS));
    GIVES(CL_INVALID_VALUE, clEnqueueReadImage(cl.queue, floats, CL_TRUE, SIZES(5, 0, 0), four, 0,
                                               0, host, NO_EVENTS));
    GIVES(CL_INVALID_VALUE, clEnqueueReadImage(cl.queue, floats, CL_TRUE, zero, SIZES(4, 4, 2), 0,
                                               0, host, NO_EVENTS));
    GIVES(CL_INVALID_VALUE,
          clEnqueueCopyImageToBuffer(cl.queue, floats, buffer, zero, four, 196, NO_EVENTS));
    GIVES(CL_INVALID_MEM_OBJECT,
          clEnqueueReadImage(cl.queue, buffer, CL_TRUE, zero, four, 0, 0, host, NO_EVENTS));
    GIVES(CL_INVALID_MEM_OBJECT,
          clEnqueueReadBuffer(cl.queue, floats, CL_TRUE, 0, 4, host, NO_EVENTS));
    REFUSES(CL_INVALID_VALUE,
            clCreateSampler(cl.context, CL_TRUE, CL_FILTER_LINEAR, CL_FILTER_LINEAR, &error));

    cl_kernel kernel =
        opencl_kernel(&cl, "kernel void k(read_only image3d_t i, global int *p) {}", "k");
    GIVES(CL_INVALID_ARG_VALUE, clSetKernelArg(kernel, 0, sizeof(cl_mem), &floats));
    GIVES(CL_INVALID_MEM_OBJECT, clSetKernelArg(kernel, 0, sizeof(cl_mem), &buffer));
    GIVES(CL_INVALID_MEM_OBJECT, clSetKernelArg(kernel, 1, sizeof(cl_mem), &floats));
    MUST(clReleaseKernel(kernel));
    MUST(clReleaseMemObject(floats));
    MUST(clReleaseMemObject(integers));
    MUST(clReleaseMemObject(buffer));
}

static cl_int launch(cl_kernel kernel, cl_uint dimensions, const size_t *global,
                     const size_t *local) {
    return clEnqueueNDRangeKernel(cl.queue, kernel, dimensions, NULL, global, local, NO_EVENTS);
}

/* The allocator soon gives the address of a released object to a new one. */
static void test_reused_handle(cl_kernel kernel) {
    enum { ROUNDS = 32 };
    int refusals = 0;
    for (int round = 0; round < ROUNDS; round++) {
        cl_mem buffer = clCreateBuffer(cl.context, 0, 4, NULL, NULL);
        SET_ARGUMENT(kernel, 0, cl_mem, buffer);
        MUST(clReleaseMemObject(buffer));
        cl_mem successor = clCreateBuffer(cl.context, 0, 4, NULL, NULL);
        refusals += launch(kernel, 1, SIZES(1), NULL) == CL_INVALID_KERNEL_ARGS;
        MUST(clReleaseMemObject(successor));
    }
    tap_equal(refusals, ROUNDS, "a new buffer does not stand in for a released argument");
}

static void test_overflowing_pitches(void) {
    const cl_image_desc cube = {CL_MEM_OBJECT_IMAGE3D, 4, 4, .image_depth = 4};
    const size_t huge = SIZE_MAX / 4 + 1;
    REFUSES(CL_INVALID_IMAGE_SIZE,
            clCreateImage3D(cl.context, CL_MEM_COPY_HOST_PTR, &(cl_image_format){CL_R, CL_FLOAT}, 4,
                            4, 4, 0, huge, host, &error));
    cl_mem volume = image(CL_R, CL_FLOAT, cube);
    GIVES(CL_INVALID_VALUE, clEnqueueReadImage(cl.queue, volume, CL_TRUE, SIZES(0, 0, 0),
                                               SIZES(4, 4, 4), 0, huge, host, NO_EVENTS));
    MUST(clReleaseMemObject(volume));
}

static void test_launches(void) {
    cl_program program =
        opencl_program(&cl,
                       "kernel void any(global int *p, local int *l) {}\n"
                       "kernel __attribute__((reqd_work_group_size(4, 2, 1))) void fixed() {}",
                       NULL);
    cl_kernel any = clCreateKernel(program, "any", NULL),
              fixed = clCreateKernel(program, "fixed", NULL);
    cl_mem buffer = opencl_buffer(&cl, 4, NULL);
    REFUSES(CL_INVALID_KERNEL_NAME, clCreateKernel(program, "an", &error));
    GIVES(CL_INVALID_MEM_OBJECT, clSetKernelArg(any, 0, sizeof(cl_mem), &(intptr_t){5}));
    SET_ARGUMENT(any, 0, cl_mem, buffer);
    GIVES(CL_INVALID_KERNEL_ARGS, launch(any, 1, SIZES(1), NULL));
    MUST(clSetKernelArg(any, 1, (64 << 10) + 1, NULL));
    GIVES(CL_OUT_OF_RESOURCES, launch(any, 1, SIZES(1), NULL));
    MUST(clSetKernelArg(any, 1, 64 << 10, NULL));
    GIVES(CL_SUCCESS, launch(any, 1, SIZES(256), SIZES(256)));
    GIVES(CL_SUCCESS, launch(any, 2, SIZES(4, 0), NULL));
    GIVES(CL_INVALID_WORK_DIMENSION, launch(any, 4, SIZES(1, 1, 1, 1), NULL));
    GIVES(CL_SUCCESS, launch(any, 1, NULL, NULL));
    GIVES(CL_SUCCESS, launch(any, 3, NULL, SIZES(2, 2, 2)));
    GIVES(CL_INVALID_GLOBAL_WORK_SIZE, launch(any, 1, SIZES((size_t)UINT32_MAX + 1), NULL));
    GIVES(CL_INVALID_GLOBAL_OFFSET,
          clEnqueueNDRangeKernel(cl.queue, any, 1, SIZES(UINT32_MAX), SIZES(2), NULL, NO_EVENTS));
    GIVES(CL_INVALID_WORK_GROUP_SIZE, launch(any, 1, SIZES(10), SIZES(4)));
    GIVES(CL_INVALID_WORK_GROUP_SIZE, launch(any, 2, SIZES(32, 32), SIZES(32, 32)));
    GIVES(CL_INVALID_WORK_GROUP_SIZE, launch(any, 1, SIZES(512), SIZES(512)));
    GIVES(CL_INVALID_WORK_GROUP_SIZE, launch(fixed, 2, SIZES(8, 8), SIZES(2, 4)));
    GIVES(CL_INVALID_WORK_GROUP_SIZE, clEnqueueTask(cl.queue, fixed, NO_EVENTS));
    GIVES(CL_SUCCESS, launch(fixed, 2, SIZES(8, 8), SIZES(4, 2)));
    MUST(clFinish(cl.queue));
    MUST(clReleaseMemObject(buffer));
    GIVES(CL_INVALID_KERNEL_ARGS, launch(any, 1, SIZES(1), NULL));
    test_reused_handle(any);

    GIVES(CL_INVALID_VALUE,
          clGetKernelSubGroupInfo(any, NULL, CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE, 0, NULL, 0,
                                  NULL, NULL));
    GIVES(CL_INVALID_PROGRAM, clSetProgramSpecializationConstant(program, 0, 4, host));
    MUST(clReleaseKernel(any));
    MUST(clReleaseKernel(fixed));
    MUST(clReleaseProgram(program));
}

static void test_handles_as_arguments(void) {
    cl_kernel kernel = opencl_kernel(&cl, "kernel void k(sampler_t s, image2d_t i) {}", "k");
    GIVES(CL_INVALID_SAMPLER, clSetKernelArg(kernel, 0, sizeof(cl_sampler), NULL));
    GIVES(CL_INVALID_SAMPLER, clSetKernelArg(kernel, 0, sizeof(cl_sampler), &(cl_sampler){NULL}));
    GIVES(CL_INVALID_ARG_SIZE, clSetKernelArg(kernel, 0, 1, host));
    GIVES(CL_INVALID_MEM_OBJECT, clSetKernelArg(kernel, 1, sizeof(cl_mem), &(cl_mem){NULL}));
    MUST(clReleaseKernel(kernel));
}

static void test_absent_features(void) {
    const cl_queue_properties on_device[] = {
        CL_QUEUE_PROPERTIES, CL_QUEUE_ON_DEVICE | CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE, 0};
    const cl_device_partition_property equally[] = {CL_DEVICE_PARTITION_EQUALLY, 1, 0};
    cl_ulong time;
    REFUSES(CL_INVALID_OPERATION, clCreatePipe(cl.context, 0, 4, 4, NULL, &error));
    cl_mem buffer = opencl_buffer(&cl, 4, NULL);
    GIVES(CL_INVALID_MEM_OBJECT, clGetPipeInfo(buffer, CL_PIPE_PACKET_SIZE, 4, host, NULL));
    MUST(clReleaseMemObject(buffer));
    REFUSES(CL_INVALID_VALUE, clCreateProgramWithIL(cl.context, host, 4, &error));
    REFUSES(CL_INVALID_VALUE,
            clCreateProgramWithBuiltInKernels(cl.context, 1, &cl.device, "k", &error));
    REFUSES(CL_INVALID_QUEUE_PROPERTIES,
            clCreateCommandQueueWithProperties(cl.context, cl.device, on_device, &error));
    GIVES(CL_INVALID_VALUE, clGetDeviceAndHostTimer(cl.device, NULL, &time));
    GIVES(CL_INVALID_VALUE, clCreateSubDevices(cl.device, equally, 0, NULL, NULL));
}

#define IS_AMONG(offset, first, last) \
    ((offset) >= offsetof(cl_icd_dispatch, first) && (offset) <= offsetof(cl_icd_dispatch, last))

static bool is_only_for_windows(size_t offset) {
    return IS_AMONG(offset, clGetDeviceIDsFromD3D10KHR, clEnqueueReleaseD3D10ObjectsKHR) ||
           IS_AMONG(offset, clGetDeviceIDsFromD3D11KHR, clEnqueueReleaseDX9MediaSurfacesKHR);
}

/* The loader calls through the table without looking. */
static void test_dispatch_table(void) {
    void **table = *(void ***)cl.platform;
    int empty = 0;
    for (size_t i = 0; i < sizeof(cl_icd_dispatch) / sizeof *table; i++)
        empty += !table[i] && !is_only_for_windows(i * sizeof *table);
    tap_equal(empty, 0, "every function that the loader can call exists");
    REFUSES(CL_INVALID_CONTEXT, clCreateEventFromGLsyncKHR(cl.context, NULL, &error));
    GIVES(CL_INVALID_OPERATION, clEnqueueReleaseEGLObjectsKHR(cl.queue, 0, NULL, NO_EVENTS));
}

int main(void) {
    opencl_open(&cl);
    test_buffers();
    test_images();
    test_overflowing_pitches();
    test_launches();
    test_handles_as_arguments();
    test_absent_features();
    test_dispatch_table();
    opencl_close(&cl);
    return tap_done();
}
