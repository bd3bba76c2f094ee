/* Runs one kernel of the self-test on one device. */
#ifndef RUNTIME_CLI_TRIAL_H
#define RUNTIME_CLI_TRIAL_H

#include "runtime/cli/session.h"

enum { TRIAL_WORDS = 1024 };

typedef struct Trial {
    GpuError failure; /* empty if the kernel ran */
    bool is_approximate;
    uint32_t output[TRIAL_WORDS];
} Trial;

void trial_run(Session *session, cl_program program, const char *name, Trial *trial);
/* Says how they differ, and returns false, unless both ran and agree. */
bool trial_compare(const Trial *device, const Trial *simulator, GpuError *difference);

#endif
