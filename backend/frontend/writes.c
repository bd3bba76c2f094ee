/* Follows each pointer argument to its uses. Neither `const` nor CL_MEM_READ_ONLY would do: a cast
 * removes the one, and other drivers let kernels write in spite of the other. */
#include "backend/frontend/writes.h"

#include "backend/bridge/bridge.h"
#include "backend/frontend/walk.h"
#include "backend/support/array.h"
#include "backend/support/map.h"

#include <CL/cl.h>
#include <string.h>

static bool only_reads(LLVMValueRef user) {
    IrOp op = walk_callee(user) ? bridge_named_op(walk_name(walk_callee(user))) : IR_OP_COUNT;
    return LLVMIsALoadInst(user) || (op != IR_OP_COUNT && ir_op_info[op].effect == IR_EFFECT_READS);
}

/* A pointer that is stored, passed on or made an integer may come back to be written through. */
static bool is_only_loaded_from(Arena *arena, LLVMValueRef parameter) {
    Map seen = {.arena = arena};
    ARRAY(LLVMValueRef) pointers = {0};
    ARRAY_PUSH(arena, &pointers, parameter);
    while (pointers.count > 0) {
        LLVMValueRef pointer = ARRAY_POP(&pointers);
        for (LLVMUseRef use = LLVMGetFirstUse(pointer); use; use = LLVMGetNextUse(use)) {
            LLVMValueRef user = LLVMGetUser(use);
            if (only_reads(user) || LLVMIsAICmpInst(user) || map_get(&seen, (uintptr_t)user))
                continue;
            if (!walk_derives_pointer(user))
                return false;
            map_put(&seen, (uintptr_t)user, user);
            ARRAY_PUSH(arena, &pointers, user);
        }
    }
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

void writes_describe(Unit *unit, LLVMValueRef function, Kernel *kernel) {
    KernelArgument *arguments = ARENA_ARRAY(unit->arena, KernelArgument, kernel->argument_count);
    for (uint32_t i = 0; i < kernel->argument_count; i++) {
        KernelArgument *argument = memcpy(&arguments[i], &kernel->arguments[i], sizeof *argument);
        argument->is_only_read =
            argument->kind == ARGUMENT_GLOBAL
                ? is_only_loaded_from(unit->arena, LLVMGetParam(function, i))
                : argument->kind == ARGUMENT_CONSTANT ||
                      argument->access_qualifier == CL_KERNEL_ARG_ACCESS_READ_ONLY;
    }
    assign_slots(function, arguments, kernel->argument_count);
    kernel->arguments = arguments;
}
