#include "backend/builtins/metadata.h"

#include <llvm/IR/Module.h>

void metadata_drop_named(LLVMModuleRef module) {
    for (llvm::NamedMDNode &list :
         llvm::make_early_inc_range(llvm::unwrap(module)->named_metadata()))
        list.eraseFromParent();
}
