/* Prints selected instructions, assembly, and the explanation that ties them to source and rules.
 */
#include "backend/gen/listing.h"

#include "backend/ir/rewrite.h"
#include "generated/layouts.h"
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MAX_LINE = 256 }; /* of assembly, with its label */

/* Selection */

/* v has a value for each lane, s one for the thread, and f is a flag. */
static void print_operand(const MirFunction *function, MirOperand operand, Text *text) {
    const MirRegister *reg = operand.file == GEN_FILE_GRF ? mir_register(function, operand) : NULL;
    if (reg && reg->is_flag) {
        text_printf(text, "%sf%u", operand.negate ? "~" : "", operand.reg);
        return;
    }
    text_printf(text, "%s%s", operand.negate ? "-" : "", operand.absolute ? "(abs)" : "");
    if (operand.file == GEN_FILE_IMM)
        text_printf(text, "0x%" PRIx64, operand.bits);
    else if (reg)
        text_printf(text, "%c%u", reg->element ? 'v' : 's', operand.reg);
    else
        text_printf(text, "%s", gen_file_info[operand.file].name);
    if (!reg && gen_file_info[operand.file].numbered)
        text_printf(text, "%u", operand.reg);
    if (operand.offset)
        text_printf(text, ".%u", operand.offset / mir_bytes(operand));
    text_printf(text, ":%s", gen_type_info[operand.type].name);
    if (reg && function->phase >= MIR_ALLOCATED)
        text_printf(text, "@r%u", (reg->address + operand.offset) / GEN_REGISTER_BYTES);
}

static void print_alu_name(const MirInst *inst, Text *text) {
    const SelectRule *rule = inst->origin.rule;
    const char *name = gen_opcode_info[inst->opcode].name;
    for (unsigned i = 0; rule && inst->function && i < rule->step_count; i++)
        if (rule->steps[i].function == inst->function)
            name = rule->steps[i].name;
    text_printf(text, "%s", name);
    if (inst->condition)
        text_printf(text, ".%s", gen_condition_name(inst->condition));
    if (inst->saturate)
        text_printf(text, ".sat");
}

static void print_name(const MirInst *inst, Text *text) {
    static const char *const kinds[] = {
        [MIR_PSEUDO] = "pseudo", [MIR_SHUFFLE] = "shuffle", [MIR_IF] = "if",
        [MIR_ELSE] = "else",     [MIR_ENDIF] = "endif",     [MIR_LOOP] = "loop",
        [MIR_BREAK] = "break",   [MIR_ENDLOOP] = "endloop", [MIR_COMBINE] = "combine",
        [MIR_BLOCK] = "block",   [MIR_ELEMENT] = "element"};
    if (inst->kind == MIR_ALU)
        print_alu_name(inst, text);
    else if (inst->kind == MIR_SEND)
        text_printf(text, "send.%s", gen_message_kind_name(inst->message.kind));
    else
        text_printf(text, "%s", kinds[inst->kind]);
}

void listing_inst(const MirFunction *function, const MirInst *inst, Text *text) {
    if (mir_is_predicated(inst)) {
        text_printf(text, "(");
        print_operand(function, *mir_predicate(inst), text);
        text_printf(text, ") ");
    }
    print_name(inst, text);
    if (function->width && !inst->no_mask)
        text_printf(text, " (%u|M%u)", inst->lanes, inst->first_lane);
    else if (inst->lanes != MIR_ALL_LANES)
        text_printf(text, " (%u)", inst->lanes);
    const char *separator = " ";
    for (const MirOperand *operand = mir_flag(inst); operand < mir_predicate(inst); operand++) {
        if (operand->file == GEN_FILE_NULL)
            continue;
        text_printf(text, "%s", separator);
        print_operand(function, *operand, text);
        separator = ", ";
    }
}

void listing_selection(const MirFunction *function, Text *text) {
    int depth = 1;
    for (unsigned i = 0; i < function->insts.count; i++) {
        const MirInst *inst = function->insts.items[i];
        depth -= inst->kind == MIR_ELSE || inst->kind == MIR_ENDIF || inst->kind == MIR_ENDLOOP;
        text_printf(text, "%*s", 4 * depth, "");
        listing_inst(function, inst, text);
        text_printf(text, "\n");
        depth += inst->kind == MIR_IF || inst->kind == MIR_ELSE || inst->kind == MIR_LOOP;
    }
}

/* Assembly */

/* The printer writes to a stream, which must be closed before anything can fail. */
static char *print_program(Arena *arena, const GenTarget *target, const MachineCode *code) {
    size_t room = (size_t)MAX_LINE * code->insts.count;
    char *printed = ARENA_ARRAY(arena, char, room + 1);
    FILE *stream = fmemopen(printed, room, "w");
    if (!stream)
        arena_fail(arena, "out of memory");
    const char *fault = gen_print_program(target, code->bytes.data, code->bytes.size, stream);
    fclose(stream);
    if (fault)
        arena_fail(arena, "its code cannot be listed: %s", fault);
    return printed;
}

