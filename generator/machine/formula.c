/* Resolves the names in an expression about an instruction, and checks its types. */
#include <string.h>

#include "generator/machine/formula.h"

static const Kind number_kind = {.tag = KIND_NUMBER};
static const Kind bool_kind = {.tag = KIND_BOOL};

const Binding *binding_find(const Binding *scope, const char *name) {
    while (scope && strcmp(scope->name, name) != 0)
        scope = scope->outer;
    return scope;
}

const Formula *formula_expect(Isa *isa, const Binding *scope, const Expr *expr, Kind kind) {
    const Formula *formula = formula_check(isa, scope, expr, &kind);
    if (formula->array || !kinds_equal(formula->kind, kind))
        fail_at(expr->span, "expected %s, but this is %s", kind_text(kind),
                formula->array ? "an array" : kind_text(formula->kind));
    return formula;
}

static const Definition *check_definition(Isa *isa, const Statement *statement) {
    const Expr *item = statement->items.items[0];
    if (!expr_is_operator(item, "="))
        fail_at(item->span, "a term is defined as `define NAME(PARAMETERS) = FORMULA`");
    Definition *definition = NEW(Definition, statement_subject(statement)->text, statement,
                                 parameters_of(isa, item->args.items[0]));
    const BindingList parameters = definition->parameters;
    PUSH(isa->open, definition);
    definition->body =
        formula_check(isa, parameters.count ? parameters.items[parameters.count - 1] : isa->inst,
                      item->args.items[1], NULL);
    isa->open.count--;
    if (definition->body->kind.tag == KIND_RECORD || definition->body->kind.tag == KIND_FIELDS)
        fail_at(item->args.items[1]->span, "a term cannot be %s",
                kind_text(definition->body->kind));
    Code code = {0};
    code_add(&code, "%s", definition->body->code);
    definition->needs_target = code_mentions(code, "target");
    definition->needs_inst = code_mentions(code, "inst");
    PUSH(isa->definitions, definition);
    return definition;
}

const Definition *definition_of(Isa *isa, const Expr *name) {
    EACH (definition, isa->definitions)
        if (expr_is_name(name, (*definition)->name))
            return *definition;
    EACH (definition, isa->open)
        if (expr_is_name(name, (*definition)->name))
            fail_at(name->span, "`%s` is defined by itself", name->text);
    StatementList statements = descriptions(isa->machine, "define");
    EACH (statement, statements)
        if (expr_is_name(name, statement_subject(*statement)->text))
            return check_definition(isa, *statement);
    return NULL;
}

void definitions_load(Isa *isa) {
    StatementList statements = descriptions(isa->machine, "define");
    expect_distinct(statements);
    EACH (statement, statements) {
        const Expr *name = statement_subject(*statement);
        if (record_member(isa->inst->kind.record, name->text))
            fail_at(name->span, "`%s` is already a member of `inst`", name->text);
        definition_of(isa, name);
    }
}

static const Formula *check_use(Isa *isa, const Binding *scope, const Definition *definition,
                                ExprList args, Span span) {
    if (args.count != definition->parameters.count)
        fail_at(span, "`%s` takes %u arguments, not %u", definition->name,
                definition->parameters.count, args.count);
    Formula *call = NEW(Formula, FORMULA_CALL, definition->body->kind, .definition = definition);
    const char *list = format("%s%s", definition->needs_target ? ", target" : "",
                              definition->needs_inst ? ", inst" : "");
    for (unsigned i = 0; i < args.count; i++) {
        const Formula *arg =
            formula_expect(isa, scope, args.items[i], definition->parameters.items[i]->kind);
        PUSH(call->args, arg);
        list = format("%s, %s", list, arg->code);
    }
    call->code = format("term_%s(%s)", definition->name, *list ? list + strlen(", ") : "");
    return call;
}

static const Formula *member_constant(const Enumeration *enumeration, const char *name) {
    const Member *member = enumeration ? member_find(enumeration, name) : NULL;
    return member ? formula_constant((Kind){KIND_ENUM, enumeration}, (int64_t)member->value,
                                     c_constant_name(enumeration->name, name))
                  : NULL;
}

