/* The machine description: what the rest of rulec may ask of it. */
#ifndef GENERATOR_MACHINE_MACHINE_H
#define GENERATOR_MACHINE_MACHINE_H

#include "generator/model.h"

/* Reads the description statements and the tables that they name. Ends the program at a fault. */
void machine_load(DeclList all);

unsigned machine_target_count(void);
const char *machine_target_name(unsigned target);
/* "ivb, byt, hsw" */
const char *targets_describe(TargetSet targets);

/* Finds a constant, or a fact that is the same number on every target. */
bool machine_constant(const char *name, uint64_t *value);
/* Finds the value of a member of an `enum`. */
bool machine_member(const char *enumeration, const char *name, uint64_t *value);

/* The bits hold `value / times - minus`, or the logarithm of the value. */
typedef struct {
    const char *name;
    unsigned low, width;
    uint64_t times, minus;
    bool is_logarithm;
} DescriptorField;

/* The layout of a message on one target. */
typedef struct {
    const char *name;
    Span span;
    uint32_t fixed, function; /* the fixed bits of the descriptor, and the shared function */
    LIST(DescriptorField) fields;
} Descriptor;
typedef LIST(Descriptor) DescriptorList;

/* The members of the family `message_kind` that a target has. */
DescriptorList machine_descriptors(unsigned target);

/* Whether the description has an enumeration, or exports a table, of this name. */
bool machine_exports(const char *name);
/* Fails unless the machine has the instruction's opcode and condition, and room for its sources. */
void machine_expect_encodable(const Operation *instruction, unsigned sources);
/* What the table of opcodes says of the instruction's in a column, or NULL. */
const Expr *machine_opcode_cell(const Operation *instruction, const char *name);
/* Whether some target takes a negated source of this instruction for its complement. */
bool machine_is_logic(const Operation *instruction);

#endif
