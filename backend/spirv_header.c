/* What can be told of a SPIR-V module without reading it. */
#include "backend/compiler.h"

#include <string.h>

enum { WORD_SIZE = sizeof(uint32_t), HEADER_SIZE = 5 * WORD_SIZE };

bool spirv_has_magic(Bytes file) {
    return file.size >= WORD_SIZE && (memcmp(file.data, "\x03\x02\x23\x07", WORD_SIZE) == 0 ||
                                      memcmp(file.data, "\x07\x23\x02\x03", WORD_SIZE) == 0);
}

const char *spirv_check_header(Bytes module) {
    if (!spirv_has_magic(module))
        return "this is not a SPIR-V module: it does not start with the magic number";
    if (module.size < HEADER_SIZE || module.size % WORD_SIZE)
        return "the SPIR-V module is cut short: it ends within its header, or within a word";
    return NULL;
}
