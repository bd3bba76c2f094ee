/* What a pattern means. Outside its `needs` an op gives a value that nobody has promised, and a
 * rule may choose which: but only if nothing else reads that op, or two readers could see two
 * values. So a rule that is not right for every such value is made to match less. */
#include <string.h>

#include "generator/meaning/operations.h"
#include "generator/prove/claim.h"
#include "generator/rules/guard.h"
#include "generator/rules/pattern.h"

enum { SAMPLES = 600 };

/* An op below the root whose `needs` can fail. */
typedef struct {
    const Pattern *node;
    const Term *needs, *variable;
} Partial;

typedef struct {
    const Model *model;
    const Selection *selection;
    bool is_loose; /* a partial op gives its variable where its `needs` fail */
    const Term *inner_needs, *root_needs;
    LIST(Partial) partials;
} Reading;

static const Term *loosened(Reading *reading, const Pattern *node, const Term *needs,
                            const Term *value) {
    EACH (partial, reading->partials)
        if (partial->node == node)
            return term_if(needs, value, partial->variable);
    const Term *variable =
        term_variable(value->sort, format("some value %u", reading->partials.count));
    PUSH(reading->partials, (Partial){node, needs, variable});
    return term_if(needs, value, variable);
}

static const Term *meaning_of(Reading *reading, const Pattern *node) {
    if (node->kind == PATTERN_INPUT && pattern_part(reading->selection->pattern, node->input))
        node = pattern_part(reading->selection->pattern, node->input);
    if (node->kind == PATTERN_INPUT)
        return reading->selection->inputs.items[node->input].term;
    if (node->kind == PATTERN_LITERAL)
        return term_constant(node->type->sort, node->literal);
    const Term *args[COUNT(node->args)];
    for (unsigned i = 0; i < node->arg_count; i++)
        args[i] = meaning_of(reading, node->args[i]);
    Instance applied =
        operation_apply(&(Evaluator){reading->model}, node->op, node->instance, args);
    const Term *value = applied.results.items[0].term;
    if (node == reading->selection->pattern) {
        reading->root_needs = applied.needs;
        return value;
    }
    reading->inner_needs = term_and(reading->inner_needs, applied.needs);
    if (reading->is_loose && !term_is(applied.needs, true))
        return loosened(reading, node, applied.needs, value);
    return value;
}

/* Whether the pattern has the shape that a flag's `allow` names. Binds the shape's names. */
static bool has_shape(Reading *reading, const Pattern *node, const Expr *shape,
                      const Scope **scope) {
    if (expr_is_operator(shape, ":"))
        return value_type(evaluate(&(Evaluator){reading->model}, shape->args.items[1], NULL)) ==
                   node->type &&
               has_shape(reading, node, shape->args.items[0], scope);
    if (shape->kind == EXPR_NAME) {
        if (scope_find(*scope, shape->text))
            fail_at(shape->span, "a name stands only once left of an `allow`'s `=`");
        Value value = value_of_term(node->type, meaning_of(reading, node), shape->span);
        *scope = scope_bind(*scope, shape->text, value);
        return true;
    }
    if (shape->kind != EXPR_CALL)
        fail_at(shape->span, "expected an op or a name");
    bool matches = node->kind == PATTERN_OP && shape->args.count == node->arg_count &&
                   !strcmp(span_text(shape->base->span), node->op->name);
    for (unsigned i = 0; matches && i < node->arg_count; i++)
        matches = has_shape(reading, node->args[i], shape->args.items[i], scope);
    return matches;
}

static const Term *allowed_meaning(Reading *reading) {
    const Model *model = reading->model;
    const Pattern *root = reading->selection->pattern;
    const Term *meaning = meaning_of(reading, root);
    for (unsigned i = 0; i < model->flags.count; i++) {
        EACH (allow, model->flags.items[i]->body) {
            Expr **sides = (*allow)->items.items[0]->args.items;
            const Scope *scope = NULL;
            if ((reading->selection->flags >> i & 1) &&
                has_shape(reading, root, sides[0], &scope)) {
                Value allowed =
                    evaluate(&(Evaluator){model, .operations = &model->ops}, sides[1], scope);
                meaning = value_typed(allowed, root->type).term;
            }
        }
    }
    return meaning;
}

