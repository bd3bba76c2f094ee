#include "generator/rules/steps.h"

#include <string.h>

#include "generator/machine/machine.h"
#include "generator/meaning/operations.h"
#include "generator/meaning/operators.h"
#include "generator/rules/tidy.h"

#define FLAG (&types[TYPE_BOOL])

enum { SOURCE_LIMIT = 3 };

/* A constant becomes an immediate: a fixed one, or one that the selector computes. */
static Operand operand_of(Selection *selection, Value value) {
    if (value_is_held(value))
        return value.operand;
    if (value.type->sort.bits > 64)
        fail_at(value.span, "no operand has more than 64 bits");
    if (value.term->kind == TERM_CONSTANT)
        return (Operand){OPERAND_IMMEDIATE, .type = value.type, .bits = value.term->value};
    if (value.type == FLAG)
        fail_at(value.span, "the selector computes no flags; test constants in a guard");
    unsigned index = 0;
    while (index < selection->constants.count && selection->constants.items[index] != value.term)
        index++;
    if (index == selection->constants.count)
        PUSH(selection->constants, value.term);
    return (Operand){OPERAND_CONSTANT, index, value.type};
}

static Value new_temp(Selection *selection, Value meaning) {
    meaning.operand = (Operand){OPERAND_TEMP, selection->temps.count, meaning.type};
    meaning.unmodified = meaning.term;
    PUSH(selection->temps, meaning.type);
    return meaning;
}

static const Operation *instruction_named(const Evaluator *evaluator, const char *name, Span span) {
    return value_operation(
        (Value){VALUE_OPERATION, span, .text = name, .among = evaluator->operations});
}

const Operation *steps_move(const Evaluator *evaluator, Span span) {
    return instruction_named(evaluator, "mov", span);
}

static Value apply_modifiers(const Evaluator *evaluator, Operand operand, Value value) {
    if (operand.absolute)
        value = evaluate_def(evaluator, "absolute", value, NULL);
    if (operand.negate && value.type == FLAG)
        value.term = term_not(value.term);
    else if (operand.negate)
        value = evaluate_def(evaluator, "negated", value, NULL);
    return value;
}

Value steps_modify(const Evaluator *evaluator, Value value, bool absolute) {
    if (!value_is_held(value) || (absolute && value.type == FLAG))
        fail_at(value.span, "`abs` modifies a number that is known only at run time");
    value.operand.absolute |= absolute;
    value.operand.negate = !absolute && !value.operand.negate;
    value.term = apply_modifiers(evaluator, value.operand,
                                 value_of_term(value.type, value.unmodified, value.span))
                     .term;
    return value;
}

static bool is_source(Value value) {
    return value.kind == VALUE_TERM && value.type != FLAG;
}

static const Type *widest_source(ValueList args, const Type *destination, Span span) {
    const Type *widest = NULL;
    EACH (arg, args)
        if (is_source(*arg) && (!widest || arg->type->sort.bits > widest->sort.bits))
            widest = arg->type;
    if (!widest && !destination)
        fail_at(span, "no source has a type; give one, as in ud(0), or end with `as TYPE`");
    return widest ? widest : destination;
}

/* A number takes the narrowest type of 16 bits or more that keeps the instruction's type. */
static void type_literals(ValueList args, const Type *widest) {
    const Type *type = widest;
    if (type_is_integer(type) && type->sort.bits < 16)
        type = type_with(SORT_INTEGER, 16, type->is_signed);
    EACH (arg, args) {
        if (value_is_literal(*arg))
            *arg = value_typed(*arg, type);
        value_expect(*arg, VALUE_TERM, "an operand");
    }
}

