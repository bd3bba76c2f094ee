/* The life of buffers and of their mappings, which is the same on every GPU. */
#include "runtime/gpgpu/operations.h"

#include <string.h>

/* Mapping anew faults in every page again, but Linux allows a process only 65,530 mappings. */
enum { IDLE_MAPPING_LIMIT = 1024 };

static GpuBuffer *adopt(Gpu *gpu, GpuBuffer *buffer, GpuBufferKind kind) {
    if (buffer) {
        buffer->gpu = gpu;
        buffer->kind = kind;
        buffer->references = 1;
    }
    return buffer;
}

GpuBuffer *gpu_allocate(Gpu *gpu, size_t size) {
    return adopt(gpu, gpu->operations->allocate(gpu, size), GPU_BUFFER_OWN);
}

GpuBuffer *gpu_allocate_padded(Gpu *gpu, size_t size) {
    size_t whole = round_up(size + GPU_PADDING, sizeof(uint32_t));
    GpuBuffer *buffer = gpu_allocate(gpu, whole);
    if (buffer) {
        buffer->size = size;
        buffer->padding = GPU_PADDING;
    }
    return buffer;
}

static GpuBuffer *keep_if(bool is_usable, GpuBuffer *buffer) {
    if (is_usable)
        return buffer;
    gpu_release(buffer);
    return NULL;
}

GpuBuffer *gpu_allocate_coherent(Gpu *gpu, size_t size) {
    GpuBuffer *buffer = adopt(gpu, gpu->operations->allocate(gpu, size), GPU_BUFFER_COHERENT);
    GpuError error;
    return keep_if(buffer && gpu_map(buffer, &error) && gpu_acquire(buffer, GPU_WRITE, &error),
                   buffer);
}

/* Without a shared cache the GPU would snoop every access, which is slower than a copy. Acquiring
 * shows whether the kernel can use these pages. */
GpuBuffer *gpu_wrap(Gpu *gpu, void *pages, size_t size) {
    GpuBuffer *buffer =
        gpu->device->target->has_llc ? gpu->operations->wrap(gpu, pages, size) : NULL;
    if (!adopt(gpu, buffer, GPU_BUFFER_WRAPPED))
        return NULL;
    buffer->pages = pages;
    buffer->map_count = 1;
    GpuError error;
    return keep_if(gpu_acquire(buffer, GPU_WRITE, &error), buffer);
}

/* Without a shared cache either the GPU snoops the CPU's, or the CPU goes past its own. */
GpuBuffer *gpu_share(Gpu *gpu, size_t size, bool is_for_cpu, GpuError *error) {
    uint8_t *pages = shared_pages_take(gpu, size);
    if (!pages) {
        gpu_fail(error, "there is no room for them in the low 4 GiB of the process");
        return NULL;
    }
    size_t whole = round_up(size, GPU_PAGE_SIZE);
    GpuBuffer *buffer =
        is_for_cpu || gpu->device->target->has_llc
            ? adopt(gpu, gpu->operations->wrap(gpu, pages, whole), GPU_BUFFER_WRAPPED)
            : adopt(gpu, gpu->operations->allocate_at(gpu, pages, whole), GPU_BUFFER_COHERENT);
    if (!buffer) {
        gpu_fail(error, "the GPU cannot use them: %m");
        shared_pages_return(gpu, pages, size);
        return NULL;
    }
    buffer->size = size;
    buffer->padding = whole - size < GPU_PADDING ? whole - size : GPU_PADDING;
    buffer->is_shared = true;
    buffer->address = (uintptr_t)pages;
    buffer->pages = pages;
    buffer->map_count = 1;
    return keep_if(gpu_acquire(buffer, GPU_WRITE, error), buffer);
}

GpuBuffer *gpu_import(Gpu *gpu, int descriptor, GpuError *error) {
    GpuBuffer *fresh = gpu->operations->import(gpu, descriptor, error), *known;
    if (!adopt(gpu, fresh, GPU_BUFFER_IMPORTED))
        return NULL;
    pthread_mutex_lock(&gpu->lock);
    LIST_FOREACH(known, &gpu->imports, import_link) {
        if (memcmp(known->identity, fresh->identity, sizeof known->identity) == 0)
            break;
    }
    if (known)
        known->references++;
    else
        LIST_INSERT_HEAD(&gpu->imports, fresh, import_link);
    pthread_mutex_unlock(&gpu->lock);
    if (!known)
        return fresh;
    gpu->operations->destroy(fresh);
    return known;
}

