/* Keeps the least used values in scratch or private memory, until the rest fit in the registers.
 *
 * Accesses to such a value that lie close together in a block form a visit, with a register of its
 * own: filled before it, and written back after it if it changed. Its messages move all lanes,
 * active or not, so a visit that writes only some lanes of a variable fills it first. */
#include "backend/gen/cost.h"
#include "backend/gen/live.h"
#include "backend/gen/message.h"
#include "backend/gen/passes.h"
#include "generated/layouts.h"

#include <limits.h>
#include <stdlib.h>

enum { MAX_VISIT_GAP = 12 };

typedef struct Visit {
    unsigned first, last;
    unsigned last_write; /* plus 1; 0 if it only reads */
} Visit;

typedef struct Candidate {
    unsigned reg;
    ARRAY(Visit) visits;
    double cost; /* of its messages, for each byte and position that it frees */
    bool is_spilled;
    unsigned slot; /* in registers from the start of scratch memory */
    unsigned next_visit, stand_in;
} Candidate;

/* A tree over the positions, to add to the pressure in a range and find its peak there. */
typedef struct Peaks {
    unsigned leaves;
    int *peak, *added;
} Peaks;

typedef struct Slot {
    unsigned start, registers;
    unsigned free_from;
} Slot;

typedef struct Spiller {
    MirFunction *function;
    const Interval *intervals;
    Candidate *candidates; /* by register */
    Peaks peaks;
    ARRAY(Slot) slots;
} Spiller;

static int larger(int a, int b) {
    return a > b ? a : b;
}

/* Adds `amount` over from <= p < to, within a node that covers low <= p < high, and returns the
 * peak there. */
static int update_node(Peaks *tree, unsigned node, unsigned low, unsigned high, unsigned from,
                       unsigned to, int amount) {
    if (to <= low || high <= from)
        return INT_MIN / 2;
    if (from <= low && high <= to) {
        tree->added[node] += amount;
        return tree->peak[node] += amount;
    }
    unsigned middle = (low + high) / 2;
    int left = update_node(tree, 2 * node, low, middle, from, to, amount);
    int right = update_node(tree, 2 * node + 1, middle, high, from, to, amount);
    tree->peak[node] = larger(tree->peak[2 * node], tree->peak[2 * node + 1]) + tree->added[node];
    return larger(left, right) + tree->added[node];
}

static Peaks build_peaks(const MirFunction *function, const Interval *intervals) {
    const int *pressure = live_pressure(function, intervals, 0);
    Peaks tree = {.leaves = 1};
    while (tree.leaves < function->insts.count)
        tree.leaves *= 2;
    tree.peak = ARENA_ARRAY(function->arena, int, 2 * tree.leaves);
    tree.added = ARENA_ARRAY(function->arena, int, 2 * tree.leaves);
    for (unsigned i = 0; i < function->insts.count; i++)
        tree.peak[tree.leaves + i] = pressure[i];
    for (unsigned node = tree.leaves - 1; node > 0; node--)
        tree.peak[node] = larger(tree.peak[2 * node], tree.peak[2 * node + 1]);
    return tree;
}

/* Adds `amount` wherever a value is live between its visits, and returns the peak there. */
static int update_gaps(Spiller *s, const Candidate *candidate, int amount) {
    Interval interval = s->intervals[candidate->reg];
    int peak = 0;
    for (unsigned i = 0, from = interval.start; i <= candidate->visits.count; i++) {
        const Visit *visit = i < candidate->visits.count ? &candidate->visits.items[i] : NULL;
        unsigned to = visit ? visit->first : interval.end + 1;
        if (from < to)
            peak = larger(peak, update_node(&s->peaks, 1, 0, s->peaks.leaves, from, to, amount));
        from = visit ? visit->last + 1 : to;
    }
    return peak;
}

