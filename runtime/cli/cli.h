/* The subcommands of `cruller`, and what they share. Each takes its own name as argv[0], and
 * returns the exit status. */
#ifndef RUNTIME_CLI_CLI_H
#define RUNTIME_CLI_CLI_H

#include "backend/compiler.h"
#include "generated/targets.h"

enum { CLI_EXIT_USAGE = 2 };

#define CLI_DEFAULT_PART "skl"

int cli_compile(int argc, char **argv);
int cli_dis(int argc, char **argv);
int cli_run(int argc, char **argv);
int cli_devices(int argc, char **argv);
int cli_selftest(int argc, char **argv);

/* These print a message and exit: with 1, or with CLI_EXIT_USAGE and a pointer to --help. */
_Noreturn void cli_fail(const char *format, ...) __attribute__((format(printf, 1, 2)));
_Noreturn void cli_fail_usage(const char *command, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
/* Prints the help for an 'h', or fails for the ':' or '?' that getopt_long returned, given an
 * option string that starts with ':'. */
_Noreturn void cli_end_at_option(int code, char **argv, const char *help);

/* The rest fail through cli_fail. */
const GenTarget *cli_target(const char *part);
/* "-" is standard input. The caller frees the data, which has a zero byte after it. */
Bytes cli_read_file(const char *path);
/* Replaces a file only once all is written. NULL and "-" are standard output. */
void cli_write_file(const char *path, Bytes contents);

#endif
