/* Evaluates a formula for one target, as far as its inputs are known. */
#include <string.h>

#include "generator/machine/formula.h"

enum { QWORD_BITS = 64 };

static const Known unknown = {0};

static Known number(int64_t value) {
    return (Known){true, value};
}

int64_t path_step(int64_t path, int64_t index) {
    return (int64_t)((uint64_t)path * (MAX_RECORD_MEMBERS + 1) + (uint64_t)index + 1);
}

static Known at_path(const Formula *formula, int64_t path, const Knowledge *knowledge) {
    if (formula->kind.tag == KIND_RECORD || formula->array)
        return number(path);
    while (knowledge && (knowledge->binding || knowledge->path != path))
        knowledge = knowledge->next;
    return knowledge ? knowledge->value : unknown;
}

static Known variable(const Binding *binding, const Knowledge *knowledge) {
    while (knowledge && knowledge->binding != binding)
        knowledge = knowledge->next;
    return knowledge ? knowledge->value : unknown;
}

static Known cell(const Formula *formula, Known row, unsigned target) {
    const Enumeration *table = formula->args.items[0]->kind.enumeration;
    if (row.number >= table->members.count)
        return unknown;
    const Member *member = &table->members.items[row.number];
    const Expr *written = member->cells.items[formula->column->index];
    switch (formula->column->kind) {
    case COLUMN_NUMBER:
        return number((int64_t)written->integer);
    case COLUMN_BOOL:
        return number(expr_is_name(written, "yes"));
    case COLUMN_TARGETS:
        return number(targets_hold(member->targets, target));
    case COLUMN_ENUM:
        return number((int64_t)member_find(formula->column->enumeration, written->text)->value);
    default:
        return unknown;
    }
}

static Known row_by_code(const Enumeration *table, int64_t code, unsigned target) {
    const Column *column = column_find(table, "code");
    EACH (row, table->members)
        if (row->cells.items[column->index]->integer == (uint64_t)code &&
            targets_hold(row->targets, target))
            return number((int64_t)row->value);
    return number(table->members.count);
}

static Known compare(const char *sign, int64_t left, int64_t right) {
    if (*sign == '!')
        return number(left != right);
    return number(left == right ? strchr(sign, '=') != NULL : *sign == (left < right ? '<' : '>'));
}

static Known calculate(const char *sign, int64_t left, int64_t right) {
    if (strcmp(sign, "<<") == 0 || strcmp(sign, ">>") == 0) {
        if ((uint64_t)right >= QWORD_BITS)
            return unknown;
        return number(*sign == '<' ? (int64_t)((uint64_t)left << right) : left >> right);
    }
    switch (*sign) {
    case '+':
        return number((int64_t)((uint64_t)left + (uint64_t)right));
    case '-':
        return number((int64_t)((uint64_t)left - (uint64_t)right));
    case '*':
        return number((int64_t)((uint64_t)left * (uint64_t)right));
    case '/':
        return number(right > 0 ? left / right : 0);
    case '%':
        return number(right > 0 ? left % right : 0);
    case '&':
        return number(left & right);
    case '|':
        return number(left | right);
    case '^':
        return number(left ^ right);
    default:
        return compare(sign, left, right);
    }
}

/* One operand of `&&` or `||` can decide it while the other is unknown. */
static Known operate(const Formula *formula, unsigned target, const Knowledge *knowledge) {
    const char *sign = formula->name;
    const Formula *const *args = formula->args.items;
    Known left = formula_evaluate(args[0], target, knowledge);
    if (strcmp(sign, "!") == 0)
        return left.known ? number(!left.number) : unknown;
    if (strcmp(sign, "?:") == 0)
        return left.known ? formula_evaluate(args[left.number ? 1 : 2], target, knowledge)
                          : unknown;
    bool is_logical = strcmp(sign, "&&") == 0 || strcmp(sign, "||") == 0;
    bool decisive = *sign == '|';
    if (is_logical ? left.known && left.number == decisive : !left.known)
        return left;
    Known right = formula_evaluate(args[1], target, knowledge);
    if (is_logical)
        return left.known || right.number == decisive ? right : unknown;
    return right.known ? calculate(sign, left.number, right.number) : unknown;
}

static Known call(const Formula *formula, unsigned target, const Knowledge *knowledge,
                  const Knowledge *bound, unsigned next) {
    if (next == formula->args.count)
        return formula_evaluate(formula->definition->body, target, bound);
    Knowledge argument = {formula->definition->parameters.items[next], 0,
                          formula_evaluate(formula->args.items[next], target, knowledge), bound};
    return call(formula, target, knowledge, &argument, next + 1);
}

/* The forms that take a part of their first argument. */
static Known select_from(const Formula *formula, unsigned target, const Knowledge *knowledge) {
    Known whole = formula_evaluate(formula->args.items[0], target, knowledge);
    if (!whole.known)
        return unknown;
    if (formula->form == FORMULA_COLUMN)
        return cell(formula, whole, target);
    if (formula->form == FORMULA_ROW)
        return row_by_code(formula->kind.enumeration, whole.number, target);
    if (formula->form == FORMULA_MEMBER)
        return at_path(formula, path_step(whole.number, formula->number), knowledge);
    Known index = formula_evaluate(formula->args.items[1], target, knowledge);
    return index.known ? at_path(formula, path_step(whole.number, index.number), knowledge)
                       : unknown;
}

Known formula_evaluate(const Formula *formula, unsigned target, const Knowledge *knowledge) {
    switch (formula->form) {
    case FORMULA_CONSTANT:
        return number(formula->number);
    case FORMULA_OPAQUE:
        return unknown;
    case FORMULA_VARIABLE:
        return variable(formula->binding, knowledge);
    case FORMULA_TARGETS:
        return number(targets_hold(formula->number, target));
    case FORMULA_CALL:
        return call(formula, target, knowledge, knowledge, 0);
    case FORMULA_OPERATOR:
        return operate(formula, target, knowledge);
    default:
        return select_from(formula, target, knowledge);
    }
}
