/* Lays out, validates, compacts and encodes the instructions. Outlined code comes first, behind a
 * jump, so that the code still ends with the end of the thread. */
#include "backend/gen/emit.h"

#include "backend/gen/branches.h"
#include "backend/gen/elements.h"
#include "backend/gen/hardware.h"
#include "backend/gen/shuffles.h"

/* A branch, which is encoded once every label has its offset. */
typedef struct Pending {
    GenInst inst;
    unsigned index;
    Label jip, uip;
} Pending;

typedef struct Emitter {
    const MirFunction *function;
    const Branch *branches;
    MachineCode code;
    ARRAY(uint8_t) bytes;
    ARRAY(Pending) pending;
    unsigned *offsets; /* by label */
    GenInst previous;
} Emitter;

static void encode(Emitter *e, const GenInst *inst, const char *fault, const EmittedInst *place) {
    const GenTarget *target = e->function->target;
    if (!fault)
        fault = gen_encode(target, inst, e->bytes.items + place->offset);
    if (fault)
        arena_fail(e->function->arena, "internal error: %s refuses the %s of line %u: %s",
                   target->title, gen_opcode_info[inst->opcode].name, place->origin.line, fault);
}

static const EmittedInst *make_room(Emitter *e, const GenInst *inst, MirOrigin origin) {
    ARRAY_PUSH(e->function->arena, &e->code.insts, (EmittedInst){e->bytes.count, origin});
    ARRAY_RESERVE(e->function->arena, &e->bytes, e->bytes.count + GEN_INST_BYTES);
    e->bytes.count += gen_inst_bytes(inst);
    e->previous = *inst;
    return &ARRAY_LAST(&e->code.insts);
}

static void emit_inst(Emitter *e, GenInst inst, MirOrigin origin) {
    const GenTarget *target = e->function->target;
    const char *fault = gen_validate(target, &inst, e->bytes.count ? &e->previous : NULL);
    inst.compacted = !fault && gen_can_compact(target, &inst);
    encode(e, &inst, fault, make_room(e, &inst, origin));
}

static void emit_nop(Emitter *e, MirOrigin origin) {
    emit_inst(e, (GenInst){.opcode = GEN_OPCODE_NOP, .lanes = 1}, origin);
}

static GenInst half_of(const Emitter *e, const MirInst *inst, unsigned half) {
    MirInst *piece = mir_clone(e->function, inst);
    piece->lanes /= 2;
    piece->first_lane += half * piece->lanes;
    MIR_FOR_OPERANDS (operand, piece) {
        operand->offset += half * piece->lanes * operand->stride;
    }
    return hardware_inst(e->function, piece);
}

/* An instruction that must not follow the one before is halved, which costs nothing, or else gets a
 * nop before it. */
static void emit_after_previous(Emitter *e, const MirInst *inst) {
    const GenTarget *target = e->function->target;
    GenInst whole = hardware_inst(e->function, inst);
    if (e->previous.opcode == GEN_OPCODE_MATH && inst->kind == MIR_ALU &&
        gen_validate(target, &whole, &e->previous)) {
        GenInst low = half_of(e, inst, 0), high = half_of(e, inst, 1);
        if (!gen_validate(target, &low, &e->previous) && !gen_validate(target, &high, &low)) {
            emit_inst(e, low, inst->origin);
            whole = high;
        } else {
            emit_nop(e, inst->origin);
        }
    }
    emit_inst(e, whole, inst->origin);
}

static void emit_steps(Emitter *e, const GenInst *steps, unsigned count, MirOrigin origin) {
    if (e->previous.opcode == GEN_OPCODE_MATH &&
        gen_validate(e->function->target, steps, &e->previous))
        emit_nop(e, origin);
    for (unsigned i = 0; i < count; i++)
        emit_inst(e, steps[i], origin);
}

static void emit_branch(Emitter *e, GenInst inst, Label jip, Label uip, MirOrigin origin) {
    ARRAY_PUSH(e->function->arena, &e->pending, (Pending){inst, e->code.insts.count, jip, uip});
    make_room(e, &inst, origin);
}

static void emit_jump(Emitter *e, Label target) {
    GenInst jump = {.opcode = GEN_OPCODE_JMPI, .lanes = 1, .no_mask = true};
    emit_branch(e, jump, target, target, (MirOrigin){0});
}

/* Only a jump with no predicate can go any distance, so a near one with the opposite test skips it.
 */
