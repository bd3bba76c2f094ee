#include "generator/effects/payload.h"

#include <string.h>

#include "generator/meaning/properties.h"

enum { NARROW_LANES = 8, WIDE_LANES = 16, DWORD_BYTES = 4, ALL_RESULTS = 0xf };

static const Type *type_of(const Send *send, SendOperand operand) {
    return operand.is_input ? send->instance->inputs.items[operand.value].type : NULL;
}

static bool is_optional(const Send *send, SendOperand operand) {
    return operand.is_input && op_inputs_marked(send->op, "optional") >> operand.value & 1;
}

static unsigned element_bytes(const Send *send, Span span) {
    const Type *type = send->instance->result_type;
    EACH (operand, send->data) {
        const Type *own = type_of(send, *operand);
        if (own && type && own->sort.bits != type->sort.bits)
            fail_at(span, "the data and the result of a message have one size, not %s and %s",
                    own->ir_name, type->ir_name);
        type = own ? own : type;
    }
    if (type == &types[TYPE_BOOL])
        fail_at(span, "a message cannot carry a bool");
    return type ? type->sort.bits / 8 : DWORD_BYTES;
}

static void check_all_sent(const Send *send, Span span) {
    unsigned sent = 0;
    EACH (operand, send->coordinates)
        sent |= (unsigned)operand->is_input << (operand->is_input ? operand->value : 0);
    EACH (operand, send->data)
        sent |= (unsigned)operand->is_input << (operand->is_input ? operand->value : 0);
    EACH (placed, send->placed)
        sent |= 1U << placed->input;
    for (unsigned i = 0; i < send->instance->inputs.count; i++)
        if (!(sent >> i & 1))
            fail_at(span, "this leaves out the operand `%s`", send->instance->inputs.items[i].name);
    if (send->space && (send->coordinates.count != 1 || !send->coordinates.items->is_input ||
                        send->coordinates.items->value != 0))
        fail_at(span, "the address of an access comes first, and alone");
}

/* What one use of the op asks of its message. backend/gen/message.c looks it up in the same way. */
typedef struct {
    unsigned lanes, sent, wanted;
    PropertyId half;
} Request;

static const Form *find_form(const Send *send, Request request) {
    EACH (form, send->message->forms) {
        const unsigned *values = form->values;
        if (values[PROPERTY_LANES] == request.lanes && values[request.half] &&
            form->row == send->row && values[PROPERTY_ELEMENT_BYTES] == send->element_bytes &&
            values[PROPERTY_SENT] == request.sent && !(request.wanted & ~values[PROPERTY_RETURNED]))
            return form;
    }
    return NULL;
}

static void check_update(const Model *model, const Send *send, const Form *form, Span span) {
    const Term *declared = operation_stores(model, send->op, send->instance);
    if (!declared != !form->stored)
        fail_at(span,
                declared ? "`%s` says what it stores, and this message is no atomic"
                         : "this message is an atomic, so `%s` must say what it `stores`",
                send->op->name);
    if (!declared)
        return;
    if (operation_returns_new(model, send->op, send->instance) !=
        form->values[PROPERTY_RETURNS_NEW])
        fail_at(span, "`%s` and this message differ in `returns_new`", send->op->name);
    const Term *stored = form->stored;
    const Term *operands[CELL_VALUES] = {0};
    /* Through names of their own, as the op may have the message's names in another order. */
    for (unsigned i = 1; i <= send->data.count; i++) {
        operands[i] = term_variable(form->cell->sort, format("%u", i));
        stored = term_substitute(stored, cell_value(form->cell, i).term, operands[i]);
    }
    for (unsigned i = 1; i <= send->data.count; i++) {
        SendOperand operand = send->data.items[i - 1];
        const Term *given = operand.is_input ? send->instance->inputs.items[operand.value].term
                                             : term_constant(form->cell->sort, operand.value);
        if (term_sorts_equal(given->sort, form->cell->sort))
            stored = term_substitute(stored, operands[i], given);
    }
    if (stored != declared) {
        report_error(span, "this message does not store what `%s` says, in the same words",
                     send->op->name);
        report_note(statement_find(send->op->decl->clauses, "stores")->span, "it says so here");
        stop_on_errors();
    }
}

