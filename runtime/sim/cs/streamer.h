/* The command streamer: it reads a batch, keeps what the commands program, and refuses what the
 * manuals forbid or leave undefined. */
#ifndef RUNTIME_SIM_CS_STREAMER_H
#define RUNTIME_SIM_CS_STREAMER_H

#include "generated/layouts.h"
#include "runtime/sim/state.h"

enum { SIM_CURBE_BYTES = 1 << 16, SIM_MAX_COMMAND_DWORDS = 1 << 10 };

/* What the hardware context keeps from batch to batch. All zeros is a new context. */
typedef struct SimContext {
    GenPipeline pipeline;
    uint32_t registers[GEN_REGISTER_COUNT];
    bool predicate;

    bool has_vfe;
    GenMediaVfeState vfe;
    unsigned descriptor_count;
    GenInterfaceDescriptor descriptors[GEN_MAX_DESCRIPTORS];
    uint32_t curbe_bytes;
    uint8_t curbe[SIM_CURBE_BYTES];
} SimContext;

/* The simulator finishes each walker at once, but hardware goes on to the next command. This is
 * what would still be under way. The ring waits and flushes between batches. */
typedef struct SimHazards {
    bool threads_running;
    bool state_in_use; /* threads are yet to be dispatched from the CURBE and the descriptors */
    bool data_dirty;
    unsigned controls_without_stall;
} SimHazards;

typedef struct SimStreamer {
    const GenDevice *device;
    SimEngine *engine;
    SimState state;
    SimContext context;
    SimHazards hazards;
    atomic_uchar *accesses; /* for each mapping; NULL unless they are being watched */

    uint64_t next;           /* the address of the next command */
    uint64_t return_address; /* of a second-level batch, or 0 */
    unsigned jumps;
    bool ended;
    bool next_walker_is_internal;
} SimStreamer;

/* A command whose stated length has been checked against its layout. */
typedef struct SimCommand {
    unsigned length;
    uint32_t dwords[SIM_MAX_COMMAND_DWORDS];
} SimCommand;

bool sim_streamer_run(SimStreamer *streamer, uint64_t batch_address, SimFlush flush,
                      SimFault *fault);

typedef bool SimCommandHandler(SimStreamer *streamer, const SimCommand *command, SimFault *fault);

/* registers.c */
SimCommandHandler sim_load_register_imm, sim_load_register_mem, sim_load_register_reg,
    sim_store_register_mem, sim_store_data_imm, sim_predicate, sim_math;
GenL3Partition sim_l3_partition(const SimStreamer *streamer);
/* Writes for a command, whose address is in the global GTT if `global_gtt`. */
bool sim_streamer_store(SimStreamer *streamer, uint64_t address, bool global_gtt, const void *data,
                        unsigned size, SimFault *fault);

/* flush.c */
SimCommandHandler sim_pipe_control, sim_media_state_flush;
bool sim_check_idle(const SimStreamer *streamer, SimFault *fault);

/* overlap.c */
bool sim_overlap_watch(SimStreamer *streamer, SimFault *fault);
void sim_overlap_unwatch(SimStreamer *streamer);
/* After a PIPE_CONTROL that stalls, and after a walker. */
void sim_overlap_stall(SimStreamer *streamer);
bool sim_overlap_check(SimStreamer *streamer, SimFault *fault);

/* pipeline.c */
SimCommandHandler sim_pipeline_select, sim_state_base_address, sim_state_3d, sim_media_vfe_state,
    sim_media_curbe_load, sim_media_descriptor_load;

/* walker.c */
SimCommandHandler sim_gpgpu_walker;

#endif
