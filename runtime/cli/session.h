/* One device, opened for a subcommand through the same API that applications use. */
#ifndef RUNTIME_CLI_SESSION_H
#define RUNTIME_CLI_SESSION_H

#include "runtime/api/device.h"
#include "runtime/cli/input.h"

#include <stdio.h>

typedef struct Session {
    cl_device_id device;
    cl_context context;
    cl_command_queue queue;
    GpuError report; /* what the driver last said of an error */
} Session;

/* Takes the GPU over. The session must stay where it is until it is closed. */
void session_open(Session *session, Gpu *gpu);
void session_close(Session *session);

/* Ends the command unless `status` is success, saying that `action` failed and why. */
void session_check(const Session *session, cl_int status, const char *action);
/* Builds OpenCL C or SPIR-V, showing the compiler's log, or loads a program binary. */
cl_program session_build(Session *session, SourceFile file, const char *options,
                         const Settings *constants);

/* Prints the device's name, PCI id and size, and where it runs. */
void session_describe(const Session *session, FILE *out);

#endif
