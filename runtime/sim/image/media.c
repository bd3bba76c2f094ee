/* Serves media block reads and writes, which move a rectangle of an image's bytes.
 *
 * The hardware takes the surface's width for dwords. So with smaller pixels it finds the right edge
 * too late: a read there gives whatever it finds, and a write spoils it. */
#include "generated/messages.h"
#include "runtime/sim/eu/garbage.h"
#include "runtime/sim/image/cache.h"

enum { DWORD_BYTES = 4, BASE_ALIGNMENT = 32, PITCH_ALIGNMENT = 64 };

static bool check_image(const SimImage *image, SimFault *fault) {
    if (image->type != GEN_SURFACE_TYPE_IMAGE2D || image->is_array ||
        image->format.pixel_bytes > DWORD_BYTES)
        return sim_fail(fault,
                        "a media block needs a plain 2D image with pixels of at most 4 bytes");
    if (image->span.address % BASE_ALIGNMENT || image->row_pitch % PITCH_ALIGNMENT)
        return sim_fail(fault,
                        "a media block needs a base that is a multiple of %d, and a pitch of %d",
                        BASE_ALIGNMENT, PITCH_ALIGNMENT);
    return true;
}

static int32_t clamped(int64_t value, uint32_t size) {
    return (int32_t)(value < 0 ? 0 : value < size ? value : size - 1);
}

static bool move_byte(const SimImage *image, int64_t x, int64_t y, bool writes, uint8_t *data,
                      SimTraffic *traffic, SimFault *fault) {
    int64_t size = image->format.pixel_bytes, within = x & (size - 1);
    int32_t column = clamped((x - within) / size, image->size[0]);
    int32_t row = clamped(y, image->size[1]), slice = 0;
    bool is_past_edge = x >= size * image->size[0] && size < DWORD_BYTES;
    uint8_t *pixel;
    sim_image_locate(image, (const int32_t *[]){&column, &row, &slice}, 1, 1, &pixel);
    if (traffic)
        sim_traffic_add(traffic, image->span.address + (pixel + within - image->span.bytes), 1);
    if (!writes)
        *data = is_past_edge ? (uint8_t)SIM_GARBAGE : pixel[within];
    else if (row == y && column * size + within == x)
        pixel[within] = *data;
    else if (row == y && is_past_edge && x < (int64_t)DWORD_BYTES * image->size[0])
        return sim_fail(fault, "a media block write passes the edge of an image with small pixels");
    return true;
}

bool sim_media_message(const SimState *state, const SimMessage *message, SimFault *fault) {
    const GenTarget *target = state->target;
    const uint32_t dwords[] = {message->descriptor, message->function};
    const GenMessageForm *form = gen_message_form(
        gen_message_shape(target, gen_message_kind_identify(target, dwords)), dwords[0]);
    GenMediaHeader block;
    GenPortSurface port;
    gen_media_header_unpack(target, message->payload, &block);
    gen_port_surface_unpack(target, dwords, &port);
    unsigned pitch = DWORD_BYTES;
    while (pitch < block.width)
        pitch *= 2;
    unsigned registers = (pitch * block.height + SIM_REGISTER_BYTES - 1) / SIM_REGISTER_BYTES;
    if (block.width > form->row_bytes || pitch * block.height > form->element_bytes ||
        (block.x | block.width) % form->alignment)
        return sim_fail(fault, "there is no media block of %u by %u bytes at x = %d", block.width,
                        block.height, (int32_t)block.x);
    if (message->payload_registers != 1 + form->sent * registers ||
        message->response_registers != form->returned * registers)
        return sim_fail(fault,
                        "the lengths of the message are not those of a media block of %u by %u",
                        block.width, block.height);
    const SimImage *image = sim_cache_image(
        state, port.surface, form->writes ? SIM_IMAGE_WRITE_BYTES : SIM_IMAGE_READ_BYTES, fault);
    if (!image || !check_image(image, fault))
        return false;
    uint8_t *data = form->writes ? (uint8_t *)message->payload + SIM_REGISTER_BYTES
                                 : (uint8_t *)message->response;
    for (unsigned row = 0; row < block.height; row++)
        for (unsigned byte = 0; byte < block.width; byte++)
            if (!move_byte(image, (int64_t)(int32_t)block.x + byte, (int64_t)(int32_t)block.y + row,
                           form->writes, data + row * pitch + byte, message->traffic, fault))
                return false;
    return true;
}
