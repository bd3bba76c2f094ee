/* Making and changing values. What a builder makes is simplified at once, so the result may be a
 * constant or an older value. */
#ifndef BACKEND_IR_BUILD_H
#define BACKEND_IR_BUILD_H

#include "backend/ir/ir.h"

enum {
    IR_FLAG_REASSOCIATE = IR_FLAG_FIRST_FREE,
    IR_FLAG_RECIPROCAL = IR_FLAG_FIRST_FREE << 1, /* a / b may be a * (1 / b) */
    IR_FLAG_ALIGNED = IR_FLAG_FIRST_FREE << 2,    /* 4 divides the address of this access */
};

enum { IR_MAX_PURE_ARGS = 4, IR_IMAGE_CHANNELS = 4 };

typedef struct IrBuilder {
    IrFunction *function;
    IrValue *before; /* new values go in front of it; NULL for the end of the list */
    IrValue *region; /* the if, else or loop that is open there */
    /* If not NULL, equal values are shared. The builder must then only move down the list, and
     * pass every marker with ir_pass_marker. */
    Map *known_values;
    unsigned line, flags;
    unsigned rewrites_begun; /* since the outermost that is under way */
} IrBuilder;

IrFunction *ir_new_function(Arena *arena, const GenTarget *target, const char *name);
IrValue *ir_constant(IrFunction *function, IrType type, uint64_t bits);
IrValue *ir_undef(IrFunction *function, IrType type);

/* A builder that adds in front of `value`, with its source line. */
IrBuilder ir_builder_before(IrFunction *function, IrValue *value);
void ir_insert(IrFunction *function, IrValue *value, IrValue *before);
/* The value keeps its `next`, so a walk can go on from it. */
void ir_remove(IrFunction *function, IrValue *value);
void ir_move(IrFunction *function, IrValue *value, IrValue *before);
/* Removes `value`. Its users see the replacement after ir_resolve_args or ir_refresh. */
void ir_replace(IrFunction *function, IrValue *value, IrValue *replacement);
void ir_resolve_args(IrFunction *function, IrValue *value);

/* Adds a value exactly as given. */
IrValue *ir_add(IrBuilder *builder, IrOp op, IrType type, IrValue *const *args, unsigned count);
IrValue *ir_build(IrBuilder *builder, IrOp op, IrType type, IrValue *const *args, unsigned count);
/* The same operation as `model`, on other arguments. */
IrValue *ir_build_like(IrBuilder *builder, const IrValue *model, IrValue *const *args);
/* What a pure value that is in the list can be replaced by, or the value itself. */
IrValue *ir_rebuild(IrBuilder *builder, IrValue *value);

IrValue *ir_unary(IrBuilder *builder, IrOp op, IrType type, IrValue *a);
/* These have the type of `a`. */
IrValue *ir_binary(IrBuilder *builder, IrOp op, IrValue *a, IrValue *b);
IrValue *ir_with_constant(IrBuilder *builder, IrOp op, IrValue *a, uint64_t b);
IrValue *ir_not(IrBuilder *builder, IrValue *a);
IrValue *ir_select(IrBuilder *builder, IrValue *condition, IrValue *a, IrValue *b);
IrValue *ir_compare(IrBuilder *builder, IrOp op, IrValue *a, IrValue *b);
IrValue *ir_compare_constant(IrBuilder *builder, IrOp op, IrValue *a, uint64_t b);
/* An integer twice as wide as its halves. */
IrValue *ir_concat(IrBuilder *builder, IrValue *low, IrValue *high);
/* Truncates, zero-extends or keeps an integer. */
IrValue *ir_resize(IrBuilder *builder, IrValue *a, IrType type);
IrValue *ir_bitcast(IrBuilder *builder, IrValue *a, IrType type);
IrValue *ir_extract(IrBuilder *builder, IrValue *source, unsigned index, IrType type);

/* `condition` is NULL but for if and break. */
IrValue *ir_build_marker(IrBuilder *builder, IrOp op, IrValue *condition);
void ir_pass_marker(IrBuilder *builder, IrValue *marker);
/* A phi after endif or endloop, unless one value serves for every way in. */
IrValue *ir_build_phi(IrBuilder *builder, IrValue *const *args, unsigned count);
/* The caller sets its second argument. */
IrValue *ir_build_loop_phi(IrBuilder *builder, IrValue *entry);
/* The one value that a phi at the builder's place would always yield, or NULL. */
IrValue *ir_only_argument(const IrValue *phi, IrValue *const *args, unsigned count);

/* Questions about types and values */

static inline unsigned ir_bits(IrType type) {
    return ir_type_info[type].bits;
}

static inline uint64_t ir_low_mask(unsigned bits) {
    return bits >= 64 ? UINT64_MAX : (UINT64_C(1) << bits) - 1;
}

