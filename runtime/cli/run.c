/* `cruller run`: one kernel, with arguments from the command line. */
#include "runtime/api/kernel.h"
#include "runtime/cli/argument.h"

#include <ctype.h>
#include <getopt.h>
#include <stdlib.h>
#include <string.h>

static const char HELP[] =
    "Usage: cruller run FILE KERNEL --global N[,N,N] [OPTION...] ARGUMENT...\n"
    "Runs one kernel on the GPU or, without one, on the simulator. FILE holds OpenCL C, SPIR-V\n"
    "or a program binary. Each buffer or image that the kernel may write is printed or saved.\n\n"
    "  --global N[,N,N]   the number of work-items\n"
    "  --local N[,N,N]    the size of a work-group (default: chosen by the driver)\n"
    "  --offset N[,N,N]   the first global id\n"
    "  -d, --device PART  simulate this part (default: $CRULLER_SIM, a GPU, or skl)\n"
    "  --options 'TEXT'   build options, as for clBuildProgram\n"
    "  --constant ID=N    set a specialisation constant of SPIR-V\n"
    "  --save NAME=FILE   save the argument NAME as a .npy file\n\n"
    "Give an ARGUMENT for each parameter. Numbers are converted to the parameter's type.\n"
    "  2.5, or 1,2,3,4    a scalar, a vector, or the contents of a buffer\n"
    "  FILE.npy           an array from NumPy; for an image, rows x pixels x channels\n"
    "  zeros:N, range:N   N zeros, or 0 to N - 1; N may be a shape such as 8x8\n"
    "  TYPE:ARGUMENT      any of those as TYPE, for a struct, a typedef or an image\n"
    "  NULL pointer       null\n"
    "  Local memory       its size in bytes\n"
    "  Sampler            some of normalized, edge, border, repeat, mirror, nearest, linear\n\n"
    "Example: cruller run saxpy.cl saxpy --global 4 2.5 1,2,3,4 zeros:4\n";

typedef struct Sizes {
    cl_uint count;
    size_t values[3];
} Sizes;

typedef struct RunRequest {
    const char *part, *options;
    Settings constants;
    Sizes global, local, offset;
    const char **words; /* the file, the kernel and its arguments */
    const char **saves;
    size_t word_count, save_count;
} RunRequest;

static Sizes parse_sizes(const char *option, const char *whole, unsigned long least) {
    Sizes sizes = {0};
    char *end;
    for (const char *text = whole;; text = end + 1) {
        unsigned long long value = strtoull(text, &end, 10);
        if (!isdigit((unsigned char)*text) || (*end && *end != ',') || sizes.count == 3 ||
            value < least || value > UINT32_MAX)
            cli_fail_usage("run", "%s takes up to three numbers from %lu to %u, not '%s'", option,
                           least, UINT32_MAX, whole);
        sizes.values[sizes.count++] = value;
        if (!*end)
            return sizes;
    }
}

static bool is_negative_number(const char *word) {
    char *end;
    strtod(word, &end);
    return *word == '-' && end != word;
}

static void take_option(RunRequest *request, int code, char **argv) {
    switch (code) {
    case 1:
        request->words[request->word_count++] = optarg;
        return;
    case 'g':
        request->global = parse_sizes("--global", optarg, 1);
        return;
    case 'l':
        request->local = parse_sizes("--local", optarg, 1);
        return;
    case 'f':
        request->offset = parse_sizes("--offset", optarg, 0);
        return;
    case 'd':
        cli_target(request->part = optarg);
        return;
    case 'O':
        request->options = optarg;
        return;
    case 'c':
        settings_add(&request->constants, optarg);
        return;
    case 's':
        request->saves[request->save_count++] = optarg;
        return;
    default:
        cli_end_at_option(code, argv, HELP);
    }
}

static void parse_request(RunRequest *request, int argc, char **argv) {
    static const struct option OPTIONS[] = {
        {"global", required_argument, NULL, 'g'},
        {"local", required_argument, NULL, 'l'},
        {"offset", required_argument, NULL, 'f'},
        {"device", required_argument, NULL, 'd'},
        {"options", required_argument, NULL, 'O'},
        {"save", required_argument, NULL, 's'},
        {"constant", required_argument, NULL, 'c'},
        {"help", no_argument, NULL, 'h'},
        {0},
    };
    for (bool has_options = true; optind < argc;) {
        if (!has_options || is_negative_number(argv[optind])) {
            request->words[request->word_count++] = argv[optind++];
            continue;
        }
        int code = getopt_long(argc, argv, "-:d:h", OPTIONS, NULL);
        has_options = code != -1;
        if (has_options)
            take_option(request, code, argv);
    }
    if (request->word_count < 2 || request->global.count == 0)
        cli_fail_usage("run", "give a file, a kernel and --global");
    if ((request->local.count && request->local.count != request->global.count) ||
        (request->offset.count && request->offset.count != request->global.count))
        cli_fail_usage("run", "--local and --offset need as many numbers as --global");
}

