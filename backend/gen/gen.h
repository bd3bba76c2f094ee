/* The code generator: from an optimised IR function to validated machine code. */
#ifndef BACKEND_GEN_GEN_H
#define BACKEND_GEN_GEN_H

#include "backend/compiler.h"
#include "backend/ir/ir.h"
#include "generated/targets.h"

typedef struct GenJob {
    const GenTarget *target;
    const IrFunction *function;
    /* The selection, assembly or explanation is appended to `listing`; other outputs add nothing.
     */
    CompilerOutput output;
    Text *listing;
    const SourceFile *source; /* whose lines an explanation quotes; may be NULL */
    const Inspection *inspection;
} GenJob;

/* Sets the kernel's code, simd_width, payload and block sizes, scratch_size, uses_barrier and
 * counts, and may add to its private_size. Memory comes from the function's arena, and failure goes
 * through it.
 *
 * For tests, CRULLER_SIMD=8|16|32 forces a width, CRULLER_REGISTERS=N keeps about N registers live
 * at most, and CRULLER_RULE_LOG=FILE appends the file:line of each rule that fires. */
void gen_compile(const GenJob *job, Kernel *kernel);

/* Whether a rule sends this effect. */
bool gen_has_message(const GenTarget *target, const IrValue *value);

#endif
