/* Makes every instruction one that the target has. It knows no restriction itself: it tries repairs
 * from the cheapest on, until the validator accepts one. */
#include "backend/gen/folds.h"
#include "backend/gen/hardware.h"
#include "backend/gen/message.h"
#include "backend/gen/passes.h"
#include "backend/gen/payload.h"

/* Where an operand may be put. A repair has one of these for the result and for each source. Only
 * a source of bytes can be extended, to the words that the hardware makes of it anyway. */
typedef enum Place { PLACE_KEEP, PLACE_PACKED, PLACE_SPACED, PLACE_EXTENDED, PLACE_COUNT } Place;

/* The moves of a repair may need repairs, but not without end. */
enum { MAX_DEPTH = 3 };

static void legalize_alu(MirFunction *function, MirInst *inst, unsigned depth);

/* Legalises the instructions from `first` on, which a builder has just appended. */
static void legalize_appended(MirFunction *function, unsigned first, unsigned depth) {
    unsigned count = function->insts.count - first;
    if (!count)
        return;
    MirInst **appended =
        arena_copy(function->arena, function->insts.items + first, count * sizeof *appended);
    function->insts.count = first;
    for (unsigned i = 0; i < count; i++)
        legalize_alu(function, appended[i], depth + 1);
}

static void append_move(MirFunction *function, const MirInst *model, MirOperand to, MirOperand from,
                        unsigned depth) {
    mir_move_like(function, model, to, from);
    legalize_appended(function, function->insts.count - 1, depth);
}

/* Immediates */

static bool try_swapped(const MirFunction *function, MirInst *inst) {
    if (!mir_commutes(inst))
        return false;
    mir_swap_sources(inst);
    inst->max_lanes = hardware_lanes(function, inst);
    if (!inst->max_lanes)
        mir_swap_sources(inst);
    return inst->max_lanes;
}

/* Moves immediates to registers, one at a time, until the rest are accepted. */
static bool try_pooled(MirFunction *function, MirInst *inst, unsigned depth) {
    for (unsigned i = 0; i < inst->source_count && !inst->max_lanes; i++) {
        MirOperand *source = &mir_sources(inst)[i];
        if (source->file != GEN_FILE_IMM)
            continue;
        unsigned first = function->insts.count;
        *source = payload_literal(&(MirBuilder){function, inst->origin}, *source);
        legalize_appended(function, first, depth);
        inst->max_lanes = hardware_lanes(function, inst);
    }
    return inst->max_lanes;
}

/* Regions */

static bool try_aligned(const MirFunction *function, MirInst *inst) {
    MirOperand result = *mir_results(inst);
    if (result.file != GEN_FILE_GRF || result.stride)
        return false;
    MirRegister *reg = mir_register(function, result);
    unsigned natural = reg->alignment;
    while (reg->alignment < GEN_REGISTER_BYTES && !inst->max_lanes) {
        reg->alignment *= 2;
        inst->max_lanes = hardware_lanes(function, inst);
    }
    if (!inst->max_lanes)
        reg->alignment = natural;
    return inst->max_lanes;
}

static MirOperand *repairable(const MirInst *inst, unsigned index) {
    return index ? &mir_sources(inst)[index - 1] : mir_results(inst);
}

/* An operand in register 0, which stands for a new one. The modifiers stay with the reader. */
static MirOperand stand_in(const MirInst *inst, MirOperand operand, Place place) {
    unsigned packed = mir_bytes(operand) < 2 ? 2 : mir_bytes(operand);
    unsigned stride = place == PLACE_SPACED ? mir_widest_bytes(inst) : packed;
    MirOperand fresh = mir_operand(0, operand.type, inst->no_mask ? 0 : stride);
    if (place == PLACE_EXTENDED)
        fresh.type =
            gen_type_info[operand.type].is_signed || operand.negate ? GEN_TYPE_W : GEN_TYPE_UW;
    fresh.negate = operand.negate;
    fresh.absolute = operand.absolute;
    return fresh;
}

/* A repair is a number with a digit for each operand. Returns how many it moves, or 0 if there is
 * no such repair. */
