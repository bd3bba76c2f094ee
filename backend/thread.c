/* The compiler's own threads. */
#include "backend/thread.h"

#include <fenv.h>
#include <signal.h>

bool thread_start(pthread_t *thread, unsigned stack_mebibytes, void *(*run)(void *),
                  void *context) {
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return false;
    /* A thread inherits the floating-point modes, which would change how constants fold, and the
     * signal mask, which would have the host's handlers run on it. */
    fenv_t host_modes;
    sigset_t all, host_signals;
    fegetenv(&host_modes);
    fesetenv(FE_DFL_ENV);
    sigfillset(&all);
    sigdelset(&all, SIGSEGV);
    pthread_sigmask(SIG_SETMASK, &all, &host_signals);
    bool started = pthread_attr_setstacksize(&attributes, (size_t)stack_mebibytes << 20) == 0 &&
                   pthread_create(thread, &attributes, run, context) == 0;
    pthread_sigmask(SIG_SETMASK, &host_signals, NULL);
    fesetenv(&host_modes);
    pthread_attr_destroy(&attributes);
    return started;
}
