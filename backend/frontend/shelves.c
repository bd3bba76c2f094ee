#include "backend/frontend/shelves.h"

#include "backend/frontend/mangling.h"
#include "backend/support/map.h"

#include <ctype.h>
#include <string.h>

/* By the letters of the last word, so that the widths and versions of a function lie together. */
unsigned shelf_of(const char *name) {
    Overload overload;
    if (!mangling_split(name, &overload))
        return 0;
    const char *last = strrchr(overload.name, '_');
    uint64_t hash = 0;
    for (const char *letter = last ? last : overload.name; *letter; letter++)
        if (isalpha((unsigned char)*letter))
            hash = map_hash(hash, *letter);
    return hash % SHELF_COUNT;
}
