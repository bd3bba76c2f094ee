/* Writes the proved folds as tables for the machine passes. */
#include "generator/emit/folds.h"

#include <string.h>

#include "generator/emit/emit.h"
#include "generator/output.h"

static const char declarations[] =
    "/* By the source's type and the destination's: the low bytes that a plain move keeps. */\n"
    "extern const uint8_t gen_kept_bytes[GEN_TYPE_COUNT][GEN_TYPE_COUNT];\n"
    "/* By the running type and the destination's: how many low bits are written as they are, if\n"
    " * the others do not count. */\n"
    "extern const uint8_t gen_written_bits[GEN_TYPE_COUNT][GEN_TYPE_COUNT];\n"
    "/* By the same: whether `.sat` does the work of a saturating move within the latter. */\n"
    "extern const uint8_t gen_fuses_saturation[GEN_TYPE_COUNT][GEN_TYPE_COUNT];\n\n"
    "/* A move modifies its source, and a reader of its result modifies that. By the type and the\n"
    " * modification of each, and the reader's running type: in how many low bits the reader gets\n"
    " * the same from the move's source, with the modification in gen_composed. */\n"
    "extern const uint8_t gen_agreement[GEN_TYPE_COUNT][GEN_FOLD_MODIFICATIONS][GEN_TYPE_COUNT]\n"
    "                                  [GEN_FOLD_MODIFICATIONS][GEN_TYPE_COUNT];\n"
    "extern const uint8_t gen_composed[GEN_FOLD_MODIFICATIONS][GEN_FOLD_MODIFICATIONS];\n"
    "/* What a move makes of a constant: a word of a byte, and else a value of the same type. */\n"
    "bool gen_move_constant(GenType *type, GenModification modification, uint64_t *bits);\n\n"
    "/* The comparisons with zero that a conditional modifier can stand for. */\n"
    "typedef struct {\n"
    "    uint8_t made, tested; /* the types of the result, and of the comparison */\n"
    "    uint8_t running;      /* that the result must then have */\n"
    "    uint16_t sources;     /* by bit: the types that a source may have */\n"
    "    uint16_t conditions;  /* by bit */\n"
    "} GenTesting;\n\n"
    "/* Where the second of two flags decides what logic makes of them. */\n"
    "typedef enum { GEN_CHAIN_NEVER, GEN_CHAIN_WHERE_SET, GEN_CHAIN_WHERE_CLEAR } GenChain;\n\n"
    "typedef struct {\n"
    "    uint8_t opcode, condition, function;\n"
    "    uint16_t runs_in; /* by bit: the types that it has a meaning for */\n"
    "    bool makes_flag, ignores_sign, commutes;\n"
    "    bool wraps;              /* low bits of the result depend only on those of the sources "
    "*/\n"
    "    uint8_t flushed_sources; /* by bit: those whose denormals it takes for zeros */\n"
    "    uint8_t modifier_reach[GEN_TYPE_COUNT]; /* see execution.rules */\n"
    "    const GenTesting *testings;\n"
    "    uint8_t testing_count;\n"
    "    /* As logic on flags. */\n"
    "    uint8_t chain;         /* GenChain */\n"
    "    bool passes_inversion; /* inverting a source inverts the result */\n"
    "    uint8_t dual;          /* the opcode for inverted sources and result; or illegal */\n"
    "} GenTraits;\n\n"
    "/* NULL for an instruction into which nothing is folded. A condition that is no part of its\n"
    " * meaning is passed over. */\n"
    "const GenTraits *gen_traits(GenOpcode opcode, GenCondition condition, unsigned function);\n";

static const char look_up[] =
    "const GenTraits *gen_traits(GenOpcode opcode, GenCondition condition, unsigned function) {\n"
    "    const GenTraits *found = NULL;\n"
    "    for (const GenTraits *each = &traits[first_traits[opcode]]; each->opcode == opcode; "
    "each++)\n"
    "        if (each->function == function &&\n"
    "            (each->condition == condition || (!each->condition && !found)))\n"
    "            found = each;\n"
    "    return found;\n"
    "}\n";

/* The entries of a row that are not zero, or "". */
static const char *by_type(const uint8_t row[TYPE_COUNT]) {
    const char *text = "";
    for (unsigned i = 0; i < TYPE_COUNT; i++)
        if (row[i])
            text = format("%s%s[%s] = %u", text, *text ? ", " : "", c_gen_type(&types[i]), row[i]);
    return text;
}

