/* Gives operands their regions, and asks the validator which instructions exist. */
#include "backend/gen/hardware.h"

#include "backend/gen/message.h"

enum {
    MAX_ROW = 8, /* elements; wider rows gain nothing, and do not compact */
    MAX_HSTRIDE = 4,
    MIN_PIECE = 4,    /* lanes: a first lane is a multiple of it */
    PROBE_SPACING = 8 /* registers between the operands of a trial instruction */
};

static unsigned smaller(unsigned a, unsigned b) {
    return a < b ? a : b;
}

static GenOperand locate(const MirOperand *operand, unsigned address) {
    GenOperand located = {.file = operand->file,
                          .type = operand->type,
                          .negate = operand->negate,
                          .absolute = operand->absolute};
    if (operand->file == GEN_FILE_IMM) {
        located.imm = operand->bits;
    } else if (operand->file == GEN_FILE_GRF) {
        located.reg = (address + operand->offset) / GEN_REGISTER_BYTES;
        located.offset = (address + operand->offset) % GEN_REGISTER_BYTES;
    } else {
        located.reg = operand->reg;
        located.offset = operand->offset;
    }
    return located;
}

/* A row never crosses from one register to the next. */
static GenOperand source_region(const MirOperand *operand, unsigned address, unsigned lanes) {
    GenOperand source = locate(operand, address);
    unsigned step = operand->stride / mir_bytes(*operand);
    if (operand->file == GEN_FILE_IMM)
        return source;
    source.width = 1;
    if (step && step <= MAX_HSTRIDE) {
        source.width = smaller(smaller(lanes, MAX_ROW), GEN_REGISTER_BYTES / operand->stride);
        bool crosses = source.offset + (lanes - 1) * operand->stride >= GEN_REGISTER_BYTES;
        while (crosses && source.width > 1 &&
               source.offset % (source.width * operand->stride) >= operand->stride)
            source.width /= 2;
        source.hstride = source.width > 1 || lanes == 1 ? step : 0;
    }
    source.vstride = source.width * step;
    return source;
}

static GenOperand result_region(const MirInst *inst, unsigned address) {
    const MirOperand *operand = mir_results(inst);
    GenOperand result = locate(operand, address);
    unsigned stride = operand->stride ? operand->stride : mir_execution_bytes(inst);
    result.hstride = stride > mir_bytes(*operand) ? stride / mir_bytes(*operand) : 1;
    return result;
}

static GenInst controls(const MirInst *inst, unsigned lanes) {
    const MirOperand *predicate = mir_predicate(inst);
    const MirOperand *flag = predicate->file ? predicate : mir_flag(inst);
    return (GenInst){
        .opcode = inst->opcode,
        .lanes = lanes,
        .first_lane = inst->first_lane,
        .no_mask = inst->no_mask,
        .predicate = predicate->file ? GEN_PREDICATE_NORMAL : GEN_PREDICATE_NONE,
        .predicate_inverted = predicate->negate,
        .flag = flag->file == GEN_FILE_FLAG ? 2 * flag->reg + flag->offset / 2 : 0,
        .condition = inst->condition,
        .function = inst->function,
        .saturate = inst->saturate,
        .acc_write = inst->writes & MIR_ACCUMULATOR && mir_results(inst)->file != GEN_FILE_ACC,
    };
}

/* `addresses` has the result's, then each source's. */
static GenInst alu_inst(const GenTarget *target, const MirInst *inst, unsigned lanes,
                        const unsigned *addresses) {
    GenInst out = controls(inst, lanes);
    out.dst = result_region(inst, addresses[0]);
    for (unsigned i = 0; i < inst->source_count; i++)
        out.src[i] = source_region(&mir_sources(inst)[i], addresses[1 + i], lanes);
    out.thread_control = gen_needed_thread_control(target, &out);
    return out;
}

static unsigned address_of(const MirFunction *function, const MirOperand *operand) {
    return operand->file == GEN_FILE_GRF ? mir_register(function, *operand)->address : 0;
}

static GenOperand message_operand(const MirFunction *function, const MirOperand *operand) {
    unsigned address = address_of(function, operand) + operand->offset;
    return (GenOperand){.file = GEN_FILE_GRF, .reg = address / GEN_REGISTER_BYTES};
}

