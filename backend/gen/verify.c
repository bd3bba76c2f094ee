/* Checks the rules that mir.h states, so that a faulty pass fails a build and not a kernel. */
#include "backend/gen/folds.h"
#include "backend/gen/hardware.h"
#include "backend/gen/listing.h"
#include "backend/gen/live.h"
#include "backend/gen/passes.h"

enum { FILE_BYTES = GEN_REGISTERS * GEN_REGISTER_BYTES };

/* The whole function, an arm of an if, or the body of a loop. */
typedef struct Region {
    MirKind opening;
    bool is_closed;
    struct Region *outer;
} Region;

typedef struct Definition {
    const Region *region; /* NULL until it is written */
    unsigned block;
    uint32_t bytes; /* by bit: those of a lane that have been written */
} Definition;

typedef struct Verifier {
    const MirFunction *function;
    const MirInst *inst;
    Region *region;
    unsigned block;
    Definition *definitions;
    const MirInst *accumulating; /* the last in this block to write the accumulator */
} Verifier;

static void require(const Verifier *v, bool holds, const char *rule) {
    if (holds)
        return;
    Text text = {.arena = v->function->arena};
    listing_inst(v->function, v->inst, &text);
    arena_fail(v->function->arena, "internal error: %s, at `%s`", rule, text_string(&text));
}

static const MirRegister *register_of(const Verifier *v, const MirOperand *operand) {
    return operand->file == GEN_FILE_GRF ? mir_register(v->function, *operand) : NULL;
}

static bool is_flag(const Verifier *v, const MirOperand *operand) {
    return operand->file == GEN_FILE_FLAG ||
           (register_of(v, operand) && register_of(v, operand)->is_flag);
}

/* Control flow */

static bool is_in_loop(const Region *region) {
    return region && (region->opening == MIR_LOOP || is_in_loop(region->outer));
}

static void close_region(Verifier *v, MirKind opening) {
    require(v, v->region->opening == opening, "the markers do not nest");
    v->region->is_closed = true;
    v->region = v->region->outer;
}

static void verify_marker(Verifier *v) {
    MirKind kind = v->inst->kind;
    require(v, kind == MIR_BREAK || mir_is_predicated(v->inst) == (kind == MIR_IF),
            "an if has a predicate, and only a break may have one too");
    require(v, kind != MIR_BREAK || is_in_loop(v->region), "a break is outside any loop");
    if (kind == MIR_ELSE || kind == MIR_ENDIF || kind == MIR_ENDLOOP)
        close_region(v, kind == MIR_ELSE ? MIR_IF : kind == MIR_ENDIF ? MIR_ELSE : MIR_LOOP);
    if (kind == MIR_IF || kind == MIR_ELSE || kind == MIR_LOOP)
        v->region =
            arena_copy(v->function->arena, &(Region){kind, false, v->region}, sizeof(Region));
    v->block++;
    v->accumulating = NULL;
}

/* Operands */

static void verify_bounds(const Verifier *v, const MirOperand *operand) {
    const MirRegister *reg = register_of(v, operand);
    unsigned end = operand->offset + mir_bytes(*operand);
    require(v, operand->offset % mir_bytes(*operand) == 0, "an operand is not aligned to its type");
    if (reg->size && v->inst->kind == MIR_ALU && v->inst->lanes > 1 && !reg->is_flag)
        end += (v->inst->lanes - 1) * operand->stride;
    require(v, end <= (reg->size ? reg->size : reg->element), "an operand leaves its register");
    require(v, reg->size || operand->stride == reg->element,
            "an operand's stride is not that of its register");
}

static void verify_flag(const Verifier *v, const MirOperand *operand) {
    if (!operand->file)
        return;
    require(v, is_flag(v, operand), "a predicate or a condition is no flag");
    require(v, (operand->file == GEN_FILE_FLAG) == (v->function->phase >= MIR_FLAGS_ASSIGNED),
            "a flag has its hardware register too early or too late");
    const MirRegister *reg = register_of(v, operand);
    require(v, !reg || !reg->is_uniform || v->inst->no_mask,
            "all lanes use a flag that has only one bit");
}

