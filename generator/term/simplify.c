/* Identities on terms. Meanings are written in wide integers; these bring the arithmetic back to
 * a width that a host's vector unit has, and make the two sides of a plain rule one term. */
#include "generator/term/simplify.h"

#include <assert.h>

#define ONES (~(Bits)0)

static bool is_extension(const Term *term) {
    return term->kind == TERM_ZEXT || term->kind == TERM_SEXT;
}

static const Term *convert(TermKind kind, Sort sort, const Term *term) {
    return term_make(kind, sort, term, NULL, NULL);
}

static const Term *narrow(Sort sort, const Term *term) {
    return convert(TERM_TRUNC, sort, term);
}

static const Term *simplify_if(const Term *condition, const Term *then, const Term *otherwise) {
    if (condition->kind == TERM_CONSTANT || then == otherwise)
        return condition->value ? then : otherwise;
    if (condition->kind == TERM_NOT)
        return term_if(condition->args[0], otherwise, then);
    if (then->sort.kind != SORT_BOOL)
        return NULL;
    if (then->kind == TERM_CONSTANT)
        return then->value ? term_or(condition, otherwise)
                           : term_and(term_not(condition), otherwise);
    if (otherwise->kind == TERM_CONSTANT)
        return otherwise->value ? term_or(term_not(condition), then) : term_and(condition, then);
    return NULL;
}

/* Tried with the operands in both orders. */
static const Term *simplify_commutative(TermKind kind, const Term *a, const Term *b) {
    switch (kind) {
    case TERM_AND:
        return term_is(b, 0) ? b : term_is(b, ONES) || a == b ? a : NULL;
    case TERM_OR:
        return term_is(b, ONES) ? b : term_is(b, 0) || a == b ? a : NULL;
    case TERM_XOR:
        return term_is(b, 0) ? a : term_is(b, ONES) ? term_not(a) : NULL;
    case TERM_ADD:
        return term_is(b, 0) ? a : NULL;
    default:
        return term_is(b, 0) ? b : term_is(b, 1) ? a : NULL;
    }
}

/* The term of `sort` that `extension` widens to `term`, or NULL. */
static const Term *before_extension(TermKind extension, Sort sort, const Term *term) {
    if (term->kind == TERM_CONSTANT)
        return convert(extension, term->sort, narrow(sort, term)) == term ? narrow(sort, term)
                                                                          : NULL;
    if (!is_extension(term) || term->args[0]->sort.bits > sort.bits)
        return NULL;
    bool top_bit_clear = term->kind == TERM_ZEXT && term->args[0]->sort.bits < sort.bits;
    return term->kind == extension || top_bit_clear ? narrow(sort, term) : NULL;
}

/* Compares at half the width where both sides are extensions. */
static const Term *simplify_comparison(TermKind kind, const Term *a, const Term *b) {
    if (a == b)
        return term_bool(kind == TERM_EQ);
    if (a->sort.bits <= 8)
        return NULL;
    Sort half = {SORT_INTEGER, a->sort.bits / 2};
    for (TermKind extension = TERM_ZEXT; extension <= TERM_SEXT; extension++) {
        const Term *left = before_extension(extension, half, a);
        const Term *right = before_extension(extension, half, b);
        if (left && right)
            return term_make(kind == TERM_SLT && extension == TERM_ZEXT ? TERM_ULT : kind,
                             SORT_OF_BOOL, left, right, NULL);
    }
    return NULL;
}

/* Even by zero, and where it overflows, a narrow division has the low bits of the wide one. */
static const Term *narrow_division(Sort sort, const Term *wide) {
    assert(wide->args[0] && wide->args[1]);
    bool is_signed = wide->kind == TERM_SDIV || wide->kind == TERM_SREM;
    bool is_quotient = wide->kind == TERM_SDIV || wide->kind == TERM_UDIV;
    const Term *a = before_extension(TERM_SEXT, sort, wide->args[0]);
    const Term *b = before_extension(TERM_SEXT, sort, wide->args[1]);
    if (is_signed && a && b)
        return term_make(wide->kind, sort, a, b, NULL);
    a = before_extension(TERM_ZEXT, sort, wide->args[0]);
    b = before_extension(TERM_ZEXT, sort, wide->args[1]);
    return a && b ? term_make(is_quotient ? TERM_UDIV : TERM_UREM, sort, a, b, NULL) : NULL;
}

