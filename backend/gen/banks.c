#include "backend/gen/banks.h"

#include <string.h>

enum { MAX_HEEDED = 32 };

/* A register that is read together with another. Both parts count hardware registers. */
struct Rival {
    unsigned reg, part, own_part;
    unsigned depth; /* of loops; the deepest come first */
    Rival *next;
};

static void add_rival(Arena *arena, Banks *banks, MirOperand own, MirOperand other,
                      unsigned depth) {
    Rival **link = &banks->rivals[own.reg];
    if (*link && (*link)->depth > depth)
        return;
    Rival rival = {other.reg, other.offset / GEN_REGISTER_BYTES, own.offset / GEN_REGISTER_BYTES,
                   depth, *link};
    *link = arena_copy(arena, &rival, sizeof rival);
}

Banks banks_find_rivals(const MirFunction *function) {
    Arena *arena = function->arena;
    unsigned count = function->registers.count;
    Banks banks = {ARENA_ARRAY(arena, Rival *, count), ARENA_ARRAY(arena, unsigned, count), count,
                   ARENA_ARRAY(arena, RegisterSet, GEN_REGISTERS)};
    for (unsigned i = 0, depth = 0; i < function->insts.count; i++) {
        const MirInst *inst = function->insts.items[i];
        const MirOperand *sources = mir_sources(inst);
        depth += mir_loop_step(inst);
        if (inst->kind != MIR_ALU || inst->source_count != MIR_MAX_SOURCES ||
            sources[1].file != GEN_FILE_GRF || sources[2].file != GEN_FILE_GRF)
            continue;
        add_rival(arena, &banks, sources[1], sources[2], depth);
        add_rival(arena, &banks, sources[2], sources[1], depth);
    }
    return banks;
}

void banks_clear(Banks *banks) {
    memset(banks->placed, 0, banks->count * sizeof *banks->placed);
}

static RegisterSet conflicts_with(Banks *banks, unsigned number) {
    if (banks->sets[number])
        return banks->sets[number];
    GenInst probe = {.opcode = GEN_OPCODE_MAD};
    probe.src[1] = probe.src[2] = (GenOperand){.file = GEN_FILE_GRF, .reg = number};
    for (unsigned other = 0; other < GEN_REGISTERS; other++) {
        probe.src[2].reg = other;
        banks->sets[number] |= (RegisterSet)gen_has_bank_conflict(&probe) << other;
    }
    return banks->sets[number];
}

RegisterSet banks_prefer(Banks *banks, unsigned reg, unsigned shift, RegisterSet places) {
    const Rival *rival = banks->rivals[reg];
    for (unsigned i = 0; rival && i < MAX_HEEDED; i++, rival = rival->next) {
        if (!banks->placed[rival->reg])
            continue;
        RegisterSet bad = conflicts_with(banks, banks->placed[rival->reg] - 1 + rival->part) >>
                          (shift + rival->own_part);
        places = places & ~bad ? places & ~bad : places;
    }
    return places;
}
