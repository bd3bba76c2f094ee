/* Keeps keys in one file, a line each, to which runs only append. */
#include "generator/prove/cache.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <z3.h>

enum { KEY_DIGITS = 32 };

const char *cache_version(void) {
    static const char *version;
    if (!version)
        version = format("%s %s", PROVER_CHECKSUM, Z3_get_full_version());
    return version;
}

static FILE *open_cache(const char *directory, const char *mode) {
    return directory ? fopen(format("%s/answers", directory), mode) : NULL;
}

static int compare_keys(const void *a, const void *b) {
    return memcmp(a, b, sizeof(Bits));
}

KeyList cache_read(const char *directory) {
    KeyList keys = {0};
    FILE *file = open_cache(directory, "r");
    if (!file)
        return keys;
    char line[2 * KEY_DIGITS];
    while (fgets(line, sizeof line, file)) {
        if (strspn(line, "0123456789abcdef") != KEY_DIGITS)
            continue;
        Bits low = strtoull(line + KEY_DIGITS / 2, NULL, 16);
        line[KEY_DIGITS / 2] = '\0';
        PUSH(keys, (Bits)strtoull(line, NULL, 16) << 64 | low);
    }
    fclose(file);
    if (keys.count)
        qsort(keys.items, keys.count, sizeof(Bits), compare_keys);
    return keys;
}

bool cache_holds(KeyList keys, Bits key) {
    return keys.count && bsearch(&key, keys.items, keys.count, sizeof key, compare_keys);
}

void cache_add(const char *directory, KeyList keys) {
    if (directory)
        mkdir(directory, 0777);
    FILE *file = open_cache(directory, "a");
    if (!file)
        return;
    EACH (key, keys)
        fprintf(file, "%016" PRIx64 "%016" PRIx64 "\n", (uint64_t)(*key >> 64), (uint64_t)*key);
    fclose(file);
}
