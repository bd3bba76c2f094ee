/* Chooses a loop for each function, and copies operands only where that loop needs it. */
#include "runtime/sim/eu/value.h"

#include "runtime/sim/eu/loops.h"

static unsigned bytes_of(GenType type) {
    return type == GEN_TYPE_FLAG ? 0 : gen_type_info[type].bytes;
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

static SimStep step_for(SimValue result, const SimValue *inputs, unsigned count) {
    SimStep step = {.result = result.offset, .result_stride = result.stride};
    for (unsigned i = 0; i < count; i++) {
        step.sources[i] = inputs[i].offset;
        step.strides[i] = inputs[i].stride;
        if (inputs[i].offset == SIM_IMMEDIATE)
            step.immediate = inputs[i].immediate;
    }
    return step;
}

static SimStep scalar_step(GenLaneFunction function, SimValue result, const SimValue *inputs,
                           unsigned count) {
    SimStep step = step_for(result, inputs, count);
    step.run = sim_loops[function].serial;
    step.lane_count = 1;
    step.enables = (SimEnables){
        .lanes = 1, .mask = SIM_FRAME_OFFSET(ones), .predicate = SIM_FRAME_OFFSET(ones)};
    return step;
}

static bool uses_vectors(const SimLanes *lanes, GenLaneFunction function) {
    return lanes->count >= SIM_BLOCK_LANES && sim_loops[function].vector &&
           !lanes->builder->program->options.portable;
}

static void add_loop(const SimLanes *lanes, GenLaneFunction function, SimValue result,
                     const SimValue *inputs, unsigned count) {
    SimStep step = step_for(result, inputs, count);
    step.run =
        uses_vectors(lanes, function) ? sim_loops[function].vector : sim_loops[function].serial;
    step.lane_count = (uint8_t)lanes->count;
    step.enables = lanes->enables;
    sim_add_step(lanes->builder, step);
}

GenType sim_unsigned_type(unsigned bytes) {
    return bytes == 1   ? GEN_TYPE_UB
           : bytes == 2 ? GEN_TYPE_UW
           : bytes == 4 ? GEN_TYPE_UD
                        : GEN_TYPE_UQ;
}

static const SimStep *copy_flags(SimFrame *frame, const SimStep *step) {
    uint32_t flags = sim_load_dword(sim_frame_at(frame, step->sources[0])) >> step->strides[0];
    sim_merge_flags(sim_frame_at(frame, step->result), step->result_stride,
                    flags ^ (uint32_t)step->immediate, sim_enabled_lanes(frame, &step->enables));
    return step + 1;
}

static void add_flag_copy(const SimLanes *lanes, SimValue to, SimValue from, uint32_t inverted) {
    SimStep step = step_for(to, &from, 1);
    step.run = copy_flags;
    step.immediate = inverted;
    step.enables = lanes->enables;
    sim_add_step(lanes->builder, step);
}

static SimValue copy(const SimLanes *lanes, SimValue from, SimValue to) {
    GenType bits = sim_unsigned_type(bytes_of(from.type));
    if (from.type == GEN_TYPE_FLAG)
        add_flag_copy(lanes, to, from, 0);
    else
        add_loop(lanes, gen_lane_written[bits][bits], to, &from, 1);
    return to;
}

/* A value that all lanes share is computed once. */
static SimValue apply_once(const SimLanes *lanes, GenLaneFunction function, GenType type,
                           const SimValue *inputs, unsigned count) {
    SimValue result = sim_temporary(lanes, type);
    result.stride = 0;
    sim_add_step(lanes->builder, scalar_step(function, result, inputs, count));
    return result;
}

SimValue sim_apply(const SimLanes *lanes, GenLaneFunction function, GenType type,
                   const SimValue *inputs, unsigned count, const SimValue *into) {
    bool needs_packing = uses_vectors(lanes, function) && !sim_loops[function].takes_strides;
    bool is_uniform = type != GEN_TYPE_FLAG,
         is_direct = into && !(needs_packing && is_strided(*into));
    SimValue ready[GEN_LANE_MAX_INPUTS];
    for (unsigned i = 0; i < count; i++) {
        ready[i] = inputs[i];
        if (needs_packing && is_strided(inputs[i]))
            ready[i] = copy(lanes, inputs[i], sim_temporary(lanes, inputs[i].type));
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
    SimStep step = scalar_step(function, result, &value, 1);
    step.run(frame, &step);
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

SimValue sim_convert(const SimLanes *lanes, SimValue value, GenType type, bool saturates,
                     const SimValue *into) {
    if (sim_converts_freely(value.type, type, saturates)) {
        value.type = type;
        return place(lanes, value, into);
    }
    GenLaneFunction function =
        (saturates ? gen_lane_saturated : gen_lane_written)[value.type][type];
    if (value.offset == SIM_IMMEDIATE && !gen_type_info[value.type].is_float &&
        !gen_type_info[type].is_float)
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
