/* LLVM's arithmetic, comparisons and conversions as the ops that rules/ names for them, on types
 * that those ops admit. */
#include "backend/bridge/internal.h"
#include "backend/ir/inquiry.h"

#include <string.h>

static const char *const instruction_names[] = {
    [LLVMFNeg] = "fneg",     [LLVMAdd] = "add",       [LLVMFAdd] = "fadd",
    [LLVMSub] = "sub",       [LLVMFSub] = "fsub",     [LLVMMul] = "mul",
    [LLVMFMul] = "fmul",     [LLVMUDiv] = "udiv",     [LLVMSDiv] = "sdiv",
    [LLVMFDiv] = "fdiv",     [LLVMURem] = "urem",     [LLVMSRem] = "srem",
    [LLVMFRem] = "frem",     [LLVMShl] = "shl",       [LLVMLShr] = "lshr",
    [LLVMAShr] = "ashr",     [LLVMAnd] = "and",       [LLVMOr] = "or",
    [LLVMXor] = "xor",       [LLVMTrunc] = "trunc",   [LLVMZExt] = "zext",
    [LLVMSExt] = "sext",     [LLVMFPToUI] = "fptoui", [LLVMFPToSI] = "fptosi",
    [LLVMUIToFP] = "uitofp", [LLVMSIToFP] = "sitofp", [LLVMFPTrunc] = "fptrunc",
    [LLVMFPExt] = "fpext",
};

static const char *const integer_comparisons[] = {
    [LLVMIntEQ] = "icmp eq",   [LLVMIntNE] = "icmp ne",   [LLVMIntUGT] = "icmp ugt",
    [LLVMIntUGE] = "icmp uge", [LLVMIntULT] = "icmp ult", [LLVMIntULE] = "icmp ule",
    [LLVMIntSGT] = "icmp sgt", [LLVMIntSGE] = "icmp sge", [LLVMIntSLT] = "icmp slt",
    [LLVMIntSLE] = "icmp sle",
};

static const char *const float_comparisons[] = {
    [LLVMRealOEQ] = "fcmp oeq", [LLVMRealOGT] = "fcmp ogt", [LLVMRealOGE] = "fcmp oge",
    [LLVMRealOLT] = "fcmp olt", [LLVMRealOLE] = "fcmp ole", [LLVMRealONE] = "fcmp one",
    [LLVMRealORD] = "fcmp ord", [LLVMRealUNO] = "fcmp uno", [LLVMRealUEQ] = "fcmp ueq",
    [LLVMRealUGT] = "fcmp ugt", [LLVMRealUGE] = "fcmp uge", [LLVMRealULT] = "fcmp ult",
    [LLVMRealULE] = "fcmp ule", [LLVMRealUNE] = "fcmp une",
};

const IrLlvmOp *bridge_find_ops(const char *llvm_name) {
    for (const IrLlvmOp *way = ir_llvm_ops; way < ir_llvm_ops + IR_LLVM_OP_COUNT; way++)
        if (!strcmp(way->name, llvm_name))
            return way;
    return NULL;
}

static bool reads_sign(IrOp op) {
    return ir_llvm_of[op] && ir_llvm_of[op]->extends_sign;
}

/* Whether a wider op on extended operands gives the same low bits. */
static bool survives_widening(IrOp op) {
    return ir_llvm_of[op] && ir_llvm_of[op]->serves_narrower;
}

/* Only an intrinsic can have its operands in another order than the op. */
static LLVMValueRef operand_for(LLVMValueRef operation, IrOp op, unsigned parameter) {
    unsigned index = LLVMIsAIntrinsicInst(operation) ? 0 : parameter;
    while (LLVMIsAIntrinsicInst(operation) &&
           ir_llvm_of[op]->operands[index].parameter != (int)parameter)
        index++;
    return LLVMGetOperand(operation, index);
}

IrValue *bridge_extend_sign(Bridge *bridge, IrValue *value, unsigned width) {
    unsigned spare = ir_bits(value->type) - width;
    if (!spare)
        return value;
    value = ir_with_constant(&bridge->builder, IR_SHL, value, spare);
    return ir_with_constant(&bridge->builder, IR_ASHR, value, spare);
}

static bool is_odd(unsigned width) {
    return width && width != ir_bits(ir_integer_type(width));
}

/* The type that stands in for one that an op does not admit. */
static IrType promoted(IrType type) {
    return type == IR_F16 ? IR_F32 : ir_bits(type) < LIMB_BITS ? IR_I32 : type;
}

