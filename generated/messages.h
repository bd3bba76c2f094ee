/* What each message moves.
 * Written by `make regen` from rules/: do not edit. */
#ifndef GENERATED_MESSAGES_H
#define GENERATED_MESSAGES_H

#include "generated/layouts.h"

/* A message with one value for each field that changes what it moves. */
typedef struct GenMessageForm {
    uint32_t bits; /* of the descriptor */
    uint8_t row; /* in the table that its operation or size comes from */
    uint8_t lanes; /* 8 or 16; 0 if it serves the thread as a whole */
    bool on_lower_half; /* It can serve the first 8 of 16 lanes */
    bool on_upper_half; /* It can serve the last 8 */
    uint8_t coordinates; /* The most that a lane's address has */
    uint8_t address_bytes; /* 4 or 8 */
    uint8_t address_unit; /* The bytes that an address counts */
    uint8_t alignment; /* Of an address, in bytes */
    uint16_t element_bytes; /* In memory; a register gives it 4 at least */
    uint8_t sent; /* How many elements follow the addresses */
    uint8_t returned; /* A bit for each element that comes back */
    bool shortens; /* The response may end after any element */
    bool writes; /* It changes memory */
    bool returns_new; /* An atomic returns what it stored */
    bool header_has_offset; /* Which is added to each address */
    bool header_has_mask; /* Which disables lanes */
    uint8_t register_offset; /* Where a block begins in its register */
    bool reads_by_lane; /* A block's dwords obey the lanes' enables */
    uint8_t row_bytes; /* The widest row, if a block is a rectangle */
    /* Of an atomic: what it stores in a cell. All are bits, whatever it takes them for. */
    uint64_t (*stored)(uint64_t old, uint64_t first, uint64_t second);
} GenMessageForm;

typedef struct GenMessageShape {
    unsigned targets;
    GenMessageServer server;
    uint32_t fixed, function; /* the descriptor's fixed bits, and the shared function */
    uint32_t mask;            /* the bits that tell the forms apart */
    /* Those that return less come first, then those that need less alignment. */
    const GenMessageForm *forms;
    unsigned form_count;
    /* What is wrong with a descriptor, to follow the message's name; or NULL. */
    const char *(*refusal)(uint32_t descriptor);
    const char *unknown; /* what is wrong with one that passes, and has no form */
} GenMessageShape;

/* NULL if the target lacks the message. */
const GenMessageShape *gen_message_shape(const GenTarget *target, GenMessageKind kind);
/* NULL if the descriptor has none. */
const GenMessageForm *gen_message_form(const GenMessageShape *shape, uint32_t descriptor);

#endif
