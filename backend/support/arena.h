/* The memory of one piece of compiler work, and the way out of that work when it cannot go on.
 * An arena belongs to one thread at a time; arenas share nothing. */
#ifndef BACKEND_SUPPORT_ARENA_H
#define BACKEND_SUPPORT_ARENA_H

#include <setjmp.h>
#include <stdbool.h>
#include <stddef.h>

enum { ARENA_MESSAGE_SIZE = 512 };

typedef struct ArenaChunk ArenaChunk;

/* A zeroed Arena is ready for arena_run. */
typedef struct Arena {
    ArenaChunk *chunks;
    char *free;
    size_t free_size;
    size_t total_size;
    jmp_buf *escape;                  /* of the innermost arena_run */
    bool out_of_memory;               /* the kind of the last failure */
    char message[ARENA_MESSAGE_SIZE]; /* and its cause */
} Arena;

/* Calls work(context) and returns false if that failed. Allocating and failing are allowed only
 * inside it, and never from a callback of another library: failure is a longjmp. Calls nest. */
bool arena_run(Arena *arena, void (*work)(void *context), void *context);
_Noreturn void arena_fail(Arena *arena, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* Zeroed memory, aligned for any type. Running out of it is a failure, so none returns NULL. */
void *arena_allocate(Arena *arena, size_t count, size_t size) __attribute__((returns_nonnull));
void *arena_copy(Arena *arena, const void *data, size_t size) __attribute__((returns_nonnull));
char *arena_string(Arena *arena, const char *text, size_t length) __attribute__((returns_nonnull));

#define ARENA_NEW(arena, Type) ((Type *)arena_allocate(arena, 1, sizeof(Type)))
#define ARENA_ARRAY(arena, Type, count) ((Type *)arena_allocate(arena, count, sizeof(Type)))

/* A state of an arena that it can go back to, which frees all that was allocated since. */
typedef struct ArenaMark {
    ArenaChunk *chunks;
    char *free;
    size_t free_size, total_size;
} ArenaMark;

ArenaMark arena_mark(const Arena *arena);
void arena_rewind(Arena *arena, ArenaMark mark);

/* Frees all memory. The message stays, and the arena can be used again. */
void arena_release(Arena *arena);

#endif
