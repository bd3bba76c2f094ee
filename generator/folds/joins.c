/* Finds the atomic operations on dwords of which one, with the operands joined, does the work of
 * two on the same cell. */
#include "generator/folds/conjecture.h"
#include "generator/meaning/operations.h"
#include "generator/meaning/properties.h"

static const char CLAIM[] = "be sent once for several lanes";

static bool is_on_dwords(const Instance *instance) {
    bool is = instance->result_type == &types[TYPE_UD];
    EACH (input, instance->inputs)
        is &= input->type == &types[TYPE_UD];
    return is;
}

static const Instance *on_dwords(const Operation *op, unsigned inputs) {
    EACH (instance, op->instances)
        if (instance->inputs.count == inputs && is_on_dwords(instance))
            return instance;
    return NULL;
}

static const Term *dword(const char *name) {
    return term_variable(types[TYPE_UD].sort, name);
}

/* What a cell holds after an update with this operand, or with none if that is NULL. The address is
 * the first input. NULL unless the op is such an update, and returns the old value. */
static const Term *updated(const Model *model, const Operation *op, const Term *cell,
                           const Term *operand) {
    const Instance *instance = op_says(op, "stores") ? on_dwords(op, operand ? 2 : 1) : NULL;
    if (!instance || operation_returns_new(model, op, instance))
        return NULL;
    const Term *stored = operation_stores(model, op, instance);
    if (operand)
        stored = term_substitute(stored, instance->inputs.items[1].term, operand);
    return term_substitute(stored, dword("old"), cell);
}

/* NULL unless the op makes a dword of any two. */
static const Term *applied(const Deriver *deriver, const Operation *op, const Term *a,
                           const Term *b) {
    const Instance *instance = op_has_rules(op) && !op->result_name ? on_dwords(op, 2) : NULL;
    if (!instance)
        return NULL;
    Instance done = operation_apply(&deriver->evaluator, op, instance, (const Term *[]){a, b});
    return done.needs && done.needs->kind != TERM_CONSTANT ? NULL : done.results.items[0].term;
}

static void derive_join(Deriver *deriver, const Operation *update) {
    const Model *model = deriver->model;
    const Term *cell = dword("cell"), *a = dword("a"), *b = dword("b");
    const Term *once = updated(model, update, cell, a);
    if (!once)
        return;
    const Term *twice = updated(model, update, once, b);
    Join join = {update, update};
    EACH (op, model->ops) {
        const Term *result = applied(deriver, *op, cell, a);
        if (result && !join.stepper && conjecture_same(deriver, update, CLAIM, once, result))
            join.stepper = *op;
        if (result && !join.joiner && op_commutes(*op) &&
            conjecture_same(deriver, update, CLAIM, twice,
                            updated(model, update, cell, applied(deriver, *op, a, b))))
            join.joiner = *op;
    }
    if (!join.stepper || !join.joiner)
        return;
    PUSH(deriver->folds->joins, join);
    const Term *by_one = updated(model, update, cell, term_constant(cell->sort, 1));
    EACH (op, model->ops) {
        const Term *counted = updated(model, *op, cell, NULL);
        if (counted && conjecture_same(deriver, *op, CLAIM, counted, by_one))
            PUSH(deriver->folds->joins, (Join){*op, update, join.joiner, join.stepper});
    }
}

void joins_derive(Deriver *deriver) {
    EACH (op, deriver->model->ops)
        derive_join(deriver, *op);
}
