/* Selects the accesses to arrays in registers, and makes indirect moves of them. */
#include "backend/gen/elements.h"

#include "backend/gen/hardware.h"
#include "backend/gen/payload.h"
#include "backend/gen/selector.h"

enum { DWORD_BYTES = 4 };
_Static_assert(DWORD_BYTES *IR_ARRAY_LANES == GEN_REGISTER_BYTES, "an element fills a register");

void selector_array(Selector *s, const IrValue *value) {
    unsigned bytes = DWORD_BYTES * (value->args[0]->bits + 1);
    MirOperand array = mir_new_spaced(s->function, GEN_TYPE_UD, bytes);
    mir_register(s->function, array)->is_variable = true;
    mir_register(s->function, array)->is_array = true;
    MirInst *start = mir_new_inst(&s->builder, MIR_PSEUDO, 1, 0);
    *mir_results(start) = s->operands[value->id] = array;
    mir_append(s->function, start);
}

static MirOperand find_place(Selector *s, const IrValue *address) {
    MirOperand place = mir_view(selector_operand(s, address), GEN_TYPE_UW, 0);
    if (!place.stride)
        return place;
    MirOperand steps[3];
    for (unsigned i = 0; i < COUNT_OF(steps); i++)
        steps[i] = mir_new_value(s->function, GEN_TYPE_UW, false);
    mir_binary(&s->builder, GEN_OPCODE_AND, steps[0], payload_lane_index(s->function),
               mir_immediate(GEN_TYPE_UW, IR_ARRAY_LANES - 1));
    mir_binary(&s->builder, GEN_OPCODE_SHL, steps[1], steps[0],
               mir_immediate(GEN_TYPE_UW, __builtin_ctz(DWORD_BYTES)));
    mir_binary(&s->builder, GEN_OPCODE_ADD, steps[2], place, steps[1]);
    return steps[2];
}

void selector_element(Selector *s, const IrValue *value) {
    bool writes = value->op == IR_ELEMENT_STORE;
    MirInst *access = mir_new_inst(&s->builder, MIR_ELEMENT, !writes, ELEMENT_DATA + writes);
    access->opcode = GEN_OPCODE_MOV;
    access->max_lanes = IR_ARRAY_LANES;
    mir_sources(access)[ELEMENT_ARRAY] = selector_operand(s, value->args[1]);
    mir_sources(access)[ELEMENT_PLACE] = find_place(s, value->args[0]);
    if (writes) {
        MirOperand data = mir_view(selector_operand(s, value->args[2]), GEN_TYPE_UD, 0);
        mir_sources(access)[ELEMENT_DATA] = data.stride ? selector_packed(s, data) : data;
        access->writes = MIR_MEMORY_PRIVATE;
    } else {
        *mir_results(access) = s->operands[value->id] =
            mir_new_value(s->function, GEN_TYPE_UD, false);
        access->reads = MIR_MEMORY_PRIVATE;
    }
    mir_append(s->function, access);
}

/* An instruction on the lanes of `access`, or for the thread if its result is shared. */
static MirInst *new_step(const MirFunction *function, const MirInst *access, MirOperand result,
                         MirOperand a, MirOperand b) {
    MirInst *step =
        mir_new_inst(&(MirBuilder){(MirFunction *)function}, MIR_ALU, 1, b.file ? 2 : 1);
    step->opcode = b.file ? GEN_OPCODE_ADD : GEN_OPCODE_MOV;
    mir_set_uniform(step, true);
    if (result.stride) {
        step->no_mask = false;
        step->lanes = access->lanes;
        step->first_lane = access->first_lane;
    }
    *mir_results(step) = result;
    mir_sources(step)[0] = a;
    if (b.file)
        mir_sources(step)[1] = b;
    return step;
}

/* Lanes that are off point at the spare element: they write too, and from Gen11 on their addresses
 * must be valid for a read. */
static GenInst *set_addresses(const MirFunction *function, const MirInst *access, GenInst *insts) {
    MirOperand place = mir_sources(access)[ELEMENT_PLACE];
    MirOperand addresses = {GEN_FILE_ADDRESS, GEN_TYPE_UW, place.stride ? 2 : 0};
    const MirRegister *array = mir_register(function, mir_sources(access)[ELEMENT_ARRAY]);
    if (place.stride) {
        unsigned spare = array->address + array->size - GEN_REGISTER_BYTES;
        MirInst *all =
            new_step(function, access, addresses, mir_immediate(GEN_TYPE_UW, spare), MIR_NONE);
        all->first_lane = 0;
        all->no_mask = true;
        *insts++ = hardware_inst(function, all);
    }
    MirOperand start = mir_immediate(GEN_TYPE_UW, array->address);
    *insts++ = hardware_inst(function, new_step(function, access, addresses, place, start));
    return insts;
}

static GenInst plain_move(const MirFunction *function, const MirInst *access, MirOperand to,
                          MirOperand from) {
    return hardware_inst(function, new_step(function, access, to, from, MIR_NONE));
}

static void make_indirect(GenOperand *operand, unsigned address) {
    operand->indirect = true;
    operand->reg = 0;
    operand->address_subreg = address;
}

/* Only a source can have an address for each lane. */
static void write_in_turn(const MirFunction *function, const MirInst *access, GenInst *insts) {
    MirOperand element = mir_dword(mir_sources(access)[ELEMENT_ARRAY].reg, 0);
    for (unsigned lane = 0; lane < access->lanes; lane++) {
        MirOperand data = mir_sources(access)[ELEMENT_DATA];
        data.offset += lane * data.stride;
        data.stride = 0;
        insts[lane] = plain_move(function, access, element, data);
        make_indirect(&insts[lane].dst, lane);
    }
}

void element_instructions(const MirFunction *function, const MirInst *access, GenInst *insts) {
    const MirOperand *sources = mir_sources(access);
    MirOperand place = sources[ELEMENT_PLACE];
    MirOperand element = mir_operand(sources[ELEMENT_ARRAY].reg, GEN_TYPE_UD, DWORD_BYTES);
    if (place.file == GEN_FILE_IMM)
        element.offset = place.bits & -GEN_REGISTER_BYTES;
    else
        insts = set_addresses(function, access, insts);
    if (place.stride && access->writes) {
        write_in_turn(function, access, insts);
        return;
    }
    *insts = access->writes ? plain_move(function, access, element, sources[ELEMENT_DATA])
                            : plain_move(function, access, *mir_results(access), element);
    if (place.stride)
        insts->src[0] = (GenOperand){
            .file = GEN_FILE_GRF, .type = GEN_TYPE_UD, .width = 1, .address_per_row = true};
    if (place.file != GEN_FILE_IMM)
        make_indirect(access->writes ? &insts->dst : &insts->src[0], 0);
}
