#include "generator/effects/messages.h"

#include <stdlib.h>
#include <string.h>

#include "generator/meaning/globals.h"
#include "generator/meaning/operators.h"

enum { MAX_FORM_BITS = 10, MAX_INCLUDE_DEPTH = 16, MAX_ELEMENTS = 8 };

const Property message_properties[PROPERTY_COUNT] = {
    [PROPERTY_LANES] = {"lanes", 0, 16, "8 or 16; 0 if it serves the thread as a whole"},
    [PROPERTY_ON_LOWER_HALF] = {"on_lower_half", 1, 1, "It can serve the first 8 of 16 lanes"},
    [PROPERTY_ON_UPPER_HALF] = {"on_upper_half", 1, 1, "It can serve the last 8"},
    [PROPERTY_COORDINATES] = {"coordinates", 1, MAX_ELEMENTS, "The most that a lane's address has"},
    [PROPERTY_ADDRESS_BYTES] = {"address_bytes", 4, 8, "4 or 8"},
    [PROPERTY_ADDRESS_UNIT] = {"address_unit", 1, 128, "The bytes that an address counts"},
    [PROPERTY_ALIGNMENT] = {"alignment", 4, 128, "Of an address, in bytes"},
    [PROPERTY_ELEMENT_BYTES] = {"element_bytes", 4, 256,
                                "In memory; a register gives it 4 at least"},
    [PROPERTY_SENT] = {"sent", 0, MAX_ELEMENTS, "How many elements follow the addresses"},
    [PROPERTY_RETURNED] = {"returned", 0, 255, "A bit for each element that comes back"},
    [PROPERTY_SHORTENS] = {"shortens", 0, 1, "The response may end after any element"},
    [PROPERTY_WRITES] = {"writes", 0, 1, "It changes memory"},
    [PROPERTY_RETURNS_NEW] = {"returns_new", 0, 1, "An atomic returns what it stored"},
    [PROPERTY_HEADER_HAS_OFFSET] = {"header_has_offset", 0, 1, "Which is added to each address"},
    [PROPERTY_HEADER_HAS_MASK] = {"header_has_mask", 0, 1, "Which disables lanes"},
    [PROPERTY_REGISTER_OFFSET] = {"register_offset", 0, 31, "Where a block begins in its register"},
    [PROPERTY_READS_BY_LANE] = {"reads_by_lane", 0, 1, "A block's dwords obey the lanes' enables"},
    [PROPERTY_ROW_BYTES] = {"row_bytes", 0, 64, "The widest row, if a block is a rectangle"},
};

const Term *descriptor_variable(void) {
    return term_variable(types[TYPE_UD].sort, "descriptor");
}

NamedTerm cell_value(const Type *cell, unsigned index) {
    static const char *const names[CELL_VALUES] = {"old", "first", "second"};
    return (NamedTerm){names[index], cell, term_variable(cell->sort, names[index])};
}

const DescriptorField *descriptor_field(const Descriptor *descriptor, const char *name) {
    EACH (field, descriptor->fields)
        if (!strcmp(field->name, name))
            return field;
    return NULL;
}

const Requirement *message_refusal(const Message *message, uint32_t descriptor) {
    const Term *variable = descriptor_variable(), *bits = term_constant(variable->sort, descriptor);
    EACH (requirement, message->requirements)
        if (!term_is(term_substitute(requirement->holds, variable, bits), true))
            return requirement;
    return NULL;
}

uint64_t value_number(Value value) {
    if (value.kind == VALUE_INTEGER && value.integer >= 0 && value.integer <= UINT32_MAX)
        return (uint64_t)value.integer;
    if (value.kind != VALUE_TERM || value.term->kind != TERM_CONSTANT || type_is_float(value.type))
        fail_at(value.span, "expected a truth value, or a number from 0 to 2^32 - 1");
    return (uint64_t)value.term->value;
}

/* Statements */

typedef struct {
    const Model *model;
    StatementList declared, used;
} Catalogue;

static bool is_word(const Statement *statement, const char *word) {
    return !strcmp(statement->word, word);
}

