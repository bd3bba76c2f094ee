/* Programs. */
#ifndef RUNTIME_API_PROGRAM_H
#define RUNTIME_API_PROGRAM_H

#include "runtime/api/context.h"

/* A program binary and what it says. All zero if there is none. */
typedef struct Binary {
    uint8_t *bytes;
    size_t size;
    Program *contents;
    LoadedKernel *loaded; /* for each kernel, which all its kernel objects share; NULL at first */
    struct Binary *variants; /* for each kernel and each KernelVariant, once it is needed */
    LoadedVariables variables;
} Binary;

typedef enum { ORIGIN_SOURCE, ORIGIN_IL, ORIGIN_BINARY, ORIGIN_LINK } ProgramOrigin;

struct _cl_program {
    Object object;
    cl_context context;
    ProgramOrigin origin;
    char *source;
    Bytes il;

    pthread_mutex_t constants_lock;
    SpirvConstant *constants; /* all that the IL has; NULL until the first is set */
    size_t constant_count;

    pthread_mutex_t lock; /* for the rest; not held during the application's builds */
    cl_build_status status;
    char *options, *log;
    Binary binary;
    size_t kernel_objects; /* while there are any, the binary stays as it is */
};

cl_program program_create(cl_context context, ProgramOrigin origin);
/* NULL unless it has been built into an executable. The caller holds the program's lock. */
const Program *program_executable(cl_program program);

/* Puts a kernel of its executable into GPU memory, unless it is there. NULL on failure. */
LoadedKernel *program_load_kernel(cl_program program, const Kernel *description);

/* Replaces the launch's kernel with the variant that it needs, if any. Reports a failure. */
bool program_fit_launch(cl_program program, Launch *launch, Extents extents);

/* Runs the compiler for the context's device. The caller frees the log. */
cl_int binary_build(Binary *binary, cl_context context, CompilerJob *job, char **log);

/* Parses `bytes`, which it takes over, as a binary for the context's device. */
cl_int binary_adopt(Binary *binary, cl_context context, uint8_t *bytes, size_t size);
void binary_free(Binary *binary);

#endif
