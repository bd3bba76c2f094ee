/* Converts between pixels in memory and the four 32-bit channels that a thread sees. */
#ifndef RUNTIME_SIM_IMAGE_FORMAT_H
#define RUNTIME_SIM_IMAGE_FORMAT_H

#include "generated/layouts.h"

enum { SIM_CHANNELS = 4, SIM_IMAGE_LANES = 16 };
/* What a channel reads, other than a component of the pixel. */
enum { SIM_SOURCE_ZERO = SIM_CHANNELS, SIM_SOURCE_ONE };

typedef struct SimFormat {
    const GenFormatInfo *info;
    unsigned components, pixel_bytes;
    bool is_integer;
    uint8_t source[SIM_CHANNELS]; /* of red, green, blue and alpha */
    uint8_t color[SIM_CHANNELS];  /* which of those each component is, before any selection */
} SimFormat;

typedef uint32_t SimQuad __attribute__((vector_size(4 * sizeof(uint32_t))));

/* One channel or component, for each lane of a message. */
typedef union SimChannel {
    uint32_t bits[SIM_IMAGE_LANES];
    int32_t integers[SIM_IMAGE_LANES];
    float floats[SIM_IMAGE_LANES];
    SimQuad quads[SIM_IMAGE_LANES / 4];
} SimChannel;

void sim_format_init(SimFormat *format, GenFormat id);
/* Reroutes the channels, as the channel selects of surface state say. */
void sim_format_select(SimFormat *format, const uint32_t selects[SIM_CHANNELS]);

/* Reads the components of each lane's pixel. A NULL pixel reads as zeros. */
void sim_format_read(const SimFormat *format, uint8_t *const *pixels, unsigned lanes,
                     SimChannel components[SIM_CHANNELS]);
/* Gives a channel of those components to the enabled lanes of a response. */
void sim_format_return(const SimFormat *format, const SimChannel components[SIM_CHANNELS],
                       unsigned channel, unsigned lanes, uint32_t enabled, uint32_t *response);
/* Writes each pixel that is not NULL. */
void sim_format_write(const SimFormat *format, const uint32_t *const components[SIM_CHANNELS],
                      unsigned lanes, uint8_t *const *pixels);

#endif
