/* What messages move: `message` statements, worked out for each value of a descriptor's fields. */
#ifndef GENERATOR_EFFECTS_MESSAGES_H
#define GENERATOR_EFFECTS_MESSAGES_H

#include "generator/machine/machine.h"
#include "generator/meaning/evaluate.h"

typedef enum {
    PROPERTY_LANES,
    PROPERTY_ON_LOWER_HALF,
    PROPERTY_ON_UPPER_HALF,
    PROPERTY_COORDINATES,
    PROPERTY_ADDRESS_BYTES,
    PROPERTY_ADDRESS_UNIT,
    PROPERTY_ALIGNMENT,
    PROPERTY_ELEMENT_BYTES,
    PROPERTY_SENT,
    PROPERTY_RETURNED,
    PROPERTY_SHORTENS,
    PROPERTY_WRITES,
    PROPERTY_RETURNS_NEW,
    PROPERTY_HEADER_HAS_OFFSET,
    PROPERTY_HEADER_HAS_MASK,
    PROPERTY_REGISTER_OFFSET,
    PROPERTY_READS_BY_LANE,
    PROPERTY_ROW_BYTES,
    PROPERTY_COUNT
} PropertyId;

typedef struct {
    const char *name;
    unsigned usual, most;
    const char *doc;
} Property;
extern const Property message_properties[PROPERTY_COUNT];

enum { CELL_VALUES = 3 };

/* A message with one value for each field that its statements read. */
typedef struct {
    uint32_t bits;
    unsigned values[PROPERTY_COUNT];
    const Row *row; /* that `choose` found, or NULL */
    unsigned row_index;
    const Type *cell;   /* of an atomic */
    const Term *stored; /* reads the variables of `cell_value` */
} Form;

typedef struct {
    const Term *holds; /* reads `descriptor_variable` */
    const char *sentence;
    Span span;
} Requirement;

/* A message on the targets where it comes out the same. */
typedef struct {
    Descriptor descriptor;
    Span span;
    TargetSet targets;
    const char *server;
    uint32_t mask;       /* the bits that tell its forms apart */
    const char *unknown; /* what is said of a descriptor for which `choose` finds no row */
    LIST(Requirement) requirements;
    LIST(Form) forms; /* those that return less come first, then those that need less alignment */
} Message;
typedef LIST(Message *) MessageList;

MessageList messages_describe(const Model *model);

const Term *descriptor_variable(void);
/* `old`, `first` or `second`. */
NamedTerm cell_value(const Type *cell, unsigned index);
const DescriptorField *descriptor_field(const Descriptor *descriptor, const char *name);
static inline uint32_t descriptor_mask(const DescriptorField *field) {
    return (uint32_t)(((1ULL << field->width) - 1) << field->low);
}
/* The first requirement that a descriptor breaks, or NULL. */
const Requirement *message_refusal(const Message *message, uint32_t descriptor);
/* A plain number, a truth value or a constant of an integer type. */
uint64_t value_number(Value value);

#endif
