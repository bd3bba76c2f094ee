/* Operands. One whose lanes are evenly spaced is used where it lies; any other goes through a
 * temporary. */
#include "runtime/sim/eu/operand.h"

#include "runtime/sim/eu/region.h"
#include "runtime/sim/eu/thread.h"

#include <math.h>

static bool is_integer_accumulator(const GenOperand *operand) {
    return operand->file == GEN_FILE_ACC && !gen_type_info[operand->type].is_float;
}

GenType sim_operand_type(const GenOperand *operand) {
    const GenTypeInfo *type = &gen_type_info[operand->type];
    if (type->is_vector)
        return type->is_float ? GEN_TYPE_F : type->is_signed ? GEN_TYPE_W : GEN_TYPE_UW;
    return is_integer_accumulator(operand) ? GEN_TYPE_Q : operand->type;
}

/* Four floats of a sign, three bits of exponent and four of fraction. */
static uint32_t unpack_float(uint64_t packed, unsigned lane) {
    unsigned byte = packed >> 8 * (lane % 4) & 0xff;
    float size = byte & 0x7f ? ldexpf((float)(16 + (byte & 0xf)), (int)(byte >> 4 & 7) - 7) : 0;
    float value = byte & 0x80 ? -size : size;
    return sim_load_dword(&value);
}

static uint32_t unpack_element(const GenOperand *vector, unsigned lane) {
    if (gen_type_info[vector->type].is_float)
        return unpack_float(vector->imm, lane);
    unsigned nibble = vector->imm >> 4 * (lane % 8) & 0xf;
    return gen_type_info[vector->type].is_signed ? (nibble ^ 8) - 8 : nibble;
}

static const SimStep *load_constant(SimFrame *frame, const SimStep *step) {
    memcpy(sim_frame_at(frame, step->result), step->detail,
           (size_t)step->lane_count * step->result_stride);
    return step + 1;
}

static SimValue read_vector(const SimLanes *lanes, const GenOperand *vector) {
    SimValue value = sim_temporary(lanes, sim_operand_type(vector));
    uint8_t bytes[SIM_VALUE_BYTES];
    /* The elements lie across the destination's bits, so that dwords take every other integer.
     * Intel's compiler writes 0x0c080400:uv to add 0, 4, 8 and 12 to four of them. */
    const GenOperand *dst = &lanes->inst->dst;
    unsigned spacing = dst->hstride * gen_type_info[dst->type].bytes / value.stride;
    for (unsigned lane = 0; lane < lanes->count; lane++)
        sim_store_dword(bytes + lane * value.stride,
                        unpack_element(vector, (lanes->first + lane) * (spacing ? spacing : 1)));
    sim_add_step(lanes->builder,
                 (SimStep){.run = load_constant,
                           .detail = sim_keep(lanes->builder, bytes, lanes->count * value.stride),
                           .result = value.offset,
                           .result_stride = value.stride,
                           .lane_count = (uint8_t)lanes->count});
    return value;
}

/* An operand whose lanes lie anywhere. */
typedef struct {
    GenOperand operand;
    unsigned first_lane;
    uint16_t offsets[SIM_MAX_LANES]; /* in the frame, or from an indirect address */
} Places;

/* Where a destination fills two registers, Gen7 takes the next address for the second. */
static bool has_address_per_half(const SimLanes *lanes, const GenOperand *operand) {
    const GenInst *inst = lanes->inst;
    return lanes->builder->target->has_paired_sources && operand->indirect &&
           !operand->address_per_row && sim_region_extent(inst, &inst->dst) > SIM_REGISTER_BYTES &&
           sim_region_extent(inst, operand) > gen_type_info[operand->type].bytes;
}

