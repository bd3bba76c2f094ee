/* Serves the messages in which each lane has its own address. */
#include "runtime/sim/port/access.h"

#include "runtime/sim/eu/garbage.h"

static bool move_lane(const SimTransfer *transfer, unsigned lane, uint64_t address) {
    const SimPlan *plan = transfer->plan;
    unsigned slot = sim_slot_bytes(plan->element_bytes);
    uint8_t *data = sim_frame_at(&transfer->thread->frame, plan->data_at) + lane * slot;
    if (!sim_transfer_check_alignment(transfer, (int)lane, address))
        return false;
    SIM_EACH_LANE (element, plan->elements) {
        if (!plan->writes)
            sim_store_dword(data, SIM_GARBAGE);
        if (!sim_transfer_move(transfer, (int)lane, address + element * plan->element_bytes, data,
                               plan->element_bytes))
            return false;
        data += plan->lanes * slot;
    }
    return true;
}

bool sim_serve_scatter(SimThread *thread, const SimPlan *plan, uint32_t enabled) {
    SimTransfer transfer = sim_transfer_begin(thread, plan, enabled);
    /* The response may overwrite them. */
    uint64_t addresses[GEN_MAX_MESSAGE_LANES];
    SIM_EACH_LANE (lane, transfer.enabled)
        addresses[lane] = sim_transfer_address(&transfer, lane);
    SIM_EACH_LANE (lane, transfer.enabled)
        if (!move_lane(&transfer, lane, addresses[lane]))
            return false;
    return true;
}
