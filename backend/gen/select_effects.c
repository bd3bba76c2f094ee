/* Lowers the ops that say `lowered`: launch values, lanes and synchronisation. */
#include "backend/gen/message.h"
#include "backend/gen/payload.h"
#include "backend/gen/private.h"
#include "backend/gen/selector.h"

enum { DIMENSIONS = 3 };

static MirOperand dword(uint32_t value) {
    return mir_immediate(GEN_TYPE_UD, value);
}

/* Launch values */

static unsigned constant_below(const Selector *s, const IrValue *value, unsigned limit) {
    if (value->args[0]->bits >= limit)
        selector_refuse_constant(s, value, 0, limit);
    return value->args[0]->bits;
}

static void lower_payload(Selector *s, const IrValue *value) {
    PayloadEntry entry = {.kind = constant_below(s, value, PAYLOAD_KIND_COUNT),
                          .index = value->args[1]->bits,
                          .source_offset = value->args[2]->bits};
    s->operands[value->id] = payload_value(s->function, entry, selector_type(value->type));
}

static void lower_local_id(Selector *s, const IrValue *value) {
    s->operands[value->id] = payload_local_id(s->function, constant_below(s, value, DIMENSIONS));
}

static void lower_group_id(Selector *s, const IrValue *value) {
    GenThreadHeader at = payload_header_dwords(s->function->target);
    unsigned dwords[] = {at.group_x, at.group_y, at.group_z};
    s->operands[value->id] =
        mir_dword(s->function->header, dwords[constant_below(s, value, DIMENSIONS)]);
}

static void lower_private_base(Selector *s, const IrValue *value) {
    s->operands[value->id] = private_address(&s->builder);
}

static void lower_private_rows(Selector *s, const IrValue *value) {
    s->operands[value->id] = private_thread_address(&s->builder);
}

#define lower_array selector_array
#define lower_element_load selector_element
#define lower_element_store selector_element

/* Lanes */

static void lower_lane_id(Selector *s, const IrValue *value) {
    s->operands[value->id] = mir_new_value(s->function, GEN_TYPE_UD, false);
    mir_move(&s->builder, s->operands[value->id], payload_lane_index(s->function));
}

static void lower_lane_count(Selector *s, const IrValue *value) {
    s->operands[value->id] = payload_late_value(s->function, &s->function->late.width, GEN_TYPE_UD);
}

#define lower_shuffle selector_shuffle
#define lower_active_lanes selector_active_lanes
#define lower_lanes_among selector_lanes_among
#define lower_reduce selector_reduce
#define lower_cluster selector_cluster
#define lower_scan selector_scan

/* Synchronisation */

/* A message for the whole thread, which is one register. */
static MirInst *append_send(Selector *s, MirMessage message, MirOperand payload) {
    message.element_bytes = sizeof(uint32_t);
    message.sent = !message.has_header;
    MirInst *send = message_new(&s->builder, message, true, message.returned, &payload, 1);
    if (message.returned)
        *mir_results(send) = mir_new_block(s->function, 1);
    mir_append(s->function, send);
    return send;
}

/* Gives the response, which the thread waits for by reading it. */
static MirOperand send_ordering(Selector *s, MirMessage message) {
    message.returned = 1;
    message.has_header = true;
    MirInst *send = append_send(s, message, mir_dword(s->function->header, 0));
    send->writes = MIR_MEMORY_SHARED;
    return *mir_results(send);
}

static MirOperand send_fence(Selector *s, GenMemoryFence fence) {
    uint32_t dwords[GEN_MEMORY_FENCE_MAX_DWORDS];
    gen_memory_fence_pack(s->function->target, &fence, dwords);
    return send_ordering(s,
                         (MirMessage){.kind = GEN_MESSAGE_KIND_MEMORY_FENCE, .fields = dwords[0]});
}

static void await(Selector *s, MirOperand response) {
    mir_move(&s->builder, MIR_NONE, response)->writes = MIR_MEMORY_SHARED;
}

