/* Lets an instruction read the source of a move in place of its result, where the target accepts
 * that. The move may copy, truncate, extend, negate or take an absolute value. */
#include "backend/gen/folds.h"
#include "backend/gen/hardware.h"
#include "backend/gen/passes.h"

/* The moves that wrote the first dword of each lane, and the second. */
typedef struct Moves {
    const MirInst *by_dword[2];
} Moves;

/* A fold leaves the instruction as wide as it was. */
static bool other_is_as_wide(const MirInst *reader, const MirOperand *use) {
    for (const MirOperand *other = mir_results(reader); other < mir_predicate(reader); other++)
        if (other != use && other->file && mir_bytes(*other) >= mir_bytes(*use))
            return true;
    return false;
}

/* What the reader can use in place of `use`, or no operand. */
static MirOperand look_through(const MirInst *move, const MirInst *reader, const MirOperand *use) {
    MirOperand to = *mir_results(move), from = *mir_sources(move);
    if (use->offset < to.offset || use->offset + mir_bytes(*use) > to.offset + mir_bytes(to))
        return MIR_NONE;
    unsigned offset = use->offset - to.offset;
    if (!mir_is_modified(from) && offset + mir_bytes(*use) <= gen_kept_bytes[from.type][to.type]) {
        MirOperand part = mir_view(from, use->type, offset);
        part.negate = use->negate;
        part.absolute = use->absolute;
        return part;
    }
    bool is_whole = mir_bytes(*use) == mir_bytes(to) && gen_kept_bytes[to.type][use->type];
    if (!is_whole || (mir_bytes(from) < mir_bytes(to) && !other_is_as_wide(reader, use)))
        return MIR_NONE;
    return folds_source(reader, use, from);
}

static void try_replace(const MirFunction *function, MirInst *reader, MirOperand *use,
                        MirOperand replacement) {
    if (mir_crosses_lanes(reader) || reader->kind == MIR_ELEMENT) {
        if (replacement.stride == use->stride && replacement.file == GEN_FILE_GRF &&
            replacement.type == use->type && !mir_is_modified(replacement))
            *use = replacement;
        return;
    }
    if (reader->kind == MIR_SEND) {
        if (replacement.stride == 4 && !replacement.offset)
            *use = replacement;
        return;
    }
    MirOperand old = *use;
    *use = replacement;
    unsigned lanes = hardware_likely_lanes(function, reader);
    if (lanes >= MIR_MIN_WIDTH)
        return;
    *use = old;
    /* If neither form is legal, a repair can move any operand, but leaves its type and modifiers.
     */
    bool is_repairable =
        replacement.type == old.type &&
        (!mir_is_modified(replacement) || gen_opcode_info[reader->opcode].modifiers);
    if (lanes >= hardware_likely_lanes(function, reader) && (lanes || is_repairable))
        *use = replacement;
}

/* Its source must keep its value for as long as its result is read. */
static bool is_transparent(const MirFunction *function, const MirInst *inst, const MirUsage *usage,
                           unsigned position) {
    if (!mir_is_plain_move(inst) || inst->lanes > 1)
        return false;
    MirOperand from = *mir_sources(inst);
    const MirRegister *to = mir_register(function, *mir_results(inst));
    return !to->is_variable && !to->is_flag && to->size <= 8 &&
           (from.file == GEN_FILE_IMM ||
            (from.file == GEN_FILE_GRF &&
             (!usage[from.reg].writes || usage[from.reg].last_write < position)));
}

void propagate_copies(MirFunction *function) {
    const MirUsage *usage = mir_count_usage(function);
    Moves *moves = ARENA_ARRAY(function->arena, Moves, function->registers.count);
    for (unsigned i = 0; i < function->insts.count; i++) {
        MirInst *inst = function->insts.items[i];
        MIR_FOR_RANGE (use, mir_sources(inst), mir_predicate(inst)) {
            const MirInst *move = moves[use->reg].by_dword[use->offset / 4 % 2];
            MirOperand replacement = move ? look_through(move, inst, use) : MIR_NONE;
            if (replacement.file)
                try_replace(function, inst, use, replacement);
        }
        MIR_FOR_WRITES (result, inst) {
            const MirInst *move = is_transparent(function, inst, usage, i) ? inst : NULL;
            moves[result->reg].by_dword[result->offset / 4 % 2] = move;
            if (mir_bytes(*result) == 8)
                moves[result->reg].by_dword[1] = move;
        }
    }
}
