/* Pointers into a known buffer. Such a pointer is kept as an offset into the buffer's surface, so
 * an access adds no base, and the hardware checks its bounds. Any other use gets the flat address.
 */
#include "backend/bridge/internal.h"
#include "backend/frontend/walk.h"
#include "backend/gen/gen.h"

typedef ARRAY(LLVMValueRef) Pointers;

static BoundBuffer several;

const BoundBuffer *bridge_buffer_of(const Bridge *bridge, LLVMValueRef pointer) {
    const BoundBuffer *buffer = map_get(&bridge->buffers, (uintptr_t)pointer);
    return buffer == &several ? NULL : buffer;
}

/* Gives the buffer to all that is derived from its argument, and has none yet. */
static void claim(Bridge *bridge, LLVMValueRef argument, BoundBuffer *buffer, Pointers *claimed) {
    unsigned next = claimed->count;
    map_put(&bridge->buffers, (uintptr_t)argument, buffer);
    for (LLVMValueRef pointer = argument;; pointer = claimed->items[next++]) {
        for (LLVMUseRef use = LLVMGetFirstUse(pointer); use; use = LLVMGetNextUse(use)) {
            LLVMValueRef user = LLVMGetUser(use);
            if (walk_derives_pointer(user) && walk_is_pointer(user) &&
                !bridge_buffer_of(bridge, user)) {
                map_put(&bridge->buffers, (uintptr_t)user, buffer);
                ARRAY_PUSH(bridge->arena, claimed, user);
            }
        }
        if (next == claimed->count)
            return;
    }
}

static bool has_other_origin(const Bridge *bridge, LLVMValueRef pointer) {
    for (int i = 0; i < LLVMGetNumOperands(pointer); i++) {
        LLVMValueRef source = LLVMGetOperand(pointer, i);
        if (walk_is_pointer(source) && !LLVMIsUndef(source) &&
            bridge_buffer_of(bridge, source) != bridge_buffer_of(bridge, pointer))
            return true;
    }
    return false;
}

static void disclaim_mixed(Bridge *bridge, Pointers doubted) {
    while (doubted.count) {
        LLVMValueRef pointer = ARRAY_POP(&doubted);
        if (!bridge_buffer_of(bridge, pointer) || !has_other_origin(bridge, pointer))
            continue;
        map_put(&bridge->buffers, (uintptr_t)pointer, &several);
        for (LLVMUseRef use = LLVMGetFirstUse(pointer); use; use = LLVMGetNextUse(use))
            ARRAY_PUSH(bridge->arena, &doubted, LLVMGetUser(use));
    }
}

void bridge_find_buffers(Bridge *bridge, const Kernel *description) {
    Pointers claimed = {0};
    for (unsigned i = 0; i < description->argument_count; i++) {
        if (!kernel_binds_buffer(&description->arguments[i]))
            continue;
        LLVMValueRef argument = LLVMGetParam(bridge->kernel, i);
        IrValue *address = bridge_argument(bridge, argument, i).items[0];
        IrValue *offset = ir_constant(bridge->function, IR_ADDRESS, 0);
        if (description->takes_inner_pointers) {
            offset = bridge_payload(bridge, IR_ADDRESS, PAYLOAD_BUFFER_OFFSET, i, 0);
            offset->known_zeros = address->known_zeros;
        }
        BoundBuffer *buffer = ARENA_NEW(bridge->arena, BoundBuffer);
        *buffer = (BoundBuffer){description->arguments[i].slot,
                                ir_binary(&bridge->builder, IR_SUB, address, offset)};
        bridge_bind(bridge, argument, bridge_pointer(bridge, offset));
        claim(bridge, argument, buffer, &claimed);
    }
    disclaim_mixed(bridge, claimed);
}

Scalars bridge_offset_in_buffer(const Bridge *bridge, LLVMValueRef pointer) {
    return *(const Scalars *)map_get(&bridge->scalars, (uintptr_t)pointer);
}

Scalars bridge_input(Bridge *bridge, LLVMValueRef user, LLVMValueRef value) {
    return bridge_buffer_of(bridge, user) && bridge_buffer_of(bridge, value)
               ? bridge_offset_in_buffer(bridge, value)
               : bridge_scalars(bridge, value);
}

void bridge_bound_access(Bridge *bridge, IrValue *access, const BoundBuffer *buffer) {
    access->is_bounded = true;
    access->slot = buffer->slot;
    if (gen_has_message(bridge->function->target, access))
        return;
    IrBuilder ahead = ir_builder_before(bridge->function, access);
    ahead.region = bridge->builder.region;
    access->args[0] = ir_binary(&ahead, IR_ADD, buffer->base, access->args[0]);
    access->is_bounded = false;
}