static unsigned sketch_repair(const MirInst *inst, unsigned repair, MirInst *trial) {
    unsigned moves = 0;
    for (unsigned i = 0; i <= inst->source_count; i++, repair /= PLACE_COUNT) {
        MirOperand operand = *repairable(inst, i);
        if (repair % PLACE_COUNT == PLACE_EXTENDED && (i == 0 || mir_bytes(operand) > 1))
            return 0;
        bool is_moved = repair % PLACE_COUNT != PLACE_KEEP && operand.file != GEN_FILE_NULL &&
                        operand.file != GEN_FILE_ACC;
        *repairable(trial, i) = is_moved ? stand_in(inst, operand, repair % PLACE_COUNT) : operand;
        moves += is_moved;
    }
    return moves;
}

static bool is_stand_in(const MirOperand *operand) {
    return operand->file == GEN_FILE_GRF && !operand->reg;
}

static MirOperand realize(MirFunction *function, MirOperand *operand) {
    MirOperand fresh = mir_new_spaced(function, operand->type, operand->stride);
    MirRegister *reg = mir_register(function, fresh);
    reg->alignment = GEN_REGISTER_BYTES;
    if (!operand->stride)
        reg->size = sizeof(uint64_t); /* a conversion may spoil the dword after its result */
    operand->reg = fresh.reg;
    return fresh;
}

/* One block of copies serves every piece that the instruction is split into. */
static void repeat_shared(MirFunction *function, const MirInst *inst, MirOperand *source,
                          MirOperand shared, unsigned depth) {
    source->reg =
        mir_new_block(function, mir_whole_registers(inst->max_lanes * source->stride)).reg;
    MirInst piece = {.origin = inst->origin, .lanes = inst->max_lanes, .no_mask = true};
    append_move(function, &piece, mir_operand(source->reg, source->type, source->stride), shared,
                depth);
}

static void apply_repair(MirFunction *function, const MirInst *inst, MirInst *repaired,
                         unsigned depth) {
    for (unsigned i = 0; i < inst->source_count; i++) {
        MirOperand *source = &mir_sources(repaired)[i], from = mir_sources(inst)[i];
        from.negate = from.absolute = false;
        if (is_stand_in(source) && source->stride && !from.stride)
            repeat_shared(function, repaired, source, from, depth);
        else if (is_stand_in(source))
            append_move(function, inst, realize(function, source), from, depth);
    }
    mir_append(function, repaired);
    if (!is_stand_in(mir_results(repaired)))
        return;
    MirOperand landing = realize(function, mir_results(repaired));
    MirInst *move = mir_move_like(function, inst, *mir_results(inst), landing);
    if (inst->opcode != GEN_OPCODE_SEL)
        *mir_predicate(move) = *mir_predicate(inst);
    legalize_appended(function, function->insts.count - 1, depth);
}

static bool try_repairs(MirFunction *function, const MirInst *inst, unsigned depth) {
    MirInst *trial = mir_clone(function, inst);
    unsigned repairs = PLACE_COUNT;
    for (unsigned i = 0; i < inst->source_count; i++)
        repairs *= PLACE_COUNT;
    for (unsigned moves = 1; moves <= 1U + inst->source_count; moves++) {
        for (unsigned repair = 1; repair < repairs; repair++) {
            if (sketch_repair(inst, repair, trial) != moves)
                continue;
            trial->max_lanes = hardware_lanes(function, trial);
            if (trial->max_lanes) {
                apply_repair(function, inst, trial, depth);
                return true;
            }
        }
    }
    return false;
}

/* A message takes and gives whole qwords, even where they are no type. */
static bool try_dwords(MirFunction *function, const MirInst *inst, unsigned depth) {
    MirOperand to = *mir_results(inst), from = *mir_sources(inst);
    if (inst->opcode != GEN_OPCODE_MOV || mir_bytes(to) < sizeof(uint64_t) ||
        gen_target_in(function->target, gen_type_info[to.type].targets) ||
        !(mir_is_copy(inst) || from.type == GEN_TYPE_UD))
        return false;
    for (unsigned at = 0; at < sizeof(uint64_t); at += sizeof(uint32_t)) {
        MirInst *half = mir_clone(function, inst);
        *mir_results(half) = mir_view(to, GEN_TYPE_UD, at);
        *mir_sources(half) =
            at < mir_bytes(from) ? mir_view(from, GEN_TYPE_UD, at) : mir_immediate(GEN_TYPE_UD, 0);
        legalize_alu(function, half, depth + 1);
    }
    return true;
}

