#include "generator/meaning/properties.h"

#include <string.h>

#include "generator/meaning/operations.h"

enum { EFFECT_INPUT_LIMIT = 8 };

static const Statement *clause_of(const Operation *op, const char *word) {
    return statement_find(op->decl->clauses, word);
}

bool op_touches_images(const Operation *op) {
    const Statement *clause = clause_of(op, op_says(op, "writes") ? "writes" : "reads");
    return clause && clause->items.count;
}

bool op_is_access(const Operation *op) {
    ParameterList parameters = op->decl->parameters;
    return !op->decl->value && parameters.count && expr_is_name(parameters.items->type, "Address");
}

static const Expr *mark_of(const Parameter *parameter, const char *word) {
    EACH (property, parameter->properties)
        if (expr_is_name(*property, word))
            return *property;
    return NULL;
}

unsigned op_inputs_marked(const Operation *op, const char *word) {
    NamedTermList inputs = op->instances.items[0].inputs;
    unsigned marked = 0;
    EACH (parameter, op->decl->parameters)
        for (unsigned i = 0; i < inputs.count; i++)
            if (expr_is_name(parameter->name, inputs.items[i].name) && mark_of(parameter, word))
                marked |= 1U << i;
    return marked;
}

/* A parameter that this row of the op lacks is there all the same, so that a table can ignore it.
 */
const Term *operation_stores(const Model *model, const Operation *op, const Instance *instance) {
    const Statement *stores = clause_of(op, "stores");
    const Type *cell = instance->result_type;
    if (!stores || !cell)
        return NULL;
    const Scope *scope =
        scope_bind(instance->scope, "old",
                   value_of_term(cell, term_variable(cell->sort, "old"), stores->span));
    EACH (parameter, op->decl->parameters) {
        const Term *lacking = term_variable(cell->sort, parameter->name->text);
        scope = scope_bind(scope, lacking->name, value_of_term(cell, lacking, stores->span));
    }
    EACH (input, instance->inputs)
        scope =
            scope_bind(scope, input->name, value_of_term(input->type, input->term, stores->span));
    return value_typed(evaluate(&(Evaluator){model}, stores->items.items[0], scope), cell).term;
}

bool operation_returns_new(const Model *model, const Operation *op, const Instance *instance) {
    const Statement *clause = clause_of(op, "returns_new");
    return clause &&
           value_truth(evaluate(&(Evaluator){model}, clause->items.items[0], instance->scope));
}

bool rule_is_for_effect(const Model *model, const Decl *decl) {
    if (decl->kind != DECL_RULE)
        return false;
    const Expr *name = decl->pattern;
    if (expr_is_operator(name, ":"))
        name = name->args.items[0];
    if (name->kind != EXPR_CALL)
        return false;
    while (name->base)
        name = name->base;
    EACH (op, model->ops)
        if (expr_is_name(name, (*op)->decl->name->text))
            return !op_has_rules(*op);
    return false;
}

/* Checks */

static void check_marks(const Operation *op) {
    bool follows_optional = false;
    EACH (parameter, op->decl->parameters) {
        EACH (property, parameter->properties) {
            const char *word = (*property)->text;
            if (strcmp(word, "const") != 0 && strcmp(word, "uniform") != 0 &&
                strcmp(word, "optional") != 0)
                fail_at((*property)->span,
                        "`%s` means nothing before a parameter; these do: const uniform optional",
                        word);
        }
        const Expr *optional = mark_of(parameter, "optional");
        const Expr *uniform = mark_of(parameter, "uniform");
        if (optional && op->decl->value)
            fail_at(optional->span, "an op with a meaning has all its operands");
        if (follows_optional && !optional)
            fail_at(parameter->name->span, "only the last operands can be `optional`");
        if (uniform && !op_says(op, "uniform"))
            fail_at(uniform->span,
                    "this says what a `uniform` op depends on, and the op is not one");
        follows_optional = optional;
    }
}

