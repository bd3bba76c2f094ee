/* A step of the build: compiles a source file for each code tag, and writes the program binaries
 * to standard output as blit_kernels.c reads them. */
#include "backend/compiler.h"
#include "generated/targets.h"
#include "runtime/api/kernels/record.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool is_first_with_its_tag(const GenTarget *target) {
    for (const GenTarget *earlier = gen_targets; earlier < target; earlier++)
        if (strcmp(earlier->code_tag, target->code_tag) == 0)
            return false;
    return true;
}

static bool write_binary(const Compiler *compiler, const GenTarget *target, const char *source) {
    CompilerJob job = {.part = target->name,
                       .options = "-Werror -I .",
                       .source = {NULL, source, strlen(source)},
                       .variant = VARIANT_OVERLAPPING_BUFFERS | VARIANT_INNER_POINTERS |
                                  VARIANT_TALL_RANGE};
    CompilerResult result = {0};
    bool is_built = compiler->run(&job, &result) == COMPILER_OK;
    if (is_built) {
        BinaryRecord record = {.size = result.binary_size};
        snprintf(record.code_tag, sizeof record.code_tag, "%s", target->code_tag);
        fwrite(&record, sizeof record, 1, stdout);
        fwrite(result.binary, 1, result.binary_size, stdout);
    } else {
        fprintf(stderr, "precompile: for %s: %s\n", target->name, result.log ? result.log : "");
    }
    free(result.binary);
    free(result.text);
    free(result.log);
    return is_built;
}

int main(int count, char **arguments) {
    const char *reason = "it takes one source file";
    const Compiler *compiler = count == 2 ? compiler_open(&reason) : NULL;
    if (!compiler) {
        fprintf(stderr, "precompile: %s\n", reason);
        return 1;
    }
    char source[256];
    snprintf(source, sizeof source, "#include \"%s\"\n", arguments[1]);
    for (const GenTarget *target = gen_targets; target < gen_targets + GEN_TARGET_COUNT; target++)
        if (is_first_with_its_tag(target) && !write_binary(compiler, target, source))
            return 1;
    return fflush(stdout) != 0 || ferror(stdout);
}
