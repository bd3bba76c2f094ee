/* The files that the compiler's library carries within it. The assembler finds them on the include
 * path that backend.mk gives it. */
#include "backend/frontend/embedded.h"

#define EMBED(name, file)                                                                     \
    __asm__(".pushsection .rodata\n.balign 16\n" #name "_start: .incbin \"" file "\"\n" #name \
            "_end:\n.popsection");                                                            \
    __attribute__((visibility("hidden"))) extern const uint8_t name##_start[], name##_end[];  \
    Bytes name(void) {                                                                        \
        return (Bytes){name##_start, (uintptr_t)name##_end - (uintptr_t)name##_start};        \
    }

EMBED(embedded_builtins, "builtins.bc")
EMBED(embedded_expansions, "expansions.bc")
EMBED(embedded_opencl_header, "opencl-c-base.h")
EMBED(embedded_group_builtins, "groups.bc")
EMBED(embedded_intel_header, "backend/builtins/intel_subgroups.h")
