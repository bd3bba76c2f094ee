/* Damages valid batches and their state at random. Each must run or give an error, and stay within
 * its memory. The argument is the number of rounds for each part. */
#include "tests/streamer/launch.h"
#include "tests/support/tap.h"

#include <stdlib.h>
#include <string.h>

enum { DEFAULT_ROUNDS = 5000, MAX_GROUPS = 4 };

static uint32_t next_random(void) {
    static unsigned short seed[3] = {1, 2, 3};
    return (uint32_t)jrand48(seed);
}

static void damage(uint32_t *dwords, unsigned count) {
    uint32_t *dword = &dwords[next_random() % count];
    const uint32_t choices[] = {*dword ^ 1u << next_random() % 32,
                                *dword ^ 1u << next_random() % 32,
                                next_random(),
                                dwords[next_random() % count],
                                0,
                                UINT32_MAX};
    *dword = choices[next_random() % (sizeof choices / sizeof *choices)];
}

/* A huge grid is valid, and would only take long. */
static void shrink_grids(const GenTarget *target, uint32_t *batch, unsigned length) {
    for (unsigned i = 0; i < length; i++) {
        GenGpgpuWalker walker;
        uint32_t header = batch[i];
        if (!gen_gpgpu_walker_unpack(target, &batch[i], &walker) ||
            gen_command_stated_dwords(target, GEN_COMMAND_GPGPU_WALKER, header) !=
                gen_gpgpu_walker_dwords(target))
            continue;
        walker.end_x %= MAX_GROUPS;
        walker.end_y %= MAX_GROUPS;
        walker.end_z %= MAX_GROUPS;
        gen_gpgpu_walker_pack(target, &walker, &batch[i]);
    }
}

static void add_more_commands(Launch *launch) {
    uint64_t spare = LAUNCH_BASE + LAUNCH_SPARE;
    uint32_t source = gen_register_info[GEN_REGISTER_PREDICATE_SOURCE0].code;
    ADD(launch, before, mi_store_data_imm, &(GenMiStoreDataImm){.address = spare});
    ADD(launch, before, mi_load_register_mem,
        &(GenMiLoadRegisterMem){.offset = source, .address = spare});
    ADD(launch, before, mi_store_register_mem,
        &(GenMiStoreRegisterMem){.offset = source, .address = spare});
    ADD(launch, before, mi_predicate, &(GenMiPredicate){.load = GEN_PREDICATE_LOAD_LOAD});
    ADD(launch, before, pipe_control,
        &(GenPipeControl){
            .stall = true, .post_sync = GEN_POST_SYNC_WRITE_TIMESTAMP, .address = spare});
}

static void spoil(Launch *launch, unsigned length) {
    uint32_t *memory = (uint32_t *)launch->memory;
    bool all_random = next_random() % 16 == 0;
    for (unsigned i = 0; all_random && i < length; i++)
        memory[i] = next_random();
    for (unsigned changes = 1 + next_random() % 3; changes > 0; changes--) {
        const struct {
            unsigned offset, count;
        } places[] = {{LAUNCH_BATCH, length},
                      {LAUNCH_BATCH, length},
                      {LAUNCH_DESCRIPTOR, GEN_INTERFACE_DESCRIPTOR_MAX_DWORDS},
                      {LAUNCH_SURFACE, GEN_SURFACE_STATE_MAX_DWORDS},
                      {LAUNCH_BINDING_TABLE, 1}};
        unsigned place = next_random() % (sizeof places / sizeof *places);
        damage(memory + places[place].offset / sizeof *memory, places[place].count);
    }
    shrink_grids(launch->target, memory, length);
}

static void fuzz(const char *part, unsigned long rounds) {
    enum { GUARD = 0x5a };
    Launch launch;
    launch_init(&launch, part);
    launch.mapped_bytes = LAUNCH_SCRATCH;
    Sim *sim = launch_create_sim(&launch);
    uint8_t *guard = launch.memory + LAUNCH_SCRATCH;
    memset(guard, GUARD, LAUNCH_BYTES - LAUNCH_SCRATCH);
    unsigned long ran = 0, explained = 0;
    for (unsigned long round = 0; round < rounds; round++) {
        launch_init(&launch, part);
        add_more_commands(&launch);
        spoil(&launch, launch_write(&launch));
        SimFault fault = {""};
        if (sim_execute(sim, LAUNCH_BASE + LAUNCH_BATCH, SIM_BATCH_FLUSHES, &fault))
            ran++;
        else
            explained += *fault.text != '\0';
    }
    sim_destroy(sim);
    tap_ok(ran > 0 && explained > 0 && ran + explained == rounds,
           "%s: of %lu damaged batches %lu run and %lu give an error", part, rounds, ran,
           explained);
    tap_ok(*guard == GUARD && memcmp(guard, guard + 1, LAUNCH_BYTES - LAUNCH_SCRATCH - 1) == 0,
           "%s: the memory beyond the mapping is untouched", part);
}

int main(int argc, char **argv) {
    unsigned long rounds = argc > 1 ? strtoul(argv[1], NULL, 10) : DEFAULT_ROUNDS;
    const char *const parts[] = {"ivb", "hsw", "bdw", "skl"};
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++)
        fuzz(parts[i], rounds);
    return tap_done();
}
