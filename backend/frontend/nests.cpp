/* LLVM prices an outer loop with its inner ones as they stand, and does not see that unrolling it
 * gives them constant counts. Nor does it see that the turns of an unrolled inner loop can leave
 * the outer one. Scalar evolution has no C interface. */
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

constexpr uint64_t TRIANGLE_BUDGET = 8000, ROW_BUDGET = 2000; /* in instructions */
constexpr uint64_t MAX_KEPT_VALUES = 24;                      /* each takes registers */
constexpr uint64_t LEAST_REPEATED = 12;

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

bool is_small_triangle(llvm::ScalarEvolution &evolution, const llvm::Loop *loop) {
    uint64_t turns = evolution.getSmallConstantTripCount(loop), size = count_instructions(loop);
    if (!turns || loop->isInnermost())
        return false;
    for (const llvm::Loop *inner : loop->getSubLoops()) {
        if (!follows_turn(evolution, loop, inner))
            return false;
        size += count_instructions(inner) * (turns / 2);
    }
    return turns <= TRIANGLE_BUDGET / size;
}

using Values = llvm::SmallPtrSet<const llvm::Value *, 32>;

/* What each turn of a loop works out again, and alike, in every turn of the one around it. */
Values find_repeated(llvm::ScalarEvolution &evolution, const llvm::Loop *loop) {
    const llvm::Loop *outer = loop->getParentLoop();
    Values repeated;
    auto is_same = [&](const llvm::Value *value) {
        return outer->isLoopInvariant(value) || repeated.contains(value);
    };
    for (llvm::PHINode &phi : loop->getHeader()->phis()) {
        const auto *counter = evolution.isSCEVable(phi.getType())
                                  ? llvm::dyn_cast<llvm::SCEVAddRecExpr>(evolution.getSCEV(&phi))
                                  : nullptr;
        if (counter && llvm::all_of(counter->operands(), [&](const llvm::SCEV *part) {
                return evolution.isLoopInvariant(part, outer);
            }))
            repeated.insert(&phi);
    }
    for (const llvm::BasicBlock *block : loop->blocks())
        for (const llvm::Instruction &step : *block)
            if (!llvm::isa<llvm::PHINode>(step) && !step.isTerminator() &&
                !step.mayReadOrWriteMemory() && llvm::all_of(step.operand_values(), is_same))
                repeated.insert(&step);
    return repeated;
}

/* Such as the weights of a separable filter, which depend only on the column. */
bool repeats_its_row(llvm::ScalarEvolution &evolution, const llvm::Loop *loop) {
    uint64_t turns = evolution.getSmallConstantTripCount(loop), size = count_instructions(loop);
    if (!turns || !loop->isInnermost() || loop->isOutermost() || turns > ROW_BUDGET / size)
        return false;
    Values repeated = find_repeated(evolution, loop);
    uint64_t kept = llvm::count_if(repeated, [&](const llvm::Value *value) {
        return !llvm::isa<llvm::PHINode>(value) &&
               llvm::any_of(value->users(), [&](const llvm::User *user) {
                   return !repeated.contains(user) && !llvm::isa<llvm::BranchInst>(user);
               });
    });
    return repeated.size() >= std::max(LEAST_REPEATED, size / 4) && kept * turns <= MAX_KEPT_VALUES;
}

} // namespace

bool nests_mark_for_unrolling(LLVMValueRef function) {
    auto &unwrapped = *llvm::unwrap<llvm::Function>(function);
    llvm::DominatorTree dominators(unwrapped);
    llvm::LoopInfo loops(dominators);
    llvm::TargetLibraryInfoImpl no_library{llvm::Triple(unwrapped.getParent()->getTargetTriple())};
    llvm::TargetLibraryInfo library(no_library);
    llvm::AssumptionCache assumptions(unwrapped);
    llvm::ScalarEvolution evolution(unwrapped, library, assumptions, dominators, loops);
    bool found = false;
    for (llvm::Loop *loop : loops.getLoopsInPreorder()) {
        if (llvm::hasUnrollTransformation(loop) != llvm::TM_Unspecified ||
            !(is_small_triangle(evolution, loop) || repeats_its_row(evolution, loop)))
            continue;
        llvm::addStringMetadataToLoop(loop, "llvm.loop.unroll.count",
                                      evolution.getSmallConstantTripCount(loop));
        found = true;
    }
    return found;
}
