#include "generator/effects/sends.h"

#include <string.h>

#include "generator/effects/pattern.h"
#include "generator/effects/payload.h"
#include "generator/meaning/globals.h"
#include "generator/meaning/offers.h"
#include "generator/meaning/operations.h"
#include "generator/meaning/properties.h"

enum { MOST_LANES = 16 };

/* The reading of one rule, for one target. */
typedef struct {
    MessageList messages;
    Send *send;
    const Expr *foreign_surface; /* of an access, if it is not that of its space */
} Reading;

static const Table *space_table(Span use) {
    const Value *table = globals_find("space");
    if (!table || table->kind != VALUE_TABLE)
        fail_at(use, "an access needs the table `space`, and no rule file has it");
    return table->table;
}

/* No op needs a send here: without one, its accesses are flat. */
static bool is_buffer(const Row *space) {
    return space && !strcmp(row_name(space), "buffer");
}

/* The right side */

static const Message *find_message(const Evaluator *evaluator, const Expr *name) {
    const Reading *reading = evaluator->work;
    Circumstances *circumstances = evaluator->circumstances;
    Suggestion suggestion = {span_text(name->span)};
    bool exists = false;
    EACH (each, reading->messages) {
        const Message *message = *each;
        bool is_named = expr_is_name(name, message->descriptor.name);
        if (is_named && message->targets >> circumstances->target & 1) {
            circumstances->alike &= message->targets;
            return message;
        }
        exists |= is_named;
    }
    if (exists)
        fail_at(name->span, "%s lacks this message; give the rule a guard, or the op an `only`",
                machine_target_name(circumstances->target));
    EACH (message, reading->messages)
        suggestion_consider(&suggestion, (*message)->descriptor.name);
    fail_at(name->span, "there is no message `%s`%s", suggestion.wanted,
            suggestion_text(&suggestion));
}

static void choose_row(const Evaluator *evaluator, Send *send, const Expr *callee,
                       const Scope *scope) {
    if (callee->kind == EXPR_INDEX && callee->args.count == 1)
        send->row = value_expect(evaluate(evaluator, callee->args.items[0], scope), VALUE_ROW,
                                 "a row of a table")
                        .row;
    if (op_says(send->op, "block")) {
        if (callee->kind == EXPR_INDEX || send->message->forms.items[0].values[PROPERTY_LANES])
            fail_at(callee->span, "a `block` needs a message without lanes, and takes no row");
        return;
    }
    EACH (form, send->message->forms) {
        if (form->row == send->row && (form->row || callee->kind != EXPR_INDEX)) {
            if (!form->values[PROPERTY_LANES])
                fail_at(callee->span, "only a `block` can be sent by a message without lanes");
            send->row_index = form->row_index;
            return;
        }
    }
    const Row *example = send->message->forms.items[0].row;
    if (!strcmp(send->message->server, "block"))
        fail_at(callee->span, "only a `block` can be sent by a message without lanes");
    if (!example)
        fail_at(callee->span, "this message takes no row");
    fail_at(callee->span, "this message takes a row of `%s` that %s has, as in `%s[%s.%s]`",
            example->table->decl->name->text, machine_target_name(evaluator->circumstances->target),
            send->message->descriptor.name, example->table->decl->name->text, row_name(example));
}

static uint32_t placed_bits(const DescriptorField *field, Value value) {
    if (value_number(value) >> field->width)
        fail_at(value.span, "this does not fit the %u bits of `%s`", field->width, field->name);
    return (uint32_t)value_number(value) << field->low;
}

static bool is_length(const char *name) {
    return !strcmp(name, "payload") || !strcmp(name, "response") || !strcmp(name, "header");
}

static void set_field(Send *send, const Expr *name, Value value) {
    if (expr_is_name(name, "lanes")) {
        send->lanes = value_number(value);
        if (send->lanes != MOST_LANES && send->lanes != MOST_LANES / 2)
            fail_at(value.span, "a send has at most 8 or at most 16 lanes");
        return;
    }
    const Message *message = send->message;
    const DescriptorField *field = descriptor_field(&message->descriptor, span_text(name->span));
    if (!field)
        fail_at(name->span, "`%s` has no such field", message->descriptor.name);
    if (descriptor_mask(field) & message->mask || is_length(field->name))
        fail_at(name->span, "this field follows from what is sent");
    if (field->times != 1 || field->minus || field->is_logarithm)
        fail_at(name->span, "a rule can set only a field that holds its value as it is");
    if (!value_is_held(value)) {
        send->fields |= placed_bits(field, value);
        return;
    }
    if (value.operand.index == OPERAND_ABSENT ||
        !(op_inputs_marked(send->op, "const") >> value.operand.index & 1))
        fail_at(value.span, "a descriptor can hold only an operand that the op marks `const`");
    if (send->placed.count == SEND_MAX_PLACED)
        fail_at(value.span, "a descriptor holds at most %d operands", SEND_MAX_PLACED);
    PUSH(send->placed, (PlacedOperand){value.operand.index, *field});
}