static void record_access(Spiller *s, Candidate *candidate, unsigned position, unsigned block_start,
                          unsigned depth) {
    const Visit *last = candidate->visits.count ? &ARRAY_LAST(&candidate->visits) : NULL;
    if (!last || last->last < block_start || position - last->last > MAX_VISIT_GAP) {
        ARRAY_PUSH(s->function->arena, &candidate->visits, (Visit){.first = position});
        candidate->cost += cost_frequency(depth);
    }
    ARRAY_LAST(&candidate->visits).last = position;
}

static void find_visits(Spiller *s) {
    for (unsigned i = 0, block_start = 0, depth = 0; i < s->function->insts.count; i++) {
        const MirInst *inst = s->function->insts.items[i];
        depth += mir_loop_step(inst);
        block_start = mir_is_marker(inst) ? i + 1 : block_start;
        MIR_FOR_OPERANDS (operand, inst) {
            const MirRegister *reg = mir_register(s->function, *operand);
            if (reg->is_payload || reg->is_flag || reg->ends_thread || reg->is_array ||
                operand->reg == s->function->overflow || inst->kind == MIR_PSEUDO)
                continue;
            Candidate *candidate = &s->candidates[operand->reg];
            candidate->reg = operand->reg;
            record_access(s, candidate, i, block_start, depth);
            if (mir_is_write(inst, operand))
                ARRAY_LAST(&candidate->visits).last_write = i + 1;
        }
    }
}

static int compare_costs(const void *left, const void *right) {
    const Candidate *a = *(Candidate *const *)left, *b = *(Candidate *const *)right;
    return a->cost != b->cost ? (a->cost > b->cost) - (a->cost < b->cost)
                              : (int)a->reg - (int)b->reg;
}

static void choose_victims(Spiller *s, int limit) {
    const MirFunction *function = s->function;
    Candidate **order = ARENA_ARRAY(function->arena, Candidate *, function->registers.count);
    unsigned count = 0;
    for (unsigned reg = 1; reg < function->registers.count; reg++) {
        Candidate *candidate = &s->candidates[reg];
        unsigned length = s->intervals[reg].end - s->intervals[reg].start;
        if (!candidate->visits.count || length <= MAX_VISIT_GAP)
            continue;
        candidate->cost /= (double)length * live_bytes(function, reg, 0);
        order[count++] = candidate;
    }
    qsort(order, count, sizeof *order, compare_costs);
    for (unsigned i = 0; i < count && s->peaks.peak[1] > limit; i++) {
        order[i]->is_spilled = update_gaps(s, order[i], 0) > limit;
        if (order[i]->is_spilled)
            update_gaps(s, order[i], -(int)live_bytes(function, order[i]->reg, 0));
    }
}

static unsigned claim_slot(Spiller *s, unsigned registers, Interval interval) {
    for (unsigned i = 0; i < s->slots.count; i++) {
        Slot *slot = &s->slots.items[i];
        if (slot->registers == registers && slot->free_from <= interval.start) {
            slot->free_from = interval.end + 1;
            return slot->start;
        }
    }
    unsigned start = s->function->spill_registers;
    s->function->spill_registers += registers;
    ARRAY_PUSH(s->function->arena, &s->slots, (Slot){start, registers, interval.end + 1});
    return start;
}

/* A slot that no descriptor reaches is left at 0: such a function spills to private memory. */
static MirMessage scratch_message(const GenTarget *target, unsigned slot, unsigned registers,
                                  bool is_fill) {
    GenScratchAccess place = {.registers = 1, .offset = slot * GEN_REGISTER_BYTES};
    uint32_t fields;
    return (MirMessage){.kind = is_fill ? GEN_MESSAGE_KIND_SCRATCH_READ
                                        : GEN_MESSAGE_KIND_SCRATCH_WRITE,
                        .sent = !is_fill,
                        .returned = is_fill,
                        .element_bytes = registers * GEN_REGISTER_BYTES,
                        .has_header = true,
                        .fields = gen_scratch_access_pack(target, &place, &fields) ? fields : 0};
}

