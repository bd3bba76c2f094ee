/* `cruller compile`: from OpenCL C or SPIR-V to a program binary, or to the text of a stage. */
#include "runtime/cli/input.h"

#include <ctype.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static const char HELP[] =
    "Usage: cruller compile FILE [OPTION...]\n"
    "Compiles OpenCL C or SPIR-V. FILE may be -, for standard input.\n\n"
    "  -d, --device PART  ivb byt hsw bdw chv skl bxt kbl glk cfl icl ehl jsl, or a PCI id\n"
    "                     (default: skl)\n"
    "  --options 'TEXT'   build options, as for clBuildProgram\n"
    "  --constant ID=N    set a specialisation constant of SPIR-V\n"
    "  -o, --output OUT   where to write; by default, text goes to standard output, and\n"
    "                     bin and raw to FILE's name with .bin or .raw, in this directory\n"
    "  --kernel NAME      compile only this kernel\n"
    "  --emit=KIND        bin   what clCreateProgramWithBinary takes (default)\n"
    "                     c     the same, as a C array\n"
    "                     raw   one kernel's machine code\n"
    "                     llvm  optimised LLVM IR\n"
    "                     ir    Cruller's IR\n"
    "                     sel   the selected instructions, before register allocation\n"
    "                     asm   assembly, in iga64's syntax\n"
    "  --explain          for each source line, the rules that fired and their instructions\n"
    "  --why FILE:LINE    where the rule or rewrite at that place fired, and why not elsewhere\n"
    "  --print-after=PASS,...\n"
    "                     each kernel after these passes, or after `all`\n"
    "  --passes           list the passes\n"
    "  --stats            print a line of JSON for each kernel; no binary without -o\n\n"
    "Example: cruller compile saxpy.cl -d hsw --options '-DN=4' --emit=asm\n";

typedef enum Format { FORMAT_BINARY, FORMAT_C, FORMAT_RAW, FORMAT_LISTING } Format;

typedef struct Kind {
    const char *name;
    Format format;
    CompilerOutput output;
} Kind;

static const Kind KINDS[] = {
    {"bin", FORMAT_BINARY, COMPILER_OUTPUT_BINARY},
    {"c", FORMAT_C, COMPILER_OUTPUT_BINARY},
    {"raw", FORMAT_RAW, COMPILER_OUTPUT_BINARY},
    {"llvm", FORMAT_LISTING, COMPILER_OUTPUT_LLVM},
    {"ir", FORMAT_LISTING, COMPILER_OUTPUT_IR},
    {"sel", FORMAT_LISTING, COMPILER_OUTPUT_SELECTION},
    {"asm", FORMAT_LISTING, COMPILER_OUTPUT_ASSEMBLY},
    {0},
};
static const Kind EXPLANATION = {"explain", FORMAT_LISTING, COMPILER_OUTPUT_EXPLANATION};
static const Kind AFTER_PASSES = {"passes", FORMAT_LISTING, COMPILER_OUTPUT_PASSES};

typedef struct Request {
    CompilerJob job;
    const char *input, *output;
    const Kind *kind;
    Settings constants;
    bool wants_stats;
} Request;

static const Kind *find_kind(const char *name) {
    for (const Kind *kind = KINDS; kind->name; kind++)
        if (strcmp(name, kind->name) == 0)
            return kind;
    cli_fail_usage("compile", "unknown kind '%s'; --emit takes bin, c, raw, llvm, ir, sel or asm",
                   name);
}

static _Noreturn void list_passes(void) {
    const Compiler *compiler = input_open_compiler();
    for (unsigned i = 0; compiler->pass(i); i++)
        printf("%-14s %s\n", compiler->pass(i)->name, compiler->pass(i)->summary);
    exit(EXIT_SUCCESS);
}

static Request parse_request(int argc, char **argv) {
    static const struct option OPTIONS[] = {
        {"device", required_argument, NULL, 'd'},
        {"options", required_argument, NULL, 'O'},
        {"output", required_argument, NULL, 'o'},
        {"kernel", required_argument, NULL, 'k'},
        {"emit", required_argument, NULL, 'e'},
        {"explain", no_argument, NULL, 'x'},
        {"why", required_argument, NULL, 'w'},
        {"print-after", required_argument, NULL, 'a'},
        {"passes", no_argument, NULL, 'p'},
        {"stats", no_argument, NULL, 's'},
        {"constant", required_argument, NULL, 'c'},
        {"help", no_argument, NULL, 'h'},
        {0},
    };
    Request request = {.job = {.action = COMPILER_BUILD, .part = CLI_DEFAULT_PART}, .kind = KINDS};
    for (int code; (code = getopt_long(argc, argv, ":d:o:h", OPTIONS, NULL)) != -1;) {
        switch (code) {
        case 'd':
            request.job.part = cli_target(optarg)->name;
            break;
        case 'O':
            request.job.options = optarg;
            break;
        case 'c':
            settings_add(&request.constants, optarg);
            break;
        case 'o':
            request.output = optarg;
            break;
        case 'k':
            request.job.only_kernel = optarg;
            break;
        case 'e':
            request.kind = find_kind(optarg);
            break;
        case 'x':
            request.kind = &EXPLANATION;
            break;
        case 'w':
            request.kind = &EXPLANATION;
            request.job.why = optarg;
            break;
        case 'a':
            request.kind = &AFTER_PASSES;
            request.job.print_after = optarg;
            break;
        case 'p':
            list_passes();
        case 's':
            request.wants_stats = true;
            break;
        default:
            cli_end_at_option(code, argv, HELP);
        }
    }
    if (argc - optind != 1)
        cli_fail_usage(argv[0], "compile takes one source file");
    if (request.job.why && request.kind != &EXPLANATION)
        cli_fail_usage(argv[0],
                       "--why prints its own listing, and takes no --emit or --print-after");
    if (request.job.print_after && request.kind != &AFTER_PASSES)
        cli_fail_usage(argv[0], "--print-after goes with neither --emit nor --explain");
    request.input = argv[optind];
    request.job.output = request.kind->output;
    return request;
}

