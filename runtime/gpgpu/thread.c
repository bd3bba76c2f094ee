/* Starts threads that keep out of the application's way. */
#include "runtime/gpgpu/thread.h"

#include <fenv.h>
#include <signal.h>
#include <time.h>

enum { SECOND = 1000000000 };

/* A thread inherits both the mask and the modes. */
bool thread_spawn(pthread_t *thread, void *(*work)(void *), void *argument) {
    sigset_t blocked, signals;
    sigfillset(&blocked);
    sigdelset(&blocked, SIGSEGV);
    sigdelset(&blocked, SIGBUS);
    pthread_sigmask(SIG_SETMASK, &blocked, &signals);
    fenv_t modes;
    fegetenv(&modes);
    fesetenv(FE_DFL_ENV);
    bool has_started = pthread_create(thread, NULL, work, argument) == 0;
    fesetenv(&modes);
    pthread_sigmask(SIG_SETMASK, &signals, NULL);
    return has_started;
}

uint64_t thread_now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (uint64_t)time.tv_sec * SECOND + time.tv_nsec;
}

uint64_t thread_clock_resolution(void) {
    struct timespec step;
    clock_getres(CLOCK_MONOTONIC, &step);
    return step.tv_nsec;
}

bool thread_wait_until(pthread_cond_t *condition, pthread_mutex_t *lock, uint64_t deadline) {
    struct timespec time = {(time_t)(deadline / SECOND), (long)(deadline % SECOND)};
    return pthread_cond_clockwait(condition, lock, CLOCK_MONOTONIC, &time) == 0;
}
