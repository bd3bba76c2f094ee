/* A stand-in for Linux 6.1's i915, whose GPU is the simulator. One lock guards all of it. */
#ifndef RUNTIME_MOCK_I915_MOCK_H
#define RUNTIME_MOCK_I915_MOCK_H

#include "generated/targets.h"
#include "runtime/sim/sim.h"

#include <errno.h>
#include <i915_drm.h>
#include <sys/types.h>

#define MOCK_NODE "/dev/dri/renderD128"

enum { MOCK_PAGE = 4096 };
enum { MOCK_REVISION = 11 }; /* late enough to be a production stepping of every part */

/* Numbers things as the kernel does: from 1, lowest free number first. */
typedef struct Handles {
    void **items;
    uint32_t count, first_free;
} Handles;

uint32_t handles_add(Handles *handles, void *item); /* 0 if out of memory */
void *handles_find(const Handles *handles, uint32_t handle);
void *handles_remove(Handles *handles, uint32_t handle);
/* Returns how many items there were. */
unsigned handles_free(Handles *handles, void (*release)(void *));

/* Requests are numbered from 1, and finish in that order. */
typedef uint64_t Serial;

typedef struct Arena Arena;

typedef struct Object {
    unsigned references;
    uint64_t size;
    uint8_t *memory; /* what the GPU sees */
    Arena *arena;    /* that `memory` lies in; NULL if it is the user's or was `cpu_cache` */
    bool is_user, read_only, pages_checked;
    Serial last_use, last_write;
    uint64_t address, placement_round; /* where it last lay, and when */

    uint32_t tiling, stride;
    uint8_t *aperture; /* its rows, and then a copy that tells what the CPU has changed */
    bool is_mapped_untiled;

    /* Without a shared cache, the CPU's cached mappings show `cpu_cache` instead of `memory`. */
    bool coherent;
    uint8_t *cpu_cache;
    uint8_t *as_fetched; /* follows `cpu_cache`, whose lines are dirty where they differ from it */
    bool cache_dirty, cache_stale;
} Object;

typedef struct Context {
    unsigned references;
    Sim *sim; /* made for its first batch */
    bool recoverable, banned;
    uint32_t hangs;
    unsigned engines; /* in its map, all of them the render engine; 0 without a map */
} Context;

/* Who has opened the render node. */
typedef struct Client {
    Handles objects, contexts, fences;
    Context *default_context;
} Client;

/* An open file: of the render node, or else a dma-buf. */
typedef struct File {
    Client *client;
    Object *exported;
    bool is_writable;
    struct File *next;
    ino_t inode;
    int watch; /* the other end of the pipe that stands for the file */
} File;

/* What is counted besides the ioctls. */
typedef struct Counts {
    uint64_t sleeps, flushed_bytes, objects, written_objects, ring_nanoseconds;
} Counts;

typedef struct Binding {
    Object *object;
    uint64_t address;
    bool written;
} Binding;

typedef struct Request {
    struct Request *next;
    Context *context;
    uint64_t batch_address;
    bool hangs;
    uint32_t count;
    Binding bindings[];
} Request;

/* client.c. Ioctl handlers and the functions that return an int give 0 or a negative errno. */
const GenDevice *mock_device(void); /* NULL unless MOCK_I915 names one */
void mock_lock(void);
void mock_unlock(void);
/* Waits for mock_signal with the lock released; false if CLOCK_MONOTONIC reaches the deadline. */
bool mock_wait(int64_t deadline);
void mock_signal(void);
int64_t mock_now(void);
/* Says why under MOCK_I915_LOG, and returns -error. */
int mock_refuse(int error, const char *format, ...) __attribute__((format(printf, 2, 3)));
int client_open(int flags); /* or a file descriptor */
void client_release(Client *client);
void client_report_at_exit(const Client *client);

/* files.c */
int file_open(File prototype, int flags); /* or a file descriptor */
const File *file_find(int fd);
void files_release_closed(void);

