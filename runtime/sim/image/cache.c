/* Keeps decoded state for the threads of a dispatch, and tracks what the sampler would see stale.
 */
#include "runtime/sim/image/cache.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

enum { BINDINGS = 256 };
/* A binding has a bit for each SimImageUse that it has been checked for, and this one. */
enum { READY_AS_BUFFER = 1 << SIM_IMAGE_USES };
enum { WRITING_USES = 1 << SIM_IMAGE_WRITE | 1 << SIM_IMAGE_WRITE_BYTES };

typedef struct Binding {
    atomic_uint ready;
    SimSpan buffer;
    SimImage image;
} Binding;

struct SimStateCache {
    pthread_mutex_t filling;
    unsigned bindings_used;
    Binding bindings[BINDINGS];
    atomic_uint samplers_ready;
    SimSampler samplers[GEN_MAX_SAMPLERS];

    /* The images written since textures were last invalidated: the latest, if there are more. */
    SimSpan written[BINDINGS];
    size_t writes;
};

SimStateCache *sim_cache_create(void) {
    SimStateCache *cache = calloc(1, sizeof *cache);
    if (cache)
        pthread_mutex_init(&cache->filling, NULL);
    return cache;
}

void sim_cache_destroy(SimStateCache *cache) {
    pthread_mutex_destroy(&cache->filling);
    free(cache);
}

static bool is_stale(const SimStateCache *cache, const SimSpan *span) {
    for (size_t i = 0; i < cache->writes && i < BINDINGS; i++) {
        const SimSpan *written = &cache->written[i];
        if (span->address < written->address + written->size &&
            written->address < span->address + span->size)
            return true;
    }
    return false;
}

static bool check_use(const SimStateCache *cache, const SimImage *image, SimImageUse use,
                      SimFault *fault) {
    if (use == SIM_IMAGE_SAMPLE)
        return !is_stale(cache, &image->span) ||
               sim_fail(fault, "an earlier walker wrote it, and no PIPE_CONTROL has flushed that "
                               "and invalidated textures");
    const SimFormat *format = &image->format;
    if (image->has_levels)
        return sim_fail(fault, "mipmaps are not simulated");
    if (image->span.address % format->pixel_bytes || image->pixel_pitch % format->pixel_bytes ||
        (image->dimensions > 1 && image->row_pitch % format->pixel_bytes))
        return sim_fail(fault, "a typed message needs a base and a pitch of whole pixels");
    if (WRITING_USES >> use & 1 && image->span.read_only)
        return sim_fail(fault, "it is in read-only memory");
    if (use == SIM_IMAGE_READ_BYTES || use == SIM_IMAGE_WRITE_BYTES)
        return true;
    bool converts = use == SIM_IMAGE_WRITE
                        ? format->info->writable
                        : format->is_integer || format->info->kind == GEN_FORMAT_KIND_FLOAT;
    return converts || sim_fail(fault, "this typed message cannot convert %s", format->info->name);
}

static bool fill(const SimState *state, unsigned index, unsigned wanted, SimFault *fault) {
    Binding *binding = &state->cache->bindings[index];
    if (wanted == READY_AS_BUFFER)
        return sim_surface_read_buffer(state, index, &binding->buffer, fault);
    bool has_image = binding->ready & (READY_AS_BUFFER - 1);
    if (!has_image && !sim_surface_read_image(state, index, &binding->image, fault))
        return false;
    SimImageUse use = __builtin_ctz(wanted);
    const SimSpan *mapping = sim_memory_find(&state->memory, binding->image.span.address);
    if (mapping)
        sim_span_note(mapping, wanted & WRITING_USES);
    return check_use(state->cache, &binding->image, use, fault);
}

static const Binding *find_binding(const SimState *state, unsigned index, unsigned wanted,
                                   SimFault *fault) {
    SimStateCache *cache = state->cache;
    Binding *binding = &cache->bindings[index];
    if (binding->ready & wanted)
        return binding;
    pthread_mutex_lock(&cache->filling);
    bool filled = (binding->ready & wanted) || fill(state, index, wanted, fault);
    if (filled)
        binding->ready |= wanted;
    if (index >= cache->bindings_used)
        cache->bindings_used = index + 1;
    pthread_mutex_unlock(&cache->filling);
    if (filled)
        return binding;
    SimFault cause = *fault;
    sim_fail(fault, "surface %u: %s", index, cause.text);
    return NULL;
}

bool sim_state_find_buffer(const SimState *state, unsigned index, SimSpan *span, SimFault *fault) {
    const Binding *binding = find_binding(state, index, READY_AS_BUFFER, fault);
    if (binding)
        *span = binding->buffer;
    return binding != NULL;
}

const SimImage *sim_cache_image(const SimState *state, unsigned index, SimImageUse use,
                                SimFault *fault) {
    const Binding *binding = find_binding(state, index, 1u << use, fault);
    return binding ? &binding->image : NULL;
}

const SimSampler *sim_cache_sampler(const SimState *state, unsigned index, SimFault *fault) {
    SimStateCache *cache = state->cache;
    SimSampler *sampler = &cache->samplers[index];
    if (cache->samplers_ready >> index & 1)
        return sampler;
    pthread_mutex_lock(&cache->filling);
    bool filled = (cache->samplers_ready >> index & 1) ||
                  sim_sampler_read(state, state->samplers, index, sampler, fault);
    if (filled)
        cache->samplers_ready |= 1u << index;
    pthread_mutex_unlock(&cache->filling);
    return filled ? sampler : NULL;
}

void sim_cache_end_dispatch(SimStateCache *cache) {
    for (unsigned index = 0; index < cache->bindings_used; index++) {
        Binding *binding = &cache->bindings[index];
        if (atomic_exchange(&binding->ready, 0) & WRITING_USES)
            cache->written[cache->writes++ % BINDINGS] = binding->image.span;
    }
    cache->bindings_used = 0;
    cache->samplers_ready = 0;
}

void sim_cache_invalidate_textures(SimStateCache *cache) {
    cache->writes = 0;
}