static void emit_by_types(FILE *out, const char *name, const uint8_t (*table)[TYPE_COUNT]) {
    fprintf(out, "const uint8_t gen_%s[GEN_TYPE_COUNT][GEN_TYPE_COUNT] = {\n", name);
    for (unsigned i = 0; i < TYPE_COUNT; i++)
        if (*by_type(table[i]))
            fprintf(out, "    [%s] = {%s},\n", c_gen_type(&types[i]), by_type(table[i]));
    fputs("};\n\n", out);
}

static void emit_agreements(FILE *out, const Folds *folds, unsigned from, unsigned inner) {
    for (unsigned use = 0; use < TYPE_COUNT; use++) {
        for (unsigned outer = 0; outer < FOLD_MODIFICATIONS; outer++) {
            const char *row = by_type(folds->agreement[from][inner][use][outer]);
            if (*row)
                fprintf(out, "    AT(%s, %s, %s, %s) = {%s},\n", c_constant(types[from].name),
                        c_constant(MODIFICATION_NAMES[inner]), c_constant(types[use].name),
                        c_constant(MODIFICATION_NAMES[outer]), row);
        }
    }
}

static void emit_source_folds(FILE *out, const Folds *folds) {
    fputs("#define AT(from, inner, use, outer) \\\n"
          "    [GEN_TYPE_##from][GEN_MODIFICATION_##inner][GEN_TYPE_##use]"
          "[GEN_MODIFICATION_##outer]\n"
          "const uint8_t gen_agreement[GEN_TYPE_COUNT][GEN_FOLD_MODIFICATIONS][GEN_TYPE_COUNT]\n"
          "                           [GEN_FOLD_MODIFICATIONS][GEN_TYPE_COUNT] = {\n",
          out);
    for (unsigned from = 0; from < TYPE_COUNT; from++)
        for (unsigned inner = 0; inner < FOLD_MODIFICATIONS; inner++)
            emit_agreements(out, folds, from, inner);
    fputs("};\n\nconst uint8_t gen_composed[GEN_FOLD_MODIFICATIONS][GEN_FOLD_MODIFICATIONS] = {\n",
          out);
    for (unsigned inner = 0; inner < FOLD_MODIFICATIONS; inner++)
        for (unsigned outer = 0; outer < FOLD_MODIFICATIONS; outer++)
            fprintf(out, "    [%s][%s] = %s,\n", c_modification(inner), c_modification(outer),
                    c_modification(folds_compose(inner, outer)));
    fputs("};\n\n", out);
}

static void emit_constant_move(FILE *out, const Folds *folds, const Type *from, Modification how) {
    const Type *to = from->sort.bits == 8 ? type_with(SORT_INTEGER, 16, from->is_signed) : from;
    const Term *moved = folds->moved[from - types][how][to - types];
    if (!moved || (!how && to == from))
        return;
    NamedTerm x = {"x", from, term_variable(from->sort, "x")};
    const Term *word = term_reading(term_as_word(moved), x, "bits[0]");
    fprintf(out, "    case %s * GEN_FOLD_MODIFICATIONS + %s: {\n", c_gen_type(from),
            c_modification(how));
    const char *text;
    term_print_c(out, "        ", &word, 1, &text);
    fprintf(out, "        *bits = %s;\n        *type = %s;\n        return true;\n    }\n", text,
            c_gen_type(to));
}

static void emit_constant_moves(FILE *out, const Folds *folds) {
    fputs("bool gen_move_constant(GenType *type, GenModification modification, uint64_t *bits) {\n"
          "    switch (*type * GEN_FOLD_MODIFICATIONS + modification) {\n",
          out);
    for (const Type *from = types; from < types + TYPE_COUNT; from++)
        for (unsigned how = 0; how < FOLD_MODIFICATIONS; how++)
            emit_constant_move(out, folds, from, how);
    fputs("    default:\n        return false;\n    }\n}\n\n", out);
}

static const char *type_bits(TypeSet set) {
    const char *text = set ? "" : "0";
    for (; set; set &= set - 1)
        text =
            format("%s%s1 << %s", text, *text ? " | " : "", c_gen_type(&types[__builtin_ctz(set)]));
    return text;
}

static void emit_testings(FILE *out, const Traits *traits) {
    fprintf(out, ",\n     .testing_count = %u, .testings = (const GenTesting[]){\n",
            traits->testings.count);
    EACH (testing, traits->testings) {
        fprintf(out, "         {%s, %s, %s, %s,\n          0", c_gen_type(testing->made),
                c_gen_type(testing->tested), c_gen_type(testing->running),
                type_bits(testing->sources));
        EACH (comparison, testing->comparisons)
            fprintf(out, " | 1 << GEN_CONDITION_%s", c_constant((*comparison)->condition));
        fputs("},\n", out);
    }
    fputs("     }", out);
}

