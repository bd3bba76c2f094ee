/* Collects a kernel's launch values and constants, and lays them out after r0. */
#include "backend/gen/payload.h"

/* Each byte holds a register's byte from the start of the kernel. */
enum { MAX_LITERAL_BYTES = 12 * GEN_REGISTER_BYTES };

enum { MAX_ALIGNMENT = 128 }; /* that a MirRegister can hold */

typedef ARRAY(PayloadEntry) Entries;

static GenThreadHeader read_header(const GenTarget *target, bool from_ones) {
    uint32_t dwords[GEN_THREAD_HEADER_MAX_DWORDS];
    for (unsigned i = 0; i < COUNT_OF(dwords); i++)
        dwords[i] = from_ones ? UINT32_MAX : i;
    GenThreadHeader fields;
    gen_thread_header_unpack(target, dwords, &fields);
    return fields;
}

GenThreadHeader payload_header_dwords(const GenTarget *target) {
    return read_header(target, false);
}

GenThreadHeader payload_header_masks(const GenTarget *target) {
    return read_header(target, true);
}

static MirOperand add(MirFunction *function, MirOperand operand, MirPayload item) {
    mir_register(function, operand)->is_payload = true;
    item.reg = operand.reg;
    ARRAY_PUSH(function->arena, &function->payload, item);
    return operand;
}

MirOperand payload_value(MirFunction *function, PayloadEntry entry, GenType type) {
    entry.size = gen_type_info[type].bytes;
    unsigned reg =
        mir_add_register(function, (MirRegister){.size = entry.size, .alignment = entry.size});
    return add(function, mir_operand(reg, type, 0), (MirPayload){.entry = entry});
}

MirOperand payload_local_id(MirFunction *function, unsigned dimension) {
    return add(function, mir_new_value(function, GEN_TYPE_UW, false),
               (MirPayload){.entry = {.kind = PAYLOAD_LOCAL_ID, .index = dimension}});
}

static MirOperand add_literal(MirFunction *function, MirOperand operand, const uint32_t *table) {
    return add(function, operand, (MirPayload){.entry = {.kind = PAYLOAD_LITERAL}, .table = table});
}

MirOperand payload_lane_index(MirFunction *function) {
    uint32_t *table = ARENA_ARRAY(function->arena, uint32_t, MIR_MAX_WIDTH / 2);
    for (unsigned lane = 0; lane < MIR_MAX_WIDTH; lane++)
        table[lane / 2] |= lane << lane % 2 * 16;
    return add_literal(function, mir_new_value(function, GEN_TYPE_UW, false), table);
}

MirOperand payload_late_value(MirFunction *function, const uint32_t *value, GenType type) {
    return add_literal(function, mir_new_value(function, type, true), value);
}

MirOperand payload_table(MirFunction *function, const uint16_t *words, unsigned count) {
    uint32_t *table = ARENA_ARRAY(function->arena, uint32_t, count / 2);
    for (unsigned i = 0; i < count; i++)
        table[i / 2] |= (uint32_t)words[i] << i % 2 * 16;
    unsigned reg =
        mir_add_register(function, (MirRegister){.size = 2 * count, .alignment = 2 * count});
    return add_literal(function, mir_operand(reg, GEN_TYPE_UW, 2), table);
}

static MirOperand hold_bits(const MirBuilder *builder, uint64_t bits, bool is_wide) {
    MirFunction *function = builder->function;
    const MirOperand *known = map_get(&function->literals[is_wide], bits);
    if (known)
        return *known;
    MirOperand held = mir_new_value(function, is_wide ? GEN_TYPE_UQ : GEN_TYPE_UD, true);
    if (function->literal_bytes >= MAX_LITERAL_BYTES) {
        GenType piece = function->target->has_imm64 ? held.type : GEN_TYPE_UD;
        for (unsigned offset = 0; offset < mir_bytes(held); offset += gen_type_info[piece].bytes)
            mir_move(builder, mir_view(held, piece, offset),
                     mir_view(mir_immediate(held.type, bits), piece, offset));
        return held;
    }
    uint32_t dwords[] = {bits, bits >> 32};
    function->literal_bytes += mir_bytes(held);
    map_put(&function->literals[is_wide], bits, arena_copy(function->arena, &held, sizeof held));
    return add_literal(function, held, arena_copy(function->arena, dwords, sizeof dwords));
}

