/* A segment tree of register sets. An interval is covered by a few whole nodes; it touches their
 * ancestors too, all of which lie above its two ends. */
#include "backend/gen/occupancy.h"

#include <string.h>

Occupancy occupancy_new(Arena *arena, unsigned positions) {
    unsigned leaves = 1;
    while (leaves < positions)
        leaves *= 2;
    return (Occupancy){leaves, ARENA_ARRAY(arena, RegisterSet, 2 * leaves),
                       ARENA_ARRAY(arena, RegisterSet, 2 * leaves)};
}

void occupancy_clear(Occupancy *occupancy) {
    memset(occupancy->throughout, 0, 2 * occupancy->leaves * sizeof(RegisterSet));
    memset(occupancy->anywhere, 0, 2 * occupancy->leaves * sizeof(RegisterSet));
}

static void cover(Occupancy *occupancy, unsigned node, RegisterSet registers) {
    occupancy->throughout[node] |= registers;
    occupancy->anywhere[node] |= registers;
}

void occupancy_take(Occupancy *occupancy, Interval interval, RegisterSet registers) {
    unsigned first = occupancy->leaves + interval.start, last = occupancy->leaves + interval.end;
    for (unsigned low = first, high = last + 1; low < high; low /= 2, high /= 2) {
        if (low % 2)
            cover(occupancy, low++, registers);
        if (high % 2)
            cover(occupancy, --high, registers);
    }
    for (; first; first /= 2, last /= 2) {
        occupancy->anywhere[first] |= registers;
        occupancy->anywhere[last] |= registers;
    }
}

RegisterSet occupancy_taken(const Occupancy *occupancy, Interval interval) {
    unsigned first = occupancy->leaves + interval.start, last = occupancy->leaves + interval.end;
    RegisterSet taken = 0;
    for (unsigned low = first, high = last + 1; low < high; low /= 2, high /= 2) {
        if (low % 2)
            taken |= occupancy->anywhere[low++];
        if (high % 2)
            taken |= occupancy->anywhere[--high];
    }
    for (; first; first /= 2, last /= 2)
        taken |= occupancy->throughout[first] | occupancy->throughout[last];
    return taken;
}
