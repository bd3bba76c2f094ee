/* The LLVM passes that a kernel goes through. The list is short, and has no pass that copies
 * control flow to specialise it (jump threading, unswitching): lanes that part would meet later.
 * Induction variables are left to backend/ir, since LLVM's pass for them is quadratic. */
#include "backend/bridge/bridge.h"
#include "backend/frontend/attributes.h"
#include "backend/frontend/clang.h"
#include "backend/frontend/frontend.h"
#include "backend/frontend/limits.h"
#include "backend/frontend/nests.h"
#include "backend/frontend/pipeline.h"
#include "backend/support/map.h"

#define COMBINE "instcombine<no-verify-fixpoint>"
#define INLINE PIPELINE_INLINE ",globaldce"

#define SIMPLIFY "early-cse<memssa>,simplifycfg," COMBINE ",simplifycfg"
#define SHARE "reassociate,gvn<no-pre;no-load-pre>,dse"
#define CLEAN COMBINE ",adce,simplifycfg"

/* Enough to find the divisors that are constants, on which the count of a loop may depend. */
static const char BEFORE_DIVISIONS[] = "function(instsimplify)";

static const char BEFORE_ARRAYS[] =
    "function(" SIMPLIFY ",loop-mssa(licm<no-allowspeculation>,loop-rotate,licm),"
    "loop(loop-deletion,loop-unroll-full),sroa)";

/* The inner loops get their counts from the outer one's unrolling, and unroll in their turn. */
static const char NESTS[] =
    "function(loop-unroll<O2;no-partial;no-runtime;no-peeling;no-upperbound>," SIMPLIFY
    ",loop(loop-deletion,loop-unroll-full))";

/* Here only a pragma makes a loop unroll in part. */
static const char AFTER_ARRAYS[] =
    "function(" SHARE
    ",loop-mssa(licm),loop-unroll<O2;no-partial;no-runtime;no-peeling;no-upperbound>," CLEAN ")";

/* For each loop, LLVM's loop passes take time in proportion to all the code around it. */
enum { MAX_OPTIMIZED_LOOPS = 512 };
static const char WITHOUT_LOOP_PASSES[] = "function(" SIMPLIFY "," SHARE "," CLEAN ")";

static const char AFTER_LATE_INLINING[] = INLINE ",function(sroa,early-cse,simplifycfg)";

/* A private array lives in memory unless every index is a constant, which is worth much code. */
enum { ARRAY_UNROLL_THRESHOLD = 3000 };

/* Clang puts a loop's first block before its others, so each loop has a jump to an earlier one. */
static unsigned count_loops(const Unit *unit, LLVMValueRef function) {
    Map seen = {.arena = unit->arena};
    unsigned count = 0;
    for (LLVMBasicBlockRef block = LLVMGetFirstBasicBlock(function); block;
         block = LLVMGetNextBasicBlock(block)) {
        LLVMValueRef branch = LLVMGetBasicBlockTerminator(block);
        map_put(&seen, (uintptr_t)block, block);
        for (unsigned i = 0; i < LLVMGetNumSuccessors(branch); i++)
            count += map_get(&seen, (uintptr_t)LLVMGetSuccessor(branch, i)) != NULL;
    }
    return count;
}

static bool has_private_array(LLVMValueRef function) {
    for (LLVMValueRef instruction = walk_first_instruction(function); instruction;
         instruction = LLVMGetNextInstruction(instruction))
        if (LLVMIsAAllocaInst(instruction))
            return true;
    return false;
}

/* Large built-ins come optimised, so until now each was one call that could be hoisted or shared.
 */
static bool release_deferred_builtins(LLVMModuleRef module, LLVMValueRef kernel) {
    FOR_EACH_FUNCTION (function, module) {
        if (function != kernel && !LLVMIsDeclaration(function)) {
            attributes_normalize(module);
            return true;
        }
    }
    return false;
}

