/* Sorts LLVM instructions by kind, and translates those that only rearrange scalars. */
#include "backend/bridge/internal.h"

static Scalars copy_operand(Bridge *bridge, LLVMValueRef user, unsigned index) {
    Scalars source = bridge_operand(bridge, user, index);
    Scalars copy = bridge_new_scalars(bridge, source.count);
    bridge_place(copy, 0, source);
    return copy;
}

/* Overwrites `otherwise` with the choice. */
static void choose(Bridge *bridge, IrValue *condition, Scalars chosen, Scalars otherwise) {
    for (unsigned i = 0; i < chosen.count; i++)
        otherwise.items[i] =
            ir_select(&bridge->builder, condition, chosen.items[i], otherwise.items[i]);
}

static Scalars translate_select(Bridge *bridge, LLVMValueRef select) {
    Scalars conditions = bridge_operand(bridge, select, 0);
    Scalars chosen = bridge_operand(bridge, select, 1);
    Scalars result = copy_operand(bridge, select, 2);
    for (unsigned i = 0; i < conditions.count; i++)
        choose(bridge, conditions.items[i], bridge_part(chosen, i, conditions.count),
               bridge_part(result, i, conditions.count));
    return result;
}

static IrValue *element_index(Bridge *bridge, LLVMValueRef user, unsigned operand) {
    return ir_resize(&bridge->builder, bridge_operand(bridge, user, operand).items[0], IR_I32);
}

/* A variable index picks by a tree of selects, with one test for each of its bits. */
static Scalars extract_element(Bridge *bridge, LLVMValueRef extract) {
    IrBuilder *b = &bridge->builder;
    unsigned count = bridge_element_count(LLVMTypeOf(LLVMGetOperand(extract, 0)));
    IrValue *index = element_index(bridge, extract, 1);
    if (index->op == IR_CONST)
        return bridge_part(bridge_operand(bridge, extract, 0), index->bits % count, count);
    Scalars vector = copy_operand(bridge, extract, 0);
    for (unsigned bit = 1; bit < count; bit *= 2) {
        IrValue *set =
            ir_compare_constant(b, IR_ICMP_NE, ir_with_constant(b, IR_AND, index, bit), 0);
        for (unsigned i = 0; i + bit < count; i += 2 * bit)
            choose(bridge, set, bridge_part(vector, i + bit, count), bridge_part(vector, i, count));
    }
    return bridge_part(vector, 0, count);
}

static Scalars insert_element(Bridge *bridge, LLVMValueRef insert) {
    unsigned count = bridge_element_count(LLVMTypeOf(insert));
    Scalars vector = copy_operand(bridge, insert, 0);
    Scalars element = bridge_operand(bridge, insert, 1);
    IrValue *index = element_index(bridge, insert, 2);
    if (index->op == IR_CONST) {
        bridge_place(bridge_part(vector, index->bits % count, count), 0, element);
        return vector;
    }
    for (unsigned i = 0; i < count; i++)
        choose(bridge, ir_compare_constant(&bridge->builder, IR_ICMP_EQ, index, i), element,
               bridge_part(vector, i, count));
    return vector;
}

static Scalars shuffle(Bridge *bridge, LLVMValueRef shuffle) {
    unsigned source_count = bridge_element_count(LLVMTypeOf(LLVMGetOperand(shuffle, 0)));
    unsigned count = bridge_element_count(LLVMTypeOf(shuffle));
    if (!LLVMIsAInstruction(shuffle))
        bridge_reject(bridge, shuffle, "this constant");
    Scalars sources[] = {bridge_operand(bridge, shuffle, 0), bridge_operand(bridge, shuffle, 1)};
    Scalars result = bridge_scalars(bridge, LLVMGetUndef(LLVMTypeOf(shuffle)));
    for (unsigned i = 0; i < count; i++) {
        int index = LLVMGetMaskValue(shuffle, i);
        if (index != LLVMGetUndefMaskElem())
            bridge_place(
                bridge_part(result, i, count), 0,
                bridge_part(sources[index / source_count], index % source_count, source_count));
    }
    return result;
}

/* The scalars of `aggregate` that the indices of an extractvalue or insertvalue lead to. */
static Scalars find_member(Bridge *bridge, LLVMValueRef user, Scalars aggregate) {
    LLVMTypeRef type = LLVMTypeOf(LLVMGetOperand(user, 0));
    for (unsigned depth = 0; depth < LLVMGetNumIndices(user); depth++) {
        unsigned index = LLVMGetIndices(user)[depth];
        if (LLVMGetTypeKind(type) == LLVMArrayTypeKind) {
            type = LLVMGetElementType(type);
            aggregate.items += index * bridge_shape(bridge, type)->count;
            continue;
        }
        for (unsigned i = 0; i < index; i++)
            aggregate.items += bridge_shape(bridge, LLVMStructGetTypeAtIndex(type, i))->count;
        type = LLVMStructGetTypeAtIndex(type, index);
    }
    aggregate.count = bridge_shape(bridge, type)->count;
    return aggregate;
}

