/* `cruller selftest`: runs small kernels on the device and on the simulator, and works out which
 * instructions or messages are to blame where they differ. */
#include "generated/isa.h"
#include "runtime/api/program.h"
#include "runtime/cli/trial.h"
#include "runtime/sim/eu/timing.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>
#include <sys/utsname.h>

__asm__(".pushsection .rodata\n"
        "selftest_source: .incbin \"runtime/cli/selftest.cl\"\n"
        ".byte 0\n"
        ".popsection");
__attribute__((visibility("hidden"))) extern const char selftest_source[];

static const char HELP[] =
    "Usage: cruller selftest [OPTION...]\n"
    "Runs kernels for every instruction and message on the GPU and on the simulator, easiest\n"
    "first, and prints a report for a bug tracker. The exit status is 0 if all agree.\n\n"
    "  -d, --device PART  test a simulated part in place of the GPU (default: $CRULLER_SIM)\n"
    "  -v, --verbose      also list the instructions and messages of each kernel\n";

enum { NAME_LIMIT = 256 };

/* An instruction or message, and how the kernels that contain it have fared. */
typedef struct Suspect {
    const char *name;
    const Kernel *last_kernel;
    unsigned agreeing, differing;
} Suspect;

typedef struct Selftest {
    Session device, simulator;
    cl_program on_device, on_simulator;
    bool is_verbose;
    Suspect suspects[NAME_LIMIT];
    unsigned suspect_count, differing;
} Selftest;

static void note(Selftest *test, const Kernel *kernel, const char *name, bool agrees) {
    Suspect *suspect = test->suspects, *end = suspect + test->suspect_count;
    while (suspect < end && strcmp(suspect->name, name) != 0)
        suspect++;
    if (suspect == test->suspects + NAME_LIMIT || suspect->last_kernel == kernel)
        return;
    test->suspect_count += suspect == end;
    *suspect = (Suspect){name, kernel, suspect->agreeing + agrees, suspect->differing + !agrees};
    if (test->is_verbose)
        printf(" %s", name);
}

static void note_code(Selftest *test, const Kernel *kernel, bool agrees) {
    const GenTarget *target = test->device.device->target;
    GenInst inst;
    for (size_t at = 0; at < kernel->code.size; at += gen_inst_bytes(&inst)) {
        const char *fault =
            gen_decode(target, kernel->code.data + at, kernel->code.size - at, &inst);
        if (fault)
            cli_fail("the code of %s does not decode: %s", kernel->name, fault);
        const uint32_t descriptor[] = {inst.message.descriptor, inst.message.sfid};
        GenMessageKind message = gen_message_kind_identify(target, descriptor);
        note(test, kernel, sim_instruction_kind_name(sim_instruction_kind(&inst)), agrees);
        if (message != GEN_MESSAGE_KIND_UNKNOWN)
            note(test, kernel, gen_message_kind_name(message), agrees);
    }
}

static void check_kernel(Selftest *test, const Kernel *kernel) {
    /* The name goes out first, in case the machine does not survive the kernel. */
    printf("%-22s", kernel->name);
    fflush(stdout);
    Trial on_device, on_simulator;
    trial_run(&test->device, test->on_device, kernel->name, &on_device);
    trial_run(&test->simulator, test->on_simulator, kernel->name, &on_simulator);
    GpuError difference;
    bool agrees = trial_compare(&on_device, &on_simulator, &difference);
    test->differing += !agrees;
    printf("%s%s%s", agrees ? "ok" : "DIFFERS: ", agrees ? "" : difference.text,
           test->is_verbose ? "\n   " : "");
    note_code(test, kernel, agrees);
    putchar('\n');
}

/* The best suspect is in the kernels that differ and in no others. */
static unsigned count_alibis(const Selftest *test, const Suspect *suspect) {
    return suspect->agreeing + (test->differing - suspect->differing);
}

static void print_suspects(const Selftest *test) {
    unsigned fewest = UINT32_MAX;
    for (unsigned i = 0; i < test->suspect_count; i++)
        if (test->suspects[i].differing > 0 && count_alibis(test, &test->suspects[i]) < fewest)
            fewest = count_alibis(test, &test->suspects[i]);
    for (unsigned i = 0; i < test->suspect_count; i++) {
        const Suspect *suspect = &test->suspects[i];
        bool is_never_right = suspect->agreeing == 0;
        if (suspect->differing > 0 && (is_never_right || count_alibis(test, suspect) == fewest))
            printf("Suspect: %s, in %u kernels that differ and %u that agree\n", suspect->name,
                   suspect->differing, suspect->agreeing);
    }
}

static void open_devices(Selftest *test, const char *part) {
    GpuError reason;
    Gpu *gpu = part ? gpu_open_simulator(part, &reason) : gpu_open_hardware(&reason);
    if (!gpu)
        cli_fail("no GPU to test: %s", reason.text);
    session_open(&test->device, gpu);
    gpu = gpu_open_twin(gpu, &reason);
    if (!gpu)
        cli_fail("%s", reason.text);
    session_open(&test->simulator, gpu);
}

static void print_heading(const Selftest *test) {
    struct utsname system;
    uname(&system);
    printf("Cruller %s (build %s)\nKernel: %s %s\nDevice: ", CRULLER_VERSION, compiler_build_id,
           system.sysname, system.release);
    session_describe(&test->device, stdout);
    putchar('\n');
}

static void run_all(Selftest *test) {
    SourceFile source = {"selftest.cl", selftest_source, strlen(selftest_source)};
    test->on_device = session_build(&test->device, source, "-cl-std=CL3.0", &(Settings){0});
    const Binary *binary = &test->on_device->binary;
    SourceFile same_code = {source.name, (const char *)binary->bytes, binary->size};
    test->on_simulator = session_build(&test->simulator, same_code, NULL, &(Settings){0});

    uint32_t count = binary->contents->kernel_count;
    for (uint32_t i = 0; i < count; i++)
        check_kernel(test, &binary->contents->kernels[i]);
    printf("\n%u of %u kernels agree with the simulator.\n", count - test->differing, count);
    print_suspects(test);
    clReleaseProgram(test->on_device);
    clReleaseProgram(test->on_simulator);
}

int cli_selftest(int argc, char **argv) {
    static const struct option OPTIONS[] = {{"device", required_argument, NULL, 'd'},
                                            {"verbose", no_argument, NULL, 'v'},
                                            {"help", no_argument, NULL, 'h'},
                                            {0}};
    Selftest test = {0};
    const char *part = platform_simulated_part();
    for (int code; (code = getopt_long(argc, argv, ":d:vh", OPTIONS, NULL)) != -1;) {
        if (code == 'd')
            cli_target(part = optarg);
        else if (code == 'v')
            test.is_verbose = true;
        else
            cli_end_at_option(code, argv, HELP);
    }
    if (optind < argc)
        cli_fail_usage("selftest", "unexpected argument '%s'", argv[optind]);

    open_devices(&test, part);
    print_heading(&test);
    run_all(&test);
    session_close(&test.device);
    session_close(&test.simulator);
    return test.differing > 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}