/* Puts what was written where the sampler fetches from, and then empties the sampler's cache. */
static MirOperand fence_images(Selector *s) {
    await(s, send_fence(s, (GenMemoryFence){.flushes_data = true, .flushes_l1 = true}));
    return send_ordering(s, (MirMessage){.kind = GEN_MESSAGE_KIND_SAMPLER_MESSAGE,
                                         .row = GEN_SAMPLER_OPERATION_FLUSH});
}

/* On most parts local memory keeps its accesses in order, and needs no message. */
static void lower_fence(Selector *s, const IrValue *value) {
    MirOperand responses[2];
    unsigned count = 0;
    if (value->args[0]->bits & IR_FENCE_IMAGE && s->samples_changing_images)
        responses[count++] = fence_images(s);
    else if (value->args[0]->bits & (IR_FENCE_GLOBAL | IR_FENCE_IMAGE))
        responses[count++] = send_fence(s, (GenMemoryFence){0});
    if (value->args[0]->bits & IR_FENCE_LOCAL && s->function->target->has_local_fence)
        responses[count++] = send_fence(s, (GenMemoryFence){.surface = GEN_SURFACE_LOCAL});
    for (unsigned i = 0; i < count; i++)
        await(s, responses[i]);
    if (count > 0)
        return;
    MirInst *order = mir_new_inst(&s->builder, MIR_PSEUDO, 0, 0);
    mir_set_uniform(order, true);
    order->writes = MIR_MEMORY_SHARED;
    mir_append(s->function, order);
}

static void lower_barrier(Selector *s, const IrValue *value) {
    lower_fence(s, value);
    MirOperand notification = {.file = GEN_FILE_NOTIFICATION};
    if (s->function->target->has_stale_notification)
        mir_move(&s->builder, notification, dword(0))->writes = MIR_MEMORY_SHARED;
    MirMessage barrier = {.kind = GEN_MESSAGE_KIND_BARRIER};
    append_send(s, barrier, s->barrier_header)->writes = MIR_MEMORY_SHARED;
    mir_unary(&s->builder, GEN_OPCODE_WAIT, MIR_NONE, notification)->writes = MIR_MEMORY_SHARED;
}

/* Literals stand outside the list, and an extract is lowered with its source. */
static void lower_nothing(Selector *s, const IrValue *value) {
    (void)s, (void)value;
}
#define lower_const lower_nothing
#define lower_undef lower_nothing
#define lower_extract lower_nothing

void selector_lower_effect(Selector *selector, const IrValue *value) {
#define LOWERING(op, name) [op] = lower_##name,
    static void (*const lowerings[IR_OP_COUNT])(Selector *,
                                                const IrValue *) = {IR_EACH_LOWERED_OP(LOWERING)};
#undef LOWERING
    (lowerings[value->op] ? lowerings[value->op] : selector_send)(selector, value);
}

void selector_begin_thread(Selector *s) {
    const GenTarget *target = s->function->target;
    MirOperand id = mir_dword(s->function->header, payload_header_dwords(target).barrier);
    s->barrier_header = mir_block_binary(&s->builder, GEN_OPCODE_AND, MIR_MIN_WIDTH, id,
                                         dword(target->barrier_id_mask));
    s->port_header = message_new_header(&s->builder);
    IR_FOR_EACH (value, s->source) {
        s->samples_changing_images |= selector_samples_changing_image(s, value);
    }
}

void selector_end_thread(Selector *s) {
    MirOperand copy = mir_new_block(s->function, 1);
    mir_register(s->function, copy)->ends_thread = true;
    mir_move_block(&s->builder, copy, mir_dword(s->function->header, 0));
    uint32_t dwords[GEN_END_OF_THREAD_MAX_DWORDS];
    gen_end_of_thread_pack(s->function->target, &(GenEndOfThread){.keep_urb = true}, dwords);
    MirMessage end = {.kind = GEN_MESSAGE_KIND_END_OF_THREAD, .fields = dwords[0]};
    append_send(s, end, copy)->is_fixed = true;
}
