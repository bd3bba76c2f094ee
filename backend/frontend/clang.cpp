/* Runs Clang in this process. It and the other C++ files do only what the C API cannot. */
#include "backend/frontend/clang.h"

#include "backend/frontend/limits.h"

#include <clang/CodeGen/ModuleBuilder.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/MultiplexConsumer.h>
#include <clang/Frontend/TextDiagnosticPrinter.h>
#include <clang/Lex/Preprocessor.h>
#include <clang/Sema/Lookup.h>
#include <clang/Tooling/Tooling.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/LegacyPassManager.h>
#include <llvm/IR/Module.h>
#include <llvm/Pass.h>
#include <llvm/Support/KnownBits.h>
#include <llvm/Support/VirtualFileSystem.h>
#include <llvm/Transforms/Scalar.h>
#include <llvm/Transforms/Utils/LowerAtomic.h>
#include <mutex>

namespace {

using namespace clang;

struct InputAbandoned {};

/* Clang recurses over the source with no bound of its own. This ends the input at a limit. */
class TokenGuard {
  public:
    explicit TokenGuard(Preprocessor &watched) : preprocessor(watched) {
    }

    void operator()(const Token &token) {
        bool for_parser = preprocessor.getTokenCount() != parser_tokens;
        parser_tokens = preprocessor.getTokenCount();
        /* A directive, or the arguments of a macro, must see their own end. */
        bool can_stop = for_parser || token.getLocation().isMacroID();
        tokens++;
        disarm_debug_pragma(const_cast<Token &>(token));
        if (for_parser)
            count_in_expression(token);
        if (!stopped) {
            check_limits(token);
            /* This loses the memory that Clang holds, so it is only the last resort. */
            if (stopped && !can_stop)
                throw InputAbandoned();
        }
        if (can_stop && stopped)
            const_cast<Token &>(token).setKind(tok::eof);
    }

  private:
    /* `#pragma clang __debug` would print into the host. Renamed, it is unknown. */
    void disarm_debug_pragma(Token &token) {
        const IdentifierInfo *name =
            token.is(tok::identifier) ? token.getIdentifierInfo() : nullptr;
        if (follows_clang && name && name->isStr("__debug"))
            token.setIdentifierInfo(preprocessor.getIdentifierInfo("__no_debug"));
        follows_clang = name && name->isStr("clang");
    }

    void count_in_expression(const Token &token) {
        if (token.is(tok::l_brace) && (open_lists || previous == tok::equal))
            open_lists++;
        else if (token.is(tok::r_brace) && open_lists)
            open_lists--;
        bool ends = token.is(tok::semi) || (token.is(tok::comma) && open_lists);
        expression_tokens = ends ? 0 : expression_tokens + 1;
        previous = token.getKind();
    }

    void check_limits(const Token &token) {
        if (tokens > LIMIT_TOKENS)
            stop(token, "the source expands to more than the limit of %0 tokens", LIMIT_TOKENS);
        else if (expression_tokens > LIMIT_EXPRESSION_TOKENS)
            stop(token, "this statement is longer than the limit of %0 tokens",
                 LIMIT_EXPRESSION_TOKENS);
        else if (stack_start - stack_position() > LIMIT_PARSER_STACK_BYTES)
            stop(token, "the source is nested too deeply for the parser's limit of %0 MiB",
                 LIMIT_PARSER_STACK_BYTES >> 20);
    }

    template <unsigned N> void stop(const Token &token, const char (&message)[N], int limit) {
        DiagnosticsEngine &engine = preprocessor.getDiagnostics();
        stopped = true;
        engine.Report(preprocessor.getSourceManager().getExpansionLoc(token.getLocation()),
                      engine.getCustomDiagID(DiagnosticsEngine::Fatal, message))
            << limit;
    }

    static intptr_t stack_position() {
        return reinterpret_cast<intptr_t>(__builtin_frame_address(0));
    }

    Preprocessor &preprocessor;
    intptr_t stack_start = stack_position();
    unsigned tokens = 0, parser_tokens = 0, expression_tokens = 0;
    unsigned open_lists = 0; /* of initialisers, where a comma ends an expression */
    tok::TokenKind previous = tok::unknown;
    bool follows_clang = false;
    bool stopped = false;
};

/* Intel's driver has ctz in every version of the language. It is declared at its first use, which
 * leaves a program free to have a ctz of its own. */
void declare_later_builtin(CompilerInstance &clang, const Token &token) {
    IdentifierInfo *name = token.is(tok::identifier) ? token.getIdentifierInfo() : nullptr;
    if (!name || !name->isStr("ctz") || name->getFETokenInfo() ||
        !clang.getSema().getCurFunctionDecl())
        return;
    Sema &sema = clang.getSema();
    LookupResult overloads(sema, name, token.getLocation(), Sema::LookupOrdinaryName);
    unsigned version = clang.getLangOpts().OpenCLVersion;
    clang.getLangOpts().OpenCLVersion = 200;
    sema.LookupBuiltin(overloads);
    clang.getLangOpts().OpenCLVersion = version;
    for (NamedDecl *overload : overloads)
        sema.PushOnScopeChains(overload, sema.TUScope, /*AddToContext=*/false);
}

/* By the rules of C, a function that is only inline defines nothing unless it is inlined. Other
 * drivers compile an inline kernel, and one that says noinline. */
class InlineDefiner : public ASTConsumer {
    bool HandleTopLevelDecl(DeclGroupRef group) override {
#if LLVM_VERSION_MAJOR >= 21
        using KernelAttr = DeviceKernelAttr;
#else
        using KernelAttr = OpenCLKernelAttr;
#endif
        for (Decl *declaration : group) {
            if (auto *function = dyn_cast<FunctionDecl>(declaration)) {
                function->dropAttr<NoInlineAttr>();
                if (function->hasAttr<KernelAttr>())
                    function->setInlineSpecified(false);
            }
        }
        return true;
    }
};

/* Generates LLVM IR, without setting up any of the back end that Clang's own actions would. */
class Action : public ASTFrontendAction {
  public:
    Action(llvm::LLVMContext &owner, std::unique_ptr<llvm::Module> &destination)
        : context(owner), module(destination) {
    }

