/* Follows each pointer argument to its uses. Neither `const` nor CL_MEM_READ_ONLY would do: a cast
 * removes the one, and other drivers let kernels write in spite of the other. */
#include "backend/frontend/writes.h"

#include "backend/bridge/bridge.h"
#include "backend/frontend/walk.h"
#include "backend/support/map.h"

#include <CL/cl.h>

PointerUsers writes_find_users(Arena *arena, LLVMValueRef parameter) {
    Map seen = {.arena = arena};
    PointerUsers pointers = {0}, users = {0};
    ARRAY_PUSH(arena, &pointers, parameter);
    while (pointers.count > 0) {
        LLVMValueRef pointer = ARRAY_POP(&pointers);
        for (LLVMUseRef use = LLVMGetFirstUse(pointer); use; use = LLVMGetNextUse(use)) {
            LLVMValueRef user = LLVMGetUser(use);
            bool is_copied = LLVMIsAMemCpyInst(user) && LLVMGetOperand(user, 0) != pointer;
            if (is_copied || map_get(&seen, (uintptr_t)user))
                continue;
            map_put(&seen, (uintptr_t)user, user);
            PointerUsers *list = walk_derives_pointer(user) ? &pointers : &users;
            ARRAY_PUSH(arena, list, user);
        }
    }
    return users;
}

static bool only_reads(LLVMValueRef user) {
    IrOp op = walk_callee(user) ? bridge_named_op(walk_name(walk_callee(user))) : IR_OP_COUNT;
    return LLVMIsALoadInst(user) || (op != IR_OP_COUNT && ir_op_info[op].effect == IR_EFFECT_READS);
}

/* A pointer that is stored, passed on or made an integer may come back to be written through. */
static bool is_only_loaded_from(Arena *arena, LLVMValueRef parameter) {
    PointerUsers users = writes_find_users(arena, parameter);
    for (unsigned i = 0; i < users.count; i++)
        if (!only_reads(users.items[i]) && !LLVMIsAICmpInst(users.items[i]))
            return false;
    return true;
}

/* Buffers follow the images in the binding table, as long as it has room. */
static void assign_slots(LLVMValueRef function, KernelArgument *arguments, uint32_t count) {
    uint32_t next = 0;
    for (uint32_t i = 0; i < count; i++)
        next += arguments[i].kind == ARGUMENT_IMAGE;
    for (uint32_t i = 0; i < count; i++) {
        if (!kernel_takes_buffer(&arguments[i]))
            continue;
        next += next == KERNEL_FLAT_SLOT;
        bool binds = next < KERNEL_SLOT_COUNT && LLVMGetFirstUse(LLVMGetParam(function, i));
        arguments[i].slot = binds ? next++ : KERNEL_SLOT_COUNT;
    }
}

static KernelArgument *copy_arguments(Unit *unit, Kernel *kernel) {
    KernelArgument *arguments =
        arena_copy(unit->arena, kernel->arguments, kernel->argument_count * sizeof *arguments);
    kernel->arguments = arguments;
    return arguments;
}

void writes_find_read_only(Unit *unit, LLVMValueRef function, Kernel *kernel) {
    KernelArgument *arguments = copy_arguments(unit, kernel);
    for (uint32_t i = 0; i < kernel->argument_count; i++) {
        KernelArgument *argument = &arguments[i];
        argument->is_only_read =
            argument->kind == ARGUMENT_GLOBAL
                ? is_only_loaded_from(unit->arena, LLVMGetParam(function, i))
                : argument->kind == ARGUMENT_CONSTANT ||
                      argument->access_qualifier == CL_KERNEL_ARG_ACCESS_READ_ONLY;
    }
}

/* A store that is needless only if buffers lie apart still counts. */
void writes_describe(Unit *unit, LLVMValueRef function, Kernel *kernel) {
    if (!kernel->needs_buffers_apart)
        writes_find_read_only(unit, function, kernel);
    assign_slots(function, copy_arguments(unit, kernel), kernel->argument_count);
}
