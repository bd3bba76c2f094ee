/* What launches ask of a GPU. This one only reads its batches, and its clock is the test's. */
#include "runtime/gpgpu/launcher.h"
#include "tests/support/tap.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_BATCHES = 64, MAX_COMMANDS = 1024, LAUNCHES = 16, BYT_THREADS = 32 };

typedef struct Seen {
    GenCommand commands[MAX_COMMANDS];
    unsigned select; /* the place of PIPELINE_SELECT */
    bool clears_color_state;
    uint32_t preemption_mode;
    GenGpgpuWalker walker; /* the last */
    GenL3Partition partition;
    unsigned walkers, pinned, written;
    /* Between its first walker and its last. */
    unsigned flushes, texture_invalidations, front_ends, register_loads;
} Seen;

static const GpuOperations *simulator;
static Gpu *gpu;
static Launcher launcher;
static Seen seen[MAX_BATCHES];
static _Atomic unsigned executed, awaited;
static unsigned most_queued, hanging_walker, walkers_run;
static bool spoils_buffer; /* as libdrm does when it lacks memory for relocations */
static uint64_t clock_ticks, walker_ticks;

static const Kernel KERNEL = {.simd_width = 8};
static LoadedKernel loaded;

static void count_between_walkers(Seen *counts, GenCommand id, const uint32_t *dwords) {
    GenPipeControl control = {0};
    if (id == GEN_COMMAND_PIPE_CONTROL)
        gen_pipe_control_unpack(gpu->device->target, dwords, &control);
    counts->flushes += control.flush_render_target;
    counts->texture_invalidations += control.invalidate_textures;
    counts->front_ends += id == GEN_COMMAND_MEDIA_VFE_STATE;
    counts->register_loads += id == GEN_COMMAND_MI_LOAD_REGISTER_IMM;
}

static void read_commands(Seen *result, const uint32_t *dwords) {
    const GenTarget *target = gpu->device->target;
    static Seen batch;
    batch = (Seen){0};
    GenCommand id = GEN_COMMAND_MI_NOOP;
    for (unsigned i = 0; id != GEN_COMMAND_MI_BATCH_BUFFER_END; i++) {
        id = batch.commands[i] = gen_command_identify(target, dwords);
        if (id == GEN_COMMAND_PIPELINE_SELECT)
            batch.select = i;
        if (dwords[0] == 0x780e0000 && dwords[1] == 0 && !batch.select)
            batch.clears_color_state = true;
        if (id == GEN_COMMAND_MI_LOAD_REGISTER_IMM && dwords[1] == 0x2580)
            batch.preemption_mode = dwords[2];
        if (id == GEN_COMMAND_MI_LOAD_REGISTER_IMM && dwords[1] == 0x7034)
            gen_l3_partition_unpack(target, &dwords[2], &batch.partition);
        if (batch.walkers > 0)
            count_between_walkers(&batch, id, dwords);
        if (id == GEN_COMMAND_GPGPU_WALKER) {
            gen_gpgpu_walker_unpack(target, dwords, &batch.walker);
            batch.walkers++;
            *result = batch;
        }
        dwords += gen_command_stated_dwords(target, id, dwords[0]);
    }
    memcpy(result->commands, batch.commands, sizeof batch.commands);
}

static void leave_marks(BatchReport *report, unsigned walkers) {
    for (unsigned i = 0; i <= walkers && (i == 0 || ++walkers_run != hanging_walker); i++) {
        clock_ticks += i > 0 ? walker_ticks : 0;
        report->marks[i] = clock_ticks % (UINT64_C(1) << GEN_TIMESTAMP_BITS);
    }
}

static bool execute(const GpuBatch *given, GpuError *error) {
    if (executed == MAX_BATCHES)
        return gpu_fail(error, "too many batches");
    uint8_t *is_spoilt = given->uses[0].buffer->pages + given->uses[0].buffer->size - 1;
    *is_spoilt |= spoils_buffer;
    if (*is_spoilt)
        return gpu_fail(error, "out of memory");
    Seen *batch = &seen[executed++];
    read_commands(batch, (const uint32_t *)given->uses[0].buffer->pages);
    if (executed - awaited > most_queued)
        most_queued = executed - awaited;
    for (const GpuUse *use = given->uses + 1; use < given->uses + given->use_count; use++) {
        batch->pinned += use->is_pinned;
        if (use->buffer->kind == GPU_BUFFER_COHERENT)
            leave_marks((BatchReport *)use->buffer->pages, batch->walkers);
        else
            batch->written += use->is_written;
    }
    return true;
}

