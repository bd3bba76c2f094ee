/* Finds when a walker must not trust the texture cache, which sees no writes. */
#include "runtime/gpgpu/batch.h"

static bool is_sampled(const LaunchArgument *argument) {
    return argument->surface && (argument->access == GPU_READ || argument->is_also_read);
}

bool textures_are_read(const Launch *launch) {
    for (uint32_t i = 0; i < launch->kernel->description->argument_count; i++)
        if (is_sampled(&launch->arguments[i]))
            return true;
    return false;
}

/* The cache also mistakes the same memory in another format for what it holds: Intel's driver calls
 * that waSamplerCacheFlushBetweenRedescribedSurfaceReads. */
static bool spoils(const Launch *earlier, const LaunchArgument *sampled) {
    if (sampled->buffer->is_shared && earlier->reachable_count > 0)
        return true;
    for (uint32_t i = 0; i < earlier->kernel->description->argument_count; i++) {
        const LaunchArgument *other = &earlier->arguments[i];
        if (other->buffer == sampled->buffer &&
            (other->access == GPU_WRITE ||
             (is_sampled(other) && other->surface->format != sampled->surface->format)))
            return true;
    }
    return false;
}

bool textures_are_stale(const Batch *batch) {
    for (uint32_t i = 0; i < batch->kernel->argument_count; i++) {
        const LaunchArgument *argument = &batch->launch->arguments[i];
        for (unsigned j = batch->pipeline.textures_since;
             is_sampled(argument) && j < batch->walker_count; j++)
            if (spoils(batch->launches[j], argument))
                return true;
    }
    return false;
}
