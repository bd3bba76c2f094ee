/* Growable arrays in an arena. A zeroed array is empty. */
#ifndef BACKEND_SUPPORT_ARRAY_H
#define BACKEND_SUPPORT_ARRAY_H

#include "backend/support/arena.h"

#define ARRAY(Type)               \
    struct {                      \
        __typeof__(Type) *items;  \
        unsigned count, capacity; \
    }

/* These take a pointer to the array, and evaluate it more than once. */
#define ARRAY_RESERVE(arena, array, needed) \
    ((array)->items =                       \
         array_reserve(arena, (array)->items, &(array)->capacity, needed, sizeof *(array)->items))
#define ARRAY_PUSH(arena, array, ...)                            \
    do {                                                         \
        __typeof__(*(array)->items) pushed_item = __VA_ARGS__;   \
        ARRAY_RESERVE(arena, array, (size_t)(array)->count + 1); \
        (array)->items[(array)->count++] = pushed_item;          \
    } while (0)
#define ARRAY_POP(array) ((array)->items[--(array)->count])
#define ARRAY_LAST(array) ((array)->items[(array)->count - 1])

#define COUNT_OF(fixed_array) (sizeof(fixed_array) / sizeof *(fixed_array))

/* Returns `items`, or a larger copy whose new items are zero. */
void *array_reserve(Arena *arena, void *items, unsigned *capacity, size_t needed, size_t item_size)
    __attribute__((returns_nonnull));

#endif
