/* Cuts a block into messages, once the width says how long its rows are.
 *
 * A MIR_BLOCK has as sources a header to start from or none, a constant that is added to its first
 * coordinate, its coordinates, and if it writes a value for each row. If it reads, those are its
 * results. A slice that lies in its register as it does in memory is sent or received in place. */
#include "backend/gen/message.h"
#include "backend/gen/regions.h"
#include "backend/gen/widener.h"
#include "generated/layouts.h"

enum { DWORD_BYTES = 4, MAX_REGISTERS = 8 };

typedef struct Block {
    const Widener *w;
    MirBuilder builder;
    const MirInst *inst;
    const GenMessageForm *largest;
    const MirOperand *coordinates, *rows;
    unsigned row_count, element_bytes, row_bytes;
    bool writes;
} Block;

/* What one message moves: `bytes` of each of some rows. */
typedef struct Tile {
    unsigned first_row, rows, start, bytes;
} Tile;

static unsigned smaller(unsigned a, unsigned b) {
    return a < b ? a : b;
}

/* The largest that moves at most `bytes`, or NULL. */
static const GenMessageForm *find_form(const GenTarget *target, const MirInst *block,
                                       unsigned bytes) {
    const GenMessageShape *shape = gen_message_shape(target, block->message.kind);
    const GenMessageForm *best = NULL;
    for (const GenMessageForm *form = shape->forms; form < shape->forms + shape->form_count; form++)
        if (!form->register_offset && form->element_bytes <= bytes &&
            (!best || form->element_bytes > best->element_bytes))
            best = form;
    return best;
}

unsigned widen_block_lanes(const MirFunction *function, const MirInst *block) {
    const GenMessageForm *form = find_form(function->target, block, UINT16_MAX);
    unsigned lanes = form->row_bytes / block->message.element_bytes;
    return lanes == MIR_MIN_WIDTH ? lanes : MIR_SLICE_LANES;
}

/* Data */

/* How many of a tile's bytes in one row make a run that lies in one slice. */
static unsigned run_bytes(const Block *b, Tile tile, unsigned row) {
    return smaller(tile.bytes, b->w->slices[b->rows[row].reg].lanes * b->element_bytes);
}

static MirOperand run_at(const Block *b, unsigned row, unsigned byte) {
    return widen_operand(b->w, b->rows[row], byte / b->element_bytes);
}

static bool is_in_place(const Block *b, Tile tile, unsigned row) {
    MirOperand run = run_at(b, row, tile.start);
    return run.stride == b->element_bytes && !run.offset &&
           mir_register(b->w->wide, run)->size == run_bytes(b, tile, row);
}

/* Copies 64 bits as dwords, which every target can. */
static void copy_run(const Block *b, MirOperand run, MirOperand place, unsigned bytes) {
    unsigned size = smaller(b->element_bytes, DWORD_BYTES);
    place.type = run.type = mir_unsigned_type(size);
    place.stride = size;
    run.stride = run.stride * size / b->element_bytes;
    regions_move(&b->builder, bytes / size, b->writes ? place : run, b->writes ? run : place);
}

/* Lists the registers of a tile, making those that are not in place if `makes`. Runs that are
 * smaller than a register share one. Copies to or from those registers if `copies`. */
static unsigned visit_runs(const Block *b, Tile tile, MirOperand *registers, bool makes,
                           bool copies) {
    unsigned count = 0, done = 0;
    for (unsigned row = tile.first_row; row < tile.first_row + tile.rows; row++) {
        unsigned bytes = run_bytes(b, tile, row);
        bool in_place = is_in_place(b, tile, row);
        for (unsigned at = 0; at < tile.bytes; at += bytes, done += bytes) {
            MirOperand run = run_at(b, row, tile.start + at);
            unsigned within = done % GEN_REGISTER_BYTES;
            count += !within;
            if (makes && !within)
                registers[count - 1] = in_place
                                           ? mir_dword(run.reg, 0)
                                           : mir_new_block(b->w->wide, mir_whole_registers(bytes));
            if (copies && !in_place)
                copy_run(b, run, mir_view(registers[count - 1], GEN_TYPE_UD, within), bytes);
        }
    }
    return count;
}

/* Headers */

static MirOperand dword(uint32_t value) {
    return mir_immediate(GEN_TYPE_UD, value);
}

static MirOperand new_header(const Block *b, MirOperand model) {
    MirOperand header = mir_new_block(b->w->wide, 1);
    if (model.file)
        mir_move_block(&b->builder, header, widen_operand(b->w, model, 0));
    return header;
}

