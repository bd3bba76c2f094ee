/* The names that rule files declare at their top level, and their tables. */
#ifndef GENERATOR_MEANING_GLOBALS_H
#define GENERATOR_MEANING_GLOBALS_H

#include "generator/meaning/value.h"

/* Fails if the name is taken. */
void globals_declare(const Expr *name, Value value);
void globals_declare_def(const Decl *decl);
void globals_declare_table(const Decl *decl);
const Value *globals_find(const char *name);

/* Keeps the closest of the names that it is shown, for "did you mean". */
typedef struct {
    const char *wanted;
    const char *closest;
    unsigned distance;
} Suggestion;

void suggestion_consider(Suggestion *suggestion, const char *candidate);
void suggestion_consider_scope(Suggestion *suggestion, const Scope *scope);
void suggestion_consider_globals(Suggestion *suggestion);
/* "; did you mean `x`?", or "". */
const char *suggestion_text(const Suggestion *suggestion);

/* The heading of a column, or NULL. It is a name, or a call whose arguments are parameters. */
const Expr *table_heading(const Table *table, const char *column);

#endif
