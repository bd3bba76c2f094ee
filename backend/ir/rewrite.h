/* The rewrites of rules/, as rulec compiles them, and what applies them. */
#ifndef BACKEND_IR_REWRITE_H
#define BACKEND_IR_REWRITE_H

#include "backend/ir/match.h"

typedef enum { IR_FROM_INPUT, IR_FROM_STEP, IR_FROM_NUMBER, IR_FROM_CONSTANT } IrSourceKind;

typedef struct IrSource {
    uint8_t kind, type;
    uint64_t which; /* an index, or the number itself */
} IrSource;

typedef struct IrStep {
    IrOp op;
    IrType type;
    bool is_kept; /* as it is: not simplified, and with nothing known of it */
    IrSource args[3];
} IrStep;

typedef struct IrRewrite {
    IrRuleText rule;
    bool is_needed; /* no rule selects the op that it replaces */
    IrSource result;
    unsigned step_count;
    const IrStep *steps;
} IrRewrite;

/* Each stage finds the best of its rewrites for a value, or NULL. */
typedef const IrRewrite *IrRewriteFinder(const GenTarget *target, const IrValue *value,
                                         IrMatch *match);
IrRewriteFinder simplify_rule, low_rule, narrow_rule, prepare_rule;

typedef struct IrRewrites {
    IrRewriteFinder *find;
    const IrPatternTable *patterns;
} IrRewrites;
extern const IrRewrites simplify_rewrites, low_rewrites, narrow_rewrites, prepare_rewrites;

/* Narrows `match->known` by every `known` statement that fits. */
const void *known_rule(const GenTarget *target, const IrValue *value, IrMatch *match);

/* What stands for an op on lanes of these types, or NULL if the machine has the op. */
const IrRewrite *lanes_rule(IrOp op, IrType result, const IrType *args);
/* Of an op that says `combines`: what joins two lanes, and the bits that stand in for none. */
typedef struct IrCombination {
    IrOp op;
    IrType type;
    IrOp joiner;
    uint64_t neutral;
} IrCombination;
extern const IrCombination ir_combinations[]; /* up to IR_OP_COUNT */
/* Two updates of a dword are one that is `sent` with the `joiner` of their operands. An update with
 * no operand counts as having 1. The `stepper` makes the new value of the old one and an operand.
 */
typedef struct IrJoin {
    IrOp update, sent;
    IrOp joiner, stepper;
} IrJoin;
extern const IrJoin ir_joins[]; /* up to IR_OP_COUNT */

/* Builds an effect, or what its rule says if it is an op on lanes. */
IrValue *ir_build_effect(IrBuilder *builder, IrOp op, IrType type, IrValue *const *args,
                         unsigned count);

/* Builds what the stage makes of `value`. NULL if it has no rewrite for it. */
IrValue *ir_rewrite(IrBuilder *builder, const IrRewrites *stage, const IrValue *value);
/* Replaces a value of the list by that, which inherits what is known of it. */
bool ir_rewrite_in_place(IrFunction *function, const IrRewrites *stage, IrValue *value);

#endif
