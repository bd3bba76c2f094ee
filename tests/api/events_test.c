/* Queues and events: order, dependencies, user events, callbacks and profiling. */
#include "tests/support/opencl.h"
#include "tests/support/tap.h"

#include <string.h>

enum { FLOOD_LENGTH = 10000 };

static OpenCl cl;
static cl_kernel append; /* a digit, in base 31 */
static cl_mem number;

static cl_event enqueue_digit(cl_command_queue queue, cl_uint digit, cl_event after) {
    cl_event event;
    SET_ARGUMENT(append, 1, cl_uint, digit);
    MUST(clEnqueueTask(queue, append, after != NULL, after ? &after : NULL, &event));
    return event;
}

static cl_uint take_number(void) {
    cl_uint value, zero = 0;
    opencl_read(&cl, number, sizeof value, &value);
    MUST(clEnqueueWriteBuffer(cl.queue, number, CL_TRUE, 0, sizeof zero, &zero, 0, NULL, NULL));
    return value;
}

static cl_command_queue new_queue(cl_command_queue_properties properties) {
    cl_int status;
    cl_command_queue queue = clCreateCommandQueueWithProperties(
        cl.context, cl.device, (cl_queue_properties[]){CL_QUEUE_PROPERTIES, properties, 0},
        &status);
    MUST(status);
    return queue;
}

static void release(cl_event *events, size_t count) {
    for (size_t i = 0; i < count; i++)
        MUST(clReleaseEvent(events[i]));
}

static void test_order(void) {
    cl_event gate = clCreateUserEvent(cl.context, NULL);
    cl_uint expected = 0, halfway = 0, seen_halfway = 0;
    for (cl_uint i = 0; i < 100; i++) {
        MUST(clReleaseEvent(enqueue_digit(cl.queue, i, i == 0 ? gate : NULL)));
        expected = expected * 31 + i;
        if (i == 50) {
            halfway = expected;
            MUST(clEnqueueReadBuffer(cl.queue, number, CL_FALSE, 0, 4, &seen_halfway, 0, NULL,
                                     NULL));
        }
    }
    MUST(clSetUserEventStatus(gate, CL_COMPLETE));
    tap_equal(take_number(), expected, "a queue keeps its order behind a user event");
    tap_equal(seen_halfway, halfway, "a read sees the kernels before it and none after");
    release(&gate, 1);
}

static void test_two_queues(void) {
    cl_command_queue queues[] = {new_queue(0), new_queue(0)};
    cl_event last = NULL;
    cl_uint expected = 0;
    for (cl_uint i = 0; i < 40; i++) {
        cl_event next = enqueue_digit(queues[i % 2], i, last);
        release(&last, last != NULL);
        last = next;
        expected = expected * 31 + i;
    }
    MUST(clReleaseCommandQueue(queues[0]));
    MUST(clReleaseCommandQueue(queues[1]));
    MUST(clWaitForEvents(1, &last));
    tap_equal(take_number(), expected, "events order two queues, which finish after their release");
    release(&last, 1);
}

static void test_out_of_order(void) {
    cl_command_queue queue = new_queue(CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE);
    cl_event events[4] = {clCreateUserEvent(cl.context, NULL)};
    events[1] = enqueue_digit(queue, 1, events[0]);
    events[2] = enqueue_digit(queue, 2, NULL);
    MUST(clEnqueueBarrierWithWaitList(queue, 0, NULL, NULL));
    events[3] = enqueue_digit(queue, 3, NULL);
    MUST(clWaitForEvents(1, &events[2]));
    MUST(clSetUserEventStatus(events[0], CL_COMPLETE));
    MUST(clFinish(queue));
    tap_equal(take_number(), (2 * 31 + 1) * 31 + 3,
              "out of order, a command passes a blocked one but not a barrier");
    release(events, 4);
    MUST(clReleaseCommandQueue(queue));
}

static void test_cancellation(void) {
    cl_event events[3] = {clCreateUserEvent(cl.context, NULL)};
    events[1] = enqueue_digit(cl.queue, 1, events[0]);
    events[2] = enqueue_digit(cl.queue, 2, events[1]);
    MUST(clSetUserEventStatus(events[0], -99));
    tap_equal(clWaitForEvents(1, &events[2]), CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST,
              "a failed user event fails all that depend on it");
    tap_equal(take_number(), 0, "and they do not run");
    tap_equal(opencl_status(events[0]), -99, "the user event keeps its status");
    tap_equal(clSetUserEventStatus(events[0], CL_COMPLETE), CL_INVALID_OPERATION,
              "which is set only once");
    cl_uint value;
    tap_equal(clEnqueueReadBuffer(cl.queue, number, CL_TRUE, 0, 4, &value, 1, events, NULL),
              CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST, "a blocking call reports it");
    release(events, 3);
}