static void check_items(const Statement *clause) {
    static const char *const bare[] = {"uniform",   "varying", "convergent",
                                       "unaligned", "lowered", "internal"};
    const char *word = clause->word;
    for (size_t i = 0; i < COUNT(bare); i++)
        if (!strcmp(word, bare[i]) && clause->items.count)
            fail_at(clause->items.items[0]->span, "nothing follows `%s`; is a comma missing?",
                    word);
    if (!strcmp(word, "reads") || !strcmp(word, "writes"))
        EACH (item, clause->items)
            if (item != clause->items.items || !expr_is_name(*item, "images"))
                fail_at((*item)->span, "nothing follows `%s` but `images`; is a comma missing?",
                        word);
    if ((!strcmp(word, "stores") || !strcmp(word, "otherwise") || !strcmp(word, "only") ||
         !strcmp(word, "cost") || !strcmp(word, "block") || !strcmp(word, "combines") ||
         !strcmp(word, "neutral") || !strcmp(word, "returns_new")) &&
        clause->items.count != 1)
        fail_at(clause->span, "one expression must follow `%s`", word);
}

static void refuse_both(const Operation *op, const char *first, const char *second) {
    if (op_says(op, first) && op_says(op, second))
        fail_at(clause_of(op, second)->span, "an op cannot say both `%s` and `%s`", first, second);
}

static void require(const Operation *op, const char *word, bool holds, const char *need) {
    if (op_says(op, word) && !holds)
        fail_at(clause_of(op, word)->span, "`%s` is for %s", word, need);
}

void properties_check(const Model *model, const Operation *op) {
    const Instance *instance = &op->instances.items[0];
    if (instance->inputs.count > EFFECT_INPUT_LIMIT)
        fail_at(op->decl->span, "an op has at most %d operands", EFFECT_INPUT_LIMIT);
    check_marks(op);
    EACH (clause, op->decl->clauses)
        check_items(*clause);
    refuse_both(op, "uniform", "varying");
    refuse_both(op, "reads", "writes");
    refuse_both(op, "writes", "uniform");
    refuse_both(op, "reads", "control");
    refuse_both(op, "writes", "control");
    if (op->decl->value && op_has_rules(op)) {
        require(op, "uniform", false, "an op that sees other lanes, and says `convergent`");
        require(op, "lowered", false, "an op without a meaning, or one that sees other lanes");
    } else if (op->decl->value) {
        require(op, "commutes", false, "an op of one lane");
        require(op, "llvm", false, "an op of one lane");
    }
    bool is_access = op_is_access(op);
    if (is_access && (op_touches_images(op) || !(op_says(op, "reads") || op_says(op, "writes"))))
        fail_at(op->decl->span, "an op with an Address says plainly that it `reads` or `writes`");
    require(op, "unaligned", is_access, "an op whose first operand is an Address");
    require(op, "otherwise", op_inputs_marked(op, "const"), "an op with a `const` operand");
    require(op, "block",
            op_says(op, "convergent") && op_says(op, "varying") && !instance->result_type &&
                (op_says(op, "reads") || op_says(op, "writes")),
            "an op without a result that `reads` or `writes`, and is `convergent` and `varying`");
    require(op, "combines",
            op_says(op, "neutral") && op_says(op, "convergent") && op_says(op, "lowered") &&
                instance->inputs.count && instance->inputs.items->type == instance->result_type,
            "a `lowered`, `convergent` op with a `neutral`, and a result like its first operand");
    require(op, "neutral", op_says(op, "combines"), "an op that `combines`");
    require(op, "returns_new", op_says(op, "stores"), "an op that `stores`");
    /* Run once for all lanes, it would change the cell once. */
    require(op, "stores", instance->result_type && op_says(op, "writes") && op_says(op, "varying"),
            "an op that has a result, `writes` and is `varying`");
    EACH (each, op->instances)
        operation_stores(model, op, each);
}
