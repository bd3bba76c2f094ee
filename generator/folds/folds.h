/* Derives from the meanings of instructions what the machine passes may fold into them. Each entry
 * is found by trying values, and then stands on a lemma that the prover must show. */
#ifndef GENERATOR_FOLDS_FOLDS_H
#define GENERATOR_FOLDS_FOLDS_H

#include "generator/rules/execution.h"

/* The modifications of arithmetic; the complement is no part of any fold. */
enum { FOLD_MODIFICATIONS = MODIFICATION_COMPLEMENT };
/* Beside a number of low bits: two floats that are the same once they are flushed. */
enum { FOLD_SAME_IF_FLUSHED = 1 };

/* The comparisons with zero that a conditional modifier can stand for. */
typedef struct {
    const Type *made, *tested; /* the types of the result, and of the comparison */
    const Type *running;       /* that the result and the sources of its width then take */
    TypeSet sources;
    OperationList comparisons;
} Testing;

typedef enum { CHAIN_NEVER, CHAIN_WHERE_SET, CHAIN_WHERE_CLEAR } Chain;

typedef struct {
    const Operation *instruction;
    TypeSet runs_in;
    bool ignores_sign, wraps, commutes;
    unsigned flushed_sources; /* by bit */
    uint8_t modifier_reach[TYPE_COUNT];
    LIST(Testing) testings;
    /* As logic on flags. */
    Chain chain;
    bool passes_inversion;
    const Operation *dual;
} Traits;

/* Two updates of a cell are one that is `sent` with the `joiner` of their operands. An update with
 * no operand counts as having 1. The `stepper` makes the new value of the old one and an operand.
 */
typedef struct {
    const Operation *update, *sent;
    const Operation *joiner, *stepper;
} Join;

typedef struct {
    /* By the source's type and the destination's: the low bytes that a plain move keeps. */
    uint8_t kept_bytes[TYPE_COUNT][TYPE_COUNT];
    /* By the running type and the destination's. The low bits that are written as they are, if the
     * others do not count; and whether `.sat` does the work of a saturating move of the result. */
    uint8_t written_bits[TYPE_COUNT][TYPE_COUNT];
    uint8_t saturates[TYPE_COUNT][TYPE_COUNT];
    /* By a move's source and its modification, those of a reader of the move, and the reader's
     * running type: how far the reader gets the same from the move's source. */
    uint8_t agreement[TYPE_COUNT][FOLD_MODIFICATIONS][TYPE_COUNT][FOLD_MODIFICATIONS][TYPE_COUNT];
    /* What a move makes of the variable x: by its type and modification, and the destination's. */
    const Term *moved[TYPE_COUNT][FOLD_MODIFICATIONS][TYPE_COUNT];
    LIST(Traits) traits;
    LIST(Join) joins;
} Folds;

/* Adds the lemmas to the model. */
const Folds *folds_derive(Model *model);

/* The one modification that stands for `inner` and then `outer`. */
static inline Modification folds_compose(Modification inner, Modification outer) {
    return outer >= MODIFICATION_SIZE ? outer : (Modification)(inner ^ outer);
}

#endif
