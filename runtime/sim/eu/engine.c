/* The execution units as the command streamer sees them: settings, the cache of prepared kernels,
 * and the reports on a dispatch. */
#include "runtime/sim/dispatch.h"

#include "runtime/sim/eu/group.h"
#include "runtime/sim/eu/program.h"
#include "runtime/sim/eu/report.h"
#include "runtime/sim/eu/walker.h"

#include <errno.h>
#include <inttypes.h>
#include <sched.h>
#include <stdlib.h>

enum { CACHED_PROGRAMS = 32, DEFAULT_LOOP_LIMIT = 1 << 28 };

struct SimEngine {
    const GenTarget *target;
    SimOptions options;
    SimReports reports;
    SimWalker walker;
    SimProgram *programs[CACHED_PROGRAMS]; /* the latest used first */
};

static bool read_number(const char *name, uint64_t *number, SimFault *fault) {
    const char *text = getenv(name);
    if (!text || !*text)
        return true;
    char *end;
    errno = 0;
    *number = strtoull(text, &end, 10);
    if (*text < '1' || *text > '9' || *end || errno)
        return sim_fail(fault, "%s is \"%s\", which is not a positive whole number", name, text);
    return true;
}

/* The variable is `usual` unless it is set, and then `other`. */
static bool read_choice(const char *name, const char *usual, const char *other, bool *is_other,
                        SimFault *fault) {
    const char *text = getenv(name);
    *is_other = text && strcmp(text, other) == 0;
    if (text && *text && !*is_other && strcmp(text, usual) != 0)
        return sim_fail(fault, "%s is \"%s\", but must be %s or %s", name, text, usual, other);
    return true;
}

static uint64_t usable_cores(void) {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? (uint64_t)CPU_COUNT(&cores) : 1;
}

static bool read_settings(SimEngine *engine, SimFault *fault) {
    uint64_t workers = usable_cores();
    SimOptions *options = &engine->options;
    engine->walker.loop_limit = DEFAULT_LOOP_LIMIT;
    if (!read_number("CRULLER_SIM_THREADS", &workers, fault) ||
        !read_number("CRULLER_SIM_LOOP_LIMIT", &engine->walker.loop_limit, fault) ||
        !read_choice("CRULLER_SIM_MATH", "exact", "worst", &options->worst_error, fault) ||
        !read_choice("CRULLER_SIM_BOUNDS", "page", "exact", &options->exact_bounds, fault) ||
        !read_choice("CRULLER_SIM_LANES", "vector", "portable", &options->portable, fault) ||
        !sim_reports_open(&engine->reports, fault))
        return false;
    engine->walker.worker_limit = workers < SIM_MAX_WORKERS ? (unsigned)workers : SIM_MAX_WORKERS;
    options->portable |= !sim_host_has_vectors();
    options->counts = sim_reports_need_counts(&engine->reports);
    return true;
}

SimEngine *sim_engine_create(const GenTarget *target, SimFault *fault) {
    SimEngine *engine = calloc(1, sizeof *engine);
    if (!engine) {
        sim_fail(fault, "out of memory");
        return NULL;
    }
    engine->target = engine->walker.target = target;
    if (read_settings(engine, fault))
        return engine;
    sim_engine_destroy(engine);
    return NULL;
}

static void forget_programs(SimEngine *engine) {
    for (unsigned i = 0; i < CACHED_PROGRAMS; i++) {
        sim_program_destroy(engine->programs[i]);
        engine->programs[i] = NULL;
    }
}

void sim_engine_destroy(SimEngine *engine) {
    if (!engine)
        return;
    forget_programs(engine);
    sim_walker_release(&engine->walker);
    sim_reports_close(&engine->reports);
    free(engine);
}

bool sim_engine_corrupt(SimEngine *engine, const char *instruction) {
    forget_programs(engine);
    engine->options.corrupted = sim_corruptible_name(instruction);
    return engine->options.corrupted != NULL;
}

/* Finds the kernel by its content, as drivers reuse addresses. */
static const SimProgram *find_program(SimEngine *engine, const uint8_t *code, size_t size) {
    SimProgram **programs = engine->programs;
    unsigned slot = 0;
    while (slot < CACHED_PROGRAMS - 1 && !sim_program_matches(programs[slot], code, size))
        slot++;
    SimProgram *program = programs[slot];
    if (!sim_program_matches(program, code, size)) {
        program = sim_program_create(engine->target, &engine->options, code, size);
        if (!program)
            return NULL;
        if (!program->is_cut_short)
            sim_reports_add_kernel(&engine->reports, program->code, program->size);
        sim_program_destroy(programs[slot]);
    }
    memmove(programs + 1, programs, slot * sizeof *programs);
    return programs[0] = program;
}

static const SimProgram *fetch_kernel(SimEngine *engine, const SimDispatch *dispatch,
                                      SimFault *fault) {
    SimSpan span;
    if (!sim_state_find_memory(dispatch->state, dispatch->kernel_address, &span)) {
        sim_fail(fault, "the kernel's address %#" PRIx64 " is outside GPU memory",
                 dispatch->kernel_address);
        return NULL;
    }
    uint64_t skipped = dispatch->kernel_address - span.address;
    const SimProgram *program = find_program(engine, span.bytes + skipped, span.size - skipped);
    if (!program) {
        sim_fail(fault, "out of memory");
        return NULL;
    }
    uint64_t last =
        dispatch->kernel_address + program->size + engine->target->code_padding_bytes - 1;
    if (!sim_state_find_memory(dispatch->state, last, &span)) {
        sim_fail(fault,
                 "instruction prefetch reads %#" PRIx64 ", outside GPU memory: a kernel needs"
                 " %" PRIu32 " bytes of padding",
                 last, engine->target->code_padding_bytes);
        return NULL;
    }
    return program;
}

static bool check_limits(const GenTarget *target, const SimDispatch *dispatch, SimFault *fault) {
    unsigned threads = sim_group_thread_count(dispatch);
    unsigned payload = 1 + dispatch->payload[0].registers + dispatch->payload[1].registers;
    if (threads == 0 || threads > dispatch->max_threads)
        return sim_fail(fault, "a work-group has %u threads, but MEDIA_VFE_STATE allows 1 to %u",
                        threads, dispatch->max_threads);
    if (payload > GEN_REGISTERS)
        return sim_fail(fault, "a payload of %u registers does not fit a thread", payload);
    if (dispatch->slm_bytes > target->local_memory_bytes)
        return sim_fail(fault, "%" PRIu32 " bytes of local memory are more than there is",
                        dispatch->slm_bytes);
    return true;
}

bool sim_engine_run(SimEngine *engine, const SimDispatch *dispatch, SimFault *fault) {
    if (!check_limits(engine->target, dispatch, fault))
        return false;
    const SimProgram *program = fetch_kernel(engine, dispatch, fault);
    SimCosts costs = {0};
    return program && sim_walker_run(&engine->walker, dispatch, program, &costs, fault) &&
           sim_reports_write(&engine->reports, &costs, dispatch, fault);
}
