/* Makes regions and indirect moves of the reads of other lanes. */
#include "backend/gen/shuffles.h"

#include "backend/gen/hardware.h"
#include "backend/gen/regions.h"
#include "backend/gen/widener.h"

void widen_shuffle(const Widener *w, const MirInst *shuffle) {
    MirBuilder builder = {w->wide, shuffle->origin};
    MirOperand result = widen_operand(w, *mir_results(shuffle), 0), value = *mir_sources(shuffle);
    unsigned which = mir_sources(shuffle)[1].bits, width = w->wide->width;
    if (shuffle->no_mask) {
        value = widen_operand(w, value, which % width);
        value.stride = 0;
        mir_move(&builder, result, value)->is_convergent = true;
        return;
    }
    mir_move(&builder, result, widen_operand(w, value, 0));
    const LanePattern *patterns = w->narrow->patterns.items[which];
    regions_apply(w->wide, ARRAY_POP(&w->wide->insts), &patterns[mir_width_index(width)]);
}

/* The addresses are computed for every lane: from Gen11 on, even a lane that is off must have a
 * valid one. */
void shuffle_instructions(const MirFunction *function, const MirInst *shuffle, GenInst *insts) {
    MirOperand value = mir_sources(shuffle)[0];
    MirOperand addresses = {GEN_FILE_ADDRESS, GEN_TYPE_UW, shuffle->lanes > 1 ? 2 : 0};
    MirBuilder builder = {(MirFunction *)function, shuffle->origin};
    MirInst *step = mir_new_inst(&builder, MIR_ALU, 1, 2);
    step->lanes = shuffle->lanes;
    step->no_mask = true;
    *mir_results(step) = addresses;
    step->opcode = GEN_OPCODE_AND;
    mir_sources(step)[0] = mir_sources(shuffle)[1];
    mir_sources(step)[1] = mir_immediate(GEN_TYPE_UW, (function->width - 1) * value.stride);
    insts[0] = hardware_inst(function, step);
    step->opcode = GEN_OPCODE_ADD;
    mir_sources(step)[0] = addresses;
    mir_sources(step)[1] =
        mir_immediate(GEN_TYPE_UW, mir_register(function, value)->address + value.offset);
    insts[1] = hardware_inst(function, step);

    MirInst *move = mir_clone(function, shuffle);
    move->kind = MIR_ALU;
    move->source_count = 1;
    *mir_predicate(move) = MIR_NONE;
    insts[2] = hardware_inst(function, move);
    insts[2].src[0] = (GenOperand){.file = GEN_FILE_GRF,
                                   .type = value.type,
                                   .width = 1,
                                   .indirect = true,
                                   .address_per_row = shuffle->lanes > 1};
}
