/* A hash table from 64-bit keys to pointers. Start one as `Map map = {.arena = arena}`. */
#ifndef BACKEND_SUPPORT_MAP_H
#define BACKEND_SUPPORT_MAP_H

#include "backend/support/arena.h"

#include <stdint.h>

typedef struct MapEntry MapEntry;

typedef struct Map {
    Arena *arena;
    MapEntry *entries;
    size_t count, capacity;
} Map;

/* Returns NULL for a key that was never put. */
void *map_get(const Map *map, uint64_t key);
/* `value` must not be NULL. */
void map_put(Map *map, uint64_t key, void *value);

/* Folds one more word into a hash. */
static inline uint64_t map_hash(uint64_t hash, uint64_t word) {
    hash = (hash ^ word) * UINT64_C(0x9e3779b97f4a7c15);
    return hash ^ hash >> 32;
}

#endif
