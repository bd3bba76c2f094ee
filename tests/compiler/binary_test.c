/* Program binaries: what they keep, what they refuse, linking them, and fuzzing their parser and
 * that of the options. */
#include "backend/binary.h"
#include "backend/options.h"
#include "tests/support/tap.h"

#include <CL/cl.h>
#include <dlfcn.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FUZZ_ROUNDS = 50000 };

static const char SOURCE[] =
    "constant int seven = 7; constant int *constant table[] = {&seven, 0};\n"
    "typedef struct { char c; long l; } Pair;\n"
    "__attribute__((reqd_work_group_size(8, 2, 1), vec_type_hint(uint4)))\n"
    "kernel void k(global const int *restrict in, local float4 *scratch, Pair pair, sampler_t s,\n"
    "              read_only image3d_t from, write_only image2d_t to) {\n"
    "    const sampler_t linear = CLK_FILTER_LINEAR | CLK_ADDRESS_CLAMP;\n"
    "    write_imagef(to, (int2)(pair.l, *table[in[get_local_id(0)]]),\n"
    "                 read_imagef(from, linear, *scratch) + read_imagef(from, s, *scratch));\n"
    "}\n";

static const Compiler *compiler;
static Arena arena;

static uint32_t next_random(void) {
    static uint64_t state = 1;
    state = state * UINT64_C(6364136223846793005) + 1;
    return state >> 33;
}

typedef struct Outcome {
    CompilerStatus status;
    Bytes binary;
    const char *log;
} Outcome;

static Outcome run(CompilerJob job) {
    CompilerResult result;
    job.part = job.part ? job.part : "skl";
    Outcome outcome = {.status = compiler->run(&job, &result)};
    outcome.log = arena_string(&arena, result.log, strlen(result.log));
    if (result.binary)
        outcome.binary =
            (Bytes){arena_copy(&arena, result.binary, result.binary_size), result.binary_size};
    free(result.binary);
    free(result.text);
    free(result.log);
    return outcome;
}

static SourceFile file(const char *name, const char *text) {
    return (SourceFile){name, text, strlen(text)};
}

static Program read_program(Bytes binary) {
    Program program;
    binary_read(&arena, binary, &program);
    return program;
}

static void test_description(Bytes binary) {
    Kernel kernel = read_program(binary).kernels[0];
    const KernelArgument *arguments = kernel.arguments;
    tap_ok(strcmp(kernel.attributes, "reqd_work_group_size(8,2,1) vec_type_hint(uint4)") == 0,
           "attributes");
    tap_equal(kernel.required_group_size[1], 2, "the required group size");
    tap_equal(arguments[0].type_qualifier, CL_KERNEL_ARG_TYPE_CONST | CL_KERNEL_ARG_TYPE_RESTRICT,
              "type qualifiers");
    tap_ok(arguments[1].kind == ARGUMENT_LOCAL && arguments[1].alignment == 16 &&
               strcmp(arguments[1].type_name, "float4*") == 0,
           "a local argument");
    tap_equal(arguments[2].size, 16, "a struct's size");
    tap_ok(arguments[4].image_type == CL_MEM_OBJECT_IMAGE3D &&
               arguments[4].slot != arguments[5].slot,
           "images");
    tap_ok(kernel.sampler_count == 1 && kernel.samplers[0].slot != arguments[3].slot &&
               kernel.samplers[0].bits == (SAMPLER_FILTER_LINEAR | SAMPLER_ADDRESS_CLAMP),
           "a sampler of the source");
    tap_equal(kernel.relocation_count, 1, "an address in constant data");
}

static bool parses(const uint8_t *data, size_t size) {
    Program *program;
    CompilerStatus status = program_parse((Bytes){data, size}, &program, NULL);
    program_free(program);
    return status != COMPILER_INVALID_BINARY;
}

static void test_damage(Bytes binary) {
    uint8_t *copy = (uint8_t *)arena_string(&arena, (const char *)binary.data, binary.size);
    unsigned truncated = 0, flipped = 0;
    tap_ok(parses(copy, binary.size), "a whole binary parses");
    for (size_t i = 0; i < binary.size; i++) {
        truncated += parses(copy, i);
        copy[i] ^= 1 << i % 8;
        flipped += parses(copy, binary.size);
        copy[i] = binary.data[i];
    }
    tap_equal(truncated, 0, "no truncation parses");
    tap_equal(flipped, 0, "no flipped bit parses");
    tap_ok(!parses(copy, binary.size + 1), "nor does one more byte");
}

/* Behind a right checksum, so that the damage reaches the parser. */
static void fuzz_binaries(Bytes binary) {
    Program program = read_program(binary);
    program.bitcode.size = 0;
    Bytes seed = binary_write(&arena, &program);
    uint8_t *copy = arena_allocate(&arena, seed.size, 1);
    unsigned refused = 0, unsound = 0;
    for (int round = 0; round < FUZZ_ROUNDS; round++) {
        memcpy(copy, seed.data, seed.size);
        for (uint32_t changes = 1 + next_random() % 3; changes; changes--)
            copy[next_random() % seed.size] = next_random() % 2 ? next_random() : UINT8_MAX;
        size_t size = seed.size - (round % 8 ? 0 : next_random() % (seed.size / 2));
        binary_seal(copy, size);
        Program *parsed;
        refused += program_parse((Bytes){copy, size}, &parsed, NULL) == COMPILER_INVALID_BINARY;
        for (uint32_t i = 0; parsed && parsed->kernel_count && i < parsed->kernels->payload_count;
             i++)
            unsound += parsed->kernels->payload[i].offset >=
                       parsed->kernels->cross_thread_size + parsed->kernels->per_thread_size;
        program_free(parsed);
    }
    tap_ok(refused > 0 && refused < FUZZ_ROUNDS && !unsound,
           "of %d fuzzed binaries %u are refused, and the rest are sound", FUZZ_ROUNDS, refused);
}

