/* Loads the machine description, and answers plain questions about it. */
#include "generator/machine/machine.h"

#include <string.h>

#include "generator/machine/description.h"

static Machine loaded;

static const struct {
    const char *word;
    bool names_a_type;
} declarations[] = {
    {"target", false},   {"feature", false},      {"fact", false},
    {"constant", false}, {"enum", true},          {"export", true},
    {"layout", true},    {"record", true},        {"define", false},
    {"fields", false},   {"codes", false},        {"part", false},
    {"publish", false},  {"encoding", false},     {"compaction", false},
    {"syntax", false},   {"restrictions", false}, {"mode", false},
    {"flag", false},     {"offer", false}, /* read by the model */
    {"message", false},                    /* read by effects/ */
};

/* Refuses a statement that nothing would read, and two that would make C types of one name. */
static void check_words(const Machine *machine) {
    StatementList typed = {0};
    EACH (decl, machine->declarations) {
        if ((*decl)->kind != DECL_DESCRIPTION)
            continue;
        Statement *statement = (*decl)->description;
        size_t i = 0;
        while (i < COUNT(declarations) && !statement_is(statement, declarations[i].word))
            i++;
        if (i == COUNT(declarations))
            fail_at(statement->span, "no declaration begins with `%s`", statement->word);
        if (declarations[i].names_a_type)
            PUSH(typed, statement);
    }
    expect_distinct(typed);
}

void machine_load(DeclList all) {
    loaded = (Machine){.declarations = all};
    check_words(&loaded);
    descriptions_group(&loaded);
    targets_load(&loaded);
    values_load(&loaded);
    layouts_load(&loaded);
    records_load(&loaded);
}

const Machine *machine_described(void) {
    return &loaded;
}

unsigned machine_target_count(void) {
    return loaded.targets.count;
}

const char *machine_target_name(unsigned target) {
    return loaded.targets.items[target].name;
}

const char *targets_describe(TargetSet targets) {
    const char *text = "";
    for (unsigned i = 0; i < machine_target_count(); i++)
        if (targets >> i & 1)
            text = format("%s%s%s", text, *text ? ", " : "", machine_target_name(i));
    return text;
}

bool machine_constant(const char *name, uint64_t *value) {
    EACH (constant, loaded.constants) {
        if (same_text(constant->name, name)) {
            *value = constant->value;
            return true;
        }
    }
    const TargetFact *fact = fact_find(&loaded, name);
    if (!fact || !fact_is_constant(&loaded, fact))
        return false;
    *value = fact->values[0]->integer;
    return true;
}

bool machine_member(const char *enumeration, const char *name, uint64_t *value) {
    const Enumeration *found = enumeration_find(&loaded, enumeration);
    const Member *member = found && !found->table ? member_find(found, name) : NULL;
    if (member)
        *value = member->value;
    return member;
}

DescriptorList machine_descriptors(unsigned target) {
    DescriptorList descriptors = {0};
    EACH (layout, loaded.layouts) {
        const Placement *placement = &layout->placements[target];
        if (!placement->dwords || !layout->family || strcmp(layout->family, "message_kind") != 0)
            continue;
        Descriptor descriptor = {layout->name, layout->span};
        placement_fixed(placement, 0, &descriptor.fixed);
        placement_fixed(placement, 1, &descriptor.function);
        EACH (field, placement->fields) {
            if (field->kind != FIELD_VALUE)
                continue;
            if (field->ranges.count > 1 || field->is_signed ||
                field->ranges.items[0].low + field->width > DWORD_BITS)
                fail_at(field->span, "a message's field is one unsigned range of its first dword");
            PUSH(descriptor.fields,
                 (DescriptorField){field->name, field->ranges.items[0].low, field->width,
                                   field->times, field->minus, field->is_logarithm});
        }
        PUSH(descriptors, descriptor);
    }
    return descriptors;
}

bool machine_exports(const char *name) {
    return enumeration_find(&loaded, name);
}

/* NULL where the description says nothing of instructions. */
static const Member *encoded_member(const Operation *instruction, const char *field,
                                    const char *name) {
    const Enumeration *enumeration = enumeration_find(&loaded, field);
    const Member *member = enumeration ? member_find(enumeration, name) : NULL;
    if (enumeration && !member)
        fail_at(
            instruction->decl->span,
            "the machine has no %s `%s`; add it to `%s`, or name another with `encode %s = ...`",
            field, name, field, field);
    return member;
}

const Expr *machine_opcode_cell(const Operation *instruction, const char *name) {
    const Member *opcode = encoded_member(instruction, "opcode", instruction->opcode);
    const Column *column = opcode ? column_find(enumeration_find(&loaded, "opcode"), name) : NULL;
    return column ? opcode->cells.items[column->index] : NULL;
}

/* The operands of a message lie in its payload. */
void machine_expect_encodable(const Operation *instruction, unsigned sources) {
    if (instruction->condition)
        encoded_member(instruction, "condition", instruction->condition);
    const Expr *form = machine_opcode_cell(instruction, "form");
    const Expr *room = machine_opcode_cell(instruction, "sources");
    if (form && room && !expr_is_name(form, "send") && sources > expect_integer(room))
        fail_twice(instruction->decl->span, "this has more sources than its opcode", room->span,
                   "the opcode has so many");
}

bool machine_is_logic(const Operation *instruction) {
    const Expr *logic = machine_opcode_cell(instruction, "logic");
    return logic && expr_is_name(logic, "yes");
}
