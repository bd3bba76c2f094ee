/* One region, cut into runs of blocks of one size. Each thread has a list of free blocks for each
 * size, and hands its lists on when it leaves. */
#include "backend/support/pool.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum {
    GRAIN = 16,
    PAGE = 4 << 10,
    HUGE_PAGE = 2 << 20,
    SMALLEST_RUN = 16 << 10,
    LARGEST_BLOCK = 1 << 20,
    SIZE_COUNT = 60, /* up to that */
};
_Static_assert(GRAIN % _Alignof(max_align_t) == 0, "a block must suit any type");

typedef struct Block Block;
struct Block {
    Block *next;
    Block *next_list; /* in the first block of a list that no thread has */
};

static _Thread_local struct {
    bool has_entered;
    uint64_t exhausted; /* a bit for each size */
    Block *lists[SIZE_COUNT];
} own;

static _Atomic(char *) region;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER; /* for writing the rest */
static size_t used_bytes;
static Block *spare_lists[SIZE_COUNT];
static uint8_t page_sizes[POOL_BYTES / PAGE];

/* The sizes go by grains up to eight of them, and then by four steps to each doubling. */
static unsigned size_index(size_t size) {
    unsigned grains = size ? (size - 1) / GRAIN : 0;
    unsigned shift = 31 - __builtin_clz(grains | 4) - 2;
    return 4 * shift + (grains >> shift);
}

static size_t size_at(unsigned index) {
    return index < 4 ? (index + 1) * GRAIN : (size_t)(index % 4 + 5) * GRAIN << (index / 4 - 1);
}

/* The tools that look for leaks and overruns watch only malloc's blocks. */
static bool is_watched(void) {
#ifdef __SANITIZE_ADDRESS__
    return true;
#else
    const char *setting = getenv("CRULLER_MALLOC");
    return setting && *setting && strcmp(setting, "0") != 0;
#endif
}

static void take_lock(void) {
    pthread_mutex_lock(&lock);
}

static void drop_lock(void) {
    pthread_mutex_unlock(&lock);
}

/* A fork waits for the lock, since the child would have no thread to drop it. */
static void map_region(void) {
    if (pthread_atfork(take_lock, drop_lock, drop_lock) != 0 || is_watched())
        return;
    char *start = mmap(NULL, POOL_BYTES + HUGE_PAGE, PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (start == MAP_FAILED)
        return;
    start += -(uintptr_t)start % HUGE_PAGE;
    madvise(start, POOL_BYTES, MADV_HUGEPAGE);
    region = start;
}

void pool_enter(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, map_region);
    own.has_entered = region != NULL;
}

void pool_leave(void) {
    own.has_entered = false;
    own.exhausted = 0;
    take_lock();
    for (unsigned index = 0; index < SIZE_COUNT; index++) {
        if (!own.lists[index])
            continue;
        own.lists[index]->next_list = spare_lists[index];
        spare_lists[index] = own.lists[index];
        own.lists[index] = NULL;
    }
    drop_lock();
}

/* NULL when the region is used up. */
static Block *cut_run(unsigned index) {
    size_t size = size_at(index);
    size_t pages = ((size > SMALLEST_RUN ? size : SMALLEST_RUN) + PAGE - 1) / PAGE;
    if (pages * PAGE > POOL_BYTES - used_bytes)
        return NULL;
    char *run = region + used_bytes;
    memset(page_sizes + used_bytes / PAGE, (int)index, pages);
    used_bytes += pages * PAGE;
    Block *list = NULL;
    for (size_t count = pages * PAGE / size; count--;) {
        Block *block = (Block *)(run + count * size);
        block->next = list;
        list = block;
    }
    return list;
}

/* Once there is none, the thread stops asking, since each of its blocks would wait for the lock. */
static Block *take_list(unsigned index) {
    if (own.exhausted >> index & 1)
        return NULL;
    take_lock();
    Block *list = spare_lists[index];
    if (list)
        spare_lists[index] = list->next_list;
    else
        list = cut_run(index);
    own.exhausted |= (uint64_t)!list << index;
    drop_lock();
    return list;
}

static inline void *take_block(size_t size) {
    if (size > LARGEST_BLOCK || !own.has_entered)
        return NULL;
    unsigned index = size_index(size);
    Block **list = &own.lists[index];
    Block *block = *list ? *list : take_list(index);
    if (block)
        *list = block->next;
    return block;
}

void *pool_allocate(size_t size) {
    void *block = take_block(size);
    return block ? block : malloc(size);
}

void *pool_allocate_zeroed(size_t size) {
    void *block = take_block(size);
    return block ? memset(block, 0, size) : calloc(1, size);
}

void pool_free(void *memory) {
    char *start = atomic_load_explicit(&region, memory_order_relaxed);
    uintptr_t offset = (uintptr_t)memory - (uintptr_t)start;
    if (!start || offset >= POOL_BYTES) {
        free(memory);
        return;
    }
    Block *block = memory, **list = &own.lists[page_sizes[offset / PAGE]];
    block->next = *list;
    *list = block;
    if (!own.has_entered)
        pool_leave();
}
