/* LLVM prices an outer loop with its inner ones as they stand, and does not see that unrolling it
 * gives them constant counts. Scalar evolution has no C interface. */
#include "backend/frontend/nests.h"

#include <llvm/Analysis/AssumptionCache.h>
#include <llvm/Analysis/LoopInfo.h>
#include <llvm/Analysis/ScalarEvolution.h>
#include <llvm/Analysis/ScalarEvolutionExpressions.h>
#include <llvm/Analysis/TargetLibraryInfo.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/Module.h>
#include <llvm/Transforms/Utils/LoopUtils.h>

namespace {

uint64_t count_instructions(const llvm::Loop *loop) {
    uint64_t count = 0;
    for (const llvm::BasicBlock *block : loop->blocks())
        count += block->size();
    return count;
}

/* Whether the inner loop's count changes with the outer's turn, and with nothing else. */
bool follows_turn(llvm::ScalarEvolution &evolution, const llvm::Loop *outer,
                  const llvm::Loop *inner) {
    const llvm::SCEV *count = evolution.getBackedgeTakenCount(inner);
    return inner->isInnermost() && !llvm::isa<llvm::SCEVCouldNotCompute>(count) &&
           evolution.hasComputableLoopEvolution(count, outer) &&
           !llvm::SCEVExprContains(
               count, [](const llvm::SCEV *part) { return llvm::isa<llvm::SCEVUnknown>(part); });
}

bool is_small_triangle(llvm::ScalarEvolution &evolution, const llvm::Loop *loop, unsigned budget) {
    uint64_t turns = evolution.getSmallConstantTripCount(loop), size = count_instructions(loop);
    if (!turns || loop->isInnermost() ||
        llvm::hasUnrollTransformation(loop) != llvm::TM_Unspecified)
        return false;
    for (const llvm::Loop *inner : loop->getSubLoops()) {
        if (!follows_turn(evolution, loop, inner))
            return false;
        size += count_instructions(inner) * (turns / 2);
    }
    return turns <= budget / size;
}

} // namespace

bool nests_mark_triangles(LLVMValueRef function, unsigned budget) {
    auto &unwrapped = *llvm::unwrap<llvm::Function>(function);
    llvm::DominatorTree dominators(unwrapped);
    llvm::LoopInfo loops(dominators);
    llvm::TargetLibraryInfoImpl no_library{llvm::Triple(unwrapped.getParent()->getTargetTriple())};
    llvm::TargetLibraryInfo library(no_library);
    llvm::AssumptionCache assumptions(unwrapped);
    llvm::ScalarEvolution evolution(unwrapped, library, assumptions, dominators, loops);
    bool found = false;
    for (llvm::Loop *loop : loops.getLoopsInPreorder()) {
        if (!is_small_triangle(evolution, loop, budget))
            continue;
        llvm::addStringMetadataToLoop(loop, "llvm.loop.unroll.count",
                                      evolution.getSmallConstantTripCount(loop));
        found = true;
    }
    return found;
}
