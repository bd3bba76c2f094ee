/* Turns a GPGPU_WALKER and the state before it into a dispatch for the execution units. */
#include "runtime/device_limits.h"
#include "runtime/sim/cs/streamer.h"
#include "runtime/sim/image/cache.h"

typedef struct Walk {
    const SimStreamer *streamer;
    const GenTarget *target;
    GenGpgpuWalker walker;
    const GenInterfaceDescriptor *descriptor;
    unsigned group_threads;
    SimDispatch dispatch;
} Walk;

static bool find_descriptor(Walk *walk, SimFault *fault) {
    const SimContext *context = &walk->streamer->context;
    if (context->pipeline != GEN_PIPELINE_GPGPU)
        return sim_fail(fault, "the GPGPU pipeline is not selected");
    if (!context->has_vfe)
        return sim_fail(fault, "MEDIA_VFE_STATE was never programmed");
    if (walk->target->has_gpgpu_mode && !context->vfe.gpgpu_mode)
        return sim_fail(fault, "MEDIA_VFE_STATE is not in GPGPU mode");
    if (walk->walker.descriptor >= context->descriptor_count)
        return sim_fail(fault, "interface descriptor %u was not loaded after MEDIA_VFE_STATE",
                        walk->walker.descriptor);
    walk->descriptor = &context->descriptors[walk->walker.descriptor];
    return true;
}

static bool describe_kernel(Walk *walk, SimFault *fault) {
    const SimState *state = &walk->streamer->state;
    const GenInterfaceDescriptor *descriptor = walk->descriptor;
    if (!sim_heap_check_programmed(state, SIM_HEAP_GENERAL, fault) ||
        !sim_heap_bytes(state, SIM_HEAP_INSTRUCTION, descriptor->kernel, 1, "the kernel", fault))
        return false;
    SimDispatch *dispatch = &walk->dispatch;
    dispatch->state = state;
    dispatch->device = walk->streamer->device;
    dispatch->instruction_base = state->heaps[SIM_HEAP_INSTRUCTION].base;
    dispatch->kernel_address = dispatch->instruction_base + descriptor->kernel;
    dispatch->general_state_base = state->heaps[SIM_HEAP_GENERAL].base;
    dispatch->reports_strays = state->reports_strays;
    dispatch->general_state_size = sim_heap_size(state, SIM_HEAP_GENERAL);
    dispatch->barrier_enabled = descriptor->barrier;
    dispatch->keep_f32_denormals = descriptor->keep_denormals;
    dispatch->alternate_float_mode = descriptor->alternate_float_mode;
    dispatch->single_program_flow = descriptor->single_program_flow;
    dispatch->rounding_mode = descriptor->rounding_mode;
    dispatch->binding_table_offset = descriptor->binding_table;
    dispatch->sampler_state_offset = descriptor->samplers;
    dispatch->max_threads = walk->streamer->context.vfe.max_threads;
    return true;
}

/* A work-group runs on one subslice, all its threads at once. */
static unsigned max_group_threads(const Walk *walk) {
    const GenDevice *device = walk->streamer->device;
    const unsigned limits[] = {device->eus_per_subslice * device->threads_per_eu,
                               GEN_MAX_GROUP_LANES / walk->dispatch.simd,
                               walk->dispatch.max_threads};
    unsigned least = walk->target->max_group_threads;
    for (size_t i = 0; i < sizeof limits / sizeof *limits; i++)
        least = limits[i] < least ? limits[i] : least;
    return least;
}

static bool describe_threads(Walk *walk, SimFault *fault) {
    const GenGpgpuWalker *walker = &walk->walker;
    SimDispatch *dispatch = &walk->dispatch;
    if (!gen_walker_simd_name(walker->simd))
        return sim_fail(fault, "the SIMD size %u is reserved", walker->simd);
    dispatch->simd = 8u << walker->simd;
    dispatch->threads[0] = walker->thread_width;
    dispatch->threads[1] = walker->thread_height;
    dispatch->threads[2] = walker->thread_depth;
    dispatch->right_mask = walker->right_mask;
    dispatch->bottom_mask = walker->bottom_mask;
    walk->group_threads = walker->thread_width * walker->thread_height * walker->thread_depth;

    if (walk->group_threads > max_group_threads(walk))
        return sim_fail(fault, "a work-group of %u threads is larger than %u", walk->group_threads,
                        max_group_threads(walk));
    if (walk->group_threads != walk->descriptor->threads)
        return sim_fail(fault, "a work-group has %u threads, but %u by its interface descriptor",
                        walk->group_threads, walk->descriptor->threads);
    if (!(walker->right_mask & walker->bottom_mask & (UINT32_MAX >> (32 - dispatch->simd))))
        return sim_fail(fault, "its execution masks leave a thread with no lanes");
    return true;
}

static bool describe_local_memory(Walk *walk, SimFault *fault) {
    uint32_t code = walk->descriptor->slm_size;
    if (code == 0)
        return true;
    uint64_t unit = walk->target->slm_unit;
    uint64_t bytes = walk->target->has_log_slm_size ? unit << (code - 1) : unit * code;
    if (bytes > walk->target->local_memory_bytes || (bytes & (bytes - 1)))
        return sim_fail(fault, "%u is not a size of shared local memory on %s", code,
                        walk->target->title);
    if (walk->target->has_slm_in_l3 && !sim_l3_partition(walk->streamer).slm)
        return sim_fail(fault, "the L3 cache has no partition for shared local memory");
    walk->dispatch.slm_bytes = (uint32_t)bytes;
    return true;
}

