/* Program binaries, as the compiler reads and writes them. Others use program_parse. */
#ifndef BACKEND_BINARY_H
#define BACKEND_BINARY_H

#include "backend/compiler.h"
#include "backend/support/arena.h"

Bytes binary_write(Arena *arena, const Program *program);

/* Reads a binary, whose bytes must outlive the result. Damage is a failure of the arena. */
void binary_read(Arena *arena, Bytes binary, Program *program);

/* A copy that shares no memory with the original. */
Kernel binary_copy_kernel(Arena *arena, const Kernel *kernel);

/* Makes the header's size and checksum fit the bytes that follow it. */
void binary_seal(uint8_t *data, size_t size);

#endif
