/* Chooses a loop for each function, and copies operands only where that loop needs it. */
#include "runtime/sim/eu/value.h"

#include "runtime/sim/eu/loops.h"

enum { DWORD_BYTES = 4, QWORD_BYTES = 8, DWORD_BLOCK_LANES = 8, BLOCKS_PER_STEP = 2 };

static unsigned bytes_of(GenType type) {
    return type == GEN_TYPE_FLAG ? 0 : gen_type_info[type].bytes;
}

GenType sim_unsigned_type(unsigned bytes) {
    static const GenType types[] = {
        [1] = GEN_TYPE_UB, [2] = GEN_TYPE_UW, [4] = GEN_TYPE_UD, [8] = GEN_TYPE_UQ};
    return types[bytes];
}

SimValue sim_temporary(const SimLanes *lanes, GenType type) {
    return (SimValue){type, sim_add_temporary(lanes->builder), (uint8_t)bytes_of(type), 0};
}

SimValue sim_constant(GenType type, bool ones) {
    return (SimValue){type, ones ? SIM_FRAME_OFFSET(ones) : SIM_FRAME_OFFSET(zeros), 0, 0};
}

static bool is_scalar(SimValue value) {
    return value.type != GEN_TYPE_FLAG && value.stride == 0;
}

static bool is_strided(SimValue value) {
    return value.type != GEN_TYPE_FLAG && value.stride != 0 && value.stride != bytes_of(value.type);
}

static bool is_integer(GenType type) {
    return type != GEN_TYPE_FLAG && !gen_type_info[type].is_float;
}

static unsigned end_of(const SimLanes *lanes, SimValue value) {
    if (value.type == GEN_TYPE_FLAG)
        return value.offset + sizeof(uint32_t);
    return value.offset + (lanes->count - 1) * value.stride + bytes_of(value.type);
}

/* Whether writing one lane of `result` could change what a later lane reads from `input`. */
static bool clobbers(const SimLanes *lanes, SimValue result, SimValue input) {
    if (lanes->count == 1 || (result.offset == input.offset && result.stride == input.stride &&
                              bytes_of(input.type) <= input.stride))
        return false;
    return result.offset < end_of(lanes, input) && input.offset < end_of(lanes, result);
}

static SimValue from_lane(SimValue value, unsigned lane) {
    if (value.type == GEN_TYPE_FLAG)
        value.stride = (value.stride + lane) % SIM_MAX_LANES;
    else
        value.offset += lane * value.stride;
    return value;
}

static void set_operands(SimStep *step, SimValue result, const SimValue *inputs, unsigned count,
                         unsigned first_lane) {
    result = from_lane(result, first_lane);
    step->result = result.offset;
    step->result_stride = result.stride;
    for (unsigned i = 0; i < count; i++) {
        SimValue input = from_lane(inputs[i], first_lane);
        step->sources[i] = input.offset;
        step->strides[i] = input.stride;
        if (input.offset == SIM_IMMEDIATE)
            step->immediate = input.immediate;
    }
}

/* Adds as many copies of `step` as it takes, if each serves `most` lanes. */
static void add_steps(const SimLanes *lanes, SimStep step, unsigned most, SimValue result,
                      const SimValue *inputs, unsigned count) {
    for (unsigned first = 0; first < lanes->count && first < SIM_MAX_LANES; first += most) {
        step.enables = sim_some_lanes(lanes->enables, first, most);
        set_operands(&step, result, inputs, count, first);
        sim_add_step(lanes->builder, step);
    }
}

static SimStep scalar_step(GenLaneFunction function, SimValue result, const SimValue *inputs,
                           unsigned count) {
    SimStep step = {.run = sim_loops[function].serial,
                    .enables = {.lanes = 1, .mask = SIM_FRAME_OFFSET(ones)}};
    set_operands(&step, result, inputs, count, 0);
    return step;
}

static bool fills_block(const SimLanes *lanes, unsigned block_lanes) {
    return lanes->count >= block_lanes && !lanes->builder->program->options.portable;
}

static bool uses_vectors(const SimLanes *lanes, GenLaneFunction function) {
    return sim_loops[function].vector && fills_block(lanes, sim_loops[function].block_lanes);
}

static void add_loop(const SimLanes *lanes, GenLaneFunction function, SimValue result,
                     const SimValue *inputs, unsigned count) {
    const SimLoops *loops = &sim_loops[function];
    if (uses_vectors(lanes, function) && !is_strided(result) && !is_strided(inputs[0]))
        add_steps(lanes, (SimStep){.run = loops->vector}, BLOCKS_PER_STEP * loops->block_lanes,
                  result, inputs, count);
    else
        add_steps(lanes, (SimStep){.run = loops->serial}, SIM_MAX_LANES, result, inputs, count);
}