static const Formula *fact_formula(const Machine *machine, const Fact *fact, Span span) {
    if (fact->values[0]->kind != EXPR_INTEGER)
        fail_at(span, "a formula can use only facts that are numbers");
    if (fact_is_constant(machine, fact))
        return formula_constant(number_kind, (int64_t)fact->values[0]->integer,
                                c_constant_name(NULL, fact->name));
    return NEW(Formula, FORMULA_OPAQUE, number_kind,
               .code = format("(int64_t)target->%s", fact->name));
}

static const Formula *machine_name(const Machine *machine, const Expr *name) {
    const Fact *fact = fact_find(machine, name->text);
    if (fact)
        return fact_formula(machine, fact, name->span);
    EACH (constant, machine->constants)
        if (expr_is_name(name, constant->name))
            return formula_constant(number_kind, (int64_t)constant->value,
                                    c_constant_name(NULL, constant->name));
    TargetSet targets;
    if (!targets_find(machine, name->text, &targets))
        return NULL;
    return NEW(Formula, FORMULA_TARGETS, bool_kind, .number = targets,
               .code =
                   feature_find(machine, name->text)
                       ? format("target->has_%s", name->text)
                       : format("gen_target_in(target, %#x /* from %s */)", targets, name->text));
}

static const Formula *check_name(Isa *isa, const Binding *scope, const Expr *name,
                                 const Kind *hint) {
    const Binding *binding = binding_find(scope, name->text);
    if (binding)
        return formula_variable(binding);
    const Formula *formula = member_constant(hint ? hint->enumeration : NULL, name->text);
    if (formula)
        return formula;
    const RecordMember *member = record_member(isa->inst->kind.record, name->text);
    if (member)
        return formula_member(formula_variable(isa->inst), member);
    const Definition *definition = definition_of(isa, name);
    if (definition)
        return check_use(isa, scope, definition, (ExprList){0}, name->span);
    if (expr_is_name(name, "true") || expr_is_name(name, "false"))
        return formula_constant(bool_kind, expr_is_name(name, "true"), name->text);
    formula = machine_name(isa->machine, name);
    if (formula)
        return formula;
    if (hint && hint->enumeration)
        fail_at(name->span, "`%s` has no member `%s`", hint->enumeration->name, name->text);
    fail_at(name->span, "nothing is called `%s`", name->text);
}

static const Layout *layout_called(const Machine *machine, const Expr *name) {
    EACH (layout, machine->layouts)
        if (expr_is_name(name, layout->name))
            return layout;
    return NULL;
}

/* `LAYOUT(dword).FIELD` */
static const Formula *check_layout_field(Isa *isa, const Binding *scope, const Layout *layout,
                                         const Expr *expr) {
    const Field *first = field_find(layout->placements[0].fields, expr->text);
    for (unsigned i = 0; i < isa->machine->targets.count; i++) {
        const Field *field = field_find(layout->placements[i].fields, expr->text);
        if (!field || !first || layout->placements[i].dwords != 1 || field->ranges.count != 1 ||
            field->times != 1 || field->minus || field->is_signed || field->is_logarithm ||
            field_mask(field, 0) != field_mask(first, 0) || expr->base->args.count != 1)
            fail_at(expr->span, "a formula can read only a plain field that every target has in "
                                "the same place, from a layout of one dword");
    }
    const Formula *dword = formula_expect(isa, scope, expr->base->args.items[0], number_kind);
    return formula_binary(formula_binary(dword, ">>", formula_number(first->ranges.items[0].low)),
                          "&", formula_number((1LL << first->width) - 1));
}

