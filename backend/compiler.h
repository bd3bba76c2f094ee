/* The compiler's public interface: source goes in, a program binary comes out, and parsing that
 * binary describes each kernel to the runtime.
 *
 * Only the functions of the Compiler table need LLVM. The others are in libbackend.a. */
#ifndef BACKEND_COMPILER_H
#define BACKEND_COMPILER_H

#include "backend/payload.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Bytes {
    const uint8_t *data;
    size_t size;
} Bytes;

/* Kernels */

enum {
    KERNEL_MIN_GROUP_LIMIT = 256, /* every kernel is compiled for groups up to this size */
    KERNEL_MAX_LOCAL_SIZE = 64 << 10,
    KERNEL_MAX_PRIVATE_SIZE = 64 << 10,
    KERNEL_MAX_ARGUMENT_SIZE = 2048, /* of all arguments together */
    KERNEL_MAX_READ_IMAGES = 128,
    KERNEL_MAX_WRITE_IMAGES = 64,
    /* Where gathers cannot be stateless, this binding is a buffer over all addresses. */
    KERNEL_FLAT_SLOT = KERNEL_MAX_READ_IMAGES + KERNEL_MAX_WRITE_IMAGES,
    KERNEL_SLOT_COUNT = 240, /* the indices beyond are reserved */
    KERNEL_MAX_SAMPLERS = 16,
    KERNEL_USUAL_ROWS = 8192,
};

typedef enum ArgumentKind {
    ARGUMENT_VALUE, /* a scalar, vector or struct */
    ARGUMENT_GLOBAL,
    ARGUMENT_CONSTANT,
    ARGUMENT_LOCAL,
    ARGUMENT_IMAGE,
    ARGUMENT_SAMPLER,
    ARGUMENT_KIND_COUNT
} ArgumentKind;

/* What a kernel takes the memory of an argument to hold, as bits. */
enum {
    CONTENTS_INTEGER = 0x1, /* times its bytes */
    CONTENTS_FLOAT = 0x10,  /* times its bytes */
    CONTENTS_FLOAT_PIXELS = 0x100,
    CONTENTS_SIGNED_PIXELS = 0x200,
    CONTENTS_UNSIGNED_PIXELS = 0x400,
};

typedef struct KernelArgument {
    uint32_t kind;         /* ArgumentKind */
    uint32_t size;         /* of a value, as clSetKernelArg must give it; 4 for all other kinds */
    uint32_t alignment;    /* that a local pointer's memory needs */
    uint32_t slot;         /* an image's or buffer's binding-table entry, or a sampler's index */
    uint32_t image_type;   /* CL_MEM_OBJECT_IMAGE2D and so on */
    uint32_t is_only_read; /* the kernel cannot write to this buffer or image */
    /* What clGetKernelArgInfo returns; the address qualifier follows from `kind`. */
    uint32_t access_qualifier, type_qualifier;
    const char *name, *type_name;
    /* For `cruller run`. */
    const char *base_type_name; /* without typedefs */
    uint32_t contents;
} KernelArgument;

static inline bool kernel_takes_buffer(const KernelArgument *argument) {
    return argument->kind == ARGUMENT_GLOBAL || argument->kind == ARGUMENT_CONSTANT;
}

/* Whether the kernel expects a surface over the buffer, which bounds its accesses. */
static inline bool kernel_binds_buffer(const KernelArgument *argument) {
    return kernel_takes_buffer(argument) && argument->slot < KERNEL_SLOT_COUNT;
}

/* What a launch may need that would cost every other some instructions, as bits. */
typedef unsigned KernelVariant;
enum {
    VARIANT_INNER_POINTERS = 1, /* which are not where their surfaces begin */
    VARIANT_EDGE_GROUPS = 2,
    VARIANT_OVERLAPPING_BUFFERS = 4,
    VARIANT_TALL_RANGE = 8, /* that passes KERNEL_USUAL_ROWS in its second or third dimension */
    VARIANT_COUNT = 16,
};

typedef struct PayloadEntry {
    uint32_t kind; /* PayloadKind */
    uint32_t index, source_offset;
    uint32_t offset, size; /* in bytes, within its block */
} PayloadEntry;

/* A sampler that the source declares. */
typedef struct KernelSampler {
    uint32_t slot, bits;
} KernelSampler;

