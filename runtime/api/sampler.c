/* Creates samplers and answers queries about them. */
#include "runtime/api/sampler.h"

static void destroy(void *object) {
    cl_sampler sampler = object;
    context_remove_member(sampler->context, sampler);
    object_drop(sampler->context);
}

cl_sampler clCreateSampler(cl_context context, cl_bool is_normalized, cl_addressing_mode addressing,
                           cl_filter_mode filter, cl_int *errcode_ret) {
    static const uint32_t address_bits[] = {/* from CL_ADDRESS_NONE on */
                                            SAMPLER_ADDRESS_NONE, SAMPLER_ADDRESS_CLAMP_TO_EDGE,
                                            SAMPLER_ADDRESS_CLAMP, SAMPLER_ADDRESS_REPEAT,
                                            SAMPLER_ADDRESS_MIRRORED_REPEAT};
    if (!object_is(context, OBJECT_CONTEXT))
        return object_return(NULL, CL_INVALID_CONTEXT, errcode_ret);
    if (is_normalized > CL_TRUE || addressing - CL_ADDRESS_NONE >= COUNT_OF(address_bits) ||
        (filter != CL_FILTER_NEAREST && filter != CL_FILTER_LINEAR))
        return object_return(NULL, CL_INVALID_VALUE, errcode_ret);

    cl_sampler sampler = object_create(sizeof *sampler, OBJECT_SAMPLER, destroy);
    if (!sampler)
        return object_return(NULL, CL_OUT_OF_HOST_MEMORY, errcode_ret);
    sampler->context = object_hold(context);
    sampler->is_normalized = is_normalized;
    sampler->addressing = addressing;
    sampler->filter = filter;
    sampler->bits = (is_normalized ? SAMPLER_NORMALIZED : 0) |
                    address_bits[addressing - CL_ADDRESS_NONE] |
                    (filter == CL_FILTER_LINEAR ? SAMPLER_FILTER_LINEAR : SAMPLER_FILTER_NEAREST);
    bool is_added = context_add_member(context, sampler);
    return object_return(sampler, is_added ? CL_SUCCESS : CL_OUT_OF_HOST_MEMORY, errcode_ret);
}

cl_sampler clCreateSamplerWithProperties(cl_context context, const cl_sampler_properties *list,
                                         cl_int *errcode_ret) {
    /* From CL_SAMPLER_NORMALIZED_COORDS on. */
    cl_uint values[] = {CL_TRUE, CL_ADDRESS_CLAMP, CL_FILTER_NEAREST};
    bool is_given[COUNT_OF(values)] = {false};
    size_t count = 0;
    for (; list && list[count] && object_is(context, OBJECT_CONTEXT); count += 2) {
        cl_sampler_properties index = list[count] - CL_SAMPLER_NORMALIZED_COORDS;
        if (index >= COUNT_OF(values) || is_given[index] || list[count + 1] > CL_UINT_MAX)
            return object_return(NULL, CL_INVALID_VALUE, errcode_ret);
        is_given[index] = true;
        values[index] = list[count + 1];
    }
    cl_sampler sampler = clCreateSampler(context, values[0], values[1], values[2], errcode_ret);
    for (size_t i = 0; sampler && list && i <= count; i++)
        sampler->properties[sampler->property_count++] = list[i];
    return sampler;
}

cl_int clRetainSampler(cl_sampler sampler) {
    return object_retain(sampler, OBJECT_SAMPLER, CL_INVALID_SAMPLER);
}

cl_int clReleaseSampler(cl_sampler sampler) {
    return object_release(sampler, OBJECT_SAMPLER, CL_INVALID_SAMPLER);
}

cl_int clGetSamplerInfo(cl_sampler sampler, cl_sampler_info name, size_t size, void *value,
                        size_t *size_ret) {
    Query query = {size, value, size_ret};
    if (!object_is(sampler, OBJECT_SAMPLER))
        return CL_INVALID_SAMPLER;
    switch (name) {
    case CL_SAMPLER_REFERENCE_COUNT:
        return QUERY(query, cl_uint, sampler->object.retains);
    case CL_SAMPLER_CONTEXT:
        return QUERY(query, cl_context, sampler->context);
    case CL_SAMPLER_NORMALIZED_COORDS:
        return QUERY(query, cl_bool, sampler->is_normalized);
    case CL_SAMPLER_ADDRESSING_MODE:
        return QUERY(query, cl_addressing_mode, sampler->addressing);
    case CL_SAMPLER_FILTER_MODE:
        return QUERY(query, cl_filter_mode, sampler->filter);
    case CL_SAMPLER_PROPERTIES:
        return query_bytes(query, sampler->properties,
                           sampler->property_count * sizeof *sampler->properties);
    default:
        return CL_INVALID_VALUE;
    }
}
