/* run-kernel PART DATA [NAME=VALUE | KERNEL]...: dispatches each kernel in turn on the execution
 * units alone, with the settings before it. The file DATA is GPU memory, and is changed in place.
 * From r1 on, a thread finds the index of each of its work-items in the group. */
#include "generated/targets.h"
#include "runtime/sim/dispatch.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { DATA, CONSTANTS, SCRATCH, CODE, SPAN_COUNT };
enum { SURFACE_BYTES = 64, MAX_THREADS = 64, MAX_ITEMS = 2048, CODE_BYTES = 1 << 20 };

struct SimState {
    SimSpan spans[SPAN_COUNT];
};

static uint8_t constants[64], scratch[MAX_THREADS * 1024], code[CODE_BYTES];
static SimState memory = {{
    [DATA] = {0x10000},
    [CONSTANTS] = {0x8000, sizeof constants, constants, true},
    [SCRATCH] = {0x8000000, sizeof scratch, scratch},
    [CODE] = {0x9000000, 0, code},
}};
static const GenDevice *device;
static unsigned simd = 16, threads = 1, groups = 1, right_mask = UINT32_MAX, slm_bytes,
                scratch_bytes, barrier, padding = 128;

bool sim_state_find_memory(const SimState *state, uint64_t address, SimSpan *span) {
    for (unsigned i = 0; i < SPAN_COUNT; i++) {
        *span = state->spans[i];
        if (address - span->address < span->size)
            return true;
    }
    return false;
}

bool sim_state_find_buffer(const SimState *state, unsigned index, SimSpan *span, SimFault *fault) {
    *span = state->spans[DATA];
    if (index == 0)
        span->size = SURFACE_BYTES;
    return index <= 1 || sim_fail(fault, "only surfaces 0 and 1 are bound");
}

bool sim_sampler_message(const SimState *state, const SimMessage *message, SimFault *fault) {
    (void)state;
    return sim_fail(fault, "the sampler gets %u registers, the last with %u",
                    message->payload_registers,
                    message->payload[8 * message->payload_registers - 1]);
}

bool sim_typed_message(const SimState *state, const SimMessage *message, SimFault *fault) {
    (void)state;
    return sim_fail(fault, "the typed port gets lanes %#x", message->enabled);
}

bool sim_media_message(const SimState *state, const SimMessage *message, SimFault *fault) {
    return sim_typed_message(state, message, fault);
}

static bool map_data(const char *path, SimFault *fault) {
    int file = open(path, O_RDWR);
    if (file < 0)
        return sim_fail(fault, "cannot open %s", path);
    SimSpan *span = &memory.spans[DATA];
    span->size = (uint64_t)lseek(file, 0, SEEK_END);
    span->bytes = mmap(NULL, span->size, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    close(file);
    return span->bytes != MAP_FAILED || sim_fail(fault, "cannot map %s", path);
}

static bool apply_setting(SimEngine *engine, const char *name, const char *value, SimFault *fault) {
    static const struct {
        const char *name;
        unsigned *value;
    } settings[] = {{"simd", &simd},       {"threads", &threads}, {"groups", &groups},
                    {"mask", &right_mask}, {"slm", &slm_bytes},   {"scratch", &scratch_bytes},
                    {"barrier", &barrier}, {"padding", &padding}};
    if (strcmp(name, "corrupt") == 0)
        return sim_engine_corrupt(engine, value) || sim_fail(fault, "cannot corrupt %s", value);
    for (size_t i = 0; i < sizeof settings / sizeof *settings; i++) {
        if (strcmp(name, settings[i].name) == 0) {
            *settings[i].value = (unsigned)strtoul(value, NULL, 0);
            return true;
        }
    }
    return sim_fail(fault, "no setting is called %s", name);
}

static bool run_kernel(SimEngine *engine, const char *path, SimFault *fault) {
    static uint32_t items[MAX_ITEMS];
    for (unsigned i = 0; i < MAX_ITEMS; i++)
        items[i] = i;
    FILE *file = fopen(path, "rb");
    if (!file)
        return sim_fail(fault, "cannot open %s", path);
    memset(code, 0, memory.spans[CODE].size);
    memory.spans[CODE].size = fread(code, 1, sizeof code - padding, file) + padding;
    fclose(file);
    SimDispatch dispatch = {
        .state = &memory,
        .device = device,
        .kernel_address = memory.spans[CODE].address,
        .instruction_base = memory.spans[CODE].address - 0x1000,
        .simd = simd,
        .threads = {threads, 1, 1},
        .right_mask = right_mask,
        .bottom_mask = UINT32_MAX,
        .group_end = {groups, 1, 1},
        .payload = {{(const uint8_t *)items, simd / 8, true}},
        .barrier_enabled = barrier,
        .slm_bytes = slm_bytes,
        .general_state_size = UINT32_MAX,
        .scratch_offset = (uint32_t)memory.spans[SCRATCH].address,
        .scratch_bytes = scratch_bytes,
        .max_threads = MAX_THREADS,
    };
    return sim_engine_run(engine, &dispatch, fault);
}

static bool run_argument(SimEngine *engine, char *argument, SimFault *fault) {
    char *equals = strchr(argument, '=');
    if (!equals || argument[0] == '/')
        return run_kernel(engine, argument, fault);
    *equals = '\0';
    return apply_setting(engine, argument, equals + 1, fault);
}

int main(int argc, char **argv) {
    device = argc > 2 ? gen_device_by_part(argv[1]) : NULL;
    memset(constants, '*', sizeof constants);
    SimFault fault = {"usage: run-kernel PART DATA [NAME=VALUE | KERNEL]..."};
    SimEngine *engine =
        device && map_data(argv[2], &fault) ? sim_engine_create(device->target, &fault) : NULL;
    bool passed = engine != NULL;
    for (int i = 3; passed && i < argc; i++)
        passed = run_argument(engine, argv[i], &fault);
    sim_engine_destroy(engine);
    if (!passed)
        fprintf(stderr, "%s\n", fault.text);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