typedef struct PrintfArgument {
    uint8_t is_float; /* else an integer or an address; a scalar float may come as 4 or 8 bytes */
    uint8_t element_size;
    uint16_t element_count;
} PrintfArgument;

typedef struct Kernel {
    const char *name;
    const char *attributes; /* CL_KERNEL_ATTRIBUTES */
    Bytes code;             /* without padding against prefetch */
    uint32_t simd_width;
    uint32_t required_sub_group_size; /* 0 unless the source asks for that width */

    uint32_t argument_count;
    const KernelArgument *arguments;
    uint32_t has_argument_info; /* whether -cl-kernel-arg-info asked for what is there anyway */
    /* Else each pointer argument must point to where its surface begins. */
    uint32_t takes_inner_pointers;
    /* A global buffer that it may write must overlap no other, or it takes a build with
     * VARIANT_OVERLAPPING_BUFFERS. */
    uint32_t needs_buffers_apart;
    /* Whether a range may end in smaller groups. That takes a build with VARIANT_EDGE_GROUPS. */
    uint32_t allows_edge_groups;
    uint32_t sampler_count;
    const KernelSampler *samplers;

    /* After r0 a thread finds the cross-thread block, then its own. Both are whole registers. */
    uint32_t cross_thread_size, per_thread_size;
    uint32_t payload_count;
    const PayloadEntry *payload;

    /* Once it is in GPU memory, add its address to the 32-bit word at each relocation's offset. */
    Bytes constant_data;
    uint32_t relocation_count;
    const uint32_t *relocations;

    uint32_t local_size;   /* bytes of SLM from offset 0; local arguments go after them */
    uint32_t scratch_size; /* bytes for each hardware thread, for spills */
    /* Bytes for each work-item. The buffer holds private_size * simd_width bytes for each hardware
     * thread id, as many ids as scratch is allocated for. */
    uint32_t private_size;
    /* Its lanes may have any order, and had better cover blocks of pixels. */
    uint32_t prefers_tiles;
    uint32_t uses_barrier;
    uint32_t follows_pointers; /* that it finds in memory, or makes of numbers */

    uint32_t required_group_size[3]; /* zeros if the source requires none */

    uint32_t instruction_count, send_count;
    uint32_t spill_size; /* bytes for each hardware thread, in scratch or else in private memory */
} Kernel;

/* Program binaries */

typedef enum ProgramKind {
    PROGRAM_OBJECT,
    PROGRAM_LIBRARY,
    PROGRAM_EXECUTABLE,
    PROGRAM_KIND_COUNT
} ProgramKind;

enum { PROGRAM_MAX_VARIABLE_SIZE = 64 << 20, PROGRAM_MAX_VARIABLES_SIZE = 256 << 20 };

/* The variables of a program's scope, which its kernels share, as one block of memory. */
typedef struct ProgramVariables {
    uint32_t size; /* 0 if there are none */
    Bytes start;   /* what its first bytes hold at first; the others are 0 */
    /* As those of a kernel's constant data, but applied only once. */
    uint32_t relocation_count;
    const uint32_t *relocations;
    /* Then the block must not move. It holds the program's constants too, with printf's strings. */
    uint32_t keep_pointers;
} ProgramVariables;

typedef struct Program {
    uint32_t kind;        /* ProgramKind */
    const char *code_tag; /* the caller must compare it with its target's */
    Bytes bitcode;
    /* Another build made this executable, so it shows no kernels: COMPILER_REBUILD it. */
    bool needs_rebuild;
    uint32_t kernel_count;
    const Kernel *kernels;
    ProgramVariables variables;
} Program;

typedef enum CompilerStatus {
    COMPILER_OK,
    COMPILER_INVALID_OPTIONS,
    COMPILER_INVALID_BINARY,
    COMPILER_FAILED,
    COMPILER_OUT_OF_MEMORY,
} CompilerStatus;

/* The program keeps a copy of what it needs. If the binary is invalid, `*reason` (unless NULL) is
 * a static sentence that says why. */
CompilerStatus program_parse(Bytes binary, Program **program, const char **reason);
void program_free(Program *program);

/* Changes whenever the code that the compiler makes may change. */
extern const char compiler_build_id[];

/* SPIR-V */