static bool is_number(LLVMValueRef value, uint64_t bits) {
    if (!LLVMIsAConstant(value))
        return false;
    LLVMTypeRef type = LLVMTypeOf(value);
    LLVMTypeRef word = LLVMIntTypeInContext(LLVMGetTypeContext(type),
                                            ir_bits(bridge_scalar_type(bridge_element_type(type))));
    bool is_vector = LLVMGetTypeKind(type) == LLVMVectorTypeKind;
    for (unsigned i = 0; i < bridge_element_count(type); i++) {
        LLVMValueRef element = is_vector ? LLVMGetAggregateElement(value, i) : value;
        if (!element || LLVMConstBitCast(element, word) != LLVMConstInt(word, bits, false))
            return false;
    }
    return true;
}

static bool has_operands(const IrLlvmOp *way, LLVMValueRef call) {
    for (unsigned i = 0; i < way->operand_count; i++) {
        LLVMValueRef operand = LLVMGetOperand(call, i);
        int parameter = way->operands[i].parameter;
        if (parameter == IR_LLVM_CONSTANT
                ? !is_number(operand, way->operands[i].bits)
                : parameter >= 0 && operand != operand_for(call, way->op, parameter))
            return false;
    }
    return true;
}

static bool has_types(IrOp op, LLVMValueRef call) {
    IrType args[IR_MAX_PURE_ARGS];
    for (unsigned i = 0; i < ir_op_info[op].arg_count; i++) {
        LLVMTypeRef scalar = bridge_element_type(LLVMTypeOf(operand_for(call, op, i)));
        if (is_odd(bridge_integer_width(scalar)) && !survives_widening(op))
            return false;
        args[i] = bridge_scalar_type(scalar);
        if (args[i] == IR_F16 || survives_widening(op))
            args[i] = promoted(args[i]);
    }
    for (IrType result = 0; result < IR_TYPE_COUNT; result++)
        if (ir_op_admits(op, result, args))
            return true;
    return false;
}

IrOp bridge_choose_op(const IrLlvmOp *first, LLVMValueRef call) {
    for (const IrLlvmOp *way = first;
         way && way < ir_llvm_ops + IR_LLVM_OP_COUNT && !strcmp(way->name, first->name); way++)
        if (has_types(way->op, call) && has_operands(way, call))
            return way->op;
    return IR_OP_COUNT;
}

static IrValue *convert(IrBuilder *b, IrValue *value, IrType type, bool is_signed) {
    if (value->type == type)
        return value;
    bool widens = ir_bits(type) > ir_bits(value->type);
    if (!ir_type_info[type].is_float)
        return widens && is_signed ? ir_unary(b, IR_SEXT, type, value) : ir_resize(b, value, type);
    return ir_unary(b, widens ? IR_FPEXT : IR_FPTRUNC, type, value);
}

static bool admits(IrOp op, IrType type, Scalars args) {
    IrType types[IR_MAX_PURE_ARGS];
    for (unsigned i = 0; i < args.count; i++)
        types[i] = args.items[i]->type;
    return ir_op_admits(op, type, types);
}

static IrValue *build_admitted(Bridge *bridge, LLVMValueRef operation, IrOp op, IrType type,
                               Scalars args) {
    IrBuilder *b = &bridge->builder;
    if (op == IR_TRUNC || op == IR_ZEXT || op == IR_SEXT || op == IR_FPEXT || op == IR_FPTRUNC)
        return convert(b, args.items[0], type, op == IR_SEXT);
    if (admits(op, type, args))
        return ir_build(b, op, type, args.items, args.count);
    for (unsigned i = 0; i < args.count; i++)
        if (args.items[i]->type == IR_F16 || survives_widening(op))
            args.items[i] =
                convert(b, args.items[i], promoted(args.items[i]->type), reads_sign(op));
    bool promotes = (type == IR_F16 || survives_widening(op)) && !admits(op, type, args);
    IrType wider = promotes ? promoted(type) : type;
    if (!admits(op, wider, args))
        bridge_reject(bridge, operation, "this operation on these types");
    return convert(b, ir_build(b, op, wider, args.items, args.count), type, false);
}

