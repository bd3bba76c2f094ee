/* The shape of sub-groups, their votes and their shuffles. */
#include "backend/builtins/groups/groups.h"

uint __cruller_ballot(bool holds);
bool __cruller_any_lane(bool holds);
bool __cruller_all_lanes(bool holds);
bool __cruller_is_first_lane(void);

/* As in work_item.cl. */
PURE BUILTIN uint __resource_at_edges(uint kind, uint dimension, uint otherwise);
#define ENQUEUED_SIZE(n) __resource_at_edges(PAYLOAD_ENQUEUED_SIZE, n, local_size(n))

#define FUNCTION(Result, name, parameters, value) \
    BUILTIN Result name parameters {              \
        return value;                             \
    }

FUNCTION(uint, get_sub_group_size, (void), SUB_GROUP_SIZE)
FUNCTION(uint, get_max_sub_group_size, (void), lane_count())
FUNCTION(uint, get_num_sub_groups, (void), SUB_GROUP_COUNT)
FUNCTION(uint, get_enqueued_num_sub_groups, (void),
         count_sub_groups(ENQUEUED_SIZE(0) * ENQUEUED_SIZE(1) * ENQUEUED_SIZE(2)))
FUNCTION(uint, get_sub_group_id, (void), SUB_GROUP_ID)
FUNCTION(uint, get_sub_group_local_id, (void), LANE)

/* The lanes of a thread never wait for each other. */
BUILTIN void sub_group_barrier(cl_mem_fence_flags flags) {
    __cruller_fence(flags);
}

BUILTIN void sub_group_barrier(cl_mem_fence_flags flags, memory_scope scope) {
    __cruller_fence(flags);
}

/* Votes */

FUNCTION(int, sub_group_elect, (void), __cruller_is_first_lane())
FUNCTION(int, sub_group_all, (int holds), __cruller_all_lanes(holds))
FUNCTION(int, sub_group_any, (int holds), __cruller_any_lane(holds))
FUNCTION(int, sub_group_non_uniform_all, (int holds), __cruller_all_lanes(holds))
FUNCTION(int, sub_group_non_uniform_any, (int holds), __cruller_any_lane(holds))

#define MASK(bits) (uint4)(bits, 0, 0, 0)
#define OWN_BITS (mask.x & low_bits(lane_count()))

HELPER uint lanes_up_to(void) {
    return (2U << LANE) - 1;
}

FUNCTION(uint4, sub_group_ballot, (int holds), MASK(__cruller_ballot(holds)))
FUNCTION(int, sub_group_inverse_ballot, (uint4 mask), mask.x >> LANE & 1)
FUNCTION(int, sub_group_ballot_bit_extract, (uint4 mask, uint bit), mask[bit / 32 % 4] >> bit & 1)
FUNCTION(uint, sub_group_ballot_bit_count, (uint4 mask), __builtin_popcount(OWN_BITS))
FUNCTION(uint, sub_group_ballot_inclusive_scan, (uint4 mask), __builtin_popcount(mask.x & lanes_up_to()))
FUNCTION(uint, sub_group_ballot_exclusive_scan, (uint4 mask), __builtin_popcount(mask.x & lanes_below()))
FUNCTION(uint, sub_group_ballot_find_lsb, (uint4 mask), mask.x ? __builtin_ctz(mask.x) : 32)
FUNCTION(uint, sub_group_ballot_find_msb, (uint4 mask), highest_bit(OWN_BITS))

FUNCTION(uint4, get_sub_group_eq_mask, (void), MASK(1U << LANE))
FUNCTION(uint4, get_sub_group_lt_mask, (void), MASK(lanes_below()))
FUNCTION(uint4, get_sub_group_le_mask, (void), MASK(lanes_up_to()))
FUNCTION(uint4, get_sub_group_ge_mask, (void), MASK(low_bits(lane_count()) & ~lanes_below()))
FUNCTION(uint4, get_sub_group_gt_mask, (void), MASK(low_bits(lane_count()) & ~lanes_up_to()))

/* Shuffles */

HELPER uint rotated(int delta, uint size) {
    return (LANE & -size) | ((LANE + delta) & (size - 1));
}

#define BY_LANE(T, name, lane) FUNCTION(T, name, (T x, uint n), from_lane(x, lane))

/* Two values stand side by side, and a lane reads at `index` from the start of the first. */
#define SIDE_BY_SIDE(T, name, index)                                           \
    BUILTIN T name(T first, T second, uint delta) {                            \
        uint at = index;                                                       \
        T low = from_lane(first, at), high = from_lane(second, at - lane_count()); \
        return at < lane_count() ? low : high;                                 \
    }

#define SHUFFLES(T)                                                                              \
    T __cruller_broadcast_first_##T(T x);                                                        \
    FUNCTION(T, sub_group_broadcast_first, (T x), __cruller_broadcast_first_##T(x))              \
    FUNCTION(int, sub_group_non_uniform_all_equal, (T x),                                        \
             __cruller_all_lanes(x == __cruller_broadcast_first_##T(x)))                         \
    BY_LANE(T, sub_group_broadcast, n)                                                           \
    BY_LANE(T, sub_group_non_uniform_broadcast, n)                                               \
    BY_LANE(T, sub_group_shuffle, n)                                                             \
    BY_LANE(T, sub_group_shuffle_xor, LANE ^ n)                                                  \
    BY_LANE(T, sub_group_shuffle_up, LANE - n)                                                   \
    BY_LANE(T, sub_group_shuffle_down, LANE + n)                                                 \
    FUNCTION(T, sub_group_rotate, (T x, int delta), from_lane(x, rotated(delta, lane_count())))  \
    FUNCTION(T, sub_group_clustered_rotate, (T x, int delta, uint size),                         \
             from_lane(x, rotated(delta, size)))                                                 \
    BY_LANE(T, intel_sub_group_broadcast, n)                                                     \
    BY_LANE(T, intel_sub_group_shuffle, n)                                                       \
    BY_LANE(T, intel_sub_group_shuffle_xor, LANE ^ n)                                            \
    SIDE_BY_SIDE(T, intel_sub_group_shuffle_down, LANE + delta)                                  \
    SIDE_BY_SIDE(T, intel_sub_group_shuffle_up, LANE + lane_count() - delta)

FOR_LANE_TYPES(SHUFFLES)
