/* Evaluates the expressions of the rule language. */
#ifndef GENERATOR_MEANING_EVALUATE_H
#define GENERATOR_MEANING_EVALUATE_H

#include "generator/meaning/value.h"

/* What decides among targets while a rule is evaluated. */
typedef struct {
    unsigned target;
    TargetSet alike; /* those with the same answer for every feature that was asked about */
    unsigned flags;  /* the flags that were asked about */
} Circumstances;

typedef struct {
    const Model *model;
    bool variable_modes;
    const OperationList *operations; /* that names may refer to, or NULL */
    Circumstances *circumstances;    /* NULL where meaning must not depend on the target */
    Selection *selection;            /* in a replacement: receives the steps */
} Evaluator;

Value evaluate(const Evaluator *evaluator, const Expr *expr, const Scope *scope);
/* Fails unless the name means something somewhere: in a meaning, a guard or a replacement. */
void evaluate_expect_declared(const Model *model, const Expr *name, const Scope *scope);
/* Binds the names of an assignment. */
const Scope *evaluate_assignment(const Evaluator *evaluator, const Statement *assignment,
                                 const Scope *scope);
Value evaluate_call(const Evaluator *evaluator, Value callee, ValueList args, Span span);
/* Calls the def `name`, which the rule files must have, as a meaning. */
Value evaluate_def(const Evaluator *evaluator, const char *name, Value x,
                   const Type *type_argument);

/* The evaluator for a meaning that is reached from `evaluator`. */
static inline Evaluator evaluator_for_meaning(const Evaluator *evaluator) {
    return (Evaluator){evaluator->model, evaluator->variable_modes};
}

/* Fails unless a VALUE_OPERATION names exactly one. */
const Operation *value_operation(Value value);

#endif