static void emit_traits(FILE *out, const Traits *traits) {
    static const char *const chains[] = {"NEVER", "WHERE_SET", "WHERE_CLEAR"};
    const Operation *instruction = traits->instruction;
    fprintf(out, "    /* %s */\n    {GEN_OPCODE_%s, GEN_CONDITION_%s, %u, %s,\n", instruction->name,
            c_constant(instruction->opcode),
            c_constant(instruction->condition ? instruction->condition : "none"),
            instruction->function, type_bits(traits->runs_in));
    fprintf(out, "     .makes_flag = %d, .ignores_sign = %d, .commutes = %d, .wraps = %d, ",
            instruction->instances.items[0].result_type == &types[TYPE_BOOL], traits->ignores_sign,
            traits->commutes, traits->wraps);
    fprintf(out, ".flushed_sources = %#x", traits->flushed_sources);
    if (*by_type(traits->modifier_reach))
        fprintf(out, ",\n     .modifier_reach = {%s}", by_type(traits->modifier_reach));
    if (traits->testings.count)
        emit_testings(out, traits);
    if (traits->chain || traits->passes_inversion || traits->dual)
        fprintf(out, ",\n     .chain = GEN_CHAIN_%s, .passes_inversion = %d, .dual = GEN_OPCODE_%s",
                chains[traits->chain], traits->passes_inversion,
                c_constant(traits->dual ? traits->dual->opcode : "illegal"));
    fputs("},\n", out);
}

/* Those of one opcode stand together, between two that have none. */
static void emit_all_traits(FILE *out, const Folds *folds) {
    const char *index = "";
    unsigned count = 1;
    fputs("static const GenTraits traits[] = {\n    {GEN_OPCODE_COUNT},\n", out);
    EACH (leader, folds->traits) {
        const char *opcode = leader->instruction->opcode;
        const Traits *first = folds->traits.items;
        while (strcmp(first->instruction->opcode, opcode) != 0)
            first++;
        if (first != leader)
            continue;
        index = format("%s    [GEN_OPCODE_%s] = %u,\n", index, c_constant(opcode), count);
        EACH (traits, folds->traits) {
            if (!strcmp(traits->instruction->opcode, opcode)) {
                emit_traits(out, traits);
                count++;
            }
        }
    }
    fprintf(out,
            "    {GEN_OPCODE_COUNT},\n};\n\n"
            "static const uint16_t first_traits[GEN_OPCODE_COUNT] = {\n%s};\n\n%s",
            index, look_up);
}

static void emit_joins(const Folds *folds) {
    FILE *out = output_open_c("joins.c", "Which updates can be sent as one. rulec has proved it.");
    fputs("#include \"backend/ir/rewrite.h\"\n\nconst IrJoin ir_joins[] = {\n", out);
    EACH (join, folds->joins)
        fprintf(out, "    {%s, %s, %s, %s},\n", c_ir_op(join->update), c_ir_op(join->sent),
                c_ir_op(join->joiner), c_ir_op(join->stepper));
    fputs("    {IR_OP_COUNT},\n};\n", out);
}

void emit_folds(const Folds *folds) {
    static const char purpose[] = "What may be folded into an instruction. rulec has proved it.";
    fprintf(output_open_c("folds.h", purpose),
            "#include \"generated/execution.h\"\n\n"
            "enum {\n    GEN_FOLD_MODIFICATIONS = %d,\n"
            "    GEN_SAME_IF_FLUSHED = %d, /* an agreement of floats */\n};\n\n%s",
            FOLD_MODIFICATIONS, FOLD_SAME_IF_FLUSHED, declarations);
    FILE *out = output_open_c("folds.c", purpose);
    fputs("#include \"generated/folds.h\"\n\n#include \"generated/term_support.h\"\n\n"
          "#include <stddef.h>\n\n",
          out);
    emit_by_types(out, "kept_bytes", folds->kept_bytes);
    emit_by_types(out, "written_bits", folds->written_bits);
    emit_by_types(out, "fuses_saturation", folds->saturates);
    emit_source_folds(out, folds);
    emit_constant_moves(out, folds);
    emit_all_traits(out, folds);
    emit_joins(folds);
}