static bool find_places(const SimLanes *lanes, const GenOperand *operand, Places *places) {
    unsigned bytes = gen_type_info[operand->type].bytes, scale = 1;
    unsigned start = operand->reg * SIM_REGISTER_BYTES + operand->offset;
    unsigned end = start + sim_region_extent(lanes->inst, operand);
    unsigned base = SIM_FRAME_OFFSET(arf) + operand->file * sizeof(((SimFrame *)0)->arf[0]);
    if (operand->indirect) {
        base = start = 0;
    } else if (end > (operand->file == GEN_FILE_GRF ? SIM_GRF_BYTES : 2 * SIM_REGISTER_BYTES)) {
        sim_refuse(lanes->builder, "an operand runs past the last register of its file");
        return false;
    } else if (operand->file == GEN_FILE_GRF) {
        base = SIM_FRAME_OFFSET(grf);
    } else if (is_integer_accumulator(operand)) {
        base = SIM_FRAME_OFFSET(integer_accumulator);
        scale = sizeof(uint64_t) / bytes;
    }
    *places = (Places){*operand, lanes->first, {0}};
    unsigned period = lanes->inst->lanes;
    if (has_address_per_half(lanes, operand)) {
        places->operand.address_per_row = true;
        places->operand.width = (uint8_t)(period /= 2);
    }
    for (unsigned lane = 0; lane < lanes->count; lane++) {
        unsigned offset = sim_region_offset(lanes->inst, operand, (lanes->first + lane) % period);
        places->offsets[lane] = (uint16_t)(base + scale * (start + offset));
    }
    return true;
}

static bool is_evenly_spaced(const SimLanes *lanes, const Places *places, SimValue *value) {
    int stride = lanes->count > 1 ? places->offsets[1] - places->offsets[0] : 0;
    for (unsigned lane = 0; lane < lanes->count; lane++)
        if (places->offsets[lane] != places->offsets[0] + (int)lane * stride)
            return false;
    *value = (SimValue){sim_operand_type(&places->operand), places->offsets[0], (uint8_t)stride, 0};
    return !places->operand.indirect && stride >= 0 && stride <= UINT8_MAX;
}

static uint8_t *locate(SimFrame *frame, const SimStep *step, unsigned lane) {
    const Places *places = step->detail;
    if (!places->operand.indirect)
        return sim_frame_at(frame, places->offsets[lane]);
    unsigned bytes = step->result_stride;
    unsigned address = sim_indirect_start(frame, &places->operand, places->first_lane + lane) +
                       places->offsets[lane];
    if (address + bytes <= SIM_GRF_BYTES && address % bytes == 0)
        return frame->grf + address;
    SimGroup *group = sim_thread_of(frame)->group;
    group->fault_lane = (int)(places->first_lane + lane);
    sim_fail(&group->fault, "the indirect register address %u is %s", address,
             address % bytes ? "misaligned" : "outside the register file");
    return NULL;
}

static inline void move_element(uint8_t *to, const uint8_t *from, unsigned bytes) {
    if (bytes == sizeof(uint32_t))
        sim_store_dword(to, sim_load_dword(from));
    else
        memcpy(to, from, bytes);
}

/* The step's result is the temporary, whichever way the values go. */
static inline const SimStep *move_places(SimFrame *frame, const SimStep *step, bool writes) {
    SIM_EACH_LANE (lane, sim_masked_lanes(frame, &step->enables)) {
        uint8_t *place = locate(frame, step, lane);
        uint8_t *temporary = sim_frame_at(frame, step->result) + lane * step->result_stride;
        if (!place)
            return sim_thread_fault(sim_thread_of(frame), step);
        move_element(writes ? place : temporary, writes ? temporary : place, step->result_stride);
    }
    return step + 1;
}

static const SimStep *gather(SimFrame *frame, const SimStep *step) {
    return move_places(frame, step, false);
}

static const SimStep *scatter(SimFrame *frame, const SimStep *step) {
    return move_places(frame, step, true);
}

static void add_move(const SimLanes *lanes, SimStepRun *run, const Places *places,
                     SimValue temporary) {
    sim_add_step(lanes->builder,
                 (SimStep){.run = run,
                           .detail = sim_keep(lanes->builder, places, sizeof *places),
                           .enables = lanes->enables,
                           .result = temporary.offset,
                           .result_stride = temporary.stride});
}

