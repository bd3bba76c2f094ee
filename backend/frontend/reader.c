/* Runs cruller-spirv. It talks through files in memory: a pipe could raise SIGPIPE in the host, or
 * be held open by a child that another of its threads has forked. */
#include "backend/frontend/reader.h"

#include "backend/frontend/limits.h"
#include "backend/spirv/protocol.h"
#include "backend/support/array.h"
#include "backend/support/text.h"

#include <ctype.h>
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { STREAM_COUNT = 3 };

typedef struct Run {
    Arena *arena;
    const CompilerJob *job;
    const char **arguments;
    int streams[STREAM_COUNT]; /* by the number that each has in the child; 0 until it is open */
    Bytes output;
} Run;

static const char *program_path(Arena *arena) {
    Dl_info library;
    const char *path = dladdr(compiler_build_id, &library) ? library.dli_fname : "";
    Text text = {.arena = arena};
    text_printf(&text, "%.*s" SPIRV_PROGRAM, (int)(basename(path) - path), path);
    return text_string(&text);
}

static _Noreturn void fail(const Run *run, int error) {
    char buffer[ARENA_MESSAGE_SIZE];
    arena_fail(run->arena, "cannot run %s to read SPIR-V: %s", run->arguments[0],
               strerror_r(error, buffer, sizeof buffer));
}

/* It must not take the place of a standard stream that the host has closed. */
static int open_stream(const Run *run) {
    int lowest = memfd_create(SPIRV_PROGRAM, MFD_CLOEXEC);
    if (lowest < 0)
        fail(run, errno);
    int stream = fcntl(lowest, F_DUPFD_CLOEXEC, STREAM_COUNT), error = errno;
    close(lowest);
    if (stream < 0)
        fail(run, error);
    return stream;
}

static void write_input(const Run *run, const void *data, size_t size) {
    for (const char *next = data; size;) {
        ssize_t written = write(run->streams[STDIN_FILENO], next, size);
        if (written < 0)
            fail(run, errno);
        next += written;
        size -= written;
    }
}

/* With a zero byte after it. */
static Bytes read_stream(const Run *run, int number) {
    struct stat status;
    if (fstat(run->streams[number], &status) != 0)
        fail(run, errno);
    uint8_t *data = arena_allocate(run->arena, status.st_size + 1, 1);
    ssize_t size = pread(run->streams[number], data, status.st_size, 0);
    if (size < 0)
        fail(run, errno);
    return (Bytes){data, size};
}

/* The child gets nothing of the host's: no file, variable or disposition of a signal, and not the
 * signals of its terminal. Returns an error number. */
static int spawn(const Run *run, pid_t *child) {
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    sigset_t all, none;
    sigfillset(&all);
    sigemptyset(&none);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK |
                                              POSIX_SPAWN_SETPGROUP);
    int error = posix_spawn_file_actions_init(&actions);
    for (int i = 0; i < STREAM_COUNT && !error; i++)
        error = posix_spawn_file_actions_adddup2(&actions, run->streams[i], i);
    if (!error)
        error = posix_spawn_file_actions_addclosefrom_np(&actions, STREAM_COUNT);
    if (!error)
        error = posix_spawn(child, run->arguments[0], &actions, &attributes,
                            (char **)run->arguments, (char *[]){NULL});
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    return error;
}

/* A message may quote the module's own bytes, and a log is text. */
static _Noreturn void fail_with_message(const Run *run) {
    Bytes said = read_stream(run, STDERR_FILENO);
    char *text = (char *)said.data;
    while (said.size && isspace(said.data[said.size - 1]))
        text[--said.size] = '\0';
    for (size_t i = 0; i < said.size; i++)
        if (said.data[i] > '~' || (said.data[i] < ' ' && text[i] != '\n'))
            text[i] = '?';
    arena_fail(run->arena, "%s", said.size ? text : "the process that reads SPIR-V was ended");
}

static void converse(void *context) {
    Run *run = context;
    const CompilerJob *job = run->job;
    for (int i = 0; i < STREAM_COUNT; i++)
        run->streams[i] = open_stream(run);
    write_input(run, job->constants, job->constant_count * sizeof *job->constants);
    write_input(run, job->spirv.data, job->spirv.size);
    pid_t child;
    int error = spawn(run, &child);
    if (error)
        fail(run, error);
    /* If the host ignores SIGCHLD or reaps the child, this fails, but only once that has ended. */
    while (waitpid(child, NULL, 0) < 0 && errno == EINTR)
        continue;
    Bytes output = read_stream(run, STDOUT_FILENO);
    size_t mark = strlen(SPIRV_FINISHED);
    if (output.size < mark || memcmp(output.data + output.size - mark, SPIRV_FINISHED, mark) != 0)
        fail_with_message(run);
    run->output = (Bytes){output.data, output.size - mark};
}

static Bytes run_program(Arena *arena, const CompilerJob *job, const char **arguments) {
    const char *complaint = spirv_check_header(job->spirv);
    if (complaint)
        arena_fail(arena, "%s", complaint);
    if (job->spirv.size > LIMIT_SOURCE_BYTES)
        arena_fail(arena, "the SPIR-V module is larger than the limit of %d MiB",
                   LIMIT_SOURCE_BYTES >> 20);
    Run run = {arena, job, arguments};
    bool succeeded = arena_run(arena, converse, &run);
    for (int i = 0; i < STREAM_COUNT && run.streams[i]; i++)
        close(run.streams[i]);
    if (!succeeded)
        arena_fail(arena, "%s", arena_string(arena, arena->message, strlen(arena->message)));
    return run.output;
}

Bytes reader_translate(Arena *arena, const CompilerJob *job, const char *features) {
    Text count = {.arena = arena};
    text_printf(&count, "%zu", job->constant_count);
    return run_program(
        arena, job,
        (const char *[]){program_path(arena), "translate", features, text_string(&count), NULL});
}

Bytes reader_list_constants(Arena *arena, const CompilerJob *job) {
    return run_program(arena, job, (const char *[]){program_path(arena), "constants", NULL});
}
