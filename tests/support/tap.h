/* Test Anything Protocol output for tests written in C. */
#ifndef TESTS_SUPPORT_TAP_H
#define TESTS_SUPPORT_TAP_H

#include <stdbool.h>

/* Each returns whether the check held. */
bool tap_ok(bool held, const char *name, ...) __attribute__((format(printf, 2, 3)));
bool tap_equal(long long got, long long expected, const char *name, ...)
    __attribute__((format(printf, 3, 4)));
bool tap_contains(const char *text, const char *part, const char *name, ...)
    __attribute__((format(printf, 3, 4)));

/* Prints the plan and returns the exit status. */
int tap_done(void);

#endif