static void emit_marker(Emitter *e, unsigned at) {
    const MirInst *marker = e->function->insts.items[at];
    const Branch *branch = &e->branches[at];
    GenInst jump = hardware_inst(e->function, marker);
    jump.opcode = branch->opcode;
    jump.predicate_inverted ^= branch->is_inverted;
    jump.branch_control = branch->has_landing && marker->kind == MIR_ELSE;
    if (branch->is_far && jump.predicate != GEN_PREDICATE_NONE) {
        jump.predicate_inverted ^= true;
        emit_branch(e, jump, label_after(at), label_after(at), marker->origin);
        emit_jump(e, branch->jip);
    } else {
        emit_branch(e, jump, branch->jip, branch->uip, marker->origin);
    }
}

static void emit_position(Emitter *e, unsigned at) {
    const MirInst *inst = e->function->insts.items[at];
    if (inst->kind == MIR_ENDIF && e->branches[at].has_landing)
        emit_nop(e, inst->origin);
    e->offsets[label_before(at)] = e->bytes.count;
    if (inst->kind == MIR_ALU || inst->kind == MIR_SEND) {
        emit_after_previous(e, inst);
        e->code.send_count += inst->kind == MIR_SEND;
    } else if (inst->kind == MIR_SHUFFLE) {
        GenInst steps[SHUFFLE_INSTRUCTIONS];
        shuffle_instructions(e->function, inst, steps);
        emit_steps(e, steps, SHUFFLE_INSTRUCTIONS, inst->origin);
    } else if (inst->kind == MIR_ELEMENT) {
        GenInst steps[ELEMENT_MAX_INSTRUCTIONS];
        element_instructions(e->function, inst, steps);
        emit_steps(e, steps, element_instruction_count(inst), inst->origin);
    } else if (e->branches[at].opcode != GEN_OPCODE_ILLEGAL) {
        emit_marker(e, at);
    }
    e->offsets[label_after(at)] = e->bytes.count;
}

/* Emits the positions that are outlined, or those that are not. Where one of the others comes next,
 * it jumps there. */
static void emit_section(Emitter *e, bool outlined) {
    unsigned count = e->function->insts.count;
    for (unsigned at = 0; at < count; at++) {
        if (e->branches[at].is_outlined != outlined)
            continue;
        emit_position(e, at);
        if (at + 1 < count && e->branches[at + 1].is_outlined != outlined)
            emit_jump(e, label_before(at + 1));
    }
}

static GenInst add_to_ip(int32_t bytes) {
    GenOperand distance = {.file = GEN_FILE_IMM, .type = GEN_TYPE_D, .imm = (uint32_t)bytes};
    return (GenInst){.opcode = GEN_OPCODE_ADD,
                     .lanes = 1,
                     .no_mask = true,
                     .dst = {.file = GEN_FILE_IP, .hstride = 1},
                     .src = {{.file = GEN_FILE_IP, .width = 1}, distance}};
}

static void resolve_branch(Emitter *e, Pending *branch) {
    const GenTarget *target = e->function->target;
    const EmittedInst *place = &e->code.insts.items[branch->index];
    GenInst *inst = &branch->inst;
    inst->jip = (int32_t)(e->offsets[branch->jip] - place->offset);
    if (gen_opcode_info[inst->opcode].form == GEN_FORM_FORK)
        inst->uip = (int32_t)(e->offsets[branch->uip] - place->offset);
    const char *fault = gen_validate(target, inst, NULL);
    if (fault && inst->opcode == GEN_OPCODE_JMPI && inst->predicate == GEN_PREDICATE_NONE) {
        *inst = add_to_ip(inst->jip);
        fault = gen_validate(target, inst, NULL);
    }
    encode(e, inst, fault, place);
}

MachineCode emit_function(const MirFunction *function) {
    unsigned count = function->insts.count;
    Emitter e = {
        .function = function,
        .branches = branches_plan(function),
        .offsets = ARENA_ARRAY(function->arena, unsigned, label_before(count)),
    };
    bool has_outlined = false;
    for (unsigned at = 0; at < count; at++)
        has_outlined |= e.branches[at].is_outlined;
    if (has_outlined) {
        emit_jump(&e, label_before(0));
        emit_section(&e, true);
    }
    emit_section(&e, false);
    for (unsigned i = 0; i < e.pending.count; i++)
        resolve_branch(&e, &e.pending.items[i]);
    e.code.bytes = (Bytes){e.bytes.items, e.bytes.count};
    return e.code;
}
