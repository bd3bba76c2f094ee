/* Fetches the commands of a batch and hands each to its handler. */
#include "runtime/sim/cs/streamer.h"

#include "runtime/sim/image/cache.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

/* More than any driver chains; a batch that jumps so often is in a loop. */
enum { MAX_JUMPS = 4096 };

static bool batch_start(SimStreamer *streamer, const SimCommand *command, SimFault *fault) {
    GenMiBatchBufferStart start;
    gen_mi_batch_buffer_start_unpack(streamer->state.target, command->dwords, &start);
    if (!start.per_process_gtt)
        return sim_fail(fault, "a batch may not jump into the global GTT");
    if (++streamer->jumps > MAX_JUMPS)
        return sim_fail(fault, "the batch has not ended after %d jumps", MAX_JUMPS);
    if (start.second_level && !streamer->return_address)
        streamer->return_address = streamer->next;
    streamer->next = sim_gpu_address(start.address);
    return true;
}

static bool batch_end(SimStreamer *streamer, const SimCommand *command, SimFault *fault) {
    (void)command, (void)fault;
    streamer->ended = !streamer->return_address;
    streamer->next = streamer->return_address;
    streamer->return_address = 0;
    return true;
}

static bool noop(SimStreamer *streamer, const SimCommand *command, SimFault *fault) {
    (void)fault;
    GenMiNoop fields;
    gen_mi_noop_unpack(streamer->state.target, command->dwords, &fields);
    streamer->next_walker_is_internal = fields.label == GEN_INTERNAL_WALKER_LABEL;
    return true;
}

/* Mesa draws nothing after it selects the 3D pipeline, as a workaround. */
static bool primitive(SimStreamer *streamer, const SimCommand *command, SimFault *fault) {
    GenPrimitive3d draw;
    gen_primitive_3d_unpack(streamer->state.target, command->dwords, &draw);
    return draw.vertices == 0 || sim_fail(fault, "the 3D pipeline is not simulated");
}

/* A command with no handler has no effect on compute work that is never preempted. */
static const struct {
    SimCommandHandler *handle;
    bool may_be_longer;
} commands[GEN_COMMAND_COUNT] = {
    [GEN_COMMAND_MI_NOOP] = {noop, false},
    [GEN_COMMAND_MI_BATCH_BUFFER_START] = {batch_start, false},
    [GEN_COMMAND_MI_BATCH_BUFFER_END] = {batch_end, false},
    [GEN_COMMAND_MI_PREDICATE] = {sim_predicate, false},
    [GEN_COMMAND_MI_MATH] = {sim_math, true},
    [GEN_COMMAND_MI_STORE_DATA_IMM] = {sim_store_data_imm, true},
    [GEN_COMMAND_MI_LOAD_REGISTER_IMM] = {sim_load_register_imm, true},
    [GEN_COMMAND_MI_LOAD_REGISTER_MEM] = {sim_load_register_mem, false},
    [GEN_COMMAND_MI_LOAD_REGISTER_REG] = {sim_load_register_reg, false},
    [GEN_COMMAND_MI_STORE_REGISTER_MEM] = {sim_store_register_mem, false},
    [GEN_COMMAND_PIPE_CONTROL] = {sim_pipe_control, false},
    [GEN_COMMAND_PIPELINE_SELECT] = {sim_pipeline_select, false},
    [GEN_COMMAND_STATE_BASE_ADDRESS] = {sim_state_base_address, false},
    [GEN_COMMAND_MEDIA_VFE_STATE] = {sim_media_vfe_state, false},
    [GEN_COMMAND_MEDIA_CURBE_LOAD] = {sim_media_curbe_load, false},
    [GEN_COMMAND_MEDIA_INTERFACE_DESCRIPTOR_LOAD] = {sim_media_descriptor_load, false},
    [GEN_COMMAND_MEDIA_STATE_FLUSH] = {sim_media_state_flush, false},
    [GEN_COMMAND_GPGPU_WALKER] = {sim_gpgpu_walker, false},
    [GEN_COMMAND_STATE_3D] = {sim_state_3d, true},
    [GEN_COMMAND_PRIMITIVE_3D] = {primitive, false},
};

static bool fetch(const SimStreamer *streamer, uint32_t *dwords, unsigned count, SimFault *fault) {
    size_t size = count * sizeof *dwords;
    const uint8_t *bytes = sim_memory_bytes(&streamer->state.memory, streamer->next, size,
                                            SIM_READ_ONLY, "the next command", fault);
    if (bytes)
        memcpy(dwords, bytes, size);
    return bytes != NULL;
}

static bool run_command(SimStreamer *streamer, GenCommand id, SimCommand *command,
                        SimFault *fault) {
    const GenTarget *target = streamer->state.target;
    unsigned declared = gen_command_dwords(target, id);
    command->length = gen_command_stated_dwords(target, id, command->dwords[0]);
    if (command->length < declared || command->length > SIM_MAX_COMMAND_DWORDS ||
        (command->length > declared && !commands[id].may_be_longer))
        return sim_fail(fault, "its length is %u dwords, but %u on %s", command->length, declared,
                        target->title);
    if (!fetch(streamer, command->dwords, command->length, fault))
        return false;
    streamer->next += command->length * sizeof *command->dwords;
    return !commands[id].handle || commands[id].handle(streamer, command, fault);
}

/* Adds the command, named as in the manuals, and its address to the text of a fault. */
static bool blame(GenCommand id, uint64_t address, SimFault *fault) {
    char name[64] = "";
    const char *lower = gen_command_name(id);
    for (size_t i = 0; lower[i] && i + 1 < sizeof name; i++)
        name[i] = (char)toupper((unsigned char)lower[i]);
    SimFault cause = *fault;
    return sim_fail(fault, "%s at 0x%" PRIx64 ": %s", name, address, cause.text);
}

static bool run_commands(SimStreamer *streamer, SimFault *fault) {
    SimCommand command;
    while (!streamer->ended) {
        uint64_t address = streamer->next;
        if (!fetch(streamer, command.dwords, 1, fault))
            return false;
        GenCommand id = gen_command_identify(streamer->state.target, command.dwords);
        if (id == GEN_COMMAND_UNKNOWN)
            return sim_fail(fault, "unknown command 0x%08x at 0x%" PRIx64, command.dwords[0],
                            address);
        if (!run_command(streamer, id, &command, fault))
            return blame(id, address, fault);
    }
    return true;
}

static bool check_flushed(const SimStreamer *streamer, SimFault *fault) {
    if (streamer->hazards.data_dirty)
        return sim_fail(fault, "the batch ends without flushing the data cache");
    if (streamer->hazards.threads_running)
        return sim_fail(fault, "the batch ends without waiting for its threads");
    return true;
}

bool sim_streamer_run(SimStreamer *streamer, uint64_t batch_address, SimFlush flush,
                      SimFault *fault) {
    streamer->hazards = (SimHazards){0};
    sim_cache_invalidate_textures(streamer->state.cache);
    streamer->next = batch_address;
    streamer->return_address = 0;
    streamer->jumps = 0;
    streamer->ended = streamer->next_walker_is_internal = false;
    bool has_run = flush == SIM_RING_FLUSHES
                       ? run_commands(streamer, fault)
                       : sim_overlap_watch(streamer, fault) && run_commands(streamer, fault) &&
                             check_flushed(streamer, fault);
    sim_overlap_unwatch(streamer);
    if (has_run)
        return true;
    memset(&streamer->context, 0, sizeof streamer->context);
    memset(streamer->state.heaps, 0, sizeof streamer->state.heaps);
    return false;
}
