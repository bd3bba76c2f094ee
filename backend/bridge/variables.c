/* The layout of private, local and constant variables, and the bytes of the constant ones. */
#include "backend/bridge/internal.h"
#include "backend/compiler.h"
#include "backend/frontend/walk.h"

#include <string.h>

enum { MAX_SPACE_SIZE = 256 << 20 };

/* The front end leaves one declaration, which stands for all variables of the program's scope. */
static bool is_program_block(LLVMValueRef value) {
    return LLVMIsAGlobalVariable(value) && LLVMIsDeclaration(value) &&
           walk_space(value) == SPACE_GLOBAL;
}

IrSpace bridge_space(LLVMValueRef pointer) {
    unsigned space = walk_space(pointer);
    if (space == SPACE_LOCAL)
        return IR_SPACE_LOCAL;
    if (LLVMIsAGlobalVariable(pointer) && !is_program_block(pointer))
        return IR_SPACE_CONSTANT;
    return space == SPACE_PRIVATE  ? IR_SPACE_PRIVATE
           : space == SPACE_GLOBAL ? IR_SPACE_GLOBAL
                                   : IR_SPACE_CONSTANT;
}

/* Extends a space by one variable, and returns its offset. */
static unsigned reserve(Bridge *bridge, unsigned *space_size, const char *space_name, uint64_t size,
                        unsigned alignment) {
    uint64_t offset = ((uint64_t)*space_size + alignment - 1) / alignment * alignment;
    if (size > MAX_SPACE_SIZE || offset + size > MAX_SPACE_SIZE)
        arena_fail(bridge->arena, "the kernel needs more than %d MiB of %s memory",
                   MAX_SPACE_SIZE >> 20, space_name);
    *space_size = offset + size;
    return offset;
}

/* Even bytes start on a dword, so that neighbours can be moved together. */
static unsigned useful_alignment(Bridge *bridge, LLVMTypeRef type, unsigned alignment) {
    alignment = alignment ? alignment : LLVMABIAlignmentOfType(bridge->layout, type);
    return alignment < sizeof(uint32_t) ? sizeof(uint32_t) : alignment;
}

IrValue *bridge_allocate_private(Bridge *bridge, LLVMValueRef object, LLVMTypeRef type,
                                 uint64_t count, unsigned alignment) {
    uint64_t size;
    if (__builtin_mul_overflow(count, LLVMABISizeOfType(bridge->layout, type), &size))
        size = UINT64_MAX;
    alignment = useful_alignment(bridge, type, alignment);
    if (bridge->private_alignment < alignment)
        bridge->private_alignment = alignment;
    unsigned offset = reserve(bridge, &bridge->function->private_size, "private", size, alignment);
    ARRAY_PUSH(bridge->arena, &bridge->function->private_variables,
               {offset, size, bridge_alias_class(bridge, object)});
    return ir_with_constant(&bridge->builder, IR_ADD,
                            bridge_launch_value(bridge, IR_PRIVATE_BASE, NULL), offset);
}

static unsigned lay_out_variable(Bridge *bridge, LLVMValueRef variable) {
    IrFunction *function = bridge->function;
    size_t length;
    if (!LLVMIsAGlobalVariable(variable))
        arena_fail(bridge->arena, "taking the address of the function '%s' is not supported",
                   LLVMGetValueName2(variable, &length));
    if (!LLVMGetInitializer(variable))
        arena_fail(bridge->arena, "the variable '%s' is used but not defined",
                   LLVMGetValueName2(variable, &length));
    LLVMTypeRef type = LLVMGlobalGetValueType(variable);
    uint64_t size = LLVMABISizeOfType(bridge->layout, type);
    unsigned alignment = useful_alignment(bridge, type, LLVMGetAlignment(variable));
    if (bridge_space(variable) == IR_SPACE_LOCAL)
        return reserve(bridge, &function->local_size, "local", size, alignment);
    ARRAY_PUSH(bridge->arena, &bridge->unwritten_constants, variable);
    return reserve(bridge, &function->constant_data.count, "constant", size, alignment);
}

static IrValue *constant_base(Bridge *bridge) {
    return bridge_payload(bridge, IR_ADDRESS, PAYLOAD_CONSTANT_DATA, 0, 0);
}

