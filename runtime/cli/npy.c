/* Reads and writes NumPy's .npy files: a magic string, a version, a Python dictionary, the data. */
#include "runtime/cli/array.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAGIC "\x93NUMPY"
enum { MAGIC_SIZE = sizeof MAGIC - 1, VERSION_SIZE = 2, HEADER_ALIGNMENT = 64 };

typedef struct Header {
    const char *path;
    char *text;
    bool is_big_endian, is_fortran_order;
    unsigned parts; /* numbers in an element: 2 if it is complex */
} Header;

static const char *skip_spaces(const char *text) {
    return text + strspn(text, " \t\r\n");
}

/* Returns where the key's value begins. */
static const char *find_value(const Header *header, const char *key) {
    const char *found = strstr(header->text, key);
    const char *after = found ? found + strlen(key) : "";
    if (!*after || !strchr("'\"", *after) || *skip_spaces(after + 1) != ':')
        cli_fail("%s: its header gives no '%s'", header->path, key);
    return skip_spaces(skip_spaces(after + 1) + 1);
}

static const NumberType *read_type(Header *header) {
    const char *text = find_value(header, "descr");
    if (*text != '\'' && *text != '"')
        cli_fail("%s: holds structures; save a view of them as bytes", header->path);
    const char *name = text + 1, *letter = name + (*name && strchr("<>|=", *name));
    char *end = NULL;
    size_t size = *letter && isdigit((unsigned char)letter[1]) ? strtoul(letter + 1, &end, 10) : 0;
    header->is_big_endian = *name == '>';
    header->parts = *letter == 'c' && size % 2 == 0 ? 2 : 1;
    int kind = header->parts == 2 ? NUMBER_FLOAT : *letter == 'b' ? NUMBER_UNSIGNED : *letter;
    const NumberType *type =
        end && *end == *text ? number_type_of(kind, size / header->parts) : NULL;
    if (!type)
        cli_fail("%s: its type '%.*s' is not an integer, float or complex type of OpenCL C",
                 header->path, (int)strcspn(name, "'\"\n"), name);
    return type;
}

static void read_shape(const Header *header, Array *array) {
    const char *text = find_value(header, "shape");
    bool is_tuple = *text == '(';
    for (text = skip_spaces(text + is_tuple); is_tuple && isdigit((unsigned char)*text);) {
        char *end;
        array_add_axis(array, strtoul(text, &end, 10), header->path);
        text = skip_spaces(end + (*end == 'L')); /* as Python 2 wrote it */
        if (*text != ',')
            break;
        text = skip_spaces(text + 1);
    }
    if (!is_tuple || *text != ')')
        cli_fail("%s: its shape is not a tuple of sizes", header->path);
}

static void read_order(Header *header) {
    const char *text = find_value(header, "fortran_order");
    header->is_fortran_order = strncmp(text, "True", strlen("True")) == 0;
    if (!header->is_fortran_order && strncmp(text, "False", strlen("False")) != 0)
        cli_fail("%s: its fortran_order is neither True nor False", header->path);
}

/* Leaves `file` at the data. */
static char *take_header(Bytes *file, const char *path) {
    if (file->size < MAGIC_SIZE + VERSION_SIZE || memcmp(file->data, MAGIC, MAGIC_SIZE) != 0)
        cli_fail("%s: is not a .npy file", path);
    unsigned version = file->data[MAGIC_SIZE];
    if (version < 1 || version > 3)
        cli_fail("%s: has the unknown .npy version %u", path, version);
    size_t length_size = version == 1 ? 2 : 4, start = MAGIC_SIZE + VERSION_SIZE + length_size;
    uint32_t length = 0;
    if (file->size >= start)
        memcpy(&length, file->data + start - length_size, length_size);
    if (file->size < start || length > file->size - start)
        cli_fail("%s: is truncated within its header", path);
    char *text = strndup((const char *)file->data + start, length);
    if (!text)
        cli_fail("%s: out of memory", path);
    *file = (Bytes){file->data + start + length, file->size - start - length};
    return text;
}

/* Where the file has the number that comes `index`th in C's order. */
static size_t stored_index(const Header *header, const Array *array, size_t index) {
    if (!header->is_fortran_order)
        return index;
    size_t element = index / header->parts, stored = 0;
    for (unsigned axis = array->rank - (header->parts - 1); axis-- > 0;) {
        stored = stored * array->shape[axis] + element % array->shape[axis];
        element /= array->shape[axis];
    }
    return stored * header->parts + index % header->parts;
}

Array npy_read(const char *path) {
    Bytes whole = cli_read_file(path), data = whole;
    Header header = {path, .text = take_header(&data, path)};
    Array array = {.type = read_type(&header)};
    read_order(&header);
    read_shape(&header, &array);
    if (header.parts > 1)
        array_add_axis(&array, header.parts, path);
    array_allocate(&array, path);
    if (data.size < array_size(&array))
        cli_fail("%s: is truncated: its shape needs %zu bytes of data, but it has %zu", path,
                 array_size(&array), data.size);

    size_t size = array.type->size;
    for (size_t i = 0; i < array.count; i++) {
        const uint8_t *number = data.data + stored_index(&header, &array, i) * size;
        for (size_t byte = 0; byte < size; byte++)
            array.data[i * size + byte] = number[header.is_big_endian ? size - 1 - byte : byte];
    }
    free(header.text);
    free((void *)whole.data);
    return array;
}

void npy_write(const char *path, const Array *array) {
    char header[1024];
    int length = sprintf(header, "{'descr': '<%c%u', 'fortran_order': False, 'shape': (",
                         array->type->kind, array->type->size);
    for (unsigned axis = 0; axis < array->rank; axis++)
        length += sprintf(header + length, "%zu, ", array->shape[axis]);
    length += sprintf(header + length, ")}");
    uint8_t start[] = MAGIC "\1\0\0"; /* version 1.0, and two bytes of length */
    while ((sizeof start + length + 1) % HEADER_ALIGNMENT != 0)
        header[length++] = ' ';
    header[length++] = '\n';
    memcpy(start + MAGIC_SIZE + VERSION_SIZE, &length, 2);

    size_t size = sizeof start + length + array_size(array);
    uint8_t *file = malloc(size);
    if (!file)
        cli_fail("%s: out of memory", path);
    memcpy(mempcpy(mempcpy(file, start, sizeof start), header, length), array->data,
           array_size(array));
    cli_write_file(path, (Bytes){file, size});
    free(file);
}
