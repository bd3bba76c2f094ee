/* Lowers register pressure by moving instructions down to their first use, across blocks too but
 * never into a loop.
 *
 * At first an instruction moves only if its results take at least as much room as the sources that
 * must then live longer, so the pressure rises nowhere. Then all are moved, which computes each
 * value on demand; that order is kept if its peak is lower. */
#include "backend/gen/live.h"
#include "backend/gen/passes.h"

#include <string.h>

typedef enum Policy { POLICY_FLAGS, POLICY_GAINS, POLICY_ALL } Policy;

typedef struct Node Node;

/* An arm of an if, the body of a loop, or the whole function. */
typedef struct Region {
    struct Region *outer;
    Node *opening; /* the if or loop that it belongs to */
    Node *closing;
    bool is_loop;
} Region;

struct Node {
    MirInst *inst;
    Node *previous, *next;
    Region *region;
    uint64_t order; /* rises along the list, with room in between */
    unsigned block;
    Node *chain; /* the first of the accumulator's chain that it is in, if any */
};

/* Of a register or a memory, among the instructions that have been visited. */
typedef struct Accesses {
    Node *first, *first_write;
    Node *last; /* where its life ends */
} Accesses;

typedef struct Sinker {
    MirFunction *function;
    Policy policy;
    const MirUsage *usage;
    Accesses *registers;
    Accesses memories[MIR_MEMORY_COUNT];
} Sinker;

/* The list begins and ends with a node that holds nothing; the first is `nodes[-1]`. */
static Node *build_nodes(const MirFunction *function) {
    unsigned count = function->insts.count;
    Node *nodes = ARENA_ARRAY(function->arena, Node, count + 2) + 1;
    Region *region = ARENA_NEW(function->arena, Region);
    nodes[-1].next = nodes;
    unsigned block = 0;
    for (Node *node = nodes; node < nodes + count; node++) {
        MirInst *inst = function->insts.items[node - nodes];
        *node = (Node){inst, node - 1, node + 1, region, (uint64_t)(node - nodes + 1) << 32, block};
        block += mir_is_marker(inst);
        Node *opening = inst->kind == MIR_ELSE ? region->opening : node;
        if (inst->kind == MIR_ELSE || inst->kind == MIR_ENDIF || inst->kind == MIR_ENDLOOP) {
            region->closing = node;
            region = region->outer;
        }
        if (inst->kind == MIR_IF || inst->kind == MIR_ELSE || inst->kind == MIR_LOOP) {
            Region inner = {region, opening, NULL, inst->kind == MIR_LOOP};
            region = arena_copy(function->arena, &inner, sizeof inner);
        }
    }
    for (unsigned i = 0, end; i < count; i = end) {
        end = mir_chain_end(function, i);
        for (unsigned link = i; link < end && mir_uses_accumulator(nodes[i].inst); link++)
            nodes[link].chain = &nodes[i];
    }
    return nodes;
}

static Node *earlier(Node *a, Node *b) {
    return !a || (b && b->order < a->order) ? b : a;
}

static Node *later(Node *a, Node *b) {
    return !a || (b && b->order > a->order) ? b : a;
}

static bool is_movable(const Sinker *s, const MirInst *inst) {
    if (inst->kind > MIR_SEND || inst->writes || inst->is_fixed || inst->is_convergent)
        return false;
    MIR_FOR_WRITES (result, inst) {
        if (s->usage[result->reg].writes > 1 || mir_register(s->function, *result)->is_variable)
            return false;
    }
    return true;
}

/* The node before which an instruction must come, at the latest; NULL if it cannot move. */
static Node *find_target(const Sinker *s, const Node *node) {
    Node *target = NULL, *last_use = NULL;
    MIR_FOR_WRITES (result, node->inst) {
        target = earlier(target, s->registers[result->reg].first);
        last_use = later(last_use, s->registers[result->reg].last);
    }
    if (!target)
        return NULL;
    MIR_FOR_READS (source, node->inst) {
        target = earlier(target, s->registers[source->reg].first_write);
    }
    for (unsigned memory = 0; memory < MIR_MEMORY_COUNT; memory++)
        if (node->inst->reads >> memory & 1)
            target = earlier(target, s->memories[memory].first_write);

    for (const Region *region = target->region; region != node->region; region = region->outer) {
        if (!region->outer)
            return NULL;
        if (region->is_loop || region->closing->order < last_use->order)
            target = region->opening;
    }
    return target->chain ? target->chain : target;
}

