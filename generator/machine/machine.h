/* The machine description: what the rest of rulec may ask of it, and the C that it becomes. */
#ifndef GENERATOR_MACHINE_MACHINE_H
#define GENERATOR_MACHINE_MACHINE_H

#include "dsl/syntax.h"

/* A bit for each target, in the order of their declarations. */
typedef uint32_t TargetSet;

typedef struct Machine Machine;

typedef struct {
    const char *name; /* within generated/ */
    const char *text;
} MachineFile;
typedef LIST(MachineFile) MachineFileList;

/* Reads the description statements and the tables that they name. Ends the program at a fault. */
const Machine *machine_load(DeclList declarations);

unsigned machine_target_count(const Machine *machine);
const char *machine_target_name(const Machine *machine, unsigned index);
/* Finds the targets that have a feature, or a target and its heirs, or `all`. */
bool machine_find_targets(const Machine *machine, const char *name, TargetSet *targets);
/* Finds the targets that have a row of an exported table, such as `add` of `opcode`. */
bool machine_find_row(const Machine *machine, const char *table, const char *row,
                      TargetSet *targets);

/* Checks what is left to check and writes the C. Ends the program at a fault. */
MachineFileList machine_emit(const Machine *machine);

#endif
