/* Where a gather of bytes is slow, reads the dword around them and shifts. Bounds are whole dwords,
 * so that reaches no further. */
#include "backend/ir/passes.h"

enum { DWORD = 4 };

static bool lies_in_one_dword(const IrValue *load) {
    unsigned low_bits = ir_bits(load->type) / 8 - 1;
    return (load->args[0]->known_zeros & low_bits) == low_bits;
}

static IrValue *read_from_dword(IrFunction *function, IrValue *load) {
    IrBuilder b = ir_builder_before(function, load);
    IrValue *address = load->args[0];
    IrValue *aligned = ir_with_constant(&b, IR_AND, address, -DWORD);
    IrValue *message = ir_add(&b, IR_LOAD, IR_VOID, &aligned, 1);
    ir_copy_place(message, load);
    message->bits = 1;
    IrValue *dword = ir_extract(&b, message, 0, IR_I32);
    IrValue *skipped = ir_with_constant(&b, IR_AND, ir_with_constant(&b, IR_SHL, address, 3), 31);
    return ir_resize(&b, ir_binary(&b, IR_LSHR, dword, skipped), load->type);
}

void ir_widen_byte_loads(IrFunction *function) {
    if (!function->target->has_slow_byte_gathers)
        return;
    IR_FOR_EACH (value, function) {
        ir_resolve_args(function, value);
        if (value->op == IR_LOAD_BYTES && !value->uniform && lies_in_one_dword(value))
            ir_replace(function, value, read_from_dword(function, value));
    }
    ir_refresh(function);
}
