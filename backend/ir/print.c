/* The text form of the IR. */
#include "backend/ir/build.h"

#include <inttypes.h>
#include <string.h>

enum { DEEPEST_INDENT = 32, LARGEST_DECIMAL = 1 << 16 };

const char *const ir_space_names[IR_SPACE_COUNT] = {"private", "global", "constant", "local"};

static void print_constant(const IrValue *constant, Text *text) {
    int64_t integer = ir_signed_bits(constant);
    if (constant->type == IR_BOOL) {
        text_printf(text, "%s", constant->bits ? "true" : "false");
    } else if (constant->type == IR_F32) {
        float number;
        memcpy(&number, &(uint32_t){constant->bits}, sizeof number);
        text_printf(text, "%.9gf", number);
    } else if (constant->type == IR_F64) {
        double number;
        memcpy(&number, &constant->bits, sizeof number);
        text_printf(text, "%.17g", number);
    } else if (constant->type != IR_F16 && integer >= -LARGEST_DECIMAL &&
               integer <= LARGEST_DECIMAL) {
        text_printf(text, "%" PRId64, integer);
    } else {
        text_printf(text, "0x%" PRIx64, constant->bits);
    }
}

static void print_operand(const IrValue *value, Text *text) {
    if (value->op == IR_CONST)
        print_constant(value, text);
    else if (value->op == IR_UNDEF)
        text_printf(text, "undef");
    else
        text_printf(text, "%%%u", value->id);
}

void ir_print_value(const IrValue *value, Text *text) {
    if (value->type != IR_VOID || ir_op_info[value->op].effect == IR_EFFECT_READS)
        text_printf(text, "%%%u = ", value->id);
    text_printf(text, "%s", ir_op_info[value->op].name);
    if (value->type != IR_VOID)
        text_printf(text, ".%s", ir_type_info[value->type].name);
    if (value->op == IR_LOAD)
        text_printf(text, ".x%" PRIu64, value->bits);
    if (ir_is_access(value))
        text_printf(text, "%s %s", value->is_volatile ? " volatile" : "",
                    ir_space_names[value->space]);
    if (value->is_bounded)
        text_printf(text, "[%u]", value->slot);
    for (unsigned i = 0; i < value->arg_count; i++) {
        text_printf(text, "%s", i ? ", " : " ");
        print_operand(value->args[i], text);
    }
    if (value->op == IR_EXTRACT)
        text_printf(text, ", %" PRIu64, value->bits);
}

void ir_print(const IrFunction *function, Text *text) {
    text_printf(text, "kernel %s: %u local, %u private and %u constant bytes\n", function->name,
                function->local_size, function->private_size, function->constant_data.count);
    int depth = 1;
    IR_FOR_EACH (value, function) {
        depth -= ir_closes_region(value);
        text_printf(text, "%*s", 2 * (depth < DEEPEST_INDENT ? depth : DEEPEST_INDENT), "");
        ir_print_value(value, text);
        text_printf(text, "%s\n", value->uniform && !ir_closes_region(value) ? "  ; uniform" : "");
        depth += ir_opens_region(value);
    }
}
