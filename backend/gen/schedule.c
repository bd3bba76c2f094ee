/* A list scheduler for each block, which issues sends early and fills the waits for results.
 *
 * The given order fits in the registers. An instruction may overtake others only if the pressure at
 * each of them stays within the limit, so the new order fits as well. It looks a fixed window
 * ahead, which keeps the time linear. */
#include "backend/gen/cost.h"
#include "backend/gen/live.h"
#include "backend/gen/passes.h"
#include "backend/ir/overlap.h"

#include <limits.h>
#include <string.h>

enum { WINDOW = 192, MAX_LOOSE_STORES = 32 };

/* What instructions compete for. */
typedef struct Demand {
    int bytes, flags;
} Demand;

typedef struct Edge {
    unsigned to, latency;
    struct Edge *next;
} Edge;

typedef struct Node {
    Edge *successors;
    unsigned waiting;  /* predecessors that have not been issued */
    unsigned ready;    /* the cycle at which its operands are */
    unsigned priority; /* the longest path from it to the end of the block */
    Demand pressure;   /* when it runs, if the rest keep their order */
} Node;

/* A hardware register's worth of a value, or a memory. */
typedef struct Resource {
    unsigned writer; /* its position plus 1 */
    Edge *readers;
} Resource;

/* The stores to a memory since its writer, whose extents say which accesses may pass them. They
 * count among its readers. */
typedef struct LooseStores {
    unsigned positions[MAX_LOOSE_STORES], count;
} LooseStores;

typedef struct Value {
    unsigned first_resource;
    Demand demand;
    unsigned accesses_left;
    bool is_live;
} Value;

typedef struct Scheduler {
    MirFunction *function;
    MirInst *const *given; /* the old order, which positions refer to */
    unsigned issued;
    const Interval *intervals;
    Node *nodes;
    Value *values;
    Resource *resources; /* the memories come first */
    LooseStores stores[MIR_MEMORY_COUNT];
    Demand limit;

    unsigned start, end; /* of the block, without its marker */
    unsigned window[WINDOW], window_size;
    unsigned now;
} Scheduler;

static Edge *new_edge(const Scheduler *s, unsigned to, unsigned latency, Edge *next) {
    return arena_copy(s->function->arena, &(Edge){to, latency, next}, sizeof(Edge));
}

static void depend(Scheduler *s, unsigned from, unsigned to, unsigned latency) {
    Edge *last = s->nodes[from].successors;
    if (from < s->start || from == to || (last && last->to == to && last->latency >= latency))
        return;
    s->nodes[from].successors = new_edge(s, to, latency, last);
    s->nodes[to].waiting++;
}

static void access_resource(Scheduler *s, unsigned index, unsigned position, bool writes) {
    Resource *resource = &s->resources[index];
    if (resource->writer) {
        const MirInst *writer = s->given[resource->writer - 1];
        bool is_memory = index < MIR_MEMORY_COUNT && 1U << index != MIR_ACCUMULATOR;
        depend(s, resource->writer - 1, position, is_memory ? 0 : cost_latency(writer));
    }
    if (!writes) {
        resource->readers = new_edge(s, position, 0, resource->readers);
        return;
    }
    for (const Edge *reader = resource->readers; reader; reader = reader->next)
        depend(s, reader->to, position, 0);
    *resource = (Resource){.writer = position + 1};
}

static void access_operand(Scheduler *s, const MirOperand *operand, unsigned position) {
    const MirInst *inst = s->given[position];
    const MirRegister *reg = mir_register(s->function, *operand);
    unsigned first = operand->offset / GEN_REGISTER_BYTES;
    unsigned last = (operand->offset + (inst->lanes - 1) * operand->stride) / GEN_REGISTER_BYTES;
    if ((inst->kind == MIR_SEND && !operand->stride) ||
        (inst->kind == MIR_SHUFFLE && operand == mir_sources(inst)))
        last = (reg->size - 1) / GEN_REGISTER_BYTES;
    for (unsigned part = first; part <= last; part++)
        access_resource(s, s->values[operand->reg].first_resource + part, position,
                        mir_is_write(inst, operand));
}

static bool share_lanes(const MirInst *a, const MirInst *b) {
    return a->no_mask || b->no_mask ||
           (a->first_lane < b->first_lane + b->lanes && b->first_lane < a->first_lane + a->lanes);
}

static void depend_if_overlapping(Scheduler *s, unsigned from, unsigned to) {
    const MirInst *a = s->given[from], *b = s->given[to];
    if (!a->extent || !b->extent || (share_lanes(a, b) && ir_may_overlap(a->extent, b->extent)))
        depend(s, from, to, 0);
}

