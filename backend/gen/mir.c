/* Makes and inspects the registers, operands and instructions of the machine IR. */
#include "backend/gen/mir.h"

#include "generated/folds.h"

#include <string.h>

MirFunction *mir_new_function(Arena *arena, const GenTarget *target) {
    MirFunction *function = ARENA_NEW(arena, MirFunction);
    *function = (MirFunction){.arena = arena, .target = target};
    function->literals[0].arena = function->literals[1].arena = arena;
    mir_add_register(function, (MirRegister){0});
    function->header = mir_new_block(function, 1).reg;
    function->registers.items[function->header].is_payload = true;
    return function;
}

unsigned mir_add_register(MirFunction *function, MirRegister description) {
    ARRAY_PUSH(function->arena, &function->registers, description);
    return function->registers.count - 1;
}

MirOperand mir_operand(unsigned reg, GenType type, unsigned stride) {
    return (MirOperand){.file = GEN_FILE_GRF, .type = type, .stride = stride, .reg = reg};
}

MirOperand mir_new_spaced(MirFunction *function, GenType type, unsigned element) {
    unsigned bytes = gen_type_info[type].bytes < 4 ? 4 : gen_type_info[type].bytes;
    MirRegister shared = {.size = bytes, .alignment = bytes};
    MirRegister spaced = {.element = element, .alignment = GEN_REGISTER_BYTES};
    return mir_operand(mir_add_register(function, element ? spaced : shared), type, element);
}

/* Bytes stand a word apart, since only a plain move can write them packed. */
MirOperand mir_new_value(MirFunction *function, GenType type, bool uniform) {
    unsigned element = gen_type_info[type].bytes < 2 ? 2 : gen_type_info[type].bytes;
    return mir_new_spaced(function, type, uniform ? 0 : element);
}

MirOperand mir_new_flag(MirFunction *function, bool uniform) {
    MirOperand flag = mir_new_spaced(function, GEN_TYPE_UD, 0);
    mir_register(function, flag)->is_flag = true;
    mir_register(function, flag)->is_uniform = uniform;
    return flag;
}

MirOperand mir_new_block(MirFunction *function, unsigned registers) {
    MirRegister block = {.size = registers * GEN_REGISTER_BYTES, .alignment = GEN_REGISTER_BYTES};
    return mir_operand(mir_add_register(function, block), GEN_TYPE_UD, 0);
}

MirOperand mir_immediate(GenType type, uint64_t bits) {
    unsigned bytes = gen_type_info[type].is_vector ? 4 : gen_type_info[type].bytes;
    bits &= UINT64_MAX >> (64 - 8 * bytes);
    return (MirOperand){.file = GEN_FILE_IMM, .type = type, .bits = bits};
}

MirOperand mir_view(MirOperand operand, GenType type, unsigned offset) {
    if (operand.file == GEN_FILE_IMM)
        return mir_immediate(type, operand.bits >> 8 * offset);
    operand.type = type;
    operand.offset += offset;
    return operand;
}

MirOperand mir_dword(unsigned reg, unsigned index) {
    return mir_view(mir_operand(reg, GEN_TYPE_UD, 0), GEN_TYPE_UD, 4 * index);
}

GenType mir_unsigned_type(unsigned bytes) {
    static const GenType types[] = {GEN_TYPE_UB, GEN_TYPE_UW, GEN_TYPE_UD, GEN_TYPE_UQ};
    return types[__builtin_ctz(bytes)];
}

bool mir_same_operand(MirOperand a, MirOperand b) {
    return a.file == b.file && a.type == b.type && a.stride == b.stride && a.offset == b.offset &&
           a.negate == b.negate && a.absolute == b.absolute &&
           (a.file == GEN_FILE_IMM ? a.bits == b.bits : a.reg == b.reg);
}

static size_t inst_size(unsigned results, unsigned sources) {
    return sizeof(MirInst) + (results + sources + 2) * sizeof(MirOperand);
}

