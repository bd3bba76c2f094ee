/* The commands on buffers: each checks its arguments and becomes a transfer. */
#include "runtime/api/mapping.h"
#include "runtime/api/transfer.h"

static View span_of(cl_mem buffer, size_t offset) {
    View view = view_of(buffer);
    view.origin[0] = offset;
    return view;
}

static cl_int access_span(const Request *request, GpuAccess access, cl_mem buffer, size_t offset,
                          size_t size, const void *pointer) {
    cl_int status = transfer_check(request, buffer, memory_is_buffer);
    if (status != CL_SUCCESS)
        return status;
    /* Since OpenCL 2.0 an empty span is no error here. */
    if (!pointer || (size > 0 ? !memory_holds(buffer, offset, size) : offset > buffer->size))
        return CL_INVALID_VALUE;
    return transfer_with_host(request, access, span_of(buffer, offset),
                              (View){.pointer = (uint8_t *)pointer}, (size_t[]){size, 1, 1});
}

cl_int clEnqueueReadBuffer(cl_command_queue queue, cl_mem buffer, cl_bool is_blocking,
                           size_t offset, size_t size, void *pointer, cl_uint wait_count,
                           const cl_event *wait_list, cl_event *event) {
    Request request = {queue, CL_COMMAND_READ_BUFFER, is_blocking, wait_count, wait_list, event};
    return access_span(&request, GPU_READ, buffer, offset, size, pointer);
}

cl_int clEnqueueWriteBuffer(cl_command_queue queue, cl_mem buffer, cl_bool is_blocking,
                            size_t offset, size_t size, const void *pointer, cl_uint wait_count,
                            const cl_event *wait_list, cl_event *event) {
    Request request = {queue, CL_COMMAND_WRITE_BUFFER, is_blocking, wait_count, wait_list, event};
    return access_span(&request, GPU_WRITE, buffer, offset, size, pointer);
}

static cl_int check_pair(const Request *request, cl_mem source, cl_mem destination) {
    cl_int status = transfer_check(request, source, memory_is_buffer);
    return status == CL_SUCCESS ? transfer_check(request, destination, memory_is_buffer) : status;
}

cl_int clEnqueueCopyBuffer(cl_command_queue queue, cl_mem source, cl_mem destination,
                           size_t source_offset, size_t destination_offset, size_t size,
                           cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
    Request request = {queue, CL_COMMAND_COPY_BUFFER, CL_FALSE, wait_count, wait_list, event};
    cl_int status = check_pair(&request, source, destination);
    if (status != CL_SUCCESS)
        return status;
    if (!memory_holds(source, source_offset, size) ||
        !memory_holds(destination, destination_offset, size))
        return CL_INVALID_VALUE;
    return transfer_copy(&request, span_of(destination, destination_offset),
                         span_of(source, source_offset), (size_t[]){size, 1, 1});
}

cl_int clEnqueueFillBuffer(cl_command_queue queue, cl_mem buffer, const void *pattern,
                           size_t pattern_size, size_t offset, size_t size, cl_uint wait_count,
                           const cl_event *wait_list, cl_event *event) {
    Request request = {queue, CL_COMMAND_FILL_BUFFER, CL_FALSE, wait_count, wait_list, event};
    cl_int status = transfer_check(&request, buffer, memory_is_buffer);
    if (status != CL_SUCCESS)
        return status;
    if (!blit_takes_pattern(pattern, pattern_size, offset, size))
        return CL_INVALID_VALUE;
    if (size == 0 && offset <= buffer->size)
        return queue_add_marker(&request);
    if (!memory_holds(buffer, offset, size))
        return CL_INVALID_VALUE;
    return transfer_fill(&request, span_of(buffer, offset), (size_t[]){size, 1, 1}, pattern,
                         pattern_size);
}

void *clEnqueueMapBuffer(cl_command_queue queue, cl_mem buffer, cl_bool is_blocking,
                         cl_map_flags flags, size_t offset, size_t size, cl_uint wait_count,
                         const cl_event *wait_list, cl_event *event, cl_int *errcode_ret) {
    Request request = {queue, CL_COMMAND_MAP_BUFFER, is_blocking, wait_count, wait_list, event};
    cl_int status = transfer_check(&request, buffer, memory_is_buffer);
    if (status == CL_SUCCESS && !memory_holds(buffer, offset, size))
        status = CL_INVALID_VALUE;
    View host = {0};
    if (status == CL_SUCCESS)
        status = mapping_enqueue(&request, flags, span_of(buffer, offset), (size_t[]){size, 1, 1},
                                 &host);
    if (errcode_ret)
        *errcode_ret = status;
    return status == CL_SUCCESS ? host.pointer + view_offset(host) : NULL;
}

/* Rectangles */

typedef struct Rectangle {
    const size_t *origin;
    size_t row_pitch, slice_pitch; /* 0 for no gaps */
} Rectangle;

