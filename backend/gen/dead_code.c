/* Removes instructions whose results nothing reads. */
#include "backend/gen/passes.h"

static bool is_dead(const MirInst *inst, const MirUsage *usage, bool is_accumulator_read) {
    unsigned needed = is_accumulator_read ? ~0U : ~(unsigned)MIR_ACCUMULATOR;
    if (mir_is_marker(inst) || inst->is_fixed || inst->writes & needed)
        return false;
    MIR_FOR_WRITES (result, inst) {
        if (usage[result->reg].reads)
            return false;
    }
    return true;
}

void dead_code_remove(MirFunction *function) {
    MirUsage *usage = mir_count_usage(function);
    usage[function->overflow].reads++; /* by spills that are yet to be made */
    bool is_accumulator_read = false;
    for (unsigned i = function->insts.count; i-- > 0;) {
        const MirInst *inst = function->insts.items[i];
        if (!is_dead(inst, usage, is_accumulator_read)) {
            if (mir_uses_accumulator(inst))
                is_accumulator_read = inst->reads & MIR_ACCUMULATOR;
            continue;
        }
        MIR_FOR_READS (source, inst) {
            usage[source->reg].reads--;
        }
        function->insts.items[i] = NULL;
    }
    mir_compact(function);
}
