/* Removes branches: constant ones, and those whose arms cost less than branching round them. */
#include "backend/ir/passes.h"

enum {
    /* What both arms and their selects may cost. A uniform branch is cheap, and skips an arm. */
    VARYING_BUDGET = 8 * IR_COST_VARYING,
    UNIFORM_BUDGET = 3 * IR_COST_UNIFORM,
};

static void remove_between(IrFunction *function, IrValue *first, const IrValue *last) {
    for (IrValue *value = first->next; value != last; value = value->next)
        ir_remove(function, value);
}

static void remove_markers(IrFunction *function, IrValue *branch) {
    ir_remove(function, branch);
    ir_remove(function, branch->partner);
    ir_remove(function, branch->partner->partner);
}

/* Leaves the dead arm empty, and the phis with nothing to choose. */
static void empty_dead_arm(IrFunction *function, IrValue *branch) {
    bool taken = branch->args[0]->bits;
    IrValue *dead = taken ? branch->partner : branch;
    remove_between(function, dead, dead->partner);
    for (IrValue *phi = branch->partner->partner->next; ir_is_phi(phi); phi = phi->next)
        phi->args[taken] = phi->args[!taken];
}

static bool is_worth_flattening(const IrValue *branch) {
    const IrValue *end = branch->partner->partner;
    unsigned cost = 0, budget = branch->uniform ? UNIFORM_BUDGET : VARYING_BUDGET;
    for (const IrValue *value = branch->next; value != end; value = value->next) {
        if (ir_is_arithmetic(value))
            cost += ir_cost(value);
        else if (value->op != IR_ELSE &&
                 !(value->op == IR_BREAK && ir_is_constant(value->args[0], true)))
            return false;
        if (cost > budget)
            return false;
    }
    for (const IrValue *phi = end->next; ir_is_phi(phi); phi = phi->next)
        cost += phi->type == IR_BOOL ? 0 : ir_cost(phi);
    return cost <= budget;
}

static void make_breaks_conditional(IrFunction *function, IrValue *branch) {
    bool in_else = false;
    for (IrValue *value = branch->next; value->op != IR_ENDIF; value = value->next) {
        in_else |= value->op == IR_ELSE;
        if (value->op != IR_BREAK)
            continue;
        IrBuilder builder = ir_builder_before(function, value);
        value->args[0] = in_else ? ir_not(&builder, branch->args[0]) : branch->args[0];
    }
}

static bool is_outside(const IrValue *value, const IrValue *branch) {
    return ir_is_literal(value) || value->id < branch->id;
}

/* A bool that only tells which arm ran is the condition again, even where the if stays. */
static void make_selects(IrFunction *function, IrValue *branch, bool all) {
    IrValue *end = branch->partner->partner;
    IrBuilder builder = {function, ir_after_phis(end), branch->region, .line = branch->line};
    for (IrValue *phi = end->next; ir_is_phi(phi); phi = phi->next) {
        ir_resolve_args(function, phi);
        if (all || (phi->type == IR_BOOL && is_outside(phi->args[0], branch) &&
                    is_outside(phi->args[1], branch)))
            ir_replace(function, phi,
                       ir_select(&builder, branch->args[0], phi->args[0], phi->args[1]));
    }
}

static void swap_arms(IrFunction *function, IrValue *branch) {
    IrValue *end = branch->partner->partner;
    IrBuilder builder = ir_builder_before(function, branch);
    branch->args[0] = ir_not(&builder, branch->args[0]);
    ir_move(function, branch->partner, end);
    for (IrValue *phi = end->next; ir_is_phi(phi); phi = phi->next) {
        IrValue *first = phi->args[0];
        phi->args[0] = phi->args[1];
        phi->args[1] = first;
    }
}

static void flatten(IrFunction *function, IrValue *branch) {
    bool is_constant = branch->args[0]->op == IR_CONST;
    if (is_constant)
        empty_dead_arm(function, branch);
    bool flattens = is_constant || is_worth_flattening(branch);
    if (flattens && !is_constant)
        make_breaks_conditional(function, branch);
    make_selects(function, branch, flattens);
    if (flattens)
        remove_markers(function, branch);
    else if (branch->next == branch->partner)
        swap_arms(function, branch);
}

/* Drops the arguments that removed breaks had in the phis after their loops. */
static void renumber_breaks(IrFunction *function) {
    IR_FOR_EACH (value, function) {
        if (value->op == IR_LOOP) {
            value->bits = 0;
        } else if (value->op == IR_BREAK && ir_is_constant(value->args[0], false)) {
            ir_remove(function, value);
        } else if (value->op == IR_BREAK) {
            IrValue *loop = value->partner;
            for (IrValue *phi = loop->partner->next; ir_is_phi(phi); phi = phi->next)
                phi->args[loop->bits] = phi->args[value->bits];
            loop->bits++;
        } else if (value->op == IR_PHI && value->partner->op == IR_ENDLOOP) {
            value->arg_count = value->partner->partner->bits;
            if (!value->arg_count)
                ir_replace(function, value, ir_undef(function, value->type));
        }
    }
}

void ir_flatten_branches(IrFunction *function) {
    for (IrValue *value = function->first, *next; value; value = next) {
        ir_resolve_args(function, value);
        next = value->op == IR_ENDIF ? ir_after_phis(value) : value->next;
        if (value->op == IR_ENDIF)
            flatten(function, value->partner);
    }
    renumber_breaks(function);
    ir_refresh(function);
    ir_clean(function);
}
