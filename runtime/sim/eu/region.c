/* Regions, swizzles and indirect addresses. */
#include "runtime/sim/eu/region.h"

enum { CHANNELS = 4, CHANNEL_BYTES = 4 };

static unsigned bytes_of(const GenOperand *operand) {
    return gen_type_info[operand->type].bytes;
}

/* A 64-bit element takes two channels. */
static unsigned channels_per_element(const GenOperand *operand) {
    return bytes_of(operand) > CHANNEL_BYTES ? 2 : 1;
}

static unsigned swizzled_element(const GenInst *inst, const GenOperand *source, unsigned lane) {
    unsigned channels = channels_per_element(source), row = CHANNELS / channels;
    if (source->vstride == 0 && gen_opcode_info[inst->opcode].form == GEN_FORM_TERNARY)
        return 0;
    unsigned chosen = source->swizzle >> 2 * (lane % row * channels) & (CHANNELS - 1);
    return (source->vstride ? lane / row * row : 0) + chosen / channels;
}

static unsigned row_width(const GenOperand *source) {
    return source->width ? source->width : 1;
}

static unsigned element_of(const GenInst *inst, const GenOperand *operand, unsigned lane) {
    if (operand == &inst->dst)
        return inst->align16 ? lane : lane * operand->hstride;
    if (inst->align16)
        return swizzled_element(inst, operand, lane);
    unsigned row = operand->address_per_row ? 0 : lane / row_width(operand);
    return row * operand->vstride + lane % row_width(operand) * operand->hstride;
}

unsigned sim_region_offset(const GenInst *inst, const GenOperand *operand, unsigned lane) {
    return element_of(inst, operand, lane) * bytes_of(operand);
}

unsigned sim_region_extent(const GenInst *inst, const GenOperand *operand) {
    unsigned farthest = 0;
    for (unsigned lane = 0; lane < inst->lanes; lane++) {
        unsigned offset = sim_region_offset(inst, operand, lane);
        farthest = offset > farthest ? offset : farthest;
    }
    return farthest + bytes_of(operand);
}

unsigned sim_indirect_start(const SimFrame *frame, const GenOperand *operand, unsigned lane) {
    uint16_t addresses[SIM_REGISTER_BYTES / sizeof(uint16_t)];
    memcpy(addresses, frame->arf[GEN_FILE_ADDRESS][0], sizeof addresses);
    unsigned row = operand->address_per_row ? lane / row_width(operand) : 0;
    unsigned index = (operand->address_subreg + row) % (sizeof addresses / sizeof *addresses);
    return (uint16_t)(addresses[index] + operand->address_offset);
}

uint32_t sim_channel_lanes(const GenInst *inst) {
    unsigned channels = channels_per_element(&inst->dst);
    uint32_t lanes = 0;
    for (unsigned lane = 0; lane < inst->lanes; lane++)
        if (!inst->align16 || inst->dst.channels >> (lane * channels % CHANNELS) & 1)
            lanes |= UINT32_C(1) << lane;
    return lanes;
}