/* Before widening, an instruction runs on all lanes or is the same for them. */
static void verify_uniformity(const Verifier *v, const MirOperand *operand) {
    const MirInst *inst = v->inst;
    const MirRegister *reg = register_of(v, operand);
    if (inst->lanes == 1)
        require(v, !reg->element, "an instruction for the thread uses a register with lanes");
    else if (inst->lanes == MIR_ALL_LANES && mir_is_write(inst, operand))
        require(v, reg->element || operand == mir_flag(inst), "all lanes write a shared register");
}

static uint32_t lane_bytes(const Verifier *v, const MirOperand *operand) {
    if (register_of(v, operand)->size || v->inst->kind != MIR_ALU)
        return UINT32_MAX;
    return ((UINT32_C(1) << mir_bytes(*operand)) - 1) << operand->offset;
}

static void verify_read(const Verifier *v, const MirOperand *operand) {
    const MirRegister *reg = register_of(v, operand);
    const Definition *definition = &v->definitions[operand->reg];
    if (reg->is_payload)
        return;
    require(v, definition->region, "a register is read before it is written");
    require(v, reg->is_variable || !definition->region->is_closed,
            "a register that is no variable is read outside the arm or loop that writes it");
    /* A message or a copy may take a narrow value along with what lies above it. */
    uint32_t bytes = lane_bytes(v, operand);
    require(v, bytes == UINT32_MAX || definition->bytes & bytes & -bytes,
            "a part of a register is read before it is written");
}

static void verify_write(Verifier *v, const MirOperand *operand) {
    const MirRegister *reg = register_of(v, operand);
    Definition *definition = &v->definitions[operand->reg];
    require(v, !reg->is_payload, "the payload is written");
    require(v, !mir_is_modified(*operand), "a result has a modifier");
    /* A flag is saved to its home wherever it is evicted. */
    bool is_home = reg->is_flag && v->function->phase >= MIR_FLAGS_ASSIGNED;
    require(v, reg->is_variable || is_home || !definition->region || definition->block == v->block,
            "a register that is no variable is written in two blocks");
    if (!definition->region || is_home || reg->is_variable)
        *definition = (Definition){v->region, v->block, definition->bytes};
    definition->bytes |= lane_bytes(v, operand);
}

static void verify_operands(Verifier *v) {
    const MirInst *inst = v->inst;
    MIR_FOR_OPERANDS (operand, inst) {
        if (!operand->reg || operand->reg >= v->function->registers.count)
            arena_fail(v->function->arena, "internal error: there is no register %u", operand->reg);
    }
    verify_flag(v, mir_flag(inst));
    verify_flag(v, mir_predicate(inst));
    MIR_FOR_OPERANDS (operand, inst) {
        verify_bounds(v, operand);
        if (inst->kind == MIR_ALU && v->function->phase < MIR_WIDENED)
            verify_uniformity(v, operand);
    }
    MIR_FOR_READS (operand, inst) {
        verify_read(v, operand);
    }
    MIR_FOR_WRITES (operand, inst) {
        verify_write(v, operand);
    }
}

/* Instructions */

static void verify_accumulator(Verifier *v) {
    const MirInst *inst = v->inst, *writer = v->accumulating;
    bool reads = inst->reads & MIR_ACCUMULATOR, writes = inst->writes & MIR_ACCUMULATOR;
    require(v,
            (reads || mir_sources(inst)->file != GEN_FILE_ACC) &&
                (writes || mir_results(inst)->file != GEN_FILE_ACC),
            "the use of the accumulator is not declared");
    require(v, !reads || (writer && writer->lanes == inst->lanes),
            "the accumulator is read before it is written");
    /* A piece that runs without the mask has no first lane. */
    require(v, !reads || writer->first_lane == inst->first_lane || writer->no_mask || inst->no_mask,
            "the accumulator holds other lanes");
    if (writes && !reads)
        v->accumulating = inst;
}