void listing_assembly(const GenTarget *target, const MachineCode *code, Text *text) {
    text_printf(text, "%s", print_program(text->arena, target, code));
}

/* Explanation */

/* A rule that fired, or an instruction. */
typedef struct Entry {
    MirOrigin origin;
    const char *assembly; /* NULL for a rule; these rise with the address */
} Entry;

static int compare_rules(const SelectRule *a, const SelectRule *b) {
    if (!a || !b)
        return !a - !b;
    int by_file = strcmp(a->file, b->file);
    return by_file ? by_file : (int)a->line - (int)b->line;
}

static int compare_entries(const void *left, const void *right) {
    const Entry *a = left, *b = right;
    if (a->origin.line != b->origin.line)
        return a->origin.line - 1 < b->origin.line - 1 ? -1 : 1; /* no line comes last */
    int by_rule = compare_rules(a->origin.rule, b->origin.rule);
    if (by_rule)
        return by_rule;
    return ((uintptr_t)a->assembly > (uintptr_t)b->assembly) -
           ((uintptr_t)a->assembly < (uintptr_t)b->assembly);
}

void listing_add_rewrites(MirFunction *function, const IrFunction *source) {
    Map rules = {.arena = function->arena};
    for (unsigned i = 0; i < source->firings.count; i++) {
        const IrRewrite *rewrite = source->firings.items[i].rewrite;
        SelectRule *rule = map_get(&rules, (uintptr_t)rewrite);
        if (!rule) {
            rule = ARENA_NEW(function->arena, SelectRule);
            *rule = (SelectRule){rewrite->rule.file, rewrite->rule.line, rewrite->rule.text};
            map_put(&rules, (uintptr_t)rewrite, rule);
        }
        ARRAY_PUSH(function->arena, &function->firings, {rule, source->firings.items[i].line});
    }
}

/* Goes forward through a source. */
typedef struct Cursor {
    const char *at, *end;
    unsigned line;
} Cursor;

static void print_source_line(Cursor *cursor, unsigned line, Text *text) {
    if (!line) {
        text_printf(text, "\n(no line)\n");
        return;
    }
    for (; cursor->at < cursor->end && cursor->line < line; cursor->at++)
        cursor->line += *cursor->at == '\n';
    const char *start = cursor->at;
    while (start < cursor->end && (*start == ' ' || *start == '\t'))
        start++;
    const char *stop = start;
    while (stop < cursor->end && *stop != '\n' && *stop != '\r')
        stop++;
    text_printf(text, "\n%u: %.*s\n", line, (int)(stop - start), start);
}

static void print_rule(const SelectRule *rule, Text *text) {
    if (rule)
        text_printf(text, "    %s:%u: %s\n", rule->file, rule->line, rule->text);
    else
        text_printf(text, "    (messages, control flow and copies)\n");
}

/* Cuts the next instruction from a listing, passing over labels. */
static const char *next_instruction(char **listing) {
    const char *line = strsep(listing, "\n");
    return line[0] == 'L' ? next_instruction(listing) : line;
}

void listing_explanation(const MirFunction *function, const MachineCode *code,
                         const SourceFile *source, Text *text) {
    unsigned count = function->firings.count;
    Entry *entries = ARENA_ARRAY(function->arena, Entry, count + code->insts.count);
    char *listing = print_program(function->arena, function->target, code);
    for (unsigned i = 0; i < count; i++)
        entries[i].origin = function->firings.items[i];
    for (unsigned i = 0; i < code->insts.count; i++) {
        entries[count] = (Entry){code->insts.items[i].origin, next_instruction(&listing)};
        count += !entries[count].origin.is_copy;
    }
    qsort(entries, count, sizeof *entries, compare_entries);

    const char *start = source && source->text ? source->text : "";
    Cursor cursor = {start, start + (*start ? source->size : 0), 1};
    for (const Entry *entry = entries; entry < entries + count; entry++) {
        bool starts_line = entry == entries || entry[-1].origin.line != entry->origin.line;
        if (starts_line)
            print_source_line(&cursor, entry->origin.line, text);
        if (starts_line || compare_rules(entry[-1].origin.rule, entry->origin.rule))
            print_rule(entry->origin.rule, text);
        if (entry->assembly)
            text_printf(text, "        %s\n", entry->assembly);
    }
}

/* One write, so that the lines of compilers that run at once do not mix. */
void listing_log_rules(const MirFunction *function, const char *path) {
    Text lines = {.arena = function->arena};
    Map seen = {.arena = function->arena};
    for (unsigned i = 0; i < function->firings.count; i++) {
        const SelectRule *rule = function->firings.items[i].rule;
        if (!map_get(&seen, (uintptr_t)rule))
            text_printf(&lines, "%s:%u\n", rule->file, rule->line);
        map_put(&seen, (uintptr_t)rule, &seen);
    }
    int file = open(path, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0666);
    bool is_written = file >= 0 && write(file, lines.data, lines.length) == (ssize_t)lines.length;
    int error = errno;
    if (file >= 0)
        close(file);
    if (!is_written)
        arena_fail(function->arena, "cannot append to the rule log %s: %s", path, strerror(error));
}
