/* What the generator makes of the rules of effects: for an op, the message that carries it. */
#ifndef BACKEND_GEN_SENDS_H
#define BACKEND_GEN_SENDS_H

#include "backend/gen/mir.h"
#include "generated/messages.h"

enum { SEND_MAX_OPERANDS = 8, SEND_MAX_PLACED = 2, SEND_ALL_SPACES = (1 << IR_SPACE_COUNT) - 1 };
/* The row of the table `space` for a bounded access, whatever its IrSpace. */
enum { IR_SPACE_BUFFER = IR_SPACE_COUNT };

/* The op's operand of this index, or else this number. */
typedef struct SendOperand {
    bool is_input;
    uint32_t value;
} SendOperand;

typedef struct SendRule {
    unsigned targets;
    unsigned spaces; /* a bit for each IrSpace */
    const SelectRule *origin;
    uint8_t bits[1 + IR_MAX_OPERANDS]; /* of the op's result, then of each operand */
    MirMessage message;                /* all that is the same for every use of the op */
    uint8_t lanes;                     /* the most that one send serves */
    /* Each of the two lists ends early at an operand that the op leaves out. */
    uint8_t coordinate_count, data_count;
    SendOperand operands[SEND_MAX_OPERANDS];
    /* Constant operands that go into the descriptor. An unused entry has no width. */
    struct {
        uint8_t input, low, width;
    } placed[SEND_MAX_PLACED];
    uint8_t slot_low; /* where the slot of a bounded access goes */
} SendRule;

/* For each op NULL, or rules up to one that has no targets. rulec has shown that exactly one
 * applies wherever the op exists, and that its message has a form for every use. */
extern const SendRule *const send_rules[IR_OP_COUNT];

#endif