static const Expr *only_name(const Statement *statement) {
    if (statement->items.count != 1 || statement->items.items[0]->kind != EXPR_NAME ||
        statement->guard)
        fail_at(statement->span, "expected `%s NAME`", statement->word);
    return statement->items.items[0];
}

static Statement *statement_named(StatementList statements, const char *name) {
    EACH (statement, statements)
        if (expr_is_name(only_name(*statement), name))
            return *statement;
    return NULL;
}

/* Appends the statements of a message, and of those that it includes. */
static void expand(Catalogue *catalogue, Statement *message, StatementList *body, unsigned depth) {
    if (depth > MAX_INCLUDE_DEPTH)
        fail_at(message->span, "this message includes itself");
    PUSH(catalogue->used, message);
    EACH (each, message->body) {
        if ((*each)->guard || (*each)->body.count)
            fail_at((*each)->span,
                    "this takes no `if` and no block; a choice is `if c then a else b`");
        if (!is_word(*each, "include")) {
            PUSH(*body, *each);
            continue;
        }
        Statement *included = statement_named(catalogue->declared, only_name(*each)->text);
        if (!included)
            fail_at(only_name(*each)->span, "there is no message `%s`", only_name(*each)->text);
        expand(catalogue, included, body, depth + 1);
    }
}

static bool mentions(const Expr *expr, const char *name) {
    if (!expr)
        return false;
    bool found = expr_is_name(expr, name) || mentions(expr->base, name);
    EACH (arg, expr->args)
        found = found || mentions(*arg, name);
    EACH (binding, expr->statements)
        found = found || mentions((*binding)->value, name);
    return found;
}

static bool is_read(StatementList body, const char *name) {
    EACH (statement, body) {
        bool has_formula = is_word(*statement, "restrict") || is_word(*statement, "choose");
        if (mentions((*statement)->value, name) || (has_formula && (*statement)->items.count &&
                                                    mentions((*statement)->items.items[0], name)))
            return true;
    }
    return false;
}

static const char *sentence_of(const Statement *statement, const char *form) {
    if (statement->items.count != 2 || statement->items.items[1]->kind != EXPR_STRING)
        fail_at(statement->span, "expected `%s %s, \"sentence\"`", statement->word, form);
    return statement->items.items[1]->text;
}

/* Fields */

typedef struct {
    Evaluator evaluator;
    Message *message;
    StatementList body;
    Descriptor read; /* the fields that the body reads; one that this target lacks has no width */
} Reading;

static Value operate(const char *sign, Value left, uint64_t right) {
    return operate_binary(sign, left, value_of_integer(right, left.span), left.span);
}

/* A field of one bit is a truth value. */
static Value field_value(const DescriptorField *field, const Term *descriptor, bool is_bit) {
    Value whole = value_of_term(&types[TYPE_UD], descriptor, (Span){0});
    Value value = operate("&", operate(">>", whole, field->low), (1ULL << field->width) - 1);
    if (is_bit)
        return operate("!=", value, 0);
    value = operate("+", value, field->minus);
    if (field->is_logarithm)
        value = operate_binary("<<", value_of_integer(1, value.span), value, value.span);
    return operate("*", value, field->times);
}

/* The fields within `known` take their values from `bits`. */
static const Scope *bind_fields(const Reading *reading, uint32_t known, uint32_t bits) {
    const Scope *scope = NULL;
    EACH (field, reading->read.fields) {
        bool is_known = !(descriptor_mask(field) & ~known);
        const Term *descriptor =
            is_known ? term_constant(types[TYPE_UD].sort, bits) : descriptor_variable();
        scope = scope_bind(scope, field->name, field_value(field, descriptor, field->width <= 1));
    }
    return scope;
}

/* Forms */

static const Term *restriction(const Reading *reading, const Statement *statement,
                               const Scope *fields) {
    sentence_of(statement, "CONDITION");
    Value holds = evaluate(&reading->evaluator, statement->items.items[0], fields);
    return value_typed(holds, &types[TYPE_BOOL]).term;
}

static bool is_offered(const Reading *reading, const Row *row) {
    const Expr *targets = row_cell(row, "targets");
    return !targets || value_truth(evaluate(&reading->evaluator, targets, NULL));
}