  protected:
    std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &clang, StringRef) override {
        clang.getPreprocessor().setPreprocessToken(true);
        clang.getPreprocessor().setTokenWatcher(
            [&clang, guard = TokenGuard(clang.getPreprocessor())](const Token &token) mutable {
                guard(token);
                declare_later_builtin(clang, token);
            });
        std::unique_ptr<CodeGenerator> consumer(
            CreateLLVMCodeGen(clang.getDiagnostics(), "program", &clang.getVirtualFileSystem(),
                              clang.getHeaderSearchOpts(), clang.getPreprocessorOpts(),
                              clang.getCodeGenOpts(), context));
        generator = consumer.get();
        std::vector<std::unique_ptr<ASTConsumer>> consumers;
        consumers.push_back(std::make_unique<InlineDefiner>());
        consumers.push_back(std::move(consumer));
        return std::make_unique<MultiplexConsumer>(std::move(consumers));
    }

    void EndSourceFileAction() override {
        module = std::unique_ptr<llvm::Module>(generator->ReleaseModule());
    }

  private:
    llvm::LLVMContext &context;
    std::unique_ptr<llvm::Module> &module;
    CodeGenerator *generator = nullptr;
};

/* Parsing the arguments is a tenth of a small build, and a host seldom changes its options. */
struct LastArguments {
    std::mutex lock; /* never waited for: in a child of fork it may stay locked */
    std::vector<std::string> words;
    std::unique_ptr<CompilerInvocation> parsed;
} &last_arguments = *new LastArguments; /* a thread may still be compiling when the host exits */

class Compilation : public tooling::FrontendActionFactory {
  public:
    Compilation(const ClangJob &job, llvm::LLVMContext &owner)
        : words(job.arguments, job.arguments + job.argument_count), context(owner) {
    }

    bool run(FileManager *files, DiagnosticConsumer *printer) {
        auto containers = std::make_shared<PCHContainerOperations>();
        if (auto parsed = recall())
            return FrontendActionFactory::runInvocation(parsed, files, containers, printer);
        tooling::ToolInvocation invocation(words, this, files, containers);
        invocation.setDiagnosticConsumer(printer);
        return invocation.run();
    }

    std::unique_ptr<llvm::Module> module;

  private:
    std::shared_ptr<CompilerInvocation> recall() const {
        std::unique_lock guard(last_arguments.lock, std::try_to_lock);
        return guard && last_arguments.parsed && last_arguments.words == words
                   ? std::make_shared<CompilerInvocation>(*last_arguments.parsed)
                   : nullptr;
    }

    /* The old ones go first, so that running out of memory leaves none under the new words. */
    void remember(const CompilerInvocation &invocation) const {
        std::unique_lock guard(last_arguments.lock, std::try_to_lock);
        if (!guard)
            return;
        last_arguments.parsed.reset();
        last_arguments.words = words;
        last_arguments.parsed = std::make_unique<CompilerInvocation>(invocation);
    }

    /* Arguments that draw a diagnostic are parsed each time, so that each log has it. */
    bool runInvocation(std::shared_ptr<CompilerInvocation> invocation, FileManager *files,
                       std::shared_ptr<PCHContainerOperations> containers,
                       DiagnosticConsumer *printer) override {
        if (!printer->getNumWarnings() && !printer->getNumErrors())
            remember(*invocation);
        return FrontendActionFactory::runInvocation(invocation, files, containers, printer);
    }

    std::unique_ptr<FrontendAction> create() override {
        return std::make_unique<Action>(context, module);
    }

    std::vector<std::string> words;
    llvm::LLVMContext &context;
};

IntrusiveRefCntPtr<FileManager> make_files(const ClangJob &job) {
    auto overlay =
        llvm::makeIntrusiveRefCnt<llvm::vfs::OverlayFileSystem>(llvm::vfs::getRealFileSystem());
    auto memory = llvm::makeIntrusiveRefCnt<llvm::vfs::InMemoryFileSystem>();
    overlay->pushOverlay(memory);
    for (const SourceFile &file : llvm::ArrayRef(job.files, job.file_count))
        memory->addFile(file.name, 0, llvm::MemoryBuffer::getMemBufferCopy({file.text, file.size}));
    return llvm::makeIntrusiveRefCnt<FileManager>(FileSystemOptions(), overlay);
}

