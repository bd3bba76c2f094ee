/* The writers of the C that comes from ops and rules. */
#ifndef GENERATOR_EMIT_EMIT_H
#define GENERATOR_EMIT_EMIT_H

#include "generator/folds/relations.h"
#include "generator/llvm_clauses.h"
#include "generator/rewrites/rewrites.h"

/* generated/ir_ops.h, ir_ops.c and ir_fold.c */
void emit_ops(const Model *model, Relations relations);
/* generated/execution.h and execution.c */
void emit_execution(const Model *model);
/* generated/ir_flushing.h and ir_flushing.c */
void emit_flushing(const Model *model);
/* generated/ir_llvm.h and ir_llvm.c */
void emit_llvm(LlvmClauseList clauses);
/* generated/rewrites.c and known.c */
void emit_rewrites(const Model *model, const Rankings *rankings);
/* generated/selector.c */
void emit_selector(const Model *model, const CandidateList *ranking);

const char *c_ir_type(const Type *type);
const char *c_gen_type(const Type *type);
const char *c_modification(unsigned modification);
const char *c_ir_op(const Operation *op);
/* Whether the C variables `result` and `args` hold the types of the instance. */
const char *c_type_test(const Instance *instance);
/* `term`, with `input` read from the C expression `bits`, which is a uint64_t. */
const Term *term_reading(const Term *term, NamedTerm input, const char *bits);
/* The bit pattern of `term` in 64 bits. */
const Term *term_as_word(const Term *term);

#endif
