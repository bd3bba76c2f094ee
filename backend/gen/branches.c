/* Plans the branch instructions. Uniform markers become jmpi; the others become if, else, endif,
 * break and while, which turn lanes off and on.
 *
 * Each of those jumps to its JIP when no lane is left, and JIP is always the next place where lanes
 * can come back. So nothing but branches and nops ever runs without an active lane. */
#include "backend/gen/branches.h"

#include "backend/gen/elements.h"
#include "backend/gen/shuffles.h"

typedef struct Planner {
    const MirFunction *function;
    MirInst *const *insts;
    const unsigned *partner;
    Branch *branches;
    unsigned position_bytes; /* the most code that one position makes */
    /* Where the lanes of the open constructs come back. The innermost is at `depth`, from 1. */
    unsigned *joins, depth;
} Planner;

static bool is_empty(const Planner *p, unsigned opening, unsigned closing) {
    for (unsigned i = opening + 1; i < closing; i++)
        if (p->insts[i]->kind != MIR_PSEUDO)
            return false;
    return true;
}

static void open_join(Planner *p, unsigned marker, unsigned join) {
    if (!p->insts[marker]->no_mask)
        p->joins[++p->depth] = join;
}

static void close_join(Planner *p, unsigned marker) {
    p->depth -= !p->insts[marker]->no_mask;
}

static void plan_if(Planner *p, unsigned at) {
    unsigned otherwise = p->partner[at], end = p->partner[otherwise];
    bool uniform = p->insts[at]->no_mask;
    bool lacks_then = is_empty(p, at, otherwise), lacks_else = is_empty(p, otherwise, end);
    bool has_both = !lacks_then && !lacks_else;
    open_join(p, at, has_both ? otherwise : end);
    if (lacks_then && lacks_else)
        return;
    p->branches[at] = (Branch){.opcode = uniform ? GEN_OPCODE_JMPI : GEN_OPCODE_IF,
                               .is_inverted = uniform != lacks_then,
                               .jip = has_both ? label_after(otherwise) : label_before(end),
                               .uip = label_before(end)};
    if (has_both)
        p->branches[otherwise] = (Branch){.opcode = uniform ? GEN_OPCODE_JMPI : GEN_OPCODE_ELSE,
                                          .jip = label_before(end),
                                          .uip = label_before(end)};
    if (!uniform)
        p->branches[end].opcode = GEN_OPCODE_ENDIF;
}

/* Whether a marker is a break that the jump back can stand in for. */
static bool is_loop_test(const Planner *p, unsigned at) {
    return p->insts[at]->kind == MIR_BREAK && mir_is_predicated(p->insts[at]) &&
           p->insts[at + 1]->kind == MIR_ENDLOOP;
}

/* The position of the instruction that jumps back. */
static unsigned loop_bottom(const Planner *p, unsigned loop) {
    return p->partner[loop] - is_loop_test(p, p->partner[loop] - 1);
}

static void plan_loop(Planner *p, unsigned at) {
    unsigned bottom = loop_bottom(p, at);
    open_join(p, at, bottom);
    p->branches[bottom] =
        (Branch){.opcode = p->insts[at]->no_mask ? GEN_OPCODE_JMPI : GEN_OPCODE_WHILE,
                 .is_inverted = bottom != p->partner[at],
                 .jip = label_after(at)};
}

static void plan_break(Planner *p, unsigned at) {
    unsigned loop = p->partner[at];
    if (p->insts[at]->no_mask)
        p->branches[at] = (Branch){.opcode = GEN_OPCODE_JMPI, .jip = label_after(p->partner[loop])};
    else
        p->branches[at] = (Branch){.opcode = GEN_OPCODE_BREAK,
                                   .jip = label_before(p->joins[p->depth]),
                                   .uip = label_before(loop_bottom(p, loop))};
}

/* The endif must run even with no lanes, since it is what jumps on. */
static void land_before_endif(Planner *p, unsigned otherwise, unsigned end) {
    if (!p->function->target->has_hasty_else || p->branches[otherwise].opcode != GEN_OPCODE_ELSE)
        return;
    p->branches[otherwise].has_landing = p->branches[end].has_landing = true;
    p->branches[otherwise].jip = label_after(end - 1);
}

/* Only a break can leave an endif with no lanes. */
static void plan_endif(Planner *p, unsigned at, unsigned last_break) {
    close_join(p, at);
    bool may_be_empty = last_break > p->partner[at] && p->partner[last_break] < p->partner[at];
    p->branches[at].jip =
        may_be_empty && p->depth ? label_before(p->joins[p->depth]) : label_after(at);
    if (may_be_empty)
        land_before_endif(p, p->partner[p->partner[at]], at);
}

