/* The `cruller` command: picks a subcommand, and reports errors for all of them. */
#include "runtime/cli/cli.h"

#include <getopt.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct Command {
    const char *name;
    int (*run)(int argc, char **argv);
    const char *summary;
} Command;

static const Command COMMANDS[] = {
    {"compile", cli_compile,
     "compile OpenCL C or SPIR-V to a program binary, or show a stage on the way"},
    {"run", cli_run, "run one kernel, on a GPU or on the simulator"},
    {"dis", cli_dis, "disassemble a program binary or raw machine code"},
    {"devices", cli_devices, "list the GPUs, and say why one cannot be used"},
    {"selftest", cli_selftest, "compare a GPU with the simulator"},
    {0},
};

static void report(const char *format, va_list arguments) {
    fputs("cruller: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
}

void cli_fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report(format, arguments);
    va_end(arguments);
    exit(EXIT_FAILURE);
}

void cli_fail_usage(const char *command, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report(format, arguments);
    va_end(arguments);
    fprintf(stderr, "Try 'cruller %s%s--help'.\n", command, *command ? " " : "");
    exit(CLI_EXIT_USAGE);
}

void cli_end_at_option(int code, char **argv, const char *help) {
    if (code == 'h') {
        fputs(help, stdout);
        exit(EXIT_SUCCESS);
    }
    if (code == ':')
        cli_fail_usage(argv[0], "the option '%s' needs a value", argv[optind - 1]);
    if (optopt && strncmp(argv[optind - 1], "--", 2) != 0)
        cli_fail_usage(argv[0], "unknown option '-%c'", optopt);
    cli_fail_usage(argv[0], "unknown option '%s'", argv[optind - 1]);
}

const GenTarget *cli_target(const char *part) {
    const GenTarget *target = gen_target_by_part(part);
    if (target)
        return target;
    fprintf(stderr,
            "cruller: unknown part '%s'; give the PCI id of a supported GPU, or one of:", part);
    for (unsigned i = 0; i < GEN_TARGET_COUNT; i++)
        fprintf(stderr, " %s", gen_targets[i].name);
    fputc('\n', stderr);
    exit(CLI_EXIT_USAGE);
}

static void print_usage(FILE *out) {
    fputs("Usage: cruller COMMAND [ARGUMENT...]\n"
          "An OpenCL compiler and driver for Intel Gen7 to Gen11 GPUs.\n\n",
          out);
    for (const Command *command = COMMANDS; command->name; command++)
        fprintf(out, "  %-9s %s\n", command->name, command->summary);
    fputs("\n'cruller COMMAND --help' describes a command, and 'cruller --version' prints the "
          "release.\n",
          out);
}

static int dispatch(int argc, char **argv) {
    if (strcmp(argv[0], "--help") == 0 || strcmp(argv[0], "-h") == 0) {
        print_usage(stdout);
        return EXIT_SUCCESS;
    }
    if (strcmp(argv[0], "--version") == 0) {
        printf("cruller %s (build %s)\n", CRULLER_VERSION, compiler_build_id);
        return EXIT_SUCCESS;
    }
    for (const Command *command = COMMANDS; command->name; command++)
        if (strcmp(argv[0], command->name) == 0)
            return command->run(argc, argv);
    cli_fail_usage("", "unknown command '%s'", argv[0]);
}

int main(int argc, char **argv) {
    if (argc < 2) {
        print_usage(stderr);
        return CLI_EXIT_USAGE;
    }
    int status = dispatch(argc - 1, argv + 1);
    if (fflush(stdout) != 0 || ferror(stdout))
        cli_fail("cannot write to standard output");
    return status;
}
