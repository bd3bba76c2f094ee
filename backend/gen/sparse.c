/* Gives a kernel of 32 lanes a copy of its bulk for the threads whose upper 16 lanes are all off:
 * those of small groups, at the edge of a range, or under a test such as `id == 0`.
 *
 *     if (any upper lane is on) the bulk else the bulk, without the instructions of those lanes
 *
 * The else arm stays empty until the registers are allocated, so the copy costs none. */
#include "backend/gen/cost.h"
#include "backend/gen/passes.h"

/* In cycles. The test costs every thread ten. */
enum { LEAST_SAVING = 200 };
/* Beyond this many instructions, the time to compile the copy counts for more. */
enum { LONGEST_BULK = 4096 };
static const double BULK_SHARE = 0.75;

typedef struct Span {
    unsigned from, to;
} Span;

static bool is_for_upper_lanes(const MirInst *inst) {
    return !inst->no_mask && inst->first_lane >= MIR_SLICE_LANES;
}

/* For each position, the cycles that a copy saves before it. Loops that lanes leave apart often
 * turn only once. */
static const double *sum_savings(const MirFunction *function) {
    double *sums = ARENA_ARRAY(function->arena, double, function->insts.count + 1);
    for (unsigned i = 0, depth = 0; i < function->insts.count; i++) {
        const MirInst *inst = function->insts.items[i];
        depth += inst->no_mask ? mir_loop_step(inst) : 0;
        sums[i + 1] = sums[i];
        if (is_for_upper_lanes(inst))
            sums[i + 1] += cost_frequency(depth) * cost_issue(function, inst);
    }
    return sums;
}

static bool ends_thread(const MirFunction *function, const MirInst *inst) {
    MIR_FOR_OPERANDS (operand, inst) {
        if (mir_register(function, *operand)->ends_thread)
            return true;
    }
    return false;
}

/* The innermost arm outside loops that lanes can miss and that has most of the work; or else all
 * but the end of the thread. */
static Span find_bulk(const MirFunction *function, const double *sums) {
    MirInst *const *insts = function->insts.items;
    const unsigned *partner = mir_match_markers(function);
    Span bulk = {0, function->insts.count};
    while (bulk.to && ends_thread(function, insts[bulk.to - 1]))
        bulk.to--;
    for (unsigned i = 0; i < bulk.to; i = insts[i]->kind == MIR_LOOP ? partner[i] : i + 1)
        if ((insts[i]->kind == MIR_IF || insts[i]->kind == MIR_ELSE) && !insts[i]->no_mask &&
            sums[partner[i]] - sums[i] >= BULK_SHARE * sums[function->insts.count])
            bulk = (Span){i + 1, partner[i]};
    return bulk;
}

static MirInst *append_marker(const MirBuilder *builder, MirKind kind) {
    MirInst *marker = mir_new_inst(builder, kind, 0, 0);
    mir_set_uniform(marker, true);
    mir_append(builder->function, marker);
    return marker;
}

static void append_test(const MirBuilder *builder) {
    MirOperand active = mir_new_flag(builder->function, false);
    MirOperand any = mir_new_flag(builder->function, true);
    MirInst *marking = mir_mark_active_lanes(builder, active);
    marking->first_lane = marking->lanes = MIR_SLICE_LANES;
    MirInst *compare = mir_binary(builder, GEN_OPCODE_CMP, (MirOperand){.type = GEN_TYPE_UD},
                                  active, mir_immediate(GEN_TYPE_UD, 0));
    compare->condition = GEN_CONDITION_NE;
    *mir_flag(compare) = any;
    MirInst *marker = append_marker(builder, MIR_IF);
    *mir_predicate(marker) = any;
    builder->function->sparse_test = marker;
}

void sparse_add_test(MirFunction *function, bool has_full_threads) {
    const double *sums = sum_savings(function);
    Span bulk = find_bulk(function, sums);
    if (sums[bulk.to] - sums[bulk.from] < LEAST_SAVING || bulk.to - bulk.from > LONGEST_BULK ||
        (has_full_threads && bulk.from == 0))
        return;
    MirBuilder builder = {.function = function};
    MirList insts = mir_take(function);
    for (unsigned i = 0; i < insts.count; i++) {
        if (i == bulk.from)
            append_test(&builder);
        if (i == bulk.to) {
            append_marker(&builder, MIR_ELSE);
            append_marker(&builder, MIR_ENDIF);
        }
        mir_append(function, insts.items[i]);
    }
}

void sparse_add_copy(MirFunction *function) {
    if (!function->sparse_test)
        return;
    const unsigned *partner = mir_match_markers(function);
    MirList insts = mir_take(function);
    for (unsigned i = 0, test = insts.count - 1; i < insts.count; i++) {
        mir_append(function, insts.items[i]);
        test = insts.items[i] == function->sparse_test ? i : test;
        for (unsigned at = test + 1; i == partner[test] && at < i; at++) {
            if (is_for_upper_lanes(insts.items[at]))
                continue;
            mir_append(function, mir_clone(function, insts.items[at]));
            ARRAY_LAST(&function->insts)->origin.is_copy = true;
        }
    }
}
