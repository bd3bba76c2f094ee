/* Assigns the few flag registers. They act as a cache: each flag has a home in a general register,
 * which it uses only if it is evicted or outlives a stretch of straight code. */
#include "backend/gen/live.h"
#include "backend/gen/passes.h"

#include <limits.h>

enum { MAX_SLOTS = 2 * GEN_FLAG_REGISTERS, NO_SLOT = MAX_SLOTS, WORD_BITS = 16 };

typedef struct Slot {
    unsigned reg;  /* 0 if it is free */
    bool is_dirty; /* its home is out of date */
} Slot;

/* The positions that access a flag. */
typedef struct Accesses {
    ARRAY(unsigned) positions;
    unsigned next; /* the first that is not in the past */
} Accesses;

typedef struct FlagAllocator {
    MirFunction *function;
    MirList insts;
    unsigned position;
    unsigned stretch_end; /* the next marker that code can be jumped to */
    const Interval *intervals;
    Accesses *accesses;
    Slot slots[MAX_SLOTS];
    unsigned slot_count, slot_bytes;
} FlagAllocator;

static bool is_flag(const FlagAllocator *a, const MirOperand *operand) {
    return operand->file == GEN_FILE_GRF && mir_register(a->function, *operand)->is_flag;
}

/* The first access at or after `position`, which never falls from call to call. */
static unsigned next_access(FlagAllocator *a, unsigned reg, unsigned position) {
    Accesses *accesses = &a->accesses[reg];
    for (; accesses->next < accesses->positions.count; accesses->next++)
        if (accesses->positions.items[accesses->next] >= position)
            return accesses->positions.items[accesses->next];
    return UINT_MAX;
}

static unsigned find_slot(const FlagAllocator *a, unsigned reg) {
    for (unsigned slot = 0; slot < a->slot_count; slot++)
        if (a->slots[slot].reg == reg)
            return slot;
    return NO_SLOT;
}

/* The halves of a flag register wait for each other, so second halves are used last. */
static void point_at_slot(const FlagAllocator *a, MirOperand *operand, unsigned slot) {
    operand->file = GEN_FILE_FLAG;
    operand->reg = slot % GEN_FLAG_REGISTERS;
    operand->offset = slot / GEN_FLAG_REGISTERS * a->slot_bytes;
}

static void transfer(FlagAllocator *a, unsigned slot, bool to_home) {
    MirOperand home = mir_operand(a->slots[slot].reg, mir_unsigned_type(a->slot_bytes), 0);
    MirOperand flag = home;
    point_at_slot(a, &flag, slot);
    MirBuilder builder = {a->function, {.line = a->insts.items[a->position]->origin.line}};
    mir_move(&builder, to_home ? home : flag, to_home ? flag : home);
    a->slots[slot].is_dirty = false;
}

static void save(FlagAllocator *a, unsigned slot) {
    if (a->slots[slot].is_dirty)
        transfer(a, slot, true);
}

/* Takes a free slot, or that of the flag which is needed last. */
static unsigned claim_slot(FlagAllocator *a, unsigned reg) {
    unsigned chosen = find_slot(a, 0);
    if (chosen == NO_SLOT) {
        chosen = 0;
        for (unsigned slot = 1; slot < a->slot_count; slot++)
            if (next_access(a, a->slots[slot].reg, a->position) >
                next_access(a, a->slots[chosen].reg, a->position))
                chosen = slot;
        save(a, chosen);
    }
    a->slots[chosen] = (Slot){reg, false};
    return chosen;
}

/* A predicate or a condition can only be a flag register. */
static void require_slot(FlagAllocator *a, MirOperand *operand, bool writes) {
    if (!is_flag(a, operand))
        return;
    unsigned slot = find_slot(a, operand->reg);
    if (slot == NO_SLOT) {
        slot = claim_slot(a, operand->reg);
        if (a->accesses[operand->reg].positions.items[0] < a->position)
            transfer(a, slot, false);
    }
    a->slots[slot].is_dirty |= writes;
    point_at_slot(a, operand, slot);
}

static bool is_only_in_slot(const FlagAllocator *a, const MirOperand *operand) {
    unsigned slot = is_flag(a, operand) ? find_slot(a, operand->reg) : NO_SLOT;
    return slot != NO_SLOT && a->slots[slot].is_dirty;
}

/* Only the first source can be a flag register. */
static void assign_sources(FlagAllocator *a, MirInst *inst) {
    MirOperand *sources = mir_sources(inst);
    if (mir_commutes(inst) && is_only_in_slot(a, &sources[1]) && !is_only_in_slot(a, &sources[0]))
        mir_swap_sources(inst);
    for (unsigned i = inst->source_count; i-- > 0;) {
        if (!is_only_in_slot(a, &sources[i]))
            continue;
        if (i == 0)
            point_at_slot(a, &sources[i], find_slot(a, sources[i].reg));
        else
            save(a, find_slot(a, sources[i].reg));
    }
}

