/* What an op declares of itself beside its meaning, for the passes to ask. */
#ifndef GENERATOR_MEANING_PROPERTIES_H
#define GENERATOR_MEANING_PROPERTIES_H

#include "generator/meaning/evaluate.h"

/* The clauses that an op without a meaning may have, beside `llvm` and `if`. */
#define EFFECT_CLAUSES                                                                         \
    "reads writes control uniform varying convergent unaligned stores otherwise only lowered " \
    "internal block combines neutral returns_new"

/* Fails if the op's clauses, or the words before its parameters, do not go together. */
void properties_check(const Model *model, const Operation *op);

static inline bool op_says(const Operation *op, const char *word) {
    return statement_find(op->decl->clauses, word);
}
/* Whether it says `reads images` or `writes images`. */
bool op_touches_images(const Operation *op);
/* Whether its first operand is an `Address`. */
bool op_is_access(const Operation *op);
/* A bit for each input whose parameter follows `word`, as in `const slot: i32`. */
unsigned op_inputs_marked(const Operation *op, const char *word);

/* Whether it is an atomic that returns what it has stored. */
bool operation_returns_new(const Model *model, const Operation *op, const Instance *instance);
/* What its `stores` clause says of a cell that held `old`, or NULL. */
const Term *operation_stores(const Model *model, const Operation *op, const Instance *instance);

/* Whether it is a `rule` for an op that no instruction computes lane by lane. */
bool rule_is_for_effect(const Model *model, const Decl *decl);

#endif
