/* Expands reductions and scans. They work without the mask, on a copy that has the neutral value in
 * the lanes that are off, and take a step for each doubling of the lanes. */
#include "backend/gen/combine.h"

#include "backend/gen/regions.h"
#include "backend/gen/widener.h"

static MirInst *new_step(const MirBuilder *builder, GenOpcode opcode, MirOperand result,
                         MirOperand a, MirOperand b) {
    MirInst *step = mir_new_inst(builder, MIR_ALU, 1, b.file ? 2 : 1);
    step->opcode = opcode;
    step->no_mask = true;
    *mir_results(step) = result;
    mir_sources(step)[0] = a;
    if (b.file)
        mir_sources(step)[1] = b;
    return step;
}

static MirInst *new_join(const MirBuilder *builder, const MirInst *combination, MirOperand result,
                         MirOperand a, MirOperand b) {
    GenType type = mir_results(combination)->type;
    MirInst *join = new_step(builder, combination->opcode, mir_view(result, type, 0),
                             mir_view(a, type, 0), mir_view(b, type, 0));
    join->condition = combination->condition;
    return join;
}

static void fill(const Widener *w, const MirBuilder *builder, const MirInst *combination,
                 MirOperand all) {
    MirOperand value = mir_sources(combination)[COMBINE_VALUE];
    unsigned width = w->wide->width, lanes = w->slices[value.reg].lanes;
    regions_move(builder, width, all, mir_sources(combination)[COMBINE_NEUTRAL]);
    for (unsigned first = 0; first < width; first += lanes) {
        MirInst *move =
            new_step(builder, GEN_OPCODE_MOV, mir_view(all, all.type, first * all.stride),
                     widen_operand(w, value, first), MIR_NONE);
        move->no_mask = false;
        move->first_lane = first;
        move->lanes = lanes;
        regions_append(w->wide, move);
    }
}

static void fold_halves(const MirBuilder *builder, const MirInst *combination, MirOperand all,
                        MirOperand result) {
    for (unsigned lanes = builder->function->width / 2; lanes; lanes /= 2) {
        MirInst *join = new_join(builder, combination, lanes == 1 ? result : all, all,
                                 mir_view(all, all.type, lanes * all.stride));
        join->lanes = lanes;
        regions_append(builder->function, join);
    }
}

/* Sklansky's scan: each lane in the upper half of a stretch takes in the last of the lower. A
 * cluster needs only its own last lane. */
static void scan_stretches(const MirBuilder *builder, const MirInst *combination, MirOperand all,
                           unsigned size) {
    for (unsigned half = 1; half < size; half *= 2) {
        unsigned wanted = combination->function == COMBINE_CLUSTERS ? 2 * half - 1 : half;
        LanePattern pattern;
        for (unsigned lane = 0; lane < MIR_MAX_WIDTH; lane++)
            pattern.from[lane] =
                (int8_t)((lane & wanted) == wanted ? (int)(lane & -half) - 1 : LANE_NONE);
        regions_apply(builder->function, new_join(builder, combination, all, all, all), &pattern);
    }
}

void widen_combination(const Widener *w, const MirInst *combination) {
    MirBuilder builder = {w->wide, combination->origin};
    Combining kind = combination->function;
    MirOperand neutral = mir_sources(combination)[COMBINE_NEUTRAL];
    MirOperand result = mir_view(widen_operand(w, *mir_results(combination), 0), neutral.type, 0);
    MirOperand all = result;
    unsigned width = w->wide->width, size = mir_sources(combination)[COMBINE_SIZE].bits;
    size = size < width ? size : width;
    if (kind != COMBINE_UP_TO)
        all = mir_operand(mir_new_block(w->wide, mir_whole_registers(width * mir_bytes(all))).reg,
                          all.type, mir_bytes(all));
    fill(w, &builder, combination, all);
    if (kind == COMBINE_ALL) {
        fold_halves(&builder, combination, all, result);
        return;
    }
    scan_stretches(&builder, combination, all, size);
    if (kind == COMBINE_UP_TO)
        return;
    LanePattern pattern;
    for (unsigned lane = 0; lane < MIR_MAX_WIDTH; lane++)
        pattern.from[lane] =
            (int8_t)(kind == COMBINE_BEFORE ? (int)lane - 1 : (int)(lane | (size - 1)));
    if (kind == COMBINE_BEFORE)
        regions_move(&builder, 1, result, neutral);
    regions_apply(w->wide, new_step(&builder, GEN_OPCODE_MOV, result, all, MIR_NONE), &pattern);
}
