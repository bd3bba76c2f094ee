/* Lets tests in Python apply the generated codec to files of machine code.
 *   codec_tool list PART FILE     prints the listing
 *   codec_tool check PART FILE    prints each instruction that does not decode or is not valid
 *   codec_tool recode PART FILE   writes what the encoder makes of each decoded instruction
 *   codec_tool samples PART       writes legal instructions of every form
 *   codec_tool platform PART      prints the name that iga64 has for the part */
#include <stdlib.h>
#include <string.h>

#include "tests/machine/samples.h"

enum { MAX_CODE_BYTES = 16 << 20, SAMPLES = 4000 };

static void report(const GenTarget *target, const GenInst *inst, size_t pc, const char *fault) {
    printf("%zu: %s: ", pc, fault);
    gen_print(target, inst, pc, stdout);
    putchar('\n');
}

static int check(const GenTarget *target, const uint8_t *code, size_t size) {
    int status = EXIT_SUCCESS;
    GenInst previous = {0};
    GenInst inst;
    for (size_t pc = 0; pc < size; pc += gen_inst_bytes(&inst), previous = inst) {
        const char *fault = gen_decode(target, code + pc, size - pc, &inst);
        if (!fault)
            fault = gen_validate(target, &inst, &previous);
        if (fault) {
            report(target, &inst, pc, fault);
            status = EXIT_FAILURE;
        }
    }
    return status;
}

static int write_inst(const GenTarget *target, const GenInst *inst) {
    uint8_t bytes[GEN_INST_BYTES];
    const char *fault = gen_encode(target, inst, bytes);
    if (fault) {
        fprintf(stderr, "%s\n", fault);
        return EXIT_FAILURE;
    }
    return fwrite(bytes, gen_inst_bytes(inst), 1, stdout) == 1 ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int recode(const GenTarget *target, const uint8_t *code, size_t size) {
    GenInst inst;
    for (size_t pc = 0; pc < size; pc += gen_inst_bytes(&inst))
        if (gen_decode(target, code + pc, size - pc, &inst) || write_inst(target, &inst))
            return EXIT_FAILURE;
    return EXIT_SUCCESS;
}

/* Random bits reach the rows of the compaction tables that random instructions seldom do. A
 * listing shows no place within the null register. */
static GenInst any_compact(const GenTarget *target, uint64_t *seed) {
    for (;;) {
        uint64_t bits = sample_bits(seed);
        GenInst inst;
        if (!gen_decode(target, (const uint8_t *)&bits, sizeof bits, &inst) && !inst.align16 &&
            inst.dst.file <= GEN_FILE_ACC && inst.src[0].file <= GEN_FILE_ACC &&
            (inst.dst.file != GEN_FILE_NULL || !inst.dst.offset) &&
            gen_can_compact(target, &inst) && !gen_validate(target, &inst, NULL))
            return inst;
    }
}

/* Jumps land on the instruction itself or on the next, and a nop keeps math from its neighbour. */
static int write_samples(const GenTarget *target) {
    const GenInst nop = {.opcode = GEN_OPCODE_NOP, .lanes = 1};
    uint64_t seed = 1;
    for (unsigned i = 0; i < SAMPLES; i++) {
        GenInst inst = i % 2 ? sample_legal(target, &seed) : any_compact(target, &seed);
        if (write_inst(target, &inst) ||
            (inst.opcode == GEN_OPCODE_MATH && write_inst(target, &nop)))
            return EXIT_FAILURE;
    }
    return write_inst(target, &nop);
}

int main(int argc, char **argv) {
    static uint8_t code[MAX_CODE_BYTES];
    const GenTarget *target = argc > 2 ? gen_target_by_part(argv[2]) : NULL;
    if (target && strcmp(argv[1], "samples") == 0)
        return write_samples(target);
    if (target && strcmp(argv[1], "platform") == 0)
        return fputs(target->iga_platform, stdout) == EOF;
    FILE *file = target && argc > 3 ? fopen(argv[3], "rb") : NULL;
    if (!file) {
        fputs("usage: codec_tool list|check|recode|samples|platform PART [FILE]\n", stderr);
        return EXIT_FAILURE;
    }
    size_t size = fread(code, 1, sizeof code, file);
    fclose(file);
    if (strcmp(argv[1], "list") == 0)
        return gen_print_program(target, code, size, stdout) ? EXIT_FAILURE : EXIT_SUCCESS;
    return strcmp(argv[1], "check") == 0 ? check(target, code, size) : recode(target, code, size);
}
