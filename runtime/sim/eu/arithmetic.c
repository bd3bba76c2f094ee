/* Builds the steps of an instruction that computes: read the sources, convert and modify them,
 * apply the meaning, convert the result, write it, and set the flags. Most steps fall away. */
#include "runtime/sim/eu/garbage.h"
#include "runtime/sim/eu/meaning.h"
#include "runtime/sim/eu/operand.h"
#include "runtime/sim/eu/region.h"
#include "runtime/sim/eu/thread.h"
#include "runtime/sim/eu/timing.h"

typedef struct {
    SimLanes lanes;
    SimMeaning meaning;
    SimValue inputs[GEN_LANE_MAX_INPUTS];
    bool is_corrupted;
} Computation;

static SimValue apply_plain(const SimLanes *lanes, SimMeaning meaning, SimValue *inputs,
                            const SimValue *into) {
    for (unsigned i = 0; i < meaning.any->input_count; i++)
        inputs[i] = sim_convert(lanes, inputs[i], meaning.any->inputs[i].type, false, NULL);
    return sim_apply(lanes, meaning.any->usual, meaning.any->result_type, inputs,
                     meaning.any->input_count, into);
}

static bool is_copy(const GenLaneMeaning *meaning) {
    return meaning->usual == gen_lane_written[meaning->type][meaning->type];
}

static SimValue read_input(const Computation *computation, const GenOperand *source, GenType type) {
    const SimLanes *lanes = &computation->lanes;
    const GenTarget *target = lanes->builder->target;
    SimValue value = sim_read_source(lanes, source);
    if (source == &lanes->inst->src[1] && gen_reads_low_word(target, lanes->inst))
        value.type = GEN_TYPE_UW;
    if (lanes->inst->opcode == GEN_OPCODE_DIM)
        value.type = type;
    GenModification modification = sim_modification(target, lanes->inst, source);
    const GenLaneReading *reading = &gen_lane_readings[value.type][modification][type];
    if (reading->function != gen_lane_written[reading->taken][reading->taken]) {
        value = sim_convert(lanes, value, reading->taken, false, NULL);
        value = sim_apply(lanes, reading->function, reading->made, &value, 1, NULL);
    }
    /* Widening loses nothing, so a move converts only once. */
    return is_copy(computation->meaning.any) ? value : sim_convert(lanes, value, type, false, NULL);
}

static void read_inputs(Computation *computation) {
    const SimLanes *lanes = &computation->lanes;
    const GenLaneMeaning *meaning = computation->meaning.any;
    const SimEnables *predicate = &lanes->enables;
    const GenOperand *source = lanes->inst->src;
    SimValue *inputs = computation->inputs;
    for (unsigned i = 0; i < meaning->input_count; i++) {
        GenType type = meaning->inputs[i].type;
        if (type == GEN_TYPE_FLAG)
            inputs[i] = (SimValue){type, predicate->predicate, predicate->predicate_shift, 0};
        else if (meaning->inputs[i].is_accumulator)
            inputs[i] = sim_convert(lanes, sim_implied_accumulator(lanes, type), type, false, NULL);
        else
            inputs[i] = read_input(computation, source++, type);
    }
    /* The flag chooses between the other two. */
    if (meaning->inputs[0].type == GEN_TYPE_FLAG && predicate->invert) {
        SimValue first = inputs[1];
        inputs[1] = inputs[2];
        inputs[2] = first;
    }
}

static SimValue compute(const Computation *computation, GenRole role, const SimValue *into) {
    const SimLanes *lanes = &computation->lanes;
    const GenLaneMeaning *meaning = computation->meaning.results[role];
    bool is_worst = lanes->builder->program->options.worst_error;
    SimValue value = is_copy(meaning) ? computation->inputs[0]
                                      : sim_apply(lanes, is_worst ? meaning->worst : meaning->usual,
                                                  meaning->result_type, computation->inputs,
                                                  meaning->input_count, into);
    return computation->is_corrupted ? sim_spoil(lanes, value) : value;
}

/* Whether the meaning's own step can write the final result. */
static bool computes_in_place(const Computation *computation, GenRole role, GenType type) {
    const GenLaneMeaning *meaning = computation->meaning.results[role];
    const GenInst *inst = computation->lanes.inst;
    return !computation->is_corrupted && !is_copy(meaning) &&
           sim_converts_freely(meaning->result_type, type, inst->saturate);
}

static SimValue flag_place(const SimLanes *lanes) {
    return (SimValue){GEN_TYPE_FLAG, sim_flag_offset(lanes->inst),
                      (uint8_t)((sim_flag_shift(lanes->inst) + lanes->first) % SIM_MAX_LANES), 0};
}

