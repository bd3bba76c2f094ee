/* A tool of the build: links the built-ins into one library, fills its gaps from libclc, and writes
 * it in shelves. Usage: pack OUT [--libclc FILE] PART... */
#include "backend/builtins/metadata.h"
#include "backend/frontend/attributes.h"
#include "backend/frontend/mangling.h"
#include "backend/frontend/shelves.h"
#include "backend/frontend/walk.h"

#include <err.h>
#include <llvm-c/BitReader.h>
#include <llvm-c/BitWriter.h>
#include <llvm-c/Linker.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A math function with more instructions is inlined only after the kernel is optimised. */
enum { SMALL_FUNCTION_SIZE = 16 };

/* The compiler makes the vector forms of all others from the scalar ones. */
static const char *const WHOLE_VECTOR_FUNCTIONS[] = {
    "all", "any", "cross", "distance", "dot", "length", "normalize", "shuffle", "shuffle2"};
/* We have all of these, and libclc names some differently. */
static const char *const UNWANTED_PREFIXES[] = {"__clc", "vload", "vstore", "async", "prefetch"};

static LLVMModuleRef read_module(LLVMContextRef context, const char *path) {
    LLVMMemoryBufferRef buffer;
    LLVMModuleRef module;
    char *message;
    if (LLVMCreateMemoryBufferWithContentsOfFile(path, &buffer, &message))
        errx(EXIT_FAILURE, "%s: %s", path, message);
    if (LLVMGetBitcodeModuleInContext2(context, buffer, &module))
        errx(EXIT_FAILURE, "%s is not bitcode", path);
    return module;
}

static void link_module(LLVMModuleRef library, LLVMModuleRef module) {
    if (LLVMLinkModules2(library, module))
        errx(EXIT_FAILURE, "linking failed");
}

static bool is_wanted_from_libclc(const char *mangled) {
    Overload overload;
    if (!mangling_split(mangled, &overload))
        return false;
    for (size_t i = 0; i < sizeof UNWANTED_PREFIXES / sizeof *UNWANTED_PREFIXES; i++)
        if (walk_starts_with(overload.name, UNWANTED_PREFIXES[i]))
            return false;
    for (size_t i = 0; i < sizeof WHOLE_VECTOR_FUNCTIONS / sizeof *WHOLE_VECTOR_FUNCTIONS; i++)
        if (strcmp(overload.name, WHOLE_VECTOR_FUNCTIONS[i]) == 0)
            return true;
    return !strstr(overload.parameters, "Dv");
}

/* Our library declares libclc_NAME to call libclc's version of a function that it replaces. */
static void rename_if_wrapped(LLVMModuleRef library, LLVMValueRef function) {
    Overload overload;
    char name[MANGLING_NAME_SIZE];
    if (!mangling_split(walk_name(function), &overload))
        return;
    mangling_join("libclc_", &overload, name);
    if (LLVMGetNamedFunction(library, name))
        LLVMSetValueName2(function, name, strlen(name));
}

/* libclc 22 has these for fmin and fmax. They also order the zeros, which OpenCL leaves open. */
static void replace_intrinsics(LLVMModuleRef library, const char *from, const char *to) {
    FOR_EACH_FUNCTION (function, library) {
        LLVMTypeRef type = LLVMGetReturnType(LLVMGlobalGetValueType(function));
        if (walk_starts_with(walk_name(function), from))
            LLVMReplaceAllUsesWith(function,
                                   LLVMGetIntrinsicDeclaration(
                                       library, LLVMLookupIntrinsicID(to, strlen(to)), &type, 1));
    }
}

static void fill_from_libclc(LLVMModuleRef library, LLVMModuleRef libclc) {
    FOR_EACH_FUNCTION (function, libclc) {
        rename_if_wrapped(library, function);
        LLVMValueRef ours = LLVMGetNamedFunction(library, walk_name(function));
        if (LLVMIsDeclaration(function) || LLVMGetLinkage(function) == LLVMInternalLinkage)
            continue;
        bool is_wanted =
            (!ours || LLVMIsDeclaration(ours)) && is_wanted_from_libclc(walk_name(function));
        LLVMSetLinkage(function, is_wanted ? LLVMExternalLinkage : LLVMLinkOnceODRLinkage);
    }
    LLVMSetTarget(libclc, LLVMGetTarget(library));
    LLVMSetDataLayout(libclc, LLVMGetDataLayoutStr(library));
    link_module(library, libclc);
    replace_intrinsics(library, "llvm.minimumnum.", "llvm.minnum");
    replace_intrinsics(library, "llvm.maximumnum.", "llvm.maxnum");
}

