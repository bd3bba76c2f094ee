/* The builder: every new value is simplified, and looked up among those that are still in scope. */
#include "backend/ir/build.h"

#include "backend/ir/known.h"
#include "backend/ir/simplify.h"

#include <string.h>

IrBuilder ir_builder_before(IrFunction *function, IrValue *value) {
    return (IrBuilder){function, value, value->region, .line = value->line};
}

static IrValue *defined(IrBuilder *builder, IrValue *value) {
    return value->op == IR_UNDEF ? ir_constant(builder->function, value->type, 0) : value;
}

IrValue *ir_add(IrBuilder *builder, IrOp op, IrType type, IrValue *const *args, unsigned count) {
    IrFunction *function = builder->function;
    IrValue *value =
        arena_allocate(function->arena, 1, sizeof(IrValue) + count * sizeof(IrValue *));
    value->op = op;
    value->type = type;
    value->args = (IrValue **)(value + 1);
    value->arg_count = count;
    value->uniform = !ir_op_info[op].is_varying;
    for (unsigned i = 0; i < count; i++) {
        value->args[i] = op == IR_PHI ? args[i] : defined(builder, args[i]);
        value->uniform &= args[i]->uniform || !ir_varies_with(value, i);
    }
    value->flags = builder->flags;
    value->line = builder->line;
    value->region = builder->region;
    value->depth = ir_depth_within(builder->region);
    value->id = function->value_count++;
    ir_insert(function, value, builder->before);
    return value;
}

static bool is_in_scope(const IrValue *value) {
    return !value->region || !value->region->closed;
}

static bool may_swap(const IrValue *value) {
    return ir_op_info[value->op].commutes && value->arg_count == 2;
}

static uint64_t hash_value(const IrValue *value) {
    uint64_t hash = map_hash(value->op, (uint64_t)value->type << 32 | value->flags);
    if (may_swap(value))
        return map_hash(hash, map_hash(0, (uintptr_t)value->args[0]) +
                                  map_hash(0, (uintptr_t)value->args[1]));
    for (unsigned i = 0; i < value->arg_count; i++)
        hash = map_hash(hash, (uintptr_t)value->args[i]);
    return hash;
}

static bool are_equal(const IrValue *a, const IrValue *b) {
    if (a->op != b->op || a->type != b->type || a->flags != b->flags)
        return false;
    return memcmp(a->args, b->args, a->arg_count * sizeof *a->args) == 0 ||
           (may_swap(a) && a->args[0] == b->args[1] && a->args[1] == b->args[0]);
}

static IrValue *find_equivalent(IrBuilder *builder, IrValue *value) {
    IrValue *simpler = ir_is_arithmetic(value) ? ir_simplify(builder, value) : NULL;
    if (simpler || !builder->known_values)
        return simpler;
    IrValue *known = map_get(builder->known_values, hash_value(value));
    return known && is_in_scope(known) && are_equal(known, value) ? known : NULL;
}

static IrValue *remember(IrBuilder *builder, IrValue *value) {
    if (builder->known_values)
        map_put(builder->known_values, hash_value(value), value);
    return value;
}

IrValue *ir_rebuild(IrBuilder *builder, IrValue *value) {
    IrValue *equivalent = find_equivalent(builder, value);
    return equivalent ? equivalent : remember(builder, value);
}

IrValue *ir_build(IrBuilder *builder, IrOp op, IrType type, IrValue *const *args, unsigned count) {
    if (ir_op_info[op].effect != IR_EFFECT_PURE || ir_op_info[op].is_convergent ||
        count > IR_MAX_PURE_ARGS)
        return ir_add(builder, op, type, args, count);
    IrValue *own_args[IR_MAX_PURE_ARGS] = {0};
    IrValue sketch = {.op = op, .type = type, .args = own_args, .arg_count = count};
    sketch.flags = ir_type_info[type].is_float ? builder->flags : 0;
    for (unsigned i = 0; i < count; i++)
        own_args[i] = defined(builder, args[i]);
    IrValue *equivalent = find_equivalent(builder, &sketch);
    if (equivalent)
        return equivalent;
    IrValue *value = ir_add(builder, sketch.op, type, own_args, count);
    value->flags = sketch.flags;
    ir_share_known(value, &sketch);
    return remember(builder, value);
}

