#include "generator/meaning/value.h"

#include <string.h>

const Type types[TYPE_COUNT] = {
    [TYPE_BOOL] = {"flag", "bool", {SORT_BOOL, 1}, false},
    [TYPE_UB] = {"ub", "i8", {SORT_INTEGER, 8}, false},
    [TYPE_B] = {"b", "i8", {SORT_INTEGER, 8}, true},
    [TYPE_UW] = {"uw", "i16", {SORT_INTEGER, 16}, false},
    [TYPE_W] = {"w", "i16", {SORT_INTEGER, 16}, true},
    [TYPE_UD] = {"ud", "i32", {SORT_INTEGER, 32}, false},
    [TYPE_D] = {"d", "i32", {SORT_INTEGER, 32}, true},
    [TYPE_UQ] = {"uq", "i64", {SORT_INTEGER, 64}, false},
    [TYPE_Q] = {"q", "i64", {SORT_INTEGER, 64}, true},
    [TYPE_UO] = {"uo", "i128", {SORT_INTEGER, 128}, false},
    [TYPE_O] = {"o", "i128", {SORT_INTEGER, 128}, true},
    [TYPE_HF] = {"hf", "f16", {SORT_FLOAT, 16}, false},
    [TYPE_F] = {"f", "f32", {SORT_FLOAT, 32}, false},
    [TYPE_DF] = {"df", "f64", {SORT_FLOAT, 64}, false},
};

const Type *type_named(const char *name) {
    for (const Type *type = types; type < types + TYPE_COUNT; type++)
        if (!strcmp(type->name, name) || !strcmp(type->ir_name, name))
            return type;
    return NULL;
}

const Type *type_with(SortKind kind, unsigned bits, bool is_signed) {
    for (const Type *type = types; type < types + TYPE_COUNT; type++)
        if (type->sort.kind == kind && type->sort.bits == bits && type->is_signed == is_signed)
            return type;
    return NULL;
}

const Scope *scope_bind(const Scope *outer, const char *name, Value value) {
    return NEW(Scope, outer, name, value);
}

const Value *scope_find(const Scope *scope, const char *name) {
    for (; scope; scope = scope->outer)
        if (!strcmp(scope->name, name))
            return &scope->value;
    return NULL;
}

Value value_of_term(const Type *type, const Term *term, Span span) {
    return (Value){VALUE_TERM, span, .type = type, .term = term};
}

Value value_of_bool(bool truth, Span span) {
    return value_of_term(&types[TYPE_BOOL], term_constant(types[TYPE_BOOL].sort, truth), span);
}

Value value_of_integer(Integer integer, Span span) {
    return (Value){VALUE_INTEGER, span, .integer = integer};
}

Value value_of_type(const Type *type, Span span) {
    return (Value){VALUE_TYPES, span, .set = type_bit(type)};
}

const char *value_describe(Value value) {
    static const char *const descriptions[] = {
        [VALUE_INTEGER] = "an integer",     [VALUE_REAL] = "a real number",
        [VALUE_STRING] = "a string",        [VALUE_TYPES] = "a type",
        [VALUE_ORDERS] = "a set of orders", [VALUE_ORDER] = "an order",
        [VALUE_TUPLE] = "a tuple",          [VALUE_TABLE] = "a table",
        [VALUE_ROW] = "a row of a table",   [VALUE_FUNCTION] = "a function",
        [VALUE_BUILTIN] = "a function",     [VALUE_OPERATION] = "an op or instruction",
    };
    if (value.kind == VALUE_TERM)
        return format("a value of type %s (%s)", value.type->name, value.type->ir_name);
    return descriptions[value.kind];
}

Value value_expect(Value value, ValueKind kind, const char *what) {
    if (value.kind != kind)
        fail_at(value.span, "expected %s, but this is %s", what, value_describe(value));
    return value;
}

/* A number fits if its bits do, read with a sign or without. */
static bool fits(Integer integer, unsigned bits) {
    return bits == 128 || (integer >= -((Integer)1 << (bits - 1)) && integer < (Integer)1 << bits);
}

Value value_typed(Value value, const Type *type) {
    if (value_is_literal(value) && type_is_float(type)) {
        double real = value.kind == VALUE_REAL ? value.real : (double)value.integer;
        return value_of_term(type, term_float(type->sort, real), value.span);
    }
    if (value.kind == VALUE_INTEGER && type_is_integer(type)) {
        unsigned bits = type->sort.bits;
        if (!fits(value.integer, bits))
            fail_at(value.span, "this number does not fit in %u bits", bits);
        Bits pattern = (Bits)value.integer << (128 - bits) >> (128 - bits);
        return value_of_term(type, term_constant(type->sort, pattern), value.span);
    }
    if (value.kind != VALUE_TERM || value.type != type)
        fail_at(value.span, "expected a value of type %s (%s), but this is %s", type->name,
                type->ir_name, value_describe(value));
    return value;
}

const Type *value_type(Value value) {
    if (value.kind == VALUE_TERM)
        return value.type;
    if (value_is_literal(value))
        fail_at(value.span, "this number needs a type, as in ud(1) or f(1.0)");
    TypeSet set = value_expect(value, VALUE_TYPES, "a type or a typed value").set;
    if (set & (set - 1))
        fail_at(value.span, "this is a set of types, and no parameter here chooses among them");
    return &types[__builtin_ctz(set)];
}

bool value_truth(Value value) {
    const Term *term = value_typed(value, &types[TYPE_BOOL]).term;
    if (term->kind != TERM_CONSTANT)
        fail_at(value.span, "this condition can depend only on types, tables and features");
    return term->value;
}
