/* Sends one update for the whole thread where all lanes would update one cell, which takes them in
 * turn. The first lane sends what the lanes' operands come to together, and each lane's result is
 * what it would have seen after the lanes below it. */
#include "backend/ir/passes.h"
#include "backend/ir/rewrite.h"

enum { MAX_DEPTH = 6 };

/* Whether it is worked out from ids and uniform values alone. */
static bool is_id(const IrValue *value, unsigned depth) {
    if (value->uniform || value->op == IR_LOCAL_ID || value->op == IR_LANE_ID)
        return true;
    bool is = ir_is_arithmetic(value) && depth < MAX_DEPTH;
    for (unsigned i = 0; is && i < value->arg_count; i++)
        is = is_id(value->args[i], depth + 1);
    return is;
}

/* Whether it is a test such as `id == 0`, which one lane passes at most, as a rule. */
static bool singles_out(const IrValue *condition, unsigned depth) {
    if (condition->op == IR_AND && depth < MAX_DEPTH)
        return singles_out(condition->args[0], depth + 1) ||
               singles_out(condition->args[1], depth + 1);
    return condition->op == IR_ICMP_EQ && !condition->uniform && is_id(condition, 0);
}

static bool is_lonely(const IrValue *value) {
    for (const IrValue *region = value->region; region; region = region->region)
        if (region->op == IR_IF && singles_out(region->args[0], 0))
            return true;
    return false;
}

static IrValue *add_lane_op(IrBuilder *b, IrOp op, IrType type, IrValue *const *args) {
    return ir_build_effect(b, op, type, args, ir_op_info[op].arg_count);
}

static IrValue *times_count(IrBuilder *b, IrValue *amount, IrValue *lanes) {
    return ir_binary(b, IR_MUL, amount, ir_unary(b, IR_CTPOP, IR_I32, lanes));
}

/* `lanes` are the active ones if all add the same amount, and else NULL. */
static IrValue *sum_below(IrBuilder *b, IrValue *amount, IrValue *lanes) {
    IrValue *one = ir_constant(b->function, IR_I32, 1);
    if (!lanes)
        return add_lane_op(b, IR_SCAN_ADD, IR_I32, (IrValue *[]){amount, one});
    IrValue *own = ir_binary(b, IR_SHL, one, add_lane_op(b, IR_LANE_ID, IR_I32, NULL));
    return times_count(b, amount, ir_binary(b, IR_AND, lanes, ir_binary(b, IR_SUB, own, one)));
}

/* The op that joins the dwords of all lanes in this way; IR_OP_COUNT if there is none. */
static IrOp find_reduction(IrOp joiner) {
    const IrCombination *it = ir_combinations;
    while (it->op != IR_OP_COUNT &&
           !(it->joiner == joiner && it->type == IR_I32 && ir_op_info[it->op].is_uniform))
        it++;
    return it->op;
}

static void join(IrFunction *function, IrValue *update, const IrJoin *how) {
    IrBuilder b = ir_builder_before(function, update);
    IrValue *amount = update->arg_count > 1 ? update->args[1] : ir_constant(function, IR_I32, 1);
    IrValue *lanes = amount->uniform && how->joiner == IR_ADD
                         ? add_lane_op(&b, IR_ACTIVE_LANES, IR_I32, NULL)
                         : NULL;
    IrValue *total = lanes ? times_count(&b, amount, lanes)
                           : add_lane_op(&b, find_reduction(how->joiner), IR_I32, &amount);
    ir_build_marker(&b, IR_IF, add_lane_op(&b, IR_IS_FIRST_LANE, IR_BOOL, NULL));
    IrValue *old = ir_add(&b, how->sent, IR_I32, (IrValue *[]){update->args[0], total}, 2);
    ir_copy_place(old, update);
    old->flags = update->flags;
    ir_build_marker(&b, IR_ELSE, NULL);
    ir_build_marker(&b, IR_ENDIF, NULL);
    if (!update->use_count) {
        ir_remove(function, update);
        return;
    }
    old = ir_build_phi(&b, (IrValue *[]){old, ir_undef(function, IR_I32)}, 2);
    IrValue *below = sum_below(&b, amount, lanes);
    old = add_lane_op(&b, IR_BROADCAST_FIRST, IR_I32, &old);
    ir_replace(function, update, ir_binary(&b, how->stepper, old, below));
}

/* Only of sums does it work out what each lane would have seen. */
static const IrJoin *find_join(const IrValue *value) {
    if (!ir_is_access(value) || value->type != IR_I32 || !value->args[0]->uniform ||
        value->space == IR_SPACE_PRIVATE)
        return NULL;
    for (const IrJoin *how = ir_joins; how->update != IR_OP_COUNT; how++)
        if (how->update == value->op && (how->joiner == IR_ADD || !value->use_count) &&
            find_reduction(how->joiner) != IR_OP_COUNT)
            return is_lonely(value) ? NULL : how;
    return NULL;
}

void ir_join_atomics(IrFunction *function) {
    bool has_changed = false;
    IR_FOR_EACH (value, function) {
        const IrJoin *how = find_join(value);
        if (how) {
            ir_resolve_args(function, value);
            join(function, value, how);
        }
        has_changed |= how != NULL;
    }
    if (!has_changed)
        return;
    ir_refresh(function);
    ir_find_uniform_values(function);
}