/* Some registers only mirror the state of the thread. */
static const SimStep *refresh_mirrors(SimFrame *frame, const SimStep *step) {
    const SimThread *thread = sim_thread_of(frame);
    const SimInstruction *instruction = step->detail;
    uint8_t *timestamp = frame->arf[GEN_FILE_TIMESTAMP][0];
    sim_store_dword(frame->arf[GEN_FILE_CHANNEL_ENABLE][0],
                    frame->active >> instruction->inst.first_lane);
    sim_store_dword(frame->arf[GEN_FILE_NOTIFICATION][0], thread->notifications);
    sim_store_dword(frame->arf[GEN_FILE_IP][0], sim_kernel_start(thread) + instruction->offset);
    sim_store_dword(timestamp, sim_load_dword(timestamp) + 1);
    return step + 1;
}

static bool is_mirror(GenFile file) {
    return file == GEN_FILE_CHANNEL_ENABLE || file == GEN_FILE_NOTIFICATION ||
           file == GEN_FILE_IP || file == GEN_FILE_TIMESTAMP;
}

SimValue sim_read_source(const SimLanes *lanes, const GenOperand *source) {
    if (source->file == GEN_FILE_IMM && gen_type_info[source->type].is_vector)
        return read_vector(lanes, source);
    if (source->file == GEN_FILE_IMM)
        return (SimValue){source->type, SIM_IMMEDIATE, 0, source->imm};
    Places places;
    SimValue value;
    if (source->file == GEN_FILE_NULL || !find_places(lanes, source, &places))
        return sim_temporary(lanes, sim_operand_type(source));
    if (is_mirror(source->file))
        sim_add_step(lanes->builder,
                     (SimStep){.run = refresh_mirrors, .detail = lanes->builder->instruction});
    if (is_evenly_spaced(lanes, &places, &value))
        return value;
    value = sim_temporary(lanes, sim_operand_type(source));
    add_move(lanes, gather, &places, value);
    return value;
}

SimValue sim_begin_destination(const SimLanes *lanes) {
    const GenOperand *dst = &lanes->inst->dst;
    Places places;
    SimValue value;
    if (dst->file != GEN_FILE_NULL && dst->file != GEN_FILE_IMM &&
        find_places(lanes, dst, &places) && is_evenly_spaced(lanes, &places, &value))
        return value;
    return sim_temporary(lanes, sim_operand_type(dst));
}

static const SimStep *load_control(SimFrame *frame, const SimStep *step) {
    SimThread *thread = sim_thread_of(frame);
    return sim_thread_load_control(thread) ? step + 1 : sim_thread_fault(thread, step);
}

static const SimStep *load_state(SimFrame *frame, const SimStep *step) {
    sim_thread_load_state(sim_thread_of(frame));
    return step + 1;
}

void sim_finish_destination(const SimLanes *lanes, SimValue place) {
    const GenOperand *dst = &lanes->inst->dst;
    Places places;
    if (dst->indirect && find_places(lanes, dst, &places))
        add_move(lanes, scatter, &places, place);
    if (dst->file == GEN_FILE_CONTROL)
        sim_add_step(lanes->builder, (SimStep){.run = load_control});
    if (dst->file == GEN_FILE_STATE)
        sim_add_step(lanes->builder, (SimStep){.run = load_state});
    if (dst->file == GEN_FILE_IP)
        sim_build_computed_jump(lanes->builder);
}

/* It lines up with the destination. Floats of an odd quarter use the second accumulator. */
SimValue sim_implied_accumulator(const SimLanes *lanes, GenType type) {
    const GenOperand *dst = &lanes->inst->dst;
    unsigned element = dst->offset / gen_type_info[dst->type].bytes + lanes->first;
    if (!gen_type_info[type].is_float)
        return (SimValue){GEN_TYPE_Q,
                          SIM_FRAME_OFFSET(integer_accumulator) + element * sizeof(uint64_t),
                          sizeof(uint64_t), 0};
    unsigned bytes = gen_type_info[type].bytes;
    unsigned offset = (lanes->inst->first_lane + element) * bytes % (2 * SIM_REGISTER_BYTES);
    if (offset + lanes->count * bytes > 2 * SIM_REGISTER_BYTES)
        sim_refuse(lanes->builder, "the lanes do not fit the accumulators");
    return (SimValue){type, SIM_FRAME_OFFSET(arf[GEN_FILE_ACC]) + offset, (uint8_t)bytes, 0};
}
