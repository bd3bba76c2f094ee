/* Covers a pattern of lanes with regions, greedily. */
#include "backend/gen/regions.h"

#include "backend/gen/hardware.h"

enum { MAX_STEP = 4 };

/* Lanes at even steps, whose sources lie at even steps too. */
typedef struct Run {
    unsigned first, lanes, step, source_step;
} Run;

void regions_append(MirFunction *wide, MirInst *inst) {
    for (MirOperand *operand = mir_results(inst); operand < mir_predicate(inst); operand++)
        operand->stride = inst->lanes == 1 ? 0 : operand->stride;
    if (inst->lanes == 1 || (inst->lanes <= MIR_SLICE_LANES && hardware_lanes(wide, inst))) {
        mir_append(wide, inst);
        return;
    }
    inst->lanes /= 2;
    MirInst *upper = mir_clone(wide, inst);
    upper->first_lane += upper->no_mask ? 0 : upper->lanes;
    MIR_FOR_OPERANDS (operand, upper) {
        operand->offset += upper->lanes * operand->stride;
    }
    regions_append(wide, inst);
    regions_append(wide, upper);
}

void regions_move(const MirBuilder *builder, unsigned lanes, MirOperand to, MirOperand from) {
    mir_move(builder, to, from);
    MirInst *move = ARRAY_POP(&builder->function->insts);
    move->no_mask = true;
    move->lanes = lanes;
    regions_append(builder->function, move);
}

/* A run stays within an aligned stretch of its own length, as older targets want of a result. */
static bool fits(const LanePattern *open, unsigned width, Run run) {
    unsigned span = run.lanes * run.step;
    if (span > width || run.first % span >= run.step)
        return false;
    for (unsigned i = 0; i < run.lanes; i++)
        if (open->from[run.first + i * run.step] !=
            open->from[run.first] + (int)(i * run.source_step))
            return false;
    return true;
}

/* The longest that starts at `first`, whose lanes are then no longer open. */
static Run take_run(LanePattern *open, unsigned width, unsigned first) {
    Run best = {first, 1, 1, 1};
    for (unsigned step = 1; step <= MAX_STEP; step *= 2)
        for (unsigned source = 0; source <= MAX_STEP; source = source ? 2 * source : 1)
            while (fits(open, width, (Run){first, 2 * best.lanes, step, source}))
                best = (Run){first, 2 * best.lanes, step, source};
    for (unsigned i = 0; i < best.lanes; i++)
        open->from[first + i * best.step] = LANE_NONE;
    return best;
}

void regions_apply(MirFunction *wide, const MirInst *model, const LanePattern *pattern) {
    LanePattern open = *pattern;
    for (unsigned lane = 0; lane < wide->width; lane++) {
        if (open.from[lane] == LANE_NONE)
            continue;
        Run run = take_run(&open, wide->width, lane);
        MirInst *piece = mir_clone(wide, model);
        piece->no_mask = true;
        piece->lanes = run.lanes;
        MIR_FOR_OPERANDS (operand, piece) {
            bool is_elsewhere = operand + 1 == mir_predicate(piece);
            operand->offset +=
                (is_elsewhere ? (unsigned)pattern->from[lane] : lane) * operand->stride;
            operand->stride *= is_elsewhere ? run.source_step : run.step;
        }
        regions_append(wide, piece);
    }
}

unsigned regions_count(const LanePattern *pattern, unsigned width) {
    LanePattern open = *pattern;
    unsigned count = 0;
    for (unsigned lane = 0; lane < width; lane++) {
        if (open.from[lane] == LANE_NONE)
            continue;
        take_run(&open, width, lane);
        count++;
    }
    return count;
}