static void add_operand(const Send *send, SendOperandList *list, Value value) {
    if (!value_is_held(value)) {
        PUSH(*list, (SendOperand){false, value_number(value)});
    } else if (value.operand.index != OPERAND_ABSENT) {
        if (value.type != send->instance->inputs.items[value.operand.index].type)
            fail_at(value.span, "a message carries an operand whole");
        PUSH(*list, (SendOperand){true, value.operand.index});
    }
}

static bool is_surface_of(const Evaluator *evaluator, const Row *space, Value surface) {
    const Expr *own = row_cell(space, "surface");
    return own && !value_is_held(surface) &&
           value_number(surface) == value_number(evaluate(evaluator, own, NULL));
}

static void read_send(const Evaluator *evaluator, const Expr *call, const Scope *scope) {
    Reading *reading = evaluator->work;
    Send *send = reading->send;
    if (call->kind != EXPR_CALL || send->message)
        fail_at(call->span, "a rule has one `send MESSAGE(ADDRESS, DATA, FIELD = VALUE)`");
    const Expr *callee = call->base;
    send->message = find_message(evaluator, callee->kind == EXPR_INDEX ? callee->base : callee);
    choose_row(evaluator, send, callee, scope);
    bool has_surface = !descriptor_field(&send->message->descriptor, "surface");
    EACH (arg, call->args) {
        if (expr_is_operator(*arg, "=")) {
            const Expr *name = (*arg)->args.items[0];
            Value value = evaluate(evaluator, (*arg)->args.items[1], scope);
            set_field(send, name, value);
            bool is_surface = expr_is_name(name, "surface");
            if (is_surface && send->space && !is_surface_of(evaluator, send->space, value))
                reading->foreign_surface = (*arg)->args.items[1];
            has_surface |= is_surface;
            continue;
        }
        Value value = evaluate(evaluator, *arg, scope);
        if (arg != call->args.items)
            add_operand(send, &send->data, value);
        else if (value.kind != VALUE_TUPLE)
            add_operand(send, &send->coordinates, value);
        else
            EACH (coordinate, value.items)
                add_operand(send, &send->coordinates, *coordinate);
    }
    if (!has_surface)
        fail_at(call->span, "this send needs `surface = ...`");
}

static bool intercept(const Evaluator *evaluator, const Expr *expr, const Scope *scope,
                      Value *result) {
    const Send *send = ((Reading *)evaluator->work)->send;
    if (expr->kind == EXPR_UNARY && expr_is_operator(expr, "send")) {
        read_send(evaluator, expr->args.items[0], scope);
        *result = (Value){VALUE_STRING, .text = "send"};
        return true;
    }
    if (expr->kind != EXPR_CALL || !expr_is_name(expr->base, "space"))
        return false;
    Value address = expr->args.count == 1 ? evaluate(evaluator, expr->args.items[0], scope)
                                          : value_of_integer(0, expr->span);
    if (!send->space || !value_is_held(address) || address.operand.index != 0)
        fail_at(expr->span, "`space` takes the Address of an access");
    *result = (Value){VALUE_ROW, .row = send->space};
    return true;
}

static const Stage send_stage = {.noun = "a message", .intercept = intercept};

/* Rules */

/* The targets on which the op exists, with these types and in this space. */
static TargetSet targets_having(const Model *model, Send *send) {
    TargetSet targets = offers_targets(model, send->op, send->instance);
    const Statement *only = statement_find(send->op->decl->clauses, "only");
    const Scope *scope = send->instance->scope;
    if (send->space) {
        NamedTerm address = send->instance->inputs.items[0];
        Value held = value_of_term(address.type, address.term, send->op->decl->span);
        held.operand.kind = OPERAND_INPUT;
        scope = scope_bind(scope, address.name, held);
    }
    for (unsigned target = 0; only && target < machine_target_count(); target++) {
        Evaluator evaluator = {model, .circumstances = &(Circumstances){target},
                               .stage = &send_stage, .work = &(Reading){.send = send}};
        if (!value_truth(evaluate(&evaluator, only->items.items[0], scope)))
            targets &= ~(1U << target);
    }
    return targets;
}

