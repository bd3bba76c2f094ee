/* Names the surface formats of the rule files in OpenCL's terms, and converts colours to them. */
#include "runtime/api/image_format.h"

#include <CL/cl_half.h>
#include <fenv.h>
#include <math.h>
#include <string.h>

typedef struct Order {
    const char *channels;
    cl_channel_order order;
    bool is_srgb;
} Order;

static const Order orders[] = {
    {"r", CL_R},
    {"rg", CL_RG},
    {"rgba", CL_RGBA},
    {"bgra", CL_BGRA},
    {"a", CL_A},
    {"l", CL_LUMINANCE},
    {"i", CL_INTENSITY},
    {"r", CL_DEPTH},
    {"rgba", CL_sRGBA, true},
    {"bgra", CL_sBGRA, true},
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
    {GEN_FORMAT_KIND_SRGB, 8, CL_UNORM_INT8},
};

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
    case CL_DEPTH:
        return type == CL_UNORM_INT16 || type == CL_FLOAT || type == CL_UNORM_INT24;
    case CL_sRGB:
    case CL_sRGBx:
    case CL_sRGBA:
    case CL_sBGRA:
        return type == CL_UNORM_INT8;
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

/* Names a surface format in one order. False if it has no such name, or an image of this type and
 * with these flags cannot have it. */
static bool describe(GenFormat format, const Order *order, cl_mem_object_type type,
                     cl_mem_flags flags, cl_image_format *description) {
    const GenFormatInfo *info = &gen_format_info[format];
    *description = (cl_image_format){.image_channel_order = order->order};
    for (size_t i = 0; i < COUNT_OF(types); i++)
        if (types[i].kind == info->kind && types[i].bits == info->bits)
            description->image_channel_data_type = types[i].type;
    bool is_planar = type == CL_MEM_OBJECT_IMAGE2D || type == CL_MEM_OBJECT_IMAGE2D_ARRAY;
    return strcmp(order->channels, info->channels) == 0 &&
           order->is_srgb == (info->kind == GEN_FORMAT_KIND_SRGB) && is_well_formed(*description) &&
           (is_planar || order->order != CL_DEPTH) &&
           (info->writable || (flags & CL_MEM_READ_ONLY));
}

cl_int image_format_find(const cl_image_format *format, cl_mem_object_type type, cl_mem_flags flags,
                         GenFormat *found) {
    if (!format || !is_well_formed(*format))
        return CL_INVALID_IMAGE_FORMAT_DESCRIPTOR;
    cl_image_format candidate;
    for (*found = 0; *found < GEN_FORMAT_COUNT; ++*found)
        for (const Order *order = orders; order < orders + COUNT_OF(orders); order++)
            if (order->order == format->image_channel_order &&
                describe(*found, order, type, flags, &candidate) &&
                candidate.image_channel_data_type == format->image_channel_data_type)
                return CL_SUCCESS;
    return CL_IMAGE_FORMAT_NOT_SUPPORTED;
}

bool image_format_can_show(const Surface *view, const Surface *original) {
    const GenFormatInfo *shown = &gen_format_info[view->format];
    return view->channel_type == original->channel_type &&
           strcmp(shown->channels, gen_format_info[original->format].channels) == 0;
}

static int64_t clamp(int64_t value, int64_t lowest, int64_t highest) {
    return value < lowest ? lowest : value > highest ? highest : value;
}

static double add_gamma(double linear) {
    return linear < 0.0031308 ? 12.92 * linear : 1.055 * pow(linear, 1 / 2.4) - 0.055;
}

static uint32_t convert_channel(const GenFormatInfo *info, char channel, uint32_t bits) {
    float real;
    memcpy(&real, &bits, sizeof real);
    int64_t highest = ((int64_t)1 << info->bits) - 1, signed_highest = highest / 2;
    float number = isnan(real) ? 0 : real, fraction = fminf(fmaxf(number, 0), 1);
    switch (info->kind) {
    case GEN_FORMAT_KIND_UNORM:
        return lrintf(fraction * (float)highest);
    case GEN_FORMAT_KIND_SRGB:
        return lrint((channel == 'a' ? fraction : add_gamma(fraction)) * (double)highest);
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
        bits = convert_channel(info, *channel, bits);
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
    if (memory_check_flags(flags) != CL_SUCCESS || !image_type_is_known(type) ||
        (formats && num_entries == 0))
        return CL_INVALID_VALUE;
    bool is_read_write = flags & CL_MEM_KERNEL_READ_AND_WRITE;
    bool has_any = !is_read_write || context->device->target->has_image_fence;
    cl_uint count = 0;
    for (const Order *order = orders; has_any && order < orders + COUNT_OF(orders); order++) {
        for (GenFormat format = 0; format < GEN_FORMAT_COUNT; format++) {
            cl_image_format description;
            if (!describe(format, order, type, is_read_write ? 0 : flags, &description))
                continue;
            if (formats && count < num_entries)
                formats[count] = description;
            count++;
        }
    }
    if (num_formats)
        *num_formats = count;
    return CL_SUCCESS;
}
