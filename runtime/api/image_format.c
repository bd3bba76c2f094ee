/* Names the surface formats of the rule files in OpenCL's terms, and converts colours to them. */
#include "runtime/api/image_format.h"

#include <CL/cl_half.h>
#include <fenv.h>
#include <math.h>
#include <string.h>

static const struct {
    const char *channels;
    cl_channel_order order;
} orders[] = {
    {"r", CL_R}, {"rg", CL_RG},       {"rgba", CL_RGBA},   {"bgra", CL_BGRA},
    {"a", CL_A}, {"l", CL_LUMINANCE}, {"i", CL_INTENSITY},
};

static const struct {
    GenFormatKind kind;
    uint32_t bits;
    cl_channel_type type;
} types[] = {
    {GEN_FORMAT_KIND_UNORM, 8, CL_UNORM_INT8},   {GEN_FORMAT_KIND_UNORM, 16, CL_UNORM_INT16},
    {GEN_FORMAT_KIND_SNORM, 8, CL_SNORM_INT8},   {GEN_FORMAT_KIND_SNORM, 16, CL_SNORM_INT16},
    {GEN_FORMAT_KIND_SINT, 8, CL_SIGNED_INT8},   {GEN_FORMAT_KIND_UINT, 8, CL_UNSIGNED_INT8},
    {GEN_FORMAT_KIND_SINT, 16, CL_SIGNED_INT16}, {GEN_FORMAT_KIND_UINT, 16, CL_UNSIGNED_INT16},
    {GEN_FORMAT_KIND_SINT, 32, CL_SIGNED_INT32}, {GEN_FORMAT_KIND_UINT, 32, CL_UNSIGNED_INT32},
    {GEN_FORMAT_KIND_FLOAT, 16, CL_HALF_FLOAT},  {GEN_FORMAT_KIND_FLOAT, 32, CL_FLOAT},
};

/* False if OpenCL has no name for the format, or an image with these flags cannot have it. */
static bool describe(GenFormat format, cl_mem_flags flags, cl_image_format *description) {
    const GenFormatInfo *info = &gen_format_info[format];
    *description = (cl_image_format){0};
    for (size_t i = 0; i < COUNT_OF(orders); i++)
        if (strcmp(orders[i].channels, info->channels) == 0)
            description->image_channel_order = orders[i].order;
    for (size_t i = 0; i < COUNT_OF(types); i++)
        if (types[i].kind == info->kind && types[i].bits == info->bits)
            description->image_channel_data_type = types[i].type;
    return description->image_channel_order && description->image_channel_data_type &&
           (info->writable || (flags & CL_MEM_READ_ONLY));
}

/* Whether the specification allows the pair, on any device. */
static bool is_well_formed(cl_image_format format) {
    cl_channel_type type = format.image_channel_data_type;
    bool is_packed = type >= CL_UNORM_SHORT_565 && type <= CL_UNORM_INT_101010;
    bool is_integer = type >= CL_SIGNED_INT8 && type <= CL_UNSIGNED_INT32;
    if (type < CL_SNORM_INT8 || type > CL_UNORM_INT_101010_2)
        return false;
    switch (format.image_channel_order) {
    case CL_RGB:
    case CL_RGBx:
        return is_packed;
    case CL_INTENSITY:
    case CL_LUMINANCE:
        return !is_packed && !is_integer;
    case CL_ARGB:
    case CL_BGRA:
    case CL_ABGR:
        return type == CL_UNORM_INT8 || type == CL_SNORM_INT8 || type == CL_SIGNED_INT8 ||
               type == CL_UNSIGNED_INT8;
    default:
        return !is_packed && format.image_channel_order >= CL_R &&
               format.image_channel_order <= CL_ABGR;
    }
}

cl_int image_format_find(const cl_image_format *format, cl_mem_flags flags, GenFormat *found) {
    if (!format || !is_well_formed(*format))
        return CL_INVALID_IMAGE_FORMAT_DESCRIPTOR;
    cl_image_format candidate;
    for (*found = 0; *found < GEN_FORMAT_COUNT; ++*found)
        if (describe(*found, flags, &candidate) && memcmp(&candidate, format, sizeof *format) == 0)
            return CL_SUCCESS;
    return CL_IMAGE_FORMAT_NOT_SUPPORTED;
}

static int64_t clamp(int64_t value, int64_t lowest, int64_t highest) {
    return value < lowest ? lowest : value > highest ? highest : value;
}

static uint32_t convert_channel(const GenFormatInfo *info, uint32_t bits) {
    float real;
    memcpy(&real, &bits, sizeof real);
    int64_t highest = ((int64_t)1 << info->bits) - 1, signed_highest = highest / 2;
    float number = isnan(real) ? 0 : real;
    switch (info->kind) {
    case GEN_FORMAT_KIND_UNORM:
        return lrintf(fminf(fmaxf(number, 0), 1) * (float)highest);
    case GEN_FORMAT_KIND_SNORM:
        return lrintf(fminf(fmaxf(number, -1), 1) * (float)signed_highest);
    case GEN_FORMAT_KIND_UINT:
        return clamp(bits, 0, highest);
    case GEN_FORMAT_KIND_SINT:
        return clamp((int32_t)bits, -signed_highest - 1, signed_highest);
    default:
        return info->bits == 16 ? cl_half_from_float(real, CL_HALF_RTE) : bits;
    }
}

void image_format_pack(GenFormat format, const void *colour, uint8_t pixel[IMAGE_PIXEL_LIMIT]) {
    static const char components[] = "rgba";
    const GenFormatInfo *info = &gen_format_info[format];
    fenv_t applications; /* whose rounding and traps are not the device's */
    fegetenv(&applications);
    fesetenv(FE_DFL_ENV);
    for (const char *channel = info->channels; *channel; channel++, pixel += info->bits / 8) {
        const char *component = strchr(components, *channel); /* else it comes from red */
        uint32_t bits;
        memcpy(&bits, (const uint32_t *)colour + (component ? component - components : 0), 4);
        bits = convert_channel(info, bits);
        memcpy(pixel, &bits, info->bits / 8);
    }
    fesetenv(&applications);
}

bool image_type_is_known(cl_mem_object_type type) {
    return type >= CL_MEM_OBJECT_IMAGE2D && type <= CL_MEM_OBJECT_IMAGE1D_BUFFER;
}

cl_int clGetSupportedImageFormats(cl_context context, cl_mem_flags flags, cl_mem_object_type type,
                                  cl_uint num_entries, cl_image_format *formats,
                                  cl_uint *num_formats) {
    if (!object_is(context, OBJECT_CONTEXT))
        return CL_INVALID_CONTEXT;
    if (memory_check_flags(flags & ~CL_MEM_KERNEL_READ_AND_WRITE) != CL_SUCCESS ||
        !image_type_is_known(type) || (formats && num_entries == 0))
        return CL_INVALID_VALUE;
    cl_uint count = 0;
    for (GenFormat format = 0; format < GEN_FORMAT_COUNT; format++) {
        cl_image_format description;
        if (!describe(format, flags, &description) || (flags & CL_MEM_KERNEL_READ_AND_WRITE))
            continue;
        if (formats && count < num_entries)
            formats[count] = description;
        count++;
    }
    if (num_formats)
        *num_formats = count;
    return CL_SUCCESS;
}
