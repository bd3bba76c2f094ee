/* The driver's own threads, and the clock that they go by. */
#ifndef RUNTIME_GPGPU_THREAD_H
#define RUNTIME_GPGPU_THREAD_H

#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>

/* The thread takes none of the application's signals, nor its floating-point modes. */
bool thread_spawn(pthread_t *thread, void *(*work)(void *), void *argument);

/* In nanoseconds. */
uint64_t thread_now(void);
uint64_t thread_clock_resolution(void);
/* Waits to be signalled, but no longer than until the deadline. False if that has passed. */
bool thread_wait_until(pthread_cond_t *condition, pthread_mutex_t *lock, uint64_t deadline);

#endif
