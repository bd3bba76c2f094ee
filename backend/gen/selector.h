/* What the parts of instruction selection share: select.c walks the function and lowers control
 * flow, select_rules.c instantiates rules, select_sends.c those of effects, select_lanes.c
 * lowers the ops that see other lanes, and select_effects.c the rest. */
#ifndef BACKEND_GEN_SELECTOR_H
#define BACKEND_GEN_SELECTOR_H

#include "backend/gen/mir.h"
#include "backend/ir/overlap.h"

typedef struct Selector {
    MirBuilder builder; /* its origin is the value being selected */
    MirFunction *function;
    const IrFunction *source;
    MirOperand *operands; /* by value id; for a bool, a flag that `negate` may invert */
    IrSums sums;
    Map lane_flags; /* for each uniform flag, the same with a bit for every lane */
    bool samples_changing_images;

    /* Made at the start of the kernel, and removed if nothing uses them. */
    MirOperand barrier_header, port_header;
    MirOperand dword_offsets[IR_MAX_UNIFORM_DWORDS + 1]; /* by count; made when first needed */

    /* The last shuffle, and the second source that it was given. */
    struct {
        const IrValue *value;
        unsigned stride;
        MirOperand lane;
    } shuffled;
} Selector;

/* How bits of this type are moved. A bool that is not in a flag is a word, all ones or zero. */
GenType selector_type(IrType type);
/* A register, or an immediate. Not for a bool. */
MirOperand selector_operand(const Selector *selector, const IrValue *value);
/* A bool, as a flag for an instruction that is uniform or not. */
MirOperand selector_flag(Selector *selector, const IrValue *value, bool uniform);
/* Appends a comparison, and returns its flag. */
MirOperand selector_compare(Selector *selector, GenCondition condition, MirOperand a, MirOperand b,
                            bool uniform);
/* Appends what sets `result` to all ones where the flag holds, and elsewhere to zero. */
void selector_expand_flag(Selector *selector, MirOperand result, MirOperand flag);

/* A rule for a value, or for two. */
typedef struct Choice {
    const SelectRule *rule; /* NULL once an earlier choice makes the value too */
    const IrValue *results[2];
    SelectMatch match;
} Choice;

/* Gets the choices from the last to the first. Makes one a joint, if a later value is worth it. */
void selector_join(const GenTarget *target, Map *later, Choice *choice);
void selector_apply_rule(Selector *selector, const Choice *choice);

void selector_begin_thread(Selector *selector);
void selector_lower_effect(Selector *selector, const IrValue *value);
void selector_send(Selector *selector, const IrValue *value);
/* Whether the value goes through the sampler to an image that the kernel may write. */
bool selector_samples_changing_image(const Selector *selector, const IrValue *value);
void selector_end_thread(Selector *selector);

/* A copy with an element for each lane, which propagation removes if the value is such. */
MirOperand selector_packed(Selector *selector, MirOperand value);
void selector_shuffle(Selector *selector, const IrValue *value);
void selector_active_lanes(Selector *selector, const IrValue *value);
void selector_lanes_among(Selector *selector, const IrValue *value);
void selector_reduce(Selector *selector, const IrValue *value);
void selector_cluster(Selector *selector, const IrValue *value);
void selector_scan(Selector *selector, const IrValue *value);

void selector_array(Selector *selector, const IrValue *value);
void selector_element(Selector *selector, const IrValue *value);

/* The target has no rule for the value. */
_Noreturn void selector_refuse(const MirFunction *function, const IrValue *value);
/* A `const` operand is not below `limit`. */
_Noreturn void selector_refuse_constant(const Selector *selector, const IrValue *value,
                                        unsigned index, unsigned limit);

#endif