/* The largest number in a loop's hints, each of which is a name and perhaps a number. */
static uint64_t largest_hint(LLVMValueRef loop) {
    uint64_t largest = 0;
    for (unsigned i = 1; i < LLVMGetMDNodeNumOperands(loop); i++) {
        LLVMValueRef hint = LLVMGetOperand(loop, i);
        LLVMValueRef number = LLVMIsAConstantInt(
            LLVMGetMDNodeNumOperands(hint) == 2 ? LLVMGetOperand(hint, 1) : NULL);
        if (number && LLVMConstIntGetZExtValue(number) > largest)
            largest = LLVMConstIntGetZExtValue(number);
    }
    return largest;
}

/* LLVM obeys `#pragma unroll N` for any N, until memory runs out. */
static void drop_excessive_unroll_hints(const Unit *unit, LLVMValueRef function) {
    unsigned kind = unit_metadata_kind(unit, "llvm.loop");
    for (LLVMBasicBlockRef block = LLVMGetFirstBasicBlock(function); block;
         block = LLVMGetNextBasicBlock(block)) {
        LLVMValueRef branch = LLVMGetBasicBlockTerminator(block);
        LLVMValueRef loop = LLVMGetMetadata(branch, kind);
        if (loop && largest_hint(loop) > LIMIT_UNROLL_COUNT)
            LLVMSetMetadata(branch, kind, NULL);
    }
}

/* Keeps LLVM from making integers of odd widths, and from widening any to 64 bits. */
static void declare_native_integers(Unit *unit, LLVMModuleRef module) {
    Text layout = {.arena = unit->arena};
    text_printf(&layout, "%s-n8:16:32", LLVMGetDataLayoutStr(module));
    LLVMSetDataLayout(module, text_string(&layout));
}

static void optimize_with_loops(Unit *unit, LLVMValueRef function) {
    LLVMModuleRef module = LLVMGetGlobalParent(function);
    drop_excessive_unroll_hints(unit, function);
    unit_run_passes(unit, module, BEFORE_ARRAYS);
    division_reveal(unit, function);
    if (has_private_array(function)) {
        clang_unroll_loops(function, ARRAY_UNROLL_THRESHOLD);
        unit_run_passes(unit, module, "function(simplifycfg,sroa)");
    }
    if (count_loops(unit, function) > 1 && nests_mark_for_unrolling(function))
        unit_run_passes(unit, module, NESTS);
    unit_run_passes(unit, module, AFTER_ARRAYS);
}

void optimize_kernel(Unit *unit, LLVMValueRef function, Kernel *kernel) {
    LLVMModuleRef module = LLVMGetGlobalParent(function);
    declare_native_integers(unit, module);
    pointers_narrow_indices(unit, module);
    convergence_declare(module);
    differences_match_spaces(unit, module);
    unit_run_passes(unit, module, INLINE ",function(sroa)");
    resources_resolve(unit, function, kernel);
    bool has_generic_pointers = generic_resolve(unit, function);
    apart_assume(unit, function, kernel);
    aliasing_annotate(unit, function);
    if (division_is_hidden(module)) {
        unit_run_passes(unit, module, BEFORE_DIVISIONS);
        division_reveal(unit, function);
    }
    if (count_loops(unit, function) <= MAX_OPTIMIZED_LOOPS)
        optimize_with_loops(unit, function);
    else
        unit_run_passes(unit, module, WITHOUT_LOOP_PASSES);
    if (has_generic_pointers && generic_resolve(unit, function)) {
        unit_run_passes(unit, module, "function(" CLEAN ")");
        generic_lower(unit, function);
    }
    if (release_deferred_builtins(module, function))
        unit_run_passes(unit, module, AFTER_LATE_INLINING);
    division_narrow(unit, function);
    while (expand_operations(unit, function))
        unit_run_passes(unit, module, AFTER_LATE_INLINING);
    locks_guard_atomics(unit, function);
    unit_run_passes(unit, module, "function(" BRIDGE_REQUIRED_PASSES ")");
}
