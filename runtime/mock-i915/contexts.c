/* Hardware contexts. Each batch sees only its own objects, so address spaces need no state. */
#include "runtime/mock-i915/mock.h"

#include <stdlib.h>

enum { THE_ADDRESS_SPACE = 1 };

Context *context_create(void) {
    Context *context = malloc(sizeof *context);
    if (context)
        *context = (Context){.references = 1, .recoverable = true};
    return context;
}

void context_release(void *pointer) {
    Context *context = pointer;
    if (--context->references > 0)
        return;
    sim_destroy(context->sim);
    free(context);
}

int context_find(const Client *client, uint32_t id, Context **context) {
    *context = id ? handles_find(&client->contexts, id) : client->default_context;
    if (*context)
        return 0;
    mock_refuse(ENOENT, "there is no context %u", id);
    return -ENOENT;
}

static int check_private_address_spaces(void) {
    return mock_device()->target->has_command_parser
               ? mock_refuse(ENODEV, "this GPU has one address space")
               : 0;
}

static int set_engines(Context *context, const struct drm_i915_gem_context_param *parameter) {
    const struct i915_context_param_engines *map = (void *)(uintptr_t)parameter->value;
    if (parameter->size <= sizeof *map || map->extensions)
        return mock_refuse(EINVAL, "a map of engines is empty or has extensions");
    unsigned count = (parameter->size - sizeof *map) / sizeof *map->engines;
    for (unsigned i = 0; i < count; i++)
        if (map->engines[i].engine_class != I915_ENGINE_CLASS_RENDER ||
            map->engines[i].engine_instance)
            return mock_refuse(ENOENT, "there is only the render engine");
    context->engines = count;
    return 0;
}

static int set_parameter(Context *context, const struct drm_i915_gem_context_param *parameter) {
    switch (parameter->param) {
    case I915_CONTEXT_PARAM_RECOVERABLE:
        context->recoverable = parameter->value;
        return 0;
    case I915_CONTEXT_PARAM_VM:
        return check_private_address_spaces();
    case I915_CONTEXT_PARAM_ENGINES:
        return set_engines(context, parameter);
    case I915_CONTEXT_PARAM_PRIORITY:
    case I915_CONTEXT_PARAM_PERSISTENCE:
    case I915_CONTEXT_PARAM_SSEU:
        return mock_refuse(ENODEV, "context parameter %llu needs a scheduler", parameter->param);
    default:
        return mock_refuse(EINVAL, "context parameter %llu is not mocked", parameter->param);
    }
}

static int apply_extensions(Context *context, uint64_t chain) {
    while (chain) {
        const struct drm_i915_gem_context_create_ext_setparam *extension = (void *)(uintptr_t)chain;
        if (extension->base.name != I915_CONTEXT_CREATE_EXT_SETPARAM)
            return mock_refuse(EINVAL, "a context has an unknown extension");
        int error = set_parameter(context, &extension->param);
        if (error)
            return error;
        chain = extension->base.next_extension;
    }
    return 0;
}

int ioctl_context_create(Client *client, void *argument) {
    struct drm_i915_gem_context_create_ext *create = argument;
    if (create->flags & I915_CONTEXT_CREATE_FLAGS_UNKNOWN)
        return mock_refuse(EINVAL, "a context has unknown flags");
    Context *context = context_create();
    if (!context)
        return -ENOMEM;
    bool extended = create->flags & I915_CONTEXT_CREATE_FLAGS_USE_EXTENSIONS;
    int error = extended ? apply_extensions(context, create->extensions) : 0;
    if (!error) {
        create->ctx_id = handles_add(&client->contexts, context);
        error = create->ctx_id ? 0 : -ENOMEM;
    }
    if (error)
        context_release(context);
    return error;
}

int ioctl_context_destroy(Client *client, void *argument) {
    const struct drm_i915_gem_context_destroy *destroy = argument;
    if (destroy->pad)
        return mock_refuse(EINVAL, "padding is not 0");
    Context *context = handles_remove(&client->contexts, destroy->ctx_id);
    if (!context)
        return mock_refuse(ENOENT, "there is no context %u to destroy", destroy->ctx_id);
    context_release(context);
    return 0;
}

int ioctl_context_getparam(Client *client, void *argument) {
    struct drm_i915_gem_context_param *parameter = argument;
    Context *context;
    int error = context_find(client, parameter->ctx_id, &context);
    if (error)
        return error;
    switch (parameter->param) {
    case I915_CONTEXT_PARAM_GTT_SIZE:
        parameter->value = mock_address_space();
        return 0;
    case I915_CONTEXT_PARAM_RECOVERABLE:
        parameter->value = context->recoverable;
        return 0;
    case I915_CONTEXT_PARAM_PRIORITY:
        parameter->value = I915_CONTEXT_DEFAULT_PRIORITY;
        return 0;
    case I915_CONTEXT_PARAM_PERSISTENCE:
        parameter->value = true;
        return 0;
    case I915_CONTEXT_PARAM_VM:
        parameter->value = THE_ADDRESS_SPACE;
        return check_private_address_spaces();
    default:
        return mock_refuse(EINVAL, "context parameter %llu is not mocked", parameter->param);
    }
}

int ioctl_context_setparam(Client *client, void *argument) {
    const struct drm_i915_gem_context_param *parameter = argument;
    Context *context;
    int error = context_find(client, parameter->ctx_id, &context);
    return error ? error : set_parameter(context, parameter);
}

int ioctl_vm_create(Client *client, void *argument) {
    (void)client;
    struct drm_i915_gem_vm_control *control = argument;
    control->vm_id = THE_ADDRESS_SPACE;
    return check_private_address_spaces();
}

int ioctl_vm_destroy(Client *client, void *argument) {
    (void)client;
    const struct drm_i915_gem_vm_control *control = argument;
    return control->vm_id == THE_ADDRESS_SPACE
               ? 0
               : mock_refuse(ENOENT, "there is no address space %u", control->vm_id);
}

int ioctl_get_reset_stats(Client *client, void *argument) {
    struct drm_i915_reset_stats *stats = argument;
    if (stats->flags || stats->pad)
        return mock_refuse(EINVAL, "a query for resets has flags");
    Context *context;
    int error = context_find(client, stats->ctx_id, &context);
    if (error)
        return error;
    stats->reset_count = 0; /* for the administrator alone */
    stats->batch_active = context->hangs;
    stats->batch_pending = 0;
    return 0;
}
