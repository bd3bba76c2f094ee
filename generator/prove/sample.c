/* Tries edge and random values on a formula. */
#include "generator/prove/sample.h"

#include <math.h>

enum { EDGE_COUNT = 16 };

/* The plainest first. */
static Bits edge(Sort sort, unsigned index) {
    Bits sign = (Bits)1 << (sort.bits - 1), half = (Bits)1 << sort.bits / 2;
    if (sort.kind != SORT_FLOAT) {
        Bits edges[EDGE_COUNT] = {
            0,        1,    2,        -(Bits)1, 3,    sort.bits - 1, sort.bits, -(Bits)2,
            sign - 1, sign, sign + 1, half - 1, half, half / 2,      -half,     ~(Bits)0 / 3};
        return edges[index] & term_ones(sort);
    }
    Bits one = term_real_to_bits(sort, 1), infinity = term_real_to_bits(sort, INFINITY);
    Bits nan = term_real_to_bits(sort, NAN), smallest_normal = infinity & -infinity;
    Bits edges[EDGE_COUNT] = {0,
                              one,
                              one | sign,
                              term_real_to_bits(sort, 2),
                              term_real_to_bits(sort, 0.5),
                              term_real_to_bits(sort, -2.5),
                              sign,
                              infinity,
                              infinity | sign,
                              nan,
                              1,
                              sign | (smallest_normal - 1),
                              smallest_normal,
                              infinity - 1,
                              one + 1,
                              sign | infinity | 1};
    return edges[index];
}

/* SplitMix64. */
static uint64_t next_random(uint64_t *state) {
    uint64_t bits = *state += 0x9e3779b97f4a7c15u;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9u;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebu;
    return bits ^ bits >> 31;
}

static Bits random_value(Sort sort, uint64_t *state) {
    Bits bits = next_random(state);
    bits = (bits << 64 | next_random(state)) & term_ones(sort);
    uint64_t choice = next_random(state);
    unsigned place = (choice >> 8) % sort.bits;
    bool negative = choice >> 32 & 1;
    if (choice % 4 == 0)
        return bits;
    if (sort.kind == SORT_FLOAT) {
        double digits = choice % 4 == 1 ? 1 : choice % 4 == 2 ? (double)(bits % 64) : (double)bits;
        int power = choice % 4 == 1 ? (int)((choice >> 40) % 80) - 12 : 1 - (int)place;
        return term_real_to_bits(sort, ldexp(negative ? -digits : digits, power));
    }
    if (choice % 4 == 3 && sort.bits >= 32) {
        Sort half = {SORT_INTEGER, sort.bits / 2};
        Bits high = edge(half, (choice >> 40) % EDGE_COUNT);
        return high << half.bits | edge(half, (choice >> 48) % EDGE_COUNT);
    }
    Bits value = choice % 4 == 1 ? (Bits)1 << place : bits >> place;
    return negative ? -value : value;
}

static Bits leaning_value(const Formula *formula, const Witness *so_far, unsigned variable,
                          uint64_t *state) {
    Sort sort = formula->variables.items[variable]->sort;
    uint64_t choice = next_random(state), which = choice >> 32;
    const Term *part = formula->parts.items[which % formula->parts.count];
    Bits value;
    if (choice % 8 < 2 && part->kind == TERM_CONSTANT)
        value = part->value;
    else if (choice % 8 == 2 && variable)
        value = so_far->values[which % variable];
    else if (choice % 8 == 3)
        value = edge(sort, which % EDGE_COUNT);
    else
        value = random_value(sort, state);
    unsigned nudge = choice >> 8 & 7;
    return (value + (nudge == 0) - (nudge == 1)) & term_ones(sort);
}

Witness sample_witness(const Formula *formula, unsigned index) {
    Witness witness = {0};
    uint64_t state = index;
    for (unsigned i = 0; i < formula->variables.count; i++) {
        unsigned which = i < 2 ? index >> 4 * i : (unsigned)next_random(&state);
        witness.values[i] = index < EDGE_COUNT * EDGE_COUNT
                                ? edge(formula->variables.items[i]->sort, which % EDGE_COUNT)
                                : leaning_value(formula, &witness, i, &state);
    }
    return witness;
}

bool formula_sample(const Formula *formula, unsigned count, Witness *witness) {
    for (unsigned index = 0; index < count; index++) {
        *witness = sample_witness(formula, index);
        if (formula_run(formula, witness))
            return true;
    }
    return false;
}

void formula_shrink(const Formula *formula, Witness *witness) {
    for (unsigned i = 0; i < formula->variables.count; i++) {
        Witness plainer = *witness;
        for (unsigned index = 0; index < EDGE_COUNT; index++) {
            plainer.values[i] = edge(formula->variables.items[i]->sort, index);
            if (formula_run(formula, &plainer)) {
                *witness = plainer;
                break;
            }
        }
    }
}
