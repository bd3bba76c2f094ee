/* The last touches before selection, which hide from other passes what a value is. */
#include "backend/ir/passes.h"

/* A message or the payload delivers bits, which may as well be floats at once. */
static void retype_source(IrFunction *function, IrValue *cast) {
    IrValue *source = cast->args[0];
    if ((source->op == IR_EXTRACT || source->op == IR_PAYLOAD) && source->use_count == 1) {
        source->type = cast->type;
        ir_replace(function, cast, source);
    }
}

static void store_floats_directly(IrValue *store) {
    for (unsigned i = 1; i < store->arg_count; i++)
        if (store->args[i]->op == IR_BITCAST)
            store->args[i] = store->args[i]->args[0];
}

/* The part of a dword that a value is, if that is one of its bytes or words; else IR_VOID. */
static IrType part_taken(const IrValue *value) {
    bool masks = ir_has_constant(value, IR_AND);
    if (value->type != IR_I32 || !(masks || ir_has_constant(value, IR_LSHR)))
        return IR_VOID;
    uint64_t kept = masks ? value->args[1]->bits : (uint64_t)UINT32_MAX >> value->args[1]->bits;
    return kept == UINT8_MAX ? IR_I8 : kept == UINT16_MAX ? IR_I16 : IR_VOID;
}

/* The selector reads an extended byte or word as a region, with no instruction. */
static IrValue *as_extension(IrBuilder *builder, IrValue *whole, IrType part) {
    IrValue *narrow = ir_resize(builder, whole, part);
    return ir_add(builder, IR_ZEXT, IR_I32, &narrow, 1);
}

static void expose_part(IrFunction *function, IrValue *value) {
    IrBuilder builder = ir_builder_before(function, value);
    IrValue *whole =
        value->op == IR_AND ? value->args[0] : ir_add(&builder, IR_LSHR, IR_I32, value->args, 2);
    IrValue *extension = as_extension(&builder, whole, part_taken(value));
    extension->known_zeros = value->known_zeros;
    ir_replace(function, value, extension);
}

static bool converts_extension(const IrValue *value) {
    return (value->op == IR_TRUNC || value->op == IR_UITOFP || value->op == IR_SITOFP) &&
           value->args[0]->op == IR_ZEXT;
}

static void skip_extension(IrFunction *function, IrValue *conversion) {
    IrBuilder builder = ir_builder_before(function, conversion);
    IrValue *direct = ir_rebuild(&builder, conversion);
    if (direct != conversion)
        ir_replace(function, conversion, direct);
}

/* The high byte of a word, widened. */
static void expose_high_byte(IrFunction *function, IrValue *extension) {
    IrValue *word = extension->args[0];
    if (word->type != IR_I16 || word->op != IR_LSHR || !ir_is_constant(word->args[1], 8))
        return;
    IrBuilder builder = ir_builder_before(function, extension);
    extension->args[0] = ir_resize(&builder, word, IR_I8);
}

static bool is_short_already(const IrValue *factor, const IrValue *other) {
    return factor->op == IR_ZEXT && (factor->args[0]->type == IR_I16 || other->op == IR_ZEXT);
}

/* Several parts multiply by only 16 bits at a time. */
static void shorten_factor(IrFunction *function, IrValue *product) {
    IrValue **factors = product->args;
    for (unsigned i = 0; i < 2; i++) {
        if (ir_possible_bits(factors[i]) > UINT16_MAX || factors[1]->op == IR_CONST)
            continue;
        IrBuilder builder = ir_builder_before(function, product);
        if (!is_short_already(factors[i], factors[!i]))
            factors[i] = as_extension(&builder, factors[i], IR_I16);
        return;
    }
}

static bool is_division(const IrValue *value) {
    return value->type == IR_I32 && (value->op == IR_UDIV || value->op == IR_UREM ||
                                     value->op == IR_SDIV || value->op == IR_SREM);
}

static IrOp combined_division(const IrValue *value) {
    return value->op == IR_UDIV || value->op == IR_UREM ? IR_UDIVREM : IR_SDIVREM;
}

static IrValue *part_of_division(IrBuilder *builder, const IrValue *value, IrValue *both) {
    bool is_quotient = value->op == IR_UDIV || value->op == IR_SDIV;
    return ir_unary(builder, is_quotient ? IR_TRUNC : IR_HIGH, IR_I32, both);
}

/* The math unit gives quotient and remainder together. */
static void pair_division(IrFunction *function, Map *divisions, IrValue *value) {
    IrOp op = combined_division(value);
    uint64_t key = map_hash(map_hash(op, (uintptr_t)value->args[0]), (uintptr_t)value->args[1]);
    IrValue *first = map_get(divisions, key);
    if (!first || first->replacement || combined_division(first) != op ||
        first->args[0] != value->args[0] || first->args[1] != value->args[1] ||
        !ir_is_in_scope_at(first, value)) {
        map_put(divisions, key, value);
        return;
    }
    IrBuilder builder = ir_builder_before(function, first);
    IrValue *both = ir_build(&builder, op, IR_I64, value->args, 2);
    ir_replace(function, value, part_of_division(&builder, value, both));
    ir_replace(function, first, part_of_division(&builder, first, both));
}

void ir_prepare_selection(IrFunction *function) {
    Map divisions = {.arena = function->arena};
    IR_FOR_EACH (value, function) {
        ir_resolve_args(function, value);
        if (part_taken(value) != IR_VOID)
            expose_part(function, value);
        else if (value->op == IR_MUL && value->type == IR_I32)
            shorten_factor(function, value);
        else if (converts_extension(value))
            skip_extension(function, value);
        else if (value->op == IR_ZEXT)
            expose_high_byte(function, value);
        else if (value->op == IR_BITCAST)
            retype_source(function, value);
        else if (value->op == IR_STORE)
            store_floats_directly(value);
        else if (is_division(value))
            pair_division(function, &divisions, value);
    }
    ir_refresh(function);
}
