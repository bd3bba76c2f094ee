/* Writes the commands of a batch. Each batch programs all that it relies on, so it runs the same in
 * a new hardware context, such as the one that follows a reset. Its later walkers program only what
 * differs. */
#include "runtime/gpgpu/batch.h"

#include "runtime/device_limits.h"

#include <string.h>

enum {
    FIXED_COMMANDS_SIZE = 2048,
    POINTER_PATCH_SIZE = (GEN_MI_STORE_DATA_IMM_MAX_DWORDS + 1) * sizeof(uint32_t),
};

size_t commands_capacity(const Launch *launch) {
    const LoadedVariables *fixed = launch_fixed_variables(launch);
    size_t patches = launch->kernel->description->relocation_count;
    if (fixed && !fixed->is_placed)
        patches += fixed->description->relocation_count;
    return FIXED_COMMANDS_SIZE + patches * POINTER_PATCH_SIZE;
}

/* Every PIPE_CONTROL here stalls. Unless walkers are coherent it also flushes, which satisfies the
 * rules of those parts on stalls. */
static uint32_t put_stall(Batch *batch, GenPipeControl fields) {
    fields.stall = true;
    fields.flush_data |= !batch->target->has_coherent_walkers;
    return STREAM_PUT(&batch->commands, pipe_control, &fields);
}

/* Typed writes pass through the render cache on the oldest parts. */
static void put_flush(Batch *batch) {
    put_stall(batch, (GenPipeControl){.flush_data = true, .flush_render_target = true});
    batch->pipeline.is_dirty = false;
}

static void flush_if_dirty(Batch *batch) {
    if (batch->pipeline.is_dirty)
        put_flush(batch);
}

/* Both act as soon as they are parsed, so they need a flush of their own before them. */
static void put_invalidation(Batch *batch) {
    put_stall(batch, (GenPipeControl){.invalidate_state = true,
                                      .invalidate_constants = true,
                                      .invalidate_textures = true,
                                      .invalidate_instructions = true});
    batch->pipeline.textures_since = batch->walker_count;
}

static void put_texture_invalidation(Batch *batch) {
    put_stall(batch, (GenPipeControl){.invalidate_textures = true});
    batch->pipeline.textures_since = batch->walker_count;
}

/* It must follow a stall. */
static void put_mark(Batch *batch, unsigned number) {
    uint32_t start = put_stall(batch, (GenPipeControl){.post_sync = GEN_POST_SYNC_WRITE_TIMESTAMP,
                                                       .address = number * sizeof(uint64_t)});
    stream_relocate(&batch->commands, start, gen_pipe_control_address_dword(batch->target),
                    batch->buffers->report, GPU_WRITE);
}

static void put_register(Stream *commands, GenRegister reg, uint32_t value) {
    GenMiLoadRegisterImm load = {.offset = gen_register_info[reg].code, .value = value};
    STREAM_PUT(commands, mi_load_register_imm, &load);
}

/* Partitions the L3 cache, which must be idle and clean. */
static void put_register_settings(Batch *batch, bool uses_slm) {
    const GenRegisterSettingInfo *settings[GEN_REGISTER_COUNT] = {0};
    for (GenRegisterSetting row = 0; row < GEN_REGISTER_SETTING_COUNT; row++)
        if (setting_applies(batch->gpu->device, &gen_register_setting_info[row]))
            settings[gen_register_setting_info[row].reg] = &gen_register_setting_info[row];
    for (GenRegister reg = 0; reg < GEN_REGISTER_COUNT; reg++)
        if (settings[reg])
            put_register(&batch->commands, reg,
                         uses_slm ? settings[reg]->with_slm : settings[reg]->plain);
}

static void put_partition(Batch *batch, bool has_slm) {
    put_flush(batch);
    put_register_settings(batch, has_slm);
    batch->pipeline.has_slm = has_slm;
    batch->pipeline.curbe_registers = 0; /* the CURBE lies in that cache */
}

/* i915 resets a GPU that does not yield to another client in time. The manual demands a header on
 * each sampler message of a walker that may yield, and ours have none. */
static void put_preemption_mode(Batch *batch) {
    const GenTarget *target = batch->target;
    if (!target->has_group_preemption || batch->gpu->revision < target->min_preempting_revision)
        return;
    uint32_t mode = textures_are_read(batch->launch) ? GEN_PREEMPT_BETWEEN_COMMANDS
                                                     : GEN_PREEMPT_BETWEEN_GROUPS;
    if (mode != batch->pipeline.preemption_mode)
        put_register(&batch->commands, GEN_REGISTER_PREEMPTION_MODE, mode);
    batch->pipeline.preemption_mode = mode;
}

