/* fire_rules PART STYLE...: runs each rule of rules/ that applies to the part, for each of its
 * types, as a kernel on the simulator, and compares with what the pattern means.
 * A style says how the inputs arrive: varying, uniform or literal (the last one a constant).
 * Rules that need a flag run in the style `relaxed`, and only they.
 * The kernels name ops by calls that LLVM cannot see through, so that the patterns survive. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "generator/machine/machine.h"
#include "generator/meaning/facts.h"
#include "generator/output.h"
#include "generator/prove/claim.h"
#include "generator/prove/sample.h"
#include "generator/rules/rules.h"
#include "tests/support/opencl.h"

enum { ROWS = 320, UNIFORM_ROWS = 32, ATTEMPTS = 8 * ROWS, BATCH = 100, APPROXIMATE_ULPS = 4 };

typedef enum { STYLE_VARYING, STYLE_UNIFORM, STYLE_LITERAL, STYLE_RELAXED, STYLE_COUNT } Style;
static const char *const STYLE_NAMES[] = {"varying", "uniform", "literal", "relaxed"};

/* One kernel: a selection, with values for the inputs that are constants. */
typedef struct {
    const Selection *selection;
    Style style;
    Formula sampled;    /* has the inputs as its variables */
    unsigned constants; /* a bit for each input */
    Witness fixed;
    const Term *applies;
    const Pattern *partner; /* the other result of a rule with two, which the kernel also stores */
    Bits masks[RULE_INPUT_LIMIT]; /* the kernel clears the other bits, so that they are known */
} Case;
typedef LIST(Case) CaseList;

/* Choosing values */

static unsigned constant_inputs(const Pattern *pattern) {
    unsigned inputs =
        pattern->kind == PATTERN_INPUT && pattern->is_constant ? 1u << pattern->input : 0;
    for (unsigned i = 0; i < pattern->arg_count; i++)
        inputs |= constant_inputs(pattern->args[i]);
    return inputs;
}

/* When the rule applies, given what the masks make known. */
static const Term *applies_under_masks(const Case *test) {
    const Selection *selection = test->selection;
    const Term *applies = guesses_resolved(claim_applies(selection));
    for (unsigned i = 0; selection->facts.count && i < selection->inputs.count; i++) {
        NamedTerm input = selection->inputs.items[i];
        Bits mask = test->masks[i], highest = term_ones(input.type->sort) >> 1;
        Bits bounds[FACT_COUNT] = {mask, mask > highest ? highest + 1 : 0, mask & highest};
        for (Fact fact = 0; fact < FACT_COUNT; fact++)
            applies = term_substitute(applies, fact_of(fact, input).term,
                                      term_constant(input.type->sort, bounds[fact]));
    }
    return applies;
}

static bool can_apply(const Case *test) {
    Formula applies = formula_of(applies_under_masks(test));
    return formula_sample(&applies, ROWS, &(Witness){0});
}

/* Leaves each input as many bits as the guard allows, but not a whole byte or word, which the IR
 * would see as an extension. */
static void choose_masks(Case *test) {
    const Selection *selection = test->selection;
    for (unsigned i = 0; i < selection->inputs.count; i++)
        test->masks[i] =
            selection->facts.count ? 1 : term_ones(selection->inputs.items[i].type->sort);
    for (unsigned i = 0; selection->facts.count && i < selection->inputs.count; i++) {
        test->masks[i] = term_ones(selection->inputs.items[i].type->sort);
        while (test->masks[i] > 1 && !can_apply(test)) {
            test->masks[i] >>= 1;
            test->masks[i] >>= test->masks[i] == UINT8_MAX || test->masks[i] == UINT16_MAX;
        }
    }
    test->applies = applies_under_masks(test);
}

static Case case_of(const Selection *selection, Style style) {
    Case made = {selection, style, formula_of(claim_fails(selection)),
                 constant_inputs(selection->pattern)};
    made.sampled.parts = term_parts((const Term *[]){selection->expected, selection->guard}, 2);
    made.sampled.variables = (TermList){0};
    EACH (input, selection->inputs)
        PUSH(made.sampled.variables, term_variable(input->type->sort, input->name));
    choose_masks(&made);
    if (style == STYLE_LITERAL && selection->inputs.count > 1)
        made.constants |= 1u << (selection->inputs.count - 1);
    return made;
}

static Witness sample_inputs(const Case *test, unsigned index) {
    Witness inputs = sample_witness(&test->sampled, index);
    for (unsigned i = 0; i < test->selection->inputs.count; i++)
        inputs.values[i] &= test->masks[i];
    return inputs;
}

