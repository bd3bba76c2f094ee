/* A growing string in an arena. Start one as `Text text = {.arena = arena}`. */
#ifndef BACKEND_SUPPORT_TEXT_H
#define BACKEND_SUPPORT_TEXT_H

#include "backend/support/arena.h"

typedef struct Text {
    Arena *arena;
    char *data;
    unsigned length, capacity;
} Text;

void text_append(Text *text, const char *data, size_t length);
void text_printf(Text *text, const char *format, ...) __attribute__((format(printf, 2, 3)));
/* The text so far, terminated. */
const char *text_string(const Text *text);

#endif
