/* The writers of the C that comes from messages and from the rules of effects. */
#ifndef GENERATOR_EMIT_EFFECTS_H
#define GENERATOR_EMIT_EFFECTS_H

#include "generator/effects/effects.h"

/* generated/messages.h and messages.c */
void emit_messages(MessageList messages);
/* generated/sends.c */
void emit_sends(const Model *model, const Effects *effects);
/* generated/lane_rules.c */
void emit_lane_rules(const Effects *effects);

#endif
