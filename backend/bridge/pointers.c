/* Pointers as values. The first scalar is the address. A pointer of 64 bits has a second, which no
 * offset changes: it is 0 for all memory that a kernel can reach, and costs nothing unless the
 * kernel stores the pointer or looks at its bits. */
#include "backend/bridge/internal.h"
#include "backend/frontend/walk.h"

enum { MAX_TRACED = 16 /* phis and selects on the way from a pointer to its origin */ };

Scalars bridge_pointer(Bridge *bridge, IrValue *address) {
    Scalars pointer =
        bridge_new_scalars(bridge, 8 * LLVMPointerSize(bridge->layout) / ir_bits(IR_ADDRESS));
    for (unsigned i = 0; i < pointer.count; i++)
        pointer.items[i] = i ? ir_constant(bridge->function, IR_ADDRESS, 0) : address;
    return pointer;
}

/* A scalar operand stands for every element. */
static Scalars element_of(Bridge *bridge, LLVMValueRef user, unsigned index, unsigned element) {
    unsigned count = bridge_element_count(LLVMTypeOf(LLVMGetOperand(user, index)));
    return bridge_part(bridge_operand(bridge, user, index), element % count, count);
}

static IrValue *element_address(Bridge *bridge, LLVMValueRef operation, unsigned element) {
    IrBuilder *b = &bridge->builder;
    IrValue *address = element_of(bridge, operation, 0, element).items[0];
    LLVMTypeRef type = LLVMGetGEPSourceElementType(operation);
    uint64_t offset = 0;
    for (int i = 1; i < LLVMGetNumOperands(operation); i++) {
        IrValue *index = element_of(bridge, operation, i, element).items[0];
        if (i > 1 && LLVMGetTypeKind(type) == LLVMStructTypeKind) {
            offset += LLVMOffsetOfElement(bridge->layout, type, index->bits);
            type = LLVMStructGetTypeAtIndex(type, index->bits);
            continue;
        }
        type = i > 1 ? LLVMGetElementType(type) : type;
        unsigned width = bridge_integer_width(LLVMTypeOf(LLVMGetOperand(operation, i)));
        if (width < ir_bits(IR_ADDRESS))
            index = bridge_extend_sign(bridge, ir_resize(b, index, IR_ADDRESS), width);
        index = ir_with_constant(b, IR_MUL, ir_resize(b, index, IR_ADDRESS),
                                 LLVMABISizeOfType(bridge->layout, type));
        if (index->op == IR_CONST)
            offset += index->bits;
        else
            address = ir_binary(b, IR_ADD, address, index);
    }
    return ir_with_constant(b, IR_ADD, address, offset);
}

Scalars bridge_offset_pointers(Bridge *bridge, LLVMValueRef operation) {
    LLVMTypeRef type = LLVMTypeOf(operation);
    Scalars pointers = bridge_new_scalars(bridge, bridge_shape(bridge, type)->count);
    for (unsigned i = 0; i < bridge_element_count(type); i++) {
        Scalars pointer = bridge_part(pointers, i, bridge_element_count(type));
        bridge_place(pointer, 0, element_of(bridge, operation, 0, i));
        pointer.items[0] = element_address(bridge, operation, i);
    }
    return pointers;
}

static bool is_offset(LLVMValueRef pointer) {
    return LLVMIsAGetElementPtrInst(pointer) || LLVMIsAAddrSpaceCastInst(pointer) ||
           (LLVMIsAConstantExpr(pointer) && LLVMGetConstOpcode(pointer) != LLVMIntToPtr);
}

/* Remembers its answers, since a long kernel may step one pointer thousands of times. */
static LLVMValueRef strip_offsets(Bridge *bridge, LLVMValueRef pointer) {
    LLVMValueRef base = pointer;
    while (is_offset(base)) {
        LLVMValueRef known = map_get(&bridge->bases, (uintptr_t)base);
        base = known ? known : LLVMGetOperand(base, 0);
    }
    map_put(&bridge->bases, (uintptr_t)pointer, base);
    return base;
}

typedef struct Objects {
    LLVMValueRef items[MAX_TRACED];
    unsigned count;
} Objects;