static void release_dead(FlagAllocator *a) {
    for (unsigned slot = 0; slot < a->slot_count; slot++)
        if (a->intervals[a->slots[slot].reg].end <= a->position)
            a->slots[slot] = (Slot){0};
}

/* The result of logic on flags goes straight home unless it is about to be a predicate, or
 * to be changed by a comparison. */
static void assign_result(FlagAllocator *a, MirOperand *result) {
    unsigned next = next_access(a, result->reg, a->position + 1);
    if (next > a->stretch_end || (mir_predicate(a->insts.items[next])->reg != result->reg &&
                                  mir_flag(a->insts.items[next])->reg != result->reg))
        return;
    release_dead(a);
    require_slot(a, result, true);
}

/* Before a marker, saves the flags that code reached by a jump may need. */
static void leave_block(FlagAllocator *a, const MirInst *marker) {
    for (unsigned slot = 0; slot < a->slot_count; slot++) {
        if (a->intervals[a->slots[slot].reg].end > a->stretch_end)
            save(a, slot);
        if (mir_ends_stretch(marker))
            a->slots[slot] = (Slot){0};
    }
}

static void visit(FlagAllocator *a, MirInst *inst) {
    require_slot(a, mir_predicate(inst), false);
    require_slot(a, mir_flag(inst), true);
    assign_sources(a, inst);
    if (inst->kind == MIR_ALU && is_flag(a, mir_results(inst)))
        assign_result(a, mir_results(inst));
    if (mir_is_marker(inst))
        leave_block(a, inst);
    mir_append(a->function, inst);
    release_dead(a);
}

/* A bit for each word of the flag registers that a range of operands touches. */
static unsigned flag_words(const MirInst *inst, const MirOperand *from, const MirOperand *to) {
    unsigned words = 0;
    for (const MirOperand *operand = from; operand < to; operand++) {
        if (operand->file != GEN_FILE_FLAG)
            continue;
        bool is_by_lane = operand == mir_flag(inst) || operand == mir_predicate(inst);
        unsigned bits = is_by_lane ? inst->lanes : 8 * mir_bytes(*operand);
        unsigned first = operand->offset / 2 + (is_by_lane ? inst->first_lane / WORD_BITS : 0);
        words |= (bits > WORD_BITS ? 3U : 1U) << (2 * operand->reg + first);
    }
    return words;
}

/* A branch may skip the reader of a flag, so each that leaves its block unread is read at the end.
 */
void flags_read_at_end(MirFunction *function) {
    if (!function->target->has_unread_flag_hang)
        return;
    unsigned unread = 0, skippable = 0;
    MirInst *end = ARRAY_POP(&function->insts);
    for (unsigned i = 0; i < function->insts.count; i++) {
        const MirInst *inst = function->insts.items[i];
        unread &= ~flag_words(inst, mir_sources(inst), mir_predicate(inst) + 1);
        unread |= flag_words(inst, mir_flag(inst), mir_sources(inst));
        skippable |= mir_is_marker(inst) ? unread : 0;
    }
    for (unsigned reg = 0; reg < GEN_FLAG_REGISTERS; reg++)
        if ((unread | skippable) >> 2 * reg & 3)
            mir_move(&(MirBuilder){.function = function}, MIR_NONE,
                     (MirOperand){.file = GEN_FILE_FLAG, .type = GEN_TYPE_UD, .reg = reg});
    mir_append(function, end);
}

void flags_allocate(MirFunction *function) {
    FlagAllocator a = {
        .function = function,
        .intervals = live_intervals(function),
        .accesses = ARENA_ARRAY(function->arena, Accesses, function->registers.count),
        .slot_count = flags_available(function),
        .slot_bytes = GEN_FLAG_REGISTERS * 4 / flags_available(function),
    };
    a.insts = mir_take(function);
    for (unsigned i = 0; i < a.insts.count; i++) {
        MIR_FOR_OPERANDS (operand, a.insts.items[i]) {
            if (is_flag(&a, operand))
                ARRAY_PUSH(function->arena, &a.accesses[operand->reg].positions, i);
        }
    }
    for (; a.position < a.insts.count; a.position++) {
        while (a.stretch_end + 1 < a.insts.count &&
               (a.stretch_end < a.position || !mir_ends_stretch(a.insts.items[a.stretch_end])))
            a.stretch_end++;
        visit(&a, a.insts.items[a.position]);
    }
}

unsigned flags_available(const MirFunction *function) {
    return GEN_FLAG_REGISTERS * (function->width > MIR_SLICE_LANES ? 1 : 2);
}
