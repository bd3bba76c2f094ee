/* The pool gives each block to one owner at a time, whichever thread frees it and however full. */
#include "backend/support/pool.h"
#include "tests/support/tap.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { THREADS = 4, SLOTS = 512, TURNS = 20000, FORKS = 100, PATIENCE_SECONDS = 30 };

typedef struct Filled {
    size_t size;
    uint8_t bytes[];
} Filled;

static atomic_uint faults;
static _Atomic(Filled *) slots[SLOTS];

static bool holds_only(const uint8_t *bytes, size_t size, uint8_t value) {
    return !size || (bytes[0] == value && memcmp(bytes, bytes + 1, size - 1) == 0);
}

static Filled *fill(size_t size) {
    Filled *block = pool_allocate_zeroed(sizeof *block + size);
    faults += (uintptr_t)block % _Alignof(max_align_t) || block->size ||
              !holds_only(block->bytes, size, 0);
    block->size = size;
    memset(block->bytes, (uint8_t)size, size);
    return block;
}

static void check_and_free(Filled *block) {
    faults += block && !holds_only(block->bytes, block->size, (uint8_t)block->size);
    pool_free(block);
}

/* Each size of block, and a byte to either side. */
static void test_sizes(void) {
    for (size_t step = 16; step <= 1 << 18; step *= 2) {
        for (size_t size = step; size <= 8 * step; size += step) {
            Filled *blocks[3];
            for (unsigned i = 0; i < 3; i++)
                blocks[i] = fill(size - sizeof(Filled) - 1 + i);
            for (unsigned i = 0; i < 3; i++)
                check_and_free(blocks[i]);
        }
    }
    tap_equal(atomic_exchange(&faults, 0), 0, "blocks of all sizes are zeroed, aligned and apart");
}

static void *exchange_blocks(void *seed) {
    for (unsigned turn = 0; turn < TURNS; turn++) {
        if (turn % 100 == 0)
            pool_enter();
        size_t size = rand_r(seed) % 4096;
        check_and_free(atomic_exchange(&slots[rand_r(seed) % SLOTS], fill(size)));
        if (turn % 100 == 89)
            pool_leave();
    }
    return NULL;
}

static void test_threads(const char *when) {
    pthread_t threads[THREADS];
    unsigned seeds[THREADS];
    for (unsigned i = 0; i < THREADS; i++) {
        seeds[i] = i;
        faults += pthread_create(&threads[i], NULL, exchange_blocks, &seeds[i]) != 0;
    }
    for (unsigned i = 0; i < THREADS; i++)
        pthread_join(threads[i], NULL);
    for (unsigned i = 0; i < SLOTS; i++)
        check_and_free(atomic_exchange(&slots[i], NULL));
    tap_equal(atomic_exchange(&faults, 0), 0, "threads free each other's blocks %s", when);
}

static void test_overflow(void) {
    enum { SIZE = 8000, COUNT = POOL_BYTES / SIZE + 100 };
    static Filled *blocks[COUNT];
    for (unsigned i = 0; i < COUNT; i++)
        blocks[i] = fill(SIZE + i % 100);
    test_threads("while the pool is full");
    for (unsigned i = 0; i < COUNT; i++)
        check_and_free(blocks[i]);
    tap_equal(atomic_exchange(&faults, 0), 0, "more blocks than the pool holds are apart");
}

#ifndef __SANITIZE_ADDRESS__
static void *borrow_block(void *unused) {
    (void)unused;
    pool_enter();
    void *block = pool_allocate(100);
    pool_free(block);
    pool_leave();
    return block;
}

/* Else repeated builds would use the pool up. */
static void test_reuse(void) {
    void *blocks[2] = {0};
    pthread_t thread;
    blocks[0] = borrow_block(NULL);
    if (pthread_create(&thread, NULL, borrow_block, NULL) == 0)
        pthread_join(thread, &blocks[1]);
    tap_ok(blocks[0] && blocks[0] == blocks[1], "a thread gets the blocks of one that has left");
}

static void *borrow_until(void *is_over) {
    while (!*(atomic_bool *)is_over)
        borrow_block(NULL);
    return NULL;
}

/* The thread that held the lock does not exist in the child. */
static void test_fork(void) {
    atomic_bool is_over = false;
    pthread_t thread;
    bool has_thread = pthread_create(&thread, NULL, borrow_until, &is_over) == 0;
    int status = !has_thread;
    for (unsigned i = 0; i < FORKS && !status; i++) {
        pid_t child = fork();
        if (child == 0) {
            alarm(PATIENCE_SECONDS);
            _exit(!borrow_block(NULL));
        }
        if (child < 0 || waitpid(child, &status, 0) != child)
            status = 1;
    }
    is_over = true;
    if (has_thread)
        pthread_join(thread, NULL);
    tap_ok(!status, "a child of fork can use the pool, whatever the parent's threads were doing");
}
#endif

int main(void) {
#ifndef __SANITIZE_ADDRESS__
    test_reuse();
    test_fork();
#endif
    test_threads("in and out of the pool");
    pool_enter();
    test_sizes();
    test_overflow();
    pool_leave();
    return tap_done();
}