GpuBuffer *gpu_hold(GpuBuffer *buffer) {
    pthread_mutex_lock(&buffer->gpu->lock);
    buffer->references++;
    pthread_mutex_unlock(&buffer->gpu->lock);
    return buffer;
}

static void remove_if_idle(GpuBuffer *buffer) {
    if (buffer->pages && buffer->map_count == 0) {
        TAILQ_REMOVE(&buffer->gpu->idle_mappings, buffer, idle_link);
        buffer->gpu->idle_mapping_count--;
    }
}

static void destroy(GpuBuffer *buffer) {
    Gpu *gpu = buffer->gpu;
    uint8_t *shared = buffer->is_shared ? buffer->pages : NULL;
    size_t size = buffer->size;
    if (buffer->pages && buffer->kind != GPU_BUFFER_WRAPPED && !shared)
        gpu->operations->unmap(buffer);
    gpu->operations->destroy(buffer);
    if (shared)
        shared_pages_return(gpu, shared, size);
}

void gpu_release(GpuBuffer *buffer) {
    if (!buffer)
        return;
    Gpu *gpu = buffer->gpu;
    pthread_mutex_lock(&gpu->lock);
    bool is_last = --buffer->references == 0;
    if (is_last)
        remove_if_idle(buffer);
    if (is_last && buffer->kind == GPU_BUFFER_IMPORTED)
        LIST_REMOVE(buffer, import_link);
    pthread_mutex_unlock(&gpu->lock);
    if (is_last)
        destroy(buffer);
}

bool gpu_read(GpuBuffer *buffer, size_t offset, size_t size, void *to, GpuError *error) {
    if (buffer->kind != GPU_BUFFER_WRAPPED)
        return size == 0 || buffer->gpu->operations->read(buffer, offset, size, to, error);
    if (!gpu_acquire(buffer, GPU_READ, error))
        return false;
    if (to != buffer->pages + offset)
        memmove(to, buffer->pages + offset, size);
    return true;
}

bool gpu_write(GpuBuffer *buffer, size_t offset, size_t size, const void *from, GpuError *error) {
    if (buffer->kind != GPU_BUFFER_WRAPPED)
        return size == 0 || buffer->gpu->operations->write(buffer, offset, size, from, error);
    if (!gpu_acquire(buffer, GPU_WRITE, error))
        return false;
    if (from != buffer->pages + offset)
        memmove(buffer->pages + offset, from, size);
    return true;
}

uint8_t *gpu_map(GpuBuffer *buffer, GpuError *error) {
    Gpu *gpu = buffer->gpu;
    pthread_mutex_lock(&gpu->lock);
    remove_if_idle(buffer);
    if (!buffer->pages)
        buffer->pages = gpu->operations->map(buffer, error);
    uint8_t *pages = buffer->pages;
    buffer->map_count += pages != NULL;
    pthread_mutex_unlock(&gpu->lock);
    return pages;
}

void gpu_unmap(GpuBuffer *buffer) {
    Gpu *gpu = buffer->gpu;
    pthread_mutex_lock(&gpu->lock);
    if (--buffer->map_count == 0) {
        TAILQ_INSERT_TAIL(&gpu->idle_mappings, buffer, idle_link);
        gpu->idle_mapping_count++;
    }
    if (gpu->idle_mapping_count > IDLE_MAPPING_LIMIT) {
        GpuBuffer *oldest = TAILQ_FIRST(&gpu->idle_mappings);
        remove_if_idle(oldest);
        gpu->operations->unmap(oldest);
        oldest->pages = NULL;
    }
    pthread_mutex_unlock(&gpu->lock);
}

bool gpu_acquire(GpuBuffer *buffer, GpuAccess access, GpuError *error) {
    return buffer->gpu->operations->acquire(buffer, access, error);
}
