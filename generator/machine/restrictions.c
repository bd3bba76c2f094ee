/* Reads the restrictions into a tree, and applies them to the steps of selection rules. */
#include "generator/machine/restrictions.h"

#include "generator/machine/procedure.h"

/* Of a loop with no array, so many rounds are looked at. */
enum { ROUNDS = 3 };

typedef struct {
    Isa *isa;
    const Binding *outermost;
    unsigned depth;
} Loader;

const Binding *restrictions_scope(const Isa *isa) {
    return NEW(Binding, "previous", isa->inst->kind, .outer = isa->inst);
}

const Formula *restriction_condition(Isa *isa, const Binding *scope, const Statement *statement) {
    if (statement->items.count != 2 || !statement_doc(statement))
        fail_at(statement->span, "expected `restrict CONDITION, \"sentence\"`");
    return formula_expect(isa, scope, statement->items.items[0], (Kind){.tag = KIND_BOOL});
}

static Restriction *add_within(Restriction *outer, const Formula *test) {
    Restriction *inner = NEW(Restriction, test);
    PUSH(outer->within, inner);
    return inner;
}

static void load_block(Loader loader, const Binding *scope, StatementList block, Restriction *into);

static void load_use(Loader loader, const Binding *scope, const Statement *use, Restriction *into) {
    BindingList arguments;
    const Statement *part = part_used(loader.isa, scope, use, loader.depth++, &arguments);
    scope = loader.outermost;
    EACH (argument, arguments)
        scope = NEW(Binding, (*argument)->name, (*argument)->kind, (*argument)->alias, NULL, scope);
    load_block(loader, scope, part->body, into);
}

static void load_each(Loader loader, const Binding *scope, const Statement *each,
                      Restriction *into) {
    Loop loop = loop_of(loader.isa, scope, each);
    for (unsigned i = 0; i < (loop.array ? loop.array->array->length : ROUNDS); i++) {
        const Formula *index = formula_number(i);
        const Formula *value = loop.array ? formula_element(loop.array, index) : index;
        load_block(loader, NEW(Binding, loop.name, value->kind, value, NULL, scope), each->body,
                   add_within(into, formula_binary(index, "<", loop.count)));
    }
}

static void load_statement(Loader loader, const Binding **scope, const Statement *statement,
                           Restriction *into) {
    if (statement_is(statement, "if") || statement_is(statement, "otherwise"))
        load_block(loader, *scope, statement->body, into);
    else if (statement_is(statement, "use"))
        load_use(loader, *scope, statement, into);
    else if (statement_is(statement, "each"))
        load_each(loader, *scope, statement, into);
    else if (statement_is(statement, "let"))
        *scope = let_binding(loader.isa, *scope, statement);
    else if (statement_is(statement, "restrict"))
        add_within(into, formula_not(restriction_condition(loader.isa, *scope, statement)))
            ->statement = statement;
    else
        fail_unexpected(statement, "`restrict`, `if`, `each`, `let` or `use`");
}

static void load_block(Loader loader, const Binding *scope, StatementList block,
                       Restriction *into) {
    for (unsigned i = 0; i < block.count;) {
        Restriction *rest = into;
        for (unsigned end = i + chain_length(block, i); i < end; i++) {
            const Statement *branch = block.items[i];
            if (!branch->guard) {
                load_statement(loader, &scope, branch, rest);
                continue;
            }
            const Formula *test =
                formula_expect(loader.isa, scope, branch->guard, (Kind){.tag = KIND_BOOL});
            load_statement(loader, &scope, branch, add_within(rest, test));
            if (i + 1 < end)
                rest = add_within(rest, formula_not(test));
        }
    }
}

const Restriction *restrictions_load(Isa *isa) {
    Restriction *all = NEW(Restriction, formula_number(true));
    Loader loader = {isa, restrictions_scope(isa), 0};
    load_block(loader, loader.outermost, block_named(isa, "restrictions", NULL)->body, all);
    return all;
}

static const Statement *first_broken(const Restriction *restriction, unsigned target,
                                     const Knowledge *knowledge) {
    Known holds = formula_evaluate(restriction->test, target, knowledge);
    if (!holds.known || !holds.number)
        return NULL;
    const Statement *broken = restriction->statement;
    for (unsigned i = 0; !broken && i < restriction->within.count; i++)
        broken = first_broken(restriction->within.items[i], target, knowledge);
    return broken;
}

/* What a step says about one record of the instruction. */
typedef struct {
    const Record *record;
    int64_t path;
    const Knowledge **knowledge;
    Span step;
} Facts;

static const RecordMember *member_of(Facts facts, const char *name) {
    const RecordMember *member = facts.record ? record_member(facts.record, name) : NULL;
    if (!member)
        fail_at(facts.step, "the records of an instruction lack the member `%s`", name);
    return member;
}

static Facts facts_within(Facts facts, const char *name) {
    const RecordMember *member = member_of(facts, name);
    return (Facts){member->kind.record, path_step(facts.path, member - facts.record->members.items),
                   facts.knowledge, facts.step};
}

static void know(Facts facts, const char *name, int64_t value) {
    *facts.knowledge =
        NEW(Knowledge, NULL, facts_within(facts, name).path, {true, value}, *facts.knowledge);
}

static void know_name(Facts facts, const char *name, const char *value) {
    const Enumeration *enumeration = member_of(facts, name)->kind.enumeration;
    const Member *member = enumeration ? member_find(enumeration, value) : NULL;
    if (!member)
        fail_at(facts.step, "the machine has no %s `%s`", name, value);
    know(facts, name, (int64_t)member->value);
}

static bool is_value(const Operand *operand) {
    return operand->kind != OPERAND_NONE && operand->type != &types[TYPE_BOOL];
}

/* The back end decides the rest: regions, lanes, and whether a constant is an immediate. */
static void know_step(Facts inst, const Step *step) {
    const Operation *instruction = step->instruction;
    know_name(inst, "opcode", instruction->opcode);
    know_name(inst, "condition", instruction->condition ? instruction->condition : "none");
    know(inst, "function", instruction->function);
    know(inst, "saturate", step->saturate);
    know(inst, "align16", false);
    if (is_value(&step->dst)) {
        know_name(facts_within(inst, "dst"), "file", "grf");
        know_name(facts_within(inst, "dst"), "type", step->dst.type->name);
    }
    for (unsigned i = 0; i < COUNT(step->sources); i++) {
        Facts source = facts_within(inst, "src");
        source.path = path_step(source.path, i);
        if (step->sources[i].kind == OPERAND_NONE)
            know_name(source, "file", "null");
        if (!is_value(&step->sources[i]))
            continue;
        know_name(source, "type", step->sources[i].type->name);
        know(source, "negate", step->sources[i].negate);
        know(source, "absolute", step->sources[i].absolute);
    }
}

const char *restrictions_refusal(const Isa *isa, const Restriction *restrictions, unsigned target,
                                 const Step *step, Span *where) {
    const Knowledge *knowledge = NEW(Knowledge, isa->inst, 0, {true, 0});
    know_step((Facts){isa->inst->kind.record, 0, &knowledge, step->span}, step);
    const Statement *broken = first_broken(restrictions, target, knowledge);
    if (!broken)
        return NULL;
    *where = broken->span;
    return statement_doc(broken);
}