static bool cover_the_same(const Send *a, const Send *b) {
    return a->op == b->op && a->space == b->space && a->targets & b->targets &&
           a->instance == b->instance;
}

static void add_send(SendList *sends, Send *send) {
    EACH (earlier, *sends) {
        if (!cover_the_same(*earlier, send))
            continue;
        report_error(send->decl->span, "this rule and another both send `%s` on %s", send->op->name,
                     machine_target_name(__builtin_ctz(send->targets & (*earlier)->targets)));
        report_note((*earlier)->decl->span, "this is the other");
        stop_on_errors();
    }
    PUSH(*sends, send);
}

/* Returns the targets for which the rule comes out as it does for the first of `open`. */
static TargetSet elaborate_on(const Model *model, MessageList messages, SendList *sends,
                              Send sketch, const Scope *scope, TargetSet open) {
    const Decl *decl = sketch.decl;
    Send *send = duplicate(&sketch, sizeof sketch);
    Circumstances circumstances = {__builtin_ctz(open), open};
    Reading reading = {messages, send};
    Evaluator evaluator = {model, .circumstances = &circumstances, .stage = &send_stage,
                           .work = &reading};
    context_open(decl->span, format("in this rule, as %s on %s", send->op->name,
                                    machine_target_name(circumstances.target)));
    if (!decl->guard || value_truth(evaluate(&evaluator, decl->guard, scope))) {
        Value result = evaluate(&evaluator, decl->value, scope);
        if (!send->message || result.kind != VALUE_STRING)
            fail_at(result.span, "the rule of an effect ends in `send MESSAGE(...)`");
        send->targets = circumstances.alike;
        if (is_buffer(send->space) && (reading.foreign_surface || payload_is_refused(send))) {
            context_close();
            return circumstances.alike;
        }
        payload_fit(model, send, decl->value->span);
        if (reading.foreign_surface)
            fail_at(reading.foreign_surface->span,
                    "%s memory is not on this surface; write `space(address).surface`, or say in "
                    "which spaces `only` the op exists",
                    row_name(send->space));
        add_send(sends, send);
    }
    context_close();
    return circumstances.alike;
}

/* An op that is no access has the one space NULL. */
static unsigned space_count(const Operation *op) {
    return op_is_access(op) ? space_table(op->decl->span)->rows.count : 1;
}

static const Row *space_at(const Operation *op, unsigned index) {
    return op_is_access(op) ? space_table(op->decl->span)->rows.items[index] : NULL;
}

void sends_elaborate(const Model *model, MessageList messages, SendList *sends, const Decl *decl,
                     const Operation *op, const Scope *outer) {
    EACH (instance, op->instances) {
        for (unsigned space = 0; space < space_count(op); space++) {
            Send sketch = {decl, op, instance, space_at(op, space), .lanes = MOST_LANES};
            const Scope *scope = outer;
            if (!effect_bind_pattern(model, decl, op, instance, &scope))
                continue;
            for (TargetSet open = targets_having(model, &sketch); open;)
                open &= ~elaborate_on(model, messages, sends, sketch, scope, open);
        }
    }
}

void sends_check(const Model *model, SendList sends, const Operation *op) {
    EACH (instance, op->instances) {
        for (unsigned space = 0; space < space_count(op); space++) {
            Send wanted = {NULL, op, instance, space_at(op, space)};
            wanted.targets = targets_having(model, &wanted);
            EACH (send, sends)
                if (cover_the_same(*send, &wanted))
                    wanted.targets &= ~(*send)->targets;
            if (!wanted.targets || is_buffer(wanted.space))
                continue;
            report_error(op->decl->span,
                         "no rule sends `%s` for %s%s on %s; write `rule %s(...) => send ...`, or "
                         "say on which targets `only` it exists",
                         op->name, instance_describe(instance),
                         wanted.space ? format(" in %s memory", row_name(wanted.space)) : "",
                         machine_target_name(__builtin_ctz(wanted.targets)), op->name);
            return;
        }
    }
}
