/* Puts the long arm of an if before a short one. What the first arm gives to the phis holds its
 * registers through the second, so the second should be the one that needs few. */
#include "backend/gen/live.h"
#include "backend/gen/passes.h"

enum { LENGTH_RATIO = 4 };

typedef struct Range {
    unsigned from, to;
} Range;

void arms_reorder(MirFunction *function) {
    unsigned peak = live_peak(function, MIR_MAX_WIDTH);
    const unsigned *partner = mir_match_markers(function);
    MirList old = mir_take(function);
    ARRAY(Range) pending = {0}; /* what comes next is last */
    ARRAY_PUSH(function->arena, &pending, (Range){0, old.count});
    while (pending.count) {
        Range *range = &ARRAY_LAST(&pending);
        if (range->from == range->to) {
            pending.count--;
            continue;
        }
        unsigned at = range->from++;
        MirInst *inst = old.items[at];
        unsigned otherwise = partner[at], end = partner[otherwise];
        if (inst->kind == MIR_IF && end - otherwise > LENGTH_RATIO * (otherwise - at)) {
            inst = mir_clone(function, inst);
            mir_predicate(inst)->negate ^= true;
            range->from = end;
            ARRAY_PUSH(function->arena, &pending, (Range){at + 1, otherwise});
            ARRAY_PUSH(function->arena, &pending, (Range){otherwise, otherwise + 1});
            ARRAY_PUSH(function->arena, &pending, (Range){otherwise + 1, end});
        }
        mir_append(function, inst);
    }
    if (live_peak(function, MIR_MAX_WIDTH) >= peak)
        function->insts = old;
}