/* No batch ends until it is waited for. */
static bool wait_for(GpuBuffer *batch, bool *is_faulty, GpuError *error) {
    awaited++;
    return simulator->wait(batch, is_faulty, error);
}

static void start(const char *part, unsigned walker_microseconds) {
    static GpuOperations operations;
    GpuError error;
    gpu = gpu_open_simulator(part, &error);
    if (!gpu || !launch_load_kernel(gpu, &KERNEL, &loaded))
        abort();
    simulator = gpu->operations;
    operations = *simulator;
    operations.execute = execute;
    operations.wait = wait_for;
    gpu->operations = &operations;
    launcher_start(&launcher, gpu);
    executed = awaited = most_queued = hanging_walker = walkers_run = 0;
    walker_ticks = (uint64_t)gpu->device->target->timestamp_hz * walker_microseconds / 1000000;
    clock_ticks = (UINT64_C(1) << GEN_TIMESTAMP_BITS) - walker_ticks - 1; /* about to wrap */
}

static void stop(void) {
    launch_unload_kernel(&loaded);
    launcher_stop(&launcher);
    gpu_close(gpu);
}

static Launch over_groups(uint32_t x, uint32_t y, uint32_t z) {
    return (Launch){&loaded, .range = {3, .global = {x, y, z}, .local = {1, 1, 1}}};
}

static bool run_all(Launch *launches, size_t count) {
    GpuError error;
    return launcher_run(&launcher, launches, count, &error);
}

static bool run(Launch *launch) {
    return run_all(launch, 1);
}

static const Seen *run_one_group(void) {
    Launch launch = over_groups(1, 1, 1);
    run(&launch);
    return &seen[executed - 1];
}

static void test_errata(const char *part, bool clears_color_state, bool has_early_front_end,
                        unsigned state_flushes) {
    start(part, 1);
    const Seen *batch = run_one_group();
    tap_equal(batch->clears_color_state, clears_color_state,
              "%s: the null colour state before the pipeline is selected", part);
    tap_equal(batch->commands[batch->select + 1] == GEN_COMMAND_MEDIA_VFE_STATE,
              has_early_front_end, "%s: MEDIA_VFE_STATE straight after it", part);
    unsigned flushes = 0;
    for (const GenCommand *id = batch->commands; *id != GEN_COMMAND_MI_BATCH_BUFFER_END; id++)
        flushes += *id == GEN_COMMAND_MEDIA_STATE_FLUSH;
    tap_equal(flushes, state_flushes, "%s: MEDIA_STATE_FLUSH commands", part);
    stop();
}

static void test_partition(const char *part, uint32_t slm_size, unsigned ways) {
    start(part, 1);
    Launch launch = over_groups(1, 1, 1);
    launch.local_memory_size = slm_size;
    run(&launch);
    const GenL3Partition *partition = &seen[0].partition;
    tap_ok(partition->slm == (slm_size > 0) && partition->urb + partition->all == ways,
           "%s: %u ways of the L3 cache beside %u bytes of local memory", part, ways, slm_size);
    stop();
}

static void test_preemption(const char *part, uint32_t revision, uint32_t mode) {
    start(part, 1);
    gpu->revision = revision;
    tap_equal(run_one_group()->preemption_mode, mode, "%s of revision %u: preemption mode 0x%x",
              part, revision, mode);
    stop();
}

static void test_preemption_with_sampler(void) {
    start("skl", 1);
    const KernelArgument parameter = {.kind = ARGUMENT_IMAGE};
    const Kernel reader = {.simd_width = 8, .arguments = &parameter, .argument_count = 1};
    Surface surface = {SURFACE_PLANE, GEN_FORMAT_R8_UNORM, .size = {1, 1, 1}};
    surface_lay_out(gpu->device->target, &surface);
    LaunchArgument image = {.buffer = loaded.code, .surface = &surface, .access = GPU_READ};
    Launch launch = over_groups(1, 1, 1);
    launch.arguments = &image;
    loaded.description = &reader;
    run(&launch);
    tap_equal(seen[0].preemption_mode, 0x00060004, "a kernel that samples yields only at its end");
    stop();
}

