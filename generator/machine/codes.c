/* Works out a table of codes for one target, refuses two values with one code, and writes it. */
#include "generator/machine/codes.h"

#include <inttypes.h>
#include <string.h>

typedef struct {
    const Formula *value;
    uint64_t code;
    Span span;
} Entry;
typedef LIST(Entry) EntryList;

/* What `on` adds to the entries before it, and what a `list` there replaces. */
static void read_entries(Walk *walk, StatementList body, Kind kind, EntryList *entries) {
    EACH (entry, body) {
        const Statement *statement = *entry;
        if (statement_is(statement, "on")) {
            if (targets_hold(targets_of(walk->isa->machine, statement->items), walk->target))
                read_entries(walk, statement->body, kind, entries);
            continue;
        }
        if (statement_is(statement, "list"))
            *entries = (EntryList){0};
        else if (!statement_is(statement, "="))
            fail_unexpected(statement, "`list`, `on` or `NAME = CODE`");
        EACH (item, statement->items) {
            const Formula *value = formula_expect(walk->isa, walk->isa->inst, *item, kind);
            if (value->form != FORMULA_CONSTANT || value->number < 0)
                fail_at((*item)->span, "only a constant can have a code");
            uint64_t code = statement->value ? expect_integer(statement->value) : entries->count;
            PUSH(*entries, (Entry){value, code, (*item)->span});
        }
    }
}

/* A member's code is its cell in the column `code`, or else its value. */
static EntryList entries_of_members(const Enumeration *enumeration, unsigned target) {
    const Column *column = column_find(enumeration, "code");
    EntryList entries = {0};
    EACH (member, enumeration->members)
        if (targets_hold(member->targets, target))
            PUSH(entries,
                 (Entry){formula_constant((Kind){KIND_ENUM, enumeration}, (int64_t)member->value,
                                          c_constant_name(enumeration->name, member->name)),
                         column ? member->cells.items[column->index]->integer : member->value,
                         member->span});
    return entries;
}

static EntryList entries_named(Walk *walk, const Expr *name, Kind kind) {
    const Machine *machine = walk->isa->machine;
    const Statement *codes = description_only(machine, "codes", expect_name(name));
    if (!codes && kind.enumeration && strcmp(kind.enumeration->name, name->text) == 0)
        return entries_of_members(kind.enumeration, walk->target);
    if (!codes)
        fail_at(name->span, "there are no codes `%s`", name->text);
    EntryList entries = {0};
    read_entries(walk, codes->body, kind, &entries);
    const char *target = machine->targets.items[walk->target].name;
    EACH (entry, entries)
        for (const Entry *other = entries.items; other < entry; other++)
            if (other->code == entry->code || other->value->number == entry->value->number)
                fail_twice(entry->span,
                           format("`%s` has this %s twice on %s", name->text,
                                  other->code == entry->code ? "code" : "value", target),
                           other->span, "the other is here");
    return entries;
}

/* A field that is narrower than the values takes the code of the first with its low bits. */
static EntryList cut_to_width(EntryList entries, unsigned width) {
    EntryList cut = {0};
    EACH (entry, entries) {
        int64_t low = entry->value->number & (int64_t)(UINT64_MAX >> (2 * DWORD_BITS - width));
        bool is_new = true;
        EACH (earlier, cut)
            is_new &= earlier->value->number != low;
        if (is_new)
            PUSH(cut, (Entry){formula_constant(entry->value->kind, low, format("%#" PRIx64, low)),
                              entry->code, entry->span});
    }
    return cut;
}

const char *codes_function(Walk *walk, const Expr *name, const Formula *value, bool to_code) {
    EntryList entries = entries_named(walk, name, value->kind);
    const char *base = format("%s_in_%s", to_code ? "code" : "value", name->text);
    if (to_code && value->field) {
        entries = cut_to_width(entries, value->field->width);
        base = format("code_of_%s", value->field->name);
    }
    const char *parameter = to_code ? "value" : "code";
    Code body = {0};
    code_add(&body, "switch (%s) {", parameter);
    EACH (entry, entries) {
        const char *code = format("%" PRIu64, entry->code);
        const char *meant = entry->value->code;
        code_add(&body, "case %s: return %s;", to_code ? meant : code, to_code ? code : meant);
    }
    code_add(&body, "default: return -1;\n}");
    return walk_define(walk, base, "int64_t ", format("int64_t %s", parameter), body);
}
