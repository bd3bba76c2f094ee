/* Gives each register a place that is free throughout its interval.
 *
 * Small values are first packed into pages of one register. Then pages, values and the chains of
 * messages are placed one by one; each link of a chain holds its place only for its own interval.
 */
#include "backend/gen/banks.h"
#include "backend/gen/passes.h"

#include <stdlib.h>

enum {
    PAGE_DWORDS = GEN_REGISTER_BYTES / 4,
    SHORT_LIFE = 64, /* in instructions */
    /* Rounds of packing: as many as this work allows, counted in items, within these bounds. */
    PACKING_WORK = 20000,
    MIN_ROUNDS = 3,
    MAX_ROUNDS = 24,
};

/* Reusing a register at once, or sharing it, makes instructions wait for each other. So the first
 * plans are generous to values with short lives, and the last ones to none. */
typedef struct Plan {
    bool spreads;       /* they go round the file, after the others have been placed */
    bool shares_less;   /* the small ones get a page each */
    bool goes_by_start; /* rather than the bulkiest first; best when all have one size */
    bool heeds_banks;
    bool repeats; /* whatever finds no place goes earlier in the next round */
} Plan;

static const Plan plans[] = {
    {.spreads = true, .shares_less = true, .heeds_banks = true},
    {.shares_less = true, .heeds_banks = true},
    {.goes_by_start = true},
    {.repeats = true},
};

typedef struct Page {
    Interval interval;
    unsigned free_from[PAGE_DWORDS];
    unsigned address;
    ARRAY(unsigned) members;
} Page;

/* What is placed as one: a page, or else the chain that starts at `reg`. */
typedef struct Item {
    Page *page;
    unsigned reg;
    unsigned registers;
    bool is_spread;
    double urgency; /* the highest is placed first */
} Item;

typedef ARRAY(Item) Items;

typedef struct Allocator {
    MirFunction *function;
    const Interval *intervals;
    Occupancy occupancy;
    Banks banks;
    Page **page_of; /* by register */
    Items items, small;
    ARRAY(Page *) open_pages;
    Plan plan;
    unsigned cursor;
} Allocator;

static int compare_items(const void *left, const void *right) {
    const Item *a = left, *b = right;
    return a->urgency != b->urgency ? (a->urgency < b->urgency) - (a->urgency > b->urgency)
                                    : (int)a->reg - (int)b->reg;
}

static void sort_items(Items *items) {
    if (items->count)
        qsort(items->items, items->count, sizeof(Item), compare_items);
}

/* Pages */

/* Returns the dword at which a value fits, or PAGE_DWORDS. */
static unsigned find_room(const Page *page, const MirRegister *reg, unsigned start) {
    for (unsigned at = 0; at < PAGE_DWORDS; at += reg->alignment / 4) {
        unsigned free = 0;
        while (free < reg->size / 4 && page->free_from[at + free] <= start)
            free++;
        if (free == reg->size / 4)
            return at;
    }
    return PAGE_DWORDS;
}

/* Of the live pages with room, the one whose end is nearest to the value's. */
static Page *choose_page(Allocator *a, const MirRegister *reg, Interval interval) {
    Page *best = NULL;
    int best_gap = 0;
    for (unsigned i = a->open_pages.count; i-- > 0;) {
        Page *page = a->open_pages.items[i];
        int gap = abs((int)page->interval.end - (int)interval.end);
        if (page->interval.end < interval.start) {
            a->open_pages.items[i] = ARRAY_LAST(&a->open_pages);
            a->open_pages.count--;
        } else if ((!best || gap < best_gap) &&
                   find_room(page, reg, interval.start) < PAGE_DWORDS) {
            best = page;
            best_gap = gap;
        }
    }
    return best;
}

