#include "generator/meaning/offers.h"

#include <string.h>

#include "generator/machine/machine.h"
#include "generator/meaning/operations.h"

static TargetSet targets_where(const Model *model, const Expr *condition) {
    TargetSet targets = 0;
    for (unsigned target = 0; target < machine_target_count(); target++) {
        Evaluator evaluator = {model, .circumstances = &(Circumstances){target}};
        targets |= (TargetSet)(!condition || value_truth(evaluate(&evaluator, condition, NULL)))
                   << target;
    }
    return targets;
}

static void expect_op(const Model *model, const Expr *name) {
    EACH (op, model->ops)
        if (expr_is_name(name, (*op)->decl->name->text))
            return;
    fail_at(name->span, "expected the name of an op");
}

/* Whether these two words follow the type. */
static bool has_words(ExprList items, const char *first, const char *second) {
    return items.count >= 3 && expr_is_name(items.items[1], first) &&
           expr_is_name(items.items[2], second);
}

static void read_offer(Model *model, const Statement *offer, TargetSet *full, TypeSet *has_plain) {
    ExprList items = offer->items;
    bool is_plain = items.count == 1 && offer->guard;
    bool is_optional = items.count == 3 && !offer->guard && has_words(items, "where", "possible");
    if (!is_plain && !is_optional && !has_words(items, "for", "storage"))
        fail_at(offer->span, "an offer is written `offer TYPE if FEATURE`, `offer TYPE where "
                             "possible`, or `offer TYPE for storage`, which more ops and an `if` "
                             "may follow");
    const Type *type = value_type(evaluate(&(Evaluator){model}, items.items[0], NULL));
    if (is_optional) {
        model->optional_types |= type_bit(type);
        return;
    }
    TargetSet targets = targets_where(model, offer->guard);
    if (is_plain) {
        full[type - types] &= targets;
        *has_plain |= type_bit(type);
        return;
    }
    ExprList ops = {items.items + 3, items.count - 3};
    EACH (name, ops)
        expect_op(model, *name);
    PUSH(model->storage_offers, (StorageOffer){type, targets, ops});
}

void offers_read(Model *model) {
    TypeSet has_plain = 0;
    TargetSet full[TYPE_COUNT];
    for (unsigned i = 0; i < TYPE_COUNT; i++)
        full[i] = targets_where(model, NULL);
    EACH (decl, model->declarations)
        if ((*decl)->description && !strcmp((*decl)->description->word, "offer"))
            read_offer(model, (*decl)->description, full, &has_plain);
    EACH (offer, model->storage_offers)
        if (!(has_plain & type_bit(offer->type)))
            full[offer->type - types] = 0;
    EACH (offer, model->storage_offers)
        model->only_stored[offer->type - types] |= offer->targets & ~full[offer->type - types];
    for (unsigned i = 0; i < TYPE_COUNT; i++)
        model->offered[i] = full[i] | model->only_stored[i];
}

/* Whether every bit of the term is a bit of one of its operands. */
static bool only_moves(const Term *term) {
    if (term->kind == TERM_IF)
        return term->args[0]->kind == TERM_VARIABLE && only_moves(term->args[1]) &&
               only_moves(term->args[2]);
    return term->kind == TERM_VARIABLE ||
           (term->kind == TERM_REINTERPRET && only_moves(term->args[0]));
}

static TargetSet targets_of_type(const Model *model, const Type *type, const Operation *op,
                                 const Instance *instance) {
    TargetSet targets = model->offered[type - types];
    if (!op_has_rules(op) ||
        (instance->results.count == 1 && only_moves(instance->results.items->term)))
        return targets;
    TargetSet refusing = model->only_stored[type - types];
    EACH (offer, model->storage_offers)
        EACH (name, offer->ops)
            if (offer->type == type && expr_is_name(*name, op->decl->name->text))
                refusing &= ~offer->targets;
    return targets & ~refusing;
}

TargetSet offers_targets(const Model *model, const Operation *op, const Instance *instance) {
    TargetSet targets = model->offered[TYPE_BOOL];
    if (instance->result_type)
        targets &= targets_of_type(model, instance->result_type, op, instance);
    EACH (result, instance->results)
        targets &= targets_of_type(model, result->type, op, instance);
    EACH (input, instance->inputs)
        targets &= targets_of_type(model, input->type, op, instance);
    return targets;
}