static Gpu *open_gpu(const char *part) {
    GpuError reason;
    if (!part)
        part = platform_simulated_part();
    Gpu *gpu = part ? NULL : gpu_open_hardware(&reason);
    if (!gpu)
        gpu = gpu_open_simulator(part ? part : CLI_DEFAULT_PART, &reason);
    if (!gpu)
        cli_fail("%s", reason.text);
    return gpu;
}

static cl_kernel load_kernel(Session *session, const RunRequest *request) {
    const char *path = request->words[0], *name = request->words[1];
    Bytes file = cli_read_file(path);
    cl_program program =
        session_build(session, (SourceFile){path, (const char *)file.data, file.size},
                      request->options, &request->constants);
    free((void *)file.data);
    cl_int status;
    cl_kernel kernel = clCreateKernel(program, name, &status);
    if (status == CL_INVALID_KERNEL_NAME) {
        char names[1024] = "many";
        clGetProgramInfo(program, CL_PROGRAM_KERNEL_NAMES, sizeof names, names, NULL);
        cli_fail("%s has no kernel '%s'; it has %s", path, name, *names ? names : "none");
    }
    session_check(session, status, "creating the kernel");
    clReleaseProgram(program);
    return kernel;
}

static _Noreturn void fail_argument_count(const Kernel *kernel, size_t given) {
    fprintf(stderr, "cruller: %s(", kernel->name);
    for (uint32_t i = 0; i < kernel->argument_count; i++)
        fprintf(stderr, "%s%s %s", i ? ", " : "", kernel->arguments[i].type_name,
                kernel->arguments[i].name);
    fprintf(stderr, ") takes %u arguments, not %zu\n", kernel->argument_count, given);
    exit(CLI_EXIT_USAGE);
}

static void note_save(const Kernel *kernel, RunArgument *arguments, const char *save) {
    size_t length = strcspn(save, "=");
    for (uint32_t i = 0; save[length] && i < kernel->argument_count; i++) {
        const char *name = kernel->arguments[i].name;
        if (strlen(name) == length && strncmp(name, save, length) == 0) {
            arguments[i].saved_as = save + length + 1;
            return;
        }
    }
    cli_fail_usage("run", "--save takes NAME=FILE with a parameter of %s, not '%s'", kernel->name,
                   save);
}

static void launch(const Session *session, cl_kernel kernel, const RunRequest *request) {
    cl_int status = clEnqueueNDRangeKernel(
        session->queue, kernel, request->global.count, request->offset.values,
        request->global.values, request->local.count ? request->local.values : NULL, 0, NULL, NULL);
    if (status == CL_INVALID_WORK_GROUP_SIZE)
        cli_fail("the work-group must divide --global, hold at most %u work-items, and have the "
                 "size that the kernel requires, if it requires one",
                 kernel->group_limit);
    if (status == CL_INVALID_GLOBAL_OFFSET)
        cli_fail("--offset and --global together exceed 32 bits");
    session_check(session, status == CL_SUCCESS ? clFinish(session->queue) : status, "the launch");
}

static void run_kernel(const Session *session, cl_kernel kernel, const RunRequest *request) {
    const Kernel *description = kernel->description;
    uint32_t count = description->argument_count;
    if (request->word_count - 2 != count)
        fail_argument_count(description, request->word_count - 2);
    RunArgument *arguments = calloc((size_t)count + 1, sizeof *arguments);
    if (!arguments)
        cli_fail("out of memory");
    for (size_t i = 0; i < request->save_count; i++)
        note_save(description, arguments, request->saves[i]);
    for (uint32_t i = 0; i < count; i++) {
        arguments[i].parameter = &description->arguments[i];
        argument_set(&arguments[i], session, kernel, i, request->words[2 + i]);
    }
    fprintf(stderr, "Running %s with ", description->name);
    session_describe(session, stderr);
    launch(session, kernel, request);
    for (uint32_t i = 0; i < count; i++) {
        argument_report(&arguments[i], session);
        argument_free(&arguments[i]);
    }
    free(arguments);
}

int cli_run(int argc, char **argv) {
    const char **words = calloc(2 * (size_t)argc, sizeof *words);
    if (!words)
        cli_fail("out of memory");
    RunRequest request = {.words = words, .saves = words + argc};
    parse_request(&request, argc, argv);

    Session session;
    session_open(&session, open_gpu(request.part));
    cl_kernel kernel = load_kernel(&session, &request);
    run_kernel(&session, kernel, &request);
    clReleaseKernel(kernel);
    session_close(&session);
    free(words);
    free(request.constants.items);
    return EXIT_SUCCESS;
}
