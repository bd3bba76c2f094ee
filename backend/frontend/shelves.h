/* How a library of built-ins is stored. Reading a module takes time for each function that it
 * names, so a library is many small modules, each with all that its own functions need. */
#ifndef BACKEND_FRONTEND_SHELVES_H
#define BACKEND_FRONTEND_SHELVES_H

#include <stdint.h>

/* Enough that a common function seldom lies with a family of hundreds, such as vload. */
enum { SHELF_COUNT = 1024 };

/* The bitcode of each shelf follows this. An empty one has none. */
typedef struct ShelfIndex {
    uint32_t starts[SHELF_COUNT + 1];
} ShelfIndex;

/* The shelf for the function of this name. */
unsigned shelf_of(const char *name);

#endif
