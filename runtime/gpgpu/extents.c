/* Compares the memory of a launch's arguments. A kernel may have hundreds, so they are sorted. */
#include "runtime/gpgpu/launch.h"

#include <stdlib.h>

static int compare(const void *left, const void *right) {
    const LaunchArgument *first = *(const LaunchArgument *const *)left;
    const LaunchArgument *second = *(const LaunchArgument *const *)right;
    if (first->buffer != second->buffer)
        return (uintptr_t)first->buffer < (uintptr_t)second->buffer ? -1 : 1;
    return (first->start > second->start) - (first->start < second->start);
}

Extents extents_sort(const Launch *launch, const LaunchArgument **room) {
    Extents extents = {room};
    for (uint32_t i = 0; i < launch->kernel->description->argument_count; i++)
        if (launch->arguments[i].buffer)
            room[extents.count++] = &launch->arguments[i];
    qsort((void *)room, extents.count, sizeof *room, compare);
    return extents;
}

static bool begins_buffer(Extents extents, uint32_t index) {
    return index == 0 || extents.items[index]->buffer != extents.items[index - 1]->buffer;
}

uint64_t extents_footprint(Extents extents) {
    uint64_t size = 0;
    for (uint32_t i = 0; i < extents.count; i++)
        if (begins_buffer(extents, i))
            size += round_up(extents.items[i]->buffer->size, GPU_PAGE_SIZE);
    return size;
}

bool extents_overlap(Extents extents, const Launch *launch) {
    const KernelArgument *parameters = launch->kernel->description->arguments;
    uint32_t reached = 0, written = 0; /* how far the earlier pointers into this buffer go */
    for (uint32_t i = 0; i < extents.count; i++) {
        const LaunchArgument *argument = extents.items[i];
        const KernelArgument *parameter = &parameters[argument - launch->arguments];
        if (begins_buffer(extents, i))
            reached = written = 0;
        if (!kernel_takes_buffer(parameter))
            continue;
        bool is_written = parameter->kind == ARGUMENT_GLOBAL && !parameter->is_only_read;
        if (argument->start < (is_written ? reached : written))
            return true;
        reached = argument->end > reached ? argument->end : reached;
        written = is_written ? argument->end : written;
    }
    return false;
}