static inline uint64_t ir_mask(IrType type) {
    return ir_low_mask(ir_bits(type));
}

/* The narrowest that holds up to 64 bits. */
static inline IrType ir_integer_type(unsigned bits) {
    return bits == 1    ? IR_BOOL
           : bits <= 8  ? IR_I8
           : bits <= 16 ? IR_I16
           : bits <= 32 ? IR_I32
                        : IR_I64;
}

static inline int64_t ir_signed_bits(const IrValue *constant) {
    uint64_t sign = UINT64_C(1) << (ir_bits(constant->type) - 1);
    return (int64_t)((constant->bits ^ sign) - sign);
}

static inline bool ir_is_constant(const IrValue *value, uint64_t bits) {
    return value->op == IR_CONST && value->bits == (bits & ir_mask(value->type));
}

/* Whether `value` is `op` with a constant on the right. */
static inline bool ir_has_constant(const IrValue *value, IrOp op) {
    return value->op == op && value->args[1]->op == IR_CONST;
}

static inline bool ir_is_marker(const IrValue *value) {
    return ir_op_info[value->op].effect == IR_EFFECT_CONTROL && value->op != IR_PHI;
}

static inline bool ir_opens_region(const IrValue *value) {
    return value->op == IR_IF || value->op == IR_ELSE || value->op == IR_LOOP;
}

static inline bool ir_closes_region(const IrValue *value) {
    return value->op == IR_ELSE || value->op == IR_ENDIF || value->op == IR_ENDLOOP;
}

/* Whether its first argument is an address. */
static inline bool ir_is_access(const IrValue *value) {
    return ir_op_info[value->op].is_access;
}

static inline bool ir_is_element(const IrValue *value) {
    return value->op == IR_ELEMENT_LOAD || value->op == IR_ELEMENT_STORE;
}

/* Whether it is to private memory, which an array in registers is not. */
static inline bool ir_is_private_access(const IrValue *value) {
    return ir_is_access(value) && value->space == IR_SPACE_PRIVATE && !ir_is_element(value);
}

/* Gives an access all that is known of the memory that another touches. */
static inline void ir_copy_place(IrValue *access, const IrValue *model) {
    access->space = model->space;
    access->is_volatile = model->is_volatile;
    access->is_bounded = model->is_bounded;
    access->slot = model->slot;
    access->alias_class = model->alias_class;
}

/* Whether the addresses of two accesses count from the same place. */
static inline bool ir_share_surface(const IrValue *a, const IrValue *b) {
    return a->space == b->space && a->is_bounded == b->is_bounded &&
           (!a->is_bounded || a->slot == b->slot);
}

/* Whether no access may move past it. */
static inline bool ir_orders_memory(const IrValue *value) {
    return value->is_volatile || ir_op_writes_anywhere(value->op);
}

/* Whether it depends on which lanes run it together. No pass may move it past a marker, share it
 * with another, or run it for other lanes. */
static inline bool ir_is_convergent(const IrValue *value) {
    return ir_op_info[value->op].is_convergent;
}

/* Whether the value varies among the lanes if this argument does. */
static inline bool ir_varies_with(const IrValue *value, unsigned index) {
    const IrOpInfo *info = &ir_op_info[value->op];
    return !info->is_uniform || info->uniform_args >> index & 1;
}

/* Whether it is computed from its arguments alone, so that it may run anywhere they are known. */
static inline bool ir_is_arithmetic(const IrValue *value) {
    return ir_op_info[value->op].has_rules;
}

static inline bool ir_is_literal(const IrValue *value) {
    return value->op == IR_CONST || value->op == IR_UNDEF;
}

/* Whether the value can be used in front of `place`, by the ids of the last refresh. */
static inline bool ir_is_in_scope_at(const IrValue *value, const IrValue *place) {
    return ir_is_literal(value) ||
           (value->id < place->id && (!value->region || place->id <= value->region->partner->id));
}

/* The innermost; NULL if there is none. */
IrValue *ir_loop_around(const IrValue *value);

static inline unsigned ir_depth_within(const IrValue *region) {
    return region ? region->depth + (region->op == IR_LOOP) : 0;
}

static inline bool ir_is_phi(const IrValue *value) {
    return value && value->op == IR_PHI;
}

static inline IrValue *ir_after_phis(const IrValue *marker) {
    IrValue *value = marker->next;
    while (ir_is_phi(value))
        value = value->next;
    return value;
}

/* The bits that may be 1, and how many of the lowest are surely 0. */
static inline uint64_t ir_possible_bits(const IrValue *value) {
    return ~value->known_zeros & ir_mask(value->type);
}

static inline unsigned ir_trailing_zeros(const IrValue *value) {
    return ir_possible_bits(value) ? (unsigned)__builtin_ctzll(ir_possible_bits(value))
                                   : ir_bits(value->type);
}

#endif
