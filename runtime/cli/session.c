/* Opens a device for a subcommand, and turns the API's errors into messages. */
#include "runtime/cli/session.h"

#include <stdlib.h>
#include <string.h>

static void CL_CALLBACK keep_report(const char *text, const void *private_info, size_t size,
                                    void *report) {
    (void)private_info, (void)size;
    gpu_fail(report, "%s", text);
}

void session_open(Session *session, Gpu *gpu) {
    *session = (Session){.device = device_create(gpu)};
    cl_int status;
    session->context =
        clCreateContext(NULL, 1, &session->device, keep_report, &session->report, &status);
    session_check(session, status, "opening the device");
    session->queue = clCreateCommandQueue(session->context, session->device, 0, &status);
    session_check(session, status, "creating a queue");
}

void session_close(Session *session) {
    clReleaseCommandQueue(session->queue);
    clReleaseContext(session->context);
    object_drop(session->device);
}

void session_check(const Session *session, cl_int status, const char *action) {
    if (status != CL_SUCCESS && *session->report.text)
        cli_fail("%s", session->report.text);
    if (status != CL_SUCCESS)
        cli_fail("%s failed with OpenCL error %d", action, status);
}

/* Not through clBuildProgram, which knows no file name for diagnostics and includes. */
static Bytes compile(const GenTarget *target, SourceFile file, const char *options,
                     const Settings *constants) {
    CompilerResult result;
    CompilerStatus status = input_compile((CompilerJob){COMPILER_BUILD, target->name, options},
                                          file, constants, &result);
    free(result.text);
    if (status != COMPILER_OK)
        cli_fail("cannot build %s", file.name);
    return (Bytes){result.binary, result.binary_size};
}

cl_program session_build(Session *session, SourceFile file, const char *options,
                         const Settings *constants) {
    Bytes given = {(const uint8_t *)file.text, file.size};
    bool is_source =
        spirv_has_magic(given) || constants->count || !memchr(file.text, '\0', file.size);
    Bytes binary = is_source ? compile(session->device->target, file, options, constants) : given;
    cl_int status;
    cl_program program = clCreateProgramWithBinary(session->context, 1, &session->device,
                                                   &binary.size, &binary.data, NULL, &status);
    if (is_source)
        free((void *)binary.data);
    session_check(session, status, "loading the program");
    session_check(session, clBuildProgram(program, 0, NULL, options, NULL, NULL),
                  "building the program");
    return program;
}

void session_describe(const Session *session, FILE *out) {
    const Gpu *gpu = session->device->gpu;
    const GenTarget *target = session->device->target;
    fprintf(out, "%s on %s: %s, %s, PCI id 0x%04x, %u EUs\n", session->device->name,
            gpu->is_simulated ? "the simulator" : gpu->location, target->name, target->generation,
            gpu->device->pci_id, gpu->eu_count);
}
