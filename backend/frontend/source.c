/* Sets Clang up for OpenCL C on a Gen target. */
#include "backend/frontend/clang.h"
#include "backend/frontend/embedded.h"
#include "backend/frontend/frontend.h"
#include "backend/frontend/limits.h"

#include <stdlib.h>
#include <string.h>

#define HEADER_DIRECTORY "/<cruller>"
#define INTEL_HEADER HEADER_DIRECTORY "/intel_subgroups.h"
#define INTEL_PREFIX "intel_sub_group_"

static const char *const FIXED_ARGUMENTS[] = {
    "clang",
    "-cc1",
    "-x",
    "cl",
    "-cl-std=CL1.2",
    /* The optimisation level only has Clang emit the bodies of inline functions. */
    "-O2",
    "-disable-lifetime-markers",
    "-no-enable-noundef-analysis",
    "-discard-value-names",
    "-fno-ident",
    "-cl-kernel-arg-info",
    /* Kernels are written for compilers that let them pun types. */
    "-relaxed-aliasing",
    "-ffp-contract=on",
    /* Else Clang folds the conversion of too large a constant to poison. */
    "-fno-strict-float-cast-overflow",
    "-fdenormal-fp-math-f32=preserve-sign,preserve-sign",
    "-nostdsysteminc",
    "-nobuiltininc",
    "-isystem",
    HEADER_DIRECTORY,
    "-finclude-default-header",
    "-fdeclare-opencl-builtins",
    "-D__OPENCL_VERSION__=300",
    "-D__IMAGE_SUPPORT__=1",
    /* For SPIR, Clang's header would announce every optional feature. */
    "-U__SPIR__",
    /* The log has its own format. With carets on, Clang prints a count of errors to stderr. */
    "-fno-caret-diagnostics",
    "-ferror-limit",
    "50",
    "-disable-pragma-debug-crash",
};

/* Clang has made errors of these. Intel's driver warns, and programs rely on that. */
static const char *const LOOSE_C[] = {
    "-Wno-error=implicit-int",
    "-Wno-error=int-conversion",
    "-Wno-error=incompatible-pointer-types",
};

static bool is_version_2_or_later(const Options *options) {
    static const char PREFIX[] = "-cl-std=CL";
    char major = '1';
    for (unsigned i = 0; i < options->clang_arguments.count; i++)
        if (walk_starts_with(options->clang_arguments.items[i], PREFIX))
            major = options->clang_arguments.items[i][strlen(PREFIX)];
    return major >= '2';
}

/* Clang defines the macros only of the features that change its parser. The others, all from 2.0
 * on, it leaves to its header. */
static void add_features(Arena *arena, const GenTarget *target, const Options *options,
                         Words *words) {
    bool defines = is_version_2_or_later(options);
    Text text = {.arena = arena};
    text_printf(&text, "-cl-ext=-all");
    for (const LanguageFeature *feature = language_features; feature->name; feature++) {
        if (!language_is_offered(feature, target))
            continue;
        text_printf(&text, ",+%s", feature->name);
        if (defines || feature->is_extension || feature->is_in_every_version) {
            ARRAY_PUSH(arena, words, "-D");
            ARRAY_PUSH(arena, words, feature->name);
        }
    }
    ARRAY_PUSH(arena, words, text_string(&text));
}

static Words list_arguments(Arena *arena, const GenTarget *target, const CompilerJob *job,
                            const Options *options, const char *source_name) {
    Words words = {0};
    for (size_t i = 0; i < COUNT_OF(FIXED_ARGUMENTS); i++)
        ARRAY_PUSH(arena, &words, FIXED_ARGUMENTS[i]);
    unsigned pointer_bits = options->pointer_bits ? options->pointer_bits : target->address_bits;
    ARRAY_PUSH(arena, &words, pointer_bits == 64 ? "-triple=spir64" : "-triple=spir");
    if (!options_have(options, "-Werror") || options_have(options, "-w"))
        for (size_t i = 0; i < COUNT_OF(LOOSE_C); i++)
            ARRAY_PUSH(arena, &words, LOOSE_C[i]);
    add_features(arena, target, options, &words);
    /* Clang would make floats of double literals anyway, but with a warning that -Werror fails on.
     */
    if (!target->has_fp64)
        ARRAY_PUSH(arena, &words, "-cl-single-precision-constant");
    /* Intel's driver asks for no pragma, and programs rely on that. */
    if (target->has_fp16)
        ARRAY_PUSH(arena, &words, "-include" HEADER_DIRECTORY "/half.h");
    if (job->output == COMPILER_OUTPUT_EXPLANATION)
        ARRAY_PUSH(arena, &words, "-debug-info-kind=line-tables-only");
    if (job->header_count)
        ARRAY_PUSH(arena, &words, "-I.");
    for (unsigned i = 0; i < options->clang_arguments.count; i++)
        ARRAY_PUSH(arena, &words, options->clang_arguments.items[i]);
    ARRAY_PUSH(arena, &words, source_name);
    return words;
}

