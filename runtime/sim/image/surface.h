/* Surfaces: from a binding table index to the place of each pixel. */
#ifndef RUNTIME_SIM_IMAGE_SURFACE_H
#define RUNTIME_SIM_IMAGE_SURFACE_H

#include "runtime/sim/image/format.h"
#include "runtime/sim/state.h"

/* A surface with a format. Every pixel within `size` lies within `span`. */
typedef struct SimImage {
    GenSurfaceType type;
    bool is_array;
    bool has_levels; /* more than the first, which alone is simulated */
    SimFormat format;
    SimSpan span;
    unsigned dimensions; /* not counting an array's index */
    uint32_t size[3];    /* the slices of an array count as its depth, also in one dimension */

    const GenTileInfo *tile; /* NULL if linear */
    uint32_t pixel_pitch, row_pitch;
    uint64_t first_column, first_row;
    uint32_t slice_columns, slice_rows;
} SimImage;

bool sim_surface_read_buffer(const SimState *state, unsigned index, SimSpan *span, SimFault *fault);
/* A null surface is an image with no pixels. */
bool sim_surface_read_image(const SimState *state, unsigned index, SimImage *image,
                            SimFault *fault);

/* Picks x, y and z from a message's u, v and r; one that is NULL or has no use is 0. */
void sim_image_axes(const SimImage *image, const int32_t *const parameters[3],
                    const int32_t *coordinates[3]);
/* Finds the pixel of each enabled lane. NULL stands for a lane that is not, or is outside. */
void sim_image_locate(const SimImage *image, const int32_t *const coordinates[3], unsigned lanes,
                      uint32_t enabled, uint8_t **pixels);

#endif
