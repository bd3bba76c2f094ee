#include "generator/rules/tidy.h"

#include <string.h>

#include "generator/rules/accumulator.h"

enum { WRITTEN_OPERANDS = 2, STEP_OPERANDS = 7 };

/* The written operands come first. */
static Operand *step_operand(Step *step, unsigned i) {
    Operand *operands[STEP_OPERANDS] = {&step->dst,        &step->second_dst, &step->sources[0],
                                        &step->sources[1], &step->sources[2], &step->predicate,
                                        &step->otherwise};
    return operands[i];
}

bool operands_equal(Operand a, Operand b) {
    return a.kind == b.kind && a.index == b.index && a.type == b.type && a.part == b.part &&
           a.negate == b.negate && a.absolute == b.absolute && a.bits == b.bits;
}

bool steps_equal(const Selection *a, const Selection *b) {
    bool equal = a->steps.count == b->steps.count && operands_equal(a->result, b->result);
    for (unsigned i = 0; equal && i < a->steps.count; i++) {
        Step *left = &a->steps.items[i];
        Step *right = &b->steps.items[i];
        equal = left->instruction == right->instruction && left->value == right->value;
        for (unsigned j = 0; j < STEP_OPERANDS; j++)
            equal &= operands_equal(*step_operand(left, j), *step_operand(right, j));
    }
    return equal;
}

static void count_read(unsigned *reads, Operand operand) {
    if (operand.kind == OPERAND_TEMP)
        reads[operand.index]++;
}

static bool is_in_temp(Operand operand, Operand temp) {
    return operand.kind == OPERAND_TEMP && operand.index == temp.index;
}

static bool is_read(const unsigned *reads, Operand operand) {
    return operand.kind == OPERAND_TEMP && reads[operand.index];
}

/* Returns how often each temporary is still read. */
static unsigned *drop_dead_steps(Selection *selection) {
    unsigned *reads = allocate(selection->temps.count * sizeof *reads);
    count_read(reads, selection->result);
    count_read(reads, selection->second_result);
    Step *steps = selection->steps.items;
    unsigned first_kept = selection->steps.count;
    bool is_accumulator_read = false;
    for (unsigned i = selection->steps.count; i--;) {
        if (!steps[i].instruction ||
            !(is_read(reads, steps[i].dst) || is_read(reads, steps[i].second_dst) ||
              (steps[i].writes_accumulator && is_accumulator_read)))
            continue;
        if (steps[i].chain)
            is_accumulator_read = steps[i].reads_accumulator;
        for (unsigned j = WRITTEN_OPERANDS; j < STEP_OPERANDS; j++)
            count_read(reads, *step_operand(&steps[i], j));
        steps[--first_kept] = steps[i];
    }
    selection->steps.count -= first_kept;
    if (first_kept)
        selection->steps.items += first_kept;
    return reads;
}

static unsigned temp_bits(const Selection *selection, Operand operand) {
    return selection->temps.items[operand.index]->sort.bits;
}

/* Whether the step only copies a whole temporary, which nothing else reads, into part of another.
 */
static bool places_half(const Selection *selection, const Step *step, const unsigned *reads) {
    Operand half = step->sources[0];
    return step->is_placement && half.kind == OPERAND_TEMP && reads[half.index] == 1 &&
           half.type->sort.bits == temp_bits(selection, half) && !half.negate && !half.absolute;
}

/* `pair` copies its halves into place; the steps that make a half can write it there themselves. */
static void write_halves_in_place(Selection *selection, const unsigned *reads) {
    EACH (copy, selection->steps) {
        if (!places_half(selection, copy, reads))
            continue;
        for (Step *maker = selection->steps.items; maker < copy; maker++) {
            for (unsigned j = 0; j < WRITTEN_OPERANDS; j++) {
                Operand *written = step_operand(maker, j);
                if (written->kind != OPERAND_TEMP || written->index != copy->sources[0].index)
                    continue;
                written->index = copy->dst.index;
                written->part +=
                    copy->dst.part * copy->dst.type->sort.bits / written->type->sort.bits;
            }
        }
        copy->instruction = NULL;
    }
}

static unsigned reads_in(Step *step, Operand temp) {
    unsigned count = 0;
    for (unsigned j = WRITTEN_OPERANDS; j < STEP_OPERANDS; j++)
        count += is_in_temp(*step_operand(step, j), temp);
    return count;
}

/* Whether `copy` leaves a half where it is, in a temporary that only the maker of the other half
 * reads besides. */
static bool keeps_half(const Selection *selection, const Step *copy, const unsigned *reads) {
    Operand half = copy->sources[0];
    if (!copy->is_placement || half.kind != OPERAND_TEMP || half.part != copy->dst.part ||
        half.negate || half.absolute ||
        temp_bits(selection, half) != temp_bits(selection, copy->dst))
        return false;
    unsigned others = 0, other_reads = 0;
    EACH (step, selection->steps) {
        if (step != copy && is_in_temp(step->dst, copy->dst)) {
            others += step->predicate.kind ? 2 : 1;
            other_reads += reads_in(step, half);
        }
    }
    return others == 1 && other_reads && reads[half.index] == 1 + other_reads;
}

static void rename_temp(Selection *selection, Operand from, unsigned to) {
    EACH (step, selection->steps)
        for (unsigned j = 0; j < STEP_OPERANDS; j++)
            if (is_in_temp(*step_operand(step, j), from))
                step_operand(step, j)->index = to;
}

/* So `pair(x.uw0, add(x.uw1, y))` is one instruction, which changes x. */
static void change_halves_in_place(Selection *selection, const unsigned *reads) {
    EACH (copy, selection->steps) {
        if (keeps_half(selection, copy, reads)) {
            rename_temp(selection, copy->sources[0], copy->dst.index);
            *copy = (Step){0};
        }
    }
}

static void renumber_temps(Selection *selection) {
    Selection old = *selection;
    unsigned *numbers = allocate(old.temps.count * sizeof *numbers);
    memset(&selection->temps, 0, sizeof selection->temps);
    EACH (step, selection->steps) {
        for (unsigned j = 0; j < STEP_OPERANDS; j++) {
            Operand *operand = step_operand(step, j);
            if (operand->kind != OPERAND_TEMP)
                continue;
            if (!numbers[operand->index]) {
                PUSH(selection->temps, old.temps.items[operand->index]);
                numbers[operand->index] = selection->temps.count;
            }
            operand->index = numbers[operand->index] - 1;
        }
    }
    if (selection->result.kind == OPERAND_TEMP)
        selection->result.index = numbers[selection->result.index] - 1;
    if (selection->second_result.kind == OPERAND_TEMP)
        selection->second_result.index = numbers[selection->second_result.index] - 1;
}

void tidy_steps(Selection *selection) {
    write_halves_in_place(selection, drop_dead_steps(selection));
    change_halves_in_place(selection, drop_dead_steps(selection));
    drop_dead_steps(selection);
    accumulator_close_chains(selection);
    renumber_temps(selection);
}
