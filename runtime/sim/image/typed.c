/* Serves typed reads, writes and atomics. */
#include "runtime/sim/atomic.h"
#include "runtime/sim/image/cache.h"

enum { LANES = 8, MAX_ADDRESS_REGISTERS = 4, ALL_CHANNELS = (1 << SIM_CHANNELS) - 1 };

/* What the three messages' descriptors say, in common terms. */
typedef struct Access {
    unsigned surface;
    SimImageUse use;
    bool header, high_slots;
    unsigned data_registers, response_registers;
} Access;

typedef struct Located {
    const SimImage *image;
    uint32_t enabled;
    uint8_t *pixels[LANES];
    const uint32_t *data;
} Located;

static bool check_lengths(const GenTarget *target, const SimMessage *message, const Access *access,
                          SimFault *fault) {
    if (!access->header && !target->has_optional_typed_header)
        return sim_fail(fault, "on %s a typed message needs a header", target->title);
    if (message->lanes > LANES)
        return sim_fail(fault, "a typed message serves %d lanes, not %u", LANES, message->lanes);
    unsigned others = access->header + access->data_registers;
    if (message->payload_registers <= others ||
        message->payload_registers > others + MAX_ADDRESS_REGISTERS)
        return sim_fail(fault, "%u registers are not a payload for this typed message",
                        message->payload_registers);
    if (message->response_registers != access->response_registers)
        return sim_fail(fault, "the typed message's response has %u registers, not %u",
                        access->response_registers, message->response_registers);
    return true;
}

static bool locate(const SimState *state, const SimMessage *message, const Access *access,
                   Located *found, SimFault *fault) {
    if (!check_lengths(state->target, message, access, fault))
        return false;
    found->image = sim_cache_image(state, access->surface, access->use, fault);
    if (!found->image)
        return false;
    found->enabled = message->enabled;
    /* The slot group picks only from the header: Intel's compiler sends every lane as low slots. */
    if (access->header) {
        GenPortHeader header;
        gen_port_header_unpack(state->target, message->payload, &header);
        found->enabled &= header.lane_mask >> (access->high_slots ? LANES : 0);
    }

    const uint32_t *address = message->payload + access->header * LANES;
    unsigned count = message->payload_registers - access->header - access->data_registers;
    found->data = address + count * LANES;
    const int32_t *given[3], *coordinates[3];
    for (unsigned axis = 0; axis < 3; axis++)
        given[axis] = axis < count ? (const int32_t *)address + axis * LANES : NULL;
    sim_image_axes(found->image, given, coordinates);
    uint32_t first_level = found->enabled;
    for (unsigned lane = 0; count == MAX_ADDRESS_REGISTERS && lane < LANES; lane++)
        first_level &= ~((uint32_t)(address[3 * LANES + lane] != 0) << lane);
    sim_image_locate(found->image, coordinates, LANES, first_level, found->pixels);
    for (unsigned lane = 0; message->traffic && lane < LANES; lane++) {
        const SimImage *image = found->image;
        if (found->pixels[lane])
            sim_traffic_add(message->traffic,
                            image->span.address + (found->pixels[lane] - image->span.bytes),
                            image->format.pixel_bytes);
    }
    return true;
}

static bool check_slots(const GenTarget *target, bool low, bool high, SimFault *fault) {
    return !target->has_data_port1 || low != high ||
           sim_fail(fault, "only the SIMD8 slot groups of typed messages are simulated");
}

static bool typed_read(const SimState *state, const SimMessage *message, const uint32_t *dwords,
                       SimFault *fault) {
    GenTypedRead read;
    gen_typed_read_unpack(state->target, dwords, &read);
    unsigned channels = ALL_CHANNELS & ~read.skipped_channels;
    Access access = {read.surface,
                     SIM_IMAGE_READ,
                     read.header,
                     read.high_slots,
                     0,
                     __builtin_popcount(channels)};
    Located found;
    if (!check_slots(state->target, read.low_slots, read.high_slots, fault) ||
        !locate(state, message, &access, &found, fault))
        return false;
    SimChannel components[SIM_CHANNELS];
    sim_format_read(&found.image->format, found.pixels, LANES, components);
    uint32_t *response = message->response;
    for (; channels; channels &= channels - 1, response += LANES)
        sim_format_return(&found.image->format, components, __builtin_ctz(channels), LANES,
                          found.enabled, response);
    return true;
}