static Bits value_in(const Case *test, const Formula *formula, const Witness *inputs) {
    return formula_run_on(formula, test->sampled.variables, inputs);
}

static bool same_constants(const Case *a, const Case *b) {
    for (unsigned i = 0; i < MAX_VARIABLES; i++)
        if (a->constants >> i & 1 && a->fixed.values[i] != b->fixed.values[i])
            return false;
    return true;
}

/* The IR folds away many ops on plain constants, so several are tried. */
static void add_cases(CaseList *cases, const Selection *selection, const Pattern *partner,
                      Style style) {
    Case made = case_of(selection, style);
    made.partner = partner;
    Formula applies = formula_of(made.applies);
    unsigned first = cases->count, wanted = made.constants ? 4 : 1;
    for (unsigned index = ROWS; index < 100 * ATTEMPTS && cases->count < first + wanted; index++) {
        made.fixed = sample_inputs(&made, index);
        bool is_new = value_in(&made, &applies, &made.fixed);
        for (unsigned i = first; is_new && i < cases->count; i++)
            is_new = !same_constants(&made, &cases->items[i]);
        if (is_new)
            PUSH(*cases, made);
    }
}

static unsigned choose_rows(const Case *test, Witness *rows) {
    Formula applies = formula_of(test->applies);
    unsigned count = 0, wanted = test->style == STYLE_UNIFORM ? UNIFORM_ROWS : ROWS;
    rows[count++] = test->fixed;
    for (unsigned index = 0; index < ATTEMPTS && count < wanted; index++) {
        rows[count] = sample_inputs(test, index * (ROWS / wanted + 1) / 2);
        for (unsigned i = 0; i < MAX_VARIABLES; i++)
            if (test->constants >> i & 1)
                rows[count].values[i] = test->fixed.values[i];
        count += value_in(test, &applies, &rows[count]) != 0;
    }
    return count;
}

/* Writing kernels */

static const char *bits_type(Sort sort) {
    return sort.bits <= 8    ? "uchar"
           : sort.bits == 16 ? "ushort"
           : sort.bits == 32 ? "uint"
                             : "ulong";
}

static const char *source_type(Sort sort) {
    return sort.kind == SORT_INTEGER ? bits_type(sort) : term_c_type(sort);
}

static const char *from_bits(Sort sort, const char *bits) {
    if (sort.kind == SORT_FLOAT)
        return format("__builtin_astype((%s)%s, %s)", bits_type(sort), bits, source_type(sort));
    return format("(%s)(%s)%s", source_type(sort), bits_type(sort), bits);
}

static const char *pattern_source(FILE *declarations, const Case *test, const Pattern *pattern) {
    static unsigned declared;
    Sort sort = pattern->type->sort;
    if (pattern->kind == PATTERN_LITERAL)
        return from_bits(sort, format("%#" PRIx64 "ul", pattern->literal));
    if (pattern->kind == PATTERN_INPUT && test->constants >> pattern->input & 1)
        return from_bits(sort,
                         format("%#" PRIx64 "ul", (uint64_t)test->fixed.values[pattern->input]));
    if (pattern->kind == PATTERN_INPUT)
        return format("input%u", pattern->input);
    const char *parameters = "", *arguments = "";
    for (unsigned i = 0; i < pattern->arg_count; i++) {
        const Pattern *arg = pattern->args[i];
        parameters = format("%s%s%s", parameters, i ? ", " : "", source_type(arg->type->sort));
        arguments =
            format("%s%s%s", arguments, i ? ", " : "", pattern_source(declarations, test, arg));
    }
    declared++;
    fprintf(declarations, "%s op%u(%s) __asm__(\"__cruller_%s_%u\") __attribute__((const));\n",
            source_type(sort), declared, parameters, c_name(pattern->op->name), declared);
    return format("op%u(%s)", declared, arguments);
}

/* The IR takes a long apart where it sees its halves, and inverts a comparison in place of `not`.
 * An op with a zero that is known only at run time hides both. */
static const char *hidden(Sort sort, const char *value) {
    if (sort.kind == SORT_BOOL)
        return format("hide_bool(%s, zero)", value);
    return sort.kind == SORT_INTEGER && sort.bits == 64 ? format("hide_long(%s, zero)", value)
                                                        : value;
}

static const char PRELUDE[] =
    "bool hide_bool(bool, bool) __asm__(\"__cruller_xor_bool\");\n"
    "ulong hide_long(ulong, ulong) __asm__(\"__cruller_sub_long\");\n"
    "_Float16 times__Float16(_Float16, _Float16) __asm__(\"__cruller_fmul_half\");\n"
    "float times_float(float, float) __asm__(\"__cruller_fmul_float\");\n"
    "#ifdef cl_khr_fp64\n"
    "double times_double(double, double) __asm__(\"__cruller_fmul_double\");\n"
    "#endif\n";

