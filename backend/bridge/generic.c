/* Casts to and from the generic space. A generic pointer to global memory is the address itself.
 * Local and private memory each appear in a window of addresses where no buffer lies, so the tag
 * fits into 32 bits and is the same at both widths. Null is 0 in every space. */
#include "backend/bridge/internal.h"
#include "backend/compiler.h"
#include "backend/frontend/walk.h"

/* A pointer may step a little outside its array. */
enum { WINDOW_MARGIN = (GENERIC_WINDOW_SIZE - KERNEL_MAX_LOCAL_SIZE) / 2 };
_Static_assert(KERNEL_MAX_PRIVATE_SIZE <= KERNEL_MAX_LOCAL_SIZE, "a window holds either");

static bool is_generic(LLVMValueRef pointer) {
    return walk_space(pointer) == SPACE_GENERIC;
}

static bool has_window(LLVMValueRef pointer) {
    return bridge_space(pointer) == IR_SPACE_LOCAL || bridge_space(pointer) == IR_SPACE_PRIVATE;
}

static bool is_only_accessed(LLVMValueRef pointer) {
    for (LLVMUseRef use = LLVMGetFirstUse(pointer); use; use = LLVMGetNextUse(use)) {
        LLVMValueRef user = LLVMGetUser(use);
        bool is_written = LLVMIsAStoreInst(user) && LLVMGetOperand(user, 0) != pointer;
        bool is_updated = (LLVMIsAAtomicRMWInst(user) || LLVMIsAAtomicCmpXchgInst(user)) &&
                          LLVMTypeOf(LLVMGetOperand(user, 1)) != LLVMTypeOf(pointer);
        if (!is_written && !is_updated && !LLVMIsALoadInst(user) && !LLVMIsACallInst(user))
            return false;
    }
    return true;
}

bool bridge_casts_null(Bridge *bridge, LLVMValueRef cast) {
    LLVMValueRef source = LLVMGetOperand(cast, 0);
    return is_generic(source) ? !is_only_accessed(cast) : !bridge_find_object(bridge, source);
}

/* What a generic pointer is more than the named one. */
static IrValue *displacement(Bridge *bridge, LLVMValueRef named) {
    IrBuilder *b = &bridge->builder;
    IrValue *windows = bridge_payload(bridge, IR_ADDRESS, PAYLOAD_GENERIC_WINDOWS, 0, 0);
    if (bridge_space(named) == IR_SPACE_LOCAL)
        return ir_with_constant(b, IR_ADD, windows, GENERIC_LOCAL_WINDOW + WINDOW_MARGIN);
    return ir_binary(b, IR_SUB,
                     ir_with_constant(b, IR_ADD, windows, GENERIC_PRIVATE_WINDOW + WINDOW_MARGIN),
                     bridge_launch_value(bridge, IR_PRIVATE_BASE, NULL));
}

Scalars bridge_cast_pointer(Bridge *bridge, LLVMValueRef cast) {
    IrBuilder *b = &bridge->builder;
    LLVMValueRef source = LLVMGetOperand(cast, 0), named = is_generic(cast) ? source : cast;
    Scalars pointer = bridge_scalars(bridge, source);
    if (!walk_is_pointer(cast))
        bridge_reject(bridge, cast, "a cast of a vector of pointers");
    if (is_generic(cast) == is_generic(source) || !has_window(named) || LLVMIsNull(source))
        return pointer;
    IrValue *address = pointer.items[0];
    IrValue *moved =
        ir_binary(b, is_generic(cast) ? IR_ADD : IR_SUB, address, displacement(bridge, named));
    if (bridge_casts_null(bridge, cast))
        moved = ir_select(b, ir_compare_constant(b, IR_ICMP_EQ, address, 0),
                          ir_constant(bridge->function, IR_ADDRESS, 0), moved);
    return bridge_pointer(bridge, moved);
}
