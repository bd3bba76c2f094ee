/* Tells LLVM which ops depend on the lanes that run them together, however a program declares them.
 */
#include "backend/bridge/bridge.h"
#include "backend/frontend/attributes.h"
#include "backend/frontend/frontend.h"

static Reach reach_of(IrOp op) {
    if (ir_op_info[op].effect != IR_EFFECT_WRITES)
        return ir_op_info[op].is_access ? REACH_READS : REACH_NOTHING;
    return ir_op_writes_anywhere(op) ? REACH_ANYWHERE : REACH_WRITES;
}

void convergence_declare(LLVMModuleRef module) {
    FOR_EACH_FUNCTION (function, module) {
        IrOp op = bridge_named_op(walk_name(function));
        if (op != IR_OP_COUNT && LLVMIsDeclaration(function) && ir_op_info[op].is_convergent)
            attributes_set_convergent(function, reach_of(op));
    }
}
