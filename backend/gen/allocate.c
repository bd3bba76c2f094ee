/* Places registers by a linear scan over their intervals.
 *
 * Small values are first packed into pages of one register. Then pages, values and the chains of
 * messages are placed in the order in which they begin. Each link of a chain holds its place only
 * for its own interval. */
#include "backend/gen/live.h"
#include "backend/gen/passes.h"

#include <stdlib.h>

enum {
    PAGE_DWORDS = MIR_REGISTER_BYTES / 4,
    /* A small value that lives no longer than this is worth a page of its own. */
    SHORT_LIFE = 64,
};

typedef struct Page {
    Interval interval;
    unsigned free_from[PAGE_DWORDS];
    unsigned address;
} Page;

/* What is placed as one: a page, or else the chain that starts at `reg`. */
typedef struct Item {
    unsigned start, order;
    Page *page;
    unsigned reg;
} Item;

typedef ARRAY(Item) Items;
typedef ARRAY(Interval) Bookings;

typedef struct Allocator {
    MirFunction *function;
    const Interval *intervals;
    /* Reusing a register at once, or sharing it, makes instructions wait for each other. So while
     * there is room, values are spread over the whole file. */
    bool spread;
    unsigned cursor;
    Bookings *bookings; /* for each hardware register */
    Page **page_of;
    ARRAY(Page *) open_pages;
    Items items;
} Allocator;

static int compare_items(const void *left, const void *right) {
    const Item *a = left, *b = right;
    return a->start != b->start ? (int)a->start - (int)b->start : (int)a->order - (int)b->order;
}

static void sort_items(Items *items) {
    if (items->count)
        qsort(items->items, items->count, sizeof(Item), compare_items);
}

static void add_item(const Allocator *a, Items *items, Item item) {
    item.order = items->count;
    ARRAY_PUSH(a->function->arena, items, item);
}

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
    bool alone = a->spread && interval.end - interval.start <= SHORT_LIFE;
    Page *page = alone ? NULL : choose_page(a, reg, interval);
    if (!page) {
        page = ARENA_NEW(a->function->arena, Page);
        page->interval = interval;
        add_item(a, &a->items, (Item){.start = interval.start, .page = page});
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
}

static void book(Allocator *a, unsigned address, unsigned bytes, Interval interval) {
    unsigned last = (address + bytes - 1) / MIR_REGISTER_BYTES;
    for (unsigned place = address / MIR_REGISTER_BYTES; place <= last; place++)
        ARRAY_PUSH(a->function->arena, &a->bookings[place], interval);
}

static unsigned chain_start(const Allocator *a, unsigned reg) {
    unsigned start = a->intervals[reg].start;
    for (; reg; reg = a->function->registers.items[reg].after)
        if (a->intervals[reg].start < start)
            start = a->intervals[reg].start;
    return start;
}

static void collect_items(Allocator *a) {
    Items small = {0};
    for (unsigned index = 1; index < a->function->registers.count; index++) {
        MirRegister *reg = &a->function->registers.items[index];
        if (!a->intervals[index].is_used || reg->before)
            continue;
        if (reg->ends_thread)
            reg->address = (a->function->target->registers - 1) * MIR_REGISTER_BYTES;
        if (reg->is_payload || reg->ends_thread)
            book(a, reg->address, reg->size, a->intervals[index]);
        else
            add_item(a, reg->size < MIR_REGISTER_BYTES ? &small : &a->items,
                     (Item){.start = chain_start(a, index), .reg = index});
    }
    sort_items(&small);
    for (unsigned i = 0; i < small.count; i++)
        pack_value(a, small.items[i].reg);
    sort_items(&a->items);
}

/* Also forgets the bookings that ended before `now`. */
static bool is_free(Bookings *bookings, Interval interval, unsigned now) {
    for (unsigned i = bookings->count; i-- > 0;) {
        Interval booked = bookings->items[i];
        if (booked.end < now) {
            bookings->items[i] = ARRAY_LAST(bookings);
            bookings->count--;
        } else if (booked.start <= interval.end && interval.start <= booked.end) {
            return false;
        }
    }
    return true;
}

static bool fits_at(Allocator *a, const Item *item, unsigned place) {
    if (item->page)
        return is_free(&a->bookings[place], item->page->interval, item->start);
    const MirRegister *registers = a->function->registers.items;
    for (unsigned reg = item->reg; reg; reg = registers[reg].after)
        for (unsigned at = 0; at < registers[reg].size; at += MIR_REGISTER_BYTES)
            if (place == a->function->target->registers ||
                !is_free(&a->bookings[place++], a->intervals[reg], item->start))
                return false;
    return true;
}

static void place_at(Allocator *a, const Item *item, unsigned place) {
    unsigned address = place * MIR_REGISTER_BYTES;
    if (item->page) {
        item->page->address = address;
        book(a, address, MIR_REGISTER_BYTES, item->page->interval);
        address += MIR_REGISTER_BYTES;
    }
    MirRegister *registers = a->function->registers.items;
    for (unsigned reg = item->reg; reg; reg = registers[reg].after) {
        registers[reg].address = address;
        book(a, address, registers[reg].size, a->intervals[reg]);
        address += registers[reg].size;
    }
    a->cursor = address / MIR_REGISTER_BYTES;
}

/* When room is short, single registers fill the file from the top and the rest from the bottom,
 * at even places first, so that few holes are left between them. */
static bool place_item(Allocator *a, const Item *item) {
    unsigned count = a->function->target->registers;
    const MirRegister *first = &a->function->registers.items[item->reg];
    bool is_single = item->page || (first->size == MIR_REGISTER_BYTES && !first->after);
    for (unsigned i = 0; i < count; i++) {
        unsigned place = a->spread   ? (a->cursor + i) % count
                         : is_single ? count - 1 - i
                                     : 2 * i % count + 2 * i / count;
        if (fits_at(a, item, place)) {
            place_at(a, item, place);
            return true;
        }
    }
    return false;
}

static bool try_allocation(MirFunction *function, const Interval *intervals, bool spread) {
    Allocator a = {
        .function = function,
        .intervals = intervals,
        .spread = spread,
        .bookings = ARENA_ARRAY(function->arena, Bookings, function->target->registers),
        .page_of = ARENA_ARRAY(function->arena, Page *, function->registers.count),
    };
    collect_items(&a);
    for (unsigned i = 0; i < a.items.count; i++)
        if (!place_item(&a, &a.items.items[i]))
            return false;
    for (unsigned reg = 1; reg < function->registers.count; reg++)
        if (a.page_of[reg])
            function->registers.items[reg].address += a.page_of[reg]->address;
    return true;
}

bool allocate_registers(MirFunction *function) {
    const Interval *intervals = live_intervals(function);
    return try_allocation(function, intervals, true) || try_allocation(function, intervals, false);
}
