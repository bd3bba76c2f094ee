/* Stores, converts and prints arrays of numbers. A long double holds any of them exactly. */
#include "runtime/cli/array.h"

#include <CL/cl_half.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIZE_LIMIT = INT32_MAX, PRINT_LIMIT = 1024, PRINTED_AT_EACH_END = 8 };

static const NumberType TYPES[] = {
    {"char", NUMBER_SIGNED, 1},     {"uchar", NUMBER_UNSIGNED, 1}, {"short", NUMBER_SIGNED, 2},
    {"ushort", NUMBER_UNSIGNED, 2}, {"int", NUMBER_SIGNED, 4},     {"uint", NUMBER_UNSIGNED, 4},
    {"long", NUMBER_SIGNED, 8},     {"ulong", NUMBER_UNSIGNED, 8}, {"half", NUMBER_FLOAT, 2},
    {"float", NUMBER_FLOAT, 4},     {"double", NUMBER_FLOAT, 8},   {0},
};

typedef union Number {
    uint64_t bits;
    _Float16 half;
    float single;
    double twice;
} Number;

const NumberType *number_type_named(const char *name, size_t length) {
    for (const NumberType *type = TYPES; type->name; type++)
        if (strlen(type->name) == length && strncmp(type->name, name, length) == 0)
            return type;
    return NULL;
}

const NumberType *number_type_of(int kind, size_t size) {
    for (const NumberType *type = TYPES; type->name; type++)
        if ((int)type->kind == kind && type->size == size)
            return type;
    return NULL;
}

void array_add_axis(Array *array, size_t length, const char *origin) {
    if (array->rank == ARRAY_RANK_LIMIT)
        cli_fail("%s: more than %d dimensions", origin, ARRAY_RANK_LIMIT);
    array->shape[array->rank++] = length;
}

void array_allocate(Array *array, const char *origin) {
    array->count = 1;
    for (unsigned axis = 0; axis < array->rank; axis++) {
        if (array->shape[axis] == 0)
            cli_fail("%s: the array is empty", origin);
        if (array->shape[axis] > SIZE_LIMIT / array_size(array))
            cli_fail("%s: the array is larger than 2 GiB", origin);
        array->count *= array->shape[axis];
    }
    array->data = calloc(array->count, array->type->size);
    if (!array->data)
        cli_fail("%s: out of memory", origin);
}

static long double get(const Array *array, size_t index) {
    unsigned size = array->type->size, unused = 64 - 8 * size;
    Number number = {0};
    memcpy(&number, array->data + index * size, size);
    if (array->type->kind == NUMBER_SIGNED)
        return (int64_t)(number.bits << unused) >> unused;
    if (array->type->kind == NUMBER_UNSIGNED)
        return number.bits;
    return size == 8 ? number.twice : size == 4 ? number.single : number.half;
}

static Number round_to_float(long double value, unsigned size) {
    return size == 8   ? (Number){.twice = (double)value}
           : size == 4 ? (Number){.single = (float)value}
                       : (Number){cl_half_from_double((double)value, CL_HALF_RTE)};
}

void array_set(Array *array, size_t index, long double value, const char *origin) {
    const NumberType *type = array->type;
    Number number;
    if (type->kind == NUMBER_FLOAT) {
        number = round_to_float(value, type->size);
    } else {
        long double span = ldexpl(1, 8 * (int)type->size);
        long double lowest = type->kind == NUMBER_SIGNED ? -span / 2 : 0;
        if (value != truncl(value) || value < lowest || value >= lowest + span)
            cli_fail("%s: %.20Lg is not a value of the type %s", origin, value, type->name);
        number.bits = value < 0 ? (uint64_t)(int64_t)value : (uint64_t)value;
    }
    memcpy(array->data + index * type->size, &number, type->size);
}

void array_convert(Array *array, const NumberType *type, const char *origin) {
    if (array->type == type)
        return;
    Array old = *array;
    array->type = type;
    array_allocate(array, origin);
    for (size_t i = 0; i < array->count; i++)
        array_set(array, i, get(&old, i), origin);
    free(old.data);
}

/* A float gets the fewest digits that read back as the same number. */
static void print_number(const Array *array, size_t index) {
    long double value = get(array, index);
    unsigned size = array->type->size;
    char text[48];
    if (value == truncl(value) &&
        fabsl(value) < (array->type->kind == NUMBER_FLOAT ? 1e9L : 1e20L)) {
        printf(" %.0Lf", value);
        return;
    }
    for (int digits = 1; digits <= 17; digits++) {
        snprintf(text, sizeof text, "%.*Lg", digits, value);
        Number read = round_to_float(strtold(text, NULL), size);
        if (memcmp(&read, array->data + index * size, size) == 0)
            break;
    }
    printf(" %s", text);
}

void array_print(const Array *array, const char *name) {
    printf("%s =", name);
    for (size_t i = 0; i < array->count; i++) {
        if (array->count > PRINT_LIMIT && i == PRINTED_AT_EACH_END) {
            i = array->count - PRINTED_AT_EACH_END;
            printf(" ... (%zu more; --save keeps all) ...", i - PRINTED_AT_EACH_END);
        }
        print_number(array, i);
    }
    putchar('\n');
}