static IrValue *apply_to_element(Bridge *bridge, LLVMValueRef operation, IrOp op,
                                 const Scalars *operands) {
    Scalars args = bridge_new_scalars(bridge, ir_op_info[op].arg_count);
    unsigned width = bridge_integer_width(LLVMTypeOf(operation));
    for (unsigned i = 0; i < args.count; i++) {
        unsigned own_width = bridge_integer_width(LLVMTypeOf(operand_for(operation, op, i)));
        args.items[i] = operands[i].items[0];
        if (own_width && reads_sign(op))
            args.items[i] = bridge_extend_sign(bridge, args.items[i], own_width);
    }
    if (is_odd(width) && !survives_widening(op))
        bridge_reject(bridge, operation, "this operation on an integer of this width");
    IrType type = bridge_scalar_type(bridge_element_type(LLVMTypeOf(operation)));
    IrValue *result = build_admitted(bridge, operation, op, type, args);
    return is_odd(width) ? ir_with_constant(&bridge->builder, IR_AND, result, ir_low_mask(width))
                         : result;
}

Scalars bridge_apply(Bridge *bridge, LLVMValueRef operation, IrOp op) {
    unsigned count = bridge_element_count(LLVMTypeOf(operation));
    Scalars result = bridge_new_scalars(bridge, bridge_shape(bridge, LLVMTypeOf(operation))->count);
    unsigned arg_count = ir_op_info[op].arg_count;
    Scalars operands[IR_MAX_PURE_ARGS] = {0};
    Scalars *elements = ARENA_ARRAY(bridge->arena, Scalars, IR_MAX_PURE_ARGS);
    for (unsigned i = 0; i < arg_count; i++)
        operands[i] = bridge_scalars(bridge, operand_for(operation, op, i));
    bool is_wide = result.count > count || operands[0].count > count;
    for (unsigned e = 0; e < count; e++) {
        for (unsigned i = 0; i < arg_count; i++)
            elements[i] = bridge_part(operands[i], e, count);
        if (is_wide)
            bridge_place(bridge_part(result, e, count), 0,
                         bridge_wide_operation(bridge, operation, op, elements));
        else
            result.items[e] = apply_to_element(bridge, operation, op, elements);
    }
    return result;
}

/* The names are constant strings, so their addresses are keys. */
static Scalars apply_instruction(Bridge *bridge, LLVMValueRef operation, const char *name) {
    const IrLlvmOp *way = name ? map_get(&bridge->ops, (uintptr_t)name) : NULL;
    if (!way) {
        way = name ? bridge_find_ops(name) : NULL;
        if (!way)
            bridge_reject(bridge, operation, "this instruction");
        map_put(&bridge->ops, (uintptr_t)name, (void *)way);
    }
    return bridge_apply(bridge, operation, way->op);
}

static Scalars compare_floats(Bridge *bridge, LLVMValueRef comparison) {
    LLVMRealPredicate predicate = LLVMGetFCmpPredicate(comparison);
    if (predicate == LLVMRealPredicateFalse)
        return bridge_scalars(bridge, LLVMConstNull(LLVMTypeOf(comparison)));
    if (predicate == LLVMRealPredicateTrue)
        return bridge_scalars(bridge, LLVMConstAllOnes(LLVMTypeOf(comparison)));
    return apply_instruction(bridge, comparison, float_comparisons[predicate]);
}

Scalars bridge_translate_arithmetic(Bridge *bridge, LLVMValueRef operation, LLVMOpcode opcode) {
    IrValue *of_pointers = opcode == LLVMICmp  ? bridge_compare_pointers(bridge, operation)
                           : opcode == LLVMSub ? bridge_subtract_pointers(bridge, operation)
                                               : NULL;
    if (of_pointers)
        return bridge_single(bridge, of_pointers);
    if (opcode == LLVMICmp)
        return apply_instruction(bridge, operation,
                                 integer_comparisons[LLVMGetICmpPredicate(operation)]);
    if (opcode == LLVMFCmp)
        return compare_floats(bridge, operation);
    /* As a sum it joins the analysis of addresses. */
    if (opcode == LLVMOr && LLVMIsAInstruction(operation) && LLVMGetIsDisjoint(operation) &&
        bridge_integer_width(LLVMTypeOf(operation)) == ir_bits(IR_ADDRESS)) {
        ir_inquiry_change(bridge->function, IR_OR, bridge->builder.line,
                          "is made `add` by the bridge, since its operands share no bits");
        opcode = LLVMAdd;
    }
    return apply_instruction(
        bridge, operation, opcode < COUNT_OF(instruction_names) ? instruction_names[opcode] : NULL);
}
