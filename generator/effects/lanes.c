/* A claim about several lanes becomes one about plain variables. Each value that is read in some
 * lane gets a variable for that read, which counts only if no earlier read was of the same lane.
 * A truth value is a mask with a bit for each lane, and so is whether a lane is active. */
#include "generator/effects/lanes.h"

#include "generator/effects/pattern.h"
#include "generator/meaning/lanes.h"
#include "generator/meaning/operations.h"
#include "generator/meaning/properties.h"
#include "generator/prove/claim.h"
#include "generator/prove/formula.h"
#include "generator/rewrites/building.h"

enum { MOST_LANES = 32 };

typedef struct {
    const Term *of, *lane, *value;
} Sample;

typedef struct {
    Lemma lemma;
    NamedTermList operands;
    unsigned uniform; /* a bit for each operand */
    LIST(Sample) samples;
} Thread;

typedef struct {
    Thread *thread;
    const Term *lane;
} Viewpoint;

static const Term *activity(void) {
    return term_variable(SORT_OF_BOOL, "active");
}

static const Term *number(uint32_t value) {
    return term_constant(types[TYPE_UD].sort, value);
}

static const Term *sample_mask(Thread *thread, const Term *variable, const Term *lane) {
    const Term *mask = term_variable(lane->sort, format("the lanes where %s", variable->name));
    bool is_listed = false;
    EACH (input, thread->lemma.inputs)
        is_listed |= input->term == mask;
    if (!is_listed)
        PUSH(thread->lemma.inputs, (NamedTerm){mask->name, &types[TYPE_UD], mask});
    const Term *shifted = term_make(TERM_LSHR, mask->sort, mask, lane, NULL);
    return term_same_bits(term_make(TERM_AND, mask->sort, shifted, number(1), NULL), number(1));
}

static const Term *sample(Thread *thread, const Term *variable, const Term *lane) {
    if (variable->sort.kind == SORT_BOOL)
        return sample_mask(thread, variable, lane);
    EACH (earlier, thread->samples)
        if (earlier->of == variable && earlier->lane == lane)
            return earlier->value;
    bool is_own = lane == this_lane_variable();
    const char *name = is_own
                           ? variable->name
                           : format("%s in other lane %u", variable->name, thread->samples.count);
    const Term *value = term_variable(variable->sort, name);
    PUSH(thread->lemma.inputs,
         (NamedTerm){name, type_with(value->sort.kind, value->sort.bits, false), value});
    EACH (earlier, thread->samples)
        if (earlier->of == variable)
            value = term_if(term_same_bits(earlier->lane, lane), earlier->value, value);
    PUSH(thread->samples, (Sample){variable, lane, value});
    return value;
}

static const Term *value_in(Thread *thread, const Term *term, const Term *lane);

static const Term *lanes_where(Thread *thread, const Term *holds) {
    const Term *mask = number(0);
    for (unsigned lane = 0; lane < MOST_LANES; lane++) {
        const Term *counts = term_and(sample(thread, activity(), number(lane)),
                                      value_in(thread, holds, number(lane)));
        mask = term_make(TERM_OR, mask->sort, mask, term_if(counts, number(1U << lane), number(0)),
                         NULL);
    }
    return mask;
}

static const Term *seen_from(const Term *part, void *context) {
    const Viewpoint *view = context;
    Thread *thread = view->thread;
    if (part->kind != TERM_VARIABLE)
        return part;
    if (part == this_lane_variable())
        return view->lane;
    const LaneRead *read = lane_read_of(part);
    if (read && !read->lane)
        return lanes_where(thread, read->value);
    if (read)
        return value_in(thread, read->value, value_in(thread, read->lane, view->lane));
    for (unsigned i = 0; i < thread->operands.count; i++)
        if (thread->operands.items[i].term == part && thread->uniform >> i & 1)
            return sample(thread, part, this_lane_variable());
    return sample(thread, part, view->lane);
}

static const Term *value_in(Thread *thread, const Term *term, const Term *lane) {
    return term_rewrite(term, seen_from, &(Viewpoint){thread, lane});
}

/* Whether the term's value in an active lane comes from active lanes alone. */
static const Term *is_defined(Thread *thread, const Term *term, const Term *lane) {
    const LaneRead *read = lane_read_of(term);
    if (read && !read->lane) {
        const Term *all = term_bool(true);
        for (unsigned other = 0; other < MOST_LANES; other++)
            all = term_and(all, term_or(term_not(sample(thread, activity(), number(other))),
                                        is_defined(thread, read->value, number(other))));
        return all;
    }
    if (read) {
        const Term *other = value_in(thread, read->lane, lane);
        return term_and(
            term_and(is_defined(thread, read->lane, lane), sample(thread, activity(), other)),
            is_defined(thread, read->value, other));
    }
    const Term *args[COUNT(term->args)], *all = term_bool(true);
    for (unsigned i = 0; i < term->arg_count; i++)
        all = term_and(all, args[i] = is_defined(thread, term->args[i], lane));
    if (term->kind != TERM_IF || term->arg_count != COUNT(args) || term_is(all, true))
        return all;
    return term_and(args[0], term_if(value_in(thread, term->args[0], lane), args[1], args[2]));
}

static Thread begin_claim(const Instance *instance, unsigned uniform, Lemma lemma) {
    Thread thread = {lemma, instance->inputs, uniform};
    PUSH(thread.lemma.inputs, (NamedTerm){"this_lane", &types[TYPE_UD], this_lane_variable()});
    return thread;
}

