/* Puts a program's kernels into GPU memory, and builds one again for a launch that needs it. */
#include "runtime/api/program.h"

#include <stdlib.h>

static LoadedKernel *load_kernel(cl_program program, Binary *binary, const Kernel *description) {
    Gpu *gpu = program->context->device->gpu;
    const ProgramVariables *block = &program->binary.contents->variables;
    LoadedVariables *variables = block->size > 0 ? &program->binary.variables : NULL;
    if (variables && !variables->buffer && !launch_load_variables(gpu, block, variables))
        return NULL;
    if (!binary->loaded)
        binary->loaded = calloc(binary->contents->kernel_count, sizeof *binary->loaded);
    LoadedKernel *kernel =
        binary->loaded ? &binary->loaded[description - binary->contents->kernels] : NULL;
    if (!kernel || kernel->code)
        return kernel;
    if (!launch_load_kernel(gpu, description, kernel))
        return NULL;
    kernel->variables = variables;
    return kernel;
}

LoadedKernel *program_load_kernel(cl_program program, const Kernel *description) {
    pthread_mutex_lock(&program->lock);
    LoadedKernel *kernel = load_kernel(program, &program->binary, description);
    pthread_mutex_unlock(&program->lock);
    return kernel;
}

/* It keeps the width, from which follows all that the application has been told of groups. */
static bool build_variant(cl_program program, const Kernel *description, KernelVariant variant,
                          Binary *built, char **log) {
    CompilerJob job = {
        COMPILER_REBUILD,   .binaries = &(Bytes){program->binary.bytes, program->binary.size},
        .binary_count = 1,  .only_kernel = description->name,
        .variant = variant, .simd_width = description->simd_width};
    return binary_build(built, program->context, &job, log) == CL_SUCCESS;
}

/* The first call builds it. On failure it reports why, and gives NULL. */
static LoadedKernel *load_variant(cl_program program, const Kernel *description,
                                  KernelVariant variant) {
    Binary *binary = &program->binary;
    LoadedKernel *kernel = NULL;
    char *log = NULL;
    pthread_mutex_lock(&program->lock);
    if (!binary->variants)
        binary->variants = calloc(binary->contents->kernel_count, VARIANT_COUNT * sizeof(Binary));
    size_t index = (description - binary->contents->kernels) * VARIANT_COUNT + variant;
    Binary *built = binary->variants ? &binary->variants[index] : NULL;
    if (built && (built->contents || build_variant(program, description, variant, built, &log)))
        kernel = load_kernel(program, built, built->contents->kernels);
    pthread_mutex_unlock(&program->lock);
    if (!kernel)
        context_report(program->context, "kernel %s: cannot be built for %s: %s", description->name,
                       variant & VARIANT_EDGE_GROUPS  ? "non-uniform work-groups"
                       : variant & VARIANT_TALL_RANGE ? "a range of so many rows"
                       : variant & VARIANT_INNER_POINTERS
                           ? "a pointer into the middle of an allocation"
                           : "buffers that overlap",
                       log && *log ? log : "out of memory");
    free(log);
    return kernel;
}

static bool has_inner_pointer(const Launch *launch) {
    const Kernel *description = launch->kernel->description;
    for (uint32_t i = 0; i < description->argument_count; i++)
        if (kernel_binds_buffer(&description->arguments[i]) &&
            launch->arguments[i].word != launch->arguments[i].start)
            return true;
    return false;
}

static bool is_tall(const Range *range) {
    return range->offset[1] + range->global[1] > KERNEL_USUAL_ROWS ||
           range->offset[2] + range->global[2] > KERNEL_USUAL_ROWS;
}

static KernelVariant find_needs(const Launch *launch, Extents extents) {
    bool overlaps =
        launch->kernel->description->needs_buffers_apart && extents_overlap(extents, launch);
    return (has_inner_pointer(launch) ? VARIANT_INNER_POINTERS : 0) |
           (overlaps ? VARIANT_OVERLAPPING_BUFFERS : 0) |
           (range_has_edges(&launch->range) ? VARIANT_EDGE_GROUPS : 0) |
           (is_tall(&launch->range) ? VARIANT_TALL_RANGE : 0);
}

/* A variant may run code that the build before it could leave out, and so have needs of its own. */
bool program_fit_launch(cl_program program, Launch *launch, Extents extents) {
    const Kernel *first = launch->kernel->description;
    for (KernelVariant variant = 0, needs; (needs = find_needs(launch, extents)) & ~variant;) {
        variant |= needs;
        LoadedKernel *kernel = load_variant(program, first, variant);
        if (!kernel)
            return false;
        launch->kernel = kernel;
    }
    return true;
}