static GenInst send_inst(const MirFunction *function, const MirInst *send) {
    GenInst out = controls(send, send->lanes);
    out.message = message_describe(function, send);
    if (send->result_count)
        out.dst = message_operand(function, mir_results(send));
    out.dst.hstride = 1;
    out.src[0] = message_operand(function, mir_sources(send));
    if (send->message.split < send->source_count)
        out.src[1] = message_operand(function, mir_sources(send) + send->message.split);
    return out;
}

GenInst hardware_inst(const MirFunction *function, const MirInst *inst) {
    if (inst->kind == MIR_SEND)
        return send_inst(function, inst);
    if (inst->kind != MIR_ALU)
        return controls(inst, inst->lanes);
    unsigned addresses[1 + MIR_MAX_SOURCES] = {address_of(function, mir_results(inst))};
    for (unsigned i = 0; i < inst->source_count; i++)
        addresses[1 + i] = address_of(function, &mir_sources(inst)[i]);
    return alu_inst(function->target, inst, inst->lanes, addresses);
}

/* A shared register is tried at the worst place that its alignment allows. */
static unsigned trial_address(const MirFunction *function, const MirOperand *operand,
                              unsigned index, unsigned first_lane) {
    if (operand->file != GEN_FILE_GRF)
        return 0;
    return (index + 1) * PROBE_SPACING * GEN_REGISTER_BYTES + first_lane * operand->stride +
           mir_register(function, *operand)->alignment % GEN_REGISTER_BYTES;
}

static bool accepts(const MirFunction *function, const MirInst *inst, unsigned lanes,
                    unsigned first_lane, bool pooled) {
    unsigned addresses[1 + MIR_MAX_SOURCES] = {
        trial_address(function, mir_results(inst), 0, first_lane)};
    for (unsigned i = 0; i < inst->source_count; i++)
        addresses[1 + i] = trial_address(function, &mir_sources(inst)[i], 1 + i, first_lane);
    GenInst trial = alu_inst(function->target, inst, lanes, addresses);
    trial.first_lane = first_lane;
    for (unsigned i = 0; i < inst->source_count && pooled; i++) {
        if (trial.src[i].file != GEN_FILE_IMM)
            continue;
        trial.src[i].file = GEN_FILE_GRF;
        trial.src[i].width = 1;
        trial.src[i].imm = 0;
    }
    if (trial.acc_write && gen_strays_from_accumulator(function->target, &trial)) {
        trial.first_lane = 0;
        trial.no_mask = true;
    }
    return !gen_validate(function->target, &trial, NULL) &&
           !(mir_uses_accumulator(inst) && gen_strays_from_accumulator(function->target, &trial)) &&
           !gen_needs_first_half(function->target, &trial) && !gen_scans_narrow_mask(&trial);
}

static unsigned most_lanes(const MirFunction *function, const MirInst *inst, bool pooled) {
    if (inst->lanes != MIR_ALL_LANES)
        return accepts(function, inst, inst->lanes, 0, pooled) ? inst->lanes : 0;
    for (unsigned lanes = MIR_SLICE_LANES; lanes >= MIN_PIECE; lanes /= 2)
        if (accepts(function, inst, lanes, 0, pooled) &&
            (lanes == MIR_SLICE_LANES || accepts(function, inst, lanes, lanes, pooled)))
            return lanes;
    return 0;
}

unsigned hardware_lanes(const MirFunction *function, const MirInst *inst) {
    return most_lanes(function, inst, false);
}

unsigned hardware_likely_lanes(const MirFunction *function, const MirInst *inst) {
    unsigned lanes = most_lanes(function, inst, true);
    if (lanes || !mir_commutes(inst))
        return lanes;
    MirInst *swapped = mir_clone(function, inst);
    mir_swap_sources(swapped);
    return most_lanes(function, swapped, true);
}

bool hardware_must_ignore_mask(const MirFunction *function, const MirInst *piece) {
    if (!(piece->writes & MIR_ACCUMULATOR))
        return false;
    GenInst trial =
        alu_inst(function->target, piece, piece->lanes, (unsigned[1 + MIR_MAX_SOURCES]){0});
    return gen_strays_from_accumulator(function->target, &trial);
}

bool hardware_spoils_upper_dword(const MirFunction *function, const MirInst *inst) {
    if (mir_execution_bytes(inst) < sizeof(uint64_t))
        return false;
    GenInst trial = alu_inst(function->target, inst, 1, (unsigned[1 + MIR_MAX_SOURCES]){0});
    return gen_spoils_upper_dword(&trial);
}
