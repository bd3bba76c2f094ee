/* Writes the IR's types and ops, what each admits, and the constant folder. */
#include <string.h>

#include "generator/emit/emit.h"
#include "generator/meaning/operations.h"
#include "generator/meaning/operators.h"
#include "generator/meaning/properties.h"
#include "generator/output.h"

const char *c_ir_type(const Type *type) {
    return format("IR_%s", c_constant(type->ir_name));
}

const char *c_ir_op(const Operation *op) {
    return format("IR_%s", c_constant(op->name));
}

const Term *term_reading(const Term *term, NamedTerm input, const char *bits) {
    const Term *word = term_variable(types[TYPE_UQ].sort, bits);
    const Term *value = input.type->sort.kind == SORT_BOOL
                            ? term_not(term_make(TERM_EQ, input.type->sort, word,
                                                 term_constant(word->sort, 0), NULL))
                            : term_part(word, input.type, 0);
    return term_substitute(term, input.term, value);
}

const Term *term_as_word(const Term *term) {
    if (term->sort.kind == SORT_FLOAT)
        term = term_part(term, type_with(SORT_INTEGER, term->sort.bits, false), 0);
    return term->sort.bits == 64 ? term
                                 : term_make(TERM_ZEXT, types[TYPE_UQ].sort, term, NULL, NULL);
}

static bool is_ir_type(const Type *type) {
    return !type->is_signed && type->sort.bits <= 64;
}

static const char declarations[] =
    "typedef struct IrTypeInfo {\n"
    "    const char *name;\n"
    "    unsigned bits;\n"
    "    bool is_float;\n"
    "    unsigned only_stored; /* the targets that offer it only for storage */\n"
    "} IrTypeInfo;\n"
    "extern const IrTypeInfo ir_type_info[IR_TYPE_COUNT];\n\n"
    "typedef enum IrEffect {\n"
    "    IR_EFFECT_PURE, IR_EFFECT_READS, IR_EFFECT_WRITES, IR_EFFECT_CONTROL\n"
    "} IrEffect;\n\n"
    "enum { IR_MAX_OPERANDS = 8 };\n\n"
    "typedef struct IrOpInfo {\n"
    "    const char *name;\n"
    "    unsigned arg_count;\n"
    "    IrType result; /* IR_TYPE_COUNT if it varies */\n"
    "    IrEffect effect;\n"
    "    bool has_rules;\n"
    "    bool commutes;\n"
    "    bool has_second; /* it is the first result of an op, and the next is the second */\n"
    "    /* What its clauses say; docs/rule-language.md explains each. */\n"
    "    bool is_access, touches_images, is_internal;\n"
    "    bool is_uniform, is_varying, is_convergent, is_block;\n"
    "    bool reads_words, has_cost;\n"
    "    uint8_t cost;\n"
    "    uint8_t const_args, uniform_args, optional_args; /* a bit for each operand */\n"
    "    const char *const *arg_names; /* if any is const */\n"
    "    const uint64_t *otherwise;    /* stands for a const operand that is none; or NULL */\n"
    "} IrOpInfo;\n"
    "extern const IrOpInfo ir_op_info[IR_OP_COUNT];\n\n"
    "bool ir_op_admits(IrOp op, IrType result, const IrType *args);\n"
    "/* Fails if the op has no meaning for these types, or none for these values. */\n"
    "bool ir_fold(IrOp op, IrType result, const IrType *args, const uint64_t *bits, uint64_t "
    "*out);\n"
    "/* The comparison that holds where `op` does not; IR_OP_COUNT if there is none. */\n"
    "IrOp ir_op_inverse(IrOp op);\n"
    "/* The comparison that gives the same with the arguments swapped; else IR_OP_COUNT. */\n"
    "IrOp ir_op_swapped(IrOp op);\n";

/* Ops and types share the prefix IR_, and C writes them in capitals. */
static void check_c_name(const Model *model, const Operation *op) {
    const char *name = c_ir_op(op);
    bool is_taken = !strcmp(name, "IR_VOID");
    for (const Type *type = types; type < types + TYPE_COUNT; type++)
        is_taken |= !strcmp(name, c_ir_type(type));
    for (Operation **earlier = model->ops.items; *earlier != op; earlier++)
        is_taken |= !strcmp(name, c_ir_op(*earlier));
    if (is_taken)
        fail_at(op->decl->name->span, "in C this would be %s, as another op or a type is", name);
}

