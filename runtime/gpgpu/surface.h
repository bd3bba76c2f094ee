/* Images and samplers as the GPU knows them. */
#ifndef RUNTIME_GPGPU_SURFACE_H
#define RUNTIME_GPGPU_SURFACE_H

#include "runtime/gpgpu/stream.h"

/* A 1D image is a plane of one row, because the sampler takes unnormalized coordinates only on 2D
 * surfaces. */
typedef enum { SURFACE_PLANE, SURFACE_ARRAY, SURFACE_VOLUME, SURFACE_BUFFER } SurfaceShape;

typedef struct Surface {
    SurfaceShape shape;
    GenFormat format;
    GpuTiling tiling;
    uint32_t channel_order, channel_type; /* the format in OpenCL's numbers */
    uint32_t size[3];                     /* pixels, rows, slices */
    size_t row_pitch, slice_pitch;        /* in bytes */
} Surface;

size_t surface_pixel_size(const Surface *surface);
bool surface_has_slices(const Surface *surface);
size_t surface_size_limit(SurfaceShape shape, unsigned axis);
/* Chooses the tiling and the pitches, and returns the bytes to allocate. */
size_t surface_lay_out(const GenTarget *target, Surface *surface);
/* Completes a layout that another has chosen, where a pitch of 0 stands for the smallest. False
 * unless the GPU can use it at `offset` in memory of `size` bytes. */
bool surface_adopt(const GenTarget *target, Surface *surface, size_t offset, size_t size);
/* The same bytes as a 2D array of unsigned integers. A pixel has 1, 2, 4, 8 or 16 bytes. */
Surface surface_as_integers(const Surface *surface, size_t pixel_size);

/* Appends the state of a surface that lies at `offset` in `buffer`, and returns where. */
uint32_t surface_put(Stream *state, const Surface *surface, GpuBuffer *buffer, uint32_t offset,
                     GpuAccess access);
/* Block messages need a surface to begin on an oword. */
enum { SURFACE_BYTES_ALIGNMENT = 16 };
/* Appends the state of a buffer's bytes from `start`, a multiple of that, to `end`. Without a
 * buffer, nothing can be reached. */
uint32_t surface_put_bytes(Stream *state, GpuBuffer *buffer, uint32_t start, uint32_t end,
                           GpuAccess access);
/* Appends the state of a buffer whose offsets are GPU addresses, and returns where. */
uint32_t surface_put_flat(Stream *state);
/* Appends a table of samplers, each given by its SAMPLER_ bits, and returns where. */
uint32_t surface_put_samplers(Stream *state, const uint32_t *samplers, unsigned count);

#endif
