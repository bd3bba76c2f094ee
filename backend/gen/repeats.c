/* Removes a move of a constant to a variable that already holds it, as nested ifs leave them once
 * their phis share a register. What holds before an if holds in its first arm. */
#include "backend/gen/passes.h"

typedef struct Known {
    const MirInst *move;
    unsigned stretch;
} Known;

static bool sets_constant(const MirFunction *function, const MirInst *inst) {
    return mir_is_plain_move(inst) && mir_sources(inst)->file == GEN_FILE_IMM &&
           mir_register(function, *mir_results(inst))->is_variable;
}

static bool is_same_move(const MirInst *a, const MirInst *b) {
    return mir_same_operand(*mir_results(a), *mir_results(b)) &&
           mir_same_operand(*mir_sources(a), *mir_sources(b));
}

void repeats_remove(MirFunction *function) {
    Known *known = ARENA_ARRAY(function->arena, Known, function->registers.count);
    for (unsigned i = 0, stretch = 1; i < function->insts.count; i++) {
        const MirInst *inst = function->insts.items[i];
        stretch += mir_ends_stretch(inst);
        MIR_FOR_WRITES (result, inst) {
            Known *last = &known[result->reg];
            if (!sets_constant(function, inst))
                *last = (Known){0};
            else if (last->stretch == stretch && is_same_move(last->move, inst))
                function->insts.items[i] = NULL;
            else
                *last = (Known){inst, stretch};
        }
    }
    mir_compact(function);
}
