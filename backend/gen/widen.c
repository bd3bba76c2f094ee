/* Copies a function for one SIMD width, splitting each instruction into those of the hardware.
 * At SIMD32 each half of a value has a register of its own, so the halves are scheduled and
 * allocated apart. */
#include "backend/gen/passes.h"

typedef struct Widener {
    MirFunction *wide;
    unsigned *first; /* for each old register, the first of its new ones */
} Widener;

static void widen_registers(Widener *w, const MirFunction *function) {
    unsigned width = w->wide->width;
    unsigned lanes = width < MIR_SLICE_LANES ? width : MIR_SLICE_LANES;
    for (unsigned reg = 0; reg < function->registers.count; reg++) {
        MirRegister slice = function->registers.items[reg];
        unsigned slices = slice.element ? width / lanes : 1;
        if (slice.element)
            slice.size = mir_round_up(slice.element * lanes, MIR_REGISTER_BYTES);
        w->first[reg] = w->wide->registers.count;
        for (unsigned i = 0; i < slices; i++, slice.address += slice.size)
            mir_add_register(w->wide, slice);
    }
}

/* Logic on whole flags is selected for 32 lanes; fewer need only a word. */
static void narrow_flag_logic(const MirFunction *wide, MirInst *inst) {
    MirOperand *result = mir_results(inst);
    if (inst->kind != MIR_ALU || result->file != GEN_FILE_GRF ||
        !mir_register(wide, *result)->is_flag || wide->width > MIR_SLICE_LANES)
        return;
    for (MirOperand *operand = result; operand < mir_predicate(inst); operand++)
        *operand = mir_view(*operand, GEN_TYPE_UW, 0);
}

static void append_piece(Widener *w, const MirInst *inst, unsigned first_lane, unsigned lanes) {
    MirInst *piece = mir_clone(w->wide, inst);
    piece->first_lane = first_lane;
    piece->lanes = lanes;
    MIR_FOR_OPERANDS (operand, piece) {
        operand->reg = w->first[operand->reg];
        if (mir_register(w->wide, *operand)->element) {
            operand->reg += first_lane / MIR_SLICE_LANES;
            operand->offset += first_lane % MIR_SLICE_LANES * operand->stride;
        }
    }
    narrow_flag_logic(w->wide, piece);
    mir_append(w->wide, piece);
}

MirFunction *widen_function(const MirFunction *function, unsigned width) {
    Arena *arena = function->arena;
    Widener w = {ARENA_NEW(arena, MirFunction),
                 ARENA_ARRAY(arena, unsigned, function->registers.count)};
    *w.wide = (MirFunction){.arena = arena, .target = function->target, .width = width};
    widen_registers(&w, function);
    w.wide->header = w.first[function->header];

    for (unsigned i = 0; i < function->insts.count; i++) {
        const MirInst *inst = function->insts.items[i];
        if (inst->lanes != MIR_ALL_LANES) {
            append_piece(&w, inst, 0, inst->lanes);
            continue;
        }
        unsigned lanes = mir_is_marker(inst) || inst->max_lanes > width ? width : inst->max_lanes;
        for (unsigned first_lane = 0; first_lane < width; first_lane += lanes)
            append_piece(&w, inst, first_lane, lanes);
    }
    return w.wide;
}
