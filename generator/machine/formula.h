/* Typed expressions about an instruction. Each knows its C, and can be evaluated as far as its
 * inputs are known. */
#ifndef GENERATOR_MACHINE_FORMULA_H
#define GENERATOR_MACHINE_FORMULA_H

#include "generator/machine/emit.h"

typedef struct Record Record;
typedef struct Formula Formula;
typedef struct Binding Binding;

typedef enum { KIND_NUMBER, KIND_BOOL, KIND_TEXT, KIND_ENUM, KIND_RECORD, KIND_FIELDS } KindTag;

typedef struct {
    KindTag tag;
    const Enumeration *enumeration;
    const Record *record;
} Kind;

enum { MAX_RECORD_MEMBERS = 63 };

typedef struct {
    const char *name;
    const char *doc;
    Kind kind;
    const char *c_type;
    unsigned length;   /* of an array, else 0 */
    const Expr *count; /* how much of the array is in use */
} RecordMember;

struct Record {
    const char *name;
    const char *doc;
    LIST(RecordMember) members;
};

/* A parameter, a `let`, or the variable of a loop. */
struct Binding {
    const char *name;
    Kind kind;
    const Formula *alias; /* what the name stands for, if it is not a C variable */
    const char *prefix;   /* of the fields that a parameter of kind `fields` stands for */
    const Binding *outer;
};
typedef LIST(const Binding *) BindingList;

typedef struct {
    const char *name;
    const Statement *statement;
    BindingList parameters;
    const Formula *body;
    bool needs_target, needs_inst;
} Definition;

/* What the description says of instructions. */
typedef struct {
    const Machine *machine;
    LIST(Record *) records;
    const Binding *inst;
    const Placement *native;        /* the fields that `native.NAME` reads, within a compaction */
    LIST(Definition *) definitions; /* each after those that it uses */
    LIST(Definition *) open;        /* those being checked */
    StatementList used_parts;
} Isa;

typedef enum {
    FORMULA_CONSTANT, /* number */
    FORMULA_OPAQUE,   /* known only when the C runs */
    FORMULA_VARIABLE, /* binding */
    FORMULA_MEMBER,   /* member `number` of args[0] */
    FORMULA_ELEMENT,  /* args[0][args[1]] */
    FORMULA_COLUMN,   /* args[0].column */
    FORMULA_ROW,      /* the row whose code is args[0] */
    FORMULA_TARGETS,  /* whether the target is in the set `number` */
    FORMULA_CALL,     /* definition(args) */
    FORMULA_OPERATOR, /* name, as C spells it: ! && == + ?: and so on */
} FormulaForm;

struct Formula {
    FormulaForm form;
    Kind kind;
    const char *code;  /* for a record, a pointer to it */
    const char *place; /* the C lvalue, if it is a member */
    int64_t number;
    const char *name;
    const Binding *binding;
    const Column *column;
    const Field *field; /* if it is `native.NAME` */
    const Definition *definition;
    const RecordMember *array; /* if it is a whole array */
    LIST(const Formula *) args;
};

/* records.c */

void records_load(Isa *isa);
const Record *record_find(const Isa *isa, const char *name);
const RecordMember *record_member(const Record *record, const char *name);
/* The name for a new variable, which must hide no other in the rules or in the C. */
const char *binding_name(const Binding *scope, const Expr *name);
/* `name: KIND` for each argument of `head`, which is a name or a call. */
BindingList parameters_of(const Isa *isa, const Expr *head);
bool kinds_equal(Kind first, Kind second);
const char *kind_text(Kind kind);
/* "int64_t n", "const GenOperand *o" */
const char *kind_declare(Kind kind, const char *name, bool writable);

/* formula.c */

const Binding *binding_find(const Binding *scope, const char *name);
/* With a `hint` of an enumeration, a bare name may be one of its members. */
const Formula *formula_check(Isa *isa, const Binding *scope, const Expr *expr, const Kind *hint);
const Formula *formula_expect(Isa *isa, const Binding *scope, const Expr *expr, Kind kind);
const Formula *formula_array(Isa *isa, const Binding *scope, const Expr *expr);
/* A term without parameters that the C around the rules relies on. */
const Formula *formula_named(Isa *isa, const char *name, KindTag tag);
/* Checks every `define`. */
void definitions_load(Isa *isa);
/* NULL if no `define` has this name. */
const Definition *definition_of(Isa *isa, const Expr *name);

/* formula_build.c: formulas from checked parts */

const Formula *formula_constant(Kind kind, int64_t number, const char *code);
const Formula *formula_number(int64_t number);
const Formula *formula_variable(const Binding *binding);
const Formula *formula_member(const Formula *record, const RecordMember *member);
const Formula *formula_element(const Formula *array, const Formula *index);
const Formula *formula_column(const Formula *row, const Column *column);
const Formula *formula_not(const Formula *operand);
/* `sign` is the operator as C spells it. */
const Formula *formula_binary(const Formula *left, const char *sign, const Formula *right);
const Formula *formula_choice(const Formula *test, const Formula *then, const Formula *otherwise);

/* evaluate.c */

/* A record is known by its path, a number made of the steps from the instruction to it. */
typedef struct {
    bool known;
    int64_t number;
} Known;

typedef struct Knowledge Knowledge;
struct Knowledge {
    const Binding *binding; /* whose value this is; if NULL, that of the member at `path` */
    int64_t path;
    Known value;
    const Knowledge *next;
};

/* The path of a record's member, or of an array's element. That of the instruction is 0. */
int64_t path_step(int64_t path, int64_t index);
Known formula_evaluate(const Formula *formula, unsigned target, const Knowledge *knowledge);

#endif
