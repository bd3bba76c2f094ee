#include "generator/meaning/lanes.h"

#include "generator/meaning/operations.h"
#include "generator/meaning/properties.h"

static LIST(const LaneRead *) reads;

const LaneRead *lane_read_of(const Term *term) {
    EACH (read, reads)
        if ((*read)->variable == term)
            return *read;
    return NULL;
}

const Term *this_lane_variable(void) {
    return term_variable(types[TYPE_UD].sort, "this_lane");
}

static const Term *read_lane(const Term *value, const Term *lane) {
    const Term *variable =
        lane ? term_variable(value->sort, format("%u at %u", value->id, lane->id))
             : term_variable(types[TYPE_UD].sort, format("lanes where %u", value->id));
    if (!lane_read_of(variable))
        PUSH(reads, NEW(LaneRead, variable, value, lane));
    return variable;
}

static bool read_own_number(const Evaluator *evaluator, const Expr *expr, const Scope *scope,
                            Value *result) {
    (void)evaluator;
    if (!expr_is_name(expr, "this_lane") || scope_find(scope, expr->text))
        return false;
    *result = value_of_term(&types[TYPE_UD], this_lane_variable(), expr->span);
    return true;
}

static bool read_any_lane(const Evaluator *evaluator, const Expr *expr, const Scope *scope,
                          Value *result) {
    if (expr->kind == EXPR_CALL && expr_is_name(expr->base, "lanes_where")) {
        evaluate_expect_arity("lanes_where", 1, expr->args.count, expr->span);
        Value holds = value_typed(evaluate(evaluator, *expr->args.items, scope), &types[TYPE_BOOL]);
        *result = value_of_term(&types[TYPE_UD], read_lane(holds.term, NULL), expr->span);
        return true;
    }
    if (!expr_is_operator(expr, "at"))
        return read_own_number(evaluator, expr, scope, result);
    Value value = evaluate(evaluator, expr->args.items[0], scope);
    Value lane = value_typed(evaluate(evaluator, expr->args.items[1], scope), &types[TYPE_UD]);
    value_expect(value, VALUE_TERM, "a value with a type");
    *result = value_of_term(value.type, read_lane(value.term, lane.term), expr->span);
    return true;
}

const Stage *lanes_stage(const Operation *op) {
    static const Stage alone = {.intercept = read_own_number},
                       together = {.intercept = read_any_lane};
    if (op->decl->kind != DECL_OP || op_has_rules(op))
        return NULL;
    return op_says(op, "convergent") ? &together : &alone;
}
