/* A simulated GPU: one hardware context and its address space. It sees only bytes in GPU memory. */
#ifndef RUNTIME_SIM_SIM_H
#define RUNTIME_SIM_SIM_H

#include "runtime/sim/fault.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct GenDevice GenDevice;
typedef struct GenTarget GenTarget;
/* Not for several threads at once, except for sim_timestamp. */
typedef struct Sim Sim;

typedef enum { SIM_READ_WRITE, SIM_READ_ONLY } SimAccess;

/* Who flushes the data cache after a batch's last walker. */
typedef enum {
    SIM_BATCH_FLUSHES, /* the batch must, and also between walkers that share a mapping */
    SIM_RING_FLUSHES,  /* the ring does, as under i915 */
} SimFlush;

/* A function with a SimFault returns NULL or false on failure, and says why there. */
Sim *sim_create(const GenDevice *device, SimFault *fault);
void sim_destroy(Sim *sim);

/* From now on an access that strays from its buffer's surface, which the hardware drops, is a fault
 * wherever it would be one at a flat address. */
void sim_report_strays(Sim *sim);

/* Shows the caller's memory at GPU addresses, which must be free. Any alignment and size will do:
 * accesses are checked to the byte. */
bool sim_map(Sim *sim, uint64_t address, void *bytes, uint64_t size, SimAccess access,
             SimFault *fault);
/* Removes the mappings that start within [address, address + size). */
void sim_unmap(Sim *sim, uint64_t address, uint64_t size);

/* Runs a batch to its end. As in a hardware context, the state that it programs stays for the next
 * batch, and caches start clean. After a fault the state is that of a new context. */
bool sim_execute(Sim *sim, uint64_t batch_address, SimFlush flush, SimFault *fault);

/* The TIMESTAMP register, which PIPE_CONTROL also writes: CLOCK_MONOTONIC in the target's ticks. */
uint64_t sim_timestamp(const GenTarget *target);

/* Makes every instruction of this name ("add", "math.inv") give wrong results. False if none. */
bool sim_corrupt(Sim *sim, const char *instruction);

#endif
