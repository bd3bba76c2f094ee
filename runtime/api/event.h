/* Events. */
#ifndef RUNTIME_API_EVENT_H
#define RUNTIME_API_EVENT_H

#include "runtime/api/context.h"

typedef struct EventCallback EventCallback;

struct _cl_event {
    Object object;
    cl_context context;
    cl_command_queue queue; /* NULL for a user event */
    cl_command_type type;

    /* Under the context's lock. */
    cl_int status;
    cl_ulong times[CL_QUEUED + 1]; /* when it reached each status */
    bool is_awaited;               /* so its end must wake the context */
    EventCallback *callbacks;
};

/* An event that only the driver holds, or NULL. */
cl_event event_create(cl_context context, cl_command_queue queue, cl_command_type type);

/* Moves it to a later status, or to a negative one, and runs the callbacks that are due. Returns
 * false if it had already ended. */
bool event_advance(cl_event event, cl_int status);
/* Makes a running event's profile show this duration, which the GPU measured, and a start no
 * earlier than `earliest`. Returns the end. */
cl_ulong event_set_duration(cl_event event, cl_ulong earliest, cl_ulong nanoseconds);

/* Returns the final status. */
cl_int event_wait(cl_event event);

/* Checks that all are events of this context; `invalid` is the error for one that is no event. */
cl_int event_check_list(cl_context context, cl_uint count, const cl_event *events, cl_int invalid);

#endif