static void access_memory(Scheduler *s, unsigned memory, unsigned position) {
    const MirInst *inst = s->given[position];
    LooseStores *stores = &s->stores[memory];
    bool writes = inst->writes >> memory & 1;
    if (writes && (!inst->extent || stores->count == MAX_LOOSE_STORES)) {
        stores->count = 0;
        access_resource(s, memory, position, true);
        return;
    }
    if (writes) {
        for (const Edge *other = s->resources[memory].readers; other; other = other->next)
            depend_if_overlapping(s, other->to, position);
        stores->positions[stores->count++] = position;
    } else {
        for (unsigned i = 0; i < stores->count; i++)
            depend_if_overlapping(s, stores->positions[i], position);
    }
    access_resource(s, memory, position, false);
}

static void build_graph(Scheduler *s) {
    for (unsigned memory = 0; memory < MIR_MEMORY_COUNT; memory++) {
        s->stores[memory].count = 0;
        s->resources[memory].readers = NULL;
    }
    for (unsigned i = s->start; i < s->end; i++) {
        const MirInst *inst = s->given[i];
        MIR_FOR_READS (operand, inst) {
            access_operand(s, operand, i);
        }
        MIR_FOR_WRITES (operand, inst) {
            access_operand(s, operand, i);
        }
        for (unsigned memory = 0; memory < MIR_MEMORY_COUNT; memory++)
            if ((inst->reads | inst->writes) >> memory & 1)
                access_memory(s, memory, i);
    }
    for (unsigned i = s->end; i-- > s->start;) {
        Node *node = &s->nodes[i];
        node->priority = cost_latency(s->given[i]);
        for (const Edge *edge = node->successors; edge; edge = edge->next)
            if (edge->latency + s->nodes[edge->to].priority > node->priority)
                node->priority = edge->latency + s->nodes[edge->to].priority;
    }
}

static bool is_born_here(const Scheduler *s, unsigned reg) {
    return !s->values[reg].is_live && s->intervals[reg].start >= s->start &&
           !s->function->registers.items[reg].is_payload;
}

static bool dies_here(const Scheduler *s, unsigned reg) {
    return s->intervals[reg].end < s->end;
}

static void add_demand(Demand *sum, Demand demand, int sign) {
    sum->bytes += sign * demand.bytes;
    sum->flags += sign * demand.flags;
}

/* How the pressure after an instruction differs from that before it, were it issued now. */
static Demand net_demand(const Scheduler *s, const MirInst *inst) {
    Demand net = {0};
    MIR_FOR_OPERANDS (operand, inst) {
        const Value *value = &s->values[operand->reg];
        if (is_born_here(s, operand->reg))
            add_demand(&net, value->demand, 1);
        else if (value->accesses_left == 1 && dies_here(s, operand->reg))
            add_demand(&net, value->demand, -1);
    }
    return net;
}

static bool may_overtake(const Scheduler *s, unsigned position, Demand peak) {
    Demand net = net_demand(s, s->given[position]);
    return (net.bytes < 0 || peak.bytes + net.bytes <= s->limit.bytes) &&
           (net.flags <= 0 || peak.flags + net.flags <= s->limit.flags);
}

static unsigned start_cycle(const Scheduler *s, const Node *node) {
    return node->ready > s->now ? node->ready : s->now;
}

/* The place in the window of what can start soonest, and then of what is most urgent. */
static unsigned choose(const Scheduler *s) {
    unsigned best = 0;
    const Node *leader = &s->nodes[s->window[0]];
    Demand peak = leader->pressure;
    for (unsigned i = 1; i < s->window_size; i++) {
        const Node *node = &s->nodes[s->window[i]];
        if (!node->waiting) {
            unsigned cycle = start_cycle(s, node), to_beat = start_cycle(s, leader);
            if ((cycle < to_beat || (cycle == to_beat && node->priority > leader->priority)) &&
                may_overtake(s, s->window[i], peak)) {
                best = i;
                leader = node;
            }
        }
        peak.bytes = node->pressure.bytes > peak.bytes ? node->pressure.bytes : peak.bytes;
        peak.flags = node->pressure.flags > peak.flags ? node->pressure.flags : peak.flags;
    }
    return best;
}

/* The place in the window of the first instruction that frees registers, if any does. The pieces
 * of a message stay together, or the thread would wait for each in turn. */