static const Type *execution_type(ValueList args, const Type *widest, const Type *destination) {
    bool is_signed = false;
    EACH (arg, args) {
        if (is_source(*arg) && (type_is_float(widest) || type_is_float(arg->type)))
            value_typed(*arg, widest);
        is_signed |= arg->type->is_signed;
    }
    if (type_is_float(widest))
        return widest;
    bool is_long =
        widest->sort.bits == 64 || (type_is_integer(destination) && destination->sort.bits == 64);
    const Type *type = type_with(SORT_INTEGER, is_long ? 64 : 32, is_signed);
    EACH (arg, args)
        if (types_agree(arg->type, type) && arg->type != type)
            fail_at(arg->span, "this source is unsigned and another is signed; make them agree");
    return type;
}

/* Refuses what the back end would not emit as it is declared. */
static void check_selectable(const Operation *instruction, Span span) {
    const Instance *first = &instruction->instances.items[0];
    bool uses_accumulator = false;
    EACH (input, first->inputs)
        uses_accumulator |= input->is_accumulator;
    EACH (result, first->results)
        uses_accumulator |= result->is_accumulator;
    if (uses_accumulator || !first->result_type)
        fail_at(span, "a rule cannot use `%s`: it has no result, or uses the accumulator",
                instruction->name);
    if (first->result_type == FLAG &&
        (strcmp(instruction->opcode, "cmp") != 0 || first->inputs.count != 2))
        fail_at(span, "a rule cannot use `%s`: only a plain `cmp` makes a flag", instruction->name);
}

static const Instance *choose_instance(const Operation *instruction, ValueList args,
                                       const Type *execution, Span span) {
    check_selectable(instruction, span);
    const Instance *first = &instruction->instances.items[0];
    if (first->inputs.count != args.count)
        fail_at(span, "`%s` takes %u operands, not %u", instruction->name, first->inputs.count,
                args.count);
    EACH (instance, instruction->instances) {
        bool matches = true;
        EACH (input, instance->inputs)
            matches &= input->type == FLAG || input->type == execution;
        if (matches)
            return instance;
    }
    report_note(instruction->decl->span, "`%s` is declared here", instruction->name);
    fail_at(span, "`%s` does not run in type %s", instruction->name, execution->name);
}

/* What the instruction reads: the operand, extended and then modified. */
static const Term *read_source(const Evaluator *evaluator, Value source, const Type *execution,
                               const Type *computing) {
    Value plain = value_of_term(
        source.type, value_is_held(source) ? source.unmodified : source.term, source.span);
    Value modified =
        apply_modifiers(evaluator, source.operand, convert(plain, execution, source.span));
    return convert(modified, computing, source.span).term;
}

static Value write_result(const Evaluator *evaluator, const Step *step, NamedTerm result,
                          const Type *destination) {
    Value value = value_of_term(result.type, result.term, step->span);
    if (result.type != FLAG)
        value =
            evaluate_def(evaluator, step->saturate ? "saturated" : "written", value, destination);
    value.span = step->span;
    return new_temp(evaluator->selection, value);
}

Value steps_instruction(const Evaluator *evaluator, Value callee, ValueList args,
                        const Type *destination, Span span) {
    Selection *selection = evaluator->selection;
    Step step = {value_operation(callee), span, callee.saturate};
    if (destination && (destination == FLAG || destination->sort.bits > 64))
        fail_at(span, "%s cannot be the type of a destination", destination->name);
    const Type *widest = widest_source(args, destination, span);
    type_literals(args, widest);
    const Type *execution = execution_type(args, widest, destination ? destination : widest);
    const Type *computing = execution;
    if (step.saturate && type_is_integer(execution) && execution->sort.bits == 32)
        computing = &types[TYPE_Q];
    const Instance *instance = choose_instance(step.instruction, args, computing, span);
    if (instance->result_type == FLAG && (destination || step.saturate))
        fail_at(span, "`%s` makes a flag, which takes no `as` or `.sat`", step.instruction->name);
    if (!destination)
        destination =
            types_agree(instance->result_type, computing) ? widest : instance->result_type;

    TermList inputs = {0};
    unsigned source_count = 0;
    for (unsigned i = 0; i < args.count; i++) {
        Value arg = args.items[i];
        if (instance->inputs.items[i].type == FLAG) {
            step.predicate = operand_of(selection, value_typed(arg, FLAG));
            PUSH(inputs, arg.term);
        } else if (arg.type == FLAG || source_count == SOURCE_LIMIT) {
            fail_at(arg.span, "this cannot be a source; `sel` turns a flag into a number");
        } else if (arg.operand.negate && machine_is_logic(step.instruction)) {
            fail_at(arg.span, "`%s` cannot negate a source: some targets take `-` for a complement",
                    step.instruction->name);
        } else {
            step.sources[source_count++] = operand_of(selection, arg);
            const Term *read = read_source(evaluator, arg, execution, computing);
            PUSH(inputs, read);
        }
    }

    NamedTermList results =
        operation_apply(evaluator, step.instruction, instance, inputs.items).results;
    Value result = write_result(evaluator, &step, results.items[0], destination);
    step.dst = result.operand;
    step.value = result.term;
    if (results.count > 1) {
        Value both[] = {result, write_result(evaluator, &step, results.items[1], destination)};
        step.second_dst = both[1].operand;
        result = (Value){VALUE_TUPLE, span, .items = {duplicate(both, sizeof both), 2}};
    }
    PUSH(selection->steps, step);
    return result;
}

