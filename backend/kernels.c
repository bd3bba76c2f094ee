/* Takes each kernel from LLVM IR to machine code, in an LLVM context of its own so that several
 * threads can share the work. */
#include "backend/kernels.h"

#include "backend/binary.h"
#include "backend/bridge/bridge.h"
#include "backend/frontend/frontend.h"
#include "backend/frontend/reach.h"
#include "backend/frontend/writes.h"
#include "backend/gen/gen.h"
#include "backend/ir/inquiry.h"
#include "backend/support/pool.h"
#include "backend/thread.h"

#include <math.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_HELPERS = 7, HELPER_STACK_MEBIBYTES = 64, MAX_UNCUT_KERNELS = 32 };

typedef struct Work {
    const KernelBatch *batch;
    Bytes bitcode;
    KernelTask *task;
    Arena arena; /* for all but the results */
    Unit unit;
    Inspection inspection;
    bool may_index_arrays, has_indexed_arrays;
} Work;

/* A module of these kernels, and of no more than they need. */
static LLVMModuleRef load_kernels(Unit *unit, Bytes bitcode, const KernelTask *tasks,
                                  unsigned count) {
    LLVMModuleRef program = unit_read_lazily(unit, bitcode);
    FOR_EACH_FUNCTION (function, program)
        if (walk_is_kernel(function))
            LLVMSetLinkage(function, LLVMInternalLinkage);
    for (unsigned i = 0; i < count; i++)
        LLVMSetLinkage(LLVMGetNamedFunction(program, tasks[i].name), LLVMExternalLinkage);
    return unit_extract(unit, program);
}

static void describe_memory(const IrFunction *function, Kernel *kernel) {
    if (function->private_size > KERNEL_MAX_PRIVATE_SIZE)
        arena_fail(function->arena, "it needs %u bytes of private memory, and the limit is %d",
                   function->private_size, KERNEL_MAX_PRIVATE_SIZE);
    if (function->local_size > KERNEL_MAX_LOCAL_SIZE)
        arena_fail(function->arena, "it needs %u bytes of local memory, and the limit is %d",
                   function->local_size, KERNEL_MAX_LOCAL_SIZE);
    kernel->local_size = function->local_size;
    kernel->constant_data = (Bytes){function->constant_data.items, function->constant_data.count};
    kernel->relocations = function->relocations.items;
    kernel->relocation_count = function->relocations.count;
}

static void begin_inspection(Work *work) {
    Inspection *inspection = &work->inspection;
    *inspection = (Inspection){&work->arena, work->batch->job->print_after,
                               .verifies = inspection_wants_verifying()};
    if (!inspection->print_after)
        return;
    inspection->listing = open_memstream(&work->task->passes, &work->task->passes_size);
    if (!inspection->listing)
        arena_fail(&work->arena, "out of memory");
}

static void compile(void *context) {
    Work *work = context;
    const KernelBatch *batch = work->batch;
    CompilerOutput output = batch->job->output;
    KernelVariant variant = batch->job->variant;
    Kernel kernel = {.simd_width = batch->job->simd_width,
                     .needs_buffers_apart = !(variant & VARIANT_OVERLAPPING_BUFFERS),
                     .takes_inner_pointers = (variant & VARIANT_INNER_POINTERS) != 0};
    Text listing = {.arena = &work->arena};
    begin_inspection(work);

    LLVMValueRef source = LLVMGetNamedFunction(
        load_kernels(&work->unit, work->bitcode, work->task, 1), work->task->name);
    if (variant & VARIANT_EDGE_GROUPS)
        resources_allow_edge_groups(&work->unit, source);
    if (variant & VARIANT_TALL_RANGE)
        resources_allow_tall_ranges(source);
    signature_describe(&work->unit, source, &kernel);
    unsigned expected_width = signature_expected_width(source);
    optimize_kernel(&work->unit, source, &kernel);
    writes_describe(&work->unit, source, &kernel);
    kernel.follows_pointers = reach_follows_pointers(source);
    if (output == COMPILER_OUTPUT_LLVM)
        text_printf(&listing, "%s", unit_print(&work->unit, LLVMGetGlobalParent(source)));

    IrFunction *function = ir_new_function(&work->arena, batch->target, work->task->name);
    function->required_width = kernel.required_sub_group_size;
    function->group_threads = batch->job->group_threads;
    function->expected_width = expected_width;
    function->may_index_arrays = work->may_index_arrays;
    if (batch->job->why)
        function->inquiry = ir_inquiry_open(&work->arena, batch->job->why);
    bridge_translate(function, source, &kernel);
    describe_memory(function, &kernel);
    ir_optimize(function, &work->inspection);
    kernel.private_size = function->private_size;
    for (unsigned i = 0; i < function->private_variables.count; i++)
        work->has_indexed_arrays |= function->private_variables.items[i].is_indexed;
    kernel.prefers_tiles = !expected_width && ir_prefers_tiles(function);
    if (output == COMPILER_OUTPUT_IR)
        ir_print(function, &listing);

    const SourceFile *file = batch->job->source.text ? &batch->job->source : NULL;
    gen_compile(&(GenJob){batch->target, function, output, &listing, file, &work->inspection},
                &kernel);
    work->task->listing = text_string(&listing);
    work->task->kernel = kernel;
}

