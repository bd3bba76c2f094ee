/* What one message asks of the data port, for the statistics. */
#ifndef RUNTIME_SIM_TRAFFIC_H
#define RUNTIME_SIM_TRAFFIC_H

#include "generated/tables.h"

#include <stdbool.h>
#include <stdint.h>

enum { SIM_TRAFFIC_PLACES = 128 };

/* Starts from all zero, but for the flags. */
typedef struct SimTraffic {
    bool is_banked; /* it queues dwords on banks, where others fetch lines */
    bool is_atomic; /* lanes that name one dword take turns */
    unsigned bytes, place_count;
    uint8_t queues[GEN_MEMORY_BANKS];
    uint64_t *places; /* room for SIM_TRAFFIC_PLACES lines or dwords */
} SimTraffic;

void sim_traffic_add(SimTraffic *traffic, uint64_t address, unsigned size);
unsigned sim_traffic_clocks(const SimTraffic *traffic);

#endif
