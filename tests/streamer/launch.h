/* A valid launch of a tiny kernel, as structures that a test can spoil before they are packed. */
#ifndef TESTS_STREAMER_LAUNCH_H
#define TESTS_STREAMER_LAUNCH_H

#include "generated/layouts.h"
#include "runtime/sim/sim.h"

/* All heaps start at LAUNCH_BASE, and these are offsets from there. */
enum {
    LAUNCH_BASE = 0x100000,
    LAUNCH_BATCH = 0,
    LAUNCH_KERNEL = 0x1000,
    LAUNCH_DESCRIPTOR = 0x2000,
    LAUNCH_BINDING_TABLE = 0x2100,
    LAUNCH_SURFACE = 0x2200,
    LAUNCH_PAYLOAD = 0x3000, /* register n is filled with the byte n + 1 */
    LAUNCH_OUTPUT = 0x4000,  /* the kernel writes its r1 and r2 here, through surface 0 */
    LAUNCH_SPARE = 0x5000,
    LAUNCH_SCRATCH = 0x10000,
    LAUNCH_BYTES = 0x100000,
};

typedef enum {
    STEP_L3 = 1 << 0,
    STEP_SELECT = 1 << 1,
    STEP_BASES = 1 << 2,
    STEP_VFE = 1 << 3,
    STEP_CURBE = 1 << 4,
    STEP_DESCRIPTOR = 1 << 5,
    STEP_FLUSH = 1 << 6,
} LaunchStep;

typedef struct Commands {
    uint32_t dwords[256];
    unsigned count;
} Commands;

typedef struct Launch {
    const GenDevice *device;
    const GenTarget *target;
    unsigned left_out; /* a set of LaunchStep */
    bool l3_with_slm;
    GenPipelineSelect select;
    GenStateBaseAddress bases;
    GenMediaVfeState vfe;
    GenMediaCurbeLoad curbe;
    GenMediaInterfaceDescriptorLoad load;
    GenInterfaceDescriptor descriptor;
    GenSurfaceState surface;
    uint32_t binding;
    GenGpgpuWalker walker;
    GenPipeControl flush;
    Commands before, after; /* the walker */
    uint64_t mapped_bytes;
    uint8_t *memory; /* valid until the next launch_init */
} Launch;

#define ADD(launch, place, command, ...)            \
    ((launch)->place.count += gen_##command##_pack( \
         (launch)->target, __VA_ARGS__, &(launch)->place.dwords[(launch)->place.count]))

void launch_init(Launch *launch, const char *part);
/* Writes the kernel, the state and the batch, and returns the batch's length in dwords. */
unsigned launch_write(Launch *launch);
/* A simulator with the launch's memory mapped. */
Sim *launch_create_sim(const Launch *launch);
/* Writes and runs it. Returns the text of the fault, or "". */
const char *launch_run(Launch *launch, SimFlush flush);

#endif
