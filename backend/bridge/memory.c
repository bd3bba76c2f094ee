/* Kernel arguments and memory accesses. Every access is cut into pieces of at most a
 * dword, which the optimiser joins into messages. */
#include "backend/bridge/internal.h"
#include "backend/compiler.h"
#include "backend/frontend/walk.h"

#include <string.h>

enum {
    DWORD = 4,
    COPY_STEP = 16, /* bytes that a copy holds in registers at a time */
    MAX_COPY = 1 << 16,
};

/* What is known of the memory that a pointer leads to. */
typedef struct Place {
    IrValue *address;
    IrSpace space;
    unsigned alignment, alias_class;
    bool is_volatile;
    int argument; /* if not negative, `address` is an offset into that argument's own bytes */
    const BoundBuffer *buffer; /* if not NULL, `address` is an offset into that */
} Place;

static unsigned attribute_kind(const char *name) {
    return LLVMGetEnumAttributeKindForName(name, strlen(name));
}

static unsigned argument_index(Bridge *bridge, LLVMValueRef argument) {
    unsigned index = 0;
    while (LLVMGetParam(bridge->kernel, index) != argument)
        index++;
    return index;
}

static LLVMAttributeRef argument_attribute(Bridge *bridge, LLVMValueRef value, const char *name) {
    if (!LLVMIsAArgument(value))
        return NULL;
    return LLVMGetEnumAttributeAtIndex(bridge->kernel, argument_index(bridge, value) + 1,
                                       attribute_kind(name));
}

/* Places */

/* Buffers that are not restrict may be one and the same, so they share a class. */
unsigned bridge_alias_class(Bridge *bridge, LLVMValueRef object) {
    if (LLVMIsAArgument(object) && bridge_space(object) == IR_SPACE_GLOBAL &&
        !bridge->has_buffers_apart && !argument_attribute(bridge, object, "noalias"))
        object = bridge->kernel;
    uintptr_t class = (uintptr_t)map_get(&bridge->alias_classes, (uintptr_t)object);
    if (!class) {
        class = bridge->alias_classes.count + 1;
        map_put(&bridge->alias_classes, (uintptr_t)object, (void *)class);
    }
    return class <= UINT16_MAX ? class : 0;
}

static Place find_place(Bridge *bridge, LLVMValueRef pointer, unsigned alignment) {
    const BoundBuffer *buffer = bridge_buffer_of(bridge, pointer);
    Scalars scalars =
        buffer ? bridge_offset_in_buffer(bridge, pointer) : bridge_scalars(bridge, pointer);
    Place place = {scalars.items[0], bridge_space(pointer), alignment, .argument = -1,
                   .buffer = buffer};
    LLVMValueRef object = bridge_find_object(bridge, pointer);
    if (!object)
        return place;
    place.space = bridge_space(object);
    place.alias_class = bridge_alias_class(bridge, object);
    if (argument_attribute(bridge, object, "byval")) {
        if (bridge_scalars(bridge, object).items[0]->op == IR_CONST)
            place.argument = (int)argument_index(bridge, object);
    } else if (place.space == IR_SPACE_GLOBAL && argument_attribute(bridge, object, "noalias") &&
               argument_attribute(bridge, object, "readonly")) {
        place.space = IR_SPACE_CONSTANT;
    }
    return place;
}

static Place place_of_access(Bridge *bridge, LLVMValueRef access, unsigned operand) {
    Place place = find_place(bridge, LLVMGetOperand(access, operand), LLVMGetAlignment(access));
    place.is_volatile = LLVMGetVolatile(access) || LLVMIsAAtomicCmpXchgInst(access) ||
                        LLVMGetOrdering(access) != LLVMAtomicOrderingNotAtomic;
    if (place.is_volatile && place.space == IR_SPACE_CONSTANT)
        place.space = IR_SPACE_GLOBAL;
    return place;
}

static Place place_of_operand(Bridge *bridge, LLVMValueRef call, unsigned operand) {
    LLVMAttributeRef align =
        LLVMGetCallSiteEnumAttribute(call, operand + 1, attribute_kind("align"));
    return find_place(bridge, LLVMGetOperand(call, operand),
                      align ? LLVMGetEnumAttributeValue(align) : 1);
}