/* SIZE_MAX stands for an overflow. */
static size_t multiply_add(size_t left, size_t right, size_t addend) {
    size_t result;
    bool overflows = __builtin_mul_overflow(left, right, &result) ||
                     __builtin_add_overflow(result, addend, &result);
    return overflows ? SIZE_MAX : result;
}

/* Narrows a view of `size` bytes to the rectangle. False if that is invalid or does not fit. */
static bool place(View *view, size_t size, Rectangle rectangle, const size_t *region) {
    const size_t *origin = rectangle.origin;
    if (!origin || !region || region[0] == 0 || region[1] == 0 || region[2] == 0)
        return false;
    size_t row = rectangle.row_pitch ? rectangle.row_pitch : region[0];
    size_t tight_slice = multiply_add(region[1], row, 0);
    size_t slice = rectangle.slice_pitch ? rectangle.slice_pitch : tight_slice;
    if (row < region[0] || slice < tight_slice || slice % row != 0)
        return false;
    size_t start = multiply_add(origin[2], slice, multiply_add(origin[1], row, origin[0]));
    size_t span = multiply_add(region[2] - 1, slice, multiply_add(region[1] - 1, row, region[0]));
    if (start > size || span > size - start)
        return false;
    view->offset += start;
    view->row_pitch = row;
    view->slice_pitch = slice;
    return true;
}

static cl_int access_rectangle(const Request *request, GpuAccess access, cl_mem buffer,
                               Rectangle in_buffer, Rectangle in_host, const size_t *region,
                               const void *pointer) {
    cl_int status = transfer_check(request, buffer, memory_is_buffer);
    if (status != CL_SUCCESS)
        return status;
    View device = span_of(buffer, 0), host = {.pointer = (uint8_t *)pointer};
    if (!pointer || !place(&device, buffer->size, in_buffer, region) ||
        !place(&host, PTRDIFF_MAX, in_host, region))
        return CL_INVALID_VALUE;
    return transfer_with_host(request, access, device, host, region);
}

cl_int clEnqueueReadBufferRect(cl_command_queue queue, cl_mem buffer, cl_bool is_blocking,
                               const size_t *buffer_origin, const size_t *host_origin,
                               const size_t *region, size_t buffer_row_pitch,
                               size_t buffer_slice_pitch, size_t host_row_pitch,
                               size_t host_slice_pitch, void *pointer, cl_uint wait_count,
                               const cl_event *wait_list, cl_event *event) {
    Request request = {queue, CL_COMMAND_READ_BUFFER_RECT, is_blocking, wait_count, wait_list,
                       event};
    Rectangle in_buffer = {buffer_origin, buffer_row_pitch, buffer_slice_pitch};
    Rectangle in_host = {host_origin, host_row_pitch, host_slice_pitch};
    return access_rectangle(&request, GPU_READ, buffer, in_buffer, in_host, region, pointer);
}

cl_int clEnqueueWriteBufferRect(cl_command_queue queue, cl_mem buffer, cl_bool is_blocking,
                                const size_t *buffer_origin, const size_t *host_origin,
                                const size_t *region, size_t buffer_row_pitch,
                                size_t buffer_slice_pitch, size_t host_row_pitch,
                                size_t host_slice_pitch, const void *pointer, cl_uint wait_count,
                                const cl_event *wait_list, cl_event *event) {
    Request request = {queue, CL_COMMAND_WRITE_BUFFER_RECT, is_blocking, wait_count, wait_list,
                       event};
    Rectangle in_buffer = {buffer_origin, buffer_row_pitch, buffer_slice_pitch};
    Rectangle in_host = {host_origin, host_row_pitch, host_slice_pitch};
    return access_rectangle(&request, GPU_WRITE, buffer, in_buffer, in_host, region, pointer);
}

cl_int clEnqueueCopyBufferRect(cl_command_queue queue, cl_mem source, cl_mem destination,
                               const size_t *source_origin, const size_t *destination_origin,
                               const size_t *region, size_t source_row_pitch,
                               size_t source_slice_pitch, size_t destination_row_pitch,
                               size_t destination_slice_pitch, cl_uint wait_count,
                               const cl_event *wait_list, cl_event *event) {
    Request request = {queue, CL_COMMAND_COPY_BUFFER_RECT, CL_FALSE, wait_count, wait_list, event};
    cl_int status = check_pair(&request, source, destination);
    if (status != CL_SUCCESS)
        return status;
    Rectangle in_source = {source_origin, source_row_pitch, source_slice_pitch};
    Rectangle in_destination = {destination_origin, destination_row_pitch, destination_slice_pitch};
    View from = span_of(source, 0), to = span_of(destination, 0);
    if (!place(&from, source->size, in_source, region) ||
        !place(&to, destination->size, in_destination, region))
        return CL_INVALID_VALUE;
    if (source == destination && from.row_pitch != to.row_pitch &&
        from.slice_pitch != to.slice_pitch)
        return CL_INVALID_VALUE;
    return transfer_copy(&request, to, from, region);
}
