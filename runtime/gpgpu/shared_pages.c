/* The pages that have one address in the process and on the GPU. A kernel reaches only the low 4
 * GiB, and MAP_32BIT offers a quarter of those, so the addresses are chosen here. They are given
 * out downward, away from the program's own heap and from where i915 places other buffers. */
#include "runtime/gpgpu/operations.h"

#include <stdlib.h>
#include <sys/mman.h>

enum {
    PAGES_IN_A_MIB = (1 << 20) / GPU_PAGE_SIZE,
    /* Below lies room for the buffers that every batch needs. */
    FIRST_PAGE = 256 * PAGES_IN_A_MIB,
    END_PAGE = 3840 * PAGES_IN_A_MIB,
    /* How far to go on where the process has something else mapped. */
    DETOUR_PAGES = 16 * PAGES_IN_A_MIB,
    WORD_BITS = 64,
};

/* With one that the GPU lacks, so that a small overrun reaches no neighbour. The process has it,
 * which lets Linux join the mappings: it allows only 65,530. */
static size_t count_pages(size_t size) {
    return round_up(size, GPU_PAGE_SIZE) / GPU_PAGE_SIZE + 1;
}

static void flip(uint64_t *taken, size_t first, size_t count) {
    for (size_t page = first; page < first + count; page++)
        taken[page / WORD_BITS] ^= UINT64_C(1) << page % WORD_BITS;
}

/* The first page of the highest free run that ends by `end`, or 0. */
static size_t find_run(const uint64_t *taken, size_t end, size_t count) {
    size_t page = end;
    while (page > FIRST_PAGE && end - page < count) {
        uint64_t word = taken[--page / WORD_BITS];
        if (word == UINT64_MAX)
            page -= page % WORD_BITS;
        if (word >> page % WORD_BITS & 1)
            end = page;
    }
    return end - page == count ? page : 0;
}

/* Linux takes the hint if those addresses are free. The caller holds the GPU's lock. */
static uint8_t *map_low(uint64_t *taken, size_t count) {
    for (size_t end = END_PAGE, page; (page = find_run(taken, end, count));
         end = page + count - DETOUR_PAGES) {
        void *wanted = (void *)(page * GPU_PAGE_SIZE); /* NOLINT(performance-no-int-to-ptr) */
        /* NOLINTNEXTLINE(clang-analyzer-unix.StdCLibraryFunctions): the count is never 0 */
        void *given = mmap(wanted, count * GPU_PAGE_SIZE, PROT_READ | PROT_WRITE,
                           MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        if (given == MAP_FAILED)
            break;
        if (given == wanted) {
            flip(taken, page, count);
            return given;
        }
        munmap(given, count * GPU_PAGE_SIZE);
    }
    return NULL;
}

uint8_t *shared_pages_take(Gpu *gpu, size_t size) {
    pthread_mutex_lock(&gpu->lock);
    if (!gpu->shared_pages)
        gpu->shared_pages = calloc(END_PAGE / WORD_BITS, sizeof *gpu->shared_pages);
    uint8_t *pages = gpu->shared_pages ? map_low(gpu->shared_pages, count_pages(size)) : NULL;
    pthread_mutex_unlock(&gpu->lock);
    return pages;
}

void shared_pages_return(Gpu *gpu, uint8_t *pages, size_t size) {
    munmap(pages, count_pages(size) * GPU_PAGE_SIZE);
    pthread_mutex_lock(&gpu->lock);
    flip(gpu->shared_pages, (uintptr_t)pages / GPU_PAGE_SIZE, count_pages(size));
    pthread_mutex_unlock(&gpu->lock);
}
