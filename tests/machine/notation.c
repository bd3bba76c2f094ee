/* Reads the notation of test instructions. */
#include "tests/machine/notation.h"

#include <stdlib.h>
#include <string.h>

static bool skip(char **text, const char *start) {
    bool found = strncmp(*text, start, strlen(start)) == 0;
    *text += found ? strlen(start) : 0;
    return found;
}

static unsigned long number(char **text) {
    return strtoul(*text, text, 0);
}

static void parse_place(char **text, GenOperand *operand) {
    if (skip(text, "#")) {
        operand->file = GEN_FILE_IMM;
        operand->imm = number(text);
        return;
    }
    operand->file = GEN_FILE_GRF;
    operand->indirect = skip(text, "@");
    operand->address_per_row = skip(text, "@");
    size_t letters = strcspn(*text, "0123456789<:");
    for (unsigned file = 0; letters && file < GEN_FILE_COUNT; file++)
        if (strlen(gen_file_info[file].prefix) == letters &&
            skip(text, gen_file_info[file].prefix)) {
            operand->file = file;
            break;
        }
    operand->reg = number(text);
    operand->offset = skip(text, ".") ? number(text) : 0;
}

static void parse_region(char *text, unsigned lanes, GenOperand *source) {
    if (skip(&text, "<")) {
        source->vstride = number(&text);
        source->width = skip(&text, ";") ? number(&text) : 0;
        source->hstride = skip(&text, ",") ? number(&text) : 0;
    } else if (source->file != GEN_FILE_IMM) {
        source->width = lanes < 4 ? lanes : 4;
        source->hstride = lanes > 1;
        source->vstride = source->width * source->hstride;
    }
}

static bool parse_operand(char *text, GenInst *inst, unsigned index) {
    GenOperand *operand = index ? &inst->src[index - 1] : &inst->dst;
    while (strcmp(gen_type_info[operand->type].name, strchr(text, ':') + 1) != 0)
        if (++operand->type == GEN_TYPE_COUNT)
            return false;
    operand->negate = skip(&text, "-");
    operand->absolute = skip(&text, "+");
    parse_place(&text, operand);
    if (index)
        parse_region(text, inst->lanes, operand);
    else
        operand->hstride = skip(&text, "<") ? number(&text) : 1;
    return true;
}

static bool parse_setting(char *word, GenInst *inst, GenInst *previous) {
    if (skip(&word, "first="))
        inst->first_lane = number(&word);
    else if (skip(&word, "flag="))
        inst->flag = number(&word);
    else if (skip(&word, "jip="))
        inst->jip = (int32_t)number(&word);
    else if (skip(&word, "desc="))
        inst->message.descriptor = number(&word);
    else if (skip(&word, "length="))
        inst->message.src1_length = number(&word);
    else if (skip(&word, "after="))
        *previous = (GenInst){.opcode = GEN_OPCODE_MATH, .function = number(&word)};
    return !*word;
}

static bool parse_option(char *word, GenInst *inst, GenInst *previous) {
    const struct {
        const char *word;
        bool *flag;
    } flags[] = {{"W", &inst->no_mask},
                 {"sat", &inst->saturate},
                 {"align16", &inst->align16},
                 {"acc_write", &inst->acc_write},
                 {"eot", &inst->message.end_of_thread}};
    for (size_t i = 0; i < sizeof flags / sizeof *flags; i++)
        if (strcmp(word, flags[i].word) == 0) {
            *flags[i].flag = true;
            return true;
        }
    for (unsigned code = GEN_CONDITION_EQ; code <= GEN_CONDITION_LE; code++)
        if (strcmp(word, gen_condition_name(code)) == 0) {
            inst->condition = code;
            return true;
        }
    if (strcmp(word, "pred") != 0)
        return parse_setting(word, inst, previous);
    inst->predicate = GEN_PREDICATE_NORMAL;
    return true;
}

static bool parse_opcode(char *word, GenInst *inst) {
    const char *name = strsep(&word, ".");
    while (strcmp(gen_opcode_info[inst->opcode].name, name) != 0)
        if (++inst->opcode == GEN_OPCODE_COUNT)
            return false;
    for (unsigned i = 0; word && i < GEN_MATHFN_COUNT; i++)
        if (strcmp(gen_mathfn_info[i].name, word) == 0)
            inst->function = gen_mathfn_info[i].code;
    return !word || inst->function;
}

bool notation_parse(const char *text, GenInst *inst, GenInst *previous) {
    char copy[256];
    snprintf(copy, sizeof copy, "%s", text);
    *inst = *previous = (GenInst){0};
    char *rest;
    char *opcode = strtok_r(copy, " ", &rest);
    char *word = strtok_r(NULL, " ", &rest);
    if (!opcode || !word || !parse_opcode(opcode, inst))
        return false;
    inst->lanes = number(&word);
    for (unsigned operands = 0; (word = strtok_r(NULL, " ", &rest));) {
        bool is_operand = strchr(word, ':') != NULL;
        if (is_operand ? operands > 3 || !parse_operand(word, inst, operands)
                       : !parse_option(word, inst, previous))
            return false;
        operands += is_operand;
    }
    return true;
}
