/* Copies a function for one SIMD width, splitting each instruction into those of the hardware.
 * A value is cut into slices with a register each, which are scheduled and allocated apart. */
#include "backend/gen/hardware.h"
#include "backend/gen/passes.h"
#include "backend/gen/shuffles.h"
#include "backend/gen/widener.h"

/* A slice is as wide as the widest message that carries it, so that it can be computed in place. A
 * value that regions or indirect moves reach across has only one. */
static void choose_slices(Widener *w, const MirFunction *function) {
    for (unsigned i = 0; i < function->insts.count; i++) {
        const MirInst *inst = function->insts.items[i];
        bool is_shuffle = inst->kind == MIR_SHUFFLE, is_indirect = shuffle_is_indirect(inst);
        if (is_indirect || (is_shuffle && !inst->no_mask))
            w->slices[mir_sources(inst)->reg].lanes = MIR_MAX_WIDTH;
        if (inst->kind == MIR_COMBINE || (is_shuffle && !is_indirect))
            w->slices[mir_results(inst)->reg].lanes = MIR_MAX_WIDTH;
        if (inst->kind != MIR_SEND && inst->kind != MIR_BLOCK && inst->result_count < 2)
            continue;
        unsigned lanes =
            inst->kind == MIR_BLOCK ? widen_block_lanes(function, inst) : inst->max_lanes;
        MIR_FOR_OPERANDS (operand, inst) {
            if (lanes > w->slices[operand->reg].lanes)
                w->slices[operand->reg].lanes = lanes;
        }
    }
    for (unsigned reg = 0; reg < function->registers.count; reg++) {
        unsigned *lanes = &w->slices[reg].lanes;
        if (*lanes < MIR_MIN_WIDTH || !function->registers.items[reg].element)
            *lanes = MIR_SLICE_LANES;
        if (function->registers.items[reg].is_array)
            *lanes = IR_ARRAY_LANES;
        if (*lanes > w->wide->width)
            *lanes = w->wide->width;
    }
}

static void widen_registers(Widener *w, const MirFunction *function) {
    for (unsigned reg = 0; reg < function->registers.count; reg++) {
        MirRegister slice = function->registers.items[reg];
        unsigned lanes = w->slices[reg].lanes;
        unsigned count = slice.element ? w->wide->width / lanes : 1;
        if (slice.element)
            slice.size = mir_round_up(slice.element * lanes, GEN_REGISTER_BYTES);
        w->slices[reg].first = w->wide->registers.count;
        for (unsigned i = 0; i < count; i++, slice.address += slice.size)
            mir_add_register(w->wide, slice);
    }
}

static bool is_flag(const MirFunction *wide, MirOperand operand) {
    return operand.file == GEN_FILE_GRF && mir_register(wide, operand)->is_flag;
}

/* Logic on whole flags is selected for 32 lanes; fewer need only a word. */
static void narrow_flag_logic(const MirFunction *wide, MirInst *inst) {
    if (inst->kind != MIR_ALU || wide->width > MIR_SLICE_LANES)
        return;
    for (MirOperand *operand = mir_results(inst); operand < mir_predicate(inst); operand++)
        if (is_flag(wide, *mir_results(inst)) || is_flag(wide, *operand))
            *operand = mir_view(*operand, GEN_TYPE_UW, 0);
}

/* Lanes that are off hold nothing in a register that is no variable. */
static void append_unmasked(MirFunction *wide, MirInst *piece) {
    MirInst masked = *piece;
    MirOperand result = *mir_results(piece);
    piece->first_lane = 0;
    piece->no_mask = true;
    mir_append(wide, piece);
    if (!mir_register(wide, result)->is_variable)
        return;
    MirOperand landing = mir_operand(mir_new_block(wide, 1).reg, result.type, result.stride);
    *mir_results(piece) = landing;
    mir_move_like(wide, &masked, result, landing);
}

MirOperand widen_operand(const Widener *w, MirOperand operand, unsigned lane) {
    if (operand.file != GEN_FILE_GRF)
        return operand;
    Slices slices = w->slices[operand.reg];
    operand.reg = slices.first;
    if (mir_register(w->wide, operand)->element) {
        operand.reg += lane / slices.lanes;
        operand.offset += lane % slices.lanes * operand.stride;
    }
    return operand;
}

static void append_piece(Widener *w, const MirInst *inst, unsigned first_lane, unsigned lanes) {
    MirInst *piece = mir_clone(w->wide, inst);
    piece->first_lane = first_lane;
    piece->lanes = lanes;
    MIR_FOR_OPERANDS (operand, piece) {
        bool is_whole = inst->kind == MIR_SHUFFLE && operand == mir_sources(piece);
        *operand = widen_operand(w, *operand, is_whole ? 0 : first_lane);
    }
    narrow_flag_logic(w->wide, piece);
    if (first_lane && hardware_must_ignore_mask(w->wide, piece))
        append_unmasked(w->wide, piece);
    else
        mir_append(w->wide, piece);
}

static unsigned piece_lanes(const Widener *w, const MirInst *inst) {
    if (mir_is_marker(inst))
        return w->wide->width;
    unsigned lanes = inst->max_lanes;
    MIR_FOR_OPERANDS (operand, inst) {
        if (w->slices[operand->reg].lanes < lanes)
            lanes = w->slices[operand->reg].lanes;
    }
    return lanes;
}

/* The instructions of a chain take turns, since the accumulator holds the lanes of only one piece.
 * Those among them that run once for the thread depend on none of the others. */
static void append_pieces(Widener *w, MirInst *const *insts, unsigned count) {
    unsigned turn =
        count > 1 && insts[0]->lanes == MIR_ALL_LANES ? piece_lanes(w, insts[0]) : w->wide->width;
    for (unsigned start = 0; start < w->wide->width; start += turn) {
        for (MirInst *const *inst = insts; inst < insts + count; inst++) {
            if ((*inst)->lanes != MIR_ALL_LANES) {
                if (!start)
                    append_piece(w, *inst, 0, (*inst)->lanes);
                continue;
            }
            unsigned lanes = piece_lanes(w, *inst);
            lanes = lanes < turn ? lanes : turn;
            for (unsigned first = start; first < start + turn; first += lanes)
                append_piece(w, *inst, first, lanes);
        }
    }
}

MirFunction *widen_function(const MirFunction *function, unsigned width) {
    Arena *arena = function->arena;
    Widener w = {function, ARENA_NEW(arena, MirFunction),
                 ARENA_ARRAY(arena, Slices, function->registers.count)};
    *w.wide = (MirFunction){.arena = arena,
                            .target = function->target,
                            .inspection = function->inspection,
                            .width = width};
    choose_slices(&w, function);
    widen_registers(&w, function);
    w.wide->header = w.slices[function->header].first;
    w.wide->overflow = w.slices[function->overflow].first;

    for (unsigned i = 0, end; i < function->insts.count; i = end) {
        end = mir_chain_end(function, i);
        const MirInst *inst = function->insts.items[i];
        if (inst->kind == MIR_BLOCK)
            widen_block(&w, inst);
        else if (inst->kind == MIR_COMBINE)
            widen_combination(&w, inst);
        else if (inst->kind == MIR_SHUFFLE && !shuffle_is_indirect(inst))
            widen_shuffle(&w, inst);
        else
            append_pieces(&w, function->insts.items + i, end - i);
    }
    return w.wide;
}
