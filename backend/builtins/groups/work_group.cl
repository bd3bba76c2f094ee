/* The functions of work-groups. Each sub-group leaves its part in local memory, between two
 * barriers. Every work-item joins the parts in the same order, so all get the same float. */
#include "backend/builtins/groups/combine.h"

/* A cell for each sub-group; frontend/resources.c answers. */
PURE BUILTIN local ulong *__resource_group_memory(void);

#define CELLS(T) ((local T *)__resource_group_memory())
#define MEET() __cruller_barrier(CLK_LOCAL_MEM_FENCE)

/* `first`, joined with the parts of the sub-groups from `from` up to `to`. */
#define GATHER(T, name)                                             \
    SHARED T gather_##name(T part, bool has_part, T first, uint from, uint to) { \
        if (has_part)                                               \
            CELLS(T)[SUB_GROUP_ID] = part;                          \
        MEET();                                                     \
        T sum = from ? CELLS(T)[0] : first;                         \
        for (uint i = from; i < to; i++)                            \
            sum = join_##name(CELLS(T)[i], sum);                    \
        MEET();                                                     \
        return sum;                                                 \
    }
#define IS_LAST (LANE == SUB_GROUP_SIZE - 1)

#define SCANS(T, name)                                                                \
    GATHER(T, name)                                                                   \
    BUILTIN T work_group_reduce_##name(T x) {                                         \
        return gather_##name(reduce_##name(x), true, x, 1, SUB_GROUP_COUNT);          \
    }                                                                                 \
    BUILTIN T work_group_scan_inclusive_##name(T x) {                                 \
        T own = inclusive_##name(x);                                                  \
        return gather_##name(own, IS_LAST, own, 0, SUB_GROUP_ID);                     \
    }                                                                                 \
    BUILTIN T work_group_scan_exclusive_##name(T x) {                                 \
        T own = exclusive_##name(x);                                                  \
        return gather_##name(join_##name(own, x), IS_LAST, own, 0, SUB_GROUP_ID);     \
    }

/* Programs have ids of either width. */
#define BROADCASTS(T, Id)                                                                     \
    BUILTIN T work_group_broadcast(T x, Id i) {                                               \
        return from_item(x, i);                                                               \
    }                                                                                         \
    BUILTIN T work_group_broadcast(T x, Id i, Id j) {                                         \
        return from_item(x, (uint)j * local_size(0) + (uint)i);                               \
    }                                                                                         \
    BUILTIN T work_group_broadcast(T x, Id i, Id j, Id k) {                                   \
        return from_item(x, ((uint)k * local_size(1) + (uint)j) * local_size(0) + (uint)i); \
    }

#define FUNCTIONS(T)                                     \
    SHARED T from_item(T x, uint item) {                 \
        if (SUB_GROUP_ID * lane_count() + LANE == item)  \
            *CELLS(T) = x;                               \
        MEET();                                          \
        x = *CELLS(T);                                   \
        MEET();                                          \
        return x;                                        \
    }                                                    \
    BROADCASTS(T, uint) BROADCASTS(T, ulong) SCANS(T, add) SCANS(T, min) SCANS(T, max)

FUNCTIONS(int)
FUNCTIONS(uint)
FUNCTIONS(long)
FUNCTIONS(ulong)
FUNCTIONS(half)
FUNCTIONS(float)
FUNCTIONS(double)

BUILTIN int work_group_all(int holds) {
    return work_group_reduce_min((int)(holds != 0));
}

BUILTIN int work_group_any(int holds) {
    return work_group_reduce_max((int)(holds != 0));
}
