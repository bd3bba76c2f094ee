/* Lowers the ops that see other lanes: shuffles, votes, reductions and scans. */
#include "backend/gen/combine.h"
#include "backend/gen/payload.h"
#include "backend/gen/regions.h"
#include "backend/gen/selector.h"
#include "backend/ir/rewrite.h"

enum {
    DWORD_BYTES = 4,
    MAX_PATTERN_DEPTH = 5,
    MAX_PATTERN_MOVES = 8, /* at 16 lanes; beyond that an indirect move is faster */
};

/* An instruction that widening expands. Its result is written without the mask. */
static MirInst *append_across(Selector *s, MirKind kind, GenType type, bool uniform,
                              unsigned sources) {
    MirInst *inst = mir_new_inst(&s->builder, kind, 1, sources);
    mir_set_uniform(inst, uniform);
    inst->opcode = GEN_OPCODE_MOV;
    inst->is_convergent = true;
    *mir_results(inst) = mir_new_value(s->function, type, uniform);
    mir_register(s->function, *mir_results(inst))->stands_apart = true;
    mir_append(s->function, inst);
    return inst;
}

MirOperand selector_packed(Selector *s, MirOperand value) {
    MirOperand packed = mir_new_value(s->function, value.type, false);
    mir_move(&s->builder, packed, value);
    return packed;
}

/* Shuffles */

/* False unless the value follows from the lane's number and the width alone. */
static bool evaluate_in(const IrValue *value, unsigned lane, unsigned width, unsigned depth,
                        uint64_t *result) {
    *result = value->op == IR_LANE_ID ? lane : value->op == IR_LANE_COUNT ? width : value->bits;
    if (value->op == IR_LANE_ID || value->op == IR_LANE_COUNT || value->op == IR_CONST)
        return true;
    if (!ir_is_arithmetic(value) || depth == MAX_PATTERN_DEPTH)
        return false;
    IrType types[IR_MAX_PURE_ARGS];
    uint64_t args[IR_MAX_PURE_ARGS];
    for (unsigned i = 0; i < value->arg_count; i++) {
        types[i] = value->args[i]->type;
        if (!evaluate_in(value->args[i], lane, width, depth + 1, &args[i]))
            return false;
    }
    return ir_fold(value->op, value->type, types, args, result);
}

/* No register may be read before it is written, even if none of its lanes has a source. */
static void write_something(int8_t *from) {
    for (unsigned lane = 0; lane < MIR_MIN_WIDTH; lane++)
        if (from[lane] != LANE_NONE)
            return;
    from[0] = 0;
}

/* One for each width, or NULL. */
static const LanePattern *find_patterns(const Selector *s, const IrValue *lane) {
    LanePattern patterns[MIR_WIDTH_COUNT] = {0};
    for (unsigned width = MIR_MIN_WIDTH; width <= MIR_MAX_WIDTH; width *= 2) {
        LanePattern *pattern = &patterns[mir_width_index(width)];
        for (unsigned own = 0; own < width; own++) {
            uint64_t other;
            if (!evaluate_in(lane, own, width, 0, &other))
                return NULL;
            pattern->from[own] = (int8_t)(other < width ? (int)other : LANE_NONE);
        }
        for (unsigned first = 0; first < width; first += MIR_MIN_WIDTH)
            write_something(pattern->from + first);
    }
    unsigned likely = s->source->required_width ? s->source->required_width : MIR_SLICE_LANES;
    unsigned moves = regions_count(&patterns[mir_width_index(likely)], likely);
    return moves * MIR_SLICE_LANES <= MAX_PATTERN_MOVES * likely
               ? arena_copy(s->function->arena, patterns, sizeof patterns)
               : NULL;
}

/* The second source of a shuffle; see shuffles.h. */
static MirOperand describe_lane(Selector *s, const IrValue *lane, unsigned stride) {
    if (lane->op == IR_CONST)
        return mir_immediate(GEN_TYPE_UW, lane->bits % MIR_MAX_WIDTH);
    const LanePattern *patterns = lane->uniform ? NULL : find_patterns(s, lane);
    if (patterns) {
        ARRAY_PUSH(s->function->arena, &s->function->patterns, patterns);
        return mir_immediate(GEN_TYPE_UD, s->function->patterns.count - 1);
    }
    MirOperand offsets = mir_new_value(s->function, GEN_TYPE_UW, lane->uniform);
    mir_binary(&s->builder, GEN_OPCODE_SHL, offsets,
               mir_view(selector_operand(s, lane), GEN_TYPE_UW, 0),
               mir_immediate(GEN_TYPE_UW, __builtin_ctz(stride)));
    return offsets;
}

/* The elements of a vector are shuffled by one lane. */
static MirOperand shared_lane(Selector *s, const IrValue *shuffle, unsigned stride) {
    const IrValue *last = s->shuffled.value;
    if (!last || last->block != shuffle->block || last->args[1] != shuffle->args[1] ||
        s->shuffled.stride != stride)
        s->shuffled.lane = describe_lane(s, shuffle->args[1], stride);
    s->shuffled.value = shuffle;
    s->shuffled.stride = stride;
    return s->shuffled.lane;
}