/* Whether each lane is a part of a packed element of this size, as strides.c wants it. */
static bool lies_within(const SimLanes *lanes, SimValue value, unsigned bytes) {
    bool fits = bytes == QWORD_BYTES ? bytes_of(value.type) == DWORD_BYTES : is_strided(value);
    return fits && value.stride == bytes && value.offset % bytes + bytes_of(value.type) <= bytes &&
           fills_block(lanes, DWORD_BLOCK_LANES);
}

static SimValue wholes_of(SimValue parts) {
    return (SimValue){sim_unsigned_type(parts.stride), parts.offset - parts.offset % parts.stride,
                      parts.stride, 0};
}

static void add_part_move(const SimLanes *lanes, SimStepRun *run, SimValue parts, SimValue to,
                          SimValue from) {
    unsigned bytes = bytes_of(parts.type);
    uint64_t ones = bytes == 1 ? UINT8_MAX : bytes == 2 ? UINT16_MAX : UINT32_MAX;
    uint64_t field = ones << 8 * (parts.offset % parts.stride);
    add_steps(lanes, (SimStep){.run = run, .immediate = field}, BLOCKS_PER_STEP * DWORD_BLOCK_LANES,
              to, &from, 1);
}

static const SimStep *copy_flags(SimFrame *frame, const SimStep *step) {
    uint32_t flags = sim_load_dword(sim_frame_at(frame, step->sources[0])) >> step->strides[0];
    sim_merge_flags(sim_frame_at(frame, step->result), step->result_stride,
                    flags ^ (uint32_t)step->immediate, sim_masked_lanes(frame, &step->enables));
    return step + 1;
}

static void add_flag_copy(const SimLanes *lanes, SimValue to, SimValue from, uint32_t inverted) {
    add_steps(lanes, (SimStep){.run = copy_flags, .immediate = inverted}, SIM_MAX_LANES, to, &from,
              1);
}

/* A value that all lanes share is computed once. */
static SimValue apply_once(const SimLanes *lanes, GenLaneFunction function, GenType type,
                           const SimValue *inputs, unsigned count) {
    SimValue result = sim_temporary(lanes, type);
    result.stride = 0;
    sim_add_step(lanes->builder, scalar_step(function, result, inputs, count));
    return result;
}

static GenLaneFunction copier(GenType type) {
    GenType bits = sim_unsigned_type(bytes_of(type));
    return gen_lane_written[bits][bits];
}

static SimValue copy(const SimLanes *lanes, SimValue from, SimValue to) {
    if (from.type == GEN_TYPE_FLAG) {
        add_flag_copy(lanes, to, from, 0);
    } else if (lies_within(lanes, to, QWORD_BYTES)) {
        /* A deposit's immediate is taken. */
        if (from.offset == SIM_IMMEDIATE)
            from = apply_once(lanes, copier(from.type), from.type, &from, 1);
        else if (is_strided(from))
            from = copy(lanes, from, sim_temporary(lanes, from.type));
        add_part_move(lanes, sim_deposit_in_qwords, to, wholes_of(to), from);
    } else if (lies_within(lanes, from, QWORD_BYTES) && !is_strided(to)) {
        add_part_move(lanes, sim_extract_from_qwords, from, to, wholes_of(from));
    } else {
        add_loop(lanes, copier(from.type), to, &from, 1);
    }
    return to;
}

static SimValue packed(const SimLanes *lanes, SimValue value) {
    return is_strided(value) ? copy(lanes, value, sim_temporary(lanes, value.type)) : value;
}

SimValue sim_apply(const SimLanes *lanes, GenLaneFunction function, GenType type,
                   const SimValue *inputs, unsigned count, const SimValue *into) {
    bool needs_packing = uses_vectors(lanes, function), is_uniform = type != GEN_TYPE_FLAG;
    bool is_direct = into && !(needs_packing && is_strided(*into));
    SimValue ready[GEN_LANE_MAX_INPUTS] = {0};
    for (unsigned i = 0; i < count; i++) {
        ready[i] = needs_packing ? packed(lanes, inputs[i]) : inputs[i];
        is_uniform = is_uniform && is_scalar(ready[i]);
        is_direct = is_direct && !clobbers(lanes, *into, ready[i]);
    }
    SimValue result;
    if (is_uniform && !is_direct) {
        result = apply_once(lanes, function, type, ready, count);
    } else {
        result = is_direct ? *into : sim_temporary(lanes, type);
        add_loop(lanes, function, result, ready, count);
    }
    return into && !is_direct ? copy(lanes, result, *into) : result;
}