/* Keeping each kernel's whole arena would make memory grow with the size of the program. */
static void keep_results(void *context) {
    KernelTask *task = context;
    task->listing = arena_string(&task->arena, task->listing, strlen(task->listing));
    task->kernel = binary_copy_kernel(&task->arena, &task->kernel);
}

/* False if the kernel had better do without indexed arrays, which cannot be spilled. */
static bool try_task(const KernelBatch *batch, Bytes bitcode, KernelTask *task,
                     bool may_index_arrays) {
    Work work = {batch, bitcode, task, .may_index_arrays = may_index_arrays};
    bool has_code = unit_run(&work.unit, &work.arena, compile, &work);
    bool is_final = !work.has_indexed_arrays || (has_code && !task->kernel.spill_size);
    if (is_final && has_code) {
        task->compiled = arena_run(&task->arena, keep_results, task);
    } else if (is_final) {
        memcpy(task->arena.message, work.arena.message, sizeof work.arena.message);
        task->arena.out_of_memory = work.arena.out_of_memory;
    }
    if (work.inspection.listing)
        fclose(work.inspection.listing);
    arena_release(&work.arena);
    return is_final;
}

static void run_task(const KernelBatch *batch, Bytes bitcode, KernelTask *task) {
    if (try_task(batch, bitcode, task, true))
        return;
    free(task->passes);
    task->passes = NULL;
    try_task(batch, bitcode, task, false);
}

/* Reading a program takes time for each of its kernels, so a large one is first cut into shares. */
typedef struct Share {
    Unit unit;
    Bytes bitcode;
    KernelTask *tasks;
    unsigned count;
} Share;

static void cut_share(void *context) {
    Share *share = context;
    share->bitcode = unit_write(
        &share->unit, load_kernels(&share->unit, share->bitcode, share->tasks, share->count));
}

/* If cutting fails, the kernels still have the whole program. */
static void run_share(const KernelBatch *batch, unsigned first, unsigned count) {
    Arena arena = {0};
    Share share = {.bitcode = batch->bitcode, batch->tasks + first, count};
    if (count > 1)
        unit_run(&share.unit, &arena, cut_share, &share);
    for (unsigned i = 0; i < count; i++)
        run_task(batch, share.bitcode, &share.tasks[i]);
    arena_release(&arena);
}

typedef struct Queue {
    const KernelBatch *batch;
    atomic_uint next;
} Queue;

static void drain(Queue *queue) {
    unsigned total = queue->batch->task_count;
    unsigned size = total > MAX_UNCUT_KERNELS ? (unsigned)sqrt(total) : 1;
    for (unsigned first; (first = atomic_fetch_add(&queue->next, size)) < total;)
        run_share(queue->batch, first, total - first < size ? total - first : size);
}

static void *help(void *queue) {
    pool_enter();
    drain(queue);
    pool_leave();
    return NULL;
}

static unsigned processor_count(void) {
    cpu_set_t set;
    return sched_getaffinity(0, sizeof set, &set) == 0 ? CPU_COUNT(&set) : 1;
}

void kernels_compile(const KernelBatch *batch) {
    Queue queue = {.batch = batch};
    pthread_t helpers[MAX_HELPERS];
    unsigned count = 0, processors = processor_count();
    while (count < MAX_HELPERS && count + 1 < processors && count + 1 < batch->task_count &&
           thread_start(&helpers[count], HELPER_STACK_MEBIBYTES, help, &queue))
        count++;
    drain(&queue);
    while (count)
        pthread_join(helpers[--count], NULL);
}