static bool is_large_math(LLVMValueRef function) {
    LLVMTypeKind result = LLVMGetTypeKind(LLVMGetReturnType(LLVMGlobalGetValueType(function)));
    return (result == LLVMFloatTypeKind || result == LLVMDoubleTypeKind) &&
           attributes_is_pure(function) && !strstr(walk_name(function), "Dv") &&
           walk_count_instructions(function) > SMALL_FUNCTION_SIZE;
}

/* Shelves that need the same helper or table then share it, under a name that no program has. */
static void share(LLVMValueRef value, const char *library_name) {
    char name[MANGLING_NAME_SIZE];
    snprintf(name, sizeof name, "%s.%s", library_name, walk_name(value));
    LLVMSetValueName2(value, name, strlen(name));
    LLVMSetLinkage(value, LLVMLinkOnceODRLinkage);
}

/* A program gets a linkonce function only if it calls it. */
static void prepare_for_linking(LLVMModuleRef library, const char *name, bool defers) {
    metadata_drop_named(library);
    attributes_normalize(library);
    FOR_EACH_FUNCTION (function, library) {
        if (LLVMIsDeclaration(function))
            continue;
        if (defers && is_large_math(function))
            attributes_defer(function);
        if (LLVMGetLinkage(function) == LLVMInternalLinkage)
            share(function, name);
        LLVMSetLinkage(function, LLVMLinkOnceODRLinkage);
    }
    FOR_EACH_GLOBAL (global, library)
        share(global, name);
}

/* A name with a dot is a helper's, which lies on each shelf that needs it. */
static bool is_shelved(LLVMValueRef function) {
    return !LLVMIsDeclaration(function) && !strchr(walk_name(function), '.');
}

static LLVMMemoryBufferRef write_shelf(LLVMMemoryBufferRef library, unsigned shelf) {
    LLVMContextRef context = LLVMContextCreate();
    LLVMModuleRef all, part = LLVMModuleCreateWithNameInContext("builtins", context);
    LLVMGetBitcodeModuleInContext2(
        context,
        LLVMCreateMemoryBufferWithMemoryRange(LLVMGetBufferStart(library),
                                              LLVMGetBufferSize(library), "", false),
        &all);
    FOR_EACH_FUNCTION (function, all) {
        const char *name = walk_name(function);
        if (is_shelved(function) && shelf_of(name) == shelf)
            LLVMAddFunction(part, name, LLVMGlobalGetValueType(function));
    }
    link_module(part, all);
    LLVMMemoryBufferRef bitcode = LLVMWriteBitcodeToMemoryBuffer(part);
    LLVMContextDispose(context);
    return bitcode;
}

static void write_shelves(LLVMModuleRef library, const char *path) {
    LLVMMemoryBufferRef whole = LLVMWriteBitcodeToMemoryBuffer(library);
    ShelfIndex index = {{sizeof index}};
    FILE *file = fopen(path, "wb");
    if (!file || fseek(file, sizeof index, SEEK_SET) != 0)
        err(EXIT_FAILURE, "%s", path);
    bool is_used[SHELF_COUNT] = {0};
    FOR_EACH_FUNCTION (function, library)
        is_used[shelf_of(walk_name(function))] |= is_shelved(function);
    for (unsigned shelf = 0; shelf < SHELF_COUNT; shelf++) {
        if (is_used[shelf]) {
            LLVMMemoryBufferRef bitcode = write_shelf(whole, shelf);
            fwrite(LLVMGetBufferStart(bitcode), 1, LLVMGetBufferSize(bitcode), file);
            LLVMDisposeMemoryBuffer(bitcode);
        }
        index.starts[shelf + 1] = ftell(file);
    }
    if (ferror(file) || fseek(file, 0, SEEK_SET) != 0 || !fwrite(&index, sizeof index, 1, file) ||
        fclose(file) != 0)
        err(EXIT_FAILURE, "%s", path);
    LLVMDisposeMemoryBuffer(whole);
}

int main(int argc, char **argv) {
    bool has_libclc = argc > 3 && strcmp(argv[2], "--libclc") == 0;
    int first_part = has_libclc ? 4 : 2;
    if (argc <= first_part)
        errx(EXIT_FAILURE, "usage: pack OUT [--libclc FILE] PART...");
    LLVMContextRef context = LLVMContextCreate();
    LLVMModuleRef library = LLVMModuleCreateWithNameInContext("builtins", context);
    for (int i = first_part; i < argc; i++)
        link_module(library, read_module(context, argv[i]));
    if (has_libclc)
        fill_from_libclc(library, read_module(context, argv[3]));
    prepare_for_linking(library, basename(argv[1]), has_libclc);
    write_shelves(library, argv[1]);
    LLVMContextDispose(context);
    return EXIT_SUCCESS;
}