MirOperand payload_literal(const MirBuilder *builder, MirOperand immediate) {
    MirOperand held = hold_bits(builder, immediate.bits, mir_bytes(immediate) == 8);
    held.type = immediate.type;
    held.negate = immediate.negate;
    held.absolute = immediate.absolute;
    return held;
}

static bool is_address(const Kernel *kernel, PayloadEntry entry) {
    if (entry.kind != PAYLOAD_ARGUMENT)
        return entry.kind >= PAYLOAD_CONSTANT_DATA && entry.kind < PAYLOAD_LOCAL_ID;
    return kernel_takes_buffer(&kernel->arguments[entry.index]);
}

/* Returns the offset after it. */
static unsigned place(MirFunction *function, const MirPayload *item, unsigned width,
                      unsigned offset, Entries *entries) {
    const MirRegister *reg = &function->registers.items[item->reg];
    unsigned bytes = reg->element ? reg->element * width : reg->size;
    PayloadEntry entry = item->entry;
    entry.offset = offset;
    if (entry.kind != PAYLOAD_LITERAL) {
        entry.size = entry.size ? entry.size : bytes;
        ARRAY_PUSH(function->arena, entries, entry);
        return offset + bytes;
    }
    for (entry.size = 4; entry.offset < offset + bytes; entry.offset += 4) {
        entry.index = item->table[(entry.offset - offset) / 4];
        ARRAY_PUSH(function->arena, entries, entry);
    }
    return offset + bytes;
}

/* Places the items of one block from `address` on, and returns the block's size. The most aligned
 * come first, which leaves no gaps but the dword that a wide relocation writes after an address. */
static unsigned place_block(MirFunction *function, const Kernel *kernel, unsigned width,
                            unsigned address, bool per_thread, Entries *entries) {
    const MirUsage *usage = mir_count_usage(function);
    unsigned offset = 0;
    for (unsigned rank = MAX_ALIGNMENT; rank > 0; rank /= 2) {
        for (unsigned i = 0; i < function->payload.count; i++) {
            const MirPayload *item = &function->payload.items[i];
            MirRegister *reg = &function->registers.items[item->reg];
            if (reg->alignment / rank != 1 || !usage[item->reg].reads ||
                (item->entry.kind >= PAYLOAD_LOCAL_ID) != per_thread)
                continue;
            offset = mir_round_up(offset, reg->alignment);
            reg->address = address + offset;
            offset = place(function, item, width, offset, entries);
            if (function->target->has_wide_relocations && is_address(kernel, item->entry))
                offset += 4;
        }
    }
    return mir_round_up(offset, GEN_REGISTER_BYTES);
}

void payload_lay_out(MirFunction *function, unsigned width, Kernel *kernel) {
    Entries entries = {0};
    function->late.width = width;
    unsigned address = GEN_REGISTER_BYTES;
    kernel->cross_thread_size = place_block(function, kernel, width, address, false, &entries);
    address += kernel->cross_thread_size;
    kernel->per_thread_size = place_block(function, kernel, width, address, true, &entries);
    kernel->payload = entries.items;
    kernel->payload_count = entries.count;
    unsigned room = (function->target->end_of_thread_register - 1) * GEN_REGISTER_BYTES -
                    kernel->per_thread_size;
    if (kernel->cross_thread_size > room)
        arena_fail(function->arena,
                   "its arguments and constants take %u bytes of registers, and %s has room for %u",
                   kernel->cross_thread_size, function->target->title, room);
}