static void write_kernel(FILE *out, const Case *test, unsigned number) {
    const Selection *selection = test->selection;
    const char *value = pattern_source(out, test, selection->pattern);
    const char *partner = test->partner ? pattern_source(out, test, test->partner) : NULL;
    fprintf(out,
            "kernel void test%u(global const ulong *in, global ulong *out, ulong zero) {\n"
            "uint row = get_%s_id(0);\n",
            number, test->style == STYLE_UNIFORM ? "group" : "global");
    for (unsigned i = 0; i < selection->inputs.count; i++) {
        Sort sort = selection->inputs.items[i].term->sort;
        const char *mask = test->masks[i] == term_ones(sort)
                               ? ""
                               : format(" & %#" PRIx64, (uint64_t)test->masks[i]);
        fprintf(out, "%s input%u = %s%s;\n", source_type(sort), i,
                hidden(sort, from_bits(sort, format("*(global const %s *)&in[row * %d + %u]",
                                                    bits_type(sort), MAX_VARIABLES, i))),
                mask);
    }
    /* The checked result overwrites it, which the compiler cannot know. */
    if (partner)
        fprintf(out, "*(global %s *)&out[row + zero] = %s;\n",
                source_type(test->partner->type->sort), partner);
    Sort sort = selection->pattern->type->sort;
    /* A value may be flushed only if arithmetic alone reads it. */
    if (sort.kind == SORT_FLOAT && test->style == STYLE_RELAXED)
        value = format("times_%s(%s, zero + 1)", source_type(sort), value);
    if (sort.kind == SORT_FLOAT)
        value = format("__builtin_astype(%s, %s)", value, bits_type(sort));
    fprintf(out, "*(global %s *)&out[row] = %s;\n}\n", bits_type(sort), hidden(sort, value));
}

/* Running them */

static cl_int launch(const OpenCl *cl, cl_kernel kernel, Style style, const Witness *rows,
                     size_t count, uint64_t *results) {
    uint64_t words[ROWS][MAX_VARIABLES];
    for (unsigned row = 0; row < count; row++)
        for (unsigned i = 0; i < MAX_VARIABLES; i++)
            words[row][i] = (uint64_t)rows[row].values[i];
    cl_mem in = opencl_buffer(cl, count * sizeof *words, words);
    cl_mem out = opencl_buffer(cl, count * sizeof *results, NULL);
    SET_ARGUMENT(kernel, 0, cl_mem, in);
    SET_ARGUMENT(kernel, 1, cl_mem, out);
    SET_ARGUMENT(kernel, 2, cl_ulong, 0);
    cl_event done;
    MUST(clEnqueueNDRangeKernel(cl->queue, kernel, 1, NULL, &count,
                                style == STYLE_UNIFORM ? &(size_t){1} : NULL, 0, NULL, &done));
    cl_int status = clWaitForEvents(1, &done);
    opencl_read(cl, out, count * sizeof *results, results);
    MUST(clReleaseEvent(done));
    MUST(clReleaseMemObject(in));
    MUST(clReleaseMemObject(out));
    return status;
}

static void report(const Case *test, const char *fault) {
    Span span = test->selection->rule->decl->span;
    printf("%s:%u: %s, %s: %s\n", span.source->path, span_line(span), test->selection->title,
           STYLE_NAMES[test->style], fault);
}

static bool check_results(const Case *test, const Witness *rows, unsigned count,
                          const uint64_t *results) {
    const Term *meaning = test->selection->expected;
    if (meaning->sort.kind == SORT_FLOAT && test->style == STYLE_RELAXED)
        meaning = term_make(TERM_FMUL, meaning->sort, meaning, term_float(meaning->sort, 1), NULL);
    const Term *result = term_variable(meaning->sort, "the result");
    Formula expected = formula_of(meaning), differs = formula_of(claim_differs(meaning, result));
    Bits slack = claim_approximates(meaning) ? APPROXIMATE_ULPS : 0;
    TermList variables = {0};
    EACH (input, test->sampled.variables)
        PUSH(variables, *input);
    PUSH(variables, result);
    for (unsigned row = 0; row < count; row++) {
        Witness with_result = rows[row];
        Bits got = results[row] & term_ones(meaning->sort),
             want = value_in(test, &expected, &rows[row]);
        with_result.values[variables.count - 1] = got;
        if (!formula_run_on(&differs, variables, &with_result) ||
            (got > want ? got - want : want - got) <= slack)
            continue;
        const char *inputs = "";
        for (unsigned i = 0; i < test->selection->inputs.count; i++)
            inputs = format("%s%s = %#" PRIx64 ", ", inputs, test->selection->inputs.items[i].name,
                            (uint64_t)rows[row].values[i]);
        report(test, format("%sgives %#" PRIx64 ", not %#" PRIx64, inputs, (uint64_t)got,
                            (uint64_t)want));
        return false;
    }
    return true;
}

