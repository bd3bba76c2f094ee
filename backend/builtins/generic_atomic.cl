/* C11's atomic functions. frontend/overloads.c finds each by its name and the letter that mangles
 * its type, and supplies the orders that a call leaves out.
 *
 * The fences are where Intel's compiler has them, for every scope. As there, loads and stores are
 * atomic messages too: the hardware may serve those elsewhere than plain accesses. */
#include "backend/builtins/generic.h"

#define ORDER memory_order order

HELPER void release(volatile void *p, ORDER) {
    if (order >= memory_order_release)
        __cruller_fence(fence_of(p));
}

HELPER void acquire(volatile void *p, ORDER) {
    if (order != memory_order_relaxed && order != memory_order_release)
        __cruller_fence(fence_of(p));
}

#define ORDERED(T, operation)   \
    ({                          \
        release(p, order);      \
        T result = (operation); \
        acquire(p, order);      \
        result;                 \
    })

/* These work on the bits of an object, which have the type B. */

#define PRIMITIVES(B)                                         \
    HELPER B load(volatile B *p) {                            \
        return __sync_fetch_and_or(p, 0);                     \
    }                                                         \
    HELPER B exchange(volatile B *p, B value) {               \
        return __sync_swap(p, value);                         \
    }                                                         \
    HELPER B exchange_if(volatile B *p, B wanted, B value) {  \
        return __sync_val_compare_and_swap(p, wanted, value); \
    }

PRIMITIVES(uint)
PRIMITIVES(ulong)

/* No message changes 16 bits, so these change the dword around them. */

HELPER volatile uint *dword_around(volatile ushort *p) {
    return (volatile uint *)((volatile char *)p - ((size_t)p & 2));
}

HELPER ushort load(volatile ushort *p) {
    return load(dword_around(p)) >> 8 * ((size_t)p & 2);
}

HELPER ushort replace(volatile ushort *p, bool always, ushort wanted, ushort value) {
    uint shift = 8 * ((size_t)p & 2), found = load(dword_around(p));
    while (always || (ushort)(found >> shift) == wanted) {
        uint old = found, new = (old & ~(0xffffU << shift)) | (uint)value << shift;
        found = exchange_if(dword_around(p), old, new);
        if (found == old)
            break;
    }
    return found >> shift;
}

HELPER ushort exchange(volatile ushort *p, ushort value) {
    return replace(p, true, 0, value);
}

HELPER ushort exchange_if(volatile ushort *p, ushort wanted, ushort value) {
    return replace(p, false, wanted, value);
}

/* The order for failure is never the stronger one, but may acquire where the other does not. */
#define COMPARE_EXCHANGE(letter, T, B, strength)                                               \
    bool __c11_compare_exchange_##strength##_##letter(volatile B *p, B *expected, T value,     \
                                                      ORDER, memory_order failure) {           \
        B wanted = *expected;                                                                  \
        release(p, order);                                                                     \
        B found = exchange_if(p, wanted, as_##B(value));                                       \
        acquire(p, failure == memory_order_relaxed ? order : memory_order_acquire);            \
        if (found != wanted)                                                                   \
            *expected = found;                                                                 \
        return found == wanted;                                                                \
    }

#define OBJECT(letter, T, B)                                      \
    void __c11_init_##letter(volatile B *p, T value) {            \
        *p = as_##B(value);                                       \
    }                                                             \
    void __c11_store_##letter(volatile B *p, T value, ORDER) {    \
        ORDERED(B, exchange(p, as_##B(value)));                   \
    }                                                             \
    T __c11_load_##letter(volatile B *p, ORDER) {                 \
        return as_##T(ORDERED(B, load(p)));                       \
    }                                                             \
    T __c11_exchange_##letter(volatile B *p, T value, ORDER) {    \
        return as_##T(ORDERED(B, exchange(p, as_##B(value))));    \
    }                                                             \
    COMPARE_EXCHANGE(letter, T, B, strong)                        \
    COMPARE_EXCHANGE(letter, T, B, weak)

#define FETCH(letter, T, name, operation)                                                \
    T __c11_fetch_##name##_##letter(volatile T *p, T value, ORDER) {                     \
        return ORDERED(T, __atomic_fetch_##operation((T *)p, value, __ATOMIC_SEQ_CST)); \
    }

#define INTEGER(letter, T, B)  \
    OBJECT(letter, T, B)       \
    FETCH(letter, T, add, add) \
    FETCH(letter, T, sub, sub) \
    FETCH(letter, T, and, and) \
    FETCH(letter, T, or, or)   \
    FETCH(letter, T, xor, xor) \
    FETCH(letter, T, min, min) \
    FETCH(letter, T, max, max)

INTEGER(i, int, uint)
INTEGER(j, uint, uint)
INTEGER(l, long, ulong)
INTEGER(m, ulong, ulong)

bool __c11_flag_test_and_set_i(volatile uint *p, ORDER) {
    return ORDERED(uint, exchange(p, 1));
}

void __c11_flag_clear_i(volatile uint *p, ORDER) {
    ORDERED(uint, exchange(p, 0));
}

/* In each turn some lane succeeds, so lanes that run in step cannot block one another. */
#define FETCH_FLOAT(letter, T, B, name, changed)                     \
    T __c11_fetch_##name##_##letter(volatile B *p, T value, ORDER) { \
        release(p, order);                                           \
        B found = load(p), wanted;                                   \
        do {                                                         \
            T old = as_##T(wanted = found);                          \
            found = exchange_if(p, wanted, as_##B((T)(changed)));    \
        } while (found != wanted);                                   \
        acquire(p, order);                                           \
        return as_##T(found);                                        \
    }

#define FLOAT(letter, T, B)                         \
    OBJECT(letter, T, B)                            \
    FETCH_FLOAT(letter, T, B, add, old + value)     \
    FETCH_FLOAT(letter, T, B, sub, old - value)     \
    FETCH_FLOAT(letter, T, B, min, MIN(old, value)) \
    FETCH_FLOAT(letter, T, B, max, MAX(old, value))

FLOAT(Dh, half, ushort)
FLOAT(f, float, uint)
FLOAT(d, double, ulong)