/* Pieces */

static IrValue *add_access(Bridge *bridge, const Place *place, unsigned offset, IrOp op,
                           IrType type, IrValue **args, unsigned count) {
    args[0] = ir_with_constant(&bridge->builder, IR_ADD, place->address, offset);
    IrValue *access = ir_add(&bridge->builder, op, type, args, count);
    access->space = place->space;
    access->alias_class = place->alias_class;
    access->is_volatile = place->is_volatile;
    access->flags = place->alignment >= DWORD && offset % DWORD == 0 ? IR_FLAG_ALIGNED : 0;
    if (place->buffer)
        bridge_bound_access(bridge, access, place->buffer);
    return access;
}

static unsigned piece_size(unsigned remaining) {
    return remaining >= DWORD ? DWORD : remaining >= 2 ? 2 : 1;
}

static Bits read_memory(Bridge *bridge, const Place *place, unsigned start, unsigned size) {
    Field *fields = ARENA_ARRAY(bridge->arena, Field, size / DWORD + 2);
    Scalars pieces = bridge_new_scalars(bridge, size / DWORD + 2);
    unsigned count = 0;
    for (unsigned done = 0, step; done < size; done += step, count++) {
        step = piece_size(size - done);
        IrType type = ir_integer_type(8 * step);
        fields[count] = (Field){type, 8 * done, 8 * step};
        pieces.items[count] = place->argument >= 0
                                  ? bridge_payload(bridge, type, PAYLOAD_ARGUMENT, place->argument,
                                                   place->address->bits + start + done)
                                  : add_access(bridge, place, start + done, IR_LOAD_BYTES, type,
                                               (IrValue *[1]){0}, 1);
    }
    return (Bits){fields, pieces.items, count};
}

static void write_memory(Bridge *bridge, const Place *place, unsigned start, unsigned size,
                         Bits bits) {
    for (unsigned done = 0, step; done < size; done += step) {
        step = piece_size(size - done);
        IrValue *piece =
            bridge_read_field(bridge, bits, 8 * (int)done, 8 * step, ir_integer_type(8 * step));
        add_access(bridge, place, start + done, IR_STORE_BYTES, IR_VOID, (IrValue *[]){NULL, piece},
                   2);
    }
}

static void copy_memory(Bridge *bridge, const Place *to, const Place *from, unsigned size,
                        unsigned step) {
    for (unsigned done = 0; done < size; done += step) {
        step = size - done < step ? size - done : step;
        write_memory(bridge, to, done, step, read_memory(bridge, from, done, step));
    }
}

/* Instructions */

Scalars bridge_load(Bridge *bridge, LLVMValueRef load) {
    LLVMTypeRef type = LLVMTypeOf(load);
    bridge_shape(bridge, type); /* refuses what has no size */
    Place place = place_of_access(bridge, load, 0);
    Bits bits = read_memory(bridge, &place, 0, LLVMStoreSizeOfType(bridge->layout, type));
    return bridge_read_bits(bridge, bits, 0, type);
}

void bridge_store(Bridge *bridge, LLVMValueRef store) {
    LLVMTypeRef type = LLVMTypeOf(LLVMGetOperand(store, 0));
    Bits bits = bridge_bits(bridge, type, bridge_operand(bridge, store, 0));
    Place place = place_of_access(bridge, store, 1);
    write_memory(bridge, &place, 0, LLVMStoreSizeOfType(bridge->layout, type), bits);
}

static unsigned length_of(Bridge *bridge, LLVMValueRef call) {
    IrValue *length = bridge_operand(bridge, call, 2).items[0];
    if (length->op != IR_CONST || length->bits > MAX_COPY)
        bridge_reject(bridge, call, "a copy or fill of this length");
    return length->bits;
}

void bridge_copy_memory(Bridge *bridge, LLVMValueRef call) {
    Place to = place_of_operand(bridge, call, 0), from = place_of_operand(bridge, call, 1);
    unsigned size = length_of(bridge, call);
    copy_memory(bridge, &to, &from, size, LLVMIsAMemMoveInst(call) ? size : COPY_STEP);
}

