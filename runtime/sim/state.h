/* What the command streamer has programmed, as threads and shared functions see it. */
#ifndef RUNTIME_SIM_STATE_H
#define RUNTIME_SIM_STATE_H

#include "generated/targets.h"
#include "runtime/sim/memory.h"

typedef enum {
    SIM_HEAP_GENERAL,
    SIM_HEAP_SURFACE,
    SIM_HEAP_DYNAMIC,
    SIM_HEAP_INDIRECT,
    SIM_HEAP_INSTRUCTION,
    SIM_HEAP_TABLE_POOL,
    SIM_HEAP_COUNT
} SimHeapId;

typedef struct SimHeap {
    uint64_t base;
    uint64_t limit; /* as STATE_BASE_ADDRESS gives it: a size, or an upper bound */
    bool has_base, has_limit;
} SimHeap;

typedef struct SimStateCache SimStateCache;

struct SimState {
    const GenTarget *target;
    SimMemory memory;
    SimHeap heaps[SIM_HEAP_COUNT];
    uint32_t binding_table; /* of the running kernel, in the pool if there is one, else the surface
                               heap */
    uint32_t samplers;      /* of the running kernel, in the dynamic heap */
    SimStateCache *cache;
    bool reports_strays;
};

/* Drivers write 48-bit addresses sign-extended, as the CPU needs them. */
static inline uint64_t sim_gpu_address(uint64_t address) {
    const uint64_t high_half = UINT64_MAX << 47;
    return address >= high_half ? address & ~(high_half << 1) : address;
}

const char *sim_heap_name(SimHeapId id);
bool sim_heap_check_programmed(const SimState *state, SimHeapId id, SimFault *fault);
uint64_t sim_heap_size(const SimState *state, SimHeapId id);
/* The host bytes at an offset in a heap. Otherwise NULL, with a fault that names `what`. */
const uint8_t *sim_heap_bytes(const SimState *state, SimHeapId id, uint64_t offset, uint64_t size,
                              const char *what, SimFault *fault);
/* Copies dwords out of a heap, where they need not be aligned for the host. */
bool sim_heap_read(const SimState *state, SimHeapId id, uint64_t offset, uint32_t *dwords,
                   unsigned count, const char *what, SimFault *fault);

/* Checks a memory object control state. */
bool sim_check_mocs(const GenTarget *target, uint32_t mocs, const char *what, SimFault *fault);

#endif
