/* A library of built-ins, of which only the shelves that are asked for are read. */
#ifndef BACKEND_FRONTEND_LIBRARY_H
#define BACKEND_FRONTEND_LIBRARY_H

#include "backend/frontend/shelves.h"
#include "backend/frontend/unit.h"

/* Start one as `Library library = {unit, bytes}`. */
typedef struct Library {
    Unit *unit;
    Bytes bytes;
    LLVMModuleRef shelves[SHELF_COUNT];
} Library;

/* The function that the library defines under this name, or NULL. */
LLVMValueRef library_find(Library *library, const char *name);
/* Defines what the module declares and the library has. What was found before is then gone. */
void library_link(Library *library, LLVMModuleRef module);

#endif
