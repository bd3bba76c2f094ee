/* Turns the records of a printf buffer into text, giving each conversion to the C library. */
#include "runtime/api/printf.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>

enum { FIELD_LIMIT = 1 << 16 }; /* of a width or a precision */

typedef struct Printer {
    FILE *output;
    Bytes constants;
    uint32_t constants_address;
    Bytes record; /* what is left of it */
} Printer;

/* %[flags][width][.precision][vector][length]letter */
typedef struct Conversion {
    char flags[8];
    int width, precision;
    unsigned bits; /* that the length modifier names; 0 without one */
    char letter;
} Conversion;

static bool take(Bytes *bytes, void *value, size_t size) {
    if (bytes->size < size)
        return false;
    memcpy(value, bytes->data, size);
    *bytes = (Bytes){bytes->data + size, bytes->size - size};
    return true;
}

/* NULL unless a whole string lies at the address. */
static const char *string_at(const Printer *printer, uint32_t address) {
    size_t offset = (uint32_t)(address - printer->constants_address);
    if (offset >= printer->constants.size)
        return NULL;
    const uint8_t *start = printer->constants.data + offset;
    return memchr(start, '\0', printer->constants.size - offset) ? (const char *)start : NULL;
}

static int take_number(const char **text) {
    int number = 0;
    for (; **text >= '0' && **text <= '9'; ++*text)
        number = number < FIELD_LIMIT / 10 ? number * 10 + (**text - '0') : FIELD_LIMIT;
    return number;
}

/* Reads what follows a percent sign. Returns the rest of the format, or NULL if it is invalid. */
static const char *parse(const char *text, Conversion *conversion) {
    static const struct {
        const char *name;
        unsigned bits;
    } lengths[] = {{"hh", 8}, {"hl", 32}, {"h", 16}, {"ll", 64}, {"l", 64}, {"", 0}};
    *conversion = (Conversion){.precision = -1};
    for (; *text && strchr("-+ #0", *text); text++)
        if (!strchr(conversion->flags, *text))
            conversion->flags[strlen(conversion->flags)] = *text;
    conversion->width = take_number(&text);
    if (*text == '.') {
        text++;
        conversion->precision = take_number(&text);
    }
    if (*text == 'v') { /* the argument knows its own length */
        text++;
        take_number(&text);
    }
    size_t length = 0;
    while (strncmp(text, lengths[length].name, strlen(lengths[length].name)) != 0)
        length++;
    conversion->bits = lengths[length].bits;
    text += strlen(lengths[length].name);
    conversion->letter = *text;
    return *text && strchr("diouxXfFeEgGaAcsp", *text) ? text + 1 : NULL;
}

static double to_double(uint64_t bits, unsigned size) {
    union {
        uint64_t bits;
        _Float16 half;
        float single;
        double twice;
    } value = {bits};
    return size == 8 ? value.twice : size == 4 ? value.single : value.half;
}

static void print_element(const Printer *printer, const Conversion *conversion, uint64_t bits,
                          unsigned size) {
    FILE *output = printer->output;
    int width = conversion->width, precision = conversion->precision;
    char letter = conversion->letter, format[32];
    bool is_integer = strchr("diouxX", letter);
    unsigned unused =
        64 - (conversion->bits && conversion->bits < size * 8 ? conversion->bits : size * 8);
    snprintf(format, sizeof format, "%%%s*.*%s%c", conversion->flags, is_integer ? "ll" : "",
             letter);
    int justified = strchr(conversion->flags, '-') ? -width : width;
    if (letter == 'd' || letter == 'i') {
        fprintf(output, format, width, precision, (long long)(bits << unused) >> unused);
    } else if (is_integer) {
        fprintf(output, format, width, precision, (unsigned long long)(bits << unused) >> unused);
    } else if (letter == 'c') {
        fprintf(output, "%*c", justified, (unsigned char)bits);
    } else if (letter == 'p') {
        fprintf(output, "%#*llx", justified, (unsigned long long)bits);
    } else if (letter == 's') {
        const char *string = string_at(printer, bits);
        fprintf(output, "%*.*s", justified, precision, string ? string : "(null)");
    } else {
        fprintf(output, format, width, precision, to_double(bits, size));
    }
}

/* False if the record has no more arguments. */
static bool print_argument(Printer *printer, const Conversion *conversion) {
    PrintfArgument argument;
    uint64_t bits = 0;
    if (!take(&printer->record, &argument, sizeof argument) || argument.element_size == 0 ||
        argument.element_size > sizeof bits)
        return false;
    for (unsigned i = 0; i < argument.element_count; i++) {
        if (!take(&printer->record, &bits, argument.element_size))
            return false;
        if (i > 0)
            fputc(',', printer->output);
        print_element(printer, conversion, bits, argument.element_size);
    }
    size_t padding = -(size_t)(argument.element_size * argument.element_count) % sizeof(uint32_t);
    return take(&printer->record, &bits, padding);
}

/* A conversion that is invalid or has no argument is printed as it stands. */
static void print_record(Printer *printer) {
    uint32_t address;
    const char *text = take(&printer->record, &address, 4) ? string_at(printer, address) : NULL;
    while (text && *text) {
        Conversion conversion;
        const char *rest = *text == '%' ? parse(text + 1, &conversion) : NULL;
        if (rest && print_argument(printer, &conversion)) {
            text = rest;
        } else {
            fputc(*text, printer->output);
            text += text[0] == '%' && text[1] == '%' ? 2 : 1;
        }
    }
}

void printf_flush(FILE *output, Bytes buffer, Bytes constants, uint32_t constants_address) {
    /* OpenCL C has no locales: a decimal comma would clash with the commas of a vector. */
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0), before = uselocale(plain);
    flockfile(output);
    Printer printer = {output, constants, constants_address, {0}};
    uint32_t size;
    size_t skipped = sizeof(uint32_t); /* the first word counts the bytes claimed */
    buffer = (Bytes){buffer.data + skipped, buffer.size - skipped};
    while (take(&buffer, &size, sizeof size) && size >= sizeof size &&
           size - sizeof size <= buffer.size) {
        size -= sizeof size;
        printer.record = (Bytes){buffer.data, size};
        buffer = (Bytes){buffer.data + size, buffer.size - size};
        print_record(&printer);
    }
    fflush(output);
    funlockfile(output);
    uselocale(before);
    if (plain)
        freelocale(plain);
}
