/* What the code generator shows of its work. */
#ifndef BACKEND_GEN_LISTING_H
#define BACKEND_GEN_LISTING_H

#include "backend/gen/emit.h"

/* Without a newline. */
void listing_inst(const MirFunction *function, const MirInst *inst, Text *text);
/* The instructions that were selected, before they have a width or registers. */
void listing_selection(const MirFunction *function, Text *text);
void listing_assembly(const GenTarget *target, const MachineCode *code, Text *text);
/* Counts the rewrites that made `source` among the rules that fired. */
void listing_add_rewrites(MirFunction *function, const IrFunction *source);
/* For each line of `source`, which may be NULL, the rules that fired and the code they made. */
void listing_explanation(const MirFunction *function, const MachineCode *code,
                         const SourceFile *source, Text *text);
/* Appends the place of each rule that fired to a file. */
void listing_log_rules(const MirFunction *function, const char *path);

#endif