static void legalize_alu(MirFunction *function, MirInst *inst, unsigned depth) {
    if (try_dwords(function, inst, depth))
        return;
    for (unsigned i = 0; i < inst->source_count; i++)
        if (mir_sources(inst)[i].file == GEN_FILE_IMM)
            folds_immediate(inst, &mir_sources(inst)[i]);
    inst->max_lanes = hardware_lanes(function, inst);
    if (inst->max_lanes || try_swapped(function, inst) || try_aligned(function, inst) ||
        try_pooled(function, inst, depth) || try_swapped(function, inst) ||
        try_aligned(function, inst))
        mir_append(function, inst);
    else if (depth > MAX_DEPTH || !try_repairs(function, inst, depth))
        arena_fail(function->arena, "internal error: %s has no form of the %s of line %u",
                   function->target->title, gen_opcode_info[inst->opcode].name, inst->origin.line);
}

/* Messages */

/* A shared value that starts its register can be sent from there, once that is a whole one. */
static bool make_sendable(const MirFunction *function, const MirInst *send, MirOperand operand,
                          bool is_header) {
    if (operand.file != GEN_FILE_GRF || operand.offset)
        return false;
    if (!send->no_mask)
        return operand.stride == 4 || is_header;
    MirRegister *reg = mir_register(function, operand);
    if (reg->size < GEN_REGISTER_BYTES && !reg->is_payload)
        reg->size = reg->alignment = GEN_REGISTER_BYTES;
    return reg->size == GEN_REGISTER_BYTES || (reg->size > GEN_REGISTER_BYTES && send->lanes > 1);
}

static unsigned qword_registers(void) {
    return mir_whole_registers(MIR_MIN_WIDTH * sizeof(uint64_t));
}

static bool holds_qwords(const MirFunction *function, const MirInst *send, MirOperand operand) {
    return operand.file == GEN_FILE_GRF && !operand.offset && mir_bytes(operand) == 8 &&
           (send->no_mask
                ? mir_register(function, operand)->size == qword_registers() * GEN_REGISTER_BYTES
                : operand.stride == 8);
}

/* Zero-extends a narrower source. */
static void make_qwords(MirFunction *function, const MirInst *send, MirOperand *source) {
    if (holds_qwords(function, send, *source))
        return;
    MirOperand wide = send->no_mask ? mir_new_block(function, qword_registers())
                                    : mir_new_value(function, GEN_TYPE_UQ, false);
    wide.type = GEN_TYPE_UQ;
    append_move(function, send, wide, mir_view(*source, mir_unsigned_type(mir_bytes(*source)), 0),
                0);
    *source = wide;
}

/* Only the low bytes of a narrow value are stored, so a move of words is enough. */
static void make_dwords(MirFunction *function, const MirInst *send, MirOperand *source,
                        bool is_header) {
    if (make_sendable(function, send, *source, is_header))
        return;
    MirOperand copy =
        send->no_mask ? mir_new_block(function, 1) : mir_new_value(function, GEN_TYPE_UD, false);
    copy.type = mir_bytes(*source) < 4 ? GEN_TYPE_UW : GEN_TYPE_UD;
    append_move(function, send, copy, mir_view(*source, mir_unsigned_type(mir_bytes(*source)), 0),
                0);
    *source = copy;
}

static void legalize_send(MirFunction *function, MirInst *send) {
    const GenMessageForm *form = message_form(function->target, &send->message, MIR_MIN_WIDTH, 0);
    for (unsigned i = 0; i < send->source_count; i++) {
        bool is_header = i == 0 && send->message.has_header;
        bool is_data = i + form->sent >= send->source_count;
        if (!is_header && (is_data ? form->element_bytes : form->address_bytes) == sizeof(uint64_t))
            make_qwords(function, send, &mir_sources(send)[i]);
        else
            make_dwords(function, send, &mir_sources(send)[i], is_header);
    }
    mir_append(function, send);
}

void legalize_function(MirFunction *function) {
    MirList insts = mir_take(function);
    for (unsigned i = 0; i < insts.count; i++) {
        MirInst *inst = insts.items[i];
        if (inst->kind == MIR_ALU) {
            legalize_alu(function, inst, 0);
        } else if (inst->kind == MIR_SEND) {
            legalize_send(function, inst);
        } else {
            if (inst->kind != MIR_SHUFFLE && inst->kind != MIR_ELEMENT)
                inst->max_lanes = MIR_SLICE_LANES;
            mir_append(function, inst);
        }
    }
}
