/* The address spaces: shared local memory, stateless memory and bound surfaces. */
#include "runtime/sim/port/space.h"

#include "generated/layouts.h"
#include "runtime/sim/eu/garbage.h"

#include <inttypes.h>
#include <string.h>

/* Intel's compiler marks the offsets of local memory with bit 28, which the port ignores. */
#define SLM_MARK (UINT64_C(1) << 28)

enum { PAGE_BYTES = 4096 };

void sim_space_bind(SimSpace *space, const GenTarget *target, const SimDispatch *dispatch,
                    bool exact_bounds) {
    space->target = target;
    space->dispatch = dispatch;
    space->exact_bounds = exact_bounds;
    memset(space->windows, 0, sizeof space->windows);
}

static const char *verb(bool writes) {
    return writes ? "write" : "read";
}

static SimPlace find_local(const SimSpace *space, bool writes, uint64_t offset, unsigned size,
                           SimWindow *window, SimFault *fault) {
    *window = (SimWindow){space->slm, offset & SLM_MARK, space->dispatch->slm_bytes, 0};
    if (sim_window_holds(window, offset, size))
        return SIM_PLACE_FOUND;
    sim_fail(fault,
             "%s of %u bytes at address %#" PRIx64 " is outside the %" PRIu64
             " bytes of local memory",
             verb(writes), size, offset & ~SLM_MARK, window->size);
    return SIM_PLACE_FAULT;
}

/* Real programs read a little too far, which on a GPU finds the kernel's scratch page. */
static bool is_overrun(const SimSpace *space, uint64_t address, unsigned size) {
    uint64_t page = address / PAGE_BYTES * PAGE_BYTES;
    const uint64_t probes[] = {address, page, address - PAGE_BYTES, page - PAGE_BYTES};
    SimSpan span;
    for (size_t i = 0; i < sizeof probes / sizeof *probes; i++)
        if (sim_state_find_memory(space->dispatch->state, probes[i], &span) &&
            address - span.address + size <= span.size + PAGE_BYTES)
            return true;
    return false;
}

/* The surface covers `extent`, where some addresses may have no memory. */
static SimPlace find_mapped(const SimSpace *space, SimSpan extent, bool writes, uint64_t offset,
                            unsigned size, SimWindow *window, SimFault *fault) {
    uint64_t address = extent.address + offset;
    const char *trouble = "outside GPU memory";
    SimSpan span;
    if (sim_state_find_memory(space->dispatch->state, address, &span)) {
        uint64_t before = address - span.address, after = span.size - before;
        before = before < offset ? before : offset;
        after = after < extent.size - offset ? after : extent.size - offset;
        *window = (SimWindow){span.bytes + (address - span.address - before), offset - before,
                              before + after, 0};
        sim_span_note(&span, writes);
        if (writes && span.read_only)
            trouble = "in read-only memory";
        else if (size <= after)
            return SIM_PLACE_FOUND;
    }
    if (!writes && !space->exact_bounds && is_overrun(space, address, size))
        return SIM_PLACE_OVERRUN;
    sim_fail(fault, "%s of %u bytes at address %#" PRIx64 " is %s", verb(writes), size, address,
             trouble);
    return SIM_PLACE_FAULT;
}

/* Forgives what would be harmless without a surface: to stay within the mapping, or to read the
 * page after it. */
static SimPlace find_stray(const SimSpace *space, SimSpan extent, bool writes, uint64_t offset,
                           unsigned size, SimFault *fault) {
    uint64_t address = (uint32_t)(extent.address + offset);
    SimSpan span;
    if (!space->exact_bounds &&
        sim_state_find_memory(space->dispatch->state, extent.address, &span) &&
        address >= span.address &&
        address - span.address + size <= span.size + (writes ? 0 : PAGE_BYTES))
        return SIM_PLACE_VOID;
    sim_fail(fault, "%s of %u bytes at address %#" PRIx64 " is outside GPU memory", verb(writes),
             size, address);
    return SIM_PLACE_FAULT;
}

static SimPlace find_global(const SimSpace *space, unsigned surface, bool writes, uint64_t offset,
                            unsigned size, SimWindow *window, SimFault *fault) {
    const SimDispatch *dispatch = space->dispatch;
    SimSpan extent = {.address = dispatch->general_state_base,
                      .size = dispatch->general_state_size};
    bool is_bound = surface < GEN_SURFACE_BINDLESS;
    if (surface == SIM_SURFACE_A64) {
        extent = (SimSpan){.size = UINT64_MAX};
        offset &= (UINT64_C(1) << GEN_A64_ADDRESS_BITS) - 1;
    } else if (is_bound && !sim_state_find_buffer(dispatch->state, surface, &extent, fault)) {
        return SIM_PLACE_FAULT;
    }
    if (size <= extent.size && offset <= extent.size - size)
        return find_mapped(space, extent, writes, offset, size, window, fault);
    /* A surface over all addresses is how a driver does without stateless messages. */
    bool is_flat = !extent.address && extent.size >> space->target->raw_buffer_bits;
    if (is_bound && !is_flat)
        return dispatch->reports_strays ? find_stray(space, extent, writes, offset, size, fault)
                                        : SIM_PLACE_VOID;
    sim_fail(fault,
             "%s of %u bytes at address %#" PRIx64
             " is outside GPU memory: the %s ends at %#" PRIx64,
             verb(writes), size, extent.address + offset, is_bound ? "surface" : "general state",
             extent.address + extent.size);
    return SIM_PLACE_FAULT;
}

SimPlace sim_space_find(const SimSpace *space, unsigned surface, bool writes, uint64_t offset,
                        unsigned size, SimWindow *window, SimFault *fault) {
    SimWindow found;
    SimPlace place = surface == GEN_SURFACE_LOCAL
                         ? find_local(space, writes, offset, size, &found, fault)
                         : find_global(space, surface, writes, offset, size, &found, fault);
    if (place != SIM_PLACE_FOUND)
        return place;
    *window = found;
    window->access = sim_access(surface, writes);
    /* An A64 address repeats its top bit above the bits that count. */
    if (surface == SIM_SURFACE_A64)
        window->start += offset >> GEN_A64_ADDRESS_BITS << GEN_A64_ADDRESS_BITS;
    return place;
}

bool sim_space_spoil_scratch(const SimSpace *space, unsigned thread_id, SimFault *fault) {
    uint32_t base = sim_scratch_base(space->dispatch, thread_id);
    SimWindow window;
    SimFault cause;
    if (sim_space_find(space, GEN_SURFACE_STATELESS, true, base, space->dispatch->scratch_bytes,
                       &window, &cause) != SIM_PLACE_FOUND)
        return sim_fail(fault, "thread id %u has no scratch space: %s", thread_id, cause.text);
    sim_fill_with_garbage(window.bytes + (base - window.start), space->dispatch->scratch_bytes);
    return true;
}