static const Term *simplify_truncation(Sort sort, const Term *wide) {
    const Term *a = wide->args[0], *b = wide->args[1];
    bool by_constant = b && b->kind == TERM_CONSTANT;
    if (sort.kind == SORT_BOOL)
        return NULL;
    switch (wide->kind) {
    case TERM_ZEXT:
    case TERM_SEXT:
    case TERM_TRUNC:
        return convert(a->sort.bits < sort.bits ? wide->kind : TERM_TRUNC, sort, a);
    case TERM_IF:
        return term_if(a, narrow(sort, b), narrow(sort, wide->args[2]));
    case TERM_NOT:
        return term_not(narrow(sort, a));
    case TERM_AND:
    case TERM_OR:
    case TERM_XOR:
    case TERM_ADD:
    case TERM_SUB:
    case TERM_MUL:
        return term_make(wide->kind, sort, narrow(sort, a), narrow(sort, b), NULL);
    case TERM_UDIV:
    case TERM_SDIV:
    case TERM_UREM:
    case TERM_SREM:
        return narrow_division(sort, wide);
    case TERM_SHL:
        if (!by_constant)
            return NULL;
        return b->value >= sort.bits
                   ? term_constant(sort, 0)
                   : term_make(TERM_SHL, sort, narrow(sort, a), narrow(sort, b), NULL);
    case TERM_LSHR:
    case TERM_ASHR: {
        Sort half = {SORT_INTEGER, wide->sort.bits / 2};
        if (!by_constant || b->value > half.bits - sort.bits)
            return NULL;
        return narrow(sort, term_make(TERM_LSHR, half, narrow(half, a), narrow(half, b), NULL));
    }
    default:
        return NULL;
    }
}

static const Term *simplify_conversion(TermKind kind, Sort sort, const Term *a) {
    if (term_sorts_equal(sort, a->sort))
        return a;
    if (kind == TERM_TRUNC)
        return simplify_truncation(sort, a);
    if (a->kind == kind || (kind == TERM_SEXT && a->kind == TERM_ZEXT))
        return convert(a->kind, sort, a->args[0]);
    return NULL;
}

const Term *term_simplify(const Term *term) {
    const Term *a = term->args[0], *b = term->args[1];
    switch (term->kind) {
    case TERM_IF:
        return simplify_if(a, b, term->args[2]);
    case TERM_NOT:
    case TERM_FNEG:
        return a->kind == term->kind ? a->args[0] : NULL;
    case TERM_FLUSH:
    case TERM_FABS:
        return a->kind == term->kind ? a : NULL;
    case TERM_AND:
    case TERM_OR:
    case TERM_XOR:
    case TERM_ADD:
    case TERM_MUL: {
        const Term *simpler = simplify_commutative(term->kind, a, b);
        return simpler ? simpler : simplify_commutative(term->kind, b, a);
    }
    case TERM_SUB:
    case TERM_SHL:
    case TERM_LSHR:
    case TERM_ASHR:
        return term_is(b, 0) ? a : NULL;
    case TERM_EQ:
    case TERM_ULT:
    case TERM_SLT:
        return simplify_comparison(term->kind, a, b);
    case TERM_ZEXT:
    case TERM_SEXT:
    case TERM_TRUNC:
    case TERM_REINTERPRET:
        return simplify_conversion(term->kind, term->sort, a);
    case TERM_UTOF:
    case TERM_STOF:
        if (a->kind == TERM_ZEXT && a->args[0]->sort.kind == SORT_INTEGER)
            return convert(TERM_UTOF, term->sort, a->args[0]);
        if (a->kind == TERM_SEXT && a->args[0]->sort.kind == SORT_INTEGER &&
            term->kind == TERM_STOF)
            return convert(TERM_STOF, term->sort, a->args[0]);
        return NULL;
    case TERM_FTOF:
        return term_sorts_equal(term->sort, a->sort) ? a : NULL;
    default:
        return NULL;
    }
}
