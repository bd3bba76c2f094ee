/* Samplers. */
#ifndef RUNTIME_API_SAMPLER_H
#define RUNTIME_API_SAMPLER_H

#include "runtime/api/context.h"

struct _cl_sampler {
    Object object;
    cl_context context;
    cl_bool is_normalized;
    cl_addressing_mode addressing;
    cl_filter_mode filter;
    uint32_t bits;                       /* as OpenCL C writes it */
    cl_sampler_properties properties[7]; /* as given: each of three at most once, and the end */
    size_t property_count;
};

#endif
