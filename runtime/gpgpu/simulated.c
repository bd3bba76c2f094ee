/* The GPU's operations over the simulator. A batch sees only the buffers that it names, spread far
 * apart, so that a stray access is a fault and never reaches other data. */
#include "runtime/gpgpu/operations.h"
#include "runtime/sim/sim.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct SimulatedGpu {
    Gpu gpu;
    Sim *sim;
    bool has_exact_bounds;
} SimulatedGpu;

typedef struct SimulatedBuffer {
    GpuBuffer buffer;
    uint8_t *bytes;
    char *fault; /* of the last batch that lay in it */
} SimulatedBuffer;

static uint8_t *bytes_of(const GpuBuffer *buffer) {
    return ((const SimulatedBuffer *)buffer)->bytes;
}

/* Memory */

static GpuBuffer *wrap(Gpu *gpu, void *pages, size_t size) {
    SimulatedBuffer *buffer = malloc(sizeof *buffer);
    if (buffer)
        *buffer = (SimulatedBuffer){{gpu, .size = size}, .bytes = pages};
    return (GpuBuffer *)buffer;
}

/* The pages follow the description in one allocation, which calloc leaves untouched if large. */
static GpuBuffer *allocate(Gpu *gpu, size_t size) {
    SimulatedBuffer *buffer =
        calloc(1, sizeof *buffer + GPU_PAGE_SIZE + round_up(size, GPU_PAGE_SIZE));
    if (buffer) {
        uint8_t *after = (uint8_t *)(buffer + 1);
        *buffer = (SimulatedBuffer){{gpu, .size = size},
                                    .bytes = after + -(uintptr_t)after % GPU_PAGE_SIZE};
    }
    return (GpuBuffer *)buffer;
}

static GpuBuffer *import(Gpu *gpu, int descriptor, GpuError *error) {
    struct stat status;
    off_t size = fstat(descriptor, &status) == 0 ? lseek(descriptor, 0, SEEK_END) : -1;
    void *pages =
        size < 0 ? MAP_FAILED : mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED, descriptor, 0);
    GpuBuffer *buffer = pages == MAP_FAILED ? NULL : wrap(gpu, pages, size);
    if (buffer) {
        buffer->identity[0] = status.st_dev;
        buffer->identity[1] = status.st_ino;
        return buffer;
    }
    gpu_fail(error, "cannot import the dma-buf: %m");
    if (pages != MAP_FAILED)
        munmap(pages, size);
    return NULL;
}

static void destroy(GpuBuffer *buffer) {
    if (buffer->kind == GPU_BUFFER_IMPORTED)
        munmap(bytes_of(buffer), buffer->size);
    free(((SimulatedBuffer *)buffer)->fault);
    free(buffer);
}

static bool read_range(GpuBuffer *buffer, size_t offset, size_t size, void *to, GpuError *error) {
    (void)error;
    memmove(to, bytes_of(buffer) + offset, size);
    return true;
}

static bool write_range(GpuBuffer *buffer, size_t offset, size_t size, const void *from,
                        GpuError *error) {
    (void)error;
    memmove(bytes_of(buffer) + offset, from, size);
    return true;
}

static uint8_t *map(GpuBuffer *buffer, GpuError *error) {
    (void)error;
    return bytes_of(buffer);
}

static void unmap(GpuBuffer *buffer) {
    (void)buffer;
}

/* A batch has ended when `execute` returns, so there is never one to wait for. */
static bool acquire(GpuBuffer *buffer, GpuAccess access, GpuError *error) {
    (void)buffer, (void)access, (void)error;
    return true;
}

/* Batches */

static uint64_t footprint(const GpuUse *use) {
    return round_up(use->buffer->size, GPU_PAGE_SIZE);
}

typedef struct Span {
    uint64_t start, end;
} Span;

static int compare_starts(const void *left, const void *right) {
    uint64_t first = ((const Span *)left)->start, second = ((const Span *)right)->start;
    return (first > second) - (first < second);
}

/* The widest stretch of addresses without a pinned buffer. */
static Span find_room(const GpuBatch *batch, uint64_t space) {
    Span *pins = calloc(batch->use_count + 1, sizeof *pins), room = {0};
    if (!pins)
        return room;
    size_t count = 0;
    for (const GpuUse *use = batch->uses; use < batch->uses + batch->use_count; use++)
        if (use->is_pinned)
            pins[count++] = (Span){use->buffer->address, use->buffer->address + footprint(use)};
    pins[count++] = (Span){space, space};
    qsort(pins, count, sizeof *pins, compare_starts);
    for (size_t i = 0; i < count; i++) {
        uint64_t start = i > 0 ? pins[i - 1].end : 0;
        if (pins[i].start > start + (room.end - room.start))
            room = (Span){start, pins[i].start};
    }
    free(pins);
    return room;
}

/* Spreads the buffers that may move over that. An odd number of pages between them keeps a round
 * overrun from landing in the next one. */