static void check_form(const Model *model, const Send *send, const Form *form, Span span) {
    const unsigned *values = form->values;
    if (values[PROPERTY_WRITES] != op_says(send->op, "writes"))
        fail_at(span, "this message %s memory, and `%s` does not say so",
                values[PROPERTY_WRITES] ? "writes" : "only reads", send->op->name);
    if (send->coordinates.count > values[PROPERTY_COORDINATES])
        fail_at(span, "this message takes at most %u coordinates", values[PROPERTY_COORDINATES]);
    EACH (operand, send->coordinates) {
        const Type *type = type_of(send, *operand);
        if (type && (type->sort.bits < 32 || type->sort.bits > 8 * values[PROPERTY_ADDRESS_BYTES]))
            fail_at(span, "this message takes no address of type %s", type->ir_name);
    }
    unsigned aligned = op_says(send->op, "unaligned") ? 1 : send->element_bytes;
    if (send->space && values[PROPERTY_ALIGNMENT] > aligned)
        fail_at(span, "this message needs a multiple of %u as its address, and `%s` has one of %u",
                values[PROPERTY_ALIGNMENT], send->op->name, aligned);
    if (send->space && values[PROPERTY_ADDRESS_UNIT] != 1)
        fail_at(span, "the addresses of this message do not count bytes");
    check_update(model, send, form, span);
}

static bool fits_field(const Send *send, const char *name, unsigned bytes) {
    const DescriptorField *field = descriptor_field(&send->message->descriptor, name);
    uint64_t register_bytes = 1;
    machine_constant("register_bytes", &register_bytes);
    return field && bytes / register_bytes + send->has_header < 1U << field->width;
}

static bool has_room(const Send *send, const Form *form) {
    const unsigned *values = form->values;
    unsigned slot = send->element_bytes < DWORD_BYTES ? DWORD_BYTES : send->element_bytes;
    unsigned sent =
        send->coordinates.count * values[PROPERTY_ADDRESS_BYTES] + values[PROPERTY_SENT] * slot;
    unsigned returned = __builtin_popcount(values[PROPERTY_RETURNED]) * slot;
    return fits_field(send, "payload", values[PROPERTY_LANES] * sent) &&
           fits_field(send, "response", values[PROPERTY_LANES] * returned);
}

/* A header is sent only where the message is refused without one. */
static void choose_header(Send *send, const Form *form, Span span) {
    const Message *message = send->message;
    const DescriptorField *header = descriptor_field(&message->descriptor, "header");
    uint32_t descriptor = message->descriptor.fixed | form->bits | send->fields;
    const Requirement *broken = message_refusal(message, descriptor);
    send->has_header |= broken && header;
    if (send->has_header && message_refusal(message, descriptor | descriptor_mask(header))) {
        broken = message_refusal(message, descriptor | descriptor_mask(header));
    } else if (send->has_header || !broken) {
        return;
    }
    report_error(span, "on %s, %s %s", machine_target_name(__builtin_ctz(send->targets)),
                 message->descriptor.name, broken->sentence);
    report_note(broken->span, "this forbids it");
    stop_on_errors();
}

bool payload_is_refused(const Send *send) {
    const Message *message = send->message;
    const DescriptorField *header = descriptor_field(&message->descriptor, "header");
    EACH (form, message->forms) {
        uint32_t descriptor = message->descriptor.fixed | form->bits | send->fields;
        if (!message_refusal(message, descriptor) ||
            (header && !message_refusal(message, descriptor | descriptor_mask(header))))
            return false;
    }
    return true;
}