static void CL_CALLBACK note_status(cl_event event, cl_int status, void *log) {
    (void)event;
    ((char *)log)[strlen(log)] = (char)('0' + status);
}

static void CL_CALLBACK open_gate(cl_event event, cl_int status, void *gate) {
    MUST(clReleaseEvent(event));
    MUST(clSetUserEventStatus(gate, status));
}

static void test_callbacks(void) {
    char log[8] = "";
    cl_event events[3] = {clCreateUserEvent(cl.context, NULL), clCreateUserEvent(cl.context, NULL)};
    events[2] = enqueue_digit(cl.queue, 1, events[0]);
    for (cl_int trigger = CL_COMPLETE; trigger <= CL_SUBMITTED; trigger++)
        MUST(clSetEventCallback(events[2], trigger, note_status, log));
    MUST(clSetEventCallback(enqueue_digit(cl.queue, 2, NULL), CL_COMPLETE, open_gate, events[1]));
    MUST(clReleaseEvent(enqueue_digit(cl.queue, 3, events[1])));
    tap_ok(log[0] == '\0' && opencl_status(events[2]) == CL_QUEUED,
           "a blocked command stays queued");
    MUST(clSetUserEventStatus(events[0], CL_COMPLETE));
    tap_equal(take_number(), (1 * 31 + 2) * 31 + 3, "a callback may release and complete events");
    MUST(clSetEventCallback(events[2], CL_COMPLETE, note_status, log));
    tap_contains(log, "2100",
                 "callbacks run in the order of their statuses, and late ones at once");
    release(events, 3);
}

static void CL_CALLBACK flood(cl_event event, cl_int status, void *done) {
    (void)event;
    for (cl_uint count = 1; count <= FLOOD_LENGTH; count++)
        MUST(clEnqueueFillBuffer(cl.queue, number, &count, sizeof count, 0, sizeof count, 0, NULL,
                                 NULL));
    MUST(clSetUserEventStatus(done, status));
}

/* The callback runs on the queue's thread, so waiting for the queue to shrink would be in vain. */
static void test_flood_from_callback(void) {
    cl_event events[3] = {clCreateUserEvent(cl.context, NULL), clCreateUserEvent(cl.context, NULL)};
    events[2] = enqueue_digit(cl.queue, 0, events[0]);
    MUST(clSetEventCallback(events[2], CL_COMPLETE, flood, events[1]));
    MUST(clSetUserEventStatus(events[0], CL_COMPLETE));
    MUST(clWaitForEvents(1, &events[1]));
    tap_equal(take_number(), FLOOD_LENGTH, "a callback may enqueue any number of commands");
    release(events, 3);
}

static void read_profile(cl_event event, cl_ulong times[4]) {
    for (cl_uint i = 0; i < 4; i++)
        MUST(clGetEventProfilingInfo(event, CL_PROFILING_COMMAND_QUEUED + i, sizeof *times,
                                     &times[i], NULL));
}

static void test_profiling(void) {
    cl_command_queue plain = new_queue(0);
    cl_event events[3] = {enqueue_digit(cl.queue, 0, NULL)};
    events[1] = enqueue_digit(cl.queue, 0, NULL);
    events[2] = enqueue_digit(plain, 0, events[1]);
    MUST(clWaitForEvents(3, events));
    cl_ulong first[4], second[4];
    read_profile(events[0], first);
    read_profile(events[1], second);
    tap_ok(first[0] > 0 && first[0] <= first[1] && first[1] <= first[2] && first[2] < first[3],
           "a kernel's times rise, and it takes some time");
    tap_ok(first[3] <= second[2], "the next one starts after it");
    tap_equal(clGetEventProfilingInfo(events[2], CL_PROFILING_COMMAND_END, 8, first, NULL),
              CL_PROFILING_INFO_NOT_AVAILABLE, "only a profiling queue gives times");
    release(events, 3);
    MUST(clReleaseCommandQueue(plain));
}

int main(void) {
    opencl_open(&cl);
    append = opencl_kernel(&cl, "kernel void k(global uint *n, uint d) { *n = *n * 31 + d; }", "k");
    number = opencl_buffer(&cl, sizeof(cl_uint), NULL);
    SET_ARGUMENT(append, 0, cl_mem, number);
    test_order();
    test_two_queues();
    test_out_of_order();
    test_cancellation();
    test_callbacks();
    test_flood_from_callback();
    test_profiling();
    MUST(clReleaseMemObject(number));
    MUST(clReleaseKernel(append));
    opencl_close(&cl);
    return tap_done();
}
