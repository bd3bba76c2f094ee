#include "generator/rules/rules.h"

#include <string.h>

#include "generator/isa/restrictions.h"
#include "generator/machine/machine.h"
#include "generator/meaning/operations.h"
#include "generator/meaning/properties.h"
#include "generator/rules/guard.h"
#include "generator/rules/joint.h"
#include "generator/rules/pattern.h"
#include "generator/rules/replacement.h"
#include "generator/rules/steps.h"
#include "generator/rules/tidy.h"

static bool has_optional_type(const Model *model, const Pattern *pattern) {
    const Instance *instance = pattern->instance;
    TypeSet used = instance->result_type ? type_bit(instance->result_type) : 0;
    EACH (input, instance->inputs)
        used |= input->type ? type_bit(input->type) : 0;
    return used & model->optional_types;
}

static bool check_step(const Model *model, Selection *selection, const Step *step) {
    if (step->sources[0].type == &types[TYPE_BOOL])
        return true;
    for (unsigned target = 0; target < machine_target_count(); target++) {
        Span where = step->instruction->decl->span;
        const char *refusal =
            selection->targets >> target & 1 ? restrictions_refusal(target, step, &where) : NULL;
        if (refusal && selection->rule->has_required_types &&
            has_optional_type(model, selection->pattern))
            selection->unable |= 1U << target;
        if (!refusal || selection->unable >> target & 1)
            continue;
        report_error(step->span, "%s cannot run this in %s: %s", machine_target_name(target),
                     selection->title, refusal);
        report_note(where, "this forbids it");
        report_note(selection->rule->decl->span, "in this rule");
        return false;
    }
    return true;
}

static void check_operands(const Evaluator *evaluator) {
    Selection *selection = evaluator->selection;
    EACH (step, selection->steps)
        if (!check_step(evaluator->model, selection, step))
            return;
    /* A modifier that no reader takes over is carried out by a move. */
    Operand result = selection->result;
    if (result.negate || result.absolute)
        check_step(evaluator->model, selection,
                   &(Step){steps_move(evaluator, selection->blame), selection->blame,
                           .dst = {OPERAND_TEMP, .type = result.type}, .sources = {result}});
}

static void check_limit(Span span, unsigned count, unsigned limit, const char *what) {
    if (count > limit)
        fail_at(span, "a rule has at most %u %s, and this one has %u", limit, what, count);
}

void rule_check_size(const Selection *selection) {
    check_limit(selection->rule->decl->pattern->span, selection->inputs.count, RULE_INPUT_LIMIT,
                "inputs");
    check_limit(selection->blame, selection->constants.count, RULE_CONSTANT_LIMIT,
                "computed immediates");
    check_limit(selection->blame, selection->temps.count, RULE_TEMP_LIMIT, "temporaries");
}

static void add_selection(Rule *rule, Selection *selection) {
    EACH (earlier, rule->selections) {
        Selection *twin = *earlier;
        if (twin->pattern == selection->pattern && twin->guard == selection->guard &&
            twin->flags == selection->flags && twin->computed == selection->computed &&
            steps_equal(twin, selection)) {
            twin->targets |= selection->targets;
            return;
        }
    }
    PUSH(rule->selections, selection);
}

static void fill_steps(Evaluator *evaluator, const Scope *scope) {
    Selection *selection = evaluator->selection;
    evaluator->stage = &replacement_stage;
    evaluator->operations = &evaluator->model->instructions;
    Value replacement = evaluate(evaluator, selection->rule->decl->value, scope);
    steps_finish(evaluator, joint_result(selection->rule, replacement));
    selection->targets = evaluator->circumstances->alike;
    selection->flags = evaluator->circumstances->flags;
    pattern_set_meaning(evaluator->model, selection);
    check_operands(evaluator);
}

/* Returns the targets for which the rule comes out as it does for `target`. */
static TargetSet elaborate_on(const Model *model, Rule *rule, RuleFiller *fill,
                              const TypedPattern *typed, unsigned target, TargetSet open) {
    const Decl *decl = rule->decl;
    const Pattern *root = typed->pattern;
    Selection *selection = NEW(Selection, rule, .pattern = typed->pattern, .inputs = typed->inputs,
                               .scope = typed->scope, .blame = decl->value->span);
    selection->title = format("%s for %s", root->op->name, instance_describe(root->instance));
    Circumstances circumstances = {target, open};
    Evaluator evaluator = {model, .circumstances = &circumstances, .selection = selection,
                           .blame = &selection->blame};
    context_open(decl->span, format("in this rule, as %s on %s", selection->title,
                                    machine_target_name(target)));

    if (guard_evaluate(&evaluator, selection, typed->scope)) {
        fill(&evaluator, typed->scope);
        selection->targets = circumstances.alike & ~selection->unable;
        selection->flags = circumstances.flags;
        rule_check_size(selection);
        if (selection->targets)
            add_selection(rule, selection);
    }
    context_close();
    return circumstances.alike;
}

void rule_elaborate(const Model *model, Rule *rule, RuleFiller *fill) {
    TypedPatternList patterns = pattern_instantiate(model, rule);
    EACH (typed, patterns)
        rule->has_required_types |= !has_optional_type(model, typed->pattern);
    EACH (typed, patterns)
        for (TargetSet open = pattern_targets(model, typed->pattern); open;)
            open &= ~elaborate_on(model, rule, fill, typed, __builtin_ctz(open), open);
    if (!rule->selections.count)
        fail_at(rule->decl->guard ? rule->decl->guard->span : rule->decl->span,
                "this never holds, for any type or target");
}

static void gather(const Model *model, DeclKind kind, DeclList declarations, const Rule *around,
                   RuleList *rules) {
    EACH (declaration, declarations) {
        const Decl *decl = *declaration;
        if (rule_is_for_effect(model, decl))
            continue;
        if (decl->kind == kind) {
            PUSH(*rules, NEW(Rule, decl, around->scope, around->row));
        } else if (decl->kind == DECL_FOR) {
            Value table = value_expect(evaluate(&(Evaluator){model}, decl->value, around->scope),
                                       VALUE_TABLE, "a table");
            EACH (row, table.table->rows) {
                const Scope *scope =
                    scope_bind(around->scope, decl->name->text, (Value){VALUE_ROW, .row = *row});
                gather(model, kind, decl->body, &(Rule){decl, scope, *row}, rules);
            }
        } else if (around->row && !decl->pattern) {
            fail_at(decl->span, "only rules stand inside `for`");
        }
    }
}

RuleList rules_written(const Model *model, DeclKind kind) {
    RuleList rules = {0};
    gather(model, kind, model->declarations, &(Rule){0}, &rules);
    return rules;
}

void rules_elaborate(Model *model) {
    RuleList written = rules_written(model, DECL_RULE);
    EACH (rule, written) {
        check_clauses((*rule)->decl->clauses, "by tested assumed preferred");
        RuleList parts = joint_split(model, *rule);
        EACH (part, parts) {
            rule_elaborate(model, *part, fill_steps);
            PUSH(model->rules, *part);
        }
        if (parts.count > 1)
            joint_elaborate(model, parts.items[0], parts.items[1]);
    }
    stop_on_errors();
}
