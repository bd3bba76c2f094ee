/* Lowers an effect to the message that its rule names. */
#include "backend/gen/message.h"
#include "backend/gen/payload.h"
#include "backend/gen/selector.h"
#include "backend/ir/build.h"

enum { DWORD_BYTES = 4 };

#define FOR_EACH_EXTRACT(extract, source)                                            \
    for (const IrValue *(extract) = (source)->next;                                  \
         (extract) && (extract)->op == IR_EXTRACT && (extract)->args[0] == (source); \
         (extract) = (extract)->next)

static unsigned used_results(const IrValue *value) {
    unsigned mask = value->type != IR_VOID && value->use_count;
    FOR_EACH_EXTRACT (extract, value) {
        mask |= 1U << extract->bits;
    }
    return mask;
}

/* Returns how many it appends. */
static unsigned append_operands(const Selector *s, const IrValue *value,
                                const SendOperand *operands, unsigned count, MirOperand *sources) {
    for (unsigned i = 0; i < count; i++) {
        if (operands[i].is_input && operands[i].value >= value->arg_count)
            return i;
        sources[i] = operands[i].is_input ? selector_operand(s, value->args[operands[i].value])
                                          : mir_immediate(GEN_TYPE_UD, operands[i].value);
    }
    return count;
}

static uint32_t placed_operands(const Selector *s, const IrValue *value, const SendRule *rule) {
    uint32_t fields = value->is_bounded ? (uint32_t)value->slot << rule->slot_low : 0;
    for (unsigned i = 0; i < SEND_MAX_PLACED && rule->placed[i].width; i++) {
        const IrValue *constant = value->args[rule->placed[i].input];
        if (constant->bits >> rule->placed[i].width)
            selector_refuse_constant(s, value, rule->placed[i].input, 1U << rule->placed[i].width);
        fields |= (uint32_t)constant->bits << rule->placed[i].low;
    }
    return fields;
}

static void order_memory(MirInst *send, const IrValue *value) {
    static const uint8_t memories[IR_SPACE_COUNT] = {[IR_SPACE_PRIVATE] = MIR_MEMORY_PRIVATE,
                                                     [IR_SPACE_GLOBAL] = MIR_MEMORY_GLOBAL,
                                                     [IR_SPACE_LOCAL] = MIR_MEMORY_LOCAL};
    const IrOpInfo *info = &ir_op_info[value->op];
    bool writes = info->effect == IR_EFFECT_WRITES || value->is_volatile;
    unsigned memory = info->is_access        ? memories[value->space]
                      : info->touches_images ? MIR_MEMORY_IMAGE
                      : writes               ? MIR_MEMORY_SHARED | MIR_MEMORY_PRIVATE
                                             : 0;
    send->reads = info->is_access || !writes ? memory : 0;
    send->writes = writes ? memory : 0;
    send->writes |= info->touches_images && writes ? MIR_MEMORY_TEXELS : 0;
    send->is_convergent = info->is_convergent;
}

static MirOperand new_response(Selector *s, unsigned element_bytes, bool uniform) {
    GenType type = element_bytes > DWORD_BYTES ? GEN_TYPE_UQ : GEN_TYPE_UD;
    if (!uniform)
        return mir_new_value(s->function, type, false);
    unsigned registers = mir_whole_registers(MIR_MIN_WIDTH * gen_type_info[type].bytes);
    return mir_view(mir_new_block(s->function, registers), type, 0);
}

/* The coordinates are the first payload and the data the second. Without data, all coordinates but
 * one are the second. */
static MirInst *append_send(Selector *s, const IrValue *value, const SendRule *rule,
                            unsigned wanted) {
    MirMessage message = rule->message;
    MirOperand sources[1 + SEND_MAX_OPERANDS] = {s->port_header};
    unsigned count = message.has_header;
    count += append_operands(s, value, rule->operands, rule->coordinate_count, sources + count);
    message.sent = append_operands(s, value, rule->operands + rule->coordinate_count,
                                   rule->data_count, sources + count);
    message.split = message.sent ? count : message.has_header + 1U;
    message.fields |= placed_operands(s, value, rule);
    message.returned = wanted;
    const GenMessageForm *form = message_form(s->function->target, &message, MIR_MIN_WIDTH, 0);
    message.returned = form->returned;
    if (form->shortens)
        message.returned &= (2U << (31 - __builtin_clz(wanted | 1))) - 1;

    MirInst *send =
        message_new(&s->builder, message, value->uniform, __builtin_popcount(message.returned),
                    sources, count + message.sent);
    send->max_lanes = rule->lanes;
    for (unsigned i = 0; i < send->result_count; i++)
        mir_results(send)[i] = new_response(s, message.element_bytes, value->uniform);
    order_memory(send, value);
    if (ir_is_plain_access(value) && !value->is_volatile) {
        IrExtent extent = ir_extent_of(&s->sums, (IrValue *)value);
        send->extent = arena_copy(s->function->arena, &extent, sizeof extent);
    }
    mir_append(s->function, send);
    return send;
}

/* Lanes past the last dword read it again, not what lies beyond. */
static MirOperand dword_offsets(Selector *s, unsigned count, unsigned lanes) {
    uint16_t offsets[IR_MAX_UNIFORM_DWORDS];
    for (unsigned lane = 0; lane < lanes; lane++)
        offsets[lane] = DWORD_BYTES * (lane < count ? lane : count - 1);
    if (!s->dword_offsets[count].file)
        s->dword_offsets[count] = payload_table(s->function, offsets, lanes);
    return s->dword_offsets[count];
}