/* Returns false if no row has the code. */
static bool choose_row(const Reading *reading, const Statement *choose, Form *form,
                       const Scope **scope) {
    static const char usage[] = "NAME = TABLE(CODE)";
    reading->message->unknown = sentence_of(choose, usage);
    const Expr *item = choose->items.items[0];
    const Expr *call = expr_is_operator(item, "=") ? item->args.items[1] : item;
    if (call == item || call->kind != EXPR_CALL || call->args.count != 1 || form->row)
        fail_at(item->span, "a message has at most one `choose %s`", usage);
    const Evaluator *evaluator = &reading->evaluator;
    const Table *table =
        value_expect(evaluate(evaluator, call->base, NULL), VALUE_TABLE, "a table").table;
    if (!table_heading(table, "code"))
        fail_at(call->base->span, "this table needs a column `code`");
    uint64_t code = value_number(evaluate(evaluator, call->args.items[0], *scope));
    EACH (row, table->rows) {
        if (value_number(evaluate(evaluator, row_cell(*row, "code"), NULL)) != code ||
            !is_offered(reading, *row))
            continue;
        if (form->row)
            fail_at(row_span(*row), "this row has the code of `%s`", row_name(form->row));
        form->row = *row;
        form->row_index = row - table->rows.items;
    }
    *scope = scope_bind(*scope, span_text(item->args.items[0]->span),
                        (Value){VALUE_ROW, .row = form->row});
    return form->row;
}

static const Scope *set_cell(Form *form, Value type, const Scope *scope) {
    form->cell = value_type(type);
    if (form->cell->sort.bits != 32 && form->cell->sort.bits != 64)
        fail_at(type.span, "a cell has 32 or 64 bits");
    form->values[PROPERTY_ELEMENT_BYTES] = form->values[PROPERTY_ALIGNMENT] =
        form->cell->sort.bits / 8;
    for (unsigned i = 0; i < CELL_VALUES; i++) {
        NamedTerm value = cell_value(form->cell, i);
        scope = scope_bind(scope, value.name, value_of_term(form->cell, value.term, type.span));
    }
    return scope;
}

static const Scope *assign(const Reading *reading, const Statement *statement, Form *form,
                           const Scope *scope) {
    const Expr *name = statement->items.items[0];
    Value value = evaluate(&reading->evaluator, statement->value, scope);
    if (expr_is_name(name, "cell"))
        return set_cell(form, value, scope);
    if (expr_is_name(name, "stored")) {
        if (!form->cell)
            fail_at(statement->span, "`cell = TYPE` must come before this");
        form->stored = value_typed(value, form->cell).term;
        return scope;
    }
    Suggestion suggestion = {name->text};
    for (unsigned i = 0; i < PROPERTY_COUNT; i++) {
        const Property *property = &message_properties[i];
        if (expr_is_name(name, property->name)) {
            if (value_number(value) > property->most)
                fail_at(value.span, "`%s` is at most %u", property->name, property->most);
            form->values[i] = value_number(value);
            return scope;
        }
    }
    if (is_read(reading->body, name->text))
        return scope_bind(scope, name->text, value);
    for (unsigned i = 0; i < PROPERTY_COUNT; i++)
        suggestion_consider(&suggestion, message_properties[i].name);
    fail_at(name->span, "a message has no property `%s`, and nothing reads this%s", name->text,
            suggestion_text(&suggestion));
}

static bool is_power_of_two(unsigned number) {
    return __builtin_popcount(number) == 1;
}

