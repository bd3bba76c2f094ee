/* Counts what messages ask of the data port and the sampler. Only runs for the statistics. */
#include "runtime/sim/port/access.h"

#include "runtime/sim/traffic.h"

/* Where a surface begins among the lines of memory. Its server reports one that is not there. */
static uint64_t surface_start(const SimDispatch *dispatch, unsigned surface) {
    SimSpan span;
    SimFault fault;
    if (sim_is_stateless(surface))
        return dispatch->general_state_base;
    bool is_bound = surface < GEN_SURFACE_BINDLESS &&
                    sim_state_find_buffer(dispatch->state, surface, &span, &fault);
    return is_bound ? span.address : 0;
}

static void add_lane(SimTraffic *traffic, const SimPlan *plan, uint64_t address) {
    SIM_EACH_LANE (element, traffic->is_atomic ? 1 : plan->elements)
        sim_traffic_add(traffic, address + element * plan->element_bytes, plan->element_bytes);
}

static void add_accesses(SimTraffic *traffic, SimThread *thread, const SimPlan *plan,
                         uint32_t enabled) {
    SimTransfer transfer = sim_transfer_begin(thread, plan, enabled);
    uint64_t start = surface_start(thread->group->dispatch, plan->surface);
    if (!plan->lanes && enabled)
        sim_traffic_add(traffic, start + transfer.base + plan->scratch_offset, plan->element_bytes);
    SIM_EACH_LANE (lane, transfer.enabled)
        add_lane(traffic, plan, start + sim_transfer_address(&transfer, lane));
}

static bool serve_metered(SimThread *thread, const SimPlan *plan, uint32_t enabled) {
    SimGroup *group = thread->group;
    uint64_t places[SIM_TRAFFIC_PLACES];
    bool is_atomic = plan->form->stored != NULL;
    SimTraffic traffic = {.is_banked = is_atomic || plan->surface == GEN_SURFACE_LOCAL,
                          .is_atomic = is_atomic,
                          .places = places};
    if (plan->server == GEN_MESSAGE_SERVER_SAMPLER)
        group->costs.sampler += enabled ? GEN_SAMPLER_CLOCKS_PER_LANE * plan->inst->lanes : 0;
    else if (plan->server != GEN_MESSAGE_SERVER_TYPED && plan->server != GEN_MESSAGE_SERVER_MEDIA)
        add_accesses(&traffic, thread, plan, enabled);
    group->traffic = &traffic;
    bool served = plan->serve_unmetered(thread, plan, enabled);
    group->traffic = NULL;
    group->costs.port += sim_traffic_clocks(&traffic);
    return served;
}

void sim_plan_metering(SimPlan *plan) {
    if (plan->serve == sim_serve_fence || plan->serve == sim_serve_barrier ||
        plan->serve == sim_serve_end_of_thread)
        return;
    plan->serve_unmetered = plan->serve;
    plan->serve = serve_metered;
}