void bridge_fill_memory(Bridge *bridge, LLVMValueRef call) {
    Place to = place_of_operand(bridge, call, 0);
    IrValue *byte = ir_resize(&bridge->builder, bridge_operand(bridge, call, 1).items[0], IR_I32);
    IrValue *pattern = ir_with_constant(&bridge->builder, IR_MUL, byte, UINT32_MAX / UINT8_MAX);
    Bits bits = {&(Field){IR_I32, 0, 8 * DWORD}, &pattern, 1};
    for (unsigned done = 0, size = length_of(bridge, call); done < size; done += DWORD)
        write_memory(bridge, &to, done, size - done < DWORD ? size - done : DWORD, bits);
}

IrValue *bridge_called_access(Bridge *bridge, LLVMValueRef call, IrOp op, IrType type,
                              Scalars args) {
    LLVMValueRef pointer = LLVMGetOperand(call, 0);
    if (!walk_is_pointer(pointer))
        bridge_reject(bridge, call, "an address that is no pointer");
    Place place = find_place(bridge, pointer, 1);
    place.is_volatile = ir_op_info[op].effect == IR_EFFECT_WRITES;
    if (place.is_volatile && place.space == IR_SPACE_CONSTANT)
        place.space = IR_SPACE_GLOBAL;
    return add_access(bridge, &place, 0, op, type, args.items, args.count);
}

static IrOp update_op(Bridge *bridge, LLVMValueRef atomic) {
    static const IrOp ops[] = {
        [LLVMAtomicRMWBinOpXchg] = IR_UPDATE_MOV,  [LLVMAtomicRMWBinOpAdd] = IR_UPDATE_ADD,
        [LLVMAtomicRMWBinOpSub] = IR_UPDATE_SUB,   [LLVMAtomicRMWBinOpAnd] = IR_UPDATE_BIT_AND,
        [LLVMAtomicRMWBinOpOr] = IR_UPDATE_BIT_OR, [LLVMAtomicRMWBinOpXor] = IR_UPDATE_BIT_XOR,
        [LLVMAtomicRMWBinOpMax] = IR_UPDATE_IMAX,  [LLVMAtomicRMWBinOpMin] = IR_UPDATE_IMIN,
        [LLVMAtomicRMWBinOpUMax] = IR_UPDATE_UMAX, [LLVMAtomicRMWBinOpUMin] = IR_UPDATE_UMIN,
    };
    if (LLVMIsAAtomicCmpXchgInst(atomic))
        return IR_UPDATE_CMPWR;
    LLVMAtomicRMWBinOp kind = LLVMGetAtomicRMWBinOp(atomic);
    if (kind >= COUNT_OF(ops) || kind == LLVMAtomicRMWBinOpNand)
        bridge_reject(bridge, atomic, "this atomic operation");
    return ops[kind];
}

Scalars bridge_atomic(Bridge *bridge, LLVMValueRef atomic) {
    IrBuilder *b = &bridge->builder;
    if (LLVMIsAFenceInst(atomic)) {
        IrValue *fences = ir_constant(bridge->function, IR_I32, IR_FENCE_LOCAL | IR_FENCE_GLOBAL);
        ir_add(b, IR_FENCE, IR_VOID, &fences, 1);
        return (Scalars){0};
    }
    LLVMTypeRef type = LLVMTypeOf(LLVMGetOperand(atomic, 1));
    const Shape *shape = bridge_shape(bridge, type);
    if (shape->count != 1 || (shape->items[0].width != 32 && shape->items[0].width != 64))
        bridge_reject(bridge, atomic, "an atomic operation on other than 32 or 64 bits");
    IrType cell = ir_integer_type(shape->items[0].width);
    IrOp op = update_op(bridge, atomic);
    unsigned count = op == IR_UPDATE_CMPWR ? 3 : 2;
    IrValue *args[3];
    for (unsigned i = 1; i < count; i++)
        args[i] = ir_bitcast(b, bridge_operand(bridge, atomic, i).items[0], cell);
    if ((op == IR_UPDATE_ADD || op == IR_UPDATE_SUB) &&
        (ir_is_constant(args[1], 1) || ir_is_constant(args[1], -1))) {
        op = (op == IR_UPDATE_ADD) == ir_is_constant(args[1], 1) ? IR_UPDATE_INC : IR_UPDATE_DEC;
        count = 1;
    }
    Place place = place_of_access(bridge, atomic, 0);
    IrValue *old = add_access(bridge, &place, 0, op, cell, args, count);
    Scalars result = bridge_new_scalars(bridge, op == IR_UPDATE_CMPWR ? 2 : 1);
    result.items[0] = ir_bitcast(b, old, shape->items[0].type);
    if (op == IR_UPDATE_CMPWR)
        result.items[1] = ir_compare(b, IR_ICMP_EQ, old, args[1]);
    return result;
}

