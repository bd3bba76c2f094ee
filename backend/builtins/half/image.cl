/* Texels as halves. The messages carry floats. */
#include "backend/builtins/builtins.h"

#define READ(Image, At)                                               \
    BUILTIN half4 read_imageh(Image image, At at) {                   \
        return __builtin_convertvector(read_imagef(image, at), half4); \
    }
#define WRITE(Image, At)                                                \
    BUILTIN void write_imageh(Image image, At at, half4 texel) {        \
        write_imagef(image, at, __builtin_convertvector(texel, float4)); \
    }
#define SAMPLE(Image, At)                                                           \
    BUILTIN half4 read_imageh(read_only Image image, sampler_t sampler, At at) {    \
        return __builtin_convertvector(read_imagef(image, sampler, at), half4);     \
    }
#define WITHOUT_SAMPLER(Image, At)                        \
    READ(read_only Image, At) WRITE(write_only Image, At) \
    READ(read_write Image, At) WRITE(read_write Image, At)
#define ACCESSES(Image, N) WITHOUT_SAMPLER(Image, int##N) SAMPLE(Image, int##N) SAMPLE(Image, float##N)

WITHOUT_SAMPLER(image1d_buffer_t, int)
ACCESSES(image1d_t, )
ACCESSES(image1d_array_t, 2)
ACCESSES(image2d_t, 2)
ACCESSES(image2d_array_t, 4)
ACCESSES(image3d_t, 4)