IrValue *ir_build_like(IrBuilder *builder, const IrValue *model, IrValue *const *args) {
    builder->flags = model->flags;
    builder->line = model->line;
    IrValue *copy = ir_is_arithmetic(model)
                        ? ir_build(builder, model->op, model->type, args, model->arg_count)
                        : ir_add(builder, model->op, model->type, args, model->arg_count);
    if (!ir_is_arithmetic(model)) {
        copy->bits = model->bits;
        ir_copy_place(copy, model);
    }
    return copy;
}

IrValue *ir_unary(IrBuilder *builder, IrOp op, IrType type, IrValue *a) {
    return ir_build(builder, op, type, &a, 1);
}

IrValue *ir_binary(IrBuilder *builder, IrOp op, IrValue *a, IrValue *b) {
    return ir_build(builder, op, a->type, (IrValue *[]){a, b}, 2);
}

IrValue *ir_with_constant(IrBuilder *builder, IrOp op, IrValue *a, uint64_t b) {
    return ir_binary(builder, op, a, ir_constant(builder->function, a->type, b));
}

IrValue *ir_not(IrBuilder *builder, IrValue *a) {
    return ir_unary(builder, IR_NOT, a->type, a);
}

IrValue *ir_select(IrBuilder *builder, IrValue *condition, IrValue *a, IrValue *b) {
    if (a->op == IR_UNDEF || b->op == IR_UNDEF)
        return a->op == IR_UNDEF ? b : a;
    return ir_build(builder, IR_SELECT, a->type, (IrValue *[]){condition, a, b}, 3);
}

IrValue *ir_compare(IrBuilder *builder, IrOp op, IrValue *a, IrValue *b) {
    return ir_build(builder, op, IR_BOOL, (IrValue *[]){a, b}, 2);
}

IrValue *ir_compare_constant(IrBuilder *builder, IrOp op, IrValue *a, uint64_t b) {
    return ir_compare(builder, op, a, ir_constant(builder->function, a->type, b));
}

IrValue *ir_concat(IrBuilder *builder, IrValue *low, IrValue *high) {
    return ir_build(builder, low->type == IR_I32 ? IR_PACK : IR_CONCAT,
                    ir_integer_type(2 * ir_bits(low->type)), (IrValue *[]){low, high}, 2);
}

IrValue *ir_resize(IrBuilder *builder, IrValue *a, IrType type) {
    if (a->type == type)
        return a;
    return ir_unary(builder, ir_bits(type) < ir_bits(a->type) ? IR_TRUNC : IR_ZEXT, type, a);
}

IrValue *ir_bitcast(IrBuilder *builder, IrValue *a, IrType type) {
    return a->type == type ? a : ir_unary(builder, IR_BITCAST, type, a);
}

IrValue *ir_extract(IrBuilder *builder, IrValue *source, unsigned index, IrType type) {
    IrValue *value = ir_add(builder, IR_EXTRACT, type, &source, 1);
    value->bits = index;
    return value;
}

void ir_pass_marker(IrBuilder *builder, IrValue *marker) {
    if (builder->region && ir_closes_region(marker)) {
        builder->region->closed = true;
        builder->region = builder->region->region;
    }
    marker->region = builder->region;
    if (ir_opens_region(marker))
        builder->region = marker;
}

IrValue *ir_build_marker(IrBuilder *builder, IrOp op, IrValue *condition) {
    IrValue *marker = ir_add(builder, op, IR_VOID, &condition, condition != NULL);
    ir_pass_marker(builder, marker);
    return marker;
}

IrValue *ir_only_argument(const IrValue *phi, IrValue *const *args, unsigned count) {
    IrValue *only = NULL;
    for (unsigned i = 0; i < count; i++) {
        if (args[i] == phi || args[i] == only)
            continue;
        if (!only || only->op == IR_UNDEF)
            only = args[i];
        else if (args[i]->op != IR_UNDEF)
            return NULL;
    }
    return only && is_in_scope(only) ? only : NULL;
}

IrValue *ir_build_phi(IrBuilder *builder, IrValue *const *args, unsigned count) {
    IrValue *only = ir_only_argument(NULL, args, count);
    return only ? only : ir_add(builder, IR_PHI, args[0]->type, args, count);
}

IrValue *ir_build_loop_phi(IrBuilder *builder, IrValue *entry) {
    return ir_add(builder, IR_PHI, entry->type, (IrValue *[]){entry, entry}, 2);
}