static void fit_request(const Model *model, Send *send, Request request, Span span) {
    request.lanes = NARROW_LANES;
    for (request.half = PROPERTY_ON_LOWER_HALF; request.half <= PROPERTY_ON_UPPER_HALF;
         request.half++) {
        const Form *form = find_form(send, request);
        if (!form || !has_room(send, form))
            fail_at(span,
                    "`%s` has no form for 8 lanes that is sent %u and returns %d elements of %u "
                    "bytes",
                    send->message->descriptor.name, request.sent,
                    request.wanted ? 32 - __builtin_clz(request.wanted) : 0, send->element_bytes);
        check_form(model, send, form, span);
        choose_header(send, form, span);
    }
    const Form *narrow = find_form(
        send, (Request){NARROW_LANES, request.sent, request.wanted, PROPERTY_ON_LOWER_HALF});
    const Form *wide = find_form(
        send, (Request){WIDE_LANES, request.sent, request.wanted, PROPERTY_ON_LOWER_HALF});
    if (!wide || !has_room(send, wide) ||
        wide->values[PROPERTY_RETURNED] != narrow->values[PROPERTY_RETURNED])
        send->lanes = NARROW_LANES;
    if (wide && send->lanes == WIDE_LANES) {
        check_form(model, send, wide, span);
        choose_header(send, wide, span);
    }
}

/* The compiler cuts a block into the largest messages that fit, so no size may be missing between
 * the least and the greatest. */
static void fit_block(const Model *model, Send *send, Span span) {
    const Expr *promise = statement_find(send->op->decl->clauses, "block")->items.items[0];
    uint64_t aligned = value_number(evaluate(&(Evaluator){model}, promise, NULL));
    bool writes = op_says(send->op, "writes");
    unsigned sizes = 0;
    if (send->data.count != writes ||
        (writes && (!send->data.items->is_input ||
                    send->data.items->value != send->instance->inputs.count - 1)))
        fail_at(span, "the data of a block is the last operand of an op that writes");
    EACH (form, send->message->forms) {
        const unsigned *values = form->values;
        unsigned unit = values[PROPERTY_ADDRESS_UNIT], alignment = values[PROPERTY_ALIGNMENT];
        if (values[PROPERTY_WRITES] != writes || values[PROPERTY_SENT] != writes ||
            values[PROPERTY_RETURNED] == writes)
            fail_at(span, "this message does not %s one block", writes ? "write" : "read");
        if (send->coordinates.count != values[PROPERTY_COORDINATES] ||
            values[PROPERTY_ADDRESS_BYTES] != DWORD_BYTES ||
            !(values[PROPERTY_HEADER_HAS_OFFSET] || values[PROPERTY_ROW_BYTES]))
            fail_at(span, "a block has a 32-bit offset in its header, or else `(x, y)`");
        if (alignment > aligned || unit > aligned)
            fail_at(span,
                    "this message needs a multiple of %u as its address, and `%s` has one of %u",
                    alignment > unit ? alignment : unit, send->op->name, (unsigned)aligned);
        sizes |= values[PROPERTY_REGISTER_OFFSET] ? 0 : values[PROPERTY_ELEMENT_BYTES];
        choose_header(send, form, span);
    }
    if (!send->has_header || !sizes || (sizes + (sizes & -sizes)) & sizes)
        fail_at(span, "a message for blocks has a header, and sizes that double");
}

void payload_fit(const Model *model, Send *send, Span span) {
    check_all_sent(send, span);
    if (send->coordinates.count + send->data.count > SEND_MAX_OPERANDS)
        fail_at(span, "a send has at most %d operands", SEND_MAX_OPERANDS);
    if (!send->coordinates.count || is_optional(send, send->coordinates.items[0]))
        fail_at(span, "a send begins with an address that is always there");
    if (op_says(send->op, "block")) {
        fit_block(model, send, span);
        return;
    }
    send->element_bytes = element_bytes(send, span);
    unsigned results = send->instance->result_type  ? 1
                       : op_says(send->op, "reads") ? ALL_RESULTS
                                                    : 0;
    for (unsigned sent = 0; sent <= send->data.count; sent++) {
        if (sent < send->data.count && !is_optional(send, send->data.items[sent]))
            continue;
        for (unsigned wanted = 0; wanted <= results; wanted++)
            fit_request(model, send, (Request){.sent = sent, .wanted = wanted}, span);
    }
}
