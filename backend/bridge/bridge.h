/* The bridge from LLVM IR to our own. */
#ifndef BACKEND_FRONTEND_BRIDGE_H
#define BACKEND_FRONTEND_BRIDGE_H

#include "backend/compiler.h"
#include "backend/ir/ir.h"

#include <llvm-c/Types.h>
#include <llvm/Config/llvm-config.h>

/* The passes that must have run last: the bridge takes reducible control flow without switches,
 * in loop-closed form. */
#if LLVM_VERSION_MAJOR >= 20
/* This fix-irreducible loses values if it redirects both edges of one branch. */
#define BRIDGE_REQUIRED_PASSES "lower-switch,break-crit-edges,fix-irreducible,lcssa"
#else
#define BRIDGE_REQUIRED_PASSES "lower-switch,fix-irreducible,lcssa"
#endif

/* Fills a new function from a kernel into which every call has been inlined. What it cannot
 * translate is a failure of the arena. No other thread may use the kernel's LLVM context meanwhile.
 */
void bridge_translate(IrFunction *function, LLVMValueRef kernel, const Kernel *description);

/* Gives a new function a variable's initial value as its constant data, with the relocations. */
void bridge_write_variable(IrFunction *function, LLVMValueRef variable);

/* The op that a function `__cruller_NAME` stands for, whatever suffix follows; else IR_OP_COUNT. */
IrOp bridge_named_op(const char *name);

/* Whether the bridge translates a call of an intrinsic, which is named without type suffixes:
 * "llvm.ctpop". */
bool bridge_has_intrinsic(const char *name, LLVMValueRef call);

#endif
