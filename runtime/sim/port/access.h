/* What the servers of the data port share: a message's header, and checked access to memory. */
#ifndef RUNTIME_SIM_PORT_ACCESS_H
#define RUNTIME_SIM_PORT_ACCESS_H

#include "runtime/sim/port/plan.h"

/* One message, while it is served. */
typedef struct {
    SimThread *thread;
    const SimPlan *plan;
    SimWindow *window;
    uint64_t base; /* added to each address */
    uint32_t enabled;
} SimTransfer;

void sim_transfer_read_header(SimTransfer *transfer);

static inline SimTransfer sim_transfer_begin(SimThread *thread, const SimPlan *plan,
                                             uint32_t enabled) {
    SimWindow *window = &thread->group->space.windows[plan->window];
    if (window->access != sim_access(plan->surface, plan->writes))
        *window = (SimWindow){0};
    SimTransfer transfer = {thread, plan, window, 0, enabled & sim_low_bits(plan->lanes)};
    if (plan->has_header)
        sim_transfer_read_header(&transfer);
    return transfer;
}

static inline uint64_t sim_transfer_address(const SimTransfer *transfer, unsigned lane) {
    const SimPlan *plan = transfer->plan;
    const uint8_t *addresses = sim_frame_at(&transfer->thread->frame, plan->addresses_at);
    uint64_t address;
    if (plan->address_bytes == sizeof address)
        memcpy(&address, addresses + lane * sizeof address, sizeof address);
    else
        address = sim_load_dword(addresses + lane * sizeof(uint32_t));
    return (address << plan->address_shift) + transfer->base;
}

/* All of these blame `lane` for a fault. */
bool sim_transfer_misaligned(const SimTransfer *transfer, int lane, uint64_t address);
SimPlace sim_transfer_look_up(const SimTransfer *transfer, int lane, uint64_t address,
                              unsigned size);

static inline bool sim_transfer_check_alignment(const SimTransfer *transfer, int lane,
                                                uint64_t address) {
    return (address & (transfer->plan->alignment - 1)) == 0 ||
           sim_transfer_misaligned(transfer, lane, address);
}

static inline SimPlace sim_transfer_locate(const SimTransfer *transfer, int lane, uint64_t address,
                                           unsigned size, uint8_t **bytes) {
    const SimWindow *window = transfer->window;
    SimPlace place = sim_window_holds(window, address, size)
                         ? SIM_PLACE_FOUND
                         : sim_transfer_look_up(transfer, lane, address, size);
    if (place == SIM_PLACE_FOUND)
        *bytes = window->bytes + (address - window->start);
    return place;
}

/* Moves `size` bytes between memory and `data`, in the message's direction. */
bool sim_transfer_move(const SimTransfer *transfer, int lane, uint64_t address, uint8_t *data,
                       unsigned size);

#endif
