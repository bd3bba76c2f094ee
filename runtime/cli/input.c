/* Hands a file of OpenCL C or SPIR-V to the compiler. */
#include "runtime/cli/input.h"

#include "runtime/cli/array.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void settings_add(Settings *settings, const char *setting) {
    settings->items = reallocarray(settings->items, settings->count + 1, sizeof *settings->items);
    if (!settings->items)
        cli_fail("out of memory");
    settings->items[settings->count++] = setting;
}

const Compiler *input_open_compiler(void) {
    const char *reason;
    const Compiler *compiler = compiler_open(&reason);
    if (!compiler)
        cli_fail("%s", reason);
    return compiler;
}

static CompilerStatus run(const CompilerJob *job, CompilerResult *result) {
    CompilerStatus status = input_open_compiler()->run(job, result);
    fputs(result->log ? result->log : "cruller: out of memory\n", stderr);
    free(result->log);
    result->log = NULL;
    return status;
}

static void set_bits(SpirvConstant *constant, const char *text, const char *setting) {
    bool is_truth = strcmp(text, "true") == 0 || strcmp(text, "false") == 0;
    char *end;
    long double value = strtold(is_truth ? (*text == 't' ? "1" : "0") : text, &end);
    if (!*text || *end)
        cli_fail("--constant %s: '%s' is not a number", setting, text);
    if (constant->kind == SPIRV_BOOLEAN && value != 0 && value != 1)
        cli_fail("--constant %s: this constant is true or false", setting);
    /* An integer of SPIR-V has no sign. */
    NumberKind kind = constant->kind == SPIRV_FLOAT ? NUMBER_FLOAT
                      : value < 0                   ? NUMBER_SIGNED
                                                    : NUMBER_UNSIGNED;
    Array number = {number_type_of(kind, constant->size), .data = (uint8_t *)&constant->bits};
    array_set(&number, 0, value, setting);
    constant->is_set = true;
}

static void apply(SpirvConstant *constants, size_t count, const char *setting) {
    char *end;
    unsigned long id = strtoul(setting, &end, 10);
    if (!isdigit((unsigned char)*setting) || *end != '=')
        cli_fail("--constant takes ID=NUMBER, not '%s'", setting);
    bool found = false;
    for (size_t i = 0; i < count; i++) {
        if (constants[i].id == id)
            set_bits(&constants[i], end + 1, setting);
        found |= constants[i].id == id;
    }
    if (!found)
        cli_fail("the module has no specialisation constant with the id %lu", id);
}

static CompilerStatus specialize_and_run(CompilerJob job, const Settings *settings,
                                         CompilerResult *result) {
    CompilerStatus status =
        run(&(CompilerJob){COMPILER_LIST_CONSTANTS, .spirv = job.spirv}, result);
    if (status != COMPILER_OK)
        return status;
    SpirvConstant *constants = (SpirvConstant *)result->binary;
    job.constants = constants;
    job.constant_count = result->binary_size / sizeof *constants;
    for (size_t i = 0; i < settings->count; i++)
        apply(constants, job.constant_count, settings->items[i]);
    status = run(&job, result);
    free(constants);
    return status;
}

/* By its name too, or what a failed tool has left empty would pass for source. */
static bool is_spirv(SourceFile file) {
    const char *extension = file.name ? strrchr(file.name, '.') : NULL;
    return spirv_has_magic((Bytes){(const uint8_t *)file.text, file.size}) ||
           (extension && strcmp(extension, ".spv") == 0);
}

CompilerStatus input_compile(CompilerJob job, SourceFile file, const Settings *settings,
                             CompilerResult *result) {
    if (is_spirv(file))
        job.spirv = (Bytes){(const uint8_t *)file.text, file.size};
    else
        job.source = file;
    if (!settings->count)
        return run(&job, result);
    if (!job.spirv.data)
        cli_fail("--constant is only for a SPIR-V module");
    return specialize_and_run(job, settings, result);
}
