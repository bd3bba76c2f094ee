/* What the rule files mean, once names are resolved, types are checked and meaning is in terms. */
#ifndef GENERATOR_MODEL_H
#define GENERATOR_MODEL_H

#include "dsl/syntax.h"
#include "generator/term/types.h"

/* Bit i is set for the i-th target that the rule files declare. */
typedef uint32_t TargetSet;

typedef struct Scope Scope;
typedef struct Row Row;

typedef struct {
    const char *name;
    const Type *type;
    const Term *term;    /* a variable, for an input */
    bool is_accumulator; /* `name: acc TYPE` as a parameter, `acc = ...` as a result */
} NamedTerm;
typedef LIST(NamedTerm) NamedTermList;

/* An op or instruction with its type variables bound. */
typedef struct {
    NamedTermList inputs;
    const Type *result_type; /* NULL if it declares none */
    NamedTermList results;   /* `result` (two for a tuple), then `acc`; none without a meaning */
    const Term *needs;
    const Scope *scope;
} Instance;

/* An op or instruction; one with a table parameter makes one for each row. In an instruction's
 * instances the modes are variables; everywhere else they have their declared values. */
typedef struct {
    const char *name; /* "add", "cmp.lt" */
    const Decl *decl;
    const Row *row;
    unsigned row_index;
    const Scope *scope;
    LIST(Instance) instances;
    const char *opcode;    /* of an instruction: "cmp" */
    const char *condition; /* "lt", or NULL */
    unsigned function;
    /* An op with two results makes an operation for each, side by side. */
    const char *result_name; /* "first", "carry"; else NULL */
    unsigned result;
} Operation;
typedef LIST(Operation *) OperationList;

typedef enum {
    OPERAND_NONE,
    OPERAND_INPUT,
    OPERAND_TEMP,
    OPERAND_IMMEDIATE,
    OPERAND_CONSTANT,
    OPERAND_ACCUMULATOR /* `index` counts the writes to it */
} OperandKind;

/* These two mirror backend/gen/selection.h. */
typedef struct {
    OperandKind kind;
    unsigned index;
    const Type *type;
    unsigned part;
    bool negate, absolute;
    uint64_t bits;
} Operand;

typedef struct {
    const Operation *instruction;
    Span span;
    bool saturate;
    bool is_placement; /* a move that `pair` made */
    bool reads_accumulator, writes_accumulator;
    unsigned chain; /* from 1, if it does either */
    Operand dst, second_dst, sources[3], predicate, otherwise;
    const Term *value; /* of `dst` */
    /* In a rewrite `instruction` is an op, of this instance. */
    const Instance *instance;
    bool is_kept;
} Step;

typedef enum { PATTERN_INPUT, PATTERN_LITERAL, PATTERN_OP } PatternKind;

typedef struct Pattern {
    PatternKind kind;
    const Expr *expr;
    const Type *type;
    const Expr *name; /* of an op that is written `name = op(...)`; it is an input too */
    unsigned input;   /* index in Selection.inputs; a name used twice is one value */
    bool is_constant, once;
    bool is_tested; /* the guard asks what is known of it */
    uint64_t literal;
    const Operation *op;
    const Instance *instance;
    unsigned arg_count;
    struct Pattern *args[3];
} Pattern;

typedef struct Rule Rule;

/* One of the parts that `and` joins in a guard. */
typedef struct {
    Span span;
    const Term *term;
} Condition;

/* What becomes of a pattern where the `needs` of an op below its root fail. That op then gives
 * some value: the rule is right if the `chosen` variables have values for which `given` is false
 * or `expected` is what the rule computes, whatever the other variables are. */
typedef struct {
    const Term *given, *expected; /* NULL if no such op can fail */
    const Term *guard;            /* as it is written; a part of `given` */
    TermList chosen;
    NamedTermList needs; /* of each such op, named as it is written */
} Unspecified;

/* A rule for one choice of types, on the targets where it comes out the same. It is right if
 * `guard` can hold, and `guard` and `needs` imply that `computed` has the bits of `expected`, or
 * that both are NaNs. */
typedef struct {
    const Rule *rule;
    const char *title; /* "fcmp.ord for f32" */
    TargetSet targets;
    Pattern *pattern;
    NamedTermList inputs;
    NamedTermList facts; /* that it asks about its inputs */
    LIST(Condition) conditions;
    const Term *guard; /* reads only constant inputs, facts and guesses */
    unsigned flags;    /* bit i: every op of the pattern must carry Model.flags[i] */
    const Term *needs, *expected, *computed;
    Unspecified unspecified;
    const Scope *scope; /* names the inputs and the type variables */
    Span blame;         /* the replacement, or the table cell that it stands for */
    LIST(Step) steps;
    LIST(const Type *) temps;
    TermList constants;
    struct {
        unsigned writes, chains;
        const Term *whole;
    } accumulator; /* while the steps are made */
    Operand result, second_result;
    TargetSet unable; /* to run it on an optional type */
    bool is_needed;   /* a rewrite of an op that no rule selects */
} Selection;

/* A rule as written: one inside `for` counts once for each row. Its clauses `by WORD`,
 * `tested "why"` and `assumed "why"` are the prover's. */
struct Rule {
    const Decl *decl;
    const Scope *scope;
    const Row *row; /* NULL outside `for` */
    LIST(Selection *) selections;
    /* One with two results makes a rule for each, with that part of its pattern. */
    const Expr *root;
    unsigned result;
    bool has_required_types; /* so it need cover the optional ones only where it can */
};

/* The steps of both results of such a rule. */
typedef struct {
    const Selection *selection;
    const Pattern *second;
} Joint;

/* Something to prove that is no rule. */
typedef struct {
    Span span;
    const char *claim, *denial; /* "add commutes for i8", "add does not commute for i8" */
    NamedTermList inputs;
    const Term *fails;
    NamedTermList shown; /* in a counterexample, each after its name */
} Lemma;
typedef LIST(Lemma) LemmaList;
typedef LIST(Rule *) RuleList;

/* `offer TYPE for storage, OPS if TARGETS` */
typedef struct {
    const Type *type;
    TargetSet targets;
    ExprList ops;
} StorageOffer;

typedef struct {
    DeclList declarations; /* of all files, in order */
    OperationList ops, instructions;
    RuleList rules, rewrites, known;
    LemmaList lemmas;
    LIST(Joint) joints;
    LIST(const Statement *) flags;
    NamedTermList modes; /* each with its declared value; its variable has its name */
    TargetSet offered[TYPE_COUNT];
    TargetSet only_stored[TYPE_COUNT]; /* those of them that have no arithmetic on it */
    LIST(StorageOffer) storage_offers;
    TypeSet optional_types; /* offered `where possible` */
} Model;

/* Makes `root` the working directory, and reads its rules/. Ends the program on an error. */
Model *model_load(const char *root);

/* The meaning of an op's instance for other inputs. */
const Term *model_apply(const Operation *op, const Instance *instance, const Term *const *inputs);

const char *row_name(const Row *row);
/* The cell as written, or NULL if the table has no such column. */
const Expr *row_cell(const Row *row, const char *column);
Span row_span(const Row *row);

#endif
