/* Image functions. A sample leaves addressing to the sampler; a load fetches a texel by its index.
 * Integer formats are always loaded, because on Gen7 a sample gives them the wrong border. */
#include "backend/builtins/builtins.h"

PURE uint4 __cruller_image_sample(uint slot, uint sampler, float u, float v, float r);
PURE uint4 __cruller_image_load(uint slot, int u, int v, int r);
__attribute__((pure)) uint4 __cruller_read_write_image_load(uint slot, int u, int v, int r);
void __cruller_image_write(uint slot, uint4 texel, int u, int v, int r);

/* frontend/resources.c answers these. */
#define RESOURCE(Type)                                \
    PURE BUILTIN uint __resource_slot(Type resource); \
    PURE BUILTIN uint __resource_property(Type resource, uint payload_kind);
#define SLOT __resource_slot
#define PROPERTY(image, name) ((int)__resource_property(image, PAYLOAD_IMAGE_##name))
#define SAMPLER_BITS(sampler) __resource_property(sampler, PAYLOAD_ARGUMENT)

RESOURCE(sampler_t)
PURE BUILTIN uint __resource_is_literal(sampler_t sampler);

/* Stands for a coordinate that the image does not have; the message leaves it out. */
#define NONE                                           \
    ({                                                 \
        int2 pair = 0;                                 \
        __builtin_shufflevector(pair, pair, -1, -1).x; \
    })

/* Queries */

#define QUERY(Image, Result, name, value) \
    BUILTIN Result name(Image image) {    \
        return value;                     \
    }
#define QUERIES_1D(Image)                                                         \
    RESOURCE(Image)                                                               \
    QUERY(Image, int, get_image_width, PROPERTY(image, WIDTH))                    \
    QUERY(Image, int, get_image_channel_data_type, PROPERTY(image, CHANNEL_TYPE)) \
    QUERY(Image, int, get_image_channel_order, PROPERTY(image, CHANNEL_ORDER))
#define QUERIES_2D(Image) \
    QUERIES_1D(Image) QUERY(Image, int, get_image_height, PROPERTY(image, HEIGHT))
#define QUERY_DIM_2D(Image) \
    QUERY(Image, int2, get_image_dim, (int2)(PROPERTY(image, WIDTH), PROPERTY(image, HEIGHT)))
#define QUERY_ARRAY(Image) QUERY(Image, size_t, get_image_array_size, PROPERTY(image, ARRAY_SIZE))
#define QUERIES_PLANE(Image) QUERIES_2D(Image) QUERY_DIM_2D(Image)
#define QUERIES_PLANES(Image) QUERIES_PLANE(Image) QUERY_ARRAY(Image)
#define QUERIES(access)                                                   \
    QUERIES_1D(access image1d_t)                                          \
    QUERIES_1D(access image1d_buffer_t)                                   \
    QUERIES_1D(access image1d_array_t)                                    \
    QUERY_ARRAY(access image1d_array_t)                                   \
    QUERIES_PLANE(access image2d_t)                                       \
    QUERIES_PLANE(access image2d_depth_t)                                 \
    QUERIES_PLANES(access image2d_array_t)                                \
    QUERIES_PLANES(access image2d_array_depth_t)                          \
    QUERIES_2D(access image3d_t)                                          \
    QUERY(access image3d_t, int, get_image_depth, PROPERTY(image, DEPTH)) \
    QUERY(access image3d_t, int4, get_image_dim,                          \
          (int4)(PROPERTY(image, WIDTH), PROPERTY(image, HEIGHT), PROPERTY(image, DEPTH), 0))

QUERIES(read_only)
QUERIES(write_only)
QUERIES(read_write)

/* Coordinates. Each kind of image lists its three through `axis`, `row` and `layer`. A 1D image is
 * a 2D surface of one row; a sample takes the middle of that, as an index it rounds down to 0, and
 * a write need not name it. */

#define ONLY_ROW (1.0f / 2)
#define AXES_BUFFER(axis, row, layer) axis(at, WIDTH), NONE, NONE
#define AXES_1D(axis, row, layer) axis(at, WIDTH), row, NONE
#define AXES_1D_ARRAY(axis, row, layer) axis(at.x, WIDTH), row, layer(at.y)
#define AXES_2D(axis, row, layer) axis(at.x, WIDTH), axis(at.y, HEIGHT), NONE
#define AXES_2D_ARRAY(axis, row, layer) axis(at.x, WIDTH), axis(at.y, HEIGHT), layer(at.z)
#define AXES_3D(axis, row, layer) axis(at.x, WIDTH), axis(at.y, HEIGHT), axis(at.z, DEPTH)

HELPER int clamp_index(int index, int size) {
    return MIN(MAX(index, 0), size - 1);
}

/* With the mode CLAMP a load does the rest: outside the image it gives the border colour. */
HELPER int texel_index(uint sampler, int at, int size) {
    bool to_edge = (sampler & SAMPLER_ADDRESS_MASK) == SAMPLER_ADDRESS_CLAMP_TO_EDGE;
    return to_edge ? clamp_index(at, size) : at;
}

