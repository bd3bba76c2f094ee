/* What the functions of sub-groups and work-groups are written in. They have a library of their
 * own, which calls no other. A sub-group is a thread, and its work-items are the lanes. */
#ifndef BACKEND_BUILTINS_GROUPS_GROUPS_H
#define BACKEND_BUILTINS_GROUPS_GROUPS_H

#include "backend/builtins/builtins.h"

/* The ops of rules/ir/lanes.rules. */
PURE uint __cruller_lane_id(void);
PURE uint __cruller_lane_count(void);
uint __cruller_active_lanes(void);
#define LANE __cruller_lane_id()

/* 0 unless the kernel requires a size; frontend/resources.c answers. */
PURE BUILTIN uint __resource_required_width(void);

#define FOR_LANE_TYPES(define) FOR_NUMBERS(define) define(half)

#define SHUFFLE(T)                             \
    T __cruller_shuffle_##T(T x, uint lane);   \
    HELPER T from_lane(T x, uint lane) {       \
        return __cruller_shuffle_##T(x, lane); \
    }
FOR_LANE_TYPES(SHUFFLE)

HELPER uint lane_count(void) {
    uint required = __resource_required_width(), chosen = __cruller_lane_count();
    return required ? required : chosen;
}

HELPER uint local_size(uint dimension) {
    return __cruller_payload(PAYLOAD_LOCAL_SIZE, dimension);
}

HELPER uint count_sub_groups(uint items) {
    return (items + lane_count() - 1) >> __builtin_ctz(lane_count());
}

#define SUB_GROUP_COUNT count_sub_groups(local_size(0) * local_size(1) * local_size(2))
#define SUB_GROUP_ID __cruller_payload(PAYLOAD_SUB_GROUP_ID, 0)
#define SUB_GROUP_SIZE __cruller_payload(PAYLOAD_SUB_GROUP_SIZE, 0)

/* For a count from 1 to 32. */
HELPER uint low_bits(uint count) {
    return UINT_MAX >> (32 - count);
}

HELPER uint lanes_below(void) {
    return (1U << LANE) - 1;
}

/* -1 if there is none. */
HELPER int highest_bit(uint mask) {
    return mask ? 31 - __builtin_clz(mask) : -1;
}

#endif
