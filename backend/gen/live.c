/* Computes live intervals and register pressure over the order in which the hardware runs code. */
#include "backend/gen/live.h"

typedef struct Loop {
    unsigned start, end;
    bool is_uniform;
    const struct Loop *outer;
} Loop;

/* The innermost loop around each position. */
static const Loop **find_loops(const MirFunction *function) {
    const unsigned *partner = mir_match_markers(function);
    const Loop **loops = ARENA_ARRAY(function->arena, const Loop *, function->insts.count);
    const Loop *current = NULL;
    for (unsigned i = 0; i < function->insts.count; i++) {
        const MirInst *inst = function->insts.items[i];
        if (inst->kind == MIR_LOOP) {
            Loop loop = {i, partner[i], inst->no_mask, current};
            current = arena_copy(function->arena, &loop, sizeof loop);
        }
        loops[i] = current;
        if (current && current->end == i)
            current = current->outer;
    }
    return loops;
}

/* A value that enters a loop is needed by every turn. One that leaves a loop is held, by the lanes
 * that left first, through the turns of the others. */
static void stretch_over_loops(Interval *interval, const Loop **loops) {
    unsigned start = interval->start, end = interval->end;
    for (const Loop *loop = loops[end]; loop && loop->start >= start; loop = loop->outer)
        interval->end = loop->end;
    for (const Loop *loop = loops[start]; loop && loop->end < end; loop = loop->outer)
        if (!loop->is_uniform)
            interval->start = loop->start;
}

Interval *live_intervals(const MirFunction *function) {
    Interval *intervals = ARENA_ARRAY(function->arena, Interval, function->registers.count);
    for (unsigned i = 0; i < function->insts.count; i++) {
        MIR_FOR_OPERANDS (operand, function->insts.items[i]) {
            Interval *interval = &intervals[operand->reg];
            if (!interval->is_used && !mir_register(function, *operand)->is_payload)
                interval->start = i;
            interval->end = i;
            interval->is_used = true;
        }
    }
    const Loop **loops = find_loops(function);
    for (unsigned reg = 1; reg < function->registers.count; reg++)
        if (intervals[reg].is_used)
            stretch_over_loops(&intervals[reg], loops);
    /* The hardware's own routines expect to find r0 unchanged; a spill may need it anywhere. */
    intervals[function->header].end = intervals[function->overflow].end = function->insts.count - 1;
    return intervals;
}

unsigned live_bytes(const MirFunction *function, unsigned reg, unsigned width) {
    const MirRegister *described = &function->registers.items[reg];
    if (!described->size)
        return mir_round_up(described->element * width, GEN_REGISTER_BYTES);
    return mir_round_up(described->size, described->alignment);
}

int *live_pressure(const MirFunction *function, const Interval *intervals, unsigned width) {
    int *pressure = ARENA_ARRAY(function->arena, int, function->insts.count + 1);
    for (unsigned reg = 1; reg < function->registers.count; reg++) {
        if (!intervals[reg].is_used)
            continue;
        int bytes = (int)live_bytes(function, reg, width);
        pressure[intervals[reg].start] += bytes;
        pressure[intervals[reg].end + 1] -= bytes;
    }
    for (unsigned i = 1; i < function->insts.count; i++)
        pressure[i] += pressure[i - 1];
    return pressure;
}

unsigned live_peak(const MirFunction *function, unsigned width) {
    ArenaMark mark = arena_mark(function->arena);
    const int *pressure = live_pressure(function, live_intervals(function), width);
    int peak = 0;
    for (unsigned i = 0; i < function->insts.count; i++)
        if (pressure[i] > peak)
            peak = pressure[i];
    arena_rewind(function->arena, mark);
    return mir_whole_registers(peak);
}
