/* Computes private addresses. The buffer has a slice for each hardware thread, with the
 * variables of all its lanes, and then their spills. */
#include "backend/gen/private.h"

#include "backend/gen/payload.h"
#include "generated/layouts.h"

static MirOperand compute(const MirBuilder *builder, GenOpcode opcode, GenType type, MirOperand a,
                          MirOperand b) {
    MirOperand result = mir_new_value(builder->function, type, !a.stride && !b.stride);
    mir_binary(builder, opcode, result, a, b);
    return result;
}

MirOperand private_thread_address(const MirBuilder *builder) {
    MirFunction *function = builder->function;
    MirOperand size = payload_late_value(function, &function->late.private_size, GEN_TYPE_UD);
    unsigned holder = payload_header_dwords(function->target).thread_id;
    MirOperand id = mir_view(mir_dword(function->header, holder), GEN_TYPE_UW, 0);
    MirOperand mask = mir_immediate(GEN_TYPE_UW, payload_header_masks(function->target).thread_id);
    MirOperand thread = compute(builder, GEN_OPCODE_AND, GEN_TYPE_UW, id, mask);
    MirOperand width = payload_late_value(function, &function->late.width, GEN_TYPE_UW);
    MirOperand first = compute(builder, GEN_OPCODE_MUL, GEN_TYPE_UW, thread, width);
    MirOperand offset = compute(builder, GEN_OPCODE_MUL, GEN_TYPE_UD, size, first);
    MirOperand buffer =
        payload_value(function, (PayloadEntry){.kind = PAYLOAD_PRIVATE_MEMORY}, GEN_TYPE_UD);
    return compute(builder, GEN_OPCODE_ADD, GEN_TYPE_UD, offset, buffer);
}

MirOperand private_address(const MirBuilder *builder) {
    MirFunction *function = builder->function;
    MirOperand size =
        payload_literal(builder, mir_immediate(GEN_TYPE_UD, function->late.private_size));
    MirOperand thread = private_thread_address(builder);
    MirOperand offset =
        compute(builder, GEN_OPCODE_MUL, GEN_TYPE_UD, size, payload_lane_index(function));
    return compute(builder, GEN_OPCODE_ADD, GEN_TYPE_UD, offset, thread);
}

void private_prepare_overflow(MirFunction *function) {
    static const uint16_t lanes[MIR_MIN_WIDTH] = {0, 1, 2, 3, 4, 5, 6, 7};
    MirBuilder builder = {.function = function};
    MirList body = mir_take(function);
    MirOperand size = payload_late_value(function, &function->late.private_size, GEN_TYPE_UD);
    MirOperand own = mir_immediate(GEN_TYPE_UD, function->late.private_size);
    MirOperand width = payload_late_value(function, &function->late.width, GEN_TYPE_UW);
    MirOperand all =
        compute(&builder, GEN_OPCODE_MUL, GEN_TYPE_UD, payload_literal(&builder, own), width);
    MirOperand end =
        compute(&builder, GEN_OPCODE_ADD, GEN_TYPE_UD, private_thread_address(&builder), all);
    MirOperand room = compute(&builder, GEN_OPCODE_ADD, GEN_TYPE_UD, size,
                              mir_immediate(GEN_TYPE_UD, -function->late.private_size));
    MirOperand offsets = mir_block_binary(&builder, GEN_OPCODE_MUL, MIR_MIN_WIDTH, room,
                                          payload_table(function, lanes, MIR_MIN_WIDTH));
    offsets.stride = 4;
    function->overflow =
        mir_block_binary(&builder, GEN_OPCODE_ADD, MIR_MIN_WIDTH, offsets, end).reg;
    for (unsigned i = 0; i < body.count; i++)
        mir_append(function, body.items[i]);
}