/* `part` has at most 32 bits. */
static MirOperand shuffle_part(Selector *s, const IrValue *value, MirOperand part) {
    if (!part.stride) {
        MirOperand copy = mir_new_value(s->function, part.type, true);
        mir_move(&s->builder, copy, part);
        return copy;
    }
    if (value->args[1]->op != IR_CONST) {
        MirOperand packed =
            mir_new_value(s->function, mir_bytes(part) == 1 ? GEN_TYPE_UW : part.type, false);
        mir_move(&s->builder, packed, part);
        part = packed;
    }
    MirOperand lane = shared_lane(s, value, part.stride);
    MirInst *shuffle = append_across(s, MIR_SHUFFLE, part.type, value->uniform, 2);
    shuffle->max_lanes = s->function->target->address_subregisters;
    mir_sources(shuffle)[0] = part;
    mir_sources(shuffle)[1] = lane;
    return *mir_results(shuffle);
}

/* A byte moves as the word that holds it, and 64 bits as two dwords. */
void selector_shuffle(Selector *s, const IrValue *value) {
    MirOperand source = selector_operand(s, value->args[0]);
    GenType type = selector_type(value->type);
    unsigned bytes = gen_type_info[type].bytes;
    if (bytes <= DWORD_BYTES) {
        s->operands[value->id] =
            mir_view(shuffle_part(s, value, mir_view(source, type, 0)), type, 0);
        return;
    }
    MirOperand whole = mir_new_value(s->function, type, value->uniform || !source.stride);
    s->operands[value->id] = whole;
    for (unsigned at = 0; at < bytes; at += DWORD_BYTES)
        mir_move(&s->builder, mir_view(whole, GEN_TYPE_UD, at),
                 shuffle_part(s, value, mir_view(source, GEN_TYPE_UD, at)));
}

/* Votes */

void selector_active_lanes(Selector *s, const IrValue *value) {
    MirOperand flag = mir_new_flag(s->function, false);
    mir_mark_active_lanes(&s->builder, flag);
    MirOperand mask = s->operands[value->id] = mir_new_value(s->function, GEN_TYPE_UD, true);
    mir_binary(&s->builder, GEN_OPCODE_OR, mask, flag, mir_immediate(GEN_TYPE_UD, 0));
}

void selector_lanes_among(Selector *s, const IrValue *value) {
    MirOperand flag = selector_flag(s, value->args[0], false);
    MirOperand among = selector_operand(s, value->args[1]);
    MirOperand mask = s->operands[value->id] = mir_new_value(s->function, GEN_TYPE_UD, true);
    MirOperand set = flag.negate ? mir_new_value(s->function, GEN_TYPE_UD, true) : mask;
    mir_binary(&s->builder, GEN_OPCODE_AND, set, mir_operand(flag.reg, flag.type, 0), among)
        ->is_convergent = true;
    if (flag.negate)
        mir_binary(&s->builder, GEN_OPCODE_XOR, mask, set, among);
}

/* Reductions and scans */

/* The instruction that the op's own rule makes of two values of which nothing is known. */
static const SelectStep *joining_step(const Selector *s, const IrValue *value, IrOp joiner) {
    IrValue a = {.op = IR_UNDEF, .type = value->type}, b = a;
    IrValue joined = {.op = joiner, .type = a.type, .args = (IrValue *[]){&a, &b}, .arg_count = 2};
    const SelectRule *rule = select_rule(s->function->target, &joined, &(SelectMatch){0});
    if (!rule || rule->step_count != 1)
        selector_refuse(s->function, value);
    return rule->steps;
}

static void append_combination(Selector *s, const IrValue *value, Combining kind, unsigned size) {
    const IrCombination *combination = ir_combinations;
    while (combination->op != value->op || combination->type != value->type)
        combination++;
    const SelectStep *step = joining_step(s, value, combination->joiner);
    GenType moved = selector_type(value->type), type = step->src[0].type;
    MirOperand source = selector_packed(s, mir_view(selector_operand(s, value->args[0]), moved, 0));
    MirInst *inst = append_across(s, MIR_COMBINE, type, kind == COMBINE_ALL, COMBINE_SOURCES);
    inst->opcode = step->opcode;
    inst->condition = step->condition;
    inst->function = kind;
    mir_sources(inst)[COMBINE_VALUE] = source;
    mir_sources(inst)[COMBINE_NEUTRAL] = mir_immediate(moved, combination->neutral);
    mir_sources(inst)[COMBINE_SIZE] = mir_immediate(GEN_TYPE_UW, size);
    s->operands[value->id] = mir_view(*mir_results(inst), moved, 0);
}

void selector_reduce(Selector *s, const IrValue *value) {
    append_combination(s, value, COMBINE_ALL, MIR_MAX_WIDTH);
}

void selector_cluster(Selector *s, const IrValue *value) {
    uint64_t size = value->args[1]->bits;
    if (__builtin_popcountll(size) != 1)
        arena_fail(s->function->arena, "the size of a cluster must be a power of two, and is %u",
                   (unsigned)size);
    append_combination(s, value, COMBINE_CLUSTERS, size < MIR_MAX_WIDTH ? size : MIR_MAX_WIDTH);
}

void selector_scan(Selector *s, const IrValue *value) {
    append_combination(s, value, value->args[1]->bits ? COMBINE_BEFORE : COMBINE_UP_TO,
                       MIR_MAX_WIDTH);
}
