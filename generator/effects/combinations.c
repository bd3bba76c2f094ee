#include "generator/effects/combinations.h"

#include "generator/meaning/operations.h"
#include "generator/meaning/properties.h"

static Value note_joiner(const Evaluator *evaluator, Value callee, ValueList args, Span span) {
    Combination *combination = evaluator->work;
    if (combination->joiner)
        fail_at(span, "lanes are combined by one op");
    combination->joiner = value_operation(callee);
    return operation_call(evaluator, combination->joiner, args, span);
}

static const Term *join(const Model *model, const Combination *combination, const Term *a,
                        const Term *b) {
    Span span = combination->op->decl->span;
    ValueList args = {0};
    PUSH(args, value_of_term(combination->type, a, span));
    PUSH(args, value_of_term(combination->type, b, span));
    return operation_call(&(Evaluator){model}, combination->joiner, args, span).term;
}

static Combination read_clauses(const Model *model, const Operation *op, const Instance *instance) {
    static const Stage stage = {"an op", note_joiner};
    Combination combination = {op, instance->result_type};
    NamedTerm input = instance->inputs.items[0];
    const Expr *function = statement_find(op->decl->clauses, "combines")->items.items[0];
    const Expr *neutral = statement_find(op->decl->clauses, "neutral")->items.items[0];
    ValueList args = {0};
    PUSH(args, value_of_term(input.type, input.term, function->span));
    PUSH(args, value_of_term(input.type, term_variable(input.type->sort, "b"), function->span));
    Evaluator evaluator = {model, .operations = &model->ops, .stage = &stage, .work = &combination};
    Value joined = evaluate_call(&evaluator, evaluate(&evaluator, function, instance->scope), args,
                                 function->span);
    if (!combination.joiner || !(op_commutes(combination.joiner) || type_is_float(input.type)) ||
        joined.term != join(model, &combination, input.term, args.items[1].term))
        fail_at(function->span,
                "this must apply one op to its two parameters, which on integers `commutes`");
    Value value = value_typed(evaluate(&(Evaluator){model}, neutral, instance->scope), input.type);
    if (value.term->kind != TERM_CONSTANT)
        fail_at(neutral->span, "this must be a constant");
    combination.neutral = value.term->value;
    return combination;
}

/* Arithmetic may flush a float, or change the sign of a zero; a NaN loses a minimum. */
static const Term *changes(const Term *before, const Term *after) {
    if (before->sort.kind != SORT_FLOAT)
        return term_not(term_same_bits(before, after));
    const Term *flushed = term_make(TERM_FLUSH, before->sort, before, NULL, NULL);
    return term_not(term_or(term_make(TERM_ISNAN, SORT_OF_BOOL, before, NULL, NULL),
                            term_or(term_make(TERM_FEQ, SORT_OF_BOOL, before, after, NULL),
                                    term_make(TERM_FEQ, SORT_OF_BOOL, flushed, after, NULL))));
}

static void pose(Model *model, const Combination *c, const char *claim, const char *denial,
                 const Term *fails) {
    static const char *const names[] = {"a", "b", "c"};
    const char *subject = format("%s on %s", c->joiner->name, c->type->ir_name);
    Lemma lemma = {c->op->decl->span, format("%s %s", subject, claim),
                   format("%s %s", subject, denial), .fails = fails};
    for (size_t i = 0; i < COUNT(names); i++)
        if (term_reads(fails, term_variable(c->type->sort, names[i])))
            PUSH(lemma.inputs,
                 (NamedTerm){names[i], c->type, term_variable(c->type->sort, names[i])});
    PUSH(model->lemmas, lemma);
}

static void pose_laws(Model *model, const Combination *it) {
    Sort sort = it->type->sort;
    const Term *a = term_variable(sort, "a"), *b = term_variable(sort, "b");
    const Term *c = term_variable(sort, "c");
    pose(model, it, "ignores its neutral value", "does not ignore its neutral value",
         changes(a, join(model, it, a, term_constant(sort, it->neutral))));
    if (sort.kind != SORT_FLOAT)
        pose(model, it, "is associative", "is not associative",
             changes(join(model, it, join(model, it, a, b), c),
                     join(model, it, a, join(model, it, b, c))));
}

void combinations_elaborate(Model *model, CombinationList *combinations, const Operation *op) {
    EACH (instance, op->instances) {
        Combination combination = read_clauses(model, op, instance);
        bool is_posed = false;
        EACH (earlier, *combinations)
            is_posed |= earlier->joiner == combination.joiner &&
                        earlier->type == combination.type &&
                        earlier->neutral == combination.neutral;
        if (!is_posed)
            pose_laws(model, &combination);
        PUSH(*combinations, combination);
    }
}
