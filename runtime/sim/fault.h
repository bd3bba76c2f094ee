/* The text of an error in the simulator. */
#ifndef RUNTIME_SIM_FAULT_H
#define RUNTIME_SIM_FAULT_H

#include <stdbool.h>

enum { SIM_FAULT_BYTES = 512 };

typedef struct SimFault {
    char text[SIM_FAULT_BYTES];
} SimFault;

/* Writes the text and returns false. */
bool sim_fail(SimFault *fault, const char *format, ...) __attribute__((format(printf, 2, 3)));

#endif
