/* Formats the text of an error in the simulator. */
#include "runtime/sim/fault.h"

#include <stdarg.h>
#include <stdio.h>

bool sim_fail(SimFault *fault, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fault->text, sizeof fault->text, format, arguments);
    va_end(arguments);
    return false;
}