static void plan_markers(Planner *p) {
    ARRAY(unsigned) last_breaks = {0}; /* of each open loop */
    ARRAY_PUSH(p->function->arena, &last_breaks, 0);
    for (unsigned at = 0; at < p->function->insts.count; at++) {
        switch (p->insts[at]->kind) {
        case MIR_IF:
            plan_if(p, at);
            break;
        case MIR_ELSE:
            close_join(p, at);
            open_join(p, at, p->partner[at]);
            break;
        case MIR_ENDIF:
            plan_endif(p, at, ARRAY_LAST(&last_breaks));
            break;
        case MIR_LOOP:
            ARRAY_PUSH(p->function->arena, &last_breaks, 0);
            plan_loop(p, at);
            break;
        case MIR_BREAK:
            ARRAY_LAST(&last_breaks) = at;
            if (!is_loop_test(p, at))
                plan_break(p, at);
            break;
        case MIR_ENDLOOP:
            last_breaks.count--;
            close_join(p, at);
            break;
        default:
            break;
        }
    }
}

static bool reaches(const Planner *p, GenOpcode opcode, unsigned positions) {
    GenInst jump = {.opcode = opcode,
                    .lanes = 1,
                    .no_mask = true,
                    .jip = -(int32_t)(positions * p->position_bytes)};
    return !gen_validate(p->function->target, &jump, NULL);
}

static bool is_distant(const Planner *p, unsigned opening) {
    unsigned closing = p->partner[opening];
    if (p->insts[opening]->kind == MIR_IF)
        closing = p->partner[closing];
    return !p->insts[opening]->no_mask && !reaches(p, GEN_OPCODE_WHILE, closing - opening);
}

/* Whether the marker of a loop, or a branch that moves lanes, must stay near its partners. */
static bool is_anchored(const Planner *p, unsigned at) {
    switch (p->insts[at]->kind) {
    case MIR_IF:
    case MIR_ELSE: {
        unsigned end = p->insts[at]->kind == MIR_IF ? p->partner[p->partner[at]] : p->partner[at];
        return is_anchored(p, end);
    }
    case MIR_ENDIF: {
        unsigned join = p->branches[at].jip / 2;
        return is_distant(p, p->partner[at]) ||
               (!p->insts[at]->no_mask && join != at && is_anchored(p, join));
    }
    case MIR_LOOP:
        return is_distant(p, at);
    case MIR_BREAK:
    case MIR_ENDLOOP:
        return is_distant(p, p->partner[at]);
    default:
        return false;
    }
}

/* Where branches that move lanes have a short reach, a long construct keeps only its skeleton in
 * place. The rest is reached with jumps of the whole thread, which go anywhere. */
static void outline_distant_code(Planner *p) {
    for (unsigned at = 0, depth = 0; at < p->function->insts.count; at++) {
        MirKind kind = p->insts[at]->kind;
        if (!is_anchored(p, at))
            p->branches[at].is_outlined = depth > 0;
        else if (kind == MIR_IF || kind == MIR_LOOP)
            depth++;
        else if (kind == MIR_ENDIF || kind == MIR_ENDLOOP)
            depth--;
    }
}

static void mark_far_jumps(Planner *p) {
    for (unsigned at = 0; at < p->function->insts.count; at++) {
        Branch *branch = &p->branches[at];
        unsigned to = branch->jip / 2, positions = 1 + (to > at ? to - at : at - to);
        branch->is_far = branch->opcode == GEN_OPCODE_JMPI &&
                         (branch->is_outlined != p->branches[to].is_outlined ||
                          !reaches(p, GEN_OPCODE_JMPI, positions));
    }
}

/* A nop may come before any position, and a far jump is two instructions. */
static unsigned most_position_bytes(const MirFunction *function) {
    unsigned most = 1;
    for (unsigned i = 0; i < function->insts.count; i++) {
        const MirInst *inst = function->insts.items[i];
        unsigned count = inst->kind == MIR_ELEMENT   ? element_instruction_count(inst)
                         : inst->kind == MIR_SHUFFLE ? SHUFFLE_INSTRUCTIONS
                                                     : 1;
        most = count > most ? count : most;
    }
    return (most + 1) * GEN_INST_BYTES;
}

Branch *branches_plan(const MirFunction *function) {
    Planner p = {
        .function = function,
        .insts = function->insts.items,
        .partner = mir_match_markers(function),
        .joins = ARENA_ARRAY(function->arena, unsigned, function->insts.count),
        .branches = ARENA_ARRAY(function->arena, Branch, function->insts.count),
        .position_bytes = most_position_bytes(function),
    };
    plan_markers(&p);
    if (!reaches(&p, GEN_OPCODE_WHILE, function->insts.count))
        outline_distant_code(&p);
    if (!reaches(&p, GEN_OPCODE_JMPI, function->insts.count))
        mark_far_jumps(&p);
    return p.branches;
}
