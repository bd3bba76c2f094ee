/* The front end's steps from source to a kernel that the bridge takes, in the order of their use.
 */
#ifndef BACKEND_FRONTEND_FRONTEND_H
#define BACKEND_FRONTEND_FRONTEND_H

#include "backend/frontend/unit.h"
#include "backend/options.h"
#include "backend/support/text.h"
#include "generated/targets.h"

/* Clang calls this to make a sampler from its bits. */
#define SAMPLER_INITIALIZER "__translate_sampler_initializer"

/* On a whole program. */

/* Returns NULL after an error, which is then in the log. */
LLVMModuleRef source_compile(Unit *unit, const GenTarget *target, const CompilerJob *job,
                             const Options *options, Text *log);

/* Turns each call of printf into one that appends a record to the printf buffer. */
void printf_lower(Unit *unit, LLVMModuleRef module);

/* Links the built-in functions that the module calls. */
void builtins_link(Unit *unit, LLVMModuleRef module);

/* Fails on an undefined name, on recursion, and on a kernel too large to inline. */
void calls_check(Unit *unit, LLVMModuleRef module);

/* On one kernel, in a module of its own. */

/* Fills in the name, attributes, arguments and required group size. */
void signature_describe(Unit *unit, LLVMValueRef function, Kernel *kernel);

/* Inlines and optimises. The rest are among its steps. */
void optimize_kernel(Unit *unit, LLVMValueRef function, Kernel *kernel);

/* Resolves images and samplers to their slots, listing the samplers that the source declares, and
 * puts in what is known of the group's size. */
void resources_resolve(Unit *unit, LLVMValueRef function, Kernel *kernel);

/* Tells LLVM which memory accesses cannot overlap. */
void aliasing_annotate(Unit *unit, LLVMValueRef function);

/* Turns what the IR has no op for into calls, which are left to be inlined. Returns false if there
 * was nothing of the kind. */
bool expand_operations(Unit *unit, LLVMValueRef function);
/* The part of that for a memcpy, memmove or memset. */
void memory_expand(Unit *unit, LLVMValueRef call);

#endif
