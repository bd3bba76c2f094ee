/* Walks blocks of statements, and writes each `part` as a C function. */
#include "generator/machine/procedure.h"

#include <string.h>

const Formula *walk_formula(Walk *walk, const Expr *expr, KindTag tag) {
    return formula_expect(walk->isa, walk->scope, expr, (Kind){.tag = tag});
}

const char *walk_define(Walk *walk, const char *base, const char *result, const char *parameters,
                        Code body) {
    EACH (known, walk->unit->functions)
        if (strcmp(known->base, base) == 0 && code_equal(known->text, body))
            return known->name;
    const char *name = base;
    if (walk->target != EVERY_TARGET)
        name = format("%s_%s", base, walk->isa->machine->targets.items[walk->target].name);
    PUSH(walk->unit->functions, (Function){base, name, body});
    code_add(&walk->unit->code, "\nstatic %s%s(%s) {", result, name,
             *parameters ? parameters : "void");
    code_append(&walk->unit->code, body);
    code_add(&walk->unit->code, "}");
    return name;
}

/* The two sides of a call. A function takes only what it mentions. */
typedef struct {
    const char *parameters;
    const char *arguments;
} Signature;

static void pass(Signature *signature, Code body, Variable variable, const char *argument) {
    if (!variable.name || !code_mentions(body, variable.name))
        return;
    const char *comma = *signature->parameters ? ", " : "";
    signature->parameters = format("%s%s%s", signature->parameters, comma, variable.declaration);
    signature->arguments = format("%s%s%s", signature->arguments, comma, argument);
}

static Signature signature_of(const Walk *walk, Code body, BindingList arguments) {
    const Procedure *procedure = walk->procedure;
    Signature signature = {"", ""};
    pass(&signature, body, (Variable){"target", "const GenTarget *target"}, "target");
    pass(&signature, body,
         (Variable){"inst", kind_declare(walk->isa->inst->kind, "inst", procedure->writes_inst)},
         "inst");
    for (size_t i = 0; i < COUNT(procedure->parameters); i++)
        pass(&signature, body, procedure->parameters[i], procedure->parameters[i].name);
    EACH (entry, arguments) {
        const Binding *argument = *entry;
        if (argument->alias)
            pass(&signature, body,
                 (Variable){argument->name,
                            kind_declare(argument->kind, argument->name, procedure->writes_inst)},
                 argument->alias->code);
    }
    return signature;
}

const char *walk_function(Walk *walk, const char *name, StatementList block,
                          BindingList arguments) {
    Walk inner = *walk;
    inner.code = (Code){0};
    inner.scope = walk->outermost;
    inner.depth++;
    const char *base = format("%s_%s", walk->procedure->name, name);
    EACH (entry, arguments) {
        const Binding *argument = *entry;
        inner.scope =
            NEW(Binding, argument->name, argument->kind, NULL, argument->prefix, inner.scope);
        base = argument->prefix ? format("%s_%s", base, argument->prefix) : base;
    }
    walk_block(&inner, block);
    walk->claims = inner.claims;
    if (!inner.code.count)
        return NULL;

    Code body = {0};
    if (code_mentions(inner.code, "fault"))
        code_add(&body, "const char *fault;");
    if (code_mentions(inner.code, "decoded"))
        code_add(&body, "int64_t decoded;");
    code_append(&body, inner.code);
    if (walk->procedure->can_fail)
        code_add(&body, "return NULL;");
    Signature signature = signature_of(walk, body, arguments);
    const char *result = walk->procedure->can_fail ? "const char *" : "void ";
    return format("%s(%s)", walk_define(walk, base, result, signature.parameters, body),
                  signature.arguments);
}

static void walk_use(Walk *walk, const Statement *use) {
    BindingList arguments;
    const Statement *part = part_used(walk->isa, walk->scope, use, walk->depth, &arguments);
    const char *call = walk_function(walk, statement_subject(part)->text, part->body, arguments);
    if (call && walk->procedure->can_fail)
        code_add(&walk->code, "if ((fault = %s))\nreturn fault;", call);
    else if (call)
        code_add(&walk->code, "%s;", call);
}

static void walk_let(Walk *walk, const Statement *let) {
    Binding *binding = let_binding(walk->isa, walk->scope, let);
    code_add(&walk->code, "%s = %s;",
             kind_declare(binding->kind, binding->name, walk->procedure->writes_inst),
             binding->alias->code);
    binding->alias = NULL;
    walk->scope = binding;
}

static void walk_each(Walk *walk, const Statement *each) {
    const Binding *outer = walk->scope;
    Loop loop = loop_of(walk->isa, outer, each);
    const char *index = loop.array ? format("%s_index", loop.name) : loop.name;
    walk->scope = NEW(Binding, index, {.tag = KIND_NUMBER}, .outer = outer);
    code_add(&walk->code, "for (int64_t %s = 0, %s_end = %s; %s < %s_end; %s++) {", index,
             loop.name, loop.count->code, index, loop.name, index);
    if (loop.array) {
        const Formula *element = formula_element(loop.array, formula_variable(walk->scope));
        code_add(&walk->code, "%s = %s;",
                 kind_declare(element->kind, loop.name, walk->procedure->writes_inst),
                 element->code);
        walk->scope = NEW(Binding, loop.name, element->kind, .outer = walk->scope);
    }
    walk_block(walk, each->body);
    code_add(&walk->code, "}");
    walk->scope = outer;
}

/* Takes no notice of the guard. */
static void walk_statement(Walk *walk, const Statement *statement) {
    if (statement_is(statement, "if") || statement_is(statement, "otherwise"))
        walk_block(walk, statement->body);
    else if (statement_is(statement, "use"))
        walk_use(walk, statement);
    else if (statement_is(statement, "let"))
        walk_let(walk, statement);
    else if (statement_is(statement, "each"))
        walk_each(walk, statement);
    else if (!walk->procedure->statement(walk, statement))
        fail_unexpected(statement,
                        format("%s, `if`, `each`, `let` or `use`", walk->procedure->words));
}

void walk_end_branch(Walk *walk, const Claims *before, Claims *merged) {
    for (unsigned bit = 0; bit < MAX_INST_BITS; bit++)
        if (walk->claims.writers[bit])
            merged->writers[bit] = walk->claims.writers[bit];
    walk->claims = *before;
}

/* A branch that the target rules out is left out, and one that it makes certain ends the chain. */
static void walk_chain(Walk *walk, StatementList chain) {
    const Claims before = walk->claims;
    Claims merged = before;
    bool open = false;
    EACH (branch, chain) {
        const Expr *guard = (*branch)->guard;
        const Formula *test = guard ? walk_formula(walk, guard, KIND_BOOL) : NULL;
        Known holds = {!test, true};
        if (test && walk->target != EVERY_TARGET)
            holds = formula_evaluate(test, walk->target, NULL);
        if (holds.known && !holds.number)
            continue;
        if (!holds.known)
            code_add(&walk->code, "%sif (%s) {", open ? "} else " : "", test->code);
        else if (open)
            code_add(&walk->code, "} else {");
        open |= !holds.known;
        walk_statement(walk, *branch);
        walk_end_branch(walk, &before, &merged);
        if (holds.known)
            break;
    }
    if (open)
        code_add(&walk->code, "}");
    walk->claims = merged;
}

void walk_block(Walk *walk, StatementList block) {
    const Binding *outer = walk->scope;
    for (unsigned i = 0; i < block.count;) {
        unsigned length = chain_length(block, i);
        walk_chain(walk, (StatementList){block.items + i, length});
        i += length;
    }
    walk->scope = outer;
}