HELPER int texel_index(uint sampler, float at, int size) {
    uint mode = sampler & SAMPLER_ADDRESS_MASK;
    float wrapped = mode == SAMPLER_ADDRESS_REPEAT            ? at - FLOOR(at)
                    : mode == SAMPLER_ADDRESS_MIRRORED_REPEAT ? ABS(at - 2 * RINT(0.5f * at))
                                                              : at;
    int index = saturate_to_int(FLOOR(sampler & SAMPLER_NORMALIZED ? wrapped * size : wrapped));
    return mode == SAMPLER_ADDRESS_CLAMP || mode == SAMPLER_ADDRESS_NONE ? index
                                                                         : clamp_index(index, size);
}

HELPER int layer_index(int at) {
    return at;
}

HELPER int layer_index(float at) {
    return saturate_to_int(RINT(at));
}

/* The sampler works in fixed point, where a coordinate just below 0 would become 0, and so miss the
 * border. */
HELPER float sampled(uint sampler, float at) {
    bool snaps =
        (sampler & (SAMPLER_ADDRESS_MASK | SAMPLER_FILTER_LINEAR)) == SAMPLER_ADDRESS_CLAMP;
    return snaps && at < 0 ? -1.0f : at;
}

/* Whether a load does no work on integer coordinates, which a sample must convert, or a sample
 * would filter them, which programs that pass them do not expect. */
HELPER bool prefers_load(sampler_t sampler) {
    uint mode = SAMPLER_BITS(sampler) & ~SAMPLER_FILTER_NEAREST;
    return __resource_is_literal(sampler) && mode != SAMPLER_ADDRESS_CLAMP_TO_EDGE;
}

#define GIVEN(at, ...) at
#define SAMPLED_AXIS(at, size) sampled(SAMPLER_BITS(sampler), at)
#define LOADED_AXIS(at, size) texel_index(SAMPLER_BITS(sampler), at, PROPERTY(image, size))
#define LOADED_LAYER(at) clamp_index(layer_index(at), PROPERTY(image, ARRAY_SIZE))

/* Reads and writes */

#define FOR_TEXELS(define, ...) \
    define(f, float4, __VA_ARGS__) define(i, int4, __VA_ARGS__) define(ui, uint4, __VA_ARGS__)

/* A depth is the first channel alone. */
#define UNPACK_float(channels) as_float((channels).x)
#define UNPACK_float4 as_float4
#define UNPACK_int4 as_int4
#define UNPACK_uint4 as_uint4
#define PACK_float(depth) (uint4) as_uint(depth)
#define PACK_float4 as_uint4
#define PACK_int4 as_uint4
#define PACK_uint4 as_uint4

#define FETCH(access, op, suffix, Texel, Image, At, AXES)                  \
    BUILTIN Texel read_image##suffix(access Image image, At at) {          \
        return UNPACK_##Texel(op(SLOT(image), AXES(GIVEN, ONLY_ROW, GIVEN))); \
    }
#define WRITE(access, suffix, Texel, Image, At, AXES)                                      \
    BUILTIN void write_image##suffix(access Image image, At at, Texel texel) {             \
        __cruller_image_write(SLOT(image), PACK_##Texel(texel), AXES(GIVEN, NONE, GIVEN)); \
    }
#define WITHOUT_SAMPLER(...)                              \
    FETCH(read_only, __cruller_image_load, __VA_ARGS__)   \
    FETCH(read_write, __cruller_read_write_image_load, __VA_ARGS__)  \
    WRITE(write_only, __VA_ARGS__) WRITE(read_write, __VA_ARGS__)
#define LOAD(AXES) __cruller_image_load(SLOT(image), AXES(LOADED_AXIS, ONLY_ROW, LOADED_LAYER))
#define SAMPLE(AXES, axis) \
    __cruller_image_sample(SLOT(image), SLOT(sampler), AXES(axis, ONLY_ROW, GIVEN))
#define READ(suffix, Texel, Image, At, value)                                           \
    BUILTIN Texel read_image##suffix(read_only Image image, sampler_t sampler, At at) { \
        return UNPACK_##Texel(value);                                                   \
    }
#define INTEGER_READS(Image, At, AXES) \
    READ(i, int4, Image, At, LOAD(AXES)) READ(ui, uint4, Image, At, LOAD(AXES))
#define FLOAT_READS(Texel, Image, N, AXES)                     \
    READ(f, Texel, Image, float##N, SAMPLE(AXES, SAMPLED_AXIS)) \
    READ(f, Texel, Image, int##N, prefers_load(sampler) ? LOAD(AXES) : SAMPLE(AXES, GIVEN))
#define ACCESSES(Image, N, AXES)                     \
    FOR_TEXELS(WITHOUT_SAMPLER, Image, int##N, AXES) \
    FLOAT_READS(float4, Image, N, AXES)              \
    INTEGER_READS(Image, float##N, AXES)             \
    INTEGER_READS(Image, int##N, AXES)
#define DEPTH_ACCESSES(Image, N, AXES) \
    WITHOUT_SAMPLER(f, float, Image, int##N, AXES) FLOAT_READS(float, Image, N, AXES)

FOR_TEXELS(WITHOUT_SAMPLER, image1d_buffer_t, int, AXES_BUFFER)
ACCESSES(image1d_t, , AXES_1D)
ACCESSES(image1d_array_t, 2, AXES_1D_ARRAY)
ACCESSES(image2d_t, 2, AXES_2D)
ACCESSES(image2d_array_t, 4, AXES_2D_ARRAY)
ACCESSES(image3d_t, 4, AXES_3D)
DEPTH_ACCESSES(image2d_depth_t, 2, AXES_2D)
DEPTH_ACCESSES(image2d_array_depth_t, 4, AXES_2D_ARRAY)
