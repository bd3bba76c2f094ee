#include "tests/support/tap.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static unsigned checks;
static unsigned failures;

static void report(bool held, const char *name, va_list arguments) {
    failures += !held;
    printf("%s %u - ", held ? "ok" : "not ok", ++checks);
    vprintf(name, arguments);
    putchar('\n');
    fflush(stdout);
}

bool tap_ok(bool held, const char *name, ...) {
    va_list arguments;
    va_start(arguments, name);
    report(held, name, arguments);
    va_end(arguments);
    return held;
}

bool tap_equal(long long got, long long expected, const char *name, ...) {
    va_list arguments;
    va_start(arguments, name);
    report(got == expected, name, arguments);
    va_end(arguments);
    if (got != expected)
        fprintf(stderr, "# got %lld, expected %lld\n", got, expected);
    return got == expected;
}

bool tap_contains(const char *text, const char *part, const char *name, ...) {
    bool held = text && strstr(text, part);
    va_list arguments;
    va_start(arguments, name);
    report(held, name, arguments);
    va_end(arguments);
    if (!held)
        fprintf(stderr, "# `%s` is not in: %s\n", part, text ? text : "(null)");
    return held;
}

int tap_done(void) {
    printf("1..%u\n", checks);
    return failures || !checks;
}
