/* Work-item functions, barriers and fences. */
#include "backend/builtins/builtins.h"

/* 0 unless the kernel requires a size; frontend/resources.c answers. */
PURE BUILTIN uint __resource_required_size(uint dimension);

/* An entry of the payload in a build for non-uniform work-groups, and `otherwise` in any other. */
PURE BUILTIN uint __resource_at_edges(uint kind, uint dimension, uint otherwise);

/* The bits that the place of a group's first row or slice can have. */
PURE BUILTIN uint __resource_row_bits(void);

/* The payload is asked only about constant dimensions. */
#define BY_DIMENSION(name, function, otherwise)                 \
    BUILTIN size_t name(uint dimension) {                       \
        uint x = function(0), y = function(1), z = function(2); \
        return pick(dimension, x, y, z, otherwise);             \
    }

SHARED uint pick(uint dimension, uint x, uint y, uint z, uint otherwise) {
    return dimension == 0 ? x : dimension == 1 ? y : dimension == 2 ? z : otherwise;
}

HELPER uint local_size(uint dimension) {
    uint required = __resource_required_size(dimension);
    uint given = __cruller_payload(PAYLOAD_LOCAL_SIZE, dimension);
    return required ? required : given;
}

HELPER uint local_id(uint dimension) {
    uint id = __cruller_payload(PAYLOAD_LOCAL_ID, dimension);
    return __resource_required_size(dimension) == 1 ? 0 : id;
}

#define GLOBAL_SIZE(dimension) __cruller_payload(PAYLOAD_GLOBAL_SIZE, dimension)
#define GLOBAL_OFFSET(dimension) __cruller_payload(PAYLOAD_GLOBAL_OFFSET, dimension)
#define GROUP_COUNT(dimension) __cruller_payload(PAYLOAD_GROUP_COUNT, dimension)

HELPER uint enqueued_size(uint dimension) {
    return __resource_at_edges(PAYLOAD_ENQUEUED_SIZE, dimension, local_size(dimension));
}

HELPER uint group_id(uint dimension) {
    return __cruller_group_id(dimension) + __resource_at_edges(PAYLOAD_FIRST_GROUP, dimension, 0);
}

HELPER uint group_start(uint dimension) {
    return group_id(dimension) * enqueued_size(dimension);
}

/* A row is mostly multiplied by a pitch, which is much cheaper if it is known to fit in a word. */
HELPER uint global_id(uint dimension) {
    uint start = group_start(dimension) + GLOBAL_OFFSET(dimension);
    return (dimension ? start & __resource_row_bits() : start) + local_id(dimension);
}

BY_DIMENSION(get_global_id, global_id, 0)
BY_DIMENSION(get_global_size, GLOBAL_SIZE, 1)
BY_DIMENSION(get_global_offset, GLOBAL_OFFSET, 0)
BY_DIMENSION(get_local_id, local_id, 0)
BY_DIMENSION(get_local_size, local_size, 1)
BY_DIMENSION(get_enqueued_local_size, enqueued_size, 1)
BY_DIMENSION(get_group_id, group_id, 0)
BY_DIMENSION(get_num_groups, GROUP_COUNT, 1)

BUILTIN uint get_work_dim(void) {
    return __cruller_payload(PAYLOAD_WORK_DIM, 0);
}

BUILTIN size_t get_local_linear_id(void) {
    return (local_id(2) * local_size(1) + local_id(1)) * local_size(0) + local_id(0);
}

/* frontend/pointers.c gives each of these the program's size_t. */
BUILTIN ulong global_linear_id(void) __asm("_Z20get_global_linear_idv");
BUILTIN ulong global_linear_id(void) {
    uint x = group_start(0) + local_id(0), y = group_start(1) + local_id(1);
    return ((ulong)(group_start(2) + local_id(2)) * GLOBAL_SIZE(1) + y) * GLOBAL_SIZE(0) + x;
}

#define SYNCHRONIZE(name, op, ...)                            \
    BUILTIN void name(cl_mem_fence_flags flags __VA_ARGS__) { \
        op(flags);                                            \
    }
#define AND_SCOPE , memory_scope scope
#define AND_ORDER_AND_SCOPE , memory_order order, memory_scope scope

SYNCHRONIZE(barrier, __cruller_barrier, )
SYNCHRONIZE(work_group_barrier, __cruller_barrier, )
SYNCHRONIZE(work_group_barrier, __cruller_barrier, AND_SCOPE)
SYNCHRONIZE(mem_fence, __cruller_fence, )
SYNCHRONIZE(read_mem_fence, __cruller_fence, )
SYNCHRONIZE(write_mem_fence, __cruller_fence, )
SYNCHRONIZE(atomic_work_item_fence, __cruller_fence, AND_ORDER_AND_SCOPE)
