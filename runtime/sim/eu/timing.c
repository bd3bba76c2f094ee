/* The model of cost. An instruction issues once the registers that it reads and writes are ready,
 * and those that it writes are ready a fixed time after that. */
#include "runtime/sim/eu/timing.h"

#include "runtime/sim/eu/builder.h"
#include "runtime/sim/eu/group.h"
#include "runtime/sim/eu/meaning.h"
#include "runtime/sim/eu/region.h"
#include "runtime/sim/port/plan.h"

enum { MAX_USES = 12 };

typedef struct {
    uint8_t first, count; /* in SimClock.ready */
    bool writes;
} Use;

typedef struct {
    unsigned cycles, latency, kind;
    unsigned pipes, first_pipe;
    GenMessageKind message;
    uint16_t form_bit; /* 0 if it sends none */
    unsigned use_count;
    Use uses[MAX_USES];
} Cost;

static void use_registers(Cost *cost, unsigned first, unsigned count, bool writes) {
    if (count && first + count <= GEN_REGISTERS)
        cost->uses[cost->use_count++] = (Use){(uint8_t)first, (uint8_t)count, writes};
}

static void use_special(Cost *cost, GenFile file, unsigned reg, bool writes) {
    cost->uses[cost->use_count++] = (Use){(uint8_t)(GEN_REGISTERS + 2 * file + reg % 2), 1, writes};
}

static void use_operand(Cost *cost, const GenInst *inst, const GenOperand *operand,
                        const SimFrame *frame) {
    bool writes = operand == &inst->dst;
    if (operand->file == GEN_FILE_NULL || operand->file == GEN_FILE_IMM)
        return;
    if (operand->file != GEN_FILE_GRF) {
        use_special(cost, operand->file, operand->reg, writes);
        return;
    }
    unsigned start = operand->reg * SIM_REGISTER_BYTES + operand->offset;
    if (operand->indirect) {
        use_special(cost, GEN_FILE_ADDRESS, 0, false);
        start = sim_indirect_start(frame, operand, 0);
    }
    unsigned first = start / SIM_REGISTER_BYTES;
    unsigned last = (start + sim_region_extent(inst, operand) - 1) / SIM_REGISTER_BYTES;
    use_registers(cost, first, last - first + 1, writes);
}

static bool reads_accumulator(const GenTarget *target, const GenInst *inst) {
    const GenLaneMeaning *meaning = sim_meaning_of(target, inst).any;
    for (unsigned i = 0; meaning && i < meaning->input_count; i++)
        if (meaning->inputs[i].is_accumulator)
            return true;
    return false;
}

static void describe_arithmetic(Cost *cost, const GenTarget *target, const GenInst *inst,
                                const SimFrame *frame) {
    unsigned widest = gen_type_info[inst->dst.type].bytes;
    use_operand(cost, inst, &inst->dst, frame);
    for (int i = 0; i < gen_source_count(inst); i++) {
        unsigned bytes = gen_type_info[inst->src[i].type].bytes;
        widest = bytes > widest ? bytes : widest;
        use_operand(cost, inst, &inst->src[i], frame);
    }
    if (inst->lanes * widest / GEN_ISSUE_BYTES_PER_CYCLE > cost->cycles)
        cost->cycles = inst->lanes * widest / GEN_ISSUE_BYTES_PER_CYCLE;
    cost->pipes = gen_pipe_clocks(inst);
    cost->first_pipe = gen_needs_first_pipe(inst) ? cost->pipes : 0;
    if (inst->condition != GEN_CONDITION_NONE && inst->opcode != GEN_OPCODE_SEL)
        use_special(cost, GEN_FILE_FLAG, inst->flag / 2, true);
    if (inst->acc_write || reads_accumulator(target, inst))
        use_special(cost, GEN_FILE_ACC, 0, inst->acc_write);
}

/* A distance or a return address lies within one register. */
static void describe_jump(Cost *cost, const GenInst *inst) {
    use_registers(cost, inst->src[0].reg, inst->src[0].file == GEN_FILE_GRF, false);
    use_registers(cost, inst->dst.reg, inst->dst.file == GEN_FILE_GRF, true);
}