static Scalars insert_value(Bridge *bridge, LLVMValueRef insert) {
    Scalars aggregate = copy_operand(bridge, insert, 0);
    bridge_place(find_member(bridge, insert, aggregate), 0, bridge_operand(bridge, insert, 1));
    return aggregate;
}

static Scalars freeze(Bridge *bridge, LLVMValueRef freeze) {
    Scalars scalars = copy_operand(bridge, freeze, 0);
    for (unsigned i = 0; i < scalars.count; i++)
        if (scalars.items[i]->op == IR_UNDEF)
            scalars.items[i] = ir_constant(bridge->function, scalars.items[i]->type, 0);
    return scalars;
}

/* Reads each of `count` parts of the operand as a part of the result, cut or padded with zeros. */
static Scalars reinterpret(Bridge *bridge, LLVMValueRef cast, unsigned count) {
    LLVMTypeRef from = LLVMTypeOf(LLVMGetOperand(cast, 0)), to = LLVMTypeOf(cast);
    Scalars source = bridge_operand(bridge, cast, 0);
    Scalars result = bridge_new_scalars(bridge, bridge_shape(bridge, to)->count);
    for (unsigned i = 0; i < count; i++) {
        Bits bits = bridge_bits(bridge, from, bridge_part(source, i, count));
        bridge_place(bridge_part(result, i, count), 0,
                     bridge_read_bits(bridge, bits, 0, count > 1 ? bridge_element_type(to) : to));
    }
    return result;
}

static Scalars allocate(Bridge *bridge, LLVMValueRef allocation) {
    IrValue *count = bridge_operand(bridge, allocation, 0).items[0];
    if (count->op != IR_CONST)
        bridge_reject(bridge, allocation, "an array of variable length");
    return bridge_pointer(
        bridge, bridge_allocate_private(bridge, allocation, LLVMGetAllocatedType(allocation),
                                        count->bits, LLVMGetAlignment(allocation)));
}

static unsigned float_flags(LLVMValueRef operation) {
    if (!LLVMIsAInstruction(operation) || !LLVMCanValueUseFastMathFlags(operation))
        return 0;
    LLVMFastMathFlags flags = LLVMGetFastMathFlags(operation);
    return IR_FLAG_EITHER_ZERO | (flags & LLVMFastMathAllowContract ? IR_FLAG_CONTRACT : 0) |
           (flags & LLVMFastMathAllowReassoc ? IR_FLAG_REASSOCIATE : 0) |
           (flags & LLVMFastMathAllowReciprocal ? IR_FLAG_RECIPROCAL : 0);
}

Scalars bridge_translate_operation(Bridge *bridge, LLVMValueRef operation, LLVMOpcode opcode) {
    if (LLVMIsAInstruction(operation))
        bridge->builder.flags = float_flags(operation);
    switch (opcode) {
    case LLVMSelect:
        return translate_select(bridge, operation);
    case LLVMExtractElement:
        return extract_element(bridge, operation);
    case LLVMInsertElement:
        return insert_element(bridge, operation);
    case LLVMShuffleVector:
        return shuffle(bridge, operation);
    case LLVMExtractValue:
        return find_member(bridge, operation, bridge_operand(bridge, operation, 0));
    case LLVMInsertValue:
        return insert_value(bridge, operation);
    case LLVMFreeze:
        return freeze(bridge, operation);
    case LLVMAddrSpaceCast:
        return bridge_cast_pointer(bridge, operation);
    case LLVMBitCast:
        return reinterpret(bridge, operation, 1);
    case LLVMPtrToInt:
    case LLVMIntToPtr:
        return reinterpret(bridge, operation, bridge_element_count(LLVMTypeOf(operation)));
    case LLVMGetElementPtr:
        return bridge_offset_pointers(bridge, operation);
    case LLVMAlloca:
        return allocate(bridge, operation);
    case LLVMLoad:
        return bridge_load(bridge, operation);
    case LLVMStore:
        bridge_store(bridge, operation);
        return (Scalars){0};
    case LLVMAtomicRMW:
    case LLVMAtomicCmpXchg:
    case LLVMFence:
        return bridge_atomic(bridge, operation);
    case LLVMCall:
        return bridge_translate_call(bridge, operation);
    default:
        return bridge_translate_arithmetic(bridge, operation, opcode);
    }
}
