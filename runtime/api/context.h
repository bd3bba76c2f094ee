/* Contexts. */
#ifndef RUNTIME_API_CONTEXT_H
#define RUNTIME_API_CONTEXT_H

#include "runtime/api/device.h"

typedef void(CL_CALLBACK *ContextCallback)(const char *text, const void *private_info, size_t size,
                                           void *user_data);

typedef struct Reach Reach;

struct _cl_context {
    Object object;
    cl_device_id device;
    cl_context_properties properties[7]; /* as given: each of three at most once, and the end */
    size_t property_count;
    void *video_display; /* a VADisplay, or NULL */
    bool is_user_synchronised;
    ContextCallback notify;
    void *user_data;
    _Atomic(Destructor *) destructors;
    _Atomic uint64_t memory_objects_created;

    /* Guards what changes in the context's queues, events and memory objects. No callback runs,
     * and no object is dropped, while it is held. */
    pthread_mutex_t lock;
    pthread_cond_t changed; /* something happened that a thread said it waits for */
    void *members;          /* a tsearch tree of the live memory objects and samplers */
    void *allocations;      /* and one of the shared allocations */
    size_t allocation_count;
    Reach *reach; /* all of those, or NULL */
};

/* Appends to the file that CRULLER_LOG names. */
void context_log(const char *heading, const char *text);
/* Tells the application's callback, and the file that CRULLER_LOG names, of an error. */
void context_report(cl_context context, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* Checks a device list of the kind that may be empty, to mean all of the context's devices. */
cl_int context_check_devices(cl_context context, cl_uint count, const cl_device_id *devices);

/* Kernel arguments arrive as plain bytes, so they are looked up before they are followed. */
bool context_add_member(cl_context context, void *object);
void context_remove_member(cl_context context, void *object);
bool context_has_member(cl_context context, const void *object, ObjectKind kind);

#endif