enum { SPIRV_NEWEST_MINOR_VERSION = 6 };

typedef enum SpirvKind { SPIRV_BOOLEAN, SPIRV_INTEGER, SPIRV_FLOAT } SpirvKind;

/* A specialisation constant. */
typedef struct SpirvConstant {
    uint32_t id;
    uint8_t size, kind; /* SpirvKind */
    uint16_t is_set;    /* else it keeps the module's default */
    uint64_t bits;
} SpirvConstant;

bool spirv_has_magic(Bytes file);
/* NULL, or a static sentence that says why this cannot be a module. */
const char *spirv_check_header(Bytes module);

/* Compiling */

typedef enum CompilerAction {
    COMPILER_BUILD,   /* source or SPIR-V to an executable */
    COMPILER_COMPILE, /* source and headers, or SPIR-V, to an object */
    COMPILER_LINK,    /* objects and libraries to an executable or, by -create-library, a library */
    COMPILER_REBUILD, /* one binary of any kind to an executable, with clBuildProgram's options */
    COMPILER_LIST_CONSTANTS, /* SPIR-V to an array of SpirvConstant, in place of a binary */
} CompilerAction;

typedef enum CompilerOutput {
    COMPILER_OUTPUT_BINARY,
    COMPILER_OUTPUT_LLVM,
    COMPILER_OUTPUT_IR,
    COMPILER_OUTPUT_PASSES, /* the function after each pass that `print_after` names */
    COMPILER_OUTPUT_SELECTION,
    COMPILER_OUTPUT_ASSEMBLY,
    COMPILER_OUTPUT_EXPLANATION,
} CompilerOutput;

typedef struct SourceFile {
    const char *name; /* NULL for a program's source that came from no file */
    const char *text;
    size_t size;
} SourceFile;

typedef struct CompilerJob {
    CompilerAction action;
    const char *part;    /* the name of a target, such as "skl" */
    const char *options; /* may be NULL */
    SourceFile source;
    const SourceFile *headers;
    size_t header_count;
    Bytes spirv; /* in place of source */
    const SpirvConstant *constants;
    size_t constant_count;
    const Bytes *binaries;
    size_t binary_count;
    CompilerOutput output;
    const char *only_kernel; /* NULL for all */
    KernelVariant variant;
    unsigned group_threads;  /* that the device has for a group; 0 if unknown */
    unsigned simd_width;     /* 0 for the best */
    const char *why;         /* FILE:LINE of a rule, to which an explanation then keeps; or NULL */
    const char *print_after; /* names of passes with commas between, or "all" */
} CompilerJob;

/* The caller frees each pointer with free(); any may be NULL. */
typedef struct CompilerResult {
    uint8_t *binary;
    size_t binary_size;
    char *text; /* the listing that the job's `output` asks for, beside the binary */
    char *log;
} CompilerResult;

typedef struct CompilerPass {
    const char *name, *summary;
} CompilerPass;

/* Any number of threads may use it at once. */
typedef struct Compiler {
    const char *build_id;
    CompilerStatus (*run)(const CompilerJob *job, CompilerResult *result);
    const CompilerPass *(*pass)(unsigned index); /* NULL past the last */
} Compiler;

/* The library's file, and the one symbol that it exports: a `const Compiler`. */
#define COMPILER_LIBRARY "libcruller-compiler.so"
#define COMPILER_SYMBOL "cruller_compiler"

/* Opens the library that lies beside the calling code, once. On failure it returns NULL, and
 * `*reason` is a static sentence. */
const Compiler *compiler_open(const char **reason);

/* The language */

typedef struct LanguageFeature {
    /* An extension ("cl_khr_fp64") or an OpenCL C 3.0 feature ("__opencl_c_fp64"). */
    const char *name;
    bool is_extension;
    uint8_t major_version;    /* of an extension, if not 1 */
    bool is_in_every_version; /* a feature whose macro OpenCL C 1 has too */
    bool needs_fp64, needs_fp16, needs_image_fence;
    bool needs_a64; /* for atomics on 64 bits */
} LanguageFeature;

/* All that kernels may use, ending with a NULL name. A device advertises exactly these. */
extern const LanguageFeature language_features[];

struct GenTarget;
bool language_is_offered(const LanguageFeature *feature, const struct GenTarget *target);

#endif