typedef int Ioctl(Client *client, void *argument);

/* ioctl.c */
int mock_ioctl(Client *client, unsigned long request, void *argument);
extern Counts mock_counts;
/* For tests and benchmarks; docs/mock-i915.md has the names. -1 for any other. */
int64_t mock_i915_count(const char *name);

/* faults.c */
int faults_inject(const char *call);
bool faults_hang(void);

/* params.c */
Ioctl ioctl_version, ioctl_get_cap, ioctl_getparam, ioctl_query, ioctl_get_aperture, ioctl_reg_read;
uint64_t mock_address_space(void);

/* objects.c */
Ioctl ioctl_gem_create, ioctl_gem_userptr, ioctl_gem_close, ioctl_gem_madvise, ioctl_gem_busy,
    ioctl_gem_wait;
int object_find(const Client *client, uint32_t handle, Object **object);
int object_check_pages(Object *object);
void object_release(void *pointer);

/* pages.c */
uint8_t *mock_allocate_pages(uint64_t size);
uint8_t *pages_take(uint64_t size, Arena **arena);
void pages_return(Arena *arena); /* accepts NULL */

/* aperture.c */
Ioctl ioctl_gem_set_tiling, ioctl_gem_get_tiling;
uint8_t *aperture_pages(Object *object); /* NULL if out of memory */
void aperture_reconcile(Object *object);

/* prime.c */
Ioctl ioctl_prime_export, ioctl_prime_import;
off_t prime_seek(const File *file, off_t offset, int whence);
int prime_mmap(const File *file, uint64_t offset, uint64_t size, int protection, void **address);
int prime_ioctl(const File *file, unsigned long request, const void *argument);

/* coherency.c */
Ioctl ioctl_gem_mmap, ioctl_gem_mmap_offset, ioctl_gem_set_domain, ioctl_gem_sw_finish,
    ioctl_gem_pread, ioctl_gem_pwrite, ioctl_gem_set_caching, ioctl_gem_get_caching;
typedef enum { VIEW_UNCACHED, VIEW_CACHED, VIEW_APERTURE } ObjectView;
int object_map(Object *object, ObjectView view, uint64_t offset, uint64_t size, void **address);
void object_set_domain(Object *object, uint32_t domain, bool writing);
int mock_mmap(Client *client, uint64_t offset, uint64_t size, void **address);
void object_flush(Object *object);
void object_write(Object *object, uint64_t offset, const void *data, uint64_t size);

/* contexts.c */
Ioctl ioctl_context_create, ioctl_context_destroy, ioctl_context_getparam, ioctl_context_setparam,
    ioctl_vm_create, ioctl_vm_destroy, ioctl_get_reset_stats;
Context *context_create(void);
int context_find(const Client *client, uint32_t id, Context **context);
void context_release(void *pointer);

/* fences.c */
Ioctl ioctl_syncobj_create, ioctl_syncobj_destroy, ioctl_syncobj_wait;
int fences_check(const Client *client, const struct drm_i915_gem_execbuffer2 *submission);
void fences_attach(const Client *client, const struct drm_i915_gem_execbuffer2 *submission,
                   Serial serial);

/* execbuffer.c */
Ioctl ioctl_execbuffer;

/* placement.c */
int placement_assign(Request *request, const struct drm_i915_gem_exec_object2 *entries,
                     uint32_t batch_index);
uint64_t placement_canonical(uint64_t address);

/* parser.c */
int parser_check(const uint32_t *batch, size_t length);

/* ring.c */
/* Takes over the request and its references. */
int ring_submit(Request *request, Serial *serial);
bool ring_wait(Serial serial, int64_t deadline);
bool ring_finished(Serial serial);
/* A child of fork has no GPU thread, and leaves what is queued to its parent. */
void ring_forget(void);
/* For tests: while it is held, the GPU starts no batch. */
void mock_i915_hold(bool is_held);
void request_free(Request *request);

#endif