/* The conditional modifier of an instruction that is no comparison. */
static void test_result(const SimLanes *lanes, SimValue exact, SimValue written) {
    GenCondition condition = lanes->inst->condition;
    SimValue inputs[] = {written, sim_constant(written.type, false)}, flags = flag_place(lanes);
    if (condition == GEN_CONDITION_OV && gen_type_info[written.type].is_float)
        sim_refuse(lanes->builder, "the overflow of a float is not simulated");
    if (condition == GEN_CONDITION_OV || condition == GEN_CONDITION_UN) {
        inputs[1] = condition == GEN_CONDITION_OV ? exact : written;
        condition = GEN_CONDITION_NE;
    }
    SimMeaning test = sim_plain_meaning(GEN_OPCODE_CMP, condition, inputs[1].type);
    if (test.any)
        apply_plain(lanes, test, inputs, &flags);
    else
        sim_refuse(lanes->builder, "the conditional modifier is reserved");
}

static void write_accumulator(const SimLanes *lanes, SimValue value) {
    SimValue accumulator = sim_implied_accumulator(lanes, value.type);
    sim_convert(lanes, value, accumulator.type, false, &accumulator);
}

static void write_next_register(const SimLanes *lanes, SimValue value, SimValue place) {
    const GenOperand *dst = &lanes->inst->dst;
    unsigned extent = dst->offset + sim_region_extent(lanes->inst, dst);
    if (dst->file != GEN_FILE_GRF || dst->indirect || extent > SIM_REGISTER_BYTES ||
        dst->reg + 1 >= GEN_REGISTERS)
        sim_refuse(lanes->builder, "a second result needs a register after the destination");
    place.offset += SIM_REGISTER_BYTES;
    sim_convert(lanes, value, place.type, false, &place);
}

static void spoil_upper_dword(const SimLanes *lanes, SimValue place) {
    SimValue garbage = {GEN_TYPE_UD, SIM_IMMEDIATE, 0, SIM_GARBAGE};
    place.type = GEN_TYPE_UD;
    place.offset += sizeof(uint32_t);
    sim_convert(lanes, garbage, place.type, false, &place);
}

/* Lesser results wait in temporaries, as the destination may be a source of theirs. */
static void build_results(const Computation *computation) {
    const SimLanes *lanes = &computation->lanes;
    const GenInst *inst = lanes->inst;
    const GenLaneMeaning *const *results = computation->meaning.results;
    SimValue values[GEN_ROLE_COUNT] = {0}, place = sim_begin_destination(lanes);
    for (GenRole role = GEN_ROLE_DESTINATION + 1; role < GEN_ROLE_COUNT; role++)
        if (results[role])
            values[role] = compute(computation, role, NULL);

    bool is_direct = computes_in_place(computation, GEN_ROLE_DESTINATION, place.type);
    SimValue exact = compute(computation, GEN_ROLE_DESTINATION, is_direct ? &place : NULL);
    if (!is_direct)
        sim_convert(lanes, exact, place.type, inst->saturate, &place);
    sim_finish_destination(lanes, place);

    if (gen_spoils_upper_dword(inst))
        spoil_upper_dword(lanes, place);
    if (results[GEN_ROLE_NEXT_REGISTER])
        write_next_register(lanes, values[GEN_ROLE_NEXT_REGISTER], place);
    if (inst->acc_write)
        write_accumulator(lanes,
                          results[GEN_ROLE_ACCUMULATOR] ? values[GEN_ROLE_ACCUMULATOR] : exact);
    SimValue flags = flag_place(lanes);
    if (results[GEN_ROLE_FLAG])
        sim_convert(lanes, values[GEN_ROLE_FLAG], GEN_TYPE_FLAG, false, &flags);
    else if (inst->condition != computation->meaning.any->condition)
        test_result(lanes, exact, place);
}

/* The destination, whatever its type, gets all ones where the flag is set. */
static void build_comparison(const Computation *computation) {
    const SimLanes *lanes = &computation->lanes;
    SimValue flags = flag_place(lanes);
    if (lanes->inst->dst.file == GEN_FILE_NULL && !computation->is_corrupted) {
        compute(computation, GEN_ROLE_FLAG, &flags);
        return;
    }
    SimValue holds = compute(computation, GEN_ROLE_FLAG, NULL),
             place = sim_begin_destination(lanes);
    place.type = sim_unsigned_type(gen_type_info[place.type].bytes);
    SimMeaning choice = sim_plain_meaning(GEN_OPCODE_SEL, GEN_CONDITION_NONE, place.type);
    SimValue inputs[] = {holds, sim_constant(choice.any->type, true),
                         sim_constant(choice.any->type, false)};
    if (choice.any->type == place.type)
        apply_plain(lanes, choice, inputs, &place);
    else
        sim_convert(lanes, apply_plain(lanes, choice, inputs, NULL), place.type, false, &place);
    sim_finish_destination(lanes, place);
    sim_convert(lanes, holds, GEN_TYPE_FLAG, false, &flags);
}

