#include "dsl/memory.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef union Block {
    union Block *previous;
    max_align_t alignment;
} Block;

/* Blocks stay reachable, so that a leak checker reports only what others lose. */
static _Atomic(Block *) newest;

void *allocate(size_t size) {
    Block *block = calloc(1, sizeof *block + size);
    if (!block) {
        fputs("rulec: out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    block->previous = atomic_exchange(&newest, block);
    return block + 1;
}

void *duplicate(const void *data, size_t size) {
    void *copy = allocate(size);
    return size ? memcpy(copy, data, size) : copy;
}

char *format_list(const char *pattern, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    size_t size = (size_t)vsnprintf(NULL, 0, pattern, again) + 1;
    va_end(again);
    char *text = allocate(size);
    vsnprintf(text, size, pattern, arguments);
    return text;
}

char *format(const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    char *text = format_list(pattern, arguments);
    va_end(arguments);
    return text;
}

/* The capacity is the count rounded up to a power of two, so it need not be stored. */
void *list_make_room(void *items, unsigned count, size_t item_size) {
    if (count & (count - 1))
        return items;
    void *larger = allocate((count ? 2 * count : 1) * item_size);
    return count ? memcpy(larger, items, count * item_size) : larger;
}
