/* Which of its buffers a kernel may write. */
#ifndef BACKEND_FRONTEND_WRITES_H
#define BACKEND_FRONTEND_WRITES_H

#include "backend/frontend/frontend.h"
#include "backend/support/array.h"

/* Sets each argument's `is_only_read`, from the optimised function. */
void writes_describe(Unit *unit, LLVMValueRef function, Kernel *kernel);
/* The first of these alone. */
void writes_find_read_only(Unit *unit, LLVMValueRef function, Kernel *kernel);

typedef ARRAY(LLVMValueRef) PointerUsers;

/* What uses a pointer or one derived from it, other than to derive another or to copy from it. */
PointerUsers writes_find_users(Arena *arena, LLVMValueRef parameter);

#endif