static unsigned form_of(const GenTarget *target, const GenInst *inst, const uint32_t *dwords,
                        bool has_header) {
    GenPortSurface port;
    gen_port_surface_unpack(target, dwords, &port);
    return (sim_is_stateless(port.surface) ? SIM_FORM_STATELESS : 0) |
           (port.surface == GEN_SURFACE_LOCAL ? SIM_FORM_LOCAL : 0) |
           (has_header ? SIM_FORM_HEADER : 0) |
           (inst->lanes == GEN_MAX_MESSAGE_LANES ? SIM_FORM_WIDE : 0);
}

static void describe_send(Cost *cost, const GenTarget *target, const GenInst *inst,
                          const SimFrame *frame) {
    SimDescriptors descriptors = sim_descriptors(target, inst, frame);
    const uint32_t dwords[] = {descriptors.descriptor, inst->message.sfid};
    GenMessageLengths lengths;
    gen_message_lengths_unpack(target, dwords, &lengths);
    cost->message = gen_message_kind_identify(target, dwords);
    if (cost->message != GEN_MESSAGE_KIND_UNKNOWN)
        cost->form_bit = 1U << form_of(target, inst, dwords, lengths.header);
    cost->cycles = GEN_MESSAGE_CYCLES_PER_REGISTER *
                   (lengths.payload + descriptors.second_length + lengths.response);
    cost->latency = GEN_SEND_LATENCY;
    use_registers(cost, inst->src[0].reg, lengths.payload, false);
    use_registers(cost, inst->src[1].reg, descriptors.second_length, false);
    use_registers(cost, inst->dst.reg, lengths.response, true);
    if (inst->message.descriptor_in_register || inst->message.extended_in_register)
        use_special(cost, GEN_FILE_ADDRESS, 0, false);
}

static Cost describe(const GenTarget *target, const GenInst *inst, const SimFrame *frame) {
    Cost cost = {.cycles = GEN_LEAST_ISSUE_CYCLES,
                 .latency = GEN_ALU_LATENCY,
                 .kind = sim_instruction_kind(inst)};
    GenForm form = gen_opcode_info[inst->opcode].form;
    if (inst->predicate != GEN_PREDICATE_NONE)
        use_special(&cost, GEN_FILE_FLAG, inst->flag / 2, false);
    if (form == GEN_FORM_SEND || form == GEN_FORM_SPLIT_SEND)
        describe_send(&cost, target, inst, frame);
    if (form == GEN_FORM_BASIC || form == GEN_FORM_TERNARY || form == GEN_FORM_MATH)
        describe_arithmetic(&cost, target, inst, frame);
    if (form == GEN_FORM_JUMP || form == GEN_FORM_CALL || form == GEN_FORM_RETURN)
        describe_jump(&cost, inst);
    if (form == GEN_FORM_MATH) {
        cost.cycles *= GEN_MATH_ISSUE_FACTOR;
        cost.latency = GEN_MATH_LATENCY;
    }
    return cost;
}

static void account(SimThread *thread, const Cost *cost) {
    SimClock *clock = &thread->clock;
    SimCosts *costs = &thread->group->costs;
    uint64_t issue = clock->now;
    for (const Use *use = cost->uses; use < cost->uses + cost->use_count; use++)
        for (unsigned i = use->first; i < use->first + use->count; i++)
            issue = clock->ready[i] > issue ? clock->ready[i] : issue;
    for (const Use *use = cost->uses; use < cost->uses + cost->use_count; use++)
        for (unsigned i = use->first; use->writes && i < use->first + use->count; i++)
            clock->ready[i] = issue + cost->latency;
    costs->instructions++;
    costs->sends += cost->message != GEN_MESSAGE_KIND_UNKNOWN;
    costs->cycles += cost->cycles;
    costs->stalls += issue - clock->now;
    costs->pipes += cost->pipes;
    costs->first_pipe += cost->first_pipe;
    costs->instruction_kinds[cost->kind] = true;
    costs->message_forms[cost->message] |= cost->form_bit;
    clock->now = issue + cost->cycles;
}

