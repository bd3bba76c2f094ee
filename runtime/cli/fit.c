#include "runtime/cli/fit.h"

#include <stdlib.h>
#include <string.h>

static const NumberType *pixel_type(uint32_t contents) {
    return contents == CONTENTS_FLOAT_PIXELS      ? number_type_of(NUMBER_FLOAT, 4)
           : contents == CONTENTS_SIGNED_PIXELS   ? number_type_of(NUMBER_SIGNED, 4)
           : contents == CONTENTS_UNSIGNED_PIXELS ? number_type_of(NUMBER_UNSIGNED, 4)
                                                  : NULL;
}

/* A name such as uint4*. The type is NULL for any other. */
static Element element_named(const char *name) {
    size_t length = strcspn(name, "*123456789");
    char *end;
    unsigned long width = strtoul(name + length, &end, 10);
    bool is_builtin =
        (!*end || strcmp(end, "*") == 0) &&
        (end == name + length || (width >= 2 && width <= 4) || width == 8 || width == 16);
    return (Element){is_builtin ? number_type_named(name, length) : NULL, width ? width : 1};
}

Element fit_element(const KernelArgument *parameter) {
    /* Clang writes a vector as in "float __attribute__((ext_vector_type(4)))*". */
    static const char vector[] = " __attribute__((ext_vector_type(";
    if (parameter->kind == ARGUMENT_IMAGE)
        return (Element){pixel_type(parameter->contents), 1};
    /* In SPIR-V only the name that was written has a sign, and Clang's spelling is not kept. */
    Element written = element_named(parameter->type_name);
    if (!written.type)
        written = element_named(parameter->base_type_name);
    if (written.type)
        return written;
    const char *name = parameter->base_type_name, *rest = name + strcspn(name, " *");
    bool is_vector = strncmp(rest, vector, strlen(vector)) == 0;
    return (Element){number_type_named(name, rest - name),
                     is_vector ? strtoul(rest + strlen(vector), NULL, 10) : 1};
}

/* Bytes stand for any struct. */
static void fit_fields(Array *array, uint32_t contents, const char *origin) {
    const NumberType *type = array->type;
    uint32_t own = type->size * (type->kind == NUMBER_FLOAT ? CONTENTS_FLOAT : CONTENTS_INTEGER);
    if (!contents || contents & own || type == number_type_of(NUMBER_UNSIGNED, 1))
        return;
    const NumberType *only =
        contents % CONTENTS_FLOAT ? NULL : number_type_of(NUMBER_FLOAT, contents / CONTENTS_FLOAT);
    if (!only)
        cli_fail("%s: no field has the type %s; name the type of the numbers, as in int:%s", origin,
                 type->name, origin);
    array_convert(array, only, origin);
}

void fit_numbers(Array *array, const KernelArgument *parameter, const char *origin) {
    const NumberType *type = fit_element(parameter).type;
    if (parameter->kind == ARGUMENT_IMAGE)
        return;
    if (type)
        array_convert(array, type, origin);
    else
        fit_fields(array, parameter->contents, origin);
}

static void change_lanes(Array *array, size_t from, size_t to, const char *origin) {
    Array old = *array;
    size_t size = array->type->size;
    array->shape[array->rank - 1] = array->shape[array->rank - 1] / from * to;
    array_allocate(array, origin);
    for (size_t i = 0; i < old.count / from; i++)
        memcpy(array->data + i * to * size, old.data + i * from * size, 3 * size);
    free(old.data);
}

bool fit_vectors(Array *array, unsigned lanes, const char *origin) {
    size_t row = array->rank ? array->shape[array->rank - 1] : 1;
    if (lanes == 3 && row % 12 == 0)
        cli_fail("%s: a row of %zu numbers may be vectors of 3, or of 3 and a spare one; give the "
                 "array a last axis of 3 or 4",
                 origin, row);
    if (lanes == 3 && row % 3 == 0) {
        change_lanes(array, 3, 4, origin);
        return true;
    }
    unsigned stored = lanes == 3 ? 4 : lanes;
    if (row % stored && (lanes == 3 || stored % row || array->count % stored))
        cli_fail("%s: a row of %zu numbers does not make vectors of %u", origin, row, lanes);
    return false;
}

void fit_drop_padding(Array *array, const char *origin) {
    change_lanes(array, 4, 3, origin);
}

static uint32_t pixels_of(const NumberType *type) {
    return type->kind == NUMBER_FLOAT    ? CONTENTS_FLOAT_PIXELS
           : type->kind == NUMBER_SIGNED ? CONTENTS_SIGNED_PIXELS
                                         : CONTENTS_UNSIGNED_PIXELS;
}

/* To read_imagef, bytes and words are fractions of their range, as in any picture. */
cl_channel_type fit_pixels(Array *array, const KernelArgument *parameter, const char *origin) {
    uint32_t used = parameter->contents ? parameter->contents : pixels_of(array->type);
    bool is_small_integer = array->type->kind != NUMBER_FLOAT && array->type->size <= 2;
    if (is_small_integer && used & CONTENTS_FLOAT_PIXELS && !(used & pixels_of(array->type)))
        return (array->type->kind == NUMBER_SIGNED ? CL_SNORM_INT8 : CL_UNORM_INT8) +
               array->type->size / 2;
    if (!(used & pixels_of(array->type)) || array->type->size > sizeof(cl_float)) {
        const NumberType *type =
            pixel_type(used & pixels_of(array->type) ? pixels_of(array->type) : used);
        if (!type)
            cli_fail("%s: the kernel does not use its pixels as %s", origin, array->type->name);
        array_convert(array, type, origin);
    }
    unsigned size = array->type->size;
    return array->type->kind == NUMBER_SIGNED     ? CL_SIGNED_INT8 + size / 2
           : array->type->kind == NUMBER_UNSIGNED ? CL_UNSIGNED_INT8 + size / 2
           : size == sizeof(cl_half)              ? CL_HALF_FLOAT
                                                  : CL_FLOAT;
}
