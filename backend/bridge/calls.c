/* Calls: intrinsics, and the functions __cruller_OP by which built-ins name an op. */
#include "backend/bridge/bridge.h"
#include "backend/bridge/internal.h"
#include "backend/frontend/walk.h"
#include "backend/ir/rewrite.h"

#include <string.h>

static const char op_prefix[] = "__cruller_";

/* What a call needs to know of its callee. */
typedef struct Callee {
    const char *intrinsic; /* its name without types, if it is one */
    const IrLlvmOp *ways;  /* the first op that may stand for that */
    IrOp op;
} Callee;

bool bridge_has_intrinsic(const char *name, LLVMValueRef call) {
    return bridge_can_expand(name) || bridge_choose_op(bridge_find_ops(name), call) != IR_OP_COUNT;
}

/* A name in C may have `_` where that of an op has the `.` before its row. */
static bool starts_with_op(const char *name, const char *op) {
    for (; *op; name++, op++)
        if (*name != *op && !(*op == '.' && *name == '_'))
            return false;
    return *name == '\0' || *name == '_';
}

IrOp bridge_named_op(const char *name) {
    IrOp best = IR_OP_COUNT;
    if (strncmp(name, op_prefix, strlen(op_prefix)) != 0)
        return best;
    for (IrOp op = 0; op < IR_OP_COUNT; op++)
        if (starts_with_op(name + strlen(op_prefix), ir_op_info[op].name) &&
            (best == IR_OP_COUNT || strlen(ir_op_info[op].name) > strlen(ir_op_info[best].name)))
            best = op;
    return best;
}

/* Each suffix of an intrinsic's name is a type: letters, then a digit. The name has none such but
 * for log2, exp10 and their like, whose letters are more than one. */
static size_t untyped_length(const char *name) {
    for (const char *dot = strchr(name, '.'); dot; dot = strchr(dot + 1, '.'))
        if (dot[1] && dot[2] >= '0' && dot[2] <= '9')
            return dot - name;
    return strlen(name);
}

static const Callee *find_callee(Bridge *bridge, LLVMValueRef call) {
    LLVMValueRef function = LLVMGetCalledValue(call);
    Callee *callee = map_get(&bridge->callees, (uintptr_t)function);
    if (callee)
        return callee;
    if (!LLVMIsAFunction(function))
        bridge_reject(bridge, call, "inline assembly or a call through a pointer");
    size_t length;
    const char *name = LLVMGetValueName2(function, &length);
    callee = ARENA_NEW(bridge->arena, Callee);
    callee->op = IR_OP_COUNT;
    if (LLVMGetIntrinsicID(function)) {
        callee->intrinsic = arena_string(bridge->arena, name, untyped_length(name));
        callee->ways = bridge_find_ops(callee->intrinsic);
    } else {
        callee->op = bridge_named_op(name);
    }
    if (!callee->intrinsic && callee->op == IR_OP_COUNT)
        arena_fail(bridge->arena, "the function '%s' is called but not defined", name);
    map_put(&bridge->callees, (uintptr_t)function, callee);
    return callee;
}

static Scalars flatten_arguments(Bridge *bridge, LLVMValueRef call) {
    ARRAY(IrValue *) args = {0};
    for (unsigned i = 0; i < LLVMGetNumArgOperands(call); i++) {
        Scalars operand = bridge_operand(bridge, call, i);
        if (walk_is_pointer(LLVMGetOperand(call, i)))
            operand.count = 1; /* the address */
        for (unsigned j = 0; j < operand.count; j++)
            ARRAY_PUSH(bridge->arena, &args, operand.items[j]);
    }
    return (Scalars){args.items, args.count};
}

static _Noreturn void reject_operand(Bridge *bridge, LLVMValueRef call, IrOp op, unsigned index) {
    Text what = {.arena = bridge->arena};
    text_printf(&what, "%s with a `%s` that is no constant", ir_op_info[op].name,
                ir_op_info[op].arg_names[index]);
    bridge_reject(bridge, call, text_string(&what));
}

static void require_constants(Bridge *bridge, LLVMValueRef call, IrOp op, Scalars args) {
    const IrOpInfo *info = &ir_op_info[op];
    for (unsigned i = 0; i < args.count && i < info->arg_count; i++) {
        if (!(info->const_args >> i & 1) || args.items[i]->op == IR_CONST)
            continue;
        if (!info->otherwise)
            reject_operand(bridge, call, op, i);
        args.items[i] = ir_constant(bridge->function, args.items[i]->type, *info->otherwise);
    }
}

/* An op that reads and has no result type gives up to four dwords, or the rows of a block. */
static bool gives_dwords(IrOp op) {
    return ir_op_info[op].effect == IR_EFFECT_READS && ir_op_info[op].result == IR_VOID;
}

static bool fits_op(IrOp op, const Shape *result, Scalars args) {
    const IrOpInfo *info = &ir_op_info[op];
    bool fits = args.count == info->arg_count &&
                result->count <= (gives_dwords(op) ? IR_MAX_ACCESS_DWORDS : 1);
    IrType types[IR_MAX_OPERANDS];
    for (unsigned i = 0; fits && i < args.count; i++)
        types[i] = args.items[i]->type;
    for (unsigned i = 0; i < result->count; i++)
        fits &= result->items[i].width == (gives_dwords(op) ? 32 : ir_bits(result->items[i].type));
    bool is_void = gives_dwords(op) || !result->count;
    return fits && ir_op_admits(op, is_void ? IR_VOID : result->items[0].type, types);
}

