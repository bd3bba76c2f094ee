/* The functions that only move halves, which are those of ushort. */
#include "backend/builtins/builtins.h"

#define LOAD(space, N)                                                \
    BUILTIN ushort##N vload##N(size_t offset, const space ushort *p); \
    BUILTIN half##N vload##N(size_t offset, const space half *p) {    \
        return as_half##N(vload##N(offset, (const space ushort *)p)); \
    }
#define STORE(space, N)                                                      \
    BUILTIN void vstore##N(ushort##N value, size_t offset, space ushort *p); \
    BUILTIN void vstore##N(half##N value, size_t offset, space half *p) {    \
        vstore##N(as_ushort##N(value), offset, (space ushort *)p);           \
    }
#define ACCESSES(N, unused) FOR_SPACES(LOAD, N) FOR_WRITABLE_SPACES(STORE, N)

FOR_WIDTHS(ACCESSES, )

#define COPY(N, to_space, from_space)                                                              \
    BUILTIN event_t async_work_group_strided_copy(to_space ushort##N *,                            \
                                                  const from_space ushort##N *, size_t, size_t,    \
                                                  event_t);                                        \
    BUILTIN event_t async_work_group_strided_copy(to_space half##N *to,                            \
                                                  const from_space half##N *from, size_t count,    \
                                                  size_t stride, event_t event) {                  \
        return async_work_group_strided_copy(                                                      \
            (to_space ushort##N *)to, (const from_space ushort##N *)from, count, stride, event);   \
    }                                                                                              \
    BUILTIN event_t async_work_group_copy(to_space half##N *to, const from_space half##N *from,    \
                                          size_t count, event_t event) {                           \
        return async_work_group_strided_copy(to, from, count, 1, event);                           \
    }
#define COPIES(N, unused)                                          \
    COPY(N, local, global)                                         \
    COPY(N, global, local)                                         \
    BUILTIN void prefetch(const global half##N *p, size_t count) { \
    }

COPIES(, )
FOR_WIDTHS(COPIES, )

#define SHUFFLE(M, N)                                                            \
    PURE BUILTIN ushort##N shuffle(ushort##M x, ushort##N mask);                 \
    PURE BUILTIN ushort##N shuffle2(ushort##M x, ushort##M y, ushort##N mask);   \
    BUILTIN half##N shuffle(half##M x, ushort##N mask) {                         \
        return as_half##N(shuffle(as_ushort##M(x), mask));                       \
    }                                                                            \
    BUILTIN half##N shuffle2(half##M x, half##M y, ushort##N mask) {             \
        return as_half##N(shuffle2(as_ushort##M(x), as_ushort##M(y), mask));     \
    }
#define SHUFFLES(M) SHUFFLE(M, 2) SHUFFLE(M, 4) SHUFFLE(M, 8) SHUFFLE(M, 16)

SHUFFLES(2)
SHUFFLES(4)
SHUFFLES(8)
SHUFFLES(16)
