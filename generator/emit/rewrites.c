/* Writes the rewrites of each stage, and what finds the known bits and range of a value. */
#include <inttypes.h>

#include "generator/emit/effects.h"
#include "generator/emit/emit.h"
#include "generator/emit/matcher.h"
#include "generator/output.h"

static const char *c_source(Operand operand) {
    static const char *const kinds[] = {[OPERAND_INPUT] = "INPUT",
                                        [OPERAND_TEMP] = "STEP",
                                        [OPERAND_IMMEDIATE] = "NUMBER",
                                        [OPERAND_CONSTANT] = "CONSTANT"};
    return format("{IR_FROM_%s, %s, %#" PRIx64 "}", kinds[operand.kind], c_ir_type(operand.type),
                  operand.kind == OPERAND_IMMEDIATE ? operand.bits : operand.index);
}

static void emit_rewrite(FILE *out, const Selection *selection, const char *name) {
    Span span = selection->rule->decl->span;
    fprintf(out, "\nstatic const IrRewrite %s = {\n    {%s, %s, %u}, %s,\n    %s, %u", name,
            c_string(span.source->path), c_string(rule_text(selection->rule)), span_line(span),
            selection->is_needed ? "true" : "false", c_source(selection->result),
            selection->steps.count);
    if (selection->steps.count)
        fputs(", (const IrStep[]){\n", out);
    EACH (step, selection->steps) {
        fprintf(out, "        {%s, %s, %s, {", c_ir_op(step->instruction),
                c_ir_type(step->dst.type), step->is_kept ? "true" : "false");
        for (unsigned i = 0; i < step->instance->inputs.count; i++)
            fprintf(out, "%s%s", i ? ", " : "", c_source(step->sources[i]));
        fputs("}},\n", out);
    }
    fputs(selection->steps.count ? "    }};\n" : "};\n", out);
}

static void emit_combinations(FILE *out, CombinationList combinations) {
    fputs("\nconst IrCombination ir_combinations[] = {\n", out);
    EACH (each, combinations)
        fprintf(out, "    {%s, %s, %s, %#" PRIx64 "},\n", c_ir_op(each->op), c_ir_type(each->type),
                c_ir_op(each->joiner), each->neutral);
    fputs("    {IR_OP_COUNT},\n};\n", out);
}

void emit_lane_rules(const Effects *effects) {
    SelectionList expansions = effects->expansions;
    FILE *out = output_open_c("lane_rules.c", "What stands for each op on lanes that Gen lacks.");
    fputs("#include \"backend/ir/rewrite.h\"\n", out);
    for (unsigned i = 0; i < expansions.count; i++)
        emit_rewrite(out, expansions.items[i], format("rule_%u", i));
    fputs("\nconst IrRewrite *lanes_rule(IrOp op, IrType result, const IrType *args) {\n"
          "    (void)op, (void)result, (void)args;\n",
          out);
    for (unsigned i = 0; i < expansions.count; i++) {
        const Pattern *root = expansions.items[i]->pattern;
        fprintf(out, "    if (op == %s && %s)\n        return &rule_%u;\n", c_ir_op(root->op),
                c_type_test(root->instance), i);
    }
    fputs("    return NULL;\n}\n", out);
    emit_combinations(out, effects->combinations);
}

void emit_rewrites(const Model *model, const Rankings *rankings) {
    static const char includes[] =
        "#include \"backend/ir/rewrite.h\"\n#include \"generated/term_support.h\"\n";
    FILE *out = output_open_c("rewrites.c", "Finds the rewrite for a value of the IR.");
    fputs(includes, out);
    for (RewriteStage stage = 0; stage < STAGE_COUNT; stage++) {
        const char *name = STAGE_NAMES[stage];
        matcher_emit(out, model, &(Matcher){name, "IrRewrite", emit_rewrite},
                     rankings->stages[stage]);
        fprintf(out, "const IrRewrites %s_rewrites = {%s_rule, &%s_patterns};\n", name, name, name);
    }
    out = output_open_c("known.c", "Finds the known bits and the range of a value of the IR.");
    fputs(includes, out);
    matcher_emit(out, model, &(Matcher){"known", "void", .collector = "ir_match_learn"},
                 rankings->known);
}
