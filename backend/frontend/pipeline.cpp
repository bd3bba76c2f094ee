#include "backend/frontend/pipeline.h"

#include <llvm/Analysis/AliasAnalysis.h>
#include <llvm/Analysis/InlineCost.h>
#include <llvm/IR/Module.h>
#include <llvm/Passes/PassBuilder.h>
#include <llvm/Passes/StandardInstrumentations.h>
#include <llvm/Transforms/Utils/Cloning.h>

namespace {

using namespace llvm;

/* LLVM's always-inline also estimates how often each block runs, which nothing here reads. */
struct Inliner : PassInfoMixin<Inliner> {
    static void inline_everywhere(Function &callee, FunctionAnalysisManager &analyses) {
        /* Only `restrict` makes the inliner ask what the callee's own calls touch. */
        bool restricts = callee.getAttributes().hasAttrSomewhere(Attribute::NoAlias);
        AAResults *aliases = restricts ? &analyses.getResult<AAManager>(callee) : nullptr;
        SmallVector<CallBase *> calls;
        for (Use &use : callee.uses())
            if (auto *call = dyn_cast<CallBase>(use.getUser()); call && call->isCallee(&use))
                calls.push_back(call);
        for (CallBase *call : calls) {
            InlineFunctionInfo info;
            if (call->getCalledFunction())
                InlineFunction(*call, info, /*MergeAttributes=*/true, aliases);
        }
        analyses.clear();
    }

    static PreservedAnalyses run(Module &module, ModuleAnalysisManager &analyses) {
        auto &of_functions = analyses.getResult<FunctionAnalysisManagerModuleProxy>(module);
        for (Function &function : make_early_inc_range(module)) {
            if (function.isDeclaration() || !function.hasFnAttribute(Attribute::AlwaysInline))
                continue;
            if (!function.use_empty() && isInlineViable(function).isSuccess())
                inline_everywhere(function, of_functions.getManager());
            /* Else its calls would be inlined into it too. */
            if (function.isDefTriviallyDead())
                function.eraseFromParent();
        }
        return PreservedAnalyses::none();
    }
};

bool parse_own_pass(StringRef name, ModulePassManager &passes,
                    ArrayRef<PassBuilder::PipelineElement>) {
    if (name == PIPELINE_INLINE)
        passes.addPass(Inliner());
    return name == PIPELINE_INLINE;
}

} // namespace

struct Pipeline {
    PassInstrumentationCallbacks callbacks;
    OptNoneInstrumentation skips_deferred{/*DebugLogging=*/false};
    PassBuilder builder{nullptr, PipelineTuningOptions(), std::nullopt, &callbacks};
    LoopAnalysisManager loops;
    FunctionAnalysisManager functions;
    CGSCCAnalysisManager call_graph;
    ModuleAnalysisManager modules;
};

Pipeline *pipeline_create(void) {
    auto *pipeline = new Pipeline;
    PassBuilder &builder = pipeline->builder;
    pipeline->skips_deferred.registerCallbacks(pipeline->callbacks);
    builder.registerPipelineParsingCallback(parse_own_pass);
    builder.registerLoopAnalyses(pipeline->loops);
    builder.registerFunctionAnalyses(pipeline->functions);
    builder.registerModuleAnalyses(pipeline->modules);
    builder.crossRegisterProxies(pipeline->loops, pipeline->functions, pipeline->call_graph,
                                 pipeline->modules);
    return pipeline;
}

void pipeline_dispose(Pipeline *pipeline) {
    delete pipeline;
}

LLVMErrorRef pipeline_run(Pipeline *pipeline, LLVMModuleRef module, const char *passes) {
    ModulePassManager manager;
    if (Error error = pipeline->builder.parsePassPipeline(manager, passes))
        return wrap(std::move(error));
    manager.run(*unwrap(module), pipeline->modules);
    /* The caller changes the module between runs, and tells no analysis. */
    pipeline->loops.clear();
    pipeline->functions.clear();
    pipeline->modules.clear();
    return nullptr;
}
