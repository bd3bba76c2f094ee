/* Lets an instruction read one lane of a value as a region, in place of the copy that a shuffle by
 * a constant made of it. Only after widening does a lane have a place. */
#include "backend/gen/hardware.h"
#include "backend/gen/passes.h"

/* The whole value lives until then. */
enum { MAX_DISTANCE = 512 };

/* Positions count from 1. */
typedef struct History {
    const MirInst *broadcast; /* that wrote it last, or NULL */
    unsigned last_write;
} History;

static bool is_broadcast(const MirInst *inst) {
    return inst->is_convergent && inst->lanes == 1 && mir_is_copy(inst) &&
           mir_sources(inst)->file == GEN_FILE_GRF;
}

static bool try_region(const MirFunction *function, MirInst *reader, MirOperand *use,
                       const MirInst *broadcast) {
    MirOperand lane = *mir_sources(broadcast), old = *use;
    if (use->offset + mir_bytes(*use) > mir_bytes(lane) || mir_results(reader)->reg == lane.reg)
        return false;
    use->reg = lane.reg;
    use->offset += lane.offset;
    if (hardware_lanes(function, reader))
        return true;
    *use = old;
    return false;
}

void broadcasts_fold(MirFunction *function) {
    History *histories = ARENA_ARRAY(function->arena, History, function->registers.count);
    bool has_folded = false;
    for (unsigned position = 1, block_start = 0; position <= function->insts.count; position++) {
        MirInst *inst = function->insts.items[position - 1];
        block_start = mir_is_marker(inst) ? position : block_start;
        MIR_FOR_READS (use, inst) {
            History copy = histories[use->reg];
            if (inst->kind == MIR_ALU && copy.broadcast && copy.last_write > block_start &&
                position - copy.last_write <= MAX_DISTANCE &&
                histories[mir_sources(copy.broadcast)->reg].last_write < copy.last_write)
                has_folded |= try_region(function, inst, use, copy.broadcast);
        }
        MIR_FOR_WRITES (result, inst) {
            histories[result->reg] = (History){is_broadcast(inst) ? inst : NULL, position};
        }
    }
    if (has_folded)
        dead_code_remove(function);
}
