/* Puts formulas together, and spells each in C. */
#include <inttypes.h>
#include <string.h>

#include "generator/machine/formula.h"

static const Kind number_kind = {.tag = KIND_NUMBER};
static const Kind bool_kind = {.tag = KIND_BOOL};

static Formula *compose(FormulaForm form, Kind kind, const char *code, const Formula *first,
                        const Formula *second) {
    Formula *formula = NEW(Formula, form, kind, .code = code);
    if (first)
        PUSH(formula->args, first);
    if (second)
        PUSH(formula->args, second);
    return formula;
}

const Formula *formula_constant(Kind kind, int64_t number, const char *code) {
    return NEW(Formula, FORMULA_CONSTANT, kind, .code = code, .number = number);
}

const Formula *formula_number(int64_t number) {
    return formula_constant(number_kind, number, format("%" PRId64, number));
}

const Formula *formula_variable(const Binding *binding) {
    if (binding->alias)
        return binding->alias;
    return NEW(Formula, FORMULA_VARIABLE, binding->kind, .code = binding->name, .binding = binding);
}

/* All arithmetic is in int64_t. Narrow members get there by promotion. */
static Formula *at_place(Formula *formula, const RecordMember *member, const char *place) {
    bool is_wide = strstr(member->c_type, "32_t") || strstr(member->c_type, "64_t");
    formula->place = place;
    formula->code = member->kind.tag == KIND_RECORD ? format("&%s", place)
                    : is_wide                       ? format("(int64_t)%s", place)
                                                    : place;
    return formula;
}

const Formula *formula_member(const Formula *record, const RecordMember *member) {
    Formula *formula = compose(FORMULA_MEMBER, member->kind, NULL, record, NULL);
    formula->number = member - record->kind.record->members.items;
    formula->array = member->length ? member : NULL;
    return at_place(formula, member,
                    record->place ? format("%s.%s", record->place, member->name)
                                  : format("%s->%s", record->code, member->name));
}

const Formula *formula_element(const Formula *array, const Formula *index) {
    return at_place(compose(FORMULA_ELEMENT, array->kind, NULL, array, index), array->array,
                    format("%s[%s]", array->place, index->code));
}

const Formula *formula_column(const Formula *row, const Column *column) {
    static const KindTag tags[] = {[COLUMN_NUMBER] = KIND_NUMBER,
                                   [COLUMN_TEXT] = KIND_TEXT,
                                   [COLUMN_BOOL] = KIND_BOOL,
                                   [COLUMN_TARGETS] = KIND_BOOL,
                                   [COLUMN_ENUM] = KIND_ENUM};
    const char *code =
        format("gen_%s_info[%s].%s", row->kind.enumeration->name, row->code, column->name);
    if (column->kind == COLUMN_NUMBER)
        code = format("(int64_t)%s", code);
    if (column->kind == COLUMN_TARGETS)
        code = format("gen_target_in(target, %s)", code);
    Formula *formula =
        compose(FORMULA_COLUMN, (Kind){tags[column->kind], column->enumeration}, code, row, NULL);
    formula->column = column;
    return formula;
}

static bool is_one_of(const char *sign, const char *signs) {
    return strstr(signs, format(" %s ", sign)) != NULL;
}

static bool is_comparison(const char *sign) {
    return is_one_of(sign, " == != < <= > >= ");
}

static bool is_logical(const char *sign) {
    return is_one_of(sign, " && || ");
}

/* The operand's C, in brackets unless it plainly binds more tightly than `sign`. */
static const char *operand_code(const Formula *operand, const char *sign, bool is_left) {
    if (operand->form != FORMULA_OPERATOR)
        return operand->code;
    const char *inner = operand->name;
    bool multiplies = is_one_of(inner, " * / % ");
    bool adds = is_one_of(inner, " + - ");
    bool bare = is_logical(sign)
                    ? strcmp(inner, sign) == 0 || is_comparison(inner) || strcmp(inner, "!") == 0
                : is_comparison(sign)      ? multiplies || adds
                : is_one_of(sign, " + - ") ? multiplies || (adds && is_left)
                                           : is_one_of(sign, " * / % ") && multiplies && is_left;
    return bare ? operand->code : format("(%s)", operand->code);
}

const Formula *formula_not(const Formula *operand) {
    if (operand->form == FORMULA_OPERATOR && strcmp(operand->name, "!") == 0)
        return operand->args.items[0];
    Formula *formula = compose(FORMULA_OPERATOR, bool_kind,
                               format("!%s", operand_code(operand, "!", false)), operand, NULL);
    formula->name = "!";
    return formula;
}

const Formula *formula_binary(const Formula *left, const char *sign, const Formula *right) {
    const char *first = operand_code(left, sign, true);
    const char *code = format("%s %s %s", first, sign, operand_code(right, sign, false));
    if (is_one_of(sign, " / % ") && right->form != FORMULA_CONSTANT)
        code = format("bits_%s(%s, %s)", *sign == '/' ? "quotient" : "remainder", left->code,
                      right->code);
    if (strcmp(sign, "<<") == 0)
        code = format("(int64_t)((uint64_t)(%s) << (%s))", left->code, right->code);
    Formula *formula =
        compose(FORMULA_OPERATOR, is_comparison(sign) || is_logical(sign) ? bool_kind : number_kind,
                code, left, right);
    formula->name = sign;
    return formula;
}

const Formula *formula_choice(const Formula *test, const Formula *then, const Formula *otherwise) {
    const char *code = format("%s ? %s : %s", operand_code(test, "&&", true),
                              operand_code(then, "&&", true), otherwise->code);
    Formula *formula = compose(FORMULA_OPERATOR, then->kind, code, test, then);
    PUSH(formula->args, otherwise);
    formula->name = "?:";
    return formula;
}
