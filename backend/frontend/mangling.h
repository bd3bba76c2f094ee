/* The names that Clang gives to overloaded functions, such as _Z3powDv4_fS_. */
#ifndef BACKEND_FRONTEND_MANGLING_H
#define BACKEND_FRONTEND_MANGLING_H

#include <stdbool.h>

enum { MANGLING_PART_SIZE = 128, MANGLING_NAME_SIZE = 320 };

typedef struct Overload {
    char name[MANGLING_PART_SIZE];       /* pow */
    char parameters[MANGLING_PART_SIZE]; /* Dv4_fS_ */
} Overload;

/* Returns false for a name that is not mangled, or is longer than any built-in's. */
bool mangling_split(const char *mangled, Overload *overload);
void mangling_join(const char *prefix, const Overload *overload, char mangled[MANGLING_NAME_SIZE]);

/* Changes the parameters whose whole type is the one letter `from`. */
void mangling_replace_parameters(Overload *overload, char from, char to);

/* The overload that takes the elements in place of each vector. */
Overload mangling_scalar(const Overload *overload);

#endif