/* The general heap starts at 0, so that stateless addresses are flat. So does that of instructions,
 * which then serves every kernel. */
static void put_heaps(Batch *batch) {
    const GenTarget *target = batch->target;
    Stream *commands = &batch->commands;
    GenStateBaseAddress heaps = {0};
    heaps.surface_base = heaps.dynamic_base = batch->state.start;
    heaps.general_modify = heaps.surface_modify = heaps.dynamic_modify = heaps.indirect_modify =
        heaps.instruction_modify = heaps.bindless_modify = true;
    heaps.general_limit_modify = heaps.dynamic_limit_modify = heaps.indirect_limit_modify =
        heaps.instruction_limit_modify = true;
    heaps.general_limit = heaps.dynamic_limit = heaps.indirect_limit = heaps.instruction_limit =
        GEN_MAX_HEAP_LIMIT;
    heaps.stateless_mocs = heaps.general_mocs = heaps.surface_mocs = heaps.dynamic_mocs =
        heaps.indirect_mocs = heaps.instruction_mocs = heaps.bindless_mocs = target->mocs;
    uint32_t start = STREAM_PUT(commands, state_base_address, &heaps);
    stream_relocate(commands, start, gen_state_base_address_surface_base_dword(target),
                    batch->buffers->commands, GPU_READ);
    stream_relocate(commands, start, gen_state_base_address_dynamic_base_dword(target),
                    batch->buffers->commands, GPU_READ);
}

/* A wide relocation in the constant data itself would overwrite the word after a pointer. So the
 * GPU stores each pointer, and the upper half lands on an MI_NOOP, which is zero too. */
static void put_pointer_patches(Batch *batch, GpuBuffer *data, Bytes contents,
                                const uint32_t *relocations, uint32_t count) {
    Stream *commands = &batch->commands;
    for (uint32_t i = 0; i < count; i++) {
        GenMiStoreDataImm store = {.address = relocations[i]};
        memcpy(&store.data, contents.data + store.address, sizeof store.data);
        uint32_t start = STREAM_PUT(commands, mi_store_data_imm, &store);
        uint32_t after = STREAM_PUT(commands, mi_noop, &(GenMiNoop){0});
        stream_relocate(commands, start, gen_mi_store_data_imm_address_dword(batch->target), data,
                        GPU_WRITE);
        stream_relocate(commands, after - sizeof store.data, 0, data, GPU_READ);
    }
}

static void put_patches(Batch *batch) {
    const LoadedKernel *kernel = batch->launch->kernel;
    if (batch->patches_constants)
        put_pointer_patches(batch, kernel->constant_data, batch->kernel->constant_data,
                            batch->kernel->relocations, batch->kernel->relocation_count);
    if (batch->patches_variables) {
        const ProgramVariables *variables = kernel->variables->description;
        put_pointer_patches(batch, kernel->variables->buffer, variables->start,
                            variables->relocations, variables->relocation_count);
    }
}

/* Without scratch space and without a CURBE. */
static GenMediaVfeState plain_front_end(const Batch *batch) {
    const GenTarget *target = batch->target;
    return (GenMediaVfeState){
        .gpgpu_mode = true,
        .bypass_gateway = true,
        .reset_gateway_timer = true,
        .max_threads = count_front_end_threads(batch->gpu->device, batch->gpu->eu_count),
        .urb_entries = 2 * target->min_urb_entries,
        .urb_entry_size = 2 * target->min_urb_entries,
    };
}

static void put_pipeline_select(Batch *batch) {
    Stream *commands = &batch->commands;
    GenPipelineSelect select = {.pipeline = GEN_PIPELINE_GPGPU,
                                .pipeline_mask = GEN_ALL_PIPELINE_BITS};
    if (batch->target->has_cleared_color_state)
        STREAM_PUT(commands, state_3d, &(GenState3d){.opcode = GEN_COLOR_STATE_OPCODE});
    put_flush(batch);
    put_invalidation(batch);
    STREAM_PUT(commands, pipeline_select, &select);
    if (batch->target->has_early_front_end) {
        GenMediaVfeState front_end = plain_front_end(batch);
        STREAM_PUT(commands, media_vfe_state, &front_end);
    }
}