static void pack_value(Allocator *a, unsigned index) {
    MirRegister *reg = &a->function->registers.items[index];
    Interval interval = a->intervals[index];
    bool alone = a->plan.shares_less && interval.end - interval.start <= SHORT_LIFE;
    Page *page = alone ? NULL : choose_page(a, reg, interval);
    if (!page) {
        page = ARENA_NEW(a->function->arena, Page);
        page->interval = interval;
        ARRAY_PUSH(a->function->arena, &a->items, (Item){.page = page, .reg = index});
        if (!alone)
            ARRAY_PUSH(a->function->arena, &a->open_pages, page);
    }
    unsigned at = find_room(page, reg, interval.start);
    for (unsigned i = 0; i < reg->size / 4; i++)
        page->free_from[at + i] = interval.end + 1;
    if (interval.end > page->interval.end)
        page->interval.end = interval.end;
    reg->address = at * 4;
    a->page_of[index] = page;
    ARRAY_PUSH(a->function->arena, &page->members, index);
}

/* Items */

static void take(Allocator *a, unsigned address, unsigned bytes, Interval interval) {
    unsigned count = mir_whole_registers(bytes);
    RegisterSet registers = (((RegisterSet)1 << count) - 1) << address / GEN_REGISTER_BYTES;
    occupancy_take(&a->occupancy, interval, registers);
}

static void rank_item(const Allocator *a, Item *item) {
    const MirRegister *registers = a->function->registers.items;
    Interval span = item->page ? item->page->interval : a->intervals[item->reg];
    item->registers = item->page ? 1 : 0;
    for (unsigned reg = item->page ? 0 : item->reg; reg; reg = registers[reg].after) {
        span.start = a->intervals[reg].start < span.start ? a->intervals[reg].start : span.start;
        span.end = a->intervals[reg].end > span.end ? a->intervals[reg].end : span.end;
        item->registers += registers[reg].size / GEN_REGISTER_BYTES;
    }
    double length = span.end - span.start + 1;
    item->is_spread = a->plan.spreads && length <= SHORT_LIFE;
    item->urgency =
        item->is_spread || a->plan.goes_by_start ? -(double)span.start : item->registers * length;
}

static bool is_fixed(const MirRegister *reg) {
    return reg->is_payload || reg->ends_thread;
}

static void collect_items(Allocator *a) {
    a->items.count = a->small.count = a->open_pages.count = 0;
    for (unsigned index = 1; index < a->function->registers.count; index++) {
        const MirRegister *reg = &a->function->registers.items[index];
        if (a->intervals[index].is_used && !reg->before && !is_fixed(reg))
            ARRAY_PUSH(a->function->arena, reg->size < GEN_REGISTER_BYTES ? &a->small : &a->items,
                       (Item){.reg = index, .urgency = -(double)a->intervals[index].start});
    }
    sort_items(&a->small);
    for (unsigned i = 0; i < a->small.count; i++)
        pack_value(a, a->small.items[i].reg);
    for (unsigned i = 0; i < a->items.count; i++)
        rank_item(a, &a->items.items[i]);
}

static void take_fixed(Allocator *a) {
    for (unsigned index = 1; index < a->function->registers.count; index++) {
        MirRegister *reg = &a->function->registers.items[index];
        if (reg->ends_thread)
            reg->address = (GEN_REGISTERS - 1) * GEN_REGISTER_BYTES;
        if (a->intervals[index].is_used && is_fixed(reg)) {
            take(a, reg->address, reg->size, a->intervals[index]);
            a->banks.placed[index] = reg->address / GEN_REGISTER_BYTES + 1;
        }
    }
}

/* The registers at which an item can begin. */
static RegisterSet find_places(const Allocator *a, const Item *item) {
    if (item->page)
        return ~occupancy_taken(&a->occupancy, item->page->interval);
    const MirRegister *registers = a->function->registers.items;
    RegisterSet places = ~(RegisterSet)0;
    for (unsigned reg = item->reg, shift = 0; reg; reg = registers[reg].after) {
        RegisterSet free = ~occupancy_taken(&a->occupancy, a->intervals[reg]);
        for (unsigned at = 0; at < registers[reg].size; at += GEN_REGISTER_BYTES)
            places &= free >> shift++;
    }
    return places;
}