/* The input's name without its directory and extension. */
static int stem(const char *input, const char **start) {
    *start = strcmp(input, "-") == 0 ? "program" : basename(input);
    const char *dot = strrchr(*start, '.');
    return dot && dot != *start ? dot - *start : (int)strlen(*start);
}

static bool is_same_file(const char *one, const char *other) {
    struct stat first, second;
    return stat(one, &first) == 0 && stat(other, &second) == 0 && S_ISREG(first.st_mode) &&
           first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

static void write_output(const Request *request, const char *path, Bytes contents) {
    if (path && is_same_file(path, request->input))
        cli_fail("the output would replace the source, %s", path);
    cli_write_file(path, contents);
}

static void write_machine_code(const Request *request, Bytes contents) {
    const char *start;
    int length = stem(request->input, &start);
    char named[FILENAME_MAX];
    snprintf(named, sizeof named, "%.*s.%s", length, start, request->kind->name);
    if (request->output || !request->wants_stats)
        write_output(request, request->output ? request->output : named, contents);
}

static void print_identifier(const char *input, FILE *out) {
    const char *start;
    int length = stem(input, &start);
    if (!isalpha((unsigned char)start[0]))
        fputs("program_", out);
    for (int i = 0; i < length; i++)
        fputc(isalnum((unsigned char)start[i]) ? start[i] : '_', out);
    fputs("_binary", out);
}

static void write_c_array(const Request *request, Bytes binary) {
    enum { BYTES_PER_LINE = 16 };
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    if (!out)
        cli_fail("out of memory");
    fprintf(out, "/* A program binary for %s, made by cruller compile. */\nconst unsigned char ",
            request->job.part);
    print_identifier(request->input, out);
    fprintf(out, "[%zu] = {", binary.size);
    for (size_t i = 0; i < binary.size; i++)
        fprintf(out, "%s0x%02x,", i % BYTES_PER_LINE ? " " : "\n    ", binary.data[i]);
    fputs("\n};\n", out);
    if (fclose(out) != 0)
        cli_fail("out of memory");
    write_output(request, request->output, (Bytes){(const uint8_t *)text, size});
    free(text);
}

static void print_stats(const Kernel *kernel) {
    fputs("{\"name\": \"", stdout);
    for (const unsigned char *c = (const unsigned char *)kernel->name; *c; c++)
        printf(*c < ' ' || *c == '"' || *c == '\\' ? "\\u%04x" : "%c", *c);
    printf("\", \"simd\": %u, \"instructions\": %u, \"sends\": %u, \"spill_bytes\": %u}\n",
           kernel->simd_width, kernel->instruction_count, kernel->send_count, kernel->spill_size);
}

static void write_results(const Request *request, const CompilerResult *result) {
    Bytes binary = {result->binary, result->binary_size};
    Program *program;
    const char *reason;
    if (program_parse(binary, &program, &reason) != COMPILER_OK)
        cli_fail("%s", reason);
    switch (request->kind->format) {
    case FORMAT_BINARY:
        write_machine_code(request, binary);
        break;
    case FORMAT_C:
        write_c_array(request, binary);
        break;
    case FORMAT_RAW:
        if (program->kernel_count != 1)
            cli_fail("--emit=raw writes one kernel, and %s has %u; choose one with --kernel",
                     request->input, program->kernel_count);
        write_machine_code(request, program->kernels[0].code);
        break;
    case FORMAT_LISTING:
        write_output(request, request->output,
                     (Bytes){(const uint8_t *)result->text, strlen(result->text)});
        break;
    }
    if (!program->kernel_count)
        fprintf(stderr, "cruller: warning: %s has no kernel\n", request->input);
    for (uint32_t i = 0; request->wants_stats && i < program->kernel_count; i++)
        print_stats(&program->kernels[i]);
    program_free(program);
}

int cli_compile(int argc, char **argv) {
    Request request = parse_request(argc, argv);
    Bytes source = cli_read_file(request.input);
    SourceFile file = {strcmp(request.input, "-") == 0 ? NULL : request.input,
                       (const char *)source.data, source.size};
    CompilerResult result;
    CompilerStatus status = input_compile(request.job, file, &request.constants, &result);
    if (status == COMPILER_OK)
        write_results(&request, &result);
    free(result.binary);
    free(result.text);
    free(request.constants.items);
    free((void *)source.data);
    return status == COMPILER_OK ? EXIT_SUCCESS : EXIT_FAILURE;
}
