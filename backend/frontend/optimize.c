/* The LLVM passes that a kernel goes through. The list is short, and has no pass that copies
 * control flow to specialise it (jump threading, unswitching): lanes that part would meet later. */
#include "backend/frontend/attributes.h"
#include "backend/frontend/bridge.h"
#include "backend/frontend/clang.h"
#include "backend/frontend/frontend.h"

#define COMBINE "instcombine<no-verify-fixpoint>"
#define INLINE "always-inline,globaldce"

static const char SIMPLIFY[] = "function(early-cse<memssa>,simplifycfg," COMBINE ",simplifycfg,"
                               "loop-mssa(licm<no-allowspeculation>,loop-rotate,licm),"
                               "loop(indvars,loop-deletion,loop-unroll-full),sroa)";

static const char FINISH[] =
    "function(reassociate,gvn<no-pre;no-load-pre>,dse,loop-mssa(licm),"
    "loop-unroll<O2;no-partial;no-runtime;no-peeling;no-upperbound>," COMBINE ",adce,simplifycfg)";

static const char AFTER_LATE_INLINING[] = INLINE ",function(sroa,early-cse,simplifycfg)";

/* A private array lives in memory unless every index is a constant, which is worth much code. */
enum { ARRAY_UNROLL_THRESHOLD = 3000 };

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

/* Keeps LLVM from making integers of odd widths, and from widening any to 64 bits. */
static void declare_native_integers(Unit *unit, LLVMModuleRef module) {
    Text layout = {.arena = unit->arena};
    text_printf(&layout, "%s-n8:16:32", LLVMGetDataLayoutStr(module));
    LLVMSetDataLayout(module, text_string(&layout));
}

void optimize_kernel(Unit *unit, LLVMValueRef function, Kernel *kernel) {
    LLVMModuleRef module = LLVMGetGlobalParent(function);
    declare_native_integers(unit, module);
    unit_run_passes(unit, module, INLINE ",function(sroa)");
    resources_resolve(unit, function, kernel);
    aliasing_annotate(unit, function);
    unit_run_passes(unit, module, SIMPLIFY);
    if (has_private_array(function)) {
        clang_unroll_loops(function, ARRAY_UNROLL_THRESHOLD);
        unit_run_passes(unit, module, "function(simplifycfg,sroa)");
    }
    unit_run_passes(unit, module, FINISH);
    if (release_deferred_builtins(module, function))
        unit_run_passes(unit, module, AFTER_LATE_INLINING);
    while (expand_operations(unit, function))
        unit_run_passes(unit, module, AFTER_LATE_INLINING);
    unit_run_passes(unit, module, "function(" BRIDGE_REQUIRED_PASSES ")");
}
