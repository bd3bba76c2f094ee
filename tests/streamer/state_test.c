/* Breaks each rule of the command streamer on the parts that have it, and keeps it on the others.
 */
#include "tests/streamer/launch.h"
#include "tests/support/tap.h"

#include <string.h>

#define GEN7 "ivb byt hsw "
#define GEN8 "bdw chv "
#define GEN9 "skl bxt kbl glk cfl "
#define GEN11 "icl ehl jsl "
#define ALL GEN7 GEN8 GEN9 GEN11

static Launch launch;

/* Starts a valid launch for the next part of a list, in which each name takes four characters. */
static bool next_part(const char **parts) {
    char part[4] = "";
    if (!**parts)
        return false;
    memcpy(part, *parts, 3);
    *parts += (*parts)[3] ? 4 : 3;
    launch_init(&launch, part);
    return true;
}

static void expect(const char *text, const char *change) {
    const char *fault = launch_run(&launch, SIM_BATCH_FLUSHES);
    if (*text)
        tap_contains(fault, text, "%s refuses %s", launch.target->name, change);
    else
        tap_ok(!*fault, "%s accepts %s%s%s", launch.target->name, change, *fault ? ": " : "",
               fault);
}

#define EACH(parts) for (const char *rest = (parts); next_part(&rest);)
#define REFUSED(parts, text, ...)   \
    EACH (parts) {                  \
        __VA_ARGS__;                \
        expect(text, #__VA_ARGS__); \
    }
#define ACCEPTED(parts, ...) REFUSED(parts, "", __VA_ARGS__)

#define BEFORE(command, ...) ADD(&launch, before, command, __VA_ARGS__)
#define AFTER(command, ...) ADD(&launch, after, command, __VA_ARGS__)

static void control_before(GenPipeControl control, unsigned times) {
    while (times--)
        BEFORE(pipe_control, &control);
}

static void load_register(uint32_t offset, uint32_t value) {
    BEFORE(mi_load_register_imm, &(GenMiLoadRegisterImm){.offset = offset, .value = value});
}

static uint32_t offset_of(GenRegister id) {
    return gen_register_info[id].code;
}

static uint64_t spare(void) {
    uint64_t value;
    memcpy(&value, launch.memory + LAUNCH_SPARE, sizeof value);
    return value;
}

/* The payload's registers, as two digits, in the order that the kernel found them. */
static int payload_order(void) {
    return 10 * launch.memory[LAUNCH_OUTPUT] + launch.memory[LAUNCH_OUTPUT + 32];
}

static void use_indirect_payload(unsigned bytes) {
    launch.left_out = STEP_CURBE;
    launch.walker.payload_bytes = bytes;
    launch.walker.payload_offset = LAUNCH_PAYLOAD;
}

static void test_payloads(void) {
    EACH (ALL) {
        expect("", "a valid launch");
        tap_equal(payload_order(), 12, "the CURBE arrives in order");
    }
    EACH (GEN8 GEN9 GEN11) {
        use_indirect_payload(64);
        expect("", "indirect data");
        tap_equal(payload_order(), 21, "indirect cross-thread data follows the thread's own");
    }
    REFUSED(GEN8 GEN9 GEN11, "64 bytes of indirect data, but it has 32", use_indirect_payload(32))
    REFUSED("ivb byt", "128 bytes of the CURBE",
            launch.descriptor.threads = launch.walker.thread_width = 2)
    REFUSED(ALL, "but 0 were loaded", launch.left_out = STEP_CURBE)
    REFUSED(ALL, "room for 32", launch.vfe.curbe_registers = 1)
    REFUSED("ivb hsw " GEN8 GEN9 GEN11, "larger than 2016", launch.vfe.curbe_registers = 2018)
    REFUSED("byt", "larger than 992", launch.vfe.curbe_registers = 994)
    ACCEPTED(ALL, launch.vfe.curbe_registers = 992)
    launch_init(&launch, "0x0152");
    launch.vfe.curbe_registers = 994;
    expect("larger than 992", "a CURBE of 994 registers on GT1");
    REFUSED(ALL, "is too long", launch.descriptor.thread_registers = 64)
    REFUSED(ALL, "not a multiple of", launch.curbe.offset += 16)
    REFUSED(GEN8 GEN9 GEN11, "not a multiple of 64", launch.curbe.offset += 32)
    ACCEPTED(GEN7, launch.curbe.offset += 32)
    REFUSED(ALL, "not a positive multiple", launch.curbe.bytes = 0)
    REFUSED(ALL, "not a positive multiple", launch.load.bytes = 40)
}

static void test_missing_state(void) {
    REFUSED(ALL, "GPGPU pipeline is not selected", launch.left_out = STEP_SELECT)
    REFUSED(ALL, "GPGPU pipeline is not selected", launch.select.pipeline = GEN_PIPELINE_MEDIA)
    REFUSED(GEN9 GEN11, "GPGPU pipeline is not selected", launch.select.pipeline_mask = 0)
    REFUSED(ALL, "no pipeline 3", launch.select.pipeline = 3)
    REFUSED(ALL, "dynamic state base address was never", launch.left_out = STEP_BASES)
    REFUSED(ALL, "general state base address was never", launch.bases.general_modify = false)
    REFUSED(ALL, "surface state base address was never", launch.bases.surface_modify = false)
    REFUSED(ALL, "instruction base address was never", launch.bases.instruction_modify = false)
    REFUSED(ALL, "limit was never programmed", launch.bases.dynamic_limit_modify = false)
    REFUSED(ALL, "MEDIA_VFE_STATE was never", launch.left_out = STEP_VFE)
    REFUSED(ALL, "MEDIA_VFE_STATE was never",
            launch.left_out = STEP_VFE | STEP_CURBE | STEP_DESCRIPTOR)
    REFUSED(ALL, "descriptor 0 was not loaded", launch.left_out = STEP_DESCRIPTOR)
    REFUSED(ALL, "descriptor 0 was not loaded", BEFORE(media_vfe_state, &launch.vfe))
    REFUSED(ALL, "descriptor 1 was not loaded", launch.walker.descriptor = 1)
    REFUSED(GEN7, "not in GPGPU mode", launch.vfe.gpgpu_mode = false)
}

static void add_bases_of(const char *part) {
    Commands *before = &launch.before;
    before->count =
        gen_state_base_address_pack(gen_target_by_part(part), &launch.bases, before->dwords);
}

static void test_heaps(void) {
    REFUSED(GEN7, "length is 16 dwords, but 10", add_bases_of("bdw"))
    REFUSED(GEN8, "length is 19 dwords, but 16", add_bases_of("skl"))
    REFUSED(GEN9, "length is 16 dwords, but 19", add_bases_of("bdw"))
    REFUSED(GEN11, "length is 19 dwords, but 22", add_bases_of("skl"))
    REFUSED(GEN8 GEN9 GEN11, "beyond the limit", launch.bases.instruction_limit = 0)
    ACCEPTED(GEN7, launch.bases.instruction_limit = 0)
    REFUSED(GEN7, "beyond the limit", launch.bases.dynamic_limit = LAUNCH_SPARE)
    ACCEPTED(GEN8 GEN9 GEN11, launch.bases.dynamic_limit = LAUNCH_SPARE)
    REFUSED(ALL, "the kernel (1 bytes at 0x200000) is outside",
            launch.descriptor.kernel = LAUNCH_BYTES)

    ACCEPTED(ALL, launch.bases.stateless_mocs = launch.surface.mocs = launch.target->mocs)
    REFUSED(GEN7, "reserved bits", launch.bases.stateless_mocs = 8)
    REFUSED(GEN8, "reserved bits", launch.bases.dynamic_mocs = 4)
    REFUSED(GEN9 GEN11, "reserved bits", launch.surface.mocs = 1)
    REFUSED(GEN9 GEN11, "entry 63", launch.bases.general_mocs = 2 * 63)

    REFUSED(ALL, "surface 0: the offset of its state", launch.binding += 16)
    REFUSED(GEN8 GEN9 GEN11, "not a multiple of 64", launch.binding += 32)
    REFUSED(ALL, "surface 0: it is not a buffer", launch.surface.type = GEN_SURFACE_TYPE_IMAGE2D)
    REFUSED(ALL, "not those of a buffer", launch.surface.width = 129)
    EACH (ALL) {
        launch.surface.type = GEN_SURFACE_TYPE_NULL;
        expect("", "a null surface");
        tap_equal(payload_order(), 0, "a write to a null surface is dropped");
    }
}

static void set_threads(unsigned threads, GenWalkerSimd simd) {
    launch.descriptor.threads = launch.walker.thread_width = threads;
    launch.walker.simd = simd;
}

static void test_threads(void) {
    REFUSED(GEN8 GEN9 GEN11, "URB entries cannot be 0", launch.vfe.urb_entries = 0)
    ACCEPTED(GEN7, launch.vfe.urb_entries = 0)
    REFUSED(ALL, "but the device has", launch.vfe.max_threads++)
    REFUSED(GEN7, "access to registers", launch.vfe.gateway_mmio = 2)
    REFUSED(ALL, "but 0 by its interface descriptor", launch.descriptor.threads = 0)
    REFUSED("skl", "57 threads is larger than 56", set_threads(57, GEN_WALKER_SIMD_SIMD8))
    REFUSED("bxt", "37 threads is larger than 36", set_threads(37, GEN_WALKER_SIMD_SIMD8))
    REFUSED("ivb skl", "33 threads is larger than 32", set_threads(33, GEN_WALKER_SIMD_SIMD32))
    REFUSED(ALL, "SIMD size 3", launch.walker.simd = 3)
    REFUSED(ALL, "no lanes", launch.walker.right_mask = 0xff00)
    REFUSED(GEN7, "no work-groups hangs", launch.walker.end_y = 0)
    ACCEPTED(GEN8 GEN9 GEN11, launch.walker.end_y = 0)
}

static void use_slm(unsigned code) {
    launch.l3_with_slm = true;
    launch.descriptor.slm_size = code;
}

static void use_scratch(unsigned code, unsigned room_kib) {
    launch.vfe.scratch_size = code;
    launch.vfe.scratch_base = LAUNCH_SCRATCH;
    launch.mapped_bytes = LAUNCH_SCRATCH + room_kib * 1024;
}

static void test_local_memory_and_scratch(void) {
    ACCEPTED(GEN11, launch.descriptor.slm_size = 1, launch.left_out = STEP_L3)
    REFUSED(GEN7 GEN8 GEN9, "no partition for shared local memory", launch.descriptor.slm_size = 1)
    REFUSED(GEN7 GEN8 GEN9, "no partition for shared local memory", use_slm(1),
            launch.left_out = STEP_L3)
    ACCEPTED(GEN7 GEN8, use_slm(16))
    REFUSED(GEN7 GEN8, "7 is not a size", use_slm(7))
    ACCEPTED(GEN9 GEN11, use_slm(7))
    REFUSED(GEN9 GEN11, "16 is not a size", use_slm(16))

    REFUSED("ivb byt", "12 is not a size of scratch", use_scratch(12, 0))
    REFUSED("hsw", "11 is not a size of scratch", use_scratch(11, 0))
    REFUSED(GEN8 GEN9 GEN11, "12 is not a size of scratch", use_scratch(12, 0))
    static const struct {
        const char *part;
        unsigned code, kib;
    } least[] = {{"ivb", 2, 3 * 128},    {"hsw", 0, 2 * 2 * 128}, {"bdw", 2, 4 * 3 * 56},
                 {"chv", 1, 2 * 2 * 56}, {"skl", 2, 4 * 4 * 56},  {"icl", 0, 8 * 64},
                 {"jsl", 1, 2 * 4 * 64}};
    for (size_t i = 0; i < sizeof least / sizeof *least; i++) {
        ACCEPTED(least[i].part, use_scratch(least[i].code, least[i].kib))
        REFUSED(least[i].part, "all thread ids", use_scratch(least[i].code, least[i].kib - 1))
    }
}

static void change_l3_after_walker(void) {
    GenRegister id =
        launch.target->has_split_l3_control ? GEN_REGISTER_L3_CONTROL2 : GEN_REGISTER_L3_CONTROL;
    AFTER(mi_load_register_imm, &(GenMiLoadRegisterImm){.offset = offset_of(id), .value = 1});
}

static void test_waits(void) {
    const GenPipeControl stall = {.stall = true, .stall_at_pixels = true};
    REFUSED(ALL, "without flushing the data cache", launch.left_out = STEP_FLUSH)
    REFUSED(ALL, "without flushing the data cache", launch.flush = stall)
    REFUSED(GEN7 GEN9 GEN11, "without waiting", launch.flush.stall = false)
    EACH (ALL) {
        launch.left_out = STEP_FLUSH;
        tap_ok(!*launch_run(&launch, SIM_RING_FLUSHES), "the ring may flush in the batch's place");
    }
    REFUSED(ALL, "needs a stalling PIPE_CONTROL", AFTER(media_vfe_state, &launch.vfe))
    ACCEPTED(ALL, AFTER(pipe_control, &stall), AFTER(media_vfe_state, &launch.vfe))
    REFUSED(ALL, "needs a stalling PIPE_CONTROL", AFTER(state_base_address, &launch.bases))
    REFUSED(ALL, "needs a stalling PIPE_CONTROL",
            AFTER(pipeline_select, &(GenPipelineSelect){.pipeline_mask = 3}))
    REFUSED(ALL, "needs a MEDIA_STATE_FLUSH", AFTER(media_curbe_load, &launch.curbe))
    ACCEPTED(ALL, AFTER(media_state_flush, &(GenMediaStateFlush){0}),
             AFTER(media_curbe_load, &launch.curbe))
    REFUSED(ALL, "L3 partition changes", AFTER(pipe_control, &stall), change_l3_after_walker())
    ACCEPTED(ALL, AFTER(pipe_control, &launch.flush), change_l3_after_walker())
}

/* The kernel writes to memory. */
static void test_dependent_walkers(void) {
    const GenPipeControl stall = {.stall = true, .stall_at_pixels = true};
    REFUSED(ALL, "no PIPE_CONTROL has stalled", AFTER(gpgpu_walker, &launch.walker))
    REFUSED(GEN7 GEN8, "has stalled and flushed", AFTER(pipe_control, &stall),
            AFTER(gpgpu_walker, &launch.walker))
    ACCEPTED(GEN9 GEN11, AFTER(pipe_control, &stall), AFTER(gpgpu_walker, &launch.walker))
    ACCEPTED(ALL, AFTER(pipe_control, &launch.flush), AFTER(gpgpu_walker, &launch.walker))
}

static void test_pipe_control(void) {
    const GenPipeControl stall = {.stall = true}, flush = {.flush_data = true};
    const GenPipeControl textures = {.invalidate_textures = true};
    const GenPipeControl write = {.stall = true,
                                  .flush_data = true,
                                  .post_sync = GEN_POST_SYNC_WRITE_IMMEDIATE,
                                  .address = LAUNCH_BASE + LAUNCH_SPARE,
                                  .data = 0x123456789};
    REFUSED(GEN7 GEN8, "a stall needs a flush", control_before(stall, 1))
    ACCEPTED(GEN9 GEN11, control_before(stall, 1))
    REFUSED("ivb byt", "every fourth", control_before(flush, 4))
    ACCEPTED("ivb byt", control_before(flush, 3), control_before(textures, 4))
    ACCEPTED("hsw " GEN9 GEN11, control_before(flush, 4))
    REFUSED(GEN8, "must stall to flush", control_before(flush, 1))
    REFUSED(GEN9 GEN11, "must stall to invalidate textures", control_before(textures, 1))
    REFUSED(ALL, "invalidate the TLB", control_before((GenPipeControl){.invalidate_tlb = true}, 1))
    REFUSED(GEN9, "needs a stalling PIPE_CONTROL", launch.flush = write)
    ACCEPTED(GEN11, launch.flush = write)

    GenPipeControl other;
    REFUSED(ALL, "global GTT", other = write, other.global_gtt = true, control_before(other, 1))
    REFUSED(ALL, "status page", other = write, other.store_index = true, control_before(other, 1))
    REFUSED(ALL, "not a multiple of 8", other = write, other.address += 4, control_before(other, 1))
    REFUSED(ALL, "outside GPU memory", other = write, other.address = 8, control_before(other, 1))
    EACH (ALL) {
        control_before(write, 1);
        expect("", "a write");
        tap_equal((long long)spare(), 0x123456789, "PIPE_CONTROL writes a qword");
    }
    EACH ("hsw bxt") {
        other = write;
        other.post_sync = GEN_POST_SYNC_WRITE_TIMESTAMP;
        control_before(other, 1);
        uint64_t start = sim_timestamp(launch.target);
        expect("", "a timestamp");
        uint64_t mask = (UINT64_C(1) << GEN_TIMESTAMP_BITS) - 1;
        tap_ok(((spare() - start) & mask) <= ((sim_timestamp(launch.target) - start) & mask),
               "the timestamp is from the time of the run");
    }
}

static void predicate_on_sources(uint32_t first, uint32_t second) {
    load_register(offset_of(GEN_REGISTER_PREDICATE_SOURCE0), first);
    load_register(offset_of(GEN_REGISTER_PREDICATE_SOURCE1), second);
    BEFORE(mi_predicate, &(GenMiPredicate){.compare = GEN_PREDICATE_COMPARE_SOURCES_EQUAL,
                                           .load = GEN_PREDICATE_LOAD_LOAD});
    launch.walker.predicated = true;
}

static void jump_to(uint64_t offset, bool second_level) {
    BEFORE(mi_batch_buffer_start, &(GenMiBatchBufferStart){.address = LAUNCH_BASE + offset,
                                                           .per_process_gtt = true,
                                                           .second_level = second_level});
}

/* As Intel's driver sends it: loads two general registers, applies the step, stores the first. */
static void compute(uint32_t first, uint32_t second, uint32_t step) {
    const uint32_t dwords[] = {0x0d000003, 0x08008000, 0x08008401, step, 0x18000031};
    load_register(offset_of(GEN_REGISTER_GENERAL0), first);
    load_register(offset_of(GEN_REGISTER_GENERAL1), second);
    memcpy(launch.before.dwords + launch.before.count, dwords, sizeof dwords);
    launch.before.count += sizeof dwords / sizeof *dwords;
    BEFORE(mi_store_register_mem,
           &(GenMiStoreRegisterMem){.offset = offset_of(GEN_REGISTER_GENERAL0),
                                    .address = LAUNCH_BASE + LAUNCH_SPARE});
}

static void test_math(void) {
    EACH ("bdw skl") {
        compute(0xc, 0xa, 0x10300000);
        expect("", "an or of registers");
        tap_equal((uint32_t)spare(), 0xe, "it has the bits of either");
    }
    EACH ("skl") {
        compute(0xc, 0xa, 0x10200000);
        expect("", "an and of registers");
        tap_equal((uint32_t)spare(), 0x8, "it has the bits of both");
    }
    REFUSED("skl", "0x10000000 is not simulated", compute(1, 1, 0x10000000))
}

static void test_flow(void) {
    REFUSED(ALL, "unknown command 0xffffffff", launch.before = (Commands){{UINT32_MAX}, 1})
    REFUSED(ALL, "0x2030 is not a register", load_register(0x2030, 0))
    REFUSED(GEN7, "0x7034 is not a register", load_register(0x7034, 0))
    REFUSED(GEN8 GEN9 GEN11, "0xb020 is not a register", load_register(0xb020, 0))
    REFUSED(ALL, "has not ended", jump_to(LAUNCH_BATCH, false))
    REFUSED(ALL, "next command (4 bytes at 0x200000) is outside", jump_to(LAUNCH_BYTES, false))
    REFUSED(ALL, "global GTT", BEFORE(mi_batch_buffer_start, &(GenMiBatchBufferStart){0}))
    REFUSED(ALL, "3D pipeline", BEFORE(primitive_3d, &(GenPrimitive3d){.vertices = 3}))
    EACH ("hsw skl") {
        gen_mi_batch_buffer_end_pack(launch.target, (uint32_t *)(launch.memory + LAUNCH_SPARE));
        jump_to(LAUNCH_SPARE, true);
        expect("", "a second-level batch");
        tap_equal(payload_order(), 12, "a second-level batch returns");
    }
    for (uint32_t second = 1; second <= 2; second++) {
        launch_init(&launch, "ivb");
        predicate_on_sources(1, second);
        expect("", "a predicated walker");
        tap_equal(payload_order(), second == 1 ? 12 : 0, "it runs only if its predicate holds");
    }
    EACH ("ivb skl") {
        load_register(offset_of(GEN_REGISTER_GROUPS_X), 41);
        BEFORE(mi_store_register_mem,
               &(GenMiStoreRegisterMem){.offset = offset_of(GEN_REGISTER_GROUPS_X),
                                        .address = LAUNCH_BASE + LAUNCH_SPARE});
        BEFORE(mi_store_data_imm,
               &(GenMiStoreDataImm){.address = LAUNCH_BASE + LAUNCH_SPARE + 4, .data = 7});
        expect("", "stores");
        tap_equal((long long)spare(), 0x700000029, "a register and an immediate are stored");
    }
}

static void test_context(void) {
    SimFault fault;
    launch_init(&launch, "skl");
    Sim *sim = launch_create_sim(&launch);
    launch_write(&launch);
    tap_ok(sim_execute(sim, LAUNCH_BASE, SIM_BATCH_FLUSHES, &fault), "a first batch runs");
    launch.left_out = ~STEP_FLUSH;
    launch_write(&launch);
    tap_ok(sim_execute(sim, LAUNCH_BASE, SIM_BATCH_FLUSHES, &fault), "its state serves the next");
    tap_ok(!sim_execute(sim, 0, SIM_BATCH_FLUSHES, &fault), "a batch outside memory fails");
    tap_ok(!sim_execute(sim, LAUNCH_BASE, SIM_BATCH_FLUSHES, &fault), "that resets the context");

    tap_ok(
        !sim_map(sim, LAUNCH_BASE - 1, launch.memory, 2, SIM_READ_ONLY, &fault) &&
            !sim_map(sim, LAUNCH_BASE + LAUNCH_BYTES - 1, launch.memory, 2, SIM_READ_ONLY, &fault),
        "mappings cannot overlap");
    sim_unmap(sim, LAUNCH_BASE, 1);
    launch_init(&launch, "skl");
    launch_write(&launch);
    tap_ok(sim_map(sim, LAUNCH_BASE, launch.memory, LAUNCH_BYTES, SIM_READ_ONLY, &fault) &&
               !sim_execute(sim, LAUNCH_BASE, SIM_BATCH_FLUSHES, &fault) && payload_order() == 0,
           "read-only memory is not written");
    sim_destroy(sim);
}

int main(void) {
    test_payloads();
    test_missing_state();
    test_heaps();
    test_threads();
    test_local_memory_and_scratch();
    test_waits();
    test_dependent_walkers();
    test_pipe_control();
    test_math();
    test_flow();
    test_context();
    return tap_done();
}
