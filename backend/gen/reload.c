/* Repeats a read of memory that cannot change, after the longest pause in the use of its results.
 * That frees their registers for less than spilling them would cost. The second read stands next to
 * the first, for sinking to move. */
#include "backend/gen/passes.h"

enum { MIN_PAUSE = 64 };

typedef struct Read {
    unsigned last_use;
    unsigned pause, resumes; /* the longest pause, and the position that ends it */
} Read;

static bool is_repeatable(const MirFunction *function, const MirInst *inst) {
    if (inst->kind != MIR_SEND || inst->reads || inst->writes || !inst->result_count)
        return false;
    MIR_FOR_OPERANDS (operand, inst) {
        if (mir_register(function, *operand)->is_variable)
            return false;
    }
    return true;
}

static void record_use(Read *read, unsigned position) {
    if (read->last_use && position - read->last_use > read->pause) {
        read->pause = position - read->last_use;
        read->resumes = position;
    }
    read->last_use = position;
}

/* For each register, the read that makes it; or NULL. */
static Read **find_reads(const MirFunction *function) {
    Read **reads = ARENA_ARRAY(function->arena, Read *, function->registers.count);
    for (unsigned i = 0; i < function->insts.count; i++) {
        const MirInst *inst = function->insts.items[i];
        MIR_FOR_READS (source, inst) {
            if (reads[source->reg])
                record_use(reads[source->reg], i);
        }
        Read *read = is_repeatable(function, inst) ? ARENA_NEW(function->arena, Read) : NULL;
        MIR_FOR_WRITES (result, inst) {
            reads[result->reg] = read;
        }
    }
    return reads;
}

void reload_constants(MirFunction *function) {
    Read **reads = find_reads(function);
    unsigned *twins = ARENA_ARRAY(function->arena, unsigned, function->registers.count);
    MirList insts = mir_take(function);
    for (unsigned i = 0; i < insts.count; i++) {
        MirInst *inst = insts.items[i];
        MIR_FOR_READS (source, inst) {
            if (twins[source->reg] && i >= reads[source->reg]->resumes)
                source->reg = twins[source->reg];
        }
        mir_append(function, inst);
        const Read *read = inst->result_count ? reads[mir_results(inst)->reg] : NULL;
        if (!read || read->pause < MIN_PAUSE)
            continue;
        MirInst *repeat = mir_clone(function, inst);
        MIR_FOR_WRITES (result, repeat) {
            unsigned first = result->reg;
            result->reg = twins[first] =
                mir_add_register(function, *mir_register(function, *result));
        }
        mir_append(function, repeat);
    }
}