static RegisterSet avoid_conflicts(Allocator *a, const Item *item, RegisterSet places) {
    const MirRegister *registers = a->function->registers.items;
    for (unsigned i = 0; item->page && i < item->page->members.count; i++)
        places = banks_prefer(&a->banks, item->page->members.items[i], 0, places);
    for (unsigned reg = item->page ? 0 : item->reg, shift = 0; reg; reg = registers[reg].after) {
        places = banks_prefer(&a->banks, reg, shift, places);
        shift += registers[reg].size / GEN_REGISTER_BYTES;
    }
    return places;
}

static unsigned lowest(RegisterSet set) {
    return (uint64_t)set ? __builtin_ctzll(set) : 64 + __builtin_ctzll(set >> 64);
}

static unsigned highest(RegisterSet set) {
    return set >> 64 ? 127 - __builtin_clzll(set >> 64) : 63 - __builtin_clzll(set);
}

/* When room is short, single registers fill the file from the top and the rest from the bottom,
 * ending at even places where they can, so that few holes are left between them. */
static unsigned choose_place(const Allocator *a, const Item *item, RegisterSet places) {
    RegisterSet even = ~(RegisterSet)0 / 3;
    RegisterSet preferred = places & even << item->registers % 2;
    if (item->is_spread)
        preferred = places & ~(RegisterSet)0 << a->cursor;
    else if (item->registers == 1)
        return highest(places);
    return lowest(preferred ? preferred : places);
}

static void place_at(Allocator *a, const Item *item, unsigned place) {
    unsigned address = place * GEN_REGISTER_BYTES;
    a->cursor = (place + item->registers) % GEN_REGISTERS;
    if (item->page) {
        item->page->address = address;
        for (unsigned i = 0; i < item->page->members.count; i++)
            a->banks.placed[item->page->members.items[i]] = place + 1;
        take(a, address, GEN_REGISTER_BYTES, item->page->interval);
        return;
    }
    MirRegister *registers = a->function->registers.items;
    for (unsigned reg = item->reg; reg; reg = registers[reg].after) {
        registers[reg].address = address;
        a->banks.placed[reg] = address / GEN_REGISTER_BYTES + 1;
        take(a, address, registers[reg].size, a->intervals[reg]);
        address += registers[reg].size;
    }
}

static bool try_round(Allocator *a) {
    occupancy_clear(&a->occupancy);
    banks_clear(&a->banks);
    take_fixed(a);
    sort_items(&a->items);
    bool all_placed = true;
    for (Item *item = a->items.items; item < a->items.items + a->items.count; item++) {
        RegisterSet places = find_places(a, item);
        if (a->plan.heeds_banks)
            places = avoid_conflicts(a, item, places);
        if (places) {
            place_at(a, item, choose_place(a, item, places));
        } else {
            item->urgency *= 2;
            all_placed = false;
        }
    }
    return all_placed;
}

static bool try_plan(Allocator *a, Plan plan) {
    a->plan = plan;
    collect_items(a);
    unsigned rounds = plan.repeats ? MIN_ROUNDS + PACKING_WORK / (a->items.count + 1) : 1;
    for (unsigned round = 0; round < rounds && round < MAX_ROUNDS; round++)
        if (try_round(a))
            return true;
    return false;
}

static bool try_plans(MirFunction *function) {
    Allocator a = {
        .function = function,
        .intervals = live_intervals(function),
        .occupancy = occupancy_new(function->arena, function->insts.count),
        .banks = banks_find_rivals(function),
        .page_of = ARENA_ARRAY(function->arena, Page *, function->registers.count),
    };
    for (const Plan *plan = plans; !try_plan(&a, *plan);)
        if (++plan == plans + COUNT_OF(plans))
            return false;
    for (unsigned i = 0; i < a.small.count; i++) {
        unsigned reg = a.small.items[i].reg;
        function->registers.items[reg].address += a.page_of[reg]->address;
    }
    return true;
}

bool allocate_registers(MirFunction *function) {
    ArenaMark mark = arena_mark(function->arena);
    bool fits = try_plans(function);
    arena_rewind(function->arena, mark);
    return fits;
}