static bool pays(const Sinker *s, const MirInst *inst, const Node *target) {
    int gain = 0;
    MIR_FOR_OPERANDS (operand, inst) {
        /* A flag is small, but has few registers to live in: it counts as a dword a lane. */
        int bytes = mir_register(s->function, *operand)->is_flag
                        ? 4 * MIR_MAX_WIDTH
                        : (int)live_bytes(s->function, operand->reg, MIR_MAX_WIDTH);
        if (mir_is_write(inst, operand))
            gain += bytes;
        else if (s->registers[operand->reg].last->order < target->order)
            gain -= bytes;
    }
    return gain >= 0;
}

/* Moves the target up past the writes of variables that stand before it. A comparison that came
 * after those could keep a variable's old value alive beside its new one. */
static Node *before_phi_writes(const Sinker *s, const Node *node, Node *target) {
    for (; target->previous != node; target = target->previous) {
        const MirInst *inst = target->previous->inst;
        if (inst->kind != MIR_ALU || !mir_register(s->function, *mir_results(inst))->is_variable)
            break;
    }
    return target;
}

static bool is_wanted(const Sinker *s, const Node *node, const Node *target) {
    if (s->policy != POLICY_FLAGS)
        return s->policy == POLICY_ALL || pays(s, node->inst, target);
    MIR_FOR_WRITES (result, node->inst) {
        if (mir_register(s->function, *result)->is_flag)
            return target->block == node->block || pays(s, node->inst, target);
    }
    return false;
}

/* Spreads the nodes before `target` over the first stretch that is sparse enough. */
static void make_room(Node *target) {
    uint64_t count = 1;
    Node *start = target->previous;
    for (; start->previous && target->order - start->order < 4 * count * count; count++)
        start = start->previous;
    uint64_t step = (target->order - start->order) / count;
    for (Node *node = start->next; node != target; node = node->next)
        node->order = node->previous->order + step;
}

static void move_before(Node *node, Node *target) {
    node->previous->next = node->next;
    node->next->previous = node->previous;
    make_room(target);
    *node = (Node){node->inst,
                   target->previous,
                   target,
                   target->region,
                   target->previous->order + (target->order - target->previous->order) / 2,
                   target->block};
    target->previous = node->previous->next = node;
}

static void record(Accesses *accesses, Node *node, bool writes) {
    accesses->first = earlier(accesses->first, node);
    accesses->last = later(accesses->last, node);
    if (writes)
        accesses->first_write = earlier(accesses->first_write, node);
}

static void visit(Sinker *s, Node *node) {
    const MirInst *inst = node->inst;
    Node *target = !node->chain && is_movable(s, inst) ? find_target(s, node) : NULL;
    if (target && s->policy == POLICY_FLAGS)
        target = before_phi_writes(s, node, target);
    if (target && target != node->next && is_wanted(s, node, target))
        move_before(node, target);
    MIR_FOR_OPERANDS (operand, inst) {
        record(&s->registers[operand->reg], node, mir_is_write(inst, operand));
    }
    for (unsigned memory = 0; memory < MIR_MEMORY_COUNT; memory++)
        if (inst->writes >> memory & 1)
            record(&s->memories[memory], node, true);
}

static void sink_once(MirFunction *function, Policy policy) {
    ArenaMark mark = arena_mark(function->arena);
    Sinker s = {
        .function = function,
        .policy = policy,
        .usage = mir_count_usage(function),
        .registers = ARENA_ARRAY(function->arena, Accesses, function->registers.count),
    };
    Node *nodes = build_nodes(function);
    const Interval *intervals = live_intervals(function);
    for (unsigned reg = 1; reg < function->registers.count; reg++)
        s.registers[reg].last = &nodes[intervals[reg].end];
    for (unsigned i = function->insts.count; i-- > 0;)
        visit(&s, &nodes[i]);
    MirInst **next = function->insts.items;
    for (const Node *node = nodes[-1].next; node->inst; node = node->next)
        *next++ = node->inst;
    arena_rewind(function->arena, mark);
}

void sink_flags(MirFunction *function) {
    sink_once(function, POLICY_FLAGS);
}

void sink_values(MirFunction *function) {
    sink_once(function, POLICY_GAINS);
    MirList *insts = &function->insts;
    MirInst **careful = arena_copy(function->arena, insts->items, insts->count * sizeof *careful);
    unsigned peak = live_peak(function, MIR_MAX_WIDTH);
    sink_once(function, POLICY_ALL);
    if (live_peak(function, MIR_MAX_WIDTH) >= peak)
        memcpy(insts->items, careful, insts->count * sizeof *careful);
}