static unsigned choose_frugally(const Scheduler *s) {
    const MirInst *next = s->given[s->window[0]];
    if (next->kind == MIR_SEND && next->first_lane)
        return 0;
    for (unsigned i = 0; i < s->window_size; i++) {
        const MirInst *inst = s->given[s->window[i]];
        if (!s->nodes[s->window[i]].waiting && net_demand(s, inst).bytes < 0 &&
            !mir_flag(inst)->file)
            return i;
    }
    return 0;
}

static void change_pressure(Scheduler *s, unsigned before, Demand demand, int sign) {
    for (unsigned i = 0; i < s->window_size && s->window[i] < before; i++)
        add_demand(&s->nodes[s->window[i]].pressure, demand, sign);
}

static void issue(Scheduler *s, unsigned position) {
    MirInst *inst = s->given[position];
    unsigned cycle = start_cycle(s, &s->nodes[position]);
    s->now = cycle + cost_issue(s->function, inst);
    for (const Edge *edge = s->nodes[position].successors; edge; edge = edge->next) {
        Node *successor = &s->nodes[edge->to];
        successor->waiting--;
        if (cycle + edge->latency > successor->ready)
            successor->ready = cycle + edge->latency;
    }
    MIR_FOR_OPERANDS (operand, inst) {
        Value *value = &s->values[operand->reg];
        if (is_born_here(s, operand->reg))
            change_pressure(s, s->intervals[operand->reg].start, value->demand, 1);
        value->is_live = true;
        if (--value->accesses_left == 0 && dies_here(s, operand->reg))
            change_pressure(s, s->intervals[operand->reg].end + 1, value->demand, -1);
    }
    s->function->insts.items[s->issued++] = inst;
}

static void schedule_block(Scheduler *s) {
    build_graph(s);
    for (unsigned next = s->start; next < s->end || s->window_size;) {
        while (s->window_size < WINDOW && next < s->end)
            s->window[s->window_size++] = next++;
        unsigned chosen = s->limit.bytes ? choose(s) : choose_frugally(s);
        unsigned position = s->window[chosen];
        memmove(&s->window[chosen], &s->window[chosen + 1],
                (--s->window_size - chosen) * sizeof *s->window);
        issue(s, position);
    }
}

/* A flag that outlives its block waits in a general register, so it takes no flag register. */
static void describe_values(Scheduler *s) {
    const MirFunction *function = s->function;
    const MirUsage *usage = mir_count_usage(function);
    unsigned *markers = ARENA_ARRAY(function->arena, unsigned, function->insts.count + 1);
    for (unsigned i = 0; i < function->insts.count; i++)
        markers[i + 1] = markers[i] + mir_is_marker(function->insts.items[i]);

    unsigned resources = MIR_MEMORY_COUNT;
    for (unsigned index = 1; index < function->registers.count; index++) {
        const MirRegister *reg = &function->registers.items[index];
        Interval interval = s->intervals[index];
        int flags =
            reg->is_flag && interval.is_used && markers[interval.start] == markers[interval.end];
        s->values[index] = (Value){.first_resource = resources,
                                   .demand = {(int)live_bytes(function, index, 0), flags},
                                   .accesses_left = usage[index].reads + usage[index].writes};
        resources += mir_whole_registers(reg->size);
        s->nodes[interval.start].pressure.flags += flags;
        s->nodes[interval.end + 1].pressure.flags -= flags;
    }
    s->resources = ARENA_ARRAY(function->arena, Resource, resources);

    const int *bytes = live_pressure(function, s->intervals, 0);
    for (unsigned i = 0; i < function->insts.count; i++) {
        s->nodes[i].pressure.bytes = bytes[i];
        s->nodes[i + 1].pressure.flags += s->nodes[i].pressure.flags;
    }
}

void schedule_blocks(MirFunction *function, unsigned registers) {
    ArenaMark mark = arena_mark(function->arena);
    Scheduler s = {
        .function = function,
        .given = arena_copy(function->arena, function->insts.items,
                            function->insts.count * sizeof(MirInst *)),
        .intervals = live_intervals(function),
        .nodes = ARENA_ARRAY(function->arena, Node, function->insts.count + 1),
        .values = ARENA_ARRAY(function->arena, Value, function->registers.count),
        .limit = {(int)(registers * GEN_REGISTER_BYTES), (int)flags_available(function)},
    };
    describe_values(&s);
    for (; s.end < function->insts.count; s.end++) {
        MirInst *last = s.given[s.end];
        if (!mir_is_marker(last) && !last->is_fixed)
            continue;
        schedule_block(&s);
        s.issued++;
        MIR_FOR_OPERANDS (operand, last) {
            s.values[operand->reg].accesses_left--;
        }
        s.start = s.end + 1;
    }
    arena_rewind(function->arena, mark);
}