/* The rows of a block are integers of one type: its results, or else its last operands. */
static bool fits_block(IrOp op, const Shape *result, Scalars args) {
    const IrOpInfo *info = &ir_op_info[op];
    bool writes = info->effect == IR_EFFECT_WRITES;
    unsigned rows = writes ? args.count + 1 - info->arg_count : result->count;
    if (__builtin_popcount(rows) != 1 || rows > IR_MAX_BLOCK_ROWS ||
        (writes ? result->count || !args.count : args.count != info->arg_count))
        return false;
    IrType type = writes ? args.items[args.count - 1]->type : result->items[0].type;
    bool fits = !ir_type_info[type].is_float && type != IR_BOOL;
    for (unsigned i = 0; i < rows; i++)
        fits &= writes ? args.items[args.count - 1 - i]->type == type
                       : result->items[i].type == type && result->items[i].width == ir_bits(type);
    args.count = info->arg_count;
    return fits && fits_op(op, &(Shape){0}, args);
}

static IrValue *add_effect(Bridge *bridge, LLVMValueRef call, IrOp op, IrType type, Scalars args) {
    const IrOpInfo *info = &ir_op_info[op];
    while (args.count && info->optional_args >> (args.count - 1) & 1 &&
           args.items[args.count - 1]->op == IR_UNDEF)
        args.count--;
    if (info->is_access)
        return bridge_called_access(bridge, call, op, type, args);
    bool is_launch_value =
        info->effect == IR_EFFECT_PURE && !info->is_convergent && args.count <= 1 &&
        info->const_args == args.count &&
        !lanes_rule(op, type, (IrType[]){args.count ? args.items[0]->type : IR_VOID}) &&
        info->result == type;
    return is_launch_value ? bridge_launch_value(bridge, op, args.count ? args.items[0] : NULL)
                           : ir_build_effect(&bridge->builder, op, type, args.items, args.count);
}

/* A call of payload leaves out the offset. */
static Scalars call_payload(Bridge *bridge, LLVMValueRef call, Scalars args) {
    IrType type = bridge_scalar_type(LLVMTypeOf(call));
    if (args.count != 2 || type == IR_VOID)
        bridge_reject(bridge, call, "this call of an op");
    return bridge_single(bridge,
                         bridge_payload(bridge, type, args.items[0]->bits, args.items[1]->bits, 0));
}

static Scalars call_effect(Bridge *bridge, LLVMValueRef call, IrOp op, Scalars args) {
    if (op == IR_PAYLOAD)
        return call_payload(bridge, call, args);
    const Shape *shape = bridge_shape(bridge, LLVMTypeOf(call));
    if (ir_op_info[op].is_internal || ir_op_info[op].effect == IR_EFFECT_CONTROL ||
        !(ir_op_info[op].is_block ? fits_block : fits_op)(op, shape, args))
        bridge_reject(bridge, call, "this call of an op");
    IrType type = shape->count && !gives_dwords(op) ? shape->items[0].type : IR_VOID;
    IrValue *effect = add_effect(bridge, call, op, type, args);
    if (ir_op_info[op].is_block)
        effect->bits = shape->count;
    Scalars results = bridge_new_scalars(bridge, shape->count);
    for (unsigned i = 0; i < results.count; i++)
        results.items[i] = gives_dwords(op)
                               ? ir_extract(&bridge->builder, effect, i, shape->items[i].type)
                               : effect;
    return results;
}

/* The fields of the intrinsic's struct are the results of `first` and of the op after it. */
static Scalars apply_both(Bridge *bridge, LLVMValueRef call, IrOp first) {
    const IrLlvmOp *way = ir_llvm_of[first];
    const Shape *shape = bridge_shape(bridge, LLVMTypeOf(call));
    Scalars results = bridge_new_scalars(bridge, shape->count);
    for (unsigned at = 0, count = results.count / 2; at < 2 * count; at++) {
        IrValue *args[IR_MAX_PURE_ARGS] = {0};
        IrType types[IR_MAX_PURE_ARGS] = {0};
        for (unsigned i = 0; i < way->operand_count; i++) {
            int parameter = way->operands[i].parameter;
            if (parameter < 0)
                continue;
            Scalars operand = bridge_operand(bridge, call, i);
            args[parameter] = operand.items[at % count % operand.count];
            types[parameter] = args[parameter]->type;
        }
        IrOp op = first + at / count;
        if (!ir_op_admits(op, shape->items[at].type, types))
            bridge_reject(bridge, call, "this operation on these types");
        results.items[at] =
            ir_build(&bridge->builder, op, shape->items[at].type, args, ir_op_info[op].arg_count);
    }
    return results;
}

Scalars bridge_translate_call(Bridge *bridge, LLVMValueRef call) {
    const Callee *callee = find_callee(bridge, call);
    if (callee->intrinsic) {
        IrOp op = bridge_choose_op(callee->ways, call);
        if (!strcmp(callee->intrinsic, "llvm.fmuladd"))
            bridge->builder.flags |= IR_FLAG_CONTRACT;
        if (op != IR_OP_COUNT && ir_op_info[op].has_second)
            return apply_both(bridge, call, op);
        return op != IR_OP_COUNT ? bridge_apply(bridge, call, op)
                                 : bridge_expand(bridge, call, callee->intrinsic);
    }
    if (!ir_op_info[callee->op].has_rules || ir_op_info[callee->op].const_args) {
        Scalars args = flatten_arguments(bridge, call);
        require_constants(bridge, call, callee->op, args);
        if (!ir_op_info[callee->op].has_rules)
            return call_effect(bridge, call, callee->op, args);
    }
    if (LLVMGetNumArgOperands(call) != ir_op_info[callee->op].arg_count ||
        bridge_scalar_type(bridge_element_type(LLVMTypeOf(call))) == IR_VOID)
        bridge_reject(bridge, call, "this call of an op");
    return bridge_apply(bridge, call, callee->op);
}
