/* Serves the sampler's messages: sample, ld and resinfo. */
#include "runtime/sim/image/cache.h"

#include <string.h>

enum { REGISTER_DWORDS = SIM_REGISTER_BYTES / 4, ALL_CHANNELS = (1 << SIM_CHANNELS) - 1 };
enum { NO_LEVEL = 3 }; /* the place of the level among the parameters, where there is none */

typedef struct Request {
    const SimState *state;
    const SimMessage *message;
    GenSamplerMessage descriptor;
    GenSamplerHeader header;
    const SimImage *image;
    unsigned lanes, lane_registers;
    const uint32_t *parameters;
    unsigned parameter_count;
} Request;

/* NULL for a parameter that the message leaves out, which reads as 0. */
static const uint32_t *parameter(const Request *request, unsigned index) {
    return index < request->parameter_count ? request->parameters + index * request->lanes : NULL;
}

static const uint32_t *coordinate(const Request *request, unsigned axis, unsigned level_place) {
    return parameter(request, axis + (axis >= level_place));
}

/* The lanes that name the first level. The others are outside a surface that has no more. */
static uint32_t first_level_lanes(const Request *request, const uint32_t *levels) {
    uint32_t lanes = request->message->enabled;
    for (unsigned lane = 0; levels && lane < request->lanes; lane++)
        lanes &= ~((uint32_t)(levels[lane] != 0) << lane);
    return lanes;
}

static bool check_known(const SimMessage *message, uint8_t *const *pixels, SimFault *fault) {
    const SimFreshPixels *fresh = message->fresh;
    for (unsigned lane = 0; fresh->state != SIM_PIXELS_KNOWN && lane < message->lanes; lane++)
        if (pixels[lane] && pixels[lane] == fresh->pixels[message->first_lane + lane])
            return sim_fail(fault,
                            "a lane reads the pixel that it has written, with no image fence "
                            "between");
    return true;
}

static bool load(const Request *request, unsigned level_place, SimChannel *components,
                 SimFault *fault) {
    const int32_t offsets[] = {request->header.offset_u, request->header.offset_v,
                               request->header.offset_r};
    const SimImage *image = request->image;
    SimChannel moved[3];
    const int32_t *given[3], *coordinates[3];
    for (unsigned axis = 0; axis < 3; axis++) {
        const uint32_t *values = coordinate(request, axis, level_place);
        bool moves = offsets[axis] && axis < image->dimensions;
        for (unsigned lane = 0; moves && lane < request->lanes; lane++)
            moved[axis].bits[lane] = (values ? values[lane] : 0) + (uint32_t)offsets[axis];
        given[axis] = moves ? moved[axis].integers : (const int32_t *)values;
    }
    sim_image_axes(image, given, coordinates);
    const uint32_t *levels = level_place == NO_LEVEL ? NULL : parameter(request, level_place);
    uint8_t *pixels[SIM_IMAGE_LANES];
    sim_image_locate(image, coordinates, request->lanes, first_level_lanes(request, levels),
                     pixels);
    sim_format_read(&image->format, pixels, request->lanes, components);
    return check_known(request->message, pixels, fault);
}

static const SimSampler *find_sampler(const Request *request, SimSampler *spare, SimFault *fault) {
    const SimState *state = request->state;
    unsigned index = request->descriptor.sampler;
    if (!request->descriptor.header || request->header.samplers == state->samplers)
        return sim_cache_sampler(state, index, fault);
    return sim_sampler_read(state, request->header.samplers, index, spare, fault) ? spare : NULL;
}

/* With one level, every level of detail is clamped to it. */
static bool sample(const Request *request, unsigned level_place, SimChannel *components,
                   SimFault *fault) {
    SimSampler spare;
    const SimSampler *sampler = find_sampler(request, &spare, fault);
    if (!sampler || !sim_sampler_check(request->state->target, sampler, request->image, fault))
        return false;
    SimChannel coordinates[3] = {0};
    for (unsigned axis = 0; axis < 3; axis++) {
        const uint32_t *values = coordinate(request, axis, level_place);
        if (values)
            memcpy(&coordinates[axis], values, request->lanes * sizeof *values);
    }
    const int32_t offsets[] = {request->header.offset_u, request->header.offset_v,
                               request->header.offset_r};
    sim_sampler_filter(sampler, request->image, coordinates, offsets, request->lanes,
                       request->message->enabled, components);
    return true;
}

/* The width, height and depth, with an array's size after its last dimension; then the levels. */
static void describe(const Request *request, SimChannel *components) {
    const SimImage *image = request->image;
    uint32_t sizes[SIM_CHANNELS] = {[3] = image->type != GEN_SURFACE_TYPE_NULL};
    memcpy(sizes, image->size, image->dimensions * sizeof *sizes);
    if (image->is_array)
        sizes[image->dimensions] = image->size[2];
    uint32_t inside = first_level_lanes(request, parameter(request, 0));
    for (unsigned channel = 0; channel < SIM_CHANNELS; channel++)
        for (unsigned lane = 0; lane < request->lanes; lane++)
            components[channel].bits[lane] =
                channel == 3 || inside >> lane & 1 ? sizes[channel] : 0;
}

