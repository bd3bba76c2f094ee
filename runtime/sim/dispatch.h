/* The boundary between the command streamer and the execution units: one walker goes in, and
 * calls for memory, surfaces and the sampler come out. */
#ifndef RUNTIME_SIM_DISPATCH_H
#define RUNTIME_SIM_DISPATCH_H

#include "generated/tables.h"
#include "runtime/sim/fault.h"
#include "runtime/sim/traffic.h"

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* What the command streamer has programmed. Constant while a dispatch runs. */
typedef struct SimState SimState;
/* The execution units: host threads, decoded kernels and settings. Runs one dispatch at a time. */
typedef struct SimEngine SimEngine;

enum { SIM_REGISTER_BYTES = GEN_REGISTER_BYTES };

/* GPU addresses [address, address + size) and the host memory that holds them. */
typedef struct SimSpan {
    uint64_t address;
    uint64_t size;
    uint8_t *bytes;
    bool read_only;
    atomic_uchar *accesses; /* SIM_SPAN_ bits, of a mapping that is being watched; or NULL */
} SimSpan;

enum { SIM_SPAN_READ = 1, SIM_SPAN_WRITTEN = 2 };

static inline void sim_span_note(const SimSpan *span, bool writes) {
    unsigned bit = writes ? SIM_SPAN_WRITTEN : SIM_SPAN_READ;
    if (span->accesses && !(*span->accesses & bit))
        *span->accesses |= bit;
}

/* A part of each thread's first registers, which follow r0 in the order of the parts. */
typedef struct SimPayloadPart {
    const uint8_t *bytes;
    unsigned registers;
    bool per_thread; /* thread n of a group gets the nth run of `registers` */
} SimPayloadPart;

typedef struct SimDispatch {
    const SimState *state;
    const GenDevice *device;
    uint64_t kernel_address;
    uint64_t instruction_base; /* absolute jumps count from here */

    unsigned simd;
    unsigned threads[3]; /* in one work-group: the walker's counter maxima, plus one */
    uint32_t right_mask, bottom_mask;
    uint32_t group_start[3], group_end[3];
    uint32_t group_origin[3]; /* where each row and layer after the first begins */
    SimPayloadPart payload[2];

    bool barrier_enabled;
    bool keep_f32_denormals;
    bool alternate_float_mode;
    bool single_program_flow;
    unsigned rounding_mode; /* as cr0 holds it */
    uint32_t slm_bytes;

    uint64_t general_state_base; /* A32 stateless addresses and scratch count from here */
    uint64_t general_state_size;
    uint32_t scratch_offset; /* as r0.5 holds it */
    uint32_t scratch_bytes;  /* for each thread; 0 without scratch */
    unsigned scratch_size_code;
    unsigned max_threads;          /* of MEDIA_VFE_STATE */
    uint32_t binding_table_offset; /* as r0.4 holds it */
    uint32_t sampler_state_offset; /* as r0.3 holds it */
    bool is_internal;              /* Cruller's own copy or fill */
    bool reports_strays;
} SimDispatch;

/* The pixel that each lane of a thread has written last, which the sampler may still hold as it
 * was. A fence that flushes data, and then a flush of the sampler, make it known. */
typedef struct SimFreshPixels {
    enum { SIM_PIXELS_KNOWN, SIM_PIXELS_WRITTEN, SIM_PIXELS_FENCED } state;
    const uint8_t *pixels[32];
} SimFreshPixels;

/* A send whose lengths and registers have been checked against the register file. */
typedef struct SimMessage {
    unsigned function; /* the shared function's id */
    uint32_t descriptor;
    unsigned lanes;          /* the send's execution size */
    unsigned first_lane;     /* its channel offset */
    uint32_t enabled;        /* bit 0 is the send's first lane */
    const uint32_t *payload; /* header first; both halves of a split send, joined; a copy */
    unsigned payload_registers;
    uint32_t *response; /* the destination registers themselves: write only enabled lanes */
    unsigned response_registers;
    SimTraffic *traffic;   /* takes the pixels of a typed message; NULL without statistics */
    SimFreshPixels *fresh; /* its thread's */
} SimMessage;

/* Reads the CRULLER_SIM_* variables that concern execution. NULL, with a fault, on failure. */
SimEngine *sim_engine_create(const GenTarget *target, SimFault *fault);
void sim_engine_destroy(SimEngine *engine);
/* Runs every work-group to its end, or returns false with the first fault. */
bool sim_engine_run(SimEngine *engine, const SimDispatch *dispatch, SimFault *fault);
/* Makes every instruction of this name ("add", "math.inv") give wrong results. False if none. */
bool sim_engine_corrupt(SimEngine *engine, const char *instruction);

/* The calls out. Several host threads make them at once. The engine adds the place (instruction,
 * work-group, thread) to a fault's text. */

/* The whole mapping that holds the address, or false. */
bool sim_state_find_memory(const SimState *state, uint64_t address, SimSpan *span);
/* The bytes of the buffer surface at a binding table index; a null surface has size 0. */
bool sim_state_find_buffer(const SimState *state, unsigned index, SimSpan *span, SimFault *fault);
/* Serves a message to the sampler. */
bool sim_sampler_message(const SimState *state, const SimMessage *message, SimFault *fault);
/* Serves a typed read, write or atomic. */
bool sim_typed_message(const SimState *state, const SimMessage *message, SimFault *fault);
bool sim_media_message(const SimState *state, const SimMessage *message, SimFault *fault);

#endif