/* A walker runs the groups from its start to the end of its own grid, x fastest. */
static void test_split(uint32_t x, uint32_t y, uint32_t z, unsigned batches) {
    start("byt", 2);
    Launch launch = over_groups(x, y, z);
    bool is_right = run(&launch);
    uint64_t next = 0;
    for (const Seen *batch = seen; batch < seen + executed; batch++) {
        const GenGpgpuWalker *walker = &batch->walker;
        uint64_t first = next, width = walker->end_x, area = width * walker->end_y;
        for (uint64_t at = walker->start_z * area + walker->start_y * width + walker->start_x;
             at < area * walker->end_z; at++)
            is_right &= (at / area * y + at % area / width) * x + at % width == next++;
        is_right &= next - first <= (uint64_t)LAUNCH_BATCH_WAVES * BYT_THREADS;
    }
    tap_ok(is_right && next == (uint64_t)x * y * z,
           "%u x %u x %u groups each run once, in bounded batches", x, y, z);
    tap_equal(executed, batches, "which number %u", batches);
    tap_ok(launch.end - launch.start >= UINT64_C(1999) * batches && loaded.wave_nanoseconds <= 2001,
           "the launch's time covers them all, while the clock wraps");
    tap_ok(seen[0].pinned == 0 && (batches == 1 || seen[batches - 1].pinned == 1),
           "the later ones keep its buffers in place");
    stop();
}

static void test_hang(void) {
    start("byt", 1000000);
    hanging_walker = 3;
    Launch launch = over_groups(8192, 10, 1);
    tap_ok(!run(&launch), "a hang in a middle batch fails the launch");
    tap_ok(executed == 3 && awaited == 3, "which submits no more, and waits for what it has");
    stop();
}

static void test_refusal(void) {
    start("skl", 1);
    Launch refused = over_groups(1, 1, 1), next = refused;
    spoils_buffer = true;
    bool has_run = run(&refused);
    spoils_buffer = false;
    tap_ok(!has_run && run(&next), "the buffer of a refused batch does not serve the next");
    stop();
}

static void make_chain(Launch launches[LAUNCHES]) {
    for (unsigned i = 0; i < LAUNCHES; i++)
        launches[i] = over_groups(1, 1, 1);
}

static void test_hang_in_shared_batch(void) {
    start("skl", 1);
    run_one_group();
    hanging_walker = 1 + 5;
    Launch launches[LAUNCHES];
    make_chain(launches);
    launcher_add(&launcher, launches, LAUNCHES);
    bool is_right = true;
    for (unsigned i = 0; i < LAUNCHES; i++) {
        launcher_wait(&launcher, &launches[i]);
        is_right &= launches[i].has_failed == (i >= 4) && !launches[i].failure == (i != 4);
        launch_release(&launches[i]);
    }
    tap_ok(is_right, "a hang is blamed on its own launch, and spares the earlier ones");
    stop();
}

/* Only the launcher's thread waits for batches, until it has submitted them all. */
static void test_backlog(unsigned milliseconds, bool has_run_before, unsigned first_walkers,
                         unsigned depth, const char *name) {
    start("ivb", milliseconds * 1000);
    if (has_run_before)
        run_one_group();
    Launch launches[LAUNCHES];
    make_chain(launches);
    launcher_add(&launcher, launches, LAUNCHES);
    for (unsigned i = LAUNCHES; i-- > 0;)
        launcher_wait(&launcher, &launches[i]);
    tap_ok(seen[has_run_before].walkers == first_walkers && most_queued == depth, "%s", name);
    stop();
}

static void test_many_short_launches(void) {
    enum { MANY = 200 };
    start("skl", 1);
    run_one_group();
    static Launch launches[MANY];
    for (unsigned i = 0; i < MANY; i++)
        launches[i] = over_groups(1, 1, 1);
    launcher_add(&launcher, launches, MANY);
    for (unsigned i = MANY; i-- > 0;)
        launcher_wait(&launcher, &launches[i]);
    tap_ok(seen[1].walkers == 32 && most_queued == 2, "however short they are, 64 are queued");
    stop();
}

typedef enum { UNUSED, SAMPLES, SAMPLES_AS_FLOAT, WRITES } Role;

