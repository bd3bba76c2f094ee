/* Plans a copy or a fill as launches of the driver's own kernels. */
#ifndef RUNTIME_API_BLIT_H
#define RUNTIME_API_BLIT_H

#include "runtime/api/kernels/box.h"
#include "runtime/api/view.h"

/* The box is cut into a left edge, a wide middle and a right edge. */
enum { BLIT_STRIPS = 3, BLIT_ARGUMENTS = 4 };

/* What one launch points to. */
typedef struct BlitStrip {
    BlitBox box;
    Surface to, from;
    uint8_t pixel[BLIT_WIDEST_PIECE];
    LaunchArgument arguments[BLIT_ARGUMENTS];
} BlitStrip;

/* Starts as all zeros, and must not move once it is planned. It keeps no buffer alive. */
typedef struct Blit {
    uint32_t count;
    Launch launches[BLIT_STRIPS];
    BlitStrip strips[BLIT_STRIPS];
    uint8_t pattern[BLIT_PATTERN_SIZE];
} Blit;

/* Both give false if there is no memory for the kernel. */
bool blit_copy(Blit *blit, cl_device_id device, View to, View from, const size_t extent[3]);
/* Whether the application may fill `size` bytes from `start` with this. */
bool blit_takes_pattern(const void *pattern, size_t pattern_size, size_t start, size_t size);
/* The pattern's size divides BLIT_PATTERN_SIZE, and in an image is that of a pixel. */
bool blit_fill(Blit *blit, cl_device_id device, View to, const size_t extent[3],
               const void *pattern, size_t pattern_size);

#endif
