/* Contexts: their properties, their error callback and the objects that belong to them. */
#include "runtime/api/context.h"

#include "runtime/api/extensions.h"
#include "runtime/api/libva.h"

#include <search.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static void destroy(void *object) {
    cl_context context = object;
    for (Destructor destructor; destructor_pop(&context->destructors, &destructor);)
        destructor.of_context(context, destructor.user_data);
    pthread_cond_destroy(&context->changed);
    pthread_mutex_destroy(&context->lock);
    object_drop(context->device);
}

static cl_int take_properties(cl_context context, const cl_context_properties *properties) {
    if (!properties)
        return CL_SUCCESS;
    size_t count = 0;
    for (; properties[count]; count += 2) {
        cl_context_properties name = properties[count], value = properties[count + 1];
        for (size_t earlier = 0; earlier < count; earlier += 2)
            if (properties[earlier] == name)
                return CL_INVALID_PROPERTY;
        if (name == CL_CONTEXT_PLATFORM) {
            if ((cl_platform_id)value != platform_get())
                return CL_INVALID_PLATFORM;
        } else if (name == CL_CONTEXT_VA_API_DISPLAY_INTEL) {
            context->video_display = (void *)value;
        } else if (name == CL_CONTEXT_INTEROP_USER_SYNC &&
                   (value == CL_TRUE || value == CL_FALSE)) {
            context->is_user_synchronised = value;
        } else {
            return CL_INVALID_PROPERTY;
        }
        context->properties[count] = name;
        context->properties[count + 1] = value;
    }
    context->property_count = count + 1;
    return CL_SUCCESS;
}

/* Gives a context without a device, which the caller must still pass to object_return. */
static cl_int create(const cl_context_properties *properties, ContextCallback notify,
                     void *user_data, cl_context *created) {
    if (!notify && user_data)
        return CL_INVALID_VALUE;
    cl_context context = *created = object_create(sizeof *context, OBJECT_CONTEXT, destroy);
    if (!context)
        return CL_OUT_OF_HOST_MEMORY;
    context->notify = notify;
    context->user_data = user_data;
    pthread_mutex_init(&context->lock, NULL);
    pthread_cond_init(&context->changed, NULL);
    return take_properties(context, properties);
}

static cl_int take_devices(cl_context context, cl_uint count, const cl_device_id *devices) {
    if (!devices || count == 0)
        return CL_INVALID_VALUE;
    if (!object_is(devices[0], OBJECT_DEVICE))
        return CL_INVALID_DEVICE;
    if (!device_claim(devices[0]))
        return CL_DEVICE_NOT_AVAILABLE;
    context->device = object_hold(devices[0]);
    if (context->video_display && !libva_display_is_on(context->video_display, devices[0]->gpu))
        return CL_INVALID_VA_API_MEDIA_ADAPTER_INTEL;
    return context_check_devices(context, count, devices);
}

cl_context clCreateContext(const cl_context_properties *properties, cl_uint num_devices,
                           const cl_device_id *devices, ContextCallback notify, void *user_data,
                           cl_int *errcode_ret) {
    cl_context context = NULL;
    cl_int status = create(properties, notify, user_data, &context);
    if (status == CL_SUCCESS)
        status = take_devices(context, num_devices, devices);
    return object_return(context, status, errcode_ret);
}

cl_context clCreateContextFromType(const cl_context_properties *properties, cl_device_type type,
                                   ContextCallback notify, void *user_data, cl_int *errcode_ret) {
    cl_context context = NULL;
    cl_device_id device = NULL;
    cl_int status = create(properties, notify, user_data, &context);
    if (status == CL_SUCCESS)
        status = clGetDeviceIDs(NULL, type, 1, &device, NULL);
    if (status == CL_SUCCESS)
        status = take_devices(context, 1, &device);
    return object_return(context, status, errcode_ret);
}

cl_int clRetainContext(cl_context context) {
    return object_retain(context, OBJECT_CONTEXT, CL_INVALID_CONTEXT);
}

cl_int clReleaseContext(cl_context context) {
    return object_release(context, OBJECT_CONTEXT, CL_INVALID_CONTEXT);
}

cl_int clSetContextDestructorCallback(cl_context context,
                                      void(CL_CALLBACK *notify)(cl_context, void *),
                                      void *user_data) {
    if (!object_is(context, OBJECT_CONTEXT))
        return CL_INVALID_CONTEXT;
    if (!notify)
        return CL_INVALID_VALUE;
    return destructor_push(&context->destructors,
                           (Destructor){.of_context = notify, .user_data = user_data});
}

cl_int clGetContextInfo(cl_context context, cl_context_info name, size_t size, void *value,
                        size_t *size_ret) {
    Query query = {size, value, size_ret};
    if (!object_is(context, OBJECT_CONTEXT))
        return CL_INVALID_CONTEXT;
    switch (name) {
    case CL_CONTEXT_REFERENCE_COUNT:
        return QUERY(query, cl_uint, context->object.retains);
    case CL_CONTEXT_NUM_DEVICES:
        return QUERY(query, cl_uint, 1);
    case CL_CONTEXT_DEVICES:
        return QUERY(query, cl_device_id, context->device);
    case CL_CONTEXT_PROPERTIES:
        return query_bytes(query, context->properties,
                           context->property_count * sizeof *context->properties);
    default:
        return CL_INVALID_VALUE;
    }
}

void context_log(const char *heading, const char *text) {
    const char *path = secure_getenv("CRULLER_LOG");
    FILE *log = path ? fopen(path, "ae") : NULL;
    if (log) {
        fprintf(log, "cruller: %s%s\n", heading, text);
        fclose(log);
    }
}

void context_report(cl_context context, const char *format, ...) {
    char text[sizeof(GpuError) + 256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    context_log("", text);
    if (context->notify)
        context->notify(text, NULL, 0, context->user_data);
}

cl_int context_check_devices(cl_context context, cl_uint count, const cl_device_id *devices) {
    if (!devices != (count == 0))
        return CL_INVALID_VALUE;
    for (cl_uint i = 0; i < count; i++)
        if (devices[i] != context->device)
            return CL_INVALID_DEVICE;
    return CL_SUCCESS;
}

static int compare_addresses(const void *left, const void *right) {
    return ((uintptr_t)left > (uintptr_t)right) - ((uintptr_t)left < (uintptr_t)right);
}

bool context_add_member(cl_context context, void *object) {
    pthread_mutex_lock(&context->lock);
    bool is_added = tsearch(object, &context->members, compare_addresses);
    pthread_mutex_unlock(&context->lock);
    return is_added;
}

void context_remove_member(cl_context context, void *object) {
    pthread_mutex_lock(&context->lock);
    tdelete(object, &context->members, compare_addresses);
    pthread_mutex_unlock(&context->lock);
}

bool context_has_member(cl_context context, const void *object, ObjectKind kind) {
    pthread_mutex_lock(&context->lock);
    bool is_member = tfind(object, &context->members, compare_addresses) && object_is(object, kind);
    pthread_mutex_unlock(&context->lock);
    return is_member;
}
