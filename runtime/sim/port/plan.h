/* A message, decoded once: who serves it, and where its parts lie in a thread's frame. */
#ifndef RUNTIME_SIM_PORT_PLAN_H
#define RUNTIME_SIM_PORT_PLAN_H

#include "generated/messages.h"
#include "runtime/sim/eu/thread.h"

typedef struct SimPlan SimPlan;
/* On failure, leaves a fault with the thread's group. */
typedef bool SimServe(SimThread *thread, const SimPlan *plan, uint32_t enabled);

/* Registers, by their offset in the frame and their count. */
typedef struct {
    uint16_t at, registers;
} SimRun;

struct SimPlan {
    SimServe *serve, *serve_unmetered;
    const GenInst *inst;
    GenMessageKind kind;
    GenMessageServer server;
    const GenMessageForm *form;
    uint32_t descriptor;
    SimRun parts[2], response;
    bool joins_parts; /* in the frame's temporaries, before it is served */
    bool has_header;
    uint16_t header_at, addresses_at, data_at;

    /* The rest is for the data port. */
    unsigned surface;
    unsigned window; /* its index */
    bool writes;
    uint8_t lanes;
    uint8_t address_bytes;
    uint8_t address_shift; /* addresses count units of this power of two */
    uint8_t alignment;
    uint16_t element_bytes; /* in memory */
    uint8_t elements;       /* a bit for each that is moved, of those after a lane's address */
    uint32_t scratch_offset;
};

typedef struct {
    uint32_t descriptor;
    unsigned second_length;
} SimDescriptors;

/* Those of a send, which may keep them in a0; `frame` may be NULL if it does not. */
SimDescriptors sim_descriptors(const GenTarget *target, const GenInst *inst, const SimFrame *frame);

/* Decodes a send with these descriptors. False, with a fault, if the message is malformed. */
bool sim_plan_message(const GenTarget *target, const GenInst *inst,
                      const SimDescriptors *descriptors, SimPlan *plan, SimFault *fault);

/* Makes the plan's server count the message's traffic too. */
void sim_plan_metering(SimPlan *plan);

SimServe sim_serve_scatter, sim_serve_atomic, sim_serve_block, sim_serve_scratch;
SimServe sim_serve_fence, sim_serve_barrier, sim_serve_end_of_thread;

/* The step that has the plan in its detail served. */
SimStepRun sim_run_planned;
/* A faster one for this plan if the host has vectors, or NULL. */
SimStepRun *sim_shortcut_for(const SimPlan *plan);

static inline bool sim_is_stateless(unsigned surface) {
    return surface == GEN_SURFACE_STATELESS || surface == GEN_SURFACE_STATELESS_INCOHERENT;
}

/* What an element takes in a register. */
static inline unsigned sim_slot_bytes(unsigned element_bytes) {
    return element_bytes < sizeof(uint32_t) ? sizeof(uint32_t) : element_bytes;
}

static inline bool sim_misses_slm(const SimThread *thread, const SimPlan *plan) {
    return thread->lacks_slm_index && plan->surface == GEN_SURFACE_LOCAL;
}

#endif
