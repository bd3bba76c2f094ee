#include "backend/frontend/library.h"

#include "backend/frontend/walk.h"

LLVMValueRef library_find(Library *library, const char *name) {
    const ShelfIndex *index = (const ShelfIndex *)library->bytes.data;
    unsigned shelf = shelf_of(name);
    uint32_t start = index->starts[shelf], size = index->starts[shelf + 1] - start;
    if (!size || walk_starts_with(name, "llvm."))
        return NULL;
    if (!library->shelves[shelf])
        library->shelves[shelf] =
            unit_read_lazily(library->unit, (Bytes){library->bytes.data + start, size});
    LLVMValueRef found = LLVMGetNamedFunction(library->shelves[shelf], name);
    return found && !LLVMIsDeclaration(found) ? found : NULL;
}

/* Each link walks over all that it links into, so the shelves meet in a small module first. */
void library_link(Library *library, LLVMModuleRef module) {
    Unit *unit = library->unit;
    LLVMModuleRef wanted = LLVMModuleCreateWithNameInContext("builtins", unit->context);
    bool is_needed[SHELF_COUNT] = {0};
    FOR_EACH_FUNCTION (function, module) {
        const char *name = walk_name(function);
        LLVMValueRef found = LLVMIsDeclaration(function) ? library_find(library, name) : NULL;
        if (found) {
            unit_declare(wanted, name, LLVMGlobalGetValueType(found));
            is_needed[shelf_of(name)] = true;
        }
    }
    for (unsigned shelf = 0; shelf < SHELF_COUNT; shelf++) {
        if (is_needed[shelf])
            unit_link(unit, wanted, library->shelves[shelf]);
        else if (library->shelves[shelf])
            LLVMDisposeModule(library->shelves[shelf]);
        library->shelves[shelf] = NULL;
    }
    unit_link(unit, module, wanted);
}