static void note_written(const SimMessage *message, uint8_t *const *pixels) {
    SimFreshPixels *fresh = message->fresh;
    if (fresh->state == SIM_PIXELS_KNOWN)
        *fresh = (SimFreshPixels){0};
    fresh->state = SIM_PIXELS_WRITTEN;
    for (unsigned lane = 0; lane < message->lanes; lane++)
        if (pixels[lane])
            fresh->pixels[message->first_lane + lane] = pixels[lane];
}

static bool typed_write(const SimState *state, const SimMessage *message, const uint32_t *dwords,
                        SimFault *fault) {
    GenTypedWrite write;
    gen_typed_write_unpack(state->target, dwords, &write);
    unsigned channels = ALL_CHANNELS & ~write.skipped_channels;
    Access access = {write.surface,
                     SIM_IMAGE_WRITE,
                     write.header,
                     write.high_slots,
                     __builtin_popcount(channels),
                     0};
    Located found;
    if (!check_slots(state->target, write.low_slots, write.high_slots, fault) ||
        !locate(state, message, &access, &found, fault))
        return false;
    const SimFormat *format = &found.image->format;
    if (found.image->type == GEN_SURFACE_TYPE_NULL)
        return true;
    const uint32_t *components[SIM_CHANNELS] = {0};
    for (; channels; channels &= channels - 1, found.data += LANES) {
        unsigned component = format->source[__builtin_ctz(channels)];
        if (component < SIM_CHANNELS && !components[component])
            components[component] = found.data;
    }
    for (unsigned component = 0; component < format->components; component++)
        if (!components[component])
            return sim_fail(fault, "a typed write leaves out a channel of %s", format->info->name);
    sim_format_write(format, components, LANES, found.pixels);
    note_written(message, found.pixels);
    return true;
}

static bool typed_atomic(const SimState *state, const SimMessage *message, const uint32_t *dwords,
                         SimFault *fault) {
    GenTypedAtomic atomic;
    gen_typed_atomic_unpack(state->target, dwords, &atomic);
    const GenMessageForm *form = gen_message_form(
        gen_message_shape(state->target, GEN_MESSAGE_KIND_TYPED_ATOMIC), message->descriptor);
    if (!form)
        return sim_fail(fault, "there is no typed atomic operation %u", atomic.operation);
    unsigned operands = form->sent;
    Access access = {atomic.surface,    SIM_IMAGE_WRITE, atomic.header,
                     atomic.high_slots, operands,        atomic.returns};
    Located found;
    if (!locate(state, message, &access, &found, fault))
        return false;
    const SimFormat *format = &found.image->format;
    if (found.image->type != GEN_SURFACE_TYPE_NULL &&
        (format->components != 1 || format->info->bits != 32))
        return sim_fail(fault, "a typed atomic cannot work on %s", format->info->name);
    for (unsigned lane = 0; lane < LANES; lane++) {
        uint32_t result = 0;
        if (found.pixels[lane])
            result = sim_atomic_apply(form, (uint32_t *)found.pixels[lane],
                                      operands > 0 ? found.data[lane] : 0,
                                      operands > 1 ? found.data[LANES + lane] : 0);
        if (atomic.returns && found.enabled >> lane & 1)
            message->response[lane] = result;
    }
    return true;
}

bool sim_typed_message(const SimState *state, const SimMessage *message, SimFault *fault) {
    const uint32_t dwords[] = {message->descriptor, message->function};
    GenMessageKind kind = gen_message_kind_identify(state->target, dwords);
    if (kind == GEN_MESSAGE_KIND_TYPED_WRITE)
        return typed_write(state, message, dwords, fault);
    if (kind == GEN_MESSAGE_KIND_TYPED_READ)
        return typed_read(state, message, dwords, fault);
    if (kind == GEN_MESSAGE_KIND_TYPED_ATOMIC)
        return typed_atomic(state, message, dwords, fault);
    return sim_fail(fault, "the message %s is not simulated", gen_message_kind_name(kind));
}
