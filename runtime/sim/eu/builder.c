/* What the builders of all forms of instruction share: storage, and predicates. */
#include "runtime/sim/eu/builder.h"

#include <stdlib.h>

struct SimDetail {
    SimDetail *next;
    max_align_t bytes[];
};

static void append_step(SimBuilder *builder, SimStep step) {
    SimProgram *program = builder->program;
    if (program->step_count == builder->step_capacity) {
        size_t capacity = 2 * builder->step_capacity + program->instruction_count + 1;
        SimStep *steps = reallocarray(program->steps, capacity, sizeof *steps);
        if (!steps) {
            builder->out_of_memory = true;
            return;
        }
        program->steps = steps;
        builder->step_capacity = capacity;
    }
    program->steps[program->step_count++] = step;
}

const SimStep *sim_end_chain(SimFrame *frame, const SimStep *step) {
    (void)frame;
    return step + 1;
}

void sim_add_step(SimBuilder *builder, SimStep step) {
    if (builder->program->step_count % SIM_LONGEST_CHAIN == SIM_LONGEST_CHAIN - 1)
        append_step(builder, (SimStep){.run = sim_end_chain});
    append_step(builder, step);
}

const void *sim_keep(SimBuilder *builder, const void *detail, size_t size) {
    SimDetail *kept = malloc(sizeof *kept + size);
    if (!kept) {
        builder->out_of_memory = true;
        return NULL;
    }
    kept->next = builder->program->details;
    builder->program->details = kept;
    return memcpy(kept->bytes, detail, size);
}

void sim_release_details(SimProgram *program) {
    while (program->details) {
        SimDetail *next = program->details->next;
        free(program->details);
        program->details = next;
    }
}

void sim_refuse(SimBuilder *builder, const char *reason) {
    if (!builder->refusal)
        builder->refusal = reason;
}

uint16_t sim_add_temporary(SimBuilder *builder) {
    if (builder->temporaries == SIM_TEMPORARIES) {
        sim_refuse(builder,
                   "the instruction needs more conversions than the simulator has room for");
        return SIM_FRAME_OFFSET(temporaries);
    }
    return SIM_FRAME_OFFSET(temporaries) + builder->temporaries++ * SIM_VALUE_BYTES;
}

bool sim_is_corrupted(const SimOptions *options, const char *name) {
    return options->corrupted && strcmp(options->corrupted, name) == 0;
}

uint16_t sim_flag_offset(const GenInst *inst) {
    return SIM_FRAME_OFFSET(arf[GEN_FILE_FLAG]) + inst->flag / 2 * SIM_REGISTER_BYTES;
}

uint8_t sim_flag_shift(const GenInst *inst) {
    return inst->flag % 2 * 16 | inst->first_lane;
}

/* Each group of flags gives all its lanes one answer, from the flags that are `tested`. */
static const struct {
    uint32_t tested;
    uint8_t group;
    bool needs_all;
} combinations[GEN_PREDICATE_COUNT] = {
    [GEN_PREDICATE_ANY2H] = {0x3, 2},
    [GEN_PREDICATE_ALL2H] = {0x3, 2, true},
    [GEN_PREDICATE_ANY4H] = {0xf, 4},
    [GEN_PREDICATE_ALL4H] = {0xf, 4, true},
    [GEN_PREDICATE_ANY8H] = {0xff, 8},
    [GEN_PREDICATE_ALL8H] = {0xff, 8, true},
    [GEN_PREDICATE_ANY16H] = {0xffff, 16},
    [GEN_PREDICATE_ALL16H] = {0xffff, 16, true},
    [GEN_PREDICATE_ANY32H] = {0xffffffff, 32},
    [GEN_PREDICATE_ALL32H] = {0xffffffff, 32, true},
    [GEN_PREDICATE_X] = {0x1, 4},
    [GEN_PREDICATE_Y] = {0x2, 4},
    [GEN_PREDICATE_Z] = {0x4, 4},
    [GEN_PREDICATE_W] = {0x8, 4},
};

static const SimStep *combine_across_lanes(SimFrame *frame, const SimStep *step) {
    uint32_t flags = sim_load_dword(sim_frame_at(frame, step->sources[0]));
    uint32_t tested = combinations[step->immediate].tested;
    unsigned group = combinations[step->immediate].group;
    frame->predicate = 0;
    for (unsigned first = 0; first < SIM_MAX_LANES; first += group) {
        uint32_t set = flags >> first & tested;
        if (combinations[step->immediate].needs_all ? set == tested : set != 0)
            frame->predicate |= sim_low_bits(group) << first;
    }
    return step + 1;
}

static const SimStep *combine_across_registers(SimFrame *frame, const SimStep *step) {
    uint32_t f0 = sim_load_dword(frame->arf[GEN_FILE_FLAG][0]);
    uint32_t f1 = sim_load_dword(frame->arf[GEN_FILE_FLAG][1]);
    frame->predicate = step->immediate == GEN_PREDICATE_ALLV ? f0 & f1 : f0 | f1;
    return step + 1;
}

SimEnables sim_add_enables(SimBuilder *builder) {
    const GenInst *inst = &builder->instruction->inst;
    SimEnables enables = {.lanes = sim_low_bits(inst->lanes),
                          .mask = SIM_FRAME_OFFSET(ones),
                          .predicate = SIM_FRAME_OFFSET(ones)};
    if (!inst->no_mask) {
        enables.mask = SIM_FRAME_OFFSET(active);
        enables.mask_shift = inst->first_lane;
    }
    if (inst->predicate == GEN_PREDICATE_NONE)
        return enables;
    enables.predicate = sim_flag_offset(inst);
    enables.predicate_shift = sim_flag_shift(inst);
    enables.invert = inst->predicate_inverted ? UINT32_MAX : 0;
    if (inst->predicate == GEN_PREDICATE_NORMAL)
        return enables;
    bool across_lanes = combinations[inst->predicate].group != 0;
    sim_add_step(builder,
                 (SimStep){.run = across_lanes ? combine_across_lanes : combine_across_registers,
                           .immediate = inst->predicate,
                           .sources = {enables.predicate}});
    enables.predicate = SIM_FRAME_OFFSET(predicate);
    return enables;
}
