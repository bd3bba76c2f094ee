/* The commands that set up the GPGPU pipeline before a walker. */
#include "runtime/device_limits.h"
#include "runtime/sim/cs/streamer.h"

#include <string.h>

bool sim_pipeline_select(SimStreamer *streamer, const SimCommand *command, SimFault *fault) {
    const GenTarget *target = streamer->state.target;
    GenPipelineSelect select;
    gen_pipeline_select_unpack(target, command->dwords, &select);
    uint32_t old = streamer->context.pipeline, pipeline = select.pipeline;
    if (target->has_masked_pipeline)
        pipeline = (pipeline & select.pipeline_mask) | (old & ~select.pipeline_mask);
    if (!gen_pipeline_name(pipeline))
        return sim_fail(fault, "there is no pipeline %u", pipeline);
    streamer->context.pipeline = pipeline;
    return pipeline == old || sim_check_idle(streamer, fault);
}

typedef struct HeapUpdate {
    bool sets_base;
    uint64_t base;
    uint32_t mocs;
    bool sets_limit;
    uint64_t limit;
} HeapUpdate;

static bool update_heap(SimState *state, SimHeapId id, const HeapUpdate *update, SimFault *fault) {
    SimHeap *heap = &state->heaps[id];
    if (update->sets_limit) {
        heap->limit = update->limit;
        heap->has_limit = true;
    }
    if (!update->sets_base)
        return true;
    heap->base = sim_gpu_address(update->base);
    heap->has_base = true;
    return sim_check_mocs(state->target, update->mocs, sim_heap_name(id), fault);
}

bool sim_state_base_address(SimStreamer *streamer, const SimCommand *command, SimFault *fault) {
    GenStateBaseAddress bases;
    gen_state_base_address_unpack(streamer->state.target, command->dwords, &bases);
    const HeapUpdate updates[SIM_HEAP_COUNT] = {
        [SIM_HEAP_GENERAL] = {bases.general_modify, bases.general_base, bases.general_mocs,
                              bases.general_limit_modify, bases.general_limit},
        [SIM_HEAP_SURFACE] = {bases.surface_modify, bases.surface_base, bases.surface_mocs, false,
                              0},
        [SIM_HEAP_DYNAMIC] = {bases.dynamic_modify, bases.dynamic_base, bases.dynamic_mocs,
                              bases.dynamic_limit_modify, bases.dynamic_limit},
        [SIM_HEAP_INDIRECT] = {bases.indirect_modify, bases.indirect_base, bases.indirect_mocs,
                               bases.indirect_limit_modify, bases.indirect_limit},
        [SIM_HEAP_INSTRUCTION] = {bases.instruction_modify, bases.instruction_base,
                                  bases.instruction_mocs, bases.instruction_limit_modify,
                                  bases.instruction_limit},
    };
    for (SimHeapId id = 0; id < SIM_HEAP_COUNT; id++)
        if (!update_heap(&streamer->state, id, &updates[id], fault))
            return false;
    return sim_check_idle(streamer, fault) &&
           sim_check_mocs(streamer->state.target, bases.stateless_mocs, "stateless access", fault);
}

bool sim_state_3d(SimStreamer *streamer, const SimCommand *command, SimFault *fault) {
    const GenTarget *target = streamer->state.target;
    GenBindingTablePool pool;
    (void)fault;
    if (command->length == gen_binding_table_pool_dwords(target) &&
        gen_binding_table_pool_unpack(target, command->dwords, &pool))
        streamer->state.heaps[SIM_HEAP_TABLE_POOL] =
            (SimHeap){sim_gpu_address(pool.base), pool.limit, pool.enable, pool.enable};
    return true;
}

static bool check_vfe(const GenDevice *device, const GenMediaVfeState *vfe, SimFault *fault) {
    const GenTarget *target = device->target;
    unsigned threads = count_front_end_threads(device, count_units(device));
    if (vfe->max_threads > threads)
        return sim_fail(fault, "it allows %u threads, but the device has %u", vfe->max_threads,
                        threads);
    if (vfe->urb_entries < target->min_urb_entries)
        return sim_fail(fault, "on %s the number of URB entries cannot be 0", target->title);
    if (vfe->curbe_registers > count_curbe_registers(device))
        return sim_fail(fault, "a CURBE of %u registers is larger than %u", vfe->curbe_registers,
                        count_curbe_registers(device));
    if (vfe->gateway_mmio)
        return sim_fail(fault, "a batch may not give threads access to registers");
    return true;
}

bool sim_media_vfe_state(SimStreamer *streamer, const SimCommand *command, SimFault *fault) {
    SimContext *context = &streamer->context;
    gen_media_vfe_state_unpack(streamer->state.target, command->dwords, &context->vfe);
    context->has_vfe = true;
    /* It shares out the URB anew, where these were. */
    context->curbe_bytes = 0;
    context->descriptor_count = 0;
    return sim_check_idle(streamer, fault) && check_vfe(streamer->device, &context->vfe, fault);
}

/* The bytes that a load copies from the dynamic state heap, or NULL. */
static const uint8_t *find_load(const SimStreamer *streamer, uint32_t offset, uint32_t size,
                                uint32_t granule, uint32_t capacity, SimFault *fault) {
    unsigned alignment = streamer->state.target->constant_alignment;
    if (!streamer->context.has_vfe)
        sim_fail(fault, "MEDIA_VFE_STATE was never programmed");
    else if (streamer->hazards.state_in_use)
        sim_fail(fault, "it needs a MEDIA_STATE_FLUSH after the last walker");
    else if (offset % alignment)
        sim_fail(fault, "its offset 0x%x is not a multiple of %u", offset, alignment);
    else if (size == 0 || size % granule)
        sim_fail(fault, "its length %u is not a positive multiple of %u", size, granule);
    else if (size > capacity)
        sim_fail(fault, "it loads %u bytes where there is room for %u", size, capacity);
    else
        return sim_heap_bytes(&streamer->state, SIM_HEAP_DYNAMIC, offset, size, "its data", fault);
    return NULL;
}

bool sim_media_curbe_load(SimStreamer *streamer, const SimCommand *command, SimFault *fault) {
    const GenTarget *target = streamer->state.target;
    SimContext *context = &streamer->context;
    GenMediaCurbeLoad load;
    gen_media_curbe_load_unpack(target, command->dwords, &load);
    const uint8_t *bytes = find_load(streamer, load.offset, load.bytes, target->constant_alignment,
                                     context->vfe.curbe_registers * SIM_REGISTER_BYTES, fault);
    if (!bytes)
        return false;
    memcpy(context->curbe, bytes, load.bytes);
    context->curbe_bytes = load.bytes;
    return true;
}

bool sim_media_descriptor_load(SimStreamer *streamer, const SimCommand *command, SimFault *fault) {
    const GenTarget *target = streamer->state.target;
    SimContext *context = &streamer->context;
    GenMediaInterfaceDescriptorLoad load;
    gen_media_interface_descriptor_load_unpack(target, command->dwords, &load);
    uint32_t dwords[GEN_INTERFACE_DESCRIPTOR_MAX_DWORDS];
    const uint8_t *bytes = find_load(streamer, load.offset, load.bytes, sizeof dwords,
                                     GEN_MAX_DESCRIPTORS * sizeof dwords, fault);
    if (!bytes)
        return false;
    context->descriptor_count = load.bytes / sizeof dwords;
    for (unsigned i = 0; i < context->descriptor_count; i++) {
        memcpy(dwords, bytes + i * sizeof dwords, sizeof dwords);
        gen_interface_descriptor_unpack(target, dwords, &context->descriptors[i]);
    }
    return true;
}
