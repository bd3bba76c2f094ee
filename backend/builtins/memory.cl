/* Vector loads and stores, and copies between global and local memory. */
#include "backend/builtins/builtins.h"

/* OpenCL C would widen an access of three elements to four. */
#define ACCESS_TYPES(N, T) typedef T##N __attribute__((aligned(sizeof(T)))) Loose##T##N;
#define LOAD_WHOLE(space, N, T) *(const space Loose##T##N *)p
#define LOAD_2 LOAD_WHOLE
#define LOAD_3(space, N, T) (T##3)(p[0], p[1], p[2])
#define LOAD_4 LOAD_WHOLE
#define LOAD_8 LOAD_WHOLE
#define LOAD_16 LOAD_WHOLE
#define STORE_WHOLE(space, N, T) *(space Loose##T##N *)p = value
#define STORE_2 STORE_WHOLE
#define STORE_3(space, N, T) p[0] = value.x, p[1] = value.y, p[2] = value.z
#define STORE_4 STORE_WHOLE
#define STORE_8 STORE_WHOLE
#define STORE_16 STORE_WHOLE

#define LOAD(space, N, T)                                    \
    BUILTIN T##N vload##N(size_t offset, const space T *p) { \
        p += offset * N;                                     \
        return LOAD_##N(space, N, T);                        \
    }
#define STORE(space, N, T)                                          \
    BUILTIN void vstore##N(T##N value, size_t offset, space T *p) { \
        p += offset * N;                                            \
        STORE_##N(space, N, T);                                     \
    }
#define ACCESSES_OF_WIDTH(N, T) \
    ACCESS_TYPES(N, T) FOR_SPACES(LOAD, N, T) FOR_WRITABLE_SPACES(STORE, N, T)
#define ACCESSES(T) FOR_WIDTHS(ACCESSES_OF_WIDTH, T)

FOR_NUMBERS(ACCESSES)

/* The items of a group share a copy between them, and waiting for it is a barrier. */
#define COPY(T, to_space, from_space, to_stride, from_stride)                                     \
    BUILTIN event_t async_work_group_strided_copy(to_space T *to, const from_space T *from,       \
                                                  size_t count, size_t stride, event_t event) {   \
        size_t items = get_local_size(0) * get_local_size(1) * get_local_size(2);                 \
        for (size_t i = get_local_linear_id(); i < count; i += items)                             \
            to[i * to_stride] = from[i * from_stride];                                            \
        return event;                                                                             \
    }                                                                                             \
    BUILTIN event_t async_work_group_copy(to_space T *to, const from_space T *from, size_t count, \
                                          event_t event) {                                        \
        [[clang::noinline]] return async_work_group_strided_copy(to, from, count, 1, event);      \
    }
#define COPIES_OF_WIDTH(N, T)                                   \
    COPY(T##N, local, global, 1, stride)                        \
    COPY(T##N, global, local, stride, 1)                        \
    BUILTIN void prefetch(const global T##N *p, size_t count) { \
    }
#define COPIES(T) COPIES_OF_WIDTH(, T) FOR_WIDTHS(COPIES_OF_WIDTH, T)

FOR_NUMBERS(COPIES)

BUILTIN void wait_group_events(int count, event_t *events) {
    __cruller_barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
}

/* Clang declares it with a generic pointer, even where the language has none. */
BUILTIN void wait_group_events(int count, __attribute__((address_space(4))) event_t *events) {
    __cruller_barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
}
