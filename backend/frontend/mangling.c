/* The part of the Itanium C++ mangling that OpenCL C's built-ins use. */
#include "backend/frontend/mangling.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char DIGITS[] = "0123456789";

bool mangling_split(const char *mangled, Overload *overload) {
    if (strncmp(mangled, "_Z", 2) != 0 || !isdigit((unsigned char)mangled[2]) ||
        strlen(mangled) >= MANGLING_PART_SIZE)
        return false;
    char *name;
    unsigned long length = strtoul(mangled + 2, &name, 10);
    if (length > strlen(name))
        return false;
    snprintf(overload->name, sizeof overload->name, "%.*s", (int)length, name);
    snprintf(overload->parameters, sizeof overload->parameters, "%s", name + length);
    return true;
}

void mangling_join(const char *prefix, const Overload *overload, char mangled[MANGLING_NAME_SIZE]) {
    snprintf(mangled, MANGLING_NAME_SIZE, "_Z%zu%s%s%s", strlen(prefix) + strlen(overload->name),
             prefix, overload->name, overload->parameters);
}

/* Qualifiers come first: P, K, V, and U with a name. */
static char *skip_type(char *type) {
    while (*type && strchr("PKVU", *type))
        type = *type == 'U' ? skip_type(type + 1) : type + 1;
    if (isdigit((unsigned char)*type)) {
        unsigned long length = strtoul(type, &type, 10);
        return type + strnlen(type, length);
    }
    bool is_vector = strncmp(type, "Dv", 2) == 0;
    if (!is_vector && *type != 'S')
        return type + strnlen(type, *type == 'D' ? 2 : 1);
    type += strcspn(type, "_");
    type += *type == '_';
    return is_vector ? skip_type(type) : type;
}

void mangling_replace_parameters(Overload *overload, char from, char to) {
    for (char *type = overload->parameters; *type; type = skip_type(type))
        if (*type == from)
            *type = to;
}

/* A half is Dh, and every other element one letter. */
static char *copy_element(char *to, const char *element) {
    return stpncpy(to, element, *element == 'D' ? 2 : 1);
}

/* Dv4_f is a vector. S_ repeats the first vector, and S0_ the second; the S of an address space,
 * U3AS1, has no underscore after it. */
static void keep_elements(const char *from, char *to) {
    const char *elements[MANGLING_PART_SIZE] = {"", ""};
    size_t vector_count = 0;
    while (*from) {
        if (strncmp(from, "Dv", 2) == 0) {
            from += 2 + strspn(from + 2, DIGITS);
            from += *from == '_';
            elements[vector_count++] = from;
        } else if (strncmp(from, "S_", 2) == 0) {
            to = copy_element(to, elements[0]);
            from += 2;
        } else if (strncmp(from, "S0_", 3) == 0) {
            to = copy_element(to, elements[1]);
            from += 3;
        } else {
            *to++ = *from++;
        }
    }
}

Overload mangling_scalar(const Overload *overload) {
    Overload scalar = {0};
    /* A conversion has the width in its name too. */
    bool is_conversion = strncmp(overload->name, "convert_", strlen("convert_")) == 0;
    char *name = scalar.name;
    for (const char *from = overload->name; *from; from++)
        if (!is_conversion || !isdigit((unsigned char)*from))
            *name++ = *from;
    keep_elements(overload->parameters, scalar.parameters);
    return scalar;
}
