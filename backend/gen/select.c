/* Walks an IR function to select its instructions, and lowers its markers and phis.
 *
 * A phi becomes a variable that each way in writes. At the head of a loop the variable is copied at
 * once, so that the writes for the next turn disturb nothing. Coalescing removes most copies. */
#include "backend/gen/passes.h"
#include "backend/gen/selector.h"
#include "backend/ir/inquiry.h"

typedef struct Walk {
    Selector selector;
    Choice **choices;      /* by value id; NULL for a pure value that needs no code */
    MirOperand *variables; /* by the id of a phi */
    MirOperand *words;     /* by the id of a bool phi: its value outside a flag */
} Walk;

#define FOR_EACH_PHI(phi, marker) \
    for (const IrValue *(phi) = (marker)->next; (phi) && (phi)->op == IR_PHI; (phi) = (phi)->next)

static Choice *choose_rule(const MirFunction *function, const IrValue *value) {
    Choice *choice = ARENA_NEW(function->arena, Choice);
    choice->results[0] = value;
    choice->rule = select_rule(function->target, value, &choice->match);
    if (!choice->rule)
        selector_refuse(function, value);
    return choice;
}

static void tell_inquiry(const IrFunction *source, const IrValue *value, const Choice *choice) {
    IrRuleText winner = {choice->rule->file, choice->rule->text, choice->rule->line};
    ir_inquiry_try(source, &select_patterns, value, value->line, &winner);
    ir_inquiry_cover(source, value, &winner, choice->match.inputs, choice->rule->input_count);
}

/* Goes backwards, since a value that patterns cover wherever it is used needs no rule. */
static void choose_rules(Walk *walk) {
    const IrFunction *source = walk->selector.source;
    bool *needed = ARENA_ARRAY(source->arena, bool, source->value_count);
    IR_FOR_EACH (value, source) {
        for (unsigned i = 0; i < value->arg_count && !ir_op_info[value->op].has_rules; i++)
            needed[value->args[i]->id] = true;
    }
    Map later = {.arena = source->arena};
    for (const IrValue *value = source->last; value; value = value->previous) {
        if (!needed[value->id] || !ir_op_info[value->op].has_rules)
            continue;
        Choice *choice = walk->choices[value->id] = choose_rule(walk->selector.function, value);
        tell_inquiry(source, value, choice);
        selector_join(walk->selector.function->target, &later, choice);
        for (unsigned i = 0; i < choice->rule->input_count; i++)
            needed[choice->match.inputs[i]->id] = true;
    }
}

static MirOperand variable_of(Walk *walk, const IrValue *phi) {
    MirOperand *variable = &walk->variables[phi->id];
    if (!variable->file) {
        *variable = mir_new_value(walk->selector.function, selector_type(phi->type), phi->uniform);
        mir_register(walk->selector.function, *variable)->is_variable = true;
    }
    return *variable;
}

static void write_phi(Walk *walk, const IrValue *phi, unsigned way) {
    Selector *selector = &walk->selector;
    MirOperand variable = variable_of(walk, phi);
    const IrValue *value = phi->args[way];
    if (value->op == IR_UNDEF) {
        MirInst *start = mir_new_inst(&selector->builder, MIR_PSEUDO, 1, 0);
        *mir_results(start) = variable;
        mir_set_uniform(start, phi->uniform);
        mir_append(selector->function, start);
    } else if (value->type != IR_BOOL) {
        mir_move(&selector->builder, variable,
                 mir_view(selector_operand(selector, value), variable.type, 0));
    } else if (value->op == IR_CONST) {
        mir_move(&selector->builder, variable, mir_immediate(variable.type, -value->bits));
    } else if (value->op == IR_PHI) {
        mir_move(&selector->builder, variable, walk->words[value->id]);
    } else {
        selector_expand_flag(selector, variable, selector_flag(selector, value, phi->uniform));
    }
}

static void write_phis(Walk *walk, const IrValue *marker, unsigned way) {
    FOR_EACH_PHI (phi, marker) {
        write_phi(walk, phi, way);
    }
}

static void read_phi(Walk *walk, const IrValue *phi, bool heads_loop) {
    Selector *selector = &walk->selector;
    MirOperand value = variable_of(walk, phi);
    if (heads_loop) {
        value = mir_new_value(selector->function, value.type, phi->uniform);
        mir_move(&selector->builder, value, variable_of(walk, phi));
    }
    if (phi->type == IR_BOOL) {
        walk->words[phi->id] = value;
        value = selector_compare(selector, GEN_CONDITION_NE, value, mir_immediate(value.type, 0),
                                 phi->uniform);
    }
    selector->operands[phi->id] = value;
}

