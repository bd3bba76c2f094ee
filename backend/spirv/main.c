/* cruller-spirv: validates a module and has Khronos's translator read it, in a child with limits on
 * its time and memory. This process only tells how that ended. See protocol.h. */
#include "backend/spirv/protocol.h"
#include "backend/spirv/steps.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

/* A sound module needs about a second and 100 MiB for each of its own. */
enum { BASE_SECONDS = 10, SECONDS_PER_MEBIBYTE = 10, MEMORY_MEBIBYTES = 4096 };
/* The status with which the child says that its message is complete. */
enum { EXPLAINED = 100 };

typedef struct Request {
    Arena arena;
    const char *features; /* NULL to list the constants */
    size_t constant_count, input_size;
} Request;

static void become_translator(Arena *arena, WordList module) {
    int file = memfd_create("module", 0);
    ssize_t size = (ssize_t)(module.count * sizeof *module.items);
    if (file < 0 || pwrite(file, module.items, size, 0) != size || dup2(file, STDIN_FILENO) < 0)
        arena_fail(arena, "cannot pass the SPIR-V module on: %s", strerror(errno));
    execle(LLVM_SPIRV, LLVM_SPIRV, "-r", "--spirv-target-env=CL2.0",
           "--spirv-gen-kernel-arg-name-md",
           "--preserve-ocl-kernel-arg-type-metadata-through-string", "/proc/self/fd/0", "-o", "-",
           NULL, (char *[]){"LLVM_DISABLE_SYMBOLIZATION=1", NULL});
    arena_fail(arena, "cannot run the SPIR-V translator, %s: %s", LLVM_SPIRV, strerror(errno));
}

static void serve(void *context) {
    Request *request = context;
    Arena *arena = &request->arena;
    SpirvConstant *constants =
        mmap(NULL, request->input_size, PROT_READ | PROT_WRITE, MAP_PRIVATE, STDIN_FILENO, 0);
    size_t skipped = request->constant_count * sizeof *constants;
    if (constants == MAP_FAILED || skipped > request->input_size)
        arena_fail(arena, "cannot read the SPIR-V module");
    Module module = module_parse(arena, (uint32_t *)(constants + request->constant_count),
                                 (request->input_size - skipped) / sizeof(uint32_t));
    WordList judged = tolerate_translator(&module);
    module_validate(arena, judged.items, judged.count);
    if (!request->features) {
        constants_list(&module, stdout);
        return;
    }
    features_check(&module, request->features);
    constants_specialize(&module, constants, request->constant_count);
    become_translator(arena, lower_module(&module));
}

/* A lower limit of the host's stays. */
static void limit(int resource, rlim_t most) {
    struct rlimit now;
    if (getrlimit(resource, &now) == 0 && now.rlim_cur > most)
        setrlimit(resource, &(struct rlimit){most, most});
}

static int run_child(Request *request, rlim_t seconds) {
    limit(RLIMIT_CPU, seconds);
#if !defined __SANITIZE_ADDRESS__ && !defined __SANITIZE_THREAD__ /* which map terabytes */
    limit(RLIMIT_AS, (rlim_t)MEMORY_MEBIBYTES << 20);
#endif
    limit(RLIMIT_CORE, 0);
    if (arena_run(&request->arena, serve, request))
        return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
    fputs(request->arena.message, stderr);
    return EXPLAINED;
}

/* Puts a sentence in front of what the child said, and drops LLVM's plea for a bug report. */
static void explain(int status, rlim_t seconds) {
    char said[ARENA_MESSAGE_SIZE] = {0};
    if (pread(STDERR_FILENO, said, sizeof said - 1, 0) < 0 || ftruncate(STDERR_FILENO, 0) != 0)
        return;
    lseek(STDERR_FILENO, 0, SEEK_SET);
    char *plea = strstr(said, "PLEASE submit");
    if (plea)
        *plea = '\0';
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL)
        fprintf(stderr, "reading the SPIR-V module was stopped; its limit is %u seconds",
                (unsigned)seconds);
    else
        fprintf(stderr, "the SPIR-V module is damaged, or uses what Khronos's translator lacks: %s",
                *said || !WIFSIGNALED(status) ? said : strsignal(WTERMSIG(status)));
}

int main(int argc, char **argv) {
    bool translates = argc == 4 && strcmp(argv[1], "translate") == 0;
    struct stat input;
    if ((!translates && (argc != 2 || strcmp(argv[1], "constants") != 0)) ||
        fstat(STDIN_FILENO, &input) != 0) {
        fputs(SPIRV_PROGRAM " is run by Cruller's compiler; try `cruller compile`\n", stderr);
        return EXIT_FAILURE;
    }
    Request request = {.features = translates ? argv[2] : NULL,
                       .constant_count = translates ? strtoul(argv[3], NULL, 10) : 0,
                       .input_size = input.st_size};
    rlim_t seconds = BASE_SECONDS + (input.st_size * SECONDS_PER_MEBIBYTE >> 20);
    pid_t child = fork();
    if (child == 0)
        _exit(run_child(&request, seconds));
    int status;
    if (child < 0 || waitpid(child, &status, 0) < 0) {
        fprintf(stderr, "cannot start a process to read SPIR-V: %s", strerror(errno));
        return EXIT_FAILURE;
    }
    if (status == 0)
        return fputs(SPIRV_FINISHED, stdout) == EOF;
    if (!WIFEXITED(status) || WEXITSTATUS(status) != EXPLAINED)
        explain(status, seconds);
    return EXIT_FAILURE;
}