static const Formula *check_member(Isa *isa, const Binding *scope, const Expr *expr) {
    const Expr *base = expr->base;
    const Layout *layout = base->kind == EXPR_CALL ? layout_called(isa->machine, base->base) : NULL;
    if (layout)
        return check_layout_field(isa, scope, layout, expr);
    const Formula *constant =
        base->kind == EXPR_NAME
            ? member_constant(enumeration_find(isa->machine, base->text), expr->text)
            : NULL;
    if (constant)
        return constant;
    if (expr_is_name(base, "native") && isa->native) {
        const Field *field = field_find(isa->native->fields, expr->text);
        if (!field)
            fail_at(expr->span, "`native` has no field `%s` on some target", expr->text);
        return NEW(Formula, FORMULA_OPAQUE, number_kind, .field = field,
                   .code = field_read(field, "native"));
    }
    const Formula *whole = formula_check(isa, scope, base, NULL);
    const Kind kind = whole->kind;
    const RecordMember *member =
        kind.record && !whole->array ? record_member(kind.record, expr->text) : NULL;
    if (member)
        return formula_member(whole, member);
    const Column *column = kind.enumeration ? column_find(kind.enumeration, expr->text) : NULL;
    if (!column)
        fail_at(expr->span, "%s has no `%s`", whole->array ? "an array" : kind_text(kind),
                expr->text);
    return formula_column(whole, column);
}

const Formula *formula_array(Isa *isa, const Binding *scope, const Expr *expr) {
    const Formula *array = formula_check(isa, scope, expr, NULL);
    if (!array->array)
        fail_at(expr->span, "expected an array, but this is %s", kind_text(array->kind));
    return array;
}

static const Formula *check_element(Isa *isa, const Binding *scope, const Expr *expr) {
    const Formula *array = formula_array(isa, scope, expr->base);
    const Formula *index = formula_expect(isa, scope, expr->args.items[0], number_kind);
    if (expr->args.count > 1 ||
        (index->form == FORMULA_CONSTANT && (uint64_t)index->number >= array->array->length))
        fail_at(expr->span, "this array has %u elements", array->array->length);
    return formula_element(array, index);
}

/* `any(NAME in ARRAY, TEST)` is the test of each element in use, joined by `or`. */
static const Formula *check_any(Isa *isa, const Binding *scope, const Expr *call) {
    if (call->args.count != 2 || !expr_is_operator(call->args.items[0], "in"))
        fail_at(call->span, "expected `any(NAME in ARRAY, TEST)`");
    const ExprList range = call->args.items[0]->args;
    const Formula *array = formula_array(isa, scope, range.items[1]);
    const Formula *count = formula_expect(isa, isa->inst, array->array->count, number_kind);
    const Formula *found = NULL;
    for (unsigned i = 0; i < array->array->length; i++) {
        const Formula *index = formula_number(i);
        const Binding *element = NEW(Binding, expect_name(range.items[0]), array->kind,
                                     formula_element(array, index), .outer = scope);
        const Formula *test =
            formula_binary(formula_expect(isa, element, call->args.items[1], bool_kind), "&&",
                           formula_binary(count, ">", index));
        found = found ? formula_binary(found, "||", test) : test;
    }
    return found;
}

/* `TABLE(code)` */
static const Formula *check_row(Isa *isa, const Binding *scope, const Enumeration *table,
                                const Expr *call) {
    if (!column_find(table, "code") || call->args.count != 1)
        fail_at(call->span, "a row is found by one number, in a table with a column `code`");
    const Formula *code = formula_expect(isa, scope, call->args.items[0], number_kind);
    Formula *row = NEW(Formula, FORMULA_ROW, {KIND_ENUM, table},
                       .code = format("gen_%s_by_code(%s%s)", table->name,
                                      column_find(table, "targets") ? "target, " : "", code->code));
    PUSH(row->args, code);
    return row;
}

static const Formula *check_call(Isa *isa, const Binding *scope, const Expr *call) {
    if (expr_is_name(call->base, "any"))
        return check_any(isa, scope, call);
    const Enumeration *table = enumeration_find(isa->machine, expect_name(call->base));
    if (table)
        return check_row(isa, scope, table, call);
    const Definition *definition = definition_of(isa, call->base);
    if (!definition)
        fail_at(call->base->span, "no term or table is called `%s`", call->base->text);
    return check_use(isa, scope, definition, call->args, call->span);
}

