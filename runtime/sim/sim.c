/* Puts the parts of a simulated GPU together. */
#include "runtime/sim/sim.h"

#include "runtime/sim/cs/streamer.h"
#include "runtime/sim/image/cache.h"

#include <stdlib.h>
#include <time.h>

struct Sim {
    SimStreamer streamer;
};

Sim *sim_create(const GenDevice *device, SimFault *fault) {
    Sim *sim = calloc(1, sizeof *sim);
    SimStateCache *cache = sim ? sim_cache_create() : NULL;
    if (!cache) {
        free(sim);
        sim_fail(fault, "out of memory");
        return NULL;
    }
    sim->streamer.device = device;
    sim->streamer.state = (SimState){.target = device->target, .cache = cache};
    sim->streamer.engine = sim_engine_create(device->target, fault);
    if (!sim->streamer.engine) {
        sim_destroy(sim);
        return NULL;
    }
    return sim;
}

void sim_destroy(Sim *sim) {
    if (!sim)
        return;
    if (sim->streamer.engine)
        sim_engine_destroy(sim->streamer.engine);
    sim_cache_destroy(sim->streamer.state.cache);
    sim_memory_free(&sim->streamer.state.memory);
    free(sim);
}

void sim_report_strays(Sim *sim) {
    sim->streamer.state.reports_strays = true;
}

bool sim_map(Sim *sim, uint64_t address, void *bytes, uint64_t size, SimAccess access,
             SimFault *fault) {
    SimSpan span = {
        .address = address, .size = size, .bytes = bytes, .read_only = access == SIM_READ_ONLY};
    return sim_memory_map(&sim->streamer.state.memory, &span, fault);
}

void sim_unmap(Sim *sim, uint64_t address, uint64_t size) {
    sim_memory_unmap(&sim->streamer.state.memory, address, size);
}

bool sim_execute(Sim *sim, uint64_t batch_address, SimFlush flush, SimFault *fault) {
    return sim_streamer_run(&sim->streamer, batch_address, flush, fault);
}

uint64_t sim_timestamp(const GenTarget *target) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    uint64_t ticks = (uint64_t)now.tv_sec * target->timestamp_hz +
                     (uint64_t)now.tv_nsec * target->timestamp_hz / 1000000000;
    return ticks % (UINT64_C(1) << GEN_TIMESTAMP_BITS);
}

bool sim_corrupt(Sim *sim, const char *instruction) {
    return sim_engine_corrupt(sim->streamer.engine, instruction);
}
