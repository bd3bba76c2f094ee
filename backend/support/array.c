/* Growth of arrays by doubling. */
#include "backend/support/array.h"

#include <limits.h>
#include <string.h>

enum { SMALLEST_CAPACITY = 4 };

void *array_reserve(Arena *arena, void *items, unsigned *capacity, size_t needed,
                    size_t item_size) {
    if (items && needed <= *capacity)
        return items;
    if (needed > UINT_MAX / 2)
        arena_fail(arena, "the program is too large");
    size_t grown = *capacity ? 2 * (size_t)*capacity : SMALLEST_CAPACITY;
    if (grown < needed)
        grown = needed;
    void *copy = arena_allocate(arena, grown, item_size);
    if (items)
        memcpy(copy, items, *capacity * item_size);
    *capacity = grown;
    return copy;
}
