/* Checks a submission as the kernel does, applies its relocations, and queues it. */
#include "runtime/mock-i915/mock.h"

#include <stdlib.h>

enum {
    GPU_DOMAINS = I915_GEM_DOMAIN_RENDER | I915_GEM_DOMAIN_SAMPLER | I915_GEM_DOMAIN_COMMAND |
                  I915_GEM_DOMAIN_INSTRUCTION | I915_GEM_DOMAIN_VERTEX,
    MOCKED_FLAGS = I915_EXEC_RING_MASK | I915_EXEC_GEN7_SOL_RESET | I915_EXEC_NO_RELOC |
                   I915_EXEC_HANDLE_LUT | I915_EXEC_BATCH_FIRST | I915_EXEC_FENCE_ARRAY,
};

typedef struct Submission {
    const Client *client;
    const struct drm_i915_gem_execbuffer2 *header;
    struct drm_i915_gem_exec_object2 *entries;
    uint32_t batch_index;
    Request *request;
} Submission;

static int check_header(const struct drm_i915_gem_execbuffer2 *header) {
    if (header->buffer_count == 0)
        return mock_refuse(EINVAL, "a submission has no objects");
    if (!header->buffers_ptr)
        return -EFAULT;
    if (header->flags & I915_EXEC_SECURE)
        return mock_refuse(EPERM, "a secure batch is for the administrator alone");
    if (header->flags & ~(uint64_t)MOCKED_FLAGS)
        return mock_refuse(EINVAL, "a submission has the flags 0x%llx", header->flags);
    if (header->DR1 || (header->DR4 && header->DR4 != UINT32_MAX) ||
        (!(header->flags & I915_EXEC_FENCE_ARRAY) &&
         (header->num_cliprects || header->cliprects_ptr)))
        return mock_refuse(EINVAL, "a submission has clip rectangles");
    if ((header->batch_start_offset | header->batch_len) % 8)
        return mock_refuse(EINVAL, "a batch's start or length is not a multiple of 8");
    return 0;
}

static int check_entry(const struct drm_i915_gem_exec_object2 *entry) {
    bool global_gtt_refused = !mock_device()->target->has_command_parser;
    if ((entry->flags & __EXEC_OBJECT_UNKNOWN_FLAGS) ||
        ((entry->flags & EXEC_OBJECT_NEEDS_GTT) && global_gtt_refused))
        return mock_refuse(EINVAL, "object %u has the flags 0x%llx", entry->handle, entry->flags);
    if (entry->alignment & (entry->alignment - 1))
        return mock_refuse(EINVAL, "object %u's alignment is not a power of two", entry->handle);
    if ((entry->flags & EXEC_OBJECT_PAD_TO_SIZE) && entry->pad_to_size % MOCK_PAGE)
        return mock_refuse(EINVAL, "object %u's padding is not whole pages", entry->handle);
    return 0;
}

static Binding *find_binding(const Submission *submission, uint32_t handle) {
    for (uint32_t i = 0; i < submission->request->count; i++)
        if (submission->entries[i].handle == handle)
            return &submission->request->bindings[i];
    return NULL;
}

static int add_binding(Submission *submission, const struct drm_i915_gem_exec_object2 *entry) {
    Object *object;
    int error = object_find(submission->client, entry->handle, &object);
    if (!error)
        error = check_entry(entry);
    if (!error)
        error = object_check_pages(object);
    if (error)
        return error;
    if (find_binding(submission, entry->handle))
        return mock_refuse(EINVAL, "object %u is listed twice", entry->handle);
    object->references++;
    Request *request = submission->request;
    request->bindings[request->count++] =
        (Binding){.object = object, .written = entry->flags & EXEC_OBJECT_WRITE};
    return 0;
}

