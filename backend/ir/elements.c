/* Turns the accesses to each array that arrays.c has marked into reads and writes of registers. An
 * index that strays gets the last element, so that no other value can be overwritten. */
#include "backend/ir/passes.h"
#include "backend/ir/sums.h"

enum { DWORD = 4 };

typedef struct Indexer {
    IrFunction *function;
    IrSums sums;
    IrValue *base, *array;
    IrVariable variable;
} Indexer;

static bool is_access_to(const Indexer *x, const IrValue *value) {
    return ir_is_private_access(value) && value->alias_class == x->variable.alias_class;
}

/* The latest place outside loops that is before all accesses, and has them in its scope. */
static IrValue *find_start(const Indexer *x) {
    IrValue *start = NULL;
    IR_FOR_EACH (value, x->function) {
        if (!is_access_to(x, value))
            continue;
        start = start ? start : value;
        while (start->region && (start->depth || start->region->partner->id < value->id))
            start = start->region->op == IR_ELSE ? start->region->partner->partner : start->region;
    }
    return start;
}

/* Of the first lane's element. */
static IrValue *locate(Indexer *x, IrBuilder *b, IrValue *address) {
    const IrSum *sum = ir_difference_of(&x->sums, address, x->base);
    IrValue *offset = sum ? ir_build_sum(b, sum) : ir_binary(b, IR_SUB, address, x->base);
    offset = ir_with_constant(b, IR_SUB, offset, x->variable.offset);
    return ir_with_constant(b, IR_UMIN, ir_with_constant(b, IR_MUL, offset, IR_ARRAY_LANES),
                            (x->variable.size - DWORD) * IR_ARRAY_LANES);
}

static void replace_access(Indexer *x, IrValue *access) {
    IrBuilder b = ir_builder_before(x->function, access);
    bool stores = access->op == IR_STORE_BYTES;
    IrValue *args[] = {locate(x, &b, access->args[0]), x->array, stores ? access->args[1] : NULL};
    IrValue *element =
        ir_add(&b, stores ? IR_ELEMENT_STORE : IR_ELEMENT_LOAD, access->type, args, 2 + stores);
    ir_copy_place(element, access);
    ir_replace(x->function, access, stores ? NULL : element);
}

static void index_array(Indexer *x) {
    IrValue *start = find_start(x);
    if (!start)
        return;
    IrBuilder b = ir_builder_before(x->function, start);
    IrValue *dwords = ir_constant(x->function, IR_I32, x->variable.size / DWORD);
    x->array = ir_add(&b, IR_ARRAY, IR_I32, &dwords, 1);
    IR_FOR_EACH (value, x->function) {
        ir_resolve_args(x->function, value);
        if (is_access_to(x, value))
            replace_access(x, value);
    }
    ir_refresh(x->function);
    ir_find_uniform_values(x->function);
}

void ir_index_arrays(IrFunction *function) {
    IrValue *base = NULL;
    for (unsigned i = 0; i < function->private_variables.count; i++) {
        if (!function->private_variables.items[i].is_indexed)
            continue;
        IR_FOR_EACH (value, function)
            base = value->op == IR_PRIVATE_BASE ? value : base;
        index_array(&(Indexer){function,
                               {{.arena = function->arena}},
                               base,
                               .variable = function->private_variables.items[i]});
    }
    if (!base)
        return;
    ir_clean(function);
    ir_find_uniform_values(function);
}
