/* The restrictions on instructions, as rulec itself applies them. */
#ifndef GENERATOR_MACHINE_RESTRICTIONS_H
#define GENERATOR_MACHINE_RESTRICTIONS_H

#include "generator/machine/formula.h"

typedef struct Restriction Restriction;

/* Where `test` holds, an instruction breaks `statement` if there is one, and else must meet the
 * restrictions `within`. Parts and loops are spelled out. */
struct Restriction {
    const Formula *test;
    const Statement *statement;
    LIST(const Restriction *) within;
};

const Restriction *restrictions_load(Isa *isa);
/* The condition of `restrict CONDITION, "sentence"`. */
const Formula *restriction_condition(Isa *isa, const Binding *scope, const Statement *statement);
/* What every restriction can see: the instruction and the one before it. */
const Binding *restrictions_scope(const Isa *isa);

/* As machine_refusal. */
const char *restrictions_refusal(const Isa *isa, const Restriction *restrictions, unsigned target,
                                 const Step *step, Span *where);

void emit_machine_validator(Isa *isa, const Restriction *restrictions);

#endif
