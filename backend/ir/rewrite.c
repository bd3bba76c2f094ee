#include "backend/ir/rewrite.h"

#include "backend/ir/inquiry.h"

/* rulec shows that rewriting ends, but one that moves into operands could visit a shared value once
 * for each path to it. So only this many may follow from one value. */
enum { MOST_REWRITES_AT_ONCE = 256 };

static IrValue *fetch(IrFunction *function, IrSource source, const IrMatch *match,
                      IrValue *const *made) {
    switch (source.kind) {
    case IR_FROM_INPUT:
        return (IrValue *)match->inputs[source.which];
    case IR_FROM_STEP:
        return made[source.which];
    default:
        return ir_constant(function, source.type,
                           source.kind == IR_FROM_NUMBER ? source.which
                                                         : match->constants[source.which]);
    }
}

static IrValue *build(IrBuilder *builder, const IrRewrite *rewrite, const IrMatch *match) {
    IrValue *made[SELECT_MAX_TEMPS];
    for (unsigned i = 0; i < rewrite->step_count; i++) {
        const IrStep *step = &rewrite->steps[i];
        unsigned count = ir_op_info[step->op].arg_count;
        IrValue *args[COUNT_OF(step->args)];
        for (unsigned arg = 0; arg < count; arg++)
            args[arg] = fetch(builder->function, step->args[arg], match, made);
        made[i] = (step->is_kept ? ir_add : ir_build)(builder, step->op, step->type, args, count);
    }
    return fetch(builder->function, rewrite->result, match, made);
}

IrValue *ir_rewrite(IrBuilder *builder, const IrRewrites *stage, const IrValue *value) {
    IrFunction *function = builder->function;
    IrMatch match;
    const IrRewrite *rewrite = stage->find(function->target, value, &match);
    ir_inquiry_try(function, stage->patterns, value, builder->line,
                   rewrite ? &rewrite->rule : NULL);
    unsigned before = builder->rewrites_begun++;
    IrValue *result = NULL;
    if (rewrite && (before < MOST_REWRITES_AT_ONCE || rewrite->is_needed)) {
        ARRAY_PUSH(function->arena, &function->firings, {rewrite, builder->line});
        result = build(builder, rewrite, &match);
    }
    if (!before)
        builder->rewrites_begun = 0;
    return result;
}

IrValue *ir_build_effect(IrBuilder *builder, IrOp op, IrType type, IrValue *const *args,
                         unsigned count) {
    IrType types[IR_MAX_OPERANDS] = {0};
    for (unsigned i = 0; i < count && i < IR_MAX_OPERANDS; i++)
        types[i] = args[i]->type;
    const IrRewrite *rule = lanes_rule(op, type, types);
    if (!rule)
        return ir_add(builder, op, type, args, count);
    IrMatch match = {0};
    for (unsigned i = 0; i < count; i++)
        match.inputs[i] = args[i];
    ARRAY_PUSH(builder->function->arena, &builder->function->firings, {rule, builder->line});
    return build(builder, rule, &match);
}

bool ir_rewrite_in_place(IrFunction *function, const IrRewrites *stage, IrValue *value) {
    IrBuilder builder = ir_builder_before(function, value);
    builder.flags = value->flags;
    IrValue *replacement = ir_rewrite(&builder, stage, value);
    if (!replacement)
        return false;
    ir_share_known(replacement, value);
    ir_replace(function, value, replacement);
    return true;
}
