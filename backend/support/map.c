/* Open addressing with linear probing, at most half full. */
#include "backend/support/map.h"

enum { SMALLEST_CAPACITY = 16 };

struct MapEntry {
    uint64_t key;
    void *value;
};

static MapEntry *find(const Map *map, uint64_t key) {
    for (size_t index = map_hash(0, map_hash(0, key));; index++) {
        MapEntry *entry = &map->entries[index & (map->capacity - 1)];
        if (!entry->value || entry->key == key)
            return entry;
    }
}

static void grow(Map *map) {
    Map old = *map;
    size_t capacity = old.capacity ? 2 * old.capacity : SMALLEST_CAPACITY;
    map->entries = ARENA_ARRAY(map->arena, MapEntry, capacity);
    map->capacity = capacity;
    for (size_t i = 0; i < old.capacity; i++)
        if (old.entries[i].value)
            *find(map, old.entries[i].key) = old.entries[i];
}

void *map_get(const Map *map, uint64_t key) {
    return map->capacity ? find(map, key)->value : NULL;
}

void map_put(Map *map, uint64_t key, void *value) {
    if (2 * map->count >= map->capacity)
        grow(map);
    MapEntry *entry = find(map, key);
    map->count += !entry->value;
    *entry = (MapEntry){key, value};
}
