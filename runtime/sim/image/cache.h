/* Surface and sampler state, decoded once for each dispatch, by whichever thread needs it first. */
#ifndef RUNTIME_SIM_IMAGE_CACHE_H
#define RUNTIME_SIM_IMAGE_CACHE_H

#include "runtime/sim/image/filter.h"

typedef enum {
    SIM_IMAGE_SAMPLE,
    SIM_IMAGE_READ,
    SIM_IMAGE_WRITE,
    SIM_IMAGE_READ_BYTES,
    SIM_IMAGE_WRITE_BYTES,
    SIM_IMAGE_USES
} SimImageUse;

SimStateCache *sim_cache_create(void);
void sim_cache_destroy(SimStateCache *cache);

/* These return NULL on a fault. */
const SimImage *sim_cache_image(const SimState *state, unsigned index, SimImageUse use,
                                SimFault *fault);
const SimSampler *sim_cache_sampler(const SimState *state, unsigned index, SimFault *fault);

/* Forgets the decoded state, and notes which images the sampler's cache may now hold stale. */
void sim_cache_end_dispatch(SimStateCache *cache);
void sim_cache_invalidate_textures(SimStateCache *cache);

#endif
