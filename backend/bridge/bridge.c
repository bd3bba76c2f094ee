/* The bridge's entry point, and the scalars that stand for each LLVM value. */
#include "backend/bridge/bridge.h"

#include "backend/bridge/internal.h"
#include "backend/compiler.h"

#include <llvm-c/DebugInfo.h>
#include <stdio.h>
#include <string.h>

enum { DIMENSIONS = 3, BUFFER_ALIGNMENT = 16, QUOTED_LENGTH = 200 };

void bridge_reject(Bridge *bridge, LLVMValueRef value, const char *what) {
    char quoted[QUOTED_LENGTH];
    char *text = LLVMPrintValueToString(value);
    snprintf(quoted, sizeof quoted, "%s", text + strspn(text, " \n"));
    LLVMDisposeMessage(text);
    if (bridge->builder.line)
        arena_fail(bridge->arena, "line %u: %s is not supported: %s", bridge->builder.line, what,
                   quoted);
    arena_fail(bridge->arena, "%s is not supported: %s", what, quoted);
}

Scalars bridge_new_scalars(Bridge *bridge, unsigned count) {
    return (Scalars){ARENA_ARRAY(bridge->arena, IrValue *, count), count};
}

Scalars bridge_single(Bridge *bridge, IrValue *value) {
    Scalars scalars = bridge_new_scalars(bridge, 1);
    scalars.items[0] = value;
    return scalars;
}

void bridge_bind(Bridge *bridge, LLVMValueRef value, Scalars scalars) {
    if (scalars.count)
        map_put(&bridge->scalars, (uintptr_t)value,
                arena_copy(bridge->arena, &scalars, sizeof scalars));
}

static Scalars blank_constant(Bridge *bridge, LLVMValueRef constant) {
    const Shape *shape = bridge_shape(bridge, LLVMTypeOf(constant));
    Scalars scalars = bridge_new_scalars(bridge, shape->count);
    for (unsigned i = 0; i < shape->count; i++)
        scalars.items[i] = LLVMIsUndef(constant)
                               ? ir_undef(bridge->function, shape->items[i].type)
                               : ir_constant(bridge->function, shape->items[i].type, 0);
    return scalars;
}

/* LLVM's C API gives neither the bits of a float nor those of a wide integer, but its builder folds
 * casts and shifts of constants. */
static uint64_t constant_bits(LLVMValueRef constant, Field field) {
    LLVMContextRef context = LLVMGetTypeContext(LLVMTypeOf(constant));
    LLVMTypeRef type = LLVMIntTypeInContext(context, field.width);
    if (field.offset) {
        LLVMBuilderRef folder = LLVMCreateBuilderInContext(context);
        LLVMValueRef count = LLVMConstInt(LLVMTypeOf(constant), field.offset, false);
        constant = LLVMBuildLShr(folder, constant, count, "");
        LLVMDisposeBuilder(folder);
    }
    return LLVMConstIntGetZExtValue(LLVMConstTruncOrBitCast(constant, type));
}

static Scalars number_constant(Bridge *bridge, LLVMValueRef constant) {
    const Shape *shape = bridge_shape(bridge, LLVMTypeOf(constant));
    Scalars scalars = bridge_new_scalars(bridge, shape->count);
    for (unsigned i = 0; i < shape->count; i++)
        scalars.items[i] = ir_constant(bridge->function, shape->items[i].type,
                                       constant_bits(constant, shape->items[i]));
    return scalars;
}

static Scalars aggregate_constant(Bridge *bridge, LLVMValueRef constant) {
    Scalars scalars = bridge_new_scalars(bridge, bridge_shape(bridge, LLVMTypeOf(constant))->count);
    for (unsigned index = 0, done = 0; done < scalars.count; index++) {
        LLVMValueRef element = LLVMGetAggregateElement(constant, index);
        if (!element)
            bridge_reject(bridge, constant, "this constant");
        Scalars part = bridge_scalars(bridge, element);
        bridge_place(scalars, done, part);
        done += part.count;
    }
    return scalars;
}