/* Sets a dword to (coordinate + distance) / unit. */
static void put_coordinate(const Block *b, MirOperand place, unsigned index, unsigned distance,
                           unsigned unit) {
    MirOperand from = mir_view(widen_operand(b->w, b->coordinates[index], 0), GEN_TYPE_UD, 0);
    distance += index ? 0 : mir_sources(b->inst)[1].bits;
    if (from.file == GEN_FILE_IMM) {
        mir_move(&b->builder, place, dword((uint32_t)(from.bits + distance) / unit));
        return;
    }
    if (distance)
        mir_binary(&b->builder, GEN_OPCODE_ADD, place, from, dword(distance));
    if (unit > 1)
        mir_binary(&b->builder, GEN_OPCODE_SHR, place, distance ? place : from,
                   dword(__builtin_ctz(unit)));
    else if (!distance)
        mir_move(&b->builder, place, from);
}

static MirOperand linear_header(const Block *b, Tile tile) {
    uint32_t numbers[GEN_PORT_HEADER_MAX_DWORDS];
    for (unsigned i = 0; i < COUNT_OF(numbers); i++)
        numbers[i] = i;
    GenPortHeader dwords;
    gen_port_header_unpack(b->w->wide->target, numbers, &dwords);
    MirOperand header = new_header(b, *mir_sources(b->inst));
    put_coordinate(b, mir_dword(header.reg, dwords.offset), 0,
                   tile.first_row * b->row_bytes + tile.start, b->largest->address_unit);
    return header;
}

/* The tiles of a block have one shape, so each changes the header of the one before. */
static MirOperand rectangle_header(const Block *b, Tile tile, MirOperand header) {
    enum { X, Y, SHAPE };
    if (!header.file) {
        uint32_t dwords[GEN_MEDIA_HEADER_MAX_DWORDS];
        gen_media_header_pack(b->w->wide->target,
                              &(GenMediaHeader){.width = tile.bytes, .height = tile.rows}, dwords);
        header = new_header(b, *mir_sources(b->inst));
        mir_move(&b->builder, mir_dword(header.reg, SHAPE), dword(dwords[SHAPE]));
    }
    put_coordinate(b, mir_dword(header.reg, X), X, tile.start, 1);
    if (!tile.start)
        put_coordinate(b, mir_dword(header.reg, Y), Y, tile.first_row, 1);
    return header;
}

/* Messages */

static void send_tile(const Block *b, Tile tile, MirOperand header) {
    MirFunction *wide = b->w->wide;
    unsigned bytes = tile.rows * tile.bytes;
    const GenMessageForm *form =
        b->largest->row_bytes ? b->largest : find_form(wide->target, b->inst, bytes);
    if (!form)
        arena_fail(wide->arena, "a block of %u bytes is too small for a message", bytes);
    MirMessage message = b->inst->message;
    message.row = form->row;
    message.element_bytes = form->element_bytes;
    message.split = 1;
    MirOperand operands[1 + MAX_REGISTERS] = {header}, *data = operands + 1;
    unsigned count = visit_runs(b, tile, data, true, b->writes);
    MirInst *send = message_new(&b->builder, message, true, b->writes ? 0 : count, operands,
                                b->writes ? 1 + count : 1);
    /* Each lane enables a dword of every other register. */
    send->lanes = form->row_bytes ? MIR_MIN_WIDTH : smaller(bytes / DWORD_BYTES, MIR_SLICE_LANES);
    send->reads = b->inst->reads;
    send->writes = b->inst->writes;
    for (unsigned i = 0; i < send->result_count; i++)
        mir_results(send)[i] = data[i];
    mir_append(wide, send);
    if (!b->writes)
        visit_runs(b, tile, data, false, true);
}

void widen_block(const Widener *w, const MirInst *inst) {
    Block b = {w, {w->wide, inst->origin}, inst, find_form(w->wide->target, inst, UINT16_MAX)};
    b.coordinates = mir_sources(inst) + 2;
    b.writes = b.largest->writes;
    b.rows = b.writes ? b.coordinates + b.largest->coordinates : mir_results(inst);
    b.row_count = b.writes ? mir_predicate(inst) - b.rows : inst->result_count;
    b.element_bytes = inst->message.element_bytes;
    b.row_bytes = w->wide->width * b.element_bytes;

    unsigned most = b.largest->element_bytes;
    Tile tile = {.bytes = smaller(b.row_bytes, b.largest->row_bytes ? b.largest->row_bytes : most)};
    tile.rows = smaller(b.row_count, most / tile.bytes);
    MirOperand header = MIR_NONE;
    for (; tile.first_row < b.row_count; tile.first_row += tile.rows) {
        for (tile.start = 0; tile.start < b.row_bytes; tile.start += tile.bytes) {
            header =
                b.largest->row_bytes ? rectangle_header(&b, tile, header) : linear_header(&b, tile);
            send_tile(&b, tile, header);
        }
    }
}
