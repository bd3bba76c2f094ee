/* Regroups trees of one associative op so that cheap operands meet first: constants, then what
 * outer loops compute, and at each depth uniform values before varying ones. A sum also spreads
 * constant factors over its terms. The new tree is kept only if it is cheaper. */
#include "backend/ir/passes.h"

#include <stdlib.h>

enum { MAX_LEAVES = 12 };

/* `depth` is that of the loop where the value will stand once it is hoisted. */
typedef struct Operand {
    IrValue *value;
    unsigned depth;
    uint64_t factor;
} Operand;

typedef struct Tree {
    IrBuilder builder;
    IrOp op;
    IrType type;
    Operand leaves[MAX_LEAVES];
    unsigned count, pending; /* leaves found, and branches not yet followed */
    bool has_product;
    uint64_t old_cost, new_cost;
} Tree;

static IrOp family(const IrValue *value) {
    switch (value->op) {
    case IR_ADD:
    case IR_SUB:
        return IR_ADD;
    case IR_SHL:
        return value->args[1]->op == IR_CONST ? IR_ADD : IR_OP_COUNT;
    case IR_MUL:
        return value->args[1]->op == IR_CONST ? IR_ADD : IR_MUL;
    case IR_AND:
    case IR_OR:
    case IR_XOR:
        return value->type == IR_BOOL ? IR_OP_COUNT : value->op;
    case IR_FADD:
    case IR_FMUL:
        return value->flags & IR_FLAG_REASSOCIATE ? value->op : IR_OP_COUNT;
    default:
        return IR_OP_COUNT;
    }
}

static uint64_t weigh(const IrValue *value, unsigned depth) {
    return ir_cost(value) * ir_frequency(depth);
}

static bool is_inner_node(const IrValue *value, const IrValue *user) {
    return value->use_count == 1 && family(value) == family(user) && value->depth == user->depth;
}

static unsigned rank(const IrValue *value, unsigned depth) {
    return 2 * depth + !value->uniform;
}

static unsigned rank_of(const Operand *operand) {
    return rank(operand->value, operand->depth);
}

static uint64_t magnitude(uint64_t factor) {
    return (int64_t)factor < 0 ? -factor : factor;
}

static int compare_leaves(const void *left, const void *right) {
    const Operand *a = left, *b = right;
    if (rank_of(a) != rank_of(b))
        return rank_of(a) < rank_of(b) ? -1 : 1;
    if (magnitude(a->factor) != magnitude(b->factor))
        return magnitude(a->factor) > magnitude(b->factor) ? -1 : 1;
    return (a->value->id > b->value->id) - (a->value->id < b->value->id);
}

static Operand emit(Tree *tree, IrOp op, Operand a, Operand b, uint64_t factor) {
    unsigned first_new = tree->builder.function->value_count;
    Operand result = {ir_binary(&tree->builder, op, a.value, b.value),
                      a.depth > b.depth ? a.depth : b.depth, factor};
    if (result.value->id >= first_new && !ir_is_literal(result.value))
        tree->new_cost += weigh(result.value, result.depth);
    return result;
}

/* Leaves the operand with a factor of 1 or -1, which a subtraction can take. */
static Operand apply_factor(Tree *tree, Operand a) {
    Operand size = {ir_constant(tree->builder.function, tree->type, magnitude(a.factor)), 0, 1};
    return magnitude(a.factor) == 1 ? a
                                    : emit(tree, IR_MUL, a, size, (int64_t)a.factor < 0 ? -1 : 1);
}

static Operand leaf(IrValue *value, uint64_t factor) {
    return (Operand){value, value->depth, factor};
}

/* The argument, 0 or 1, that ranks below a value with no other user; else -1. */
static int cheap_argument(const IrValue *value, IrOp op) {
    for (int i = 0; i < 2 && value->op == op && value->use_count == 1; i++)
        if (rank(value->args[i], value->args[i]->depth) < rank(value, value->depth))
            return i;
    return -1;
}

