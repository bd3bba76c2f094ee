/* Reads the records that make up a decoded instruction, and the kinds of values. */
#include <string.h>

#include "generator/machine/formula.h"

enum { MAX_ARRAY_LENGTH = 16 };

const Record *record_find(const Isa *isa, const char *name) {
    EACH (record, isa->records)
        if (strcmp((*record)->name, name) == 0)
            return *record;
    return NULL;
}

const RecordMember *record_member(const Record *record, const char *name) {
    EACH (member, record->members)
        if (strcmp(member->name, name) == 0)
            return member;
    return NULL;
}

bool kinds_equal(Kind first, Kind second) {
    return first.tag == second.tag && first.enumeration == second.enumeration &&
           first.record == second.record;
}

const char *kind_text(Kind kind) {
    static const char *const texts[] = {[KIND_NUMBER] = "a number",
                                        [KIND_BOOL] = "a truth value",
                                        [KIND_TEXT] = "a string",
                                        [KIND_FIELDS] = "a group of fields"};
    if (kind.enumeration)
        return format("a member of `%s`", kind.enumeration->name);
    return kind.record ? format("a record `%s`", kind.record->name) : texts[kind.tag];
}

const char *kind_declare(Kind kind, const char *name, bool writable) {
    switch (kind.tag) {
    case KIND_BOOL:
        return format("bool %s", name);
    case KIND_TEXT:
        return format("const char *%s", name);
    case KIND_ENUM:
        return format("%s %s", c_type_name(kind.enumeration->name), name);
    case KIND_RECORD:
        return format("%s%s *%s", writable ? "" : "const ", c_type_name(kind.record->name), name);
    default:
        return format("int64_t %s", name);
    }
}

static Kind kind_named(const Isa *isa, const Expr *name) {
    const Enumeration *enumeration = enumeration_find(isa->machine, expect_name(name));
    const Record *record = record_find(isa, name->text);
    if (enumeration || record)
        return (Kind){enumeration ? KIND_ENUM : KIND_RECORD, enumeration, record};
    if (expr_is_name(name, "number"))
        return (Kind){.tag = KIND_NUMBER};
    if (expr_is_name(name, "bool"))
        return (Kind){.tag = KIND_BOOL};
    if (expr_is_name(name, "fields"))
        return (Kind){.tag = KIND_FIELDS};
    fail_at(name->span, "there is no enum, exported table or earlier record `%s`", name->text);
}

static void expect_typed_name(const Expr *expr) {
    if (!expr_is_operator(expr, ":"))
        fail_at(expr->span, "expected `NAME: TYPE`");
    expect_identifier(expr->args.items[0]);
}

const char *binding_name(const Binding *scope, const Expr *name) {
    static const char taken[] = " compact decoded fault line native pc previous target whole ";
    if (binding_find(scope, expect_identifier(name)) || strstr(taken, format(" %s ", name->text)))
        fail_at(name->span, "`%s` is already in use", name->text);
    return name->text;
}

BindingList parameters_of(const Isa *isa, const Expr *head) {
    BindingList parameters = {0};
    const Binding *scope = isa->inst;
    for (unsigned i = 0; head->kind == EXPR_CALL && i < head->args.count; i++) {
        const Expr *parameter = head->args.items[i];
        expect_typed_name(parameter);
        scope = NEW(Binding, binding_name(scope, parameter->args.items[0]),
                    kind_named(isa, parameter->args.items[1]), .outer = scope);
        PUSH(parameters, scope);
    }
    return parameters;
}

static const char *integer_type(const Expr *name) {
    static const char *const spellings[][2] = {{"u8", "uint8_t"},   {"u16", "uint16_t"},
                                               {"u32", "uint32_t"}, {"u64", "uint64_t"},
                                               {"i16", "int16_t"},  {"i32", "int32_t"}};
    for (size_t i = 0; i < COUNT(spellings); i++)
        if (expr_is_name(name, spellings[i][0]))
            return spellings[i][1];
    return NULL;
}

/* `member NAME: TYPE "doc"`, or `member NAME: TYPE[LENGTH] counted FORMULA "doc"` */
static RecordMember load_member(const Isa *isa, const Statement *statement) {
    if (!statement_is(statement, "member"))
        fail_unexpected(statement, "`member`");
    const Expr *item = statement_item(statement, 0, "a name");
    expect_typed_name(item);
    RecordMember member = {item->args.items[0]->text, statement_doc(statement)};
    const Expr *type = item->args.items[1];
    if (type->kind == EXPR_INDEX) {
        uint64_t length = expect_integer(type->args.items[0]);
        if (length < 1 || length > MAX_ARRAY_LENGTH)
            fail_at(type->span, "an array has 1 to %d elements", MAX_ARRAY_LENGTH);
        member.length = length;
        member.count = statement_item(statement, 2, "`counted` and how many elements are in use");
        type = type->base;
    }
    member.c_type = integer_type(type);
    if (member.c_type)
        return member;
    member.kind = kind_named(isa, type);
    if (member.kind.tag == KIND_NUMBER || member.kind.tag == KIND_FIELDS)
        fail_at(type->span, "a member needs a size, such as u8 or i32");
    member.c_type = member.kind.tag == KIND_BOOL ? "bool" : c_type_name(type->text);
    return member;
}

void records_load(Isa *isa) {
    StatementList statements = descriptions(isa->machine, "record");
    EACH (statement, statements) {
        Record *record =
            NEW(Record, statement_subject(*statement)->text, statement_doc(*statement));
        EACH (line, (*statement)->body) {
            RecordMember member = load_member(isa, *line);
            if (record_member(record, member.name))
                fail_at((*line)->span, "`%s` has `%s` twice", record->name, member.name);
            if (record->members.count == MAX_RECORD_MEMBERS)
                fail_at((*line)->span, "a record has at most %d members", MAX_RECORD_MEMBERS);
            PUSH(record->members, member);
        }
        PUSH(isa->records, record);
    }
    const Record *inst = record_find(isa, "inst");
    if (inst)
        isa->inst = NEW(Binding, "inst", {.tag = KIND_RECORD, .record = inst});
}