/* Whether an arm's write to a phi goes before the if. That is for an empty arm, which then needs no
 * jump, and for a move that coalescing could not remove. */
static bool is_written_early(const IrValue *branch, const IrValue *phi, unsigned way) {
    const IrValue *otherwise = branch->partner, *value = phi->args[way];
    unsigned empty_way = otherwise->next == otherwise->partner ? 1 : 0;
    bool is_empty = empty_way == 1 || branch->next == otherwise;
    return is_empty && way == empty_way &&
           (value->op == IR_CONST || value->op == IR_PAYLOAD || value->uniform != phi->uniform);
}

static void write_arm_phis(Walk *walk, const IrValue *branch, unsigned way, bool early) {
    FOR_EACH_PHI (phi, branch->partner->partner) {
        if (is_written_early(branch, phi, way) == early)
            write_phi(walk, phi, way);
    }
}

static void append_marker(Walk *walk, MirKind kind, const IrValue *value) {
    Selector *selector = &walk->selector;
    MirInst *marker = mir_new_inst(&selector->builder, kind, 0, 0);
    mir_set_uniform(marker, value->uniform);
    bool is_certain = kind == MIR_BREAK && value->args[0]->op == IR_CONST && value->args[0]->bits;
    if (value->arg_count && !is_certain)
        *mir_predicate(marker) = selector_flag(selector, value->args[0], value->uniform);
    mir_append(selector->function, marker);
    FOR_EACH_PHI (phi, value) {
        read_phi(walk, phi, kind == MIR_LOOP);
    }
}

/* A break that ends a loop writes the phis of the next turn too, so that it can join the jump. */
static void lower_control(Walk *walk, const IrValue *value) {
    switch (value->op) {
    case IR_IF:
        write_arm_phis(walk, value, 0, true);
        write_arm_phis(walk, value, 1, true);
        append_marker(walk, MIR_IF, value);
        break;
    case IR_ELSE:
        write_arm_phis(walk, value->partner->partner, 0, false);
        append_marker(walk, MIR_ELSE, value);
        break;
    case IR_ENDIF:
        write_arm_phis(walk, value->partner, 1, false);
        append_marker(walk, MIR_ENDIF, value);
        break;
    case IR_LOOP:
        write_phis(walk, value, 0);
        append_marker(walk, MIR_LOOP, value);
        break;
    case IR_BREAK:
        write_phis(walk, value->partner->partner, value->bits);
        if (value->next->op == IR_ENDLOOP)
            write_phis(walk, value->partner, 1);
        append_marker(walk, MIR_BREAK, value);
        break;
    case IR_ENDLOOP:
        if (value->previous->op != IR_BREAK)
            write_phis(walk, value->partner, 1);
        append_marker(walk, MIR_ENDLOOP, value);
        break;
    default: /* a phi is read with its marker */
        break;
    }
}

MirFunction *select_function(const GenTarget *target, const IrFunction *source) {
    Arena *arena = source->arena;
    MirFunction *function = mir_new_function(arena, target);
    Walk walk = {
        .selector = {.builder = {.function = function},
                     .function = function,
                     .source = source,
                     .operands = ARENA_ARRAY(arena, MirOperand, source->value_count),
                     .sums = {{.arena = arena}},
                     .lane_flags = {.arena = arena}},
        .choices = ARENA_ARRAY(arena, Choice *, source->value_count),
        .variables = ARENA_ARRAY(arena, MirOperand, source->value_count),
        .words = ARENA_ARRAY(arena, MirOperand, source->value_count),
    };
    function->late.private_size = source->private_size;
    choose_rules(&walk);
    selector_begin_thread(&walk.selector);
    IR_FOR_EACH (value, source) {
        const Choice *choice = walk.choices[value->id];
        walk.selector.builder.origin = (MirOrigin){choice ? choice->rule : NULL, value->line};
        if (choice && choice->rule)
            selector_apply_rule(&walk.selector, choice);
        else if (ir_op_info[value->op].effect == IR_EFFECT_CONTROL)
            lower_control(&walk, value);
        else if (!ir_op_info[value->op].has_rules)
            selector_lower_effect(&walk.selector, value);
    }
    walk.selector.builder.origin = (MirOrigin){0};
    selector_end_thread(&walk.selector);
    return function;
}
