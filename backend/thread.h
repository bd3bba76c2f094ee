/* The compiler's own threads. Clang and LLVM recurse deeply, and the host's stacks may be small. */
#ifndef BACKEND_THREAD_H
#define BACKEND_THREAD_H

#include <pthread.h>
#include <stdbool.h>

bool thread_start(pthread_t *thread, unsigned stack_mebibytes, void *(*run)(void *), void *context);

#endif
