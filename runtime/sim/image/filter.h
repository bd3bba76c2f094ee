/* Sampler state, and the filtering of an image at floating-point coordinates. */
#ifndef RUNTIME_SIM_IMAGE_FILTER_H
#define RUNTIME_SIM_IMAGE_FILTER_H

#include "runtime/sim/image/surface.h"

typedef struct SimSampler {
    bool linear, normalized;
    GenWrap wrap[3];
    bool rounds[3];
    uint32_t border[SIM_CHANNELS];
} SimSampler;

/* Reads an entry of the table of samplers at an offset in the dynamic state heap. */
bool sim_sampler_read(const SimState *state, uint32_t table, unsigned index, SimSampler *sampler,
                      SimFault *fault);
/* Checks that the sampler may be used with this image. */
bool sim_sampler_check(const GenTarget *target, const SimSampler *sampler, const SimImage *image,
                       SimFault *fault);

/* `coordinates` are u, v and r, of which an array's index is the one after the last dimension.
 * `offsets` move each lane by whole texels. */
void sim_sampler_filter(const SimSampler *sampler, const SimImage *image,
                        const SimChannel coordinates[3], const int32_t offsets[3], unsigned lanes,
                        uint32_t enabled, SimChannel components[SIM_CHANNELS]);

#endif