static const Term *is_promised(Thread *thread, const Instance *instance, const Term *lane) {
    const Term *is_active = sample(thread, activity(), lane);
    return term_and(term_and(is_active, value_in(thread, instance->needs, lane)),
                    is_defined(thread, instance->results.items[0].term, lane));
}

static void end_claim(Model *model, Lemma lemma) {
    if (lemma.inputs.count > MAX_VARIABLES)
        fail_at(lemma.span, "this reads too many values of other lanes to be proved: let "
                            "`lanes_where` test an operand of type bool");
    PUSH(model->lemmas, lemma);
}

static void pose_rule(Model *model, const Selection *selection) {
    const Pattern *root = selection->pattern;
    Thread thread = begin_claim(root->instance, op_inputs_marked(root->op, "const"),
                                (Lemma){selection->blame, format("this gives %s", selection->title),
                                        format("this does not give %s", selection->title)});
    const Term *own = this_lane_variable();
    const Term *expected = value_in(&thread, root->instance->results.items[0].term, own);
    const Term *computed = value_in(&thread, selection->computed, own);
    const Term *is_sure = is_defined(&thread, selection->computed, own);
    thread.lemma.fails = term_and(is_promised(&thread, root->instance, own),
                                  term_or(term_not(is_sure), claim_differs(expected, computed)));
    PUSH(thread.lemma.shown, (NamedTerm){"the op gives", root->type, expected});
    PUSH(thread.lemma.shown, (NamedTerm){"the rule gives", root->type, computed});
    PUSH(thread.lemma.shown,
         (NamedTerm){"it reads only active lanes:", &types[TYPE_BOOL], is_sure});
    end_claim(model, thread.lemma);
}

static void pose_uniformity(Model *model, const Operation *op, const Instance *instance) {
    unsigned uniform = op_says(op, "uniform")
                           ? op_inputs_marked(op, "uniform") | op_inputs_marked(op, "const")
                           : ~0U;
    Thread thread = begin_claim(
        instance, uniform,
        (Lemma){
            op->decl->span, format("%s is uniform if its operands are", op->name),
            format("%s differs among lanes where the passes would take it for uniform", op->name)});
    const Term *own = this_lane_variable(), *other = term_variable(own->sort, "another lane");
    PUSH(thread.lemma.inputs, (NamedTerm){other->name, &types[TYPE_UD], other});
    const Term *result = instance->results.items[0].term;
    const Term *here = value_in(&thread, result, own), *there = value_in(&thread, result, other);
    const Term *given = is_promised(&thread, instance, own);
    given = term_and(given, is_promised(&thread, instance, other));
    thread.lemma.fails = term_and(given, term_not(term_same_bits(here, there)));
    PUSH(thread.lemma.shown, (NamedTerm){"this lane has", instance->result_type, here});
    PUSH(thread.lemma.shown, (NamedTerm){"the other has", instance->result_type, there});
    end_claim(model, thread.lemma);
}

static const Selection *expansion_of(SelectionList expansions, const Instance *instance) {
    EACH (expansion, expansions)
        if ((*expansion)->pattern->instance == instance)
            return *expansion;
    return NULL;
}

static void check_steps(const Selection *selection) {
    if (selection->constants.count)
        fail_at(selection->blame, "the rule of an op on lanes computes no constants");
    EACH (step, selection->steps)
        if (!op_has_rules(step->instruction) && !op_says(step->instruction, "lowered"))
            fail_at(step->span,
                    "the machine lacks `%s` too; a `def` can stand for what two rules share",
                    step->instruction->name);
}

void lanes_elaborate(Model *model, SelectionList *expansions, const Decl *rule, const Operation *op,
                     const Scope *outer) {
    if (rule->guard)
        fail_at(rule->guard->span, "the rule of an op on lanes is the same on every target");
    EACH (instance, op->instances) {
        const Scope *scope = outer;
        if (!effect_bind_pattern(model, rule, op, instance, &scope))
            continue;
        const Selection *earlier = expansion_of(*expansions, instance);
        if (earlier) {
            report_error(rule->span, "this rule and another both make `%s`", op->name);
            report_note(earlier->rule->decl->span, "this is the other");
            stop_on_errors();
        }
        Selection *selection = NEW(
            Selection, NEW(Rule, rule), format("%s for %s", op->name, instance_describe(instance)),
            .pattern = NEW(Pattern, PATTERN_OP, rule->pattern, instance->result_type, .op = op,
                           .instance = instance),
            .inputs = instance->inputs, .blame = rule->value->span);
        context_open(rule->span, format("in this rule, as %s", selection->title));
        building_evaluate(&(Evaluator){model, .selection = selection}, rule->value, scope);
        check_steps(selection);
        context_close();
        pose_rule(model, selection);
        PUSH(*expansions, selection);
    }
}

void lanes_check(Model *model, SelectionList expansions, const Operation *op) {
    EACH (instance, op->instances) {
        if (!op_says(op, "lowered") && !expansion_of(expansions, instance))
            fail_at(op->decl->span, "no rule makes `%s` for %s; write `rule %s(...) => OPS`",
                    op->name, instance_describe(instance), op->name);
        if (!op_says(op, "varying"))
            pose_uniformity(model, op, instance);
    }
}
