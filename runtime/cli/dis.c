/* `cruller dis`: lists the machine code of a program binary, or of a file of raw instructions. */
#include "generated/isa.h"
#include "runtime/cli/cli.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char HELP[] =
    "Usage: cruller dis FILE [--kernel NAME]\n"
    "       cruller dis FILE --raw [-d PART]\n"
    "Disassembles a program binary, in iga64's syntax. FILE may be -, for standard input.\n\n"
    "  --kernel NAME      list only this kernel\n"
    "  --raw              FILE holds nothing but machine code\n"
    "  -d, --device PART  the part that raw code is for, by name or PCI id (default: skl)\n";

typedef struct Request {
    const char *input, *part, *only_kernel;
    bool is_raw;
} Request;

static Request parse_request(int argc, char **argv) {
    static const struct option OPTIONS[] = {
        {"device", required_argument, NULL, 'd'},
        {"kernel", required_argument, NULL, 'k'},
        {"raw", no_argument, NULL, 'r'},
        {"help", no_argument, NULL, 'h'},
        {0},
    };
    Request request = {0};
    for (int code; (code = getopt_long(argc, argv, ":d:h", OPTIONS, NULL)) != -1;) {
        switch (code) {
        case 'd':
            request.part = optarg;
            break;
        case 'k':
            request.only_kernel = optarg;
            break;
        case 'r':
            request.is_raw = true;
            break;
        default:
            cli_end_at_option(code, argv, HELP);
        }
    }
    if (argc - optind != 1)
        cli_fail_usage(argv[0], "dis takes one file");
    request.input = argv[optind];
    return request;
}

static void list_code(const Request *request, const GenTarget *target, Bytes code) {
    const char *fault = gen_print_program(target, code.data, code.size, stdout);
    if (fault) {
        fflush(stdout);
        cli_fail("%s: what follows is not an instruction of %s: %s", request->input, target->title,
                 fault);
    }
}

static const GenTarget *target_of(const Request *request, const Program *program) {
    const GenTarget *asked = request->part ? cli_target(request->part) : NULL;
    for (const GenTarget *target = gen_targets; target < gen_targets + GEN_TARGET_COUNT; target++)
        if (strcmp(target->code_tag, program->code_tag) == 0 && (!asked || target == asked))
            return target;
    cli_fail("%s is for another part: its tag is %s", request->input, program->code_tag);
}

static void list_program(const Request *request, Bytes binary) {
    Program *program;
    const char *reason;
    if (program_parse(binary, &program, &reason) != COMPILER_OK)
        cli_fail("%s: %s (for bare machine code, use --raw)", request->input, reason);
    if (program->kind != PROGRAM_EXECUTABLE)
        cli_fail("%s is not linked yet, so it has no machine code", request->input);
    if (program->needs_rebuild)
        cli_fail("%s was made by another build of Cruller; compile its source again",
                 request->input);
    const GenTarget *target = target_of(request, program);
    unsigned listed = 0;
    for (uint32_t i = 0; i < program->kernel_count; i++) {
        const Kernel *kernel = &program->kernels[i];
        if (request->only_kernel && strcmp(kernel->name, request->only_kernel) != 0)
            continue;
        printf("%s// kernel %s: %s (%s), SIMD%u\n", listed++ ? "\n" : "", kernel->name,
               target->title, target->generation, kernel->simd_width);
        list_code(request, target, kernel->code);
    }
    if (request->only_kernel && !listed)
        cli_fail("%s has no kernel called '%s'", request->input, request->only_kernel);
    program_free(program);
}

int cli_dis(int argc, char **argv) {
    Request request = parse_request(argc, argv);
    Bytes contents = cli_read_file(request.input);
    if (request.is_raw)
        list_code(&request, cli_target(request.part ? request.part : CLI_DEFAULT_PART), contents);
    else
        list_program(&request, contents);
    free((void *)contents.data);
    return EXIT_SUCCESS;
}
