/* Writes the rules of effects as the tables that backend/gen/sends.h describes. */
#include <string.h>

#include "generator/emit/effects.h"
#include "generator/emit/emit.h"
#include "generator/meaning/properties.h"
#include "generator/output.h"

static const Send *first_send(const Effects *effects, const Decl *decl) {
    unsigned first = 0;
    while (effects->sends.items[first]->decl != decl)
        first++;
    return effects->sends.items[first];
}

static const char *origin_name(const Effects *effects, const Decl *decl) {
    return c_name(format("%s_at_%s_%u", first_send(effects, decl)->op->name,
                         basename(decl->span.source->path), span_line(decl->span)));
}

static void emit_origins(FILE *out, const Effects *effects) {
    EACH (send, effects->sends) {
        const Decl *decl = (*send)->decl;
        if (first_send(effects, decl) != *send)
            continue;
        fprintf(out, "\nstatic const SelectRule %s = {.file = %s, .line = %u,\n    .text = %s};\n",
                origin_name(effects, decl), c_string(decl->span.source->path),
                span_line(decl->span),
                c_string(span_quote(span_join(decl->pattern->span, decl->value->span))));
    }
}

static const char *operands_text(SendOperandList operands) {
    const char *text = "";
    EACH (operand, operands)
        text = format("%s{%s, %u}, ", text, operand->is_input ? "true" : "false", operand->value);
    return text;
}

/* All but its targets and spaces. */
static const char *send_text(const Effects *effects, const Send *send) {
    const Type *result = send->instance->result_type;
    const char *bits = format("%u", result ? result->sort.bits : 0), *placed = "";
    EACH (input, send->instance->inputs)
        bits = format("%s, %u", bits, input->type->sort.bits);
    EACH (each, send->placed)
        placed =
            format("%s{%u, %u, %u}, ", placed, each->input, each->field.low, each->field.width);
    const DescriptorField *surface = descriptor_field(&send->message->descriptor, "surface");
    return format("&%s, {%s},\n"
                  "     {GEN_MESSAGE_KIND_%s, .row = %u, .element_bytes = %u, .has_header = %s, "
                  ".fields = %#x},\n"
                  "     %u, %u, %u, {%s%s}, {%s}, %u",
                  origin_name(effects, send->decl), bits,
                  c_constant(send->message->descriptor.name), send->row_index, send->element_bytes,
                  send->has_header ? "true" : "false", send->fields, send->lanes,
                  send->coordinates.count, send->data.count, operands_text(send->coordinates),
                  operands_text(send->data), *placed ? placed : "{0}", surface ? surface->low : 0);
}

typedef struct {
    const char *text, *spaces;
    TargetSet targets;
} Entry;

static bool emit_op(FILE *out, const Effects *effects, const Operation *op) {
    LIST(Entry) entries = {0};
    EACH (each, effects->sends) {
        const Send *send = *each;
        if (send->op != op)
            continue;
        Entry entry = {send_text(effects, send),
                       send->space ? format("1 << IR_SPACE_%s", c_constant(row_name(send->space)))
                                   : "SEND_ALL_SPACES",
                       send->targets};
        Entry *twin = NULL;
        EACH (earlier, entries)
            if (earlier->targets == entry.targets && !strcmp(earlier->text, entry.text))
                twin = earlier;
        if (!twin)
            PUSH(entries, entry);
        else if (!strstr(twin->spaces, entry.spaces))
            twin->spaces = format("%s | %s", twin->spaces, entry.spaces);
    }
    if (!entries.count)
        return false;
    fprintf(out, "\nstatic const SendRule sends_%s[] = {\n", c_name(op->name));
    EACH (entry, entries)
        fprintf(out, "    {%#x, %s,\n     %s},\n", entry->targets, entry->spaces, entry->text);
    fputs("    {0},\n};\n", out);
    return true;
}

void emit_sends(const Model *model, const Effects *effects) {
    FILE *out = output_open_c("sends.c", "The message that carries each effect.");
    fputs("#include \"backend/gen/sends.h\"\n", out);
    emit_origins(out, effects);
    const char *index = "";
    EACH (op, model->ops)
        if (emit_op(out, effects, *op))
            index = format("%s    [%s] = sends_%s,\n", index, c_ir_op(*op), c_name((*op)->name));
    fprintf(out, "\nconst SendRule *const send_rules[IR_OP_COUNT] = {\n%s};\n", index);
}
