/* Bump allocation from chunks of growing size, and failure by longjmp. */
#include "backend/support/arena.h"

#include "backend/support/pool.h"

#include <stdalign.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

enum { SMALLEST_CHUNK = 4 << 10, LARGEST_CHUNK = 64 << 10 };

struct ArenaChunk {
    ArenaChunk *next;
    max_align_t data[];
};

bool arena_run(Arena *arena, void (*work)(void *context), void *context) {
    jmp_buf escape;
    jmp_buf *outer = arena->escape;
    arena->escape = &escape;
    if (setjmp(escape)) {
        arena->escape = outer;
        return false;
    }
    work(context);
    arena->escape = outer;
    return true;
}

void arena_fail(Arena *arena, const char *format, ...) {
    char message[ARENA_MESSAGE_SIZE]; /* an argument may be the previous message */
    va_list args;
    va_start(args, format);
    vsnprintf(message, sizeof message, format, args);
    va_end(args);
    memcpy(arena->message, message, sizeof message);
    arena->out_of_memory = false;
    longjmp(*arena->escape, 1);
}

static _Noreturn void run_out_of_memory(Arena *arena) {
    snprintf(arena->message, sizeof arena->message, "out of memory");
    arena->out_of_memory = true;
    longjmp(*arena->escape, 1);
}

static char *add_chunk(Arena *arena, size_t size) {
    ArenaChunk *chunk = pool_allocate_zeroed(sizeof *chunk + size);
    if (!chunk)
        run_out_of_memory(arena);
    chunk->next = arena->chunks;
    arena->chunks = chunk;
    arena->total_size += sizeof *chunk + size;
    return (char *)chunk->data;
}

void *arena_allocate(Arena *arena, size_t count, size_t size) {
    size_t bytes;
    if (__builtin_mul_overflow(count, size, &bytes) || bytes > SIZE_MAX / 2)
        run_out_of_memory(arena);
    bytes = (bytes + alignof(max_align_t) - 1) & ~(alignof(max_align_t) - 1);
    if (bytes > arena->free_size || !arena->free) {
        size_t chunk_size = arena->total_size + SMALLEST_CHUNK;
        if (chunk_size > LARGEST_CHUNK)
            chunk_size = LARGEST_CHUNK;
        chunk_size -= sizeof(ArenaChunk);
        if (bytes > chunk_size / 4)
            return add_chunk(arena, bytes);
        arena->free = add_chunk(arena, chunk_size);
        arena->free_size = chunk_size;
    }
    void *memory = arena->free;
    arena->free += bytes;
    arena->free_size -= bytes;
    return memory;
}

void *arena_copy(Arena *arena, const void *data, size_t size) {
    void *copy = arena_allocate(arena, 1, size);
    return size ? memcpy(copy, data, size) : copy;
}

char *arena_string(Arena *arena, const char *text, size_t length) {
    char *copy = arena_allocate(arena, 1, length + 1);
    return length ? memcpy(copy, text, length) : copy;
}

ArenaMark arena_mark(const Arena *arena) {
    return (ArenaMark){arena->chunks, arena->free, arena->free_size, arena->total_size};
}

void arena_rewind(Arena *arena, ArenaMark mark) {
    bool is_same_chunk = arena->chunks == mark.chunks;
    if (mark.free)
        memset(mark.free, 0, mark.free_size - (is_same_chunk ? arena->free_size : 0));
    while (arena->chunks != mark.chunks) {
        ArenaChunk *next = arena->chunks->next;
        pool_free(arena->chunks);
        arena->chunks = next;
    }
    arena->free = mark.free;
    arena->free_size = mark.free_size;
    arena->total_size = mark.total_size;
}

void arena_release(Arena *arena) {
    arena_rewind(arena, (ArenaMark){0});
}
