/* Fills memory with dwords that differ from their neighbours, the same on every run. */
#include "runtime/sim/eu/garbage.h"

#include <string.h>

/* clang-format off */
#define GARBAGE_1(n) (SIM_GARBAGE ^ ((n) * UINT32_C(0x9e3779b1) & UINT32_C(0x033ffffc)))
#define GARBAGE_4(n) GARBAGE_1(n), GARBAGE_1((n) + 1), GARBAGE_1((n) + 2), GARBAGE_1((n) + 3)
#define GARBAGE_16(n) GARBAGE_4(n), GARBAGE_4((n) + 4), GARBAGE_4((n) + 8), GARBAGE_4((n) + 12)
#define GARBAGE_64(n) GARBAGE_16(n), GARBAGE_16((n) + 16), GARBAGE_16((n) + 32), GARBAGE_16((n) + 48)
/* clang-format on */

static const uint32_t pattern[] = {GARBAGE_64(0), GARBAGE_64(64), GARBAGE_64(128), GARBAGE_64(192)};

void sim_fill_with_garbage(void *bytes, size_t size) {
    for (size_t done = 0; done < size; done += sizeof pattern) {
        size_t rest = size - done;
        memcpy((uint8_t *)bytes + done, pattern, rest < sizeof pattern ? rest : sizeof pattern);
    }
}
