/* Arrays of numbers, as `cruller run` reads, converts and writes them. Failures end the command. */
#ifndef RUNTIME_CLI_ARRAY_H
#define RUNTIME_CLI_ARRAY_H

#include "runtime/cli/cli.h"

enum { ARRAY_RANK_LIMIT = 32 };

/* NumPy's letters. */
typedef enum { NUMBER_SIGNED = 'i', NUMBER_UNSIGNED = 'u', NUMBER_FLOAT = 'f' } NumberKind;

typedef struct NumberType {
    const char *name; /* in OpenCL C */
    NumberKind kind;
    unsigned size;
} NumberType;

/* The last index runs fastest, and numbers have the host's byte order. */
typedef struct Array {
    const NumberType *type;
    unsigned rank;
    size_t shape[ARRAY_RANK_LIMIT];
    size_t count;
    uint8_t *data;
} Array;

/* Both return NULL if there is none. The name need not end after `length` characters. */
const NumberType *number_type_named(const char *name, size_t length);
const NumberType *number_type_of(int kind, size_t size);

/* `origin` says in an error what the numbers are: a file or an argument. */
void array_add_axis(Array *array, size_t length, const char *origin);
/* Fills in `count` and zeroed `data` from the type and the shape. */
void array_allocate(Array *array, const char *origin);
void array_set(Array *array, size_t index, long double value, const char *origin);
void array_convert(Array *array, const NumberType *type, const char *origin);
void array_print(const Array *array, const char *name);

static inline size_t array_size(const Array *array) {
    return array->count * array->type->size;
}

Array npy_read(const char *path);
void npy_write(const char *path, const Array *array);

#endif