/* Each lane of the message fetches one dword, so that all of them come back side by side. */
static void lower_uniform_block(Selector *s, const IrValue *value, const SendRule *rule) {
    unsigned lanes = 1U << (32 - __builtin_clz(value->bits - 1));
    MirOperand addresses =
        mir_block_binary(&s->builder, GEN_OPCODE_ADD, lanes, selector_operand(s, value->args[0]),
                         dword_offsets(s, value->bits, lanes));
    MirInst *send = append_send(s, value, rule, 1);
    send->lanes = lanes;
    mir_sources(send)[send->message.has_header] = addresses;
    *mir_results(send) = mir_new_block(s->function, mir_whole_registers(DWORD_BYTES * lanes));
    FOR_EACH_EXTRACT (extract, value) {
        s->operands[extract->id] = mir_dword(mir_results(send)->reg, extract->bits);
    }
}

bool selector_samples_changing_image(const Selector *s, const IrValue *value) {
    const SendRule *rule =
        ir_op_info[value->op].touches_images ? message_rule(s->function->target, value) : NULL;
    return rule && rule->message.kind == GEN_MESSAGE_KIND_SAMPLER_MESSAGE;
}

/* The sampler keeps no order with the data port, so a later write could overtake its read. */
static void await_texels(Selector *s, const MirInst *send) {
    MirInst *wait = mir_move(&s->builder, MIR_NONE, *mir_results(send));
    mir_set_uniform(wait, false);
    wait->writes = MIR_MEMORY_TEXELS;
}

static bool has_type_of(const Selector *s, MirOperand row) {
    return mir_bytes(row) <= DWORD_BYTES || s->function->target->has_int64;
}

/* Where 64 bits live as two halves, only the block has them in one register. */
static MirOperand copy_row(Selector *s, MirOperand row) {
    if (has_type_of(s, row))
        return selector_packed(s, row);
    MirOperand copy = mir_new_value(s->function, row.type, false);
    for (unsigned at = 0; at < mir_bytes(row); at += DWORD_BYTES)
        mir_move(&s->builder, mir_view(copy, GEN_TYPE_UD, at), mir_view(row, GEN_TYPE_UD, at));
    return copy;
}

/* A port takes only the offset from the header, unless the access is stateless. */
static MirOperand block_header(const Selector *s, const IrValue *value, uint32_t fields) {
    if (!ir_op_info[value->op].is_access)
        return mir_dword(s->function->header, 0);
    GenPortSurface port;
    gen_port_surface_unpack(s->function->target, &fields, &port);
    return port.surface == GEN_SURFACE_STATELESS ? s->port_header : MIR_NONE;
}

/* Each message adds to the first coordinate anyway, so it can add that one's constant too. */
static void take_distance(const Selector *s, const IrValue *coordinate, MirOperand *distance) {
    if (!ir_has_constant(coordinate, IR_ADD) || !selector_operand(s, coordinate->args[0]).file)
        return;
    distance[0] = selector_operand(s, coordinate->args[1]);
    distance[1] = selector_operand(s, coordinate->args[0]);
}

/* backend/gen/blocks.c says what it holds. */
static void lower_block(Selector *s, const IrValue *value, const SendRule *rule) {
    bool writes = rule->data_count;
    unsigned first_row = writes ? ir_op_info[value->op].arg_count - 1 : value->arg_count;
    GenType type = selector_type(writes ? value->args[first_row]->type : value->next->type);
    MirInst *block = mir_new_inst(&s->builder, MIR_BLOCK, writes ? 0 : value->bits,
                                  2 + rule->coordinate_count + value->arg_count - first_row);
    block->message = rule->message;
    block->message.fields |= placed_operands(s, value, rule);
    block->message.element_bytes = gen_type_info[type].bytes;
    block->message.sent = writes;
    block->message.returned = !writes;
    MirOperand *source = mir_sources(block);
    *source++ = block_header(s, value, block->message.fields);
    *source++ = mir_immediate(GEN_TYPE_UD, 0);
    source += append_operands(s, value, rule->operands, rule->coordinate_count, source);
    if (rule->operands[0].is_input)
        take_distance(s, value->args[rule->operands[0].value], mir_sources(block) + 1);
    for (unsigned i = first_row; i < value->arg_count; i++)
        *source++ = copy_row(s, mir_view(selector_operand(s, value->args[i]), type, 0));
    for (unsigned i = 0; i < block->result_count; i++) {
        mir_results(block)[i] = mir_new_value(s->function, type, false);
        mir_register(s->function, mir_results(block)[i])->stands_apart = true;
    }
    order_memory(block, value);
    mir_append(s->function, block);
    FOR_EACH_EXTRACT (extract, value) {
        MirOperand row = mir_results(block)[extract->bits];
        s->operands[extract->id] = has_type_of(s, row) ? row : copy_row(s, row);
    }
}

void selector_send(Selector *s, const IrValue *value) {
    const SendRule *rule = message_rule(s->function->target, value);
    if (!rule)
        selector_refuse(s->function, value);
    s->builder.origin.rule = rule->origin;
    ARRAY_PUSH(s->function->arena, &s->function->firings, s->builder.origin);
    if (ir_op_info[value->op].is_block) {
        lower_block(s, value, rule);
        return;
    }
    if (value->op == IR_LOAD && value->uniform && value->bits > 1) {
        lower_uniform_block(s, value, rule);
        return;
    }
    MirInst *send = append_send(s, value, rule, used_results(value));
    if (selector_samples_changing_image(s, value))
        await_texels(s, send);
    if (value->type != IR_VOID && send->result_count)
        s->operands[value->id] = mir_view(*mir_results(send), selector_type(value->type), 0);
    FOR_EACH_EXTRACT (extract, value) {
        unsigned earlier = send->message.returned & ((1U << extract->bits) - 1);
        s->operands[extract->id] = mir_results(send)[__builtin_popcount(earlier)];
    }
}