typedef struct OptionTrial {
    Arena arena;
    char text[256];
    unsigned strays; /* words that would reach Clang as something other than an option's value */
} OptionTrial;

static void parse_options(void *context) {
    OptionTrial *trial = context;
    Words words = options_parse(&trial->arena, trial->text, COMPILER_BUILD).clang_arguments;
    for (unsigned i = 0; i < words.count; i++) {
        if (strcmp(words.items[i], "-D") == 0 || strcmp(words.items[i], "-I") == 0)
            i++;
        else
            trial->strays += strcmp(words.items[i], "-w") != 0;
    }
}

static void fuzz_options(void) {
    static const char *const PIECES[] = {" ",  " ",  " ",  "\t", "\"", "'",     "\\",   "-D",
                                         "-I", "-w", "-w", "-",  "=",  "-load", "\xff", "a"};
    OptionTrial trial = {0};
    unsigned accepted = 0;
    for (int round = 0; round < FUZZ_ROUNDS; round++) {
        char *end = trial.text;
        *end = 0;
        for (uint32_t count = next_random() % 12; count; count--)
            end = stpcpy(end, PIECES[next_random() % COUNT_OF(PIECES)]);
        accepted += arena_run(&trial.arena, parse_options, &trial);
        arena_release(&trial.arena);
    }
    tap_ok(accepted > 0 && accepted < FUZZ_ROUNDS && !trial.strays,
           "of %d fuzzed option strings %u are accepted, and pass nothing stray", FUZZ_ROUNDS,
           accepted);
}

static Outcome link_pair(Bytes first, Bytes second, const char *options) {
    return run((CompilerJob){.action = COMPILER_LINK,
                             .options = options,
                             .binaries = (Bytes[]){first, second},
                             .binary_count = second.size ? 2 : 1});
}

static void test_linking(void) {
    SourceFile header = file("sub/twice.h", "int twice(int); inline int one() { return 1; }");
    CompilerJob job = {.action = COMPILER_COMPILE, .headers = &header, .header_count = 1};
    job.source = file(NULL, "#include \"sub/twice.h\"\n"
                            "kernel void k(global int *p) { *p = twice(*p) + one(); }");
    Bytes caller = run(job).binary;
    job.source = file(NULL, "#include <sub/twice.h>\nint twice(int x) { return 2 * x * one(); }");
    Bytes callee = run(job).binary;
    tap_equal(read_program(caller).kind, PROGRAM_OBJECT, "compiling makes an object");
    Bytes library = link_pair(callee, (Bytes){0}, "-create-library").binary;
    tap_equal(read_program(library).kind, PROGRAM_LIBRARY, "-create-library makes a library");
    tap_equal(read_program(link_pair(caller, library, "").binary).kernel_count, 1, "they link");
    tap_contains(link_pair(caller, (Bytes){0}, "").log, "undefined function 'twice'",
                 "one missing");
    tap_contains(link_pair(callee, library, "").log, "multiply defined", "one defined twice");
    job.options = "-m32";
    tap_contains(link_pair(caller, run(job).binary, "").log, "compile each with -m32",
                 "two widths of pointers do not link");
    tap_equal(link_pair(caller, callee, "-DA").status, COMPILER_INVALID_OPTIONS,
              "-D does not link");
    tap_equal(link_pair(caller, callee, "-enable-link-options").status, COMPILER_INVALID_OPTIONS,
              "-enable-link-options needs a library");
}

static Outcome rebuild(Bytes binary, const char *part) {
    return run((CompilerJob){
        .action = COMPILER_REBUILD, .part = part, .binaries = &binary, .binary_count = 1});
}

static void test_stored_binary(const char *path) {
    static uint8_t data[1 << 16];
    FILE *in = fopen(path, "rb");
    if (!in)
        arena_fail(&arena, "cannot open %s", path);
    Bytes stored = {data, fread(data, 1, sizeof data, in)};
    fclose(in);
    tap_ok(read_program(stored).needs_rebuild, "%s asks to be rebuilt", path);
    test_description(rebuild(stored, "skl").binary);
    tap_equal(rebuild(stored, "bxt").status, COMPILER_INVALID_BINARY, "another tag refuses it");
}

static void run_tests(void *unused) {
    (void)unused;
    Bytes binary = run((CompilerJob){.source = file(NULL, SOURCE)}).binary;
    test_description(binary);
    test_damage(binary);
    fuzz_binaries(binary);
    fuzz_options();
    test_linking();
    test_stored_binary("tests/compiler/format1.bin");
    test_stored_binary("tests/compiler/format2.bin");
}

int main(void) {
    char path[PATH_MAX];
    const char *build = getenv("BUILD");
    snprintf(path, sizeof path, "%s/" COMPILER_LIBRARY, build ? build : "build");
    void *library = dlopen(path, RTLD_NOW);
    compiler = library ? dlsym(library, COMPILER_SYMBOL) : NULL;
    if (!compiler)
        tap_ok(false, "%s", dlerror());
    else if (!arena_run(&arena, run_tests, NULL))
        tap_ok(false, "%s", arena.message);
    arena_release(&arena);
    return tap_done();
}