/* In a sum, (x + a) * b * factor with cheap a and b is x * (b * factor) + a * (b * factor). */
static bool gather_product(Tree *tree, IrValue *value, uint64_t factor) {
    int side = cheap_argument(value, IR_MUL);
    if (tree->op != IR_ADD || side < 0 || tree->count + tree->pending + 2 > MAX_LEAVES)
        return false;
    IrValue *x = value->args[!side];
    Operand scale = apply_factor(tree, leaf(value->args[side], factor));
    tree->old_cost += weigh(value, value->depth);
    Operand cheap = {0};
    for (; (side = cheap_argument(x, IR_ADD)) >= 0; x = x->args[!side]) {
        tree->old_cost += weigh(x, x->depth);
        Operand next = leaf(x->args[side], 1);
        cheap = cheap.value ? emit(tree, IR_ADD, cheap, next, 1) : next;
    }
    if (cheap.value)
        tree->leaves[tree->count++] = emit(tree, IR_MUL, cheap, scale, scale.factor);
    tree->leaves[tree->count++] = emit(tree, IR_MUL, leaf(x, 1), scale, scale.factor);
    tree->has_product = true;
    return true;
}

static void gather(Tree *tree, IrValue *value, uint64_t factor, bool is_inner) {
    if (!is_inner && gather_product(tree, value, factor))
        return;
    if (!is_inner || tree->count + tree->pending + 2 > MAX_LEAVES) {
        tree->leaves[tree->count++] = leaf(value, factor);
        return;
    }
    IrValue *a = value->args[0], *b = value->args[1];
    tree->old_cost += weigh(value, value->depth);
    if (tree->op == IR_ADD && (value->op == IR_SHL || value->op == IR_MUL)) {
        factor = value->op == IR_SHL ? factor << b->bits % 64 : factor * b->bits;
        gather(tree, a, factor, is_inner_node(a, value));
        return;
    }
    tree->pending++;
    gather(tree, a, factor, is_inner_node(a, value));
    tree->pending--;
    gather(tree, b, value->op == IR_SUB ? -factor : factor, is_inner_node(b, value));
}

static Operand combine(Tree *tree, Operand a, Operand b) {
    if (!a.value || !b.value)
        return a.value ? a : b;
    if (magnitude(a.factor) != magnitude(b.factor)) {
        a = apply_factor(tree, a);
        b = apply_factor(tree, b);
    }
    if (a.factor == b.factor)
        return emit(tree, tree->op, a, b, a.factor);
    return (int64_t)a.factor < 0 ? emit(tree, IR_SUB, b, a, b.factor)
                                 : emit(tree, IR_SUB, a, b, a.factor);
}

static IrValue *rebuild(Tree *tree) {
    Operand total = {0}, of_rank = {0}, of_factor = {0};
    for (unsigned i = 0; i < tree->count; i++) {
        const Operand *next = &tree->leaves[i];
        bool ends_rank = i + 1 == tree->count || rank_of(next + 1) != rank_of(next);
        of_factor = combine(tree, of_factor, *next);
        if (ends_rank || magnitude(next[1].factor) != magnitude(next->factor)) {
            of_rank = combine(tree, of_rank, of_factor);
            of_factor = (Operand){0};
        }
        if (ends_rank) {
            total = combine(tree, total, of_rank);
            of_rank = (Operand){0};
        }
    }
    Operand factor = {ir_constant(tree->builder.function, tree->type, total.factor), 0, 1};
    return total.factor == 1 ? total.value : emit(tree, IR_MUL, total, factor, 1).value;
}

static void regroup(IrFunction *function, IrValue *root) {
    Tree tree = {ir_builder_before(function, root), .op = family(root), .type = root->type};
    tree.builder.flags = root->flags;
    gather(&tree, root, 1, true);
    unsigned cheap_leaves = 0;
    for (unsigned i = 0; i < tree.count; i++)
        cheap_leaves += rank_of(&tree.leaves[i]) < rank(root, root->depth);
    if (!tree.has_product && (cheap_leaves < 2 || tree.count < 3))
        return;
    qsort(tree.leaves, tree.count, sizeof *tree.leaves, compare_leaves);
    IrValue *regrouped = rebuild(&tree);
    if (tree.new_cost < tree.old_cost)
        ir_replace(function, root, regrouped);
}

void ir_reassociate(IrFunction *function) {
    bool *is_inner = ARENA_ARRAY(function->arena, bool, function->value_count);
    IR_FOR_EACH (value, function)
        for (unsigned i = 0; i < value->arg_count && family(value) != IR_OP_COUNT; i++)
            is_inner[value->args[i]->id] = is_inner_node(value->args[i], value);
    IR_FOR_EACH (value, function)
        if (family(value) != IR_OP_COUNT && !is_inner[value->id])
            regroup(function, value);
    ir_refresh(function);
    ir_remove_dead_code(function);
}
