/* What the packing needs and LLVM's C API lacks. */
#ifndef BACKEND_BUILTINS_METADATA_H
#define BACKEND_BUILTINS_METADATA_H

#include <llvm-c/Types.h>

LLVM_C_EXTERN_C_BEGIN

/* Each file of a library adds its compiler's name and versions to the module's named lists. Every
 * shelf would repeat them all, and every kernel would read those of all its program's shelves. */
void metadata_drop_named(LLVMModuleRef module);

LLVM_C_EXTERN_C_END

#endif