Value steps_predicate(const Evaluator *evaluator, Value condition, Value then, Value otherwise,
                      unsigned steps_before) {
    Selection *selection = evaluator->selection;
    Step *step = selection->steps.count > steps_before
                     ? &selection->steps.items[selection->steps.count - 1]
                     : NULL;
    if (!step || !operands_equal(step->dst, then.operand) || then.type == FLAG ||
        step->predicate.kind || step->second_dst.kind || step->instruction->condition)
        fail_at(then.span, "a flag predicates only an instruction that is written after `then`, "
                           "and has no flag or condition");
    /* It is read in the destination's type, and only `abs` minds the sign. */
    if (otherwise.kind != VALUE_TERM || !types_agree(otherwise.type, then.type) ||
        otherwise.operand.absolute)
        otherwise = value_typed(otherwise, then.type);
    step->predicate = condition.operand;
    step->otherwise = operand_of(selection, otherwise);
    step->value = term_make(TERM_IF, then.type->sort, condition.term, then.term, otherwise.term);
    then.term = then.unmodified = step->value;
    return then;
}

Value steps_flag_logic(const Evaluator *evaluator, const char *name, Value left, Value right,
                       Value meaning) {
    Selection *selection = evaluator->selection;
    Value result = new_temp(selection, meaning);
    Step step = {instruction_named(evaluator, name, meaning.span), meaning.span,
                 .dst = result.operand, .value = meaning.term,
                 .sources = {left.operand, operand_of(selection, right)}};
    PUSH(selection->steps, step);
    return result;
}

Value steps_pair(const Evaluator *evaluator, ValueList halves, Value meaning) {
    Selection *selection = evaluator->selection;
    if (meaning.type->sort.bits > 64)
        fail_at(meaning.span, "no operand has more than 64 bits");
    Value result = new_temp(selection, meaning);
    for (unsigned part = 0; part < 2; part++) {
        Value half = halves.items[part];
        if (value_is_literal(half))
            half = value_typed(half, halves.items[!part].type);
        Step step = {steps_move(evaluator, half.span),
                     half.span,
                     .dst = {OPERAND_TEMP, result.operand.index, half.type, part},
                     .sources = {operand_of(selection, half)},
                     .value = half.term,
                     .is_placement = true};
        PUSH(selection->steps, step);
    }
    return result;
}

void steps_finish(const Evaluator *evaluator, Value result) {
    Selection *selection = evaluator->selection;
    const Type *type = selection->pattern->type;
    if (value_is_literal(result))
        result = value_typed(result, type);
    if (result.kind != VALUE_TERM || !types_agree(result.type, type))
        fail_at(result.span, "the pattern has type %s, but its replacement is %s", type->ir_name,
                value_describe(result));
    selection->computed = result.term;
    selection->result = operand_of(selection, result);
    tidy_steps(selection);
}