struct FatalError {
    std::string reason;
};
thread_local bool is_contained;

/* A shared LLVM may have other users. On their threads this returns, and it goes on as before. */
void on_fatal_error(void *, const char *reason, bool) {
    if (is_contained)
        throw FatalError{reason};
}

void on_failed_allocation(void *, const char *, bool) {
    throw std::bad_alloc();
}

const llvm::DataLayout &layout_at(LLVMBuilderRef builder) {
    return llvm::unwrap(builder)->GetInsertBlock()->getModule()->getDataLayout();
}

void run_pass(LLVMValueRef function, llvm::Pass *pass) {
    auto *unwrapped = llvm::unwrap<llvm::Function>(function);
    llvm::legacy::FunctionPassManager passes(unwrapped->getParent());
    passes.add(pass);
    passes.doInitialization();
    passes.run(*unwrapped);
    passes.doFinalization();
}

} // namespace

ClangEnding clang_contain(void (*work)(void *context), void *context, char *reason,
                          size_t reason_size) {
    static std::once_flag once;
    std::call_once(once, [] {
        llvm::install_fatal_error_handler(on_fatal_error);
        llvm::install_bad_alloc_error_handler(on_failed_allocation);
    });
    is_contained = true; /* for good: the compiler starts its own threads */
    try {
        work(context);
        return CLANG_FINISHED;
    } catch (const std::bad_alloc &) {
        return CLANG_OUT_OF_MEMORY;
    } catch (const FatalError &error) {
        snprintf(reason, reason_size, "%s", error.reason.c_str());
        return CLANG_FATAL_ERROR;
    }
}

LLVMModuleRef clang_compile(LLVMContextRef context, const ClangJob *job, char **log) {
    std::string text;
    llvm::raw_string_ostream stream(text);
#if LLVM_VERSION_MAJOR >= 21
    DiagnosticOptions options;
#else
    DiagnosticOptions *options = new DiagnosticOptions; /* the printer counts references to it */
#endif
    TextDiagnosticPrinter printer(stream, options);
    IntrusiveRefCntPtr<FileManager> files = make_files(*job);
    Compilation compilation(*job, *llvm::unwrap(context));
    bool compiled;
    try {
        compiled = compilation.run(files.get(), &printer);
    } catch (const InputAbandoned &) {
        compiled = false;
    }
    *log = strdup(text.c_str());
    return compiled ? llvm::wrap(compilation.module.release()) : nullptr;
}

void clang_unroll_loops(LLVMValueRef function, int threshold) {
    run_pass(function,
             llvm::createLoopUnrollPass(/*OptLevel=*/2, /*OnlyWhenForced=*/false,
                                        /*ForgetAllSCEV=*/false, threshold, /*Count=*/-1,
                                        /*AllowPartial=*/0, /*Runtime=*/0, /*UpperBound=*/0,
                                        /*AllowPeeling=*/0));
}

void clang_infer_address_spaces(LLVMValueRef function, unsigned generic_space) {
    run_pass(function, llvm::createInferAddressSpacesPass(generic_space));
}

LLVMBasicBlockRef clang_split_block(LLVMValueRef instruction) {
    auto *first = llvm::unwrap<llvm::Instruction>(instruction);
    llvm::BasicBlock *head = first->getParent(), *tail = head->splitBasicBlock(first);
    head->getTerminator()->eraseFromParent();
    return llvm::wrap(tail);
}

void clang_lower_atomic(LLVMValueRef atomic) {
    if (auto *update = llvm::dyn_cast<llvm::AtomicRMWInst>(llvm::unwrap(atomic)))
        llvm::lowerAtomicRMWInst(update);
    else
        llvm::lowerAtomicCmpXchgInst(llvm::unwrap<llvm::AtomicCmpXchgInst>(atomic));
}

void clang_replace_math_flags(LLVMValueRef instruction, LLVMFastMathFlags flags) {
    llvm::unwrap<llvm::Instruction>(instruction)->copyFastMathFlags(llvm::FastMathFlags());
    LLVMSetFastMathFlags(instruction, flags);
}

bool clang_can_divide(LLVMBuilderRef builder, LLVMValueRef dividend, LLVMValueRef divisor,
                      bool is_signed) {
    const llvm::DataLayout &layout = layout_at(builder);
    return llvm::isKnownNonZero(llvm::unwrap(divisor), layout) &&
           (!is_signed || !llvm::computeKnownBits(llvm::unwrap(divisor), layout).Zero.isZero() ||
            llvm::computeKnownBits(llvm::unwrap(dividend), layout).isNonNegative());
}

unsigned clang_active_bits(LLVMBuilderRef builder, LLVMValueRef value) {
    return llvm::computeKnownBits(llvm::unwrap(value), layout_at(builder)).countMaxActiveBits();
}
