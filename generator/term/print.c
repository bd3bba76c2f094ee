/* Prints terms as C: calls of the functions in support.h, and casts. */
#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "generator/term/term.h"

/* A longer expression gets a name, so that lines stay readable. */
enum { LONGEST_NESTED = 36 };

__asm__(".pushsection .rodata\n"
        "term_support_text: .incbin \"generator/term/support.h\"\n"
        ".byte 0\n"
        ".popsection");
extern const char term_support_text[] __attribute__((visibility("hidden")));

void term_print_support(FILE *out) {
    fputs(term_support_text, out);
}

const char *term_c_type(Sort sort) {
    if (sort.kind == SORT_BOOL)
        return "bool";
    if (sort.kind == SORT_FLOAT)
        return sort.bits == 16 ? "_Float16" : sort.bits == 32 ? "float" : "double";
    return sort.bits == 128 ? "TermU128" : format("uint%u_t", sort.bits);
}

static const char *suffix(Sort sort) {
    if (sort.kind == SORT_BOOL)
        return "bool";
    return format("%c%u", sort.kind == SORT_FLOAT ? 'f' : 'u', sort.bits);
}

static const char *integer_text(Bits value) {
    uint64_t low = (uint64_t)value, high = (uint64_t)(value >> 64);
    if (high)
        return format("((TermU128)%#" PRIx64 "u << 64 | %#" PRIx64 "u)", high, low);
    return low < 256 ? format("%" PRIu64, low) : format("%#" PRIx64 "u", low);
}

static const char *constant_text(const Term *term) {
    if (term->sort.kind == SORT_BOOL)
        return term->value ? "true" : "false";
    if (term->sort.kind == SORT_INTEGER)
        return integer_text(term->value);
    double real = term_bits_to_real(term->sort, term->value);
    if (term->sort.bits == 16 || !isfinite(real))
        return format("term_from_bits_%s(%s)", suffix(term->sort), integer_text(term->value));
    return format(real == floor(real) && fabs(real) < 1e6 ? "%.1f%s" : "%a%s", real,
                  term->sort.bits == 32 ? "f" : "");
}

static const char *operation_text(const Term *term, const char *const *args) {
    const char *name = term_kind_name(term->kind), *type = term_c_type(term->sort);
    const char *from = suffix(term->args[term->arg_count - 1]->sort), *to = suffix(term->sort);
    switch (term->kind) {
    case TERM_ZEXT:
    case TERM_TRUNC:
    case TERM_UTOF:
    case TERM_FTOF:
        if (term->sort.kind == SORT_BOOL)
            return format("(bool)(%s & 1)", args[0]);
        return format("(%s)%s", type, args[0]);
    case TERM_SEXT:
    case TERM_STOF:
        return format("(%s)term_signed_%s(%s)", type, from, args[0]);
    case TERM_FTOU:
    case TERM_FTOS:
        return format("term_%s_%s_%s(%s)", name, from, to, args[0]);
    case TERM_REINTERPRET:
        return term->sort.kind == SORT_FLOAT ? format("term_from_bits_%s(%s)", to, args[0])
                                             : format("term_bits_%s(%s)", from, args[0]);
    default: {
        const char *list = args[0];
        for (unsigned i = 1; i < term->arg_count; i++)
            list = format("%s, %s", list, args[i]);
        return format("term_%s_%s(%s)", name, from, list);
    }
    }
}

void term_print_c(FILE *out, const char *indent, const Term *const *terms, unsigned count,
                  const char **results) {
    TermList parts = term_parts(terms, count);
    unsigned *reads = allocate((parts.count + 1) * sizeof *reads), named = 0;
    EACH (part, parts)
        for (unsigned i = 0; i < (*part)->arg_count; i++)
            reads[term_position(parts, (*part)->args[i])]++;

    const char **texts = allocate((parts.count + 1) * sizeof *texts);
    for (unsigned i = 0; i < parts.count; i++) {
        const Term *part = parts.items[i];
        if (part->arg_count == 0) {
            texts[i] = part->name ? part->name : constant_text(part);
            continue;
        }
        const char *args[3] = {0};
        for (unsigned arg = 0; arg < part->arg_count; arg++)
            args[arg] = texts[term_position(parts, part->args[arg])];
        texts[i] = operation_text(part, args);
        if (reads[i] > 1 || (reads[i] == 1 && strlen(texts[i]) > LONGEST_NESTED)) {
            fprintf(out, "%s%s term%u = %s;\n", indent, term_c_type(part->sort), ++named, texts[i]);
            texts[i] = format("term%u", named);
        }
    }
    for (unsigned i = 0; i < count; i++)
        results[i] = texts[term_position(parts, terms[i])];
}