static const SimStep *run_known_cost(SimFrame *frame, const SimStep *step) {
    account(sim_thread_of(frame), step->detail);
    return step + 1;
}

static const SimStep *run_varying_cost(SimFrame *frame, const SimStep *step) {
    Cost cost = describe(sim_thread_of(frame)->group->target, step->detail, frame);
    account(sim_thread_of(frame), &cost);
    return step + 1;
}

void sim_build_counting(SimBuilder *builder) {
    const GenInst *inst = &builder->instruction->inst;
    if (inst->message.descriptor_in_register || inst->message.extended_in_register ||
        inst->dst.indirect || inst->src[0].indirect || inst->src[1].indirect) {
        sim_add_step(builder, (SimStep){.run = run_varying_cost, .detail = inst});
        return;
    }
    Cost cost = describe(builder->target, inst, NULL);
    sim_add_step(builder,
                 (SimStep){.run = run_known_cost, .detail = sim_keep(builder, &cost, sizeof cost)});
}

void sim_costs_add(SimCosts *total, const SimCosts *part) {
    total->instructions += part->instructions;
    total->sends += part->sends;
    total->cycles += part->cycles;
    total->stalls += part->stalls;
    total->pipes += part->pipes;
    total->first_pipe += part->first_pipe;
    total->port += part->port;
    total->sampler += part->sampler;
    for (unsigned i = 0; i < SIM_INSTRUCTION_KINDS; i++)
        total->instruction_kinds[i] |= part->instruction_kinds[i];
    for (unsigned i = 0; i < GEN_MESSAGE_KIND_COUNT; i++)
        total->message_forms[i] |= part->message_forms[i];
}

static uint64_t larger(uint64_t a, uint64_t b) {
    return a > b ? a : b;
}

static uint64_t divide_up(uint64_t a, uint64_t b) {
    return (a + b - 1) / b;
}

/* A subslice takes as many work-groups as its local memory holds. */
static unsigned subslice_threads(const SimDispatch *dispatch) {
    const GenDevice *device = dispatch->device;
    unsigned each = device->threads_per_eu;
    unsigned threads =
        device->eus_per_subslice * (each < GEN_RESIDENT_THREADS ? each : GEN_RESIDENT_THREADS);
    if (!dispatch->slm_bytes)
        return threads;
    unsigned housed =
        device->target->local_memory_bytes / dispatch->slm_bytes * sim_group_thread_count(dispatch);
    return housed < threads ? housed : threads;
}

SimTime sim_time_of(const SimCosts *costs, const SimDispatch *dispatch) {
    uint64_t alone = costs->cycles + costs->stalls;
    SimTime time = {
        .alu = larger(divide_up(costs->pipes, GEN_ARITHMETIC_PIPES), costs->first_pipe),
        .port = costs->port,
        .sampler = costs->sampler,
        .latency =
            divide_up(alone * dispatch->device->eus_per_subslice, subslice_threads(dispatch)),
    };
    time.clocks = larger(larger(time.alu, time.port), larger(time.sampler, time.latency));
    return time;
}

unsigned sim_instruction_kind(const GenInst *inst) {
    if (gen_opcode_info[inst->opcode].form == GEN_FORM_MATH)
        return GEN_OPCODE_COUNT + inst->function % SIM_MATH_FUNCTIONS;
    return inst->opcode;
}

const char *sim_instruction_kind_name(unsigned kind) {
    if (kind < GEN_OPCODE_COUNT)
        return gen_opcode_info[kind].name;
    const GenLaneMeanings *math = &gen_meanings_of[GEN_OPCODE_MATH];
    for (unsigned i = 0; i < math->count; i++)
        if (math->items[i].function == kind - GEN_OPCODE_COUNT)
            return math->items[i].name;
    return "math.reserved";
}
