/* Checks the statements that every block may hold: `use`, `if`, `otherwise`, `let` and `each`. */
#include "generator/machine/procedure.h"

enum { MAX_PART_DEPTH = 32 };

const Statement *block_named(const Isa *isa, const char *word, const char *name) {
    const Statement *block = description_only(isa->machine, word, name);
    if (!block)
        fail_at(description_only(isa->machine, "record", "inst")->span,
                "nothing declares `%s%s%s` for this record", word, name ? " " : "",
                name ? name : "");
    return block;
}

static bool is_used(const Isa *isa, const Statement *part) {
    EACH (used, isa->used_parts)
        if (*used == part)
            return true;
    return false;
}

void parts_expect_used(const Isa *isa) {
    StatementList parts = descriptions(isa->machine, "part");
    EACH (part, parts)
        if (!is_used(isa, *part))
            fail_at((*part)->span, "nothing uses this part on any target");
}

static const char *prefix_of(const Binding *scope, const Expr *name) {
    const Binding *binding = binding_find(scope, expect_name(name));
    return binding && binding->prefix ? binding->prefix : name->text;
}

const Statement *part_used(Isa *isa, const Binding *scope, const Statement *use, unsigned depth,
                           BindingList *arguments) {
    const Expr *name = statement_subject(use);
    const Statement *part = description_only(isa->machine, "part", name->text);
    if (!part)
        fail_at(name->span, "there is no part `%s`", name->text);
    if (depth > MAX_PART_DEPTH)
        fail_at(name->span, "part `%s` uses itself", name->text);
    if (!is_used(isa, part))
        PUSH(isa->used_parts, (Statement *)part);

    const Expr *call = use->items.items[0];
    const ExprList args = call->kind == EXPR_CALL ? call->args : (ExprList){0};
    const BindingList parameters = parameters_of(isa, part->items.items[0]);
    if (args.count != parameters.count)
        fail_at(call->span, "`%s` takes %u arguments, not %u", name->text, parameters.count,
                args.count);
    *arguments = (BindingList){0};
    for (unsigned i = 0; i < args.count; i++) {
        Binding *argument = duplicate(parameters.items[i], sizeof *argument);
        if (argument->kind.tag == KIND_FIELDS)
            argument->prefix = prefix_of(scope, args.items[i]);
        else
            argument->alias = formula_expect(isa, scope, args.items[i], argument->kind);
        PUSH(*arguments, argument);
    }
    return part;
}

unsigned chain_length(StatementList block, unsigned first) {
    if (statement_is(block.items[first], "otherwise"))
        fail_at(block.items[first]->span, "this `otherwise` follows no `if`");
    unsigned last = first;
    while (statement_is(block.items[first], "if") && block.items[last]->guard &&
           last + 1 < block.count && statement_is(block.items[last + 1], "otherwise"))
        last++;
    return last - first + 1;
}

Binding *let_binding(Isa *isa, const Binding *scope, const Statement *let) {
    const Expr *item = statement_item(let, 0, "a name");
    if (!expr_is_operator(item, "=") || let->guard)
        fail_at(let->span, "expected `let NAME = FORMULA`");
    const Formula *value = formula_check(isa, scope, item->args.items[1], NULL);
    return NEW(Binding, binding_name(scope, item->args.items[0]), value->kind, value,
               .outer = scope);
}

Loop loop_of(Isa *isa, const Binding *scope, const Statement *each) {
    const Kind number = {.tag = KIND_NUMBER};
    const Expr *first = statement_item(each, 0, "a name");
    if (expr_is_operator(first, "in")) {
        const Formula *array = formula_array(isa, scope, first->args.items[1]);
        return (Loop){binding_name(scope, first->args.items[0]), array,
                      formula_expect(isa, isa->inst, array->array->count, number)};
    }
    if (each->items.count != 3 || !expr_is_name(each->items.items[1], "below"))
        fail_at(each->span, "expected `each NAME in ARRAY` or `each NAME below COUNT`");
    return (Loop){binding_name(scope, first), NULL,
                  formula_expect(isa, scope, each->items.items[2], number)};
}
