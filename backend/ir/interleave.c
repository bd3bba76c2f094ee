/* Interleaves the lanes' private memory, so that one index touches one line and not one for each
 * lane. A thread's memory becomes rows, each with one cell of every lane:
 *
 *     address = private_rows + (offset - offset % cell) * lanes + lane * cell + offset % cell
 *
 * Private pointers then hold offsets, which mean nothing as flat addresses. So this is done only if
 * they reach nothing but private accesses, none of which straddles two cells. */
#include "backend/ir/known.h"
#include "backend/ir/passes.h"
#include "backend/ir/sums.h"

enum {
    DWORD = 4,
    LARGEST_CELL = IR_MAX_ACCESS_DWORDS * DWORD,
    FEWEST_LANES = 8,
    MOST_LANES = 32,
    ORIGIN = 1 << 28, /* the offset of the first variable, which must not be the null pointer */
};

static bool passes_pointers_on(const IrValue *value) {
    return value->op == IR_ADD || value->op == IR_SUB || value->op == IR_OR ||
           value->op == IR_PHI || value->op == IR_SELECT;
}

/* By id. A second walk sees what comes round a loop; what would need a third counts as escaped. */
static bool *find_pointers(const IrFunction *function) {
    bool *is_pointer = ARENA_ARRAY(function->arena, bool, function->value_count);
    for (unsigned walk = 0; walk < 2; walk++) {
        IR_FOR_EACH (value, function) {
            is_pointer[value->id] |= value->op == IR_PRIVATE_BASE;
            for (unsigned i = 0; i < value->arg_count && passes_pointers_on(value); i++)
                is_pointer[value->id] |= is_pointer[value->args[i]->id];
        }
    }
    return is_pointer;
}

static unsigned alignment_of_terms(const IrSum *sum) {
    return ir_term_alignment(sum, LARGEST_CELL);
}

static bool lies_in_one_dword(IrSums *sums, const IrValue *access) {
    if (access->op != IR_LOAD_BYTES && access->op != IR_STORE_BYTES)
        return false;
    unsigned size = ir_bits((access->op == IR_STORE_BYTES ? access->args[1] : access)->type) / 8;
    const IrSum *sum = ir_sum_of(sums, access->args[0]);
    return access->flags & IR_FLAG_ALIGNED || (alignment_of_terms(sum) | sum->constant) % size == 0;
}

static bool may_interleave(const IrFunction *function, IrSums *sums) {
    const bool *is_pointer = find_pointers(function);
    bool has_access = false;
    IR_FOR_EACH (value, function) {
        bool accesses = ir_is_private_access(value);
        if (accesses && !(is_pointer[value->args[0]->id] && lies_in_one_dword(sums, value)))
            return false;
        has_access |= accesses;
        bool compares = value->type == IR_BOOL && value->arg_count == 2 &&
                        is_pointer[value->args[0]->id] && is_pointer[value->args[1]->id];
        for (unsigned i = accesses; i < value->arg_count; i++)
            if (is_pointer[value->args[i]->id] && !is_pointer[value->id] && !compares)
                return false;
    }
    return has_access;
}

/* Where lanes pick different vectors, each touches its own line anyway, and should do so once. */
static unsigned choose_cell(const IrFunction *function, IrSums *sums) {
    unsigned cell = LARGEST_CELL;
    bool lanes_differ = false;
    IR_FOR_EACH (value, function) {
        if (!ir_is_private_access(value))
            continue;
        unsigned alignment = alignment_of_terms(ir_sum_of(sums, value->args[0]));
        cell = alignment < cell ? alignment : cell;
        lanes_differ |= !value->args[0]->uniform;
    }
    return lanes_differ && cell > DWORD ? cell : DWORD;
}

static void make_pointers_offsets(IrFunction *function) {
    IR_FOR_EACH (value, function)
        if (value->op == IR_PRIVATE_BASE)
            ir_replace(function, value, ir_constant(function, IR_ADDRESS, ORIGIN));
    ir_refresh(function);
    ir_find_uniform_values(function);
}

typedef struct Rows {
    IrValue *lanes, *start; /* of this lane's cells */
    unsigned cell;
} Rows;

static IrValue *locate(IrBuilder *b, IrSums *sums, const Rows *rows, const IrValue *access) {
    IrValue *offset = ir_with_constant(b, IR_SUB, access->args[0], ORIGIN), *within;
    const IrSum *sum = ir_sum_of(sums, access->args[0]);
    if (alignment_of_terms(sum) >= rows->cell)
        within = ir_constant(b->function, IR_ADDRESS, sum->constant % rows->cell);
    else if (access->flags & IR_FLAG_ALIGNED && rows->cell == DWORD)
        within = ir_constant(b->function, IR_ADDRESS, 0);
    else
        within = ir_with_constant(b, IR_AND, offset, rows->cell - 1);
    IrValue *row = ir_binary(b, IR_MUL, ir_binary(b, IR_SUB, offset, within), rows->lanes);
    return ir_binary(b, IR_ADD, ir_binary(b, IR_ADD, rows->start, row), within);
}

void ir_interleave_private_memory(IrFunction *function) {
    Map empty = {.arena = function->arena};
    if (!function->private_size || !may_interleave(function, &(IrSums){empty}))
        return;
    make_pointers_offsets(function);
    IrSums sums = {empty};
    Rows rows = {.cell = choose_cell(function, &sums)};
    IrBuilder b = ir_builder_before(function, function->first);
    IrValue *lane = ir_add(&b, IR_LANE_ID, IR_I32, NULL, 0);
    lane->known_zeros = ~(uint32_t)(MOST_LANES - 1);
    rows.lanes = ir_add(&b, IR_LANE_COUNT, IR_I32, NULL, 0);
    rows.lanes->known_zeros = ~(uint32_t)(2 * MOST_LANES - FEWEST_LANES);
    IrValue *first = ir_add(&b, IR_PRIVATE_ROWS, IR_ADDRESS, NULL, 0);
    first->known_zeros = LARGEST_CELL - 1;
    rows.start = ir_binary(&b, IR_ADD, first, ir_with_constant(&b, IR_MUL, lane, rows.cell));
    IR_FOR_EACH (value, function) {
        if (!ir_is_private_access(value))
            continue;
        b = ir_builder_before(function, value);
        value->args[0] = locate(&b, &sums, &rows, value);
    }
    ir_refresh(function);
    ir_clean(function);
    ir_find_uniform_values(function);
}
