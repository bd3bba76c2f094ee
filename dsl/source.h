/* Rule files, places in them, and messages that point at those places. */
#ifndef DSL_SOURCE_H
#define DSL_SOURCE_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char *path;
    const char *text; /* ends with a newline and a NUL; no byte order mark, no CR before LF */
    size_t length;
} Source;

typedef struct {
    const Source *source;
    unsigned start, end; /* byte offsets */
} Span;

/* Ends the program if the file cannot be read. */
const Source *source_read(const char *path);

Span span_join(Span first, Span last);
unsigned span_line(Span span);
const char *span_text(Span span);
/* The text with each run of white space as one space, fit for a C comment or a message. */
const char *span_quote(Span span);

/* These print `file:line:col: kind: message`, the line and a caret. */
void report_error(Span span, const char *message, ...) __attribute__((format(printf, 2, 3)));
void report_note(Span span, const char *message, ...) __attribute__((format(printf, 2, 3)));
_Noreturn void fail_at(Span span, const char *message, ...) __attribute__((format(printf, 2, 3)));

/* While a context is open, `fail_at` adds it as a note: "in this rule", and the like. */
void context_open(Span span, const char *description);
void context_close(void);

/* Ends the program if an error has been reported. */
void stop_on_errors(void);

#endif
