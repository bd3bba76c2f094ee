/* The GPU's address space: which host bytes lie at which addresses. */
#ifndef RUNTIME_SIM_MEMORY_H
#define RUNTIME_SIM_MEMORY_H

#include "runtime/sim/dispatch.h"
#include "runtime/sim/sim.h"

typedef struct SimMemory {
    SimSpan *spans; /* sorted by address */
    size_t count, capacity;
} SimMemory;

bool sim_memory_map(SimMemory *memory, const SimSpan *span, SimFault *fault);
void sim_memory_unmap(SimMemory *memory, uint64_t address, uint64_t size);
void sim_memory_free(SimMemory *memory);

/* The mapping that holds the address, or NULL. */
const SimSpan *sim_memory_find(const SimMemory *memory, uint64_t address);
/* The host bytes of a range within one mapping. Otherwise NULL, with a fault that names `what`. */
uint8_t *sim_memory_bytes(const SimMemory *memory, uint64_t address, uint64_t size,
                          SimAccess access, const char *what, SimFault *fault);

#endif
