/* Turns blocks of statements about an instruction into C functions, one for each `part`. The
 * walk knows `if`, `otherwise`, `each`, `let` and `use`; each procedure adds its own words. */
#ifndef GENERATOR_MACHINE_PROCEDURE_H
#define GENERATOR_MACHINE_PROCEDURE_H

#include "generator/machine/formula.h"

enum { MAX_INST_BITS = 256, EVERY_TARGET = -1 };

typedef struct Walk Walk;

typedef struct {
    const char *name;
    const char *declaration;
} Variable;

typedef struct {
    const char *name; /* begins the names of its functions */
    bool can_fail;    /* its functions return a sentence or NULL */
    bool writes_inst;
    Variable parameters[3]; /* besides the target and the instruction */
    /* Returns false for a word that it does not know. */
    bool (*statement)(Walk *walk, const Statement *statement);
    const char *words;
} Procedure;

typedef struct {
    const char *base;
    const char *name;
    Code text;
} Function;

/* A C file as it grows. */
typedef struct {
    Code code;
    LIST(Function) functions;
} Unit;

/* For each bit of an instruction, the statement that may have written it. */
typedef struct {
    const Statement *writers[MAX_INST_BITS];
} Claims;

struct Walk {
    Isa *isa;
    const Procedure *procedure;
    Unit *unit;
    int target;    /* what is known of this one is decided now, not when the C runs */
    void *context; /* the procedure's own */
    const Binding *scope;
    const Binding *outermost; /* what every function sees */
    unsigned depth;
    Claims claims;
    Code code;
};

/* parts.c: the statements that every reader of a block shares */

/* The statement at the top level that a procedure starts from, which must exist. */
const Statement *block_named(const Isa *isa, const char *word, const char *name);
/* The part that a `use` names, and its parameters with the arguments as their aliases. */
const Statement *part_used(Isa *isa, const Binding *scope, const Statement *use, unsigned depth,
                           BindingList *arguments);
void parts_expect_used(const Isa *isa);
/* How many statements from `first` on form one chain of `if` and `otherwise`. */
unsigned chain_length(StatementList block, unsigned first);
/* `NAME = FORMULA`, as a binding with the formula as its alias. */
Binding *let_binding(Isa *isa, const Binding *scope, const Statement *let);

/* `each NAME in ARRAY` or `each NAME below COUNT` */
typedef struct {
    const char *name;
    const Formula *array; /* NULL for `below` */
    const Formula *count;
} Loop;
Loop loop_of(Isa *isa, const Binding *scope, const Statement *each);

/* procedure.c */

void walk_block(Walk *walk, StatementList block);
const Formula *walk_formula(Walk *walk, const Expr *expr, KindTag tag);
/* Makes a function of a block, and returns the C that calls it; NULL if it would do nothing. */
const char *walk_function(Walk *walk, const char *name, StatementList block, BindingList arguments);
/* Adds `static RESULT NAME(PARAMETERS) { BODY }` unless the unit has it under `base`, and returns
 * its name. */
const char *walk_define(Walk *walk, const char *base, const char *result, const char *parameters,
                        Code body);
/* Notes in `merged` what one of several branches wrote, and puts back what stood before them. */
void walk_end_branch(Walk *walk, const Claims *before, Claims *merged);

/* The emitters */

void emit_machine_inst(Isa *isa);
void emit_machine_codec(Isa *isa);
void emit_machine_printer(Isa *isa);

#endif