/* A name that starts with a dash would be an option to Clang. */
static const char *source_name(Arena *arena, const char *name) {
    Text text = {.arena = arena};
    text_printf(&text, "%s%s", name && name[0] == '-' ? "./" : "", name ? name : "<source>");
    return text_string(&text);
}

/* The source comes first. Its headers lie beside it, in front of the real files there. */
static SourceFile *list_files(Arena *arena, const CompilerJob *job, size_t *count) {
    Bytes header = embedded_opencl_header();
    *count = job->header_count + 4;
    SourceFile *files = ARENA_ARRAY(arena, SourceFile, *count);
    files[0] = job->source;
    files[0].name = source_name(arena, job->source.name);
    files[1] =
        (SourceFile){HEADER_DIRECTORY "/opencl-c-base.h", (const char *)header.data, header.size};
    static const char HALVES[] = "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n";
    files[2] = (SourceFile){HEADER_DIRECTORY "/half.h", HALVES, sizeof HALVES - 1};
    header = embedded_intel_header();
    files[3] = (SourceFile){INTEL_HEADER, (const char *)header.data, header.size};
    for (size_t i = 0; i < job->header_count; i++)
        files[i + 4] = job->headers[i];
    for (size_t i = 0; i < *count; i++)
        if (files[i].size > LIMIT_SOURCE_BYTES)
            arena_fail(arena, "%s is larger than the limit of %d MiB", files[i].name,
                       LIMIT_SOURCE_BYTES >> 20);
    return files;
}

/* Intel's functions take long to declare, so only a program that names one gets them. Where it does
 * so in a header or through a macro, the first try fails with that name. */
static LLVMModuleRef run_clang(Unit *unit, ClangJob clang, Words arguments, char **diagnostics) {
    bool declares = clang.files->size && memmem(clang.files->text, clang.files->size, INTEL_PREFIX,
                                                strlen(INTEL_PREFIX));
    for (;; declares = true) {
        if (declares) {
            ARRAY_PUSH(unit->arena, &arguments, "-include");
            ARRAY_PUSH(unit->arena, &arguments, INTEL_HEADER);
        }
        clang.arguments = arguments.items;
        clang.argument_count = arguments.count;
        LLVMModuleRef module = clang_compile(unit->context, &clang, diagnostics);
        if (module || declares || !*diagnostics || !strstr(*diagnostics, INTEL_PREFIX))
            return module;
        free(*diagnostics);
    }
}

LLVMModuleRef source_compile(Unit *unit, const GenTarget *target, const CompilerJob *job,
                             const Options *options, Text *log) {
    ClangJob clang = {0};
    clang.files = list_files(unit->arena, job, &clang.file_count);
    Words arguments = list_arguments(unit->arena, target, job, options, clang.files[0].name);

    char *diagnostics;
    LLVMModuleRef module = run_clang(unit, clang, arguments, &diagnostics);
    if (diagnostics)
        text_append(log, diagnostics, strlen(diagnostics));
    free(diagnostics);
    if (!module) {
        absent_explain(log);
        return NULL;
    }
    /* C leaves the definition of an inline function to another file, but kernels never give one. */
    FOR_EACH_FUNCTION (function, module)
        if (LLVMGetLinkage(function) == LLVMAvailableExternallyLinkage)
            LLVMSetLinkage(function, LLVMInternalLinkage);
    return module;
}