IrValue *bridge_variable_address(Bridge *bridge, LLVMValueRef variable) {
    if (is_program_block(variable))
        return bridge_payload(bridge, IR_ADDRESS, PAYLOAD_VARIABLES, 0, 0);
    IrValue *offset = map_get(&bridge->variables, (uintptr_t)variable);
    if (!offset) {
        offset = ir_constant(bridge->function, IR_ADDRESS, lay_out_variable(bridge, variable));
        map_put(&bridge->variables, (uintptr_t)variable, offset);
    }
    if (bridge_space(variable) == IR_SPACE_LOCAL)
        return offset;
    return ir_binary(&bridge->builder, IR_ADD, constant_base(bridge), offset);
}

static bool is_local(LLVMValueRef value) {
    return walk_is_pointer(value) && bridge_space(value) == IR_SPACE_LOCAL;
}

static bool could_tell_null(Bridge *bridge, LLVMValueRef inst) {
    if (LLVMIsAAddrSpaceCastInst(inst) && (is_local(inst) || is_local(LLVMGetOperand(inst, 0))) &&
        bridge_casts_null(bridge, inst))
        return true;
    for (int i = 0; i < LLVMGetNumOperands(inst); i++) {
        LLVMValueRef operand = LLVMGetOperand(inst, i);
        if (LLVMIsAConstant(operand) && is_local(operand) && !bridge_find_object(bridge, operand))
            return true;
    }
    return false;
}

/* Local memory starts at 0, which is also the null pointer. Only a kernel that mentions that
 * pointer pays for keeping the two apart. */
void bridge_reserve_null_local(Bridge *bridge) {
    for (LLVMBasicBlockRef block = LLVMGetFirstBasicBlock(bridge->kernel); block;
         block = LLVMGetNextBasicBlock(block))
        for (LLVMValueRef inst = LLVMGetFirstInstruction(block); inst;
             inst = LLVMGetNextInstruction(inst))
            if (could_tell_null(bridge, inst))
                bridge->function->local_size = sizeof(uint32_t);
}

static void write_scalar(Bridge *bridge, LLVMValueRef constant, IrValue *value, unsigned offset) {
    IrFunction *function = bridge->function;
    uint64_t bits = value->bits;
    if (!ir_is_literal(value)) {
        bool has_addend = ir_has_constant(value, IR_ADD);
        if ((has_addend ? value->args[0] : value) != constant_base(bridge))
            bridge_reject(bridge, constant, "this initial value");
        /* The GPU patches these, a whole dword at a time. */
        if (offset % sizeof(uint32_t))
            bridge_reject(bridge, constant, "a pointer at an unaligned place in an initial value");
        bits = has_addend ? value->args[1]->bits : 0;
        ARRAY_PUSH(bridge->arena, &function->relocations, offset);
    }
    for (; bits; bits >>= 8)
        function->constant_data.items[offset++] = bits;
}

static void write_constant(Bridge *bridge, LLVMValueRef constant, unsigned offset) {
    LLVMTypeRef type = LLVMTypeOf(constant);
    if (LLVMIsUndef(constant) || LLVMIsNull(constant))
        return;
    if (LLVMGetTypeKind(type) == LLVMStructTypeKind) {
        for (unsigned i = 0; i < LLVMCountStructElementTypes(type); i++)
            write_constant(bridge, LLVMGetAggregateElement(constant, i),
                           offset + LLVMOffsetOfElement(bridge->layout, type, i));
    } else if (LLVMGetTypeKind(type) == LLVMArrayTypeKind) {
        unsigned stride = LLVMABISizeOfType(bridge->layout, LLVMGetElementType(type));
        for (unsigned i = 0; i < LLVMGetArrayLength2(type); i++)
            write_constant(bridge, LLVMGetAggregateElement(constant, i), offset + i * stride);
    } else {
        Bits bits = bridge_bits(bridge, type, bridge_scalars(bridge, constant));
        for (unsigned i = 0; i < bits.count; i++) {
            if (bits.fields[i].offset % 8)
                bridge_reject(bridge, constant, "this initial value");
            write_scalar(bridge, constant, bits.values[i], offset + bits.fields[i].offset / 8);
        }
    }
}

/* Writing one variable may bring in others that it points to. */
void bridge_write_constant_data(Bridge *bridge) {
    IrFunction *function = bridge->function;
    while (bridge->unwritten_constants.count) {
        LLVMValueRef variable = ARRAY_POP(&bridge->unwritten_constants);
        const IrValue *offset = map_get(&bridge->variables, (uintptr_t)variable);
        ARRAY_RESERVE(bridge->arena, &function->constant_data, function->constant_data.count);
        write_constant(bridge, LLVMGetInitializer(variable), offset->bits);
    }
}
