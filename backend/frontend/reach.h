/* Whether a kernel can reach memory that its arguments do not name. */
#ifndef BACKEND_FRONTEND_REACH_H
#define BACKEND_FRONTEND_REACH_H

#include <llvm-c/Core.h>
#include <stdbool.h>

bool reach_follows_pointers(LLVMValueRef function);

#endif
