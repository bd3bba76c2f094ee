/* Runs cruller-spirv. Whatever goes wrong there is a failure of the arena. */
#ifndef BACKEND_FRONTEND_READER_H
#define BACKEND_FRONTEND_READER_H

#include "backend/compiler.h"
#include "backend/support/arena.h"

/* Bitcode for the job's module. `features` are the device's, each between spaces. */
Bytes reader_translate(Arena *arena, const CompilerJob *job, const char *features);
/* An array of SpirvConstant. */
Bytes reader_list_constants(Arena *arena, const CompilerJob *job);

#endif