static void emit_header(const Model *model) {
    EACH (op, model->ops)
        check_c_name(model, *op);
    FILE *out = output_open_c("ir_ops.h", "The IR's types and ops.");
    fputs("#include <stdbool.h>\n#include <stdint.h>\n\ntypedef enum IrType {\n    IR_VOID,\n",
          out);
    for (const Type *type = types; type < types + TYPE_COUNT; type++)
        if (is_ir_type(type))
            fprintf(out, "    %s,\n", c_ir_type(type));
    fputs("    IR_TYPE_COUNT\n} IrType;\n\ntypedef enum IrOp {\n", out);
    EACH (op, model->ops)
        fprintf(out, "    %s,\n", c_ir_op(*op));
    fputs("    IR_OP_COUNT\n} IrOp;\n\n/* X(op, name) for each op that says `lowered`. */\n"
          "#define IR_EACH_LOWERED_OP(X)",
          out);
    EACH (op, model->ops)
        if (op_says(*op, "lowered"))
            fprintf(out, " \\\n    X(%s, %s)", c_ir_op(*op), (*op)->decl->name->text);
    fputs("\n\nenum {\n", out);
    for (unsigned i = 0; i < model->flags.count; i++)
        fprintf(out, "    IR_FLAG_%s = %u,\n",
                c_constant(model->flags.items[i]->items.items[0]->text), 1U << i);
    fprintf(out, "    IR_FLAG_FIRST_FREE = %u\n};\n\n%s", 1U << model->flags.count, declarations);
}

static const char *result_of(const Operation *op) {
    const Type *type = op->instances.items[0].result_type;
    EACH (instance, op->instances)
        if (instance->result_type != type)
            return "IR_TYPE_COUNT";
    return type ? c_ir_type(type) : "IR_VOID";
}

static const char *effect_of(const Operation *op) {
    static const char *const effects[] = {"reads", "writes", "control"};
    for (size_t i = 0; i < COUNT(effects); i++)
        if (statement_find(op->decl->clauses, effects[i]))
            return c_constant(effects[i]);
    return "PURE";
}

static void emit_properties(FILE *out, const Model *model, const Operation *op) {
    static const char *const words[] = {"internal", "uniform", "varying", "convergent", "block"};
    static const char *const marks[] = {"const", "uniform", "optional"};
    fputs(op_is_access(op) ? ", .is_access = true" : "", out);
    fputs(op_touches_images(op) ? ", .touches_images = true" : "", out);
    for (size_t i = 0; i < COUNT(words); i++)
        if (op_says(op, words[i]))
            fprintf(out, ", .is_%s = true", words[i]);
    for (size_t i = 0; i < COUNT(marks); i++)
        if (op_inputs_marked(op, marks[i]))
            fprintf(out, ", .%s_args = %#x", marks[i], op_inputs_marked(op, marks[i]));
    if (op_inputs_marked(op, "const")) {
        fputs(",\n        .arg_names = (const char *const[]){", out);
        EACH (input, op->instances.items[0].inputs)
            fprintf(out, "%s, ", c_string(input->name));
        fputc('}', out);
    }
    const Statement *otherwise = statement_find(op->decl->clauses, "otherwise");
    if (otherwise) {
        Value value = evaluate(&(Evaluator){model}, otherwise->items.items[0], op->scope);
        fprintf(out, ", .otherwise = &(const uint64_t){%u}",
                (unsigned)value_expect(value, VALUE_INTEGER, "a number").integer);
    }
}

static void emit_prices(FILE *out, const Model *model, const Operation *op) {
    fputs(op_says(op, "reads_words") ? ", .reads_words = true" : "", out);
    const Statement *clause = statement_find(op->decl->clauses, "cost");
    if (!clause)
        return;
    Value value = evaluate(&(Evaluator){model}, clause->items.items[0], op->scope);
    Integer cost = value_expect(value, VALUE_INTEGER, "a number").integer;
    if (cost < 0 || cost > UINT8_MAX)
        fail_at(clause->span, "a cost is from 0 to %d instructions", UINT8_MAX);
    fprintf(out, ", .has_cost = true, .cost = %u", (unsigned)cost);
}

