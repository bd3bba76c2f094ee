#include "runtime/sim/traffic.h"

enum { DWORD_BYTES = sizeof(uint32_t) };

/* Returns whether the place is new. */
static bool visit(SimTraffic *traffic, uint64_t place) {
    for (unsigned i = traffic->place_count; i-- > 0;)
        if (traffic->places[i] == place)
            return false;
    if (traffic->place_count < SIM_TRAFFIC_PLACES)
        traffic->places[traffic->place_count++] = place;
    return true;
}

void sim_traffic_add(SimTraffic *traffic, uint64_t address, unsigned size) {
    unsigned unit = traffic->is_banked ? DWORD_BYTES : GEN_LINE_BYTES;
    traffic->bytes += size;
    for (uint64_t place = address / unit; place <= (address + size - 1) / unit; place++)
        if (visit(traffic, place) || traffic->is_atomic)
            traffic->queues[place % GEN_MEMORY_BANKS]++;
}

unsigned sim_traffic_clocks(const SimTraffic *traffic) {
    unsigned turns = traffic->is_banked ? 0 : traffic->place_count;
    for (unsigned bank = 0; traffic->is_banked && bank < GEN_MEMORY_BANKS; bank++)
        turns = traffic->queues[bank] > turns ? traffic->queues[bank] : turns;
    unsigned full_lines = (traffic->bytes + GEN_LINE_BYTES - 1) / GEN_LINE_BYTES;
    return GEN_SUBSLICE_UNITS * (turns > full_lines ? turns : full_lines);
}