static void build_part(Computation computation, unsigned first, unsigned count) {
    SimLanes *lanes = &computation.lanes;
    lanes->first = first;
    lanes->count = count;
    lanes->enables = sim_some_lanes(lanes->enables, first, count);
    lanes->builder->temporaries = 0;
    read_inputs(&computation);
    if (computation.meaning.results[GEN_ROLE_DESTINATION])
        build_results(&computation);
    else
        build_comparison(&computation);
}

static unsigned start_of(const GenOperand *operand) {
    return operand->reg * SIM_REGISTER_BYTES + operand->offset;
}

/* Gen7 writes a destination of two registers as two instructions, which shows only where the first
 * writes what the second reads. Intel's compiler widens values in place on Gen8 and Gen9, so those
 * read first. On Gen11 it avoids that. */
static bool halves_differ(const GenInst *inst) {
    const GenOperand *dst = &inst->dst;
    unsigned half = inst->lanes / 2, written = start_of(dst);
    unsigned second = written + sim_region_offset(inst, dst, half);
    if (dst->file != GEN_FILE_GRF || dst->indirect || second / SIM_REGISTER_BYTES == dst->reg)
        return false;
    for (int i = 0; i < gen_source_count(inst); i++) {
        const GenOperand *source = &inst->src[i];
        for (unsigned lane = half; source->file == GEN_FILE_GRF && lane < inst->lanes; lane++) {
            unsigned read = start_of(source) + sim_region_offset(inst, source, lane);
            if (!source->indirect && read >= written && read < second)
                return true;
        }
    }
    return false;
}

static const SimStep *apply_predicate(SimFrame *frame, const SimStep *step) {
    frame->enabled = sim_enabled_lanes(frame, &step->enables);
    return step + 1;
}

/* The later steps obey only a mask. An instruction with a flag among its inputs reads it there. */
static SimEnables add_mask(SimBuilder *builder, const GenLaneMeaning *meaning) {
    const GenInst *inst = &builder->instruction->inst;
    SimEnables enables = sim_add_enables(builder);
    enables.lanes &= sim_channel_lanes(inst);
    if (inst->opcode == GEN_OPCODE_SMOV)
        enables.lanes &= (uint32_t)inst->src[1].imm;
    if (inst->predicate == GEN_PREDICATE_NONE || meaning->inputs[0].type == GEN_TYPE_FLAG)
        return enables;
    sim_add_step(builder, (SimStep){.run = apply_predicate, .enables = enables});
    return (SimEnables){.lanes = enables.lanes, .mask = SIM_FRAME_OFFSET(enabled)};
}

static const SimStep *check_first_half(SimFrame *frame, const SimStep *step) {
    uint32_t enabled = sim_enabled_lanes(frame, &step->enables);
    if (!enabled || enabled & sim_low_bits(step->lane_count / 2))
        return step + 1;
    SimThread *thread = sim_thread_of(frame);
    sim_fail(
        &thread->group->fault,
        "packed words in the second source are misread when the first half of the lanes is off");
    return sim_thread_fault(thread, step);
}

void sim_build_arithmetic(SimBuilder *builder) {
    const GenInst *inst = &builder->instruction->inst;
    const char *name = sim_instruction_kind_name(sim_instruction_kind(inst));
    Computation computation = {
        .lanes = {.builder = builder, .inst = inst},
        .meaning = sim_meaning_of(builder->target, inst),
        .is_corrupted = sim_is_corrupted(&builder->program->options, name),
    };
    if (!computation.meaning.any) {
        sim_refuse(builder, "the simulator knows no meaning for this opcode with these types");
        return;
    }
    computation.lanes.enables = add_mask(builder, computation.meaning.any);
    if (gen_needs_first_half(builder->target, inst))
        sim_add_step(builder, (SimStep){.run = check_first_half,
                                        .enables = computation.lanes.enables,
                                        .lane_count = inst->lanes});
    bool is_split = builder->target->has_stepwise_writes && halves_differ(inst);
    unsigned count = is_split ? inst->lanes / 2u : inst->lanes;
    for (unsigned first = 0; first < inst->lanes; first += count)
        build_part(computation, first, count);
}
