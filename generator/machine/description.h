/* The machine description once it is read: targets, named values and bit layouts. */
#ifndef GENERATOR_MACHINE_DESCRIPTION_H
#define GENERATOR_MACHINE_DESCRIPTION_H

#include "generator/model.h"

enum { MAX_TARGETS = 32, DWORD_BITS = 32 };

typedef struct Machine Machine;

/* Targets */

typedef struct {
    const char *name;
    const char *title;
    Span span;
    int parent;      /* -1 for none */
    TargetSet heirs; /* with itself */
} Target;

typedef struct {
    const char *name;
    const char *doc;
    TargetSet targets;
} Feature;

typedef struct {
    const char *name;
    const char *doc;
    const Expr *values[MAX_TARGETS]; /* all integers, or all strings */
} TargetFact;

typedef struct {
    unsigned target;
    const Expr *pci_id;
    const char *name;
    const char *title; /* its target's, unless it has a code name of its own */
    bool is_retired;
    ExprList shape; /* a row of the table `shape` */
} Device;

/* Named values */

typedef struct {
    const char *name;
    const char *doc;
    uint64_t value;
} Constant;

typedef struct Enumeration Enumeration;

typedef enum { COLUMN_NUMBER, COLUMN_TEXT, COLUMN_BOOL, COLUMN_TARGETS, COLUMN_ENUM } ColumnKind;

typedef struct {
    const char *name;
    unsigned index; /* of its cell in a row */
    ColumnKind kind;
    const Enumeration *enumeration;
} Column;

typedef struct {
    const char *name;
    const char *doc;
    Span span;
    uint64_t value;
    TargetSet targets;
    ExprList cells; /* of a table's row */
} Member;

/* An `enum`, or the rows of an exported table. */
struct Enumeration {
    const char *name;
    const char *doc;
    bool counted;      /* its values are 0, 1, 2 and so on */
    bool is_implied;   /* by the words in a column */
    const Decl *table; /* NULL for an `enum` */
    LIST(Member) members;
    LIST(Column) columns;
};

/* Layouts */

typedef struct {
    unsigned low, width;
} BitRange;

typedef enum { FIELD_VALUE, FIELD_FIXED, FIELD_LENGTH } FieldKind;

/* The bits hold `value / times - minus`, or the logarithm of the value. */
typedef struct {
    const char *name;
    const char *doc;
    Span span;
    FieldKind kind;
    LIST(BitRange) ranges; /* the most significant first */
    unsigned width;
    uint64_t times, minus;
    bool is_signed, is_logarithm, is_address;
    const Expr *fixed;
} Field;
typedef LIST(Field) FieldList;

/* A layout as one target has it. */
typedef struct {
    unsigned dwords; /* 0 if the target lacks it */
    FieldList fields;
} Placement;

typedef struct {
    const char *name;
    const char *doc;
    Span span;
    const char *family;
    Placement placements[MAX_TARGETS];
} Layout;

/* Records */

typedef struct Record Record;

/* It has one of `type`, `enumeration` and `record`. */
typedef struct RecordMember {
    const char *name;
    const char *doc;
    const Type *type;
    const Enumeration *enumeration;
    const Record *record;
    unsigned length;   /* of an array, else 0 */
    const Expr *count; /* how much of the array is in use */
} RecordMember;

struct Record {
    const char *name;
    const char *doc;
    LIST(RecordMember) members;
};

struct Machine {
    DeclList declarations;
    LIST(StatementList) statements; /* those at the top level, by their first word */
    LIST(Target) targets;
    LIST(Feature) features;
    LIST(TargetFact) facts;
    ExprList shape_columns;
    LIST(Device) devices;
    LIST(Constant) constants;
    LIST(Enumeration *) enumerations;
    LIST(Layout) layouts;
    LIST(Record *) records;
    const Record *inst; /* NULL if nothing describes instructions */
};

/* What machine_load has read. */
const Machine *machine_described(void);

/* statements.c: reading the parts of a statement. Each ends the program if the part is wrong. */

bool statement_is(const Statement *statement, const char *word);
void descriptions_group(Machine *machine);
/* The top-level statements that begin with `word`. Add nothing to the list. */
StatementList descriptions(const Machine *machine, const char *word);
/* The one top-level statement that begins with `word`, and has the subject `name` unless that is
 * NULL. */
const Statement *description_only(const Machine *machine, const char *word, const char *name);
const Decl *table_named(const Machine *machine, const char *name, Span use);
/* `what` completes "expected ...". */
const Expr *statement_item(const Statement *statement, unsigned index, const char *what);
/* A name, or a string where the name is a keyword. */
const char *expect_name(const Expr *expr);
/* A name that C can use as it is. */
const char *expect_identifier(const Expr *expr);
uint64_t expect_integer(const Expr *expr);
const char *expect_string(const Expr *expr);
/* The name that follows the word, alone or as in `name = value` and `name(parameters)`. */
const Expr *statement_subject(const Statement *statement);
/* The string that ends the statement, or NULL. */
const char *statement_doc(const Statement *statement);
/* Refuses a second statement of `statements` with the same subject. */
void expect_distinct(StatementList statements);
_Noreturn void fail_unexpected(const Statement *statement, const char *expected);
_Noreturn void fail_twice(Span place, const char *message, Span other, const char *note);

/* targets.c */

void targets_load(Machine *machine);
TargetSet targets_all(const Machine *machine);
/* Finds the targets that have a feature, or a target and its heirs, or `all`. */
bool targets_find(const Machine *machine, const char *name, TargetSet *targets);
/* The targets that any of `items` names. An item may use `not`, `and` and `or`. */
TargetSet targets_of(const Machine *machine, ExprList items);
/* "ivb, byt" */
const char *targets_text(const Machine *machine, TargetSet targets);
const Feature *feature_find(const Machine *machine, const char *name);
const TargetFact *fact_find(const Machine *machine, const char *name);
/* Whether it is a number, and the same on every target. */
bool fact_is_constant(const Machine *machine, const TargetFact *fact);

static inline bool targets_hold(TargetSet targets, unsigned target) {
    return (targets >> target) & 1;
}

/* values.c */

void values_load(Machine *machine);
const Enumeration *enumeration_find(const Machine *machine, const char *name);
const Member *member_find(const Enumeration *enumeration, const char *name);
const Column *column_find(const Enumeration *enumeration, const char *name);

/* records.c */

void records_load(Machine *machine);
const Record *record_find(const Machine *machine, const char *name);
const RecordMember *record_member(const Record *record, const char *name);
/* Checks `NAME: TYPE`, and returns the type. */
const Expr *expect_typed_name(const Expr *expr);
/* What is of the kind `bool`, or of an enum, an exported table or a record. */
RecordMember record_kind(const Machine *machine, const Expr *name);

/* layouts.c */

void layouts_load(Machine *machine);
/* The fields of a `layout` or `fields` statement on one target, unchecked. */
Placement placement_of(const Machine *machine, const Statement *statement, unsigned target);
Field *field_find(FieldList fields, const char *name);
/* The bits of one dword that a field takes. */
uint32_t field_mask(const Field *field, unsigned dword);
/* The bits of one dword that the fixed fields take, and what they hold. */
uint32_t placement_fixed(const Placement *placement, unsigned dword, uint32_t *value);

#endif