/* The arguments and variables that a pointer may lead into; none if that is not known. */
static Objects find_objects(Bridge *bridge, LLVMValueRef pointer) {
    LLVMValueRef seen[MAX_TRACED] = {strip_offsets(bridge, pointer)};
    Objects objects = {0};
    for (unsigned count = 1, done = 0; done < count; done++) {
        LLVMValueRef value = seen[done];
        if (!LLVMIsAPHINode(value) && !LLVMIsASelectInst(value)) {
            if (!LLVMIsAArgument(value) && !LLVMIsAAllocaInst(value) &&
                !LLVMIsAGlobalVariable(value))
                return (Objects){0};
            objects.items[objects.count++] = value;
            continue;
        }
        for (int i = LLVMIsASelectInst(value) != NULL; i < LLVMGetNumOperands(value); i++) {
            LLVMValueRef source = strip_offsets(bridge, LLVMGetOperand(value, i));
            unsigned at = 0;
            while (at < count && seen[at] != source)
                at++;
            if (at == MAX_TRACED)
                return (Objects){0};
            seen[at] = source;
            count += at == count;
        }
    }
    return objects;
}

LLVMValueRef bridge_find_object(Bridge *bridge, LLVMValueRef pointer) {
    Objects objects = find_objects(bridge, pointer);
    return objects.count == 1 ? objects.items[0] : NULL;
}

static bool may_share_object(Bridge *bridge, LLVMValueRef a, LLVMValueRef b) {
    Objects first = find_objects(bridge, a), second = find_objects(bridge, b);
    for (unsigned i = 0; i < first.count; i++)
        for (unsigned j = 0; j < second.count; j++)
            if (first.items[i] == second.items[j])
                return true;
    return false;
}

/* The addresses of two pointers into one object, both counted from the same place. */
static bool find_addresses(Bridge *bridge, LLVMValueRef a, LLVMValueRef b, IrValue **addresses) {
    if (!walk_is_pointer(a) || LLVMTypeOf(a) != LLVMTypeOf(b))
        return false;
    const BoundBuffer *buffer = bridge_buffer_of(bridge, a);
    bool are_offsets = buffer && buffer == bridge_buffer_of(bridge, b);
    if (!are_offsets && bridge_space(a) != IR_SPACE_LOCAL && !may_share_object(bridge, a, b))
        return false;
    for (unsigned i = 0; i < 2; i++)
        addresses[i] = are_offsets ? bridge_offset_in_buffer(bridge, i ? b : a).items[0]
                                   : bridge_scalars(bridge, i ? b : a).items[0];
    return true;
}

/* A pointer that steps below its array may pass address 0, where local memory and every surface
 * start. No object has 2 GiB, so within one the distance has the right sign. */
IrValue *bridge_compare_pointers(Bridge *bridge, LLVMValueRef comparison) {
    static const IrOp by_distance[LLVMIntSLE + 1] = {
        [LLVMIntEQ] = IR_ICMP_EQ,   [LLVMIntNE] = IR_ICMP_NE,   [LLVMIntUGT] = IR_ICMP_SGT,
        [LLVMIntUGE] = IR_ICMP_SGE, [LLVMIntULT] = IR_ICMP_SLT, [LLVMIntULE] = IR_ICMP_SLE};
    LLVMIntPredicate predicate = LLVMGetICmpPredicate(comparison);
    LLVMValueRef a = LLVMGetOperand(comparison, 0), b = LLVMGetOperand(comparison, 1);
    IrValue *at[2];
    if (predicate > LLVMIntULE || !find_addresses(bridge, a, b, at))
        return NULL;
    /* Local addresses are small, and equality has no sign. */
    if (predicate <= LLVMIntNE || bridge_space(a) == IR_SPACE_LOCAL)
        return ir_compare(&bridge->builder, by_distance[predicate], at[0], at[1]);
    IrValue *distance = ir_binary(&bridge->builder, IR_SUB, at[0], at[1]);
    return ir_compare_constant(&bridge->builder, by_distance[predicate], distance, 0);
}

static LLVMValueRef pointer_of(LLVMValueRef integer) {
    bool is_cast = LLVMIsAPtrToIntInst(integer) ||
                   (LLVMIsAConstantExpr(integer) && LLVMGetConstOpcode(integer) == LLVMPtrToInt);
    return is_cast ? LLVMGetOperand(integer, 0) : NULL;
}

IrValue *bridge_subtract_pointers(Bridge *bridge, LLVMValueRef difference) {
    LLVMValueRef a = pointer_of(LLVMGetOperand(difference, 0));
    LLVMValueRef b = pointer_of(LLVMGetOperand(difference, 1));
    IrValue *at[2];
    if (!a || !b || bridge_scalar_type(LLVMTypeOf(difference)) != IR_I64 ||
        !find_addresses(bridge, a, b, at))
        return NULL;
    IrValue *distance = ir_binary(&bridge->builder, IR_SUB, at[0], at[1]);
    return ir_unary(&bridge->builder, IR_SEXT, IR_I64, distance);
}