static bool run_case(const OpenCl *cl, cl_program program, const Case *test, unsigned number) {
    Witness rows[ROWS];
    uint64_t results[ROWS];
    unsigned count = choose_rows(test, rows);
    cl_int status;
    cl_kernel kernel = clCreateKernel(program, format("test%u", number), &status);
    MUST(status);
    status = launch(cl, kernel, test->style, rows, count, results);
    clReleaseKernel(kernel);
    if (status != CL_SUCCESS)
        report(test, cl->report);
    return status == CL_SUCCESS && check_results(test, rows, count, results);
}

/* Returns how many go wrong. A program that does not build is halved, to find the kernel. */
static unsigned run_cases(const OpenCl *cl, const Case *cases, unsigned count) {
    char *source;
    size_t size;
    FILE *out = open_memstream(&source, &size);
    fputs(PRELUDE, out);
    for (unsigned i = 0; i < count; i++)
        write_kernel(out, &cases[i], i);
    fclose(out);
    cl_program program =
        clCreateProgramWithSource(cl->context, 1, (const char **)&source, NULL, NULL);
    unsigned wrong = 0;
    const char *options = cases->style == STYLE_RELAXED ? "-cl-fast-relaxed-math" : "";
    if (clBuildProgram(program, 0, NULL, options, NULL, NULL) == CL_SUCCESS) {
        for (unsigned i = 0; i < count; i++)
            wrong += !run_case(cl, program, &cases[i], i);
    } else if (count > 1) {
        wrong =
            run_cases(cl, cases, count / 2) + run_cases(cl, cases + count / 2, count - count / 2);
    } else {
        char log[4096] = "";
        clGetProgramBuildInfo(program, cl->device, CL_PROGRAM_BUILD_LOG, sizeof log, log, NULL);
        report(cases, format("%s\n%s", log, source));
        wrong = 1;
    }
    clReleaseProgram(program);
    free(source);
    return wrong;
}

/* A rule with two results fires only where both are used. */
static const Pattern *partner_of(const Model *model, const Selection *selection, unsigned target) {
    EACH (joint, model->joints) {
        const Selection *both = joint->selection;
        bool is_same = both->rule->decl == selection->rule->decl &&
                       both->rule->row == selection->rule->row && both->targets >> target & 1;
        for (unsigned i = 0; is_same && i < both->inputs.count; i++)
            is_same = both->inputs.items[i].type == selection->inputs.items[i].type;
        if (is_same)
            return selection->rule->result ? both->pattern : joint->second;
    }
    return NULL;
}

static CaseList cases_for(const Model *model, const char *part, const char *style_name) {
    CaseList cases = {0};
    unsigned target = 0, style = 0;
    while (target < machine_target_count() && strcmp(machine_target_name(target), part) != 0)
        target++;
    while (style < STYLE_COUNT && strcmp(STYLE_NAMES[style], style_name) != 0)
        style++;
    EACH (rule, model->rules) {
        EACH (selection, (*rule)->selections)
            if (style < STYLE_COUNT && (*selection)->targets >> target & 1 &&
                (style == STYLE_RELAXED) == ((*selection)->flags != 0) &&
                claim_plan((*rule)->decl).status != STATUS_ASSUMED)
                add_cases(&cases, *selection, partner_of(model, *selection, target), style);
    }
    return cases;
}

int main(int argc, char **argv) {
    Model *model = model_load(".");
    rules_elaborate(model);
    OpenCl cl;
    setenv("CRULLER_SIM", argv[argc > 1], 1);
    opencl_open(&cl);
    unsigned total = 0, wrong = 0;
    for (int style = 2; style < argc; style++) {
        CaseList cases = cases_for(model, argv[1], argv[style]);
        for (unsigned first = 0; first < cases.count; first += BATCH)
            wrong += run_cases(&cl, cases.items + first,
                               cases.count - first < BATCH ? cases.count - first : BATCH);
        total += cases.count;
    }
    printf("%u kernels, %u wrong\n", total, wrong);
    opencl_close(&cl);
    return wrong || !total ? EXIT_FAILURE : EXIT_SUCCESS;
}
