/* Joins neighbouring loads, and neighbouring stores, into as few messages as it can.
 *
 * Within straight code, accesses whose addresses differ by constants form a group if nothing
 * between them can touch the same bytes. A group is cut into runs: a run of loads moves up to its
 * first, a run of stores down to its last. Uniform loads take so little room that they also move
 * up past whole ifs. */
#include "backend/ir/overlap.h"
#include "backend/ir/passes.h"

#include <stdlib.h>

enum {
    DWORD = 4,
    WINDOW = 256, /* accesses that a group may span */
    MAX_GROUP = 64,
    MAX_OBSTACLES = 32,
};

typedef struct Access {
    IrExtent extent;
    int64_t offset; /* from the first of its group */
    bool is_store, is_grouped;
} Access;

typedef struct Group {
    Access *members[MAX_GROUP];
    unsigned count;
    bool has_alignment;
    int64_t aligned_offset; /* one that lies on a dword */
} Group;

/* Members of a group, by rising offset, that become one access. */
typedef struct Run {
    Access **members;
    unsigned count;
    int64_t start;
    unsigned size;
    bool is_aligned;
} Run;

typedef struct Merger {
    IrFunction *function;
    IrSums sums;
    ARRAY(Access) accesses;
} Merger;

/* Groups */

static bool may_overlap_any(const Access *access, Access *const *others, unsigned count) {
    for (unsigned i = 0; i < count; i++)
        if (ir_may_overlap(&access->extent, &others[i]->extent))
            return true;
    return false;
}

static void join(Group *group, Access *access) {
    const IrValue *value = access->extent.access;
    access->is_grouped = true;
    group->members[group->count++] = access;
    access->offset = ir_distance(&group->members[0]->extent, &access->extent);
    if (value->flags & IR_FLAG_ALIGNED || ir_trailing_zeros(value->args[0]) >= 2) {
        group->has_alignment = true;
        group->aligned_offset = access->offset;
    }
}

static bool can_join(const Group *group, const Access *access) {
    const Access *first = group->members[0];
    const IrValue *a = first->extent.access, *b = access->extent.access;
    return !access->is_grouped && access->is_store == first->is_store && a->region == b->region &&
           (a->block == b->block || b->uniform) && ir_share_base(&first->extent, &access->extent);
}

static void gather_loads(Group *group, Access *next, const Access *end) {
    Access *stores[MAX_OBSTACLES];
    for (unsigned count = 0; next < end && group->count < MAX_GROUP && count < MAX_OBSTACLES;
         next++) {
        if (next->is_store && next->extent.access->space == group->members[0]->extent.access->space)
            stores[count++] = next;
        else if (can_join(group, next) && !may_overlap_any(next, stores, count))
            join(group, next);
    }
}

static void gather_stores(Group *group, Access *next, const Access *end) {
    for (; next < end && group->count < MAX_GROUP; next++) {
        if (may_overlap_any(next, group->members, group->count))
            return;
        if (can_join(group, next))
            join(group, next);
    }
}

static int compare_offsets(const void *left, const void *right) {
    const Access *a = *(Access *const *)left, *b = *(Access *const *)right;
    return a->offset != b->offset ? (a->offset > b->offset) - (a->offset < b->offset)
                                  : (a > b) - (a < b);
}

/* Runs */

static bool lies_in_one_dword(const Access *access, int64_t start) {
    return (access->offset - start) % DWORD + access->extent.size <= DWORD;
}

static Run single_run(Access **members) {
    return (Run){members, 1, members[0]->offset, members[0]->extent.size, false};
}

static unsigned misalignment(const Group *group, const Access *access) {
    return (access->offset - group->aligned_offset) & (DWORD - 1);
}

/* Loads may leave gaps, and may read the rest of an aligned dword. */
static Run find_load_run(const Group *group, Access **members, unsigned count) {
    Run run = single_run(members);
    bool aligned =
        group->has_alignment && misalignment(group, members[0]) + members[0]->extent.size <= DWORD;
    int64_t start = run.start - (aligned ? misalignment(group, members[0]) : 0);
    unsigned dwords =
        members[0]->extent.access->uniform ? IR_MAX_UNIFORM_DWORDS : IR_MAX_ACCESS_DWORDS;
    int64_t size = 0;
    for (unsigned i = 0; i < count && lies_in_one_dword(members[i], start); i++) {
        int64_t end = members[i]->offset + members[i]->extent.size - start;
        size = end > size ? end : size;
        if (size > (aligned ? dwords : 1) * DWORD)
            break;
        if (aligned && (i > 0 || members[0]->extent.size == DWORD))
            run = (Run){members, i + 1, start, (size + DWORD - 1) / DWORD * DWORD, true};
        else if (!aligned && size != 3)
            run = (Run){members, i + 1, start, size, false};
    }
    return run;
}

static Run find_store_run(const Group *group, Access **members, unsigned count) {
    Run run = single_run(members);
    unsigned skew = group->has_alignment ? misalignment(group, members[0]) : 0;
    bool aligned = group->has_alignment && !skew;
    unsigned size = 0, limit = aligned ? IR_MAX_ACCESS_DWORDS * DWORD : DWORD - skew;
    for (unsigned i = 0; i < count && members[i]->offset == run.start + size; i++) {
        size += members[i]->extent.size;
        if (size > limit || !lies_in_one_dword(members[i], run.start))
            break;
        if (size == 2 || size % DWORD == 0)
            run = (Run){members, i + 1, run.start, size, aligned && size != 2};
    }
    return run;
}

/* The member at whose place the run is made. */
static const Access *anchor_of(const Run *run) {
    const Access *anchor = run->members[0];
    for (unsigned i = 1; i < run->count; i++)
        if (anchor->is_store == (run->members[i] > anchor))
            anchor = run->members[i];
    return anchor;
}