/* What the simulator's servers take for granted. */
static const char *flaw_of(const Message *message, const Form *form) {
    const unsigned *values = form->values;
    bool is_atomic = !strcmp(message->server, "atomic");
    if (values[PROPERTY_LANES] % 8 ||
        (values[PROPERTY_ADDRESS_BYTES] != 4 && values[PROPERTY_ADDRESS_BYTES] != 8))
        return "`lanes` must be 0, 8 or 16, and `address_bytes` 4 or 8";
    if (!is_power_of_two(values[PROPERTY_ADDRESS_UNIT]) ||
        !is_power_of_two(values[PROPERTY_ALIGNMENT]) ||
        !is_power_of_two(values[PROPERTY_ELEMENT_BYTES]))
        return "`address_unit`, `alignment` and `element_bytes` must be powers of two";
    if ((is_atomic || !strcmp(message->server, "scatter")) &&
        (!values[PROPERTY_LANES] || values[PROPERTY_ELEMENT_BYTES] > sizeof(uint64_t)))
        return "it must set `lanes`, and its elements have at most 8 bytes";
    if (is_atomic && (!form->stored || !values[PROPERTY_WRITES] || values[PROPERTY_RETURNED] > 1 ||
                      values[PROPERTY_SENT] >= CELL_VALUES))
        return "an atomic sets `cell`, `stored` and `writes`, is sent at most two elements and "
               "returns at most one";
    for (unsigned i = values[PROPERTY_SENT] + 1; form->stored && i < CELL_VALUES; i++)
        if (term_reads(form->stored, cell_value(form->cell, i).term))
            return "`stored` reads an operand that is not sent";
    if (!strcmp(message->server, "scatter") &&
        (values[PROPERTY_WRITES] ? !values[PROPERTY_SENT] || values[PROPERTY_RETURNED]
                                 : values[PROPERTY_SENT] || !values[PROPERTY_RETURNED]))
        return "it must either set `writes` and `sent`, or set `returned`";
    return NULL;
}

static void add_form(const Reading *reading, uint32_t bits) {
    Message *message = reading->message;
    const Scope *scope = bind_fields(reading, message->mask, bits);
    EACH (statement, reading->body)
        if (is_word(*statement, "restrict") &&
            term_is(restriction(reading, *statement, scope), false))
            return;
    Form form = {bits};
    for (unsigned i = 0; i < PROPERTY_COUNT; i++)
        form.values[i] = message_properties[i].usual;
    EACH (statement, reading->body) {
        if (is_word(*statement, "="))
            scope = assign(reading, *statement, &form, scope);
        else if (is_word(*statement, "choose") && !choose_row(reading, *statement, &form, &scope))
            return;
    }
    const char *flaw = flaw_of(message, &form);
    if (flaw)
        fail_at(message->span, "with the descriptor bits %#x, %s", bits, flaw);
    PUSH(message->forms, form);
}

static uint64_t rank_of(const Form *form) {
    unsigned returned = form->values[PROPERTY_RETURNED];
    uint64_t rank = (uint64_t)__builtin_popcount(returned) << 8 | returned;
    return (rank << 8 | form->values[PROPERTY_ALIGNMENT]) << 32 | form->bits;
}

static int compare_forms(const void *a, const void *b) {
    return (rank_of(a) > rank_of(b)) - (rank_of(a) < rank_of(b));
}

/* Messages */

static void read_plain_statement(const Reading *reading, const Statement *statement) {
    Message *message = reading->message;
    if (is_word(statement, "restrict")) {
        const Term *holds = restriction(reading, statement, bind_fields(reading, 0, 0));
        if (!term_is(holds, true))
            PUSH(message->requirements,
                 (Requirement){holds, statement->items.items[1]->text, statement->span});
    } else if (is_word(statement, "serve")) {
        message->server = only_name(statement)->text;
        if (!machine_member("message_server", message->server, &(uint64_t){0}))
            fail_at(only_name(statement)->span, "`message_server` has no such member");
    } else if (!is_word(statement, "=") && !is_word(statement, "choose")) {
        fail_at(statement->span,
                "expected `NAME = ...`, `restrict`, `choose`, `serve` or `include`");
    }
}

static void describe(const Reading *reading) {
    Message *message = reading->message;
    /* The surface and the header are the sender's choice, and change nothing of what is moved. */
    EACH (field, reading->read.fields)
        if (strcmp(field->name, "surface") != 0 && strcmp(field->name, "header") != 0)
            message->mask |= descriptor_mask(field);
    if (__builtin_popcount(message->mask) > MAX_FORM_BITS)
        fail_at(message->span, "the fields that a message reads have at most %d bits together",
                MAX_FORM_BITS);
    EACH (statement, reading->body)
        read_plain_statement(reading, *statement);
    if (!message->server)
        fail_at(message->span, "this message needs a `serve`");
    uint32_t bits = 0;
    do
        add_form(reading, bits);
    while ((bits = (bits - message->mask) & message->mask));
    if (!message->forms.count)
        fail_at(message->span, "no descriptor meets the restrictions of this message");
    qsort(message->forms.items, message->forms.count, sizeof(Form), compare_forms);
}