static bool describe_scratch(Walk *walk, SimFault *fault) {
    const GenMediaVfeState *vfe = &walk->streamer->context.vfe;
    const GenTarget *target = walk->target;
    uint64_t bytes = target->has_linear_scratch_size
                         ? (uint64_t)target->min_scratch_bytes * (vfe->scratch_size + 1)
                         : (uint64_t)target->min_scratch_bytes << vfe->scratch_size;
    if (bytes > target->max_scratch_bytes)
        return sim_fail(fault, "%u is not a size of scratch space on %s", vfe->scratch_size,
                        target->title);
    uint32_t ids = count_thread_ids(walk->streamer->device, vfe->max_threads);
    /* All zeros is the smallest size at the heap's base, and also how a driver says "none". */
    if (!sim_heap_bytes(&walk->streamer->state, SIM_HEAP_GENERAL, vfe->scratch_base, bytes * ids,
                        "the scratch space of all thread ids", fault))
        return !vfe->scratch_base && !vfe->scratch_size;
    walk->dispatch.scratch_offset = (uint32_t)vfe->scratch_base;
    walk->dispatch.scratch_bytes = (uint32_t)bytes;
    walk->dispatch.scratch_size_code = vfe->scratch_size;
    return true;
}

static const uint8_t *find_indirect_payload(const Walk *walk, uint32_t size, SimFault *fault) {
    if (size > walk->walker.payload_bytes) {
        sim_fail(fault, "its threads read %u bytes of indirect data, but it has %u", size,
                 walk->walker.payload_bytes);
        return NULL;
    }
    return sim_heap_bytes(&walk->streamer->state, SIM_HEAP_INDIRECT, walk->walker.payload_offset,
                          size, "its indirect data", fault);
}

static const uint8_t *find_curbe_payload(const Walk *walk, uint32_t size, SimFault *fault) {
    const SimContext *context = &walk->streamer->context;
    uint32_t offset = size ? walk->descriptor->constant_offset * SIM_REGISTER_BYTES : 0;
    if (offset + size > context->curbe_bytes) {
        sim_fail(fault, "its threads read %u bytes of the CURBE, but %u were loaded", offset + size,
                 context->curbe_bytes);
        return NULL;
    }
    return context->curbe + offset;
}

/* In memory the cross-thread data comes first. In the registers it does too if it comes from the
 * CURBE, but comes last if it is indirect data. */
static bool describe_payload(Walk *walk, SimFault *fault) {
    unsigned shared = walk->descriptor->cross_thread_registers;
    unsigned own = walk->descriptor->thread_registers;
    if (own > walk->target->max_thread_constants || 1 + shared + own > walk->target->registers)
        return sim_fail(fault, "a payload of %u shared and %u own registers is too long", shared,
                        own);
    bool indirect = walk->walker.payload_bytes > 0;
    uint32_t size = (shared + own * walk->group_threads) * SIM_REGISTER_BYTES;
    const uint8_t *bytes =
        (indirect ? find_indirect_payload : find_curbe_payload)(walk, size, fault);
    if (!bytes)
        return false;
    walk->dispatch.payload[indirect] = (SimPayloadPart){bytes, shared, false};
    walk->dispatch.payload[!indirect] =
        (SimPayloadPart){bytes + shared * SIM_REGISTER_BYTES, own, true};
    return true;
}

/* Returns whether there are any work-groups. */
static bool describe_grid(Walk *walk) {
    const GenGpgpuWalker *walker = &walk->walker;
    const uint32_t start[] = {walker->start_x, walker->start_y, walker->start_z};
    const uint32_t end[] = {walker->end_x, walker->end_y, walker->end_z};
    const GenRegister sizes[] = {GEN_REGISTER_GROUPS_X, GEN_REGISTER_GROUPS_Y,
                                 GEN_REGISTER_GROUPS_Z};
    bool any = true;
    for (unsigned axis = 0; axis < 3; axis++) {
        walk->dispatch.group_start[axis] = start[axis];
        walk->dispatch.group_origin[axis] = walk->target->has_boxed_walkers ? start[axis] : 0;
        walk->dispatch.group_end[axis] =
            walker->indirect_groups ? walk->streamer->context.registers[sizes[axis]] : end[axis];
        any = any && start[axis] < walk->dispatch.group_end[axis];
    }
    return any;
}

bool sim_gpgpu_walker(SimStreamer *streamer, const SimCommand *command, SimFault *fault) {
    Walk walk = {.streamer = streamer, .target = streamer->state.target};
    gen_gpgpu_walker_unpack(walk.target, command->dwords, &walk.walker);
    walk.dispatch.is_internal = streamer->next_walker_is_internal;
    streamer->next_walker_is_internal = false;
    if (walk.walker.predicated && !streamer->context.predicate)
        return true;
    if (!find_descriptor(&walk, fault) || !describe_kernel(&walk, fault) ||
        !describe_threads(&walk, fault) || !describe_local_memory(&walk, fault) ||
        !describe_scratch(&walk, fault) || !describe_payload(&walk, fault))
        return false;
    if (!describe_grid(&walk))
        return !walk.target->has_empty_walker_hang ||
               sim_fail(fault, "on %s a walker over no work-groups hangs", walk.target->title);

    GenGtMode mode = {0};
    gen_gt_mode_unpack(walk.target, &streamer->context.registers[GEN_REGISTER_GT_MODE], &mode);
    streamer->state.binding_table = walk.descriptor->binding_table << mode.table_shift;
    streamer->state.samplers = walk.descriptor->samplers;
    streamer->hazards.threads_running = true;
    streamer->hazards.state_in_use = true;
    streamer->hazards.data_dirty = true;
    bool ran = sim_engine_run(streamer->engine, &walk.dispatch, fault);
    sim_cache_end_dispatch(streamer->state.cache);
    return ran && sim_overlap_check(streamer, fault);
}
