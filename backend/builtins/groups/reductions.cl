/* Reductions and scans of sub-groups. Those that all work-items must reach are the others too. */
#include "backend/builtins/groups/combine.h"

#define SCANS(T, prefix, name)                            \
    BUILTIN T prefix##_reduce_##name(T x) {               \
        return reduce_##name(x);                          \
    }                                                     \
    BUILTIN T prefix##_scan_inclusive_##name(T x) {       \
        return inclusive_##name(x);                       \
    }                                                     \
    BUILTIN T prefix##_scan_exclusive_##name(T x) {       \
        return exclusive_##name(x);                       \
    }
#define NON_UNIFORM(T, name)                                      \
    SCANS(T, sub_group_non_uniform, name)                         \
    BUILTIN T sub_group_clustered_reduce_##name(T x, uint size) { \
        return cluster_##name(x, size);                           \
    }
#define UNIFORM(T, prefix) SCANS(T, prefix, add) SCANS(T, prefix, min) SCANS(T, prefix, max)

#define ARITHMETIC(T)     \
    UNIFORM(T, sub_group) \
    NON_UNIFORM(T, add) NON_UNIFORM(T, mul) NON_UNIFORM(T, min) NON_UNIFORM(T, max)
#define BITWISE(T) NON_UNIFORM(T, and) NON_UNIFORM(T, or) NON_UNIFORM(T, xor)
#define INTEL(T) UNIFORM(T, intel_sub_group)

#define LOGICAL(name)                                                          \
    BUILTIN int sub_group_non_uniform_reduce_logical_##name(int x) {           \
        return reduce_##name((int)(x != 0));                                   \
    }                                                                          \
    BUILTIN int sub_group_non_uniform_scan_inclusive_logical_##name(int x) {   \
        return inclusive_##name((int)(x != 0));                                \
    }                                                                          \
    BUILTIN int sub_group_non_uniform_scan_exclusive_logical_##name(int x) {   \
        return exclusive_##name((int)(x != 0)) & 1;                            \
    }                                                                          \
    BUILTIN int sub_group_clustered_reduce_logical_##name(int x, uint size) { \
        return cluster_##name((int)(x != 0), size);                            \
    }

FOR_LANE_TYPES(ARITHMETIC)
FOR_INTEGERS(BITWISE)
FOR_SMALL_INTEGERS(INTEL)
LOGICAL(and)
LOGICAL(or)
LOGICAL(xor)
