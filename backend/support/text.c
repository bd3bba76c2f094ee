/* Appending to a string in an arena. */
#include "backend/support/text.h"

#include "backend/support/array.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* Lengthens the text and returns the new part, which a zero follows. */
static char *extend(Text *text, size_t length) {
    text->data =
        array_reserve(text->arena, text->data, &text->capacity, text->length + length + 1, 1);
    text->length += length;
    text->data[text->length] = '\0';
    return text->data + text->length - length;
}

void text_append(Text *text, const char *data, size_t length) {
    if (length)
        memcpy(extend(text, length), data, length);
}

void text_printf(Text *text, const char *format, ...) {
    va_list args;
    va_start(args, format);
    int length = vsnprintf(NULL, 0, format, args);
    va_end(args);
    if (length <= 0)
        return;
    char *end = extend(text, length);
    va_start(args, format);
    vsnprintf(end, (size_t)length + 1, format, args);
    va_end(args);
}

const char *text_string(const Text *text) {
    return text->data ? text->data : "";
}