static const Descriptor *descriptor_named(DescriptorList descriptors, const char *name) {
    EACH (descriptor, descriptors)
        if (!strcmp(descriptor->name, name))
            return descriptor;
    return NULL;
}

static bool lie_alike(const Descriptor *a, const Descriptor *b) {
    bool alike =
        a->fixed == b->fixed && a->function == b->function && a->fields.count == b->fields.count;
    for (unsigned i = 0; alike && i < a->fields.count; i++) {
        const DescriptorField *x = &a->fields.items[i], *y = &b->fields.items[i];
        alike = !strcmp(x->name, y->name) && descriptor_mask(x) == descriptor_mask(y) &&
                x->times == y->times && x->minus == y->minus && x->is_logarithm == y->is_logarithm;
    }
    return alike;
}

/* `layouts` has the descriptors of each target. */
static Message *describe_on(Catalogue *catalogue, const DescriptorList *layouts, unsigned target,
                            const Descriptor *descriptor) {
    Statement *statement = statement_named(catalogue->declared, descriptor->name);
    if (!statement)
        fail_at(descriptor->span, "no `message %s` says what this moves", descriptor->name);
    Circumstances circumstances = {target};
    Reading reading = {{catalogue->model, .circumstances = &circumstances},
                       NEW(Message, *descriptor, statement->span)};
    expand(catalogue, statement, &reading.body, 0);
    EACH (field, descriptor->fields)
        if (is_read(reading.body, field->name))
            PUSH(reading.read.fields, *field);
    for (unsigned i = 0; i < machine_target_count(); i++) {
        const Descriptor *other = descriptor_named(layouts[i], descriptor->name);
        if (!other)
            continue;
        circumstances.alike |= (TargetSet)lie_alike(descriptor, other) << i;
        EACH (field, other->fields)
            if (!descriptor_field(&reading.read, field->name) && is_read(reading.body, field->name))
                PUSH(reading.read.fields, (DescriptorField){field->name});
    }
    context_open(statement->span, format("in this message, on %s", machine_target_name(target)));
    describe(&reading);
    context_close();
    reading.message->targets = circumstances.alike;
    return reading.message;
}

static bool is_described(MessageList messages, const char *name, unsigned target) {
    EACH (message, messages)
        if ((*message)->targets >> target & 1 && !strcmp((*message)->descriptor.name, name))
            return true;
    return false;
}

MessageList messages_describe(const Model *model) {
    Catalogue catalogue = {model};
    EACH (decl, model->declarations) {
        Statement *statement = (*decl)->description;
        if (!statement || !is_word(statement, "message"))
            continue;
        const Statement *earlier = statement_named(catalogue.declared, only_name(statement)->text);
        if (earlier) {
            report_error(statement->span, "this message is declared twice");
            report_note(earlier->span, "it is first declared here");
            stop_on_errors();
        }
        PUSH(catalogue.declared, statement);
    }
    DescriptorList *layouts = allocate(machine_target_count() * sizeof *layouts);
    for (unsigned target = 0; target < machine_target_count(); target++)
        layouts[target] = machine_descriptors(target);
    MessageList messages = {0};
    for (unsigned target = 0; target < machine_target_count(); target++) {
        EACH (descriptor, layouts[target]) {
            if (is_described(messages, descriptor->name, target))
                continue;
            Message *message = describe_on(&catalogue, layouts, target, descriptor);
            PUSH(messages, message);
        }
    }
    EACH (statement, catalogue.declared)
        if (!statement_named(catalogue.used, only_name(*statement)->text))
            fail_at(
                (*statement)->span,
                "no layout of the family `message_kind` has this name, and nothing includes it");
    return messages;
}
