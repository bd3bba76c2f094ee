/* Runs lists of LLVM's passes. LLVMRunPasses would register every analysis anew for each list,
 * which takes longer than the passes do on a small kernel. */
#ifndef BACKEND_FRONTEND_PIPELINE_H
#define BACKEND_FRONTEND_PIPELINE_H

#include <llvm-c/Error.h>
#include <llvm-c/Types.h>

LLVM_C_EXTERN_C_BEGIN

/* A pass for a module, beside LLVM's: inlines each function that is `alwaysinline`. */
#define PIPELINE_INLINE "inline-marked"

typedef struct Pipeline Pipeline;

Pipeline *pipeline_create(void);
void pipeline_dispose(Pipeline *pipeline);
/* `passes` is as for `opt -passes`. */
LLVMErrorRef pipeline_run(Pipeline *pipeline, LLVMModuleRef module, const char *passes);

LLVM_C_EXTERN_C_END

#endif