static MirMessage private_message(const GenTarget *target, unsigned registers, bool is_fill) {
    IrValue access = {.op = is_fill ? IR_LOAD : IR_STORE, .space = IR_SPACE_PRIVATE};
    MirMessage message = message_rule(target, &access)->message;
    message.sent = is_fill ? 0 : registers;
    message.returned = is_fill ? (1U << registers) - 1 : 0;
    return message;
}

static void append_transfer(Spiller *s, const MirInst *cause, const Candidate *candidate,
                            bool is_fill) {
    MirFunction *function = s->function;
    MirBuilder builder = {function, {.line = cause->origin.line}};
    MirOperand data = mir_dword(candidate->stand_in, 0), sources[3];
    unsigned registers = mir_whole_registers(mir_register(function, data)->size), count = 0;
    MirMessage message =
        function->overflow ? private_message(function->target, registers, is_fill)
                           : scratch_message(function->target, candidate->slot, registers, is_fill);
    message.split = 1 + (function->overflow && message.has_header);
    if (function->overflow) {
        if (message.has_header)
            sources[count++] = message_new_header(&builder);
        sources[count++] = mir_block_binary(&builder, GEN_OPCODE_ADD, MIR_MIN_WIDTH,
                                            mir_operand(function->overflow, GEN_TYPE_UD, 4),
                                            mir_immediate(GEN_TYPE_UD, 4 * candidate->slot));
    } else {
        sources[count++] = mir_dword(function->header, 0);
    }
    if (!is_fill)
        sources[count++] = data;
    MirInst *send = message_new(&builder, message, true, is_fill ? 1 : 0, sources, count);
    /* The upper lanes of a scratch message enable its odd registers. */
    send->lanes = registers > 1 && !function->overflow ? MIR_SLICE_LANES : MIR_MIN_WIDTH;
    if (is_fill)
        *mir_results(send) = data;
    *(is_fill ? &send->reads : &send->writes) = MIR_MEMORY_SCRATCH;
    mir_append(function, send);
}

static void begin_visit(Spiller *s, const MirInst *inst, Candidate *candidate) {
    MirRegister stand_in = s->function->registers.items[candidate->reg];
    stand_in.size = mir_round_up(stand_in.size, GEN_REGISTER_BYTES);
    stand_in.alignment = GEN_REGISTER_BYTES;
    candidate->stand_in = mir_add_register(s->function, stand_in);
    if (!candidate->next_visit)
        candidate->slot =
            claim_slot(s, stand_in.size / GEN_REGISTER_BYTES, s->intervals[candidate->reg]);
    if (candidate->next_visit++ || stand_in.is_variable)
        append_transfer(s, inst, candidate, true);
}

static void rewrite(Spiller *s, MirInst *inst, unsigned position) {
    ARRAY(Candidate *) changed = {0};
    MIR_FOR_OPERANDS (operand, inst) {
        Candidate *candidate = &s->candidates[operand->reg];
        if (!candidate->is_spilled)
            continue;
        if (inst->kind == MIR_PSEUDO)
            return;
        const Visit *visits = candidate->visits.items;
        if (!candidate->next_visit || visits[candidate->next_visit - 1].last < position)
            begin_visit(s, inst, candidate);
        if (mir_is_write(inst, operand) &&
            visits[candidate->next_visit - 1].last_write == position + 1)
            ARRAY_PUSH(s->function->arena, &changed, candidate);
        operand->reg = candidate->stand_in;
    }
    mir_append(s->function, inst);
    for (unsigned i = 0; i < changed.count; i++)
        append_transfer(s, inst, changed.items[i], false);
}

void spill_to_fit(MirFunction *function, unsigned registers) {
    Spiller s = {
        .function = function,
        .intervals = live_intervals(function),
        .candidates = ARENA_ARRAY(function->arena, Candidate, function->registers.count),
    };
    s.peaks = build_peaks(function, s.intervals);
    find_visits(&s);
    choose_victims(&s, (int)(registers * GEN_REGISTER_BYTES));
    MirList insts = mir_take(function);
    for (unsigned i = 0; i < insts.count; i++)
        rewrite(&s, insts.items[i], i);
}