MirInst *mir_new_inst(const MirBuilder *builder, MirKind kind, unsigned results, unsigned sources) {
    MirInst *inst = arena_allocate(builder->function->arena, 1, inst_size(results, sources));
    inst->kind = kind;
    inst->result_count = results;
    inst->source_count = sources;
    inst->origin = builder->origin;
    return inst;
}

MirInst *mir_clone(const MirFunction *function, const MirInst *inst) {
    return arena_copy(function->arena, inst, inst_size(inst->result_count, inst->source_count));
}

void mir_append(MirFunction *function, MirInst *inst) {
    ARRAY_PUSH(function->arena, &function->insts, inst);
}

MirList mir_take(MirFunction *function) {
    MirList taken = function->insts;
    function->insts = (MirList){0};
    ARRAY_RESERVE(function->arena, &function->insts, taken.count + taken.count / 4);
    return taken;
}

void mir_compact(MirFunction *function) {
    unsigned kept = 0;
    for (unsigned i = 0; i < function->insts.count; i++)
        if (function->insts.items[i])
            function->insts.items[kept++] = function->insts.items[i];
    function->insts.count = kept;
}

void mir_set_uniform(MirInst *inst, bool uniform) {
    inst->no_mask = uniform;
    inst->lanes = uniform ? 1 : MIR_ALL_LANES;
}

static MirInst *append_alu(const MirBuilder *builder, GenOpcode opcode, MirOperand result,
                           const MirOperand *sources, unsigned count) {
    MirInst *inst = mir_new_inst(builder, MIR_ALU, 1, count);
    inst->opcode = opcode;
    *mir_results(inst) = result;
    memcpy(mir_sources(inst), sources, count * sizeof *sources);
    mir_set_uniform(inst, result.stride == 0);
    mir_append(builder->function, inst);
    return inst;
}

MirInst *mir_unary(const MirBuilder *builder, GenOpcode opcode, MirOperand result, MirOperand a) {
    return append_alu(builder, opcode, result, &a, 1);
}

MirInst *mir_binary(const MirBuilder *builder, GenOpcode opcode, MirOperand result, MirOperand a,
                    MirOperand b) {
    return append_alu(builder, opcode, result, (MirOperand[]){a, b}, 2);
}

MirInst *mir_move(const MirBuilder *builder, MirOperand result, MirOperand source) {
    return mir_unary(builder, GEN_OPCODE_MOV, result, source);
}

MirInst *mir_move_like(MirFunction *function, const MirInst *model, MirOperand result,
                       MirOperand source) {
    MirInst *move = mir_move(&(MirBuilder){function, model->origin}, result, source);
    move->lanes = model->lanes;
    move->first_lane = model->first_lane;
    move->no_mask = model->no_mask;
    return move;
}

MirOperand mir_block_binary(const MirBuilder *builder, GenOpcode opcode, unsigned lanes,
                            MirOperand a, MirOperand b) {
    MirOperand block = mir_new_block(builder->function, mir_whole_registers(4 * lanes));
    MirInst *inst = mir_binary(builder, opcode, block, a, b);
    inst->lanes = lanes;
    mir_results(inst)->stride = 4;
    return block;
}

void mir_move_block(const MirBuilder *builder, MirOperand result, MirOperand source) {
    unsigned size = mir_register(builder->function, result)->size;
    for (unsigned done = 0, piece; done < size; done += piece) {
        /* An operand covers two registers at most. */
        piece = size - done < 2 * GEN_REGISTER_BYTES ? size - done : 2 * GEN_REGISTER_BYTES;
        MirInst *move = mir_move(builder, result, source);
        move->lanes = piece / 4;
        MIR_FOR_OPERANDS (operand, move) {
            operand->type = GEN_TYPE_UD;
            operand->stride = 4;
            operand->offset += done;
        }
    }
}

