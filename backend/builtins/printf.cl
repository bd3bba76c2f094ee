/* The device's half of printf. frontend/printf.c makes the words of a record. */
#include "backend/builtins/builtins.h"

int __printf_append(const uint *words, uint count) {
    const uint room = PRINTF_BUFFER_SIZE - sizeof(uint);
    uint size = (count + 1) * sizeof(uint);
    volatile global uint *claimed = (global uint *)__cruller_payload(PAYLOAD_PRINTF_BUFFER, 0);
    /* Looking first keeps the count from wrapping around, however much is printed. */
    if (*claimed > room)
        return -1;
    uint offset = __sync_fetch_and_add(claimed, size);
    if (offset + size > room)
        return -1;
    global uint *record = (global uint *)claimed + 1 + offset / sizeof(uint);
    record[0] = size;
    for (uint i = 0; i < count; i++)
        record[i + 1] = words[i];
    return 0;
}
