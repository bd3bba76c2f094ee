/* The program that `cruller compile` or `cruller run` is given. Failures end the command. */
#ifndef RUNTIME_CLI_INPUT_H
#define RUNTIME_CLI_INPUT_H

#include "runtime/cli/cli.h"

/* The values of --constant, each ID=NUMBER. */
typedef struct Settings {
    const char **items;
    size_t count;
} Settings;

void settings_add(Settings *settings, const char *setting);

const Compiler *input_open_compiler(void);
/* Compiles a file of OpenCL C or SPIR-V, as the rest of `job` says, and prints the log. */
CompilerStatus input_compile(CompilerJob job, SourceFile file, const Settings *settings,
                             CompilerResult *result);

#endif
