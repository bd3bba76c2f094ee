#include "generator/effects/effects.h"

#include "generator/effects/pattern.h"
#include "generator/meaning/globals.h"
#include "generator/meaning/operations.h"
#include "generator/meaning/properties.h"

static bool is_lowered(const Operation *op) {
    return op_says(op, "lowered") || op_says(op, "control");
}

static void elaborate_for_op(Model *model, Effects *effects, const Decl *decl, const Operation *op,
                             const Scope *scope) {
    if (is_lowered(op))
        fail_at(decl->pattern->span, "`%s` is lowered in C, and has no rules", op->name);
    if (op->decl->value)
        lanes_elaborate(model, &effects->expansions, decl, op, scope);
    else
        sends_elaborate(model, effects->messages, &effects->sends, decl, op, scope);
}

/* In `update[a]`, a name that nothing declares stands for each row in turn. */
static void elaborate_rule(Model *model, Effects *effects, const Decl *decl, const Scope *scope) {
    check_clauses(decl->clauses, "");
    const Expr *callee = effect_callee(decl);
    const Expr *index = callee->kind == EXPR_INDEX ? callee->args.items[0] : NULL;
    if (!index || index->kind != EXPR_NAME || scope_find(scope, index->text) ||
        globals_find(index->text)) {
        Value op = evaluate(&(Evaluator){model, .operations = &model->ops}, callee, scope);
        elaborate_for_op(model, effects, decl, value_operation(op), scope);
        return;
    }
    EACH (op, model->ops)
        if ((*op)->row && expr_is_name(callee->base, (*op)->decl->name->text))
            elaborate_for_op(model, effects, decl, *op,
                             scope_bind(scope, index->text, (Value){VALUE_ROW, .row = (*op)->row}));
}

static void elaborate_all(Model *model, Effects *effects, DeclList declarations,
                          const Scope *scope) {
    EACH (each, declarations) {
        const Decl *decl = *each;
        unsigned before = effects->sends.count + effects->expansions.count;
        if (decl->kind == DECL_FOR) {
            Value table = evaluate(&(Evaluator){model}, decl->value, scope);
            EACH (row, value_expect(table, VALUE_TABLE, "a table").table->rows)
                elaborate_all(model, effects, decl->body,
                              scope_bind(scope, decl->name->text, (Value){VALUE_ROW, .row = *row}));
        } else if (rule_is_for_effect(model, decl)) {
            elaborate_rule(model, effects, decl, scope);
            if (effects->sends.count + effects->expansions.count == before && !scope)
                fail_at(decl->span, "this never holds, for any type or target");
        }
    }
}

const Effects *effects_elaborate(Model *model) {
    Effects *effects = NEW(Effects, messages_describe(model));
    elaborate_all(model, effects, model->declarations, NULL);
    EACH (op, model->ops) {
        if ((*op)->decl->value && !op_has_rules(*op))
            lanes_check(model, effects->expansions, *op);
        else if (!(*op)->decl->value && !is_lowered(*op))
            sends_check(model, effects->sends, *op);
        else if (op_says(*op, "combines"))
            combinations_elaborate(model, &effects->combinations, *op);
    }
    stop_on_errors();
    return effects;
}
