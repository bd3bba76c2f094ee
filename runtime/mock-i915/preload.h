/* How the mock takes a function's place, and reaches the one that it replaces. */
#ifndef RUNTIME_MOCK_I915_PRELOAD_H
#define RUNTIME_MOCK_I915_PRELOAD_H

#include <dlfcn.h>
#include <errno.h>
#include <stdbool.h>

#define EXPORTED __attribute__((visibility("default")))
#define NEXT(function) ((__typeof__(&(function)))dlsym(RTLD_NEXT, #function))

static inline int fail(int error) {
    errno = error;
    return -1;
}

/* Whether it lies in /dev/dri, of which the process sees only what is mocked. */
bool path_is_mocked(const char *path);
bool path_is_node(const char *path);

#endif