static IrValue *add_message(IrBuilder *b, const Run *run, IrOp op, IrType type, IrValue **args,
                            unsigned count) {
    const Access *anchor = anchor_of(run);
    args[0] =
        ir_with_constant(b, IR_ADD, anchor->extent.access->args[0], run->start - anchor->offset);
    IrValue *message = ir_add(b, op, type, args, count);
    ir_copy_place(message, anchor->extent.access);
    /* Variables that lie side by side can share a message. */
    for (unsigned i = 0; i < run->count; i++)
        if (run->members[i]->extent.access->alias_class != anchor->extent.access->alias_class)
            message->alias_class = 0;
    return message;
}

static void emit_load(IrFunction *function, const Run *run) {
    IrBuilder b = ir_builder_before(function, anchor_of(run)->extent.access);
    IrValue *words[IR_MAX_UNIFORM_DWORDS], *args[1];
    if (run->is_aligned) {
        IrValue *load = add_message(&b, run, IR_LOAD, IR_VOID, args, 1);
        load->bits = run->size / DWORD;
        for (unsigned i = 0; i < load->bits; i++)
            words[i] = ir_extract(&b, load, i, IR_I32);
    } else {
        IrType type = ir_integer_type(8 * run->size);
        words[0] = ir_resize(&b, add_message(&b, run, IR_LOAD_BYTES, type, args, 1), IR_I32);
    }
    IrValue *pieces[MAX_GROUP];
    for (unsigned i = 0; i < run->count; i++) {
        unsigned offset = run->members[i]->offset - run->start;
        IrValue *shifted = ir_with_constant(&b, IR_LSHR, words[offset / DWORD], offset % DWORD * 8);
        pieces[i] = ir_resize(&b, shifted, run->members[i]->extent.access->type);
    }
    for (unsigned i = 0; i < run->count; i++)
        ir_replace(function, run->members[i]->extent.access, pieces[i]);
}

/* The `size` bytes that the run stores from `offset` on. */
static IrValue *stored_bytes(IrBuilder *b, const Run *run, int64_t offset, unsigned size) {
    IrType type = ir_integer_type(8 * size);
    for (unsigned i = 0; i < run->count; i++) {
        const Access *member = run->members[i];
        if (member->offset > offset || offset + size > member->offset + member->extent.size)
            continue;
        IrValue *data = ir_with_constant(b, IR_LSHR, member->extent.access->args[1],
                                         8 * (offset - member->offset));
        return ir_resize(b, data, type);
    }
    IrValue *low = stored_bytes(b, run, offset, size / 2);
    return ir_concat(b, low, stored_bytes(b, run, offset + size / 2, size / 2));
}

static void emit_store(IrFunction *function, const Run *run) {
    IrBuilder b = ir_builder_before(function, anchor_of(run)->extent.access);
    IrValue *args[1 + IR_MAX_ACCESS_DWORDS];
    unsigned count = 1, size = run->size < DWORD ? run->size : DWORD;
    for (unsigned done = 0; done < run->size; done += size)
        args[count++] = stored_bytes(&b, run, run->start + done, size);
    add_message(&b, run, run->is_aligned ? IR_STORE : IR_STORE_BYTES, IR_VOID, args, count);
    for (unsigned i = 0; i < run->count; i++)
        ir_remove(function, run->members[i]->extent.access);
}

static void merge_group(Merger *merger, Access *first, const Access *end) {
    Group group = {0};
    join(&group, first);
    (first->is_store ? gather_stores : gather_loads)(&group, first + 1, end);
    qsort(group.members, group.count, sizeof *group.members, compare_offsets);
    for (unsigned done = 0; done < group.count;) {
        Run run = (first->is_store ? find_store_run : find_load_run)(&group, group.members + done,
                                                                     group.count - done);
        if (run.count > 1 || run.is_aligned)
            (first->is_store ? emit_store : emit_load)(merger->function, &run);
        done += run.count;
    }
}

/* Straight code */

static void merge_collected(Merger *merger, bool stores) {
    Access *accesses = merger->accesses.items;
    for (unsigned i = 0, count = merger->accesses.count; i < count; i++)
        if (accesses[i].is_store == stores && !accesses[i].is_grouped)
            merge_group(merger, &accesses[i], accesses + (count - i < WINDOW ? count : i + WINDOW));
    merger->accesses.count = 0;
}

static void collect(Merger *merger, IrValue *value) {
    ARRAY_PUSH(merger->function->arena, &merger->accesses,
               {ir_extent_of(&merger->sums, value), .is_store = value->op == IR_STORE_BYTES});
}

static bool is_joined(const IrValue *value) {
    return ir_is_plain_access(value) && value->op != IR_STORE;
}

static bool ends_groups(const IrValue *value, bool stores) {
    if (value->op == IR_IF || value->op == IR_ELSE || value->op == IR_ENDIF)
        return stores;
    return ir_is_marker(value) || ir_orders_memory(value) ||
           (ir_is_access(value) && !is_joined(value) && !ir_is_element(value));
}

static void merge_all(IrFunction *function, bool stores) {
    Merger merger = {function, .sums = {{.arena = function->arena}}};
    IR_FOR_EACH (value, function) {
        if (ends_groups(value, stores))
            merge_collected(&merger, stores);
        if (is_joined(value))
            collect(&merger, value);
        if (ends_groups(value, stores))
            merge_collected(&merger, stores);
    }
    merge_collected(&merger, stores);
    ir_refresh(function);
}

void ir_merge_accesses(IrFunction *function) {
    merge_all(function, false);
    merge_all(function, true);
}
