/* Builds sends, and finds their descriptors in the table of messages. */
#include "backend/gen/message.h"

#include "backend/gen/payload.h"

#include <string.h>

_Static_assert((int)GEN_SURFACE_FLAT == KERNEL_FLAT_SLOT, "the runtime binds what the rules name");

MirInst *message_new(const MirBuilder *builder, MirMessage message, bool uniform, unsigned results,
                     const MirOperand *sources, unsigned source_count) {
    MirInst *send = mir_new_inst(builder, MIR_SEND, results, source_count);
    if (!message.split || !builder->function->target->has_sends)
        message.split = source_count;
    send->opcode = message.split < source_count ? GEN_OPCODE_SENDS : GEN_OPCODE_SEND;
    send->message = message;
    send->max_lanes = MIR_SLICE_LANES;
    mir_set_uniform(send, uniform);
    memcpy(mir_sources(send), sources, source_count * sizeof *sources);
    return send;
}

const GenMessageForm *message_form(const GenTarget *target, const MirMessage *message,
                                   unsigned lanes, unsigned first_lane) {
    const GenMessageShape *shape = gen_message_shape(target, message->kind);
    bool is_upper = first_lane / MIR_MIN_WIDTH % 2;
    for (const GenMessageForm *form = shape->forms; form < shape->forms + shape->form_count; form++)
        if (form->row == message->row && (!form->lanes || form->lanes == lanes) &&
            (is_upper ? form->on_upper_half : form->on_lower_half) &&
            form->element_bytes == message->element_bytes && form->sent == message->sent &&
            !(message->returned & ~form->returned))
            return form;
    return NULL;
}

/* A message moves bits, so only the sizes of the types count. */
static bool has_sizes(const SendRule *rule, const IrValue *value) {
    bool has = rule->bits[0] == ir_type_info[value->type].bits;
    for (unsigned i = 0; i < value->arg_count && i < ir_op_info[value->op].arg_count; i++)
        has &= rule->bits[1 + i] == ir_type_info[value->args[i]->type].bits;
    return has;
}

const SendRule *message_rule(const GenTarget *target, const IrValue *value) {
    unsigned space = value->is_bounded ? IR_SPACE_BUFFER : value->space;
    for (const SendRule *rule = send_rules[value->op]; rule && rule->targets; rule++)
        if (gen_target_in(target, rule->targets) && rule->spaces >> space & 1 &&
            has_sizes(rule, value))
            return rule;
    return NULL;
}

MirOperand message_new_header(const MirBuilder *builder) {
    MirFunction *function = builder->function;
    const GenTarget *target = function->target;
    uint32_t dwords[GEN_PORT_HEADER_MAX_DWORDS];
    gen_port_header_pack(target, &(GenPortHeader){.lane_mask = UINT16_MAX}, dwords);
    MirOperand header = mir_new_block(function, 1);
    mir_move_block(builder, header, mir_immediate(GEN_TYPE_UD, 0));
    for (unsigned i = 0; i < COUNT_OF(dwords); i++)
        if (dwords[i])
            mir_move(builder, mir_dword(header.reg, i), mir_immediate(GEN_TYPE_UD, dwords[i]));
    unsigned holder = payload_header_dwords(target).thread_id;
    if (target->has_stateless_header)
        mir_binary(builder, GEN_OPCODE_AND, mir_dword(header.reg, holder),
                   mir_dword(function->header, holder),
                   mir_immediate(GEN_TYPE_UD, payload_header_masks(target).thread_id));
    return header;
}

unsigned message_registers(const MirFunction *function, const MirInst *send, const MirOperand *from,
                           const MirOperand *to) {
    unsigned bytes = 0;
    MIR_FOR_RANGE (operand, (MirOperand *)from, to) {
        bytes += operand->stride ? send->lanes * operand->stride
                                 : mir_register(function, *operand)->size;
    }
    return bytes / GEN_REGISTER_BYTES;
}

GenMessage message_describe(const MirFunction *function, const MirInst *send) {
    const MirOperand *sources = mir_sources(send), *split = sources + send->message.split;
    GenMessageLengths lengths = {
        .payload = message_registers(function, send, sources, split),
        .response = message_registers(function, send, mir_results(send), sources),
        .header = send->message.has_header,
    };
    const GenMessageShape *shape = gen_message_shape(function->target, send->message.kind);
    const GenMessageForm *form = message_form(
        function->target, &send->message,
        send->lanes > MIR_MIN_WIDTH ? MIR_SLICE_LANES : MIR_MIN_WIDTH, send->first_lane);
    uint32_t length_bits;
    if (!form || !gen_message_lengths_pack(function->target, &lengths, &length_bits))
        arena_fail(function->arena, "internal error: a message of line %u has no descriptor",
                   send->origin.line);
    return (GenMessage){
        .sfid = shape->function,
        .descriptor = shape->fixed | form->bits | send->message.fields | length_bits,
        .src1_length = message_registers(function, send, split, mir_predicate(send)),
        .end_of_thread = shape->server == GEN_MESSAGE_SERVER_END_OF_THREAD,
    };
}