bool sim_converts_freely(GenType from, GenType to, bool saturates) {
    if (from == GEN_TYPE_FLAG)
        return true;
    return (saturates ? gen_lane_saturated : gen_lane_written)[from][to] ==
           gen_lane_written[from][from];
}

/* Between integers no mode matters, so the loop can run now. */
static SimValue fold(const SimLanes *lanes, GenLaneFunction function, SimValue value,
                     GenType type) {
    SimFrame *frame = lanes->builder->folding_frame;
    SimValue result = {type, SIM_FRAME_OFFSET(temporaries), 0, 0};
    const SimStep steps[] = {scalar_step(function, result, &value, 1), {.run = sim_end_chain}};
    steps[0].run(frame, steps);
    memcpy(&result.immediate, frame->temporaries, bytes_of(type));
    result.offset = SIM_IMMEDIATE;
    return result;
}

static SimValue place(const SimLanes *lanes, SimValue value, const SimValue *into) {
    if (!into)
        return value;
    if (clobbers(lanes, *into, value))
        value = copy(lanes, value, sim_temporary(lanes, value.type));
    return copy(lanes, value, *into);
}

/* Converts small integers by way of dwords. */
static SimValue extract(const SimLanes *lanes, SimValue parts, GenType type, bool saturates,
                        const SimValue *into) {
    bool is_signed = gen_type_info[parts.type].is_signed;
    GenType dword = is_signed ? GEN_TYPE_D : GEN_TYPE_UD;
    bool is_direct = into && sim_converts_freely(dword, type, saturates) && !is_strided(*into) &&
                     !clobbers(lanes, *into, wholes_of(parts));
    SimValue dwords = is_direct ? *into : sim_temporary(lanes, dword);
    add_part_move(lanes, is_signed ? sim_extract_signed : sim_extract_unsigned, parts, dwords,
                  wholes_of(parts));
    return is_direct ? dwords : sim_convert(lanes, dwords, type, saturates, into);
}

/* Converts to small integers by way of dwords. */
static SimValue deposit(const SimLanes *lanes, SimValue value, bool saturates, SimValue parts) {
    if (saturates || !is_integer(value.type))
        value = sim_convert(lanes, value, parts.type, saturates, NULL);
    SimValue dwords = packed(lanes, sim_convert(lanes, value, GEN_TYPE_UD, false, NULL));
    if (dwords.offset == SIM_IMMEDIATE || clobbers(lanes, wholes_of(parts), dwords))
        dwords = copy(lanes, dwords, sim_temporary(lanes, dwords.type));
    add_part_move(lanes, sim_deposit_in_dwords, parts, wholes_of(parts), dwords);
    return parts;
}

SimValue sim_convert(const SimLanes *lanes, SimValue value, GenType type, bool saturates,
                     const SimValue *into) {
    bool is_free = sim_converts_freely(value.type, type, saturates);
    if (into && is_integer(type) && lies_within(lanes, *into, DWORD_BYTES))
        return deposit(lanes, value, saturates, *into);
    if (!is_free && is_integer(value.type) && lies_within(lanes, value, DWORD_BYTES))
        return extract(lanes, value, type, saturates, into);
    if (is_free) {
        value.type = type;
        return place(lanes, value, into);
    }
    GenLaneFunction function =
        (saturates ? gen_lane_saturated : gen_lane_written)[value.type][type];
    if (value.offset == SIM_IMMEDIATE && is_integer(value.type) && is_integer(type))
        return place(lanes, fold(lanes, function, value, type), into);
    return sim_apply(lanes, function, type, &value, 1, into);
}

static const SimStep *flip_bits(SimFrame *frame, const SimStep *step) {
    for (unsigned i = 0; i < SIM_VALUE_BYTES; i++)
        sim_frame_at(frame, step->result)[i] ^= 0x15;
    return step + 1;
}

SimValue sim_spoil(const SimLanes *lanes, SimValue value) {
    SimValue spoiled = sim_temporary(lanes, value.type);
    if (value.type == GEN_TYPE_FLAG) {
        add_flag_copy(lanes, spoiled, value, UINT32_MAX);
    } else {
        copy(lanes, value, spoiled);
        sim_add_step(lanes->builder, (SimStep){.run = flip_bits, .result = spoiled.offset});
    }
    return spoiled;
}