static void emit_info(FILE *out, const Model *model) {
    fputs(
        "const IrTypeInfo ir_type_info[IR_TYPE_COUNT] = {\n    [IR_VOID] = {\"void\", 0, false},\n",
        out);
    for (const Type *type = types; type < types + TYPE_COUNT; type++)
        if (is_ir_type(type))
            fprintf(out, "    [%s] = {\"%s\", %u, %s, %#x},\n", c_ir_type(type), type->ir_name,
                    type->sort.bits, type_is_float(type) ? "true" : "false",
                    model->only_stored[type - types]);
    fputs("};\n\nconst IrOpInfo ir_op_info[IR_OP_COUNT] = {\n", out);
    EACH (each, model->ops) {
        const Operation *op = *each;
        fprintf(out, "    [%s] = {%s, %u, %s, IR_EFFECT_%s%s%s", c_ir_op(op), c_string(op->name),
                op->instances.items[0].inputs.count, result_of(op), effect_of(op),
                op_has_rules(op) ? ", .has_rules = true" : "",
                op_commutes(op) ? ", .commutes = true" : "");
        fputs(op->result_name && !op->result ? ", .has_second = true" : "", out);
        emit_properties(out, model, op);
        emit_prices(out, model, op);
        fputs("},\n", out);
    }
    fputs("};\n", out);
}

const char *c_type_test(const Instance *instance) {
    const char *test = format("result == %s",
                              instance->result_type ? c_ir_type(instance->result_type) : "IR_VOID");
    for (unsigned i = 0; i < instance->inputs.count; i++)
        test = format("%s && args[%u] == %s", test, i, c_ir_type(instance->inputs.items[i].type));
    return test;
}

static void emit_admits(FILE *out, const Model *model) {
    fputs("\nbool ir_op_admits(IrOp op, IrType result, const IrType *args) {\n    switch (op) {\n",
          out);
    EACH (op, model->ops) {
        fprintf(out, "    case %s:\n        return ", c_ir_op(*op));
        EACH (instance, (*op)->instances)
            fprintf(out, "%s(%s)", instance == (*op)->instances.items ? "" : " ||\n               ",
                    c_type_test(instance));
        fputs(";\n", out);
    }
    fputs("    default:\n        return false;\n    }\n}\n", out);
}

static void emit_relation(FILE *out, const Model *model, const char *name,
                          const Operation *const *partners) {
    fprintf(out, "\nIrOp ir_op_%s(IrOp op) {\n    switch (op) {\n", name);
    for (unsigned i = 0; i < model->ops.count; i++)
        if (partners[i])
            fprintf(out, "    case %s:\n        return %s;\n", c_ir_op(model->ops.items[i]),
                    c_ir_op(partners[i]));
    fputs("    default:\n        return IR_OP_COUNT;\n    }\n}\n", out);
}

static void emit_fold(FILE *out, const Instance *instance) {
    const Term *terms[] = {term_as_word(instance->results.items[0].term), instance->needs};
    for (unsigned i = 0; i < instance->inputs.count; i++)
        for (size_t j = 0; j < COUNT(terms); j++)
            terms[j] = term_reading(terms[j], instance->inputs.items[i], format("bits[%u]", i));
    fprintf(out, "        if (%s) {\n", c_type_test(instance));
    const char *texts[COUNT(terms)];
    term_print_c(out, "            ", terms, COUNT(terms), texts);
    fprintf(out, "            *out = %s;\n            return %s;\n        }\n", texts[0], texts[1]);
}

static void emit_folder(const Model *model) {
    FILE *out = output_open_c("ir_fold.c", "Computes the IR's ops on constants.");
    fputs("#include \"generated/ir_ops.h\"\n#include \"generated/term_support.h\"\n\n"
          "bool ir_fold(IrOp op, IrType result, const IrType *args, const uint64_t *bits, uint64_t "
          "*out) {\n"
          "    switch (op) {\n",
          out);
    EACH (op, model->ops) {
        if (!op_has_rules(*op))
            continue;
        fprintf(out, "    case %s: /* %s */\n", c_ir_op(*op), span_quote((*op)->decl->value->span));
        EACH (instance, (*op)->instances)
            emit_fold(out, instance);
        fputs("        return false;\n", out);
    }
    fputs("    default:\n        return false;\n    }\n}\n", out);
}

void emit_ops(const Model *model, Relations relations) {
    emit_header(model);
    FILE *out = output_open_c("ir_ops.c", "What is known of the IR's types and ops.");
    fputs("#include \"generated/ir_ops.h\"\n\n", out);
    emit_info(out, model);
    emit_admits(out, model);
    emit_relation(out, model, "inverse", relations.inverse);
    emit_relation(out, model, "swapped", relations.swapped);
    emit_folder(model);
}