static int relocate(Submission *submission, Object *object,
                    struct drm_i915_gem_relocation_entry *relocation) {
    Request *request = submission->request;
    uint32_t handle = relocation->target_handle;
    Binding *target = !(submission->header->flags & I915_EXEC_HANDLE_LUT)
                          ? find_binding(submission, handle)
                      : handle < request->count ? &request->bindings[handle]
                                                : NULL;
    if (!target)
        return mock_refuse(ENOENT, "a relocation's target %u is not in the list", handle);
    if ((relocation->write_domain & (relocation->write_domain - 1)) ||
        ((relocation->write_domain | relocation->read_domains) & ~GPU_DOMAINS))
        return mock_refuse(EINVAL, "a relocation has wrong domains");
    target->written |= relocation->write_domain != 0;
    if (relocation->presumed_offset == placement_canonical(target->address))
        return 0;

    uint64_t size =
        mock_device()->target->has_wide_relocations ? sizeof(uint64_t) : sizeof(uint32_t);
    if (relocation->offset > object->size - size || relocation->offset % 4 || object->read_only)
        return mock_refuse(EINVAL, "a relocation cannot be written at 0x%llx", relocation->offset);
    ring_wait(object->last_use, INT64_MAX);
    uint64_t address = placement_canonical(target->address + (int32_t)relocation->delta);
    object_write(object, relocation->offset, &address, size);
    relocation->presumed_offset = placement_canonical(target->address);
    return 0;
}

static int relocate_all(Submission *submission) {
    for (uint32_t i = 0; i < submission->request->count; i++) {
        const struct drm_i915_gem_exec_object2 *entry = &submission->entries[i];
        struct drm_i915_gem_relocation_entry *relocations = (void *)(uintptr_t)entry->relocs_ptr;
        if (entry->relocation_count && !relocations)
            return -EFAULT;
        for (uint32_t j = 0; j < entry->relocation_count; j++) {
            int error =
                relocate(submission, submission->request->bindings[i].object, &relocations[j]);
            if (error)
                return error;
        }
    }
    return 0;
}

/* Under I915_EXEC_NO_RELOC the kernel reads no relocation unless an object has moved. */
static bool needs_relocation(const Submission *submission) {
    for (uint32_t i = 0; i < submission->request->count; i++)
        if (submission->entries[i].offset !=
            placement_canonical(submission->request->bindings[i].address))
            return true;
    return !(submission->header->flags & I915_EXEC_NO_RELOC);
}

static int check_batch(Submission *submission) {
    const Binding *batch = &submission->request->bindings[submission->batch_index];
    uint64_t start = submission->header->batch_start_offset, size = batch->object->size;
    uint64_t length = submission->header->batch_len;
    if (submission->entries[submission->batch_index].flags & EXEC_OBJECT_WRITE)
        return mock_refuse(EINVAL, "a batch may not write to itself");
    if (start >= size || length > size - start)
        return mock_refuse(EINVAL, "a batch is outside its object");
    submission->request->batch_address = batch->address + start;
    if (!mock_device()->target->has_command_parser || length == 0)
        return 0;
    return parser_check((const uint32_t *)(batch->object->memory + start), length / 4);
}

static int prepare(Submission *submission) {
    Request *request = submission->request;
    int error = 0;
    for (uint32_t i = 0; !error && i < submission->header->buffer_count; i++)
        error = add_binding(submission, &submission->entries[i]);
    if (!error)
        error = placement_assign(request, submission->entries, submission->batch_index);
    if (!error && needs_relocation(submission))
        error = relocate_all(submission);
    if (error)
        return error;
    for (uint32_t i = 0; i < request->count; i++)
        object_flush(request->bindings[i].object);
    return check_batch(submission);
}

int ioctl_execbuffer(Client *client, void *argument) {
    const struct drm_i915_gem_execbuffer2 *header = argument;
    Context *context;
    int error = check_header(header);
    if (!error)
        error = fences_check(client, header);
    if (!error)
        error = context_find(client, i915_execbuffer2_get_context_id(*header), &context);
    if (error)
        return error;
    if ((header->flags & I915_EXEC_RING_MASK) >
        (context->engines ? context->engines - 1 : I915_EXEC_RENDER))
        return mock_refuse(EINVAL, "there is only the render engine");
    if (context->banned)
        return mock_refuse(EIO, "the context is banned for hanging");

    Request *request = calloc(1, sizeof *request + header->buffer_count * sizeof(Binding));
    if (!request)
        return -ENOMEM;
    request->context = context;
    context->references++;
    Submission submission = {client, header, (void *)(uintptr_t)header->buffers_ptr,
                             header->flags & I915_EXEC_BATCH_FIRST ? 0 : header->buffer_count - 1,
                             request};
    error = prepare(&submission);
    if (error) {
        request_free(request);
        return error;
    }
    for (uint32_t i = 0; i < request->count; i++)
        submission.entries[i].offset = placement_canonical(request->bindings[i].address);
    Serial serial;
    error = ring_submit(request, &serial);
    if (!error)
        fences_attach(client, header, serial);
    return error;
}