/* Each launch has two images, which lie in the same two buffers. */
static const Seen *run_on_images(const char *part, unsigned count, const Role roles[][2]) {
    start(part, 1);
    static const KernelArgument parameters[] = {{.kind = ARGUMENT_IMAGE},
                                                {.kind = ARGUMENT_IMAGE, .slot = 1}};
    static const Kernel kernel = {.simd_width = 8, .arguments = parameters, .argument_count = 2};
    Surface surfaces[] = {
        {SURFACE_PLANE, GEN_FORMAT_R32_UINT, .size = {1, 1, 1}, .row_pitch = 64},
        {SURFACE_PLANE, GEN_FORMAT_R32_FLOAT, .size = {1, 1, 1}, .row_pitch = 64}};
    GpuBuffer *buffers[] = {gpu_allocate(gpu, 1), gpu_allocate(gpu, 1)};
    LaunchArgument arguments[LAUNCHES][2] = {0};
    Launch launches[LAUNCHES];
    make_chain(launches);
    for (unsigned i = 0; i < count; i++) {
        launches[i].arguments = arguments[i];
        for (unsigned j = 0; j < 2; j++)
            if (roles[i][j] != UNUSED)
                arguments[i][j] =
                    (LaunchArgument){.buffer = buffers[j],
                                     .surface = &surfaces[roles[i][j] == SAMPLES_AS_FLOAT],
                                     .access = roles[i][j] == WRITES ? GPU_WRITE : GPU_READ};
    }
    loaded.description = &kernel;
    loaded.wave_nanoseconds = 1;
    run_all(launches, count);
    gpu_release(buffers[0]);
    gpu_release(buffers[1]);
    stop();
    return &seen[0];
}

static void test_textures(void) {
    const Seen *batch = run_on_images(
        "skl", 3, (const Role[][2]){{SAMPLES, WRITES}, {SAMPLES, WRITES}, {SAMPLES, WRITES}});
    tap_ok(batch->walkers == 3 && batch->flushes == 0 && batch->texture_invalidations == 0,
           "sampling what nothing wrote needs no flush");
    tap_equal(batch->written, 1, "and only the other image is marked as written");
    batch = run_on_images(
        "skl", 3, (const Role[][2]){{SAMPLES, WRITES}, {UNUSED, SAMPLES}, {UNUSED, SAMPLES}});
    tap_ok(batch->flushes == 1 && batch->texture_invalidations == 1,
           "sampling what was written needs one, however often");
    batch = run_on_images("skl", 2, (const Role[][2]){{SAMPLES}, {SAMPLES_AS_FLOAT}});
    tap_equal(batch->texture_invalidations, 1, "so does sampling in another format");
}

static const Seen *run_chain(const char *part, unsigned watched, unsigned with_slm) {
    start(part, 1);
    loaded.wave_nanoseconds = 1;
    Launch launches[LAUNCHES];
    make_chain(launches);
    for (unsigned i = 0; i < LAUNCHES; i++) {
        launches[i].follows_watched = i > 0 && i <= watched;
        launches[i].local_memory_size = i >= LAUNCHES - with_slm;
    }
    run_all(launches, LAUNCHES);
    stop();
    return &seen[0];
}

static void test_between_walkers(void) {
    const Seen *batch = run_chain("skl", 0, 0);
    tap_ok(batch->walkers == LAUNCHES && batch->flushes + batch->texture_invalidations +
                                                 batch->front_ends + batch->register_loads ==
                                             0,
           "skl: between like walkers nothing is flushed or set up");
    tap_equal(run_chain("skl", 3, 0)->flushes, 3, "but results with an event are made safe");
    tap_equal(run_chain("bdw", 0, 0)->flushes, LAUNCHES - 1, "bdw: each walker is flushed");
    tap_equal(run_chain("skl", 0, 5)->register_loads, 1, "the L3 is set only where it changes");
}

int main(void) {
    test_errata("hsw", false, false, 1);
    test_errata("bdw", true, true, 2);
    test_errata("chv", true, true, 2);
    test_errata("skl", true, false, 2);

    test_partition("0x5a85", 0, 80);
    test_partition("0x5a85", 64, 64);
    test_partition("0x5a84", 0, 96);
    test_partition("0x3185", 0, 96);

    test_preemption("bdw", 9, 0);
    test_preemption("skl", 3, 0);
    test_preemption("skl", 6, 0x00060002);
    test_preemption("glk", 3, 0x00060002);
    test_preemption("cfl", 0, 0x00060002);
    test_preemption("icl", 7, 0);
    test_preemption_with_sampler();

    test_split(8192, 1, 1, 1);
    test_split(32, 16, 16, 1);
    test_split(8193, 1, 1, 2);
    test_split(9000, 2, 2, 8);
    test_split(100, 100, 3, 6);
    test_split(30, 30, 30, 4);
    test_split(1, 1, 20000, 3);
    test_hang();
    test_refusal();
    test_hang_in_shared_batch();

    test_backlog(1, true, LAUNCHES, 1, "short launches share a batch");
    test_backlog(18, true, 2, 3, "longer ones up to 50 ms, and 100 ms are queued");
    test_backlog(1000, true, 1, 1, "a long one waits for the GPU to be free");
    test_backlog(1000, false, 1, 2, "those of unknown length go two at a time");
    test_many_short_launches();

    test_between_walkers();
    test_textures();
    return tap_done();
}
