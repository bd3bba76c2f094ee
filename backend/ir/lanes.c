/* Uses what is known of the active lanes. They stay the same until a branch that is not uniform,
 * and outside all such branches the first lane is one of them.
 *
 * It also makes the place of each block uniform, by taking it from the first active lane. */
#include "backend/ir/passes.h"

enum { MAX_DEPTH = 8 };

typedef struct Walk {
    IrFunction *function;
    unsigned divergence; /* open regions that only some lanes may be in */
    /* Made since the active lanes last changed. */
    IrValue *active;
    Map firsts; /* by a value: what it is in the first of them */
} Walk;

/* It was made earlier, perhaps since the last refresh. */
static bool is_usable(const IrValue *known, const IrValue *place) {
    return known && (!known->region || place->id <= known->region->partner->id);
}

static IrValue *first_lane(Walk *walk, IrBuilder *b) {
    if (!walk->divergence)
        return ir_constant(walk->function, IR_I32, 0);
    if (!is_usable(walk->active, b->before))
        walk->active = ir_add(b, IR_ACTIVE_LANES, IR_I32, NULL, 0);
    return ir_unary(b, IR_CTTZ, IR_I32, walk->active);
}

/* The one varying operand of an op that is cheaper when done once, in the same loop; else NULL. */
static IrValue *varying_operand(const IrValue *value, const IrValue *place) {
    if (!ir_is_arithmetic(value) || value->depth != place->depth ||
        (value->use_count > 1 && value->op != IR_ADD))
        return NULL;
    IrValue *found = NULL;
    for (unsigned i = 0; i < value->arg_count; i++) {
        if (value->args[i]->uniform)
            continue;
        if (found || value->args[i]->type == IR_BOOL)
            return NULL;
        found = value->args[i];
    }
    return found;
}

static IrValue *in_first_lane(Walk *walk, IrBuilder *b, IrValue *value, unsigned depth) {
    IrValue *first = value->uniform ? value : map_get(&walk->firsts, (uintptr_t)value);
    if (value->uniform || is_usable(first, b->before))
        return first;
    IrValue *varying = depth < MAX_DEPTH ? varying_operand(value, b->before) : NULL;
    if (varying) {
        IrValue *args[IR_MAX_PURE_ARGS];
        for (unsigned i = 0; i < value->arg_count; i++)
            args[i] = in_first_lane(walk, b, value->args[i], depth + 1);
        first = ir_build_like(b, value, args);
    } else {
        first = ir_add(b, IR_SHUFFLE, value->type, (IrValue *[]){value, first_lane(walk, b)}, 2);
    }
    map_put(&walk->firsts, (uintptr_t)value, first);
    return first;
}

static void visit(Walk *walk, IrValue *value) {
    const IrOpInfo *info = &ir_op_info[value->op];
    if (ir_is_marker(value) && !value->uniform) {
        walk->divergence += ir_opens_region(value) - ir_closes_region(value);
        walk->active = NULL;
        walk->firsts = (Map){.arena = walk->function->arena};
    } else if (value->op == IR_ACTIVE_LANES && is_usable(walk->active, value)) {
        ir_replace(walk->function, value, walk->active);
    } else if (value->op == IR_ACTIVE_LANES) {
        walk->active = value;
    } else if (value->op == IR_CTTZ && value->args[0] == walk->active && !walk->divergence) {
        ir_replace(walk->function, value, ir_constant(walk->function, value->type, 0));
    } else if (info->is_block) {
        IrBuilder b = ir_builder_before(walk->function, value);
        for (unsigned i = 0; i < info->arg_count - (info->effect == IR_EFFECT_WRITES); i++)
            value->args[i] = in_first_lane(walk, &b, value->args[i], 0);
    }
}

void ir_follow_active_lanes(IrFunction *function) {
    bool is_needed = false;
    IR_FOR_EACH (value, function)
        is_needed |= value->op == IR_ACTIVE_LANES || ir_op_info[value->op].is_block;
    if (!is_needed)
        return;
    ir_find_uniform_values(function);
    Walk walk = {function, .firsts = {.arena = function->arena}};
    IR_FOR_EACH (value, function) {
        ir_resolve_args(function, value);
        visit(&walk, value);
    }
    ir_refresh(function);
}