static bool place(const GpuBatch *batch, uint64_t space) {
    Span room = find_room(batch, space);
    uint64_t floor = room.start, used = 0, gaps = 1;
    for (const GpuUse *use = batch->uses; use < batch->uses + batch->use_count; use++) {
        used += use->is_pinned ? 0 : footprint(use);
        gaps += !use->is_pinned;
    }
    if (floor + used + 2 * gaps * GPU_PAGE_SIZE > room.end)
        return false;
    uint64_t gap = ((room.end - floor - used) / GPU_PAGE_SIZE * 7 / 8 / gaps | 1) * GPU_PAGE_SIZE;
    for (const GpuUse *use = batch->uses; use < batch->uses + batch->use_count; use++) {
        if (!use->is_pinned) {
            use->buffer->address = floor + gap;
            floor += gap + footprint(use);
        }
    }
    return true;
}

static void relocate(const GpuBatch *batch, const GenTarget *target) {
    for (uint32_t i = 0; i < batch->relocation_count; i++) {
        const GpuRelocation *relocation = &batch->relocations[i];
        uint64_t address = batch->uses[relocation->use].buffer->address + relocation->delta;
        memcpy(bytes_of(batch->uses[0].buffer) + relocation->offset, &address,
               target->has_wide_relocations ? 8 : 4);
    }
}

/* Real programs write a little past a buffer's end, which on hardware is harmless within the page.
 * So only on request does a buffer end with its last byte. */
static bool run(SimulatedGpu *gpu, const GpuBatch *batch, SimFault *fault) {
    for (const GpuUse *use = batch->uses; use < batch->uses + batch->use_count; use++) {
        const GpuBuffer *buffer = use->buffer;
        if (!sim_map(gpu->sim, buffer->address, bytes_of(buffer),
                     gpu->has_exact_bounds ? buffer->size : footprint(use),
                     use->is_written ? SIM_READ_WRITE : SIM_READ_ONLY, fault))
            return false;
    }
    return sim_execute(gpu->sim, batch->uses[0].buffer->address, SIM_BATCH_FLUSHES, fault);
}

/* As under i915, a fault shows in the batch's report, which tells whose it is. */
static bool execute(const GpuBatch *batch, GpuError *error) {
    SimulatedBuffer *own = (SimulatedBuffer *)batch->uses[0].buffer;
    SimulatedGpu *gpu = (SimulatedGpu *)own->buffer.gpu;
    const GenTarget *target = gpu->gpu.device->target;
    if (!place(batch, gpu_address_space(target)))
        return gpu_fail(error, "its buffers do not fit into the GPU's address space");
    relocate(batch, target);
    SimFault fault;
    free(own->fault);
    own->fault = run(gpu, batch, &fault) ? NULL : strdup(fault.text);
    sim_unmap(gpu->sim, 0, gpu_address_space(target));
    return true;
}

static bool wait_for(GpuBuffer *batch, bool *is_faulty, GpuError *error) {
    (void)error;
    *is_faulty = ((SimulatedBuffer *)batch)->fault;
    return true;
}

static void recover(GpuBuffer *batch, GpuError *error) {
    const char *fault = ((SimulatedBuffer *)batch)->fault;
    gpu_fail(error, "%s", fault ? fault : "its batch ended without a timestamp");
}

static void close_gpu(Gpu *gpu) {
    sim_destroy(((SimulatedGpu *)gpu)->sim);
    free(gpu);
}

Gpu *gpu_open_simulator(const char *part, GpuError *error) {
    static const GpuOperations operations = {allocate,   wrap,        wrap,    import,   destroy,
                                             read_range, write_range, map,     unmap,    acquire,
                                             execute,    wait_for,    recover, close_gpu};
    const GenDevice *device = gen_device_by_part(part);
    if (!device) {
        gpu_fail(error, "%s is neither the name nor the PCI id of a supported GPU", part);
        return NULL;
    }
    SimFault fault = {"out of memory"};
    SimulatedGpu *gpu = malloc(sizeof *gpu);
    Sim *sim = gpu ? sim_create(device, &fault) : NULL;
    if (!sim) {
        gpu_fail(error, "%s", fault.text);
        free(gpu);
        return NULL;
    }
    const char *bounds = getenv("CRULLER_SIM_BOUNDS");
    *gpu = (SimulatedGpu){.sim = sim, .has_exact_bounds = bounds && strcmp(bounds, "exact") == 0};
    sim_report_strays(sim);
    gpu_start(&gpu->gpu, &operations, device);
    gpu->gpu.is_simulated = true;
    return &gpu->gpu;
}

Gpu *gpu_open_twin(const Gpu *original, GpuError *error) {
    char pci_id[16];
    snprintf(pci_id, sizeof pci_id, "0x%04x", original->device->pci_id);
    return gpu_open_simulator(pci_id, error);
}