/* Intel's driver flushes before it. A larger CURBE and unused scratch space do no harm. */
static void put_front_end(Batch *batch) {
    Pipeline *pipeline = &batch->pipeline;
    uint32_t registers = round_up(batch->payload_size / batch->target->register_bytes, 2);
    bool lacks_scratch =
        batch->kernel->scratch_size > 0 &&
        (pipeline->scratch != batch->scratch || pipeline->scratch_code != batch->scratch_code);
    if (registers <= pipeline->curbe_registers && !lacks_scratch)
        return;
    if (registers > pipeline->curbe_registers)
        pipeline->curbe_registers = registers;
    pipeline->scratch = batch->kernel->scratch_size > 0 ? batch->scratch : NULL;
    pipeline->scratch_code = batch->scratch_code;
    flush_if_dirty(batch);
    GenMediaVfeState front_end = plain_front_end(batch);
    front_end.scratch_size = pipeline->scratch_code;
    front_end.curbe_registers = pipeline->curbe_registers;
    uint32_t start = STREAM_PUT(&batch->commands, media_vfe_state, &front_end);
    if (pipeline->scratch)
        stream_relocate(&batch->commands, start,
                        gen_media_vfe_state_scratch_base_dword(batch->target), batch->scratch,
                        GPU_WRITE);
}

static void put_loads(Batch *batch) {
    Stream *commands = &batch->commands;
    GenMediaCurbeLoad payload = {.bytes = batch->payload_size, .offset = batch->payload_offset};
    STREAM_PUT(commands, media_curbe_load, &payload);
    GenMediaInterfaceDescriptorLoad descriptor = {
        .bytes = batch->state.size - batch->descriptor_offset,
        .offset = batch->descriptor_offset,
    };
    STREAM_PUT(commands, media_interface_descriptor_load, &descriptor);
}

static void put_walker(Batch *batch) {
    const Range *range = &batch->launch->range;
    uint32_t width = batch->kernel->simd_width;
    uint32_t last_lanes = range_group_size(range) - (batch->threads - 1) * width;
    GenGpgpuWalker walker = {
        .simd = width == 8    ? GEN_WALKER_SIMD_SIMD8
                : width == 16 ? GEN_WALKER_SIMD_SIMD16
                              : GEN_WALKER_SIMD_SIMD32,
        .thread_width = batch->threads,
        .thread_height = 1,
        .thread_depth = 1,
        .start_x = batch->groups.start[0],
        .start_y = batch->groups.start[1],
        .start_z = batch->groups.start[2],
        .end_x = batch->groups.end[0],
        .end_y = batch->groups.end[1],
        .end_z = batch->groups.end[2],
        .right_mask = UINT32_MAX >> (32 - last_lanes),
        .bottom_mask = UINT32_MAX,
    };
    if (batch->launch->kernel->is_internal)
        STREAM_PUT(&batch->commands, mi_noop, &(GenMiNoop){.label = GEN_INTERNAL_WALKER_LABEL});
    STREAM_PUT(&batch->commands, gpgpu_walker, &walker);
    for (unsigned i = 0; i <= batch->target->has_double_state_flush; i++)
        STREAM_PUT(&batch->commands, media_state_flush, &(GenMediaStateFlush){0});
}

static bool needs_slm_ways(const Batch *batch) {
    return batch->target->has_slm_in_l3 && batch->launch->local_memory_size > 0;
}

static void put_start(Batch *batch) {
    put_pipeline_select(batch);
    put_partition(batch, needs_slm_ways(batch));
    put_preemption_mode(batch);
    put_heaps(batch);
    put_invalidation(batch);
    put_mark(batch, 0);
}

/* Each walker ends before the next begins. */
static void end_walker(Batch *batch, bool must_flush) {
    if (must_flush || !batch->target->has_coherent_walkers)
        put_flush(batch);
    else
        put_stall(batch, (GenPipeControl){0});
    put_mark(batch, batch->walker_count);
}

static void put_changes(Batch *batch) {
    bool needs_slm = needs_slm_ways(batch);
    if (batch->patches_constants || needs_slm != batch->pipeline.has_slm) {
        put_flush(batch);
        put_invalidation(batch);
    } else if (textures_are_stale(batch)) {
        flush_if_dirty(batch);
        put_texture_invalidation(batch);
    }
    if (needs_slm != batch->pipeline.has_slm)
        put_partition(batch, needs_slm);
    put_preemption_mode(batch);
}

void commands_put_walker(Batch *batch) {
    if (batch->walker_count > 0)
        end_walker(batch, batch->launch->follows_watched);
    put_patches(batch);
    (batch->walker_count == 0 ? put_start : put_changes)(batch);
    put_front_end(batch);
    put_loads(batch);
    put_walker(batch);
    batch->pipeline.is_dirty = true;
}

void commands_put_end(Batch *batch) {
    Stream *commands = &batch->commands;
    end_walker(batch, true);
    /* Older kernels let these registers leak into other programs' contexts. */
    if (batch->pipeline.has_slm)
        put_register_settings(batch, false);
    STREAM_PUT_BARE(commands, mi_batch_buffer_end);
    stream_reserve(commands, 0, sizeof(uint64_t));
}
