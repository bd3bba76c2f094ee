/* The meaning of ops that see other lanes: `a at lane`, `lanes_where(p)` and `this_lane`. */
#ifndef GENERATOR_MEANING_LANES_H
#define GENERATOR_MEANING_LANES_H

#include "generator/meaning/evaluate.h"

/* In a term, a read of another lane is a variable, and this is what it stands for. */
typedef struct {
    const Term *variable;
    const Term *value, *lane; /* without a lane: a bit for each active one where the value holds */
} LaneRead;

/* NULL for any other term. */
const LaneRead *lane_read_of(const Term *term);
const Term *this_lane_variable(void);

/* The stage that reads the meaning of such an op; NULL for an op of one lane. */
const Stage *lanes_stage(const Operation *op);

#endif
