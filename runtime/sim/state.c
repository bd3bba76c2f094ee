/* Reads from the heaps that STATE_BASE_ADDRESS has placed. */
#include "runtime/sim/state.h"

#include "generated/layouts.h"

#include <inttypes.h>
#include <string.h>

const char *sim_heap_name(SimHeapId id) {
    static const char *const names[SIM_HEAP_COUNT] = {
        [SIM_HEAP_GENERAL] = "general state",   [SIM_HEAP_SURFACE] = "surface state",
        [SIM_HEAP_DYNAMIC] = "dynamic state",   [SIM_HEAP_INDIRECT] = "indirect object",
        [SIM_HEAP_INSTRUCTION] = "instruction", [SIM_HEAP_TABLE_POOL] = "binding table pool"};
    return names[id];
}

bool sim_heap_check_programmed(const SimState *state, SimHeapId id, SimFault *fault) {
    const SimHeap *heap = &state->heaps[id];
    if (!heap->has_base)
        return sim_fail(fault, "the %s base address was never programmed", sim_heap_name(id));
    if (!heap->has_limit && id != SIM_HEAP_SURFACE)
        return sim_fail(fault, "the %s heap's limit was never programmed", sim_heap_name(id));
    return true;
}

uint64_t sim_heap_size(const SimState *state, SimHeapId id) {
    const uint64_t unlimited = UINT64_C(1) << 32;
    const SimHeap *heap = &state->heaps[id];
    if (id == SIM_HEAP_SURFACE)
        return unlimited;
    if (state->target->has_heap_sizes)
        return heap->limit;
    if (heap->limit == 0)
        return unlimited;
    return heap->limit > heap->base ? heap->limit - heap->base : 0;
}

const uint8_t *sim_heap_bytes(const SimState *state, SimHeapId id, uint64_t offset, uint64_t size,
                              const char *what, SimFault *fault) {
    if (!sim_heap_check_programmed(state, id, fault))
        return NULL;
    if (offset + size > sim_heap_size(state, id)) {
        sim_fail(fault, "%s at offset 0x%" PRIx64 " is beyond the limit of the %s heap", what,
                 offset, sim_heap_name(id));
        return NULL;
    }
    return sim_memory_bytes(&state->memory, state->heaps[id].base + offset, size, SIM_READ_ONLY,
                            what, fault);
}

bool sim_heap_read(const SimState *state, SimHeapId id, uint64_t offset, uint32_t *dwords,
                   unsigned count, const char *what, SimFault *fault) {
    const uint8_t *bytes = sim_heap_bytes(state, id, offset, count * sizeof *dwords, what, fault);
    if (bytes)
        memcpy(dwords, bytes, count * sizeof *dwords);
    return bytes != NULL;
}

bool sim_check_mocs(const GenTarget *target, uint32_t mocs, const char *what, SimFault *fault) {
    if (mocs & ~target->mocs_mask)
        return sim_fail(fault, "the MOCS of %s, 0x%x, has reserved bits set", what, mocs);
    if (target->has_indexed_mocs && mocs / 2 >= GEN_MOCS_ENTRIES)
        return sim_fail(fault, "the MOCS of %s names entry %u, which is reserved", what, mocs / 2);
    return true;
}

bool sim_state_find_memory(const SimState *state, uint64_t address, SimSpan *span) {
    const SimSpan *found = sim_memory_find(&state->memory, sim_gpu_address(address));
    if (!found)
        return false;
    *span = *found;
    span->address += address - sim_gpu_address(address);
    return true;
}