/* A comparison leaves the flag as it is in the lanes that are off. */
MirInst *mir_mark_active_lanes(const MirBuilder *builder, MirOperand flag) {
    MirOperand anything = mir_view(mir_dword(builder->function->header, 0), GEN_TYPE_UW, 0);
    mir_move(builder, flag, mir_immediate(GEN_TYPE_UD, 0));
    MirInst *compare =
        mir_binary(builder, GEN_OPCODE_CMP, (MirOperand){.type = GEN_TYPE_UW}, anything, anything);
    compare->condition = GEN_CONDITION_EQ;
    compare->is_convergent = true;
    *mir_flag(compare) = flag;
    mir_set_uniform(compare, false);
    return compare;
}

bool mir_commutes(const MirInst *inst) {
    if (inst->kind != MIR_ALU || inst->source_count != 2)
        return false;
    const GenTraits *traits = gen_traits(inst->opcode, inst->condition, inst->function);
    return traits && traits->commutes;
}

void mir_swap_sources(MirInst *inst) {
    MirOperand *sources = mir_sources(inst), first = sources[0];
    sources[0] = sources[1];
    sources[1] = first;
}

bool mir_is_plain_move(const MirInst *inst) {
    return inst->kind == MIR_ALU && inst->opcode == GEN_OPCODE_MOV && !inst->saturate &&
           !inst->condition && !inst->writes && !mir_is_predicated(inst);
}

bool mir_is_copy(const MirInst *inst) {
    if (!mir_is_plain_move(inst))
        return false;
    MirOperand result = *mir_results(inst), source = *mir_sources(inst);
    return !mir_is_modified(source) && mir_bytes(source) == mir_bytes(result) &&
           gen_kept_bytes[source.type][result.type] == mir_bytes(result);
}

unsigned mir_execution_bytes(const MirInst *inst) {
    unsigned widest = 2;
    for (unsigned i = 0; i < inst->source_count; i++)
        if (mir_bytes(mir_sources(inst)[i]) > widest)
            widest = mir_bytes(mir_sources(inst)[i]);
    return widest;
}

unsigned mir_widest_bytes(const MirInst *inst) {
    unsigned sources = mir_execution_bytes(inst), result = mir_bytes(*mir_results(inst));
    return result > sources ? result : sources;
}

MirUsage *mir_count_usage(const MirFunction *function) {
    MirUsage *usage = ARENA_ARRAY(function->arena, MirUsage, function->registers.count);
    for (unsigned i = 0; i < function->insts.count; i++) {
        const MirInst *inst = function->insts.items[i];
        MIR_FOR_READS (operand, inst) {
            usage[operand->reg].reads++;
        }
        MIR_FOR_WRITES (operand, inst) {
            usage[operand->reg].writes++;
            usage[operand->reg].last_write = i;
        }
    }
    return usage;
}

unsigned mir_chain_end(const MirFunction *function, unsigned position) {
    unsigned end = position + 1;
    if (!(function->insts.items[position]->writes & MIR_ACCUMULATOR))
        return end;
    for (unsigned i = end; i < function->insts.count; i++) {
        const MirInst *inst = function->insts.items[i];
        if (inst->reads & MIR_ACCUMULATOR)
            end = i + 1;
        else if (mir_is_marker(inst) || inst->writes & MIR_ACCUMULATOR)
            break;
    }
    return end;
}

unsigned *mir_match_markers(const MirFunction *function) {
    unsigned count = function->insts.count;
    unsigned *partner = ARENA_ARRAY(function->arena, unsigned, count);
    unsigned *ifs = ARENA_ARRAY(function->arena, unsigned, count + 1);
    unsigned *loops = ARENA_ARRAY(function->arena, unsigned, count + 1);
    for (unsigned i = 0; i < count; i++) {
        switch (function->insts.items[i]->kind) {
        case MIR_IF:
            *++ifs = i;
            break;
        case MIR_ELSE:
            partner[*ifs] = i;
            break;
        case MIR_ENDIF:
            partner[partner[*ifs]] = i;
            partner[i] = *ifs--;
            break;
        case MIR_LOOP:
            *++loops = i;
            break;
        case MIR_BREAK:
            partner[i] = *loops;
            break;
        case MIR_ENDLOOP:
            partner[*loops] = i;
            partner[i] = *loops--;
            break;
        default:
            break;
        }
    }
    return partner;
}