/* Arguments */

static bool has_constant_indices(LLVMValueRef operation) {
    for (int i = 1; i < LLVMGetNumOperands(operation); i++)
        if (!LLVMIsAConstantInt(LLVMGetOperand(operation, i)))
            return false;
    return true;
}

static bool is_only_read_at_fixed_offsets(LLVMValueRef pointer) {
    for (LLVMUseRef use = LLVMGetFirstUse(pointer); use; use = LLVMGetNextUse(use)) {
        LLVMValueRef user = LLVMGetUser(use);
        bool reads = LLVMIsALoadInst(user) ||
                     (LLVMIsAMemCpyInst(user) && LLVMGetOperand(user, 0) != pointer) ||
                     (LLVMIsAGetElementPtrInst(user) && has_constant_indices(user) &&
                      is_only_read_at_fixed_offsets(user));
        if (!reads)
            return false;
    }
    return true;
}

/* A struct stays in the payload, at the made-up address 0, unless it needs a real one. */
static IrValue *struct_argument(Bridge *bridge, LLVMValueRef argument, unsigned index,
                                LLVMTypeRef type, unsigned alignment) {
    Place payload = {ir_constant(bridge->function, IR_ADDRESS, 0), .argument = (int)index};
    if (is_only_read_at_fixed_offsets(argument))
        return payload.address;
    alignment = alignment < DWORD ? DWORD : alignment;
    Place copy = {bridge_allocate_private(bridge, argument, type, 1, alignment), IR_SPACE_PRIVATE,
                  alignment, bridge_alias_class(bridge, argument)};
    copy_memory(bridge, &copy, &payload, LLVMABISizeOfType(bridge->layout, type), COPY_STEP);
    return copy.address;
}

Scalars bridge_argument(Bridge *bridge, LLVMValueRef argument, unsigned index) {
    LLVMAttributeRef by_value = argument_attribute(bridge, argument, "byval");
    LLVMAttributeRef align = argument_attribute(bridge, argument, "align");
    unsigned alignment = align ? LLVMGetEnumAttributeValue(align) : 1;
    if (by_value)
        return bridge_pointer(bridge,
                              struct_argument(bridge, argument, index,
                                              LLVMGetTypeAttributeValue(by_value), alignment));
    if (walk_is_pointer(argument)) {
        IrValue *address = bridge_payload(bridge, IR_ADDRESS, PAYLOAD_ARGUMENT, index, 0);
        /* Only what a message needs is taken on trust. */
        address->known_zeros = (alignment < DWORD ? alignment : DWORD) - 1;
        return bridge_pointer(bridge, address);
    }
    const Shape *shape = bridge_shape(bridge, LLVMTypeOf(argument));
    Scalars scalars = bridge_new_scalars(bridge, shape->count);
    for (unsigned i = 0; i < shape->count; i++) {
        Field field = shape->items[i];
        if (field.width < 8 || field.width != ir_bits(field.type))
            bridge_reject(bridge, argument, "a kernel argument of this type");
        scalars.items[i] =
            bridge_payload(bridge, field.type, PAYLOAD_ARGUMENT, index, field.offset / 8);
    }
    return scalars;
}