Scalars bridge_scalars(Bridge *bridge, LLVMValueRef value) {
    const Scalars *known = map_get(&bridge->scalars, (uintptr_t)value);
    const BoundBuffer *buffer = bridge_buffer_of(bridge, value);
    if (buffer)
        return bridge_pointer(bridge,
                              ir_binary(&bridge->builder, IR_ADD, buffer->base, known->items[0]));
    if (known)
        return *known;
    if (!LLVMIsConstant(value))
        return (Scalars){0};
    if (LLVMIsAGlobalValue(value))
        return bridge_pointer(bridge, bridge_variable_address(bridge, value));
    if (LLVMIsAConstantExpr(value))
        return bridge_translate_operation(bridge, value, LLVMGetConstOpcode(value));
    if (LLVMIsUndef(value) || LLVMIsNull(value))
        return blank_constant(bridge, value);
    if (LLVMGetTypeKind(LLVMTypeOf(value)) != LLVMVectorTypeKind &&
        (LLVMIsAConstantInt(value) || LLVMIsAConstantFP(value))) {
        Scalars scalars = number_constant(bridge, value);
        bridge_bind(bridge, value, scalars);
        return scalars;
    }
    return aggregate_constant(bridge, value);
}

Scalars bridge_operand(Bridge *bridge, LLVMValueRef user, unsigned index) {
    return bridge_input(bridge, user, LLVMGetOperand(user, index));
}

static IrValue *build_at_top(Bridge *bridge, IrOp op, IrType type, IrValue *const *args) {
    IrBuilder top = {bridge->function, bridge->function->first,
                     .known_values = bridge->builder.known_values, .line = bridge->builder.line};
    return ir_build(&top, op, type, args, ir_op_info[op].arg_count);
}

IrValue *bridge_launch_value(Bridge *bridge, IrOp op, IrValue *dimension) {
    unsigned width = bridge->function->required_width;
    unsigned size =
        op == IR_LOCAL_ID ? bridge->function->group_size[dimension->bits % DIMENSIONS] : 0;
    if (size == 1)
        return ir_constant(bridge->function, ir_op_info[op].result, 0);
    IrValue *value = build_at_top(bridge, op, ir_op_info[op].result, &dimension);
    size = size ? size : KERNEL_MIN_GROUP_LIMIT;
    if (op == IR_LOCAL_ID)
        value->known_zeros = ir_mask(value->type) & ~(UINT32_MAX >> __builtin_clz(size - 1));
    if (op == IR_LANE_ID)
        value->known_zeros = ir_mask(value->type) & ~((width ? width : IR_MAX_LANES) - 1);
    if (op == IR_PRIVATE_BASE)
        value->known_zeros = BUFFER_ALIGNMENT - 1;
    return value;
}

/* Whether all lanes of a thread have one local id in this dimension. */
static bool is_shared_id(const IrFunction *function, unsigned dimension) {
    unsigned run = 1;
    for (unsigned lower = 0; lower < dimension && lower < DIMENSIONS; lower++)
        run *= function->group_size[lower];
    return run && function->required_width && run % function->required_width == 0;
}

/* At the top of the function the first lane is always active. */
static IrValue *share_id(Bridge *bridge, IrValue *id) {
    IrBuilder top = {bridge->function, id->next, .line = id->line};
    IrValue *args[] = {id, ir_constant(bridge->function, IR_I32, 0)};
    IrValue *shared = ir_add(&top, IR_SHUFFLE, id->type, args, 2);
    shared->known_zeros = id->known_zeros;
    return shared;
}