static void verify_alu(Verifier *v) {
    const MirInst *inst = v->inst;
    GenInst named = {.opcode = inst->opcode, .function = inst->function};
    require(v, inst->result_count && inst->source_count == gen_source_count(&named),
            "the opcode has another number of operands");
    for (const MirOperand *source = mir_sources(inst); source < mir_predicate(inst); source++)
        require(v, source->file, "a source is missing");
    require(v, !mir_flag(inst)->file || inst->condition, "a flag is written without a condition");
    require(v, is_flag(v, mir_results(inst)) || folds_is_settled(inst),
            "the hardware's result for these types and modifiers is in doubt");
    verify_accumulator(v);
    if (v->function->phase == MIR_LEGAL)
        require(v, inst->max_lanes && hardware_lanes(v->function, inst) >= inst->max_lanes,
                "the target has no such instruction");
}

static void verify_inst(Verifier *v) {
    const MirInst *inst = v->inst;
    verify_operands(v);
    if (v->function->phase >= MIR_WIDENED)
        require(v,
                inst->lanes && inst->first_lane + inst->lanes <= MIR_MAX_WIDTH &&
                    (inst->no_mask || inst->first_lane + inst->lanes <= v->function->width),
                "the lanes are not within the width");
    if (inst->kind == MIR_ALU)
        verify_alu(v);
}

/* The register file */

typedef struct Tenancy {
    const Interval *intervals;
    unsigned tenants[FILE_BYTES]; /* the last register to be written there */
} Tenancy;

static void move_in(const Verifier *v, Tenancy *t, unsigned index) {
    const MirRegister *reg = &v->function->registers.items[index];
    require(v, reg->address % reg->alignment == 0 && reg->address + reg->size <= FILE_BYTES,
            "a register is misaligned or outside the file");
    require(v,
            !reg->after ||
                v->function->registers.items[reg->after].address == reg->address + reg->size,
            "the registers of a message are apart");
    /* The payload is packed more tightly than registers with lanes are. */
    unsigned packed = reg->element * v->function->width;
    unsigned size = reg->is_payload && packed && packed < reg->size ? packed : reg->size;
    for (unsigned byte = reg->address; byte < reg->address + size; byte++) {
        unsigned tenant = t->tenants[byte];
        Interval old = t->intervals[tenant], new = t->intervals[index];
        require(v, tenant == index || !tenant || old.end < new.start || new.end < old.start,
                "two registers that are live together share a place");
        t->tenants[byte] = index;
    }
}

/* Follows the hardware, which runs both arms of an if, through two turns of each loop. What is read
 * must be what was last written there, whatever the intervals say. */
static void verify_places(Verifier *v) {
    const MirFunction *function = v->function;
    Tenancy *t = ARENA_NEW(function->arena, Tenancy);
    t->intervals = live_intervals(function);
    const unsigned *partner = mir_match_markers(function);
    bool *has_turned = ARENA_ARRAY(function->arena, bool, function->insts.count);
    v->inst = function->insts.items[0];
    for (unsigned reg = 1; reg < function->registers.count; reg++)
        if (function->registers.items[reg].is_payload && t->intervals[reg].is_used)
            move_in(v, t, reg);
    for (unsigned i = 0; i < function->insts.count; i++) {
        v->inst = function->insts.items[i];
        MIR_FOR_READS (source, v->inst) {
            unsigned address = mir_register(function, *source)->address + source->offset;
            require(v, t->tenants[address] == source->reg,
                    "another register has taken the place of one that is read");
        }
        MIR_FOR_WRITES (result, v->inst) {
            move_in(v, t, result->reg);
        }
        if (v->inst->kind == MIR_ENDLOOP && !has_turned[i]) {
            has_turned[i] = true;
            i = partner[i];
        }
    }
}

void verify_function(const MirFunction *function) {
    ArenaMark mark = arena_mark(function->arena);
    Verifier v = {
        .function = function,
        .region = &(Region){MIR_PSEUDO},
        .definitions = ARENA_ARRAY(function->arena, Definition, function->registers.count),
    };
    for (unsigned i = 0; i < function->insts.count; i++) {
        v.inst = function->insts.items[i];
        if (function->phase < MIR_FINISHED)
            verify_inst(&v);
        if (mir_is_marker(v.inst))
            verify_marker(&v);
    }
    require(&v, !v.region->outer, "the markers do not nest");
    if (function->phase == MIR_ALLOCATED)
        verify_places(&v);
    arena_rewind(function->arena, mark);
}