static const Formula *check_comparable(Isa *isa, const Binding *scope, const Expr *expr) {
    const Formula *formula = formula_check(isa, scope, expr, NULL);
    KindTag tag = formula->kind.tag;
    if (formula->array || (tag != KIND_NUMBER && tag != KIND_BOOL && tag != KIND_ENUM))
        fail_at(expr->span, "only numbers, truth values and members of enums can be compared");
    return formula;
}

static const Formula *check_membership(Isa *isa, const Binding *scope, const Expr *expr) {
    const Formula *value = check_comparable(isa, scope, expr->args.items[0]);
    const Expr *set = expr->args.items[1];
    if (set->kind != EXPR_TUPLE)
        fail_at(set->span, "expected two or more values in brackets");
    const Formula *found = NULL;
    EACH (item, set->args) {
        const Formula *test =
            formula_binary(value, "==", formula_expect(isa, scope, *item, value->kind));
        found = found ? formula_binary(found, "||", test) : test;
    }
    return found;
}

static const Formula *check_binary(Isa *isa, const Binding *scope, const Expr *expr) {
    if (expr_is_operator(expr, "in"))
        return check_membership(isa, scope, expr);
    const char *sign = expr_is_operator(expr, "and")  ? "&&"
                       : expr_is_operator(expr, "or") ? "||"
                                                      : expr->text;
    if (expr_is_operator(expr, "as") || expr_is_operator(expr, ":") || expr_is_operator(expr, "="))
        fail_at(expr->span, "`%s` has no meaning here", sign);
    const Formula *left = expr_is_operator(expr, "==") || expr_is_operator(expr, "!=")
                              ? check_comparable(isa, scope, expr->args.items[0])
                              : formula_expect(isa, scope, expr->args.items[0],
                                               sign == expr->text ? number_kind : bool_kind);
    const Formula *right = formula_expect(isa, scope, expr->args.items[1], left->kind);
    if (strchr("/%", *sign) && right->form == FORMULA_CONSTANT && right->number == 0)
        fail_at(expr->span, "this divides by zero");
    return formula_binary(left, sign, right);
}

static const Formula *check_choice(Isa *isa, const Binding *scope, const Expr *expr,
                                   const Kind *hint) {
    const Formula *test = formula_expect(isa, scope, expr->args.items[0], bool_kind);
    const Formula *then = formula_check(isa, scope, expr->args.items[1], hint);
    return formula_choice(test, then, formula_expect(isa, scope, expr->args.items[2], then->kind));
}

const Formula *formula_check(Isa *isa, const Binding *scope, const Expr *expr, const Kind *hint) {
    switch (expr->kind) {
    case EXPR_INTEGER:
        return formula_constant(number_kind, (int64_t)expr->integer, c_literal(expr));
    case EXPR_STRING:
        if (hint && hint->enumeration)
            return check_name(isa, scope, expr, hint);
        return NEW(Formula, FORMULA_OPAQUE, {.tag = KIND_TEXT}, .code = c_literal(expr));
    case EXPR_NAME:
        return check_name(isa, scope, expr, hint);
    case EXPR_MEMBER:
        return check_member(isa, scope, expr);
    case EXPR_INDEX:
        return check_element(isa, scope, expr);
    case EXPR_CALL:
        return check_call(isa, scope, expr);
    case EXPR_BINARY:
        return check_binary(isa, scope, expr);
    case EXPR_IF:
        return check_choice(isa, scope, expr, hint);
    default:
        break;
    }
    if (expr_is_operator(expr, "not"))
        return formula_not(formula_expect(isa, scope, expr->args.items[0], bool_kind));
    if (expr_is_operator(expr, "-"))
        return formula_binary(formula_number(0), "-",
                              formula_expect(isa, scope, expr->args.items[0], number_kind));
    fail_at(expr->span, "a machine description has no use for this kind of expression");
}

const Formula *formula_named(Isa *isa, const char *name, KindTag tag) {
    Span record = description_only(isa->machine, "record", "inst")->span;
    return formula_expect(isa, isa->inst, NEW(Expr, EXPR_NAME, record, .text = name),
                          (Kind){.tag = tag});
}
