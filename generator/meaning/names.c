#include "generator/meaning/names.h"

#include "generator/machine/machine.h"
#include "generator/meaning/evaluate.h"

static const Scope *declare(const Scope *scope, const Expr *name) {
    return name ? scope_bind(scope, name->text, (Value){0}) : scope;
}

static const Scope *declare_all(const Scope *scope, ExprList names) {
    EACH (name, names)
        scope = declare(scope, *name);
    return scope;
}

static const Scope *declare_inputs(const Scope *scope, const Expr *pattern) {
    if (pattern->kind == EXPR_NAME)
        return declare(scope, pattern);
    if (pattern->base && pattern->base->kind == EXPR_INDEX)
        scope = declare_inputs(scope, pattern->base);
    EACH (arg, pattern->args)
        scope = declare_inputs(scope, *arg);
    return scope;
}

static void check_expr(const Model *model, const Expr *expr, const Scope *scope);

static const Scope *check_assignments(const Model *model, StatementList statements,
                                      const Scope *scope) {
    EACH (statement, statements) {
        check_expr(model, (*statement)->value, scope);
        if ((*statement)->value)
            scope = declare_all(scope, (*statement)->items);
    }
    return scope;
}

/* The names of the message and of its fields are the machine's. */
static void check_send(const Model *model, const Expr *call, const Scope *scope) {
    if (call->base)
        EACH (index, call->base->args)
            check_expr(model, *index, scope);
    EACH (arg, call->args)
        check_expr(model, expr_is_operator(*arg, "=") ? (*arg)->args.items[1] : *arg, scope);
}

static void check_expr(const Model *model, const Expr *expr, const Scope *scope) {
    if (!expr)
        return;
    if (expr->kind == EXPR_UNARY && expr_is_operator(expr, "send")) {
        check_send(model, expr->args.items[0], scope);
        return;
    }
    if (expr->kind == EXPR_NAME && !expr_is_name(expr, "this_lane") &&
        !expr_is_name(expr, "lanes_where"))
        evaluate_expect_declared(model, expr, scope);
    scope = check_assignments(model, expr->statements, scope);
    check_expr(model, expr->base, scope);
    EACH (arg, expr->args)
        check_expr(model, *arg, scope);
}

/* The first column names the rows. The machine description reads the plain columns of the tables
 * that it exports. */
static void check_table(const Model *model, const Decl *table) {
    ExprList headings = table->rows.items[0];
    for (unsigned column = 1; column < headings.count; column++) {
        ExprList parameters = headings.items[column]->args;
        if (!parameters.count && machine_exports(table->name->text))
            continue;
        const Scope *scope = declare_all(NULL, parameters);
        for (unsigned row = 1; row < table->rows.count; row++)
            check_expr(model, table->rows.items[row].items[column], scope);
    }
}

static void check_declaration(const Model *model, const Decl *decl, const Scope *scope) {
    if (decl->kind == DECL_TABLE)
        check_table(model, decl);
    scope = declare(scope, decl->variant.name);
    EACH (parameter, decl->parameters)
        scope = declare(scope, parameter->name);
    if (decl->pattern)
        scope = declare_inputs(scope, decl->pattern);
    check_expr(model, decl->guard, scope);
    check_expr(model, decl->value, scope);
    check_assignments(model, decl->clauses, scope);
    EACH (inner, decl->body)
        check_declaration(model, *inner, declare(scope, decl->name));
}

void names_check(const Model *model) {
    EACH (decl, model->declarations)
        check_declaration(model, *decl, NULL);
}
