/* The atomic functions of OpenCL C 1.1 and of the extensions, which order nothing. */
#include "backend/builtins/builtins.h"

#define UPDATE(prefix, space, T, name)                                          \
    BUILTIN T prefix##_##name(volatile space T *p, T value) {                   \
        return __atomic_fetch_##name((space T *)p, value, __ATOMIC_SEQ_CST);    \
    }

#define FUNCTIONS(space, prefix, T)                                        \
    UPDATE(prefix, space, T, add)                                          \
    UPDATE(prefix, space, T, sub)                                          \
    UPDATE(prefix, space, T, and)                                          \
    UPDATE(prefix, space, T, or)                                           \
    UPDATE(prefix, space, T, xor)                                          \
    UPDATE(prefix, space, T, min)                                          \
    UPDATE(prefix, space, T, max)                                          \
    BUILTIN T prefix##_xchg(volatile space T *p, T value) {                \
        return __sync_swap(p, value);                                      \
    }                                                                      \
    BUILTIN T prefix##_inc(volatile space T *p) {                          \
        return __sync_fetch_and_add(p, 1);                                 \
    }                                                                      \
    BUILTIN T prefix##_dec(volatile space T *p) {                          \
        return __sync_fetch_and_sub(p, 1);                                 \
    }                                                                      \
    BUILTIN T prefix##_cmpxchg(volatile space T *p, T expected, T value) { \
        return __sync_val_compare_and_swap(p, expected, value);            \
    }

FOR_SHARED_SPACES(FUNCTIONS, atomic, int)
FOR_SHARED_SPACES(FUNCTIONS, atomic, uint)
FOR_SHARED_SPACES(FUNCTIONS, atom, int)
FOR_SHARED_SPACES(FUNCTIONS, atom, uint)
FOR_SHARED_SPACES(FUNCTIONS, atom, long)
FOR_SHARED_SPACES(FUNCTIONS, atom, ulong)

#define FLOAT_EXCHANGE(space, T)                                                \
    BUILTIN T atomic_xchg(volatile space T *p, T value) {                       \
        return as_##T(__sync_swap((volatile space uint *)p, as_uint(value)));   \
    }

FOR_SHARED_SPACES(FLOAT_EXCHANGE, float)
