/* Keeps the mappings of the GPU's address space, and checks accesses against them. */
#include "runtime/sim/memory.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* The number of mappings that start below the address. */
static size_t count_below(const SimMemory *memory, uint64_t address) {
    size_t low = 0, high = memory->count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (memory->spans[middle].address < address)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool make_room(SimMemory *memory) {
    if (memory->count < memory->capacity)
        return true;
    size_t capacity = 2 * memory->capacity + 16;
    SimSpan *spans = reallocarray(memory->spans, capacity, sizeof *spans);
    if (!spans)
        return false;
    memory->spans = spans;
    memory->capacity = capacity;
    return true;
}

bool sim_memory_map(SimMemory *memory, const SimSpan *span, SimFault *fault) {
    uint64_t end = span->address + span->size;
    if (end <= span->address)
        return sim_fail(fault, "cannot map %" PRIu64 " bytes at 0x%" PRIx64, span->size,
                        span->address);
    size_t place = count_below(memory, span->address);
    if (sim_memory_find(memory, span->address) || count_below(memory, end) != place)
        return sim_fail(fault, "the mapping at 0x%" PRIx64 " overlaps another", span->address);
    if (!make_room(memory))
        return sim_fail(fault, "out of memory");
    memmove(&memory->spans[place + 1], &memory->spans[place],
            (memory->count - place) * sizeof *span);
    memory->spans[place] = *span;
    memory->count++;
    return true;
}

void sim_memory_unmap(SimMemory *memory, uint64_t address, uint64_t size) {
    size_t first = count_below(memory, address);
    size_t end = count_below(memory, address + size < address ? UINT64_MAX : address + size);
    if (first == end)
        return;
    memmove(&memory->spans[first], &memory->spans[end], (memory->count - end) * sizeof(SimSpan));
    memory->count -= end - first;
}

void sim_memory_free(SimMemory *memory) {
    free(memory->spans);
}

const SimSpan *sim_memory_find(const SimMemory *memory, uint64_t address) {
    size_t count = count_below(memory, address + 1);
    if (count == 0)
        return NULL;
    const SimSpan *span = &memory->spans[count - 1];
    return address - span->address < span->size ? span : NULL;
}

uint8_t *sim_memory_bytes(const SimMemory *memory, uint64_t address, uint64_t size,
                          SimAccess access, const char *what, SimFault *fault) {
    const SimSpan *span = sim_memory_find(memory, address);
    const char *flaw;
    if (!span || size > span->size - (address - span->address))
        flaw = "is outside GPU memory";
    else if (access == SIM_READ_WRITE && span->read_only)
        flaw = "is in read-only memory";
    else
        return span->bytes + (address - span->address);
    sim_fail(fault, "%s (%" PRIu64 " bytes at 0x%" PRIx64 ") %s", what, size, address, flaw);
    return NULL;
}
