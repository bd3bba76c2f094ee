/* Finds the kernels whose lanes had better cover a block of pixels than a row. */
#include "backend/ir/build.h"

static bool sees_lanes(const IrValue *value) {
    return ir_is_convergent(value) || value->op == IR_LANE_ID;
}

/* A buffer that is indexed by a work-item's place has its lines along rows. */
bool ir_prefers_tiles(const IrFunction *function) {
    bool *is_place = ARENA_ARRAY(function->arena, bool, function->value_count);
    bool writes_images = false;
    IR_FOR_EACH (value, function) {
        if (sees_lanes(value) || (ir_is_access(value) && is_place[value->args[0]->id]))
            return false;
        writes_images |= ir_op_info[value->op].touches_images;
        is_place[value->id] = value->op == IR_LOCAL_ID;
        for (unsigned i = 0; i < value->arg_count; i++)
            if (ir_is_arithmetic(value) || value->op == IR_PHI)
                is_place[value->id] |= is_place[value->args[i]->id];
    }
    return writes_images && !function->expected_width;
}