IrValue *bridge_payload(Bridge *bridge, IrType type, unsigned kind, unsigned index,
                        unsigned offset) {
    IrFunction *function = bridge->function;
    if (kind == PAYLOAD_LOCAL_ID) {
        IrValue *id =
            bridge_launch_value(bridge, IR_LOCAL_ID, ir_constant(function, IR_I32, index));
        if (id->op != IR_CONST && is_shared_id(function, index))
            id = share_id(bridge, id);
        return ir_resize(&bridge->builder, id, type);
    }
    if (kind == PAYLOAD_LOCAL_SIZE && function->group_size[index % DIMENSIONS])
        return ir_constant(function, type, function->group_size[index % DIMENSIONS]);
    IrValue *args[] = {ir_constant(function, IR_I32, kind), ir_constant(function, IR_I32, index),
                       ir_constant(function, IR_I32, offset)};
    IrValue *value = build_at_top(bridge, IR_PAYLOAD, type, args);
    if (kind == PAYLOAD_CONSTANT_DATA || kind == PAYLOAD_VARIABLES)
        value->known_zeros = BUFFER_ALIGNMENT - 1;
    if (kind == PAYLOAD_LOCAL_SIZE || kind == PAYLOAD_ENQUEUED_SIZE)
        value->known_zeros = ir_mask(type) & ~(uint64_t)UINT16_MAX; /* as a local id has */
    return value;
}

static void read_group_size(Bridge *bridge) {
    static const char name[] = "reqd_work_group_size";
    LLVMContextRef context = LLVMGetTypeContext(LLVMTypeOf(bridge->kernel));
    unsigned kind = LLVMGetMDKindIDInContext(context, name, sizeof name - 1);
    size_t count;
    LLVMValueMetadataEntry *entries = LLVMGlobalCopyAllMetadata(bridge->kernel, &count);
    for (unsigned i = 0; i < count; i++) {
        if (LLVMValueMetadataEntriesGetKind(entries, i) != kind)
            continue;
        LLVMValueRef node =
            LLVMMetadataAsValue(context, LLVMValueMetadataEntriesGetMetadata(entries, i));
        for (int d = 0; d < DIMENSIONS && d < LLVMGetNumOperands(node); d++)
            bridge->function->group_size[d] = LLVMConstIntGetZExtValue(LLVMGetOperand(node, d));
    }
    LLVMDisposeValueMetadataEntries(entries);
}

static Bridge open_bridge(IrFunction *function, LLVMValueRef global) {
    Arena *arena = function->arena;
    Map *known_values = ARENA_NEW(arena, Map);
    known_values->arena = arena;
    Bridge bridge = {
        .arena = arena,
        .function = function,
        .builder = {function, .known_values = known_values},
        .layout = LLVMGetModuleDataLayout(LLVMGetGlobalParent(global)),
        .private_alignment = BUFFER_ALIGNMENT,
    };
    bridge.scalars = bridge.shapes = bridge.variables = bridge.bases = bridge.alias_classes =
        bridge.buffers = bridge.ops = bridge.callees = (Map){.arena = arena};
    return bridge;
}

void bridge_write_variable(IrFunction *function, LLVMValueRef variable) {
    Bridge bridge = open_bridge(function, variable);
    bridge_variable_address(&bridge, variable);
    bridge_write_constant_data(&bridge);
}

void bridge_translate(IrFunction *function, LLVMValueRef kernel, const Kernel *description) {
    Bridge bridge = open_bridge(function, kernel);
    bridge.kernel = kernel;
    bridge.has_buffers_apart = description->needs_buffers_apart;
    bridge.builder.line = LLVMGetDebugLocLine(kernel);
    read_group_size(&bridge);
    bridge_reserve_null_local(&bridge);
    bridge_find_buffers(&bridge, description);
    unsigned index = 0;
    for (LLVMValueRef arg = LLVMGetFirstParam(kernel); arg; arg = LLVMGetNextParam(arg), index++)
        if (LLVMGetFirstUse(arg) && !bridge_buffer_of(&bridge, arg))
            bridge_bind(&bridge, arg, bridge_argument(&bridge, arg, index));
    bridge_translate_body(&bridge);
    bridge_write_constant_data(&bridge);
    function->private_size += -function->private_size % bridge.private_alignment;
    ir_refresh(function);
}
