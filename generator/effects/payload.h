/* Whether a message can carry what a rule gives it. */
#ifndef GENERATOR_EFFECTS_PAYLOAD_H
#define GENERATOR_EFFECTS_PAYLOAD_H

#include "generator/effects/sends.h"

/* Sets the send's lanes, element_bytes and header. Fails at `span` unless its message has a form
 * for every use of the op, and that form does what the op declares. */
void payload_fit(const Model *model, Send *send, Span span);

/* Whether the message refuses the send's fields in every form. */
bool payload_is_refused(const Send *send);

#endif