static bool is_constant_input(const Selection *selection, const Pattern *node, const Term *term) {
    bool found = node->kind == PATTERN_INPUT && node->is_constant &&
                 selection->inputs.items[node->input].term == term;
    for (unsigned i = 0; i < node->arg_count; i++)
        found |= is_constant_input(selection, node->args[i], term);
    return found;
}

static bool reads_only_constants(const Selection *selection, const Term *term) {
    TermList parts = term_parts(&term, 1);
    EACH (part, parts)
        if ((*part)->kind == TERM_VARIABLE &&
            !is_constant_input(selection, selection->pattern, *part))
            return false;
    return true;
}

static bool holds(const Pattern *node, const Pattern *inner) {
    bool found = node == inner;
    for (unsigned i = 0; i < node->arg_count; i++)
        found |= holds(node->args[i], inner);
    return found;
}

/* Whether only the root sees `inner`, even through other ops. If `insists`, it is made so. */
static bool is_private(Pattern *node, const Pattern *inner, bool insists) {
    bool result = true;
    for (unsigned i = 0; i < node->arg_count; i++) {
        Pattern *arg = node->args[i];
        if (holds(arg, inner)) {
            arg->once |= insists && !arg->name;
            result &= is_private(arg, inner, insists) && arg->once && !arg->name;
        }
    }
    return result;
}

/* Puts the meaning of each named part in place of its variable. */
static void resolve_parts(Reading *loose, Selection *selection) {
    NamedTermList *inputs = &selection->inputs;
    for (unsigned i = 0; i < inputs->count; i++) {
        const Pattern *part = pattern_part(selection->pattern, i);
        if (!part)
            continue;
        const Term *variable = inputs->items[i].term, *meaning = meaning_of(loose, part);
        bool is_read = term_reads(selection->computed, variable);
        EACH (step, selection->steps) {
            is_read |= step->value && term_reads(step->value, variable);
            step->value = step->value ? term_substitute(step->value, variable, meaning) : NULL;
        }
        if (is_read && part == selection->pattern)
            fail_at(selection->blame, "this reads `%s`, which it replaces", part->name->text);
        selection->computed = term_substitute(selection->computed, variable, meaning);
        inputs->items = duplicate(inputs->items, inputs->count * sizeof *inputs->items);
        inputs->items[i].term = meaning;
    }
}

/* The simplifier cannot count an op's readers, so a rewrite never chooses. */
static void set_unspecified(Reading loose, Selection *selection, const Term *inner_needs) {
    bool may_choose = selection->rule->decl->kind == DECL_RULE;
    Unspecified *unspecified = &selection->unspecified;
    unspecified->expected = allowed_meaning(&loose);
    unspecified->guard = selection->guard;
    unspecified->given =
        term_and(selection->guard, term_and(term_not(inner_needs), loose.root_needs));
    bool is_open = false;
    EACH (partial, loose.partials) {
        if (!reads_only_constants(selection, partial->needs)) {
            is_open = true;
            continue;
        }
        selection->guard = term_and(selection->guard, partial->needs);
        PUSH(selection->conditions, (Condition){partial->node->expr->span, partial->needs});
    }
    bool must_choose = false;
    if (is_open && may_choose) {
        Formula fails = formula_of(term_and(selection->guard, claim_fails_unspecified(selection)));
        must_choose = formula_sample(&fails, SAMPLES, &(Witness){0});
    }
    EACH (partial, loose.partials) {
        PUSH(unspecified->needs,
             (NamedTerm){span_quote(partial->node->expr->span), .term = partial->needs});
        if (reads_only_constants(selection, partial->needs) ||
            (may_choose && is_private(selection->pattern, partial->node, must_choose)))
            PUSH(unspecified->chosen, partial->variable);
    }
}

void pattern_set_meaning(const Model *model, Selection *selection) {
    Reading strict = {model, selection, false, term_bool(true)};
    selection->expected = allowed_meaning(&strict);
    selection->needs = term_and(strict.inner_needs, strict.root_needs);
    Reading loose = {model, selection, true, term_bool(true)};
    resolve_parts(&loose, selection);
    if (!term_is(strict.inner_needs, true))
        set_unspecified(loose, selection, strict.inner_needs);
    guard_assume_facts(selection);
}