static bool respond(const Request *request, const SimFormat *format, const SimChannel *components,
                    SimFault *fault) {
    const SimMessage *message = request->message;
    bool short_samples = request->state->target->has_short_samples;
    unsigned channels = ALL_CHANNELS & ~request->header.skipped_channels;
    bool leaves_gaps = !short_samples && request->lane_registers == 1;
    unsigned full =
        (leaves_gaps ? SIM_CHANNELS : __builtin_popcount(channels)) * request->lane_registers;
    unsigned registers = message->response_registers;
    if (!channels || !registers || registers % request->lane_registers || registers > full ||
        (registers < full && !short_samples))
        return sim_fail(fault, "the sampler's response has %u registers, not %u", full, registers);
    unsigned next = 0;
    for (unsigned channel = 0; channel < SIM_CHANNELS && next < registers; channel++) {
        bool returned = channels >> channel & 1;
        if (returned)
            sim_format_return(format, components, channel, request->lanes, message->enabled,
                              message->response + next * REGISTER_DWORDS);
        if (returned || leaves_gaps)
            next += request->lane_registers;
    }
    return true;
}

static bool read_request(Request *request, SimFault *fault) {
    const SimMessage *message = request->message;
    const GenSamplerMessage *descriptor = &request->descriptor;
    if (descriptor->half_response || (descriptor->lanes != GEN_SAMPLER_LANES_SIMD8 &&
                                      descriptor->lanes != GEN_SAMPLER_LANES_SIMD16))
        return sim_fail(fault, "only 32-bit SIMD8 and SIMD16 sampler messages are simulated");
    request->lane_registers = descriptor->lanes == GEN_SAMPLER_LANES_SIMD16 ? 2 : 1;
    request->lanes = request->lane_registers * REGISTER_DWORDS;
    if (message->lanes > request->lanes)
        return sim_fail(fault, "a SIMD%u sampler message is sent by %u lanes", request->lanes,
                        message->lanes);
    unsigned registers = message->payload_registers - descriptor->header;
    if (message->payload_registers <= descriptor->header || registers % request->lane_registers ||
        message->payload_registers > GEN_MAX_SAMPLER_PAYLOAD)
        return sim_fail(fault, "%u registers are not a payload for the sampler",
                        message->payload_registers);
    if (descriptor->header)
        gen_sampler_header_unpack(request->state->target, message->payload, &request->header);
    request->parameters = message->payload + descriptor->header * REGISTER_DWORDS;
    request->parameter_count = registers / request->lane_registers;
    request->image = sim_cache_image(request->state, descriptor->surface, SIM_IMAGE_SAMPLE, fault);
    if (request->image && request->image->has_levels)
        return sim_fail(fault, "surface %u: mipmaps are not simulated", descriptor->surface);
    return request->image != NULL;
}

bool sim_sampler_message(const SimState *state, const SimMessage *message, SimFault *fault) {
    static const SimFormat plain = {.source = {0, 1, 2, 3}};
    const GenTarget *target = state->target;
    Request request = {.state = state, .message = message};
    const uint32_t dwords[] = {message->descriptor, message->function};
    gen_sampler_message_unpack(target, dwords, &request.descriptor);
    GenSamplerOperation operation =
        gen_sampler_operation_by_code(target, request.descriptor.operation);
    if (operation == GEN_SAMPLER_OPERATION_COUNT)
        return sim_fail(fault,
                        "the sampler has no message of type %u on %s, or it is not simulated",
                        request.descriptor.operation, target->title);
    if (operation == GEN_SAMPLER_OPERATION_FLUSH) {
        if (message->fresh->state == SIM_PIXELS_FENCED)
            message->fresh->state = SIM_PIXELS_KNOWN;
        return true;
    }
    if (!read_request(&request, fault))
        return false;

    SimChannel components[SIM_CHANNELS];
    if (operation == GEN_SAMPLER_OPERATION_RESINFO) {
        describe(&request, components);
        return respond(&request, &plain, components, fault);
    }
    unsigned level_place = operation == GEN_SAMPLER_OPERATION_LD ? target->ld_level_parameter
                           : operation == GEN_SAMPLER_OPERATION_SAMPLE_L ? 0
                                                                         : NO_LEVEL;
    bool loads = operation == GEN_SAMPLER_OPERATION_LD || operation == GEN_SAMPLER_OPERATION_LD_LZ;
    return (loads ? load : sample)(&request, level_place, components, fault) &&
           respond(&request, &request.image->format, components, fault);
}
